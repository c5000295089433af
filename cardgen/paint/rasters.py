"""What both painters share: how nodes lie on a grid of pixels, and what a Raster looks like."""

import math
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, Literal, TypeAlias, TypeVar

from PIL import Image

from cardgen.base.geometry import Matrix, Rect, onto, scaling, translation
from cardgen.paint.line_art import line_art
from cardgen.scene.nodes import UNIT_SQUARE, Node, Raster, box_of

T = TypeVar("T")
PixelSize: TypeAlias = tuple[int, int]
Ground: TypeAlias = Literal["white", "black", "clear"]
"""What is under the nodes. On a clear ground the picture is RGBA, and else it is RGB."""
PaintFunction: TypeAlias = Callable[[Iterable[Node], Matrix, PixelSize, Ground], Image.Image]

# https://www.w3.org/TR/filter-effects-1/#attr-valuedef-type-luminancetoalpha
_LUMINANCE = (0.2125, 0.7154, 0.0721, 0)
_MOST_KEPT, _PIXELS_KEPT = 200, 8_000_000


def fitting(area: Rect, size: PixelSize) -> Matrix:
    return scaling(size[0] / area.width, size[1] / area.height) @ translation(-area.x, -area.y)


def whole_pixels(box: Rect) -> tuple[Matrix, PixelSize]:
    """The shift that brings a box to the corner of a picture, and that picture's size."""
    x, y = math.floor(box.x + 1e-6), math.floor(box.y + 1e-6)
    width, height = math.ceil(box.right - 1e-6) - x, math.ceil(box.bottom - 1e-6) - y
    return translation(-x, -y), (max(1, width), max(1, height))


def pixels_reached(node: Node, matrix: Matrix, area: Rect) -> Rect | None:
    """Those of `area` that the node may paint."""
    box = box_of(node)
    if box is None:
        return None
    box = matrix.rect(box).grown(1).within(area)
    return box if box.width and box.height else None


def on_whole_pixels(matrix: Matrix) -> Matrix:
    """An upright picture in the unit square is moved onto whole pixels, where it stays sharp."""
    if matrix.b or matrix.c or min(matrix.a, matrix.d) <= 8:
        return matrix
    box = matrix.rect(UNIT_SQUARE)
    x, y = round(box.x), round(box.y)
    return onto(Rect(x, y, round(box.right) - x, round(box.bottom) - y))


def look_of(raster: Raster, matrix: Matrix, size: PixelSize, paint: PaintFunction) -> Image.Image:
    if raster.look == "alpha":
        return paint(raster.nodes, matrix, size, "clear").getchannel("A")
    if raster.look == "luminance":
        return paint(raster.nodes, matrix, size, "black").convert("L", _LUMINANCE)
    image = paint(raster.nodes, matrix, size, "white")
    return line_art(image, matrix.magnification) if raster.look == "edges" else image


def shown_raster(raster: Raster, matrix: Matrix, paint: PaintFunction) -> tuple[Image.Image, Matrix]:
    """Its pixels, and the matrix that takes the unit square to where they go."""
    box = raster.box
    size = max(1, round(box.width * matrix.magnification)), max(1, round(box.height * matrix.magnification))
    return look_of(raster, fitting(box, size), size, paint).convert("RGB"), matrix @ raster.matrix @ onto(box)


class RecentPixels(Generic[T]):
    """Faces that are painted one after another share most of their layers, pictures and drawings."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[T, int]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable, size: PixelSize, make: Callable[[], T]) -> T:
        entry = self._kept.pop(key, None) or (make(), size[0] * size[1])
        self._kept[key] = entry
        while len(self._kept) > 1 and self._is_full():
            oldest = next(iter(self._kept))
            del self._kept[oldest]
        return entry[0]

    def _is_full(self) -> bool:
        return len(self._kept) > _MOST_KEPT or sum(pixels for _, pixels in self._kept.values()) > _PIXELS_KEPT
