"""Lines in; positioned glyphs, icons and outlines out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from cardgen.colors import BLACK, Color
from cardgen.geometry import Matrix, Outline, Rect, parse_path, polygon, scaling, translation
from cardgen.icons import GRID, Icon
from cardgen.text.fonts import SLANT, FontLibrary, glyph_outline
from cardgen.text.lines import Line, fit_lines, height_of
from cardgen.text.marks import Glyphs, InlinePicture, Mark, Shape
from cardgen.text.shaping import ICON_ADVANCE, ICON_SIZE, Piece, Shaped, shape_paragraphs
from cardgen.text.style import Ink, Span, TextStyle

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


@dataclass
class SetText:
    behind: list[Mark] = field(default_factory=list)
    outlines: list[Mark] = field(default_factory=list)
    fills: list[Mark] = field(default_factory=list)
    above: list[Mark] = field(default_factory=list)
    ink: list[Rect] = field(default_factory=list)
    icons: list[Icon] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    scale: float = 1
    too_wide: bool = False
    height: float = 0
    end: float = 0
    """The x at which the last line stops."""

    @property
    def marks(self) -> tuple[Mark, ...]:
        """Every outline goes down before any letter, so that none bites into its neighbour."""
        return (*self.behind, *self.outlines, *self.fills, *self.above)


def set_text(spans: Sequence[Span], frame: Frame, fonts: FontLibrary) -> SetText:
    paragraphs, missing = shape_paragraphs(spans, fonts)
    width, height = frame.rect.width or math.inf, frame.rect.height or math.inf
    fit = fit_lines(paragraphs, width, height, frame.leading, frame.scales, frame.wrap)
    text = place_lines(fit.lines, frame, fonts, fit.scale)
    text.missing, text.too_wide = missing, fit.too_wide
    return text


def place_lines(lines: Sequence[Line], frame: Frame, fonts: FontLibrary, scale: float = 1) -> SetText:
    text = SetText(scale=scale, height=height_of(lines) * scale, end=frame.rect.x)
    rect, top = frame.rect, None
    for line in lines:
        pieces = line.pieces()
        if not pieces:
            continue
        style = max((piece.style for piece, _ in pieces), key=lambda style: style.size)
        capitals = _cap_height(style, fonts)
        # Capitals are centred in their line, whatever the font claims for its ascent: that is what the eye centres.
        baseline = (line.top - lines[0].top + (line.height + capitals) / 2) * scale
        if top is None:
            spare = rect.height - text.height
            top = rect.y + {"top": 0, "middle": spare / 2, "bottom": spare, "baseline": -baseline}[frame.vertical]
        spare = rect.width - (line.width - pieces[-1][0].style.letter_spacing) * scale
        spaces = sum(is_space for _, is_space in pieces)
        stretch = spare / spaces if frame.align == "justify" and spaces and not line.ends_paragraph else 0
        start = 1 if line.right_to_left else 0
        share = {"left": 0, "center": 0.5, "right": 1, "end": 1 - start}.get(frame.align, start)
        x = rect.x + (0 if stretch else spare * share)
        for piece, is_space in pieces:
            _place(piece, x, top + baseline - piece.style.rise * scale, scale, fonts, text)
            x += piece.width * scale + (stretch if is_space else 0)
        text.end = x
    return text


def _cap_height(style: TextStyle, fonts: FontLibrary) -> float:
    return fonts.chain(style.families, style.weight, style.italic)[0].cap_height * style.size


def _place(piece: Piece, x: float, baseline: float, scale: float, fonts: FontLibrary, text: SetText) -> None:
    style, content = piece.style, piece.content
    size = style.size * scale
    if isinstance(content, Shaped):
        slant = SLANT if style.italic and not content.font.file.italic else 0
        matrix = Matrix(size, 0, -slant * size, size, x, baseline)
        text.fills.append(Glyphs(content, matrix, style.fill))
        thickening = style.thickening(content.font) * size
        if style.stroke or style.shadow or thickening:
            for glyph in content.glyphs:
                outline = glyph_outline(content.font, glyph.id)
                _decorate(outline, matrix @ translation(glyph.x, glyph.y), style, scale, thickening, text)
        if content.ink:
            left, top, width, height = content.ink
            upright = Rect(x + left * size, baseline + top * size, width * size, height * size)
            text.ink.append(matrix.rect(content.ink) if slant else upright)
    else:
        side = ICON_SIZE * size
        middle = baseline - _cap_height(style, fonts) * scale / 2
        box = Rect(x + (ICON_ADVANCE - ICON_SIZE) * size / 2, middle - side / 2, side, side)
        text.icons.append(content)
        text.ink.append(box.grown(-side / 20))
        if content.file:
            ink = style.fill if isinstance(style.fill, Color) else BLACK
            text.fills.append(InlinePicture(replace(content, color=content.color or ink), box))
        else:
            outline, matrix = parse_path(content.path), translation(box.x, box.y) @ scaling(side / GRID)
            text.fills.append(Shape(outline, content.color or style.fill, matrix=matrix))
            _decorate(outline, matrix, style, scale, 0, text)
    for drawn, drop in ((style.underline, 0.1), (style.strike, -0.3)):
        if drawn:
            rule = Rect(x, baseline + drop * size, piece.width * scale, size / 16)
            text.above.append(Shape(polygon(rule.corners()), style.fill))


def _decorate(
    outline: Outline, matrix: Matrix, style: TextStyle, scale: float, thickening: float, text: SetText
) -> None:
    def stroked(ink: Ink | None, width: float, at: Matrix = matrix, fill: Ink | None = None) -> Shape:
        is_trim = style.fill not in (None, ink)
        return Shape(outline, fill, ink if width else None, width / matrix.magnification, matrix=at, is_trim=is_trim)

    width = thickening + (style.stroke_width * scale if style.stroke else 0)
    if shadow := style.shadow:
        shifted = translation(shadow.x * scale, shadow.y * scale) @ matrix
        text.behind.append(stroked(shadow.color, width, shifted, shadow.color))
    if style.stroke:
        (text.outlines if style.stroke_behind else text.above).append(stroked(style.stroke, width))
    if thickening:
        text.fills.append(stroked(style.fill, thickening))
