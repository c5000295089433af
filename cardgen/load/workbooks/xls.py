"""Reads an Excel 97 file: its values, but none of their formats."""

import datetime
import io
from functools import partial
from typing import Any

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from cardgen.load.workbooks.cells import Area, Cell, Look, Sheet, Tab
from cardgen.load.workbooks.number_formats import general


class Xls:
    def __init__(self, data: bytes) -> None:
        self.book = CalamineWorkbook.from_filelike(io.BytesIO(data))

    def tabs(self) -> dict[str, Tab]:
        listed = self.book.sheets_metadata
        return {
            each.name: Tab(partial(self.sheet, each.name), each.visible != SheetVisibleEnum.Visible) for each in listed
        }

    def sheet(self, name: str) -> Sheet:
        found = self.book.get_sheet_by_name(name)
        merged = found.merged_cell_ranges or ()
        sheet = Sheet(merged=[Area(top + 1, left, bottom + 1, right) for (top, left), (bottom, right) in merged])
        for number, row in enumerate(found.to_python(skip_empty_area=False), 1):
            for column, value in enumerate(row):
                sheet.put(
                    number, column, Cell(((_shown(value), Look()),), "date" if isinstance(value, datetime.date) else "")
                )
        return sheet


def _shown(value: Any) -> str:
    if isinstance(value, bool | int | float):
        return str(value).upper() if isinstance(value, bool) else general(value)
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00" if not value.second else "")
    return str(value).removesuffix(" 00:00:00")
