"""Which of a card's fields an edition has its own words for, what those are, and where they are kept."""

from collections import defaultdict

from cardgen.base import trying
from cardgen.base.assets import is_picture
from cardgen.base.change_set import ChangeSet
from cardgen.base.diagnostics import Origin, Problem, Report
from cardgen.base.reading import tidied
from cardgen.game.edition import Edition, Phrase, has_words
from cardgen.game.headers import translated_field
from cardgen.game.model import Component, Design, Game
from cardgen.game.values import Value, as_typed, field_key
from cardgen.load.editions import catalogue_path, in_language
from cardgen.load.edits.catalogue import CatalogueWriter
from cardgen.load.edits.open_game import OpenGame
from cardgen.load.edits.places import Places
from cardgen.load.edits.splices import refusal

_NEVER_TRANSLATED = ("count", "id", "art", "color", "template", "back")


def is_translated(game: Game, design: Design, field: str, new_text: str = "") -> bool:
    """If not, the field is the same in every edition, as a cost is."""
    value = design.fields.get(field, "")
    if field in _NEVER_TRANSLATED or translated_field(field, game.languages) or not isinstance(value, str):
        return False
    has_translation = isinstance(value, Value) and bool(value.translations)
    return not is_picture(value) and (has_translation or has_words(as_typed(value)) or has_words(new_text))


def words_in(edition: Edition, design: Design, field: str) -> str:
    """As they were typed. Where there is no translation yet, the game's own words."""
    value = design.fields.get(field)
    if not isinstance(value, Value):
        return ""
    if beside := value.translations.get(edition.language):
        return as_typed(beside)
    message = edition.message_for(Phrase(as_typed(value), value.origin, field=field))
    return message.forms[0] if message else as_typed(value)


def field_beside(deck: Component, design: Design, field: str, edition: Edition) -> str | None:
    """The field that holds the translation, such as `text_de`. None if it belongs in the PO file."""
    source = as_typed(design.text(field))
    keys = (key for key in deck.labels if translated_field(key, [edition.language]) == (field, edition.language))
    column = next(keys, None)
    if column not in design.fields and edition.message_for(Phrase(source, design.origin, field=field)):
        return None
    if column or has_words(source):
        return column
    # A PO file is only asked about words.
    return f"{field}_{field_key(edition.language)}"


def tried_edition(game: Game, language: str, changes: ChangeSet) -> Edition:
    """As `changes` would leave it. Its PO file must be sound."""
    report = Report()
    with changes.trying():
        edition = in_language(game, language, report).edition
    for found in report:
        if found.code in ("po-syntax", "duplicate-key"):
            raise Problem(found.code, found.message, found.hint, found.origin)
    return edition


def write_translations(
    game: Game, language: str, translations: list[tuple[Design, str, str]], changes: ChangeSet
) -> None:
    """Each is of a design's field, and goes in the PO file."""
    fields_with = defaultdict(set)
    for component in game.components():
        for design in component.designs:
            for field in design.fields:
                fields_with[as_typed(design.text(field))].add(field)
    with changes.trying():
        path = catalogue_path(game.folder, language)
        Places(game).check_is_own(path)
        writer = CatalogueWriter(path)
    for design, field, text in translations:
        source = as_typed(design.text(field))
        # A name keeps the entry that all share, since other cards' texts quote it.
        writer.translate(source, field, [text], is_for_field_alone=field != "name" and len(fields_with[source]) > 1)
    changes.write(path, writer.result())

    edition = tried_edition(game, language, changes)
    for design, field, text in translations:
        if text and words_in(edition, design, field) != text:
            message = f'the {field} of "{design.name}" would not read back as it should'
            raise refusal(message, f"change it in {path.name}")


def write_phrase(opened: OpenGame, language: str, phrase: Phrase, beside: Origin | None, text: str) -> None:
    """Any phrase. One that is translated `beside` its source is changed there, and its copy in the PO file follows."""
    text = tidied(text).strip()
    forms = [form.strip() for form in text.split("|")] if phrase.plural else [text]
    with opened.rewriting() as rewrite:
        path = catalogue_path(opened.game.folder, language)
        rewrite.places.check_is_own(path)
        if beside:
            rewrite.writer(beside).replace(beside, text)
        if not beside or trying.is_file(path):
            writer = CatalogueWriter(path)
            writer.translate(phrase.source, phrase.field, forms, phrase.plural)
            rewrite.changes.write(path, writer.result())
    version = opened.attempt(rewrite.changes)
    message = tried_edition(version.game, language, version.changes).message_for(phrase)
    if text and not beside and (message is None or message.forms[0] != forms[0]):
        raise refusal("this would not read back as it should", f"change it in {path.name}")
    opened.version = version
