"""A face that was made in another program: whether it has bleed, and how it fits the card."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, rotation, translation
from cardgen.base.units import BLEED, INCH, Size

_BLEEDS = (0, BLEED, 0.12 * INCH, 3, 2, 1.5, 5)
"""None, and those that print shops ask for."""
_USUAL_DPIS = (150, 200, 300, 350, 400, 450, 600, 800, 900, 1200)
_DRAWING_DPIS = (72, 96, 150, 300, 600, 1200)
"""A drawing's units, if not millimetres: points, CSS pixels, or the pixels of a print shop's template."""
_ARBITRARY_SIDES = (24, 32, 48, 64, 96, 100, 120, 128, 200, 256, 300, 400, 500, 512, 600, 800, 1000, 1024)
"""A square viewBox of such a side was not worked out from the size of anything."""
_SHAPE_ALLOWED = 0.012
_NEARLY_FITS = 0.1
"""The share of a finished face that may be cropped off."""
_CLEARLY_OBLONG = 1.15


class PictureFit(NamedTuple):
    frame: Rect
    """The part of the face that the picture goes in, before any turn."""
    is_turned: bool
    fills: bool
    """If not, it is shown whole."""
    warning: Problem | None


def picture_fit(pixels: Size, size: Size, name: str) -> PictureFit:
    is_crosswise = (pixels.width - pixels.height) * (size.width - size.height) < 0
    is_turned = is_crosswise and max(pixels) / min(pixels) > _CLEARLY_OBLONG
    size = size.turned() if is_turned else size
    # On a square face the shape says nothing, so its size in pixels is asked first.
    bleed = _bleed_at(pixels, size, _USUAL_DPIS, slack=1.5)
    if bleed is None:
        fits_plain, fits_bled = (_misfit(pixels, size, each) <= _SHAPE_ALLOWED for each in (0, BLEED))
        bleed = BLEED if fits_bled and not fits_plain else 0
    frame = Rect(0, 0, *size).grown(bleed)
    if _misfit(pixels, size, bleed) <= _SHAPE_ALLOWED:
        return PictureFit(frame, is_turned, True, None)
    fills = share_cropped(pixels.width / pixels.height, size.width / size.height) <= _NEARLY_FITS
    plain, bled = _in_pixels(size, 0), _in_pixels(size, BLEED)
    message = f'"{name}" is {pixels.width} x {pixels.height} pixels, which is not the shape of {size}, '
    message += "so its edges are cropped" if fills else "so it doesn't fill the face"
    warning = Problem("picture-shape", message, f"make it {plain}, or {bled} with bleed")
    return PictureFit(frame, is_turned, fills, warning)


def _in_pixels(size: Size, bleed: float) -> str:
    """At 300 dpi."""
    return " x ".join(f"{(side + 2 * bleed) / INCH * 300:.0f}" for side in size)


def quarter_turn(size: Size, side: str) -> Matrix:
    """Onto a face of `size`, from one that lies the other way. A back's top comes out behind the front's."""
    if (side == "front") == (size.width < size.height):
        return translation(0, size.height) @ rotation(-90)
    return translation(size.width, 0) @ rotation(90)


def share_cropped(shape: float, window: float) -> float:
    """Of a picture that fills a window. Each is given as its width over its height."""
    return 1 - min(shape, window) / max(shape, window)


@lru_cache(maxsize=16)
def drawing_bleed(units: Size, page: Size | None, size: Size) -> float:
    """How much of a drawing's page is bleed. `units` is its viewBox; `page` is its size on paper, if it gives one."""
    if page and (bleed := _bleed_at(page, size, (INCH,), slack=0.1)) is not None:
        return bleed if _misfit(units, size, bleed) <= _SHAPE_ALLOWED else 0
    if units.width == units.height and units.width in _ARBITRARY_SIDES:
        return 0
    in_millimetres = _bleed_at(units, size, (INCH,), slack=0.06)
    # Only the commonest bleeds are believed of a square, which has one number to tell them by.
    bleeds = _BLEEDS[:4] if size.width == size.height else _BLEEDS
    in_pixels = _bleed_at(units, size, _DRAWING_DPIS, slack=0.6, bleeds=bleeds)
    for bleed in (in_millimetres, in_pixels):
        if bleed is not None:
            return bleed
    has_the_shape = _misfit(units, size, 0) > 2 * _SHAPE_ALLOWED and _misfit(units, size, BLEED) < _SHAPE_ALLOWED / 4
    return BLEED if has_the_shape and page is None else 0


def _bleed_at(
    measured: Size, size: Size, dpis: Iterable[float], slack: float, bleeds: Iterable[float] = _BLEEDS
) -> float | None:
    """The first bleed with which the face has the measured size, at one of these resolutions."""
    for bleed in bleeds:
        width, height = ((side + 2 * bleed) / INCH for side in size)
        if any(max(abs(width * dpi - measured.width), abs(height * dpi - measured.height)) <= slack for dpi in dpis):
            return bleed
    return None


def _misfit(measured: Size, size: Size, bleed: float) -> float:
    return abs(measured.width / measured.height / ((size.width + 2 * bleed) / (size.height + 2 * bleed)) - 1)
