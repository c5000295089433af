"""Chooses how a folded part lies on the card: the edge that its sides hang from, and a tab for each glued edge."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely import Polygon

from cardgen.base.diagnostics import Problem, listing
from cardgen.base.geometry import Matrix, translation
from cardgen.game.solids import Box
from cardgen.pieces.panels import moved
from cardgen.pieces.profiles import Edge, edges_of, named_edges, simple_polygon, turn_between

LEAST_TAB = 2.0
_NEEDS_TAB = 7.0
"""A shorter edge is held shut by its neighbours if no tab fits it."""
_ANGLES = (60, 45, 30)
_CLEARANCE = 6
"""Degrees between a tab's end and whatever is next to it."""


def trapezoid(length: float, depth: float, left: float, right: float) -> Polygon | None:
    start, end = depth / math.tan(math.radians(left)), length - depth / math.tan(math.radians(right))
    return Polygon([(0, 0), (length, 0), (end, depth), (start, depth)]) if end - start >= 0.5 else None


def depths(deepest: float) -> list[float]:
    return [*(float(depth) for depth in np.arange(deepest, LEAST_TAB + 1e-6, -0.5)), LEAST_TAB]


class Unfolding:
    """One way to lay the part out. With no hinge, the sides are cut separately."""

    def __init__(
        self,
        box: Box,
        profile: Polygon,
        outline: Polygon,
        edges: list[Edge],
        missing: list[Edge],
        glued: list[Edge] | None,
        hinge: Edge | None,
    ) -> None:
        self.box, self.profile, self.edges, self.hinge, self.is_open = box, profile, edges, hinge, bool(missing)
        self.outline, self.glued = outline, glued
        if missing:
            first = next(n for n, edge in enumerate(edges) if edge not in missing and edges[n - 1] in missing)
        else:
            # The belt starts opposite the hinge, which is compact, at a face long enough to take the closing tab.
            opposite = edges.index(hinge or edges[0]) + (len(edges) + 1) // 2
            enough = (LEAST_TAB if glued is None else box.tab) + 1
            first = min(range(opposite, opposite + len(edges)), key=lambda i: edges[i % len(edges)].length < enough)
        self.belt = [
            edge for index in range(len(edges)) if (edge := edges[(first + index) % len(edges)]) not in missing
        ]
        self.positions = dict(
            zip(self.belt, np.cumsum([0, *(edge.length for edge in self.belt)]).tolist(), strict=False)
        )
        self.length = sum(edge.length for edge in self.belt)
        self.to_card = hinge.laid_at(self.positions[hinge]) if hinge else Matrix()
        self.side = moved(outline, self.to_card) if hinge else Polygon()
        self.tabs: dict[Edge, Polygon] = {}
        """Each where it lands on the profile."""
        self.wanted = [edge for edge in (self.belt if glued is None else dict.fromkeys(glued)) if edge is not hinge]
        for edge in sorted(self.wanted, key=lambda edge: -edge.length):
            if tab := next(self._tabs_that_fit(edge), None):
                self.tabs[edge] = tab

    def _tabs_that_fit(self, edge: Edge) -> Iterator[Polygon]:
        index = self.edges.index(edge)
        before, after = self.edges[index - 1], self.edges[(index + 1) % len(self.edges)]

        def widest(neighbour: Edge, turn: float) -> float:
            if neighbour is self.hinge:
                return min(turn, 180 - turn) - _CLEARANCE
            return ((180 - turn) / 2 if neighbour in self.wanted else 180 - turn) - _CLEARANCE / 2

        left, right = widest(before, turn_between(before, edge)), widest(after, turn_between(edge, after))
        room = self.profile.buffer(1e-6)
        for depth in depths(self.box.tab) if min(left, right) > 5 else ():
            for angle in _ANGLES:
                if tab := trapezoid(edge.length, depth, min(angle, left), min(angle, right)):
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
        if self.box.side:
            # Past the ends of the belt, such a side may reach over the line of its hinge.
            belt = shapely.box(0, -reach, self.length + (0 if self.is_open else self.box.tab), 0)
            flanks = belt.difference(shapely.box(start - 0.5, -reach, end + 0.5, 0))
            is_over = self.side.intersection(belt).area > 1e-6 or self.side.dwithin(flanks, 0.02)
            return bool(is_over or self.side.bounds[1] < 1 - reach)
        flanks = (
            shapely.box(0, -reach, max(start - 0.5, 0), 0),
            shapely.box(end + 0.5, -reach, self.length + self.box.tab + 0.5, 0),
        )
        touches = any(flank.area and self.side.dwithin(flank, 0.02) for flank in flanks)
        return touches or bool(self.side.bounds[1] < -1e-6)

    @property
    def unglued(self) -> list[Edge]:
        return [e for e in self.wanted if e not in self.tabs and (self.glued or e.length >= _NEEDS_TAB)]

    @property
    def card_used(self) -> float:
        left, _, right, top = self.side.bounds
        return float((max(right, self.length) - min(left, 0)) * (2 * top + self.box.width))


def best_unfolding(name: str, box: Box) -> Unfolding:
    profile = simple_polygon(box.profile, f'"{name}"')
    side = simple_polygon(box.side, f'the side of "{name}"') if box.side else profile
    if not side.buffer(0.01).contains(profile):
        raise Problem("bad-outline", f'the side of "{name}" does not cover its profile', "draw it round the profile")
    edges = edges_of(box, profile)
    missing = named_edges(box.open, edges)
    if sum(edge not in missing and edges[index - 1] in missing for index, edge in enumerate(edges)) != bool(missing):
        hint = "open edges must be neighbours, and leave at least one face"
        raise Problem("bad-outline", f'the faces of "{name}" do not make one strip', hint, box.open[0].origin)
    closed = [edge for edge in edges if edge not in missing]
    glued = None if box.tabs is None else named_edges(box.tabs, closed)
    if not (hinges := [edge for edge in closed if box.hinge in (None, edge.number)]):
        known = listing(sorted(edge.number for edge in closed), "or")
        raise Problem("unknown-part", f'"{name}" has no edge {box.hinge} to hinge on', f"choose edge {known}")
    tried = (Unfolding(box, profile, side, edges, missing, glued, hinge) for hinge in hinges)
    ways = [way for way in tried if not way.overlaps]
    if box.hinge and not ways:
        hint = "leave out `hinge:`, and cardgen finds an edge that works"
        raise Problem("net-overlap", f'hinged on edge {box.hinge}, the net of "{name}" overlaps itself', hint)
    best = min(
        ways, key=lambda way: (len(way.unglued), way.hinge in (glued or ()), round(way.card_used, 3)), default=None
    )
    if best is None or (best.unglued and not box.hinge):
        best = Unfolding(box, profile, side, edges, missing, glued, None)
    if best.unglued:
        message = f'a glue tab on edge {best.unglued[0].number} of "{name}" would overlap the net or miss its face'
        raise Problem("tab-overlap", message, f"the profile must be over {LEAST_TAB:g} mm thick there for each tab")
    if not best.hinge and not best.tabs and glued is not None:
        hint = "name an edge in `tabs:`, or keep `side:` clear of one face"
        raise Problem("loose-part", f'the sides of "{name}" have no edge to hang from, and no tab', hint)
    return best
