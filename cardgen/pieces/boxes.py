"""A side profile and a width in; the net out. The edge faces form one belt, with a side hinged on each flank.

A designer's lengths run along the middle of the card. A tab lies one thickness inside the face that it is glued to,
so the face that carries it is cut that much short.
"""

import math

import numpy as np
import shapely
from shapely import Polygon

from cardgen.base.diagnostics import Problem, one_of
from cardgen.base.geometry import Matrix, Point, rotation, translation
from cardgen.game.solids import Box, Part, PartCutout
from cardgen.pieces.panels import Fold, Hole, Net, Panel, Solid, Tab, moved
from cardgen.pieces.profiles import FACING, Edge, named_edge, simple_polygon, turn_between
from cardgen.pieces.unfolding import Unfolding, best_unfolding, depths, trapezoid


def _seam_allowance(way: Unfolding, stock: float) -> float:
    """How much shorter the last face must be, for the tab that closes the belt to lie inside the first."""
    if way.is_open:
        return 0
    sine = math.sin(math.radians(turn_between(way.belt[-1], way.belt[0])))
    # At a shallow corner the exact figure grows without limit, and the card bends over the step instead.
    return math.copysign(min(stock / max(abs(sine), 0.5), way.belt[-1].length / 4), sine)


def unfold_box(part: Part, box: Box, stock: float = 0) -> Solid:
    way, width, at = best_unfolding(part.name, box), box.width, np.array(part.at)
    inset, end = min(stock, width / 4), way.length - _seam_allowance(way, stock)
    x, y, z = np.eye(3)
    to_left = Matrix(d=-1, f=-width)
    right = Panel("right", way.outline, at - y * width / 2, x, z, way.to_card)
    left = Panel("left", way.outline, at + y * width / 2, x, z, to_left @ way.to_card)
    belt = Net(part.name, [])
    faces: dict[Edge, Panel] = {}
    ends = dict(zip(way.belt, [*list(way.positions.values())[1:], end], strict=True))
    for index, edge in enumerate(way.belt):
        start, along = way.positions[edge], (np.array(edge.end) - edge.start) / edge.length
        corner = at + x * edge.start[0] + z * edge.start[1] - y * width / 2
        outline, margin = shapely.box(0, -width, edge.length, 0), 0 if edge is way.hinge else inset
        faces[edge] = Panel(
            f"edge {edge.number}", outline, corner, x * along[0] + z * along[1], -y, translation(start, 0)
        )
        faces[edge].trimmed = shapely.box(0, margin - width, ends[edge] - start, -margin)
        if index:
            is_valley = turn_between(way.belt[index - 1], edge) < 0
            belt.folds.append(Fold(((start, -inset), (start, inset - width)), is_valley))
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
            start, stop = way.positions[edge], min(ends[edge], way.length)
            if edge is way.hinge:
                belt.folds.append(Fold((flip.point(start, 0), flip.point(stop, 0))))
            elif edge in way.tabs:
                tab = moved(way.tabs[edge], edge.laid_at(start)).intersection(shapely.box(start, -1, stop, box.tab + 1))
                root = flip @ translation(0, -inset)
                add_tab(moved(tab, root), (root.point(start, 0), root.point(stop, 0)), side, way.tabs[edge])
    if not way.is_open:
        first = way.belt[0]
        closing = (trapezoid(width, depth, 60, 60) for depth in depths(box.tab) if depth < first.length)
        if (tab := next(filter(None, closing), None)) is None:
            raise Problem("tab-overlap", f'"{part.name}" is too small for the tab that closes it', "make it larger")
        landed = moved(tab, rotation(-90))
        narrowed = Matrix(d=1 - 2 * inset / width, e=end, f=-inset)
        fold = (end, -inset), (end, inset - width)
        add_tab(moved(landed, narrowed), fold, faces[first], landed, turn_between(way.belt[-1], first) < 0)

    for cutout in part.cutouts:
        _cut_out(cutout, way, faces, (right, left))
    if way.hinge:
        belt.panels += right, left
        return Solid(part, [belt])
    return Solid(part, [belt, Net(f"{part.name}, right side", [right]), Net(f"{part.name}, left side", [left])])


def _cut_out(cutout: PartCutout, way: Unfolding, faces: dict[Edge, Panel], sides: tuple[Panel, Panel]) -> None:
    shape = simple_polygon(cutout.outline, "a cut-out", cutout.origin)
    for typed in cutout.faces:
        name = typed.casefold()
        if name in ("sides", "left", "right"):
            placed = shape if cutout.is_placed else moved(shape, translation(*way.profile.envelope.centroid.coords[0]))
            for side in (side for side in sides if name in ("sides", side.name)):
                side.holes.append(Hole(placed, cutout.origin))
        elif (edge := named_edge(name, way.edges)) and edge in faces:
            # On an edge face, a cut-out is placed from the middle: across the piece, and up or forwards along the face.
            sign = 1 if edge.end[::-1] > edge.start[::-1] else -1
            faces[edge].holes.append(
                Hole(moved(shape, Matrix(0, -1, sign, 0, edge.length / 2, -way.box.width / 2)), cutout.origin)
            )
        else:
            known = ["sides", "left", "right", *FACING, *(str(edge.number) for edge in way.belt)]
            raise Problem(
                "unknown-part", f'there is no face "{typed}" to cut this out of', one_of(name, known), typed.origin
            )
