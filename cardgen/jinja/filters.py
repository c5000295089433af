"""The filters, tests and functions that cardgen adds to Jinja."""

import math
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any
from zlib import crc32

import jinja2

from cardgen.base.assets import split_part
from cardgen.base.colors import BLACK, Color, parse_color
from cardgen.base.diagnostics import Problem, listing, plural
from cardgen.game.pictures import made_picture
from cardgen.game.values import YES, NotANumber, as_number, origin_of
from cardgen.jinja.free_space import free_space

_DARK_INK = "#1b1a1f"
_AMBER = Color(0.55, 0.15, 0)


def _default(value: Any, fallback: Any = "", boolean: bool = False) -> Any:
    """Unlike Jinja's, this one also stands in for a blank field."""
    return fallback if isinstance(value, jinja2.Undefined) or value == "" or (boolean and not value) else value


def _number(value: Any, fallback: float | None = None) -> float:
    """Unlike Jinja's `int` and `float`, these don't turn an X into 0 unless they are asked to."""
    number = as_number(value if isinstance(value, int | float) else str(value))
    if number is not None:
        return number
    if fallback is None and value != "":
        raise NotANumber(value)
    return fallback or 0


def _color(typed: Any) -> Color:
    try:
        return parse_color(str(typed))
    except Problem as problem:
        problem.origin = origin_of(typed) if typed != "" else None
        raise


def _mix(color: str, other: str, amount: float = 0.5) -> str:
    return _mixed(_color(color), _color(other), float(amount))


@lru_cache(maxsize=1024)
def _mixed(color: Color, other: Color, amount: float) -> str:
    return str(color.mixed(other, amount))


@lru_cache(maxsize=64)
def _rays(x: float, y: float, count: int = 12, reach: float = 1000) -> str:
    """Path data for a sunburst."""
    angles = (math.pi * step / count for step in range(2 * min(int(count), 360)))
    tips = [f"{float(x) + reach * math.cos(angle):.2f} {float(y) + reach * math.sin(angle):.2f}" for angle in angles]
    return "".join(f"M{float(x):.3f} {float(y):.3f}L{a}L{b}Z" for a, b in zip(tips[::2], tips[1::2], strict=True))


def _ink(ground: str, dark: str = _DARK_INK, light: str = "#ffffff") -> str:
    return dark if _color(ground).luminance > 0.3 else light


def _initial(name: Any) -> Any:
    """A name such as 10 or +2 is its own initial."""
    text = str(name)
    return name if len(text) <= 3 and not text.isalpha() else next(filter(str.isalnum, text), "")


@lru_cache(maxsize=256)
def _deepened(color: Color) -> str:
    """Dark enough to be read on white. A yellow turns towards amber, since with black alone it would turn olive."""
    while color.luminance > 0.16:
        is_yellow = color.red >= color.green * 0.9 and min(color.red, color.green) > 1.5 * color.blue
        toward = _AMBER if is_yellow and color.green > 0.66 * color.red else BLACK
        color = color.mixed(toward._replace(alpha=color.alpha), 0.08)
    return str(color)


def _plural(number: Any, noun: str, many: str = "") -> str:
    return plural(int(_number(number)), noun, many)


def _listing(names: Iterable[Any], last: str = "and") -> str:
    return listing(names, last)


def _noise(*seed: Any) -> float:
    """From 0 to 1, and always the same for the same arguments."""
    mixed = crc32(repr([str(part) for part in seed]).encode()) * 0x9E3779B1 % 2**32
    return (mixed ^ mixed >> 15) * 0x85EBCA6B % 2**32 / 2**32


FILTERS: dict[str, Callable[..., Any]] = {
    "default": _default,
    "d": _default,
    "int": lambda value, default=None: int(_number(value, default)),
    "float": lambda value, default=None: float(_number(value, default)),
    "color": lambda color: str(_color(color)),
    "mix": _mix,
    "lighten": lambda color, amount=0.5: _mix(color, "white", amount),
    "darken": lambda color, amount=0.5: _mix(color, "black", amount),
    "deepen": lambda color: _deepened(_color(color)),
    "ink": _ink,
    "initial": _initial,
    "plural": _plural,
    "listing": _listing,
    "icons": lambda text: re.findall(r"(?<!\\)\{[^{}]+\}|:\w+:", str(text)),
    "pad": lambda number, digits=3: str(number).zfill(min(int(digits), 12)) if number != "" else "",
}
TESTS: dict[str, Callable[..., Any]] = {
    "number": lambda value: as_number(value) is not None,
    "yes": lambda value: str(value).casefold() in YES,
    "alnum": lambda value: str(value).isalnum(),
    "itemised": lambda value: bool(re.search(r"(\n|\\n|<br>) *([-•]|\d+\.) ", str(value))),
    "picture": lambda value: "." in str(value) or bool(made_picture(str(value))),
    "svg": lambda value: split_part(str(value))[0].casefold().endswith(".svg"),
}
FUNCTIONS: dict[str, Any] = {
    "sin": lambda degrees: math.sin(math.radians(float(degrees))),
    "cos": lambda degrees: math.cos(math.radians(float(degrees))),
    "free_space": free_space,
    "noise": _noise,
    "rays": _rays,
}
