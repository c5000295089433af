"""Scenes in; a PDF out. ReportLab's canvas lays out the pages, and places on them forms that are each stored once."""

import io
import itertools
from collections.abc import Sequence
from typing import Literal, NamedTuple

from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO, Canvas

from cardgen.base.geometry import Matrix, Rect, transformed
from cardgen.base.progress import counted
from cardgen.base.units import POINT, Size
from cardgen.paint.culled_pages import culled_pages, holds_a_face
from cardgen.paint.culling import Culler
from cardgen.paint.images import Images
from cardgen.paint.pdf_adapter import FontlessCanvas, PdfObjects
from cardgen.paint.pdf_forms import FormWriter
from cardgen.paint.pdf_signposts import Signposts
from cardgen.scene.nodes import Face, Group, Node, Nodes, Shape
from cardgen.scene.signposts import Bookmark, Link
from cardgen.scene.solid_parts import is_upright_rect

Duplex = Literal["Simplex", "DuplexFlipLongEdge", "DuplexFlipShortEdge"]


class PageScene(NamedTuple):
    """In millimetres from the page's top left."""

    size: Size
    nodes: Nodes
    signposts: Sequence[Bookmark | Link] = ()


class PdfProperties(NamedTuple):
    """What a viewer tells about the file (ISO 32000-1, 14.3.3)."""

    title: str
    author: str = ""
    subject: str = ""


def pdf_of(
    pages: Sequence[PageScene],
    properties: PdfProperties,
    images: Images,
    duplex: Duplex | None = None,
    culler: Culler | None = None,
) -> bytes:
    scenes, glimpses = culled_pages([(page.size, page.nodes) for page in pages], images.cache, culler)
    canvas = new_canvas(properties)
    forms = FormWriter(PdfObjects(canvas))
    forms.prepare([nodes for _, nodes in scenes], images, glimpses)
    signposts = Signposts(canvas, [mark for page in pages for mark in page.signposts])
    for page, (size, nodes) in counted(zip(pages, scenes, strict=True), len(pages), "making the PDF"):
        canvas.setPageSize(in_points(size))
        _lay_out(canvas, forms, nodes, page_matrix(size), Rect(0, 0, *in_points(size)))
        signposts.add(page.signposts, page_matrix(size))
        canvas.showPage()
    forms.finish()
    canvas.setViewerPreference("PrintScaling", "None")
    if duplex:
        canvas.setViewerPreference("Duplex", duplex)
    return bytes(canvas.getpdfdata())


def new_canvas(properties: PdfProperties, version: tuple[int, int] = (1, 6)) -> Canvas:
    """Transparency came with version 1.4, and OpenType fonts with 1.6."""
    canvas = FontlessCanvas(io.BytesIO(), invariant=True, pageCompression=True, pdfVersion=version)
    canvas.setTitle(properties.title)
    canvas.setCreator("cardgen")
    canvas.setAuthor(properties.author)
    canvas.setSubject(properties.subject)
    return canvas


def in_points(size: Size) -> tuple[float, float]:
    return size.width / POINT, size.height / POINT


def page_matrix(size: Size) -> Matrix:
    """From a scene to the page, which is in points from its bottom left (ISO 32000-1, 8.3.2.3)."""
    return Matrix(1 / POINT, 0, 0, -1 / POINT, 0, size.height / POINT)


def place(canvas: Canvas, form: str, matrix: Matrix) -> None:
    canvas.saveState()
    canvas.transform(*matrix)
    canvas.doForm(form)
    canvas.restoreState()


def _lay_out(canvas: Canvas, forms: FormWriter, nodes: Nodes, matrix: Matrix, paper: Rect) -> None:
    """Each face is placed by itself. The guides, captions and other marks between two faces make one form."""
    for are_placements, run in itertools.groupby(nodes, _is_placement):
        if not are_placements:
            if form := forms.of_marks(tuple(run), matrix.inverted().rect(paper)):
                place(canvas, form, matrix)
            continue
        for node in run:
            if isinstance(node, Face):
                place(canvas, forms.of_face(node), matrix)
            elif isinstance(node, Group) and node.matrix.magnification:
                canvas.saveState()
                if node.clip:
                    _clip(canvas, node.clip, matrix)
                _lay_out(canvas, forms, node.nodes, matrix @ node.matrix, paper)
                canvas.restoreState()


def _is_placement(node: Node) -> bool:
    is_mixed = isinstance(node, Group) and (node.mask or node.blend or node.opacity < 1)
    return not is_mixed and holds_a_face(node)


def _clip(canvas: Canvas, clip: Shape, matrix: Matrix) -> None:
    path, to_page = canvas.beginPath(), matrix @ clip.matrix
    if is_upright_rect(Shape(clip.path, matrix=to_page)):
        path.rect(*to_page.rect(clip.path.box))
    else:
        steps = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
        for step, points in transformed(clip.path.outline(), to_page):
            steps[step](*itertools.chain(*points))
    if not path.getCode():
        path.rect(0, 0, 0, 0)
    canvas.clipPath(path, stroke=0, fill=0, fillMode=FILL_EVEN_ODD if clip.even_odd else FILL_NON_ZERO)
