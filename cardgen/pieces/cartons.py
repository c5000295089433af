"""A Carton in; its nets out, split where one is too large, with each panel where it is once it is folded."""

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
        turned = [np.cross(vector, axis) + axis * (axis @ vector) for vector in (across, down, origin - start)]
        frames[leaf.name] = np.array([turned[0], turned[1], turned[2] + start])
    return frames


def _fits(leaves: Sequence[Leaf], area: Size) -> float:
    """1 or less, if they do."""
    size = bounds(corner for leaf in leaves for corner in leaf.corners)[2:]
    return max(side / room for side, room in zip(sorted(size), sorted(area), strict=True))


def _parted(leaves: Sequence[Leaf], at: Leaf) -> tuple[list[Leaf], list[Leaf]]:
    """The leaf goes with all that hangs on it, and with a flap to glue behind the wall that it leaves."""
    names = {at.name}
    for leaf in leaves:
        names |= {leaf.name} if leaf.parent in names else set()
    hinge, parent = (at.hinge[1], at.hinge[0]), next(leaf for leaf in leaves if leaf.name == at.parent)
    depth = min(GLUE_FLAP, 0.8 * min(parent.box[2:]))
    corners = tuple(along(hinge).point(*corner) for corner in glue_flap(math.dist(*hinge), depth))
    return [leaf for leaf in leaves if leaf.name not in names], [
        *(leaf for leaf in leaves if leaf.name in names),
        Leaf(f"{at.name} joint", corners, at.name, hinge, "glue"),
    ]


def split(leaves: Sequence[Leaf], area: Size) -> list[Sequence[Leaf]]:
    if _fits(leaves, area) <= 1:
        return [leaves]
    options = [_parted(leaves, leaf) for leaf in leaves[1:] if leaf.role == "wall"]
    if not options:
        size = Size(*bounds(corner for leaf in leaves for corner in leaf.corners)[2:])
        raise Problem(
            "too-large",
            f"even alone, its {leaves[0].name} is {size}, and there is room for {area}",
            "choose a larger --paper or --mat",
        )
    best = min(options, key=lambda parts: sorted((round(_fits(part, area), 6) for part in parts), reverse=True))
    return [piece for part in best for piece in split(part, area)]


def nets_of(name: str, leaves: Sequence[Leaf], area: Size) -> list[Net]:
    """In the units of the printed face."""
    frames, nets, number = _frames(leaves), list[Net](), 0
    for part in (parts := split(leaves, area)):
        net = Net(name if len(parts) == 1 else f"{name} {len(nets) + 1}", [])
        for leaf in part:
            net.folds += [Fold(leaf.hinge)] * (leaf is not part[0])
            if leaf.role == "glue":
                net.tabs.append(Tab(Polygon(leaf.corners), number := number + 1))
            else:
                across, down, origin = frames[leaf.name]
                net.panels.append(Panel(leaf.name, Polygon(leaf.corners), origin, across, down))
        nets.append(net)
    return nets


def middle_of(tab: Tab) -> Point:
    return tab.shape.centroid.x, tab.shape.centroid.y
