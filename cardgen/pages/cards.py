"""Cards, and boards that fit on a page, laid out in rows and columns."""

from collections.abc import Iterable, Iterator, Sequence, Sized
from dataclasses import dataclass
from typing import Literal

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Rect, bounds
from cardgen.base.units import BLEED, Size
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
from cardgen.scene.nodes import Face
from cardgen.scene.parts import parts_of

Fold = Literal["vertical", "horizontal"]
_OUTER_BLEED = _DRIFT = 2.0
_FOLD_GAP = 2 * BLEED
_TOLERANCE = 1e-6


@dataclass(frozen=True)
class Arrangement:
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
    def folding(self) -> Mirror:
        return about_vertical(self.block.cx) if self.fold == "vertical" else about_horizontal(self.block.cy)


def arrange(card: Size, paper: Size, bleed: bool, folded: bool) -> Arrangement | None:
    """The way that fits most on a page; of equals, the one that leaves most room for bleed beside the caption."""
    gutter = 2 * BLEED if bleed else 0
    cell = Size(card.width + gutter, card.height + gutter)
    gap = _FOLD_GAP - gutter
    folds: tuple[Fold | None, ...] = ("vertical", "horizontal") if folded else (None,)
    options = []
    for page in orientations(paper):
        for strip in (Strip(page, at_side=False), Strip(page, at_side=True)):
            for fold in folds:
                width = (strip.rest.width - gap) / 2 if fold == "vertical" else strip.rest.width
                height = (strip.rest.height - gap) / 2 if fold == "horizontal" else strip.rest.height
                columns, rows = (
                    max(0, int(room / side + _TOLERANCE)) for room, side in zip((width, height), cell, strict=True)
                )
                used = Size(
                    columns * cell.width * 2 + gap if fold == "vertical" else columns * cell.width,
                    rows * cell.height * 2 + gap if fold == "horizontal" else rows * cell.height,
                )
                block = guides.centred(used, strip)
                room = block.x - strip.rest.x if strip.at_side else strip.rest.bottom - block.bottom
                option = Arrangement(strip, card, columns, rows, gutter, fold, block)
                options.append(((option.capacity, page == paper, min(room, _OUTER_BLEED + 2)), option))
    best = max(options, key=lambda option: option[0])[1]
    return best if best.capacity else None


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
        middle, parts = Rect(0, 0, *back.size).grown(-_DRIFT), parts_of(without_text(back.nodes))
        return tuple(part.placed() for part in parts if (box := part.box) and box.overhang(middle) > 0)

    if len(backs := dict.fromkeys(item.back for item in copies)) < 2:
        return [list(copies)]
    runs: dict[object, list[Item]] = {}
    run_of = {back: runs.setdefault(edge(back), []) for back in backs}
    for item in copies:
        run_of[item.back].append(item)
    return list(runs.values())


def sheets_for(runs: Iterable[Sized], capacity: int) -> int:
    return sum(-(-len(run) // capacity) for run in runs)


def card_sheets(decks: Sequence[Rendered], printing: Printing) -> Iterator[tuple[Sheet, Strip]]:
    deck, blank = decks[-1].component, decks[-1].blank
    names = {item: rendered.component.name for rendered in decks for item in rendered.items}
    copies = [item for item in names for _ in range(item.design.count)]
    has_backs = printing.backs != "none" and any(item.back for item in copies)
    folded = has_backs and printing.backs == "fold"
    arrangement = arrange(deck.size, printing.paper, printing.bleed, folded)
    if arrangement is None:
        beside = " beside its back" if folded else " with its bleed" if printing.bleed else ""
        message = f"a card of {deck.title} is {deck.size}, and does not fit{beside} on paper of {printing.paper}"
        raise Problem("too-large", message, "choose a larger --paper, or make it a board, which is tiled", deck.origin)
    copies += [blank] if blank else []
    runs = by_back_edge(copies) if has_backs and not printing.bleed else [copies]
    # Unlike backs get sheets of their own or a gutter between them, whichever takes less paper.
    spaced = len(runs) > 1 and arrange(deck.size, printing.paper, True, folded)
    if spaced and sheets_for([copies], spaced.capacity) <= sheets_for(runs, arrangement.capacity):
        arrangement, runs = spaced, [copies]
    for run in runs:
        if blank and run[-1] is blank:
            run[-1:] = [blank] * (-(len(run) - 1) % arrangement.capacity)
        for start in range(0, len(run), arrangement.capacity):
            items = run[start : start + arrangement.capacity]
            subject = printing.edition.listing(dict.fromkeys(names.get(item, deck.name) for item in items))
            yield _sheet(items, arrangement, printing, subject, deck.stock), arrangement.strip


def _sheet(items: list[Item], arrangement: Arrangement, printing: Printing, name: str, stock: str) -> Sheet:
    strip, page = arrangement.strip, arrangement.strip.page
    fronts = [
        Placement(item.front, arrangement.trim(index), arrangement.window(index, len(items)))
        for index, item in enumerate(items)
    ]
    mirror = arrangement.folding if arrangement.fold else turning_over(page, printing)
    pairs = zip(fronts, items, strict=True) if printing.backs != "none" else ()
    backs = [mirror.placement(front, item.back) for front, item in pairs if item.back]
    trims = [front.trim for front in fronts]
    painted = [front.window for front in fronts]
    if arrangement.fold:
        painted += [mirror.matrix.rect(window) for window in painted]
    used = bounds(corner for window in painted for corner in window.corners())
    shapes = guides.margin_marks(trims, used, page, strip) + guides.corner_crosses(trims)
    if arrangement.fold:
        middle, whole = arrangement.block, strip.rest
        is_vertical = arrangement.fold == "vertical"
        ends = (
            ((middle.cx, whole.y), (middle.cx, whole.bottom))
            if is_vertical
            else ((whole.x, middle.cy), (whole.right, middle.cy))
        )
        backs = [Placement(b.face, b.trim, guides.clear_of(b.window, strip), b.upside_down) for b in backs]
        shapes, detail = (
            shapes + guides.fold_line(ends),
            printing.edition.say("fold on the dashed line, glue, then cut"),
        )
        return Sheet(Page(page, (*fronts, *backs, *shapes), subject=name, detail=detail, stock=stock))
    front = Page(page, (*fronts, *shapes), subject=name, stock=stock)
    # No guides on the backs: they drift, and would mark the cards.
    return Sheet(front, Page(page, tuple(backs), side="back", subject=name, stock=stock) if backs else None)
