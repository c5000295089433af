"""Every phrase that an edition prints, with its translation and its state; and the writing of any one of them."""

from dataclasses import dataclass
from typing import Literal

from cardgen.base.diagnostics import Origin
from cardgen.check.translations import Translations
from cardgen.game.edition import Phrase
from cardgen.game.model import Game, Key
from cardgen.game.values import as_typed
from cardgen.load.edits.editor import Editor, FieldChange
from cardgen.load.edits.splices import spot
from cardgen.load.edits.translations import write_phrase


@dataclass(frozen=True)
class EditionPhrase:
    source: str
    plural: str
    """Its other form, if it has two. Its translation then has its forms between bars."""
    translation: str
    state: Literal["done", "missing", "stale", "differs", "optional"]
    """An `optional` one has no translation and needs none, as the game's name doesn't."""
    problem: str
    origin: Origin
    """Where its source is typed."""
    cards: tuple[Key, ...]
    """Those that have it as their `field`. None, for a keyword or for a template's own words."""
    field: str
    beside: Origin | None
    """Where its translation is typed, if that is not in the PO file."""


def phrases_of(game: Game) -> list[EditionPhrase]:
    """`game` has been drawn in the language, so that its edition knows every phrase. A rulebook is not among them."""
    checker = Translations(game)
    cards: dict[tuple[Origin, str], list[Key]] = {}
    for component in game.components():
        for design in component.designs:
            for value in design.fields.values():
                if isinstance(value, str):
                    cards.setdefault((value.origin, as_typed(value)), []).append(design.key)
    phrases = {}
    for phrase in game.edition.asked:
        is_cardgens_own = phrase.source in game.edition.own_words and not game.edition.message_for(phrase)
        is_a_file = phrase.beside is not None and not phrase.origin.line
        if not (is_cardgens_own or is_a_file):
            place = spot(phrase.origin) if phrase.field or phrase.beside else None
            keys = tuple(dict.fromkeys(cards.get((phrase.origin, phrase.source), ()))) if phrase.field else ()
            if (place, phrase.source) not in phrases or not phrase.is_optional:
                phrases[place, phrase.source] = _described(phrase, checker, keys)
    return list(phrases.values())


def _described(phrase: Phrase, checker: Translations, cards: tuple[Key, ...]) -> EditionPhrase:
    message = checker.edition.message_for(phrase) or checker.earlier(phrase)
    translation = as_typed(phrase.beside) if phrase.beside else "|".join(message.forms if message else ())
    faults = checker.faults(phrase)
    state: Literal["done", "missing", "stale", "differs", "optional"] = "done"
    if checker.is_stale(phrase):
        state = "stale"
    elif not translation:
        state = "optional" if phrase.is_optional else "missing"
    elif faults:
        state = "differs"
    problem = faults[0].message if faults else ""
    beside = phrase.beside.origin if phrase.beside else None
    return EditionPhrase(
        phrase.source, phrase.plural, translation, state, problem, phrase.origin, cards, phrase.field, beside
    )


def translate_phrase(editor: Editor, language: str, phrase: EditionPhrase, text: str) -> None:
    """Giving a stale translation as it is says that it still holds."""
    if phrase.cards and text != phrase.translation:
        editor.change([FieldChange(phrase.cards[0], phrase.field, text, is_shared=True)], language)
    else:
        write_phrase(
            editor,
            language,
            Phrase(phrase.source, phrase.origin, phrase.plural, field=phrase.field),
            phrase.beside,
            text,
        )
