"""A game's cards for a press: a PDF/X-1a in CMYK for each size, with each copy's back and then its face."""

from collections.abc import Iterator, Mapping, Sequence

from cardgen.base.diagnostics import Problem, Report, listing, plural
from cardgen.base.progress import counted
from cardgen.base.units import Size
from cardgen.base.workers import spread
from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.check.accepted import apply_accepted
from cardgen.export.limits import check_press_pixels
from cardgen.export.output import Output
from cardgen.export.pdfs import properties_of
from cardgen.export.preflight import preflight
from cardgen.game.model import CARD
from cardgen.pages.cutouts import size_name
from cardgen.paint.flattening import FlatFace, flattened
from cardgen.paint.inks import Inks
from cardgen.paint.pdf_press import PressPage, press_pdf
from cardgen.render.items import Rendered, of_kind
from cardgen.scene.nodes import Face

_WORTH_SHARING = 6
_THE_REST = "`cardgen export png --bleed` writes boards and tokens"


def press_files(draft: Draft) -> Output:
    decks = of_kind(draft.rendered, CARD)
    if not decks:
        raise Problem("no-cards", f"{draft.game.name} has no cards", _THE_REST)
    for deck in decks:
        check_press_pixels(deck.component, draft.options.dpi)
    inks = Inks(draft.options.profile, draft.options.ink_limit)
    flats = _separated(decks, inks, draft.options.dpi)
    _warn_of_disappointments(draft, decks, flats)

    groups: dict[tuple[Size, str], list[Rendered]] = {}
    for deck in decks:
        groups.setdefault((Size(*sorted(deck.component.size)), deck.component.stock), []).append(deck)
    prefix = "only" if draft.options.only else "cards"
    stems = file_names(f"{prefix} {size_name(size)} {stock}" for size, stock in groups)
    files = []
    remarks = [f"The inks are for {inks.name}. Ask your printer for a proof before you order."]
    for stem, ((size, _), group) in zip(stems, groups.items(), strict=True):
        properties = properties_of(draft.game, listing(deck.component.name for deck in group))
        pages = list(_pages(group, flats))
        files.append((f"press/{stem}.pdf", press_pdf(size, pages, properties, inks)))
        remarks.append(f"{stem}.pdf has {_contents(pages)}")
    if any(each.items and each.component.kind != CARD for each in draft.rendered):
        remarks.append(f"Only cards are written. {_THE_REST}.")
    stale = ("press/only-*.pdf",) if draft.options.only else ("press/only-*.pdf", "press/cards-*.pdf")
    return Output(files, stale, remarks)


def _separated(decks: Sequence[Rendered], inks: Inks, dpi: int) -> dict[Face, FlatFace]:
    sides = (side for deck in decks for item in deck.items for side in (item.front, item.back))
    faces = list(dict.fromkeys(filter(None, sides)))
    return dict(counted(spread(flattened, (inks, dpi), faces, _WORTH_SHARING), len(faces), "separating the inks"))


def _warn_of_disappointments(draft: Draft, decks: Sequence[Rendered], flats: Mapping[Face, FlatFace]) -> None:
    warnings = Report()
    preflight(decks, flats, draft.renderer.found, warnings)
    apply_accepted(draft.game, warnings, complete=False)
    for warning in warnings:
        draft.report.add(warning)


def _contents(pages: Sequence[PressPage]) -> str:
    cards = plural(len(pages) // 2, "card")
    blank = sum(page.flat is None for page in pages)
    return f"{cards}, {blank} with a blank back" if blank else cards


def _pages(decks: Sequence[Rendered], flats: Mapping[Face, FlatFace]) -> Iterator[PressPage]:
    for deck in decks:
        # Shops take every card upright. A back turns the other way, so that its top is behind the face's.
        turn = 90 if deck.component.size.width > deck.component.size.height else 0
        for item in deck.items:
            back = flats[item.back] if item.back else None
            yield from (PressPage(back, turn), PressPage(flats[item.front], -turn)) * item.design.count
