"""A scope's CSS in; a TextStyle out."""

import re
from collections.abc import Iterator

from cardgen.base.colors import BLACK, Color
from cardgen.render.svg import values
from cardgen.render.svg.document import Element
from cardgen.render.svg.paints import ink_of
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.values import length
from cardgen.render.svg.walker import Walker
from cardgen.text.font_files import Font
from cardgen.text.fonts import DEFAULT_FAMILY
from cardgen.text.style import Decoration, Ink, Shadow, TextStyle

_FEATURES = {
    **{"small-caps": "smcp 1", "all-small-caps": "smcp 1,c2sc 1", "no-common-ligatures": "liga 0,clig 0"},
    **{"oldstyle-nums": "lnum 0,onum 1", "tabular-nums": "tnum 1", "diagonal-fractions": "frac 1"},
    **{"slashed-zero": "zero 1", "ordinal": "ordn 1", "discretionary-ligatures": "dlig 1"},
}
_VARIANTS = ("font-variant", "font-variant-caps", "font-variant-ligatures", "font-variant-numeric")
_LINES = ("underline", "overline", "line-through")
_SHIFTS = {"baseline": "0", "inherit": "0", "super": "50%", "sub": "-25%"}


def text_style(walker: Walker, element: Element, scope: Scope, outer: TextStyle | None, opacity: float) -> TextStyle:
    """`outer` is the style round a <tspan>, and `opacity` is that of the <tspan>s."""
    css, size, fonts = scope.style, scope.font_size, walker.fonts
    families = _families(walker, element, scope)
    is_slanted = css.get("font-style", "normal").startswith(("italic", "oblique"))
    weight, italic = fonts.implied(families[0], scope.weight, is_slanted)
    fill, stroke = (
        (BLACK, None) if scope.is_clip else (_faded(ink_of(walker, n, scope), opacity) for n in ("fill", "stroke"))
    )
    pen = scope.pen if stroke else None
    stroke = stroke if pen and pen.width else None
    source = css if outer is None else element.attrib
    lines = f"{source.get('text-decoration', '')} {source.get('text-decoration-line', '')}"
    shift = (element.get("baseline-shift") or "baseline").strip()
    rise = (outer.rise if outer else 0) + length(_SHIFTS.get(shift, shift), size, size)
    if baseline := element.get("alignment-baseline") or source.get("dominant-baseline"):
        rise += _baseline(str(baseline), fonts.chain(families, weight, italic)[0], outer is None) * size
    letter, word = (css.get(name, "normal") for name in ("letter-spacing", "word-spacing"))
    order = scope.paint_order if stroke else ()
    return TextStyle(
        size=size,
        families=families,
        weight=weight,
        italic=italic,
        fill=fill,
        stroke=stroke,
        **({"pen": pen} if pen else {}),  # type: ignore[arg-type]
        stroke_behind=bool(order) and order.index("stroke") < order.index("fill"),
        letter_spacing=0 if letter == "normal" else length(letter, size, size),
        word_spacing=0 if word == "normal" else length(word, size, size),
        rise=rise,
        decorations=(
            *(outer.decorations if outer else ()),
            *(Decoration(n, fill, stroke) for n in _LINES if n in lines),
        ),
        shadows=() if scope.is_clip else tuple(_shadows(css.get("text-shadow", "none"), scope, fill, opacity)),
        features=tuple(_features(css)),
        is_hidden=css.get("visibility", "visible") != "visible",
    )


def _faded(ink: Ink | None, opacity: float) -> Ink | None:
    return ink.faded(opacity) if isinstance(ink, Color) else ink and ink._replace(opacity=ink.opacity * opacity)


def _families(walker: Walker, element: Element, scope: Scope) -> tuple[str, ...]:
    typed, fonts = scope.style.get("font-family", ""), walker.fonts
    families = tuple(name for part in typed.split(",") if (name := part.strip().strip("'\""))) or (DEFAULT_FAMILY,)
    # Illustrator follows a name with others for the same font, and CSS with a kind of font to make do with.
    if not fonts.knows(families[0]):
        substitute = next(filter(fonts.knows, families), "")
        if not re.sub(r"\W", "", families[0]).startswith(re.sub(r"\W", "", substitute) or "?"):
            walker.complain(fonts.unknown(families[0]), element, "warning" if substitute else "error")
    stretch = scope.style.get("font-stretch", "normal").replace("narrower", "condensed").replace("wider", "expanded")
    return families if stretch == "normal" else (f"{families[0]} {stretch}", *families)


def _baseline(name: str, font: Font, is_whole_text: bool) -> float:
    """How far letters rise, in ems, so that the named line of theirs lies on y."""
    above, below = font.extent
    if name == "middle":
        # A whole text is centred by its frame instead, which also takes in further lines.
        return 0 if is_whole_text else -font.cap_height / 2
    edges = dict.fromkeys(("text-before-edge", "before-edge", "text-top"), -above)
    edges |= dict.fromkeys(("text-after-edge", "after-edge", "text-bottom", "ideographic"), below)
    return (edges | {"central": (below - above) / 2, "hanging": -0.8 * above, "mathematical": -above / 2}).get(name, 0)


def _shadows(typed: str, scope: Scope, fill: Ink | None, opacity: float) -> Iterator[Shadow]:
    for part in re.split(r",(?![^(]*\))", typed) if typed != "none" else ():
        (x, y, blur), color = values.shadow(part, scope.font_size)
        is_own = color == "currentcolor" and "color" not in scope.style and isinstance(fill, Color)
        yield Shadow(x, y, blur, fill if is_own and isinstance(fill, Color) else scope.color(color).faded(opacity))


def _features(css: dict[str, str]) -> Iterator[tuple[str, int]]:
    settings = [_FEATURES.get(word, "") for name in _VARIANTS for word in css.get(name, "").split()]
    settings += ["liga 0,clig 0"] * (css.get("font-variant-ligatures") == "none")
    settings += ["kern 0"] * (css.get("font-kerning") == "none") + [css.get("font-feature-settings", "normal")]
    for tag, value in re.findall(r"\b(\w{4})\b['\"]?\s*(\d{1,3}|on|off)?", ",".join(settings)):
        yield tag, int({"": "1", "on": "1", "off": "0"}.get(value, value))
