"""Rows of cells in; the header found, and one block of fields for each row under it out."""

import re
from collections.abc import Iterable

from cardgen.base import limits
from cardgen.base.diagnostics import Origin, Problem, Report, SheetCell
from cardgen.game.boards import column_letters
from cardgen.game.headers import header_key
from cardgen.game.values import Entries, Value, as_number

Row = list[Value]
ROWS_SEARCHED = 30
_TOTAL = re.compile(r"(?i)(grand |deck |sub[- ]?)?(?P<word>totals?|sum)( cards)?\W*")


def table_row(cells: Iterable[str], file: str, line: int, number: int) -> Row:
    row = []
    for column, cell in enumerate(cells):
        origin = Origin(file, line, SheetCell("", number, column_letters(column)))
        limits.enforce(len(cell), limits.VALUE_CHARACTERS, "characters in a value", origin)
        row.append(Value(cell.strip(), origin))
    return row


def header_likeness(row: Iterable[str], known: frozenset[str]) -> int:
    """2 for a row that is surely a header. One known word could be a title, or a card called "Cost"."""
    cells = [cell for cell in row if cell.strip()]
    hits = sum(header_key(cell) in known for cell in cells)
    return min(hits, 2) if len(cells) > 1 else 0


def table_records(
    rows: list[Row], known: frozenset[str], file: str, report: Report, are_cards: bool = True
) -> list[Entries]:
    rows = [row for row in rows if any(row)]
    if not rows:
        raise Problem("no-cards", "the file is empty", origin=Origin(file))
    searched = range(min(len(rows), ROWS_SEARCHED))
    top = max(searched, key=lambda index: header_likeness(rows[index], known))
    first_wide = next((index for index in searched if sum(map(bool, rows[index])) > 1), 0)
    likeness = header_likeness(rows[top], known)
    if not likeness or (likeness == 1 and sum(map(bool, rows[first_wide])) >= sum(map(bool, rows[top]))):
        top = first_wide
    if not likeness:
        # A table of one column has only that column's header to go by.
        top = next((index for index in searched if header_key("".join(rows[index])) in known), top)
    for row in rows[:top]:
        if sum(map(bool, row)) > 1:
            report.note("row-skipped", row[0].origin, "this row is above the header, and was left out")
    if are_cards and not any(header_key(cell) in known for cell in rows[top]):
        message = "no column has a header that cardgen knows, such as name or count; this row was taken for the header"
        hint = "add a header row if there is none, or say which column is which with `columns:`"
        report.warning("unknown-headers", rows[top][0].origin, message, hint, about=file)
    return _records(rows[top], _without_totals(rows[top + 1 :], report), report)


def _without_totals(rows: list[Row], report: Report) -> list[Row]:
    """A total has no words but "Total", and a number that adds up its column: its section of it, or all."""
    named = [(row, _total_word(row)) for row in rows]
    cards, start = [row for row, word in named if not word], 0
    kept: list[Row] = []
    for row, word in named:
        if word and any(_adds_up(row, part) for part in (kept[start:], kept, cards)):
            report.note("row-skipped", row[0].origin, "this row adds up the others, and was left out")
            start = len(kept)
        elif word and word != "sum" and len(cards) > 1:
            message = "this row looks like a total that is out of date, and was left out"
            hint = "correct it or remove it; if it is a card, give it a type or some text"
            report.warning("row-skipped", row[0].origin, message, hint, about=str(row[0].origin.cell))
        else:
            kept.append(row)
    return kept


def _total_word(row: Row) -> str:
    if not (found := next(filter(None, map(_TOTAL.fullmatch, row)), None)):
        return ""
    words = [cell for cell in row if cell and as_number(cell) is None]
    is_bare = all(map(_TOTAL.fullmatch, words)) and sum(map(bool, row)) > len(words)
    return found["word"].casefold() if is_bare else ""


def _adds_up(total: Row, rows: list[Row]) -> bool:
    columns = ([as_number(cell) for row in rows for cell in row[index : index + 1]] for index in range(len(total)))
    sums = (sum(filter(None, column)) for column in columns)
    return len(rows) > 1 and any(number and cell == number for cell, number in zip(total, sums, strict=True))


def _records(header: Row, rows: list[Row], report: Report) -> list[Entries]:
    columns: dict[int, Value] = {}
    for index, title in enumerate(header):
        if title and header_key(title) in map(header_key, columns.values()):
            report.error("duplicate-key", title.origin, f'two columns are called "{title}"', "rename one")
        elif title:
            columns[index] = title
    unnamed: set[int] = set()
    folded = [cell.casefold() for cell in header]
    records = []
    for row in rows:
        if [cell.casefold() for cell in row] == folded:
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
        start = row[0].origin
        record = Entries(Origin(start.file, start.line, start.cell._replace(column="")))
        record.update({title: row[i] if i < len(row) else Value("", record.origin) for i, title in columns.items()})
        filled = [cell for cell in record.values() if cell]
        if len(filled) == 1 < len(columns) and as_number(filled[0]) and not record[next(iter(columns.values()))]:
            message = f"this row has nothing but the number {filled[0]}, and is printed as a card"
            report.warning(
                "bare-row", record.origin, message, "if it is a total, remove it", about=str(record.origin.cell)
            )
        if filled:
            records.append(record)
    return records
