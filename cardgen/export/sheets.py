"""Pages in; a PDF out."""

from collections.abc import Sequence

from cardgen.export.canvas import FaceCanvas, PdfFile
from cardgen.export.images import Images
from cardgen.geometry import polygon
from cardgen.impose.guides import INK
from cardgen.impose.page import Label, Page, Placement, Printing
from cardgen.text.fonts import FontLibrary
from cardgen.text.marks import Layer
from cardgen.text.setting import Frame, set_text
from cardgen.text.style import Span, TextStyle
from cardgen.units import POINT

_SHRINKING = tuple(1 - step / 20 for step in range(17))
_LAP = 0.04
"""Neighbours lap by this much, or viewers and printers show a pale hairline between them."""


def sheets_pdf(pages: Sequence[Page], title: str, fonts: FontLibrary, images: Images, printing: Printing) -> bytes:
    images.prepare((placement.face, _scale(placement)) for page in pages for placement in page.placements)
    file = PdfFile()
    canvas = FaceCanvas(file, title, images, pages[0].size)
    two_sided = printing.backs == "duplex" and any(page.side == "back" for page in pages)
    canvas.setViewerPreference("Duplex", f"DuplexFlip{printing.flip.title()}Edge" if two_sided else "Simplex")
    for page in pages:
        canvas.setPageSize([side / POINT for side in page.size])
        canvas.use_millimetres(page.size.height / POINT)
        for placement in page.placements:
            canvas.saveState()
            canvas.clip_to(placement.outline or polygon(placement.window.grown(_LAP).corners()))
            canvas.apply(placement.matrix)
            canvas.draw_face(placement.face, _scale(placement))
            canvas.restoreState()
        if page.shapes or page.labels:
            canvas.draw_layers([Layer(page.shapes), *(label_layer(label, fonts) for label in page.labels)])
        canvas.showPage()
    canvas.save()
    return file.data


def _scale(placement: Placement) -> float:
    return round(placement.matrix.magnification, 2)


def label_layer(label: Label, fonts: FontLibrary) -> Layer:
    style = TextStyle(label.points * POINT, weight=700 if label.bold else 400, fill=INK)
    frame = Frame(label.rect, label.align, "middle", scales=_SHRINKING)
    return Layer(set_text([Span(label.text, style)], frame, fonts).marks, label.matrix)
