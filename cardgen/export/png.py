"""A Face in; pixels out, with its text drawn by Cairo just as the PDF has it."""

import io
import struct
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from isal import isal_zlib
from PIL import Image
from PIL.PngImagePlugin import putchunk

from cardgen.colors import Color
from cardgen.geometry import Matrix, Outline, Rect, scaling, translation
from cardgen.render.face import Artwork, Face, IconArtwork
from cardgen.render.libcairo import cairocffi
from cardgen.render.plain_shapes import append_path, cairo_path
from cardgen.render.raster import artwork_surface, surface_image
from cardgen.text.marks import Glyphs, InlinePicture, Layer, Shape
from cardgen.text.shaping import Shaped
from cardgen.units import INCH

_PHOTOGRAPHIC = 0.3
_WORTH_KEEPING = 1_500_000


@lru_cache(maxsize=4096)
def _word(shaped: Shaped) -> Any:
    """In Cairo's own form, since handing it a path point by point costs more than drawing it."""
    return cairo_path(Glyphs(shaped, Matrix(), None).outline())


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
        append_path(self.context, path)

    def layers(self, layers: Iterable[Layer]) -> None:
        for layer in layers:
            for mark in layer.marks:
                if isinstance(mark, InlinePicture):
                    self.picture(mark, layer.matrix)
                elif isinstance(mark, Shape):
                    self.trace(cairo_path(mark.outline), layer.matrix @ mark.matrix)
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
            self.trace(cairo_path(outline), Matrix())
            self.context.clip()
        self.context.set_matrix(cairocffi.Matrix(*self.to_pixels @ matrix))
        self.context.set_source_surface(source)
        self.context.paint()
        self.context.restore()


@lru_cache(maxsize=12)
def _shared_artwork(artwork: Artwork, area: Rect, size: tuple[int, int]) -> Any:
    return artwork_surface(artwork, area, size, on_white=True)


def blank_surface(size: tuple[int, int]) -> Any:
    return cairocffi.ImageSurface(cairocffi.FORMAT_ARGB32, *size)


def face_surface(face: Face, area: Rect, size: tuple[int, int], icon_artwork: IconArtwork) -> Any:
    drawn = face.draw()
    if size[0] * size[1] > _WORTH_KEEPING:
        surface = artwork_surface(drawn.artwork, area, size, on_white=True)
    else:
        surface = blank_surface(size)
        surface.get_data()[:] = _shared_artwork(drawn.artwork, area, size).get_data()
        surface.mark_dirty()
    Painter(surface, area, icon_artwork).layers(drawn.layers)
    return surface


def face_image(face: Face, area: Rect, size: tuple[int, int], icon_artwork: IconArtwork) -> Image.Image:
    return surface_image(face_surface(face, area, size, icon_artwork), "RGB")


def png_bytes(image: Image.Image, dpi: float) -> bytes:
    """Flat artwork needs no PNG filter, and Pillow's search for one takes ten times as long as the rest."""
    rows = image.tobytes("raw", image.mode, len(image.mode) * image.width + 1)
    # Each row is padded with a zero byte, which one place further on is the next row's "no filter".
    data = isal_zlib.compress(b"\0" + rows[:-1], 2)
    if len(data) > len(rows) * _PHOTOGRAPHIC:
        file = io.BytesIO()
        image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
        return file.getvalue()
    per_metre = round(dpi / INCH * 1000)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", *image.size, 8, 6 if image.mode == "RGBA" else 2, 0, 0, 0),
        b"pHYs": struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT": data,
        b"IEND": b"",
    }
    file = io.BytesIO(b"\x89PNG\r\n\x1a\n")
    file.seek(0, io.SEEK_END)
    for kind, content in chunks.items():
        putchunk(file, kind, content)
    return file.getvalue()
