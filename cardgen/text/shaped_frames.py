"""The room for a line of text inside a frame that is not a rectangle."""

import itertools
from collections.abc import Sequence
from functools import lru_cache

import shapely

from cardgen.base.areas import enclosed_by
from cardgen.base.geometry import Outline, Rect
from cardgen.text.lines import Room

_CURVE_STEPS = 12


@lru_cache(maxsize=64)
def shaped_frame(
    inside: Sequence[Outline], without: Sequence[Outline], padding: float, margin: float
) -> tuple[Rect, Room] | None:
    """None if there is no room at all."""
    obstacles = shapely.union_all([enclosed_by(outline, _CURVE_STEPS).buffer(margin) for outline in without])
    whole = shapely.union_all([enclosed_by(outline, _CURVE_STEPS) for outline in inside])
    area = whole.buffer(-padding).difference(obstacles)
    if area.is_empty:
        return None
    left, top, right, bottom = area.bounds

    @lru_cache(maxsize=4096)
    def room(start: float, end: float) -> tuple[float, float]:
        if top + end > bottom + 1e-6:
            return 0, right - left
        outside = shapely.box(left, top + start + 1e-6, right, top + end - 1e-6).difference(area)
        blocked = sorted(part.bounds[::2] for part in shapely.get_parts(outside) if part.area > 1e-9)
        clear_from = itertools.accumulate((stop for _, stop in blocked), max, initial=left)
        gaps = zip(clear_from, [*(begin for begin, _ in blocked), right], strict=True)
        begin, stop = max(gaps, key=lambda gap: gap[1] - gap[0])
        return begin - left, max(0, stop - begin)

    return Rect(left, top, right - left, bottom - top), room
