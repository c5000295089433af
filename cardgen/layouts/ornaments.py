"""Path data for the patterns and flourishes of the ready layouts."""

import math
from collections.abc import Iterable

import shapely

from cardgen.base.geometry import Point, Rect
from cardgen.layouts.artboard import number


def through(points: Iterable[Point], is_closed: bool = True) -> str:
    return "M " + " L ".join(f"{number(x)},{number(y)}" for x, y in points) + (" Z" if is_closed else "")


def line(x: float, y: float, right: float) -> str:
    return f"M {number(x)},{number(y)} H {number(right)}"


def _round_about(centre: Point, radius: float, turns: float) -> Point:
    """Clockwise from the top."""
    x, y = centre
    return x + radius * math.sin(turns * math.tau), y - radius * math.cos(turns * math.tau)


def _inside(polygons: Iterable[list[Point]], window: Iterable[Point]) -> str:
    """Cut to the window, so that the pattern needs no clip and can be moved as one object."""
    area = shapely.Polygon(window)
    parts = (shapely.Polygon(polygon).intersection(area) for polygon in polygons)
    return " ".join(through(part.exterior.coords[:-1]) for part in parts if part.geom_type == "Polygon" and part.area)


def rays(box: Rect, count: int, centre: Point | None = None) -> str:
    middle, reach = centre or (box.cx, box.cy), 2 * (box.width + box.height)
    edges = ((step / count - 0.25 / count, step / count + 0.25 / count) for step in range(count))
    wedges = ([middle, *(_round_about(middle, reach, turns) for turns in pair)] for pair in edges)
    return _inside(wedges, box.corners())


def stripes(window: list[Point], box: Rect, step: float) -> str:
    starts = (box.x - box.height + count * step for count in range(int((box.width + box.height) / step) + 1))
    bands = (
        [(x, box.bottom), (x + box.height, box.y), (x + box.height + step / 2, box.y), (x + step / 2, box.bottom)]
        for x in starts
    )
    return _inside(bands, window)


def star(centre: Point, radius: float, points: int = 4, waist: float = 0.3) -> str:
    radii = (radius, radius * waist) * points
    return through(_round_about(centre, each, step / len(radii)) for step, each in enumerate(radii))


def circle(centre: Point, radius: float) -> str:
    x, y = centre
    arc = f"A {number(radius)},{number(radius)} 0 0 1"
    left, right = (f"{number(x + side)},{number(y)}" for side in (-radius, radius))
    return f"M {left} {arc} {right} {arc} {left} Z"


def rosette(box: Rect) -> str:
    """To be filled by the even-odd rule: a compass star in two rings."""
    centre, radius = (box.cx, box.cy), min(box.width, box.height) / 2
    rings = (circle(centre, radius * share) for share in (1, 0.95, 0.9, 0.885, 0.16))
    return " ".join((*rings, star(centre, radius * 0.84, 8, 0.46)))


def dots(box: Rect, step: float, radius: float) -> str:
    rows, columns = int(box.height / step / 2), int(box.width / step / 2)
    places = ((column, row) for row in range(-rows, rows + 1) for column in range(-columns, columns + 1))
    return " ".join(circle((box.cx + x * step, box.cy + y * step), radius) for x, y in places if (x + y) % 2)


def arch(box: Rect) -> str:
    """A window with a round top."""
    rise = min(box.width / 2, box.height * 0.5)
    left, right, shoulder, foot = map(number, (box.x, box.right, box.y + rise, box.bottom))
    return f"M {left},{foot} V {shoulder} A {number(box.width / 2)},{number(rise)} 0 0 1 {right},{shoulder} V {foot} Z"


def scalloped(box: Rect, radius: float) -> str:
    """A frame whose corners curve inwards."""
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    arc = f"A {number(radius)},{number(radius)} 0 0 0"
    return (
        f"M {number(x + radius)},{number(y)} H {number(right - radius)} {arc} {number(right)},{number(y + radius)} "
        f"V {number(bottom - radius)} {arc} {number(right - radius)},{number(bottom)} H {number(x + radius)} "
        f"{arc} {number(x)},{number(bottom - radius)} V {number(y + radius)} {arc} {number(x + radius)},{number(y)} Z"
    )


def pointed(box: Rect, point: float) -> str:
    """A plate that comes to a point at each end."""
    top = [(box.x, box.cy), (box.x + point, box.y), (box.right - point, box.y)]
    return through([*top, (box.right, box.cy), (box.right - point, box.bottom), (box.x + point, box.bottom)])


def notched(box: Rect, notch: float) -> str:
    """A ribbon with a swallow's tail at each end."""
    right = [(box.right, box.y), (box.right - notch, box.cy), (box.right, box.bottom)]
    return through([(box.x, box.y), *right, (box.x, box.bottom), (box.x + notch, box.cy)])


def slanted(box: Rect, lean: float) -> str:
    return through([(box.x + lean, box.y), (box.right, box.y), (box.right - lean, box.bottom), (box.x, box.bottom)])
