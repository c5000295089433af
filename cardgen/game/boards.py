"""Where things lie on a board: the cells of a grid, the squares of a track, the slots of a mat."""

import itertools
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from cardgen.base.diagnostics import Origin
from cardgen.base.geometry import Point, Rect
from cardgen.game.values import Node

Place = tuple[int, int]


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
    corners: tuple[Point, ...] = ()
    """Of a hexagon."""
    name: str = ""
    """Of a network's place."""

    @property
    def coordinate(self) -> str:
        return self.name or coordinate(self.row, self.column)

    @property
    def centre(self) -> Point:
        return self.rect.cx, self.rect.cy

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
    hexes: Mapping[Place, tuple[Place, ...]] = field(default_factory=dict)
    """If its cells are hexagons: those beside each."""
    has_labels: bool = True

    @cached_property
    def spots(self) -> dict[Hashable, Cell]:
        """Where something can stand. A cell that spans others has several."""
        return {place: cell for cell in self.cells for place in cell.covers()}

    def position(self, spot: Any) -> Point:
        row, column = spot
        return self.spots[spot].centre if self.hexes else (column * 10.0, row * 10.0)

    def steps_from(self, spot: Any, diagonals: bool = False) -> list[tuple[Hashable, int]]:
        """Each with its length."""
        row, column = spot
        moves = [(-1, 0), (0, 1), (1, 0), (0, -1)]
        if diagonals:
            moves += [(1, 1), (1, -1), (-1, 1), (-1, -1)]
        near = self.hexes[spot] if self.hexes else [(row + down, column + across) for down, across in moves]
        return [(place, 1) for place in near if place in self.spots]

    def neighbours(self) -> dict[Cell, list[Cell]]:
        """The cells that share a side with each."""

        def beside(cell: Cell) -> list[Cell]:
            near = (self.spots[step] for place in cell.covers() for step, _ in self.steps_from(place))
            return [other for other in dict.fromkeys(near) if other is not cell]

        return {cell: beside(cell) for cell in self.cells}


@dataclass(frozen=True, eq=False)
class Way:
    """A route of a network."""

    ends: tuple[Cell, Cell]
    length: int
    points: tuple[Point, ...]
    fields: Mapping[str, Node]
    origin: Origin

    def other_end(self, end: Cell) -> Cell:
        first, second = self.ends
        return second if end is first else first


@dataclass(frozen=True, eq=False)
class Network:
    cells: tuple[Cell, ...]
    """Its places."""
    ways: tuple[Way, ...]
    width: float
    labels: Mapping[Cell | Way, Rect]
    kinds: tuple[str, ...] = ()

    @cached_property
    def spots(self) -> dict[Hashable, Cell]:
        return {cell: cell for cell in self.cells}

    def position(self, spot: Any) -> Point:
        return self.spots[spot].centre

    def steps_from(self, spot: Any, diagonals: bool = False) -> list[tuple[Hashable, int]]:
        return [(way.other_end(spot), way.length) for way in self.ways if spot in way.ends]


class Pad(NamedTuple):
    """A table to write scores in."""

    rect: Rect
    rows: tuple[str, ...]
    columns: tuple[str, ...]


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
    is_race: bool
    """A track that names no die, and whose squares are all of one kind, only counts something such as rounds."""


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
    network: Network | None = None
    pad: Pad | None = None

    @property
    def map(self) -> Grid | Network | None:
        return self.grid or self.network

    @property
    def is_worked_out(self) -> bool:
        """A map, a track and a score pad are worked out from their settings, as a drawn template can't do."""
        return bool(self.map or self.track or self.pad)


@lru_cache(maxsize=1024)
def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def coordinate(row: int, column: int) -> str:
    """As in a spreadsheet: A1 is the top left."""
    return f"{column_letters(column)}{row + 1}"
