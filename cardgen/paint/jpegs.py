"""A JPEG for a PDF: with none of what a camera or an editor has put beside the picture, and no larger than it was."""

import io
import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_BLOCK = 16
"""A crop that starts on a multiple of this many pixels keeps to the squares that the picture was compressed in."""

# The markers are those of ITU-T T.81, table B.1: https://www.w3.org/Graphics/JPEG/itu-t81.pdf
_START, _END, _SCAN, _JFIF = b"\xff\xd8", 0xD9, 0xDA, 0xE0
_NEEDED = (0xC0, 0xC1, 0xC2, 0xC4, 0xDB, 0xDD, _SCAN)
"""The frames that PDF allows (baseline, extended and progressive), their tables, the restart interval and the scans."""
_NOTES = (*range(0xE0, 0xF0), 0xFE)
"""Where EXIF, XMP, thumbnails, profiles and comments are kept."""
_MARKER = re.compile(rb"\xff+([^\x00\xff])")
_END_OF_SCAN = re.compile(rb"\xff[^\x00\xd0-\xd7]")


def bare_jpeg(data: bytes) -> bytes | None:
    """The same pixels, and nothing else. None if it has a part that isn't understood, where anything could be."""
    kept, position = [_START], len(_START)
    while found := _MARKER.match(data, position):
        marker, start = found[1][0], found.end() - 2
        if marker == _END:
            # A phone puts a second picture or a film after this.
            return b"".join([*kept, data[start : found.end()]])
        position = found.end() + int.from_bytes(data[found.end() : found.end() + 2])
        if marker == _SCAN:
            if not (end := _END_OF_SCAN.search(data, position)):
                return None
            position = end.start()
        segment = data[start:position]
        if marker in _NEEDED:
            kept.append(segment)
        elif marker == _JFIF and segment[4:9] == b"JFIF\0" and len(segment) >= 18 and len(kept) == 1:
            # It says that the channels are YCbCr. Its thumbnail is left off.
            kept.append(b"\xff\xe0\x00\x10" + segment[4:16] + b"\0\0")
        elif marker not in _NOTES:
            return None
    return None


def saved_like(image: "Image", original: bytes) -> bytes:
    """With the original's own tables, a square that is unchanged comes out almost exactly as it went in."""
    from PIL import JpegImagePlugin

    with JpegImagePlugin.JpegImageFile(io.BytesIO(original)) as source:
        sampling = max(0, JpegImagePlugin.get_sampling(source))
        return saved_jpeg(image, qtables=source.quantization, subsampling=sampling, optimize=True)


def saved_jpeg(image: "Image", **options: object) -> bytes:
    file = io.BytesIO()
    # Unless it is given another, Pillow writes the comment that the picture was opened with.
    image.save(file, "JPEG", comment=b"", **options)
    return file.getvalue()
