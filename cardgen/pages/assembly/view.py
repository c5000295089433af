"""Parts in; a shaded drawing of them out, with hidden surfaces removed exactly."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import shapely

from cardgen.base.areas import box_around
from cardgen.base.colors import BLACK, WHITE, Color
from cardgen.base.geometry import Matrix, Pen, Rect
from cardgen.game.solids import Box, Vector
from cardgen.pages.assembly.skins import Skin
from cardgen.pages.page import Mark, Placement
from cardgen.pieces.models import Model
from cardgen.pieces.panels import Array, Panel, Solid, filled_outline, moved, where_positive
from cardgen.scene.nodes import Shape
from cardgen.scene.paths import path_of

_LIGHT = np.array([-0.35, -0.55, 0.76])
_SHORTER_SHADOWS = np.array([0.6, 0.6, 1])
_SHADOW_SPREAD = 0.2
_SLIVER = 0.02
_NUDGE = 1e-4
_GRID = 2**-14


@dataclass(frozen=True)
class Camera:
    """Looks on from the south, turned `around` degrees towards the east and raised by `above`."""

    around: float = 32
    above: float = 26

    @property
    def axes(self) -> Array:
        """Rightwards, downwards and towards the eye."""
        turn, lift = math.radians(self.around), math.radians(self.above)
        right = np.array([math.cos(turn), math.sin(turn), 0])
        eye = np.array([math.sin(turn) * math.cos(lift), -math.cos(turn) * math.cos(lift), math.sin(lift)])
        return np.array([right, np.cross(right, eye), eye])

    @property
    def board(self) -> Matrix:
        """From a board, whose y runs south, to the drawing."""
        (a, c, _), (b, d, _), _ = self.axes.tolist()
        return Matrix(a, b, -c, -d)


@dataclass(frozen=True, eq=False)
class ShownPart:
    """A part, turned and then shifted."""

    solid: Solid
    color: Color
    shift: Array = field(default_factory=lambda: np.zeros(3))
    turn: Array = field(default_factory=lambda: np.eye(3))
    is_lit: bool = True


@dataclass(frozen=True)
class _Facet:
    shape: Any
    depth: Array
    """Nearness at (x, y) is `depth @ (x, y, 1)`."""
    color: Color
    shade: Color
    skin: Skin | None
    """With its matrix carried on into the drawing."""


@dataclass(frozen=True)
class View:
    shadow: Any
    facets: tuple[tuple[_Facet, Any], ...]
    """Each with the part of it that can be seen."""
    box: Rect

    def marks(self, matrix: Matrix, line: float) -> list[Mark]:
        marks: list[Mark] = []
        if not self.shadow.is_empty:
            marks.append(Shape(path_of(filled_outline(self.shadow, matrix)), BLACK.faded(0.25)))
        for facet, visible in self.facets:
            outline = filled_outline(visible, matrix)
            fill = facet.color.mixed(facet.shade._replace(alpha=1), facet.shade.alpha)
            if facet.skin:
                fill, trim = facet.shade, Rect(0, 0, *facet.skin.face.size)
                marks.append(Placement(facet.skin.face, trim, trim, outline=outline, skew=matrix @ facet.skin.to_panel))
            marks.append(Shape(path_of(outline), fill, facet.color.mixed(BLACK, 0.75), Pen(line)))
        return marks


def standing(places: Iterable[tuple[Model, Vector]], colors: Mapping[str, Color]) -> Iterator[ShownPart]:
    """Each model stands at x and y on a board, facing so many degrees from east."""
    for model, (x, y, facing) in places:
        cos, sin = math.cos(math.radians(facing)), math.sin(math.radians(facing))
        turn = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
        shift = np.array([x, -y, 0]) - model.foot @ turn
        yield from (ShownPart(solid, colors.get(solid.part.color, WHITE), shift, turn) for solid in model.solids)


def _flat(frame: Array) -> Matrix:
    return Matrix(*frame[:, :2].ravel().tolist())


def draw(
    parts: Iterable[ShownPart], camera: Camera, skins: Mapping[Panel, Skin] | None = None, shadow: bool = True
) -> View:
    axes = camera.axes
    facets, shadows = [], []
    for order, part in enumerate(parts):
        for panel in part.solid.panels:
            # Its rows are the panel's two directions and its corner, where the part stands.
            frame = np.array([panel.across, panel.up, panel.corner]) @ part.turn
            frame[2] += part.shift
            if shadow:
                cast = frame - (frame[:, 2:] / _LIGHT[2]) * _LIGHT * _SHORTER_SHADOWS
                shadows.append(moved(panel.outline, _flat(cast @ axes.T)))
            if facet := _facet(part, order, panel, frame @ axes.T, axes[2], skins):
                facets.append(facet)
    shapes = _snapped(np.array([facet.shape for facet in facets], dtype=object))
    facets = [replace(facet, shape=shape) for facet, shape in zip(facets, shapes, strict=True)]
    ground = shapely.union_all(shapely.make_valid(shadows)).buffer(_SHADOW_SPREAD) if shadows else shapely.Polygon()
    everything = shapely.GeometryCollection([ground, *(facet.shape for facet in facets)])
    return View(ground, tuple(_visible_parts(facets)), box_around(everything))


def _facet(
    part: ShownPart, order: int, panel: Panel, seen: Array, eye: Array, skins: Mapping[Panel, Skin] | None
) -> _Facet | None:
    """`seen` is the panel's frame in the camera's axes. None if it is seen edge on."""
    (a, b, across_nearness), (c, d, up_nearness), (x, y, nearness) = seen.tolist()
    area = a * d - b * c
    if abs(area) < 1e-4:
        return None
    outwards = panel.outwards @ part.turn
    is_behind = bool(outwards @ eye < 0)
    slope_x = (d * across_nearness - b * up_nearness) / area
    slope_y = (a * up_nearness - c * across_nearness) / area
    # Of two faces that are glued together, the part added later shows; of two layers, the one that faces us.
    nearness += order * 2 * _NUDGE - (_NUDGE if is_behind else 0)
    depth = np.array([slope_x, slope_y, nearness - slope_x * x - slope_y * y])

    shade = WHITE.faded(0)
    if part.is_lit:
        is_inside = is_behind and isinstance(part.solid.part.body, Box)
        shade = _shade(-outwards if is_behind else outwards, is_inside)
    to_drawing = Matrix(a, b, c, d, x, y)
    skin = None
    if skins and not is_behind:
        skin = skins[panel]._replace(to_panel=to_drawing @ skins[panel].to_panel)
    return _Facet(moved(panel.shape, to_drawing), depth, part.color, shade, skin)


def _snapped(shape: Any) -> Any:
    """GEOS can lose a whole polygon from a union if two edges differ only by rounding. On a grid, they are equal."""
    on_the_grid = shapely.set_precision(shapely.make_valid(shape, method="structure", keep_collapsed=False), _GRID)
    # It then forgets its grid, or every later step would snap again, which takes twice as long.
    return shapely.set_precision(on_the_grid, 0)


def _visible_parts(facets: list[_Facet]) -> Iterator[tuple[_Facet, Any]]:
    shapes = np.array([facet.shape for facet in facets], dtype=object)
    depths = np.array([facet.depth for facet in facets])
    tree = shapely.STRtree(shapes)
    uncovered = []
    for index, facet in enumerate(facets):
        others = tree.query(facet.shape)
        others = others[others != index]
        uncovered.append(_uncovered(facet.shape, shapes[others], depths[others] - facet.depth))
    # Shrinking and growing them again takes off the slivers that are left along shared edges.
    shrunk = shapely.buffer(uncovered, -_SLIVER, join_style="mitre")
    for facet, visible in zip(facets, shapely.buffer(shrunk, _SLIVER, join_style="mitre"), strict=True):
        if not visible.is_empty:
            yield facet, visible


def _uncovered(shape: Any, others: Any, leads: Array) -> Any:
    """`leads` say how much nearer each of the others is. Most are wholly before the shape or wholly behind."""
    corners = shapely.get_coordinates(shape)
    if not len(corners):
        return shape
    at_corners = leads[:, :2] @ corners.T + leads[:, 2:]
    tolerances = np.hypot(leads[:, 0], leads[:, 1]) * _SLIVER / 10
    are_behind = at_corners.max(axis=1) <= tolerances
    are_before = at_corners.min(axis=1) > -tolerances
    left = shape.difference(shapely.union_all(others[are_before & ~are_behind]))
    crossing = np.flatnonzero(~are_before & ~are_behind)
    # One that only touches it, as the next wall of a box does, hides nothing.
    crossing = crossing[shapely.relate_pattern(left, others[crossing], "2********")]
    if not len(crossing):
        return left
    in_front = _snapped([where_positive(others[index], leads[index]) for index in crossing])
    return left.difference(shapely.union_all(in_front))


def _shade(normal: Array, is_inside: bool) -> Color:
    """What the light adds to a face's own colour."""
    if is_inside:
        return BLACK.faded(0.55)
    light = float(normal @ _LIGHT)
    return WHITE.faded((light - 0.4) * 0.4) if light > 0.4 else BLACK.faded(min(0.45, (0.4 - light) * 0.33))
