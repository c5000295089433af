"""What an element gets from those round it."""

import math
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from cardgen.base.colors import Color, parse_color
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Pen, Rect
from cardgen.base.units import Size
from cardgen.render.svg import values
from cardgen.render.svg.document import Element
from cardgen.render.svg.values import bad_value, length

INHERITED = frozenset(
    """
    fill fill-opacity fill-rule stroke stroke-opacity stroke-width stroke-linecap stroke-linejoin stroke-miterlimit
    stroke-dasharray stroke-dashoffset paint-order color visibility clip-rule marker-start marker-mid marker-end
    image-rendering color-interpolation-filters font-family font-weight font-style font-stretch font-variant
    font-variant-caps font-variant-ligatures font-variant-numeric font-feature-settings font-kerning letter-spacing
    word-spacing line-height white-space xml-space text-shadow text-anchor text-align text-transform text-decoration
    text-decoration-line dominant-baseline writing-mode text-orientation direction data-min-size data-max-size
    data-same-size data-valign hyphens text-wrap
    """.split()
)
_SIZES = {"xx-small": "9", "x-small": "10", "small": "13", "medium": "16", "large": "18", "x-large": "24"}
_SIZES |= {"xx-large": "32", "smaller": "0.8333em", "larger": "1.2em", "inherit": "1em"}
_AS_PARENT = ("inherit", "no-change", "reset-size")
"""The last two are values of `dominant-baseline`."""
_LINES = ("underline", "overline", "line-through")
_WEIGHTS = {"normal": "400", "bold": "700"}
_PEN_DEFAULTS = {
    "stroke-width": "1",
    "stroke-linejoin": "miter",
    "stroke-linecap": "butt",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-miterlimit": "4",
}
_FINEST_DASHES = 0.005
"""In millimetres. Finer ones can't be seen, and millions of them would take minutes to paint."""


@dataclass(eq=False, slots=True)
class Scope:
    matrix: Matrix
    """From its own units to millimetres on the face."""
    viewport: Size
    style: dict[str, str] = field(default_factory=dict)
    font_size: float = 16
    opacity: float = 1
    is_open: bool = True
    """False under a clip or a mask and in a definition, where text need not be whole or on the face."""
    is_measured: bool = False
    """Whether something round it depends on its bounds, in which even an unpainted shape counts."""
    is_clip: bool = False
    memo: dict[object, Any] = field(default_factory=dict)
    """What has been worked out in it, for the next face that shares it."""
    given: Rect | None = None
    """Where a stack or a row has put its element, whatever that says of its own x, y, width and height."""
    decorations: tuple[tuple[str, "Scope"], ...] = ()
    """Each line through text, with the scope that asked for it, whose paint it has."""

    def within(self, element: Element) -> "Scope":
        if element not in self.memo:
            self.memo[element] = self._within(dict(element.items()))
        inner: Scope = self.memo[element]
        return inner

    def forget(self) -> None:
        """What it has worked out refers back to it, and so would be freed only by a slow search for garbage."""
        scopes = [self]
        while scopes:
            memo = scopes.pop().memo
            scopes += (each for each in memo.values() if isinstance(each, Scope))
            memo.clear()

    def down_to(self, element: Element) -> "Scope":
        """The scope of an element, if this is the one round its document."""
        scope = self
        for holder in reversed([element, *element.iterancestors()]):
            scope = scope.within(holder)
        return scope

    def _with_styles(self, own: dict[str, str]) -> dict[str, str]:
        style = self.style | {name: value for name, value in own.items() if value not in _AS_PARENT}
        if own.get("color", "").casefold() == "currentcolor":
            style["color"] = self.style.get("color", "black")
        # https://www.w3.org/TR/css-fonts-4/#relative-weights
        if own.get("font-weight") == "bolder":
            style["font-weight"] = str(next((step for step in (400, 700) if step > self.weight + 50), 900))
        elif own.get("font-weight") == "lighter":
            style["font-weight"] = str(next((step for step in (700, 400) if step < self.weight - 50), 100))
        return style

    def _within(self, attributes: dict[Any, Any]) -> "Scope":
        size, matrix, opacity = self.font_size, self.matrix, self.opacity
        own = {name: attributes[name].strip() for name in INHERITED.intersection(attributes)}
        style = self._with_styles(own) if own else self.style
        if typed := attributes.get("font-size"):
            size = length(_SIZES.get(typed.strip(), typed), size, size)
        if typed := attributes.get("transform"):
            matrix @= values.about(values.transform(typed), attributes.get("transform-origin"), self.viewport)
        if (typed := attributes.get("opacity", "inherit")) != "inherit":
            opacity *= values.fraction(typed)
        is_cut = attributes.get("clip-path", "none") != "none" or attributes.get("mask", "none") != "none"
        is_measured = self.is_measured or is_cut or "filter" in attributes
        is_open = self.is_open and not is_cut
        inner = Scope(matrix, self.viewport, style, size, opacity, is_open, is_measured, self.is_clip)
        inner.decorations = self.decorations
        # https://www.w3.org/TR/SVG2/text.html#TextDecorationProperties
        if lines := own.get("text-decoration-line") or own.get("text-decoration"):
            inner.decorations += tuple((line, inner) for line in _LINES if line in lines)
        return inner

    def moved(self, by: Matrix, viewport: Size | None = None, is_open: bool = True) -> "Scope":
        key = (by, viewport, is_open)
        if key not in self.memo:
            self.memo[key] = replace(
                self,
                matrix=self.matrix @ by,
                viewport=viewport or self.viewport,
                is_open=self.is_open and is_open,
                memo={},
                given=None,
            )
        moved: Scope = self.memo[key]
        return moved

    def across(self, typed: str | None) -> float:
        return 0 if typed is None else length(typed, self.viewport.width, self.font_size)

    def down(self, typed: str | None) -> float:
        return 0 if typed is None else length(typed, self.viewport.height, self.font_size)

    @property
    def _diagonal(self) -> float:
        """What 100% stands for in a length that is neither across nor down."""
        return math.hypot(*self.viewport) / math.sqrt(2)

    def distance(self, typed: str) -> float:
        return length(typed, self._diagonal, self.font_size)

    def rect(self, element: Element, size: str | None = None) -> Rect:
        if self.given:
            return self.given
        get = element.get
        x, y = self.across(get("x")), self.down(get("y"))
        return Rect(x, y, self.across(get("width") or size), self.down(get("height") or size))

    def color(self, typed: str) -> Color:
        if not typed:
            raise Problem("bad-color", "a colour is blank", "give every card one, or write {{ color|default('grey') }}")
        if typed[0] in "cC" and typed.casefold() == "currentcolor":
            typed = self.style.get("color", "black")
        # Inkscape can follow a colour with its value in a printer's profile.
        return parse_color(typed.partition(" icc-color(")[0])

    @property
    def is_visible(self) -> bool:
        return self.style.get("visibility", "visible") == "visible"

    @property
    def weight(self) -> int:
        typed = self.style.get("font-weight", "400")
        number = _WEIGHTS.get(typed, typed)
        if not (number.isascii() and number.isdigit()):
            raise bad_value(typed, "a font-weight")
        return int(number)

    @property
    def paint_order(self) -> list[str]:
        """https://www.w3.org/TR/SVG2/painting.html#PaintOrder"""
        usual = ["fill", "stroke", "markers"]
        named = [word for word in self.style.get("paint-order", "").split() if word in usual]
        return list(dict.fromkeys(named + usual))

    @property
    def pen(self) -> Pen:
        typed = tuple(map(self.style.get, _PEN_DEFAULTS, _PEN_DEFAULTS.values()))
        pen = _pen_of(typed, self._diagonal, self.font_size)
        if pen.dashes and sum(pen.dashes) * self.matrix.magnification < _FINEST_DASHES:
            return pen._replace(dashes=(), dash_offset=0)
        return pen


@lru_cache(maxsize=1024)
def _pen_of(typed: tuple[str, ...], whole: float, em: float) -> Pen:
    """https://www.w3.org/TR/SVG2/painting.html#StrokeProperties"""
    typed_width, join, cap, typed_dashes, offset, miter_limit = typed
    each_dash = [] if typed_dashes == "none" else typed_dashes.replace(",", " ").split()
    dashes = [length(dash, whole, em) for dash in each_dash]
    width = length(typed_width, whole, em)
    if width < 0 or any(dash < 0 for dash in dashes):
        raise bad_value(typed_dashes if width >= 0 else typed_width, "a length of 0 or more")
    if not any(dashes):
        dashes = []
    return Pen(
        width=width,
        join=values.chosen(join, values.JOINS, "stroke-linejoin"),
        cap=values.chosen(cap, values.CAPS, "stroke-linecap"),
        dashes=tuple(dashes * 2 if len(dashes) % 2 else dashes),
        dash_offset=length(offset, whole, em) % (2 * sum(dashes)) if dashes else 0,
        miter_limit=max(1, length(miter_limit)),
    )
