"""A game's words for a place that takes only plain text."""

from cardgen.game.model import Game
from cardgen.text.markup import plain_text


def spoken(value: str, game: Game) -> str:
    """A value as it reads on the card."""
    return plain_text(game.edition.of(value, is_optional=True), game.vocabulary)
