"""Artwork in; image data for a PDF out, encoded once however many pages, files and builds show it."""

import io
import struct
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardgen.cache import Cache, digest
from cardgen.diagnostics import Problem
from cardgen.geometry import Rect, pixel_size
from cardgen.icons import Icon
from cardgen.progress import counted
from cardgen.render.face import Artwork, Face, IconArtwork, with_bleed
from cardgen.units import INCH
from cardgen.workers import spread

if TYPE_CHECKING:
    from PIL.Image import Image

_BUSY = 0.2
"""Bytes to a pixel. Artwork that takes more than this without loss is tried as JPEG."""
_ICON_PIXELS = (256, 256)
_HEADER = struct.Struct(">II?")
_WORTH_LOADING_CAIRO = 60_000
"""Characters of SVG, below which the helpers finish sooner than this process could load Cairo and join in."""


@dataclass(frozen=True)
class Encoded:
    width: int
    height: int
    is_jpeg: bool
    data: bytes | memoryview
    alpha: bytes | None = None


class Images:
    def __init__(self, dpi: float, low_ink: bool, cache: Cache, icon_artwork: IconArtwork | None = None) -> None:
        self.dpi, self.low_ink, self.cache, self.icon_artwork = dpi, low_ink, cache, icon_artwork
        self._icons: dict[Icon, Encoded] = {}
        self._encoded: dict[tuple[str, float], bytes] = {}

    def prepare(self, shown: Iterable[tuple[Face, float]]) -> None:
        """Each face with the scale that it is shown at."""
        jobs = []
        for (artwork, scale), face in {(face.artwork_digest, scale): face for face, scale in shown}.items():
            if data := self._encoded.get((artwork, scale)) or self.cache.get(self._key(artwork, scale)):
                self._encoded[artwork, scale] = data
            else:
                jobs.append((face.artwork, scale))
        is_light = sum(len(artwork.svg) + 5000 * len(artwork.pictures) for artwork, _ in jobs) < _WORTH_LOADING_CAIRO
        results = spread(_encode, (self.dpi, self.low_ink), jobs, 1, len(jobs) + 1 if is_light else 0)
        for (drawn, scale), data in counted(results, len(jobs), "rasterising"):
            self._encoded[drawn.digest, scale] = data
            self.cache.put(self._key(drawn.digest, scale), data)

    def _key(self, artwork: str, scale: float) -> str:
        return digest("image", artwork, float(self.dpi * scale), self.low_ink)

    def of_face(self, face: Face, scale: float = 1) -> Encoded:
        if (face.artwork_digest, scale) not in self._encoded:
            self.prepare([(face, scale)])
        if (data := self._encoded.get((face.artwork_digest, scale))) is None:
            raise Problem("unreadable", "a picture changed while the game was being built", "build it again")
        width, height, is_jpeg = _HEADER.unpack_from(data)
        return Encoded(width, height, is_jpeg, memoryview(data)[_HEADER.size :])

    def of_icon(self, icon: Icon) -> Encoded:
        from cardgen.render.raster import rasterise

        if icon not in self._icons:
            assert self.icon_artwork, "only a game's text has icons"
            artwork = self.icon_artwork(icon)
            image = rasterise(artwork, Rect(0, 0, *artwork.size), _ICON_PIXELS, transparent=True)
            color, alpha = (zlib.compress(part.tobytes()) for part in (image.convert("RGB"), image.getchannel("A")))
            self._icons[icon] = Encoded(*image.size, False, color, alpha)
        return self._icons[icon]


def _encode(settings: tuple[float, bool], job: tuple[Artwork, float]) -> bytes:
    from isal import isal_zlib

    from cardgen.render.raster import rasterise

    (dpi, low_ink), (artwork, scale) = settings, job
    area, dpi = with_bleed(artwork.size), dpi * max(scale, 0.01)
    image = rasterise(artwork, area, pixel_size(area, dpi))
    image = _without_grounds(image, dpi) if low_ink else image
    lossless = isal_zlib.compress(image.tobytes(), 2)
    if len(lossless) > _BUSY * image.width * image.height:
        jpeg = io.BytesIO()
        image.save(jpeg, "JPEG", quality=90, subsampling=0)
        if jpeg.tell() < 0.7 * len(lossless):
            return _HEADER.pack(*image.size, True) + jpeg.getvalue()
    return _HEADER.pack(*image.size, False) + lossless


def _without_grounds(image: "Image", dpi: float) -> "Image":
    """Keep only what is darker than its surroundings: lines and edges stay, and every flat colour turns white."""
    from PIL import ImageChops, ImageFilter

    grey = image.convert("L")
    edges = ImageChops.subtract(grey.filter(ImageFilter.BoxBlur(0.35 * dpi / INCH)), grey)
    return edges.point(lambda level: 255 if level < 10 else max(70, 255 - level * 3)).convert("RGB")
