"""A picture in characters, or a radius, in; the places of its hexagons out."""

import itertools
import math
import re
from collections.abc import Sequence

from cardgen.base import limits
from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.geometry import Point
from cardgen.game.boards import Place

Hexes = dict[Place, tuple[str, Origin]]
"""By line, and by half-steps along it. A line is a row of pointy hexagons, or a column of flat ones."""
_HEIGHT = 2 / math.sqrt(3)


def within(radius: int, origin: Origin) -> Hexes:
    """Each has the number of its ring as its symbol."""
    limits.enforce(3 * radius * (radius + 1), limits.DESIGNS, "cells in a grid", origin)
    span = range(-radius, radius + 1)
    rings = ((r, q, max(abs(q), abs(r), abs(q + r))) for r, q in itertools.product(span, span))
    return {(r + radius, 2 * (q + radius) + r): (str(ring), origin) for r, q, ring in rings if ring <= radius}


def drawn(lines: Sequence[tuple[str, Origin]], is_flat: bool) -> Hexes:
    """Rows lie as they are indented. If none is, rows of unequal lengths are centred, and equal ones staggered."""
    rows = [
        list(re.finditer(r"\S+" if any(len(line.split()) > 1 for line, _ in lines) else r"\S", line))
        for line, _ in lines
    ]
    limits.enforce(sum(map(len, rows)), limits.DESIGNS, "cells in a grid")
    pitch = min((b.start() - a.start() for row in rows for a, b in itertools.pairwise(row)), default=2)
    left, longest = min(row[0].start() for row in rows), max(map(len, rows))
    is_indented, is_ragged = any(row[0].start() != left for row in rows), any(len(row) != longest for row in rows)

    def place(number: int, index: int) -> Place:
        across = (rows[number][index].start() - left) / pitch
        if is_flat:
            return (round(across * 2), number) if is_indented else (index, 2 * number + index % 2)
        return number, round(across * 2) if is_indented else 2 * index + (
            longest - len(rows[number]) if is_ragged else number % 2
        )

    hexes: Hexes = {}
    for number, (row, (_, origin)) in enumerate(zip(rows, lines, strict=True)):
        for index, symbol in enumerate(row):
            if (
                (sum(at := place(number, index)) - sum(place(0, 0))) % 2
                or at in hexes
                or (is_flat and is_ragged and not is_indented)
            ):
                hint = "give every row as many cells, or one more or fewer than the last; or indent each by half a cell"
                raise Problem(
                    "map-ragged", f"row {number + 1} of the map does not mesh with the one above", hint, origin
                )
            hexes[at] = symbol[0], origin
    return hexes


def centre(place: Place, width: float, is_flat: bool) -> Point:
    """`width` is across the flats."""
    along, down = width * (place[1] + 1) / 2, width * _HEIGHT * (0.5 + 0.75 * place[0])
    return (down, along) if is_flat else (along, down)


def corners(middle: Point, width: float, is_flat: bool) -> tuple[Point, ...]:
    angles = (math.radians(60 * n + (0 if is_flat else 30)) for n in range(6))
    return tuple(
        (middle[0] + width * _HEIGHT / 2 * math.cos(a), middle[1] + width * _HEIGHT / 2 * math.sin(a)) for a in angles
    )


def beside(place: Place) -> list[Place]:
    return [
        (place[0] + down, place[1] + along) for down, along in ((-1, -1), (-1, 1), (0, 2), (1, 1), (1, -1), (0, -2))
    ]
