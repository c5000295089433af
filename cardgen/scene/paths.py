"""Outlines in the compact form that a scene holds."""

import itertools
import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from cardgen.base.geometry import Outline, Point, Rect, bounds, on_curve, polygon, transformed, translation
from cardgen.text.font_files import Font, glyph_outline

_TIDYING = [("0" * count + " ", " ") for count in (8, 4, 2, 1)] + [(". ", " "), ("-0 ", "0 ")]
_TIDYING += [(f" {command}", command) for command in "MLCZ"]
"""Takes off trailing zeros, and the spaces that were put after each number to find them. A pattern is much slower."""
_STEP = re.compile(r"([MLCZ])([^MLCZ]*)")
_FURTHEST = 1e9


class Path(NamedTuple):
    data: str
    """SVG path data of absolute M, L, C and Z, in plain decimals. Text is quick to hash, compare and store."""
    box: Rect

    def steps(self) -> list[tuple[str, str]]:
        return _STEP.findall(self.data)

    def outline(self) -> Outline:
        outline = []
        for command, typed in self.steps():
            numbers = map(float, typed.split())
            outline.append((command, tuple(zip(numbers, numbers, strict=True))))
        return tuple(outline)


EMPTY = Path("", Rect(0, 0, 0, 0))


def path_of(outline: Outline) -> Path:
    """To six figures of its size, which also hides the last bit in which machines differ."""
    if not outline:
        return EMPTY
    box = bounds(_extremes(outline))
    if not all(abs(number) < _FURTHEST for number in box):
        raise ValueError("the path is too large")
    magnitude = math.floor(math.log10(max(box.width, box.height) or 1))
    formats = _formats(min(9, max(1, 5 - magnitude)))
    # One long format is several times as quick as one for each step.
    whole_format = "".join([formats[command] for command, _ in outline])
    coordinates = [coordinate for _, points in outline for point in points for coordinate in point]
    data = whole_format % tuple(coordinates)
    for old, new in _TIDYING:
        data = data.replace(old, new)
    return Path(data.rstrip(), box)


@cache
def _formats(places: int) -> dict[str, str]:
    point = f"%.{places}f %.{places}f "
    return {"M": f"M{point}", "L": f"L{point}", "C": f"C{point * 3}", "Z": "Z"}


def _extremes(outline: Outline) -> list[Point]:
    """The end of each step, and wherever a curve turns back."""
    found: list[Point] = []
    for command, points in outline:
        if command == "C":
            curve = (found[-1] if found else (0.0, 0.0), *points)
            for a, b, c, d in zip(*curve, strict=True):
                is_between_its_ends = (a <= b <= d and a <= c <= d) or (d <= b <= a and d <= c <= a)
                if not is_between_its_ends:
                    found += [on_curve(curve, t) for t in _turns(a, b, c, d) if 0 < t < 1]
        if points:
            found.append(points[-1])
    return found


def _turns(a: float, b: float, c: float, d: float) -> tuple[float, ...]:
    """Where a cubic curve with these controls turns back."""
    square, linear, constant = d - a + 3 * (b - c), 2 * (a - 2 * b + c), b - a
    if abs(square) < 1e-12:
        return (-constant / linear,) if linear else ()
    root = math.sqrt(max(0, linear**2 - 4 * square * constant))
    return (-linear + root) / (2 * square), (-linear - root) / (2 * square)


@lru_cache(maxsize=2048)
def rect_path(rect: Rect) -> Path:
    return path_of(polygon(rect.corners()))


@lru_cache(maxsize=1024)
def is_rect(path: Path) -> bool:
    """Whether it fills its box."""
    if len(path.data) > 200 or "C" in path.data or path.data.count("M") != 1:
        return False
    points = [point for _, points in path.outline() for point in points]
    sides = itertools.pairwise([*points, points[0]])
    area = sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in sides) / 2
    return abs(area) > 0.9999 * path.box.width * path.box.height


@lru_cache(maxsize=4096)
def glyph_path(font: Font, glyph: int) -> Path:
    return path_of(glyph_outline(font, glyph))


def glyphs_path(font: Font, positions: Iterator[tuple[int, float]]) -> Path:
    outlines = (transformed(glyph_outline(font, glyph), translation(x, 0)) for glyph, x in positions)
    return path_of(tuple(step for outline in outlines for step in outline))
