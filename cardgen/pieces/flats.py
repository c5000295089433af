"""A silhouette in; one flat panel out."""

from functools import reduce
from typing import Any

import numpy as np
import shapely
from shapely import Polygon

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import translation
from cardgen.game.solids import Flat, Part
from cardgen.pieces.panels import Hole, Net, Panel, Solid, moved, polygons
from cardgen.pieces.profiles import simple_polygon

_X, _Y, _Z = np.eye(3)
_AXES = {"side": (_X, _Z), "front": (_Y, _Z), "top": (_X, _Y)}
_SMOOTHING = 1.08
"""A little over half the narrowest strip that can be cut."""


def flat_solid(part: Part, flat: Flat) -> Solid:
    if flat.is_icon:
        shape = _silhouette([shapely.make_valid(Polygon(ring), method="structure") for ring in flat.rings])
    else:
        shape = reduce(shapely.symmetric_difference, (simple_polygon(ring, f'"{part.name}"') for ring in flat.rings))
    if len(islands := polygons(shape)) != 1:
        message = f'"{part.name}" would come out in {len(islands)} pieces'
        raise Problem("bad-outline", message, "make it larger, or choose a shape that is all of a piece")
    panel = Panel(part.name, Polygon(islands[0].exterior).simplify(0.01), np.array(part.at), *_AXES[flat.plane])
    panel.holes += [Hole(Polygon(ring), part.outline_origin) for ring in islands[0].interiors]
    middle = translation(*panel.outline.envelope.centroid.coords[0])
    for cutout in part.cutouts:
        hole = simple_polygon(cutout.outline, "a cut-out", cutout.origin)
        panel.holes.append(Hole(hole if cutout.is_placed else moved(hole, middle), cutout.origin))
    return Solid(part, [Net(part.name, [panel], copies=flat.plies)], flat.plies)


def _silhouette(rings: list[Any]) -> Any:
    """An icon is drawn with fine lines and loose flecks: close the gaps, and take off what is too thin to cut."""
    closed = shapely.union_all(rings).buffer(_SMOOTHING).buffer(-_SMOOTHING)
    solid = shapely.union_all([Polygon(island.exterior) for island in polygons(closed)])
    islands = polygons(solid.buffer(-_SMOOTHING))
    largest = max((island.area for island in islands), default=0)
    cores = shapely.union_all([island for island in islands if island.area > largest / 5])
    shape = shapely.union_all([Polygon(island.exterior) for island in polygons(cores.buffer(_SMOOTHING))])
    return moved(shape, translation(0, -shape.bounds[1])) if islands else shape
