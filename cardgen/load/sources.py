"""The cards of a deck that has a `source:` file, with its columns matched to fields."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.assets import shown
from cardgen.diagnostics import Origin, Problem, Report, one_of
from cardgen.load import schema
from cardgen.load.delimited import read_delimited
from cardgen.load.files import read_text
from cardgen.load.headers import HEADERS, header_key, standard_keys
from cardgen.load.yaml_tree import parse_yaml
from cardgen.values import Entries, Value, field_key

TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
YAML_SUFFIXES = (".yaml", ".yml")


def read_source(
    path: Path, columns: Mapping[str, Value], encoding: str, report: Report
) -> tuple[list[Entries], dict[str, str]]:
    """The file's records, and the field that each renamed column stands for."""
    suffix, file = path.suffix.casefold(), shown(path)
    if suffix not in TABLE_SUFFIXES + YAML_SUFFIXES:
        raise Problem("unreadable", f'cardgen can\'t read "{path.name}"', "save it as CSV", Origin(file))
    text = read_text(path, report, encoding)
    if suffix in TABLE_SUFFIXES:
        records = read_delimited(text, file, columns.values(), report)
    else:
        records = [schema.entries(card) for card in schema.items(parse_yaml(text, file, report))]
    headers = {header_key(header): header for record in records for header in record}
    chosen = {}
    for field, header in columns.items():
        if header_key(header) in headers:
            chosen[header_key(header)] = field_key(field)
        elif records:
            message = f'{path.name} has no column "{header}"'
            report.error("unknown-column", header.origin, message, one_of(header, headers.values()))
    remaining = [chosen.get(key, key) for key in headers]
    return records, standard_keys(remaining, HEADERS) | chosen
