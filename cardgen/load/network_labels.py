"""Finds each place's and route's label a box that nothing else is in."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from functools import partial

from cardgen.base.diagnostics import Report
from cardgen.base.geometry import Point, Rect
from cardgen.base.units import Size
from cardgen.game.boards import Cell, Way

_HEIGHT, _LETTER, _LONGEST_LINE = 5.0, 2.3, 36
_DIRECTIONS = (90, 270, 0, 180, 45, 135, 315, 225, *range(15, 360, 30))


def _size(text: str) -> Size:
    """Fonts are not known yet, so this is generous; and the words shrink to fit it."""
    width = 2 + _LETTER * sum(1 + (unicodedata.east_asian_width(each) in "WF") + each.isupper() / 4 for each in text)
    return Size(width, _HEIGHT) if width <= _LONGEST_LINE or " " not in text else Size(width * 0.62, _HEIGHT * 1.8)


def _round(middle: Point, reach: float, size: Size) -> Iterator[Rect]:
    """Nearest first."""
    for gap in (0.8, 3, 6):
        for angle in map(math.radians, _DIRECTIONS):
            cos, sin = math.cos(angle), math.sin(angle)
            across, down = (
                side / 2 * max(-1, min(1, 2.5 * share)) for side, share in zip(size, (cos, sin), strict=True)
            )
            x, y = middle[0] + (reach + gap) * cos + across, middle[1] + (reach + gap) * sin + down
            yield Rect(x - size.width / 2, y - size.height / 2, *size)


def place_labels(
    places: Sequence[Cell], ways: Sequence[Way], width: float, board: Size, report: Report
) -> dict[Cell | Way, Rect]:
    dots = [(*place.centre, place.rect.width / 2) for place in places]
    dots += [(*point, width / 2 + 0.3) for way in ways for point in way.points[::2]]
    inside, options = Rect(0, 0, *board).grown(-3), dict[Cell | Way, list[tuple[int, Rect]]]()
    owners: list[Cell | Way] = [*places, *ways]
    for each in (each for each in owners if each.fields.get("label")):
        middle, reach = (
            (each.centre, each.rect.width / 2)
            if isinstance(each, Cell)
            else (each.points[len(each.points) // 2], width / 2 + 0.3)
        )
        size = _size(str(each.fields["label"]))
        near = [dot for dot in dots if math.dist(dot[:2], middle) < reach + size.width + dot[2] + 16]

        def hits(box: Rect, near: list[tuple[float, float, float]] = near) -> int:
            gaps = (
                (max(box.x - x, x - box.right, 0), max(box.y - y, y - box.bottom, 0), radius) for x, y, radius in near
            )
            return sum(math.hypot(across, down) < radius for across, down, radius in gaps) + 99 * (
                box.overhang(inside) > 0
            )

        options[each] = [(hits(box), box) for box in _round(middle, reach, size)]

    labels: dict[Cell | Way, Rect] = {}

    def cost(owner: Cell | Way, option: tuple[int, Rect]) -> int:
        return option[0] + 5 * sum(
            option[1].grown(0.3).overlaps(box) for other, box in labels.items() if other is not owner
        )

    # Those with the fewest clear boxes choose first, and then all choose again.
    order = sorted(options, key=lambda owner: sum(not hits for hits, _ in options[owner]))
    for owner in order * 3:
        labels[owner] = (
            next((o for o in options[owner] if not cost(owner, o)), None)
            or min(options[owner], key=partial(cost, owner))
        )[1]
    for owner in order:
        if cost(owner, next(option for option in options[owner] if option[1] == labels[owner])):
            label = str(owner.fields["label"])
            report.warning(
                "crowded",
                owner.origin,
                f'there is no clear room for the label "{label}"',
                "move it, or shorten it",
                about=label,
            )
    return labels
