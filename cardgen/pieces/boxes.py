"""A side profile and a width in; the net out. The edge faces form one belt, with a side hinged on each flank.

A designer's lengths run along the middle of the card. A tab lies one thickness inside the face that it is glued to,
so the face that carries it is cut that much short.
"""

import itertools
import math

import numpy as np
import shapely
from shapely import Polygon

from cardgen.base.diagnostics import Problem, one_of
from cardgen.base.geometry import Matrix, rotation, translation
from cardgen.game.solids import Box, Part, PartCutout
from cardgen.pieces.panels import Array, Fold, Hole, Net, Panel, Solid, Tab, moved
from cardgen.pieces.profiles import FACING, Edge, named_edge, simple_polygon, turn_between
from cardgen.pieces.unfolding import Unfolding, best_unfolding, depths, trapezoid

_X, _Y, _Z = np.eye(3)


def _seam_allowance(way: Unfolding, stock: float) -> float:
    """How much shorter the last face must be, for the tab that closes the belt to lie inside the first."""
    if way.is_open:
        return 0
    sine = math.sin(math.radians(turn_between(way.belt[-1], way.belt[0])))
    # At a shallow corner the exact figure grows without limit, and the card bends over the step instead.
    return math.copysign(min(stock / max(abs(sine), 0.5), way.belt[-1].length / 4), sine)


def unfold_box(part: Part, box: Box, stock: float = 0) -> Solid:
    way = best_unfolding(part.name, box)
    net = _BoxNet(part, way, stock)
    net.join_side(net.right, Matrix())
    net.join_side(net.left, net.to_left)
    if not way.is_open:
        net.close_belt()
    for cutout in part.cutouts:
        _cut_out(cutout, way, net.faces, (net.right, net.left))
    if way.hinge:
        net.belt.panels += net.right, net.left
        return Solid(part, [net.belt])
    sides = [Net(f"{part.name}, {side.name} side", [side]) for side in (net.right, net.left)]
    return Solid(part, [net.belt, *sides])


class _BoxNet:
    """A net that is being made. The belt runs along x, from y = 0 at its right side to minus the width at its left."""

    def __init__(self, part: Part, way: Unfolding, stock: float) -> None:
        self._name = part.name
        self._way = way
        self._width = way.box.width
        self._inset = min(stock, self._width / 4)
        self._end = way.length - _seam_allowance(way, stock)
        self._ends = dict(zip(way.belt, [*list(way.positions.values())[1:], self._end], strict=True))
        at = np.array(part.at)
        self.to_left = Matrix(d=-1, f=-self._width)
        self.right = Panel("right", way.outline, at - _Y * self._width / 2, _X, _Z, way.to_card)
        self.left = Panel("left", way.outline, at + _Y * self._width / 2, _X, _Z, self.to_left @ way.to_card)
        self.faces = {edge: self._face(edge, at) for edge in way.belt}
        self.belt = Net(part.name, list(self.faces.values()))
        for before, edge in itertools.pairwise(way.belt):
            self.belt.folds.append(self._fold_across(way.positions[edge], before, edge))

    def _face(self, edge: Edge, at: Array) -> Panel:
        start, width = self._way.positions[edge], self._width
        x, z = edge.start
        corner = at + _X * x + _Z * z - _Y * width / 2
        forwards, upwards = (np.array(edge.end) - edge.start) / edge.length
        outline = shapely.box(0, -width, edge.length, 0)
        face = Panel(f"edge {edge.number}", outline, corner, _X * forwards + _Z * upwards, -_Y, translation(start, 0))
        margin = 0 if edge is self._way.hinge else self._inset
        face.trimmed = shapely.box(0, margin - width, self._ends[edge] - start, -margin)
        return face

    def _fold_across(self, position: float, before: Edge, after: Edge) -> Fold:
        ends = (position, -self._inset), (position, self._inset - self._width)
        return Fold(ends, is_valley=turn_between(before, after) < 0)

    def join_side(self, side: Panel, flip: Matrix) -> None:
        """By its hinge, and by a tab from each face that is glued to it."""
        way = self._way
        for edge in way.belt:
            start, stop = way.positions[edge], min(self._ends[edge], way.length)
            if edge is way.hinge:
                self.belt.folds.append(Fold((flip.point(start, 0), flip.point(stop, 0))))
            elif edge in way.tabs:
                beside_its_face = shapely.box(start, -1, stop, way.box.tab + 1)
                tab = moved(way.tabs[edge], edge.laid_at(start)).intersection(beside_its_face)
                root = flip @ translation(0, -self._inset)
                self._add_tab(moved(tab, root), Fold((root.point(start, 0), root.point(stop, 0))), side, way.tabs[edge])

    def close_belt(self) -> None:
        first, last = self._way.belt[0], self._way.belt[-1]
        tabs = (trapezoid(self._width, depth, 60, 60) for depth in depths(self._way.box.tab) if depth < first.length)
        deepest = next(filter(None, tabs), None)
        if deepest is None:
            raise Problem("tab-overlap", f'"{self._name}" is too small for the tab that closes it', "make it larger")
        landed = moved(deepest, rotation(-90))
        narrowed = Matrix(d=1 - 2 * self._inset / self._width, e=self._end, f=-self._inset)
        self._add_tab(moved(landed, narrowed), self._fold_across(self._end, last, first), self.faces[first], landed)

    def _add_tab(self, on_card: Polygon, fold: Fold, target: Panel, landed: Polygon) -> None:
        number = len(self.belt.tabs) + 1
        self.belt.tabs.append(Tab(on_card, number))
        self.belt.folds.append(fold)
        target.tabs.append(landed)
        target.labels.append((landed.centroid.coords[0], str(number)))


def _cut_out(cutout: PartCutout, way: Unfolding, faces: dict[Edge, Panel], sides: tuple[Panel, Panel]) -> None:
    shape = simple_polygon(cutout.outline, "a cut-out", cutout.origin)
    for typed in cutout.faces:
        name = typed.casefold()
        if name in ("sides", "left", "right"):
            placed = shape if cutout.is_placed else moved(shape, translation(*way.profile.envelope.centroid.coords[0]))
            for side in sides:
                if name in ("sides", side.name):
                    side.holes.append(Hole(placed, cutout.origin))
        elif (edge := named_edge(name, way.edges)) and edge in faces:
            # On an edge face, a cut-out is placed from the middle: across the piece, and up or forwards along the face.
            sign = 1 if edge.end[::-1] > edge.start[::-1] else -1
            onto_face = Matrix(0, -1, sign, 0, edge.length / 2, -way.box.width / 2)
            faces[edge].holes.append(Hole(moved(shape, onto_face), cutout.origin))
        else:
            known = ["sides", "left", "right", *FACING, *(str(edge.number) for edge in way.belt)]
            message = f'there is no face "{typed}" to cut this out of'
            raise Problem("unknown-part", message, one_of(name, known), typed.origin)
