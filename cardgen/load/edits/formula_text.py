"""Which cells a formula reads, and what it becomes in another cell. The grammar is ECMA-376 part 1, 18.17.2.3."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.game.boards import column_letters
from cardgen.load.workbooks.cells import Area
from cardgen.load.workbooks.xlsx import LAST_COLUMN, LAST_ROW, area_of, column_number

_CELL, _COLUMN = r"\$?[A-Za-z]{1,3}\$?\d+", r"\$?[A-Za-z]{1,3}"
_BRACKETS = r"\[(?:'.|[^][']|\[(?:'.|[^]['])*\])*\]"
_PART = re.compile(
    rf"""
    "(?:[^"]|"")*"
    | (?P<sheet>(?:'(?:[^']|'')+'|(?:\[\d+\])?[\w.]*(?::[\w.]+)??(?<!\$))!)?
      (?: (?P<area>{_CELL}(?::{_CELL})?|{_COLUMN}:{_COLUMN}|\$?\d+:\$?\d+)(?![\w(.\[!])
        | (?P<table>[\w.\\]*)(?P<columns>{_BRACKETS})
        | (?P<word>[\w.\\?]+) )
    | (?P<colon>:)
    """,
    re.VERBOSE,
)
_END = re.compile(r"(?P<column>\$?[A-Za-z]+)?(?P<row>\$?\d+)?")
_EVERYWHERE = Area(1, 0, LAST_ROW, LAST_COLUMN)
_READ_ANYTHING = ("indirect", "offset", "cell", "evaluate")
_STRETCH_RANGES = ("sumif", "averageif", "lookup")
"""These take only the first cell of their last range, and give it the shape of another."""
_DEEPEST_NAME = 8


class Reading(NamedTuple):
    sheet: str
    """In small letters. Blank stands for any."""
    area: Area
    is_by_header: bool = False


class ExcelTable(NamedTuple):
    name: str
    sheet: str
    part: str
    area: Area
    columns: tuple[str, ...]
    has_totals: bool

    @property
    def last_row(self) -> int:
        """Of its data."""
        return self.area.bottom - 1 if self.has_totals else self.area.bottom


class CellAddress(NamedTuple):
    sheet: str
    row: int
    column: int


class References:
    """Knows what a workbook's names and tables stand for."""

    def __init__(self, names: Mapping[tuple[str, str], str], tables: Sequence[ExcelTable]) -> None:
        self._names, self._tables = names, tables
        """Each name is under the sheet that owns it, which is blank for the whole workbook."""

    def read_by(self, formula: str, cell: CellAddress, depth: int = 0) -> list[Reading]:
        """Where that can't be known, every cell."""
        parts = list(_PART.finditer(formula))
        words = {(part["word"] or "").casefold() for part in parts}
        # A colon between other things than two cells, as in A1:INDEX(...), makes a range as the formula is worked out.
        if depth > _DEEPEST_NAME or not words.isdisjoint(_READ_ANYTHING) or any(part["colon"] for part in parts):
            return [Reading("", _EVERYWHERE)]
        readings = [reading for part in parts for reading in self._read_by(part, cell, depth)]
        return readings if words.isdisjoint(_STRETCH_RANGES) else _stretched(readings)

    def _read_by(self, part: re.Match[str], cell: CellAddress, depth: int) -> Iterator[Reading]:
        named = (part["sheet"] or "").removesuffix("!").strip("'").replace("''", "'").casefold()
        if re.match(r"\[[1-9]", named):  # It is in another workbook.
            return
        sheet = named.removeprefix("[0]") or cell.sheet.casefold()
        if part["area"]:
            # In a name, a reference with no $ moves with the cell that uses it.
            area = _unanchored(part["area"]) if depth else area_of(part["area"])
            yield Reading("" if ":" in sheet else sheet, area)
        elif part["columns"]:
            yield self._in_table(part["table"], part["columns"], cell)
        elif word := (part["word"] or "").casefold():
            meaning = self._names.get((sheet, word), self._names.get(("", word)))
            if meaning is not None:
                yield from self.read_by(meaning, cell, depth + 1)
            elif any(table.name.casefold() == word for table in self._tables):
                yield self._in_table(word, "[]", cell)

    def _in_table(self, name: str, brackets: str, cell: CellAddress) -> Reading:
        """Such as `Cards[Cost]`, `[@Cost]` or `Cards[[#This Row],[Cost]:[Power]]`."""
        if name:
            tables = [table for table in self._tables if table.name.casefold() == name.casefold()]
        else:
            tables = [t for t in self._tables if t.sheet == cell.sheet and t.area.holds(cell.row, cell.column)]
        if not tables:
            return Reading("", _EVERYWHERE)
        table = tables[0]
        items = [re.sub("'(.)", r"\1", item).casefold() for item in re.findall(r"\[((?:'.|[^]['])*)\]", brackets)]
        headers = [header.casefold() for header in table.columns]
        named = [headers.index(each) for item in items for each in {item, item.removeprefix("@")} if each in headers]
        area = table.area
        if named:
            area = area._replace(left=area.left + min(named), right=area.left + max(named))
        if "#this row" in items or brackets.startswith("[@"):
            area = area._replace(top=cell.row, bottom=cell.row)
        elif not any(item in ("#all", "#totals", "#headers") for item in items):
            area = area._replace(top=area.top + 1, bottom=table.last_row)
        return Reading(table.sheet.casefold(), area, is_by_header=True)


def _unanchored(reference: str) -> Area:
    area = area_of(reference)
    if re.search(r"(?<![$\d])\d", reference):
        area = area._replace(top=1, bottom=LAST_ROW)
    if re.search(r"(?<![$A-Za-z])[A-Za-z]", reference):
        area = area._replace(left=0, right=LAST_COLUMN)
    return area


def _stretched(readings: list[Reading]) -> list[Reading]:
    down = max((each.area.bottom - each.area.top for each in readings), default=0)
    across = max((each.area.right - each.area.left for each in readings), default=0)
    return [
        each._replace(area=each.area._replace(bottom=each.area.top + down, right=each.area.left + across))
        for each in readings
    ]


def _with_areas(formula: str, change: Callable[[str], str]) -> str:
    def changed(part: re.Match[str]) -> str:
        return (part["sheet"] or "") + change(part["area"]) if part["area"] else part[0]

    return _PART.sub(changed, formula)


def moved(formula: str, down: int, across: int) -> str:
    """As a spreadsheet copies it: whatever has no $ before it moves along."""

    def moved_end(end: re.Match[str]) -> str:
        column, row = end["column"] or "", end["row"] or ""
        if column.isalpha():
            column = column_letters(max(0, column_number(column) + across))
        if row.isdecimal():
            row = str(int(row) + down)
        return column + row

    return _with_areas(formula, lambda area: _END.sub(moved_end, area))


def lengthened(formula: str, last_row: int) -> str:
    """Its ranges that end in that row take in the next one too."""
    return _with_areas(formula, lambda area: re.sub(rf"(:\$?[A-Za-z]+\$?){last_row}$", rf"\g<1>{last_row + 1}", area))
