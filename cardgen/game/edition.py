"""The language that a game is being printed in, and the words for it."""

import gettext
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from cardgen.base.diagnostics import Origin, Span, listing
from cardgen.game.values import Value, as_typed

CONTEXT_END = "\x04"
"""As gettext joins a context to a message."""
COPY_COMMENT = "Translated beside its source: change it there. This copy shows when the source has changed since."
_NOT_WORDS = re.compile(r"\{[^{}]*\}|</?\w+(?: [^<>]*)?>|\\n|:\w+:")
_WORD = r"[^\W\d_]{2}|[\u2e80-\ud7af]"
_BRACED_WORD = re.compile(r"(?<=\{)[^{}]+?(?=( \S+)?\}| [^{}\w]*\d*[ x×]*\{)")
"""As in {Guard}, {Poison 2} and {Mount 2 {gold}}."""
_RIGHT_TO_LEFT = ("ar", "arc", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")


def has_words(text: str) -> bool:
    return bool(re.search(_WORD, _NOT_WORDS.sub(" ", text)))


def runs_right_to_left(language: str) -> bool:
    return language.partition("-")[0] in _RIGHT_TO_LEFT


class Said(Value):
    """Text that is in the edition's language already."""


class PoEntry(NamedTuple):
    """An entry of a PO file."""

    forms: tuple[str, ...]
    origin: Origin
    is_fuzzy: bool = False
    places: tuple[str, ...] = ()


class Phrase(NamedTuple):
    """Something that is printed, as the game has it."""

    source: str
    origin: Origin
    plural: str = ""
    beside: Value | None = None
    """Its translation, if that is a field or a file beside it."""
    is_optional: bool = False
    field: str = ""
    """The card's field that it is typed in, by which a word with two meanings has two translations."""


def message_key(source: str, field: str) -> str:
    return f"{field}{CONTEXT_END}{source}" if field else source


_rule = lru_cache(gettext.c2py)


@dataclass(eq=False)
class Edition:
    language: str = "en"
    is_translation: bool = False
    messages: Mapping[str, PoEntry] = field(default_factory=dict)
    """By `message_key`."""
    fields: Mapping[tuple[Origin, Span | None], str] = field(default_factory=dict)
    """Which field of a card is typed at each place."""
    own_words: Mapping[str, PoEntry] = field(default_factory=dict)
    """cardgen's, where it ships them in this language."""
    plural_rule: str = "n != 1"
    keywords: Mapping[str, str] = field(default_factory=dict)
    """By their forms in the game's own language."""
    asked: list[Phrase] = field(default_factory=list)
    """All that has been looked up, in order."""
    said: set[str] = field(default_factory=set)
    """Those of cardgen's own phrases that have been printed."""

    @cached_property
    def content(self) -> object:
        return self.language, self.is_translation, self.plural_rule, {s: m.forms for s, m in self.messages.items()}

    def form(self, number: int, forms: tuple[str, ...]) -> str:
        with suppress(ArithmeticError):
            return forms[min(_rule(self.plural_rule)(abs(number)), len(forms) - 1)]
        return forms[-1]

    def find(self, source: str) -> PoEntry | None:
        return self.messages.get(source) or self.own_words.get(source)

    def message_for(self, phrase: Phrase) -> PoEntry | None:
        """The game's own, and not cardgen's."""
        return self.messages.get(message_key(phrase.source, phrase.field)) or self.messages.get(phrase.source)

    def phrase(self, phrase: Phrase, number: int = 1) -> str:
        """Its translation; or where there is none, the phrase as it is."""
        if self.is_translation and (phrase.beside or has_words(phrase.source)):
            phrase = phrase._replace(field=self.fields.get((phrase.origin, phrase.origin.span), ""))
            self.asked.append(phrase)
            if phrase.beside:
                return as_typed(phrase.beside)
            if message := self.message_for(phrase) or self.find(phrase.source):
                return self.form(number, message.forms)
        return phrase.plural if phrase.plural and number != 1 else phrase.source

    def of(self, value: str, is_optional: bool = False) -> str:
        """A value, with its `{=fields}` filled in and its keywords named in this language."""
        if not self.is_translation or not isinstance(value, Value) or isinstance(value, Said):
            return value
        beside = value.translations.get(self.language)
        text = self.phrase(Phrase(as_typed(value), value.origin, "", beside, is_optional))
        quotes = dict(value.quotes)
        if beside:
            quotes.update(beside.quotes)
        for quote, meant in quotes.items():
            text = text.replace(quote, self.of(meant, is_optional) if quote in value.quotes else meant)
        return Said(self.with_keywords(text), value.origin)

    def with_keywords(self, text: str) -> str:
        """A translator may leave `{Guard}` as it is."""
        if not self.keywords:
            return text
        return _BRACED_WORD.sub(lambda word: self.keywords.get(word[0], word[0]), text)

    def say(self, english: str, plural: str = "", /, **values: object) -> str:
        """One of cardgen's own phrases. `n` chooses between its forms."""
        self.said.add(english)
        given = values.get("n")
        number = given if isinstance(given, int) else 1
        text = plural if plural and number != 1 else english
        if message := self.find(english):
            text = self.form(number, message.forms)
        return re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], name[0])), text)

    def listing(self, names: Iterable[object]) -> str:
        return listing(names, self.say("and"))
