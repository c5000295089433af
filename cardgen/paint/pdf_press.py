"""Flattened faces in; a PDF/X-1a out, with a page for each. A face that comes again is stored once."""

import re
from collections.abc import Sequence

from cardgen.base.geometry import Rect, onto, rotation, translation
from cardgen.base.units import BLEED, POINT, Size
from cardgen.paint.flattening import Flat, Letters, Plate, outline_of
from cardgen.paint.inks import FULL, Cmyk, Inks
from cardgen.paint.pdf import UPRIGHT, PdfWriter, page_matrix
from cardgen.paint.pdf_objects import PdfFile, dictionary, text_string
from cardgen.paint.pdf_syntax import clip_code, glyphs_code, numbers, path_code, pen_code, placing
from cardgen.scene.nodes import Glyphs

_STANDARD = "PDF/X-1a:2003"
_CONDITIONS = {
    r"ISO ?Coated.v2|FOGRA ?39": "FOGRA39",
    r"PSO ?Coated.v3|FOGRA ?51": "FOGRA51",
    r"SWOP(?!.*20\d\d)": "CGATS TR 001",
}
"""The registered names of printing conditions, by what their profiles are called."""


def press_pdf(trim: Size, pages: Sequence[tuple[Flat | None, int]], title: str, inks: Inks) -> bytes:
    """Each page is a face, or blank, with the degrees that it is turned by."""
    writer = _PressWriter(file := PdfFile(title, version=(1, 4)))
    size = Size(trim.width + 2 * BLEED, trim.height + 2 * BLEED)
    boxes = {"TrimBox": Rect(BLEED, BLEED, *trim), "BleedBox": Rect(0, 0, *size), "MediaBox": Rect(0, 0, *size)}
    for flat, turn in pages:
        code = "\n"
        if flat:
            box = flat.artwork.box
            centred = translation(size.width / 2, size.height / 2) @ rotation(turn) @ translation(-box.cx, -box.cy)
            code = f"{placing(page_matrix(size) @ centred)}/{writer.flat(flat)} Do\n"
        corners = {name: [side / POINT for side in (b.x, b.y, b.right, b.bottom)] for name, b in boxes.items()}
        file.page(size, code, writer.resources(code), **corners)
    for font in writer.fonts.values():
        font.finish()
    file.conform(_STANDARD, _output_intent(file, inks))
    return file.finished()


def _output_intent(file: PdfFile, inks: Inks) -> str:
    condition = next((name for known, name in _CONDITIONS.items() if re.search(known, inks.name, re.I)), "")
    return dictionary(
        Type="/OutputIntent",
        S="/GTS_PDFX",
        OutputConditionIdentifier=f"({condition or 'Custom'})",
        Info=text_string(inks.name),
        DestOutputProfile=file.stream(inks.profile, N=4),
        **({"RegistryName": "(http://www.color.org)"} if condition else {}),
    )


def _ink(ink: Cmyk) -> str:
    return numbers(*(level / FULL for level in ink), places=3)


class _PressWriter(PdfWriter):
    def flat(self, flat: Flat) -> str:
        if flat not in self._names:
            code = self.plate(flat.artwork) + "".join(map(self.letters, flat.letters))
            self._names[flat] = self.named("XObject", "Face", self.form(code, flat.artwork.box))
        return self._names[flat]

    def plate(self, plate: Plate) -> str:
        if (image := plate[1:]) not in self._names:
            width, height = plate.size
            entries = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
            rows = dictionary(Predictor=15, Colors=4, Columns=width)
            stored = self.file.stream(plate.data, "/FlateDecode", ColorSpace="/DeviceCMYK", DecodeParms=rows, **entries)
            self._names[image] = self.named("XObject", "Image", stored)
        return f"q {placing(onto(plate.box) @ UPRIGHT)}/{self._names[image]} Do Q\n"

    def letters(self, letters: Letters) -> str:
        node, clips, fill, stroke, overprints = letters
        code = "".join(map(clip_code, clips)) + (self.state(OP="true", op="true", OPM=1) if overprints else "")
        # Version 1.4 can't embed an OpenType font, so its letters are drawn.
        text = node if isinstance(node, Glyphs) and "glyf" in node.font.file.face.table_tags else None
        if isinstance(fill, Plate):
            unseen = self.glyphs(text._replace(fill=None)) if text else ""
            return f"q {code}{clip_code(outline_of(node))}{self.plate(fill)}Q\n{unseen}"
        code += (f"{_ink(fill)} k " if fill else "") + (f"{_ink(stroke)} K " if stroke else "")
        if text:
            self.embed(text)
            return f"q {code}BT {glyphs_code(text)} ET Q\n"
        if not (shape := outline_of(node)).path.data:
            return ""
        painting = "S" if not fill else ("B" if stroke else "f") + "*" * shape.even_odd
        pen = pen_code(shape.pen) if stroke else ""
        return f"q {code}{placing(shape.matrix)}{pen}{path_code(shape.path.data)}{painting} Q\n"
