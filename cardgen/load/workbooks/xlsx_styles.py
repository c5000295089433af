"""The fonts, fills and number formats of an XLSX file: ECMA-376 part 1, 18.8."""

from functools import cached_property
from typing import Any

from cardgen.base.colors import BLACK, WHITE, parse_color
from cardgen.load.workbooks.cells import Look, attributes, parsed
from cardgen.load.workbooks.format_codes import BUILT_IN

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


class XlsxStyles:
    """A cell names its style by a number, which is absent for the first."""

    def __init__(self, styles: bytes, theme: bytes) -> None:
        self._root, self._theme_xml = parsed(styles), theme
        self._formats = self._root.findall("{*}cellXfs/{*}xf")
        fonts = self._root.findall("{*}fonts/{*}font")
        self._fonts = [fonts[int(style.get("fontId", 0))] for style in self._formats]
        own_codes = self._root.iterfind("{*}numFmts/{*}numFmt")
        codes = BUILT_IN | {int(each.get("numFmtId")): each.get("formatCode") for each in own_codes}
        self._codes = [codes.get(int(style.get("numFmtId", 0)), _EAST_ASIAN_DATE) for style in self._formats]

    @cached_property
    def _looks(self) -> list[Look]:
        return [self.look_of(font) for font in self._fonts]

    def numbered(self, number: str | None) -> tuple[Look, str]:
        """Its look, and the code of its number format."""
        if not self._formats:
            return Look(), "General"
        return self._looks[int(number or 0)], self._codes[int(number or 0)]

    def font(self, number: str | None) -> Any:
        """The element that describes a style's font, if there is one."""
        return self._fonts[int(number or 0)] if self._fonts else None

    def look_of(self, font: Any) -> Look:
        def has(tag: str) -> bool:
            found = font.find(f"{{*}}{tag}")
            return found is not None and found.get("val") not in ("0", "false", "none")

        script = _SCRIPTS.get(attributes(font.find("{*}vertAlign")).get("val", ""), "")
        return Look(has("b"), has("i"), has("u"), self._color(font.find("{*}color")), has("strike"), script)

    @cached_property
    def unseen(self) -> set[str | None]:
        """The styles whose text has the colour of its ground."""
        grounds = dict(enumerate(map(self._ground, self._root.iterfind("{*}fills/{*}fill"))))
        unseen: set[str | None] = set()
        for number, (style, font) in enumerate(zip(self._formats, self._fonts, strict=True)):
            # Some programs show text that has no colour of its own in white on a dark ground.
            color = font.find("{*}color")
            has_own_color = color is not None and not color.get("auto")
            if has_own_color and self._color(color) == grounds.get(int(style.get("fillId", 0))):
                unseen.add(str(number))
        return unseen

    def _ground(self, fill: Any) -> str:
        """Blank for a pattern or a gradient."""
        pattern = fill.find("{*}patternFill")
        kind = "" if pattern is None else pattern.get("patternType", "none")
        if kind == "solid":
            return self._color(pattern.find("{*}fgColor"))
        return str(WHITE) if kind == "none" else ""

    def _color(self, element: Any) -> str:
        given = attributes(element)
        listed, index = (self._theme, given["theme"]) if "theme" in given else (self._palette, given.get("indexed"))
        numbered = listed[int(index)] if index and 0 <= int(index) < len(listed) else ""
        color = parse_color("#" + (given.get("rgb", "")[-6:] or numbered or "000000"))
        tint = float(given.get("tint", 0))
        return str(color.mixed(WHITE if tint > 0 else BLACK, abs(tint)))

    @cached_property
    def _palette(self) -> list[str]:
        own = [color.get("rgb", "")[-6:] for color in self._root.iterfind("{*}colors/{*}indexedColors/*")]
        return own + _PALETTE[len(own) :]

    @cached_property
    def _theme(self) -> list[str]:
        root = parsed(self._theme_xml)
        colors = (attributes(root.find(f".//{{*}}clrScheme/{{*}}{name}/*")) for name in _THEME_ORDER)
        return [color.get("lastClr") or color.get("val", "000000") for color in colors]
