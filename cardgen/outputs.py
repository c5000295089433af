"""What `build`, `cut` and `calibrate` write. Each exporter is imported when it is needed."""

import itertools
from collections.abc import Iterator, Sequence

from cardgen.build import Draft, Output
from cardgen.cache import Cache
from cardgen.diagnostics import Problem, Report
from cardgen.export.files import file_names
from cardgen.export.images import Images
from cardgen.export.sheets import sheets_pdf
from cardgen.geometry import Rect
from cardgen.impose.binding import bind
from cardgen.impose.calibration import calibration_sheets
from cardgen.impose.page import Page, Placement, Printing
from cardgen.text.fonts import FontLibrary

_PRINTED = ("cards.pdf", "boards.pdf", "tokens.pdf", "rules.pdf", "boards/*.pdf")
_CUT = ("assembly.pdf", "recut.pdf", "cut/*in.svg", "cut/*in.dxf")


class Pdfs:
    """The PDFs of one draft, which share their encoded artwork."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.kit, self.printing = draft, draft.renderer.kit, draft.options.printing
        self.images = Images(draft.options.dpi, draft.options.low_ink, draft.renderer.cache, self.kit.icon_artwork)

    def of(self, pages: Sequence[Page], title: str) -> bytes:
        return sheets_pdf(pages, f"{self.draft.game.name}: {title}", self.kit.fonts, self.images, self.printing)

    def sheets(self) -> Iterator[tuple[str, bytes]]:
        for name, pages in self.draft.pages.items():
            yield name, self.of(pages, name.removesuffix(".pdf"))
        boards = [board for board in self.draft.decks if board.deck.kind == "board"]
        for board, name in zip(boards, file_names(board.deck.key for board in boards), strict=True):
            whole = Rect(0, 0, *board.deck.size)
            if pages := [Page(board.deck.size, (Placement(item.front, whole, whole),)) for item in board.items]:
                yield f"boards/{name}.pdf", self.of(pages, board.deck.name)

    def rules(self) -> Iterator[tuple[str, bytes]]:
        if self.draft.rulebook:
            yield "rules.pdf", self.draft.rulebook.pdf(self.images)

    def pieces(self) -> Iterator[tuple[str, bytes]]:
        """With --only, one of each piece named, in files that leave those of the whole set alone."""
        draft = self.draft
        if draft.models:
            from cardgen.cutting import CutSet

            is_recut = bool(draft.options.only)
            copies = {model: 1 if is_recut else model.piece.count for model in draft.models}
            cut_set = CutSet(draft.game, copies, draft.options.cutter, "recut-" if is_recut else "")
            yield from cut_set.cut_files()
            boards = (
                d.items[0].front
                for d in draft.decks
                if d.items and d.deck in draft.game.boards and d.deck.key == draft.game.workshop.board
            )
            pages = cut_set.assembly(self.kit.fonts, self.printing.paper, None if is_recut else next(boards, None))
            yield "recut.pdf" if is_recut else "assembly.pdf", self.of(pages, "assembly")


def everything(draft: Draft) -> Output:
    pdfs = Pdfs(draft)
    if draft.options.only:
        return Output(pdfs.sheets() if draft.pages else pdfs.pieces())
    return Output(itertools.chain(pdfs.sheets(), pdfs.rules(), pdfs.pieces()), _PRINTED + _CUT)


def cut_files(draft: Draft) -> Output:
    if not draft.models:
        hint = "--print-then-cut writes its cards and tokens for a cutter"
        raise Problem("no-pieces", f"{draft.game.name} has no such pieces to cut", hint)
    return Output(Pdfs(draft).pieces(), ("cut/recut-*",) if draft.options.only else _CUT)


def print_then_cut_files(draft: Draft) -> Output:
    from cardgen.export.print_then_cut import print_then_cut

    decks = [rendered for rendered in draft.decks if rendered.deck.kind != "board"]
    if not any(rendered.items for rendered in decks):
        raise Problem("no-cards", f"{draft.game.name} has no such cards or tokens")
    files = (
        (f"cut/print-then-cut/{name}", png) for name, png in print_then_cut(decks, draft.renderer.kit.icon_artwork)
    )
    remark = "In Design Space, upload each as a Print Then Cut image, and type in the width from its name."
    return Output(files, ("cut/print-then-cut/*in.png",), [remark])


def calibration_pdf(printing: Printing) -> bytes:
    pages = bind(calibration_sheets(printing), "cardgen", printing)
    return sheets_pdf(pages, "cardgen: calibration", FontLibrary(None, Report()), Images(300, False, Cache()), printing)
