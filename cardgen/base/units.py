"""Lengths and sizes as designers type them. Everything inside cardgen is in millimetres."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from cardgen.base.diagnostics import Problem, did_you_mean

INCH = 25.4
POINT = INCH / 72
BLEED = INCH / 8
SAFE_MARGIN = INCH / 8
MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "inch": INCH, "inches": INCH, "pt": POINT}
CSS_PIXELS = {"": 1, "px": 1, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16, "q": 96 / 101.6}
"""In each of SVG's units: https://www.w3.org/TR/css-values-3/#absolute-lengths"""


class Size(NamedTuple):
    width: float
    height: float

    @property
    def area(self) -> float:
        return self.width * self.height

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{round(self.width, 1):g} x {round(self.height, 1):g} mm"


Backs = Literal["duplex", "manual", "manual-reversed", "fold", "none"]
Flip = Literal["long", "short"]
"""The edge on which a sheet is turned over."""


def _inches(width: float, height: float) -> Size:
    return Size(width * INCH, height * INCH)


CARD_SIZES = {
    "poker": _inches(2.5, 3.5),
    "trading": Size(63, 88),
    "bridge": _inches(2.25, 3.5),
    "euro": Size(59, 92),
    "japanese": Size(59, 86),
    "mini": _inches(1.75, 2.5),
    "mini-us": Size(41, 63),
    "mini-euro": Size(44, 68),
    "tarot": _inches(2.75, 4.75),
    "square": _inches(2.5, 2.5),
}
PAPERS = {
    "a3": Size(297, 420),
    "a4": Size(210, 297),
    "a5": Size(148, 210),
    "letter": _inches(8.5, 11),
    "legal": _inches(8.5, 14),
    "tabloid": _inches(11, 17),
}

_AMOUNT = r'([0-9]{1,6}(?:[.,][0-9]+)?|\.[0-9]+)\s*(mm|cm|inches|inch|in|"|pt)?'
_LARGEST = 5000


def paper_name(paper: Size) -> str:
    return next((name.title() for name, size in PAPERS.items() if sorted(size) == sorted(paper)), str(paper))


def _millimetres(amount: str, unit: str | None) -> float:
    return float(amount.replace(",", ".")) * MM_PER_UNIT[unit or "mm"]


def parse_length(typed: str) -> float:
    match = re.fullmatch(rf"([+-]?){_AMOUNT}", typed.strip().casefold())
    if not match:
        raise Problem("bad-size", f'"{typed}" is not a length', "write it like 3mm or 0.125in")
    return _millimetres(match[2], match[3]) * (-1 if match[1] == "-" else 1)


def parse_size(typed: str, presets: Mapping[str, Size] = CARD_SIZES, least: float = 8) -> Size:
    """A preset, `63x88mm`, or one length for a square; `landscape` or `portrait` may go with any of them."""
    words = re.split(r"(landscape|portrait)", typed.casefold())
    rest = "".join(words[::2]).strip(" ,-")
    if (preset := re.sub(r"[\s_]+", "-", rest)) in presets:
        size = presets[preset]
    elif match := re.fullmatch(rf"{_AMOUNT}(?:\s*[x×*]\s*{_AMOUNT})?", rest):
        size = Size(
            _millimetres(match[1], match[2] or match[4]), _millimetres(match[3] or match[1], match[4] or match[2])
        )
    else:
        hint = did_you_mean(
            rest, presets, "write it like 63x88mm" + (f", or choose from: {', '.join(presets)}" if presets else "")
        )
        raise Problem("bad-size", f'"{typed}" is not a size', hint)
    if min(size) < least or max(size) > _LARGEST:
        message = f'"{typed}" is {size}, and each side must be from {least:g} to {_LARGEST} mm'
        raise Problem("bad-size", message, "name the unit, like 2.5x3.5in")
    if len(words) > 1 and (words[1] == "landscape") != (size.width > size.height):
        return size.turned()
    return size


def parse_paper(typed: str) -> Size:
    return parse_size(typed, PAPERS, least=80)
