"""Paths and pictures to and from Cairo. Only this module reaches past cairocffi's and CairoSVG's public interfaces."""

from functools import lru_cache
from typing import Any, Literal

import cairocffi as cairo
from PIL import Image

from cardgen.scene.paths import Path

_STEPS = {"M": cairo.PATH_MOVE_TO, "L": cairo.PATH_LINE_TO, "C": cairo.PATH_CURVE_TO, "Z": cairo.PATH_CLOSE_PATH}


@lru_cache(maxsize=4096)
def _encoded(data: str) -> Any:
    steps = Path(data, None).steps()  # type: ignore[arg-type]
    return cairo.context._encode_path([(_STEPS[step], [*map(float, numbers.split())]) for step, numbers in steps])


def append_path(context: Any, path: Path) -> None:
    """Through cairocffi's private parts: its own method encodes the path each time, which costs more than drawing."""
    cairo.cairo.cairo_append_path(context._pointer, _encoded(path.data)[0])


def cairosvg_surface(svg: str) -> Any:
    """CairoSVG's own functions would give only a PNG."""
    from cairosvg.parser import Tree
    from cairosvg.surface import PNGSurface

    return PNGSurface(Tree(bytestring=svg.encode()), None, 96).cairo


def new_surface(size: tuple[int, int]) -> Any:
    return cairo.ImageSurface(cairo.FORMAT_ARGB32, *size)


def surface_of(image: Image.Image) -> Any:
    """Of an RGB or RGBA picture, or of a mask in L."""
    kinds = {"RGB": (cairo.FORMAT_RGB24, "BGRX"), "RGBA": (cairo.FORMAT_ARGB32, "BGRa"), "L": (cairo.FORMAT_A8, "L")}
    kind, layout = kinds[image.mode]
    stride = cairo.ImageSurface.format_stride_for_width(kind, image.width)
    return cairo.ImageSurface(kind, *image.size, bytearray(image.tobytes("raw", layout, stride)), stride)


def image_of(surface: Any, mode: Literal["RGB", "RGBA"]) -> Image.Image:
    """As RGB, whatever is transparent lies over black."""
    surface.flush()
    size, layout = (surface.get_width(), surface.get_height()), "BGRX" if mode == "RGB" else "BGRa"
    return Image.frombuffer(mode, size, surface.get_data(), "raw", layout, surface.get_stride(), 1)
