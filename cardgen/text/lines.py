"""Words in; lines out, at the largest size that fits a box."""

import bisect
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from cardgen.text.shaping import Paragraph, Piece, Word

_PARAGRAPH_GAP = 0.45
_SLACK = 1e-6

Room: TypeAlias = Callable[[float, float], tuple[float, float]]
"""For a line between two depths of a frame: how far from the left it can start, and how long it can be."""


class Line(NamedTuple):
    words: tuple[Word, ...]
    width: float
    size: float
    top: float
    height: float
    right_to_left: bool
    ends_paragraph: bool
    left: float
    room: float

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


def break_lines(paragraphs: Sequence[Paragraph], room: float | Room, leading: float, top: float = 0) -> list[Line]:
    """`leading` is the line height as a multiple of the type size."""
    lines: list[Line] = []
    for paragraph in paragraphs:
        words, start = paragraph.words, 0
        if not words:
            top += _PARAGRAPH_GAP * lines[-1].size * leading if lines else 0
        while start < len(words):
            left, width = 0.0, room
            if callable(width):
                top, left, width = _first_room(width, top, _size(words[start:]) * leading, words[start].width)
            end, used = _fill(words, start, width)
            size, is_last = _size(words[start:end]), end == len(words)
            line = Line(
                words[start:end], used, size, top, size * leading, paragraph.right_to_left, is_last, left, width
            )
            lines.append(line)
            top, start = top + line.height, end
    return lines


def _size(words: Sequence[Word]) -> float:
    return max([piece.style.size for word in words for piece in word.pieces], default=0)


def _first_room(room: Room, top: float, height: float, needed: float) -> tuple[float, float, float]:
    """Down from `top` to where a word fits, as it may not in a shape's narrow tip."""
    for step in range(400):
        left, width = room(depth := top + step * height / 8, depth + height)
        if width >= needed:
            return depth, left, width
    return top, *room(top, top + height)


def _fill(words: tuple[Word, ...], start: int, width: float) -> tuple[int, float]:
    """The word that the next line starts with, and the length of this one."""
    pen = used = 0.0
    for index in range(start, len(words)):
        word = words[index]
        ending = pen + word.width + (word.hyphen.width if word.hyphen and index < len(words) - 1 else 0)
        if index > start and ending > width + _SLACK:
            return index, used
        used, pen = ending, pen + word.width + word.space_width
    return len(words), used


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
    paragraphs: Sequence[Paragraph],
    width: float,
    height: float,
    leading: float,
    scales: Sequence[float],
    wrap: bool,
    room: Room | None = None,
    sinking: float = 0,
) -> Fit:
    """Try `scales`, which run from large to small. If none fits, the last is returned with what is wrong.

    Text in a shaped `room` has to be broken where it will lie: `sinking` is the share of the spare height above it.
    """

    def attempt(scale: float, top: float = 0) -> Fit:
        def scaled(start: float, end: float) -> tuple[float, float]:
            assert room
            left, length = room(start * scale, end * scale)
            return left / scale, length / scale

        lines = break_lines(paragraphs, scaled if room else width / scale if wrap else math.inf, leading, top)
        too_wide = any(line.width > min(line.room, width / scale) + _SLACK / scale for line in lines)
        depth = height_of(lines) + (lines[0].top if lines else 0)
        return Fit(lines, scale, too_wide, depth * scale > height + _SLACK)

    def fits(fit: Fit) -> bool:
        return not (fit.too_wide or fit.too_tall)

    if not fits(best := attempt(scales[0])):
        first = bisect.bisect_left(scales, True, lo=1, key=lambda scale: fits(attempt(scale)))
        best = attempt(scales[min(first, len(scales) - 1)])
    if not (room and sinking and best.lines and fits(best)):
        return best
    depth = height / best.scale
    lower = [fit for step in range(24) if fits(fit := attempt(best.scale, depth * step / 24))]
    return min(lower, key=lambda fit: abs(fit.lines[0].top - sinking * (depth - height_of(fit.lines))))
