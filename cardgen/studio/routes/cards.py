"""Looking at one card, and adding, copying and removing cards."""

from functools import lru_cache
from typing import Literal

from cardgen.base import limits
from cardgen.base.diagnostics import plural
from cardgen.game.model import Design, Game, Key
from cardgen.load.edits.editor import Editor
from cardgen.load.edits.fields import FieldChange
from cardgen.load.edits.forms import form_at
from cardgen.load.edits.splices import refusal
from cardgen.studio.identities import no_such_card
from cardgen.studio.live_game import LiveGame
from cardgen.studio.sketches import CardForm, Sketch, Sketcher

_MOST_ADDED = 200


@lru_cache(maxsize=1)
def _sketcher_for(game: Game) -> Sketcher:
    return Sketcher(game)


def sketcher_of(game: LiveGame) -> Sketcher:
    if game.session.game is None:
        raise no_such_card()
    return _sketcher_for(game.session.game)


def card_form(game: LiveGame, key: str) -> CardForm:
    return sketcher_of(game).form(game.session.key_of(key))


def sketch(game: LiveGame, key: str, fields: dict[str, str], side: Literal["front", "back"], pixels: int) -> Sketch:
    typed = {field: text[: limits.VALUE_CHARACTERS] for field, text in fields.items()}
    return sketcher_of(game).drawn(game.session.key_of(key), typed, pixels, side)


def add_cards(game: LiveGame, deck: str, count: int) -> list[str]:
    """At the end of the deck. Returns their identities."""
    limits.enforce(count, _MOST_ADDED, "cards added at once")
    cards = [card.key for card in game.session.view.items if card.deck == deck]
    if not cards or count < 1:
        raise refusal("this deck is no longer in the game's files")
    return _add(game, cards[-1], count, is_copy=False)


def copy_card(game: LiveGame, key: str) -> str:
    return _add(game, key, 1, is_copy=True)[0]


def _add(game: LiveGame, after: str, count: int, is_copy: bool) -> list[str]:
    added: list[str] = []

    def take_away(editor: Editor) -> None:
        for design in reversed(game.edits.designs(editor, added)):
            editor.remove(design.key)

    with game.edits.step(take_away, moves_cards=True) as editor:
        (model,) = game.edits.designs(editor, [after])
        keys = [model.key]
        for _ in range(count):
            keys.append(editor.add(keys[-1], is_copy))
        if game.session.options.expansion and not is_copy:
            _put_in_expansion(editor, keys[1:], game.session.options.expansion)
        what = f"a {model.key.kind}" if count == 1 else plural(count, model.key.kind)
        editor.changes.name = f"copying {model.name}" if is_copy else f"adding {what}"
    names = game.session.identities.follow(editor.game)
    added += [names[key] for key in keys[1:]]
    return added


def _put_in_expansion(editor: Editor, keys: list[Key], expansion: str) -> None:
    """They would otherwise be sold with the base game."""
    where = form_at(editor.game, ["expansions", expansion, "where"]).fields
    values = {str(each.path[-1]): each.value[0] if isinstance(each.value, list) else each.value for each in where}
    editor.change([FieldChange(key, field, str(value)) for key in keys for field, value in values.items()])


def remove_cards(game: LiveGame, keys: list[str]) -> None:
    def put_back(editor: Editor) -> None:
        for design in designs:
            editor.put_back(design)

    with game.edits.step(put_back, moves_cards=True) as editor:
        designs: list[Design] = sorted(game.edits.designs(editor, keys), key=lambda design: design.key.repeat)
        # From the last, since a key counts the cards of one name in order.
        for design in reversed(designs):
            editor.remove(design.key)
        editor.changes.name = f"removing {designs[0].name if len(designs) == 1 else plural(len(designs), 'card')}"
    for key in keys:
        game.session.identities.note_removed(key)
