"""Nets in; mats out. Parts go by their true shapes, largest first, so small ones fill the bays of large ones."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely

from cardgen.base.areas import box_around
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, rotation, scaling, translation
from cardgen.base.progress import counted
from cardgen.base.units import Size
from cardgen.pieces.models import Model
from cardgen.pieces.panels import Net, Solid, moved

GAP = 2.0
_MOST_CELLS = 640
_STRIDE = 12
_HALF_DIAGONAL = 0.72
"""Of a cell, with a little to spare."""
_SQUARE_ANGLES, _OTHER_ANGLES = (0, 90, 180, 270), range(5, 180, 5)


@dataclass(frozen=True)
class Cutting:
    """One piece of card to cut."""

    model: Model
    solid: Solid
    net: Net


@dataclass(frozen=True)
class PlacedCutting:
    cutting: Cutting
    matrix: Matrix
    """From the net to the mat, on which y runs down."""


@dataclass(frozen=True)
class Mat:
    color: str
    number: int
    placed: tuple[PlacedCutting, ...]
    size: Size
    """Of the parts, which start at 0, 0."""


def cuttings(copies: Mapping[Model, int]) -> list[Cutting]:
    """All that has to be cut for so many of each model."""
    found = []
    for model, count in copies.items():
        one = [Cutting(model, solid, net) for solid in model.solids for net in solid.nets for _ in range(net.copies)]
        found += one * count
    return found


def check_fit(model: Model, area: Size) -> list[Problem]:
    """A problem for each of its nets that can't lie in the area at any angle."""
    problems = []
    for cutting in dict.fromkeys(cuttings({model: 1})):
        blank = cutting.net.blank
        if not any(_turns_that_fit(blank, area)):
            problems.append(_too_large(cutting, area))
    return problems


def nest(parts: Sequence[Cutting], area: Size, gap: float = GAP) -> list[Mat]:
    """Each colour has mats of its own."""
    grid = _Grid(area, gap)
    nets = dict.fromkeys(cutting.net for cutting in parts)
    rank = {net: (-round(net.blank.convex_hull.area, 3), index) for index, net in enumerate(nets)}
    mats = []
    for color in dict.fromkeys(cutting.solid.part.color for cutting in parts):
        of_color = [cutting for cutting in parts if cutting.solid.part.color == color]
        layouts = _filled(sorted(of_color, key=lambda cutting: rank[cutting.net]), grid)
        mats += [_trimmed(color, number, layout.placed) for number, layout in enumerate(layouts, 1)]
    return mats


class _CellRun(NamedTuple):
    """Cells side by side."""

    length: int
    row: int
    column: int


@dataclass(frozen=True, eq=False)
class _Pose:
    """A net, turned one way."""

    matrix: Matrix
    runs: list[_CellRun]
    """The cells that it takes."""
    height: int
    rows: int
    columns: int
    """How many it can start at."""


class _Grid:
    def __init__(self, area: Size, gap: float) -> None:
        self.area = area
        self.cell = max(1.0, max(area) / _MOST_CELLS)
        self._gap = gap

    def poses(self, cutting: Cutting) -> list[_Pose]:
        turns = _turns_that_fit(cutting.net.blank, self.area)
        poses = [self._pose(cutting.net, turn) for turn in turns]
        if not poses:
            raise _too_large(cutting, self.area)
        return poses

    def _pose(self, net: Net, turn: Matrix) -> _Pose:
        box = box_around(moved(net.blank, turn))
        matrix = translation(-box.x, -box.y) @ turn
        runs, height = _cells_taken(net, matrix, self._gap, self.cell)
        rows = int(max(0, self.area.height - box.height) / self.cell) + 1
        columns = int(max(0, self.area.width - box.width) / self.cell) + 1
        return _Pose(matrix, runs, height, rows, columns)


@lru_cache(maxsize=512)
def _cells_taken(net: Net, matrix: Matrix, gap: float, cell: float) -> tuple[list[_CellRun], int]:
    """And how many rows they are in. Every cell within half the gap of a part is that part's, so no two come closer."""
    reach = gap / 2 + cell * _HALF_DIAGONAL
    border = math.ceil(reach / cell)
    placed = moved(net.blank, matrix)
    xs, ys = (np.arange(-border, math.ceil(side / cell) + border + 1) * cell for side in box_around(placed)[2:])
    reached = placed.buffer(reach)
    shapely.prepare(reached)
    return _runs_in(shapely.contains_xy(reached, xs, ys[:, None])), len(ys)


def _runs_in(cells: Any) -> list[_CellRun]:
    """In each row, the changes come in pairs: where a run starts, and where it ends."""
    rows, columns = np.nonzero(np.diff(cells, prepend=False, append=False))
    starts, ends = columns[::2], columns[1::2]
    runs = list(map(_CellRun, (ends - starts).tolist(), rows[::2].tolist(), starts.tolist()))
    # Neighbours meet the same obstacles, so a sample from all over the part goes first.
    return [run for first in range(_STRIDE) for run in runs[first::_STRIDE]]


@dataclass
class _Layout:
    """A mat that is being filled."""

    placed: list[PlacedCutting] = field(default_factory=list)
    _taken: dict[int, int] = field(default_factory=dict)
    """For each row, a bit for each cell."""
    _first_rows: dict[_Pose, int] = field(default_factory=dict)
    """A pose that had no room in a row never will have."""

    def add(self, cutting: Cutting, poses: Sequence[_Pose], cell: float) -> bool:
        """Where it ends highest, and then furthest left. False if there is no room."""
        choices: list[tuple[int, int, int, int]] = []
        for index, pose in enumerate(poses):
            highest_end = min(choices)[0] if choices else math.inf
            if place := self._first_place(pose, highest_end - pose.height):
                row, column = place
                choices.append((row + pose.height, column, index, row))
        if not choices:
            return False
        _, column, index, row = min(choices)
        for run in poses[index].runs:
            cells = ((1 << run.length) - 1) << (column + run.column)
            self._taken[row + run.row] = self._taken.get(row + run.row, 0) | cells
        self.placed.append(PlacedCutting(cutting, translation(column * cell, row * cell) @ poses[index].matrix))
        return True

    def _first_place(self, pose: _Pose, last_row: float) -> tuple[int, int] | None:
        while (row := self._first_rows.get(pose, 0)) < pose.rows and row <= last_row:
            if free := self._free_columns(pose, row):
                lowest_bit = free & -free
                return row, lowest_bit.bit_length() - 1
            self._first_rows[pose] = row + 1
        return None

    def _free_columns(self, pose: _Pose, row: int) -> int:
        """A bit for each column of the row at which the pose can start."""
        free = (1 << pose.columns) - 1
        for length, down, across in pose.runs:
            if taken := self._taken.get(row + down):
                free &= ~(_spread_back(taken, length) >> across)
                if not free:
                    break
        return free


@lru_cache(maxsize=4096)
def _spread_back(taken: int, length: int) -> int:
    """The cells from which a run of that length would meet a taken one."""
    covered = 1
    while 2 * covered < length:
        taken |= taken >> covered
        covered *= 2
    return taken | taken >> (length - covered)


def _filled(parts: Sequence[Cutting], grid: _Grid) -> list[_Layout]:
    """The copies of a net come together, so its poses are worked out once."""
    layouts: list[_Layout] = []
    net, poses = None, []
    for cutting in counted(parts, len(parts), "fitting the pieces onto the card"):
        if cutting.net is not net:
            net, poses = cutting.net, grid.poses(cutting)
        if not any(layout.add(cutting, poses, grid.cell) for layout in layouts):
            layouts.append(_Layout())
            layouts[-1].add(cutting, poses, grid.cell)
    return layouts


def _turns_that_fit(blank: Any, area: Size) -> Iterator[Matrix]:
    """It lies askew only if it must. A net's y runs up, so each turn mirrors it too."""
    for angles in (_SQUARE_ANGLES, _OTHER_ANGLES):
        has_fitted = False
        for angle in angles:
            turn = rotation(angle) @ scaling(1, -1)
            box = box_around(moved(blank, turn))
            if min(area.width - box.width, area.height - box.height) >= -1e-6:
                has_fitted = True
                yield turn
        if has_fitted:
            return


def _too_large(cutting: Cutting, area: Size) -> Problem:
    box, part = box_around(cutting.net.blank), cutting.solid.part
    message = f'"{part.name}" of "{cutting.model.piece.key}" unfolds to {Size(box.width, box.height)}'
    message += f", and the mat cuts {area}"
    return Problem("part-too-large", message, "make it smaller, or choose a larger --mat or --paper", part.origin)


def _trimmed(color: str, number: int, placed: list[PlacedCutting]) -> Mat:
    box = box_around(shapely.GeometryCollection([moved(item.cutting.net.shape, item.matrix) for item in placed]))
    to_corner = translation(-box.x, -box.y)
    shifted = tuple(PlacedCutting(item.cutting, to_corner @ item.matrix) for item in placed)
    return Mat(color, number, shifted, Size(box.width, box.height))
