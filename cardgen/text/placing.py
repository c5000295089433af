"""Spans and a frame in; each word and icon in its place out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardgen.base.geometry import Matrix, Rect, translation
from cardgen.game.icons import Icon
from cardgen.text.fitting import fit_lines
from cardgen.text.font_files import Font
from cardgen.text.fonts import FontLibrary
from cardgen.text.hyphens import hyphenated
from cardgen.text.lines import SLACK, Line, Room, break_lines, height_of
from cardgen.text.shaping import ICON_ADVANCE, ICON_SIZE, Paragraph, Shaped, shape_paragraphs
from cardgen.text.style import TextSpan, TextStyle

Align = Literal["start", "end", "left", "center", "right", "justify"]
VerticalAlign = Literal["top", "middle", "bottom", "baseline"]


@dataclass(frozen=True)
class Frame:
    """Where text goes. A side of length 0 is an anchor that the text is aligned to, and sets no limit."""

    rect: Rect
    align: Align = "start"
    vertical: VerticalAlign = "top"
    leading: float = 1.2
    wrap: bool = True
    scales: Sequence[float] = (1,)
    room: Room | None = None
    """For a frame that is some other shape inside `rect`."""
    hyphens: Literal["auto", "manual", "none"] = "none"
    """With `manual`, only a word that would not fit otherwise is broken."""
    language: str = "en"
    is_balanced: bool = False
    """Whether the lines of each paragraph are made about as long as each other."""


class PlacedText(NamedTuple):
    content: Shaped | Icon
    style: TextStyle
    font: Font
    """The first of its style, whose measures set the line."""
    matrix: Matrix
    """From ems, with the origin on the baseline."""
    advance: float

    @property
    def ink(self) -> Rect | None:
        """In ems."""
        if isinstance(self.content, Shaped):
            return self.content.ink
        left, top = (ICON_ADVANCE - ICON_SIZE) / 2, -(self.font.cap_height + ICON_SIZE) / 2
        return Rect(left, top, ICON_SIZE * self.content.aspect, ICON_SIZE)

    def letters(self) -> Iterator["PlacedText"]:
        if isinstance(self.content, Icon):
            yield self
            return
        for start, letter in self.content.letters():
            yield self._replace(content=letter, matrix=self.matrix @ translation(start, 0), advance=letter.advance)


@dataclass
class SetText:
    placed: list[PlacedText] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    scale: float = 1
    too_wide: bool = False
    height: float = 0
    end: float = 0
    """The x at which the last line stops."""

    @property
    def ink(self) -> list[Rect]:
        """A box round each word and icon."""
        return [each.matrix.rect(ink) for each in self.placed if (ink := each.ink)]


def paragraphs_for(spans: Sequence[TextSpan], frame: Frame, fonts: FontLibrary) -> tuple[list[Paragraph], list[str]]:
    """Shaped, and hyphenated as the frame needs. With them, the characters that no font has."""
    paragraphs, missing = shape_paragraphs(
        hyphenated(spans, frame.language) if frame.hyphens == "auto" else spans, fonts
    )
    if frame.hyphens == "manual" and frame.wrap and frame.rect.width:
        widest = frame.rect.width / frame.scales[-1]
        pieces = (p.content for each in paragraphs for word in each.words if word.width > widest for p in word.pieces)
        if long := "".join(glyph.text for each in pieces if isinstance(each, Shaped) for glyph in each.glyphs):
            return shape_paragraphs(hyphenated(spans, frame.language, lambda word: word in long), fonts)
    return paragraphs, missing


def set_text(spans: Sequence[TextSpan], frame: Frame, fonts: FontLibrary) -> SetText:
    paragraphs, missing = paragraphs_for(spans, frame, fonts)
    width, height = frame.rect.width or math.inf, frame.rect.height or math.inf
    share = {"middle": 0.5, "bottom": 1}.get(frame.vertical, 0)
    fit = fit_lines(paragraphs, width, height, frame.leading, frame.scales, frame.wrap, frame.room, share)
    lines = fit.lines
    if frame.is_balanced and frame.wrap and frame.rect.width and not frame.room:
        even = break_lines(paragraphs, width / fit.scale, frame.leading, is_balanced=True)
        lines = even if height_of(even) <= height_of(lines) + SLACK else lines
    text = place_lines(lines, frame, fonts, fit.scale)
    text.missing, text.too_wide = missing, fit.too_wide
    return text


def place_lines(lines: Sequence[Line], frame: Frame, fonts: FontLibrary, scale: float = 1) -> SetText:
    text = SetText(scale=scale, height=height_of(lines) * scale, end=frame.rect.x)
    rect, top = frame.rect, None
    if frame.room and lines:
        top, text.height = rect.y + lines[0].top * scale, text.height + lines[0].top * scale
    for line in lines:
        pieces = line.pieces()
        if not pieces:
            continue
        style = max((piece.style for piece, _ in pieces), key=lambda style: style.size)
        font = _first_font(style, fonts)
        capitals = font.cap_height * style.size
        # Capitals are centred in their line, whatever the font claims for its ascent: that is what the eye centres.
        baseline = (line.top - lines[0].top + (line.height + capitals) / 2) * scale
        if top is None:
            spare = rect.height - text.height
            top = rect.y + {"top": 0, "middle": spare / 2, "bottom": spare, "baseline": -baseline}[frame.vertical]
        is_boxed = (frame.room or line.align) and line.room < math.inf
        room, align = line.room * scale if is_boxed else rect.width - line.left * scale, line.align or frame.align
        spare = room - (line.width - pieces[-1][0].style.letter_spacing) * scale
        spaces = sum(is_space for _, is_space in pieces) if align == "justify" else 0
        stretch = spare / spaces if spaces and not line.ends_paragraph else 0
        start = 1 if line.right_to_left else 0
        share = {"left": 0, "center": 0.5, "right": 1, "end": 1 - start}.get(align, start)
        x = rect.x + line.left * scale + (0 if stretch else spare * share)
        for piece, is_space in pieces:
            if piece.style is not style:
                style = piece.style
                font = _first_font(style, fonts)
            size, advance = style.size * scale, piece.width * scale + (stretch if is_space else 0)
            matrix = Matrix(size, 0, 0, size, x, top + baseline - style.rise * scale)
            text.placed.append(PlacedText(piece.content, style, font, matrix, advance / size))
            x += advance
        text.end = x
    return text


def _first_font(style: TextStyle, fonts: FontLibrary) -> Font:
    return fonts.chain(style.families, style.weight, style.italic)[0]
