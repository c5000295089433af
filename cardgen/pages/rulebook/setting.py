"""Blocks in; flowables out, in the game's fonts and colour."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.base.colors import WHITE, Color, parse_color
from cardgen.base.units import POINT
from cardgen.pages.rulebook.blocks import Block, Callout, Divider, Figure, Heading, Listed, Prose, Table, Words
from cardgen.pages.rulebook.flowables import Faces, Flowable, Grid, Panel, Rule, Text
from cardgen.render.kit import Kit
from cardgen.scene.lettering import Letterer
from cardgen.text.lines import break_lines
from cardgen.text.markup import Fragment
from cardgen.text.placing import Align
from cardgen.text.shaping import Paragraph, shape_paragraphs
from cardgen.text.style import Span, TextStyle

BODY, _SMALL, FINE = 9.5, 8.3, 7.0
_HEADINGS = {1: 19, 2: 15}
_CELL_PADDING, _BOX_PADDING = (1.3, 0.8), (2.6, 1.8)
_INK = Color(0.1, 0.1, 0.12)


class Setter:
    def __init__(self, kit: Kit) -> None:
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
        return shape_paragraphs([style.span(fragment) for fragment in words], self.fonts)[0]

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
        return Text(lines, width, self.fonts, self.letterer, align, indent)

    def flow(self, blocks: Sequence[Block], points: float, width: float, indent: float = 0) -> Iterator[Flowable]:
        for block in blocks:
            match block:
                case Heading(level, words) if level in _HEADINGS:
                    heading = self.text(words, self.display(_HEADINGS[level]), width, 1.2)
                    yield replace(heading, rule=self.accent).spaced(5, 1.8, keep=True)
                case Heading(_, words):
                    yield self.text(words, self.strong(points + 1), width, 1.2).spaced(3, 0.8, keep=True)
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

    def listed(self, block: Listed, points: float, width: float, indent: float) -> Iterator[Flowable]:
        for index, entry in enumerate(block.entries):
            flowables = list(self.flow(entry, points, width, indent + 5))
            if flowables and isinstance(flowables[0], Text):
                bullet = "•" if block.first_number is None else f"{block.first_number + index}."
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
            least, most = ([_widest(column, room) + padding + 0.05 for column in columns] for room in (0, math.inf))
            if sum(least) <= width:
                break
        widths = _share(width, least, most)
        rows = [
            [
                Panel([self.text(words, style, across - padding, 1.22, align)], across, None, _CELL_PADDING)
                for words, align, across in zip(row, block.aligns, widths, strict=True)
            ]
            for row, style in zip(block.rows, styles, strict=True)
        ]
        return Grid(rows, self.deep, self.tint)


def _widest(cells: list[list[Paragraph]], room: float) -> float:
    return max((line.width for cell in cells for line in break_lines(cell, room, 1)), default=0)


def _share(room: float, least: list[float], most: list[float]) -> list[float]:
    """Narrow columns get all that they want, and the wide ones share the rest."""
    if sum(most) <= room or sum(least) >= room:
        wanted = [width + (room - sum(most)) * (width == max(most)) for width in most] if sum(most) <= room else least
        return [width * room / sum(wanted) for width in wanted]
    low, high = 0.0, room
    for _ in range(30):
        level = (low + high) / 2
        widths = [max(a, min(b, level * b**0.4)) for a, b in zip(least, most, strict=True)]
        low, high = (level, high) if sum(widths) < room else (low, level)
    return widths
