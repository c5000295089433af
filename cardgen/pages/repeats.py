"""As many cards as will fit on a sheet, and as few different sheets as will make a deck when some are printed again."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from cardgen.base.geometry import Rect
from cardgen.base.units import Size

T = TypeVar("T", bound=Hashable)
_MOST_PINWHEELS = 20_000
_TOLERANCE = 1e-6


class _Block(NamedTuple):
    """Cells in rows and columns."""

    cell: Size
    box: Rect
    columns: int
    rows: int

    @classmethod
    def filling(cls, room: Rect, cell: Size) -> "_Block":
        columns = int(room.width / cell.width + _TOLERANCE)
        rows = int(room.height / cell.height + _TOLERANCE)
        return cls(cell, Rect(room.x, room.y, columns * cell.width, rows * cell.height), columns, rows)

    @property
    def capacity(self) -> int:
        return self.columns * self.rows


def places_for(size: Size, area: Size, gap: float, enough: float = math.inf) -> list[Rect]:
    """Some are turned, if more are needed."""
    cell = Size(size.width + gap, size.height + gap)
    room = Rect(0, 0, area.width + gap, area.height + gap)
    layouts = [[_Block.filling(room, cell)], [_Block.filling(room, cell.turned())], *_pinwheels(room, cell)]
    best = max(layouts, key=lambda blocks: min(enough, sum(block.capacity for block in blocks)))
    blocks = [block for block in best if block.capacity]
    places = []
    for block, box in zip(blocks, _settled([block.box for block in blocks]), strict=True):
        width, height = block.cell
        for row, column in itertools.product(range(block.rows), range(block.columns)):
            places.append(Rect(box.x + column * width, box.y + row * height, width - gap, height - gap))
    return places


def _pinwheels(room: Rect, upright: Size) -> Iterator[list[_Block]]:
    """Four blocks round the sheet, upright and turned by turns."""
    whole, turned = _Block.filling(room, upright), upright.turned()
    spans = [(x * upright.width, y * upright.height) for x in range(whole.columns + 1) for y in range(whole.rows + 1)]
    if len(spans) ** 2 >= _MOST_PINWHEELS:
        return
    for (left, top), (right, bottom) in itertools.product(spans, spans):
        blocks = [
            _Block.filling(Rect(0, 0, left, top), upright),
            _Block.filling(Rect(left, 0, room.width - left, room.height - bottom), turned),
            _Block.filling(Rect(0, top, room.width - right, room.height - top), turned),
            _Block.filling(Rect(room.width - right, room.height - bottom, right, bottom), upright),
        ]
        boxes = [block.box.grown(-_TOLERANCE) for block in blocks if block.capacity]
        if not any(one.overlaps(other) for one, other in itertools.combinations(boxes, 2)):
            yield blocks


def _settled(boxes: list[Rect]) -> list[Rect]:
    """Each slid left and then up as far as it goes, so that what room is spare lies at the sheet's edge."""
    for index, box in enumerate(boxes):
        way = Rect(0, box.y, box.x, box.height).grown(-_TOLERANCE)
        x = max((other.right for other in boxes if other.overlaps(way)), default=0)
        way = Rect(x, 0, box.width, box.y).grown(-_TOLERANCE)
        y = max((other.bottom for other in boxes if other.overlaps(way)), default=0)
        boxes[index] = box._replace(x=x, y=y)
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
    """`preference` ranks a sheet by how many things it finishes, and how many times it is printed."""
    order = {thing: number for number, thing in enumerate(left)}

    def merit(option: tuple[Counter[T], int]) -> tuple[int, int]:
        sheet, times = option
        return preference(sum(left[thing] == slots * times for thing, slots in sheet.items()), times)

    sheets: list[tuple[list[T], int]] = []
    while left.total() >= capacity:
        shares = {count // slots for count in set(left.values()) for slots in range(1, min(count, capacity) + 1)}
        options = [(sheet, times) for times in sorted({1, *shares}) if (sheet := _filled(left, capacity, times))]
        sheet, times = max(options, key=merit)
        left -= Counter({thing: slots * times for thing, slots in sheet.items()})
        sheets.append((sorted(sheet.elements(), key=order.__getitem__), times))
    if not left:
        return sheets
    for index, (things, times) in enumerate(sheets):
        # A few spare cards, from paper that would have been blank, save a sheet of its own.
        if left <= Counter(things):
            sheets[index] = things, times + 1
            return sheets
    return [*sheets, (list(left.elements()), 1)]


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
