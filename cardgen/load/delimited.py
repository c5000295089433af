"""CSV and TSV text in; a header and rows of cells out, each cell with its row and column."""

import csv
import io
import re
from collections.abc import Iterable

from cardgen import limits
from cardgen.boards import column_letters
from cardgen.diagnostics import Origin, Problem, Report
from cardgen.load.headers import KNOWN_HEADERS, header_key
from cardgen.values import Entries, Value

Row = list[Value]
_SEPARATORS = ",;\t|"
_ROWS_SEARCHED = 30


def read_delimited(text: str, file: str, wanted: Iterable[str], report: Report) -> list[Entries]:
    """One block of fields for each row under the header. `wanted` are headers that the game file names."""
    known = KNOWN_HEADERS | {header_key(header) for header in wanted}
    csv.field_size_limit(limits.DATA_FILE_BYTES)
    separator = max(_SEPARATORS, key=lambda candidate: _header_score(text, candidate, known))
    rows = [row for row in _rows(text, separator, file) if any(row)]
    if not rows:
        raise Problem("no-cards", "the file is empty", origin=Origin(file))
    top = max(range(min(len(rows), _ROWS_SEARCHED)), key=lambda index: _likeness(rows[index], known))
    if not _likeness(rows[top], known)[0]:
        top = next((index for index, row in enumerate(rows) if sum(map(bool, row)) > 1), 0)
    for row in rows[:top]:
        if sum(map(bool, row)) > 1:
            report.note("row-skipped", row[0].origin, "this row is above the header, and was left out")
    return _records(rows[top], rows[top + 1 :], report)


def _likeness(row: Iterable[str], known: frozenset[str]) -> tuple[bool, int]:
    """How much a row looks like a header. One known word could be a title, or a card called "Cost"."""
    cells = [cell for cell in row if cell.strip()]
    hits = sum(header_key(cell) in known for cell in cells)
    return (hits > 1, min(hits, 2)) if hits > 1 else (False, 0)


def _header_score(text: str, separator: str, known: frozenset[str]) -> tuple[tuple[bool, int], int]:
    rows = [row for row in csv.reader(text.split("\n", _ROWS_SEARCHED)[:_ROWS_SEARCHED], delimiter=separator) if row]
    likeness = max((_likeness(row, known) for row in rows), default=(False, 0))
    lone_header = bool(rows) and len(rows[0]) == 1 and header_key(rows[0][0]) in known
    # With no known header, the separator is the one that splits the most rows alike.
    widths = [len(row) for row in rows if len(row) > 1 and not lone_header]
    return likeness, max((widths.count(width) * 100 + width for width in widths), default=0)


def _rows(text: str, separator: str, file: str) -> list[Row]:
    lines = text.split("\n")
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    line = 1
    for number, cells in enumerate(reader, 1):
        typed = "\n".join(lines[line - 1 : reader.line_num])
        if reader.line_num > line and not _quotes_close(typed, separator):
            hint = 'close it, or write a quote mark inside a cell as ""'
            raise Problem("csv-syntax", "a quote that opens in this row is never closed", hint, Origin(file, line))
        if '"' in typed and not _quotes_close(typed, separator):
            # Typed by hand, as in `"Run!" he said`: here the quotes are part of the text.
            cells = _loose_cells(typed, separator)
        row = []
        for column, cell in enumerate(cells):
            origin = Origin(file, line, f"row {number}, column {column_letters(column)}")
            limits.enforce(len(cell), limits.VALUE_CHARACTERS, "characters in a value", origin)
            row.append(Value(cell.strip(), origin))
        rows.append(row)
        line = reader.line_num + 1
    return rows


def _cell_pattern(separator: str, bare: str) -> str:
    return rf' *"(?P<quoted>(?:[^"]|"")*+)" *(?=[{separator}]|\Z)|(?P<bare>{bare}[^{separator}]*)'


def _cells(typed: str, separator: str, bare: str) -> list[str] | None:
    pattern, cells, position = re.compile(_cell_pattern(separator, bare)), [], 0
    while position <= len(typed):
        if not (cell := pattern.match(typed, position)):
            return None
        cells.append(cell["bare"] if cell["quoted"] is None else cell["quoted"].replace('""', '"'))
        position = cell.end() + 1
    return cells


def _quotes_close(typed: str, separator: str) -> bool:
    return _cells(typed, separator, bare='(?! *")') is not None


def _loose_cells(typed: str, separator: str) -> list[str]:
    return _cells(typed, separator, bare="") or []


def _records(header: Row, rows: list[Row], report: Report) -> list[Entries]:
    columns: dict[int, Value] = {}
    for index, title in enumerate(header):
        if title and header_key(title) in map(header_key, columns.values()):
            report.error("duplicate-key", title.origin, f'two columns are called "{title}"', "rename one")
        elif title:
            columns[index] = title
    unnamed: set[int] = set()
    records = []
    for row in rows:
        if [cell.casefold() for cell in row] == [cell.casefold() for cell in header]:
            report.note("row-skipped", row[0].origin, "this row repeats the header, and was left out")
            continue
        for index, cell in enumerate(row):
            if cell and index >= len(header):
                hint = "put quotes round text that has the separator in it, or give the column a header"
                report.error("csv-syntax", cell.origin, f'"{cell}" is past the last column', hint)
            elif cell and not header[index] and index not in unnamed:
                unnamed.add(index)
                message = f'the column that holds "{cell}" has no header, and was left out'
                report.warning("unnamed-column", cell.origin, message, "give it a header", about=column_letters(index))
        origin = Origin(row[0].origin.file, row[0].origin.line, row[0].origin.cell.partition(",")[0])
        record = Entries(origin)
        record.update(
            {title: row[index] if index < len(row) else Value("", origin) for index, title in columns.items()}
        )
        if any(record.values()):
            records.append(record)
    return records
