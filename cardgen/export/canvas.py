"""A ReportLab canvas that draws faces and marks. Each face, artwork, icon and font is stored once."""

import io
from collections.abc import Iterable
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from cardgen.colors import Color
from cardgen.export.images import Encoded, Images, with_bleed
from cardgen.export.pdf_fonts import EmbeddedFont
from cardgen.export.pdf_objects import dictionary, numbers, stream
from cardgen.geometry import Matrix, Outline, Rect, scaling
from cardgen.render.face import Face
from cardgen.text.fonts import Font
from cardgen.text.marks import Glyphs, InlinePicture, Layer, Mark, Shape
from cardgen.text.style import Ink
from cardgen.units import POINT, Size

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_EVERYWHERE = Rect(-10_000, -10_000, 20_000, 20_000)
_LOW_INK_TEXT = Color(0.1, 0.1, 0.1)


def path_operators(outline: Outline) -> str:
    steps = (f"{numbers(*(n for point in points for n in point))} {_OPERATORS[command]}" for command, points in outline)
    return " ".join(steps)


class FaceCanvas(Canvas):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO, title: str, images: Images, size: Size) -> None:
        super().__init__(file, pagesize=[side / POINT for side in size], invariant=True, pageCompression=False)
        self.images = images
        self.setTitle(title)
        self.setAuthor("")
        self.setSubject("")
        self.setCreator("cardgen")
        self.setViewerPreference("PrintScaling", "None")
        self.fonts: dict[Font, EmbeddedFont] = {}
        self._forms: dict[object, str] = {}
        self._objects: dict[object, tuple[str, Any]] = {}
        self._paths: dict[int, tuple[Outline, str]] = {}

    # ReportLab would name Helvetica, unembedded, on every page and in every table, and print shops reject that.
    def _make_preamble(self) -> None:
        self._preamble = ""

    def setFont(self, *args: Any, **kwargs: Any) -> None:
        pass

    def use_millimetres(self, top: float) -> None:
        """From here on, draw in millimetres with y down from `top`, which is in points."""
        self.transform(1 / POINT, 0, 0, -1 / POINT, 0, top)

    def apply(self, matrix: Matrix) -> None:
        self.addLiteral(f"{numbers(*matrix)} cm")

    def clip_to(self, outline: Outline) -> None:
        self.addLiteral(f"{path_operators(outline)} W n")

    def draw_face(self, face: Face, scale: float = 1) -> None:
        """`scale` is how large it will be shown, so that a small picture of a board is a small image."""
        if (face, scale) not in self._forms:
            form, area = _Form(self, self.images.low_ink), with_bleed(face.artwork)
            form.image((face.artwork.digest, scale), self.images.of_face(face.artwork, scale), Matrix(), area)
            form.layers(face.layers)
            self._add((face, scale), form, area)
        self.doForm(self._forms[face, scale])

    def draw_layers(self, layers: Iterable[Layer]) -> None:
        form = _Form(self, low_ink=False)
        form.layers(layers)
        self.doForm(self._add(form, form, _EVERYWHERE))

    def _add(self, key: object, form: "_Form", box: Rect) -> str:
        self._forms[key] = name = f"F{len(self._forms)}"
        self._doc.addForm(name, form.finished(box))
        return name

    def font(self, font: Font) -> EmbeddedFont:
        if font not in self.fonts:
            self.fonts[font] = EmbeddedFont(font, f"T{len(self.fonts)}", self._doc)
        return self.fonts[font]

    def image_object(self, key: object, image: Encoded) -> tuple[str, Any]:
        if key not in self._objects:
            common = {"Type": "/XObject", "Subtype": "/Image", "Width": image.width, "Height": image.height}
            common["BitsPerComponent"] = 8
            if image.alpha:
                alpha = stream(image.alpha, "/FlateDecode", ColorSpace="/DeviceGray", **common)
                common["SMask"] = self._doc.Reference(alpha)
            data = stream(
                image.data, "/DCTDecode" if image.is_jpeg else "/FlateDecode", ColorSpace="/DeviceRGB", **common
            )
            self._objects[key] = f"X{len(self._objects)}", self._doc.Reference(data)
        return self._objects[key]

    def path(self, outline: Outline) -> str:
        # By identity, since icons and glyphs are cached and hashing an outline costs as much as writing it.
        if id(outline) not in self._paths:
            self._paths[id(outline)] = outline, path_operators(outline)
        return self._paths[id(outline)][1]

    def save(self) -> None:
        for font in self.fonts.values():
            font.finish()
        super().save()


class _Form:
    """The content of one form XObject, with the resources that it uses."""

    def __init__(self, canvas: FaceCanvas, low_ink: bool) -> None:
        self.canvas, self.low_ink = canvas, low_ink
        self.code: list[str] = []
        self.resources: dict[str, dict[str, Any]] = {"Font": {}, "XObject": {}, "ExtGState": {}}

    def finished(self, box: Rect) -> Any:
        resources = dictionary(**{kind: dictionary(**named) for kind, named in self.resources.items() if named})
        bbox = [box.x, box.y, box.right, box.bottom]
        return stream("\n".join(self.code).encode(), Type="/XObject", Subtype="/Form", BBox=bbox, Resources=resources)

    def layers(self, layers: Iterable[Layer]) -> None:
        for layer in layers:
            for mark in layer.marks:
                self.mark(mark, layer.matrix)

    def mark(self, mark: Mark, matrix: Matrix) -> None:
        if isinstance(mark, Glyphs):
            self.glyphs(mark, matrix @ mark.matrix)
        elif isinstance(mark, InlinePicture):
            self.image(mark.icon, self.canvas.images.of_icon(mark.icon), matrix, mark.rect)
        elif mark.outline and (mark.fill or mark.stroke) and not (self.low_ink and mark.is_trim):
            self.shape(mark, matrix @ mark.matrix)

    def image(self, key: object, image: Encoded, matrix: Matrix, rect: Rect) -> None:
        name, reference = self.canvas.image_object(key, image)
        self.resources["XObject"][name] = reference
        self.code.append(
            f"q {numbers(*matrix @ Matrix(rect.width, 0, 0, -rect.height, rect.x, rect.bottom))} cm /{name} Do Q"
        )

    def glyphs(self, mark: Glyphs, matrix: Matrix) -> None:
        if not mark.shaped.glyphs:
            return
        font = self.canvas.font(mark.shaped.font)
        self.resources["Font"][font.name] = font.reference
        # The true size goes in the font operator, where readers look for it.
        size = max(0.01, round(matrix.magnification / POINT, 2))
        paint = self.paint(mark.fill, "rg", "ca") if mark.fill else "3 Tr"
        placed = numbers(*matrix @ scaling(1 / size, -1 / size))
        self.code.append(f"q BT {paint} /{font.name} {size} Tf {placed} Tm {font.show(mark.shaped, size)} ET Q")

    def shape(self, shape: Shape, matrix: Matrix) -> None:
        paint = self.paint(shape.fill, "rg", "ca") if shape.fill else ""
        if shape.stroke:
            line = f"{numbers(shape.stroke_width)} w 1 j [{numbers(*shape.dashes)}] 0 d"
            paint += f" {self.paint(shape.stroke, 'RG', 'CA')} {line}"
        operator = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
        placed = " ".join(f"{number:.8f}" for number in matrix)
        self.code.append(f"q {placed} cm {paint} {self.canvas.path(shape.outline)} {operator} Q")

    def paint(self, ink: Ink, operator: str, opacity: str) -> str:
        assert isinstance(ink, Color), "text with a gradient is drawn into the artwork"
        if self.low_ink and ink.luminance > 0.25:
            ink = _LOW_INK_TEXT.faded(ink.alpha)
        color = f"{numbers(*ink[:3])} {operator}"
        if ink.alpha >= 1:
            return color
        name = f"{opacity}{round(ink.alpha * 1000)}"
        self.resources["ExtGState"][name] = dictionary(**{opacity: round(ink.alpha, 3)})
        return f"{color} /{name} gs"
