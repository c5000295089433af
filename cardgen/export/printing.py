"""What `build` and `calibrate` write."""

from collections.abc import Iterator

from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Report
from cardgen.base.geometry import Rect
from cardgen.base.workers import has_helpers
from cardgen.base.writing import file_names
from cardgen.build import Documents, Draft
from cardgen.export.output import File, Output
from cardgen.export.pdfs import CUT_FILES, Pdfs, duplex_of
from cardgen.game.model import BOARD, BOX, DIE
from cardgen.options import Options
from cardgen.pages.binding import bind
from cardgen.pages.calibration import calibration_sheets
from cardgen.pages.page import Page, Placement, Printing
from cardgen.paint.images import Images
from cardgen.paint.pdf import PageScene, PdfProperties, pdf_of
from cardgen.render.items import of_kind
from cardgen.text.fonts import FontLibrary

_PRINTED_FILES = ("*.pdf", "boards/*.pdf")


def begin_early(draft: Draft) -> None:
    """Keep the helpers busy with the slow parts, while this process sets the rulebook and checks the pieces."""
    game = draft.game
    if not has_helpers() or not (game.rules or game.workshop.pieces) or draft.report.count("error"):
        return
    sheets = [(name.removesuffix(".pdf"), pages) for name, pages in draft.sheets.items()]
    Pdfs.for_draft(draft).begin([*sheets, *_whole_boards(draft).values()])
    if draft.models and not draft.report.count("error"):
        from cardgen.export.piece_files import PieceFiles

        PieceFiles.chosen(draft, draft.printing).begin_guide()


def everything(draft: Draft) -> Output:
    return everything_on(draft, draft.documents, draft.options)


def everything_on(draft: Draft, documents: Documents, options: Options) -> Output:
    """`options` may ask for another look than the draft's own."""
    pdfs = Pdfs(draft.game, draft.renderer.fonts, options, documents.printing, draft.cache)
    pieces = None
    if draft.models:
        from cardgen.export.piece_files import PieceFiles

        pieces = PieceFiles.chosen(draft, documents.printing, options)

    boards = _whole_boards(draft)

    def files() -> Iterator[File]:
        pdfs.begin_faces(documents.rulebook)
        if pieces:
            # The longest jobs go first, and the short ones even out the end.
            pieces.begin_guide()
            pieces.make_skins()
        # The helpers may have the other files in hand.
        books = list(rulebook_files(pdfs, documents))
        for name, pages in documents.sheets.items():
            yield name, pdfs.of(pages, name.removesuffix(".pdf"))
        for name, (title, pages) in boards.items():
            yield name, pdfs.of(pages, title)
        yield from books
        if of_kind(draft.rendered, BOX, DIE):
            from cardgen.export.carton_files import carton_files

            yield from carton_files(draft.rendered, draft)
        if pieces:
            yield from pieces.files()

    stale = () if draft.options.only else (*_PRINTED_FILES, *CUT_FILES)
    pages = documents.sheets | rulebook_documents(documents)
    return Output(files(), stale, pages=pages, guides=pieces.guides if pieces else {})


def _whole_boards(draft: Draft) -> dict[str, tuple[str, list[Page]]]:
    """The title and pages of each board's own file, by its name."""
    boards = [each for each in draft.rendered if each.component.kind == BOARD]
    files = {}
    for board, stem in zip(boards, file_names(board.component.key for board in boards), strict=True):
        whole = Rect(0, 0, *board.component.size)
        pages = [Page(board.component.size, (Placement(item.front, whole, whole),)) for item in board.items]
        if pages:
            files[f"boards/{stem}.pdf"] = board.component.name, pages
    return files


def rulebook_documents(documents: Documents) -> dict[str, list[Page]]:
    both = {"rules.pdf": documents.rulebook, "booklet.pdf": documents.booklet}
    return {name: pages for name, pages in both.items() if pages} | documents.others


def rulebook_files(pdfs: Pdfs, documents: Documents) -> Iterator[File]:
    if documents.rulebook:
        yield "rules.pdf", pdfs.of(documents.rulebook, "rules", sets_duplex=False)
    if documents.booklet:
        yield "booklet.pdf", pdfs.of(documents.booklet, "booklet")
    for name, pages in documents.others.items():
        yield name, pdfs.of(pages, name.removesuffix(".pdf"), sets_duplex=False)


def calibration_pdf(printing: Printing) -> bytes:
    pages = bind(calibration_sheets(printing), "cardgen", printing)
    fonts = FontLibrary(None, Report())
    scenes = [PageScene(page.size, page.scene(fonts)) for page in pages]
    return pdf_of(scenes, PdfProperties("cardgen: calibration"), Images(300, Cache()), duplex_of(pages, printing))
