"""Nets in; mats out. Parts go by their true shapes, largest first, so small ones fill the bays of large ones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import shapely

from cardgen.base.areas import box_around
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, rotation, scaling, translation
from cardgen.base.units import Size
from cardgen.pieces.models import Model
from cardgen.pieces.panels import Array, Net, Solid, moved

GAP = 2.0
_MOST_CELLS = 640
_COUNT = np.float32
"""Transforms in half the time, and its error on so few cells is far below the half that tells none from one."""


@dataclass(frozen=True)
class Cutting:
    """One piece of card to cut."""

    model: Model
    solid: Solid
    net: Net


@dataclass(frozen=True)
class Placed:
    cutting: Cutting
    matrix: Matrix
    """From the net to the mat, on which y runs down."""


@dataclass(frozen=True)
class Mat:
    color: str
    number: int
    placed: tuple[Placed, ...]
    size: Size
    """Of the parts, which start at 0, 0."""


def cuttings(model: Model, copies: int) -> list[Cutting]:
    return [
        Cutting(model, s, net) for _ in range(copies) for s in model.solids for net in s.nets for _ in range(net.copies)
    ]


@dataclass(frozen=True)
class _Pose:
    matrix: Matrix
    cells: Array
    spectrum: Any
    places: tuple[int, int]
    """How many rows and columns it can start at."""


@dataclass
class _Sheet:
    taken: Array
    placed: list[Placed] = field(default_factory=list)
    full_for: set[Net] = field(default_factory=set)


class _Nester:
    """Works on a grid. Every cell within half the gap of a part is that part's, so no two come closer."""

    def __init__(self, area: Size, gap: float = GAP) -> None:
        self.area, self.cell = area, max(1.0, max(area) / _MOST_CELLS)
        self.reach = gap / 2 + self.cell * 0.72
        self.border = math.ceil(self.reach / self.cell)
        rows, columns = (math.ceil(side / self.cell) + 2 * self.border + 2 for side in (area.height, area.width))
        # Sizes with small factors transform much faster.
        self.grid = (-(-rows // 32) * 32, -(-columns // 32) * 32)

    def poses(self, cutting: Cutting) -> list[_Pose]:
        blank, poses = cutting.net.blank, []
        for angles in ((0, 90, 180, 270), range(5, 180, 5)):
            for angle in angles:
                turned = rotation(angle) @ scaling(1, -1)
                box = box_around(moved(blank, turned))
                spare = (self.area.height - box.height, self.area.width - box.width)
                if min(spare) < -1e-6:
                    continue
                matrix = translation(-box.x, -box.y) @ turned
                ys, xs = (
                    np.arange(-self.border, math.ceil(side / self.cell) + self.border + 1) * self.cell
                    for side in (box.height, box.width)
                )
                reached = moved(blank, matrix).buffer(self.reach)
                cells = shapely.contains_xy(reached, *np.meshgrid(xs, ys)).astype(_COUNT)
                rows, columns = (int(max(0, room) / self.cell) + 1 for room in spare)
                poses.append(_Pose(matrix, cells, np.conj(np.fft.rfft2(cells, self.grid)), (rows, columns)))
            if poses:
                return poses
        box, part = box_around(blank), cutting.solid.part
        message = f'"{part.name}" of "{cutting.model.piece.key}" unfolds to {Size(box.width, box.height)}'
        message += f", and the mat cuts {self.area}"
        raise Problem("part-too-large", message, "make it smaller, or choose a larger --mat or --paper", part.origin)

    def place(self, cutting: Cutting, poses: list[_Pose], sheet: _Sheet) -> bool:
        if cutting.net in sheet.full_for:
            return False
        taken, options = np.fft.rfft2(sheet.taken), []
        for index, pose in enumerate(poses):
            collisions = np.fft.irfft2(taken * pose.spectrum, self.grid)[: pose.places[0], : pose.places[1]]
            if (free := collisions < 0.5).any():
                row, column = divmod(int(free.argmax()), free.shape[1])
                options.append((row + len(pose.cells), column, index, row))
        if not options:
            sheet.full_for.add(cutting.net)
            return False
        _, column, index, row = min(options)
        pose = poses[index]
        sheet.taken[row : row + pose.cells.shape[0], column : column + pose.cells.shape[1]] += pose.cells
        sheet.placed.append(Placed(cutting, translation(column * self.cell, row * self.cell) @ pose.matrix))
        return True


def check_fit(parts: Sequence[Cutting], area: Size) -> list[Problem]:
    nester, problems = _Nester(area), []
    for cutting in {cutting.net: cutting for cutting in parts}.values():
        box = box_around(cutting.net.blank)
        if any(side > room for side, room in zip(sorted(box[2:]), sorted(area), strict=True)):
            try:
                nester.poses(cutting)
            except Problem as problem:
                problems.append(problem)
    return problems


def nest(parts: Sequence[Cutting], area: Size, gap: float = GAP) -> list[Mat]:
    nester = _Nester(area, gap)
    first = {cutting.net: cutting for cutting in parts}
    bulk = {net: (round(net.blank.convex_hull.area, 3), -index) for index, net in enumerate(first)}
    mats: list[Mat] = []
    for color in dict.fromkeys(cutting.solid.part.color for cutting in parts):
        sheets: list[_Sheet] = []
        poses: dict[Net, list[_Pose]] = {}
        for cutting in sorted(
            (c for c in parts if c.solid.part.color == color), key=lambda c: bulk[c.net], reverse=True
        ):
            poses = poses if cutting.net in poses else {cutting.net: nester.poses(cutting)}
            if not any(nester.place(cutting, poses[cutting.net], sheet) for sheet in sheets):
                sheets.append(_Sheet(np.zeros(nester.grid, _COUNT)))
                nester.place(cutting, poses[cutting.net], sheets[-1])
        mats += [_trimmed(color, number, sheet.placed) for number, sheet in enumerate(sheets, 1)]
    return mats


def _trimmed(color: str, number: int, placed: list[Placed]) -> Mat:
    box = box_around(shapely.GeometryCollection([moved(item.cutting.net.shape, item.matrix) for item in placed]))
    shifted = tuple(Placed(item.cutting, translation(-box.x, -box.y) @ item.matrix) for item in placed)
    return Mat(color, number, shifted, Size(box.width, box.height))
