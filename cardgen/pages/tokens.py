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
from cardgen.pages.standees import Standee
from cardgen.render.items import Item, Rendered
from cardgen.scene.nodes import Shape

_TIGHT_BLEED = 1.0
_TOLERANCE = 1e-6


@dataclass(frozen=True)
class _Cut:
    """The piece of paper that one token takes. Tokens with the same cut can share a row."""

    shape: str
    size: Size
    bleed: float
    folded: bool

    @property
    def cell(self) -> Size:
        paper = Standee(self.size).size if self.shape == "standee" else self.size
        width, height = paper.width + 2 * self.bleed, paper.height + 2 * self.bleed
        if self.shape == "hex":
            height = width * 2 / math.sqrt(3)
        return Size(width, 2 * height if self.folded and self.shape != "standee" else height)

    def row_pitch(self, room: float) -> float:
        """Round and hex tokens nest into the row above, where that fits more."""
        width, height = self.cell
        in_a_row = int(room / width + _TOLERANCE)
        in_a_shifted_row = int((room - width / 2) / width + _TOLERANCE)
        if self.shape not in ("round", "hex") or self.folded or in_a_shifted_row <= 0:
            return height
        nested = width * math.sqrt(3) / 2
        return nested if (in_a_row + in_a_shifted_row) / 2 / nested > in_a_row / height else height


@dataclass(frozen=True)
class _Token:
    deck: Component
    item: Item
    cut: _Cut


def token_sheets(sets: Sequence[Rendered], printing: Printing) -> Iterator[tuple[Sheet, Strip]]:
    bleed = BLEED if printing.bleed else _TIGHT_BLEED
    tokens: list[_Token] = []
    for rendered in sets:
        deck = rendered.component
        for item in rendered.items:
            cut = _Cut(deck.shape, deck.size, bleed, folded=bool(item.back) and printing.backs == "fold")
            tokens += [_Token(deck, item, cut)] * item.design.count
    # Two-sided tokens first, so that as few sheets as possible need a back.
    tokens.sort(key=lambda token: (token.deck.stock, not token.item.back or token.cut.shape == "standee"))
    for _, of_one_stock in itertools.groupby(tokens, key=lambda token: token.deck.stock):
        group = list(of_one_stock)
        packings = {strip: _pack(group, strip.rest) for strip in _strips_that_fit(group, printing.paper)}
        strip = min(packings, key=lambda strip: len(packings[strip]))
        for cells in packings[strip]:
            yield _sheet(cells, strip, printing), strip


def _strips_that_fit(tokens: list[_Token], paper: Size) -> list[Strip]:
    strips = [Strip(page, at_side=False) for page in orientations(paper)]
    if fitting := [strip for strip in strips if all(_fits(token.cut, strip) for token in tokens)]:
        return fitting
    deck = next(token.deck for token in tokens if not _fits(token.cut, strips[0]))
    message = f"a {deck.kind.name} of {deck.title} is {deck.size}, and does not fit on paper of {paper}"
    raise Problem("too-large", message, "choose a larger --paper, or make it a board", deck.origin)


def _fits(cut: _Cut, strip: Strip) -> bool:
    return cut.cell.width <= strip.rest.width and cut.cell.height <= strip.rest.height


def _pack(tokens: list[_Token], area: Rect) -> list[list[tuple[_Token, Rect]]]:
    pages: list[list[tuple[_Token, Rect]]] = [[]]
    x, y, bottom, shifted = area.x, area.y, area.y, False
    row: set[_Cut] = set()
    for token in tokens:
        cut = token.cut
        width, height = cut.cell
        pitch = cut.row_pitch(area.width)
        # A different cut can carry on along a row only if that row is not tucked into the one above.
        none_nests = all(each.row_pitch(area.width) == each.cell.height for each in row | {cut})
        carries_on = row <= {cut} or none_nests
        if not carries_on or x + width > area.right + _TOLERANCE:
            nests = row == {cut} and pitch < height
            shifted = nests and not shifted
            x = area.x + width / 2 if shifted else area.x
            y = y + pitch if nests else bottom
            row = set()
        if y + height > area.bottom + _TOLERANCE:
            pages.append([])
            x, y, bottom = area.x, area.y, area.y
            shifted, row = False, set()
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
            standee, paper = Standee(cut.size), cell.grown(-cut.bleed)
            fronts += standee.faces(item, paper, cut.bleed)
            cuts += polygon(paper.corners())
            folds += standee.folds(paper)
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
    first, _ = cells[0]
    page = Page(strip.page, (*fronts, *guides.hairlines(cuts), *folds), subject=names, stock=first.deck.stock)
    return Sheet(page, replace(page, marks=tuple(backs), side="back") if backs else None)
