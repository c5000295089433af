"""A shape element in; its path out: https://www.w3.org/TR/SVG2/shapes.html"""

from functools import lru_cache

from cardgen.base.geometry import Outline, Rect, oval, parse_path, polygon, rounded
from cardgen.render.svg import values
from cardgen.render.svg.document import Element
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.values import bad_value
from cardgen.scene.paths import EMPTY, Path, path_of

SHAPES = ("rect", "circle", "ellipse", "line", "polyline", "polygon", "path")


def path_for(element: Element, scope: Scope) -> Path:
    get, tag = element.get, element.tag
    if tag == "path":
        return _traced(get("d") or "")
    if tag in ("polyline", "polygon"):
        return _through(get("points") or "", tag == "polygon")
    if tag == "line":
        ends = [(scope.across(get(f"x{end}")), scope.down(get(f"y{end}"))) for end in "12"]
        return path_of(polygon(ends, closed=False))
    for typed in map(get, ("width", "height", "r", "rx", "ry")):
        if typed and "-" in typed and scope.across(typed) < 0:
            raise bad_value(typed, "a size, which can't be negative")
    across, down = _radii(element, scope)
    if tag == "rect":
        return _box(scope.rect(element), across, down)
    x, y = scope.across(get("cx")), scope.down(get("cy"))
    return _oval(Rect(x - across, y - down, 2 * across, 2 * down)) if across and down else EMPTY


def _radii(element: Element, scope: Scope) -> tuple[float, float]:
    """Where only one is given, the other is the same: https://www.w3.org/TR/SVG2/geometry.html#RX"""
    if element.tag == "circle":
        radius = scope.distance(element.get("r") or "0")
        return radius, radius
    rx, ry = (None if element.get(name) == "auto" else element.get(name) for name in ("rx", "ry"))
    across = scope.across(rx) if rx else scope.down(ry)
    return across, scope.down(ry) if ry else across


@lru_cache(maxsize=4096)
def _traced(data: str) -> Path:
    return path_of(outline_for(data))


def outline_for(data: str) -> Outline:
    if data.strip() == "none":
        return ()
    if not values.is_path(data):
        raise bad_value(data, "path data")
    return parse_path(data)


@lru_cache(maxsize=1024)
def _through(points: str, is_closed: bool) -> Path:
    numbers = values.numbers(points)
    if len(numbers) % 2:
        raise bad_value(points, "a list of x and y pairs")
    return path_of(polygon(zip(numbers[::2], numbers[1::2], strict=True), is_closed)) if len(numbers) > 2 else EMPTY


@lru_cache(maxsize=4096)
def _box(box: Rect, rx: float, ry: float) -> Path:
    if not (box.width and box.height):
        return EMPTY
    if rx and ry:
        return path_of(rounded(box, min(rx, box.width / 2), min(ry, box.height / 2)))
    return path_of(polygon(box.corners()))


@lru_cache(maxsize=4096)
def _oval(box: Rect) -> Path:
    return path_of(oval(box))
