"""A Rulebook in; a two-column PDF out, in the game's fonts and colour."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from reportlab import platypus

from cardgen.colors import WHITE, Color, parse_color
from cardgen.export.canvas import FaceCanvas, PdfFile
from cardgen.export.columns import Column, paginate
from cardgen.export.flowables import Faces, Text
from cardgen.export.images import Images
from cardgen.export.sheets import label_layer
from cardgen.geometry import Matrix, Rect, polygon
from cardgen.impose.page import Label
from cardgen.render.kit import Kit
from cardgen.rulebook.blocks import Block, Callout, Divider, Figure, Heading, Listed, Prose, Rulebook, Table, Words
from cardgen.text.marks import Layer, Shape
from cardgen.text.markup import Fragment
from cardgen.text.setting import Align
from cardgen.text.style import Span, TextStyle
from cardgen.units import POINT, Size

_MARGIN, _GUTTER, _FOOT = 13.0, 7.0, 18.0
_BODY, _SMALL, _FINE = 9.5, 8.3, 7.0
_HEADINGS = {1: 19, 2: 15, 3: 11}
_PAD = 1.3
_INK = Color(0.1, 0.1, 0.12)


class RulebookPages:
    """Laid out when it is made, so that `check` finds what won't fit, and drawn only by `pdf`."""

    def __init__(self, book: Rulebook, kit: Kit, paper: Size) -> None:
        self.book, self.kit, self.page = book, kit, Size(*sorted(paper))
        self.area = area = Rect(_MARGIN, _MARGIN, self.page.width - 2 * _MARGIN, self.page.height - _MARGIN - _FOOT)
        count = 2 if area.width > 150 else 1
        self.column = (area.width - _GUTTER * (count - 1)) / count
        self.banner = area._replace(height=area.width * book.banner.size.height / book.banner.size.width)
        self.first_top = self.banner.bottom + 6
        self.setter = _Setter(kit, self.column)

        def laid_out(body: float, fine: float) -> list[list[Column]]:
            story = [*self.setter.flow(book.blocks, body), *self.setter.flow(book.credits, fine)]
            first_depth = (area.bottom - self.first_top) / POINT
            return list(paginate(story, count, self.column / POINT, first_depth, area.height / POINT))

        self.pages = pages = laid_out(_BODY, _FINE)
        if len(pages) > 1 and max(foot for filled in pages[-1] for _, foot in filled) * POINT < area.height / 4:
            # Slightly smaller type is better than a page for the last few lines.
            self.pages = min(pages, laid_out(_BODY - 0.5, _FINE - 1), key=len)

    def pdf(self, images: Images) -> bytes:
        figures = [f for columns in self.pages for filled in columns for f, _ in filled if isinstance(f, Faces)]
        images.prepare([(self.book.banner, 1), *((face, f.shown_at) for f in figures for face, _ in f.faces)])
        file = PdfFile()
        canvas = FaceCanvas(file, f"{self.kit.game.name}: rules", images, self.page)
        for number, columns in enumerate(self.pages, 1):
            self._decorate(canvas, number)
            top = (self.page.height - (self.first_top if number == 1 else self.area.y)) / POINT
            for index, filled in enumerate(columns):
                for flowable, foot in filled:
                    flowable.drawOn(canvas, (self.area.x + index * (self.column + _GUTTER)) / POINT, top - foot)
            canvas.showPage()
        canvas.save()
        return file.data

    def _decorate(self, canvas: FaceCanvas, number: int) -> None:
        area, banner = self.area, self.banner
        canvas.saveState()
        canvas.use_millimetres(self.page.height / POINT)
        foot = Rect(area.x, area.bottom + 5, area.width, 4)
        labels = Label(self.kit.game.name, foot, 8, bold=True), Label(str(number), foot, 8, "right", bold=True)
        rule = Shape(polygon(Rect(area.x, foot.y - 1.4, area.width, 0.7).corners()), self.setter.accent)
        canvas.draw_layers([Layer((rule,)), *(label_layer(label, self.kit.fonts) for label in labels)])
        if number == 1:
            scale = banner.width / self.book.banner.size.width
            canvas.clip_to(polygon(banner.corners()))
            canvas.apply(Matrix(scale, 0, 0, scale, banner.x, banner.y))
            canvas.draw_face(self.book.banner)
        canvas.restoreState()


def _spaced(flowable: Any, before: float, after: float, keep: bool = False) -> Any:
    flowable.spaceBefore, flowable.spaceAfter, flowable.keepWithNext = before / POINT, after / POINT, keep
    return flowable


class _Setter:
    def __init__(self, kit: Kit, width: float) -> None:
        self.fonts, self.style, self.width = kit.fonts, kit.game.style, width
        self.accent = parse_color(self.style.color)
        self.deep = self.accent.readable_on_white()
        self.tint = self.accent.mixed(WHITE, 0.9)

    def body(self, points: float) -> TextStyle:
        return TextStyle(points * POINT, (self.style.font,), fill=_INK)

    def display(self, points: float) -> TextStyle:
        weight = self.fonts.heading(self.style.heading_font).weight
        return TextStyle(points * POINT, (self.style.heading_font, self.style.font), weight, fill=self.deep)

    def text(
        self, words: Words, style: TextStyle, leading: float = 1.32, align: Align = "start", indent: float = 0
    ) -> Text:
        return Text([style.span(fragment) for fragment in words], self.fonts, leading, align, indent)

    def flow(self, blocks: Sequence[Block], points: float, indent: float = 0) -> Iterator[Any]:
        for block in blocks:
            match block:
                case Heading(level, words):
                    style = (
                        self.display(_HEADINGS[level])
                        if level < 3
                        else replace(self.body(points + 1), weight=700, fill=self.deep)
                    )
                    heading = self.text(words, style, 1.2)
                    heading.rule = self.accent if level < 3 else None
                    yield _spaced(heading, 5 if level < 3 else 3, 1.8 if level < 3 else 0.8, keep=True)
                case Prose(words):
                    introduces = "".join(fragment.text for fragment in words).endswith(":")
                    yield _spaced(
                        self.text(words, self.body(points), indent=indent), 0, 1 if indent else 1.8, introduces
                    )
                case Listed():
                    yield from self.listed(block, points, indent)
                case Callout():
                    yield _spaced(self.callout(block, points), 1.8, 2.6)
                case Table():
                    yield _spaced(self.table(block, points - (_BODY - _SMALL)), 1.8, 3)
                case Figure(faces, caption, columns):
                    yield _spaced(Faces(faces, columns), 2.4, 1.2 if caption else 3, keep=bool(caption))
                    if caption:
                        yield _spaced(self.text(caption, replace(self.body(_SMALL), italic=True), align="center"), 0, 3)
                case Divider():
                    yield _spaced(platypus.HRFlowable("100%", 0.5, color=self.accent[:3]), 2, 2)

    def listed(self, block: Listed, points: float, indent: float) -> Iterator[Any]:
        style = replace(self.body(points), weight=700, fill=self.deep)
        for index, entry in enumerate(block.entries):
            flowables = list(self.flow(entry, points, indent + 5))
            if flowables and isinstance(flowables[0], Text):
                flowables[0].bullet = Span(
                    "•" if block.first_number is None else f"{block.first_number + index}.", style
                )
            if flowables and index == len(block.entries) - 1 and not indent:
                flowables[-1].spaceAfter = 2 / POINT
            yield from flowables

    def callout(self, block: Callout, points: float) -> Any:
        contents = list(self.flow(block.blocks, points - 0.6))
        if block.is_house_rule:
            style = replace(self.body(_FINE), weight=700, fill=self.deep, letter_spacing=0.25)
            contents.insert(0, _spaced(self.text((Fragment("HOUSE RULE"),), style), 0, 0.3))
        commands = [("BACKGROUND", (0, 0), (-1, -1), self.tint[:3]), *_padding(2.6, 1.8)]
        if block.is_house_rule:
            commands.append(("LINEBEFORE", (0, 0), (0, -1), 2.5, self.accent[:3], "butt"))
        return platypus.Table([[contents]], ["100%"], style=commands)

    def table(self, block: Table, largest: float) -> Any:
        """Set smaller, down to fine print, until every column can take its longest word."""
        for points in (largest, *(less for less in (7.6, _FINE, 6.5, 6) if less < largest)):
            body = self.body(points)
            styles = [replace(body, weight=700, fill=WHITE), *[body] * (len(block.rows) - 1)]
            cells = [
                [self.text(words, style, 1.22, align) for words, align in zip(row, block.aligns, strict=True)]
                for row, style in zip(block.rows, styles, strict=True)
            ]
            measures = [[cell.widths() for cell in column] for column in zip(*cells, strict=True)]
            least, most = ([max(cell[n] for cell in column) + 2 * _PAD + 0.05 for column in measures] for n in (0, 1))
            if sum(least) <= self.width:
                break
        commands = [
            ("BACKGROUND", (0, 0), (-1, 0), self.deep[:3]),
            ("ROWBACKGROUNDS", (0, 1), (-1, -1), [None, self.tint[:3]]),
            ("LINEBELOW", (0, -1), (-1, -1), 0.6, self.deep[:3], "butt"),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
            *_padding(_PAD, 0.8),
        ]
        widths = [width / POINT for width in _share(self.width, least, most)]
        return platypus.Table(cells, widths, style=commands, repeatRows=1, rowSplitRange=(3, -2))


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


def _padding(across: float, down: float) -> list[Any]:
    sides = {"LEFT": across, "RIGHT": across, "TOP": down, "BOTTOM": down}
    return [(f"{side}PADDING", (0, 0), (-1, -1), amount / POINT) for side, amount in sides.items()]
