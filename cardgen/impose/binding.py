"""Sheets in; captioned pages out, in the order that the printer needs them."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.impose.guides import Strip
from cardgen.impose.page import Page, Printing, Sheet, turning_over


def bind(sheets: Iterable[tuple[Sheet, Strip]], game: str, printing: Printing) -> list[Page]:
    # Sheets with backs go first: then a blank is needed only between two sheets that have none.
    ordered = sorted(sheets, key=lambda pair: pair[0].back is None)
    fronts = [(sheet.front, strip) for sheet, strip in ordered]
    backs = [(s.back, strip.behind(turning_over(strip.page, printing).matrix)) for s, strip in ordered if s.back]
    pages: list[tuple[Page, Strip]] = []
    if printing.backs == "duplex" and backs:
        for index, (front, strip) in enumerate(fronts):
            pages += (front, strip), backs[index] if index < len(backs) else (Page(front.size, side="blank"), strip)
        pages = pages[:-1] if len(backs) < len(fronts) else pages
    else:
        pages = fronts + (backs[::-1] if printing.backs == "manual-reversed" else backs)

    numbers = {id(page): number for number, (page, _) in enumerate(pages, 1)}
    behind = {id(sheet.back): numbers[id(sheet.front)] for sheet, _ in ordered if sheet.back}

    def captioned(page: Page, strip: Strip) -> Page:
        if page.side == "blank":
            return page
        detail = f"back of page {behind[id(page)]}" if page.side == "back" else page.detail
        parts = game, page.subject, detail, f"page {numbers[id(page)]} of {len(pages)}", "print at 100%"
        shapes, labels = strip.caption(" · ".join(filter(None, parts)))
        return replace(page, shapes=page.shapes + shapes, labels=page.labels + labels)

    return [captioned(page, strip) for page, strip in pages]
