"""SVG's attribute values, read strictly: CairoSVG takes what it can't read for zero."""

import math
import re
from functools import lru_cache

from cardgen.diagnostics import Problem
from cardgen.geometry import Matrix, Rect, rotation, scaling, translation

_NUMBER = r"(?>[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]{1,2})?)"
_UNITS = {"": 1, "px": 1, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16}
_LENGTH = re.compile(rf"\s*({_NUMBER})\s*([a-z%]*)\s*")
_ARGUMENT, _FLAG = rf"[\s,]*+{_NUMBER}", r"[\s,]*+[01]"
_COMMANDS = {"MLT": _ARGUMENT * 2, "HV": _ARGUMENT, "C": _ARGUMENT * 6, "SQ": _ARGUMENT * 4}
_COMMANDS["A"] = _ARGUMENT * 3 + _FLAG * 2 + _ARGUMENT * 2
_PATH = re.compile(
    r"(?i)\s*(?=M|$)(?:[\s,]*+(?:Z|" + "|".join(f"[{c}](?:{args})++" for c, args in _COMMANDS.items()) + r"))*+[\s,]*"
)


def bad_value(typed: str, wanted: str) -> Problem:
    shown = f'"{typed[:60]}"' if typed.strip() else "a blank"
    return Problem("bad-svg", f"{shown} is not {wanted}")


@lru_cache(maxsize=8192)
def length(typed: str, whole: float = 0, em: float = 16) -> float:
    """In user units. `whole` is what 100% stands for."""
    match = _LENGTH.fullmatch(typed)
    units = {**_UNITS, "%": whole / 100, "em": em, "ex": em / 2}
    if not match or match[2] not in units or abs(float(match[1])) > 1e7:
        raise bad_value(typed, "a length")
    return float(match[1]) * units[match[2]]


def fraction(typed: str) -> float:
    return min(1.0, max(0.0, length(typed, 1)))


def numbers(typed: str) -> list[float]:
    if not re.fullmatch(rf"(?:{_ARGUMENT})*+[\s,]*", typed):
        raise bad_value(typed, "a list of numbers")
    return [float(number) for number in re.findall(_NUMBER, typed)]


@lru_cache(maxsize=4096)
def is_path(data: str) -> bool:
    return bool(_PATH.fullmatch(data))


@lru_cache(maxsize=4096)
def transform(typed: str) -> Matrix:
    if not re.fullmatch(r"(?:[\s,]*\w+\s*\([^()]*\))*\s*|\s*none\s*", typed):
        raise bad_value(typed, "a transform")
    matrix = Matrix()
    for name, arguments in re.findall(r"(\w+)\s*\(([^()]*)\)", typed):
        match name, numbers(re.sub("px|deg", "", arguments)):
            case "matrix", [a, b, c, d, e, f]:
                matrix @= Matrix(a, b, c, d, e, f)
            case "translate", [x, *y] if len(y) < 2:
                matrix @= translation(x, sum(y))
            case "scale", [x, *y] if len(y) < 2:
                matrix @= scaling(x, *y)
            case "rotate", [angle, *centre] if len(centre) in (0, 2):
                matrix @= rotation(angle, *centre)
            case "skewX", [angle]:
                matrix @= Matrix(c=math.tan(math.radians(angle)))
            case "skewY", [angle]:
                matrix @= Matrix(b=math.tan(math.radians(angle)))
            case _:
                raise bad_value(typed, "a transform")
    return matrix


def view_box(typed: str) -> Rect:
    values = numbers(typed)
    if len(values) != 4 or min(values[2:]) <= 0:
        raise bad_value(typed, "a viewBox")
    return Rect(*values)


def fitted(content: Rect, frame: Rect, aspect: str) -> Matrix:
    """The transform that puts `content` in `frame` as a preserveAspectRatio says."""
    match = re.fullmatch(r"\s*(?:(none)|x(Min|Mid|Max)Y(Min|Mid|Max))?\s*(meet|slice)?\s*", aspect)
    if not match:
        raise bad_value(aspect, 'a preserveAspectRatio, such as "xMidYMid slice"')
    sx, sy = frame.width / content.width, frame.height / content.height
    if not match[1]:
        sx = sy = max(sx, sy) if match[4] == "slice" else min(sx, sy)
    across, down = ({"Min": 0, "Max": 1}.get(side, 0.5) for side in (match[2], match[3]))
    x, y = frame.x + (frame.width - content.width * sx) * across, frame.y + (frame.height - content.height * sy) * down
    return Matrix(sx, 0, 0, sy, x - content.x * sx, y - content.y * sy)


def reference(typed: str) -> str | None:
    """The id in `url(#id)`."""
    match = re.match(r"""\s*url\(\s*["']?#([^"')\s]+)["']?\s*\)""", typed)
    return match[1] if match else None
