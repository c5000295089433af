"""A scope's CSS in; a TextStyle out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.colors import BLACK, Color
from cardgen.base.geometry import Pen
from cardgen.render.svg import values
from cardgen.render.svg.document import Element, own
from cardgen.render.svg.paints import ink_of
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.values import length
from cardgen.render.svg.walker import Walker
from cardgen.text.font_files import Font
from cardgen.text.fonts import DEFAULT_FAMILY
from cardgen.text.style import Decoration, Ink, Shadow, TextStyle

# https://www.w3.org/TR/css-fonts-4/#font-variant-prop
_FEATURES = {
    "small-caps": "smcp 1",
    "all-small-caps": "smcp 1,c2sc 1",
    "no-common-ligatures": "liga 0,clig 0",
    "discretionary-ligatures": "dlig 1",
    "oldstyle-nums": "lnum 0,onum 1",
    "tabular-nums": "tnum 1",
    "diagonal-fractions": "frac 1",
    "slashed-zero": "zero 1",
    "ordinal": "ordn 1",
}
_VARIANTS = ("font-variant", "font-variant-caps", "font-variant-ligatures", "font-variant-numeric")
_SHIFTS = {"baseline": "0", "inherit": "0", "super": "50%", "sub": "-25%"}


class Placing(NamedTuple):
    """What a part of a text gets from the parts round it, though CSS doesn't inherit it."""

    shift: float = 0
    opacity: float = 1
    alignment: str = "auto"
    is_centred: bool = False
    """Whether the whole text has `dominant-baseline="middle"`, so that its frame centres all of its lines."""

    def within(self, element: Element, scope: Scope) -> "Placing":
        shift, alignment = own(element, "baseline-shift", "baseline"), (element.get("alignment-baseline") or "").strip()
        placing = self._replace(
            shift=self.shift + length(_SHIFTS.get(shift, shift), scope.font_size, scope.font_size),
            alignment=self.alignment if alignment == "inherit" else alignment,
        )
        if element.tag == "text":
            return placing._replace(is_centred=scope.style.get("dominant-baseline") == "middle")
        return placing._replace(opacity=self.opacity * values.fraction(own(element, "opacity", "1")))


def text_style(walker: Walker, element: Element, scope: Scope, placing: Placing) -> TextStyle:
    css, size, fonts = scope.style, scope.font_size, walker.fonts
    families = _families(walker, element, scope)
    is_slanted = css.get("font-style", "normal").startswith(("italic", "oblique"))
    weight, italic = fonts.implied(families[0], scope.weight, is_slanted)
    fill, stroke = _inks(walker, scope, placing.opacity)
    rise = placing.shift + _baseline_rise(scope, placing, fonts.chain(families, weight, italic)[0]) * size
    letter, word = (css.get(name, "normal") for name in ("letter-spacing", "word-spacing"))
    order = scope.paint_order if stroke else ()
    return TextStyle(
        size=size,
        families=families,
        weight=weight,
        italic=italic,
        fill=fill,
        stroke=stroke,
        pen=scope.pen if stroke else Pen(),
        stroke_behind=bool(order) and order.index("stroke") < order.index("fill"),
        letter_spacing=0 if letter == "normal" else length(letter, size, size),
        word_spacing=0 if word == "normal" else length(word, size, size),
        rise=rise,
        decorations=tuple(Decoration(line, *_inks(walker, by, placing.opacity)) for line, by in scope.decorations),
        shadows=() if scope.is_clip else tuple(_shadows(css.get("text-shadow", "none"), scope, fill, placing.opacity)),
        features=tuple(_features(css)),
        is_hidden=not scope.is_visible,
    )


def _inks(walker: Walker, scope: Scope, opacity: float) -> tuple[Ink | None, Ink | None]:
    """Its fill and its stroke."""
    if scope.is_clip:
        return BLACK, None
    fill, stroke = (_faded(ink_of(walker, name, scope), opacity) for name in ("fill", "stroke"))
    return fill, stroke if stroke and scope.pen.width else None


def _faded(ink: Ink | None, opacity: float) -> Ink | None:
    if isinstance(ink, Color):
        return ink.faded(opacity)
    return ink and ink._replace(opacity=ink.opacity * opacity)


def _families(walker: Walker, element: Element, scope: Scope) -> tuple[str, ...]:
    typed, fonts = scope.style.get("font-family", ""), walker.fonts
    names = (part.strip().strip("'\"") for part in typed.split(","))
    families = tuple(filter(None, names)) or (DEFAULT_FAMILY,)
    # Illustrator follows a name with others for the same font, and CSS with a kind of font to make do with.
    if not fonts.knows(families[0]):
        substitute = next(filter(fonts.knows, families), "")
        if not re.sub(r"\W", "", families[0]).startswith(re.sub(r"\W", "", substitute) or "?"):
            walker.complain(fonts.unknown(families[0]), element, "warning" if substitute else "error")
    stretch = scope.style.get("font-stretch", "normal").replace("narrower", "condensed").replace("wider", "expanded")
    return families if stretch == "normal" else (f"{families[0]} {stretch}", *families)


def _baseline_rise(scope: Scope, placing: Placing, font: Font) -> float:
    """In ems. Each part is measured from y, and not from the part round it.

    https://www.w3.org/TR/SVG11/text.html#BaselineAlignmentProperties
    """
    name = placing.alignment
    if name in ("", "auto", "baseline"):
        name = scope.style.get("dominant-baseline", "auto")
        # A whole text's capitals are what a designer means to centre.
        rise = -font.cap_height / 2 if name == "middle" else _baseline(name, font)
    else:
        rise = _baseline(name, font)
    return rise + font.cap_height / 2 if placing.is_centred else rise


def _baseline(name: str, font: Font) -> float:
    """How far letters rise, in ems, so that the named line of theirs lies on y."""
    above, below = font.extent
    if name == "middle":
        return -font.metric("X_HEIGHT") / 2
    edges = dict.fromkeys(("text-before-edge", "before-edge", "text-top"), -above)
    edges |= dict.fromkeys(("text-after-edge", "after-edge", "text-bottom", "ideographic"), below)
    edges.update(central=(below - above) / 2, hanging=-0.8 * above, mathematical=-above / 2)
    return edges.get(name, 0)


def _shadows(typed: str, scope: Scope, fill: Ink | None, opacity: float) -> Iterator[Shadow]:
    if typed == "none":
        return
    for part in re.split(r",(?![^(]*\))", typed):
        (x, y, blur), color = values.shadow(part, scope.font_size)
        if color == "currentcolor" and "color" not in scope.style and isinstance(fill, Color):
            yield Shadow(x, y, blur, fill)
        else:
            yield Shadow(x, y, blur, scope.color(color).faded(opacity))


def _features(css: dict[str, str]) -> Iterator[tuple[str, int]]:
    settings = [_FEATURES.get(word, "") for name in _VARIANTS for word in css.get(name, "").split()]
    if css.get("font-variant-ligatures") == "none":
        settings.append("liga 0,clig 0")
    if css.get("font-kerning") == "none":
        settings.append("kern 0")
    settings.append(css.get("font-feature-settings", "normal"))
    for tag, value in re.findall(r"\b(\w{4})\b['\"]?\s*(\d{1,3}|on|off)?", ",".join(settings)):
        yield tag, int({"": "1", "on": "1", "off": "0"}.get(value, value))
