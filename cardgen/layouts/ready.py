"""Writes a ready layout for a deck, a set of tokens or a board."""

from collections.abc import Callable

from cardgen.base.diagnostics import Problem, listing, one_of
from cardgen.game.headers import header_key
from cardgen.game.model import STANDARD_FIELDS, Component, Game, layout_of
from cardgen.layouts import art, classic, framed, light, mat, playing, split, text, tile, token
from cardgen.layouts.artboard import Artboard
from cardgen.layouts.contents import Contents
from cardgen.layouts.names import LAYOUTS, ReadyLayout

_DRAW: dict[str, Callable[[Artboard, Contents], None]] = {
    "classic": classic.draw,
    "light": light.draw,
    "art": art.draw,
    "text": text.draw,
    "playing": playing.draw,
    "framed": framed.draw,
    "split": split.draw,
    "tile": tile.draw,
    "token": token.draw,
    "mat": mat.draw,
}


def layouts_for(deck: Component) -> list[ReadyLayout]:
    """A board with a map, a track or a score pad has none, since a mat would leave that out."""
    if layout_of(deck).is_worked_out:
        return []
    return [layout for layout in LAYOUTS.values() if layout.kind == deck.kind.name]


def layout_svg(name: str, game: Game, deck: Component) -> str:
    """The text of a drawn template. It reads and writes no file, and is the same whenever the deck is."""
    if name not in LAYOUTS:
        raise Problem("bad-option", f'there is no layout called "{name}"', one_of(name, LAYOUTS))
    suitable = [layout.name for layout in layouts_for(deck)]
    if name not in suitable:
        hint = f"choose {listing(suitable, 'or')}" if suitable else "its general template draws it"
        raise Problem("bad-option", f'the layout "{name}" is not for {deck.title}', hint)
    headers = {header_key(label) for label in deck.labels.values()}
    board = Artboard(deck.size, name, headers.intersection(STANDARD_FIELDS).difference(deck.labels))
    _DRAW[name](board, Contents(game, deck))
    return board.svg()
