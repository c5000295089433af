"""Faces and pages as PNGs, painted when the page asks for them."""

from collections import deque
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cardgen.base.geometry import Rect
from cardgen.paint.png import scene_png
from cardgen.scene.nodes import Face, with_bleed

SIZES = (360, 720, 1100, 2200)
"""The pixels along a picture's longer side."""


class Ready(NamedTuple):
    """A picture that needs no painting."""

    data: bytes
    content_type: str = "image/png"


class Trimmed(NamedTuple):
    """A page, or a face that is shown with no bleed."""

    face: Face


Picture = Face | Trimmed | Ready


class Pictures:
    """Each view offers its own by name. Its last but one set is kept too, for a page that has not yet caught up."""

    def __init__(self) -> None:
        self._offered: dict[str, deque[Mapping[str, Picture]]] = {}

    def offer(self, view: str, pictures: Mapping[str, Picture]) -> None:
        sets = self._offered.setdefault(view, deque(maxlen=2))
        if not sets or sets[-1].keys() != pictures.keys():
            sets.append(pictures)

    def named(self, name: str) -> Picture | None:
        # Another thread may offer more meanwhile.
        offered = [pictures for sets in list(self._offered.values()) for pictures in list(sets)]
        return next((pictures[name] for pictures in offered if name in pictures), None)


def painted(picture: Picture, longest: int) -> Ready:
    if isinstance(picture, Ready):
        return picture
    if isinstance(picture, Trimmed):
        return Ready(_kept_png(picture.face, longest, has_bleed=False))
    return Ready(_kept_png(picture, longest))


def face_png(face: Face, longest: int, has_bleed: bool = True) -> bytes:
    area = with_bleed(face.size) if has_bleed else Rect(0, 0, *face.size)
    pixels = next((size for size in SIZES if size >= longest), SIZES[-1])
    scale = pixels / max(area.width, area.height)
    size = max(1, round(area.width * scale)), max(1, round(area.height * scale))
    return scene_png([face], area, size, 96)


_kept_png = lru_cache(maxsize=600)(face_png)
