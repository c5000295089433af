"""A part worked out: its flat panels in space, and the pieces of card that they are cut from."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon

from cardgen.base.diagnostics import Origin
from cardgen.base.geometry import Matrix, Outline, Point, polygon
from cardgen.game.solids import Part

Array = NDArray[np.float64]
_FAR = 1e4
_RIGHT_HALF = shapely.box(0, -_FAR, _FAR, _FAR)


def moved(shape: Any, matrix: Matrix) -> Any:
    """Shapely's own affine_transform takes three times as long, and a guide makes many thousands of calls."""
    points = shapely.get_coordinates(shape)
    x, y = points.T
    points[:, 0], points[:, 1] = matrix.a * x + matrix.c * y + matrix.e, matrix.b * x + matrix.d * y + matrix.f
    return shapely.set_coordinates(shape, points)


def polygons(shape: Any) -> list[Polygon]:
    parts = [shape] if isinstance(shape, Polygon) else shapely.get_parts(shape)
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def rings_of(shape: Any) -> list[list[Point]]:
    """The corners round each of its polygons, and round each hole."""
    rings = []
    for part in polygons(shape):
        has_holes = shapely.get_num_interior_rings(part)
        for ring in shapely.get_rings(part) if has_holes else (part,):
            rings.append([(x, y) for x, y in shapely.get_coordinates(ring)[:-1].tolist()])
    return rings


def outline_of(shape: Any) -> Outline:
    return tuple(step for ring in rings_of(shape) for step in polygon(ring))


def filled_outline(shape: Any, matrix: Matrix) -> Outline:
    """Its holes run against its edges, so that they stay empty by either fill rule."""
    return outline_of(shapely.orient_polygons(moved(shape, matrix)))


def joined(shapes: Iterable[Any]) -> Any:
    """On a fine grid, so that faces which share an edge leave no hairline between them."""
    return shapely.union_all(list(shapes), grid_size=1e-4).simplify(2e-4)


def where_positive(shape: Any, slope: Array) -> Any:
    """The part of a shape in which `slope @ (x, y, 1)` is above 0."""
    a, b, c = slope.tolist()
    steepness = math.hypot(a, b)
    if steepness < 1e-6:
        return shape if c > 0 else Polygon()
    nx, ny = a / steepness, b / steepness
    reach = max(-_FAR / 2, min(c / steepness, _FAR / 2))
    half_plane = moved(_RIGHT_HALF, Matrix(nx, ny, -ny, nx, -nx * reach, -ny * reach))
    return shape.intersection(half_plane).buffer(0)


@dataclass(frozen=True)
class Hole:
    shape: Polygon
    origin: Origin
    is_slot: bool = False


@dataclass(eq=False)
class Panel:
    """A polygon in its own plane: a point (u, v) of it is at `corner + u * across + v * up` in the piece."""

    name: str
    outline: Polygon
    corner: Array
    across: Array
    up: Array
    to_card: Matrix = Matrix()
    holes: list[Hole] = field(default_factory=list)
    tabs: list[Polygon] = field(default_factory=list)
    """Where glue tabs land on it."""
    glued: list[Any] = field(default_factory=list)
    """Where other parts are glued on."""
    labels: list[tuple[Point, str]] = field(default_factory=list)
    trimmed: Polygon | None = None
    """As it is cut, if that differs from its outline to allow for the card's thickness."""

    @cached_property
    def normal(self) -> Array:
        return np.asarray(np.cross(self.across, self.up), dtype=float)

    @property
    def outwards(self) -> Array:
        """The way that the side which lies uppermost on the mat faces."""
        return self.normal * (1 if self.to_card.a * self.to_card.d > self.to_card.b * self.to_card.c else -1)

    @cached_property
    def shape(self) -> Any:
        """With its holes, so it must not be asked for until the last slot has been cut."""
        return self.outline.difference(shapely.union_all([hole.shape for hole in self.holes]))

    @property
    def on_card(self) -> Any:
        return moved(self.trimmed or self.outline, self.to_card)

    def in_space(self, points: Any) -> Array:
        return np.asarray(self.corner + np.asarray(points) @ np.array([self.across, self.up]))

    def in_plane(self, points: Array) -> Array:
        return np.asarray((points - self.corner) @ np.array([self.across, self.up]).T)


@dataclass(frozen=True)
class Fold:
    ends: tuple[Point, Point]
    is_valley: bool = False

    def placed(self, matrix: Matrix) -> tuple[Point, Point]:
        start, end = self.ends
        return matrix.point(*start), matrix.point(*end)


@dataclass(frozen=True)
class Tab:
    shape: Polygon
    number: int


@dataclass(eq=False)
class Net:
    """One piece of card, in the coordinates that its panels' `to_card` give."""

    name: str
    panels: list[Panel]
    folds: list[Fold] = field(default_factory=list)
    tabs: list[Tab] = field(default_factory=list)
    copies: int = 1

    @cached_property
    def blank(self) -> Any:
        """Before any hole or slot."""
        faces = [panel.on_card for panel in self.panels]
        return joined(faces + [tab.shape for tab in self.tabs])

    @cached_property
    def shape(self) -> Any:
        """With its holes, so it must not be asked for until the last slot has been cut."""
        holes = [moved(hole.shape, panel.to_card) for panel in self.panels for hole in panel.holes]
        return self.blank.difference(shapely.union_all(holes))


@dataclass(eq=False)
class Solid:
    part: Part
    nets: list[Net]
    plies: int = 1

    @property
    def panels(self) -> list[Panel]:
        return [panel for net in self.nets for panel in net.panels]

    @cached_property
    def corners(self) -> Array:
        return np.vstack([panel.in_space(panel.outline.exterior.coords) for panel in self.panels])
