"""What `build` and `calibrate` write."""

from collections.abc import Iterator, Sequence
from functools import cache

from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Report
from cardgen.base.geometry import Rect
from cardgen.base.writing import file_names
from cardgen.build import Documents, Draft
from cardgen.export.targets import Output
from cardgen.game.model import BOARD, BOX, DIE
from cardgen.pages.binding import bind
from cardgen.pages.calibration import calibration_sheets
from cardgen.pages.page import Page, Placement, Printing
from cardgen.paint.culling import culled
from cardgen.paint.images import Images
from cardgen.paint.pdf import pdf_of
from cardgen.render.items import of_kind
from cardgen.scene.looks import rasterised
from cardgen.scene.nodes import Face
from cardgen.text.fonts import FontLibrary

_PRINTED = (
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
CUT = ("assembly.pdf", "recut.pdf", "skins.pdf", "recut-skins.pdf", "cut/*.svg", "cut/*.dxf")


def _duplex(pages: Sequence[Page], printing: Printing) -> str:
    two_sided = printing.backs == "duplex" and any(page.side == "back" for page in pages)
    return f"/DuplexFlip{printing.flip.title()}Edge" if two_sided else "/Simplex"


class Pdfs:
    """The PDFs of one draft on one paper, which share their images."""

    def __init__(self, draft: Draft, documents: Documents | None = None) -> None:
        self.draft, self.documents = draft, documents or draft.documents[0]
        self.images = Images(draft.options.dpi, draft.renderer.cache)
        self._look = cache(self._as_asked)

    def _as_asked(self, face: Face) -> Face:
        options = self.draft.options
        if options.low_ink or options.artwork == "raster":
            return rasterised(culled(face), "edges" if options.low_ink else "on-white")
        return face

    def of(self, pages: Sequence[Page], title: str, sets_duplex: bool = True) -> bytes:
        scenes = [(page.size, page.scene(self.draft.renderer.fonts, self._look)) for page in pages]
        preferences = {"Duplex": _duplex(pages, self.documents.printing)} if sets_duplex else {}
        return pdf_of(
            scenes, f"{self.draft.game.name}: {title}", self.images, [page.signposts for page in pages], **preferences
        )

    def rulebook_files(self) -> Iterator[tuple[str, bytes]]:
        if self.documents.rulebook:
            yield "rules.pdf", self.of(self.documents.rulebook, "rules", sets_duplex=False)
        if self.documents.booklet:
            yield "booklet.pdf", self.of(self.documents.booklet, "booklet")

    def files(self) -> Iterator[tuple[str, bytes]]:
        for name, pages in self.documents.sheets.items():
            yield name, self.of(pages, name.removesuffix(".pdf"))
        boards = [each for each in self.draft.rendered if each.component.kind == BOARD]
        for board, name in zip(boards, file_names(board.component.key for board in boards), strict=True):
            whole = Rect(0, 0, *board.component.size)
            if pages := [Page(board.component.size, (Placement(item.front, whole, whole),)) for item in board.items]:
                yield f"boards/{name}.pdf", self.of(pages, board.component.name)
        yield from self.rulebook_files()
        if of_kind(self.draft.rendered, BOX, DIE):
            from cardgen.export.carton_files import carton_files

            yield from carton_files(self.draft)
        if self.documents.models:
            from cardgen.export.cutting import piece_files

            yield from piece_files(self)


def everything(draft: Draft) -> Output:
    return Output(Pdfs(draft).files(), () if draft.options.only else _PRINTED + CUT, pages=draft.documents[0].sheets)


def calibration_pdf(printing: Printing) -> bytes:
    pages, fonts = bind(calibration_sheets(printing), "cardgen", printing), FontLibrary(None, Report())
    scenes = [(page.size, page.scene(fonts)) for page in pages]
    return pdf_of(scenes, "cardgen: calibration", Images(300, Cache()), Duplex=_duplex(pages, printing))
