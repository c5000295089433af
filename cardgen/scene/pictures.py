"""A user's PNG, JPEG and other raster pictures, upright and in sRGB."""

import io
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base.assets import Content, shown
from cardgen.base.diagnostics import Origin
from cardgen.base.picture_files import SIDEWAYS, opened, orientation

if TYPE_CHECKING:
    from PIL.Image import Image

_USUAL_WHITES = {"F": (1, 255, 65535, 2**31), "I": (255, 65535, 2**31)}


@lru_cache(maxsize=1024)
def is_opaque(content: Content) -> bool:
    """True only if its header says so. Its pixels are not decoded."""
    with opened(content.read(), Path(content.path).name) as image:
        return not image.has_transparency_data


def plain_jpeg(content: Content) -> tuple[bytes, bool] | None:
    """Its bytes, and whether it is grey, if it is a JPEG that is upright and in sRGB as it stands."""
    data = content.read()
    with opened(data, Path(content.path).name) as image:
        profile = image.info.get("icc_profile") or b"sRGB"
        is_srgb = b"sRGB" in profile or "sRGB".encode("utf-16-be") in profile
        is_plain = image.format == "JPEG" and image.mode in ("RGB", "L") and orientation(image) == 1
        # Adobe's marker can say that the channels are stored in another way, which not every reader follows.
        is_usual = image.mode == "L" or image.info.get("adobe_transform", 1) == 1
        return (data, image.mode == "L") if is_plain and is_srgb and is_usual else None


def pixels(content: Content, size: tuple[int, int], is_crisp: bool = False) -> "Image":
    """At that size; as RGBA if any of it is transparent, and else as RGB."""
    from PIL import Image, ImageOps

    path = Path(content.path)
    origin = Origin(shown(path)) if path.name else None
    with opened(content.read(), path.name or "the embedded picture", origin) as stored:
        turned = orientation(stored)
        stored.draft(None, size[::-1] if turned in SIDEWAYS else size)
        stored.load()
        profile = stored.info.get("icc_profile")
        image = _in_eight_bits(ImageOps.exif_transpose(stored) if turned != 1 else stored)
        if image.has_transparency_data or image.mode not in ("RGB", "L", "CMYK"):
            colors = "L" if image.mode in ("1", "L", "LA") else "RGB"
            image = image.convert(f"{colors}A" if image.has_transparency_data else colors)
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
    whites = _USUAL_WHITES.get(image.mode, (65535,))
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
