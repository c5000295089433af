"""Ways to divide a rectangle. Each cut gives the part that is cut off, and then the rest."""

from cardgen.base.geometry import Rect


def inset(box: Rect, across: float, down: float | None = None) -> Rect:
    down = across if down is None else down
    return centred(box, box.width - 2 * across, box.height - 2 * down)


def centred(box: Rect, width: float, height: float | None = None) -> Rect:
    """It is never quite flat, so that a card with no room is told that its text doesn't fit."""
    width, height = max(width, 0.5), max(width if height is None else height, 0.5)
    return Rect(box.cx - width / 2, box.cy - height / 2, width, height)


def down_to(box: Rect, bottom: float) -> Rect:
    return box._replace(height=max(bottom - box.y, 0.5))


def cut_top(box: Rect, height: float, gap: float = 0) -> tuple[Rect, Rect]:
    rest = down_to(box._replace(y=box.y + height + gap), box.bottom)
    return box._replace(height=height), rest


def cut_bottom(box: Rect, height: float, gap: float = 0) -> tuple[Rect, Rect]:
    return box._replace(y=box.bottom - height, height=height), down_to(box, box.bottom - height - gap)


def cut_left(box: Rect, width: float, gap: float = 0) -> tuple[Rect, Rect]:
    rest = box._replace(x=box.x + width + gap, width=max(box.width - width - gap, 0.5))
    return box._replace(width=width), rest


def cut_right(box: Rect, width: float, gap: float = 0) -> tuple[Rect, Rect]:
    return box._replace(x=box.right - width, width=width), box._replace(width=max(box.width - width - gap, 0.5))


def columns_of(box: Rect, count: int, gap: float = 0) -> list[Rect]:
    width = (box.width - gap * (count - 1)) / count
    return [box._replace(x=box.x + number * (width + gap), width=width) for number in range(count)]
