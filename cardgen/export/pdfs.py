"""Pages in; the bytes of a PDF out, with the look and the printer's settings that were asked for."""

import functools
from collections.abc import Callable, Iterable, Sequence

from cardgen.base.cache import Cache
from cardgen.base.progress import counted
from cardgen.base.workers import has_helpers
from cardgen.build import Draft
from cardgen.export.plain_words import spoken
from cardgen.game.model import Game
from cardgen.options import Options
from cardgen.pages.page import Page, Printing
from cardgen.paint.culled_pages import begin_culling
from cardgen.paint.culling import Culler, culled
from cardgen.paint.images import Images
from cardgen.paint.pdf import Duplex, PageScene, PdfProperties, pdf_of
from cardgen.paint.pdf_jobs import PdfJob, made_whole
from cardgen.scene.looks import rasterised
from cardgen.scene.nodes import Face
from cardgen.text.fonts import FontLibrary

CUT_FILES = ("assembly.pdf", "recut.pdf", "skins.pdf", "recut-skins.pdf", "cut/*.svg", "cut/*.dxf")


def duplex_of(pages: Sequence[Page], printing: Printing) -> Duplex:
    if printing.backs != "duplex" or not any(page.side == "back" for page in pages):
        return "Simplex"
    return "DuplexFlipLongEdge" if printing.flip == "long" else "DuplexFlipShortEdge"


def properties_of(game: Game, title: str) -> PdfProperties:
    """A viewer has no line for a version or for terms, so they share the subject's."""
    imprint = game.imprint
    version = imprint.version and game.edition.say("Version {version}", version=imprint.version)
    subject = " · ".join(filter(None, (version, spoken(imprint.copyright, game))))
    author = game.edition.listing(spoken(each, game) for each in imprint.authors)
    return PdfProperties(f"{game.title}: {title}", author, subject)


class Pdfs:
    """The PDFs of one game on one paper, which share their images."""

    def __init__(self, game: Game, fonts: FontLibrary, options: Options, printing: Printing, cache: Cache) -> None:
        self.printing = printing
        self._look = look_for(options)
        self._is_rasterised = _is_rasterised(options)
        self._game = game
        self._fonts = fonts
        self._images = Images(options.dpi, cache)

    @classmethod
    def for_draft(cls, draft: Draft) -> "Pdfs":
        return cls(draft.game, draft.renderer.fonts, draft.options, draft.printing, draft.cache)

    def of(self, pages: Sequence[Page], title: str, sets_duplex: bool = True) -> bytes:
        job = self._job(pages, title, sets_duplex)
        made = self._images.cache.get(job.key) if job.has_few_faces else None
        return made or pdf_of(job.scenes, job.properties, self._images, job.duplex)

    def begin(self, files: Iterable[tuple[str, Sequence[Page]]]) -> None:
        """Set the helpers making PDFs, each from its title and pages, while this process does something else."""
        if not has_helpers() or self._is_rasterised:
            return
        cache, whole = self._images.cache, {}
        for title, pages in files:
            job = self._job(pages, title, sets_duplex=True)
            if job.is_for_one_helper:
                whole[job.key] = job
            else:
                begin_culling([(scene.size, scene.nodes) for scene in job.scenes], cache)
        cache.begin(made_whole, (Cache(), Culler()), whole, "making the PDFs")

    def begin_faces(self, pages: Sequence[Page]) -> None:
        """For a PDF that this process will have the time to make."""
        if has_helpers() and not self._is_rasterised:
            scenes = [(page.size, page.without_labels().scene(self._fonts)) for page in pages]
            begin_culling(scenes, self._images.cache)

    def _job(self, pages: Sequence[Page], title: str, sets_duplex: bool) -> PdfJob:
        laid = counted(pages, len(pages), "laying out the pages")
        scenes = [PageScene(page.size, page.scene(self._fonts, self._look), page.signposts) for page in laid]
        duplex = duplex_of(pages, self.printing) if sets_duplex else None
        return PdfJob(scenes, properties_of(self._game, title), self._images.dpi, duplex)


def look_for(options: Options) -> Callable[[Face], Face]:
    """Gives the face that is printed in place of each, as with --low-ink."""

    def look(face: Face) -> Face:
        if _is_rasterised(options):
            return rasterised(culled(face), "edges" if options.low_ink else "on-white")
        return face

    return functools.cache(look)


def _is_rasterised(options: Options) -> bool:
    return options.low_ink or options.artwork == "raster"
