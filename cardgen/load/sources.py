"""The cards of a deck that has a `source:` file, with its columns matched to fields."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem, Report, one_of
from cardgen.base.reading import read_text, read_typed
from cardgen.game.headers import HEADERS, KNOWN_HEADERS, header_key, standard_keys
from cardgen.game.schema import types
from cardgen.game.values import Entries, Items, Node, Value, field_key
from cardgen.load.delimited import delimited_rows
from cardgen.load.designs import as_record
from cardgen.load.json_tree import parse_json
from cardgen.load.tables import table_records
from cardgen.load.workbooks import WORKBOOK_SUFFIXES, workbook_rows
from cardgen.load.yaml_tree import parse_yaml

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
    parse = parse_json if path.suffix.casefold() == ".json" else parse_yaml
    return parse(read_typed(path, report, encoding), report)


def tree_records(root: Node) -> list[Entries]:
    """A list of cards, by itself or under one key; or a mapping of each card's id to its fields."""
    if isinstance(root, Entries) and len(root) == 1 and isinstance(only := next(iter(root.values())), Items):
        root = only
    if not isinstance(root, Entries):
        return [as_record(card) for card in types.items(root)]
    for key, card in root.items():
        typed = {header_key(field) for field in types.entries(card)}
        if missing := "name" if not typed & {"name", *HEADERS["name"]} else "id" if "id" not in typed else "":
            types.entries(card)[missing] = Value(key, root.key_origin(key))
    return [types.entries(card) for card in root.values()]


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
