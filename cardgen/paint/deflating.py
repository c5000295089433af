"""Pixels packed without loss."""

from collections.abc import Iterable

from PIL import Image, ImageChops

from cardgen.paint.zipping import deflated

_SAMPLE_ROWS = 8
_BUSY = 0.12
"""Rows that pack to more than this share of their size are stored as differences, as photos are best."""
# https://www.w3.org/TR/png-3/#9Filter-types
_FROM_THE_LEFT = b"\1"


def deflated_rows(strips: Iterable[Image.Image]) -> bytes:
    """As both PNG and PDF take them. Pillow's search for each row's best filter takes ten times as long as the rest."""
    return deflated(map(_filtered_rows, strips))


def _filtered_rows(strip: Image.Image) -> memoryview:
    stride = len(strip.mode) * strip.width + 1
    rows = bytearray(1) + strip.tobytes("raw", strip.mode, stride)
    step = max(1, strip.height // _SAMPLE_ROWS) * stride
    sample = b"".join(rows[start : start + stride] for start in range(0, len(rows), step))
    if len(deflated([sample])) > _BUSY * len(sample):
        left = strip.crop((-1, 0, strip.width - 1, strip.height))
        rows[1:] = ImageChops.subtract_modulo(strip, left).tobytes("raw", strip.mode, stride)
        rows[::stride] = _FROM_THE_LEFT * (strip.height + 1)
    # Each row was padded with a byte, which one place further on is the next row's filter.
    return memoryview(rows)[:-1]
