"""Reads an XLSX file. openpyxl can't give a formula with its saved value, or stream text that is styled in part."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from typing import Any

from cardgen.load.workbooks.cells import (
    Area,
    Look,
    SheetPicture,
    SheetTab,
    StyledCell,
    Worksheet,
    attributes,
    number_cell,
    parsed,
    streamed,
    text_cell,
    with_formula,
)
from cardgen.load.workbooks.hidden_rows import hidden_by_hand
from cardgen.load.workbooks.package import Package
from cardgen.load.workbooks.xlsx_pictures import anchored_pictures, pictures_by_metadata
from cardgen.load.workbooks.xlsx_styles import XlsxStyles

LAST_ROW, LAST_COLUMN = 1_048_576, 16_383
_SHEET_SETTINGS = ("mergeCell", "col", "autoFilter", "sheetFormatPr", "conditionalFormatting", "tablePart")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_NARROWEST = 0.5
"""In letters. A column that is narrower shows nothing."""
_TRUE = ("1", "true")
_Text = tuple[tuple[str, Look | None], ...]


@lru_cache(maxsize=1024)
def column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters.upper()))) - 1


def area_of(reference: str) -> Area:
    """Such as B2, B2:D9, B:B or 2:2."""
    ends = [re.findall(r"([A-Za-z]*)(\d*)", end)[0] for end in reference.replace("$", "").split(":")]
    (left, top), (right, bottom) = ends[0], ends[-1]
    columns = (column_number(left), column_number(right)) if left else (0, LAST_COLUMN)
    rows = int(top or 1), int(bottom or LAST_ROW)
    return Area(min(rows), min(columns), max(rows), max(columns))


@dataclass
class _SheetLayout:
    """What decides which of a sheet's rows and columns are seen, and which row a picture lies on."""

    usual_height: float = 15
    heights: dict[int, float] = field(default_factory=dict)
    levels: dict[int, int] = field(default_factory=dict)
    """How deep each row is in groups that can be folded."""
    filtered: set[int] = field(default_factory=set)
    styles: dict[int, list[str | None]] = field(default_factory=dict)
    """Those of each column's filled cells."""
    has_other_fills: bool = False
    """Whether a table or a condition may colour cells, whatever their own styles say."""


class Xlsx:
    def __init__(self, data: bytes) -> None:
        self.archive = Package(data)
        (self.main_part,) = (part for kind, part in self.archive.relations("").values() if kind == "officeDocument")
        self.book = parsed(self.archive.read(self.main_part))
        relations = self.archive.relations(self.main_part)
        self._others = dict(relations.values())
        self.listed = {each["name"]: each for each in map(attributes, self.book.iter("{*}sheet"))}
        kinds = {name: relations[each["id"]] for name, each in self.listed.items() if each.get("id") in relations}
        self.parts = {name: target for name, (kind, target) in kinds.items() if kind == "worksheet"}
        self.epoch = 1904 if attributes(self.book.find("{*}workbookPr")).get("date1904") in _TRUE else 1900
        self._saved_cell = cache(self._read_saved_cell)
        self.sheet = cache(self._read_sheet)

    def _part(self, kind: str) -> bytes:
        return self.archive.read(self._others[kind]) if kind in self._others else b"<none/>"

    def tabs(self) -> dict[str, SheetTab]:
        hidden = {name: each.get("state", "visible") != "visible" for name, each in self.listed.items()}
        return {name: SheetTab(partial(self.sheet, name), hidden[name]) for name in self.parts}

    @cached_property
    def _strings(self) -> list[_Text]:
        return [self._text(item) for item in streamed(self._part("sharedStrings"), "si")]

    @cached_property
    def styles(self) -> XlsxStyles:
        return XlsxStyles(self._part("styles"), self._part("theme"))

    @cached_property
    def _cell_pictures(self) -> dict[int, str]:
        return pictures_by_metadata(self.archive)

    def _text(self, holder: Any) -> _Text:
        """A run with no look of its own has its cell's."""
        if holder is None:
            return ()
        if len(holder) == 1 and _tag(holder[0]) == "t":
            return ((_ESCAPE.sub(_unescaped, holder[0].text), None),) if holder[0].text else ()
        runs = ((run.findtext("{*}t") or "", run.find("{*}rPr")) for run in (holder, *holder.iterfind("{*}r")))
        return tuple(
            (_ESCAPE.sub(_unescaped, text), None if font is None else self.styles.look_of(font))
            for text, font in runs
            if text
        )

    def elements(self, name: str) -> Iterator[tuple[int, int, Any]]:
        """Each cell with its row and column; and each merged range, at 0, 0."""
        for row, element in self._rows_and(name, "mergeCell"):
            if row:
                yield from ((row, column, cell) for column, cell in _cells_of(element))
            else:
                yield 0, 0, element

    def _rows_and(self, name: str, *tags: str) -> Iterator[tuple[int, Any]]:
        """Each row with its number, and the sheet's other elements that have these tags with 0."""
        row = 0
        for element in streamed(self.archive.read(self.parts[name]), "row", *tags):
            if _tag(element) != "row":
                yield 0, element
            elif _tag(element.getparent()) == "sheetData":
                row = int(element.get("r") or row + 1)
                yield row, element

    def _read_sheet(self, name: str) -> Worksheet:
        sheet, layout = Worksheet(), _SheetLayout()
        for row, element in self._rows_and(name, *_SHEET_SETTINGS):
            if row:
                self._put_row(sheet, layout, row, element)
            else:
                _follow_setting(sheet, layout, element)
        for kind, part in self.archive.relations(self.parts[name]).values():
            if kind == "drawing":
                sheet.pictures.extend(anchored_pictures(self.archive, part, layout.heights, layout.usual_height))
            elif kind == "table":
                for element in parsed(self.archive.read(part)).iterfind("{*}autoFilter"):
                    layout.filtered.update(_filtered_out(sheet, element))
        sheet.hidden_rows = hidden_by_hand(sheet.hidden_rows, layout.levels, layout.filtered)
        for column, (_, *under_header) in layout.styles.items():
            if under_header and self.styles.unseen.issuperset(under_header) and not layout.has_other_fills:
                sheet.hidden_columns.add(column)
        return sheet

    def _put_row(self, sheet: Worksheet, layout: _SheetLayout, row: int, holder: Any) -> None:
        layout.levels[row] = int(holder.get("outlineLevel", 0))
        layout.heights[row] = float(holder.get("ht", layout.usual_height))
        if holder.get("hidden") in _TRUE or not layout.heights[row]:
            sheet.hidden_rows.add(row)
        for column, element in _cells_of(holder):
            if element.get("vm") and (part := self._cell_pictures.get(int(element.get("vm")))):
                sheet.pictures.append(SheetPicture(row, column, part))
            elif len(element):
                sheet.put(row, column, self._cell(element, column))
                layout.styles.setdefault(column, []).append(element.get("s"))

    def _cell(self, element: Any, column: int) -> StyledCell:
        style, kind = element.get("s"), element.get("t", "n")
        inside = {child.tag.rpartition("}")[2]: child for child in element.iterchildren("*")}
        value = inside["v"].text if "v" in inside else None
        if kind == "inlineStr":
            cell = self._text_cell(self._text(inside.get("is")), style)
        elif value:
            cell = self._saved_cell(value, kind, style)
        else:
            cell = StyledCell((), "unworked" if kind == "n" and "f" in inside else "")
        return with_formula(cell, inside["f"].text or "", column) if "f" in inside else cell

    def _text_cell(self, runs: _Text, style: str | None) -> StyledCell:
        look, code = self.styles.numbered(style)
        return text_cell([(text, own or look) for text, own in runs], code, look)

    def _read_saved_cell(self, value: str, kind: str, style: str | None) -> StyledCell:
        look, code = self.styles.numbered(style)
        match kind:
            case "s":
                return self._text_cell(self._strings[int(value)], style)
            case "n":
                return number_cell(float(value), code, look, self.epoch)
            case "b":
                return StyledCell((("TRUE" if value in _TRUE else "FALSE", look),))
            case "e":
                return StyledCell(((value, look),), "broken")
            case "d":
                return StyledCell(((value.removesuffix("T00:00:00"), look),), is_date=True)
        return text_cell([(_ESCAPE.sub(_unescaped, value), look)], code, look)


@lru_cache(maxsize=2)
def opened_xlsx(data: bytes) -> Xlsx:
    """One save reads a workbook to find a card, again to change it, and once more for the preview."""
    return Xlsx(data)


def _follow_setting(sheet: Worksheet, layout: _SheetLayout, element: Any) -> None:
    match _tag(element):
        case "col" if element.get("hidden") in _TRUE or float(element.get("width", 1)) < _NARROWEST:
            last = min(int(element.get("max")), LAST_COLUMN + 1)
            sheet.hidden_columns.update(range(int(element.get("min")) - 1, last))
        case "mergeCell":
            sheet.merged.append(area_of(element.get("ref")))
        case "autoFilter" if _tag(element.getparent()) == "worksheet":
            layout.filtered.update(_filtered_out(sheet, element))
        case "conditionalFormatting" | "tablePart":
            layout.has_other_fills = True
        case "sheetFormatPr":
            layout.usual_height = float(element.get("defaultRowHeight", 0)) or layout.usual_height


def _tag(element: Any) -> str:
    return str(element.tag.rpartition("}")[2])


def _cells_of(row: Any) -> Iterator[tuple[int, Any]]:
    column = -1
    for cell in row.iterfind("{*}c"):
        place = cell.get("r")
        column = column_number(place.rstrip("0123456789")) if place else column + 1
        yield column, cell


def _filtered_out(sheet: Worksheet, auto_filter: Any) -> Iterable[int]:
    """The hidden rows that it accounts for. One that has the values which it lets through was hidden by hand."""
    area = area_of(auto_filter.get("ref") or "A:A")
    tests = [test for test in auto_filter.iterfind("{*}filterColumn") if len(test)]

    def surely_passes(row: int, test: Any) -> bool:
        cell = sheet.rows.get(row, {}).get(area.left + int(test.get("colId")))
        if cell is None:
            return attributes(test.find("{*}filters")).get("blank") in _TRUE
        wanted = (each.get("val", "").casefold() for each in test.iterfind("{*}filters/{*}filter"))
        return cell.text.casefold() in wanted

    covered = (row for row in sheet.hidden_rows if area.top < row <= area.bottom)
    return [row for row in covered if not all(surely_passes(row, test) for test in tests)]


def _unescaped(code: re.Match[str]) -> str:
    return chr(int(code[1], 16)).encode(errors="replace").decode()
