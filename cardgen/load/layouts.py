"""Reads a board's `grid:`, `track:`, `slots:` and `zones:` into geometry."""

import itertools
from collections.abc import Mapping

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, one_of
from cardgen.base.geometry import Rect
from cardgen.base.units import Size
from cardgen.game.boards import Layout, Slot
from cardgen.game.schema.boards import BoardSettings, SlotSettings
from cardgen.game.values import Entries, Value
from cardgen.load.grids import read_grid
from cardgen.load.tracks import read_track

_CLEARANCE = 2.0
"""Added to each side's length, so that a slot's outline still shows round the piece in it."""


def read_layout(board: BoardSettings, sizes: Mapping[str, Size]) -> tuple[Size, Layout]:
    """`sizes` are those of the decks and token sets that a slot can fit."""
    report = board.report
    grid = None
    if "grid" in board:
        size, grid = read_grid(board.need(BoardSettings.grid), board.size)
    else:
        size = board.need(BoardSettings.size)
    track = read_track(board.need(BoardSettings.track), size) if "track" in board else None
    slots = {name: _read_slots(name, typed, sizes) for name, typed in board.slots}
    zones = {name: Slot(Rect(*typed.at, *typed.size), {"name": name}, name.origin) for name, typed in board.zones}

    placed = [(name, slot) for name, group in slots.items() for slot in group]
    for name, slot in (*placed, *zones.items()):
        if (over := slot.rect.overhang(Rect(0, 0, *size))) > 0.01:
            message = f'"{name}" runs {over:.1f} mm off the board, which is {size}'
            report.error("off-board", slot.origin, message, "move it, or make the board larger")
    for (first, a), (second, b) in itertools.combinations(placed, 2):
        if a.rect.grown(-0.01).overlaps(b.rect):
            report.error("slot-overlap", b.origin, f'a slot of "{second}" overlaps one of "{first}"', "move one")
    return size, Layout(grid, track, {str(name): group for name, group in slots.items()}, dict(zones.items()))


def _read_slots(name: Value, typed: SlotSettings, sizes: Mapping[str, Size]) -> tuple[Slot, ...]:
    if "fits" not in typed:
        size = typed.need(SlotSettings.size)
    elif (key := typed.need(SlotSettings.fits)) in sizes:
        size = Size(sizes[key].width + _CLEARANCE, sizes[key].height + _CLEARANCE)
    else:
        raise Problem("unknown-deck", f'there is no deck or token set "{key}"', one_of(key, sizes), key.origin)
    width, height = size.turned() if typed.turned else size
    (x, y), labels = typed.at, typed.labels
    count = typed.count or len(labels) or 1
    limits.enforce(count, limits.COPIES_OF_ONE, "slots in a group", typed.origin_of("count"))
    if labels and len(labels) != count:
        message = f'"{name}" has {count} slots and {len(labels)} labels'
        raise Problem("wrong-kind", message, origin=typed.origin_of("labels"))
    columns, gap = typed.columns or count, typed.gap
    slots = []
    for index in range(count):
        row, column = divmod(index, columns)
        fields = Entries(name.origin)
        fields.update(name=name, label=labels[index] if labels else Value("", name.origin))
        slots.append(
            Slot(Rect(x + column * (width + gap), y + row * (height + gap), width, height), fields, name.origin)
        )
    return tuple(slots)
