"""How a run of text looks. Lengths are in the units of whatever the text is drawn in."""

from typing import NamedTuple, TypeAlias

from cardgen.base.colors import BLACK, Color
from cardgen.base.geometry import Pen
from cardgen.game.icons import Icon
from cardgen.text.font_files import Font
from cardgen.text.fonts import DEFAULT_FAMILY
from cardgen.text.markup import Fragment


class Borrowed(NamedTuple):
    """A gradient or pattern of the template that the text is in."""

    name: str
    opacity: float
    fallback: Color | None = None
    context: str = ""
    """Set if it is the paint of a marked shape, and so is measured by that."""


Ink: TypeAlias = Color | Borrowed


class Shadow(NamedTuple):
    x: float
    y: float
    blur: float
    color: Color


class Decoration(NamedTuple):
    line: str
    """underline, overline or line-through"""
    fill: Ink | None
    stroke: Ink | None = None


class TextStyle(NamedTuple):
    size: float
    families: tuple[str, ...] = (DEFAULT_FAMILY,)
    weight: int = 400
    italic: bool = False
    fill: Ink | None = BLACK
    stroke: Ink | None = None
    pen: Pen = Pen()
    stroke_behind: bool = False
    letter_spacing: float = 0
    word_spacing: float = 0
    rise: float = 0
    decorations: tuple[Decoration, ...] = ()
    shadows: tuple[Shadow, ...] = ()
    features: tuple[tuple[str, int], ...] = ()
    """OpenType features, turned on or off."""
    keeps_spaces: bool = False
    """At the ends of a line, where they are otherwise dropped."""
    is_hidden: bool = False
    link: str = ""
    align: str = ""
    """For a paragraph that starts in this style, if it is not to be aligned as its frame says."""

    @property
    def leaves_ink(self) -> bool:
        inks = (ink for ink in (self.fill, self.stroke) if ink)
        is_painted = any(ink.alpha if isinstance(ink, Color) else ink.opacity for ink in inks)
        return is_painted or bool(self.shadows)

    def thickening(self, font: Font) -> float:
        """The stroke, in ems, that stands in for a bold face where the family has none."""
        return 0.035 if self.weight >= 600 > font.weight and not font.file.has_color else 0

    def span(self, fragment: Fragment) -> "TextSpan":
        style = self
        if fragment.bold:
            style = style._replace(weight=max(700, self.weight))
        if fragment.italic:
            style = style._replace(italic=not self.italic)
        if fragment.color or fragment.scale != 1 or fragment.rise or fragment.lines or fragment.link:
            fill = fragment.color if fragment.color and style.fill else style.fill
            lines = (*style.decorations, *(Decoration(line, fill) for line in fragment.lines))
            size, rise = style.size * fragment.scale, style.rise + style.size * fragment.rise
            style = style._replace(size=size, rise=rise, fill=fill, decorations=lines, link=fragment.link)
        return TextSpan(fragment.text, style, fragment.icon, fragment.mark, fragment.is_code, fragment.depth)


class TextSpan(NamedTuple):
    text: str
    style: TextStyle
    icon: Icon | None = None
    mark: str = ""
    is_code: bool = False
    depth: int = 0
