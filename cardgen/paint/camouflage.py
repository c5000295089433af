"""Takes out of a face the lines of text that are the very colour of what they lie on, such as white on white."""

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


class _Line(NamedTuple):
    address: Address
    box: Rect
    color: Color


class _Ground(NamedTuple):
    """Something that a line may lie on."""

    left: float
    top: float
    right: float
    bottom: float
    color: Color | None
    """None if it is not one flat colour."""
    is_face: bool = False
    """A picture of a face may be any colour."""


def without_camouflage(nodes: Nodes) -> Nodes:
    """Boxes pick out the few lines that may be so. Painting the face with and without each one settles it."""
    grounds: list[_Ground] = []
    hidden: dict[Address, Node | None] = {}
    for found in _lines_and_grounds(nodes, Matrix(), ()):
        if isinstance(found, _Ground):
            grounds.append(found)
        elif _may_match_its_ground(found, grounds) and _changes_nothing(nodes, found):
            hidden[found.address] = None
    return with_parts(nodes, hidden) if hidden else nodes


def _lines_and_grounds(nodes: Nodes, matrix: Matrix, address: Address) -> list[_Line | _Ground]:
    """From the bottom up."""
    found: list[_Line | _Ground] = []
    for index, node in enumerate(nodes):
        if isinstance(node, Layer):
            found += _in_layer(node, matrix, (*address, index))
        elif isinstance(node, Group) and node.is_face and node.clip:
            # Its own lines are looked at where that face is culled.
            box = (matrix @ node.matrix).rect(node.clip.path.box)
            found.append(_Ground(box.x, box.y, box.right, box.bottom, None, is_face=True))
        elif isinstance(node, Group | Face):
            found += _lines_and_grounds(node.nodes, matrix @ node.matrix, (*address, index))
        elif isinstance(node, Glyphs):
            if node.fill:
                found.append(_Line((*address, index), matrix.rect(node.matrix.rect(node.ink)), node.fill))
        elif ground := _ground_of(node, matrix):
            found.append(ground)
    return found


@lru_cache(maxsize=64)
def _in_layer(layer: Layer, matrix: Matrix, address: Address) -> list[_Line | _Ground]:
    return _lines_and_grounds(layer.nodes, matrix, address)


def _ground_of(node: Node, matrix: Matrix) -> _Ground | None:
    box = None if isinstance(node, Shape) and not node.fill else box_of(node)
    if box is None:
        return None
    x, y, width, height = matrix.rect(box)
    if width < _SMALLEST_GROUND or height < _SMALLEST_GROUND:
        return None
    color = node.fill if isinstance(node, Shape) and isinstance(node.fill, Color) else None
    return _Ground(x, y, x + width, y + height, color)


def _may_match_its_ground(line: _Line, grounds: list[_Ground]) -> bool:
    x, y = line.box.cx, line.box.cy
    for left, top, right, bottom, color, is_face in reversed(grounds):
        if left < x < right and top < y < bottom:
            return is_face or color == line.color
    return line.color == WHITE


def _changes_nothing(nodes: Nodes, line: _Line) -> bool:
    """Nearly every line shows, and its first letter is enough to tell."""
    area = line.box.grown(0.2)
    without = with_parts(nodes, {line.address: None})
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
