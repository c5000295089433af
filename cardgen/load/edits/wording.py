"""Which stretches of a game's passages are its words, as against its markup, its code and the names of its files."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple
from xml.sax.saxutils import escape

from cardgen.base.assets import PICTURE_SUFFIXES, GameFiles, is_picture
from cardgen.game.columns import choice_of, is_general, is_private
from cardgen.game.icons import is_icon
from cardgen.game.model import Game
from cardgen.game.vocabulary import IN_BRACES
from cardgen.load.edits.jinja_names import JinjaName
from cardgen.load.edits.passages import Passage
from cardgen.load.template_names import names_on
from cardgen.load.templates.jinja_spans import MASK, masked
from cardgen.load.templates.tags import tags_of

_NEVER_WORDS = re.compile(r"id|count|template|back|(.+_)?(art|colou?r|zoom|focus)")
_ALWAYS_WORDS = ("name", "type", "cost", "text", "flavor", "flavour", "label")
_CODE_WORD = re.compile(r"[a-z][a-z0-9_-]*")
_NOT_A_WORD = re.compile(r"#[0-9a-fA-F]{3,8}|[Mm][-\d\s.,MLHVCSQTAZmlhvcsqtaz]+|qr:.*|[\W\d_]*", re.DOTALL)
_FILE_NAME = rf"[^\s\"'(){MASK}]+(?:{'|'.join(map(re.escape, sorted(PICTURE_SUFFIXES)))})\b"
_MARKUP = re.compile(
    rf"(?is)<!--.*?-->|</?[a-z][^<>]*>|&(?!amp;|nbsp;|#160;)#?\w+;|\\page|\\column|\\n|{MASK}+"
    rf"|(?<=\])\([^()\n]*\)|(?:https?://|www\.)\S+|(?<![^\s\"'(]){_FILE_NAME}|(?<!\\)\{{(?P<braced>{IN_BRACES})\}}"
)
_CARD_PREFIX = re.compile(r"(?i)\s*card\s*:")


class Stretch(NamedTuple):
    start: int
    end: int
    quote: str = ""
    """If it is inside a string of Jinja."""
    is_braced: bool = False
    """Whether it is the name of a keyword or a card, in braces."""


def escaped(text: str, passage: Passage, quote: str) -> str:
    """So that it stays text where it is written."""
    if quote:
        text = text.replace("\\", "\\\\").replace("\n", "\\n")
        mark = {"&quot;": '"', "&apos;": "'"}.get(quote, quote)
        return text.replace(mark, f"\\{quote}")
    if passage.is_file:
        text = re.sub(r"\{[{%#]", r'{{ "\g<0>" }}', text)
    return escape(text) if passage.role == "svg" else text


class Wording:
    def __init__(self, game: Game, passages: Sequence[Passage]) -> None:
        self.game, self.passages = game, passages
        self.groups: dict[str, list[str]] = defaultdict(list)
        """All the values of each field, and all the keys of each block."""
        for passage in passages:
            if passage.role in ("cell", "data", "key"):
                self.groups[passage.field].append(passage.text)
        self._texts: dict[Passage, list[tuple[int, int]]] = {}

    @cached_property
    def picture_fields(self) -> set[str]:
        """Those that templates draw as pictures, and those that hold nothing but several icons and files."""
        fields = {"art", "icon", *(field for field in self.groups if field.endswith("_art"))}
        for passage in self.passages:
            links = [link.span() for link in re.finditer(r"href\W{1,3}\{\{.*?\}\}", passage.text) if passage.is_file]
            fields.update(name.text for name in passage.jinja if any(a < name.start < b for a, b in links))
        for field, values in self.groups.items():
            are_icons = all(is_picture(each) or self._is_icon(each) for each in values)
            if are_icons and any("-" in each or "." in each for each in values) and field not in _ALWAYS_WORDS:
                fields.add(field)
        return fields.difference(_ALWAYS_WORDS)

    def _is_icon(self, text: str) -> bool:
        return bool(_CODE_WORD.fullmatch(text)) and is_icon(text, self.game.icons)

    @cached_property
    def _printed_fields(self) -> set[str]:
        fields = set(_ALWAYS_WORDS)
        for deck in self.game.components():
            if is_general(names_on(deck, GameFiles(self.game.folder))):
                fields.update(choice_of(deck).shown)
        for passage in self.passages:
            printed = re.finditer(r"\{\{\s*(?:[\w.]+\.)?(\w+)\s*[|}]", passage.text) if passage.is_file else ()
            fields.update(found[1] for found in printed if self._is_in_text(passage, found.start()))
        return fields

    @cached_property
    def _private_fields(self) -> set[str]:
        decks = self.game.components()
        return {key for deck in decks for key in deck.labels if is_private(deck, key)} - self._printed_fields

    @cached_property
    def _whole_words(self) -> set[str]:
        """Whatever has one of these for its name or its value is looking that up, and has to follow it."""
        return {each.text.casefold() for each in self.passages if each.role != "key" and self._is_prose(each)}

    def _is_prose(self, passage: Passage) -> bool:
        text, field = passage.text, passage.field
        if passage.role not in ("cell", "data", "key"):
            return passage.role in ("words", "keyword")
        if _NEVER_WORDS.fullmatch(field) or field in self.picture_fields or field in self._private_fields:
            return False
        if (is_picture(text) and field not in _ALWAYS_WORDS) or _NOT_A_WORD.fullmatch(text):
            return False
        return field in self._printed_fields or not _CODE_WORD.fullmatch(text)

    def is_words(self, passage: Passage) -> bool:
        if self._is_prose(passage):
            return True
        is_a_lookup = passage.role in ("card", "value", "key") or passage.field == "about"
        if passage.role == "card" and any(passage.text.casefold() == each.casefold() for each in self.groups["id"]):
            return False
        return is_a_lookup and (passage.text.casefold() in self._whole_words or passage.field == "about")

    def _text_areas(self, passage: Passage) -> list[tuple[int, int]]:
        """Of a file: the parts that print."""
        if passage.role != "svg":
            return [(0, len(passage.text))]
        if passage not in self._texts:
            texts = (tag for tag in tags_of(passage.text) if tag.name.rpartition(":")[2] in ("text", "flowRoot"))
            self._texts[passage] = [(tag.content_start, tag.content_end) for tag in texts]
        return self._texts[passage]

    def _is_in_text(self, passage: Passage, index: int) -> bool:
        return any(start <= index < end for start, end in self._text_areas(passage))

    def stretches(self, passage: Passage) -> Iterator[Stretch]:
        if passage.is_file:
            blotted = masked(passage.text)
            for start, end in self._text_areas(passage):
                yield from self._outside_markup(blotted, start, end)
        elif self.is_words(passage):
            yield from self._outside_markup(passage.text, 0, len(passage.text))
        for name in passage.jinja:
            if self._is_words_in_code(passage, name):
                parts = self._outside_markup(passage.text, name.start, name.end)
                yield from (part._replace(quote=name.quote) for part in parts)

    def _is_words_in_code(self, passage: Passage, name: JinjaName) -> bool:
        is_a_word = name.text.casefold() in self._whole_words
        if name.kind == "attribute":
            return is_a_word and not _CODE_WORD.fullmatch(name.text) and name.receiver[0] in ("tables", "cards")
        if name.kind == "variable" or is_picture(name.text) or _NOT_A_WORD.fullmatch(name.text):
            return False
        if name.kind == "key":
            return is_a_word and (name.receiver[0] in ("tables", "cards") or not _CODE_WORD.fullmatch(name.text))
        if name.is_compared or name.kind == "entry":
            return is_a_word and (not _CODE_WORD.fullmatch(name.text) or name.receiver[-1:] in self._printed_chains)
        is_in_tag = passage.text.rfind("<", 0, name.start) > passage.text.rfind(">", 0, name.start)
        if passage.role == "svg" and is_in_tag:
            return is_a_word
        is_printed = passage.is_file and self._is_in_text(passage, name.start)
        return is_printed if _CODE_WORD.fullmatch(name.text) else not re.search(r'="|:\S|;', name.text) or is_a_word

    @cached_property
    def _printed_chains(self) -> set[tuple[str, ...]]:
        return {(), *((field,) for field in self._printed_fields)}

    @cached_property
    def _symbols(self) -> re.Pattern[str]:
        symbols = sorted(self.game.symbols, key=len, reverse=True)
        return re.compile("|".join(map(re.escape, symbols)) or "(?!)")

    def _outside_markup(self, text: str, start: int, end: int) -> Iterator[Stretch]:
        marks = [*_MARKUP.finditer(text, start, end), *self._symbols.finditer(text, start, end)]
        for mark in sorted(marks, key=lambda mark: mark.start()):
            if mark.start() < start:
                continue
            yield Stretch(start, mark.start())
            if mark.re is _MARKUP and mark["braced"]:
                yield from self._in_braces(mark)
            start = mark.end()
        yield Stretch(start, end)

    def _in_braces(self, mark: re.Match[str]) -> Iterator[Stretch]:
        """A card's name, a keyword or a plural's forms. An icon, an id or a field is no word."""
        inside, (start, end) = mark["braced"], mark.span("braced")
        if prefix := _CARD_PREFIX.match(inside):
            name = inside[prefix.end() :].strip().casefold()
            if name not in map(str.casefold, self.groups["id"]):
                yield Stretch(start + prefix.end(), end, is_braced=True)
        elif "|" in inside:
            yield Stretch(start, end)
        elif self.game.vocabulary.braced(inside):
            yield Stretch(start, start + len(inside.partition("{")[0]), is_braced=True)
