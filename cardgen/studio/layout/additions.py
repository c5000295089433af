"""New objects, each ready to be seen and dragged."""

import math
from typing import Literal
from xml.sax.saxutils import escape

from cardgen.base.geometry import Rect
from cardgen.base.units import POINT, Size
from cardgen.load.templates.labels import LABEL
from cardgen.load.templates.tags import Tag
from cardgen.studio.layout.canvas import Canvas
from cardgen.studio.layout.drawing import CHOSEN, markup, number, sides_of
from cardgen.studio.layout.placing import new_frame
from cardgen.studio.layout.settings import SAMPLE_PICTURE
from cardgen.studio.layout.words import words_of
from cardgen.text.fonts import DEFAULT_FAMILY

Addition = Literal[
    "text", "picture", "icon", "component",
    "rectangle", "ellipse", "line", "star", "hexagon", "diamond", "arrow", "callout",
]  # fmt: skip

_INK, _GROUND, _SIGNAL = "#1d1b22", "#e4dccb", "#b3261e"
_SHARES: dict[Addition, tuple[float, float]] = {
    "text": (0.8, 0.14),
    "picture": (0.8, 0.55),
    "rectangle": (0.6, 0.3),
    "line": (0.7, 0),
    "arrow": (0.35, 0),
}
"""Of the face's shorter side, across and down. The rest are small and square."""
_SMALL = (0.2, 0.2)
_CORNERS = {"star": (10, 0.42), "hexagon": (6, 1), "diamond": (4, 1)}
"""How many, and how far out every second one is."""
_POINTS_ON_POKER, _POKER_WIDTH = 10, 63.5
_COMPONENT_SCALE = 0.3
_CALLOUT_WIDTH, _CALLOUTS_ABREAST = 5.5, 6
_ARROWHEAD = "arrowhead"


def add(canvas: Canvas, kind: Addition, content: str, true_size: Size | None, holder: Tag) -> None:
    """In the middle of the face, or of the stack that holds it. `content` is a text's words or a picture's link."""
    stack = canvas.box(holder) if canvas.arranges(holder) else None
    cx, cy = (stack.cx, stack.cy) if stack else (canvas.size.width / 2, canvas.size.height / 2)
    width, height = _first_size(canvas, kind, true_size)
    if stack:
        shrinking = min(1, stack.width / width, stack.height / (height or 1))
        width, height = width * shrinking, height * shrinking
    rect = canvas.matrix(holder).inverted().rect(Rect(cx - width / 2, cy - height / 2, width, height))
    name = canvas.new_id(kind)
    if kind == "text":
        new = _text(canvas, name, content, rect, holder)
    elif kind in ("picture", "icon"):
        new = _picture(name, content, rect, kind == "picture")
    elif kind == "component":
        new = _component(name, content, rect, 0.15 / canvas.scale(holder))
    elif kind == "arrow":
        new = _arrow(canvas, name, rect, 0.6 / canvas.scale(holder))
    elif kind == "callout":
        new = _callout(canvas, name, rect)
    else:
        new = _shape(name, kind, rect, 0.35 / canvas.scale(holder))
    canvas.put_inside(holder, CHOSEN + new)


def _first_size(canvas: Canvas, kind: Addition, true_size: Size | None) -> Size:
    if true_size:
        # Components come at one scale, so that a card still fits its place on a mat.
        most = 0.9 * min(canvas.size.width / true_size.width, canvas.size.height / true_size.height)
        scale = min(_COMPONENT_SCALE, most)
        return Size(true_size.width * scale, true_size.height * scale)
    if kind == "callout":
        return Size(_CALLOUT_WIDTH, _CALLOUT_WIDTH)
    across, down = _SHARES.get(kind, _SMALL)
    return Size(across * min(canvas.size), down * min(canvas.size))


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
    attributes = {"id": name, LABEL: f"href: {link}", **sides_of(rect), "fill": _INK}
    if fills:
        attributes |= {"preserveAspectRatio": "xMidYMid slice", "data-inset": "0.1"}
    return markup("image", {**attributes, "xlink:href": SAMPLE_PICTURE})


def _component(name: str, link: str, rect: Rect, stroke: float) -> str:
    edge = {"stroke": _INK, "stroke-width": number(stroke)}
    return markup("image", {"id": name, "data-href": link, **sides_of(rect), **edge, "xlink:href": SAMPLE_PICTURE})


def _arrow(canvas: Canvas, name: str, rect: Rect, stroke: float) -> str:
    if _ARROWHEAD not in canvas.ids:
        head = markup("path", {"d": "M0 0L4 2L0 4z", "fill": "context-stroke"})
        place = {"markerWidth": "4", "markerHeight": "4", "refX": "2", "refY": "2", "orient": "auto"}
        canvas.define(markup("marker", {"id": _ARROWHEAD, **place}, head))
    pen = {"stroke": _SIGNAL, "stroke-width": number(stroke), "marker-end": f"url(#{_ARROWHEAD})"}
    return markup("line", {"id": name, **_ends(rect), **pen})


def _callout(canvas: Canvas, name: str, rect: Rect) -> str:
    """It takes the next number, and lies beside where the last one was put."""
    words = (words_of(canvas, tag) for tag in canvas.tags if tag.name == "text")
    count = max((int(each) for each in words if each.isdecimal() and len(each) < 3), default=0) + 1
    rect = rect._replace(x=rect.x + 1.2 * rect.width * ((count - 1) % _CALLOUTS_ABREAST))
    middle = {"cx": number(rect.cx), "cy": number(rect.cy), "r": number(rect.width / 2)}
    disc = markup("circle", {**middle, "fill": _SIGNAL, "stroke": "#ffffff", "stroke-width": number(rect.width / 12)})
    size = number(rect.width * 0.62)
    style = f"font-family:{DEFAULT_FAMILY};font-size:{size}px;font-weight:bold;text-anchor:middle;fill:#ffffff"
    figure = markup("text", {"x": middle["cx"], "y": number(rect.cy + rect.width * 0.21), "style": style}, str(count))
    return markup("g", {"id": name, LABEL: f"Callout {count}"}, disc + figure)


def _ends(rect: Rect) -> dict[str, str]:
    return {"x1": number(rect.x), "y1": number(rect.cy), "x2": number(rect.right), "y2": number(rect.cy)}


def _shape(name: str, kind: Addition, rect: Rect, stroke: float) -> str:
    if kind == "rectangle":
        return markup("rect", {"id": name, **sides_of(rect), "fill": _GROUND})
    if kind == "ellipse":
        numbers = {"cx": rect.cx, "cy": rect.cy, "rx": rect.width / 2, "ry": rect.height / 2}
        sizes = {key: number(value) for key, value in numbers.items()}
        return markup("ellipse", {"id": name, **sizes, "fill": _GROUND})
    if kind == "line":
        return markup("line", {"id": name, **_ends(rect), "stroke": _INK, "stroke-width": number(stroke)})
    count, inner = _CORNERS[kind]
    points = []
    for corner in range(count):
        reach = rect.width / 2 * (inner if corner % 2 else 1)
        turn = math.tau * corner / count
        points.append(f"{number(rect.cx + reach * math.sin(turn))},{number(rect.cy - reach * math.cos(turn))}")
    return markup("polygon", {"id": name, "points": " ".join(points), "fill": _GROUND})
