"""The choices that shape cut files. Light to import: the geometry is in the other modules."""

import re
from dataclasses import dataclass
from typing import Literal

from cardgen.base.units import INCH, Size, parse_size

_EDGE = INCH / 4
CARD = {
    "12x12": Size(12 * INCH, 12 * INCH),
    "12x24": Size(12 * INCH, 24 * INCH),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a4": Size(210, 297),
}


@dataclass(frozen=True)
class Cutter:
    card: Size = CARD["12x12"]
    stock: float = 0.25
    folds: Literal["score", "perforate"] = "score"
    format: Literal["svg", "dxf"] = "svg"

    @property
    def area(self) -> Size:
        """A machine can't reach the outer quarter inch."""
        width, height = (side - 2 * _EDGE for side in self.card)
        return Size(int(width), int(height)) if self.card == CARD["a4"] else Size(width, height)


def parse_mat(typed: str) -> Size:
    """Mats are sold by the inch, so `6x12` is in inches; `200x300` can only be millimetres."""
    bare = re.fullmatch(r"([0-9.]{1,5})\s*x\s*([0-9.]{1,5})", typed.strip().casefold())
    in_inches = bare and all(map(_could_be_inches, bare.groups()))
    return parse_size(f"{typed}in" if in_inches else typed, CARD, least=50)


def _could_be_inches(side: str) -> bool:
    whole, _, _ = side.partition(".")
    return int(whole or 0) < 50
