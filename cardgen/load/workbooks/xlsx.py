"""Reads an XLSX file. openpyxl can't give a formula with its saved value, or stream text that is styled in part."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

from cardgen.base.colors import BLACK, WHITE, parse_color
from cardgen.load.workbooks.cells import Area, Cell, Look, Sheet, Tab, archive_of, attributes, parsed, streamed
from cardgen.load.workbooks.number_formats import BUILT_IN, UnknownFormat, formatted, general, is_date

LAST_ROW, LAST_COLUMN = 1_048_576, 16_383
_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
_PALETTE = ("000000", "ffffff", "ff0000", "00ff00", "0000ff", "ffff00", "ff00ff", "00ffff") * 2
_Text = tuple[tuple[str, Look | None], ...]


def column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters.upper()))) - 1


def area_of(reference: str) -> Area:
    """Such as B2, B2:D9, B:B or 2:2."""
    ends = [re.findall(r"([A-Za-z]*)(\d*)", end)[0] for end in reference.replace("$", "").split(":")]
    (left, top), (right, bottom) = ends[0], ends[-1]
    columns = (column_number(left), column_number(right)) if left else (0, LAST_COLUMN)
    return Area(int(top or 1), columns[0], int(bottom or LAST_ROW), columns[1])


class Xlsx:
    def __init__(self, data: bytes) -> None:
        self.archive = archive_of(data)
        (book,) = (target for kind, target in self._relations("").values() if kind == "officeDocument")
        self.book, relations = parsed(self.archive.read(book)), self._relations(book)
        self._others = dict(relations.values())
        self.listed = {each["name"]: each for each in map(attributes, self.book.iter("{*}sheet"))}
        kinds = {name: relations[each["id"]] for name, each in self.listed.items()}
        self.parts = {name: target for name, (kind, target) in kinds.items() if kind == "worksheet"}
        self.epoch = 1904 if attributes(self.book.find("{*}workbookPr")).get("date1904") in ("1", "true") else 1900

    def _relations(self, part: str) -> dict[str, tuple[str, str]]:
        folder, name = posixpath.split(part)
        listed = map(attributes, parsed(self.archive.read(posixpath.join(folder, "_rels", f"{name}.rels"))))
        return {
            each["Id"]: (
                each["Type"].split("/")[-1],
                posixpath.normpath(posixpath.join(folder, each["Target"])).lstrip("/"),
            )
            for each in listed
        }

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
        root = parsed(self._part("styles"))
        fonts = [self._look(font) for font in root.iterfind("{*}fonts/{*}font")]
        codes = BUILT_IN | {int(e.get("numFmtId")): e.get("formatCode") for e in root.iterfind("{*}numFmts/{*}numFmt")}
        styles = root.iterfind("{*}cellXfs/{*}xf")
        return [(fonts[int(xf.get("fontId", 0))], codes.get(int(xf.get("numFmtId", 0)), "?locale")) for xf in styles]

    @cached_property
    def _theme(self) -> list[str]:
        root = parsed(self._part("theme"))
        colors = (attributes(root.find(f".//{{*}}clrScheme/{{*}}{name}/*")) for name in _THEME_ORDER)
        return [color.get("lastClr") or color.get("val", "000000") for color in colors]

    def _look(self, font: Any) -> Look:
        def has(tag: str) -> bool:
            return (found := font.find(f"{{*}}{tag}")) is not None and found.get("val") not in ("0", "false", "none")

        given = attributes(font.find("{*}color"))
        listed, index = (self._theme, given["theme"]) if "theme" in given else (_PALETTE, given.get("indexed", "0"))
        color = parse_color("#" + (given.get("rgb", "")[-6:] or "".join(listed[int(index) :][:1]) or "000000"))
        tint = float(given.get("tint", 0))
        return Look(has("b"), has("i"), has("u"), str(color.mixed(WHITE if tint > 0 else BLACK, abs(tint))))

    def _text(self, holder: Any) -> _Text:
        """A run with no look of its own has its cell's."""
        runs = ((run.findtext("{*}t") or "", run.find("{*}rPr")) for run in (holder, *holder.iterfind("{*}r")))
        return tuple(
            (re.sub(r"_x([0-9A-Fa-f]{4})_", _unescaped, text), None if font is None else self._look(font))
            for text, font in runs
            if text
        )

    def elements(self, name: str) -> Iterator[tuple[int, int, Any]]:
        """Each cell with its row and column; and each merged range, at 0, 0."""
        row = 0
        for element in streamed(self.archive.read(self.parts[name]), "row", "mergeCell"):
            if element.tag.endswith("mergeCell"):
                yield 0, 0, element
            row, column = int(element.get("r") or row + 1), -1
            for cell in element.iterfind("{*}c"):
                column = column_number(place.rstrip("0123456789")) if (place := cell.get("r")) else column + 1
                yield row, column, cell

    def sheet(self, name: str) -> Sheet:
        sheet = Sheet()
        for row, column, element in self.elements(name):
            if not row:
                sheet.merged.append(area_of(element.get("ref")))
            elif len(element):
                sheet.put(row, column, self._cell(element))
        return sheet

    def style(self, number: str | None) -> tuple[Look, str]:
        return self.styles[int(number or 0)] if self.styles else (Look(), "General")

    def _cell(self, element: Any) -> Cell:
        (look, code), kind, value = self.style(element.get("s")), element.get("t", "n"), element.findtext("{*}v") or ""
        if kind == "inlineStr" or (kind == "s" and value):
            inline = element.find("{*}is")
            runs = self._strings[int(value)] if kind == "s" else () if inline is None else self._text(inline)
            return Cell(tuple((text, own or look) for text, own in runs))
        if not value:
            return Cell((), "unworked" if kind == "n" and element.find("{*}f") is not None else "")
        if kind != "n":
            text = ("FALSE", "TRUE")[value != "0"] if kind == "b" else value.removesuffix("T00:00:00")
            return Cell(((text, look),), "broken" if kind == "e" else "date" if kind == "d" else "")
        try:
            return Cell(((formatted(float(value), code, self.epoch), look),), "date" if is_date(code) else "")
        except UnknownFormat:
            return Cell(((general(float(value)), look),), "format", code)


def _unescaped(code: re.Match[str]) -> str:
    return chr(int(code[1], 16)).encode(errors="replace").decode()
