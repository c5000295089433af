"""Paragraphs in; lines out: of prose, of lists and of tables."""

import bisect
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from cardgen.game.icons import Icon
from cardgen.text.columns import column_widths
from cardgen.text.shaping import ICON_ADVANCE, ICON_SIZE, Paragraph, Word, WordPart
from cardgen.text.style import TextStyle

_PARAGRAPH_GAP = 0.45
_AFTER_BULLET, _BETWEEN_ROWS, _BETWEEN_COLUMNS = 0.45, 0.12, 0.9
_MOST_BALANCED = 6
SLACK = 1e-6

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
    align: str = ""
    """For a line that is set in its own room and not as the frame says, such as one of a list or a table."""

    def pieces(self) -> list["LinePart"]:
        """From left to right."""
        *others, last = self.words
        parts = []
        for word in others:
            parts += [LinePart(piece, False) for piece in word.pieces]
            parts += [LinePart(space, True) for space in word.spaces]
        parts += [LinePart(piece, False) for piece in last.pieces]
        if last.hyphen and not self.ends_paragraph:
            parts.append(LinePart(last.hyphen, False))
        # From the highest level down, each run at that level or above is reversed.
        # https://www.unicode.org/reports/tr9/#L2
        for level in range(max((part.piece.level for part in parts), default=0), 0, -1):
            start = 0
            for index in range(len(parts) + 1):
                if index == len(parts) or parts[index].piece.level < level:
                    parts[start:index] = reversed(parts[start:index])
                    start = index + 1
        return parts


class LinePart(NamedTuple):
    piece: WordPart
    is_space: bool


def break_lines(
    paragraphs: Sequence[Paragraph], room: float | Room, leading: float, top: float = 0, is_balanced: bool = False
) -> list[Line]:
    """`leading` is the line height as a multiple of the type size."""
    lines: list[Line] = []
    for kind, run in itertools.groupby(paragraphs, _kind):
        if kind == "prose":
            top = _prose(run, lines, room, leading, top, is_balanced)
        else:
            left, width = room(top, top) if callable(room) else (0, room)
            lines += _BLOCKS[kind](list(run), left, width, leading, top)
            top = _foot(lines, top)
    return lines


def _kind(paragraph: Paragraph) -> str:
    if paragraph.bullet:
        return "list"
    return "table" if paragraph.cells or paragraph.rule else "prose"


def _foot(lines: Sequence[Line], least: float) -> float:
    return max([least, *(line.top + line.height for line in lines)])


def _cell(text: Paragraph, left: float, width: float, leading: float, top: float, align: str) -> list[Line]:
    lines: list[Line] = []
    _prose([text], lines, width, leading, top)
    return [line._replace(left=left, align=align) for line in lines]


def _mirrored(lines: list[Line], left: float, width: float) -> list[Line]:
    if width == math.inf:
        return lines
    return [line._replace(left=2 * left + width - line.left - line.room, right_to_left=True) for line in lines]


def _list(items: list[Paragraph], left: float, width: float, leading: float, top: float) -> Iterator[Line]:
    size = _size([item.bullet for item in items if item.bullet])
    widest: dict[int, float] = {}
    for item in items:
        widest[item.depth] = max(widest.get(item.depth, 0), item.bullet.width if item.bullet else 0)
    for item in items:
        assert item.bullet
        outer = sum(widest[depth] + _AFTER_BULLET * size for depth in widest if depth < item.depth)
        indent = outer + widest[item.depth] + _AFTER_BULLET * size
        lines = _cell(Paragraph((item.bullet,)), left + outer, widest[item.depth], leading, top, "end")
        lines += _cell(item, left + indent, max(width - indent, SLACK), leading, top, "start")
        yield from _mirrored(lines, left, width) if item.right_to_left else lines
        top = _foot(lines, top) + _BETWEEN_ROWS * size


def _table(rows: list[Paragraph], left: float, width: float, leading: float, top: float) -> Iterator[Line]:
    """A divider by itself is a table with no cells."""
    count = max(len(row.cells) for row in rows)
    columns = [[row.cells[index].text for row in rows if index < len(row.cells)] for index in range(count)]
    size = _size([word for column in columns for cell in column for word in cell.words])
    least = [widest_line(column, 0) + SLACK for column in columns]
    most = [widest_line(column, math.inf) + SLACK for column in columns]
    gaps = _BETWEEN_COLUMNS * size * max(0, len(columns) - 1)
    width = width if width < math.inf else sum(most) + gaps
    widths = column_widths(max(width - gaps, SLACK), least, most)
    lefts = list(itertools.accumulate((each + _BETWEEN_COLUMNS * size for each in widths), initial=left))
    for row, above in zip(rows, [None, *rows], strict=False):
        lines = [_rule(row.rule, left, width, top, is_tight=bool(above and above.cells))] if row.rule else []
        for (cell, align), start, across in zip(row.cells, lefts, widths, strict=False):
            lines += _cell(cell, start, across, leading, top, align)
        yield from _mirrored(lines, left, width) if any(each.right_to_left for each in rows) else lines
        top = _foot(lines, top) + _BETWEEN_ROWS * size


def _rule(style: TextStyle, left: float, width: float, top: float, is_tight: bool) -> Line:
    """It is an icon of a line, as wide as the text."""
    icon = Icon("", "M0 246h512v20H0z", aspect=max(width / style.size - ICON_ADVANCE, 0) / ICON_SIZE + 1)
    word = Word((WordPart(icon, style, width, 0),), (), None, width, 0)
    return Line(
        words=(word,),
        width=width,
        size=style.size,
        top=top,
        height=style.size * (0.2 if is_tight else 0.9),
        right_to_left=False,
        ends_paragraph=True,
        left=left,
        room=width,
        align="left",
    )


_BLOCKS = {"list": _list, "table": _table}


def widest_line(paragraphs: Sequence[Paragraph], room: float) -> float:
    return max((line.left + line.width for line in break_lines(paragraphs, room, 1)), default=0)


def _prose(
    paragraphs: Iterable[Paragraph],
    lines: list[Line],
    room: float | Room,
    leading: float,
    top: float,
    is_balanced: bool = False,
) -> float:
    """Adds to `lines`, and returns the depth that it has reached."""
    for paragraph in paragraphs:
        words, start = paragraph.words, 0
        if not words and lines:
            top += _PARAGRAPH_GAP * lines[-1].size * leading
        longest = _balanced_length(words, room) if is_balanced and not callable(room) else math.inf
        while start < len(words):
            left, width = 0.0, room
            if callable(width):
                top, left, width = _first_room(width, top, _size(words[start:]) * leading, words[start].width)
            end, used = _fill(words, start, min(width, longest))
            size = _size(words[start:end])
            line = Line(
                words=words[start:end],
                width=used,
                size=size,
                top=top,
                height=size * leading,
                right_to_left=paragraph.right_to_left,
                ends_paragraph=end == len(words),
                left=left,
                room=width,
                align=paragraph.align,
            )
            lines.append(line)
            top, start = top + line.height, end
    return top


def _balanced_length(words: tuple[Word, ...], room: float) -> float:
    """The shortest that takes no more lines: https://www.w3.org/TR/css-text-4/#valdef-text-wrap-style-balance"""

    def line_count(length: float) -> int:
        count = start = 0
        while start < len(words):
            start, _ = _fill(words, start, length)
            count += 1
        return count

    fewest = line_count(room)
    if not 1 < fewest <= _MOST_BALANCED:
        return room
    lengths = [room * step / 100 for step in range(40, 101)]
    return lengths[bisect.bisect_left(lengths, True, hi=len(lengths) - 1, key=lambda each: line_count(each) <= fewest)]


def _size(words: Sequence[Word]) -> float:
    return max([piece.style.size for word in words for piece in word.pieces], default=0)


def _first_room(room: Room, top: float, height: float, needed: float) -> tuple[float, float, float]:
    """Down from `top` to where a word fits, as it may not in a shape's narrow tip."""
    for step in range(400):
        depth = top + step * height / 8
        left, width = room(depth, depth + height)
        if width >= needed:
            return depth, left, width
    return top, *room(top, top + height)


def _fill(words: tuple[Word, ...], start: int, width: float) -> tuple[int, float]:
    """The word that the next line starts with, and the length of this one."""
    pen = used = 0.0
    for index in range(start, len(words)):
        word = words[index]
        ending = pen + word.width + (word.hyphen.width if word.hyphen and index < len(words) - 1 else 0)
        if index > start and ending > width + SLACK:
            return index, used
        used, pen = ending, pen + word.width + word.space_width
    return len(words), used


def height_of(lines: Sequence[Line]) -> float:
    return _foot(lines, 0) - lines[0].top if lines else 0
