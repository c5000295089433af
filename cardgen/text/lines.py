"""Words in; lines out, at the largest size that fits a box."""

import bisect
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardgen.text.shaping import Paragraph, Piece, Word

_PARAGRAPH_GAP = 0.45
_SLACK = 1e-6


@dataclass(frozen=True)
class Line:
    words: tuple[Word, ...]
    width: float
    size: float
    top: float
    height: float
    right_to_left: bool
    ends_paragraph: bool

    def pieces(self) -> list[tuple[Piece, bool]]:
        """From left to right, each with whether it is a space between words."""
        *others, last = self.words
        pieces = [
            (p, space) for word in others for space, ps in ((False, word.pieces), (True, word.spaces)) for p in ps
        ]
        pieces += [(piece, False) for piece in last.pieces]
        if last.hyphen and not self.ends_paragraph:
            pieces.append((last.hyphen, False))
        for level in range(max((piece.level for piece, _ in pieces), default=0), 0, -1):
            start = 0
            for index in range(len(pieces) + 1):
                if index == len(pieces) or pieces[index][0].level < level:
                    pieces[start:index] = reversed(pieces[start:index])
                    start = index + 1
        return pieces


def break_lines(paragraphs: Sequence[Paragraph], width: float, leading: float) -> list[Line]:
    """`leading` is the line height as a multiple of the type size."""
    lines: list[Line] = []
    top = 0.0
    for paragraph in paragraphs:
        if not paragraph.words:
            top += _PARAGRAPH_GAP * lines[-1].size * leading if lines else 0
        for words, used, is_last in _fill(paragraph.words, width):
            size = max((piece.style.size for word in words for piece in word.pieces), default=0)
            lines.append(Line(words, used, size, top, size * leading, paragraph.right_to_left, is_last))
            top += size * leading
    return lines


def _fill(words: tuple[Word, ...], width: float) -> Iterator[tuple[tuple[Word, ...], float, bool]]:
    start, pen, used = 0, 0.0, 0.0
    for index, word in enumerate(words):
        ending = word.width + (word.hyphen.width if word.hyphen and index < len(words) - 1 else 0)
        if index > start and pen + ending > width + _SLACK:
            yield words[start:index], used, False
            start, pen = index, 0.0
        used = pen + ending
        pen += word.width + word.space_width
    if words:
        yield words[start:], used, True


def height_of(lines: Sequence[Line]) -> float:
    return lines[-1].top + lines[-1].height - lines[0].top if lines else 0


@dataclass(frozen=True)
class Fit:
    lines: list[Line]
    """At full size; multiply by `scale` to draw."""
    scale: float
    too_wide: bool
    too_tall: bool


def fit_lines(
    paragraphs: Sequence[Paragraph], width: float, height: float, leading: float, scales: Sequence[float], wrap: bool
) -> Fit:
    """Try `scales`, which run from large to small. If none fits, the last is returned with what is wrong."""

    def attempt(scale: float) -> Fit:
        lines = break_lines(paragraphs, width / scale if wrap else math.inf, leading)
        too_wide = any(line.width * scale > width + _SLACK for line in lines)
        return Fit(lines, scale, too_wide, height_of(lines) * scale > height + _SLACK)

    def fits(fit: Fit) -> bool:
        return not (fit.too_wide or fit.too_tall)

    if fits(full := attempt(scales[0])):
        return full
    first = bisect.bisect_left(scales, True, lo=1, key=lambda scale: fits(attempt(scale)))
    return attempt(scales[min(first, len(scales) - 1)])
