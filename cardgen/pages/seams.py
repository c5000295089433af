"""Where to split one side of a board so that it takes the fewest pages."""

import bisect
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

Interval = tuple[float, float]
_TOLERANCE = 1e-6


class _Way(NamedTuple):
    """The best way to reach a place. Its fields are in the order that they matter in."""

    pages: int
    harm: int
    """How many fragile spans its seams cross."""
    unevenness: float
    previous: int
    """The index of the seam before."""


def choose_seams(
    length: float,
    page: float,
    overlap: float,
    edges: Sequence[float],
    solid: Sequence[Interval],
    fragile: Sequence[Interval],
) -> list[float] | None:
    """The bounds of the tiles, from 0 to `length`, or None if it can't be split.

    Between the first and last of `edges`, a seam lies only on one of them. It never crosses a `solid` span.
    With the fewest pages it crosses the fewest `fragile` spans, and then splits most evenly.
    """
    if length <= page + _TOLERANCE:
        return [0, length]
    stops = [0, *_free_places(length, edges, solid), length]
    last = len(stops) - 1
    harm_at = _crossings_of(fragile)
    ways = {0: _Way(0, 0, 0, 0)}
    for index, stop in enumerate(stops[1:], 1):
        reach = page if index == last else page - overlap
        earliest = bisect.bisect_left(stops, stop - reach - _TOLERANCE)
        choices = [
            (way.pages, way.harm, way.unevenness + (stop - stops[previous]) ** 2, previous)
            for previous, way in _with_fewest_pages(ways, range(earliest, index))
        ]
        if choices:
            pages, harm, unevenness, previous = min(choices)
            ways[index] = _Way(pages + 1, harm + (0 if index == last else harm_at(stop)), unevenness, previous)
    if last not in ways:
        return None
    seams, index = [length], last
    while index:
        index = ways[index].previous
        seams.append(stops[index])
    return seams[::-1]


def _with_fewest_pages(ways: Mapping[int, _Way], places: range) -> Iterator[tuple[int, _Way]]:
    """A place never takes fewer pages to reach than one before it, so these come first."""
    fewest = math.inf
    for place in places:
        if way := ways.get(place):
            if way.pages > fewest:
                return
            fewest = way.pages
            yield place, way


def _free_places(length: float, edges: Sequence[float], solid: Sequence[Interval]) -> list[float]:
    anywhere = {*range(1, math.ceil(length)), *(end for span in solid for end in span)}
    outside_the_edges = {at for at in anywhere if not edges or not edges[0] < at < edges[-1]}
    crossings_at = _crossings_of(solid)
    return sorted(at for at in outside_the_edges | set(edges) if 0 < at < length and not crossings_at(at))


def _crossings_of(spans: Sequence[Interval]) -> Callable[[float], int]:
    """Tells how many of them a seam at any place would cross: those that have begun, less those that have ended."""
    insides = [(low + _TOLERANCE, high - _TOLERANCE) for low, high in spans if low + _TOLERANCE < high - _TOLERANCE]
    starts = sorted(start for start, _ in insides)
    ends = sorted(end for _, end in insides)
    return lambda at: bisect.bisect_left(starts, at) - bisect.bisect_right(ends, at)
