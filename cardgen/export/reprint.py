"""What `build --changed` writes and says: all that has to be printed or cut again, and no more."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.base.diagnostics import Report, listing
from cardgen.build import Draft
from cardgen.export.changes import changes_since_printing, nothing_changed, title_of
from cardgen.export.old_names import old_names
from cardgen.export.other_changes import OtherChanges, other_changes
from cardgen.export.output import File, Output
from cardgen.export.pdfs import Pdfs
from cardgen.export.printing import rulebook_documents, rulebook_files
from cardgen.game.model import BOX, CARD, DIE
from cardgen.pages.binding import bind_jobs, sheets_by_file
from cardgen.pages.guides import Strip
from cardgen.pages.page import Page, Sheet
from cardgen.pages.print_jobs import CARD_STOCK, PLAIN_PAPER, jobs_by_stock
from cardgen.record.changes import Change
from cardgen.render.items import Rendered, of_kind
from cardgen.scene.signposts import Bookmark, Link

_REPRINTS = ("changed.pdf", "recut.pdf", "recut-skins.pdf", "cut/recut-*")


def changed_pdf(draft: Draft) -> Output:
    changes, caveats = changes_since_printing(draft)
    others = other_changes(draft)
    if not (changes or others.lines()):
        return Output([], _REPRINTS, [nothing_changed(draft), *caveats])
    for note in old_names(draft, changes):
        draft.report.add(note)
    decks = _to_print(draft, changes)
    pages = _pages(draft, decks, others)

    remarks = [f"print {change.to_print} x {title_of(change.entry)}" for change in changes if change.to_print]
    for change in changes:
        if change.old and change.to_pull:
            is_marked = draft.game.has_revision_marks and change.old.kind == CARD.name
            mark = f", marked r{change.old.revision}" if is_marked else ""
            remarks.append(f"pull {change.to_pull} x {title_of(change.old)}{mark}")
    remarks += others.lines()
    if others.pages:
        names = listing(rulebook_documents(draft.documents), "or")
        remarks.append(f"The changed pages are in changed.pdf, so print {names} only if you want a whole new copy.")
    if others.pieces:
        remarks.append("recut.pdf says how to cut the pieces.")
    remarks += [*caveats, "When the swap is made, run `cardgen printed`."]
    return replace(_output(draft, decks, pages, others), remarks=remarks)


def _to_print(draft: Draft, changes: list[Change]) -> list[Rendered]:
    needed = {change.items[0].design: change.to_print for change in changes if change.to_print}
    for die in of_kind(draft.rendered, DIE):
        # A die is made again whole.
        if any(item.design in needed for item in die.items):
            needed |= {item.design: item.design.count for item in die.items}
    decks = []
    for deck in draft.rendered:
        items = [item for item in deck.items if item.design in needed]
        recounted = (replace(item, design=replace(item.design, count=needed[item.design])) for item in items)
        decks.append(replace(deck, items=tuple(recounted)))
    return decks


def _pages(draft: Draft, decks: list[Rendered], others: OtherChanges) -> list[Page]:
    printing = draft.printing
    files = sheets_by_file(draft.game, decks, printing, Report())
    sheets = [sheet for file in files.values() for sheet in file]
    by_stock: dict[str, list[tuple[Sheet, Strip | None]]] = {}
    for sheet, strip in sheets:
        stock = sheet.front.stock or CARD_STOCK
        by_stock.setdefault(stock, []).append((_on(stock, sheet), strip))
    for each in others.pages.values():
        by_stock.setdefault(PLAIN_PAPER, []).append((_on(PLAIN_PAPER, Sheet(_without_signposts(each.page))), None))
    jobs = list(by_stock.values())
    if len(jobs) > 1:
        # It can't be printed in one go anyway, so sheets with no back go by themselves, and need no blanks.
        jobs = [[pair for pair in job if bool(pair[0].back) == has_back] for job in jobs for has_back in (True, False)]
    return bind_jobs(jobs, draft.game.title, printing)


def _on(stock: str, sheet: Sheet) -> Sheet:
    return Sheet(replace(sheet.front, stock=stock), sheet.back and replace(sheet.back, stock=stock))


def _without_signposts(page: Page) -> Page:
    """Its links would lead to pages that are not in the file."""
    return replace(page, marks=tuple(mark for mark in page.marks if not isinstance(mark, Bookmark | Link)))


def _output(draft: Draft, decks: list[Rendered], pages: list[Page], others: OtherChanges) -> Output:
    pdfs = Pdfs.for_draft(draft)
    has_new_rules = bool(others.books)
    jobs = jobs_by_stock(pages, draft.printing)
    recut = None
    if others.pieces:
        from cardgen.export.piece_files import PieceFiles

        counts = {model.piece.key: count for model, count in others.pieces.items()}
        recut = PieceFiles(draft, draft.printing, counts, is_recut=True)

    def files() -> Iterator[File]:
        if pages:
            yield "changed.pdf", pdfs.of(pages, "changes", sets_duplex=len(jobs) == 1)
        if has_new_rules:
            yield from rulebook_files(pdfs, draft.documents)
        if of_kind(decks, BOX, DIE):
            from cardgen.export.carton_files import carton_files

            yield from carton_files(decks, draft)
        if recut:
            yield from recut.files()

    documents = {"changed.pdf": pages} if pages else {}
    books = rulebook_documents(draft.documents) if has_new_rules else {}
    guides = recut.guides if recut else {}
    return Output(
        files(), _REPRINTS, pages=documents | books, guides=guides, jobs={"changed.pdf": jobs}, spare=tuple(books)
    )
