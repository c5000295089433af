"""How a run of text looks. Lengths are in the units of whatever the text is drawn in."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from cardgen.colors import BLACK, Color
from cardgen.icons import Icon
from cardgen.text.fonts import DEFAULT_FAMILY, Font
from cardgen.text.markup import Fragment

Ink: TypeAlias = Color | str
"""A colour, or an SVG gradient or pattern as `url(#id)`."""


class Shadow(NamedTuple):
    x: float
    y: float
    color: Color


@dataclass(frozen=True)
class TextStyle:
    size: float
    families: tuple[str, ...] = (DEFAULT_FAMILY,)
    weight: int = 400
    italic: bool = False
    fill: Ink | None = BLACK
    stroke: Ink | None = None
    stroke_width: float = 1
    stroke_behind: bool = False
    letter_spacing: float = 0
    rise: float = 0
    underline: bool = False
    strike: bool = False
    shadow: Shadow | None = None

    def thickening(self, font: Font) -> float:
        """The stroke, in ems, that stands in for a bold face where the family has none."""
        return 0.035 if self.weight >= 600 > font.weight else 0

    def span(self, fragment: Fragment) -> "Span":
        style = self
        if fragment.bold:
            style = replace(style, weight=max(700, self.weight))
        if fragment.italic:
            style = replace(style, italic=not self.italic)
        return Span(fragment.text, style, fragment.icon)


class Span(NamedTuple):
    text: str
    style: TextStyle
    icon: Icon | None = None
