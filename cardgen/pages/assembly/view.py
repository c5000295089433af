"""Parts in; a shaded drawing of them out, with hidden surfaces removed exactly."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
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
from cardgen.pieces.panels import Array, Panel, Solid, moved, outline_of, where_positive
from cardgen.scene.nodes import Shape
from cardgen.scene.paths import path_of

_LIGHT = np.array([-0.35, -0.55, 0.76])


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
class Shown:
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
            marks.append(
                Shape(path_of(outline_of(shapely.orient_polygons(moved(self.shadow, matrix)))), BLACK.faded(0.25))
            )
        for facet, visible in self.facets:
            outline = outline_of(shapely.orient_polygons(moved(visible, matrix)))
            fill = facet.color.mixed(facet.shade._replace(alpha=1), facet.shade.alpha)
            if facet.skin:
                fill, trim = facet.shade, Rect(0, 0, *facet.skin.face.size)
                marks.append(Placement(facet.skin.face, trim, trim, outline=outline, skew=matrix @ facet.skin.to_panel))
            marks.append(Shape(path_of(outline), fill, facet.color.mixed(BLACK, 0.75), Pen(line)))
        return marks


def standing(places: Iterable[tuple[Model, Vector]], colors: Mapping[str, Color]) -> Iterator[Shown]:
    """Each model stands at x and y on a board, facing so many degrees from east."""
    for model, (x, y, facing) in places:
        cos, sin = math.cos(math.radians(facing)), math.sin(math.radians(facing))
        turn = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
        low, high = model.corners.min(axis=0), model.corners.max(axis=0)
        shift = np.array([x, -y, 0]) - np.array([*(low + high)[:2] / 2, low[2]]) @ turn
        yield from (Shown(solid, colors.get(solid.part.color, WHITE), shift, turn) for solid in model.solids)


def _flat(frame: Array) -> Matrix:
    return Matrix(*frame[:, :2].ravel().tolist())


def draw(
    parts: Iterable[Shown], camera: Camera, skins: Mapping[Panel, Skin] | None = None, shadow: bool = True
) -> View:
    facets, shadows, axes = [], [], camera.axes
    for order, part in enumerate(parts):
        for panel in part.solid.panels:
            frame = np.array([panel.across, panel.up, panel.corner]) @ part.turn + np.outer([0, 0, 1], part.shift)
            if shadow:
                cast = (frame - np.outer(frame[:, 2] / _LIGHT[2], _LIGHT) * [0.6, 0.6, 1]) @ axes.T
                shadows.append(shapely.make_valid(moved(panel.outline, _flat(cast))).buffer(0.2))
            seen = frame @ axes.T
            if abs(np.linalg.det(seen[:2, :2])) < 1e-4:
                continue
            outwards = panel.outwards @ part.turn
            is_behind = bool(outwards @ axes[2] < 0)
            slope = np.linalg.solve(seen[:2, :2], seen[:2, 2])
            # Of two faces that are glued together, the part added later shows; of two layers, the one that faces us.
            bias = order * 2e-4 - is_behind * 1e-4
            depth = np.array([*slope, seen[2, 2] - slope @ seen[2, :2] + bias])
            is_inside = is_behind and part.is_lit and isinstance(part.solid.part.body, Box)
            shade = _shade(-outwards if is_behind else outwards, is_inside) if part.is_lit else WHITE.faded(0)
            skin = None if is_behind or not skins else skins[panel]
            skin = skin and skin._replace(to_panel=_flat(seen) @ skin.to_panel)
            facets.append(_Facet(shapely.make_valid(moved(panel.shape, _flat(seen))), depth, part.color, shade, skin))
    ground, tree, visible = shapely.union_all(shadows), shapely.STRtree([facet.shape for facet in facets]), []
    for facet in facets:
        others = (facets[index] for index in tree.query(facet.shape) if facets[index] is not facet)
        covers = shapely.union_all([where_positive(other.shape, other.depth - facet.depth) for other in others])
        if not (left := facet.shape.difference(covers).buffer(-0.02).buffer(0.02, join_style="mitre")).is_empty:
            visible.append((facet, left))
    everything = shapely.GeometryCollection([ground, *(facet.shape for facet in facets)])
    return View(ground, tuple(visible), box_around(everything))


def _shade(normal: Array, is_inside: bool) -> Color:
    """What the light adds to a face's own colour."""
    if is_inside:
        return BLACK.faded(0.55)
    light = float(normal @ _LIGHT)
    return WHITE.faded((light - 0.4) * 0.4) if light > 0.4 else BLACK.faded(min(0.45, (0.4 - light) * 0.33))
