"""A whole PDF as one job for a helper."""

from dataclasses import dataclass
from functools import cached_property

from cardgen.base.cache import Cache, Entries, digest
from cardgen.base.painters import cairo_library
from cardgen.paint.culled_pages import faces_on
from cardgen.paint.culling import Culler
from cardgen.paint.images import Images
from cardgen.paint.pdf import Duplex, PageScene, PdfProperties, pdf_of
from cardgen.scene.digests import digest_of
from cardgen.scene.nodes import Drawing, Face, Group, Layer, Node, Picture, Raster

_FEW_FACES = 200


@dataclass(frozen=True)
class PdfJob:
    scenes: list[PageScene]
    properties: PdfProperties
    dpi: float
    duplex: Duplex | None

    @cached_property
    def key(self) -> str:
        pages = [(scene.size, digest_of(scene.nodes), scene.signposts) for scene in self.scenes]
        return digest("pdf", pages, self.properties, self.dpi, self.duplex)

    @cached_property
    def _faces(self) -> set[Face]:
        return {face for scene in self.scenes for face in faces_on(scene.nodes)}

    @property
    def has_few_faces(self) -> bool:
        return len(self._faces) <= _FEW_FACES

    @property
    def is_for_one_helper(self) -> bool:
        """Photos, filters and long decks are better shared among all the cores, and cached one by one."""
        return self.has_few_faces and not any(map(_has_slow_images, self._faces))


def _has_slow_images(node: Node) -> bool:
    """A pattern's are too rare to look for."""
    if isinstance(node, Group | Layer | Face | Raster):
        return any(map(_has_slow_images, node.nodes))
    if isinstance(node, Drawing):
        return not (node.as_shape and cairo_library())
    return isinstance(node, Picture)


def made_whole(shared: tuple[Cache, Culler], job: PdfJob) -> Entries:
    """`shared` has the images and faces of the other PDFs that this process has made. New images are given back."""
    cache, culler = shared
    known = cache.new_entries
    pdf = pdf_of(job.scenes, job.properties, Images(job.dpi, cache), job.duplex, culler)
    return {key: value for key, value in cache.new_entries.items() if key not in known} | {job.key: pdf}
