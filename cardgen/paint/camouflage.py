"""Takes out of a face the lines of text that are the very colour of what they lie on, such as white on white."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base.colors import WHITE, Color
from cardgen.base.geometry import Matrix, Rect
from cardgen.scene.nodes import Face, Glyphs, Group, Layer, Node, Nodes, Shape, box_of
from cardgen.scene.parts import Address, with_parts

if TYPE_CHECKING:
    from PIL.Image import Image

_PIXELS_TO_A_MILLIMETRE = 8
_LONGEST_SIDE = 2000
_SMALLEST_GROUND = 2
"""In millimetres."""


class _Patch(NamedTuple):
    """A line of text, or something that one may lie on."""

    address: Address
    left: float
    top: float
    right: float
    bottom: float
    color: Color | None
    """None if it is not one flat colour."""
    is_text: bool


def without_camouflage(nodes: Nodes) -> Nodes:
    """Boxes pick out the few lines that may be so. Painting the face with and without each one settles it."""
    grounds: list[_Patch] = []
    hidden: dict[Address, Node | None] = {}
    for patch in _patches(nodes, Matrix()):
        if not patch.is_text:
            grounds.append(patch)
        elif patch.color == _color_under(patch, grounds) and _changes_nothing(nodes, patch):
            hidden[patch.address] = None
    return with_parts(nodes, hidden) if hidden else nodes


def _color_under(text: _Patch, grounds: list[_Patch]) -> Color | None:
    x, y = (text.left + text.right) / 2, (text.top + text.bottom) / 2
    for ground in reversed(grounds):
        if ground.left < x < ground.right and ground.top < y < ground.bottom:
            return ground.color
    return WHITE


def _changes_nothing(nodes: Nodes, text: _Patch) -> bool:
    """Nearly every line shows, and its first letter is enough to tell."""
    area = Rect(text.left, text.top, text.right - text.left, text.bottom - text.top).grown(0.2)
    without = with_parts(nodes, {text.address: None})
    start = area._replace(width=min(area.width, area.height))
    return all(_are_alike(_picture(nodes, part), _picture(without, part)) for part in (start, area))


def _picture(nodes: Nodes, area: Rect) -> "Image":
    from cardgen.paint.png import image_of_scene

    scale = min(_PIXELS_TO_A_MILLIMETRE, _LONGEST_SIDE / max(area.width, area.height))
    size = (int(area.width * scale) + 1, int(area.height * scale) + 1)
    return image_of_scene(_reaching(nodes, area), area, size)


def _reaching(nodes: Nodes, area: Rect) -> Nodes:
    """Only those that may paint in the area."""
    kept: list[Node] = []
    for node in nodes:
        if isinstance(node, Group):
            if node.matrix.magnification and (inner := _reaching(node.nodes, node.matrix.inverted().rect(area))):
                kept.append(node._replace(nodes=inner))
        elif (box := box_of(node)) and box.overlaps(area):
            kept += _reaching(node.nodes, area) if isinstance(node, Layer | Face) else (node,)
    return tuple(kept)


def _are_alike(one: "Image", other: "Image") -> bool:
    from PIL import ImageChops

    # Smoothing a letter's edge can be out by one level.
    return ImageChops.difference(one, other).point(lambda level: max(0, level - 1)).getbbox() is None


def _patches(nodes: Nodes, matrix: Matrix) -> Iterator[_Patch]:
    """From the bottom up."""
    for index, node in enumerate(nodes):
        if isinstance(node, Group | Layer | Face):
            inner = _in_layer(node, matrix) if isinstance(node, Layer) else _patches(node.nodes, matrix @ node.matrix)
            for patch in inner:
                yield patch._replace(address=(index, *patch.address))
        elif (not isinstance(node, Shape | Glyphs) or node.fill) and (box := box_of(node)):
            x, y, width, height = matrix.rect(box)
            fill = node.fill if isinstance(node, Shape | Glyphs) else None
            is_text = isinstance(node, Glyphs)
            if is_text or min(width, height) >= _SMALLEST_GROUND:
                yield _Patch((index,), x, y, x + width, y + height, fill if isinstance(fill, Color) else None, is_text)


@lru_cache(maxsize=64)
def _in_layer(layer: Layer, matrix: Matrix) -> list[_Patch]:
    return list(_patches(layer.nodes, matrix))
