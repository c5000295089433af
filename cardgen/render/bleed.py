"""Wherever a face leaves its bleed empty, the outermost of its artwork is carried on into it."""

import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.base.colors import Color
from cardgen.base.geometry import Rect, onto
from cardgen.base.units import Size
from cardgen.scene.digests import layer_of
from cardgen.scene.nodes import Gradient, Group, Layer, Node, Picture, Raster, Shape, bounds_of, box_of, with_bleed
from cardgen.scene.paths import is_rect, rect_path

_INSET, _STRIP = 0.08, 0.08
"""The strip that is carried on lies a little inside the trim, where rounding can't leave it half painted."""
_LAP = 0.04
"""Each strip laps its neighbours, or a viewer would show hairlines between them."""


class _GridLine(NamedTuple):
    """One of the four lines each way that cut a face and its bleed into nine parts."""

    shown_at: float
    taken_from: float


def with_bleed_filled(nodes: list[Node], size: Size) -> list[Node]:
    trim, whole = Rect(0, 0, *size), with_bleed(size)
    if any(_covers(node, whole) for node in _leaves(nodes[:1])):
        return nodes
    inner = trim.grown(-_INSET - _STRIP)
    edge = tuple(_reaching(nodes, inner))
    if not edge or any(_covers(node, whole) for node in _leaves(edge)):
        return nodes
    match list(_leaves(edge)):
        case [Shape(fill=Color() as color, stroke=None) as ground] if _covers(ground, trim.grown(-_INSET)):
            return [Shape(rect_path(whole), color), *nodes]
    strips = layer_of(_strips(layer_of(edge), trim, inner, whole))
    # The strips lap the trim too, where artwork that can be seen through would be doubled if they were under it.
    is_on_a_ground = any(_covers(node, trim) for node in _leaves(edge))
    box = bounds_of(edge)
    stays_inside = box is not None and box.overhang(trim) < _INSET
    return [*nodes, strips] if stays_inside and not is_on_a_ground else [strips, *nodes]


def _strips(source: Layer, trim: Rect, inner: Rect, whole: Rect) -> Iterator[Raster]:
    columns = itertools.pairwise(_grid_lines(whole.x, inner.x, inner.right, trim.right, whole.right))
    rows = itertools.pairwise(_grid_lines(whole.y, inner.y, inner.bottom, trim.bottom, whole.bottom))
    for (left, right), (top, bottom) in itertools.product(columns, rows):
        shown = _between(left.shown_at, top.shown_at, right.shown_at, bottom.shown_at)
        taken = _between(left.taken_from, top.taken_from, right.taken_from, bottom.taken_from)
        if taken.overhang(inner) > _STRIP / 2:
            yield Raster((source,), taken, matrix=onto(shown.grown(_LAP)) @ onto(taken).inverted())


def _grid_lines(start: float, inner_start: float, inner_end: float, trim_end: float, end: float) -> list[_GridLine]:
    return [
        _GridLine(start, _INSET),
        _GridLine(inner_start, inner_start),
        _GridLine(inner_end, inner_end),
        _GridLine(end, trim_end - _INSET),
    ]


def _between(left: float, top: float, right: float, bottom: float) -> Rect:
    return Rect(left, top, right - left, bottom - top)


def has_ground(nodes: Iterable[Node], area: Rect) -> bool:
    """Whether the artwork starts with something that fills the area, as a scene does and an emblem doesn't."""
    for node in itertools.islice(_leaves(nodes), 4):
        if isinstance(node, Group) and has_ground(node.nodes, node.matrix.inverted().rect(area)):
            return True
        box = box_of(node)
        if _covers(node, area) or (isinstance(node, Picture) and box and area.overhang(box) <= 0):
            return True
    return False


def _leaves(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        if isinstance(node, Layer):
            yield from _leaves(node.nodes)
        else:
            yield node


def _covers(node: Node, area: Rect) -> bool:
    if not isinstance(node, Shape) or not isinstance(node.fill, Color | Gradient) or node.fill.alpha < 1:
        return False
    is_upright = not (node.matrix.b or node.matrix.c)
    return is_upright and area.overhang(node.matrix.rect(node.path.box)) < 1e-3 and is_rect(node.path)


def _reaching(nodes: Iterable[Node], inner: Rect) -> Iterator[Node]:
    """The artwork that is not wholly in `inner`. Most cards of a deck have the same, whatever is in their middles."""
    for node in nodes:
        if isinstance(node, Group) and node.role == "text":
            continue
        box = box_of(node)
        if box is None or box.overhang(inner) <= 0:
            continue
        if isinstance(node, Layer):
            yield from _reaching(node.nodes, inner)
        elif not isinstance(node, Group):
            yield node
        elif kept := tuple(_reaching(node.nodes, inner)):
            yield node._replace(nodes=kept)
