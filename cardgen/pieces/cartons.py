"""A Carton in; its nets out, split where one is too large, with each panel where it is once it is folded."""

import itertools
import math
from collections.abc import Sequence

import numpy as np
from shapely import Polygon

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Point, bounds
from cardgen.base.units import Size
from cardgen.game.cartons import GLUE_FLAP, Leaf, along, glue_flap
from cardgen.pieces.panels import Array, Fold, Net, Panel, Tab


def _frames(leaves: Sequence[Leaf]) -> dict[str, Array]:
    """For each: where the sheet's x, its y and its origin go. The printed side is outside, and z is up."""
    frames = {leaves[0].name: np.array([[1.0, 0, 0], [0, 0, -1], [0, 0, 0]])}
    for leaf in leaves[1:]:
        across, down, origin = frames[leaf.parent]
        start, end = (origin + x * across + y * down for x, y in leaf.hinge)
        axis = (end - start) / np.linalg.norm(end - start)
        # A quarter turn about the hinge.
        across, down, offset = (np.cross(each, axis) + axis * (axis @ each) for each in (across, down, origin - start))
        frames[leaf.name] = np.array([across, down, offset + start])
    return frames


def _size_of(leaves: Sequence[Leaf]) -> Size:
    box = bounds(corner for leaf in leaves for corner in leaf.corners)
    return Size(box.width, box.height)


def _fullness(leaves: Sequence[Leaf], area: Size) -> float:
    """1 or less, if they fit."""
    return max(side / room for side, room in zip(sorted(_size_of(leaves)), sorted(area), strict=True))


def _parted(leaves: Sequence[Leaf], at: Leaf) -> tuple[list[Leaf], list[Leaf]]:
    """The leaf goes with all that hangs on it, and with a flap to glue behind the wall that it leaves."""
    going = {at.name}
    for leaf in leaves:
        if leaf.parent in going:
            going.add(leaf.name)
    start, end = at.hinge
    hinge = end, start
    parent = next(leaf for leaf in leaves if leaf.name == at.parent)
    depth = min(GLUE_FLAP, 0.8 * min(parent.box.width, parent.box.height))
    corners = tuple(along(hinge).point(*corner) for corner in glue_flap(math.dist(*hinge), depth))
    flap = Leaf(f"{at.name} joint", corners, at.name, hinge, "glue")
    staying = [leaf for leaf in leaves if leaf.name not in going]
    return staying, [*(leaf for leaf in leaves if leaf.name in going), flap]


def split(leaves: Sequence[Leaf], area: Size) -> list[Sequence[Leaf]]:
    if _fullness(leaves, area) <= 1:
        return [leaves]
    options = [_parted(leaves, leaf) for leaf in leaves[1:] if leaf.role == "wall"]
    if not options:
        message = f"even alone, its {leaves[0].name} is {_size_of(leaves)}, and there is room for {area}"
        raise Problem("too-large", message, "choose a larger --paper or --mat")
    best = min(options, key=lambda parts: sorted((round(_fullness(part, area), 6) for part in parts), reverse=True))
    return [piece for part in best for piece in split(part, area)]


def nets_of(name: str, leaves: Sequence[Leaf], area: Size) -> list[Net]:
    """In the units of the printed face."""
    frames, parts = _frames(leaves), split(leaves, area)
    tab_numbers = itertools.count(1)
    nets = []
    for number, part in enumerate(parts, 1):
        net = Net(name if len(parts) == 1 else f"{name} {number}", [], [Fold(leaf.hinge) for leaf in part[1:]])
        for leaf in part:
            if leaf.role == "glue":
                net.tabs.append(Tab(Polygon(leaf.corners), next(tab_numbers)))
            else:
                across, down, origin = frames[leaf.name]
                net.panels.append(Panel(leaf.name, Polygon(leaf.corners), origin, across, down))
        nets.append(net)
    return nets


def middle_of(tab: Tab) -> Point:
    return tab.shape.centroid.x, tab.shape.centroid.y
