"""What `translate` writes: a PO file with all that the game prints, and with all that translators have done so far."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path

import polib

from cardgen.base.diagnostics import Report, plural
from cardgen.check.translations import Translations, copy_comment
from cardgen.game.edition import CONTEXT_END, Phrase, message_key
from cardgen.game.model import Game
from cardgen.game.values import as_typed
from cardgen.load.editions import (
    OWN_WORDS,
    catalogue_path,
    forms_of,
    plural_forms,
    plural_forms_of,
    read_catalogue,
    usable_key,
)

_OTHER_MEANING = "The same words are in another field. Leave this blank if they mean the same here."


def updated_catalogue(game: Game) -> tuple[Path, bytes, str]:
    """`game` has been drawn in the language, so its edition knows every phrase. With a line on how far it has got."""
    path = catalogue_path(game.folder, game.language)
    catalogue = read_catalogue(path, Report()) if path.is_file() else polib.POFile(wrapwidth=0)
    form_count = _update_header(catalogue, game)
    known = _by_key(catalogue, game)

    checker = Translations(game)
    entries = {}
    for key, phrases in _uses(game, known).items():
        entry = known.get(key)
        if entry is None:
            context = phrases[0].field if key != phrases[0].source else None
            entry = polib.POEntry(msgid=phrases[0].source, msgctxt=context)
        _update_entry(entry, phrases, checker, form_count)
        entries[key] = entry
    for own in _own_words(game, form_count):
        entries.setdefault(own.msgid, known.get(own.msgid, own)).obsolete = False

    in_use = {id(entry) for entry in entries.values()}
    gone = [entry for entry in catalogue if id(entry) not in in_use and (any(forms_of(entry)) or entry.tcomment)]
    for entry in gone:
        entry.obsolete = entry.obsolete or entry.msgid not in game.edition.own_words
        entry.comment, entry.occurrences = "", []
    catalogue[:] = [*entries.values(), *gone]

    blank = sum(not all(forms_of(entry)) and not entry.msgctxt for entry in entries.values())
    fuzzy = sum(entry.fuzzy for entry in entries.values())
    progress = f"{plural(len(entries), 'phrase')}: {blank} to translate, {fuzzy} to look over"
    return path, str(catalogue).encode(errors="replace"), progress


def _update_header(catalogue: polib.POFile, game: Game) -> int:
    """Returns how many forms a plural has."""
    usual = {
        "Project-Id-Version": (game.original or game).name,
        "Language": game.language.replace("-", "_"),
        "MIME-Version": "1.0",
    }
    forms = plural_forms_of(catalogue, game.language)
    required = {"Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit", "Plural-Forms": forms}
    catalogue.metadata = usual | catalogue.metadata | required
    return int(re.findall(r"nplurals *= *([1-9])", forms + plural_forms(game.language))[0])


def _by_key(catalogue: polib.POFile, game: Game) -> dict[str, polib.POEntry]:
    """Of two for one phrase, the translated one; and then the one that is not obsolete."""
    fields = set(game.edition.fields.values())
    worst_first = sorted(catalogue, key=lambda entry: (any(forms_of(entry)), not entry.obsolete))
    return {usable_key(entry, fields): entry for entry in worst_first}


def _uses(game: Game, known: Collection[str]) -> dict[str, list[Phrase]]:
    """By the entry that serves them. Words that stand in two fields get an entry for each, as they may differ."""
    asked = dict.fromkeys(game.edition.asked)
    phrases = [each for each in asked if each.source not in game.edition.own_words or each.source in known]
    first_fields: dict[str, str] = {}
    for phrase in sorted(phrases, key=lambda phrase: (phrase.field != "name", phrase.field)):
        if phrase.field and message_key(phrase.source, phrase.field) not in known:
            first_fields.setdefault(phrase.source, phrase.field)
    uses: dict[str, list[Phrase]] = {}
    for phrase in phrases:
        is_first = first_fields.get(phrase.source) == phrase.field
        uses.setdefault(message_key(phrase.source, "" if is_first else phrase.field), []).append(phrase)
    return uses


def _update_entry(entry: polib.POEntry, phrases: list[Phrase], checker: Translations, form_count: int) -> None:
    entry.obsolete = False
    many = next((each.plural for each in phrases if each.plural), "")
    if many and not entry.msgid_plural:
        entry.msgid_plural = many
        entry.msgstr_plural = dict.fromkeys(range(form_count), "") | {0: entry.msgstr}
    comments = [place for place in dict.fromkeys(map(checker.place, phrases)) if place]
    earlier = next(filter(None, map(checker.earlier, phrases)), None)
    if all(each.beside for each in phrases):
        _mirror(entry, phrases, checker)
        comments.append(copy_comment(entry.msgstr))
    elif earlier and not any(forms_of(entry)):
        entry.msgstr, entry.flags = earlier.forms[0], ["fuzzy"]
        key = next(key for key, message in checker.edition.messages.items() if message is earlier)
        entry.previous_msgid = key.rpartition(CONTEXT_END)[2]
    elif entry.msgctxt and not any(forms_of(entry)):
        comments.append(_OTHER_MEANING)
    entry.comment = "\n".join(comments)
    folder = checker.game.folder
    files = (Path(os.path.relpath(Path(each.origin.file).resolve(), folder)).as_posix() for each in phrases)
    entry.occurrences = [(file.replace(" ", "_"), "") for file in dict.fromkeys(files) if not file.startswith("..")]


def _mirror(entry: polib.POEntry, phrases: list[Phrase], checker: Translations) -> None:
    """Copy in the translation that is kept beside its source. A translator's own words move to a comment."""
    text = as_typed(phrases[0].beside or "")
    is_a_translators = entry.msgstr not in ("", text) and copy_comment(entry.msgstr) not in entry.comment
    if is_a_translators and phrases[0].origin.line:
        entry.tcomment = f"{entry.tcomment}\nNot printed: {entry.msgstr}".strip()
    entry.msgstr = text
    entry.flags = [flag for flag in entry.flags if flag != "fuzzy"]
    if any(map(checker.is_stale, phrases)):
        entry.flags.append("fuzzy")


def _own_words(game: Game, count: int) -> Iterator[polib.POEntry]:
    if game.edition.own_words or game.language.startswith("en"):
        return
    for each in read_catalogue(OWN_WORDS / "de.po", Report()):
        forms = dict.fromkeys(range(count), "") if each.msgid_plural else {}
        yield polib.POEntry(
            msgid=each.msgid, msgid_plural=each.msgid_plural, msgstr_plural=forms, comment="cardgen's own words"
        )
