"""Flattened faces in; a PDF/X-1a out, with a page for each. A face that comes again is stored once."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.base.geometry import onto, rotation, translation
from cardgen.base.progress import counted
from cardgen.base.units import BLEED, POINT, Size
from cardgen.paint.flattening import FlatFace, Letters, Plate, outline_of
from cardgen.paint.inks import FULL, Cmyk, Inks
from cardgen.paint.pdf import PdfProperties, in_points, new_canvas, page_matrix, place
from cardgen.paint.pdf_adapter import PdfObjects
from cardgen.paint.pdf_forms import UPRIGHT, FormWriter
from cardgen.paint.pdf_syntax import (
    clip_code,
    dictionary,
    glyphs_code,
    numbers,
    path_code,
    pen_code,
    placing,
    text_string,
)
from cardgen.scene.nodes import Glyphs

_STANDARD = "PDF/X-1a:2003"
_CONDITIONS = {
    r"ISO ?Coated.v2|FOGRA ?39": "FOGRA39",
    r"PSO ?Coated.v3|FOGRA ?51": "FOGRA51",
    r"SWOP(?!.*20\d\d)": "CGATS TR 001",
}
"""The registered names of printing conditions, by what their profiles are called."""


class PressPage(NamedTuple):
    flat: FlatFace | None
    """None leaves it blank."""
    turn: int
    """In degrees."""


def press_pdf(trim: Size, pages: Sequence[PressPage], properties: PdfProperties, inks: Inks) -> bytes:
    canvas = new_canvas(properties, version=(1, 4))
    objects = PdfObjects(canvas)
    forms = _PressForms(objects)
    size = Size(trim.width + 2 * BLEED, trim.height + 2 * BLEED)
    canvas.setPageSize(in_points(size))
    canvas.setBleedBox((0, 0, *in_points(size)))
    canvas.setTrimBox([side / POINT for side in (BLEED, BLEED, BLEED + trim.width, BLEED + trim.height)])
    to_middle = page_matrix(size) @ translation(size.width / 2, size.height / 2)
    for flat, turn in counted(pages, len(pages), "making the PDF"):
        if flat:
            box = flat.artwork.box
            place(canvas, forms.of_flat(flat), to_middle @ rotation(turn) @ translation(-box.cx, -box.cy))
        canvas.showPage()
    forms.finish()
    objects.conform(_STANDARD, _output_intent(objects, inks))
    return bytes(canvas.getpdfdata())


def _output_intent(objects: PdfObjects, inks: Inks) -> str:
    """Says what press the inks are for (ISO 32000-1, 14.11.5)."""
    condition = next((name for known, name in _CONDITIONS.items() if re.search(known, inks.name, re.IGNORECASE)), "")
    registry = {"RegistryName": "(http://www.color.org)"} if condition else {}
    return dictionary(
        Type="/OutputIntent",
        S="/GTS_PDFX",
        OutputConditionIdentifier=f"({condition or 'Custom'})",
        Info=text_string(inks.name),
        DestOutputProfile=objects.stream(inks.profile, N=4),
        **registry,
    )


def _ink(ink: Cmyk) -> str:
    return numbers(*(level / FULL for level in ink), places=3)


class _PressForms(FormWriter):
    def of_flat(self, flat: FlatFace) -> str:
        """The name of its form."""
        if flat not in self._names:
            code = self._plate(flat.artwork) + "".join(map(self._letters, flat.letters))
            self._names[flat] = self.canvas_form("Face", code, flat.artwork.box)
        return self._names[flat]

    def _plate(self, plate: Plate) -> str:
        image = plate.size, plate.data
        if image not in self._names:
            self._names[image] = self.named("XObject", "Image", self.image_stream(plate.data, plate.size, "CMYK"))
        return f"q {placing(onto(plate.box) @ UPRIGHT)}/{self._names[image]} Do Q\n"

    def _letters(self, letters: Letters) -> str:
        node, fill, stroke = letters.node, letters.fill, letters.stroke
        code = "".join(map(clip_code, letters.clips))
        if letters.overprints:
            code += self.state(OP="true", op="true", OPM=1)
        # Version 1.4 can't embed an OpenType font, so its letters are drawn.
        text = node if isinstance(node, Glyphs) and "glyf" in node.font.file.face.table_tags else None
        if isinstance(fill, Plate):
            unseen = self.glyphs(text._replace(fill=None)) if text else ""
            return f"q {code}{clip_code(outline_of(node))}{self._plate(fill)}Q\n{unseen}"
        if fill:
            code += f"{_ink(fill)} k "
        if stroke:
            code += f"{_ink(stroke)} K "
        if text:
            self.embed(text)
            return f"q {code}BT {glyphs_code(text)} ET Q\n"
        shape = outline_of(node)
        if not shape.path.data:
            return ""
        pen = pen_code(shape.pen) if stroke else ""
        painting = _painting(bool(fill), bool(stroke), shape.even_odd)
        return f"q {code}{placing(shape.matrix)}{pen}{path_code(shape.path.data)}{painting} Q\n"


def _painting(fills: bool, strokes: bool, even_odd: bool) -> str:
    """The operator (ISO 32000-1, 8.5.3)."""
    if not fills:
        return "S"
    operator = "B" if strokes else "f"
    return f"{operator}*" if even_odd else operator
