"""Opens a picture file of any kind, and says how large it is."""

import io
import re
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING

from cardgen.base import limits
from cardgen.base.assets import Content
from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.units import CSS_PIXELS, Size

if TYPE_CHECKING:
    from PIL.Image import Image

# Not EPS or WMF, for which Pillow would start another program.
_COMMON_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "PPM")
FORMATS = (*_COMMON_FORMATS, "WEBP", "TIFF", "AVIF", "JPEG2000", "ICO", "PSD", "QOI", "DDS", "PCX", "TGA")
SIDEWAYS = (5, 6, 7, 8)
"""The EXIF orientations that swap a picture's width and height."""
USUAL_SVG_SIZE = Size(300, 150)
"""For a drawing that gives no size: https://www.w3.org/TR/CSS22/visudet.html#inline-replaced-width"""

_ORIENTATION = 0x0112
_GZIP = b"\x1f\x8b"
_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,2})?"
# A drawing may be a template, which is not XML until Jinja has filled it in.
_COMMENT_OR_ROOT = re.compile(
    r"""<!--.*?(?:-->|\Z)|\{#.*?(?:#\}|\Z)|<(?:\w+:)?svg(?P<attributes>(?:[^>"']++|"[^"]*+"|'[^']*+')*+)""", re.DOTALL
)
_ATTRIBUTE = re.compile(r"""\s([\w:-]+)\s*=\s*("[^"]*"|'[^']*')""")


@lru_cache(maxsize=1024)
def picture_size(content: Content, name: str) -> Size:
    """In pixels, and upright. An SVG has 96 to the inch. `name` is what a message calls it."""
    if is_svg(content):
        return _svg_size(svg_source(content).decode(errors="replace"))
    data = content.read()
    with opened(data, name) as image:
        size = Size(*image.size)
        if orientation(image) in SIDEWAYS:
            size = size.turned()
        # A file that is cut short or damaged is found now, as cheaply as its format allows.
        if image.format == "PNG":
            image.verify()
        elif image.format != "JPEG" or data.rfind(b"\xff\xd9") < data.rfind(b"\xff\xda"):
            image.draft(None, (1, 1))
            image.load()
        return size


@contextmanager
def opened(data: bytes, name: str, origin: Origin | None = None) -> Iterator["Image"]:
    """A raster picture. Whatever is wrong with it becomes a Problem."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=FORMATS) as image:
            limits.enforce(image.width * image.height, limits.IMAGE_PIXELS, f'pixels in the image "{name}"')
            yield image
    except Image.DecompressionBombError as error:
        raise Problem("limit", f'over the limit of {limits.IMAGE_PIXELS:,} pixels in the image "{name}"') from error
    except (OSError, SyntaxError, ValueError, LookupError, RuntimeError) as error:
        hint = "save it again as PNG or JPEG"
        raise Problem("bad-image", f'"{name}" is damaged, or not a picture', hint, origin, name) from error


def orientation(image: "Image") -> int:
    # Asked of a PNG that has none before its pixels, Pillow decodes them all to look behind.
    if image.format == "PNG" and "exif" not in image.info:
        return 1
    return int(image.getexif().get(_ORIENTATION, 1))


def is_svg(content: Content) -> bool:
    if content.path:
        return content.path.casefold().endswith((".svg", ".svgz"))
    return bool(re.match(rb"(\xef\xbb\xbf)?\s*<|" + _GZIP, content.data))


def svg_source(content: Content) -> bytes:
    data = content.read()
    if data.startswith(_GZIP):
        try:
            data = zlib.decompressobj(31).decompress(data, limits.FACE_SVG_BYTES + 1)
        except zlib.error as error:
            raise Problem("bad-image", "this compressed SVG is damaged", "save it again") from error
    limits.enforce(len(data), limits.FACE_SVG_BYTES, "bytes in an SVG file")
    return data


def _svg_size(source: str) -> Size:
    """The shape is that of the viewBox, which is what gets drawn. What is wrong with the file is reported then."""
    roots = (found["attributes"] for found in _COMMENT_OR_ROOT.finditer(source) if found["attributes"] is not None)
    given = {name: quoted[1:-1] for name, quoted in _ATTRIBUTE.findall(next(roots, ""))}
    width, height = _pixels(given.get("width", "")), _pixels(given.get("height", ""))
    box = _view_box_size(given.get("viewBox", ""))
    if box is None:
        return Size(width or USUAL_SVG_SIZE.width, height or USUAL_SVG_SIZE.height)
    scales = [side / units for side, units in zip((width, height), box, strict=True) if side]
    scale = min(scales, default=1)
    return Size(box.width * scale, box.height * scale)


def _view_box_size(typed: str) -> Size | None:
    numbers = re.split(r"[\s,]+", typed.strip())
    if len(numbers) != 4 or not all(re.fullmatch(_NUMBER, number) for number in numbers):
        return None
    size = Size(float(numbers[2]), float(numbers[3]))
    return size if min(size) > 0 else None


def _pixels(length: str) -> float:
    """0 for a percentage, or for anything else that is not a size in itself."""
    found = re.fullmatch(rf"\s*({_NUMBER})\s*([a-z]*)\s*", length.lower())
    return max(0, float(found[1]) * CSS_PIXELS.get(found[2], 0)) if found else 0
