"""Which cells of a workbook can't be changed, because a saved result would then be wrong."""

import re
from collections.abc import Iterator

from cardgen.game.boards import column_letters
from cardgen.load.workbooks.cells import Area
from cardgen.load.workbooks.xlsx import LAST_COLUMN, LAST_ROW, Xlsx, area_of

_CELL, _COLUMN = r"\$?[A-Za-z]{1,3}\$?\d+", r"\$?[A-Za-z]{1,3}"
_PART = re.compile(
    rf""""(?:[^"]|"")*"|(?:(?P<sheet>'(?:[^']|'')+'|[\w.]+)!)?"""
    rf"(?P<area>{_CELL}(?::{_CELL})?|{_COLUMN}:{_COLUMN}|\$?\d+:\$?\d+)(?![\w(.\[])|(?P<word>[\w.]+\[?|\[)"
)
_ALL = Area(1, 0, LAST_ROW, LAST_COLUMN)


class Formulas:
    def __init__(self, book: Xlsx) -> None:
        self._names = {name.get("name").casefold(): name.text or "" for name in book.book.iter("{*}definedName")}
        self._own: set[tuple[str, int, int]] = set()
        self._areas: dict[tuple[str, Area], str] = {}
        """By sheet, which is blank for any: why its cells can't be changed."""
        for name in book.parts:
            for row, column, element in book.elements(name):
                if not row:
                    if (merged := area_of(element.get("ref"))).top < merged.bottom:
                        self._areas[name.casefold(), merged] = "this cell is merged with others"
                elif (formula := element.find("{*}f")) is not None:
                    self._own.add((name, row, column))
                    filled = area_of(formula.get("ref") or "A1")
                    reason = f'the formula in cell {column_letters(column)}{row} of "{name}" depends on this cell'
                    for sheet, area in self._read_by(formula.text or "", name, filled, 0):
                        self._areas.setdefault((sheet.casefold(), area), reason)
                    if formula.get("t") == "array":
                        self._areas[name.casefold(), filled] = "this cell is a formula"

    def _read_by(self, formula: str, sheet: str, filled: Area, depth: int) -> Iterator[tuple[str, Area]]:
        """One formula can stand for a whole block of cells, and its references then move along with it."""
        for part in _PART.finditer(formula):
            if reference := part["area"]:
                area, last = area_of(reference), reference.split(":")[-1]
                down = 0 if re.search(r"\$\d", last) else filled.bottom - filled.top
                across = 0 if last.startswith("$") else filled.right - filled.left
                named = (part["sheet"] or sheet).strip("'").replace("''", "'")
                yield named, area._replace(bottom=area.bottom + down, right=area.right + across)
            elif (word := (part["word"] or "").casefold()).endswith("[") or word in ("indirect", "offset"):
                yield "", _ALL
            elif word in self._names and depth < 3:
                yield from self._read_by(self._names[word], sheet, filled, depth + 1)

    def why_not(self, sheet: str, row: int, column: int) -> str:
        if (sheet, row, column) in self._own:
            return "this cell is a formula"
        places = ("", sheet.casefold())
        return next(
            (why for (name, area), why in self._areas.items() if name in places and area.holds(row, column)), ""
        )
