"""Artwork in; image data for a PDF out, encoded once however many pages and files show it."""

import io
import zlib
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from cardgen.geometry import Rect
from cardgen.render.face import Artwork
from cardgen.render.raster import pixel_size, rasterise
from cardgen.units import BLEED, INCH

_BUSY = 0.2
"""Bytes to a pixel. Artwork that takes more than this without loss is tried as JPEG."""
_ICON_PIXELS = (256, 256)


@dataclass(frozen=True)
class Encoded:
    width: int
    height: int
    data: bytes
    is_jpeg: bool = False
    alpha: bytes | None = None


def with_bleed(artwork: Artwork) -> Rect:
    return Rect(0, 0, *artwork.size).grown(BLEED)


def without_grounds(image: Image.Image, dpi: float) -> Image.Image:
    """Keep only what is darker than its surroundings: lines and edges stay, and every flat colour turns white."""
    grey = image.convert("L")
    edges = ImageChops.subtract(grey.filter(ImageFilter.BoxBlur(0.35 * dpi / INCH)), grey)
    return edges.point(lambda level: 255 if level < 10 else max(70, 255 - level * 3)).convert("RGB")


class Images:
    def __init__(self, dpi: float, low_ink: bool, icon_files: Mapping[Path, Artwork]) -> None:
        self.dpi, self.low_ink, self.icon_files = dpi, low_ink, icon_files
        self._icons: dict[Path, Encoded] = {}
        self._encoded: dict[str, Encoded] = {}

    def prepare(self, artworks: Iterable[Artwork]) -> None:
        """Cairo, zlib and the JPEG encoder all let other threads run."""
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(self.of_face, {artwork.digest: artwork for artwork in artworks}.values()))

    def of_face(self, artwork: Artwork) -> Encoded:
        if artwork.digest not in self._encoded:
            area = with_bleed(artwork)
            image = rasterise(artwork, area, pixel_size(area, self.dpi))
            self._encoded[artwork.digest] = _encode(without_grounds(image, self.dpi) if self.low_ink else image)
        return self._encoded[artwork.digest]

    def of_icon(self, file: Path) -> Encoded:
        if file not in self._icons:
            artwork = self.icon_files[file]
            image = rasterise(artwork, Rect(0, 0, *artwork.size), _ICON_PIXELS, transparent=True)
            color, alpha = (zlib.compress(part.tobytes()) for part in (image.convert("RGB"), image.getchannel("A")))
            self._icons[file] = Encoded(*image.size, color, alpha=alpha)
        return self._icons[file]


def _encode(image: Image.Image) -> Encoded:
    lossless = zlib.compress(image.tobytes(), 3)
    if len(lossless) > _BUSY * image.width * image.height:
        jpeg = io.BytesIO()
        image.save(jpeg, "JPEG", quality=90, subsampling=0)
        if jpeg.tell() < 0.7 * len(lossless):
            return Encoded(*image.size, jpeg.getvalue(), is_jpeg=True)
    return Encoded(*image.size, lossless)
