"""A user's PNG, JPEG and other raster pictures, upright and in sRGB."""

import io
import warnings
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen import limits
from cardgen.diagnostics import Problem

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_ORIENTATION = 0x0112


@dataclass(frozen=True)
class Picture:
    digest: str
    width: int
    height: int
    source: Path | bytes = field(compare=False, repr=False)


def _open(source: Path | bytes) -> "Image":
    from PIL import Image

    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        return Image.open(io.BytesIO(source) if isinstance(source, bytes) else source, formats=_FORMATS)


def read_picture(source: Path | bytes, name: str) -> Picture:
    stamp = None if isinstance(source, bytes) else (source.stat().st_mtime_ns, source.stat().st_size)
    return _read_picture(source, name, stamp)


@lru_cache(maxsize=1024)
def _read_picture(source: Path | bytes, name: str, _stamp: object) -> Picture:
    from PIL.Image import DecompressionBombError

    try:
        with _open(source) as image:
            width, height = image.size
            limits.enforce(width * height, limits.IMAGE_PIXELS, f'pixels in the image "{name}"')
            on_its_side = image.getexif().get(_ORIENTATION, 1) in (5, 6, 7, 8)
            # Decode it now, small, so that a damaged file is found by `check` and not half way through a build.
            image.draft(None, (1, 1))
            image.load()
    except DecompressionBombError as error:
        raise Problem("limit", f'over the limit of {limits.IMAGE_PIXELS:,} pixels in the image "{name}"') from error
    except (OSError, SyntaxError, ValueError) as error:
        raise Problem("bad-image", f'"{name}" is damaged, or not a picture', "save it again as PNG or JPEG") from error
    digest = sha256(source if isinstance(source, bytes) else source.read_bytes()).hexdigest()[:32]
    return Picture(digest, *((height, width) if on_its_side else (width, height)), source)


def pixels(picture: Picture, width: int, height: int) -> "Image":
    """The picture as RGBA, no larger than the size that it is drawn at."""
    from PIL import Image, ImageCms, ImageOps

    with _open(picture.source) as opened:
        opened.draft(None, (max(width, height),) * 2)
        image = ImageOps.exif_transpose(opened)
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256).convert("L")
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        try:
            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
        except ImageCms.PyCMSError:
            pass  # Browsers ignore a broken profile too.
    size = min(width, image.width), min(height, image.height)
    return image.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
