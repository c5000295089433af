"""Clips, masks and covers in; black and white pictures of where they act out. A pixel that is partly seen is seen."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from cardgen.base.colors import BLACK
from cardgen.base.geometry import Matrix, Rect, scaling, translation
from cardgen.paint.pixels import painted
from cardgen.scene.nodes import UNIT_SQUARE, Face, Group, Layer, Node, Nodes, Picture, Shape, box_of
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


class Stencil(NamedTuple):
    pixels: Image.Image
    matrix: Matrix
    """From the face to the pixels."""

    def shows(self, box: Rect) -> bool:
        x, y, width, height = self.matrix.rect(box)
        middle = (math.floor(x + width / 2), math.floor(y + height / 2))
        # One pixel nearly always tells, and is much quicker to read than an area.
        if 0 <= middle[0] < self.pixels.width and 0 <= middle[1] < self.pixels.height and self.pixels.getpixel(middle):
            return True
        area = (math.floor(x), math.floor(y), math.floor(x + width) + 1, math.floor(y + height) + 1)
        return self.pixels.crop(area).getbbox() is not None


@lru_cache(maxsize=32)
def stencil_of(window: Rect, openings: tuple[Group, ...], covers: Nodes) -> Stencil:
    scale = min(_PIXELS_TO_A_MILLIMETRE, _LONGEST_SIDE / max(window.width, window.height, 1))
    matrix = scaling(scale) @ translation(-window.x, -window.y)
    size = (int(window.width * scale) + 1, int(window.height * scale) + 1)
    pixels = let_through(window, openings, matrix, size) if openings else Image.new("L", size, 255)
    if covers:
        pixels.paste(0, mask=covered(covers, matrix, size))
    return Stencil(pixels, matrix)


def let_through(window: Rect, openings: Sequence[Group], matrix: Matrix, size: tuple[int, int]) -> Image.Image:
    """White where some of the window shows through all the openings."""
    node: Node = Shape(rect_path(window), BLACK)
    for opening in openings:
        mask = opening.mask
        if mask and mask.look == "alpha":
            mask = mask._replace(nodes=_silhouette(mask.nodes, window, are_covers=False).nodes)
        node = opening._replace(nodes=(node,), mask=mask)
    return _alpha([node], matrix, size).point(_ANY)


def covered(covers: Iterable[Node], matrix: Matrix, size: tuple[int, int]) -> Image.Image:
    """White where nothing shows through the covers."""
    needed = matrix.inverted().rect(Rect(0, 0, *size))
    return _alpha(_silhouette(covers, needed, are_covers=True).nodes, matrix, size).point(_ALL)


def _alpha(nodes: Iterable[Node], matrix: Matrix, size: tuple[int, int]) -> Image.Image:
    return painted(nodes, matrix, size, "clear").getchannel("A")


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
