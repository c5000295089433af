"""Wherever a face leaves its bleed empty, the outermost of its artwork is carried on into it."""

import itertools
from collections.abc import Iterable, Iterator

from cardgen.base.colors import Color
from cardgen.base.geometry import Rect, onto
from cardgen.base.units import Size
from cardgen.scene.digests import layer_of
from cardgen.scene.nodes import Gradient, Group, Layer, Node, Raster, Shape, bounds_of, box_of, with_bleed
from cardgen.scene.paths import is_rect, rect_path

_INSET, _STRIP = 0.08, 0.08
"""The strip that is carried on lies a little inside the trim, where rounding can't leave it half painted."""


def with_bleed_filled(nodes: list[Node], size: Size) -> list[Node]:
    trim, whole = Rect(0, 0, *size), with_bleed(size)
    if any(_covers(node, whole) for node in _leaves(nodes[:1])):
        return nodes
    inner = trim.grown(-_INSET - _STRIP)
    if not (edge := tuple(_reaching(nodes, inner))) or any(_covers(node, whole) for node in _leaves(edge)):
        return nodes
    match list(_leaves(edge)):
        case [Shape(fill=Color() as color, stroke=None) as ground] if _covers(ground, trim.grown(-_INSET)):
            return [Shape(rect_path(whole), color), *nodes]
    xs = [(whole.x, _INSET), (inner.x, inner.x), (inner.right, inner.right), (whole.right, trim.right - _INSET)]
    ys = [(whole.y, _INSET), (inner.y, inner.y), (inner.bottom, inner.bottom), (whole.bottom, trim.bottom - _INSET)]
    source, strips = (layer_of(edge),), []
    for (left, right), (top, bottom) in itertools.product(itertools.pairwise(xs), itertools.pairwise(ys)):
        shown, taken = (Rect(left[n], top[n], right[n] - left[n], bottom[n] - top[n]) for n in (0, 1))
        if taken.overhang(inner) > _STRIP / 2:
            # Each laps its neighbours, or a viewer would show hairlines between them.
            strips.append(Raster(source, taken, matrix=onto(shown.grown(0.04)) @ onto(taken).inverted()))
    # The strips lap the trim too, where artwork that can be seen through would be doubled if they were under it.
    has_ground = any(_covers(node, trim) for node in _leaves(edge))
    stays_inside = (box := bounds_of(edge)) is not None and box.overhang(trim) < _INSET
    return [*nodes, layer_of(strips)] if stays_inside and not has_ground else [layer_of(strips), *nodes]


def _leaves(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        yield from _leaves(node.nodes) if isinstance(node, Layer) else (node,)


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
        if (box := box_of(node)) is None or box.overhang(inner) <= 0:
            continue
        if isinstance(node, Layer):
            yield from _reaching(node.nodes, inner)
        elif isinstance(node, Group):
            yield from [node._replace(nodes=kept)] if (kept := tuple(_reaching(node.nodes, inner))) else ()
        else:
            yield node
