"""Drawn templates to start from, beside the ready layouts: an empty one, and a back."""

from cardgen.base.geometry import Rect
from cardgen.base.units import BLEED, Size
from cardgen.load.templates.labels import LABEL
from cardgen.studio.layout.drawing import NAMESPACES, markup, number

_GAMES_COLOR = "face.game.style.color"
_SAMPLE_COLOR = "#2f5d7c"


def _sides(rect: Rect) -> dict[str, str]:
    return {name: number(value) for name, value in rect._asdict().items()}


def _template(size: Size, *objects: str) -> str:
    width, height = map(number, size)
    attributes = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:inkscape": NAMESPACES["inkscape"]}
    attributes |= {"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {width} {height}"}
    return markup("svg", attributes, "".join(f"\n  {each}" for each in objects) + "\n") + "\n"


def _background(size: Size, **looks: str) -> str:
    return markup("rect", {"id": "background", **_sides(Rect(0, 0, *size).grown(BLEED + 0.025)), **looks})


def blank(size: Size) -> str:
    return _template(size, _background(size, fill="#ffffff"))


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
        markup("defs", {}, markup("rect", {"id": "title-frame", **_sides(words)})),
        _background(size, fill=_SAMPLE_COLOR, **{LABEL: f"fill: {{{{ {_GAMES_COLOR} }}}}"}),
        markup("rect", {"id": "border", LABEL: f"stroke: {ink}", **_sides(border), **outline}),
        markup(
            "text",
            {"id": "title", LABEL: label, "data-valign": "middle", "fill": "#ffffff", "style": style},
            "{{ face.game.name }}",
        ),
    )
