"""Where things lie on a board: the cells of a grid, the squares of a track, the slots of a mat."""

import bisect
import itertools
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from cardgen.diagnostics import Origin
from cardgen.geometry import Outline, Point, Rect
from cardgen.values import Node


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


class Route:
    """One unbroken path, measured along its length."""

    def __init__(self, outline: Outline, steps: int = 48) -> None:
        points: list[Point] = []
        for command, controls in outline:
            if command == "C":
                curve = (points[-1], *controls)
                points += [_on_curve(curve, step / steps) for step in range(1, steps + 1)]
            else:
                points.append(controls[0] if controls else points[0])
        self.points = [point for point, _ in itertools.groupby(points)]
        self.distances = [0.0, *itertools.accumulate(map(math.dist, self.points, self.points[1:]))]
        self.length = self.distances[-1]

    def at(self, distance: float) -> Point:
        index = min(max(bisect.bisect(self.distances, distance), 1), len(self.points) - 1)
        (x0, y0), (x1, y1) = self.points[index - 1], self.points[index]
        share = (distance - self.distances[index - 1]) / (self.distances[index] - self.distances[index - 1])
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def heading(self, distance: float, reach: float) -> float:
        """The direction in radians, taken across `reach` each way so that the edges of a band are smooth."""
        (x0, y0), (x1, y1) = self.at(distance - reach), self.at(distance + reach)
        return math.atan2(y1 - y0, x1 - x0)


def _on_curve(controls: tuple[Point, ...], t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
    x, y = (sum(weight * point[axis] for weight, point in zip(weights, controls, strict=True)) for axis in (0, 1))
    return x, y
