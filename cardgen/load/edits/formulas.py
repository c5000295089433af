"""A workbook's formulas, and which of their saved results a change to a cell would make wrong."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cardgen.base import limits
from cardgen.game.boards import column_letters
from cardgen.load.edits.formula_text import CellAddress, ExcelTable, Reading, References, moved
from cardgen.load.workbooks.cells import Area, StyledCell, parsed, with_formula
from cardgen.load.workbooks.xlsx import Xlsx, area_of


class Formula(NamedTuple):
    cell: CellAddress
    text: str
    fills: Area
    """An array formula's results spread over several cells."""
    readings: tuple[Reading, ...]
    is_shared: bool

    @property
    def is_summary(self) -> bool:
        """Whether it sums up its own column, in a row that is therefore no card."""
        return with_formula(StyledCell(()), self.text, self.cell.column).is_summary

    def __str__(self) -> str:
        return f'the formula in cell {column_letters(self.cell.column)}{self.cell.row} of "{self.cell.sheet}"'


class Formulas:
    def __init__(self, book: Xlsx) -> None:
        self.tables = [table for sheet in book.parts for table in _tables_on(book, sheet)]
        self.at: dict[CellAddress, Formula] = {}
        self.references = References(_names(book), self.tables)
        self._fixed: list[tuple[str, Area, str]] = []
        """Areas of sheets that can't be written in, each with the reason."""
        self._readers: dict[tuple[str, int], dict[Area, list[Formula]]] = {}
        """By the sheet and the row that they read. Areas of several rows are under row 0."""
        for sheet in book.parts:
            self._read(book, sheet)

    def _read(self, book: Xlsx, sheet: str) -> None:
        xml = book.archive.read(book.parts[sheet])
        if not re.search(rb"<(\w+:)?(f[ >/]|mergeCell )", xml):
            return
        firsts: dict[str, Formula] = {}
        for row, column, element in book.elements(sheet):
            if not row:
                area = area_of(element.get("ref"))
                if area.top < area.bottom:
                    self._fixed.append((sheet, area, "this cell is merged with others"))
            elif (typed := element.find("{*}f")) is not None:
                self._add(self._formula(CellAddress(sheet, row, column), typed, firsts))

    def _formula(self, cell: CellAddress, typed: Any, firsts: dict[str, Formula]) -> Formula:
        """A shared formula is stored once, for the first of its cells: ECMA-376 part 1, 18.3.1.40."""
        text, kind = typed.text or "", typed.get("t")
        if kind == "shared" and not text and typed.get("si") in firsts:
            first = firsts[typed.get("si")]
            text = moved(first.text, cell.row - first.cell.row, cell.column - first.cell.column)
        fills = Area(cell.row, cell.column, cell.row, cell.column)
        if kind in ("array", "dataTable") and typed.get("ref"):
            fills = area_of(typed.get("ref"))
        # A data table works the whole workbook out again for each of its cells.
        readings = self.references.read_by("INDIRECT()" if kind == "dataTable" else text, cell)
        formula = Formula(cell, text, fills, tuple(readings), kind == "shared")
        if kind == "shared":
            firsts.setdefault(typed.get("si"), formula)
        return formula

    def _add(self, formula: Formula) -> None:
        self.at[formula.cell] = formula
        if formula.fills.top < formula.fills.bottom or formula.fills.left < formula.fills.right:
            self._fixed.append((formula.cell.sheet, formula.fills, "this cell is a formula"))
        for sheet, area, _ in formula.readings:
            row = area.top if area.top == area.bottom else 0
            self._readers.setdefault((sheet, row), {}).setdefault(area, []).append(formula)

    def readers_of(self, cell: CellAddress) -> Iterator[Formula]:
        for sheet in (cell.sheet.casefold(), ""):
            for row in (cell.row, 0):
                for area, formulas in self._readers.get((sheet, row), {}).items():
                    if area.holds(cell.row, cell.column):
                        yield from formulas

    def dependents_of(self, cells: Iterable[CellAddress]) -> Iterator[Formula]:
        """Those that read these cells, and those that read them in turn."""
        unread, seen = list(cells), set()
        while unread:
            for formula in self.readers_of(unread.pop()):
                if formula.cell not in seen:
                    seen.add(formula.cell)
                    unread += cells_in(formula.cell.sheet, formula.fills)
                    yield formula

    def why_fixed(self, cell: CellAddress) -> str:
        """Why nothing at all can be written there."""
        reasons = (why for sheet, area, why in self._fixed if sheet == cell.sheet and area.holds(cell.row, cell.column))
        return next(reasons, "")

    def why_not(self, cell: CellAddress) -> str:
        """Why its value can't be changed. A total is never printed, so it can wait to be worked out again."""
        if cell in self.at:
            return "this cell is a formula"
        for formula in self.dependents_of([cell]):
            if not formula.is_summary:
                return f"{formula} depends on this cell"
        return self.why_fixed(cell) or self._why_not_header(cell)

    def _why_not_header(self, cell: CellAddress) -> str:
        for table in self.tables:
            if (table.sheet, table.area.top) == (cell.sheet, cell.row) and table.area.holds(cell.row, cell.column):
                header = table.columns[cell.column - table.area.left].casefold()
                for formula in self.at.values():
                    if any(each.is_by_header for each in formula.readings) and header in formula.text.casefold():
                        return f"{formula} names this column"
        return ""


def cells_in(sheet: str, area: Area) -> list[CellAddress]:
    rows, columns = range(area.top, area.bottom + 1), range(area.left, area.right + 1)
    limits.enforce(len(rows) * len(columns), limits.TABLE_CELLS, "cells in a table")
    return [CellAddress(sheet, row, column) for row in rows for column in columns]


def _names(book: Xlsx) -> dict[tuple[str, str], str]:
    sheets = list(book.listed)
    names = {}
    for name in book.book.iter("{*}definedName"):
        owner = name.get("localSheetId")
        sheet = sheets[int(owner)] if owner and int(owner) < len(sheets) else ""
        names[sheet.casefold(), name.get("name").casefold()] = name.text or ""
    return names


def _tables_on(book: Xlsx, sheet: str) -> Iterator[ExcelTable]:
    for kind, part in book.archive.relations(book.parts[sheet]).values():
        if kind == "table":
            root = parsed(book.archive.read(part))
            columns = tuple(column.get("name", "") for column in root.iterfind("{*}tableColumns/*"))
            has_totals = root.get("totalsRowCount", "0") != "0"
            yield ExcelTable(root.get("displayName", ""), sheet, part, area_of(root.get("ref")), columns, has_totals)
