"""Paths, pens, colours and glyphs as PDF operators."""

import itertools
import re
from functools import lru_cache
from typing import NamedTuple

from cardgen.base.colors import Color
from cardgen.base.geometry import Matrix, Pen, scaling, transformed
from cardgen.base.units import POINT
from cardgen.scene.nodes import KERN_UNITS, Glyphs, Gradient, Shape
from cardgen.scene.paths import path_of

_HAIR = 1e-5
_OPERATORS = {"M": " m ", "L": " l ", "C": " c ", "Z": "h "}
_CAPS, _JOINS = {"butt": 0, "round": 1, "square": 2}, {"miter": 0, "round": 1, "bevel": 2}


def dictionary(**entries: object) -> str:
    """Each entry goes into the file as it is, so a name is written "/Name"."""
    return f"<<{''.join(f'/{key} {value}' for key, value in entries.items())}>>"


def text_string(text: str) -> str:
    """In UTF-16 with its byte order mark (ISO 32000-1, 7.9.2.2), and in hexadecimal, so that nothing needs escaping."""
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def numbers(*values: float, places: int = 5) -> str:
    """Adding 0 turns -0.0 into 0.0. The two are equal, so a cached result may be for either."""
    return " ".join([f"{value + 0.0:.{places}f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=4096)
def placing(matrix: Matrix) -> str:
    if matrix == Matrix():
        return ""
    a, b, c, d, across, down = matrix
    return f"{numbers(a, b, c, d, places=9)} {numbers(across, down, places=4)} cm "


@lru_cache(maxsize=4096)
def path_code(data: str) -> str:
    return "".join([points + _OPERATORS[step] for step, points in re.findall(r"([MLCZ])([^MLCZ]*)", data)])


@lru_cache(maxsize=256)
def clip_code(clip: Shape) -> str:
    path = clip.path if clip.matrix == Matrix() else path_of(transformed(clip.path.outline(), clip.matrix))
    return f"{path_code(path.data)}{'W*' if clip.even_odd else 'W'} n "


@lru_cache(maxsize=4096)
def rgb(color: Color) -> str:
    return numbers(color.red, color.green, color.blue, places=4)


@lru_cache(maxsize=1024)
def pen_code(pen: Pen) -> str:
    code = f"{numbers(pen.width, places=7)} w {_JOINS[pen.join]} j {_CAPS[pen.cap]} J {numbers(pen.miter_limit)} M "
    return code + (f"[{numbers(*pen.dashes, places=7)}] {numbers(pen.dash_offset)} d " if pen.dashes else "")


@lru_cache(maxsize=20_000)
def _shown(glyph: int, kern: int) -> str:
    return f">{-kern * 1000 / KERN_UNITS:.1f}<{glyph:04x}" if kern else f"{glyph:04x}"


@lru_cache(maxsize=4096)
def _type_at(matrix: Matrix) -> str:
    # The true size goes in the font operator, where readers look for it.
    size = max(0.01, round(matrix.magnification / POINT, 2))
    return f"{size} Tf {numbers(*matrix @ scaling(1 / size, -1 / size))} Tm"


def glyphs_code(glyphs: Glyphs) -> str:
    shown = f"[<{''.join(map(_shown, glyphs.ids, glyphs.kerns))}>]".replace("<>", "")
    return f"/{glyphs.font.tag} {_type_at(glyphs.matrix)} {shown}TJ"


class _Blend(NamedTuple):
    """From where the last one ends."""

    end: float
    first: Color
    last: Color

    @property
    def function(self) -> str:
        return dictionary(FunctionType=2, Domain="[0 1]", N=1, C0=f"[{rgb(self.first)}]", C1=f"[{rgb(self.last)}]")


def _blends(gradient: Gradient) -> list[_Blend]:
    (_, opening), (_, closing) = gradient.stops[0], gradient.stops[-1]
    stops = [(0.0, opening), *gradient.stops, (1.0, closing)]
    blends = [
        _Blend(end, first, last) for (start, first), (end, last) in itertools.pairwise(stops) if end - start > _HAIR
    ]
    # Past an end, a PDF carries on the colour there, which at a sharp step has to be the outer one.
    blends[-1] = blends[-1]._replace(end=1 - _HAIR)
    return [_Blend(_HAIR, opening, blends[0].first), *blends, _Blend(1, blends[-1].last, closing)]


def shading(gradient: Gradient) -> str:
    """Axial or radial (ISO 32000-1, 8.7.4.5), with its blends stitched into one function (7.10.4)."""
    blends = _blends(gradient)
    function = dictionary(
        FunctionType=3,
        Domain="[0 1]",
        Functions=f"[{''.join(blend.function for blend in blends)}]",
        Bounds=f"[{numbers(*(blend.end for blend in blends[:-1]))}]",
        Encode=f"[{'0 1 ' * len(blends)}]",
    )
    return dictionary(
        ShadingType=2 if len(gradient.points) == 4 else 3,
        ColorSpace="/DeviceRGB",
        Coords=f"[{numbers(*gradient.points, places=7)}]",
        Function=function,
        Extend="[true true]",
    )
