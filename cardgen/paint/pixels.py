"""A scene in; pixels out, by way of Cairo or, where there is none, resvg."""

from collections.abc import Iterable
from typing import Protocol

from PIL import Image

from cardgen.base.geometry import Matrix
from cardgen.base.painters import cairo_library
from cardgen.paint import resvg_painter
from cardgen.paint.rasters import Ground, PixelSize, look_of
from cardgen.scene.nodes import Drawing, Node, Raster


class Painter(Protocol):
    """A module that paints. Each `matrix` takes what is painted to the pixels of the picture."""

    def painted(self, nodes: Iterable[Node], matrix: Matrix, size: PixelSize, ground: Ground) -> Image.Image: ...

    def alpha_of(self, nodes: Iterable[Node], matrix: Matrix, size: PixelSize) -> Image.Image:
        """How opaque they are, in shades of grey."""

    def drawing_image(self, drawing: Drawing, matrix: Matrix, size: PixelSize) -> Image.Image:
        """As RGBA, from the drawing's own units."""


def _chosen_painter() -> Painter:
    if cairo_library():
        from cardgen.paint import cairo_painter

        return cairo_painter
    return resvg_painter


_painter = _chosen_painter()
painted, alpha_of, drawing_image = _painter.painted, _painter.alpha_of, _painter.drawing_image


def raster_image(raster: Raster, matrix: Matrix, size: PixelSize) -> Image.Image:
    return look_of(raster, matrix, size, painted)
