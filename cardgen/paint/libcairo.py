"""The Cairo library, called directly: https://www.cairographics.org/manual/

cairocffi takes a quarter of a second to load in each process, and longer to hand over a path than Cairo to draw it.
"""

import ctypes
import struct
from collections.abc import Sequence
from ctypes import c_char_p, c_double, c_int, c_void_p
from functools import lru_cache
from typing import Any, Literal

from PIL import Image

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix
from cardgen.base.painters import cairo_library
from cardgen.scene.paths import Path

FILL_WINDING, FILL_EVEN_ODD = 0, 1
CAPS = {"butt": 0, "round": 1, "square": 2}
JOINS = {"miter": 0, "round": 1, "bevel": 2}
EXTEND_REPEAT, EXTEND_PAD = 1, 3
FILTER_GOOD, FILTER_NEAREST, FILTER_BILINEAR = 1, 3, 4
OVER, DEST_IN = 2, 8
_BLENDS = """multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion
    hue saturation color luminosity""".split()
OPERATORS = {"": OVER, "normal": OVER} | {name: number for number, name in enumerate(_BLENDS, 14)}
"""By CSS blend mode."""

_FORMATS = {"RGBA": (0, "BGRa"), "RGB": (1, "BGRX"), "L": (2, "L")}
"""For each of Pillow's modes: Cairo's number for it, and the order of its bytes."""
_STEPS = {"M": 0, "L": 1, "C": 2, "Z": 3}
_STEP_LAYOUTS = [struct.Struct(f"ii8x{2 * points}d") for points in range(4)]
_MATRIX_LAYOUT = struct.Struct("6d")
_library: Any = cairo_library()


def _function(name: str, *arguments: type, gives: type | None = None) -> Any:
    function = getattr(_library, f"cairo_{name}")
    function.argtypes, function.restype = arguments, gives
    return function


def _method(name: str, *arguments: type, gives: type | None = None) -> Any:
    """Its first argument is a CairoContext, a Surface or a Brush."""
    return _function(name, c_void_p, *arguments, gives=gives)


save, restore = _method("save"), _method("restore")
translate = _method("translate", c_double, c_double)
rectangle = _method("rectangle", *[c_double] * 4)
new_path, clip = _method("new_path"), _method("clip")
fill, fill_preserve, stroke_preserve = _method("fill"), _method("fill_preserve"), _method("stroke_preserve")
paint, paint_with_alpha = _method("paint"), _method("paint_with_alpha", c_double)
set_fill_rule, set_operator = _method("set_fill_rule", c_int), _method("set_operator", c_int)
set_line_width, set_miter_limit = _method("set_line_width", c_double), _method("set_miter_limit", c_double)
set_line_cap, set_line_join = _method("set_line_cap", c_int), _method("set_line_join", c_int)
set_source, set_source_rgba = _method("set_source", c_void_p), _method("set_source_rgba", *[c_double] * 4)
set_source_surface = _method("set_source_surface", c_void_p, c_double, c_double)
add_color_stop = _method("pattern_add_color_stop_rgba", *[c_double] * 5)
set_extend, set_filter = _method("pattern_set_extend", c_int), _method("pattern_set_filter", c_int)

_create, _destroy, _status = _method("create", gives=c_void_p), _method("destroy"), _method("status", gives=c_int)
_status_in_words = _function("status_to_string", c_int, gives=c_char_p)
_set_matrix, _append_path = _method("set_matrix", c_char_p), _method("append_path", c_void_p)
_set_dash = _method("set_dash", c_char_p, c_int, c_double)
_create_surface = _function("image_surface_create", c_int, c_int, c_int, gives=c_void_p)
_destroy_surface, _surface_status = _method("surface_destroy"), _method("surface_status", gives=c_int)
_flush, _mark_dirty = _method("surface_flush"), _method("surface_mark_dirty")
_data_of = _method("image_surface_get_data", gives=c_void_p)
_stride_of = _method("image_surface_get_stride", gives=c_int)
_create_linear = _function("pattern_create_linear", *[c_double] * 4, gives=c_void_p)
_create_radial = _function("pattern_create_radial", *[c_double] * 6, gives=c_void_p)
_create_for_surface = _method("pattern_create_for_surface", gives=c_void_p)
_destroy_pattern, _set_pattern_matrix = _method("pattern_destroy"), _method("pattern_set_matrix", c_char_p)


def _require_success(status: int) -> None:
    if status:
        raise Problem("bad-svg", f"Cairo can't draw this artwork ({_status_in_words(status).decode()})")


class _CairoObject:
    """ctypes passes it as its address. Cairo counts the references to it, and this is one of them."""

    def __init__(self, address: int, destroy: Any) -> None:
        self._as_parameter_, self._destroy = c_void_p(address), destroy

    def __del__(self) -> None:
        self._destroy(self)


class Surface(_CairoObject):
    def __init__(self, size: tuple[int, int], mode: str = "RGBA") -> None:
        # ctypes would wrap a larger number round. Cairo refuses any side over 32,767.
        width, height = (min(side, 2**16) for side in size)
        super().__init__(_create_surface(_FORMATS[mode][0], width, height), _destroy_surface)
        _require_success(_surface_status(self))
        self.size = size

    @classmethod
    def of(cls, image: Image.Image) -> "Surface":
        """Of an RGB or RGBA picture, or of a mask in L."""
        surface = cls(image.size, image.mode)
        surface.take(image.tobytes("raw", _FORMATS[image.mode][1], _stride_of(surface)))
        return surface

    def take(self, pixels: bytes) -> None:
        """All of its pixels, as Cairo lays them out."""
        self._pixels()[:] = pixels
        _mark_dirty(self)

    def image(self, mode: Literal["RGB", "RGBA", "L"]) -> Image.Image:
        """As RGB, whatever is transparent lies over black."""
        return Image.frombytes(mode, self.size, self._pixels(), "raw", _FORMATS[mode][1], _stride_of(self), 1)

    def _pixels(self) -> Any:
        _flush(self)
        memory = (ctypes.c_ubyte * (_stride_of(self) * self.size[1])).from_address(_data_of(self))
        return memoryview(memory).cast("B")


class Brush(_CairoObject):
    """What Cairo calls a pattern: a gradient, or a surface to paint with."""

    @classmethod
    def gradient(cls, points: Sequence[float]) -> "Brush":
        create = _create_linear if len(points) == 4 else _create_radial
        return cls(create(*points), _destroy_pattern)

    @classmethod
    def of(cls, surface: Surface) -> "Brush":
        return cls(_create_for_surface(surface), _destroy_pattern)

    def set_matrix(self, matrix: Matrix) -> None:
        _set_pattern_matrix(self, _MATRIX_LAYOUT.pack(*matrix))


class CairoContext(_CairoObject):
    def __init__(self, surface: Surface) -> None:
        super().__init__(_create(surface), _destroy)

    def set_matrix(self, matrix: Matrix) -> None:
        _set_matrix(self, _MATRIX_LAYOUT.pack(*matrix))

    def set_dash(self, dashes: Sequence[float], offset: float) -> None:
        _set_dash(self, struct.pack(f"{len(dashes)}d", *dashes), len(dashes), offset)

    def append_path(self, path: Path) -> None:
        _append_path(self, _encoded(path))

    def require_success(self) -> None:
        """After a fault a context does nothing more, so it is enough to ask at the end."""
        _require_success(_status(self))


class _PathData(ctypes.Structure):
    _fields_ = (("status", c_int), ("data", c_char_p), ("length", c_int))


@lru_cache(maxsize=4096)
def _encoded(path: Path) -> Any:
    """https://www.cairographics.org/manual/cairo-Paths.html#cairo-path-data-t"""
    steps = []
    for step, typed in path.steps():
        numbers = typed.split()
        points = len(numbers) // 2
        steps.append(_STEP_LAYOUTS[points].pack(_STEPS[step], 1 + points, *map(float, numbers)))
    data = b"".join(steps)
    return ctypes.pointer(_PathData(0, data, len(data) // _STEP_LAYOUTS[0].size))
