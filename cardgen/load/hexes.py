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
    is_spaced = any(len(line.split()) > 1 for line, _ in lines)
    rows = [list(re.finditer(r"\S+" if is_spaced else r"\S", line)) for line, _ in lines]
    limits.enforce(sum(map(len, rows)), limits.DESIGNS, "cells in a grid")
    pitch = min((b.start() - a.start() for row in rows for a, b in itertools.pairwise(row)), default=2)
    left, longest = min(row[0].start() for row in rows), max(map(len, rows))
    is_indented = any(row[0].start() != left for row in rows)
    is_ragged = any(len(row) != longest for row in rows)

    def place(number: int, index: int) -> Place:
        if is_indented:
            half_steps = round((rows[number][index].start() - left) / pitch * 2)
            return (half_steps, number) if is_flat else (number, half_steps)
        if is_flat:
            return index, 2 * number + index % 2
        shift = longest - len(rows[number]) if is_ragged else number % 2
        return number, 2 * index + shift

    hexes: Hexes = {}
    can_be_placed = is_indented or not (is_flat and is_ragged)
    for number, (row, (_, origin)) in enumerate(zip(rows, lines, strict=True)):
        for index, symbol in enumerate(row):
            at = place(number, index)
            meshes = sum(at) % 2 == sum(place(0, 0)) % 2
            if not (meshes and can_be_placed) or at in hexes:
                hint = "give every row as many cells, or one more or fewer than the last; or indent each by half a cell"
                message = f"row {number + 1} of the map does not mesh with the one above"
                raise Problem("map-ragged", message, hint, origin)
            hexes[at] = symbol[0], origin
    return hexes


def centre(place: Place, width: float, is_flat: bool) -> Point:
    """`width` is across the flats."""
    line, half_steps = place
    along, down = width * (half_steps + 1) / 2, width * _HEIGHT * (0.5 + 0.75 * line)
    return (down, along) if is_flat else (along, down)


def corners(middle: Point, width: float, is_flat: bool) -> tuple[Point, ...]:
    x, y = middle
    radius = width * _HEIGHT / 2
    angles = (math.radians(60 * n + (0 if is_flat else 30)) for n in range(6))
    return tuple((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles)


def beside(place: Place) -> list[Place]:
    line, half_steps = place
    steps = (-1, -1), (-1, 1), (0, 2), (1, 1), (1, -1), (0, -2)
    return [(line + down, half_steps + along) for down, along in steps]
