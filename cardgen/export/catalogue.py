"""What `translate` writes: a PO file with all that the game prints, and with all that translators have done so far."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import polib

from cardgen.base.diagnostics import Report, plural
from cardgen.check.translations import Translations
from cardgen.game.edition import Phrase
from cardgen.game.model import Game
from cardgen.game.values import as_typed
from cardgen.load.editions import OWN_WORDS, catalogue_path, forms_of, plural_forms, read_catalogue

_BESIDE = "Translated beside its source: change it there. This copy shows when the source has changed since."


def updated_catalogue(game: Game) -> tuple[Path, bytes, str]:
    """`game` has been drawn in the language, so its edition knows every phrase. With a line on how far it has got."""
    language, checker = game.edition.language, Translations(game)
    path = catalogue_path(game.folder, language)
    catalogue = read_catalogue(path, Report()) if path.is_file() else polib.POFile(wrapwidth=0)
    usual = {"Project-Id-Version": (game.original or game).name, "Language": language.replace("-", "_")}
    catalogue.metadata = usual | {"MIME-Version": "1.0", "Plural-Forms": plural_forms(language)} | catalogue.metadata
    catalogue.metadata |= {"Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}
    count = int(re.findall(r"nplurals *= *([1-9])", catalogue.metadata["Plural-Forms"] + plural_forms(language))[0])
    known = {entry.msgid: entry for entry in sorted(catalogue, key=lambda e: (any(forms_of(e)), not e.obsolete))}

    uses: dict[str, list[Phrase]] = {}
    for phrase in dict.fromkeys(game.edition.asked):
        if phrase.source not in game.edition.own_words or phrase.source in known:
            uses.setdefault(phrase.source, []).append(phrase)
    entries = {source: _entry(known.get(source), phrases, checker, count) for source, phrases in uses.items()}
    for own in _own_words(game, count):
        entries.setdefault(own.msgid, known.get(own.msgid, own)).obsolete = False
    kept = {id(entry) for entry in entries.values()}
    gone = [entry for entry in catalogue if id(entry) not in kept and (any(forms_of(entry)) or entry.tcomment)]
    for entry in gone:
        entry.obsolete = entry.obsolete or entry.msgid not in game.edition.own_words
        entry.comment, entry.occurrences = "", []
    catalogue[:] = [*entries.values(), *gone]
    to_do = sum(not all(forms_of(entry)) for entry in entries.values()), sum(e.fuzzy for e in entries.values())
    return (
        path,
        str(catalogue).encode(errors="replace"),
        f"{plural(len(entries), 'phrase')}: {to_do[0]} to translate, {to_do[1]} to look over",
    )


def _entry(old: polib.POEntry | None, phrases: list[Phrase], checker: Translations, count: int) -> polib.POEntry:
    first, folder = phrases[0], checker.game.folder
    entry = old if old is not None else polib.POEntry(msgid=first.source)
    entry.obsolete = False
    if (many := next((each.plural for each in phrases if each.plural), "")) and not entry.msgid_plural:
        entry.msgid_plural, entry.msgstr_plural = many, dict.fromkeys(range(count), "") | {0: entry.msgstr}
    if is_beside := all(each.beside for each in phrases):
        entry.msgstr = as_typed(first.beside or "")
        entry.flags = [flag for flag in entry.flags if flag != "fuzzy"] + ["fuzzy"] * any(
            map(checker.is_stale, phrases)
        )
    elif not any(forms_of(entry)) and (earlier := next(filter(None, map(checker.earlier, phrases)), None)):
        entry.msgstr, entry.flags = earlier.forms[0], ["fuzzy"]
        entry.previous_msgid = next(source for source, each in checker.edition.messages.items() if each is earlier)
    entry.comment = "\n".join([*dict.fromkeys(filter(None, map(checker.place, phrases))), *[_BESIDE] * is_beside])
    files = (Path(os.path.relpath(Path(each.origin.file).resolve(), folder)).as_posix() for each in phrases)
    entry.occurrences = [(file.replace(" ", "_"), "") for file in dict.fromkeys(files) if not file.startswith("..")]
    return entry


def _own_words(game: Game, count: int) -> Iterator[polib.POEntry]:
    for each in (
        ()
        if game.edition.own_words or game.language.startswith("en")
        else read_catalogue(OWN_WORDS / "de.po", Report())
    ):
        forms = dict.fromkeys(range(count), "") if each.msgid_plural else {}
        yield polib.POEntry(
            msgid=each.msgid, msgid_plural=each.msgid_plural, msgstr_plural=forms, comment="cardgen's own words"
        )
