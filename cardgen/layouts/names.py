"""The ready layouts, as a menu lists them."""

from typing import NamedTuple


class ReadyLayout(NamedTuple):
    name: str
    kind: str
    """What it is for: a card, a token or a board."""
    description: str


_ALL = (
    ReadyLayout("classic", "card", "A trading card: a name plate, a window of art and a box of rules."),
    ReadyLayout("light", "card", "Clean and mostly white, to save ink."),
    ReadyLayout("art", "card", "The picture runs to the edges, and the words lie over it."),
    ReadyLayout("text", "card", "The words come first, for events, questions and reference cards."),
    ReadyLayout("playing", "card", "A playing card, with an index in two corners."),
    ReadyLayout("framed", "card", "An ornate frame with an arch and a ribbon, as on a tarot card."),
    ReadyLayout("split", "card", "Two halves with the name between them, for cards with two uses."),
    ReadyLayout("tile", "card", "Bright and bold, with a round picture, for tiles and family games."),
    ReadyLayout("token", "token", "A token of any shape, with a rim."),
    ReadyLayout("mat", "board", "A player's mat, with titled zones and a summary of the turn."),
)
LAYOUTS = {layout.name: layout for layout in _ALL}
