"""A drawing in; out, how many pixels it takes to hold all that is in it."""

import itertools
import math

from cardgen.base.colors import Color
from cardgen.scene.nodes import Drawing, Gradient

_LEVELS = 255


def finest_detail(drawing: Drawing) -> tuple[float, float]:
    """In pixels to one of its units, across and down. A gradient needs one for each level that it changes by."""
    gradient = drawing.as_shape and drawing.as_shape.fill
    if not isinstance(gradient, Gradient):
        return drawing.finest or math.inf, drawing.finest or math.inf
    levels = _LEVELS * gradient.alpha * _steepest_change(gradient)
    if math.isinf(levels):
        return math.inf, math.inf
    a, b, c, d, _, _ = gradient.matrix.inverted()
    return levels * _progress(gradient, a, b), levels * _progress(gradient, c, d)


def _steepest_change(gradient: Gradient) -> float:
    """For each unit of its stops' offsets. Two stops in one place make a sharp edge."""
    steepest = 0.0
    for (start, first), (end, last) in itertools.pairwise(gradient.stops):
        if change := _difference(first, last):
            steepest = max(steepest, change / (end - start) if end > start else math.inf)
    return steepest


def _difference(one: Color, other: Color) -> float:
    """The most that they can differ by, over any ground."""
    in_color = max(abs(one.red - other.red), abs(one.green - other.green), abs(one.blue - other.blue))
    return abs(one.alpha - other.alpha) + in_color * max(one.alpha, other.alpha)


def _progress(gradient: Gradient, x: float, y: float) -> float:
    """The furthest that a step of x and y, in the gradient's own units, can go among its offsets."""
    if len(gradient.points) == 4:
        x1, y1, x2, y2 = gradient.points
        across, down = x2 - x1, y2 - y1
        return abs(x * across + y * down) / (across**2 + down**2)
    *_, radius = gradient.points
    return math.hypot(x, y) / radius
