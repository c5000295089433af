"""What a template can see of a board's or a box's geometry."""

import math
from collections.abc import Mapping
from typing import Any

from cardgen.base.geometry import Rect, path_data, polygon, rotation, translation
from cardgen.game.boards import Cell, Layout, Network, Pad, Slot, Way, column_letters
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
    data: dict[str, Any] = {
        "grid": None,
        "track": None,
        "network": layout.network and _network(layout.network),
        "pad": layout.pad and _pad(layout.pad),
        "slots": {name: [_slot(slot, n) for n, slot in enumerate(group, 1)] for name, group in layout.slots.items()},
        "zones": {name: _slot(zone) for name, zone in layout.zones.items()},
    }
    if grid := layout.grid:
        width, height = grid.rect.width / grid.columns, grid.rect.height / grid.rows
        cells = [
            {**box_variables(cell.rect), "row": cell.row + 1, "column": cell.column + 1, "rows": cell.rows}
            | {"columns": cell.columns, "symbol": cell.symbol, "coordinate": cell.coordinate, "zones": cell.zones}
            | {"outline": path_data(polygon(cell.corners or cell.rect.corners()))}
            | fields
            for cell, fields in zip(grid.cells, _alike([cell.fields for cell in grid.cells]), strict=True)
        ]
        x, y = grid.rect.x, grid.rect.y
        data["grid"] = {
            **box_variables(grid.rect),
            **{"cells": cells, "is_hex": bool(grid.hexes), "has_labels": grid.has_labels},
            "columns": [
                {"label": column_letters(n), **box_variables(Rect(x + n * width, y, width, grid.rect.height))}
                for n in range(grid.columns)
            ],
            "rows": [
                {"label": n + 1, **box_variables(Rect(x, y + n * height, grid.rect.width, height))}
                for n in range(grid.rows)
            ],
        }
    if track := layout.track:
        fields = _alike([square.fields for square in track.squares])
        squares = [
            {"number": number, "cx": square.centre[0], "cy": square.centre[1], "angle": square.angle}
            | {"outline": path_data(polygon(square.corners)), **fields[number - 1]}
            for number, square in enumerate(track.squares, 1)
        ]
        data["track"] = {"path": track.path, "width": track.width, "spacing": track.spacing, "squares": squares}
    return data


def _network(network: Network) -> dict[str, Any]:
    def labelled(each: Cell | Way) -> dict[str, Any]:
        return {"label_box": box_variables(network.labels[each]) if each in network.labels else None}

    def route(way: Way) -> dict[str, Any]:
        marks = [round(n * (len(way.points) - 1) / way.length) for n in range(way.length + 1)]
        parts = [way.points[start + (start > 0) : end + 1] for start, end in zip(marks, marks[1:], strict=False)]
        segments = [
            {
                "path": path_data(polygon(part, closed=False)),
                "cx": part[len(part) // 2][0],
                "cy": part[len(part) // 2][1],
            }
            | {"angle": math.degrees(math.atan2(part[-1][1] - part[0][1], part[-1][0] - part[0][0]))}
            for part in parts
        ]
        ends = [end.name for end in way.ends]
        return {
            "path": path_data(polygon(way.points, closed=False)),
            "segments": segments,
            "between": ends,
            "length": way.length,
        }

    places, routes = (_alike([each.fields for each in group]) for group in (network.cells, network.ways))
    return {
        "places": [
            own | box_variables(p.rect) | labelled(p) | {"name": p.name}
            for p, own in zip(network.cells, places, strict=True)
        ],
        "routes": [own | route(way) | labelled(way) for way, own in zip(network.ways, routes, strict=True)],
        "width": network.width,
    }


def _pad(pad: Pad) -> dict[str, Any]:
    """Each row and column is the box of its label."""
    (x, y, width, height), side = pad.rect, pad.rect.width * 0.32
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
    for leaf in (leaf for leaf in carton.leaves if leaf.role == "wall"):
        box = leaf.box
        width, height = (box.height, box.width) if leaf.angle % 180 else box[2:]
        transform = (
            f"translate({box.cx:.4f} {box.cy:.4f}) rotate({leaf.angle}) translate({-width / 2:.4f} {-height / 2:.4f})"
        )
        inwards = translation(width / 2, height / 2) @ rotation(-leaf.angle) @ translation(-box.cx, -box.cy)
        outline = path_data(polygon(inwards.rect(carton.printed_area(leaf, _BOX_BLEED)).corners()))
        panels[leaf.name] = {"width": width, "height": height, "transform": transform, "outline": outline}
    return panels
