"""What a translator can't see: a phrase with no translation, with one that is out of date, or with one that differs."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path

from cardgen.base.assets import shown
from cardgen.base.cache import digest
from cardgen.base.diagnostics import Diagnostic, Origin, Report, Severity, listing, plural
from cardgen.game.edition import COPY_COMMENT, Phrase, PoEntry
from cardgen.game.icons import icon_key, is_icon
from cardgen.game.model import Game
from cardgen.game.values import Value, as_typed, field_key
from cardgen.game.vocabulary import Vocabulary
from cardgen.load.editions import catalogue_path, own_words

_BRACED = re.compile(r"(?<!\\)\{([^{}]+)\}")
_NUMBER = re.compile(r"\d+(?:[.,\u00a0\u202f]\d+)*")
_OCCASIONAL = "Only some games print this."
"""The comment on those of cardgen's own phrases that need a translation only once they are printed."""


def _quoted(text: str) -> str:
    words = " ".join(text.split())
    return f'"{words}"' if len(words) <= 50 else f'"{words[:46].rstrip()}..."'


def copy_comment(text: str) -> str:
    """For a PO entry that only mirrors a translation kept elsewhere. Its digest shows if a translator changes it."""
    return f"{COPY_COMMENT} [{digest(text)[:6]}]"


def is_copy(comments: Collection[str], text: str) -> bool:
    """A comment with no digest is taken at its word."""
    return copy_comment(text) in comments or COPY_COMMENT in comments


class Translations:
    def __init__(self, game: Game) -> None:
        self.game, self.edition, self.original = game, game.edition, game.original or game
        self.faults = cache(self._faults)
        self._places: dict[tuple[Origin, str, str], str] = {}
        self._designs = [design for component in game.components() for design in component.designs]
        for design in self._designs:
            for key in design.fields:
                place = f"{design.key.component}/{design.text('id') or design.name}: {key}"
                for field in (key, ""):
                    typed = design.origin_of(key), as_typed(design.text(key)), field
                    self._places.setdefault(typed, " ".join(place.split()))
        self._by_place = {place: message for message in self.edition.messages.values() for place in message.places}

    def place(self, phrase: Phrase) -> str:
        """A name for where it is that outlasts a change to its words. Blank, if it has none."""
        is_a_file = phrase.beside is not None and not phrase.origin.line
        if is_a_file:
            return Path(phrase.origin.file).name
        return self._places.get((phrase.origin, phrase.source, phrase.field), "")

    def earlier(self, phrase: Phrase) -> PoEntry | None:
        """The translation of what used to be in its place."""
        return None if self.edition.message_for(phrase) else self._by_place.get(self.place(phrase) or "\0")

    def is_stale(self, phrase: Phrase) -> bool:
        message = self.edition.message_for(phrase)
        doubtful = message if message and message.is_fuzzy else self.earlier(phrase)
        return bool(doubtful and (phrase.beside is None or doubtful.forms == (as_typed(phrase.beside),)))

    def origin(self, phrase: Phrase) -> Origin:
        """Where its translation is typed."""
        return (phrase.beside or self.edition.message_for(phrase) or phrase).origin

    def blamed(self, origin: Origin, typed: str, phrases: Iterable[Phrase]) -> Origin:
        """For a fault in the words that come from `origin`: the place of their translation."""
        there = [each for each in phrases if each.origin == origin]
        holding = [each for each in (there or phrases) if typed and typed in self.edition.phrase(each)]
        return self.origin(max(holding or there, key=lambda each: len(each.source))) if holding or there else origin

    def _faults(self, phrase: Phrase) -> list[Diagnostic]:
        language, words = self.edition.language, _quoted(phrase.source)
        message = self.edition.message_for(phrase) or self.edition.find(phrase.source)
        command = f"`cardgen translate GAME {language}`"
        if self.is_stale(phrase):
            where = (self.earlier(phrase) or message) if phrase.beside is None else None
            said = f"the {language} translation is from before its source, at {phrase.origin}, became {words}"
            hint = f'bring it up to date; or if it still holds, run {command} and clear its "fuzzy" mark'
            return [
                Diagnostic("error", "stale-translation", where.origin if where else self.origin(phrase), said, hint)
            ]
        translation = message.forms[-1] if message else ""
        if phrase.beside:
            translation = as_typed(phrase.beside)
        if translation and phrase.origin.line:
            return [*self._differences(phrase, translation), *self._passed_over(phrase)]
        if translation or phrase.is_optional:
            return []
        hint = f"run {command}, and fill it in in translations/{language}.po"
        return [
            Diagnostic("error", "missing-translation", phrase.origin, f"{words} has no {language} translation", hint)
        ]

    def _passed_over(self, phrase: Phrase) -> Iterator[Diagnostic]:
        """A translator's words for this very place, which are not printed since the card has its own."""
        message = self.edition.message_for(phrase)
        if not (phrase.beside and message) or message.forms == (as_typed(phrase.beside),):
            return
        if phrase.source not in self._catalogued and not is_copy(message.places, message.forms[0]):
            said = f"{_quoted(message.forms[0])} is not printed, since {phrase.beside.origin} has its own translation"
            hint = "keep the better one there, and run `cardgen translate` again"
            yield Diagnostic("warning", "two-translations", message.origin, said, hint, phrase.source[:50])

    @cached_property
    def _catalogued(self) -> set[str]:
        """The cards' words that have no translation beside them."""
        values = [value for design in self._designs for value in design.fields.values() if isinstance(value, Value)]
        return {as_typed(value) for value in values if self.edition.language not in value.translations}

    def _differences(self, phrase: Phrase, translation: str) -> Iterator[Diagnostic]:
        source = phrase.plural or phrase.source
        in_source = _signs(source, self.original.vocabulary)
        wanted = Counter({self.edition.keywords.get(sign, sign): count for sign, count in in_source.items()})
        given = _signs(self.edition.with_keywords(translation), self.game.vocabulary)
        differences = {"signs": (wanted - given, given - wanted), "numbers": _numbers(source, translation)}
        for what, (lost, gained) in differences.items():
            if lost or gained:
                parts = [f"{verb} {listing(found)}" for verb, found in (("lacks", lost), ("adds", gained)) if found]
                said = f"the {self.edition.language} translation of {_quoted(source)} {listing(parts)}"
                # A language may well spell a number out.
                severity: Severity = "warning" if what == "numbers" and not (lost and gained) else "error"
                hint = "keep its icons, keywords, numbers and whatever is in braces"
                yield Diagnostic(severity, "translation-differs", self.origin(phrase), said, hint, phrase.source[:50])

    def report(self, phrases: Iterable[Phrase], report: Report) -> list[Diagnostic]:
        found = [fault for phrase in dict.fromkeys(phrases) for fault in self.faults(phrase)]
        for fault in found:
            report.add(fault)
        return found


def _signs(text: str, vocabulary: Vocabulary) -> Counter[str]:
    """A keyword counts once, since languages differ in how often they repeat a noun."""
    signs = Counter({str(keyword.name) for keyword in vocabulary.keywords_in(text)})
    signs.update({symbol: text.count(symbol) for symbol in vocabulary.symbols if symbol in text})
    for inside in _BRACED.findall(text):
        if is_icon(inside, vocabulary.icons) and not vocabulary.braced(inside):
            signs[f"{{{icon_key(inside)}}}"] += 1
        elif re.match(r"(?i)=|card *:|(\d+|n)$", inside):
            signs[f"{{{field_key(inside).replace(':_', ':').replace(':', ': ')}}}"] = 1
    return signs


def _numbers(source: str, translation: str) -> tuple[Counter[str], Counter[str]]:
    """Those lost and those gained, whatever their script and separators."""

    def digits(text: str) -> Counter[str]:
        plain = re.sub(r"\{(?:=[^{}]*|card *:[^{}]*|\S+)\}|<[^<>]*>", " ", text)
        return Counter("".join(str(int(c)) for c in number if c.isdecimal()) for number in _NUMBER.findall(plain))

    return digits(source) - digits(translation), digits(translation) - digits(source)


def check_own_words(game: Game, report: Report) -> None:
    language = game.edition.language
    if language.partition("-")[0] == "en":
        return
    usual = [each for each, message in own_words("de").items() if _OCCASIONAL not in message.places]
    occasional = [each for each in own_words("de") if each in game.edition.said and each not in usual]
    lacking = [each for each in (*usual, *occasional) if not game.edition.find(each)]
    if lacking:
        origin = Origin(shown(catalogue_path(game.folder, language)))
        phrases = plural(len(lacking), "phrase")
        message = f"{phrases} of cardgen's own, such as {_quoted(lacking[0])}, will be in English"
        hint = f"run `cardgen translate GAME {language}`, and fill them in"
        severity: Severity = "warning" if game.edition.is_translation else "note"
        report.add(Diagnostic(severity, "own-words", origin, message, hint, language))
