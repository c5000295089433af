"""What a template can see of a board's or a box's geometry."""

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any

from cardgen.base.geometry import Point, Rect, path_data, polygon, rotation, translation
from cardgen.game.boards import Cell, Grid, Layout, Network, Pad, Slot, Track, Way, column_letters
from cardgen.game.cartons import Carton
from cardgen.game.values import Node, field_key

LAYOUT_NAMES = ("grid", "track", "slots", "zones", "network", "pad")
_BOX_BLEED = 2


def box_variables(rect: Rect) -> dict[str, float]:
    return {**rect._asdict(), "cx": rect.cx, "cy": rect.cy, "right": rect.right, "bottom": rect.bottom}


def _alike(rows: list[Mapping[str, Node]]) -> list[dict[str, Any]]:
    """Each row with a blank for the fields that only the others have."""
    blanks = {field_key(key): "" for row in rows for key in row}
    return [blanks | dict(row) for row in rows]


def _slot(slot: Slot, number: int = 1) -> dict[str, Any]:
    return {**slot.fields, **box_variables(slot.rect), "number": number}


def layout_variables(layout: Layout) -> dict[str, Any]:
    return {
        "grid": layout.grid and _grid(layout.grid),
        "track": layout.track and _track(layout.track),
        "network": layout.network and _network(layout.network),
        "pad": layout.pad and _pad(layout.pad),
        "slots": {name: [_slot(slot, n) for n, slot in enumerate(group, 1)] for name, group in layout.slots.items()},
        "zones": {name: _slot(zone) for name, zone in layout.zones.items()},
    }


def _grid(grid: Grid) -> dict[str, Any]:
    x, y = grid.rect.x, grid.rect.y
    width, height = grid.rect.width / grid.columns, grid.rect.height / grid.rows
    fields = _alike([cell.fields for cell in grid.cells])
    columns = [Rect(x + n * width, y, width, grid.rect.height) for n in range(grid.columns)]
    rows = [Rect(x, y + n * height, grid.rect.width, height) for n in range(grid.rows)]
    return {
        **box_variables(grid.rect),
        "cells": [_cell(cell) | own for cell, own in zip(grid.cells, fields, strict=True)],
        "is_hex": bool(grid.hexes),
        "has_labels": grid.has_labels,
        "columns": [{"label": column_letters(n), **box_variables(box)} for n, box in enumerate(columns)],
        "rows": [{"label": n, **box_variables(box)} for n, box in enumerate(rows, 1)],
    }


def _cell(cell: Cell) -> dict[str, Any]:
    return {
        **box_variables(cell.rect),
        "row": cell.row + 1,
        "column": cell.column + 1,
        "rows": cell.rows,
        "columns": cell.columns,
        "symbol": cell.symbol,
        "coordinate": cell.coordinate,
        "zones": cell.zones,
        "outline": path_data(polygon(cell.corners or cell.rect.corners())),
    }


def _track(track: Track) -> dict[str, Any]:
    fields = _alike([square.fields for square in track.squares])
    squares = []
    for number, (square, own) in enumerate(zip(track.squares, fields, strict=True), 1):
        cx, cy = square.centre
        outline = path_data(polygon(square.corners))
        squares.append({"number": number, "cx": cx, "cy": cy, "angle": square.angle, "outline": outline, **own})
    return {"path": track.path, "width": track.width, "spacing": track.spacing, "squares": squares}


def _network(network: Network) -> dict[str, Any]:
    def label_of(thing: Cell | Way) -> dict[str, Any]:
        return {"label_box": box_variables(network.labels[thing]) if thing in network.labels else None}

    places = zip(network.cells, _alike([place.fields for place in network.cells]), strict=True)
    routes = zip(network.ways, _alike([way.fields for way in network.ways]), strict=True)
    return {
        "places": [own | box_variables(place.rect) | label_of(place) | {"name": place.name} for place, own in places],
        "routes": [own | _route(way) | label_of(way) for way, own in routes],
        "width": network.width,
    }


def _route(way: Way) -> dict[str, Any]:
    marks = [round(n * (len(way.points) - 1) / way.length) for n in range(way.length + 1)]
    # Each segment but the first starts a point late, which leaves a gap before it.
    parts = [way.points[start + 1 if start else 0 : end + 1] for start, end in itertools.pairwise(marks)]
    return {
        "path": path_data(polygon(way.points, closed=False)),
        "segments": [_segment(part) for part in parts],
        "between": [end.name for end in way.ends],
        "length": way.length,
    }


def _segment(points: Sequence[Point]) -> dict[str, Any]:
    (start_x, start_y), (end_x, end_y) = points[0], points[-1]
    cx, cy = points[len(points) // 2]
    angle = math.degrees(math.atan2(end_y - start_y, end_x - start_x))
    return {"path": path_data(polygon(points, closed=False)), "cx": cx, "cy": cy, "angle": angle}


def _pad(pad: Pad) -> dict[str, Any]:
    """Each row and column is the box of its label."""
    x, y, width, height = pad.rect
    side = width * 0.32
    across, down = (width - side) / len(pad.columns), height / (len(pad.rows) + 1)
    rows = [{"label": label, **box_variables(Rect(x, y + down * n, side, down))} for n, label in enumerate(pad.rows, 1)]
    columns = [
        {"label": label, **box_variables(Rect(x + side + across * n, y, across, down))}
        for n, label in enumerate(pad.columns)
    ]
    return {**box_variables(pad.rect), "rows": rows, "columns": columns}


def panel_variables(carton: Carton) -> dict[str, Any]:
    """Each wall, with its size the way up that it is read, and the transform that draws in it that way up."""
    panels = {}
    for leaf in carton.leaves:
        if leaf.role != "wall":
            continue
        box = leaf.box
        width, height = (box.height, box.width) if leaf.angle % 180 else (box.width, box.height)
        transform = (
            f"translate({box.cx:.4f} {box.cy:.4f}) rotate({leaf.angle}) translate({-width / 2:.4f} {-height / 2:.4f})"
        )
        inwards = translation(width / 2, height / 2) @ rotation(-leaf.angle) @ translation(-box.cx, -box.cy)
        outline = path_data(polygon(inwards.rect(carton.printed_area(leaf, _BOX_BLEED)).corners()))
        panels[leaf.name] = {"width": width, "height": height, "transform": transform, "outline": outline}
    return panels
