"""A finished face that is given as a picture, with or without bleed."""

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Rect
from cardgen.base.units import BLEED, INCH, Size

_BLEEDS = (0, BLEED, 0.12 * INCH, 3, 2, 1.5, 5)
"""None, and those that print shops ask for."""
_USUAL_DPIS = (150, 200, 300, 350, 400, 450, 600, 800, 900, 1200)
_SHAPE_ALLOWED = 0.012


def frame_for(pixels: tuple[int, int], size: Size, name: str) -> tuple[Rect, Problem | None]:
    """The part of the face that the picture fills, and a warning if some of it has to be cropped."""

    def misfit(bleed: float) -> float:
        return abs(pixels[0] / pixels[1] / ((size.width + 2 * bleed) / (size.height + 2 * bleed)) - 1)

    def has_usual_dpi(bleed: float) -> bool:
        sides = [(side + 2 * bleed) / INCH for side in size]
        return any(
            all(abs(side * dpi - count) <= 1.5 for side, count in zip(sides, pixels, strict=True))
            for dpi in _USUAL_DPIS
        )

    # On a square face the shape says nothing, so its size in pixels is asked first.
    bleed = next(filter(has_usual_dpi, _BLEEDS), None)
    if bleed is None:
        bleed = BLEED if misfit(0) > _SHAPE_ALLOWED >= misfit(BLEED) else 0
    frame = Rect(0, 0, *size).grown(bleed)
    if misfit(bleed) <= _SHAPE_ALLOWED:
        return frame, None
    plain, bled = (" x ".join(f"{(side + 2 * more) / INCH * 300:.0f}" for side in size) for more in (0, BLEED))
    message = f'"{name}" is {pixels[0]} x {pixels[1]} pixels, which is not the shape of {size}, and is cropped'
    return frame, Problem("picture-shape", message, f"make it {plain}, or {bled} with bleed")
