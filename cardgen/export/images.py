"""Artwork in; image data for a PDF out, encoded once however many pages and files show it."""

import io
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageFilter

from cardgen.geometry import Rect
from cardgen.icons import Icon
from cardgen.render.face import Artwork, IconArtwork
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
    def __init__(self, dpi: float, low_ink: bool, icon_artwork: IconArtwork | None) -> None:
        self.dpi, self.low_ink, self.icon_artwork = dpi, low_ink, icon_artwork
        self._icons: dict[Icon, Encoded] = {}
        self._encoded: dict[tuple[str, float], Encoded] = {}

    def prepare(self, shown: Iterable[tuple[Artwork, float]]) -> None:
        for artwork, scale in shown:
            self.of_face(artwork, scale)

    def of_face(self, artwork: Artwork, scale: float = 1) -> Encoded:
        if (key := (artwork.digest, scale)) not in self._encoded:
            area, dpi = with_bleed(artwork), self.dpi * max(scale, 0.01)
            image = rasterise(artwork, area, pixel_size(area, dpi))
            self._encoded[key] = _encode(without_grounds(image, dpi) if self.low_ink else image)
        return self._encoded[key]

    def of_icon(self, icon: Icon) -> Encoded:
        if icon not in self._icons:
            assert self.icon_artwork, "only a game's text has icons"
            artwork = self.icon_artwork(icon)
            image = rasterise(artwork, Rect(0, 0, *artwork.size), _ICON_PIXELS, transparent=True)
            color, alpha = (zlib.compress(part.tobytes()) for part in (image.convert("RGB"), image.getchannel("A")))
            self._icons[icon] = Encoded(*image.size, color, alpha=alpha)
        return self._icons[icon]


def _encode(image: Image.Image) -> Encoded:
    lossless = zlib.compress(image.tobytes(), 3)
    if len(lossless) > _BUSY * image.width * image.height:
        jpeg = io.BytesIO()
        image.save(jpeg, "JPEG", quality=90, subsampling=0)
        if jpeg.tell() < 0.7 * len(lossless):
            return Encoded(*image.size, jpeg.getvalue(), is_jpeg=True)
    return Encoded(*image.size, lossless)
