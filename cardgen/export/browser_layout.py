"""Where each thing lies on a table at VirtualTabletop.io, in the table's own units."""

import bisect
import json
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Point, Rect
from cardgen.base.units import Size
from cardgen.base.writing import file_names
from cardgen.game.model import BOARD, CARD, DIE, TOKEN, Component, Game
from cardgen.render.items import Item, Rendered, of_kind

GAP = 12
PADDING = 4
BUTTON_HEIGHT = 30
PLAIN_DIE_SIDE = 46
_TABLE = Size(1600, 1000)
_SCALES = [2.4 * 0.97**step for step in range(110)]
"""The table's units to a millimetre, largest first. All things share one, so that tokens fit their squares."""
_LARGEST_JSON = 20 << 20
_BYTES_FOR_A_COPY, _BYTES_FOR_A_DESIGN = 160, 800
"""The most that each takes in the table's JSON, apart from names."""


class Spot(NamedTuple):
    """Whatever takes a place of its own: a board, a deck, a heap of like tokens, or a die."""

    group: Rendered
    item: Item


class BrowserLayout:
    def __init__(self, game: Game, rendered: list[Rendered]) -> None:
        """Raises a Problem if the site couldn't take the game."""
        self.groups = [each for kind in (BOARD, CARD, TOKEN, DIE) for each in of_kind(rendered, kind)]
        self.stems = dict(zip(self.groups, file_names(each.component.key for each in self.groups), strict=True))
        self.spots = [spot for group in self.groups for spot in _spots_of(group)]
        self.plain_die = _plain_die(game)
        self._hand_depth = max((each.component.size.height for each in of_kind(rendered, CARD)), default=0)
        if self._places_at(_SCALES[-1]) is None:
            raise Problem("too-large", "there is too much in the game to lay out on one table at VirtualTabletop.io")
        if self._most_bytes() >= _LARGEST_JSON:
            raise Problem("too-large", "the game has more copies than VirtualTabletop.io can load")

    @cached_property
    def scale(self) -> float:
        first_fitting = bisect.bisect_left(_SCALES, True, key=lambda scale: self._places_at(scale) is not None)
        return _SCALES[first_fitting]

    @property
    def places(self) -> list[Point]:
        """Of each spot, and then of the plain die."""
        return self._places_at(self.scale) or []

    @property
    def hand(self) -> Rect | None:
        return self._hand_at(self.scale) if self._hand_depth else None

    def _hand_at(self, scale: float) -> Rect:
        depth = self._hand_depth * scale + 2 * PADDING if self._hand_depth else 0
        return Rect(GAP, _TABLE.height - GAP - depth, _TABLE.width - 2 * GAP, depth)

    def _places_at(self, scale: float) -> list[Point] | None:
        """Tallest first, each in the first free corner that takes it. None, if they don't all fit."""
        sizes = [room_for(spot.group.component, scale) for spot in self.spots]
        if self.plain_die:
            sizes.append(Size(PLAIN_DIE_SIDE, PLAIN_DIE_SIDE))
        free = [Rect(GAP, GAP, _TABLE.width - GAP, self._hand_at(scale).y - GAP)]
        places = {}
        for index in sorted(range(len(sizes)), key=lambda index: -sizes[index].height):
            width, height = sizes[index].width + GAP, sizes[index].height + GAP
            large_enough = [room for room in free if room.width >= width and room.height >= height]
            if not large_enough:
                return None
            room = min(large_enough, key=lambda room: (room.x, room.y))
            free.remove(room)
            below = Rect(room.x, room.y + height, width, room.height - height)
            beside = Rect(room.x + width, room.y, room.width - width, room.height)
            free += [rest for rest in (below, beside) if min(rest.width, rest.height) > GAP]
            places[index] = round(room.x), round(room.y)
        return [places[index] for index in range(len(sizes))]

    def _most_bytes(self) -> int:
        total = 0
        for group in self.groups:
            # A copy names its deck four times.
            for_a_copy = _BYTES_FOR_A_COPY + 4 * len(json.dumps(self.stems[group]))
            for item in group.items:
                total += _BYTES_FOR_A_DESIGN + 2 * len(json.dumps(item.design.name)) + item.design.count * for_a_copy
        return total


def room_for(component: Component, scale: float) -> Size:
    """A deck has a pile to draw from and one to discard on, with a button under them."""
    width, height = component.size.width * scale, component.size.height * scale
    if component.kind == CARD:
        return Size(2 * (width + 2 * PADDING) + GAP, height + 2 * PADDING + BUTTON_HEIGHT + PADDING)
    if component.kind == DIE:
        return Size(max(width, PLAIN_DIE_SIDE), max(height, PLAIN_DIE_SIDE))
    return Size(width, height)


def _spots_of(group: Rendered) -> Iterator[Spot]:
    component = group.component
    if component.kind == CARD:
        yield Spot(group, group.items[0])
    elif component.kind == DIE:
        yield from [Spot(group, group.items[0])] * component.things
    else:
        for item in group.items:
            yield from [Spot(group, item)] * (item.design.count if component.kind == BOARD else 1)


def _plain_die(game: Game) -> list[int]:
    """The numbers on the die of the first track that is played with a fair one."""
    for board in game.boards:
        track = board.layout.track
        if track and len(set(track.die.values())) == 1:
            return list(track.die)
    return []
