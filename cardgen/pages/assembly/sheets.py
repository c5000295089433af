"""What the guide's pages share: a sheet that fills from the top, its type, and the codes of parts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from cardgen.base.colors import parse_color
from cardgen.base.geometry import Matrix, Rect, translation
from cardgen.base.units import POINT, Size
from cardgen.game.boards import column_letters
from cardgen.game.model import Game
from cardgen.pages.guides import Strip
from cardgen.pages.page import INK, Label, Mark, Page
from cardgen.pieces.models import Model
from cardgen.pieces.panels import Net
from cardgen.scene.lettering import Letterer
from cardgen.text.fonts import FontLibrary
from cardgen.text.markup import Fragment
from cardgen.text.placing import Frame, set_text
from cardgen.text.style import TextStyle

MARGIN = 12.0
_BOLD = "\0"
"""Goes round bold words. A game's own words can't hold it: `plain` sees to that."""


def plain(words: str) -> str:
    return words.replace(_BOLD, "")


def bold(words: str) -> str:
    return f"{_BOLD}{plain(words)}{_BOLD}"


@dataclass
class GuidePage:
    size: Size
    y: float = MARGIN
    marks: list[Mark] = field(default_factory=list)

    @property
    def room(self) -> Rect:
        return Rect(MARGIN, self.y, self.size.width - 2 * MARGIN, self.size.height - MARGIN - 1 - self.y)


class Manual:
    def __init__(self, game: Game, fonts: FontLibrary, paper: Size) -> None:
        self.game = game
        self.fonts = fonts
        self.size = Size(*sorted(paper))
        self.colors = game.workshop.colors
        self.accent = parse_color(game.style.color).readable_on_white()
        self.numbers = {piece: number for number, piece in enumerate(game.workshop.pieces, 1)}
        self._strip = Strip(self.size, at_side=False)

    def code(self, model: Model, net: Net) -> str:
        """Such as 4b: the piece's number and the part's letter. A name is too long to fit on a small part."""
        names = list(dict.fromkeys(net.name for solid in model.solids for net in solid.nets))
        return f"{self.numbers[model.piece]}{column_letters(names.index(net.name)).lower()}"

    def _write(self, sheet: GuidePage, parts: Sequence[Fragment], style: TextStyle, frame: Rect) -> None:
        box = Frame(Rect(frame.x, sheet.y, frame.width, 0), leading=1.25, scales=(1, 0.8, 0.6, 0.4))
        text = set_text([style.span(part) for part in parts], box, self.fonts)
        sheet.marks.append(Letterer().text(text.placed))
        sheet.y += text.height + 1.4

    def heading(self, sheet: GuidePage, words: str, points: float = 15, frame: Rect | None = None) -> None:
        family = self.game.style.heading_font
        style = TextStyle(points * POINT, (family,), self.fonts.heading(family).weight, fill=self.accent)
        if sheet.y > MARGIN and not frame:
            sheet.y += 3
        self._write(sheet, [Fragment(words)], style, frame or sheet.room)

    def paragraph(self, sheet: GuidePage, words: str, frame: Rect, points: float = 9.5) -> None:
        parts = [Fragment(part, bold=bool(index % 2)) for index, part in enumerate(words.split(_BOLD))]
        self._write(sheet, parts, self._body(points), frame)

    def _body(self, points: float) -> TextStyle:
        return TextStyle(points * POINT * min(1, self.size.width / 200), fill=INK)

    def entries(self, sheet: GuidePage, entries: Sequence[str], numbered: bool = False) -> None:
        room, marker = sheet.room, self._body(9.5)._replace(fill=self.accent)
        for number, entry in enumerate(entries, 1):
            top = sheet.y
            self._write(sheet, [Fragment(f"{number}." if numbered else "•", bold=True)], marker, room)
            sheet.y = top
            self.paragraph(sheet, entry, Rect(room.x + 6, 0, room.width - 6, 0))

    def pages(self, sheets: Sequence[GuidePage], title: str, total: int) -> list[Page]:
        foot = Rect(MARGIN, self.size.height - MARGIN + 0.5, self.size.width - 2 * MARGIN, 4)
        return [
            Page(self.size, (*sheet.marks, Label(f"{self.game.name} · {title} · page {number} of {total}", foot, 7)))
            for number, sheet in enumerate(sheets, 1)
        ]

    @property
    def onto_page(self) -> Matrix:
        """From a mat that was nested for scissors, to its page."""
        return translation(self._strip.rest.x, self._strip.rest.y)

    def true_size_page(self, marks: Iterable[Mark], title: str, number: int, total: int) -> Page:
        caption = f"{self.game.name} · {title} · page {number} of {total} · print at 100%"
        return Page(self.size, (*marks, *self._strip.caption(caption)))
