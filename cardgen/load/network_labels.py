"""Finds each place's and route's label a box that nothing else is in."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cardgen.base.diagnostics import Report
from cardgen.base.geometry import Point, Rect
from cardgen.base.units import Size
from cardgen.game.boards import Cell, Way

_HEIGHT, _LETTER, _LONGEST_LINE = 5.0, 2.3, 36
_OFF_THE_BOARD = 99
_DIRECTIONS = (90, 270, 0, 180, 45, 135, 315, 225, *range(15, 360, 30))


def _size(text: str) -> Size:
    """Fonts are not known yet, so this is generous; and the words shrink to fit it."""
    wide = sum(unicodedata.east_asian_width(each) in "WF" for each in text)
    capitals = sum(each.isupper() for each in text)
    width = 2 + _LETTER * (len(text) + wide + capitals / 4)
    return Size(width, _HEIGHT) if width <= _LONGEST_LINE or " " not in text else Size(width * 0.62, _HEIGHT * 1.8)


def _round(middle: Point, reach: float, size: Size) -> Iterator[Rect]:
    """Nearest first."""
    for gap in (0.8, 3, 6):
        for angle in map(math.radians, _DIRECTIONS):
            cos, sin = math.cos(angle), math.sin(angle)
            across = size.width / 2 * max(-1, min(1, 2.5 * cos))
            down = size.height / 2 * max(-1, min(1, 2.5 * sin))
            x, y = middle[0] + (reach + gap) * cos + across, middle[1] + (reach + gap) * sin + down
            yield Rect(x - size.width / 2, y - size.height / 2, *size)


class _Dot(NamedTuple):
    """A place, or a short stretch of a route."""

    middle: Point
    radius: float

    def touches(self, box: Rect) -> bool:
        x, y = self.middle
        return math.hypot(max(box.x - x, x - box.right, 0), max(box.y - y, y - box.bottom, 0)) < self.radius


class _Candidate(NamedTuple):
    box: Rect
    hits: int
    """How much of the board's places and routes it covers."""


def _candidates(label: str, beside: _Dot, dots: Sequence[_Dot], inside: Rect) -> list[_Candidate]:
    size = _size(label)
    reach = beside.radius + size.width
    near = [dot for dot in dots if math.dist(dot.middle, beside.middle) < reach + dot.radius + 16]
    candidates = []
    for box in _round(beside.middle, beside.radius, size):
        hits = sum(dot.touches(box) for dot in near)
        candidates.append(_Candidate(box, hits + _OFF_THE_BOARD if box.overhang(inside) > 0 else hits))
    return candidates


def place_labels(
    places: Sequence[Cell], ways: Sequence[Way], width: float, board: Size, report: Report
) -> dict[Cell | Way, Rect]:
    half_width = width / 2 + 0.3
    owners: dict[Cell | Way, _Dot] = {place: _Dot(place.centre, place.rect.width / 2) for place in places}
    dots = [*owners.values(), *(_Dot(point, half_width) for way in ways for point in way.points[::2])]
    owners.update({way: _Dot(way.points[len(way.points) // 2], half_width) for way in ways})
    inside = Rect(0, 0, *board).grown(-3)
    labels = {owner: str(owner.fields["label"]) for owner in owners if owner.fields.get("label")}
    candidates = {owner: _candidates(label, owners[owner], dots, inside) for owner, label in labels.items()}
    chosen: dict[Cell | Way, _Candidate] = {}

    def cost(owner: Cell | Way, candidate: _Candidate) -> int:
        box = candidate.box.grown(0.3)
        return candidate.hits + 5 * sum(box.overlaps(its.box) for other, its in chosen.items() if other is not owner)

    # Those with the fewest clear boxes choose first, and then all choose again.
    order = sorted(candidates, key=lambda owner: sum(not each.hits for each in candidates[owner]))
    for owner in order * 3:
        first_clear = next((each for each in candidates[owner] if not cost(owner, each)), None)
        chosen[owner] = first_clear or min(candidates[owner], key=partial(cost, owner))
    for owner in order:
        if cost(owner, chosen[owner]):
            message = f'there is no clear room for the label "{labels[owner]}"'
            report.warning("crowded", owner.origin, message, "move it, or shorten it", about=labels[owner])
    return {owner: candidate.box for owner, candidate in chosen.items()}
