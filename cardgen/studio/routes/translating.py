"""Starting an edition, and translating its phrases one at a time."""

from typing import Literal

from cardgen.base.cache import digest
from cardgen.base.diagnostics import Problem
from cardgen.commands import translating
from cardgen.commands.changing import drawn_in
from cardgen.commands.translating import EditionPhrase
from cardgen.export.catalogue import updated_catalogue
from cardgen.load.editions import language_code, untranslated_copies
from cardgen.load.edits.configuring import configure
from cardgen.load.edits.splices import refusal
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message


class PhraseView(Message):
    id: str
    source: str
    translation: str
    state: Literal["done", "missing", "stale", "differs", "optional"]
    problem: str
    card: str
    """The first that has it, if it is a card's."""
    field: str


def add_language(game: LiveGame, code: str) -> None:
    """As `cardgen translate` does, and it is listed among the game's languages."""
    language = language_code(code)
    with game.edits.step() as editor:
        own = editor.game
        if language in (own.language, *own.languages):
            raise refusal(f'the game is in "{language}" already')
        configure(editor, ["languages"], [*own.languages, language])
        changes = editor.changes
        with changes.trying():
            for copy, text in untranslated_copies(own, language).items():
                changes.write(copy, text)
            file, data, _ = updated_catalogue(drawn_in(language, game.path, editor.game))
            changes.write(file, data)
        changes.name = f"adding the language {language}"


def _id_of(phrase: EditionPhrase) -> str:
    """It stays the same while other phrases are translated, though they may move it in its file."""
    return digest(phrase.source, phrase.field, phrase.cards[:1])[:12]


def _phrases(game: LiveGame) -> list[EditionPhrase]:
    draft = game.session.draft()
    if draft is None or not draft.game.edition.is_translation:
        return []
    _ = draft.documents, draft.banner, draft.skinned
    draft.conclude()
    return translating.phrases_of(draft.game)


def phrases(game: LiveGame) -> list[PhraseView]:
    """Of the language on show."""
    views = {}
    for phrase in _phrases(game):
        views[_id_of(phrase)] = PhraseView(
            id=_id_of(phrase),
            source=f"{phrase.source}|{phrase.plural}" if phrase.plural else phrase.source,
            translation=phrase.translation,
            state=phrase.state,
            problem=phrase.problem,
            card=game.session.names[phrase.cards[0]] if phrase.cards else "",
            field=phrase.field,
        )
    return list(views.values())


def translate(game: LiveGame, phrase: str, language: str, text: str) -> None:
    found = [each for each in _phrases(game) if _id_of(each) == phrase]
    if not found or language != game.session.options.language:
        raise Problem("changed-on-disk", "these words have changed in the game's files meanwhile")
    with game.edits.step() as editor:
        translating.translate_phrase(editor, language, found[0], text)
        editor.changes.name = f"translating “{found[0].source[:30]}”"
