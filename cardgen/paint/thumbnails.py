"""Small JPEGs of faces and pages, to keep beside a game; and whether something still looks as its picture does."""

import io
from collections.abc import Iterator, Mapping

from PIL import Image, ImageChops, ImageFilter, ImageStat

from cardgen.base.geometry import Rect
from cardgen.base.painters import cairo_library
from cardgen.base.progress import counted
from cardgen.base.workers import spread
from cardgen.paint.png import image_of_scene
from cardgen.scene.nodes import Face

_PIXELS_PER_MM = 6
_FEWEST_PIXELS, _MOST_PIXELS = 240, 1200
_WORTH_SHARING = 6
_GREATEST_SLIP, _USUAL_SLIP = 40, 2.5
"""Of 255: how far two releases of one painter may differ at any one spot, and on average."""


def _size_of(face: Face) -> tuple[int, int]:
    longest = max(face.size)
    scale = min(max(longest * _PIXELS_PER_MM, _FEWEST_PIXELS), _MOST_PIXELS) / longest
    return max(1, round(face.size.width * scale)), max(1, round(face.size.height * scale))


def _painter() -> bytes:
    return b"cairo" if cairo_library() else b"resvg"


def thumbnail(face: Face) -> bytes:
    image = image_of_scene([face], Rect(0, 0, *face.size), _size_of(face))
    file = io.BytesIO()
    image.convert("RGB").save(file, "JPEG", quality=80, subsampling="4:4:4", optimize=True, comment=_painter())
    return file.getvalue()


def _of_named(_context: None, named: tuple[str, Face]) -> bytes:
    _, face = named
    return thumbnail(face)


def thumbnails(faces: Mapping[str, Face]) -> Iterator[tuple[str, bytes]]:
    made = spread(_of_named, None, list(faces.items()), _WORTH_SHARING)
    for (name, _), picture in counted(made, len(faces), "drawing pictures"):
        yield name, picture


def looks_like(face: Face, picture: bytes) -> bool | None:
    """None if that can't tell: it is no thumbnail, or is by the other painter, whose corners differ a little."""
    try:
        with Image.open(io.BytesIO(picture), formats=["JPEG"]) as opened:
            if opened.size != _size_of(face):
                return False
            if opened.info.get("comment") != _painter():
                return None
            then = opened.convert("RGB")
    except (OSError, Image.DecompressionBombError):
        return None
    now = Image.open(io.BytesIO(thumbnail(face)))
    # Edges are smoothed in more than one way, and a blur evens that out.
    blur = ImageFilter.BoxBlur(1)
    difference = ImageStat.Stat(ImageChops.difference(then.filter(blur), now.filter(blur)))
    return max(most for _, most in difference.extrema) <= _GREATEST_SLIP and max(difference.mean) <= _USUAL_SLIP
