"""The things that fill a rulebook's columns. Each is made for one width, and knows its height and how to split."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeAlias

from cardgen.base.colors import Color
from cardgen.base.geometry import Pen, Rect, polygon, scaling, transformed, translation, union
from cardgen.base.units import Size
from cardgen.pages.page import Mark, Placement
from cardgen.pages.rulebook.blocks import Shown
from cardgen.scene.lettering import Letterer
from cardgen.scene.nodes import Shape
from cardgen.scene.paths import path_of, rect_path
from cardgen.scene.signposts import Bookmark, Link
from cardgen.text.fonts import FontLibrary
from cardgen.text.lines import Line, height_of
from cardgen.text.placing import Align, Frame, place_lines, set_text
from cardgen.text.style import TextSpan

_GAP = 2.0
_TALLEST, _WORTH_KEEPING = 125.0, 0.6
_SHORT_TABLE = 42
"""In millimetres, about six rows. One so short is read at a glance, and is never split."""
_EDGE = Color(0.35, 0.35, 0.35)
_FAINT = Color(0.8, 0.8, 0.8)
_FEWEST_LINES = 2
_USUAL_SCALE, _SHRUNK = 0.7, 0.85


@dataclass(frozen=True, kw_only=True)
class Flowable:
    before: float = 0
    after: float = 0
    keeps_with_next: bool = False
    is_wide: bool = False
    """Whether it lies across the page, and not in a column."""

    @property
    def height(self) -> float:
        raise NotImplementedError

    def marks(self, x: float, y: float) -> Iterator[Mark]:
        raise NotImplementedError

    def split(self, room: float) -> Sequence["Flowable"]:
        """A part that fits and the rest, or nothing."""
        return ()

    def spaced(self, before: float, after: float, keep: bool = False) -> Self:
        return replace(self, before=before, after=after, keeps_with_next=keep)


@dataclass(frozen=True)
class Stop(Flowable):
    """Ends its column, or its page."""

    ends_page: bool

    @property
    def height(self) -> float:
        return 0


class InColumn(NamedTuple):
    flowable: Flowable
    foot: float
    """How far down it ends."""


Column: TypeAlias = list[InColumn]


def fill_column(story: Sequence[Flowable], depth: float, is_deepest: bool) -> tuple[Column, Sequence[Flowable]]:
    """As much as fits, and the rest."""
    column: Column = []
    for index, flowable in enumerate(story):
        if isinstance(flowable, Stop):
            if column:
                return column, story[index + 1 :]
            continue
        top = column[-1].foot + max(column[-1].flowable.after, flowable.before) if column else 0
        if top + flowable.height <= depth:
            column.append(InColumn(flowable, top + flowable.height))
            continue
        if top < depth and len(parts := flowable.split(depth - top)) > 1:
            head, *tail = parts
            return [*column, InColumn(head, top + head.height)], [*tail, *story[index + 1 :]]
        kept = len(column)
        while kept and column[kept - 1].flowable.keeps_with_next:
            kept -= 1
        # A heading is left behind only if no column could hold it with what follows.
        if not kept and is_deepest:
            kept = len(column)
        return column[:kept], story[index - (len(column) - kept) :]
    return column, ()


def stacked(flowables: Sequence[Flowable]) -> list[float]:
    """The top of each, and then the foot of the last."""
    tops = [0.0]
    for upper, lower in itertools.zip_longest(flowables, flowables[1:]):
        tops.append(tops[-1] + upper.height + (max(upper.after, lower.before) if lower else 0))
    return tops


@dataclass(frozen=True)
class Text(Flowable):
    lines: Sequence[Line]
    width: float
    fonts: FontLibrary
    letterer: Letterer
    align: Align = "start"
    indent: float = 0
    bullet: TextSpan | None = None
    rule: Color | None = None
    bookmark: Bookmark | None = None
    is_mirrored: bool = False

    @property
    def height(self) -> float:
        return height_of(self.lines) + (1 if self.rule else 0)

    def split(self, room: float) -> Sequence[Flowable]:
        lines = self.lines
        fitting = sum(height_of(lines[: n + 1]) <= room for n in range(len(lines) - _FEWEST_LINES))
        if fitting < _FEWEST_LINES:
            return ()
        return replace(self, lines=lines[:fitting]), replace(self, lines=lines[fitting:], bullet=None)

    def marks(self, x: float, y: float) -> Iterator[Mark]:
        left = x if self.is_mirrored else x + self.indent
        frame = Frame(Rect(left, y, self.width - self.indent, 0), self.align)
        # A word or address too long for the column is made smaller, not cut off.
        scale = min([1, *(frame.rect.width / line.width for line in self.lines if line.width)])
        if self.bullet and self.lines:
            leading = self.lines[0].height / self.lines[0].size
            beside = Frame(Rect(frame.rect.x - 1.3, y, 0, 0), "right", leading=leading)
            if self.is_mirrored:
                beside = Frame(Rect(frame.rect.right + 1.3, y, 0, 0), "left", leading=leading)
            yield self.letterer.text(set_text([self.bullet], beside, self.fonts).placed)
        placed = place_lines(self.lines, frame, self.fonts, scale).placed
        yield self.letterer.text(placed)
        for (link, _), words in itertools.groupby(placed, lambda each: (each.style.link, each.matrix.f)):
            if link and (box := union(each.matrix.rect(Rect(0, -0.9, each.advance, 1.15)) for each in words)):
                yield Link(box, link)
        if self.bookmark:
            yield self.bookmark._replace(top=y - 2)
        if self.rule:
            yield Shape(rect_path(Rect(x, y + self.height - 0.6, self.width, 0.5)), self.rule)


@dataclass(frozen=True)
class ContentsLine(Flowable):
    """A line of the contents. Its page is known only once all is laid out."""

    title: Text
    page: Callable[[], Text]

    @property
    def height(self) -> float:
        return self.title.height

    def marks(self, x: float, y: float) -> Iterator[Mark]:
        page = self.page()
        yield from self.title.marks(x + (page.width - self.title.width) if page.is_mirrored else x, y)
        yield from page.marks(x, y)
        yield Shape(rect_path(Rect(x, y + self.height + 0.3, page.width, 0.1)), _FAINT)


@dataclass(frozen=True)
class Rule(Flowable):
    width: float
    color: Color

    @property
    def height(self) -> float:
        return 0.18

    def marks(self, x: float, y: float) -> Iterator[Mark]:
        yield Shape(rect_path(Rect(x, y, self.width, self.height)), self.color)


@dataclass(frozen=True)
class TintedBox(Flowable):
    """Flowables on a tinted ground."""

    contents: Sequence[Flowable]
    width: float
    ground: Color | None
    padding: Size
    edge: Color | None = None
    runs_on: bool = False

    @property
    def height(self) -> float:
        return stacked(self.contents)[-1] + 2 * self.padding.height

    def split(self, room: float) -> Sequence[Flowable]:
        if self.height <= _TALLEST and not self.runs_on:
            return ()
        column, rest = fill_column(self.contents, room - 2 * self.padding.height, is_deepest=False)
        if not (column and rest):
            return ()
        return replace(self, contents=[each for each, _ in column]), replace(self, contents=rest, runs_on=True)

    def marks(self, x: float, y: float) -> Iterator[Mark]:
        if self.ground:
            yield Shape(rect_path(Rect(x, y, self.width, self.height)), self.ground)
        if self.edge:
            yield Shape(rect_path(Rect(x - 0.44, y, 0.88, self.height)), self.edge)
        for flowable, top in zip(self.contents, stacked(self.contents), strict=False):
            yield from flowable.marks(x + self.padding.width, y + self.padding.height + top)


@dataclass(frozen=True)
class TableFlow(Flowable):
    """A table. Its first row is repeated where it runs on."""

    rows: Sequence[Sequence[TintedBox]]
    head: Color
    tint: Color

    @property
    def depths(self) -> list[float]:
        return [max(cell.height for cell in row) for row in self.rows]

    @property
    def height(self) -> float:
        return sum(self.depths)

    def split(self, room: float) -> Sequence[Flowable]:
        if self.height < _SHORT_TABLE:
            return ()
        # One row is left by itself only where a few tall rows might fit in no column together.
        fewest = 1 if self.height > _TALLEST and len(self.rows) < 6 else 2
        fitting = min(sum(foot <= room for foot in itertools.accumulate(self.depths)), len(self.rows) - fewest)
        if fitting <= fewest:
            return ()
        return replace(self, rows=self.rows[:fitting]), replace(self, rows=[self.rows[0], *self.rows[fitting:]])

    def marks(self, x: float, y: float) -> Iterator[Mark]:
        width = sum(cell.width for cell in self.rows[0])
        for number, (row, depth) in enumerate(zip(self.rows, self.depths, strict=True)):
            if number % 2 == 0:
                yield Shape(rect_path(Rect(x, y, width, depth)), self.tint if number else self.head)
            for cell, left in zip(row, itertools.accumulate((cell.width for cell in row), initial=x), strict=False):
                yield from cell.marks(left, y)
            y += depth
        yield Shape(rect_path(Rect(x, y - 0.1, width, 0.2)), self.head)


@dataclass(frozen=True)
class Faces(Flowable):
    """Faces in rows, at one scale."""

    rows: Sequence[Sequence[Shown]]
    width: float
    scale: float
    runs_on: bool = False

    @classmethod
    def arranged(cls, faces: Sequence[Shown], width: float, columns: int) -> "Faces":
        """A component is never larger than life."""
        widest = max(shown.face.size.width for shown in faces)
        tallest = max(shown.face.size.height for shown in faces)
        if not columns:
            fewest = 3 if widest < 100 else 1
            columns = max(fewest, int(width / (widest * _USUAL_SCALE + _GAP)))
        columns = min(len(faces), columns)
        rows = [faces[start : start + columns] for start in range(0, len(faces), columns)]
        scale = min((width - _GAP * (columns - 1)) / columns / widest, (_TALLEST - _GAP) / tallest)
        # A few rows are worth shrinking to keep together. More run on from column to column.
        together = (_TALLEST - _GAP * len(rows)) / len(rows) / tallest
        if together > _WORTH_KEEPING * min(scale, _USUAL_SCALE):
            scale = min(scale, together)
        if faces[0].component:
            largest = _USUAL_SCALE if widest > 40 else 1
            scale = max(0.01, min(scale, largest))
        return cls(rows, width, scale)

    @property
    def depths(self) -> list[float]:
        return [max(shown.face.size.height for shown in row) * self.scale for row in self.rows]

    @property
    def height(self) -> float:
        return sum(self.depths) + _GAP * (len(self.rows) - 1)

    def split(self, room: float) -> Sequence[Flowable]:
        if self.is_wide and len(self.rows) == 1 and not self.keeps_with_next and room >= _SHRUNK * self.height:
            # A little smaller is better than a gap at the foot of this page.
            return replace(self, scale=self.scale * room / self.height), Stop(ends_page=False)
        fitting = sum(foot - _GAP <= room for foot in itertools.accumulate(depth + _GAP for depth in self.depths))
        if not fitting or (self.height <= _TALLEST and not self.runs_on):
            return ()
        return replace(self, rows=self.rows[:fitting]), replace(self, rows=self.rows[fitting:], runs_on=True)

    def marks(self, x: float, y: float) -> Iterator[Mark]:
        for row, depth in zip(self.rows, self.depths, strict=True):
            left = x + (self.width - sum(shown.face.size.width * self.scale + _GAP for shown in row) + _GAP) / 2
            for face, component in row:
                across, down = (side * self.scale for side in face.size)
                box = Rect(left, y + (depth - down) / 2, across, down)
                corner = translation(box.x, box.y)
                outline = transformed(component.outline(self.scale), corner) if component else polygon(box.corners())
                yield Placement(face, box, box, outline=outline, skew=corner @ scaling(self.scale))
                if component:
                    yield Shape(path_of(outline), None, _EDGE, Pen(0.15))
                left += across + _GAP
            y += depth + _GAP
