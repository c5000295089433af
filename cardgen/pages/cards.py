"""Cards, and boards that fit on a page, laid out in rows and columns."""

import math
from collections.abc import Iterable, Iterator, Sequence, Sized
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Rect, bounds
from cardgen.base.units import BLEED, Size
from cardgen.game.model import Component
from cardgen.pages import guides
from cardgen.pages.guides import Strip
from cardgen.pages.page import (
    Mirror,
    Page,
    Placement,
    Printing,
    Sheet,
    about_horizontal,
    about_vertical,
    orientations,
    turning_over,
)
from cardgen.render.items import Item, Rendered
from cardgen.scene.looks import without_text
from cardgen.scene.nodes import Face, Shape
from cardgen.scene.parts import parts_of

Fold = Literal["vertical", "horizontal"]
_OUTER_BLEED = _DRIFT = 2.0
_FOLD_GAP = 2 * BLEED
_TOLERANCE = 1e-6


@dataclass(frozen=True)
class CardGrid:
    strip: Strip
    card: Size
    columns: int
    rows: int
    gutter: float
    fold: Fold | None
    block: Rect
    """All that is laid out, the backs of a fold-over sheet included."""

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def trim(self, index: int) -> Rect:
        row, column = divmod(index, self.columns)
        x = self.block.x + self.gutter / 2 + column * (self.card.width + self.gutter)
        return Rect(x, self.block.y + self.gutter / 2 + row * (self.card.height + self.gutter), *self.card)

    def window(self, index: int, filled: int) -> Rect:
        """The trim, with bleed on each side that has no neighbour hard against it."""
        half = self.gutter / 2
        window = guides.bled_in_grid(self.trim(index), index, self.columns, filled, half, half or _OUTER_BLEED)
        return guides.clear_of(window, self.strip)

    @property
    def crease(self) -> guides.Segment:
        middle, room = self.block, self.strip.rest
        if self.fold == "vertical":
            return (middle.cx, room.y), (middle.cx, room.bottom)
        return (room.x, middle.cy), (room.right, middle.cy)

    @property
    def folding(self) -> Mirror:
        return about_vertical(self.block.cx) if self.fold == "vertical" else about_horizontal(self.block.cy)


def arrange(card: Size, paper: Size, bleed: bool, folded: bool) -> CardGrid | None:
    """The way that fits most on a page; of equals, the one that leaves most room for bleed beside the caption."""
    gutter = 2 * BLEED if bleed else 0
    folds: tuple[Fold | None, ...] = ("vertical", "horizontal") if folded else (None,)
    strips = [Strip(page, at_side) for page in orientations(paper) for at_side in (False, True)]

    def merit(option: CardGrid) -> tuple[float, ...]:
        strip, block = option.strip, option.block
        room = block.x - strip.rest.x if strip.at_side else strip.rest.bottom - block.bottom
        return option.capacity, strip.page == paper, min(room, _OUTER_BLEED + 2)

    best = max((_filling(strip, card, gutter, fold) for strip in strips for fold in folds), key=merit)
    return best if best.capacity else None


def _filling(strip: Strip, card: Size, gutter: float, fold: Fold | None) -> CardGrid:
    def along(room: float, side: float, is_folded: bool) -> tuple[int, float]:
        """How many cards fit, and the length that they take."""
        cell, gap = side + gutter, _FOLD_GAP - gutter
        count = max(0, int(((room - gap) / 2 if is_folded else room) / cell + _TOLERANCE))
        return count, count * cell * 2 + gap if is_folded else count * cell

    columns, width = along(strip.rest.width, card.width, fold == "vertical")
    rows, height = along(strip.rest.height, card.height, fold == "horizontal")
    return CardGrid(strip, card, columns, rows, gutter, fold, guides.centred(Size(width, height), strip))


def sharing_sheets(decks: Sequence[Rendered]) -> list[list[Rendered]]:
    """Decks share a sheet only if their backs are alike, since a drifting back would mark the cards."""

    def likeness(rendered: Rendered) -> object:
        backs = frozenset(back and without_text(back.nodes) for back in {item.back for item in rendered.items})
        return rendered.component.size, rendered.component.stock, backs

    groups: dict[object, list[Rendered]] = {}
    for rendered in decks:
        groups.setdefault(likeness(rendered), []).append(rendered)
    return list(groups.values())


def by_back_edge(copies: Sequence[Item]) -> list[list[Item]]:
    """Copies that may lie edge to edge, since their backs differ only where no drift would reach."""

    def edge(back: Face | None) -> object:
        if back is None:
            return None
        middle = Rect(0, 0, *back.size).grown(-_DRIFT)
        parts = parts_of(without_text(back.nodes))
        return tuple(part.placed() for part in parts if (box := part.box) and box.overhang(middle) > 0)

    backs = dict.fromkeys(item.back for item in copies)
    if len(backs) < 2:
        return [list(copies)]
    runs: dict[object, list[Item]] = {}
    run_of = {back: runs.setdefault(edge(back), []) for back in backs}
    for item in copies:
        run_of[item.back].append(item)
    return list(runs.values())


def sheets_for(runs: Iterable[Sized], capacity: int) -> int:
    return sum(math.ceil(len(run) / capacity) for run in runs)


def card_sheets(decks: Sequence[Rendered], printing: Printing) -> Iterator[tuple[Sheet, Strip]]:
    deck, blank = decks[-1].component, decks[-1].blank
    names = {item: rendered.component.name for rendered in decks for item in rendered.items}
    copies = [item for item in names for _ in range(item.design.count)]
    has_backs = printing.backs != "none" and any(item.back for item in copies)
    folded = has_backs and printing.backs == "fold"
    arrangement = arrange(deck.size, printing.paper, printing.bleed, folded)
    if arrangement is None:
        raise _too_large(deck, printing, folded)
    if blank:
        copies.append(blank)
    runs = by_back_edge(copies) if has_backs and not printing.bleed else [copies]
    # Unlike backs get sheets of their own or a gutter between them, whichever takes less paper.
    spaced = arrange(deck.size, printing.paper, bleed=True, folded=folded) if len(runs) > 1 else None
    if spaced and sheets_for([copies], spaced.capacity) <= sheets_for(runs, arrangement.capacity):
        arrangement, runs = spaced, [copies]
    for run in runs:
        if blank and run[-1] is blank:
            run.pop()
            run.extend([blank] * (-len(run) % arrangement.capacity))
        for start in range(0, len(run), arrangement.capacity):
            items = run[start : start + arrangement.capacity]
            subject = printing.edition.listing(dict.fromkeys(names.get(item, deck.name) for item in items))
            empty = Page(arrangement.strip.page, subject=subject, stock=deck.stock)
            yield _sheet(items, arrangement, printing, empty), arrangement.strip


def _too_large(deck: Component, printing: Printing, folded: bool) -> Problem:
    how = ""
    if folded:
        how = " beside its back"
    elif printing.bleed:
        how = " with its bleed"
    message = f"a card of {deck.title} is {deck.size}, and does not fit{how} on paper of {printing.paper}"
    return Problem("too-large", message, "choose a larger --paper, or make it a board, which is tiled", deck.origin)


@lru_cache(maxsize=8)
def _cut_guides(trims: tuple[Rect, ...], used: Rect, strip: guides.Strip) -> tuple[Shape, ...]:
    """Every full sheet has the same."""
    return guides.margin_marks(trims, used, strip.page, strip) + guides.corner_crosses(trims)


def _sheet(items: list[Item], arrangement: CardGrid, printing: Printing, empty: Page) -> Sheet:
    strip = arrangement.strip
    fronts = [
        Placement(item.front, arrangement.trim(index), arrangement.window(index, len(items)))
        for index, item in enumerate(items)
    ]
    mirror = arrangement.folding if arrangement.fold else turning_over(strip.page, printing)
    backs = []
    if printing.backs != "none":
        backs = [mirror.placement(front, item.back) for front, item in zip(fronts, items, strict=True) if item.back]
    painted = [front.window for front in fronts]
    if arrangement.fold:
        painted += [mirror.matrix.rect(window) for window in painted]
    used = bounds(corner for window in painted for corner in window.corners())
    cut_guides = _cut_guides(tuple(front.trim for front in fronts), used, strip)
    if arrangement.fold:
        backs = [replace(back, window=guides.clear_of(back.window, strip)) for back in backs]
        page = empty.with_marks(*fronts, *backs, *cut_guides, *guides.fold_line(arrangement.crease))
        return Sheet(replace(page, detail=printing.edition.say("fold on the dashed line, glue, then cut")))
    # No guides on the backs: they drift, and would mark the cards.
    back = replace(empty.with_marks(*backs), side="back") if backs else None
    return Sheet(empty.with_marks(*fronts, *cut_guides), back)
