"""Styled spans in; words of shaped glyphs out, cut where Unicode allows a line to end."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb
from icu4py.breakers import LineBreaker

from cardgen.base.geometry import Rect, bounds
from cardgen.game.edition import runs_right_to_left
from cardgen.game.icons import Icon
from cardgen.text.emoji import CLUSTER
from cardgen.text.fallback import choose_font, spelt_plainly
from cardgen.text.font_files import Font, glyph_box
from cardgen.text.fonts import FontLibrary
from cardgen.text.style import TextSpan, TextStyle

ICON_SIZE = 1.12
ICON_ADVANCE = 1.22
_WORDS_KEPT = 2000
_LONGEST_HELD = 32
"""The characters that prose keeps on one line. More might not fit a column."""
_ICON = "\ufffc"
SOFT_HYPHEN = "\u00ad"
_SIGNS = "+−±×$€£¥₹%‰"
_AMOUNT = re.compile(rf"[{_SIGNS}(-]*[\dX{_ICON}](?:[{_SIGNS}()/–\dX{_ICON}-]{{0,12}}[{_SIGNS}\dX{_ICON}])?")
_SPACE_IN_AMOUNT = re.compile(rf"(?<=\d) (?=[{_ICON}€%])|(?<=(?<!\S)[+−-])(?<![\d{_ICON}] .) (?=[$€£]?\d)")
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

    def letters(self) -> Iterator[tuple[float, "Shaped"]]:
        """Each letter with its accents, and where it starts."""
        starts = [index for index, glyph in enumerate(self.glyphs) if glyph.text or not index]
        xs = [0.0, *(self.glyphs[index].x for index in starts[1:]), self.advance]
        for number, (first, end) in enumerate(itertools.pairwise([*starts, len(self.glyphs)])):
            glyphs = [glyph._replace(x=glyph.x - xs[number]) for glyph in self.glyphs[first:end]]
            yield xs[number], Shaped(self.font, tuple(glyphs), xs[number + 1] - xs[number], _ink(self.font, glyphs))


class WordPart(NamedTuple):
    content: Shaped | Icon
    style: TextStyle
    width: float
    level: int
    """Unicode's embedding level: odd runs right to left."""


class Word(NamedTuple):
    pieces: tuple[WordPart, ...]
    spaces: tuple[WordPart, ...]
    hyphen: WordPart | None
    width: float
    space_width: float


@dataclass(frozen=True)
class Paragraph:
    """The words up to a forced line break. With none, it is the gap that a blank line makes."""

    words: tuple[Word, ...]
    right_to_left: bool = False
    bullet: Word | None = None
    rule: TextStyle | None = None
    cells: tuple["TableCell", ...] = ()
    """Those of a table's row."""
    depth: int = 0
    """How many lists lie round the one that it is an item of."""
    align: str = ""


class TableCell(NamedTuple):
    text: Paragraph
    align: str


@lru_cache(maxsize=20_000)
def shape(
    font: Font,
    text: str,
    right_to_left: bool,
    spacing: float,
    features: tuple[tuple[str, int], ...] = (),
    language: str = "en",
    neighbours: tuple[str, str] = ("", ""),
) -> Shaped:
    """`neighbours` are the letters on either side that are in another style, to which Arabic ones still join."""
    if not font.has_all(text):
        text = "".join(character if font.has(character) else spelt_plainly(character) for character in text)
    buffer = hb.Buffer()
    before, after = neighbours
    whole = before + text + after
    buffer.add_codepoints(list(map(ord, whole)), len(before), len(text))
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = "und" if language == "en" else language  # else the machine's locale would choose
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    # Lining figures, because numbers carry a game's rules. Ligatures would not open up with the letters.
    hb.shape(font.shaper, buffer, {"lnum": True, "liga": not spacing, **dict(features)})
    infos = buffer.glyph_infos
    starts = sorted({info.cluster for info in infos})
    clusters = {start: whole[start:end] for start, end in itertools.pairwise([*starts, len(before + text)])}
    glyphs: list[Glyph] = []
    pen, units = 0.0, font.units
    for info, position in zip(infos, buffer.glyph_positions or (), strict=True):
        x, y = pen + position.x_offset / units, -position.y_offset / units
        glyphs.append(Glyph(info.codepoint, x, y, clusters.pop(info.cluster, "").replace(SOFT_HYPHEN, "")))
        pen += position.x_advance / units + (spacing if position.x_advance else 0)
    return Shaped(font, tuple(glyphs), pen, _ink(font, glyphs))


def _ink(font: Font, glyphs: Sequence[Glyph]) -> Rect | None:
    corners: list[tuple[float, float]] = []
    for glyph, x, y, _ in glyphs:
        if box := glyph_box(font, glyph):
            left, top = x + box.x, y + box.y
            corners += (left, top), (left + box.width, top + box.height)
    return bounds(corners) if corners else None


def shape_paragraphs(
    spans: Sequence[TextSpan], fonts: FontLibrary, is_prose: bool = False
) -> tuple[list[Paragraph], list[str]]:
    """The paragraphs, and the characters that no font has. Prose has the room to keep icons with their words."""
    text = "".join(_ICON if span.icon else span.text.replace("\t", " ") for span in spans)
    owners = list(itertools.chain.from_iterable([span] * (1 if span.icon else len(span.text)) for span in spans))
    shaper = _Shaper(text, owners, fonts, is_prose)
    paragraphs = [shaper.paragraph(*line.span()) for line in re.finditer(r"(?m)^.*$", text)]
    filled = [
        index for index, paragraph in enumerate(paragraphs) if paragraph.words or paragraph.rule or paragraph.cells
    ]
    return paragraphs[filled[0] : filled[-1] + 1] if filled else [], list(shaper.missing)


@lru_cache(maxsize=64)
def _known_words(fonts: FontLibrary, style: TextStyle) -> dict[str, Word]:
    return {}


class _Shaper:
    def __init__(self, text: str, owners: list[TextSpan], fonts: FontLibrary, is_prose: bool) -> None:
        self.text, self.owners, self.fonts, self.is_prose = text, owners, fonts, is_prose
        self.levels = [0] * len(text)
        self.missing: dict[str, None] = {}
        self._owner: TextSpan | None = None
        self._words: dict[str, Word] = {}

    def paragraph(self, start: int, end: int) -> Paragraph:
        while start < end and self.is_loose_space(start):
            start += 1
        while start < end and self.is_loose_space(end - 1):
            end -= 1
        if start < end and self.owners[start].mark:
            return self.block(start, end)
        line = self.text[start:end]
        base = 0
        if _RIGHT_TO_LEFT.search(line):
            base, self.levels[start:end] = _bidi_levels(line, runs_right_to_left(self.fonts.language))
        segments = [(start + a, start + b) for a, b in _segments(line, self.fonts.language)]
        words = [self.word(*each) for each in (self.held_together(segments) if self.is_prose else segments)]
        if words and (last := words[-1]).spaces:
            words[-1] = Word(last.pieces + last.spaces, (), None, last.width + last.space_width, 0)
        return Paragraph(tuple(words), bool(base), align=self.owners[start].style.align if words else "")

    def held_together(self, segments: list[tuple[int, int]]) -> list[tuple[int, int]]:
        held = segments[:1]
        for start, end in segments[1:]:
            if end - held[-1][0] <= _LONGEST_HELD and self.is_bad_break(held[-1][0], start):
                held[-1] = held[-1][0], end
            else:
                held.append((start, end))
        return held

    def is_bad_break(self, start: int, at: int) -> bool:
        """An icon may belong to the word on either side of it, though not to one before a comma."""
        if self.owners[at].is_code and self.owners[at - 1].is_code and self.text[at - 1] != " ":
            return True
        before = self.text[start:at].rstrip(" ")[-1:]
        return before not in f",;{_ICON}" if self.text[at] == _ICON else before == _ICON

    def block(self, start: int, end: int) -> Paragraph:
        owner = self.owners[start]
        if owner.mark == "rule":
            return Paragraph((), rule=owner.style)
        if owner.mark == "item":
            after = start + len(owner.text)
            item = self.paragraph(after, end)
            return replace(item, bullet=self.new_word(start, after), depth=owner.depth)
        bars = [index for index in range(start, end) if self.owners[index].mark]
        spans = itertools.pairwise([*bars, end])
        cells = tuple(TableCell(self.paragraph(bar + 1, stop), self.owners[bar].mark) for bar, stop in spans)
        return Paragraph((), any(cell.text.right_to_left for cell in cells), cells=cells)

    def is_loose_space(self, index: int) -> bool:
        return self.text[index] == " " and not self.owners[index].style.keeps_spaces

    def word(self, start: int, end: int) -> Word:
        """Most words are in one style and have been seen before."""
        owner, typed = self.owners[start], self.text[start:end]
        if owner is not self.owners[end - 1] or owner.icon or SOFT_HYPHEN in typed or any(self.levels[start:end]):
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
        pieces, spaces = self.pieces(start, last), self.pieces(last, end)
        hyphen = None
        if typed.endswith(SOFT_HYPHEN):
            style = self.owners[end - 1].style
            hyphen = _piece(self.font_for("-", style), "-", style, self.levels[end - 1], self.fonts.language)
            if pieces and isinstance(shaped := pieces[-1].content, Shaped) and self.text[end : end + 1].isalpha():
                kern = _kern(shaped.font, typed[-2:-1] + self.text[end], style) * style.size if len(typed) > 1 else 0
                pieces = (*pieces[:-1], pieces[-1]._replace(width=pieces[-1].width + kern))
        return Word(pieces, spaces, hyphen, sum(p.width for p in pieces), sum(p.width for p in spaces))

    def pieces(self, start: int, end: int) -> tuple[WordPart, ...]:
        """Most words are plain letters in one style, all of which its first font has."""
        if start == end:
            return ()
        owner, typed = self.owners[start], self.text[start:end]
        if owner is self.owners[end - 1] and typed.isascii() and not any(self.levels[start:end]):
            style = owner.style
            font = self.fonts.chain(style.families, style.weight, style.italic)[0]
            if font.has_all(typed):
                return (_piece(font, typed, style, 0, self.fonts.language),)
        return tuple(self.mixed_pieces(start, end))

    def mixed_pieces(self, start: int, end: int) -> Iterator[WordPart]:
        keys: list[tuple[Font | int, TextStyle, int]] = []
        font, first = None, start
        for cluster in CLUSTER.finditer(self.text, start, end):
            owner = self.owners[cluster.start()]
            font = None if owner.icon else self.font_for(cluster[0], owner.style, font)
            keys += ((font or index, owner.style, self.levels[index]) for index in range(*cluster.span()))
        for (source, style, level), group in itertools.groupby(keys):
            length = len(list(group))
            if isinstance(source, Font):
                stop = start + length
                neighbours = (self.text[first:start][-1:], self.text[stop:end][:1]) if level else ("", "")
                piece = _piece(source, self.text[start:stop], style, level, self.fonts.language, neighbours)
                following = keys[stop - first : stop - first + 1]
                # A change of colour within a word keeps its kerning.
                if not level and following and following[0][0] is source and _are_kerned(style, following[0][1]):
                    pair = self.text[stop - 1 : stop + 1]
                    piece = piece._replace(width=piece.width + _kern(source, pair, style) * style.size)
                yield piece
            elif icon := self.owners[source].icon:
                ems = ICON_ADVANCE + ICON_SIZE * (icon.aspect - 1)
                yield WordPart(icon, style, ems * style.size + style.letter_spacing, level)
            start += length

    def font_for(self, cluster: str, style: TextStyle, previous: Font | None = None) -> Font:
        chain = self.fonts.chain(style.families, style.weight, style.italic)
        if font := choose_font(cluster, chain, previous):
            return font
        self.missing[cluster[0]] = None
        return chain[0]


def _are_kerned(one: TextStyle, other: TextStyle) -> bool:
    return (one.size, one.letter_spacing, one.features) == (other.size, other.letter_spacing, other.features)


def _kern(font: Font, pair: str, style: TextStyle) -> float:
    features = (*style.features, ("liga", 0))
    both, first, second = (shape(font, text, False, 0, features).advance for text in (pair, *pair))
    return both - first - second


def _piece(
    font: Font, text: str, style: TextStyle, level: int, language: str, neighbours: tuple[str, str] = ("", "")
) -> WordPart:
    spacing = style.letter_spacing / style.size + style.thickening(font)
    shaped = shape(font, text, bool(level % 2), round(spacing, 5), style.features, language, neighbours)
    return WordPart(shaped, style, shaped.advance * style.size + style.word_spacing * text.count(" "), level)


@lru_cache(maxsize=2048)
def _segments(line: str, language: str) -> list[tuple[int, int]]:
    """An icon breaks like a letter. An amount such as +$3, 2–4 or 3 {gold} stays whole."""
    glued = _SPACE_IN_AMOUNT.sub("\u00a0", line)
    glued = _AMOUNT.sub(lambda amount: "0" * len(amount[0]), glued).replace(_ICON, "x")
    if line.isascii():
        return list(LineBreaker(glued, "en").segments()) if line else []
    locale = language.replace("-", "_") + ("@lb=strict" if language.startswith("ja") else "")
    segments = LineBreaker(glued, locale).segments()
    # ICU counts in UTF-16, where an emoji or a playing card's symbol is two characters.
    units = itertools.accumulate((1 + (character > "\uffff") for character in line), initial=0)
    places = {unit: place for place, unit in enumerate(units)}
    return [(places[start], places[end]) for start, end in segments]


def _bidi_levels(line: str, is_right_to_left: bool = False) -> tuple[int, list[int]]:
    """python-bidi gives its levels only in its report: one for each byte, and then the paragraph's."""
    from bidi import get_display

    # A separator would start another paragraph.
    plain = re.sub("[\x1c-\x1e\x85\u2029\r]", " ", line)
    report = str(get_display(plain, base_dir="R" if is_right_to_left else None, debug=True))
    *levels, base = map(int, re.findall(r"Level\(\s*(\d+)", report[report.rindex("levels:") :]))
    starts = itertools.accumulate((len(character.encode()) for character in plain[:-1]), initial=0)
    return base, [levels[start] for start in starts]
