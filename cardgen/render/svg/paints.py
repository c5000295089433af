"""Fills and strokes: flat colours, gradients and patterns."""

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from cardgen.base.colors import BLACK, Color
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, onto, scaling, translation
from cardgen.base.units import Size
from cardgen.render.svg import values
from cardgen.render.svg.document import Element, own
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.values import fraction, length
from cardgen.render.svg.walker import ContextPaint, Walker
from cardgen.scene.nodes import Engine, Gradient, Group, Node, Paint, Pattern, Shape, reach
from cardgen.scene.paths import rect_path
from cardgen.scene.svg_writer import SvgWriter, gradient_element
from cardgen.text.style import Borrowed, Ink

_GRADIENTS = ("linearGradient", "radialGradient")
_MOST_TILES = 4
"""A pattern with no more than this on a shape, such as Figma's picture fill, is drawn as it is, with no repeat."""


class _ServerUse(NamedTuple):
    """A shape, and the gradient or pattern that it is painted with."""

    shape: Shape
    ink: Borrowed
    is_stroke: bool
    scope: Scope
    box: Rect
    holder: Element
    """The element whose children are the stops or the tile."""
    given: dict[str, str]


def ink_of(walker: Walker, name: str, scope: Scope) -> Ink | None:
    """`name` is fill or stroke: https://www.w3.org/TR/SVG2/painting.html#SpecifyingPaint"""
    typed = scope.style.get(name, "black" if name == "fill" else "none")
    if typed == "none":
        return None
    opacity = fraction(scope.style[f"{name}-opacity"]) if f"{name}-opacity" in scope.style else 1
    if typed.startswith("context-"):
        ink = walker.context[typed].ink if typed in walker.context else None
        if isinstance(ink, Borrowed):
            return ink._replace(context=typed)
        return ink and ink.faded(opacity)
    target = values.reference(typed) if "url(" in typed else None
    if target is None:
        return scope.color(typed).faded(opacity)
    fallback = typed.partition(")")[2].strip()
    spare = scope.color(fallback).faded(opacity) if fallback not in ("", "none") else None
    if fallback and not walker.document.has(target):
        return spare
    tag = str(walker.document.find(target).tag)
    if tag not in (*_GRADIENTS, "pattern"):
        raise Problem("svg-unsupported", f"a <{tag}> can't be painted with", "export that part as a PNG", typed=target)
    return Borrowed(target, opacity, spare)


@contextmanager
def in_context(walker: Walker, scope: Scope, box: Rect | None = None) -> Iterator[None]:
    outer = walker.context
    if walker.document.uses_context:
        paints = {name: ContextPaint(ink_of(walker, name, scope), scope, box) for name in ("fill", "stroke")}
        walker.context = {f"context-{name}": paint for name, paint in paints.items()}
    try:
        yield
    finally:
        walker.context = outer


def painted(
    walker: Walker, shape: Shape, scope: Scope, markers: Sequence[Node] = (), pen_scale: float = 1
) -> list[Node]:
    """A bare shape with the fill and stroke of its scope."""
    style = scope.style
    if not scope.is_visible:
        return [shape] if scope.is_measured else []
    if scope.is_clip:
        return [shape._replace(fill=BLACK, even_odd=style.get("clip-rule") == "evenodd")]
    fill, stroke = ink_of(walker, "fill", scope), ink_of(walker, "stroke", scope)
    pen = scope.pen if stroke else shape.pen
    if stroke and pen_scale != 1:
        pen = pen.scaled(pen_scale)
    stroke = stroke if pen.width else None
    even_odd = style.get("fill-rule") == "evenodd"
    if not (markers or isinstance(fill, Borrowed) or isinstance(stroke, Borrowed) or "paint-order" in style):
        is_wanted = fill or stroke or scope.is_measured
        return [Shape(shape.path, fill, stroke, pen, shape.matrix, even_odd)] if is_wanted else []
    box = (scope.matrix.inverted() @ shape.matrix).rect(shape.path.box)
    parts = {
        "fill": served(walker, shape._replace(even_odd=even_odd), fill, False, scope, box),
        "stroke": served(walker, shape._replace(pen=pen), stroke, True, scope, box),
        "markers": markers,
    }
    nodes = [node for part in scope.paint_order for node in parts[part]]
    return [*nodes, shape] if scope.is_measured else nodes


def served(walker: Walker, shape: Shape, ink: Ink | None, is_stroke: bool, scope: Scope, box: Rect) -> list[Node]:
    """`box` is the bounds, in the scope's units, that a gradient or pattern may be measured by."""
    if not isinstance(ink, Borrowed):
        return [_with(shape, ink, is_stroke)] if ink else []
    if ink.context:
        context = walker.context[ink.context]
        scope, box = context.scope, context.box or box
    server = walker.document.find(ink.name)
    is_pattern = server.tag == "pattern"
    with walker.blaming(server):
        lineage = walker.document.lineage(server, *(["pattern"] if is_pattern else _GRADIENTS))
        given = _inherited_attributes(lineage)
        is_relative = given.get("patternUnits" if is_pattern else "gradientUnits") != "userSpaceOnUse"
        if is_relative and not (box.width and box.height):
            return served(walker, shape, ink.fallback, is_stroke, scope, box)
        holder = next((element for element in lineage if len(element)), server)
        use = _ServerUse(shape, ink, is_stroke, scope, box, holder, given)
        return _pattern(walker, use) if is_pattern else _gradient(walker, use)
    return []


def _inherited_attributes(lineage: list[Element]) -> dict[str, str]:
    """A linear gradient takes no points from a radial one.

    https://www.w3.org/TR/SVG2/pservers.html#PaintServerTemplates
    """
    given = {}
    for element in reversed(lineage):
        for name, value in element.items():
            if element.tag == lineage[0].tag or not re.fullmatch("[cf]?[xyr][12]?", str(name)):
                given[str(name)] = str(value)
    return given


def _with(shape: Shape, paint: Paint, is_stroke: bool) -> Shape:
    return shape._replace(stroke=paint) if is_stroke else shape._replace(fill=paint)


def _stops(walker: Walker, holder: Element, scope: Scope) -> list[tuple[float, Color]]:
    stops: list[tuple[float, Color]] = []
    for stop in holder.iterchildren("stop"):
        with walker.blaming(stop):
            typed = own(stop, "stop-color", "black")
            color = (walker.defined(stop, scope) if typed.casefold() == "currentcolor" else scope).color(typed)
            offset = max(fraction(stop.get("offset") or "0"), stops[-1][0] if stops else 0)
            stops.append((offset, color.faded(fraction(own(stop, "stop-opacity", "1")))))
    return stops


def _measured(name: str, typed: str, scope: Scope, is_relative: bool) -> float:
    if is_relative:
        return length(typed, 1)
    if "x" in name:
        return scope.across(typed)
    return scope.down(typed) if "y" in name else scope.distance(typed)


def _gradient(walker: Walker, use: _ServerUse) -> list[Node]:
    """https://www.w3.org/TR/SVG2/pservers.html#Gradients"""
    shape, ink, is_stroke, scope, box, holder, given = use
    stops = _stops(walker, holder, scope)
    if not stops:
        return []
    is_relative = given.get("gradientUnits") != "userSpaceOnUse"

    def measure(name: str, default: str) -> float:
        return _measured(name, given.get(name, default), scope, is_relative)

    points: tuple[float, ...]
    if walker.document.find(ink.name).tag == "linearGradient":
        start, end = (measure("x1", "0"), measure("y1", "0")), (measure("x2", "100%"), measure("y2", "0"))
        points, is_flat, is_plain = start + end, start == end, True
    else:
        focus = measure("fx", given.get("cx", "50%")), measure("fy", given.get("cy", "50%"))
        centre = measure("cx", "50%"), measure("cy", "50%")
        inner_radius, radius = measure("fr", "0"), measure("r", "50%")
        points = (*focus, inner_radius, *centre, radius)
        is_flat, is_plain = radius <= 0 or inner_radius < 0, focus == centre and not inner_radius
    own_matrix = values.transform(given.get("gradientTransform", ""))
    own_matrix = values.about(own_matrix, given.get("transform-origin"), scope.viewport)
    if is_flat or len({color for _, color in stops}) == 1:
        _, last_color = stops[-1]
        return [_with(shape, last_color.faded(ink.opacity), is_stroke)]
    if not own_matrix.magnification:
        return []
    matrix = shape.matrix.inverted() @ scope.matrix @ (onto(box) if is_relative else Matrix()) @ own_matrix
    spread, alphas = given.get("spreadMethod", "pad"), {color.alpha for _, color in stops}
    if spread not in ("repeat", "reflect") and len(alphas) == 1:
        solid = tuple((offset, color._replace(alpha=1)) for offset, color in stops)
        return [_with(shape, Gradient(solid, points, matrix, ink.opacity * alphas.pop()), is_stroke)]
    # A PDF has no repeating gradient, and a fading one only through a soft mask, which printers draw worst of all.
    gradient = Gradient(tuple(stops), points, matrix, ink.opacity)
    name, server = gradient_element(gradient, spread)
    if is_stroke or not is_plain:
        return _drawing(walker, shape, is_stroke, name, server)
    fading = None if spread in ("repeat", "reflect") else gradient
    return _drawing(walker, shape, is_stroke, name, server, "cairosvg", fading)


def _extent(shape: Shape, is_stroke: bool) -> Rect:
    return shape.path.box.grown(reach(shape.pen) if is_stroke else 0)


def _drawing(
    walker: Walker,
    shape: Shape,
    is_stroke: bool,
    name: str,
    server: str,
    engine: Engine = "resvg",
    fading: Gradient | None = None,
) -> list[Node]:
    """A fill is a picture seen through the shape, so that its edge stays sharp."""
    writer = SvgWriter(shape.matrix)
    box = _extent(shape, is_stroke).grown(0.2 / shape.matrix.magnification)
    traced = shape if is_stroke else Shape(rect_path(box))
    paints = {"stroke" if is_stroke else "fill": f"url(#{name})"}
    svg = server + writer.path(traced._replace(matrix=Matrix()), paints)
    drawing = writer.drawing(svg, box, walker.state.visible, engine)
    if fading:
        drawing = drawing._replace(as_shape=traced._replace(fill=fading))
    return [drawing if is_stroke else Group((drawing,), clip=shape)]


def _pattern(walker: Walker, use: _ServerUse) -> list[Node]:
    """https://www.w3.org/TR/SVG2/pservers.html#Patterns"""
    shape, ink, is_stroke, scope, box, holder, given = use
    tile = region(given, "patternUnits", scope, box, ("0", "0", "0", "0"))
    turned = values.transform(given.get("patternTransform", ""))
    turned = values.about(turned, given.get("transform-origin"), scope.viewport)
    if min(tile.width, tile.height) <= 0 or not turned.magnification:
        return served(walker, shape, ink.fallback, is_stroke, scope, box)
    cell, content = Rect(0, 0, tile.width, tile.height), Matrix()
    if "viewBox" in given:
        content = values.fitted(values.view_box(given["viewBox"]), cell, given.get("preserveAspectRatio", ""))
    elif given.get("patternContentUnits") == "objectBoundingBox":
        content = scaling(box.width, box.height)
    first = turned @ translation(tile.x, tile.y)

    def tiled(place: Matrix) -> list[Node]:
        with walker.following(holder):
            return walker.children(holder, walker.defined(holder, scope).moved(place @ content))

    covered = ((scope.matrix @ first).inverted() @ shape.matrix).rect(_extent(shape, is_stroke))
    columns = range(math.floor(covered.x / tile.width + 1e-4), math.ceil(covered.right / tile.width - 1e-4))
    rows = range(math.floor(covered.y / tile.height + 1e-4), math.ceil(covered.bottom / tile.height - 1e-4))
    if len(columns) * len(rows) <= _MOST_TILES and not is_stroke:
        places = (first @ translation(x * tile.width, y * tile.height) for x, y in itertools.product(columns, rows))
        tiles = (
            Group(tuple(tiled(place)), clip=Shape(rect_path(cell), matrix=scope.matrix @ place)) for place in places
        )
        return [Group(tuple(tiles), clip=shape, opacity=ink.opacity)]
    # The tile that is drawn is one on the face, since filters and masks are made only where they can be seen.
    x, y = (scope.matrix @ first).inverted().point(walker.state.visible.cx, walker.state.visible.cy)
    place = first @ translation(x // tile.width * tile.width, y // tile.height * tile.height)
    to_face = scope.matrix @ place
    repeated = (Group(tuple(tiled(place)), to_face.inverted()),)
    pattern = Pattern(repeated, Size(cell.width, cell.height), shape.matrix.inverted() @ to_face, ink.opacity)
    return [_with(shape, pattern, is_stroke)]


def region(given: dict[str, str], units: str, scope: Scope, box: Rect, defaults: Sequence[str]) -> Rect:
    """The x, y, width and height of a pattern, mask or filter, which are shares of `box` unless `units` says not."""
    x, y, width, height = (given.get(name, default) for name, default in zip(Rect._fields, defaults, strict=True))
    if given.get(units) == "userSpaceOnUse":
        return Rect(scope.across(x), scope.down(y), scope.across(width), scope.down(height))
    shares = Rect(*(length(typed, 1) for typed in (x, y, width, height)))
    return Rect(*onto(box).point(shares.x, shares.y), shares.width * box.width, shares.height * box.height)
