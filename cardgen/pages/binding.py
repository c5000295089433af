"""Rendered components in; captioned pages out, in the order that the printer needs them."""

import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.base.diagnostics import Report
from cardgen.game.model import BOARD, BOX, CARD, DIE, DIVIDER, TOKEN, Game, Kind
from cardgen.pages.cards import card_sheets, sharing_sheets
from cardgen.pages.guides import Strip
from cardgen.pages.page import Page, Printing, Sheet
from cardgen.pages.tiles import board_sheets
from cardgen.pages.tokens import token_sheets
from cardgen.render.items import Rendered, of_kind


def impose(game: Game, decks: list[Rendered], printing: Printing, report: Report) -> dict[str, list[Page]]:
    """The pages of each file."""
    files = sheets_by_file(game, decks, printing, report)
    return {name: bind(sheets, game.title, printing) for name, sheets in files.items() if sheets}


def sheets_by_file(
    game: Game, decks: list[Rendered], printing: Printing, report: Report
) -> dict[str, list[tuple[Sheet, Strip]]]:
    def gathered(groups: Iterable[Iterator[tuple[Sheet, Strip]]]) -> list[tuple[Sheet, Strip]]:
        sheets: list[tuple[Sheet, Strip]] = []
        for group in groups:
            with report.catching(game.origin):
                sheets += group
        return sheets

    def folded(kind: Kind) -> Iterator[tuple[Sheet, Strip]]:
        if components := of_kind(decks, kind):
            from cardgen.pages.cartons import carton_sheets

            yield from carton_sheets(components, printing)

    cards, boards, tokens = (of_kind(decks, kind) for kind in (CARD, BOARD, TOKEN))
    return {
        "cards.pdf": gathered(card_sheets(group, printing) for group in sharing_sheets(cards)),
        "boards.pdf": gathered(board_sheets(board, printing) for board in boards),
        "tokens.pdf": gathered([token_sheets(tokens, printing)]),
        "dice.pdf": gathered([folded(DIE)]),
        "dividers.pdf": gathered([token_sheets(of_kind(decks, DIVIDER), printing)]),
        "boxes.pdf": gathered([folded(BOX)]),
    }


def bind(sheets: Iterable[tuple[Sheet, Strip | None]], game: str, printing: Printing) -> list[Page]:
    """A sheet with no strip gets no caption."""
    return bind_jobs([sheets], game, printing)


def bind_jobs(jobs: Iterable[Iterable[tuple[Sheet, Strip | None]]], game: str, printing: Printing) -> list[Page]:
    """For a file that is printed in several goes, each with its backs among its own pages."""
    sides: list[_SheetSide] = []
    for sheets in jobs:
        # Sheets with backs go first: then a blank is needed only between two sheets that have none.
        ordered = list(enumerate(sorted(sheets, key=lambda pair: pair[0].back is None), len(sides)))
        fronts = [_SheetSide(sheet.front, strip, index) for index, (sheet, strip) in ordered]
        backs = [
            _SheetSide(sheet.back, strip and strip.behind(printing), index)
            for index, (sheet, strip) in ordered
            if sheet.back
        ]
        sides += _in_printing_order(fronts, backs, printing)
    front_numbers = {each.sheet: number for number, each in enumerate(sides, 1) if each.page.side == "front"}
    say = printing.edition.say
    pages = []
    for number, (page, strip, sheet) in enumerate(sides, 1):
        if strip is None:
            pages.append(page)
            continue
        detail = say("back of page {n}", n=front_numbers[sheet]) if page.side == "back" else page.detail
        place = say("page {n} of {total}", n=number, total=len(sides))
        parts = game, page.subject, detail, place, say("print at 100%")
        pages.append(page.with_marks(*strip.caption(" · ".join(filter(None, parts)))))
    return pages


class _SheetSide(NamedTuple):
    page: Page
    strip: Strip | None
    sheet: int
    """Which sheet of paper it is a side of."""


def _in_printing_order(fronts: list[_SheetSide], backs: list[_SheetSide], printing: Printing) -> list[_SheetSide]:
    if printing.backs != "duplex" or not backs:
        return fronts + (backs[::-1] if printing.backs == "manual-reversed" else backs)
    sides = []
    for front, back in itertools.zip_longest(fronts, backs):
        sides.append(front)
        if back:
            sides.append(back)
        elif front is not fronts[-1]:
            sides.append(_SheetSide(Page(front.page.size, side="blank", stock=front.page.stock), None, front.sheet))
    return sides
