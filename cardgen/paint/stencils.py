"""Clips, masks and covers in; black and white pictures of where they act out. A pixel that is partly seen is seen."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from cardgen.base.colors import BLACK
from cardgen.base.geometry import Matrix, Point, Rect, scaling, translation
from cardgen.paint.pixels import alpha_of
from cardgen.scene.nodes import UNIT_SQUARE, Face, Gradient, Group, Layer, Node, Nodes, Picture, Shape, box_of
from cardgen.scene.paths import rect_path
from cardgen.scene.pictures import is_opaque
from cardgen.scene.solid_parts import NOWHERE, clear_part, is_solid, keeps_axes

_FAINTEST = 2
"""Of 255. Less of a thing than this changes no printed dot."""
_PIXELS_TO_A_MILLIMETRE = 5.137
"""No round number, so that a seam between two shapes never hides between pixels: what is under it has to stay."""
_LONGEST_SIDE = 1500
_ANY = [0] * _FAINTEST + [255] * (256 - _FAINTEST)
_ALL = [0] * (256 - _FAINTEST) + [255] * _FAINTEST


class Stencil:
    def __init__(self, pixels: Image.Image, corner: Point, scale: float) -> None:
        """`corner` is where the pixels start on the face, and `scale` how many there are to a millimetre."""
        self._pixels, self._size = pixels.tobytes(), pixels.size
        self._corner, self._scale = corner, scale

    def shows(self, box: Rect) -> bool:
        return self._has(255, box)

    def shows_all(self, box: Rect) -> bool:
        width, height = self._size
        whole = Rect(*self._corner, width / self._scale, height / self._scale)
        return box.overhang(whole) <= 0 and not self._has(0, box)

    def _has(self, level: int, box: Rect) -> bool:
        scale, (width, height) = self._scale, self._size
        x, y = (box.x - self._corner[0]) * scale, (box.y - self._corner[1]) * scale
        left, right = max(0, math.floor(x)), min(width, math.floor(x + box.width * scale) + 1)
        top, bottom = max(0, math.floor(y)), min(height, math.floor(y + box.height * scale) + 1)
        if left >= right:
            return False
        for row in range(top * width, bottom * width, width):
            if self._pixels.find(level, row + left, row + right) >= 0:
                return True
        return False


@lru_cache(maxsize=32)
def stencil_of(window: Rect, openings: tuple[Group, ...], covers: Nodes) -> Stencil:
    scale = min(_PIXELS_TO_A_MILLIMETRE, _LONGEST_SIDE / max(window.width, window.height, 1))
    matrix = scaling(scale) @ translation(-window.x, -window.y)
    size = (int(window.width * scale) + 1, int(window.height * scale) + 1)
    pixels = let_through(window, openings, matrix, size) if openings else Image.new("L", size, 255)
    if covers:
        pixels.paste(0, mask=covered(covers, matrix, size))
    return Stencil(pixels, (window.x, window.y), scale)


def let_through(window: Rect, openings: Sequence[Group], matrix: Matrix, size: tuple[int, int]) -> Image.Image:
    """White where some of the window shows through all the openings."""
    node: Node = Shape(rect_path(window), BLACK)
    for opening in openings:
        mask = opening.mask
        if mask and mask.look == "alpha":
            mask = mask._replace(nodes=_silhouette(mask.nodes, window, are_covers=False).nodes)
        node = opening._replace(nodes=(node,), mask=mask)
    return alpha_of([node], matrix, size).point(_ANY)


def covered(covers: Iterable[Node], matrix: Matrix, size: tuple[int, int]) -> Image.Image:
    """White where nothing shows through the covers."""
    needed = matrix.inverted().rect(Rect(0, 0, *size))
    return alpha_of(_silhouette(covers, needed, are_covers=True).nodes, matrix, size).point(_ALL)


class _Silhouette(NamedTuple):
    nodes: Nodes
    solid: Rect
    """A part of it that is known to be opaque."""


def _silhouette(nodes: Iterable[Node], needed: Rect, are_covers: bool) -> _Silhouette:
    """The fewest nodes that are as opaque as these within `needed`. What lies on a solid ground adds nothing."""
    kept: list[Node] = []
    solid = NOWHERE
    for node in nodes:
        if not isinstance(node, Group):
            box = box_of(node)
            if box is None or not box.overlaps(needed) or box.within(needed).overhang(solid) <= 0:
                continue
        part = _silhouette_of(node, needed, are_covers)
        kept += part.nodes
        if part.solid.width * part.solid.height > solid.width * solid.height:
            solid = part.solid
            if needed.overhang(solid) <= 0:
                break
    return _Silhouette(tuple(kept), solid)


def _silhouette_of(node: Node, needed: Rect, is_cover: bool) -> _Silhouette:
    """It has no photo to decode."""
    if isinstance(node, Picture) and is_opaque(node.content):
        node = Shape(rect_path(UNIT_SQUARE), BLACK, matrix=node.matrix)
    if isinstance(node, Shape):
        if isinstance(node.fill, Gradient):  # It is slow to paint, and is as opaque all over.
            node = node._replace(fill=BLACK.faded(node.fill.alpha))
        return _Silhouette((node,), clear_part(node) if is_solid(node) else NOWHERE)
    if isinstance(node, Layer | Face):
        return _layer_silhouette(node, is_cover)
    if isinstance(node, Group):
        return _group_silhouette(node, needed, is_cover)
    return _Silhouette((node,), NOWHERE)


def _group_silhouette(group: Group, needed: Rect, is_cover: bool) -> _Silhouette:
    # What is blended hides nothing, and letters are too thin to be worth painting.
    hides_nothing = is_cover and (group.role or group.is_blended)
    if hides_nothing or not group.matrix.magnification:
        return _Silhouette((), NOWHERE)
    to_inside = group.matrix.inverted()
    needed = to_inside.rect(needed)
    if group.clip:
        needed = needed.within((to_inside @ group.clip.matrix).rect(group.clip.path.box))
    nodes, solid = _silhouette(group.nodes, needed, is_cover)
    is_opaque_inside = keeps_axes(group.matrix) and not group.mask and group.opacity == 1
    solid = group.matrix.rect(solid) if is_opaque_inside else NOWHERE
    if group.clip:
        solid = solid.within(clear_part(group.clip))
    return _Silhouette((group._replace(nodes=nodes),) if nodes else (), solid)


@lru_cache(maxsize=256)
def _layer_silhouette(layer: Layer | Face, is_cover: bool) -> _Silhouette:
    if layer.box is None:
        return _Silhouette((), NOWHERE)
    return _silhouette(layer.nodes, layer.box, is_cover)
