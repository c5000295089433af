"""Reads an XLSX file. openpyxl can't give a formula with its saved value, or stream text that is styled in part."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache, partial
from typing import Any

from cardgen.base.colors import BLACK, WHITE, parse_color
from cardgen.load.workbooks.cells import (
    Area,
    Cell,
    Look,
    Picture,
    Sheet,
    Tab,
    attributes,
    number_cell,
    parsed,
    streamed,
    text_cell,
    with_formula,
)
from cardgen.load.workbooks.format_codes import BUILT_IN
from cardgen.load.workbooks.hidden_rows import hidden_by_hand
from cardgen.load.workbooks.package import Package
from cardgen.load.workbooks.xlsx_pictures import anchored_pictures, pictures_by_metadata

LAST_ROW, LAST_COLUMN = 1_048_576, 16_383
_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
# ECMA-376 part 1, 18.8.27, which a file may replace with its own.
_PALETTE = """
    000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff 000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff
    800000 008000 000080 808000 800080 008080 c0c0c0 808080 9999ff 993366 ffffcc ccffff 660066 ff8080 0066cc ccccff
    000080 ff00ff ffff00 00ffff 800080 800000 008080 0000ff 00ccff ccffff ccffcc ffff99 99ccff ff99cc cc99ff ffcc99
    3366ff 33cccc 99cc00 ffcc00 ff9900 ff6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333
""".split()
_SCRIPTS = {"superscript": "sup", "subscript": "sub"}
_EAST_ASIAN_DATE = "[DBNum1]yyyy-mm-dd"
"""Stands for the built-in formats whose codes depend on the reader's country."""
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

    def tabs(self) -> dict[str, Tab]:
        hidden = {name: each.get("state", "visible") != "visible" for name, each in self.listed.items()}
        return {name: Tab(partial(self.sheet, name), hidden[name]) for name in self.parts}

    @cached_property
    def _strings(self) -> list[_Text]:
        return [self._text(item) for item in streamed(self._part("sharedStrings"), "si")]

    @cached_property
    def styles(self) -> list[tuple[Look, str]]:
        """Each style's look and number format."""
        root = self._styling
        fonts = [self._look(font) for font in root.iterfind("{*}fonts/{*}font")]
        codes = BUILT_IN | {int(e.get("numFmtId")): e.get("formatCode") for e in root.iterfind("{*}numFmts/{*}numFmt")}
        styles = root.iterfind("{*}cellXfs/{*}xf")
        return [
            (fonts[int(xf.get("fontId", 0))], codes.get(int(xf.get("numFmtId", 0)), _EAST_ASIAN_DATE)) for xf in styles
        ]

    @cached_property
    def _styling(self) -> Any:
        return parsed(self._part("styles"))

    @cached_property
    def _palette(self) -> list[str]:
        own = [color.get("rgb", "")[-6:] for color in self._styling.iterfind("{*}colors/{*}indexedColors/*")]
        return own + _PALETTE[len(own) :]

    @cached_property
    def _cell_pictures(self) -> dict[int, str]:
        return pictures_by_metadata(self.archive)

    @cached_property
    def _theme(self) -> list[str]:
        root = parsed(self._part("theme"))
        colors = (attributes(root.find(f".//{{*}}clrScheme/{{*}}{name}/*")) for name in _THEME_ORDER)
        return [color.get("lastClr") or color.get("val", "000000") for color in colors]

    def _look(self, font: Any) -> Look:
        def has(tag: str) -> bool:
            found = font.find(f"{{*}}{tag}")
            return found is not None and found.get("val") not in ("0", "false", "none")

        script = _SCRIPTS.get(attributes(font.find("{*}vertAlign")).get("val", ""), "")
        return Look(has("b"), has("i"), has("u"), self._color(font.find("{*}color")), has("strike"), script)

    def _color(self, element: Any) -> str:
        given = attributes(element)
        listed, index = (self._theme, given["theme"]) if "theme" in given else (self._palette, given.get("indexed"))
        numbered = listed[int(index)] if index and 0 <= int(index) < len(listed) else ""
        color = parse_color("#" + (given.get("rgb", "")[-6:] or numbered or "000000"))
        tint = float(given.get("tint", 0))
        return str(color.mixed(WHITE if tint > 0 else BLACK, abs(tint)))

    def _text(self, holder: Any) -> _Text:
        """A run with no look of its own has its cell's."""
        if holder is None:
            return ()
        if len(holder) == 1 and _tag(holder[0]) == "t":
            return ((_ESCAPE.sub(_unescaped, holder[0].text), None),) if holder[0].text else ()
        runs = ((run.findtext("{*}t") or "", run.find("{*}rPr")) for run in (holder, *holder.iterfind("{*}r")))
        return tuple(
            (_ESCAPE.sub(_unescaped, text), None if font is None else self._look(font)) for text, font in runs if text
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

    def _read_sheet(self, name: str) -> Sheet:
        sheet, usual_height = Sheet(), 15.0
        heights: dict[int, float] = {}
        levels: dict[int, int] = {}
        filtered: set[int] = set()
        styles: dict[int, list[str | None]] = {}
        has_other_fills = False
        for row, element in self._rows_and(
            name, "mergeCell", "col", "autoFilter", "sheetFormatPr", "conditionalFormatting", "tablePart"
        ):
            match _tag(element):
                case "row":
                    for column, style in self._put_row(sheet, row, element):
                        styles.setdefault(column, []).append(style)
                    levels[row] = int(element.get("outlineLevel", 0))
                    heights[row] = float(element.get("ht", usual_height))
                    if element.get("hidden") in _TRUE or not heights[row]:
                        sheet.hidden_rows.add(row)
                case "col" if element.get("hidden") in _TRUE or float(element.get("width", 1)) < _NARROWEST:
                    last = min(int(element.get("max")), LAST_COLUMN + 1)
                    sheet.hidden_columns.update(range(int(element.get("min")) - 1, last))
                case "mergeCell":
                    sheet.merged.append(area_of(element.get("ref")))
                case "autoFilter" if _tag(element.getparent()) == "worksheet":
                    filtered.update(_filtered_out(sheet, element))
                case "conditionalFormatting" | "tablePart":
                    has_other_fills = True
                case "sheetFormatPr":
                    usual_height = float(element.get("defaultRowHeight", 0)) or usual_height
        for kind, part in self.archive.relations(self.parts[name]).values():
            if kind == "drawing":
                sheet.pictures.extend(anchored_pictures(self.archive, part, heights, usual_height))
            elif kind == "table":
                for element in parsed(self.archive.read(part)).iterfind("{*}autoFilter"):
                    filtered.update(_filtered_out(sheet, element))
        sheet.hidden_rows = hidden_by_hand(sheet.hidden_rows, levels, filtered)
        if not has_other_fills:
            # Under its header, such a column is white on white, or black on black.
            unseen = (column for column, (_, *cells) in styles.items() if cells and self._unseen_styles >= set(cells))
            sheet.hidden_columns.update(unseen)
        return sheet

    @cached_property
    def _unseen_styles(self) -> set[str | None]:
        """Those whose text has the colour of its ground."""
        grounds = []
        for fill in self._styling.iterfind("{*}fills/{*}fill"):
            pattern = fill.find("{*}patternFill")
            kind = "" if pattern is None else pattern.get("patternType", "none")
            plain = str(WHITE) if kind == "none" else ""
            grounds.append(self._color(pattern.find("{*}fgColor")) if kind == "solid" else plain)
        fills = [int(style.get("fillId", 0)) for style in self._styling.iterfind("{*}cellXfs/{*}xf")]
        unseen: set[str | None] = set()
        for number, fill in enumerate(fills):
            # Text with no colour of its own is shown in white on a dark ground, by some programs.
            color = self.font(str(number)).find("{*}color")
            if color is not None and not color.get("auto") and grounds[fill : fill + 1] == [self._color(color)]:
                unseen.add(str(number))
        return unseen

    def _put_row(self, sheet: Sheet, row: int, holder: Any) -> Iterator[tuple[int, str | None]]:
        """Gives the column and the style of each cell that has something in it."""
        for column, element in _cells_of(holder):
            if element.get("vm") and (part := self._cell_pictures.get(int(element.get("vm")))):
                sheet.pictures.append(Picture(row, column, part))
            elif len(element):
                sheet.put(row, column, self._cell(element, column))
                yield column, element.get("s")

    def style(self, number: str | None) -> tuple[Look, str]:
        return self.styles[int(number or 0)] if self.styles else (Look(), "General")

    def font(self, number: str | None) -> Any:
        """The element that describes a style's font, if there is one."""
        return self._fonts[int(number or 0)] if self._fonts else None

    @cached_property
    def _fonts(self) -> list[Any]:
        fonts = self._styling.findall("{*}fonts/{*}font")
        return [fonts[int(style.get("fontId", 0))] for style in self._styling.iterfind("{*}cellXfs/{*}xf")]

    def _cell(self, element: Any, column: int) -> Cell:
        style, kind = element.get("s"), element.get("t", "n")
        inside = {child.tag.rpartition("}")[2]: child for child in element.iterchildren("*")}
        value = inside["v"].text if "v" in inside else None
        if kind == "inlineStr":
            cell = self._text_cell(self._text(inside.get("is")), style)
        elif value:
            cell = self._saved_cell(value, kind, style)
        else:
            cell = Cell((), "unworked" if kind == "n" and "f" in inside else "")
        return with_formula(cell, inside["f"].text or "", column) if "f" in inside else cell

    def _text_cell(self, runs: _Text, style: str | None) -> Cell:
        look, code = self.style(style)
        return text_cell([(text, own or look) for text, own in runs], code, look)

    def _read_saved_cell(self, value: str, kind: str, style: str | None) -> Cell:
        look, code = self.style(style)
        match kind:
            case "s":
                return self._text_cell(self._strings[int(value)], style)
            case "n":
                return number_cell(float(value), code, look, self.epoch)
            case "b":
                return Cell((("TRUE" if value in _TRUE else "FALSE", look),))
            case "e":
                return Cell(((value, look),), "broken")
            case "d":
                return Cell(((value.removesuffix("T00:00:00"), look),), is_date=True)
        return text_cell([(_ESCAPE.sub(_unescaped, value), look)], code, look)


@lru_cache(maxsize=2)
def opened_xlsx(data: bytes) -> Xlsx:
    """One save reads a workbook to find a card, again to change it, and once more for the preview."""
    return Xlsx(data)


def _tag(element: Any) -> str:
    return str(element.tag.rpartition("}")[2])


def _cells_of(row: Any) -> Iterator[tuple[int, Any]]:
    column = -1
    for cell in row.iterfind("{*}c"):
        place = cell.get("r")
        column = column_number(place.rstrip("0123456789")) if place else column + 1
        yield column, cell


def _filtered_out(sheet: Sheet, auto_filter: Any) -> Iterable[int]:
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
