"""A side profile and a width in; the net out. The edge faces form one belt, with a side hinged on each flank."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Polygon

from cardgen.base.diagnostics import Origin, Problem, listing, one_of
from cardgen.base.geometry import Matrix, Point, rotation, translation
from cardgen.game.solids import Box, Cutout, Part
from cardgen.pieces.panels import Fold, Hole, Net, Panel, Solid, Tab, moved

_LEAST_TAB = 2.0
_NEEDS_TAB = 7.0
"""A shorter edge is held shut by its neighbours if no tab fits it."""
_ANGLES = (60, 45, 30)
_CLEARANCE = 6
"""Degrees between a tab's end and whatever is next to it."""
_FACING = {"front": (1, 0), "back": (-1, 0), "top": (0, 1), "bottom": (0, -1)}


@dataclass(frozen=True)
class _Edge:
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


def _turn(first: _Edge, second: _Edge) -> float:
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


def _edges(box: Box, profile: Polygon) -> list[_Edge]:
    points = box.profile
    edges = [_Edge(number, a, b) for number, (a, b) in enumerate(zip(points, (*points[1:], points[0]), strict=True), 1)]
    if not profile.exterior.is_ccw:
        edges = [_Edge(edge.number, edge.end, edge.start) for edge in reversed(edges)]
    # A corner on a straight line would be scored for nothing.
    corners = [edge for index, edge in enumerate(edges) if abs(_turn(edges[index - 1], edge)) > 1e-6]
    return [_Edge(a.number, a.start, b.start) for a, b in zip(corners, (*corners[1:], corners[0]), strict=True)]


def _trapezoid(length: float, depth: float, left: float, right: float) -> Polygon | None:
    start, end = depth / math.tan(math.radians(left)), length - depth / math.tan(math.radians(right))
    return Polygon([(0, 0), (length, 0), (end, depth), (start, depth)]) if end - start >= 0.5 else None


def _depths(deepest: float) -> list[float]:
    return [*(float(depth) for depth in np.arange(deepest, _LEAST_TAB + 1e-6, -0.5)), _LEAST_TAB]


class _Unfolding:
    """One way to lay the part out. With no hinge, the sides are cut separately."""

    def __init__(
        self, box: Box, profile: Polygon, edges: list[_Edge], missing: _Edge | None, hinge: _Edge | None
    ) -> None:
        self.box, self.profile, self.edges, self.hinge, self.is_open = box, profile, edges, hinge, missing is not None
        if missing:
            first = edges.index(missing) + 1
        else:
            # The belt starts opposite the hinge, which is compact, at a face long enough to take the closing tab.
            opposite = edges.index(hinge or edges[0]) + (len(edges) + 1) // 2
            first = min(
                range(opposite, opposite + len(edges)), key=lambda i: edges[i % len(edges)].length < _LEAST_TAB + 1
            )
        self.belt = [
            edge for index in range(len(edges)) if (edge := edges[(first + index) % len(edges)]) is not missing
        ]
        self.positions = dict(
            zip(self.belt, np.cumsum([0, *(edge.length for edge in self.belt)]).tolist(), strict=False)
        )
        self.length = sum(edge.length for edge in self.belt)
        self.to_card = hinge.laid_at(self.positions[hinge]) if hinge else Matrix()
        self.side = moved(profile, self.to_card) if hinge else Polygon()
        self.tabs: dict[_Edge, Polygon] = {}
        """Each where it lands on the profile."""
        for edge in sorted((edge for edge in self.belt if edge is not hinge), key=lambda edge: -edge.length):
            if tab := next(self._tabs_that_fit(edge), None):
                self.tabs[edge] = tab

    def _tabs_that_fit(self, edge: _Edge) -> Iterator[Polygon]:
        index = self.edges.index(edge)
        before, after = self.edges[index - 1], self.edges[(index + 1) % len(self.edges)]

        def widest(neighbour: _Edge, turn: float) -> float:
            if neighbour is self.hinge:
                return min(turn, 180 - turn) - _CLEARANCE
            return ((180 - turn) / 2 if neighbour in self.positions else 180 - turn) - _CLEARANCE / 2

        left, right = widest(before, _turn(before, edge)), widest(after, _turn(edge, after))
        room = self.profile.buffer(1e-6)
        for depth in _depths(self.box.tab) if min(left, right) > 5 else ():
            for angle in _ANGLES:
                if tab := _trapezoid(edge.length, depth, min(angle, left), min(angle, right)):
                    landed, on_card = moved(tab, edge.frame), moved(tab, translation(self.positions[edge], 0))
                    is_clear = all(landed.intersection(other).area < 1e-6 for other in self.tabs.values())
                    beside_hinge = self.hinge in (before, after)
                    apart = (
                        on_card.intersection(self.side).area < 1e-6
                        if beside_hinge
                        else not on_card.dwithin(self.side, 0.5)
                    )
                    if room.contains(landed) and is_clear and apart:
                        yield landed

    @property
    def overlaps(self) -> bool:
        """Whether the side meets the belt anywhere but along its hinge."""
        if not self.hinge:
            return False
        start, end = self.positions[self.hinge], self.positions[self.hinge] + self.hinge.length
        reach = self.box.width / 2
        flanks = (
            shapely.box(0, -reach, max(start - 0.5, 0), 0),
            shapely.box(end + 0.5, -reach, self.length + self.box.tab + 0.5, 0),
        )
        touches = any(flank.area and self.side.dwithin(flank, 0.02) for flank in flanks)
        return touches or bool(self.side.bounds[1] < -1e-6)

    @property
    def unglued(self) -> list[_Edge]:
        return [e for e in self.belt if e is not self.hinge and e not in self.tabs and e.length >= _NEEDS_TAB]

    @property
    def card_used(self) -> float:
        left, _, right, top = self.side.bounds
        return float((max(right, self.length) - min(left, 0)) * (2 * top + self.box.width))


def unfold_box(part: Part, box: Box) -> Solid:
    profile = simple_polygon(box.profile, f'"{part.name}"')
    edges = _edges(box, profile)
    missing = _named_edge("bottom", edges) if box.is_open else None
    candidates = [edge for edge in edges if edge is not missing and box.hinge in (None, edge.number)]
    if not candidates:
        known = listing(sorted(edge.number for edge in edges if edge is not missing), "or")
        raise Problem("unknown-part", f'"{part.name}" has no edge {box.hinge} to hinge on', f"choose edge {known}")
    ways = [way for edge in candidates if not (way := _Unfolding(box, profile, edges, missing, edge)).overlaps]
    if box.hinge and not ways:
        hint = "leave out `hinge:`, and cardgen finds an edge that works"
        raise Problem("net-overlap", f'hinged on edge {box.hinge}, the net of "{part.name}" overlaps itself', hint)
    best = min(ways, key=lambda way: (len(way.unglued), round(way.card_used, 3)), default=None)
    if best is None or (best.unglued and not box.hinge):
        best = _Unfolding(box, profile, edges, missing, None)
    if best.unglued:
        message = f'a glue tab on edge {best.unglued[0].number} of "{part.name}" would overlap the net or miss its face'
        raise Problem("tab-overlap", message, f"the profile must be over {_LEAST_TAB:g} mm thick there for each tab")
    return _solid(part, best)


def _named_edge(name: str, edges: list[_Edge]) -> _Edge | None:
    if name not in _FACING:
        return next((edge for edge in edges if str(edge.number) == name), None)
    direction = _FACING[name]
    outermost = name == "bottom"
    return max(edges, key=lambda e: (e.facing(direction), -round(e.start[1], 6) * outermost, e.length))


def _solid(part: Part, way: _Unfolding) -> Solid:
    width, at = way.box.width, np.array(part.at)
    x, y, z = np.eye(3)
    to_left = Matrix(d=-1, f=-width)
    right = Panel("right", way.profile, at - y * width / 2, x, z, way.to_card)
    left = Panel("left", way.profile, at + y * width / 2, x, z, to_left @ way.to_card)
    belt = Net(part.name, [])
    faces: dict[_Edge, Panel] = {}
    for edge in way.belt:
        start, along = way.positions[edge], (np.array(edge.end) - edge.start) / edge.length
        corner = at + x * edge.start[0] + z * edge.start[1] - y * width / 2
        outline = shapely.box(0, -width, edge.length, 0)
        faces[edge] = Panel(
            f"edge {edge.number}", outline, corner, x * along[0] + z * along[1], -y, translation(start, 0)
        )
        if index := way.belt.index(edge):
            belt.folds.append(Fold(((start, 0), (start, -width)), _turn(way.belt[index - 1], edge) < 0, index))
    belt.panels += faces.values()

    def add_tab(
        on_card: Polygon, fold: tuple[Point, Point], target: Panel, landed: Polygon, is_valley: bool = False
    ) -> None:
        belt.tabs.append(Tab(on_card, len(belt.tabs) + 1))
        belt.folds.append(Fold(fold, is_valley))
        target.tabs.append(landed)
        target.labels.append((landed.centroid.coords[0], str(len(belt.tabs))))

    for side, flip in ((right, Matrix()), (left, to_left)):
        for edge in way.belt:
            start = way.positions[edge]
            ends = flip.point(start, 0), flip.point(start + edge.length, 0)
            if edge is way.hinge:
                belt.folds.append(Fold(ends, number=1 + max(fold.number for fold in belt.folds)))
            elif edge in way.tabs:
                add_tab(moved(way.tabs[edge], flip @ edge.laid_at(start)), ends, side, way.tabs[edge])
    if not way.is_open:
        first = way.belt[0]
        closing = (_trapezoid(width, depth, 60, 60) for depth in _depths(way.box.tab) if depth < first.length)
        if (tab := next(filter(None, closing), None)) is None:
            raise Problem("tab-overlap", f'"{part.name}" is too small for the tab that closes it', "make it larger")
        landed = moved(tab, rotation(-90))
        ends = (way.length, 0), (way.length, -width)
        add_tab(moved(landed, translation(way.length, 0)), ends, faces[first], landed, _turn(way.belt[-1], first) < 0)

    for cutout in part.cutouts:
        _cut_out(cutout, way, faces, (right, left))
    if way.hinge:
        belt.panels += right, left
        return Solid(part, [belt])
    return Solid(part, [belt, Net(f"{part.name}, right side", [right]), Net(f"{part.name}, left side", [left])])


def _cut_out(cutout: Cutout, way: _Unfolding, faces: dict[_Edge, Panel], sides: tuple[Panel, Panel]) -> None:
    shape = simple_polygon(cutout.outline, "a cut-out", cutout.origin)
    for typed in cutout.faces:
        name = typed.casefold()
        if name in ("sides", "left", "right"):
            placed = shape if cutout.is_placed else moved(shape, translation(*way.profile.envelope.centroid.coords[0]))
            for side in (side for side in sides if name in ("sides", side.name)):
                side.holes.append(Hole(placed, cutout.origin))
        elif (edge := _named_edge(name, way.edges)) and edge in faces:
            # On an edge face, a cut-out is placed from the middle: across the piece, and up or forwards along the face.
            sign = 1 if edge.end[::-1] > edge.start[::-1] else -1
            faces[edge].holes.append(
                Hole(moved(shape, Matrix(0, -1, sign, 0, edge.length / 2, -way.box.width / 2)), cutout.origin)
            )
        else:
            known = ["sides", "left", "right", *_FACING, *(str(edge.number) for edge in way.belt)]
            raise Problem(
                "unknown-part", f'there is no face "{typed}" to cut this out of', one_of(name, known), typed.origin
            )
