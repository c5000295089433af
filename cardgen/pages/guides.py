"""What is printed round the faces: cut guides, fold lines, the caption and the ruler."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from cardgen.base.colors import WHITE, Color
from cardgen.base.geometry import Matrix, Outline, Pen, Point, Rect, polygon, rotation, translation
from cardgen.base.units import INCH, Size
from cardgen.pages.page import INK, MARGIN, Label, Mark, Printing, printable, turning_over
from cardgen.pages.seams import Interval
from cardgen.scene.nodes import Shape
from cardgen.scene.paths import path_of

HAIRLINE = 0.12
STRIP = 3.2
"""The depth that the caption and ruler need along one edge of the printable area."""
_CROSS = 1.2
_CLEAR = 0.8
_MARK, _SHORTEST_MARK = 14, 0.3
_RULER = 50

Segment = tuple[Point, Point]


def lines(segments: Iterable[Segment]) -> Outline:
    return tuple(step for segment in segments for step in polygon(segment, closed=False))


def stroked(outline: Outline, width: float, dashes: tuple[float, ...] = (), color: Color = INK) -> Shape:
    return Shape(path_of(outline), None, color, Pen(width, dashes=dashes))


@lru_cache(maxsize=64)
def hairlines(outline: Outline, dashes: tuple[float, ...] = ()) -> tuple[Shape, ...]:
    """Dark on light, so that it shows on any artwork."""
    return stroked(outline, HAIRLINE * 2.4, dashes, WHITE), stroked(outline, HAIRLINE, dashes)


def fold_line(segment: Segment) -> tuple[Shape, ...]:
    return hairlines(lines([segment]), dashes=(1.5, 1.2))


def corner_crosses(trims: Iterable[Rect]) -> tuple[Shape, ...]:
    """These are what is left to cut by once the margins are off."""
    corners = {(round(x, 4), round(y, 4)) for trim in trims for x, y in trim.corners()}
    arms: list[Segment] = []
    for x, y in sorted(corners):
        arms.append(((x - _CROSS, y), (x + _CROSS, y)))
        arms.append(((x, y - _CROSS), (x, y + _CROSS)))
    return hairlines(lines(arms))


def margin_marks(trims: Sequence[Rect], block: Rect, page: Size, strip: "Strip") -> tuple[Shape, ...]:
    """Each cut, carried from `block` out into the margin, but not through the caption."""
    xs = sorted({round(x, 4) for trim in trims for x in (trim.x, trim.right)})
    ys = sorted({round(y, 4) for trim in trims for y in (trim.y, trim.bottom)})
    band, block = strip.rect, block.grown(_CLEAR)
    down = _either_side(block.y, block.bottom, page.height)
    across = _either_side(block.x, block.right, page.width)
    # A cut right beside the strip has its crosses, and a mark along it would underline the caption.
    if strip.at_side:
        xs = [x for x in xs if not band.x < x < band.right + _SHORTEST_MARK]
        across = _outside(across, band.x, band.right)
    else:
        ys = [y for y in ys if not band.y - _SHORTEST_MARK < y < band.bottom]
        down = _outside(down, band.y, band.bottom)
    upright = [((x, top), (x, foot)) for x in xs for top, foot in down if foot - top > _SHORTEST_MARK]
    level = [((left, y), (right, y)) for y in ys for left, right in across if right - left > _SHORTEST_MARK]
    return hairlines(lines(upright + level))


def _either_side(low: float, high: float, length: float) -> list[Interval]:
    return [(max(0, low - _MARK), low), (high, min(length, high + _MARK))]


def _outside(stretches: list[Interval], low: float, high: float) -> list[Interval]:
    """What is left of each before and after a gap. That may have no length."""
    return [part for start, end in stretches for part in ((start, min(end, low)), (max(start, high), end))]


@dataclass(frozen=True)
class Strip:
    """The band that holds the caption and ruler: along the bottom, or up the left side."""

    page: Size
    at_side: bool
    depth: float = STRIP
    opposite: bool = False
    """Along the top or the right side instead, as on the back of a sheet."""
    offset: Point = (0, 0)
    """That of the backs, which would otherwise slide under it."""
    shortened: float = 0
    """At each end, to keep away from a cutter's marks."""

    @property
    def rect(self) -> Rect:
        area = translation(*self.offset).rect(printable(self.page))
        if self.at_side:
            return Rect(area.right - self.depth if self.opposite else area.x, area.y, self.depth, area.height)
        y = area.y if self.opposite else area.bottom - self.depth
        return Rect(area.x + self.shortened, y, area.width - 2 * self.shortened, self.depth)

    @property
    def rest(self) -> Rect:
        """The printable area that it leaves."""
        area = printable(self.page)
        if self.at_side:
            return Rect(area.x + self.depth, area.y, area.width - self.depth, area.height)
        return Rect(area.x, area.y, area.width, area.height - self.depth)

    @property
    def length(self) -> float:
        return self.rect.height if self.at_side else self.rect.width

    @property
    def matrix(self) -> Matrix:
        """From the strip's own coordinates, which run along it, to the page's."""
        rect = self.rect
        return translation(rect.x, rect.bottom) @ rotation(-90) if self.at_side else translation(rect.x, rect.y)

    def caption(self, text: str) -> tuple[Mark, ...]:
        top, span = self.depth - STRIP + 0.3, min(_RULER, int(self.length / 30) * 10)
        start = self.length - span - 0.2
        return (
            _ruler(span)._replace(matrix=self.matrix @ translation(start, top + STRIP - 0.5)),
            Label(text, Rect(0, top, max(1, start - 26), STRIP - 0.5), matrix=self.matrix),
            Label(f"{span} mm ({span / INCH:.2f} in)", Rect(start - 24, top, 23, STRIP - 0.5), 6, "right", self.matrix),
        )

    def behind(self, printing: Printing) -> "Strip":
        """The strip on the back of the sheet."""
        mirror = turning_over(self.page, printing).matrix
        flipped = mirror.a < 0 if self.at_side else mirror.d < 0
        return replace(self, opposite=flipped, offset=printing.back_offset)


@lru_cache(maxsize=8)
def _ruler(span: int) -> Shape:
    ticks = [((mm, 0), (mm, -_tick_length(mm))) for mm in range(span + 1)]
    return stroked(lines([((0, 0), (span, 0)), *ticks]), HAIRLINE * 1.3)


def _tick_length(mm: int) -> float:
    if mm % 10 == 0:
        return 2.2
    return 1.3 if mm % 5 == 0 else 0.7


def scissors_area(paper: Size) -> Size:
    """The room for nets at true size."""
    room = Strip(Size(*sorted(paper)), at_side=False).rest
    return Size(room.width, room.height - 2)


def bled_in_grid(trim: Rect, index: int, columns: int, filled: int, between: float, outside: float) -> Rect:
    """A cell's trim, grown by `between` on each side where a filled cell lies beside it, and else by `outside`."""
    column = index % columns
    neighbours = (column > 0, index >= columns, column < columns - 1 and index + 1 < filled, index + columns < filled)
    left, top, right, bottom = (between if beside else outside for beside in neighbours)
    return Rect(trim.x - left, trim.y - top, trim.width + left + right, trim.height + top + bottom)


def centred(size: Size, strip: Strip) -> Rect:
    """In the middle of the page, or as near to it as the strip allows."""
    page, room = strip.page, strip.rest
    x = max((page.width - size.width) / 2, room.x if strip.at_side else MARGIN)
    return Rect(x, min((page.height - size.height) / 2, room.bottom - size.height), *size)


def clear_of(window: Rect, strip: Strip) -> Rect:
    """`window`, cut short where its bleed would run into the strip."""
    room, page = strip.rest, strip.page
    free = Rect(room.x, 0, page.width, page.height) if strip.at_side else Rect(0, 0, page.width, room.bottom)
    return window.within(free)
