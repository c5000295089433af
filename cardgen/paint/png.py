"""A scene in; a PNG out. A large one is painted a strip at a time, so that a board needs little memory."""

import io
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence

from PIL import Image

from cardgen.base.geometry import Rect, translation
from cardgen.base.units import INCH
from cardgen.paint.deflating import deflated_rows
from cardgen.paint.pixels import painted
from cardgen.paint.rasters import fitting
from cardgen.scene.nodes import Node

_STRIP_PIXELS = 4_000_000


def image_of_scene(nodes: Sequence[Node], area: Rect, size: tuple[int, int]) -> Image.Image:
    return painted(nodes, fitting(area, size), size, "white")


def scene_png(nodes: Sequence[Node], area: Rect, size: tuple[int, int], dpi: float, transparent: bool = False) -> bytes:
    def strips() -> Iterator[Image.Image]:
        rows = max(1, _STRIP_PIXELS // size[0])
        for top in range(0, size[1], rows):
            matrix, strip = translation(0, -top) @ fitting(area, size), (size[0], min(rows, size[1] - top))
            yield painted(nodes, matrix, strip, "clear" if transparent else "white")

    return _png(strips(), size, dpi, transparent)


def png_bytes(image: Image.Image, dpi: float) -> bytes:
    return _png([image], image.size, dpi, image.mode == "RGBA")


def _png(strips: Iterable[Image.Image], size: tuple[int, int], dpi: float, has_alpha: bool) -> bytes:
    """https://www.w3.org/TR/png-3/#5DataRep"""
    per_metre = round(dpi / INCH * 1000)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", *size, 8, 6 if has_alpha else 2, 0, 0, 0),
        b"pHYs": struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT": deflated_rows(strips),
        b"IEND": b"",
    }
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    for kind, content in chunks.items():
        checksum = zlib.crc32(content, zlib.crc32(kind))
        file.writelines((struct.pack(">I", len(content)), kind, content, struct.pack(">I", checksum)))
    return file.getvalue()
