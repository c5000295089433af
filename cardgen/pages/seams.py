"""Where to split one side of a board so that it takes the fewest pages."""

import bisect
import math
from collections.abc import Sequence

Span = tuple[float, float]
_TOLERANCE = 1e-6


def choose_seams(
    length: float, page: float, overlap: float, edges: Sequence[float], solid: Sequence[Span], fragile: Sequence[Span]
) -> list[float] | None:
    """The bounds of the tiles, from 0 to `length`, or None if it can't be split.

    Between the first and last of `edges`, a seam lies only on one of them. It never crosses a `solid` span.
    With the fewest pages it crosses the fewest `fragile` spans, and then splits most evenly.
    """
    if length <= page + _TOLERANCE:
        return [0, length]
    anywhere = {*range(1, math.ceil(length)), *(end for span in solid for end in span)}
    places = {at for at in anywhere if not edges or not edges[0] < at < edges[-1]} | set(edges)
    free = sorted(at for at in places if 0 < at < length and not _crossings(at, solid))
    stops = [0, *free, length]
    best: list[tuple[tuple[int, int, float], int] | None] = [((0, 0, 0), 0)]
    for index, stop in enumerate(stops[1:], 1):
        is_last = index == len(stops) - 1
        first = bisect.bisect_left(stops, stop - page + (0 if is_last else overlap) - _TOLERANCE)
        harm = 0 if is_last else _crossings(stop, fragile)
        options = [
            ((way[0][0] + 1, way[0][1] + harm, way[0][2] + (stop - stops[previous]) ** 2), previous)
            for previous in range(first, index)
            if (way := best[previous])
        ]
        best.append(min(options, default=None))
    seams, index = [length], len(stops) - 1
    while index:
        if (way := best[index]) is None:
            return None
        index = way[1]
        seams.append(stops[index])
    return seams[::-1]


def _crossings(at: float, spans: Sequence[Span]) -> int:
    return sum(low + _TOLERANCE < at < high - _TOLERANCE for low, high in spans)
