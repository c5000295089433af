"""Chooses how a folded part lies on the card: the edge that its sides hang from, and a tab for each glued edge."""

import itertools
import math
from typing import NamedTuple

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
_SHARPEST = 5
_CLEARANCE = 6
"""Degrees between a tab's end and whatever is next to it."""


def trapezoid(length: float, depth: float, left: float, right: float) -> Polygon | None:
    start, end = depth / math.tan(math.radians(left)), length - depth / math.tan(math.radians(right))
    return Polygon([(0, 0), (length, 0), (end, depth), (start, depth)]) if end - start >= 0.5 else None


def depths(deepest: float) -> list[float]:
    return [*(float(depth) for depth in np.arange(deepest, LEAST_TAB + 1e-6, -0.5)), LEAST_TAB]


class SideView(NamedTuple):
    """What all the ways of laying a part out have in common."""

    profile: Polygon
    outline: Polygon
    """Of each side, which may reach past the profile."""
    edges: list[Edge]
    missing: list[Edge]
    glued: list[Edge] | None
    """Those that the designer chose to have tabs."""


class Unfolding:
    """One way to lay the part out. With no hinge, the sides are cut separately."""

    def __init__(self, box: Box, view: SideView, hinge: Edge | None) -> None:
        self.box = box
        self.hinge = hinge
        self.profile, self.outline, self.edges, missing, self.glued = view
        self.is_open = bool(missing)
        first = self._first_edge(missing)
        self.belt = [edge for edge in self.edges[first:] + self.edges[:first] if edge not in missing]
        starts = np.cumsum([0, *(edge.length for edge in self.belt)]).tolist()
        self.positions: dict[Edge, float] = dict(zip(self.belt, starts, strict=False))
        self.length = sum(edge.length for edge in self.belt)
        self.to_card = hinge.laid_at(self.positions[hinge]) if hinge else Matrix()
        self.side = moved(self.outline, self.to_card) if hinge else Polygon()
        self.tabs: dict[Edge, Polygon] = {}
        """Each where it lands on the profile."""
        chosen = self.belt if self.glued is None else dict.fromkeys(self.glued)
        self.wanted = [edge for edge in chosen if edge is not hinge]
        for edge in sorted(self.wanted, key=lambda edge: -edge.length):
            if tab := self._deepest_tab(edge):
                self.tabs[edge] = tab

    def _first_edge(self, missing: list[Edge]) -> int:
        edges = self.edges
        if missing:
            return _strip_starts(edges, missing)[0]
        # The belt starts opposite the hinge, which is compact, at a face long enough to take the closing tab.
        opposite = edges.index(self.hinge or edges[0]) + (len(edges) + 1) // 2
        enough = (LEAST_TAB if self.glued is None else self.box.tab) + 1
        round_from_there = [(opposite + step) % len(edges) for step in range(len(edges))]
        return next((index for index in round_from_there if edges[index].length >= enough), round_from_there[0])

    def _deepest_tab(self, edge: Edge) -> Polygon | None:
        index = self.edges.index(edge)
        before, after = self.edges[index - 1], self.edges[(index + 1) % len(self.edges)]
        left = self._widest_angle(before, turn_between(before, edge))
        right = self._widest_angle(after, turn_between(edge, after))
        if min(left, right) <= _SHARPEST:
            return None
        room = self.profile.buffer(1e-6)
        for depth, angle in itertools.product(depths(self.box.tab), _ANGLES):
            tab = trapezoid(edge.length, depth, min(angle, left), min(angle, right))
            if not tab:
                continue
            landed = moved(tab, edge.frame)
            fits = room.contains(landed) and all(landed.intersection(other).area < 1e-6 for other in self.tabs.values())
            on_card = moved(tab, translation(self.positions[edge], 0))
            if fits and self._is_clear_of_side(on_card, may_touch=self.hinge in (before, after)):
                return landed
        return None

    def _widest_angle(self, neighbour: Edge, turn: float) -> float:
        """That a tab's end can have at a corner."""
        if neighbour is self.hinge:
            return min(turn, 180 - turn) - _CLEARANCE
        return ((180 - turn) / 2 if neighbour in self.wanted else 180 - turn) - _CLEARANCE / 2

    def _is_clear_of_side(self, tab: Polygon, may_touch: bool) -> bool:
        return bool(tab.intersection(self.side).area < 1e-6 if may_touch else not tab.dwithin(self.side, 0.5))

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


def _strip_starts(edges: list[Edge], missing: list[Edge]) -> list[int]:
    """The index of each face that follows an opening."""
    return [index for index, edge in enumerate(edges) if edge not in missing and edges[index - 1] in missing]


def _side_view(name: str, box: Box) -> SideView:
    profile = simple_polygon(box.profile, f'"{name}"')
    side = simple_polygon(box.side, f'the side of "{name}"') if box.side else profile
    if not side.buffer(0.01).contains(profile):
        raise Problem("bad-outline", f'the side of "{name}" does not cover its profile', "draw it round the profile")
    edges = edges_of(box, profile)
    missing = named_edges(box.open, edges)
    if missing and len(_strip_starts(edges, missing)) != 1:
        hint = "open edges must be neighbours, and leave at least one face"
        raise Problem("bad-outline", f'the faces of "{name}" do not make one strip', hint, box.open[0].origin)
    closed = [edge for edge in edges if edge not in missing]
    glued = None if box.tabs is None else named_edges(box.tabs, closed)
    return SideView(profile, side, edges, missing, glued)


def best_unfolding(name: str, box: Box) -> Unfolding:
    view = _side_view(name, box)
    glued = view.glued
    closed = [edge for edge in view.edges if edge not in view.missing]
    hinges = [edge for edge in closed if box.hinge in (None, edge.number)]
    if not hinges:
        known = listing(sorted(edge.number for edge in closed), "or")
        raise Problem("unknown-part", f'"{name}" has no edge {box.hinge} to hinge on', f"choose edge {known}")
    tried = (Unfolding(box, view, hinge) for hinge in hinges)
    ways = [way for way in tried if not way.overlaps]
    if box.hinge and not ways:
        hint = "leave out `hinge:`, and cardgen finds an edge that works"
        raise Problem("net-overlap", f'hinged on edge {box.hinge}, the net of "{name}" overlaps itself', hint)

    def drawbacks(way: Unfolding) -> tuple[float, ...]:
        return len(way.unglued), way.hinge in (glued or ()), round(way.card_used, 3)

    best = min(ways, key=drawbacks, default=None)
    if best is None or (best.unglued and not box.hinge):
        best = Unfolding(box, view, None)
    if best.unglued:
        message = f'a glue tab on edge {best.unglued[0].number} of "{name}" would overlap the net or miss its face'
        raise Problem("tab-overlap", message, f"the profile must be over {LEAST_TAB:g} mm thick there for each tab")
    if not best.hinge and not best.tabs and glued is not None:
        hint = "name an edge in `tabs:`, or keep `side:` clear of one face"
        raise Problem("loose-part", f'the sides of "{name}" have no edge to hang from, and no tab', hint)
    return best
