"""Paths, pens, colours and glyphs as PDF operators."""

import re
from functools import lru_cache

from cardgen.base.colors import Color
from cardgen.base.geometry import Matrix, Pen, scaling, transformed
from cardgen.base.units import POINT
from cardgen.paint.pdf_objects import dictionary
from cardgen.scene.nodes import KERN_UNITS, Glyphs, Gradient, Shape
from cardgen.scene.paths import path_of

_OPERATORS = {"M": " m ", "L": " l ", "C": " c ", "Z": "h "}
_CAPS, _JOINS = {"butt": 0, "round": 1, "square": 2}, {"miter": 0, "round": 1, "bevel": 2}


def numbers(*values: float, places: int = 5) -> str:
    return " ".join([f"{value:.{places}f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=4096)
def placing(matrix: Matrix) -> str:
    return "" if matrix == Matrix() else f"{numbers(*matrix[:4], places=9)} {numbers(*matrix[4:], places=4)} cm "


@lru_cache(maxsize=4096)
def path_code(data: str) -> str:
    return "".join([points + _OPERATORS[step] for step, points in re.findall(r"([MLCZ])([^MLCZ]*)", data)])


def clip_code(clip: Shape) -> str:
    path = clip.path if clip.matrix == Matrix() else path_of(transformed(clip.path.outline(), clip.matrix))
    return f"{path_code(path.data)}W{'*' * clip.even_odd} n "


@lru_cache(maxsize=4096)
def rgb(color: Color) -> str:
    return numbers(*color[:3], places=4)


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


def shading(gradient: Gradient) -> str:
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    steps = [
        (end, first, last) for (start, first), (end, last) in zip(stops, stops[1:], strict=False) if end - start > 1e-5
    ]
    # Past an end, a PDF carries on the colour there, which at a sharp step has to be the outer one.
    steps = [(1e-5, stops[0][1], steps[0][1]), *steps[:-1], (1 - 1e-5, *steps[-1][1:]), (1, steps[-1][2], stops[-1][1])]
    blends = (dictionary(FunctionType=2, Domain="[0 1]", N=1, C0=f"[{rgb(a)}]", C1=f"[{rgb(b)}]") for _, a, b in steps)
    function = dictionary(
        FunctionType=3,
        Domain="[0 1]",
        Functions=f"[{''.join(blends)}]",
        Bounds=f"[{numbers(*(end for end, _, _ in steps[:-1]))}]",
        Encode=f"[{'0 1 ' * len(steps)}]",
    )
    kind, points = 2 if len(gradient.points) == 4 else 3, f"[{numbers(*gradient.points, places=7)}]"
    return dictionary(ShadingType=kind, ColorSpace="/DeviceRGB", Coords=points, Function=function, Extend="[true true]")
