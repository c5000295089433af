"""Rectangles, transforms and outlines, with y pointing down as in SVG."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from cardgen.units import INCH

Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = tuple[tuple[str, tuple[Point, ...]], ...]
"""Absolute M, L, C and Z commands, each with its points."""


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def cx(self) -> float:
        return self.x + self.width / 2

    @property
    def cy(self) -> float:
        return self.y + self.height / 2

    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def overhang(self, frame: "Rect") -> float:
        """How far this sticks out of `frame`; negative when it is inside."""
        return max(frame.x - self.x, frame.y - self.y, self.right - frame.right, self.bottom - frame.bottom)

    def overlaps(self, other: "Rect") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def within(self, frame: "Rect") -> "Rect":
        x, y = max(self.x, frame.x), max(self.y, frame.y)
        return Rect(x, y, max(0, min(self.right, frame.right) - x), max(0, min(self.bottom, frame.bottom) - y))


def bounds(points: Iterable[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Matrix(NamedTuple):
    """An affine transform, in SVG's order. `a @ b` applies `b` first."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        a, b, c, d, _, _ = self
        return Matrix(
            a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            *self.point(inner.e, inner.f),
        )

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def rect(self, rect: Rect) -> Rect:
        return bounds(self.point(*corner) for corner in rect.corners())

    @property
    def magnification(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    def __str__(self) -> str:
        return f"matrix({' '.join(f'{number:.8g}' for number in self)})"


def translation(x: float, y: float) -> Matrix:
    return Matrix(e=x, f=y)


def scaling(x: float, y: float | None = None) -> Matrix:
    return Matrix(a=x, d=x if y is None else y)


def rotation(degrees: float, x: float = 0, y: float = 0) -> Matrix:
    cos, sin = (round(part(math.radians(degrees)), 12) for part in (math.cos, math.sin))
    return translation(x, y) @ Matrix(cos, sin, -sin, cos) @ translation(-x, -y)


def polygon(points: Iterable[Point], closed: bool = True) -> Outline:
    steps = tuple(("L" if index else "M", (point,)) for index, point in enumerate(points))
    return (*steps, ("Z", ())) if closed else steps


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    return tuple((command, tuple(matrix.point(*point) for point in points)) for command, points in outline)


def path_data(outline: Outline) -> str:
    return "".join(command + " ".join(f"{x:.7g} {y:.7g}" for x, y in points) for command, points in outline)


@lru_cache(maxsize=512)
def parse_path(data: str) -> Outline:
    """SVG path data, with arcs and shorthand worked out. Raises ValueError if it is not that."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path.parser import parse_path as draw_path

    pen = RecordingPen()
    try:
        draw_path(data, pen)
    except (IndexError, TypeError, AttributeError) as error:
        raise ValueError("the path stops in the middle of a command") from error
    return recorded_outline(pen.value)


def recorded_outline(recording: Iterable[tuple[str, tuple[Point, ...]]]) -> Outline:
    """The calls that a font pen received, as an outline."""
    commands = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}
    steps: list[tuple[str, tuple[Point, ...]]] = []
    last = (0.0, 0.0)
    for method, points in recording:
        if method == "qCurveTo":
            (cx, cy), end = points
            first, second = (((x + 2 * cx) / 3, (y + 2 * cy) / 3) for x, y in (last, end))
            steps.append(("C", (first, second, end)))
        elif method in commands:
            steps.append((commands[method], points))
        last = points[-1] if points else last
    return tuple(steps)


def token_outline(shape: str, box: Rect) -> Outline:
    """A circle, a hexagon with a point at the top, or a rectangle, filling `box`."""
    if shape == "hex":
        heights = (0, 0.25, 0.75, 1, 0.75, 0.25)
        xs = (box.cx, box.right, box.right, box.cx, box.x, box.x)
        return polygon((x, box.y + box.height * share) for x, share in zip(xs, heights, strict=True))
    if shape != "round":
        return polygon(box.corners())
    reach = 4 * (math.sqrt(2) - 1) / 3
    quarter = ((1, reach), (reach, 1), (0, 1))
    curves = tuple(("C", tuple(rotation(90 * turn).point(*point) for point in quarter)) for turn in range(4))
    circle: Outline = (("M", ((1, 0),)), *curves, ("Z", ()))
    return transformed(circle, Matrix(box.width / 2, 0, 0, box.height / 2, box.cx, box.cy))


def rounded(box: Rect, radius: float) -> Outline:
    arc = f"a{radius} {radius} 0 0 1"
    across, down = box.width - 2 * radius, box.height - 2 * radius
    return parse_path(
        f"M{box.x + radius} {box.y}h{across}{arc} {radius} {radius}v{down}{arc} {-radius} {radius}"
        f"h{-across}{arc} {-radius} {-radius}v{-down}{arc} {radius} {-radius}z"
    )


def pixel_size(area: Rect, dpi: float) -> tuple[int, int]:
    return max(1, round(area.width / INCH * dpi)), max(1, round(area.height / INCH * dpi))
