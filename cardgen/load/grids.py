"""A picture in characters and its legend in; a Grid out."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from cardgen.base import limits
from cardgen.base.diagnostics import Origin, Problem, Report, one_of, placed_at
from cardgen.base.geometry import Rect, bounds
from cardgen.base.units import Size
from cardgen.game.boards import Cell, Grid, Place, coordinate
from cardgen.game.schema import types
from cardgen.game.schema.boards import GridSettings
from cardgen.game.values import Items, Node, Value
from cardgen.load import hexes


def read_grid(typed: GridSettings, size: Size | None) -> tuple[Size, Grid]:
    """The board's size, which is the grid and its margin unless it is given, and the grid."""
    if typed.shape != "square":
        return _read_hexes(typed, size)
    if "radius" in typed:
        raise Problem("unknown-key", "only hexagons have a radius", "add `shape: hex`", typed.origin_of("radius"))
    report, cell, picture = typed.report, typed.cell, typed.need(GridSettings.map)
    with placed_at(picture.origin):
        rows = _read_map(picture, report)
    legend = {str(symbol): fields for symbol, fields in typed.legend}
    columns = max(len(row) for row, _ in rows)
    size, rect = _placed(typed, size, columns * cell.width, len(rows) * cell.height)

    symbols = {(r, c): symbol for r, (row, _) in enumerate(rows) for c, symbol in enumerate(row)}
    zones = {name: set(_zone_places(areas, symbols)) for name, areas in typed.zones}
    cells: list[Cell] = []
    taken: set[Place] = set()
    for (row, column), symbol in symbols.items():
        _, origin = rows[row]
        if (row, column) in taken:
            continue
        fields = _meaning(symbol, legend, (row, column), origin, report)
        spans = "span" in fields and types.flag(fields["span"])
        tall, wide = _extent((row, column), symbols, origin) if spans else (1, 1)
        box = Rect(rect.x + column * cell.width, rect.y + row * cell.height, wide * cell.width, tall * cell.height)
        inside = tuple(name for name, places in zones.items() if (row, column) in places)
        cells.append(Cell(row, column, tall, wide, box, symbol, fields, inside, origin))
        taken.update(cells[-1].covers())
    kinds = tuple(str(fields["kind"]) for fields in legend.values())
    return size, Grid(
        rect, len(rows), columns, tuple(cells), kinds, tuple(origin for _, origin in rows), {}, typed.labels
    )


def _placed(typed: GridSettings, size: Size | None, width: float, height: float) -> tuple[Size, Rect]:
    size = size or Size(width + 2 * typed.margin, height + 2 * typed.margin)
    rect = Rect(*(typed.at or ((size.width - width) / 2, (size.height - height) / 2)), width, height)
    if rect.overhang(Rect(0, 0, *size)) > 0.01:
        message = f"the grid is {Size(width, height)}, and runs off the board, which is {size}"
        raise Problem("off-board", message, "leave out the board's size, and it is worked out", typed.origin)
    return size, rect


def _meaning(
    symbol: str, legend: dict[str, dict[str, Node]], place: Place, origin: Origin, report: Report
) -> dict[str, Node]:
    if symbol not in legend:
        hint = f'add it under `legend:`, in quotes: "{symbol}": {{kind: ...}}'
        report.error("map-symbol", origin, f'"{symbol}" at {coordinate(*place)} is not in the legend', hint)
        legend[symbol] = {"kind": Value("", origin)}
    return legend[symbol]


def _read_hexes(typed: GridSettings, size: Size | None) -> tuple[Size, Grid]:
    is_flat, width, radius = typed.shape == "flat hex", typed.cell.width, typed.radius
    legend = {str(symbol): fields for symbol, fields in typed.legend}
    if typed.cell.width != typed.cell.height or (radius and "map" in typed):
        raise Problem(
            "bad-size", "hexagons need one length as their `cell`, and a `map` or a `radius`", origin=typed.origin
        )
    with placed_at(typed.origin_of("map")):
        found = (
            hexes.within(radius, typed.origin) if radius else hexes.drawn(_lines(typed.need(GridSettings.map)), is_flat)
        )
    names = {at: _row_and_column(at, is_flat) for at in found}
    if radius:
        rings = {ring for ring, _ in found.values()}
        _check_legend(legend, rings | {coordinate(*place) for place in names.values()}, typed.origin_of("legend"))
    outlines = {at: hexes.corners(hexes.centre(at, width, is_flat), width, is_flat) for at in found}
    whole = bounds(corner for outline in outlines.values() for corner in outline)
    size, rect = _placed(typed, size, whole.width, whole.height)
    zones = {name: set(_zone_places(areas, dict.fromkeys(names.values(), ""))) for name, areas in typed.zones}
    cells = {}
    for at in sorted(found, key=names.__getitem__):
        symbol, origin = found[at]
        if radius:
            symbol = coordinate(*names[at]) if coordinate(*names[at]) in legend else symbol
            fields = legend.get(symbol, {"kind": Value("open", origin)})
        else:
            fields = _meaning(symbol, legend, names[at], origin, typed.report)
        corners = tuple((x + rect.x - whole.x, y + rect.y - whole.y) for x, y in outlines[at])
        inside = tuple(name for name, places in zones.items() if names[at] in places)
        if str(fields["kind"]).casefold() != "none":
            cells[at] = Cell(*names[at], 1, 1, bounds(corners), symbol, fields, inside, origin, corners)
    if not cells:
        raise Problem("map-ragged", "the map has no cells", origin=typed.origin)
    beside = {names[at]: tuple(names[other] for other in hexes.beside(at) if other in cells) for at in cells}
    rows = max(row for row, _ in names.values()) + 1
    columns = max(column for _, column in names.values()) + 1
    kinds = tuple(str(fields["kind"]) for fields in legend.values())
    return size, Grid(rect, rows, columns, tuple(cells.values()), kinds, (), beside, typed.labels)


def _row_and_column(at: Place, is_flat: bool) -> Place:
    line, half_steps = at
    return (half_steps // 2, line) if is_flat else (line, half_steps // 2)


def _check_legend(symbols: Iterable[str], known: set[str], origin: Origin) -> None:
    for symbol in symbols:
        if symbol not in known:
            message = f'"{symbol}" is neither a ring nor a cell of this grid'
            raise Problem("map-zone", message, one_of(symbol, sorted(known)), origin)


def _lines(node: Node) -> list[tuple[str, Origin]]:
    if isinstance(node, Items):
        lines = [(str(line), line.origin) for line in types.texts(node)]
    elif (picture := types.text(node)).is_block or "\n" in picture:
        first = picture.origin.line + picture.is_block
        lines = [(line, Origin(node.origin.file, first + index)) for index, line in enumerate(picture.split("\n"))]
    else:
        raise Problem("map-ragged", "YAML has run the rows of this map together", "write `map: |` above the rows")
    lines = [(line, origin) for line, origin in lines if line.strip()]
    if not lines:
        raise Problem("map-ragged", "the map has no rows")
    return lines


def _read_map(node: Node, report: Report) -> list[tuple[list[str], Origin]]:
    lines = [(line.strip(), origin) for line, origin in _lines(node)]
    # Spaces between symbols make a map look square, and let a symbol be longer than one character.
    spaced = sum(len(line.split()) > 1 for line, _ in lines) * 2 >= len(lines)
    rows = [(line.split() if spaced else list(line), origin) for line, origin in lines]
    limits.enforce(sum(len(row) for row, _ in rows), limits.DESIGNS, "cells in a grid")
    usual = Counter(len(row) for row, _ in rows).most_common(1)[0][0]
    for number, (row, origin) in enumerate(rows, 1):
        if len(row) != usual:
            message = f"row {number} of the map has {len(row)} cells, and the others have {usual}"
            report.error("map-ragged", origin, message, "every row needs the same number")
            row[:] = (row + row[-1:] * usual)[:usual]
    return rows


def _extent(start: Place, symbols: dict[Place, str], origin: Origin) -> tuple[int, int]:
    """The rows and columns of the block of like symbols that begins at `start`."""
    block, frontier = {start}, [start]
    while frontier:
        row, column = frontier.pop()
        for place in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
            if place not in block and symbols.get(place) == symbols[start]:
                block.add(place)
                frontier.append(place)
    tall, wide = len({row for row, _ in block}), len({column for _, column in block})
    if tall * wide != len(block):
        message = f'the block of "{symbols[start]}" at {coordinate(*start)} spans cells, but is not a rectangle'
        raise Problem("map-span", message, "give touching blocks different symbols", origin)
    return tall, wide


def _zone_places(areas: tuple[Value, ...], symbols: dict[Place, str]) -> Iterator[Place]:
    places = {coordinate(*place): place for place in symbols}
    for area in areas:
        ends = re.split(r"\s*[:-]\s*", area.upper())
        if len(ends) > 2 or any(end not in places for end in ends):
            hint = f"write a cell or a range, from A1 to {coordinate(*max(symbols))}, such as A1:B2"
            raise Problem("map-zone", f'"{area}" is not on the map', hint, area.origin)
        rows, columns = zip(*(places[end] for end in ends), strict=True)
        yield from itertools.product(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))
