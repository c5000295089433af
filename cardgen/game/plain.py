"""A game as plain Python data: what `api.load` returns, and what a play.py is given."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cardgen.game import model
from cardgen.game.boards import Layout
from cardgen.game.values import as_typed


@dataclass(frozen=True)
class Card:
    name: str
    count: int
    fields: Mapping[str, Any] = field(hash=False)


@dataclass(frozen=True)
class Space:
    """A cell of a grid, a square of a track, or a place of a network."""

    name: str
    fields: Mapping[str, Any] = field(hash=False)
    neighbours: tuple[str, ...] = ()
    zones: tuple[str, ...] = ()
    row: int = 0
    column: int = 0


@dataclass(frozen=True)
class Deck:
    name: str
    size: tuple[float, float]
    cards: tuple[Card, ...]
    spaces: Mapping[str, Space] = field(default_factory=dict, hash=False)
    die: Mapping[int, float] = field(default_factory=dict, hash=False)
    routes: tuple[Mapping[str, Any], ...] = field(default=(), hash=False)


@dataclass(frozen=True)
class Game:
    name: str
    decks: Mapping[str, Deck]
    tokens: Mapping[str, Deck]
    boards: Mapping[str, Deck]
    tables: Mapping[str, Any] = field(default_factory=dict)
    dice: Mapping[str, Deck] = field(default_factory=dict)


def plain(node: Any) -> Any:
    if isinstance(node, Mapping):
        return {str.__str__(key): plain(value) for key, value in node.items()}
    return [plain(item) for item in node] if isinstance(node, list | tuple) else as_typed(node)


def _spaces(layout: Layout) -> Iterable[Space]:
    if grid := layout.grid:
        for cell, others in grid.neighbours().items():
            names = tuple(other.coordinate for other in others)
            yield Space(
                cell.coordinate, plain(cell.fields), names, tuple(plain(cell.zones)), cell.row + 1, cell.column + 1
            )
    if network := layout.network:
        for place in network.cells:
            near = (way.other_end(place).name for way in network.ways if place in way.ends)
            yield Space(plain(place.name), plain(place.fields), tuple(map(plain, dict.fromkeys(near))))
    squares = layout.track.squares if layout.track else ()
    for number, square in enumerate(squares, 1):
        names = tuple(str(other) for other in (number - 1, number + 1) if 1 <= other <= len(squares))
        yield Space(str(number), plain(square.fields), names)


def _deck(component: model.Component) -> Deck:
    layout = model.layout_of(component)
    return Deck(
        plain(component.name),
        (component.size.width, component.size.height),
        tuple(Card(str.__str__(design.name), design.count, plain(design.fields)) for design in component.own),
        {space.name: space for space in _spaces(layout)},
        {roll: float(chance) for roll, chance in layout.track.die.items()} if layout.track else {},
        tuple(
            plain(way.fields) | {"between": tuple(plain(end.name) for end in way.ends), "length": way.length}
            for way in (layout.network.ways if layout.network else ())
        ),
    )


def plain_game(game: model.Game) -> Game:
    decks, tokens, boards, dice = (
        {plain(each.key): _deck(each) for each in group} for group in (game.decks, game.tokens, game.boards, game.dice)
    )
    return Game(plain(game.name), decks, tokens, boards, plain(game.tables), dice)
