"""Whether a model can be cut, and will stand in its square."""

import math
from dataclasses import replace
from typing import Any

import numpy as np
import shapely

from cardgen.base.diagnostics import Report
from cardgen.base.units import Size
from cardgen.game.solids import Box
from cardgen.pieces.models import Model
from cardgen.pieces.panels import Hole, Net, Panel, Solid, polygons

NARROWEST_STRIP = 2.0
SMALLEST_HOLE = 1.5
_LONGEST_POINT = 3.5
"""A tooth or a claw may taper to nothing over this length."""
_FOLD_CLEARANCE = 1.0
_STEADY_DEGREES = 8.0
_ON_THE_TABLE = 0.2


def check_model(model: Model, report: Report) -> None:
    for solid in model.solids:
        errors = report.count("error")
        for panel in solid.panels:
            for hole in panel.holes:
                _check_hole(hole, panel, solid, report)
        if report.count("error") == errors:
            for net in solid.nets:
                _check_strips(net, solid, report)
    _check_footprint(model, report)
    _check_balance(model, report)


def _check_hole(hole: Hole, panel: Panel, solid: Solid, report: Report) -> None:
    is_box = isinstance(solid.part.body, Box)
    # Both sides go by one name, so that a fault in both is reported once.
    face = "side" if panel.name in ("left", "right") else panel.name
    what = f'a {"slit" if hole.is_slot else "cut-out"} in "{solid.part.name}"' + (f" ({face})" if is_box else "")
    if not hole.is_slot and hole.shape.buffer(0.01 - SMALLEST_HOLE / 2).is_empty:
        hint = f"make it {SMALLEST_HOLE:g} mm across or more"
        report.error("too-fine", hole.origin, f"{what} is too fine to cut", hint)
    elif not panel.outline.intersects(hole.shape):
        report.error("cutout-misplaced", hole.origin, f"{what} is off the card", "move it with `at:`")
    elif is_box and not panel.outline.contains(hole.shape.buffer(_FOLD_CLEARANCE - 0.01)):
        hint = f"keep it {_FOLD_CLEARANCE:g} mm inside its face"
        report.error("cutout-on-fold", hole.origin, f"{what} crosses a fold, or comes too near to one", hint)
    elif any(tab.intersection(hole.shape).area > 1e-4 for tab in panel.tabs):
        hint = "move it further from the edge, or give the part a smaller `tab:`"
        report.error("cutout-under-tab", hole.origin, f"{what} lies over a glue tab, which would show through it", hint)


def _too_thin(shape: Any) -> Any:
    """A place where the card is narrower than can be cut, or None."""
    radius = NARROWEST_STRIP / 2 - 0.01
    core = shape.buffer(-radius, quad_segs=16)
    if core.is_empty:
        return shape.representative_point()
    rounded = core.buffer(radius + 0.03, quad_segs=16)
    cores = [island for island in polygons(core) if island.area > 0.5]
    holes_lost = sum(len(island.interiors) for island in polygons(core)) < len(shape.interiors)
    scraps = polygons(shape.difference(rounded))
    for scrap in sorted(scraps, key=lambda scrap: -scrap.area):
        reach = shapely.distance(rounded, shapely.points(shapely.get_coordinates(scrap.exterior))).max()
        if reach > _LONGEST_POINT or ((len(cores) > 1 or holes_lost) and _is_neck(scrap, rounded)):
            return scrap.representative_point()
    if len(cores) > 1:
        return shapely.shortest_line(cores[0], shapely.union_all(cores[1:])).centroid
    return shape.interiors[0].centroid if holes_lost else None


def _is_neck(scrap: Any, body: Any) -> bool:
    """A neck meets the body at both its ends, and a point at only one."""
    return len(polygons(scrap.buffer(0.02).intersection(body))) > 1


def _check_strips(net: Net, solid: Solid, report: Report) -> None:
    # The allowance for thickness is put back, so that a design that passes on one card passes on any.
    drawn = replace(net, panels=[replace(p, trimmed=p.outline.union(p.trimmed or p.outline)) for p in net.panels])
    part, islands = solid.part, polygons(drawn.shape)
    if len(islands) != 1:
        message = f'its slots or cut-outs cut "{part.name}" into {len(islands)} pieces'
        report.error("too-fine", part.outline_origin, message, "move them, or slide the part on `from:` the other side")
        return
    where = _where_too_narrow(net, islands[0], isinstance(part.body, Box))
    if where is not None:
        message = f'"{part.name}" has a strip narrower than {NARROWEST_STRIP:g} mm{where}, which would tear'
        report.error("too-fine", part.outline_origin, message, "widen it, or move the slots and cut-outs beside it")


def _where_too_narrow(net: Net, card: Any, is_box: bool) -> str | None:
    """Words for the place, which are blank if it has no name or numbers that the designer would know."""
    for panel in net.panels:
        if panel.outline.buffer(0.01 - NARROWEST_STRIP / 2).is_empty:
            return f" on {panel.name}" if is_box else ""
    if place := _too_thin(card):
        return "" if is_box else f" near {place.x:.1f}, {place.y:.1f}"
    return None


def _check_footprint(model: Model, report: Report) -> None:
    piece = model.piece
    if not piece.square:
        return
    length, width, _ = model.extent
    if any(mine > room + 0.01 for mine, room in zip(sorted((length, width)), sorted(piece.square), strict=True)):
        message = f'"{piece.key}" covers {Size(float(length), float(width))}, and its square is {piece.square}'
        report.error("footprint", piece.origin, message, "make it smaller, or give it a `square:` of its own")


def tipping_angle(model: Model) -> float:
    """How far the table can tilt before it falls, in degrees; 0 or less if it can't stand."""
    middles, weights = [], []
    for solid in model.solids:
        for panel in solid.panels:
            if panel.shape.area:
                middles.append(panel.in_space(panel.shape.centroid.coords[0]))
                weights.append(panel.shape.area * solid.plies)
    if not weights:
        return 0
    centre = np.average(middles, axis=0, weights=weights)
    table = model.corners[:, 2].min()
    feet = shapely.MultiPoint(model.corners[model.corners[:, 2] <= table + _ON_THE_TABLE, :2]).convex_hull
    below = shapely.Point(centre[:2])
    margin = feet.exterior.distance(below) if feet.area > 1e-6 and feet.contains(below) else -feet.distance(below)
    return math.degrees(math.atan2(margin, centre[2] - table))


def _check_balance(model: Model, report: Report) -> None:
    piece, angle = model.piece, tipping_angle(model)
    hint = "widen its base, cross it with another part, or move weight over its feet"
    if angle <= 0.01:
        report.error("tips-over", piece.origin, f'"{piece.key}" would fall over: its weight is not over its feet', hint)
    elif angle < _STEADY_DEGREES:
        message = f'"{piece.key}" tips over at a lean of {angle:.1f} degrees'
        report.warning("tips-over", piece.origin, message, hint, about=piece.key)
