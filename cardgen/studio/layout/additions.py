"""New objects, each ready to be seen and dragged."""

import math
from typing import Literal
from xml.sax.saxutils import escape

from cardgen.base.geometry import Rect
from cardgen.base.units import POINT
from cardgen.load.templates.labels import LABEL
from cardgen.load.templates.tags import Tag
from cardgen.studio.layout.canvas import Canvas
from cardgen.studio.layout.drawing import CHOSEN, markup, number
from cardgen.studio.layout.placing import new_frame
from cardgen.studio.layout.settings import SAMPLE_PICTURE
from cardgen.text.fonts import DEFAULT_FAMILY

Addition = Literal["text", "picture", "icon", "rectangle", "ellipse", "line", "star", "hexagon", "diamond"]

_INK, _GROUND = "#1d1b22", "#e4dccb"
_SHARES: dict[Addition, tuple[float, float]] = {
    "text": (0.8, 0.14),
    "picture": (0.8, 0.55),
    "rectangle": (0.6, 0.3),
    "line": (0.7, 0),
}
"""Of the face's shorter side, across and down. The rest are small and square."""
_SMALL = (0.2, 0.2)
_CORNERS = {"star": (10, 0.42), "hexagon": (6, 1), "diamond": (4, 1)}
"""How many, and how far out every second one is."""
_POINTS_ON_POKER, _POKER_WIDTH = 10, 63.5


def add(canvas: Canvas, kind: Addition, content: str, holder: Tag) -> None:
    """In the middle of the face, or of the stack that holds it. `content` is a text's words or a picture's link."""
    side = min(canvas.size)
    across, down = _SHARES.get(kind, _SMALL)
    stack = canvas.box(holder) if canvas.arranges(holder) else None
    cx, cy = (stack.cx, stack.cy) if stack else (canvas.size.width / 2, canvas.size.height / 2)
    width, height = across * side, down * side
    if stack:
        shrinking = min(1, stack.width / width, stack.height / (height or 1))
        width, height = width * shrinking, height * shrinking
    rect = canvas.matrix(holder).inverted().rect(Rect(cx - width / 2, cy - height / 2, width, height))
    name = canvas.new_id(kind)
    if kind == "text":
        new = _text(canvas, name, content, rect, holder)
    elif kind in ("picture", "icon"):
        new = _picture(name, content, rect, kind == "picture")
    else:
        new = _shape(name, kind, rect, 0.35 / canvas.scale(holder))
    canvas.put_inside(holder, CHOSEN + new)


def _sides(rect: Rect) -> dict[str, str]:
    return {name: number(value) for name, value in rect._asdict().items()}


def _text(canvas: Canvas, name: str, words: str, rect: Rect, holder: Tag) -> str:
    points = round(_POINTS_ON_POKER * math.sqrt(min(canvas.size) / _POKER_WIDTH))
    size = number(points * POINT / canvas.scale(holder))
    style = f"font-family:{DEFAULT_FAMILY};font-size:{size}px;line-height:1.2;text-align:center;fill:{_INK}"
    if canvas.arranges(holder):
        attributes = {"id": name, "x": number(rect.x), "y": number(rect.bottom), "style": style}
    else:
        frame = new_frame(canvas, name, rect)
        attributes = {"id": name, "data-valign": "middle", "style": f"shape-inside:url(#{frame});{style}"}
    return markup("text", attributes, escape(words or "Text"))


def _picture(name: str, link: str, rect: Rect, fills: bool) -> str:
    attributes = {"id": name, LABEL: f"href: {link}", **_sides(rect), "fill": _INK}
    if fills:
        attributes |= {"preserveAspectRatio": "xMidYMid slice", "data-inset": "0.1"}
    return markup("image", {**attributes, "href": SAMPLE_PICTURE})


def _shape(name: str, kind: Addition, rect: Rect, stroke: float) -> str:
    if kind == "rectangle":
        return markup("rect", {"id": name, **_sides(rect), "fill": _GROUND})
    if kind == "ellipse":
        numbers = {"cx": rect.cx, "cy": rect.cy, "rx": rect.width / 2, "ry": rect.height / 2}
        return markup(
            "ellipse", {"id": name, **{key: number(value) for key, value in numbers.items()}, "fill": _GROUND}
        )
    if kind == "line":
        ends = {"x1": number(rect.x), "y1": number(rect.cy), "x2": number(rect.right), "y2": number(rect.cy)}
        return markup("line", {"id": name, **ends, "stroke": _INK, "stroke-width": number(stroke)})
    count, inner = _CORNERS[kind]
    points = []
    for corner in range(count):
        reach = rect.width / 2 * (inner if corner % 2 else 1)
        turn = math.tau * corner / count
        points.append(f"{number(rect.cx + reach * math.sin(turn))},{number(rect.cy - reach * math.cos(turn))}")
    return markup("polygon", {"id": name, "points": " ".join(points), "fill": _GROUND})
