"""Styled spans in; words of shaped glyphs out, cut where Unicode allows a line to end."""

import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb
from icu4py.breakers import LineBreaker

from cardgen.geometry import Rect, bounds
from cardgen.icons import Icon
from cardgen.text.fonts import Font, FontLibrary, is_invisible
from cardgen.text.style import Span, TextStyle

ICON_SIZE = 1.12
ICON_ADVANCE = 1.22
_WORDS_KEPT = 2000
_ICON = "\ufffc"
_SOFT_HYPHEN = "\u00ad"
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefe]")


class Glyph(NamedTuple):
    id: int
    x: float
    y: float
    text: str


@dataclass(frozen=True, eq=False)
class Shaped:
    """Glyphs of one font, in ems from their start."""

    font: Font
    glyphs: tuple[Glyph, ...]
    advance: float
    ink: Rect | None


@dataclass(frozen=True)
class Piece:
    content: Shaped | Icon
    style: TextStyle
    width: float
    level: int
    """Unicode's embedding level: odd runs right to left."""


@dataclass(frozen=True)
class Word:
    pieces: tuple[Piece, ...]
    spaces: tuple[Piece, ...]
    hyphen: Piece | None
    width: float
    space_width: float


@dataclass(frozen=True)
class Paragraph:
    """The words up to a forced line break. With none, it is the gap that a blank line makes."""

    words: tuple[Word, ...]
    right_to_left: bool = False


@lru_cache(maxsize=20_000)
def shape(font: Font, text: str, right_to_left: bool, spacing: float) -> Shaped:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = "und"  # else the machine's locale would choose
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    # Lining figures, because numbers carry a game's rules. Ligatures would not open up with the letters.
    hb.shape(font.shaper, buffer, {"lnum": True, "liga": not spacing})
    infos = buffer.glyph_infos
    starts = sorted({info.cluster for info in infos})
    clusters = {start: text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=False)}
    glyphs: list[Glyph] = []
    corners: list[tuple[float, float]] = []
    pen, units = 0.0, font.units
    for info, position in zip(infos, buffer.glyph_positions or (), strict=True):
        x, y = pen + position.x_offset / units, -position.y_offset / units
        glyphs.append(Glyph(info.codepoint, x, y, clusters.pop(info.cluster, "").replace(_SOFT_HYPHEN, "")))
        if (extents := font.shaper.get_glyph_extents(info.codepoint)) and extents.width:
            left, top = x + extents.x_bearing / units, y - extents.y_bearing / units
            corners += (left, top), (left + extents.width / units, top - extents.height / units)
        pen += position.x_advance / units + (spacing if position.x_advance else 0)
    return Shaped(font, tuple(glyphs), pen, bounds(corners) if corners else None)


def shape_paragraphs(spans: Sequence[Span], fonts: FontLibrary) -> tuple[list[Paragraph], list[str]]:
    """The paragraphs, and the characters that no font has."""
    text = "".join(_ICON if span.icon else span.text.replace("\t", " ") for span in spans)
    owners = list(itertools.chain.from_iterable([span] * (1 if span.icon else len(span.text)) for span in spans))
    shaper = _Shaper(text, owners, fonts)
    lines = [line.span(1) for line in re.finditer(r"(?m)^ *(.*?) *$", text)]
    paragraphs = [shaper.paragraph(start, end) for start, end in lines]
    filled = [index for index, paragraph in enumerate(paragraphs) if paragraph.words]
    return paragraphs[filled[0] : filled[-1] + 1] if filled else [], list(shaper.missing)


@lru_cache(maxsize=64)
def _known_words(fonts: FontLibrary, style: TextStyle) -> dict[str, Word]:
    return {}


class _Shaper:
    def __init__(self, text: str, owners: list[Span], fonts: FontLibrary) -> None:
        self.text, self.owners, self.fonts = text, owners, fonts
        self.levels = [0] * len(text)
        self.missing: dict[str, None] = {}
        self._owner: Span | None = None
        self._words: dict[str, Word] = {}

    def paragraph(self, start: int, end: int) -> Paragraph:
        line = self.text[start:end]
        base = 0
        if _RIGHT_TO_LEFT.search(line):
            base, self.levels[start:end] = _bidi_levels(line)
        return Paragraph(tuple(self.word(start + a, start + b) for a, b in _segments(line)), bool(base))

    def word(self, start: int, end: int) -> Word:
        """Most words are in one style and have been seen before."""
        owner, typed = self.owners[start], self.text[start:end]
        if owner is not self.owners[end - 1] or owner.icon or not typed.isascii() or any(self.levels[start:end]):
            return self.new_word(start, end)
        if owner is not self._owner:
            self._owner, self._words = owner, _known_words(self.fonts, owner.style)
        if typed not in self._words:
            word = self.new_word(start, end)
            if self.missing or len(self._words) > _WORDS_KEPT:
                return word
            self._words[typed] = word
        return self._words[typed]

    def new_word(self, start: int, end: int) -> Word:
        typed = self.text[start:end]
        last = start + len(typed.rstrip(" "))
        pieces, spaces = tuple(self.pieces(start, last)), tuple(self.pieces(last, end))
        hyphen = None
        if typed.endswith(_SOFT_HYPHEN):
            style = self.owners[end - 1].style
            hyphen = _piece(self.font_for("-", style, None), "-", style, self.levels[end - 1])
        return Word(pieces, spaces, hyphen, sum(p.width for p in pieces), sum(p.width for p in spaces))

    def pieces(self, start: int, end: int) -> Iterator[Piece]:
        keys: list[tuple[Font | int, TextStyle, int]] = []
        font = None
        for index in range(start, end):
            owner = self.owners[index]
            font = None if owner.icon else self.font_for(self.text[index], owner.style, font)
            keys.append((font or index, owner.style, self.levels[index]))
        for (source, style, level), group in itertools.groupby(keys):
            length = len(list(group))
            if isinstance(source, Font):
                yield _piece(source, self.text[start : start + length], style, level)
            elif icon := self.owners[source].icon:
                yield Piece(icon, style, ICON_ADVANCE * style.size + style.letter_spacing, level)
            start += length

    def font_for(self, character: str, style: TextStyle, previous: Font | None) -> Font:
        chain = self.fonts.chain(style.families, style.weight, style.italic)
        if not character.isascii():
            if is_invisible(character):
                return previous or chain[0]
            if previous and unicodedata.combining(character) and previous.has(character):
                return previous
        for font in chain:
            if font.has(character):
                return font
        self.missing[character] = None
        return chain[0]


def _piece(font: Font, text: str, style: TextStyle, level: int) -> Piece:
    spacing = style.letter_spacing / style.size + style.thickening(font)
    shaped = shape(font, text, bool(level % 2), round(spacing, 5))
    return Piece(shaped, style, shaped.advance * style.size, level)


def _segments(line: str) -> list[tuple[int, int]]:
    """An icon breaks like a letter, and stays with the number before it. A range such as 2–4 stays whole."""
    glued = re.sub(rf"(?<=\d) (?={_ICON})", "\u00a0", line).replace(_ICON, "x")
    if line.isascii():
        return list(LineBreaker(glued, "en").segments()) if line else []
    segments = LineBreaker(re.sub(r"(?<=\d)–(?=\d)", "-", glued), "en").segments()
    # ICU counts in UTF-16, where an emoji or a playing card's symbol is two characters.
    units = itertools.accumulate((1 + (character > "\uffff") for character in line), initial=0)
    places = {unit: place for place, unit in enumerate(units)}
    return [(places[start], places[end]) for start, end in segments]


def _bidi_levels(line: str) -> tuple[int, list[int]]:
    from bidi import algorithm

    # The library drops or refuses explicit embeddings and other format marks; as neutrals they keep their places.
    plain = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON"}
    line = "".join(c if unicodedata.bidirectional(c) in plain else "!" for c in line)
    storage = algorithm.get_empty_storage()
    storage["base_level"] = base = algorithm.get_base_level(line)
    storage["base_dir"] = "LR"[base]
    algorithm.get_embedding_levels(line, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return base, [character["level"] for character in storage["chars"]]
