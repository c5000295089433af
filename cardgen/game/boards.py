"""Where things lie on a board: the cells of a grid, the squares of a track, the slots of a mat."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from cardgen.base.diagnostics import Origin
from cardgen.base.geometry import Point, Rect
from cardgen.game.values import Node


@dataclass(frozen=True, eq=False)
class Cell:
    row: int
    column: int
    rows: int
    columns: int
    rect: Rect
    symbol: str
    fields: Mapping[str, Node]
    zones: tuple[str, ...]
    origin: Origin

    @property
    def coordinate(self) -> str:
        return coordinate(self.row, self.column)

    def covers(self) -> list[tuple[int, int]]:
        rows, columns = range(self.row, self.row + self.rows), range(self.column, self.column + self.columns)
        return list(itertools.product(rows, columns))


@dataclass(frozen=True)
class Grid:
    rect: Rect
    rows: int
    columns: int
    cells: tuple[Cell, ...]
    kinds: tuple[str, ...]
    """All those in the legend, whether or not the map uses them."""
    row_origins: tuple[Origin, ...]

    def steps_from(self, row: int, column: int, diagonals: bool = False) -> list[tuple[int, int]]:
        steps = [(-1, 0), (0, 1), (1, 0), (0, -1)] + [(1, 1), (1, -1), (-1, 1), (-1, -1)] * diagonals
        return [(row + down, column + across) for down, across in steps]

    def neighbours(self) -> dict[Cell, list[Cell]]:
        """The cells that share a side with each."""
        at = {place: cell for cell in self.cells for place in cell.covers()}

        def beside(cell: Cell) -> list[Cell]:
            near = (at.get(step, cell) for place in cell.covers() for step in self.steps_from(*place))
            return [other for other in dict.fromkeys(near) if other is not cell]

        return {cell: beside(cell) for cell in self.cells}


@dataclass(frozen=True, eq=False)
class Square:
    centre: Point
    angle: float
    """The direction of travel, in degrees clockwise from rightwards."""
    corners: tuple[Point, ...]
    """Its outline, which bends with the track."""
    fields: Mapping[str, Node]
    origin: Origin


@dataclass(frozen=True)
class Track:
    path: str
    width: float
    spacing: float
    squares: tuple[Square, ...]
    die: Mapping[int, Fraction]
    """The chance of each roll."""
    origin: Origin


@dataclass(frozen=True, eq=False)
class Slot:
    rect: Rect
    fields: Mapping[str, Node]
    origin: Origin


@dataclass(frozen=True)
class Layout:
    grid: Grid | None = None
    track: Track | None = None
    slots: Mapping[str, tuple[Slot, ...]] = field(default_factory=dict)
    zones: Mapping[str, Slot] = field(default_factory=dict)


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def coordinate(row: int, column: int) -> str:
    """As in a spreadsheet: A1 is the top left."""
    return f"{column_letters(column)}{row + 1}"
