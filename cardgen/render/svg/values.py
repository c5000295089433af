"""SVG's attribute values, read strictly, so that a slip is never taken for zero."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache

from lxml import etree

from cardgen.base import geometry
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, rotation, scaling, translation
from cardgen.base.units import CSS_PIXELS, Size

_NUMBER = r"(?>[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]{1,3})?)"
_DEGREES = {"": 1, "deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_PLACES = {"left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"}
JOINS = {"miter": "miter", "round": "round", "bevel": "bevel", "miter-clip": "miter", "arcs": "miter"}
CAPS = {name: name for name in ("butt", "round", "square")}
_LENGTH = re.compile(rf"\s*({_NUMBER})\s*([a-zA-Z%]*)\s*")
# https://www.w3.org/TR/SVG2/paths.html#PathDataBNF
_ARGUMENT, _FLAG = rf"[\s,]*+{_NUMBER}", r"[\s,]*+[01]"
_COMMANDS = {"MLT": _ARGUMENT * 2, "HV": _ARGUMENT, "C": _ARGUMENT * 6, "SQ": _ARGUMENT * 4}
_COMMANDS["A"] = _ARGUMENT * 3 + _FLAG * 2 + _ARGUMENT * 2
_STEPS = "|".join(f"[{letters}](?:{arguments})++" for letters, arguments in _COMMANDS.items())
_PATH = rf"(?i)\s*(?=M|$)(?:[\s,]*+(?:Z|{_STEPS}))*+[\s,]*"
"""It is slow to compile, so that is left until a path is met."""


def bad_value(typed: str, wanted: str) -> Problem:
    shown = f'"{typed[:60]}"' if typed.strip() else "a blank"
    return Problem("bad-svg", f"{shown} is not {wanted}", typed=typed.strip())


@lru_cache(maxsize=8192)
def length(typed: str, whole: float = 0, em: float = 16) -> float:
    """In user units. `whole` is what 100% stands for."""
    match = _LENGTH.fullmatch(typed)
    if match and not match[2] and abs(float(match[1])) <= 1e7:
        return float(match[1])
    units = {**CSS_PIXELS, "%": whole / 100, "rem": 16, "em": em, "ex": em / 2, "ch": em / 2}
    if not match or match[2].lower() not in units or abs(float(match[1])) > 1e7:
        raise bad_value(typed, "a length")
    return float(match[1]) * units[match[2].lower()]


def chosen(typed: str, options: Mapping[str, str], name: str) -> str:
    if typed not in options:
        raise Problem("bad-svg", f'"{typed}" is not a {name}', f"choose from: {', '.join(options)}", typed=typed)
    return options[typed]


def angle(typed: str) -> float:
    """In degrees."""
    match = _LENGTH.fullmatch(typed)
    if not match or match[2] not in _DEGREES:
        raise bad_value(typed, "an angle")
    return float(match[1]) * _DEGREES[match[2]]


def shadow(typed: str, em: float) -> tuple[tuple[float, float, float], str]:
    """Its x, y and blur, and its colour."""
    words = re.findall(r"[\w-]+\([^)]*\)|\S+", typed)
    sizes = [length(word, em=em) for word in words if word[0] in "+-.0123456789"]
    colors = [word for word in words if word[0] not in "+-.0123456789"]
    if len(sizes) == 2:
        sizes.append(0)
    if len(sizes) != 3 or len(colors) > 1 or sizes[-1] < 0:
        raise bad_value(typed, "a shadow, such as 0.4 0.4 1 black")
    x, y, blur = sizes
    return (x, y, blur), colors[0] if colors else "currentcolor"


def fraction(typed: str) -> float:
    return min(1.0, max(0.0, length(typed, 1)))


def numbers(typed: str) -> list[float]:
    if not re.fullmatch(rf"(?:{_ARGUMENT})*+[\s,]*", typed):
        raise bad_value(typed, "a list of numbers")
    found = [float(number) for number in re.findall(_NUMBER, typed)]
    if not all(map(math.isfinite, found)):
        raise bad_value(typed, "a list of numbers")
    return found


@lru_cache(maxsize=4096)
def is_path(data: str) -> bool:
    return bool(re.fullmatch(_PATH, data))


@lru_cache(maxsize=4096)
def transform(typed: str) -> Matrix:
    """https://www.w3.org/TR/css-transforms-1/#svg-syntax"""
    if not re.fullmatch(r"(?:[\s,]*\w+\s*\([^()]*\))*\s*|\s*none\s*", typed):
        raise bad_value(typed, "a transform")
    matrix = Matrix()
    for name, arguments in re.findall(r"(\w+)\s*\(([^()]*)\)", typed):
        in_degrees = re.sub(rf"{_NUMBER}(?:deg|g?rad|turn)", lambda turn: f"{angle(turn[0]):f}", arguments)
        step = _transform_step(name, numbers(in_degrees.replace("px", "")))
        if step is None:
            raise bad_value(typed, "a transform")
        matrix @= step
    return matrix


def _transform_step(name: str, arguments: list[float]) -> Matrix | None:
    match name, arguments:
        case "matrix", [a, b, c, d, e, f]:
            return Matrix(a, b, c, d, e, f)
        case "translate", [x, y]:
            return translation(x, y)
        case "translate" | "translateX", [x]:
            return translation(x, 0)
        case "translateY", [y]:
            return translation(0, y)
        case "scale", [_] | [_, _]:
            return scaling(*arguments)
        case "scaleX", [factor]:
            return scaling(factor, 1)
        case "scaleY", [factor]:
            return scaling(1, factor)
        case "rotate", [_] | [_, _, _]:
            return rotation(*arguments)
        case "skewX", [degrees]:
            return Matrix(c=math.tan(math.radians(degrees)))
        case "skewY", [degrees]:
            return Matrix(b=math.tan(math.radians(degrees)))
    return None


def about(matrix: Matrix, origin: str | None, viewport: Size) -> Matrix:
    """A transform with its `transform-origin`."""
    if not origin:
        return matrix
    across, down = [*origin.split(), "center"][:2]
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across
    x, y = length(_PLACES.get(across, across), viewport.width), length(_PLACES.get(down, down), viewport.height)
    return translation(x, y) @ matrix @ translation(-x, -y)


def view_box_of(root: etree._Element, usual: Size) -> Rect:
    """A document's own, or else its width and height."""
    if typed := root.get("viewBox"):
        return view_box(typed)
    sides = (length(root.get(name) or "100%", whole) for name, whole in zip(Size._fields, usual, strict=True))
    return view_box(f"0 0 {' '.join(f'{side:f}' for side in sides)}")


def view_box(typed: str) -> Rect:
    match numbers(typed):
        case [x, y, width, height] if width > 0 and height > 0:
            return Rect(x, y, width, height)
    raise bad_value(typed, "a viewBox")


def fitted(content: Rect, frame: Rect, aspect: str) -> Matrix:
    """The transform that puts `content` in `frame` as a preserveAspectRatio says.

    https://www.w3.org/TR/SVG2/coords.html#PreserveAspectRatioAttribute
    """
    match = re.fullmatch(r"\s*(?:defer\s+)?(?:(none)|x(Min|Mid|Max)Y(Min|Mid|Max))?\s*(meet|slice)?\s*", aspect)
    if not match:
        raise bad_value(aspect, 'a preserveAspectRatio, such as "xMidYMid slice"')
    if match[1]:
        return geometry.onto(frame) @ geometry.onto(content).inverted()
    across, down = ({"Min": 0, "Max": 1}.get(side, 0.5) for side in (match[2], match[3]))
    return geometry.fitted(content, frame, (across, down), crop=match[4] == "slice")


def reference(typed: str) -> str | None:
    """The id in `url(#id)`."""
    match = re.match(r"""\s*url\(\s*["']?#([^"')]+?)["']?\s*\)""", typed)
    return match[1] if match else None
