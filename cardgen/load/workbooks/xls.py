"""Reads an Excel 97 file, with xlrd."""

import io
import struct
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import pairwise
from typing import Any

import xlrd

from cardgen.load.workbooks.cells import Area, Look, Run, SheetTab, StyledCell, Worksheet, number_cell, text_cell
from cardgen.load.workbooks.format_codes import BUILT_IN
from cardgen.load.workbooks.hidden_rows import hidden_by_hand

# https://learn.microsoft.com/en-us/openspecs/office_file_formats/ms-xls/ (2.3, Record Enumeration)
_FORMULA, _END, _SHEET, _FILTER_MODE, _OBJECT = 0x0006, 0x000A, 0x0085, 0x009B, 0x005D
_PICTURE_OBJECT = b"\x15\x00\x12\x00\x08\x00"
_LOCAL_DATES = (14, 22)


@dataclass
class _Extras:
    """What xlrd passes over in a sheet."""

    is_filtered: bool = False
    has_pictures: bool = False
    formulas: set[tuple[int, int]] = field(default_factory=set)


class Xls:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=io.StringIO())

    def tabs(self) -> dict[str, SheetTab]:
        return {
            found.name: SheetTab(partial(self.sheet, found), bool(found.visibility)) for found in self.book.sheets()
        }

    def sheet(self, found: Any) -> Worksheet:
        extras = self._extras.get(found.number, _Extras())
        sheet = Worksheet(has_unread_pictures=extras.has_pictures)
        sheet.merged = [Area(top + 1, left, bottom, right - 1) for top, bottom, left, right in found.merged_cells]
        for row in range(found.nrows):
            for column, kind in enumerate(found.row_types(row)):
                if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                    cell = self._cell(found, row, column)
                    sheet.put(row + 1, column, cell._replace(is_formula=(row, column) in extras.formulas))
        sheet.hidden_columns = {column for column, info in found.colinfo_map.items() if info.hidden or not info.width}
        hidden = {row + 1 for row, info in found.rowinfo_map.items() if info.hidden}
        levels = {row + 1: info.outline_level for row, info in found.rowinfo_map.items()}
        sheet.hidden_rows = hidden_by_hand(hidden, levels, self._filtered(found) if extras.is_filtered else ())
        return sheet

    def _filtered(self, found: Any) -> range:
        """The rows that its filter covers."""
        for name in self.book.name_map.get("_filterdatabase", ()):
            if name.scope == found.number:
                _, top, bottom, _, _ = name.area2d(clipped=False)
                return range(top + 2, bottom + 1)
        return range(found.nrows + 1)

    def _cell(self, found: Any, row: int, column: int) -> StyledCell:
        cell = found.cell(row, column)
        style = self.book.xf_list[cell.xf_index]
        look, code = self._look(style.font_index), self._code(style.format_key)
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return StyledCell(((xlrd.error_text_from_code.get(cell.value, "#N/A"), look),), "broken")
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return StyledCell((("TRUE" if cell.value else "FALSE", look),))
        if cell.ctype != xlrd.XL_CELL_TEXT:
            return number_cell(cell.value, code, look, 1904 if self.book.datemode else 1900)
        changes = found.rich_text_runlist_map.get((row, column), [])
        return text_cell(self._runs(cell.value, look, changes), code, look)

    def _runs(self, text: str, look: Look, changes: list[tuple[int, int]]) -> list[Run]:
        """Each change is a font, and the place where it starts, counted in UTF-16."""
        units = text.encode("utf-16-le", "replace")
        starts = [0, *(2 * start for start, _ in changes), len(units)]
        looks = [look, *(self._look(font) for _, font in changes)]
        parts = (units[start:end].decode("utf-16-le", "replace") for start, end in pairwise(starts))
        return [(part, its) for part, its in zip(parts, looks, strict=True) if part]

    def _code(self, key: int) -> str:
        stored = self.book.format_map.get(key)
        if key in _LOCAL_DATES or stored is None or not stored.format_str:
            return BUILT_IN.get(key, "General")
        return str(stored.format_str)

    def _look(self, number: int) -> Look:
        font = self.book.font_list[number]
        color = bytes(self.book.colour_map.get(font.colour_index) or (0, 0, 0)).hex()
        script = {1: "sup", 2: "sub"}.get(font.escapement, "")
        return Look(
            font.weight >= 600, bool(font.italic), bool(font.underline_type), f"#{color}", bool(font.struck_out), script
        )

    @cached_property
    def _extras(self) -> dict[int, _Extras]:
        """By the number that xlrd gives each worksheet."""
        if self.book.biff_version < 80 or not self.data.startswith(xlrd.compdoc.SIGNATURE):
            return {}
        stream = xlrd.compdoc.CompDoc(self.data, logfile=io.StringIO()).get_named_stream("Workbook") or b""
        sheets = (struct.unpack_from("<IBB", body) for kind, body in _records(stream, 0) if kind == _SHEET)
        starts = [start for start, _, kind in sheets if kind == xlrd.biffh.XL_BOUNDSHEET_WORKSHEET]
        return {number: _extras_in(_records(stream, start)) for number, start in enumerate(starts)}


def _records(stream: bytes, position: int) -> list[tuple[int, bytes]]:
    """The kind and the body of each, up to the end of the part that starts there."""
    records = []
    while position + 4 <= len(stream):
        kind, length = struct.unpack_from("<HH", stream, position)
        if kind == _END:
            break
        records.append((kind, stream[position + 4 : position + 4 + length]))
        position += 4 + length
    return records


def _extras_in(records: list[tuple[int, bytes]]) -> _Extras:
    return _Extras(
        is_filtered=any(kind == _FILTER_MODE for kind, _ in records),
        has_pictures=any(kind == _OBJECT and body.startswith(_PICTURE_OBJECT) for kind, body in records),
        formulas={struct.unpack_from("<HH", body) for kind, body in records if kind == _FORMULA},
    )
