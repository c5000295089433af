"""A step in; its picture out. The new part is in colour and held apart, with an arrow to its place."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np
import shapely

from cardgen.base.areas import box_around
from cardgen.base.colors import WHITE, Color
from cardgen.base.geometry import Matrix, Pen, Point, Rect, fitted, polygon, rotation, scaling, translation
from cardgen.pages.assembly import diagrams, view
from cardgen.pages.page import Mark
from cardgen.pieces.models import Model
from cardgen.pieces.panels import Array, Net, Solid, moved
from cardgen.pieces.steps import Move, Step
from cardgen.scene.nodes import Shape
from cardgen.scene.paths import path_of

_MADE = Color(0.97, 0.97, 0.97)
_LINE = 0.16
_LARGEST_SCALE = 1.7


def _fit(box: Rect, frame: Rect) -> Matrix:
    width, height = min(frame.width, box.width * _LARGEST_SCALE), min(frame.height, box.height * _LARGEST_SCALE)
    return fitted(box, Rect(frame.cx - width / 2, frame.cy - height / 2, width, height))


def _arrow(start: Point, end: Point, color: Color) -> Iterator[Shape]:
    length = math.dist(start, end)
    head = min(2.2, length * 0.6)
    half = [(0, 0.4), (length - head, 0.4), (length - head, 1.25)]
    outline = path_of(polygon([*half, (length, 0), *((x, -y) for x, y in reversed(half))]))
    matrix = translation(*start) @ rotation(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))
    yield Shape(outline, WHITE, WHITE, Pen(0.5), matrix)
    yield Shape(outline, color, matrix=matrix)


def finished(model: Model, colors: Mapping[str, Color], frame: Rect) -> list[Mark]:
    drawing = view.draw(view.standing([(model, (0, 0, 0))], colors), view.Camera())
    return drawing.marks(_fit(drawing.box, frame), _LINE)


def picture(step: Step, colors: Mapping[str, Color], accent: Color, frame: Rect) -> Iterator[Mark]:
    solid = step.solids[0]
    if step.kind == "fold":
        return _folding(solid, colors[solid.part.color], accent, frame)
    return _joining(_as_joins(solid) if step.kind == "layer" else step, colors, accent, frame)


def _folding(solid: Solid, color: Color, accent: Color, frame: Rect) -> Iterator[Mark]:
    left = frame._replace(y=frame.y + 1.5, width=frame.width * 0.62, height=frame.height - 1.5)
    x, laid = 0.0, []
    for net in solid.nets:
        box = box_around(net.blank)
        laid.append(translation(x - box.x, 0) @ scaling(1, -1))
        x += box.width + 3
    blanks = shapely.GeometryCollection([moved(net.blank, at) for net, at in zip(solid.nets, laid, strict=True)])

    def turned(angle: float) -> Matrix:
        return _fit(box_around(moved(blanks, rotation(angle))), left) @ rotation(angle)

    matrix = max(map(turned, (0, 90)), key=lambda each: round(each.magnification, 3))
    for net, at in zip(solid.nets, laid, strict=True):
        yield from diagrams.net_shapes(net, matrix @ at, color)
        yield from diagrams.net_labels(net, matrix @ at, min(6, max(4.5, 7 * matrix.magnification)))
    yield from _arrow((left.right + 1, frame.cy), (left.right + 5.5, frame.cy), accent)
    drawing = view.draw([view.ShownPart(solid, color)], view.Camera(), shadow=False)
    right = Rect(left.right + 6, frame.y, max(frame.right - left.right - 6, 4), frame.height)
    yield from drawing.marks(_fit(drawing.box, right), _LINE)


def _as_joins(solid: Solid) -> Step:
    """Layers are drawn as one part that is glued onto its copy."""
    (panel,) = solid.panels
    point = panel.in_space(panel.shape.representative_point().coords[0])
    return Step("layer", "", (solid,), 0, (Move((solid,), point, panel.normal, ()),), (solid,))


def _camera(step: Step) -> view.Camera:
    """On the side that the part comes from, and far enough round to see the gap."""
    x, y, z = min((move.direction for move in step.moves), key=lambda direction: round(direction[1], 3)).tolist()
    if abs(z) > max(abs(x), abs(y)):
        return view.Camera(35, 28)
    if abs(x) > abs(y):
        return view.Camera(math.copysign(38, x), 24)
    return view.Camera(52 if y < 0 else 128, 24)


def _joining(step: Step, colors: Mapping[str, Color], accent: Color, frame: Rect) -> Iterator[Mark]:
    camera, is_layer = _camera(step), step.kind == "layer"
    shown = [view.ShownPart(solid, colors[solid.part.color] if is_layer else _MADE) for solid in step.onto]
    size = np.ptp(np.vstack([solid.corners for solid in (*step.onto, *step.solids)]), axis=0).max()
    gap, arrows = max(9.0, float(size) * 0.36), []
    for move in step.moves:
        corners = np.vstack([solid.corners for solid in move.solids])
        depth = max(0.0, float(((move.point - corners) @ move.direction).max()))
        reach = gap * (1.6 if move.patches or is_layer else 1)
        shown += [view.ShownPart(s, colors[s.part.color], move.direction * (depth + reach)) for s in move.solids]
        for patch in move.patches:
            marked = replace(move.solids[0], nets=[Net("", [patch])])
            shown.append(view.ShownPart(marked, diagrams.PATCH_ON_WHITE, move.direction * 0.05, is_lit=False))
        # The far one of a pair goes to a place that is out of sight.
        if len(step.moves) == 1 or move.direction @ camera.axes[2] > -0.1:
            arrows.append((move.point + move.direction * reach * 0.95, move.point + move.direction * 0.6))
    drawing = view.draw(shown, camera, shadow=False)
    matrix = _fit(drawing.box, frame)

    def seen(point: Array) -> Point:
        return matrix.point(*(camera.axes[:2] @ point).tolist())

    yield from drawing.marks(matrix, _LINE)
    for start, end in arrows:
        yield from _arrow(seen(start), seen(end), accent)
