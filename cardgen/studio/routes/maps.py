"""Painting the cells of a square or a hex map. The map stays a picture in characters, with its legend."""

import re
import string
from collections import Counter
from typing import Any, NamedTuple

from cardgen.base.diagnostics import Origin
from cardgen.base.geometry import Point, Rect, bounds, path_data, polygon
from cardgen.game.boards import Grid, coordinate
from cardgen.game.model import Game, layout_of
from cardgen.load import hexes
from cardgen.load.edits.configuring import configure
from cardgen.load.edits.forms import form_at
from cardgen.load.edits.splices import refusal
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message
from cardgen.studio.routes.table import deck_named

_LONGEST_SIDE = 60


class MapCell(Message):
    name: str
    outline: str


class MapView(Message):
    cells: list[MapCell]
    brushes: list[tuple[str, str]]
    """Each entry of the legend, with the kind of space that it is."""
    size: tuple[int, int] | None
    """Its rows and columns, if those can be changed."""


class _Map(NamedTuple):
    grid: Grid
    path: list[str]
    typed: dict[str, Any]

    @property
    def lines(self) -> list[str]:
        picture = self.typed.get("map", "")
        return [line for line in (picture if isinstance(picture, list) else picture.split("\n")) if line.strip()]

    @property
    def legend(self) -> dict[str, Any]:
        return dict(self.typed.get("legend") or {})

    @property
    def is_spaced(self) -> bool:
        return any(len(line.split()) > 1 for line in self.lines)

    def symbols(self) -> list[list[re.Match[str]]]:
        return [list(re.finditer(r"\S+" if self.is_spaced else r"\S", line)) for line in self.lines]

    def with_lines(self, lines: list[str]) -> object:
        return lines if isinstance(self.typed["map"], list) else "\n".join(lines)


def _map_of(game: Game | None, board: str) -> _Map | None:
    component = deck_named(game, board)
    grid = layout_of(component).grid
    if not (game and grid):
        return None
    path = ["boards", component.key, "grid"]
    fields = form_at(game, path).fields
    return _Map(grid, path, {str(field.path[-1]): field.value for field in fields if field.value is not None})


def _needed_map(game: Game, board: str) -> _Map:
    found = _map_of(game, board)
    if found is None:
        raise refusal("this board no longer has a map")
    return found


def _kinds(legend: dict[str, Any]) -> dict[str, str]:
    """By symbol. Entries of one kind are told apart by their other fields."""
    blocks = {symbol: entry if isinstance(entry, dict) else {"kind": entry} for symbol, entry in legend.items()}
    kinds = {symbol: str(block.get("kind", symbol)) for symbol, block in blocks.items()}
    counts = Counter(kinds.values())
    for symbol, block in blocks.items():
        if counts[kinds[symbol]] > 1:
            others = [f"{field} {value}" for field, value in block.items() if field != "kind"]
            kinds[symbol] = ", ".join([kinds[symbol], *others])
    return kinds


def board_map(game: LiveGame, board: str) -> MapView | None:
    found = _map_of(game.session.game, board)
    if found is None:
        return None
    kinds = _kinds(found.legend)
    if "radius" in found.typed:
        cells = [MapCell(cell.coordinate, path_data(polygon(cell.corners))) for cell in found.grid.cells]
        return MapView(cells, list({kind: (symbol, kind) for symbol, kind in kinds.items()}.values()), None)
    rows = found.symbols()
    names = [f"{row} {column}" for row, symbols in enumerate(rows) for column in range(len(symbols))]
    outlines = _hexagons(found) if found.grid.hexes else _squares(found.grid)
    is_even = len({(len(symbols), symbols[0].start()) for symbols in rows}) == 1
    cells = [MapCell(name, path_data(polygon(corners))) for name, corners in zip(names, outlines, strict=False)]
    return MapView(cells, list(kinds.items()), (len(rows), len(rows[0])) if is_even else None)


def _squares(grid: Grid) -> list[tuple[Point, ...]]:
    width, height = grid.rect.width / grid.columns, grid.rect.height / grid.rows
    places = ((row, column) for row in range(grid.rows) for column in range(grid.columns))
    return [
        Rect(grid.rect.x + column * width, grid.rect.y + row * height, width, height).corners()
        for row, column in places
    ]


def _hexagons(found: _Map) -> list[tuple[Point, ...]]:
    """In the order that they are typed, with those that are left out of the board."""
    first = found.grid.cells[0].rect
    is_flat, width = first.width > first.height, min(first.width, first.height)
    places = hexes.drawn([(line, Origin("")) for line in found.lines], is_flat)
    outlines = [hexes.corners(hexes.centre(place, width, is_flat), width, is_flat) for place in places]
    whole = bounds(corner for outline in outlines for corner in outline)
    across, down = found.grid.rect.x - whole.x, found.grid.rect.y - whole.y
    return [tuple((x + across, y + down) for x, y in outline) for outline in outlines]


def paint_map(game: LiveGame, board: str, cells: list[str], symbol: str, new_kind: str) -> str:
    """With an entry of the legend, or else with a new kind of space. Returns the entry."""
    with game.edits.step() as editor:
        found = _needed_map(editor.game, board)
        legend = found.legend
        meaning = new_kind.strip() or legend.get(symbol)
        if not (meaning and cells):
            raise refusal("choose a kind of space to paint with")
        if "radius" in found.typed:
            known = {coordinate(cell.row, cell.column) for cell in found.grid.cells}
            configure(editor, [*found.path, "legend"], legend | dict.fromkeys(known.intersection(cells), meaning))
            symbol = cells[0]
        else:
            if new_kind.strip():
                symbol = _free_symbol(new_kind, legend)
                configure(editor, [*found.path, "legend", symbol], meaning)
            configure(editor, [*found.path, "map"], found.with_lines(_painted(found, set(cells), symbol)))
        editor.changes.name = "painting the map"
    game.session.gallery.in_hand = tuple(found.path)
    return symbol


def _free_symbol(kind: str, legend: dict[str, Any]) -> str:
    letters = [letter for letter in kind.upper() + kind.lower() if letter in string.ascii_letters]
    for symbol in (*letters, *string.ascii_letters, *string.digits):
        if symbol not in legend:
            return symbol
    raise refusal("the map has no symbols left for another kind of space")


def _painted(found: _Map, cells: set[str], symbol: str) -> list[str]:
    lines = []
    for row, (typed, symbols) in enumerate(zip(found.lines, found.symbols(), strict=True)):
        line = typed
        for column, old in reversed(list(enumerate(symbols))):
            if f"{row} {column}" in cells:
                # Columns that were lined up stay so.
                spaces = len(line[old.end() :]) - len(line[old.end() :].lstrip(" "))
                end = old.end() + min(max(len(symbol) - len(old[0]), 0), max(spaces - 1, 0))
                line = line[: old.start()] + symbol.ljust(len(old[0])) + line[end:]
        lines.append(line.rstrip())
    return lines


def resize_map(game: LiveGame, board: str, rows: int, columns: int) -> None:
    """At the bottom and the right. New cells are of the commonest kind."""
    if not (0 < rows <= _LONGEST_SIDE and 1 < columns <= _LONGEST_SIDE):
        raise refusal(f"a map here has from 2 to {_LONGEST_SIDE} columns, and up to {_LONGEST_SIDE} rows")
    with game.edits.step() as editor:
        found = _needed_map(editor.game, board)
        old = [[symbol[0] for symbol in line] for line in found.symbols()]
        every = [symbol for line in old for symbol in line]
        usual, width = max(every, key=every.count), max(map(len, every))
        grown = [[*line, *[usual] * columns][:columns] for line in [*old, *[[usual]] * rows][:rows]]
        gap = " " if found.is_spaced else ""
        lines = [gap.join(symbol.ljust(width) for symbol in line).rstrip() for line in grown]
        configure(editor, [*found.path, "map"], found.with_lines(lines))
        editor.changes.name = "resizing the map"
    game.session.gallery.in_hand = tuple(found.path)
