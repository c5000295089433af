"""Blocks in; flowables out, in the game's fonts and colour."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from cardgen.base.colors import WHITE, Color, parse_color
from cardgen.base.units import POINT, Size
from cardgen.pages.rulebook.blocks import (
    WIDEST_IN_CELL,
    Block,
    Break,
    Callout,
    Cell,
    Code,
    Divider,
    FigureBlock,
    Heading,
    Listed,
    Prose,
    Rulebook,
    TableBlock,
    TableOfContents,
    Words,
)
from cardgen.pages.rulebook.diagrams import code_lines, diagram_width
from cardgen.pages.rulebook.flowables import ContentsLine, Faces, Flowable, Rule, Stop, TableFlow, Text, TintedBox
from cardgen.render.drawer import FaceDrawer
from cardgen.scene.lettering import Letterer
from cardgen.scene.signposts import Bookmark
from cardgen.text.columns import column_widths
from cardgen.text.lines import break_lines, widest_line
from cardgen.text.markup import Fragment
from cardgen.text.placing import Align
from cardgen.text.shaping import Paragraph, shape_paragraphs
from cardgen.text.style import TextSpan, TextStyle

BODY, _SMALL, FINE = 9.5, 8.3, 7.0
_FINEST = 6.0
_MOST_ABREAST = 3
"""Pictures in a cell."""
_HEADINGS = {1: 19, 2: 15}
_CELL_PADDING, _BOX_PADDING = Size(1.3, 0.8), Size(2.6, 1.8)
_MIRRORED: dict[Align, Align] = {"start": "right", "left": "right", "right": "left"}
_INK = Color(0.1, 0.1, 0.12)


class Setter:
    def __init__(self, drawer: FaceDrawer, book: Rulebook) -> None:
        self.is_mirrored = book.is_right_to_left
        self.headings = [block for block in book.blocks if isinstance(block, Heading)]
        self.targets = {f"#{heading.name}" for heading in self.headings}
        self.pages: dict[str, int] = {}
        """Where each heading has come to lie."""
        self.fonts, self.style, self.letterer = drawer.fonts, drawer.game.style, Letterer(drawer.draw_icon)
        self.accent = parse_color(self.style.color)._replace(alpha=1)
        self.deep = self.accent.readable_on_white()
        self.tint = self.accent.mixed(WHITE, 0.9)

    def body(self, points: float) -> TextStyle:
        return TextStyle(points * POINT, (self.style.font,), fill=_INK)

    def strong(self, points: float) -> TextStyle:
        return self.body(points)._replace(weight=700, fill=self.deep)

    def display(self, points: float) -> TextStyle:
        weight = self.fonts.heading(self.style.heading_font).weight
        return TextStyle(points * POINT, (self.style.heading_font, self.style.font), weight, fill=self.deep)

    def shaped(self, words: Words, style: TextStyle) -> list[Paragraph]:
        spans = [style.span(self.linked(fragment)) for fragment in words]
        paragraphs, _ = shape_paragraphs(spans, self.fonts, is_prose=True)
        return paragraphs

    def linked(self, fragment: Fragment) -> Fragment:
        """A link is in colour, unless it leads to no heading."""
        if fragment.link.startswith("#") and fragment.link not in self.targets:
            return fragment._replace(link="")
        return fragment._replace(color=fragment.color or self.deep) if fragment.link else fragment

    def text(
        self,
        words: Words,
        style: TextStyle,
        width: float,
        leading: float = 1.32,
        align: Align = "start",
        indent: float = 0,
    ) -> Text:
        lines = break_lines(self.shaped(words, style), width - indent, leading)
        if self.is_mirrored:
            align = _MIRRORED.get(align, align)
        return Text(lines, width, self.fonts, self.letterer, align, indent, is_mirrored=self.is_mirrored)

    def story(self, blocks: Sequence[Block], points: float, width: float, page_width: float) -> Iterator[Flowable]:
        """What is too wide for a column goes across the page, with the heading or the words that lead up to it."""
        are_wide = [width < page_width and self.least_width(block) > width for block in blocks]
        for index in reversed(range(len(blocks) - 1)):
            if are_wide[index + 1] and _leads_on(blocks[index]):
                are_wide[index] = True
        for block, is_wide in zip(blocks, are_wide, strict=True):
            for flowable in self.flow([block], points, page_width if is_wide else width):
                yield replace(flowable, is_wide=is_wide)

    def least_width(self, block: Block) -> float:
        """That it can be read at."""
        if isinstance(block, TableBlock):
            least, _ = self.column_limits(block, FINE)
            return sum(least)
        if isinstance(block, FigureBlock) and block.is_wide:
            return math.inf
        if isinstance(block, Code):
            return diagram_width(block, FINE * POINT) + 2 * _BOX_PADDING.width
        return 0

    def flow(self, blocks: Sequence[Block], points: float, width: float, indent: float = 0) -> Iterator[Flowable]:
        for block in blocks:
            match block:
                case Heading():
                    yield self.heading(block, points, width)
                case TableOfContents():
                    yield from self.contents(points, width)
                case Prose(words):
                    text = self.text(words, self.body(points), width, indent=indent)
                    yield text.spaced(0, 1 if indent else 1.8, _leads_on(block))
                case Listed():
                    yield from self.listed(block, points, width, indent)
                case Callout():
                    yield self.callout(block, points, width).spaced(1.8, 2.6)
                case TableBlock():
                    parts = self.parts_that_fit(block, width)
                    yield from (self.table(part, points - (BODY - _SMALL), width).spaced(1.8, 3) for part in parts)
                case Code():
                    yield self.code(block, points - (BODY - _SMALL), width).spaced(1.8, 2.6)
                case FigureBlock():
                    yield from self.figure(block, width)
                case Break(starts):
                    yield Stop(ends_page=starts == "page")
                case Divider():
                    yield Rule(width, self.accent).spaced(2, 2)

    def heading(self, block: Heading, points: float, width: float) -> Flowable:
        if block.level in _HEADINGS:
            heading = self.text(block.words, self.display(_HEADINGS[block.level]), width, 1.2)
            return replace(heading, rule=self.accent, bookmark=_bookmark(block)).spaced(5, 1.8, keep=True)
        heading = self.text(block.words, self.strong(points + 1), width, 1.2)
        return replace(heading, bookmark=_bookmark(block)).spaced(3, 0.8, keep=True)

    def byline(self, words: Words, width: float) -> Text:
        return self.text(words, self.body(BODY)._replace(fill=self.deep, letter_spacing=0.1), width, align="center")

    def figure(self, block: FigureBlock, width: float) -> Iterator[Flowable]:
        faces = Faces.arranged(block.faces, width, block.columns)
        if not block.caption:
            yield faces.spaced(2.4, 1.2 if block.keeps_with_next else 3, block.keeps_with_next)
            return
        yield faces.spaced(2.4, 1.2, keep=True)
        caption = self.text(block.caption, self.body(_SMALL)._replace(italic=True), width, align="center")
        yield caption.spaced(0, 3, block.keeps_with_next)

    def code(self, block: Code, points: float, width: float) -> TintedBox:
        inside = width - 2 * _BOX_PADDING.width
        lines = code_lines(block, self.body(points), inside, self.fonts)
        return TintedBox([Text(lines, inside, self.fonts, self.letterer, "left")], width, self.tint, _BOX_PADDING)

    def contents(self, points: float, width: float) -> Iterator[Flowable]:
        """The headings of the highest level that has more than one."""
        levels = [heading.level for heading in self.headings]
        level = min((level for level in levels if levels.count(level) > 1), default=1)
        return (self.contents_line(heading, points, width) for heading in self.headings if heading.level == level)

    def contents_line(self, heading: Heading, points: float, width: float) -> Flowable:
        def page() -> Text:
            return self.text((Fragment(str(self.pages[heading.name])),), self.strong(points), width, align="right")

        words = tuple(fragment._replace(link=f"#{heading.name}") for fragment in heading.words)
        return ContentsLine(self.text(words, self.body(points), width - 8), page).spaced(0, 0.9)

    def listed(self, block: Listed, points: float, width: float, indent: float) -> Iterator[Flowable]:
        for index, entry in enumerate(block.entries):
            flowables = list(self.flow(entry, points, width, indent + 5))
            if flowables and not isinstance(flowables[0], Text):
                # An item that starts with a picture or a box still needs a line for its number.
                line = self.text((Fragment("\u00a0"),), self.body(points), width, indent=indent + 5)
                flowables.insert(0, line.spaced(0, 0, keep=True))
            if len(entry) > 1 and isinstance(entry[1], FigureBlock):
                flowables[0] = replace(flowables[0], keeps_with_next=True)
            if flowables:
                bullet = "•" if block.first_number is None else f"{block.first_number + index}."
                bullet = f"\u200f{bullet}" if self.is_mirrored else bullet
                flowables[0] = replace(cast(Text, flowables[0]), bullet=TextSpan(bullet, self.strong(points)))
            if flowables and index == len(block.entries) - 1 and not indent:
                flowables[-1] = replace(flowables[-1], after=2)
            yield from flowables

    def callout(self, block: Callout, points: float, width: float) -> TintedBox:
        inside = width - 2 * _BOX_PADDING.width
        contents = list(self.flow(block.blocks, points - 0.6, inside))
        if block.is_house_rule:
            style = self.strong(FINE)._replace(letter_spacing=0.25)
            contents.insert(0, self.text((Fragment("HOUSE RULE"),), style, inside).spaced(0, 0.3))
        return TintedBox(contents, width, self.tint, _BOX_PADDING, self.accent if block.is_house_rule else None)

    def row_styles(self, block: TableBlock, points: float) -> list[TextStyle]:
        body = self.body(points)
        return [body._replace(weight=700, fill=WHITE), *[body] * (len(block.rows) - 1)]

    def column_limits(self, block: TableBlock, points: float) -> tuple[list[float], list[float]]:
        """The least width that each column needs, and the most that it can use."""
        least, most = [0.0] * len(block.aligns), [0.0] * len(block.aligns)
        for row, style in zip(block.rows, self.row_styles(block, points), strict=True):
            for index, cell in enumerate(row):
                for part in cell:
                    if isinstance(part, FigureBlock):
                        narrow, wide = 0.6 * _width_in_cell(part), _width_in_cell(part)
                    else:
                        paragraphs = self.shaped(part.words, style)
                        narrow, wide = widest_line(paragraphs, 0), widest_line(paragraphs, math.inf)
                    least[index], most[index] = max(least[index], narrow), max(most[index], wide)
        padding = 2 * _CELL_PADDING.width + 0.05
        return [width + padding for width in least], [width + padding for width in most]

    def parts_that_fit(self, block: TableBlock, width: float) -> Iterator[TableBlock]:
        """A table with more columns than can be read is set as several, and each repeats the first column."""
        least, _ = self.column_limits(block, _FINEST)
        if sum(least) <= width or len(least) < 3:
            yield block
            return
        least, _ = self.column_limits(block, FINE)
        groups = [[0, 1]]
        for index in range(2, len(least)):
            if sum(least[each] for each in groups[-1]) + least[index] > width:
                groups.append([0])
            groups[-1].append(index)
        for group in groups:
            rows = tuple(tuple(row[index] for index in group) for row in block.rows)
            yield TableBlock(rows, tuple(block.aligns[index] for index in group))

    def table(self, block: TableBlock, largest: float, width: float) -> TableFlow:
        """Set smaller, down to fine print, until every column can take its longest word."""
        for points in (largest, *(less for less in (7.6, FINE, 6.5, _FINEST) if less < largest)):
            least, most = self.column_limits(block, points)
            if sum(least) <= width:
                break
        widths = column_widths(width, least, most)
        rows = [
            [
                self.cell(cell, style, across, align)
                for cell, align, across in zip(row, block.aligns, widths, strict=True)
            ]
            for row, style in zip(block.rows, self.row_styles(block, points), strict=True)
        ]
        return TableFlow([row[::-1] for row in rows] if self.is_mirrored else rows, self.deep, self.tint)

    def cell(self, cell: Cell, style: TextStyle, width: float, align: Align) -> TintedBox:
        inside = width - 2 * _CELL_PADDING.width
        contents: list[Flowable] = []
        for part in cell:
            if isinstance(part, Prose):
                contents.append(self.text(part.words, style, inside, 1.22, align))
                continue
            across = min(inside, _width_in_cell(part))
            contents.append(Faces.arranged(part.faces, across, part.columns or _MOST_ABREAST).spaced(0.8, 0.8))
            if part.caption:
                contents.append(self.text(part.caption, style._replace(italic=True), across, 1.22, "center"))
        return TintedBox(contents, width, None, _CELL_PADDING)


def _width_in_cell(figure: FigureBlock) -> float:
    return sum(min(shown.face.size.width, WIDEST_IN_CELL) for shown in figure.faces[:_MOST_ABREAST])


def _leads_on(block: Block) -> bool:
    if isinstance(block, Prose):
        return block.keeps_with_next or "".join(fragment.text for fragment in block.words).endswith(":")
    return isinstance(block, Heading)


def _bookmark(heading: Heading) -> Bookmark:
    title = "".join(each.text for each in heading.words if not each.icon).strip()
    return Bookmark(heading.name, title, heading.level, top=0)
