"""Models in; a shaded drawing of them out, with hidden surfaces removed exactly."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from shapely import Polygon

from cardgen.base.colors import BLACK, WHITE, Color
from cardgen.base.geometry import Matrix, Pen, Rect
from cardgen.game.solids import Box, Vector
from cardgen.pieces.models import Model
from cardgen.pieces.panels import Array, moved, outline_of
from cardgen.scene.nodes import Shape
from cardgen.scene.paths import path_of

_LIGHT = np.array([-0.35, -0.55, 0.76])
_FAR = 1e4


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


@dataclass(frozen=True)
class _Facet:
    shape: Any
    depth: Array
    """Nearness at (x, y) is `depth @ (x, y, 1)`."""
    color: Color


@dataclass(frozen=True)
class View:
    shapes: tuple[Shape, ...]
    box: Rect


def _flattened(shape: Any, frame: Array) -> Any:
    (a, b), (c, d), (e, f) = frame[:, :2].tolist()
    return shapely.make_valid(moved(shape, Matrix(a, b, c, d, e, f)))


def draw(standing: Iterable[tuple[Model, Vector]], colors: Mapping[str, Color], camera: Camera, line: float) -> View:
    """Each model stands at x and y on a board, facing so many degrees from east."""
    facets, shadows = [], []
    for model, (x, y, facing) in standing:
        cos, sin = math.cos(math.radians(facing)), math.sin(math.radians(facing))
        turn = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
        low, high = model.corners.min(axis=0), model.corners.max(axis=0)
        foot = np.array([*(low + high)[:2] / 2, low[2]])
        for order, solid in enumerate(model.solids):
            for panel in solid.panels:
                frame = np.array([panel.across, panel.up, panel.corner - foot]) @ turn + [
                    [0, 0, 0],
                    [0, 0, 0],
                    [x, -y, 0],
                ]
                cast = (frame - np.outer(frame[:, 2] / _LIGHT[2], _LIGHT) * [0.6, 0.6, 1]) @ camera.axes.T
                shadows.append(_flattened(panel.outline, cast).buffer(0.2))
                seen = frame @ camera.axes.T
                if abs(np.linalg.det(seen[:2, :2])) < 1e-4:
                    continue
                slope = np.linalg.solve(seen[:2, :2], seen[:2, 2])
                # Of two faces that are glued together, the part added later is the one that shows.
                depth = np.array([*slope, seen[2, 2] - slope @ seen[2, :2] + order * 0.01])
                normal = np.cross(frame[0], frame[1])
                normal = normal * np.sign(normal @ camera.axes[2])
                outwards = (-panel.normal if panel.name == "left" else panel.normal) @ turn
                is_inside = isinstance(solid.part.body, Box) and bool(outwards @ camera.axes[2] < 0)
                facets.append(
                    _Facet(_flattened(panel.shape, seen), depth, _lit(colors[solid.part.color], normal, is_inside))
                )
    ground = shapely.union_all(shadows)
    shapes = [Shape(path_of(outline_of(shapely.orient_polygons(ground))), BLACK.faded(0.28))]
    tree = shapely.STRtree([facet.shape for facet in facets])
    for facet in facets:
        covers = [_nearer_part(facets[index], facet) for index in tree.query(facet.shape) if facets[index] is not facet]
        visible = facet.shape.difference(shapely.union_all(covers)).buffer(-0.02).buffer(0.02, join_style="mitre")
        shapes.append(
            Shape(
                path_of(outline_of(shapely.orient_polygons(visible))),
                facet.color,
                facet.color.mixed(BLACK, 0.65),
                Pen(line),
            )
        )
    left, top, right, bottom = shapely.total_bounds([ground, *(facet.shape for facet in facets)]).tolist()
    return View(tuple(shapes), Rect(left, top, right - left, bottom - top))


def _lit(color: Color, normal: Array, is_inside: bool) -> Color:
    if is_inside:
        return color.mixed(BLACK, 0.72)
    light = float(normal @ _LIGHT)
    return (
        color.mixed(WHITE, (light - 0.4) * 0.5) if light > 0.4 else color.mixed(BLACK, min(0.45, (0.4 - light) * 0.38))
    )


def _nearer_part(other: _Facet, facet: _Facet) -> Any:
    a, b, c = (other.depth - facet.depth).tolist()
    steepness = math.hypot(a, b)
    if steepness < 1e-6:
        return other.shape if c > 0 else Polygon()
    nx, ny = a / steepness, b / steepness
    half_plane = moved(
        shapely.box(0, -_FAR, _FAR, _FAR), Matrix(nx, ny, -ny, nx, -nx * c / steepness, -ny * c / steepness)
    )
    return other.shape.intersection(half_plane).buffer(0)
