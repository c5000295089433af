"""What `build` and `calibrate` write."""

from collections.abc import Iterator

from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Report
from cardgen.base.geometry import Rect
from cardgen.base.writing import file_names
from cardgen.build import Documents, Draft
from cardgen.export.output import File, Output
from cardgen.export.pdfs import CUT_FILES, Pdfs, duplex_of
from cardgen.game.model import BOARD, BOX, DIE
from cardgen.pages.binding import bind
from cardgen.pages.calibration import calibration_sheets
from cardgen.pages.page import Page, Placement, Printing
from cardgen.paint.images import Images
from cardgen.paint.pdf import pdf_of
from cardgen.render.items import of_kind
from cardgen.text.fonts import FontLibrary

_PRINTED_FILES = (
    "cards.pdf",
    "boards.pdf",
    "tokens.pdf",
    "dice.pdf",
    "dividers.pdf",
    "boxes.pdf",
    "rules.pdf",
    "booklet.pdf",
    "changed.pdf",
    "boards/*.pdf",
)


def everything(draft: Draft) -> Output:
    return everything_on(draft, draft.documents)


def everything_on(draft: Draft, documents: Documents) -> Output:
    pdfs = Pdfs(draft, documents.printing)
    pieces = None
    if draft.models:
        from cardgen.export.cutting import PieceFiles

        pieces = PieceFiles.chosen(pdfs)

    def files() -> Iterator[File]:
        for name, pages in documents.sheets.items():
            yield name, pdfs.of(pages, name.removesuffix(".pdf"))
        yield from _whole_boards(pdfs)
        yield from rulebook_files(pdfs, documents)
        if of_kind(draft.rendered, BOX, DIE):
            from cardgen.export.carton_files import carton_files

            yield from carton_files(draft.rendered, draft)
        if pieces:
            yield from pieces.files()

    stale = () if draft.options.only else (*_PRINTED_FILES, *CUT_FILES)
    pages = documents.sheets | rulebook_documents(documents)
    return Output(files(), stale, pages=pages, guides=pieces.guides if pieces else {})


def _whole_boards(pdfs: Pdfs) -> Iterator[File]:
    boards = [each for each in pdfs.draft.rendered if each.component.kind == BOARD]
    for board, name in zip(boards, file_names(board.component.key for board in boards), strict=True):
        whole = Rect(0, 0, *board.component.size)
        pages = [Page(board.component.size, (Placement(item.front, whole, whole),)) for item in board.items]
        if pages:
            yield f"boards/{name}.pdf", pdfs.of(pages, board.component.name)


def rulebook_documents(documents: Documents) -> dict[str, list[Page]]:
    both = {"rules.pdf": documents.rulebook, "booklet.pdf": documents.booklet}
    return {name: pages for name, pages in both.items() if pages}


def rulebook_files(pdfs: Pdfs, documents: Documents) -> Iterator[File]:
    if documents.rulebook:
        yield "rules.pdf", pdfs.of(documents.rulebook, "rules", sets_duplex=False)
    if documents.booklet:
        yield "booklet.pdf", pdfs.of(documents.booklet, "booklet")


def calibration_pdf(printing: Printing) -> bytes:
    pages = bind(calibration_sheets(printing), "cardgen", printing)
    fonts = FontLibrary(None, Report())
    scenes = [(page.size, page.scene(fonts)) for page in pages]
    return pdf_of(scenes, "cardgen: calibration", Images(300, Cache()), Duplex=duplex_of(pages, printing))
