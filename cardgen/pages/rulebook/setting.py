"""Blocks in; flowables out, in the game's fonts and colour."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.base.colors import WHITE, Color, parse_color
from cardgen.base.units import POINT
from cardgen.pages.rulebook.blocks import (
    Block,
    Callout,
    Contents,
    Divider,
    Figure,
    Heading,
    Listed,
    Prose,
    Rulebook,
    Table,
    Words,
)
from cardgen.pages.rulebook.flowables import Entry, Faces, Flowable, Grid, Panel, Rule, Text
from cardgen.render.kit import Kit
from cardgen.scene.lettering import Letterer
from cardgen.scene.signposts import Bookmark
from cardgen.text.columns import column_widths
from cardgen.text.lines import break_lines, widest_line
from cardgen.text.markup import Fragment
from cardgen.text.placing import Align
from cardgen.text.shaping import Paragraph, shape_paragraphs
from cardgen.text.style import Span, TextStyle

BODY, _SMALL, FINE = 9.5, 8.3, 7.0
_HEADINGS = {1: 19, 2: 15}
_CELL_PADDING, _BOX_PADDING = (1.3, 0.8), (2.6, 1.8)
_MIRRORED: dict[Align, Align] = {"start": "right", "left": "right", "right": "left"}
_INK = Color(0.1, 0.1, 0.12)


class Setter:
    def __init__(self, kit: Kit, book: Rulebook) -> None:
        self.is_mirrored = book.is_right_to_left
        self.headings = [block for block in book.blocks if isinstance(block, Heading)]
        self.pages: dict[str, int] = {}
        """Where each heading has come to lie."""
        self.fonts, self.style, self.letterer = kit.fonts, kit.game.style, Letterer(kit.draw_icon)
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
        known = {f"#{heading.name}" for heading in self.headings}
        words = tuple(f._replace(link="") if f.link[:1] == "#" and f.link not in known else f for f in words)
        spans = [style.span(f._replace(color=f.color or self.deep) if f.link else f) for f in words]
        return shape_paragraphs(spans, self.fonts, is_prose=True)[0]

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

    def flow(self, blocks: Sequence[Block], points: float, width: float, indent: float = 0) -> Iterator[Flowable]:
        for block in blocks:
            match block:
                case Heading(level, words) if level in _HEADINGS:
                    heading = self.text(words, self.display(_HEADINGS[level]), width, 1.2)
                    yield replace(heading, rule=self.accent, bookmark=_bookmark(block)).spaced(5, 1.8, keep=True)
                case Heading(_, words):
                    heading = self.text(words, self.strong(points + 1), width, 1.2)
                    yield replace(heading, bookmark=_bookmark(block)).spaced(3, 0.8, keep=True)
                case Contents():
                    yield from self.contents(points, width)
                case Prose(words):
                    introduces = "".join(fragment.text for fragment in words).endswith(":")
                    text = self.text(words, self.body(points), width, indent=indent)
                    yield text.spaced(0, 1 if indent else 1.8, introduces)
                case Listed():
                    yield from self.listed(block, points, width, indent)
                case Callout():
                    yield self.callout(block, points, width).spaced(1.8, 2.6)
                case Table():
                    yield self.table(block, points - (BODY - _SMALL), width).spaced(1.8, 3)
                case Figure(faces, caption, columns):
                    yield Faces.arranged(faces, width, columns).spaced(2.4, 1.2 if caption else 3, keep=bool(caption))
                    if caption:
                        style = self.body(_SMALL)._replace(italic=True)
                        yield self.text(caption, style, width, align="center").spaced(0, 3)
                case Divider():
                    yield Rule(width, self.accent).spaced(2, 2)

    def contents(self, points: float, width: float) -> Iterator[Flowable]:
        """The headings of the highest level that has more than one."""
        levels = [heading.level for heading in self.headings]
        level = min((level for level in levels if levels.count(level) > 1), default=1)
        for heading in (heading for heading in self.headings if heading.level == level):

            def page(name: str = heading.name) -> Text:
                return self.text((Fragment(str(self.pages[name])),), self.strong(points), width, align="right")

            words = tuple(fragment._replace(link=f"#{heading.name}") for fragment in heading.words)
            yield Entry(self.text(words, self.body(points), width - 8), page).spaced(0, 0.9)

    def listed(self, block: Listed, points: float, width: float, indent: float) -> Iterator[Flowable]:
        for index, entry in enumerate(block.entries):
            flowables = list(self.flow(entry, points, width, indent + 5))
            if flowables and isinstance(flowables[0], Text):
                bullet = "•" if block.first_number is None else f"{block.first_number + index}."
                bullet = f"\u200f{bullet}" if self.is_mirrored else bullet
                flowables[0] = replace(flowables[0], bullet=Span(bullet, self.strong(points)))
            if flowables and index == len(block.entries) - 1 and not indent:
                flowables[-1] = replace(flowables[-1], after=2)
            yield from flowables

    def callout(self, block: Callout, points: float, width: float) -> Panel:
        inside = width - 2 * _BOX_PADDING[0]
        contents = list(self.flow(block.blocks, points - 0.6, inside))
        if block.is_house_rule:
            style = self.strong(FINE)._replace(letter_spacing=0.25)
            contents.insert(0, self.text((Fragment("HOUSE RULE"),), style, inside).spaced(0, 0.3))
        return Panel(contents, width, self.tint, _BOX_PADDING, self.accent if block.is_house_rule else None)

    def table(self, block: Table, largest: float, width: float) -> Grid:
        """Set smaller, down to fine print, until every column can take its longest word."""
        padding = 2 * _CELL_PADDING[0]
        for points in (largest, *(less for less in (7.6, FINE, 6.5, 6) if less < largest)):
            body = self.body(points)
            styles = [body._replace(weight=700, fill=WHITE), *[body] * (len(block.rows) - 1)]
            columns = [[*map(self.shaped, column, styles)] for column in zip(*block.rows, strict=True)]
            least, most = (
                [max(widest_line(cell, room) for cell in column) + padding + 0.05 for column in columns]
                for room in (0, math.inf)
            )
            if sum(least) <= width:
                break
        widths = column_widths(width, least, most)
        rows = [
            [
                Panel([self.text(words, style, across - padding, 1.22, align)], across, None, _CELL_PADDING)
                for words, align, across in zip(row, block.aligns, widths, strict=True)
            ]
            for row, style in zip(block.rows, styles, strict=True)
        ]
        return Grid([row[::-1] for row in rows] if self.is_mirrored else rows, self.deep, self.tint)


def _bookmark(heading: Heading) -> Bookmark:
    return Bookmark(
        heading.name, "".join(each.text for each in heading.words if not each.icon).strip(), heading.level, 0
    )
