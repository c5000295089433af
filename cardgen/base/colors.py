"""CSS colours."""

import re
from functools import lru_cache
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, did_you_mean


class Color(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1

    @property
    def luminance(self) -> float:
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in self[:3])
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    def mixed(self, other: "Color", amount: float) -> "Color":
        return Color(*(mine + (theirs - mine) * amount for mine, theirs in zip(self, other, strict=True)))

    def readable_on_white(self) -> "Color":
        return self.mixed(BLACK, 0.08).readable_on_white() if self.luminance > 0.16 else self

    def faded(self, opacity: float) -> "Color":
        return self if opacity == 1 else Color(self.red, self.green, self.blue, self.alpha * opacity)

    def __str__(self) -> str:
        red, green, blue = (round(channel * 255) for channel in self[:3])
        return f"#{red:02x}{green:02x}{blue:02x}" if self.alpha >= 1 else f"rgba({red},{green},{blue},{self.alpha:.4f})"


BLACK, WHITE = Color(0, 0, 0), Color(1, 1, 1)


@lru_cache(maxsize=4096)
def _read(typed: str) -> Color | None:
    # Spreadsheets and colour pickers often give hex without its #.
    if plain := re.fullmatch(r"#?([0-9a-fA-F]{6})", typed):
        return Color(*(channel / 255 for channel in bytes.fromhex(plain[1])))
    from tinycss2.color4 import parse_color as parse_css

    is_a_name = re.fullmatch("[A-Za-z ]+", typed)
    css = parse_css(typed.replace(" ", "") if is_a_name else typed)
    if css is None or isinstance(css, str) or css.space not in ("srgb", "hsl", "hwb"):
        return None
    return Color(*(min(1.0, max(0.0, channel or 0)) for channel in (*css.to("srgb").coordinates, css.alpha)))


def parse_color(typed: str) -> Color:
    color = _read(str(typed).strip())
    if color is None:
        from PIL.ImageColor import colormap

        hint = did_you_mean(typed.replace(" ", ""), colormap, 'use a name such as teal, or hex such as "#d9480f"')
        raise Problem("bad-color", f'"{typed}" is not a colour', hint, typed=str(typed))
    return color
