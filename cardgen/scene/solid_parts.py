"""Rectangles that lie wholly inside a shape, by which much can be told without painting it."""

from functools import lru_cache

from cardgen.base.colors import Color
from cardgen.base.geometry import Matrix, Rect, Route, is_inside
from cardgen.scene.nodes import Gradient, Shape
from cardgen.scene.paths import Path, is_rect

NOWHERE = Rect(0, 0, 0, 0)
_INSETS = (0.02, 0.06, 0.15, 0.26)
"""Shares of a shape's shorter side. The last is enough for a circle."""
_MOST_CHARACTERS = 4000
_NEARLY_ZERO = 1e-9


def is_solid(shape: Shape) -> bool:
    return isinstance(shape.fill, Color | Gradient) and shape.fill.alpha == 1


def keeps_axes(matrix: Matrix) -> bool:
    """Whether it takes an upright rectangle to another."""
    is_upright = abs(matrix.b) < _NEARLY_ZERO and abs(matrix.c) < _NEARLY_ZERO
    return is_upright or (abs(matrix.a) < _NEARLY_ZERO and abs(matrix.d) < _NEARLY_ZERO)


def is_upright_rect(shape: Shape) -> bool:
    return keeps_axes(shape.matrix) and is_rect(shape.path)


def clear_part(shape: Shape) -> Rect:
    """A rectangle that lies wholly inside it, which is empty if none is easily found."""
    return shape.matrix.rect(_inner_rect(shape.path)) if keeps_axes(shape.matrix) else NOWHERE


@lru_cache(maxsize=1024)
def _inner_rect(path: Path) -> Rect:
    if is_rect(path):
        return path.box
    if path.data.count("M") != 1 or len(path.data) > _MOST_CHARACTERS:
        return NOWHERE
    points = Route(path.outline(), steps=4).points
    for inset in _INSETS:
        inner = path.box.grown(-inset * min(path.box.width, path.box.height))
        left, top, right, bottom = inner.x, inner.y, inner.right, inner.bottom
        is_dented = any(left < x < right and top < y < bottom for x, y in points)
        if not is_dented and all(is_inside(points, corner) for corner in inner.corners()):
            return inner
    return NOWHERE
