"""A user's PNG, JPEG and other raster pictures, upright and in sRGB."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base import limits
from cardgen.base.assets import Content, shown
from cardgen.base.diagnostics import Origin, Problem

if TYPE_CHECKING:
    from PIL.Image import Image

# Not EPS or WMF, for which Pillow would start another program.
_COMMON_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "PPM")
_FORMATS = (*_COMMON_FORMATS, "WEBP", "TIFF", "AVIF", "JPEG2000", "ICO", "PSD", "QOI", "DDS", "PCX", "TGA")
_ORIENTATION = 0x0112


@contextmanager
def _opened(data: bytes, name: str, origin: Origin | None = None) -> Iterator["Image"]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            limits.enforce(image.width * image.height, limits.IMAGE_PIXELS, f'pixels in the image "{name}"')
            yield image
    except Image.DecompressionBombError as error:
        raise Problem("limit", f'over the limit of {limits.IMAGE_PIXELS:,} pixels in the image "{name}"') from error
    except (OSError, SyntaxError, ValueError, LookupError, RuntimeError) as error:
        hint = "save it again as PNG or JPEG"
        raise Problem("bad-image", f'"{name}" is damaged, or not a picture', hint, origin, name) from error


def _orientation(image: "Image") -> int:
    # Asked of a PNG that has none before its pixels, Pillow decodes them all to look behind.
    return int(image.getexif().get(_ORIENTATION, 1)) if image.format != "PNG" or "exif" in image.info else 1


@lru_cache(maxsize=1024)
def measured(content: Content, name: str) -> tuple[int, int]:
    """Its size when upright. A file that is cut short or damaged is found now, as cheaply as its format allows."""
    with _opened(data := content.read(), name) as image:
        size = image.size[::-1] if _orientation(image) in (5, 6, 7, 8) else image.size
        if image.format == "PNG":
            image.verify()
        elif image.format != "JPEG" or data.rfind(b"\xff\xd9") < data.rfind(b"\xff\xda"):
            image.draft(None, (1, 1))
            image.load()
        return size[0], size[1]


def plain_jpeg(content: Content) -> tuple[bytes, bool] | None:
    """Its bytes, and whether it is grey, if it is a JPEG that is upright and in sRGB as it stands."""
    with _opened(data := content.read(), Path(content.path).name) as image:
        profile = image.info.get("icc_profile") or b"sRGB"
        is_srgb = b"sRGB" in profile or "sRGB".encode("utf-16-be") in profile
        is_plain = image.format == "JPEG" and image.mode in ("RGB", "L") and _orientation(image) == 1
        # Adobe's marker can say that the channels are stored in another way, which not every reader follows.
        is_usual = image.mode == "L" or image.info.get("adobe_transform", 1) == 1
        return (data, image.mode == "L") if is_plain and is_srgb and is_usual else None


def pixels(content: Content, size: tuple[int, int], is_crisp: bool = False) -> "Image":
    """At that size; as RGBA if any of it is transparent, and else as RGB."""
    from PIL import Image, ImageOps

    path = Path(content.path)
    with _opened(
        content.read(), path.name or "the embedded picture", Origin(shown(path)) if path.name else None
    ) as image:
        turned = _orientation(image)
        image.draft(None, size[::-1] if turned in (5, 6, 7, 8) else size)
        image.load()
        profile = image.info.get("icc_profile")
        image = _in_eight_bits(ImageOps.exif_transpose(image) if turned != 1 else image)
        if image.has_transparency_data or image.mode not in ("RGB", "L", "CMYK"):
            is_grey = image.mode in ("1", "L", "LA")
            image = image.convert(("L" if is_grey else "RGB") + "A" * image.has_transparency_data)
        if image.size != size:
            way = Image.Resampling.NEAREST if is_crisp else Image.Resampling.BICUBIC
            image = image.resize(size, way, reducing_gap=None if is_crisp else 1.1)
        return _in_srgb(image, profile)


def _in_eight_bits(image: "Image") -> "Image":
    if not image.mode.startswith(("I", "F")):
        return image
    import numpy as np
    from PIL import Image

    levels = np.nan_to_num(np.asarray(image, dtype=float))
    # Floating-point and 32-bit pictures don't say what white is: take the least of the usual values that fits.
    whites = (65535,) if image.mode.startswith("I;16") else (1, 255, 65535, 2**31)[image.mode == "I" :]
    white = next((white for white in whites if levels.max() <= white * 1.5), levels.max())
    return Image.fromarray((levels / white * 255).clip(0, 255).round().astype(np.uint8))


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    alpha = image.getchannel("A") if "A" in image.mode else None
    colors = image.convert(image.mode[:-1]) if alpha else image
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # Browsers ignore a broken profile too.
            srgb = ImageCms.createProfile("sRGB")
            colors = ImageCms.profileToProfile(colors, io.BytesIO(profile), srgb, outputMode="RGB") or colors
    colors = colors if colors.mode == "RGB" else colors.convert("RGB")
    if alpha and alpha.getextrema()[0] != 255:
        colors.putalpha(alpha)
    return colors
