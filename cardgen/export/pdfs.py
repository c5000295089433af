"""Pages in; the bytes of a PDF out, with the look and the printer's settings that were asked for."""

from collections.abc import Sequence
from functools import cache

from cardgen.build import Draft
from cardgen.pages.page import Page, Printing
from cardgen.paint.culling import culled
from cardgen.paint.images import Images
from cardgen.paint.pdf import pdf_of
from cardgen.scene.looks import rasterised
from cardgen.scene.nodes import Face

CUT_FILES = ("assembly.pdf", "recut.pdf", "skins.pdf", "recut-skins.pdf", "cut/*.svg", "cut/*.dxf")


def duplex_of(pages: Sequence[Page], printing: Printing) -> str:
    two_sided = printing.backs == "duplex" and any(page.side == "back" for page in pages)
    return f"/DuplexFlip{printing.flip.title()}Edge" if two_sided else "/Simplex"


class Pdfs:
    """The PDFs of one draft on one paper, which share their images."""

    def __init__(self, draft: Draft, printing: Printing | None = None) -> None:
        self.draft = draft
        self.printing = printing or draft.printing
        self.look = cache(self._as_asked)
        """Gives the face that is printed in place of each, as with --low-ink."""
        self._images = Images(draft.options.dpi, draft.cache)

    def _as_asked(self, face: Face) -> Face:
        options = self.draft.options
        if options.low_ink or options.artwork == "raster":
            return rasterised(culled(face), "edges" if options.low_ink else "on-white")
        return face

    def of(self, pages: Sequence[Page], title: str, sets_duplex: bool = True) -> bytes:
        scenes = [(page.size, page.scene(self.draft.renderer.fonts, self.look)) for page in pages]
        preferences = {"Duplex": duplex_of(pages, self.printing)} if sets_duplex else {}
        signposts = [page.signposts for page in pages]
        return pdf_of(scenes, f"{self.draft.game.name}: {title}", self._images, signposts, **preferences)
