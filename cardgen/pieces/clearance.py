"""Whether parts can be drawn out of a piece in a straight line, which is whether they can be pushed into it."""

import itertools
from collections.abc import Iterable
from typing import Any

import numpy as np
import shapely
from shapely import Polygon

from cardgen.base.geometry import Matrix
from cardgen.pieces.joints import crossing_of
from cardgen.pieces.panels import Array, Panel, Solid, moved, polygons, where_positive

_GRAZE = 0.04
"""Card that only brushes past is not in the way."""
_FAR = 3000


def in_the_way(moving: Iterable[Solid], fixed: Iterable[Solid], direction: Array) -> Solid | None:
    """The first fixed part that the moving ones would hit."""
    mine = [(panel, panel.shape.buffer(-_GRAZE, join_style="mitre")) for solid in moving for panel in solid.panels]
    for solid in fixed:
        theirs = [(panel, panel.shape.buffer(-_GRAZE, join_style="mitre")) for panel in solid.panels]
        if any(_hits(*first, *second, direction) for first, second in itertools.product(mine, theirs)):
            return solid
    return None


def _hits(first: Panel, first_card: Any, second: Panel, second_card: Any, direction: Array) -> bool:
    if abs(first.normal @ direction) < 1e-3:
        return _slides_into(first, first_card, second, second_card, direction)
    if abs(second.normal @ direction) < 1e-3:
        return _slides_into(second, second_card, first, first_card, -direction)
    # Each point of the second has one point of the first's plane in line with it, and is hit if it is ahead of that.
    frame = np.array([second.across, second.up, second.corner - first.corner])
    ahead = frame @ first.normal / (direction @ first.normal)
    shadow = (frame - np.outer(ahead, direction)) @ np.array([first.across, first.up]).T
    exposed = where_positive(second_card, ahead - [0, 0, _GRAZE])
    return bool(moved(exposed, Matrix(*shadow.ravel().tolist())).intersects(first_card))


def _slides_into(blade: Panel, blade_card: Any, other: Panel, other_card: Any, direction: Array) -> bool:
    """For a blade that moves in its own plane."""
    if crossing := crossing_of(blade, other):
        lines = shapely.get_parts(crossing.segment(other, -_FAR, _FAR).intersection(other_card))
        obstacles = [blade.in_plane(other.in_space(line.coords)) for line in lines if line.length]
    elif abs((other.corner - blade.corner) @ blade.normal) < _GRAZE:
        rings = (blade.in_plane(other.in_space(island.exterior.coords)) for island in polygons(other_card))
        obstacles = [np.array(edge) for ring in rings for edge in itertools.pairwise(ring)]
    else:
        return False
    back = -_FAR * np.array([blade.across, blade.up]) @ direction
    return any(Polygon([*ends, *(ends[::-1] + back)]).convex_hull.intersects(blade_card) for ends in obstacles)
