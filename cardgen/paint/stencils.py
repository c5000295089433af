"""Clips, masks and covers in; black and white pictures of where they act out. A pixel that is partly seen is seen."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from cardgen.base.colors import BLACK
from cardgen.base.geometry import Matrix, Rect, scaling, translation
from cardgen.paint.pixels import painted
from cardgen.scene.nodes import UNIT_SQUARE, Face, Group, Layer, Node, Nodes, Picture, Shape
from cardgen.scene.paths import rect_path
from cardgen.scene.pictures import is_opaque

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
            mask = mask._replace(nodes=_silhouettes(mask.nodes, False))
        node = opening._replace(nodes=(node,), mask=mask)
    return _alpha([node], matrix, size).point(_ANY)


def covered(covers: Iterable[Node], matrix: Matrix, size: tuple[int, int]) -> Image.Image:
    """White where nothing shows through the covers."""
    return _alpha(_silhouettes(covers, True), matrix, size).point(_ALL)


def _alpha(nodes: Iterable[Node], matrix: Matrix, size: tuple[int, int]) -> Image.Image:
    return painted(nodes, matrix, size, "clear").getchannel("A")


def _silhouettes(nodes: Iterable[Node], are_covers: bool) -> Nodes:
    """With no photo to decode. What is blended hides nothing, and letters are too thin to be worth painting."""
    kept: list[Node] = []
    for node in nodes:
        if isinstance(node, Picture) and is_opaque(node.content):
            kept.append(Shape(rect_path(UNIT_SQUARE), BLACK, matrix=node.matrix))
        elif isinstance(node, Layer | Face):
            kept.append(_layer_silhouette(node, are_covers))
        elif not isinstance(node, Group):
            kept.append(node)
        elif not (are_covers and (node.role or node.blend not in ("", "normal"))):
            kept.append(node._replace(nodes=_silhouettes(node.nodes, are_covers)))
    return tuple(kept)


@lru_cache(maxsize=64)
def _layer_silhouette(layer: Layer | Face, is_cover: bool) -> Layer:
    return Layer(f"silhouette {is_cover} {layer.digest}", _silhouettes(layer.nodes, is_cover), layer.box)
