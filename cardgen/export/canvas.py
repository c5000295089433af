"""A ReportLab canvas that draws faces and marks. Each face, artwork, icon and font is stored once."""

from collections.abc import Iterable
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from cardgen.export.images import Encoded, Images
from cardgen.export.pdf_fonts import EmbeddedFont
from cardgen.export.pdf_objects import dictionary, stream
from cardgen.geometry import Matrix, Outline, Rect
from cardgen.render.face import Face, with_bleed
from cardgen.text.fonts import Font
from cardgen.text.lettering import ARTWORK, Lettering, letter, numbers, path_operators
from cardgen.text.marks import Layer
from cardgen.units import POINT, Size

_EVERYWHERE = Rect(-10_000, -10_000, 20_000, 20_000)


class PdfFile:
    """Takes the finished PDF as it is. BytesIO would copy it, at the moment when most memory is in use."""

    data = b""

    def write(self, data: bytes) -> None:
        self.data = data


class FaceCanvas(Canvas):  # type: ignore[misc]
    def __init__(self, file: PdfFile, title: str, images: Images, size: Size) -> None:
        super().__init__(file, pagesize=[side / POINT for side in size], invariant=True, pageCompression=False)
        self.images = images
        self.setTitle(title)
        self.setAuthor("")
        self.setSubject("")
        self.setCreator("cardgen")
        self.setViewerPreference("PrintScaling", "None")
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._forms: dict[object, str] = {}
        self._stored_images: dict[object, Any] = {}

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
            area = with_bleed(face.size)
            lettering = letter(face.draw().layers, area, low_ink=True) if self.images.low_ink else face.lettering
            artwork = self._image((face.artwork_digest, scale), self.images.of_face(face, scale))
            self._add_form((face, scale), lettering, area, {ARTWORK: artwork})
        self.doForm(self._forms[face, scale])

    def draw_layers(self, layers: Iterable[Layer]) -> None:
        lettering = letter(layers)
        if (key := (lettering.code, lettering.pictures)) not in self._forms:
            self._add_form(key, lettering, _EVERYWHERE, {})
        self.doForm(self._forms[key])

    def _add_form(self, key: object, lettering: Lettering, box: Rect, images: dict[str, Any]) -> None:
        images |= {f"P{n}": self._image(icon, self.images.of_icon(icon)) for n, icon in enumerate(lettering.pictures)}
        for font, glyphs in lettering.glyphs.items():
            if font not in self._fonts:
                self._fonts[font] = EmbeddedFont(font, self._doc)
            self._fonts[font].use(glyphs)
        resources = {
            "Font": {font.tag: self._fonts[font].reference for font in lettering.glyphs},
            "XObject": images,
            "ExtGState": {name: dictionary(**{name[:2]: int(name[2:]) / 1000}) for name in lettering.opacities},
        }
        form = stream(
            lettering.code,
            "/FlateDecode",
            Type="/XObject",
            Subtype="/Form",
            BBox=f"[{numbers(box.x, box.y, box.right, box.bottom)}]",
            Resources=dictionary(**{kind: dictionary(**named) for kind, named in resources.items() if named}),
        )
        self._forms[key] = name = f"F{len(self._forms)}"
        self._doc.addForm(name, form)

    def _image(self, key: object, image: Encoded) -> Any:
        if key not in self._stored_images:
            common = {"Type": "/XObject", "Subtype": "/Image", "Width": image.width, "Height": image.height}
            common["BitsPerComponent"] = 8
            if image.alpha:
                common["SMask"] = self._doc.Reference(
                    stream(image.alpha, "/FlateDecode", ColorSpace="/DeviceGray", **common)
                )
            data = stream(
                image.data, "/DCTDecode" if image.is_jpeg else "/FlateDecode", ColorSpace="/DeviceRGB", **common
            )
            self._stored_images[key] = self._doc.Reference(data)
        return self._stored_images[key]

    def save(self) -> None:
        for font in self._fonts.values():
            font.finish()
        super().save()
