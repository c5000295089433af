"""Rendered components in; captioned pages out, in the order that the printer needs them."""

from collections.abc import Iterable, Iterator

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
    return {name: bind(sheets, game.name, printing) for name, sheets in files.items() if sheets}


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
    # Sheets with backs go first: then a blank is needed only between two sheets that have none.
    ordered = sorted(sheets, key=lambda pair: pair[0].back is None)
    fronts = [(sheet.front, strip) for sheet, strip in ordered]
    backs = [(sheet.back, strip and strip.behind(printing)) for sheet, strip in ordered if sheet.back]
    pages: list[tuple[Page, Strip | None]] = []
    if printing.backs == "duplex" and backs:
        for index, (front, strip) in enumerate(fronts):
            pages += (front, strip), backs[index] if index < len(backs) else (Page(front.size, side="blank"), strip)
        pages = pages[:-1] if len(backs) < len(fronts) else pages
    else:
        pages = fronts + (backs[::-1] if printing.backs == "manual-reversed" else backs)

    say = printing.edition.say
    numbers = {id(page): number for number, (page, _) in enumerate(pages, 1)}
    behind = {id(sheet.back): numbers[id(sheet.front)] for sheet, _ in ordered if sheet.back}

    def captioned(page: Page, strip: Strip | None) -> Page:
        if strip is None or page.side == "blank":
            return page
        detail = say("back of page {n}", n=behind[id(page)]) if page.side == "back" else page.detail
        parts = (
            game,
            page.subject,
            detail,
            say("page {n} of {total}", n=numbers[id(page)], total=len(pages)),
            say("print at 100%"),
        )
        return page.with_marks(*strip.caption(" · ".join(filter(None, parts))))

    return [captioned(page, strip) for page, strip in pages]
