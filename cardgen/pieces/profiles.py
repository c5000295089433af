"""A folded part's side view, as the edges that become its faces."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import shapely
from shapely import Polygon

from cardgen.base.diagnostics import Origin, Problem, one_of
from cardgen.base.geometry import Matrix, Point, rotation, translation
from cardgen.game.solids import Box
from cardgen.game.values import Value

FACING = {"front": (1, 0), "back": (-1, 0), "top": (0, 1), "bottom": (0, -1)}


@dataclass(frozen=True)
class Edge:
    """One side of the profile, which runs anticlockwise."""

    number: int
    start: Point
    end: Point

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    @property
    def heading(self) -> float:
        return math.degrees(math.atan2(self.end[1] - self.start[1], self.end[0] - self.start[0]))

    @property
    def frame(self) -> Matrix:
        """From along and inwards of this edge, to the profile."""
        return translation(*self.start) @ rotation(self.heading)

    def laid_at(self, position: float) -> Matrix:
        """From the profile to the card, with this edge along the belt from `position`."""
        return translation(position, 0) @ rotation(-self.heading) @ translation(-self.start[0], -self.start[1])

    def facing(self, direction: Point) -> float:
        angle = math.radians(self.heading)
        return round(math.sin(angle) * direction[0] - math.cos(angle) * direction[1], 6)


def turn_between(first: Edge, second: Edge) -> float:
    """Positive at a corner that points outwards."""
    return (second.heading - first.heading + 180) % 360 - 180


def simple_polygon(points: tuple[Point, ...], name: str, origin: Origin | None = None) -> Polygon:
    shape = Polygon(points)
    if not shape.is_valid or shape.area < 1e-6:
        where = shapely.is_valid_reason(shape).partition("[")[2].strip("]").split()
        near = f" near {float(where[0]):.1f}, {float(where[1]):.1f}" if where else ""
        message = f"the outline of {name} crosses itself{near}"
        raise Problem("outline-crosses", message, "list its corners in order, once round", origin)
    return shape


def edges_of(box: Box, profile: Polygon) -> list[Edge]:
    points = box.profile
    edges = [Edge(number, a, b) for number, (a, b) in enumerate(zip(points, (*points[1:], points[0]), strict=True), 1)]
    if not profile.exterior.is_ccw:
        edges = [Edge(edge.number, edge.end, edge.start) for edge in reversed(edges)]
    # A corner on a straight line would be scored for nothing.
    corners = [edge for index, edge in enumerate(edges) if abs(turn_between(edges[index - 1], edge)) > 1e-6]
    return [Edge(a.number, a.start, b.start) for a, b in zip(corners, (*corners[1:], corners[0]), strict=True)]


def named_edge(name: str, edges: list[Edge]) -> Edge | None:
    if name not in FACING:
        return next((edge for edge in edges if str(edge.number) == name), None)

    def merit(edge: Edge) -> tuple[float, float, float]:
        _, height = edge.start
        lowness = -round(height, 6) if name == "bottom" else 0
        return edge.facing(FACING[name]), lowness, edge.length

    return max(edges, key=merit)


def named_edges(names: Iterable[Value], edges: list[Edge]) -> list[Edge]:
    found = []
    for name in names:
        if (edge := named_edge(name.casefold(), edges)) is None:
            known = [*FACING, *(str(number) for number in sorted(edge.number for edge in edges))]
            raise Problem("unknown-part", f'this part has no face "{name}"', one_of(name, known), name.origin)
        found.append(edge)
    return found
