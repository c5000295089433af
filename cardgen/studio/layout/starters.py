"""Drawn templates to start from, beside the ready layouts: an empty one, a back and a diagram."""

from cardgen.base.geometry import Rect
from cardgen.base.units import BLEED, Size
from cardgen.load.templates.labels import LABEL
from cardgen.studio.layout.drawing import NAMESPACES, markup, number, sides_of

_GAMES_COLOR = "face.game.style.color"
_SAMPLE_COLOR = "#2f5d7c"


def _template(size: Size, *objects: str) -> str:
    width, height = map(number, size)
    attributes = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:inkscape": NAMESPACES["inkscape"]}
    attributes |= {"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {width} {height}"}
    return markup("svg", attributes, "".join(f"\n  {each}" for each in objects) + "\n") + "\n"


def _background(size: Size, **looks: str) -> str:
    return markup("rect", {"id": "background", **sides_of(Rect(0, 0, *size).grown(BLEED + 0.025)), **looks})


def blank(size: Size) -> str:
    return _template(size, _background(size, fill="#ffffff"))


def diagram(size: Size) -> str:
    """It has no bleed, since it is never cut out."""
    table = {"id": "background", **sides_of(Rect(0, 0, *size)), "rx": "2", "fill": "#f1ede4"}
    return _template(size, markup("rect", table))


def plain_back(size: Size) -> str:
    """The game's name, in a frame, on the game's colour."""
    side = min(size)
    border = Rect(0, 0, *size).grown(-side * 0.08)
    words = Rect(0, 0, *size).grown(-side * 0.16)
    ink = f"{{{{ {_GAMES_COLOR}|ink }}}}"
    style = f"shape-inside:url(#title-frame);font-size:{number(side * 0.14)}px;font-weight:bold;text-align:center"
    label = f"fill: {ink}; font-family: {{{{ face.game.style.heading_font }}}}"
    outline = {"rx": number(side * 0.04), "fill": "none", "stroke": "#ffffff", "stroke-width": number(side * 0.008)}
    return _template(
        size,
        markup("defs", {}, markup("rect", {"id": "title-frame", **sides_of(words)})),
        _background(size, fill=_SAMPLE_COLOR, **{LABEL: f"fill: {{{{ {_GAMES_COLOR} }}}}"}),
        markup("rect", {"id": "border", LABEL: f"stroke: {ink}", **sides_of(border), **outline}),
        markup(
            "text",
            {"id": "title", LABEL: label, "data-valign": "middle", "fill": "#ffffff", "style": style},
            "{{ face.game.name }}",
        ),
    )
