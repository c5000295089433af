"""As many cards as will fit on a sheet, and as few different sheets as will make a deck when some are printed again."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from typing import TypeVar

from cardgen.base.geometry import Rect
from cardgen.base.units import Size

T = TypeVar("T", bound=Hashable)
_MOST_PINWHEELS = 20_000
_TOLERANCE = 1e-6


def places_for(size: Size, area: Size, gap: float, enough: float = math.inf) -> list[Rect]:
    """Some are turned, if more are needed: up to four blocks go round the sheet, upright and turned by turns."""
    upright, room = Size(size.width + gap, size.height + gap), Size(area.width + gap, area.height + gap)
    turned = upright.turned()

    def block(cell: Size, x: float, y: float, width: float, height: float) -> tuple[Size, Rect, int, int]:
        columns, rows = int(width / cell.width + _TOLERANCE), int(height / cell.height + _TOLERANCE)
        return cell, Rect(x, y, columns * cell.width, rows * cell.height), columns, rows

    whole = block(upright, 0, 0, *room)
    layouts = [[whole], [block(turned, 0, 0, *room)]]
    spans = [(x * upright.width, y * upright.height) for x in range(whole[2] + 1) for y in range(whole[3] + 1)]
    for (left, top), (right, bottom) in itertools.product(spans if len(spans) ** 2 < _MOST_PINWHEELS else (), spans):
        blocks = [
            block(upright, 0, 0, left, top),
            block(turned, left, 0, room.width - left, room.height - bottom),
            block(turned, 0, top, room.width - right, room.height - top),
            block(upright, room.width - right, room.height - bottom, right, bottom),
        ]
        boxes = [box.grown(-_TOLERANCE) for _, box, columns, rows in blocks if columns * rows]
        if not any(one.overlaps(other) for one, other in itertools.combinations(boxes, 2)):
            layouts.append(blocks)
    best = max(layouts, key=lambda blocks: min(enough, sum(columns * rows for *_, columns, rows in blocks)))
    filled = [each for each in best if each[2] * each[3]]
    boxes = _settled([box for _, box, _, _ in filled])
    return [
        Rect(box.x + column * cell.width, box.y + row * cell.height, cell.width - gap, cell.height - gap)
        for (cell, _, columns, rows), box in zip(filled, boxes, strict=True)
        for row in range(rows)
        for column in range(columns)
    ]


def _settled(boxes: list[Rect]) -> list[Rect]:
    """Each slid left and then up as far as it goes, so that what room is spare lies at the sheet's edge."""
    for index, box in enumerate(boxes):
        way = Rect(0, box.y, box.x, box.height).grown(-_TOLERANCE)
        box = box._replace(x=max((other.right for other in boxes if other.overlaps(way)), default=0))
        way = Rect(box.x, 0, box.width, box.y).grown(-_TOLERANCE)
        boxes[index] = box._replace(y=max((other.bottom for other in boxes if other.overlaps(way)), default=0))
    return boxes


def repeated_sheets(counts: Mapping[T, int], capacity: int) -> list[tuple[list[T], int]]:
    """Each sheet, with the times to print it. No more paper is used than if every sheet were different."""
    preferences: tuple[Callable[[int, int], tuple[int, int]], ...] = (
        lambda finished, times: (times, finished),
        lambda finished, times: (finished, times),
        lambda finished, times: (finished * times, times),
    )
    return min((_greedily(Counter(counts), capacity, preference) for preference in preferences), key=len)


def _greedily(
    left: Counter[T], capacity: int, preference: Callable[[int, int], tuple[int, int]]
) -> list[tuple[list[T], int]]:
    order = {thing: number for number, thing in enumerate(left)}
    sheets: list[tuple[list[T], int]] = []
    while left.total() >= capacity:
        shares = {count // slots for count in set(left.values()) for slots in range(1, min(count, capacity) + 1)}
        options = [(sheet, times) for times in sorted({1, *shares}) if (sheet := _filled(left, capacity, times))]
        sheet, times = max(
            options, key=lambda o: preference(sum(left[thing] == n * o[1] for thing, n in o[0].items()), o[1])
        )
        for thing, slots in sheet.items():
            left[thing] -= slots * times
            if not left[thing]:
                del left[thing]
        sheets.append((sorted(sheet.elements(), key=order.__getitem__), times))
    for index, (things, times) in enumerate(sheets if left else ()):
        # A few spare cards, from paper that would have been blank, save a sheet of its own.
        if left <= Counter(things):
            sheets[index] = things, times + 1
            return sheets
    return sheets + [(list(left.elements()), 1)] * bool(left)


def _filled(left: Counter[T], capacity: int, times: int) -> Counter[T] | None:
    """A full sheet to print that many times, if there is one. It takes first whatever it can leave none of."""
    sheet, free = Counter[T](), capacity
    for thing, count in left.items():
        if count % times == 0 and count // times <= free:
            sheet[thing], free = count // times, free - count // times
        if not free:
            return sheet
    for thing, count in left.most_common():
        if thing not in sheet and (slots := min(free, count // times)):
            sheet[thing], free = slots, free - slots
    return None if free else sheet
