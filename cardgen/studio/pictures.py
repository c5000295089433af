"""Faces and pages as PNGs, painted when the page asks for them."""

from functools import lru_cache

from cardgen.base.geometry import Rect
from cardgen.paint.png import scene_png
from cardgen.scene.nodes import Face, with_bleed

SIZES = (360, 720, 1100, 2200)
"""The pixels along a picture's longer side."""


@lru_cache(maxsize=600)
def picture_of(face: Face, longest: int, has_bleed: bool = True) -> bytes:
    area = with_bleed(face.size) if has_bleed else Rect(0, 0, *face.size)
    scale = next((size for size in SIZES if size >= longest), SIZES[-1]) / max(area.width, area.height)
    return scene_png([face], area, (max(1, round(area.width * scale)), max(1, round(area.height * scale))), 96)
