"""Where a board has room for words, among the geometry that a template can see."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.base.geometry import Rect, bounds
from cardgen.jinja.board_variables import box_variables

_BORDER = 3
_STEPS = 120
"""The board is searched as a grid of so many cells each way, so the work doesn't grow with what is on it."""


class _OpenBox(NamedTuple):
    first_column: int
    rows: int


def free_space(width: float, height: float, *things: Any) -> dict[str, float]:
    """The largest box that none of the things lies on. Each is a box, a path, or any list or block of those."""
    area = Rect(0, 0, float(width), float(height)).grown(-_BORDER)
    return box_variables(largest_free_box(area, _boxes(things)))


def largest_free_box(area: Rect, boxes: Iterable[Rect]) -> Rect:
    across, down = area.width / _STEPS, area.height / _STEPS
    taken = [bytearray(_STEPS) for _ in range(_STEPS)]
    inside = [box.within(area) for box in boxes if box.overlaps(area)]
    for box in inside:
        left, right = int((box.x - area.x) / across), min(_STEPS, int((box.right - area.x) / across) + 1)
        for row in taken[int((box.y - area.y) / down) : int((box.bottom - area.y) / down) + 1]:
            row[left:right] = b"\1" * (right - left)
    x, y, columns, rows = max(_free_boxes(taken), key=lambda box: box.width * box.height, default=Rect(0, 0, 0, 0))
    return Rect(area.x + x * across, area.y + y * down, columns * across, rows * down)


def _boxes(thing: Any, reach: float = 0) -> Iterator[Rect]:
    if isinstance(thing, Mapping):
        if all(isinstance(thing.get(side), int | float) for side in Rect._fields):
            yield Rect(*(thing[side] for side in Rect._fields))
            yield from _boxes(thing.get("label_box"))
        elif "cx" in thing and (path := thing.get("outline") or thing.get("path")):
            numbers = [float(number) for number in re.findall(r"-?[\d.]+(?:e-?\d+)?", path)]
            yield bounds(zip(numbers[::2], numbers[1::2], strict=True)).grown(reach)
        else:
            # A network's routes are lines of its width.
            reach = thing["width"] / 2 if "routes" in thing and "places" in thing else reach
            for part in thing.values():
                yield from _boxes(part, reach)
    elif isinstance(thing, Sequence) and not isinstance(thing, str):
        for part in thing:
            yield from _boxes(part, reach)


def _free_boxes(taken: list[bytearray]) -> Iterator[Rect]:
    """In cells. Each box that can't be made wider or taller at its top, found a row at a time."""
    depths = [0] * _STEPS
    for bottom, row in enumerate(taken, 1):
        depths = [0 if is_taken else depth + 1 for depth, is_taken in zip(depths, row, strict=True)]
        open_boxes: list[_OpenBox] = []
        for column, depth in enumerate([*depths, 0]):
            start = column
            while open_boxes and open_boxes[-1].rows > depth:
                start, rows = open_boxes.pop()
                yield Rect(start, bottom - rows, column - start, rows)
            if depth and not (open_boxes and open_boxes[-1].rows == depth):
                open_boxes.append(_OpenBox(start, depth))
