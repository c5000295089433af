"""Rows of cells in; the header found, and one block of fields for each row under it out."""

import re
from collections.abc import Iterable

from cardgen.base import limits
from cardgen.base.diagnostics import Origin, Problem, Report, SheetCell
from cardgen.game.boards import column_letters
from cardgen.game.headers import ROWS_SEARCHED, header_likeness, is_known
from cardgen.game.values import Entries, Value
from cardgen.load.header_rows import Row as Row
from cardgen.load.header_rows import is_second_header, joined_header, with_distinct_titles
from cardgen.load.row_pictures import place_pictures
from cardgen.load.workbooks.cells import in_sheet


def table_row(cells: Iterable[str], file: str, line: int, number: int) -> Row:
    row = []
    for column, cell in enumerate(cells):
        origin = Origin(file, line, SheetCell("", number, column_letters(column)))
        limits.enforce(len(cell), limits.VALUE_CHARACTERS, "characters in a value", origin)
        # Exports write ="007" to keep a spreadsheet from making a number of it.
        kept_as_text = cell.startswith('="') and re.fullmatch(r'="([^"]*)"', cell)
        row.append(Value((kept_as_text[1] if kept_as_text else cell).strip(), origin))
    return row


def table_records(rows: list[Row], known: frozenset[str], file: str, report: Report) -> list[Entries]:
    rows = [row for row in rows if any(cell or in_sheet(cell).pictures or in_sheet(cell).cell.doubt for cell in row)]
    if not any(map(any, rows)):
        raise Problem("no-cards", "the file is empty", origin=Origin(file))
    top = _header_index(rows, known)
    above, header, body = rows[:top], rows[top], rows[top + 1 :]
    groups = above[-1] if above else []
    if body and is_second_header(header, body[0], known):
        groups, header = header, joined_header(header, body.pop(0))
    titles, has_groups = with_distinct_titles(header, groups, known, report)
    for row in above:
        if sum(map(bool, row)) > 1 and not (has_groups and row is groups):
            report.note("row-skipped", row[0].origin, "this row is above the header, and was left out")
    place_pictures(titles, body, report)
    return _records(titles, _without_repeats(header, body, report), report)


def _header_index(rows: list[Row], known: frozenset[str]) -> int:
    searched = range(min(len(rows), ROWS_SEARCHED))
    filled = [sum(map(bool, rows[index])) for index in searched]
    likeness = [header_likeness(rows[index], known) for index in searched]
    top = likeness.index(max(likeness))
    first_wide = next((index for index in searched if filled[index] > 1), 0)
    if not likeness[top]:
        # A table of one column has only that column's header to go by.
        return next((index for index in searched if is_known("".join(rows[index]), known)), first_wide)
    if likeness[top] == 1 and filled[first_wide] >= filled[top]:
        return first_wide
    # Groups of columns may have names that cardgen knows too, such as Card and Cost.
    is_of_groups = top + 1 in searched and likeness[top + 1] == 2 and filled[top + 1] > filled[top]
    return top + 1 if is_of_groups else top


def _without_repeats(header: Row, rows: list[Row], report: Report) -> list[Row]:
    folded = [cell.casefold() for cell in header]
    kept = []
    for row in rows:
        if [cell.casefold() for cell in row[: len(header)]] == folded:
            report.note("row-skipped", row[0].origin, "this row repeats the header, and was left out")
        else:
            kept.append(row)
    return kept


def _is_unused(title: Value, index: int, rows: list[Row]) -> bool:
    """Excel calls a table's column Column1, and so on, until it is given a name."""
    return bool(re.fullmatch(r"Column\d+", title)) and not any(row[index] for row in rows if index < len(row))


def _records(titles: Row, rows: list[Row], report: Report) -> list[Entries]:
    columns = {index: title for index, title in enumerate(titles) if title and not _is_unused(title, index, rows)}
    unnamed: set[int] = set()
    records = []
    for row in rows:
        for index, cell in enumerate(row):
            if not cell or index in columns or in_sheet(cell).is_in_hidden_row or in_sheet(cell).is_in_hidden_column:
                continue
            if index >= len(titles):
                hint = "put quotes round text that has the separator in it, or give the column a header"
                report.error("csv-syntax", cell.origin, f'"{cell}" is past the last column', hint)
            elif index not in unnamed:
                unnamed.add(index)
                message = f'the column that holds "{cell}" has no header, and was left out'
                report.warning("unnamed-column", cell.origin, message, "give it a header", about=column_letters(index))
        start = row[0].origin
        record = Entries(Origin(start.file, start.line, start.cell._replace(column="")))
        record.update({title: row[i] if i < len(row) else Value("", record.origin) for i, title in columns.items()})
        if any(cell or in_sheet(cell).cell.doubt for cell in record.values()):
            records.append(record)
    return records
