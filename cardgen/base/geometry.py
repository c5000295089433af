"""Rectangles, transforms and outlines, with y pointing down as in SVG."""

import bisect
import itertools
import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from cardgen.base.units import INCH

Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = tuple[tuple[str, tuple[Point, ...]], ...]
"""Absolute M, L, C and Z commands, each with its points."""
_made = tuple.__new__
"""Makes a named tuple in half the time that calling its class takes. A build makes a million of them here."""
_UNMOVED = (1, 0, 0, 1, 0, 0)
"""Most matrices are this one."""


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
        x, y, width, height = self
        return _made(Rect, (x - by, y - by, width + 2 * by, height + 2 * by))

    def overhang(self, frame: "Rect") -> float:
        """How far this sticks out of `frame`; negative when it is inside."""
        x, y, width, height = self
        left, top, across, down = frame
        return max(left - x, top - y, (x + width) - (left + across), (y + height) - (top + down))

    def overlaps(self, other: "Rect") -> bool:
        x, y, width, height = self
        left, top, across, down = other
        return x < left + across and left < x + width and y < top + down and top < y + height

    def within(self, frame: "Rect") -> "Rect":
        x, y, width, height = self
        left, top, across, down = frame
        right, bottom = x + width, y + height
        if left <= x and top <= y and right <= left + across and bottom <= top + down:
            return self
        right, bottom = min(right, left + across), min(bottom, top + down)
        x, y = max(x, left), max(y, top)
        return _made(Rect, (x, y, right - x if right > x else 0, bottom - y if bottom > y else 0))


def bounds(points: Iterable[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    return Rect(left, top, max(xs) - left, max(ys) - top)


def union(rects: Iterable[Rect | None]) -> Rect | None:
    edges = [(x, y, x + width, y + height) for x, y, width, height in filter(None, rects)]
    if not edges:
        return None
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    left, top = min(lefts), min(tops)
    return _made(Rect, (left, top, max(rights) - left, max(bottoms) - top))


class Matrix(NamedTuple):
    """An affine transform, in SVG's order. `a @ b` applies `b` first."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        if inner == _UNMOVED:
            return self
        if self == _UNMOVED:
            return inner
        a, b, c, d, e, f = self
        g, h, i, j, k, m = inner
        product = a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f
        return _made(Matrix, product)

    def inverted(self) -> "Matrix":
        a, b, c, d, e, f = self
        area = a * d - b * c
        return Matrix(d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area)

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def rect(self, rect: Rect) -> Rect:
        if self == _UNMOVED:
            return rect
        a, b, c, d, e, f = self
        x, y, width, height = rect
        if a > 0 and d > 0 and not (b or c):
            return _made(Rect, (a * x + e, d * y + f, a * width, d * height))
        across, down = abs(a) * width + abs(c) * height, abs(b) * width + abs(d) * height
        x, y = x + width / 2, y + height / 2
        return _made(Rect, (a * x + c * y + e - across / 2, b * x + d * y + f - down / 2, across, down))

    @property
    def stretches(self) -> Point:
        """How long it makes a step along x, and one along y."""
        return math.hypot(self.a, self.b), math.hypot(self.c, self.d)

    @property
    def magnification(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    def __str__(self) -> str:
        return f"matrix({' '.join(f'{number:.8g}' for number in self)})"


class Pen(NamedTuple):
    """How an outline is stroked."""

    width: float = 1
    join: str = "round"
    cap: str = "butt"
    dashes: tuple[float, ...] = ()
    dash_offset: float = 0
    miter_limit: float = 4

    def scaled(self, by: float) -> "Pen":
        dashes = tuple(dash * by for dash in self.dashes)
        return Pen(self.width * by, self.join, self.cap, dashes, self.dash_offset * by, self.miter_limit)


def onto(rect: Rect) -> Matrix:
    """From the unit square."""
    return Matrix(rect.width, 0, 0, rect.height, rect.x, rect.y)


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
    a, b, c, d, e, f = matrix
    return tuple(
        [(step, tuple([(a * x + c * y + e, b * x + d * y + f) for x, y in points])) for step, points in outline]
    )


def path_data(outline: Outline) -> str:
    return "".join(command + " ".join(f"{x:.7g} {y:.7g}" for x, y in points) for command, points in outline)


@lru_cache(maxsize=512)
def parse_path(data: str) -> Outline:
    """SVG path data, with arcs and shorthand worked out. Raises ValueError if it is not that."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path.parser import parse_path as draw_path

    pen = RecordingPen()
    try:
        # The parser needs a new start after each close.
        draw_path(re.sub(r"(?i)z[z\s,]*(?=[^mz\s,])", "zm0 0", re.sub(r"(?i)z[\s,z]*z", "z", data)), pen)
    except (IndexError, TypeError, AttributeError, ArithmeticError) as error:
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


def subpaths(outline: Outline) -> list[Outline]:
    starts = [index for index, (command, _) in enumerate(outline) if command == "M"]
    return [outline[start:end] for start, end in itertools.pairwise([*starts, len(outline)])]


def token_outline(shape: str, box: Rect) -> Outline:
    """A circle, a hexagon with a point at the top, or a rectangle, filling `box`."""
    if shape == "hex":
        heights = (0, 0.25, 0.75, 1, 0.75, 0.25)
        xs = (box.cx, box.right, box.right, box.cx, box.x, box.x)
        return polygon((x, box.y + box.height * share) for x, share in zip(xs, heights, strict=True))
    return oval(box) if shape == "round" else polygon(box.corners())


def rounded(box: Rect, radius: float, down: float | None = None) -> Outline:
    """A rectangle with round corners, clockwise from its top left. `down` is the other radius of oval ones."""
    rx, ry = radius, radius if down is None else down
    (left, top), (right, bottom) = box[:2], (box.right, box.bottom)
    kx, ky = rx * (1 - _QUARTER_CIRCLE), ry * (1 - _QUARTER_CIRCLE)
    return (
        ("M", ((left + rx, top),)),
        ("L", ((right - rx, top),)),
        ("C", ((right - kx, top), (right, top + ky), (right, top + ry))),
        ("L", ((right, bottom - ry),)),
        ("C", ((right, bottom - ky), (right - kx, bottom), (right - rx, bottom))),
        ("L", ((left + rx, bottom),)),
        ("C", ((left + kx, bottom), (left, bottom - ky), (left, bottom - ry))),
        ("L", ((left, top + ry),)),
        ("C", ((left, top + ky), (left + kx, top), (left + rx, top))),
        ("Z", ()),
    )


def oval(box: Rect) -> Outline:
    """Clockwise from its right."""
    return transformed(_CIRCLE, Matrix(box.width / 2, 0, 0, box.height / 2, box.cx, box.cy))


_QUARTER_CIRCLE = 4 * (math.sqrt(2) - 1) / 3
_QUARTER = ((1, _QUARTER_CIRCLE), (_QUARTER_CIRCLE, 1), (0, 1))
_CIRCLE: Outline = (
    ("M", ((1, 0),)),
    *(("C", tuple(rotation(90 * turn).point(*point) for point in _QUARTER)) for turn in range(4)),
    ("Z", ()),
)


def fitted(content: Rect, frame: Rect, align: Point = (0.5, 0.5), crop: bool = False) -> Matrix:
    """The transform that makes `content` as large as fits in `frame`, or with `crop` as small as fills it."""
    scale = (max if crop else min)(frame.width / content.width, frame.height / content.height)
    x = frame.x + (frame.width - content.width * scale) * align[0] - content.x * scale
    return Matrix(
        scale, 0, 0, scale, x, frame.y + (frame.height - content.height * scale) * align[1] - content.y * scale
    )


def is_inside(corners: Sequence[Point], point: Point) -> bool:
    """Of a polygon, by the even-odd rule."""
    x, y = point
    crossings = 0
    for (ax, ay), (bx, by) in zip(corners, (*corners[1:], corners[0]), strict=True):
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            crossings += 1
    return crossings % 2 == 1


def depth_in(corners: Sequence[Point], point: Point) -> float:
    """How far inside a polygon a point is. Outside it, that is below 0."""
    (x, y), nearest = point, math.inf
    for (ax, ay), (bx, by) in zip(corners, (*corners[1:], corners[0]), strict=True):
        share = min(max(((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / (((bx - ax) ** 2 + (by - ay) ** 2) or 1), 0), 1)
        nearest = min(nearest, math.hypot(x - ax - share * (bx - ax), y - ay - share * (by - ay)))
    return nearest if is_inside(corners, point) else -nearest


def pixel_size(area: Rect, dpi: float) -> tuple[int, int]:
    return max(1, round(area.width / INCH * dpi)), max(1, round(area.height / INCH * dpi))


class Route:
    """One unbroken path, measured along its length."""

    def __init__(self, outline: Outline, steps: int = 48) -> None:
        points: list[Point] = []
        for command, controls in outline:
            if command == "C":
                curve = (points[-1], *controls)
                points += [on_curve(curve, step / steps) for step in range(1, steps + 1)]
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


def on_curve(controls: tuple[Point, ...], t: float) -> Point:
    a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = controls
    return a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy
