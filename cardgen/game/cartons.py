"""A box or a die as it lies flat, printed side up: leaves of card, each hinged on another."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardgen.base.geometry import Matrix, Point, Rect, bounds, rotation, translation
from cardgen.base.units import Size

BOARD = 0.3
"""The thickness of the card that a box is made of."""
GLUE_FLAP = 9.0
Side = Literal["top", "right", "bottom", "left"]


class Leaf(NamedTuple):
    name: str
    corners: tuple[Point, ...]
    parent: str = ""
    hinge: tuple[Point, Point] = ((0, 0), (0, 0))
    """The leaf lies on its left, going from the first end to the second."""
    role: Literal["wall", "tuck", "glue"] = "wall"
    angle: float = 0
    """By which its words are turned, to be upright when it is folded."""

    @property
    def box(self) -> Rect:
        return bounds(self.corners)


@dataclass(frozen=True)
class Carton:
    leaves: tuple[Leaf, ...]
    form: Literal["tuck", "lid", "base", "cube"]
    holds: tuple[str, ...] = ()
    shows: tuple[str, ...] = ()
    """The cards that the designer has chosen to picture on it."""
    has_own_template: bool = False

    @property
    def size(self) -> Size:
        box = bounds(corner for leaf in self.leaves for corner in leaf.corners)
        return Size(box.width, box.height)

    def printed_area(self, wall: Leaf, bleed: float) -> Rect:
        """The wall, and its bleed on each side where it meets no other wall."""
        box = wall.box
        folds = [
            bounds(leaf.hinge)
            for leaf in self.leaves
            if leaf.role == "wall" and leaf.parent and wall.name in (leaf.name, leaf.parent)
        ]
        xs, ys = [fold.x for fold in folds if not fold.width], [fold.y for fold in folds if not fold.height]

        def bleed_at(edge: float, folds: list[float]) -> float:
            return 0 if any(abs(edge - fold) <= 0.01 for fold in folds) else bleed

        left, right = box.x - bleed_at(box.x, xs), box.right + bleed_at(box.right, xs)
        top, bottom = box.y - bleed_at(box.y, ys), box.bottom + bleed_at(box.bottom, ys)
        return Rect(left, top, right - left, bottom - top)


def along(hinge: tuple[Point, Point]) -> Matrix:
    """From along a hinge and out from it, to the sheet."""
    (x, y), (to_x, to_y) = hinge
    return translation(x, y) @ rotation(math.degrees(math.atan2(to_y - y, to_x - x))) @ Matrix(d=-1)


def glue_flap(length: float, depth: float) -> list[Point]:
    slope = min(depth * 0.6, length / 4)
    return [(0, 0), (length, 0), (length - slope, depth), (slope, depth)]


def _arc(x: float, y: float, radius: float, start: float, end: float) -> Iterator[Point]:
    angles = (math.radians(start + (end - start) * step / 10) for step in range(11))
    return ((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles)


class _Blank:
    def __init__(self, name: str, width: float, height: float) -> None:
        self.leaves = {name: Leaf(name, Rect(0, 0, width, height).corners())}

    def hinge(self, parent: str, side: Side) -> tuple[Point, Point]:
        box = self.leaves[parent].box
        corners = ((box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom))
        index = ("top", "right", "bottom", "left").index(side)
        return corners[index], corners[(index + 1) % 4]

    def wall(self, name: str, parent: str, side: Side, depth: float, angle: float = 0) -> None:
        hinge = self.hinge(parent, side)
        corners = along(hinge).rect(Rect(0, 0, math.dist(*hinge), depth)).corners()
        self.leaves[name] = Leaf(name, corners, parent, hinge, angle=angle)

    def flap(self, parent: str, side: Side, role: Literal["tuck", "glue"], outline: list[Point]) -> None:
        """The outline's first two corners are the ends of its fold."""
        corners = tuple(along(self.hinge(parent, side)).point(*corner) for corner in outline)
        name = f"{parent} {side} flap"
        self.leaves[name] = Leaf(name, corners, parent, (corners[0], corners[1]), role)

    def glued(self, parent: str, side: Side, depth: float, gap: float = 0) -> None:
        """`gap` keeps it from the leaf beside it."""
        length = math.dist(*self.hinge(parent, side)) - 2 * gap
        self.flap(parent, side, "glue", [(x + gap, y) for x, y in glue_flap(length, depth)])

    def settled(self) -> tuple[Leaf, ...]:
        x, y, *_ = bounds(corner for leaf in self.leaves.values() for corner in leaf.corners)

        def moved(point: Point) -> Point:
            return round(point[0] - x, 5), round(point[1] - y, 5)

        return tuple(
            leaf._replace(corners=tuple(map(moved, leaf.corners)), hinge=(moved(leaf.hinge[0]), moved(leaf.hinge[1])))
            for leaf in self.leaves.values()
        )


def tuck_box(width: float, height: float, depth: float) -> tuple[Leaf, ...]:
    """For this room inside. Both ends tuck in and lock, so there is one flap to glue."""
    width, height, depth = (side + 2 * BOARD for side in (width, height, depth))
    sheet = _Blank("front", width, height)
    sheet.wall("left", "front", "left", depth, -90)
    sheet.wall("right", "front", "right", depth, 90)
    sheet.wall("back", "right", "right", width)
    sheet.glued("back", "right", min(0.8 * depth, 16), BOARD)
    reach, dust = min(max(0.2 * width, 8), height / 3), min(max(0.6 * depth, 8), width / 2 - 1)
    slit, radius = min(4, width / 8), min(0.6 * reach, width / 4)
    tongue = [(slit, 0), (width - slit, 0), (width - slit, 0.5), (width - 0.5, 0.5)]
    tongue += [
        *_arc(width - 0.5 - radius, reach - radius, radius, 0, 90),
        *_arc(0.5 + radius, reach - radius, radius, 90, 180),
    ]
    dust_flap: list[Point] = [
        (0.6, 0),
        (depth - 0.6, 0),
        (depth - 0.6, 1.5),
        (depth * 0.8, dust),
        (depth * 0.2, dust),
        (0.6, 1.5),
    ]
    ends: tuple[tuple[Side, str, float], ...] = (("top", "back", 180), ("bottom", "front", 0))
    for end, wall, angle in ends:
        sheet.wall(end, wall, end, depth, angle)
        sheet.flap(end, end, "tuck", [*tongue, (0.5, 0.5), (slit, 0.5)])
        for side in ("left", "right"):
            sheet.flap(side, end, "tuck", dust_flap)
    front = sheet.leaves["front"]
    first, *others = front.corners
    notch = _arc(width / 2, 0, min(7, reach - 3, width / 5), 180, 0)
    sheet.leaves["front"] = front._replace(corners=(first, *notch, *others))
    return sheet.settled()


def tray(width: float, height: float, depth: float, is_lid: bool) -> tuple[Leaf, ...]:
    """For this room inside. Its floor is called `top`, since that is what it is on a lid."""
    sheet, depth = _Blank("top", width + 4 * BOARD, height + 2 * BOARD), depth + BOARD
    walls: tuple[tuple[str, Side, float], ...] = (
        ("back", "top", 180),
        ("right", "right", -90),
        ("front", "bottom", 0),
        ("left", "left", 90),
    )
    for name, side, angle in walls:
        sheet.wall(name, "top", side, depth, angle if is_lid else angle + 180)
    for name in ("front", "back"):
        sheet.glued(name, "left", min(15, height / 3), 0.6)
        sheet.glued(name, "right", min(15, height / 3), 0.6)
    return sheet.settled()


def cube(side: float) -> tuple[Leaf, ...]:
    """Walls are named 1 to 6, and opposite ones add up to 7."""
    sheet = _Blank("1", side, side)
    walls: tuple[tuple[str, str, Side], ...] = (
        ("2", "1", "left"),
        ("5", "1", "right"),
        ("6", "5", "right"),
        ("3", "1", "top"),
        ("4", "1", "bottom"),
    )
    for name, parent, edge in walls:
        sheet.wall(name, parent, edge, side)
    for name in "256":
        sheet.glued(name, "top", min(6, side * 0.3), 0.4)
        sheet.glued(name, "bottom", min(6, side * 0.3), 0.4)
    sheet.glued("6", "right", min(6, side * 0.3), 0.4)
    return sheet.settled()
