"""A workbook of any kind: which sheets it has, and their rows."""

import itertools
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from cardgen.base import limits
from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem, Report, SheetCell, one_of, placed_at, plural
from cardgen.base.reading import read_bytes, tidied
from cardgen.game.boards import column_letters
from cardgen.game.headers import header_key
from cardgen.game.values import Value
from cardgen.load.tables import ROWS_SEARCHED, Row, header_likeness
from cardgen.load.workbooks.cells import Cell, Look, Sheet, Tab
from cardgen.load.workbooks.styling import Styled

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_BROKEN = re.compile(r"#(REF!|DIV/0!|VALUE!|NAME\?|N/A|NUM!|NULL!|SPILL!|ERROR!|CALC!)|Err:\d+")
_PLAIN = (Look(), Look(color="#000000"))


def _tabs(data: bytes) -> dict[str, Tab]:
    """By what the file is, whatever its name says."""
    from cardgen.load.workbooks.ods import Ods
    from cardgen.load.workbooks.xlsx import Xlsx

    if data.startswith(b"PK"):
        return (Ods if b"opendocument.spreadsheet" in data[:200] or b"content.xml" in data else Xlsx)(data).tabs()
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

    def _sheet(self, name: str) -> Sheet:
        with self._reading():
            sheet = self._tabs[name].read()
        # A cell that is merged down several rows is stored only in the first.
        for top, left, bottom, _ in sheet.merged:
            for number in (
                range(top + 1, min(bottom, top + limits.DESIGNS) + 1) if left in sheet.rows.get(top, ()) else ()
            ):
                sheet.rows.get(number, {})[left] = sheet.rows[top][left]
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

    def rows(self, name: str, report: Report) -> list[Row]:
        sheet, doubts = self.sheet(name), dict[tuple[str, str], list[Value]]()
        rows = []
        for number, cells in sheet.rows.items():
            rows.append(
                [self._value(cells.get(n), SheetCell(name, number, column_letters(n))) for n in range(sheet.width)]
            )
            for column, cell in cells.items():
                if doubt := str("broken" if _BROKEN.fullmatch(rows[-1][column]) else cell.doubt):
                    detail = cell.number_format or column_letters(column) * (doubt == "date") or cell.text
                    doubts.setdefault((doubt, detail), []).append(rows[-1][column])
        for (doubt, detail), values in doubts.items():
            _say(doubt, detail, values, report)
        return rows

    def _value(self, cell: Cell | None, place: SheetCell) -> Value:
        origin, text = Origin(self.file, place.row, place), tidied(cell.text).strip() if cell else ""
        limits.enforce(len(text), limits.VALUE_CHARACTERS, "characters in a value", origin)
        if not cell or all(look in _PLAIN for _, look in cell.runs):
            return Value(text, origin)
        value = Styled(text, origin)
        value.runs = cell.runs
        return value


def _say(doubt: str, detail: str, values: list[Value], report: Report) -> None:
    """Once for all the cells that have the same cause."""
    first, others = values[0], f" (so with {plural(len(values) - 1, 'other cell')})" * (len(values) > 1)
    if doubt == "unworked":
        hint = "open the file in a spreadsheet program and save it"
        report.error("bad-cell", first.origin, f"this formula has never been worked out{others}", hint)
    elif doubt == "broken":
        report.error("bad-cell", first.origin, f"this cell shows {first}{others}", "mend its formula")
    elif doubt == "format":
        message = f"the number format {detail} can't be followed, so this cell prints as {first}{others}"
        report.warning(
            "number-format", first.origin, message, "choose a simpler format, or type it as text", about=detail
        )
    for value in values if doubt == "date" else ():
        hint = "if it is not meant as a date, format the column as text and type it again"
        report.warning(
            "date-cell", value.origin, f"this cell holds the date {value}", hint, about=str(value.origin.cell)
        )
