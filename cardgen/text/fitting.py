"""Paragraphs in; lines out, at the largest size that fits a box."""

import bisect
import math
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.text.lines import SLACK, Line, Room, break_lines, height_of
from cardgen.text.shaping import Paragraph


@dataclass(frozen=True)
class TextFit:
    lines: list[Line]
    """At full size; multiply by `scale` to draw."""
    scale: float
    too_wide: bool
    too_tall: bool

    @property
    def height(self) -> float:
        return height_of(self.lines) * self.scale


def fit_lines(
    paragraphs: Sequence[Paragraph],
    width: float,
    height: float,
    leading: float,
    scales: Sequence[float],
    wrap: bool,
    room: Room | None = None,
    sinking: float = 0,
) -> TextFit:
    """Try `scales`, which run from large to small. If none fits, the last is returned with what is wrong.

    Text in a shaped `room` has to be broken where it will lie: `sinking` is the share of the spare height above it.
    """

    def attempt(scale: float, top: float = 0) -> TextFit:
        def scaled(start: float, end: float) -> tuple[float, float]:
            assert room
            left, length = room(start * scale, end * scale)
            return left / scale, length / scale

        lines = break_lines(paragraphs, scaled if room else width / scale if wrap else math.inf, leading, top)
        too_wide = any(line.width > min(line.room, width / scale) + SLACK / scale for line in lines)
        depth = height_of(lines) + (lines[0].top if lines else 0)
        return TextFit(lines, scale, too_wide, depth * scale > height + SLACK)

    def fits(fit: TextFit) -> bool:
        return not (fit.too_wide or fit.too_tall)

    if not fits(best := attempt(scales[0])):
        first = bisect.bisect_left(scales, True, lo=1, key=lambda scale: fits(attempt(scale)))
        best = attempt(scales[min(first, len(scales) - 1)])
    if not (room and sinking and best.lines and fits(best)):
        return best
    depth = height / best.scale
    lower = [fit for step in range(24) if fits(fit := attempt(best.scale, depth * step / 24))]
    return min(lower, key=lambda fit: abs(fit.lines[0].top - sinking * (depth - height_of(fit.lines))))
