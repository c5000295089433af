"""The cards of a deck that has a `source:` file, with its columns matched to fields."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardgen.assets import shown
from cardgen.diagnostics import Origin, Problem, Report, one_of
from cardgen.load import schema
from cardgen.load.delimited import delimited_rows
from cardgen.load.designs import as_record
from cardgen.load.files import read_text
from cardgen.load.headers import HEADERS, KNOWN_HEADERS, header_key, standard_keys
from cardgen.load.tables import table_records
from cardgen.load.workbooks import WORKBOOK_SUFFIXES, workbook_rows
from cardgen.load.yaml_tree import parse_yaml
from cardgen.values import Entries, Items, Node, Value, field_key

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
TREE_SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class Source:
    records: list[Entries]
    renamed: dict[str, str]
    """The field that each column under another name stands for."""
    title: Value | None
    """For a table: the file or sheet, at its header."""


def read_tree(path: Path, report: Report, encoding: str = "") -> Node:
    text, file = read_text(path, report, encoding), shown(path)
    return parse_yaml(_json_as_yaml(text, file) if path.suffix.casefold() == ".json" else text, file, report)


def _json_as_yaml(text: str, file: str) -> str:
    """JSON goes through the YAML reader, which keeps lines and numbers as typed, once their differences are gone."""
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        hint = "look for a missing or extra comma, quote or bracket"
        raise Problem(
            "json-syntax", f"this is not JSON: {error.msg.casefold()}", hint, Origin(file, error.lineno)
        ) from error
    except RecursionError:
        pass  # The YAML reader names the limit.

    def plain(token: re.Match[str]) -> str:
        if token[0] in ("null", "\t"):
            return '""' if token[0] == "null" else " "
        string = json.loads(token[0], strict=False).encode(errors="replace").decode()
        return re.sub(
            "[\x7f-\x9f\u2028\u2029\ufffe\uffff]",
            lambda c: f"\\u{ord(c[0]):04x}",
            json.dumps(string, ensure_ascii=False),
        )

    return re.sub(r'"(?:[^"\\]|\\.)*+"|null|\t', plain, text)


def tree_records(root: Node) -> list[Entries]:
    """A list of cards, by itself or under one key; or a mapping of each card's id to its fields."""
    if isinstance(root, Entries) and len(root) == 1 and isinstance(only := next(iter(root.values())), Items):
        root = only
    if not isinstance(root, Entries):
        return [as_record(card) for card in schema.items(root)]
    for key, card in root.items():
        typed = {header_key(field) for field in schema.entries(card)}
        if missing := "name" if not typed & {"name", *HEADERS["name"]} else "id" if "id" not in typed else "":
            schema.entries(card)[missing] = Value(key, root.key_origin(key))
    return [schema.entries(card) for card in root.values()]


def read_source(path: Path, columns: Mapping[str, Value], sheet: Value | None, encoding: str, report: Report) -> Source:
    suffix, file = path.suffix.casefold(), shown(path)
    known, title = KNOWN_HEADERS | {header_key(header) for header in columns.values()}, path.name
    if suffix in TREE_SUFFIXES:
        records = tree_records(read_tree(path, report, encoding))
    elif suffix in TEXT_SUFFIXES:
        records = table_records(delimited_rows(read_text(path, report, encoding), file, known), known, file, report)
    elif suffix in WORKBOOK_SUFFIXES:
        rows, title = workbook_rows(path, sheet, known, report)
        records = table_records(rows, known, file, report)
    else:
        raise Problem("unreadable", f'cardgen can\'t read "{path.name}"', "save it as CSV or XLSX", Origin(file))
    if sheet and suffix not in WORKBOOK_SUFFIXES:
        report.error("unknown-sheet", sheet.origin, f"{path.name} has no sheets", "remove `sheet:`")
    headers = {header_key(header): header for record in records for header in record}
    chosen = {}
    for field, header in columns.items():
        if header_key(header) in headers:
            chosen[header_key(header)] = field_key(field)
        elif records:
            message = f'{path.name} has no column "{header}"'
            report.error("unknown-column", header.origin, message, one_of(header, headers.values()))
    renamed = standard_keys([chosen.get(key, key) for key in headers], HEADERS) | chosen
    first = next(iter(headers.values()), None)
    is_table = suffix not in TREE_SUFFIXES and isinstance(first, Value)
    return Source(
        records,
        renamed,
        Value(title, Origin(file, first.origin.line)) if is_table and isinstance(first, Value) else None,
    )
