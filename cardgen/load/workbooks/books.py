"""A workbook of any kind: which sheets it has, and their rows."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from cardgen.base import limits
from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem, SheetCell, one_of, placed_at
from cardgen.base.reading import read_bytes, tidied
from cardgen.game.boards import column_letters
from cardgen.game.headers import ROWS_SEARCHED, header_key, header_likeness
from cardgen.game.values import Value
from cardgen.load.workbooks.cells import BROKEN, SheetTab, SheetValue, StyledCell, Worksheet

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")


def _tabs(data: bytes) -> dict[str, SheetTab]:
    """By what the file is, whatever its name says."""
    from cardgen.load.workbooks.ods import Ods
    from cardgen.load.workbooks.xlsx import opened_xlsx

    if data.startswith(b"PK"):
        is_ods = b"opendocument.spreadsheet" in data[:200] or b"content.xml" in data
        return Ods(data).tabs() if is_ods else opened_xlsx(data).tabs()
    from cardgen.load.workbooks.xls import Xls

    return Xls(data).tabs()


class Book:
    def __init__(self, path: Path) -> None:
        self.file, self.sheet = shown(path), cache(self._sheet)
        with self._reading():
            self._tabs = _tabs(read_bytes(path))
        self.visible = [name for name, tab in self._tabs.items() if not tab.is_hidden]
        if not self.visible:
            raise Problem("no-cards", "the file has no sheet that is not hidden", origin=Origin(self.file))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with placed_at(Origin(self.file)):
                yield
        except Problem:
            raise
        except Exception as error:  # Damage shows as a dozen kinds, and all mean the same to a designer.
            hint = "open it in your spreadsheet program and save it again, with no password"
            raise Problem(
                "unreadable", "this is not a spreadsheet that can be read", hint, Origin(self.file)
            ) from error

    def _sheet(self, name: str) -> Worksheet:
        with self._reading():
            sheet = self._tabs[name].read()
        # A cell that is merged down several rows is stored only in the first.
        for top, left, bottom, _ in sheet.merged:
            if left in sheet.rows.get(top, ()):
                for number in range(top + 1, min(bottom, top + limits.DESIGNS) + 1):
                    sheet.rows.get(number, {})[left] = sheet.rows[top][left]._replace(is_from_above=True)
        return sheet

    def named(self, wanted: Value) -> str:
        if name := next((name for name in self._tabs if name.strip().casefold() == wanted.casefold()), None):
            return name
        raise Problem("unknown-sheet", f'there is no sheet "{wanted}"', one_of(wanted, self.visible), wanted.origin)

    def header(self, name: str, known: frozenset[str]) -> list[str]:
        """The keys of the row that looks most like one."""
        rows = [
            [cell.text for cell in row.values()]
            for row in itertools.islice(self.sheet(name).rows.values(), ROWS_SEARCHED)
        ]
        return [*map(header_key, max(rows, key=lambda row: (header_likeness(row, known), len(row) > 1), default=[]))]

    def rows(self, name: str, known_as: str) -> list[list[Value]]:
        """`known_as` is the workbook's path from the game's folder, with which the names of its pictures start."""
        sheet = self.sheet(name)
        # A picture further off than the next column is not part of the table.
        pictures = [picture for picture in sheet.pictures if picture.column <= sheet.width]
        width = max([sheet.width, *(picture.column + 1 for picture in pictures)])
        numbers = sorted({*sheet.rows, *(picture.row for picture in pictures)})
        rows = {number: [self._value(sheet, name, number, column) for column in range(width)] for number in numbers}
        for area in sheet.merged:
            if area.top in rows and area.left < width:
                rows[area.top][area.left].columns = area.right - area.left + 1
        for picture in pictures:
            holder = rows[picture.row][picture.column]
            value = SheetValue(f"{known_as}/{picture.part}", holder.origin)
            value.is_picture, value.is_in_hidden_row = True, holder.is_in_hidden_row
            if picture.is_cropped:
                value.cell = StyledCell((), "cropped-picture")
            holder.pictures += (value,)
        return [list(row) for row in rows.values()]

    def _value(self, sheet: Worksheet, name: str, row: int, column: int) -> SheetValue:
        cell = sheet.rows.get(row, {}).get(column)
        origin = Origin(self.file, row, SheetCell(name, row, column_letters(column)))
        value = SheetValue(tidied(cell.text).strip() if cell else "", origin)
        limits.enforce(len(value), limits.VALUE_CHARACTERS, "characters in a value", origin)
        if cell:
            value.cell = cell._replace(doubt="broken") if BROKEN.fullmatch(value) else cell
        if row in sheet.hidden_rows:
            value.is_in_hidden_row = True
        if column in sheet.hidden_columns:
            value.is_in_hidden_column = True
        return value
