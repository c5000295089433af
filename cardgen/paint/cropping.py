"""An image and the ways in which it is seen in; only the pixels that are seen out."""

import math
from collections.abc import Sequence

from PIL import Image, ImageChops

from cardgen.base.geometry import Matrix, Rect, onto, scaling
from cardgen.paint.sight import Glimpse
from cardgen.scene.solid_parts import keeps_axes

_FEW_PIXELS, _FINEST = 256, 15
"""A picture with fewer pixels along a side gets a stencil up to so many times finer, so no sliver is missed."""
_BLOCK = 8
"""The side of the squares that a JPEG is made of."""
_NEIGHBOURS = ((2, 0), (-2, 0), (0, 2), (0, -2), (1, 0), (-1, 0), (0, 1), (0, -1), (0, 0))
"""Furthest first. A viewer mixes these into the pixels at an edge."""
_NONZERO = [0] + [255] * 255


def seen_pixels(box: Rect, size: tuple[int, int], glimpses: Sequence[Glimpse]) -> Image.Image:
    """For an image of `size` that fills `box`: white where any of the glimpses shows it."""
    across, down = (max(1, min(_FINEST, _FEW_PIXELS // side)) for side in size)
    fine = (size[0] * across, size[1] * down)
    seen = Image.new("L", fine)
    for glimpse in glimpses:
        to_face = glimpse.matrix @ onto(box) @ scaling(1 / fine[0], 1 / fine[1])
        if to_face.magnification:
            _add(seen, glimpse, to_face.inverted())
    return seen if fine == size else seen.reduce((across, down)).point(_NONZERO)


def _add(seen: Image.Image, glimpse: Glimpse, to_pixels: Matrix) -> None:
    x, y, width, height = to_pixels.rect(glimpse.window).within(Rect(0, 0, *seen.size))
    area = (math.floor(x + 1e-3), math.floor(y + 1e-3), math.ceil(x + width - 1e-3), math.ceil(y + height - 1e-3))
    size = (area[2] - area[0], area[3] - area[1])
    if min(size) <= 0:
        return
    stencil = Image.new("L", size, 255)
    if glimpse.openings or glimpse.covers or not keeps_axes(to_pixels):
        from cardgen.paint.stencils import covered, let_through

        matrix = to_pixels._replace(e=to_pixels.e - area[0], f=to_pixels.f - area[1])
        if glimpse.openings or not keeps_axes(to_pixels):
            stencil = let_through(glimpse.window, glimpse.openings, matrix, size)
        if glimpse.covers:
            stencil = ImageChops.subtract(stencil, covered(glimpse.covers, matrix, size))
    seen.paste(255, area, stencil)


def blanked(image: Image.Image, seen: Image.Image) -> Image.Image:
    """Each pixel that is not seen takes the colour of those near it that are, so that no edge gets a fringe."""
    if seen.getextrema()[0] == 255:
        return image
    if image.mode != "RGBA":
        return _filled_in(image, seen)
    alpha = image.getchannel("A")
    colors = _filled_in(image.convert("RGB"), ImageChops.darker(seen, alpha.point(_NONZERO)))
    colors.putalpha(_filled_in(alpha, seen))
    return colors


def _filled_in(image: Image.Image, seen: Image.Image) -> Image.Image:
    # Pillow weighs each pixel by its alpha when it shrinks an image, so what is not seen counts for nothing.
    weighted = image.copy()
    weighted.putalpha(seen)
    blocks = weighted.reduce(_BLOCK)
    wider = _enlarged(blocks.reduce(4), 4, blocks.size)
    ground = weighted.resize((1, 1), Image.Resampling.BOX).convert(image.mode).resize(blocks.size)
    for level in (wider, blocks):
        ground.paste(level.convert(image.mode), mask=level.getchannel("A").point(_NONZERO))
    filled = _enlarged(ground, _BLOCK, image.size)
    for offset in _NEIGHBOURS:
        filled.paste(image, offset, seen)
    return filled


def _enlarged(image: Image.Image, times: int, size: tuple[int, int]) -> Image.Image:
    return image.resize(size, Image.Resampling.NEAREST, (0, 0, size[0] / times, size[1] / times))
