"""Outlines in the compact form that a scene holds."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cardgen.base.geometry import Outline, Point, Rect, bounds, on_curve, polygon, transformed, translation
from cardgen.text.font_files import Font, glyph_outline

_TRAILING_ZEROS = re.compile(r"\.?0+(?![\d.])")
_STEP = re.compile(r"([MLCZ])([^MLCZ]*)")
_FURTHEST = 1e9


class Path(NamedTuple):
    data: str
    """SVG path data of absolute M, L, C and Z, in plain decimals. Text is quick to hash, compare and store."""
    box: Rect

    def steps(self) -> list[tuple[str, str]]:
        return _STEP.findall(self.data)

    def outline(self) -> Outline:
        steps = ((command, [*map(float, numbers.split())]) for command, numbers in self.steps())
        return tuple((command, tuple(zip(flat[::2], flat[1::2], strict=True))) for command, flat in steps)


EMPTY = Path("", Rect(0, 0, 0, 0))


def path_of(outline: Outline) -> Path:
    """To six figures of its size, which also hides the last bit in which machines differ."""
    if not outline:
        return EMPTY
    box = bounds(_extremes(outline))
    if not all(abs(number) < _FURTHEST for number in box):
        raise ValueError("the path is too large")
    number = f"%.{min(9, max(1, 5 - math.floor(math.log10(max(box.width, box.height) or 1))))}f"
    formats = {
        command: command + " ".join([number] * count) for command, count in zip("MLCZ", (2, 2, 6, 0), strict=True)
    }
    data = "".join([formats[command] for command, _ in outline])
    data %= tuple([coordinate for _, points in outline for point in points for coordinate in point])
    return Path(re.sub(r"-0(?![\d.])", "0", _TRAILING_ZEROS.sub("", data)), box)


def _extremes(outline: Outline) -> Iterator[Point]:
    last = (0.0, 0.0)
    for command, points in outline:
        if command == "C":
            for axis in (0, 1):
                a, b, c, d = last[axis], points[0][axis], points[1][axis], points[2][axis]
                if not (a <= b <= d and a <= c <= d or d <= b <= a and d <= c <= a):
                    yield from (on_curve((last, *points), t) for t in _turns(a, b, c, d) if 0 < t < 1)
        if points:
            yield (last := points[-1])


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


def is_rect(path: Path) -> bool:
    """Whether it fills its box."""
    if len(path.data) > 200 or "C" in path.data or path.data.count("M") != 1:
        return False
    points = [point for _, points in path.outline() for point in points]
    area = sum(x * v - u * y for (x, y), (u, v) in zip(points, [*points[1:], points[0]], strict=True)) / 2
    return abs(area) > 0.9999 * path.box.width * path.box.height


@lru_cache(maxsize=4096)
def glyph_path(font: Font, glyph: int) -> Path:
    return path_of(glyph_outline(font, glyph))


def glyphs_path(font: Font, positions: Iterator[tuple[int, float]]) -> Path:
    return path_of(
        tuple(step for glyph, x in positions for step in transformed(glyph_outline(font, glyph), translation(x, 0)))
    )
