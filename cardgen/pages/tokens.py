"""Tokens, stand-up figures and dividers, packed in rows, one set after another."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Outline, Rect, polygon, token_outline, transformed, translation
from cardgen.base.units import BLEED, Size
from cardgen.game.model import Component
from cardgen.pages import guides
from cardgen.pages.guides import Strip
from cardgen.pages.page import Page, Placement, Printing, Sheet, about_horizontal, orientations, turning_over
from cardgen.render.items import Item, Rendered
from cardgen.scene.nodes import Shape

_TIGHT_BLEED = 1.0
_TOLERANCE = 1e-6


def foot_depth(standee: Size) -> float:
    return min(12, standee.width / 2)


@dataclass(frozen=True)
class _Cut:
    """The piece of paper that one token takes. Tokens with the same cut can share a row."""

    shape: str
    size: Size
    bleed: float
    folded: bool

    @property
    def cell(self) -> Size:
        width = self.size.width + 2 * self.bleed
        if self.shape == "standee":
            return Size(width, 2 * (self.size.height + foot_depth(self.size) + self.bleed))
        height = width * 2 / math.sqrt(3) if self.shape == "hex" else self.size.height + 2 * self.bleed
        return Size(width, height * (2 if self.folded else 1))

    def row_pitch(self, width: float) -> float:
        """Round and hex tokens nest into the row above, where that fits more."""
        nested = self.cell.width * math.sqrt(3) / 2
        straight, shifted = (int((width - shift) / self.cell.width + _TOLERANCE) for shift in (0, self.cell.width / 2))
        nests = self.shape in ("round", "hex") and not self.folded and shifted > 0
        return nested if nests and (straight + shifted) / 2 / nested > straight / self.cell.height else self.cell.height


@dataclass(frozen=True)
class _Token:
    deck: Component
    item: Item
    cut: _Cut


def token_sheets(sets: Sequence[Rendered], printing: Printing) -> Iterator[tuple[Sheet, Strip]]:
    bleed = BLEED if printing.bleed else _TIGHT_BLEED
    tokens = [
        _Token(deck, item, _Cut(deck.shape, deck.size, bleed, bool(item.back) and printing.backs == "fold"))
        for deck, items in ((rendered.component, rendered.items) for rendered in sets)
        for item in items
        for _ in range(item.design.count)
    ]
    # Two-sided tokens first, so that as few sheets as possible need a back.
    tokens.sort(key=lambda token: (token.deck.stock, not token.item.back or token.cut.shape == "standee"))
    for _, alike in itertools.groupby(tokens, key=lambda token: token.deck.stock):
        group = list(alike)
        strips = [Strip(page, at_side=False) for page in orientations(printing.paper)]
        fitting = [strip for strip in strips if all(_fits(token.cut, strip) for token in group)]
        if not fitting:
            deck = next(token.deck for token in group if not _fits(token.cut, strips[0]))
            message = (
                f"a {deck.kind.name} of {deck.title} is {deck.size}, and does not fit on paper of {printing.paper}"
            )
            raise Problem("too-large", message, "choose a larger --paper, or make it a board", deck.origin)
        strip, pages = min(((strip, _pack(group, strip.rest)) for strip in fitting), key=lambda pair: len(pair[1]))
        yield from ((_sheet(cells, strip, printing), strip) for cells in pages)


def _fits(cut: _Cut, strip: Strip) -> bool:
    return cut.cell.width <= strip.rest.width and cut.cell.height <= strip.rest.height


def _pack(tokens: list[_Token], area: Rect) -> list[list[tuple[_Token, Rect]]]:
    pages: list[list[tuple[_Token, Rect]]] = [[]]
    x, y, bottom, shifted = area.x, area.y, area.y, False
    row: set[_Cut] = set()
    for token in tokens:
        cut, (width, height) = token.cut, token.cut.cell
        pitch = cut.row_pitch(area.width)
        # A different cut can carry on along a row only if that row is not tucked into the one above.
        carries_on = row == {cut} or not row or all(c.row_pitch(area.width) == c.cell.height for c in row | {cut})
        if not carries_on or x + width > area.right + _TOLERANCE:
            nests = row == {cut} and pitch < height
            shifted = nests and not shifted
            x, y, row = area.x + (width / 2 if shifted else 0), y + pitch if nests else bottom, set()
        if y + height > area.bottom + _TOLERANCE:
            pages.append([])
            x, y, bottom, shifted, row = area.x, area.y, area.y, False, set()
        pages[-1].append((token, Rect(x, y, width, height)))
        x, bottom = x + width, max(bottom, y + height)
        row.add(cut)
    return pages


def _sheet(cells: list[tuple[_Token, Rect]], strip: Strip, printing: Printing) -> Sheet:
    fronts: list[Placement] = []
    backs: list[Placement] = []
    cuts: Outline = ()
    folds: tuple[Shape, ...] = ()
    for token, cell in cells:
        cut, item = token.cut, token.item
        width, height = cut.size
        if cut.shape == "standee":
            trim = Rect(cell.x + cut.bleed, cell.cy, width, height)
            front = Placement(item.front, trim, Rect(cell.x, cell.cy, cell.width, height + cut.bleed))
            fronts += front, about_horizontal(cell.cy).placement(front, item.back or item.front)
            cuts += polygon(cell.grown(-cut.bleed).corners())
            for y in (cell.cy - height, cell.cy, cell.cy + height):
                folds += guides.fold_line(((trim.x, y), (trim.right, y)))
            continue
        half = Rect(cell.x, cell.cy, cell.width, cell.height / 2) if cut.folded else cell
        trim = Rect(half.cx - width / 2, half.cy - height / 2, width, height)
        front = Placement(item.front, trim, half, outline=token_outline(cut.shape, half))
        fronts.append(front)
        cuts += transformed(token.deck.outline(design=item.design), translation(trim.x, trim.y))
        if item.back and cut.folded:
            fronts.append(about_horizontal(cell.cy).placement(front, item.back))
            folds += guides.fold_line(((cell.x, cell.cy), (cell.right, cell.cy)))
        elif item.back and printing.backs != "none":
            backs.append(turning_over(strip.page, printing).placement(front, item.back))
    names = printing.edition.listing(dict.fromkeys(token.deck.name for token, _ in cells))
    page = Page(strip.page, (*fronts, *guides.hairlines(cuts), *folds), subject=names, stock=cells[0][0].deck.stock)
    return Sheet(page, replace(page, marks=tuple(backs), side="back") if backs else None)
