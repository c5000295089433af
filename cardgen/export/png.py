"""A Face in; pixels out, with its text drawn by Cairo just as the PDF has it."""

import io
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from PIL import Image

from cardgen.colors import Color
from cardgen.geometry import Matrix, Outline, Rect, scaling, translation
from cardgen.render.face import Face, IconArtwork
from cardgen.render.raster import artwork_surface, cairocffi, surface_image
from cardgen.text.marks import Glyphs, InlinePicture, Layer, Shape
from cardgen.text.shaping import Shaped

_OPERATIONS = {"M": cairocffi.PATH_MOVE_TO, "L": cairocffi.PATH_LINE_TO, "C": cairocffi.PATH_CURVE_TO}
_OPERATIONS["Z"] = cairocffi.PATH_CLOSE_PATH


def _encoded(outline: Outline) -> Any:
    items = [(_OPERATIONS[command], [n for point in points for n in point]) for command, points in outline]
    return cairocffi.context._encode_path(items)


@lru_cache(maxsize=4096)
def _word(shaped: Shaped) -> Any:
    """In Cairo's own form, since handing it a path point by point costs more than drawing it."""
    return _encoded(Glyphs(shaped, Matrix(), None).outline())


class Painter:
    """Draws onto a Cairo surface, on which `area` fills the whole."""

    def __init__(self, surface: Any, area: Rect, icon_artwork: IconArtwork) -> None:
        self.context, self.icon_artwork = cairocffi.Context(surface), icon_artwork
        self.to_pixels = scaling(surface.get_width() / area.width, surface.get_height() / area.height) @ translation(
            -area.x, -area.y
        )
        self.context.set_line_join(cairocffi.LINE_JOIN_ROUND)

    def trace(self, path: Any, matrix: Matrix) -> None:
        self.context.set_matrix(cairocffi.Matrix(*self.to_pixels @ matrix))
        cairocffi.cairo.cairo_append_path(self.context._pointer, path[0])

    def layers(self, layers: Iterable[Layer]) -> None:
        for layer in layers:
            for mark in layer.marks:
                if isinstance(mark, InlinePicture):
                    self.picture(mark, layer.matrix)
                elif isinstance(mark, Shape):
                    self.trace(_encoded(mark.outline), layer.matrix @ mark.matrix)
                    self.paint(mark.fill, mark.stroke, mark.stroke_width, mark.dashes)
                elif mark.fill and mark.shaped.ink:
                    self.trace(_word(mark.shaped), layer.matrix @ mark.matrix)
                    self.paint(mark.fill)

    def paint(self, fill: object, stroke: object = None, width: float = 0, dashes: tuple[float, ...] = ()) -> None:
        context = self.context
        if isinstance(fill, Color):
            context.set_source_rgba(*fill)
            context.fill_preserve()
        if isinstance(stroke, Color):
            context.set_source_rgba(*stroke)
            context.set_line_width(width)
            context.set_dash(dashes)
            context.stroke_preserve()
        context.new_path()

    def picture(self, mark: InlinePicture, matrix: Matrix) -> None:
        artwork = self.icon_artwork(mark.icon)
        side = max(8, round(2 * mark.rect.width * (self.to_pixels @ matrix).magnification))
        surface = artwork_surface(artwork, Rect(0, 0, *artwork.size), (side, side))
        self.surface(surface, matrix @ translation(mark.rect.x, mark.rect.y) @ scaling(mark.rect.width / side))

    def surface(self, source: Any, matrix: Matrix, outline: Outline | None = None) -> None:
        """`matrix` takes the source's pixels to the area's millimetres."""
        self.context.save()
        if outline:
            self.trace(_encoded(outline), Matrix())
            self.context.clip()
        self.context.set_matrix(cairocffi.Matrix(*self.to_pixels @ matrix))
        self.context.set_source_surface(source)
        self.context.paint()
        self.context.restore()


def blank_surface(size: tuple[int, int]) -> Any:
    return cairocffi.ImageSurface(cairocffi.FORMAT_ARGB32, *size)


def face_surface(face: Face, area: Rect, size: tuple[int, int], icon_artwork: IconArtwork) -> Any:
    surface = artwork_surface(face.artwork, area, size, on_white=True)
    Painter(surface, area, icon_artwork).layers(face.layers)
    return surface


def face_image(face: Face, area: Rect, size: tuple[int, int], icon_artwork: IconArtwork) -> Image.Image:
    return surface_image(face_surface(face, area, size, icon_artwork), "RGB")


def png_bytes(image: Image.Image, dpi: float) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=2)
    return file.getvalue()
