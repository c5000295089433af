"""Reads a board's `grid:`, `track:`, `slots:` and `zones:` into geometry."""

import itertools
from collections.abc import Mapping

from cardgen import limits
from cardgen.boards import Layout, Slot
from cardgen.diagnostics import Problem, one_of
from cardgen.geometry import Rect
from cardgen.load import schema
from cardgen.load.grids import read_grid
from cardgen.load.schema import Section
from cardgen.load.tracks import read_track
from cardgen.units import Size
from cardgen.values import Entries, Node, Value

LAYOUT_KEYS = ("grid", "track", "slots", "zones")
SLOT_KEYS = ("at", "size", "fits", "turned", "count", "columns", "gap", "labels")
_CLEARANCE = 2.0
"""Added to each side's length, so that a slot's outline still shows round the piece in it."""
ZONE_KEYS = ("at", "size")


def read_layout(board: Section, sizes: Mapping[str, Size]) -> tuple[Size, Layout]:
    """`sizes` are those of the decks and token sets that a slot can fit."""
    report = board.report
    grid = None
    if "grid" in board:
        size, grid = board.need("grid", lambda node: read_grid(node, board.get("size", schema.size, None), report))
    else:
        size = board.need("size", schema.size)
    track = board.need("track", lambda node: read_track(node, size, report)) if "track" in board else None
    slots = {name: _read_slots(name, Section(node, SLOT_KEYS, report), sizes) for name, node in board.named("slots")}
    zones = {name: _read_zone(name, Section(node, ZONE_KEYS, report)) for name, node in board.named("zones")}

    placed = [(name, slot) for name, group in slots.items() for slot in group]
    for name, slot in (*placed, *zones.items()):
        if (over := slot.rect.overhang(Rect(0, 0, *size))) > 0.01:
            message = f'"{name}" runs {over:.1f} mm off the board, which is {size}'
            report.error("off-board", slot.origin, message, "move it, or make the board larger")
    for (first, a), (second, b) in itertools.combinations(placed, 2):
        if a.rect.grown(-0.01).overlaps(b.rect):
            report.error("slot-overlap", b.origin, f'a slot of "{second}" overlaps one of "{first}"', "move one")
    return size, Layout(grid, track, {str(name): group for name, group in slots.items()}, dict(zones.items()))


def _read_zone(name: Value, section: Section) -> Slot:
    return Slot(
        Rect(*section.need("at", schema.point), *section.need("size", schema.size)), {"name": name}, name.origin
    )


def _read_slots(name: Value, section: Section, sizes: Mapping[str, Size]) -> tuple[Slot, ...]:
    def fitting(node: Node) -> Size:
        if (key := schema.text(node)) not in sizes:
            raise Problem("unknown-deck", f'there is no deck or token set "{key}"', one_of(key, sizes))
        return Size(sizes[key].width + _CLEARANCE, sizes[key].height + _CLEARANCE)

    size = section.need("fits", fitting) if "fits" in section else section.need("size", schema.size)
    width, height = size.turned() if section.get("turned", schema.flag, False) else size
    x, y = section.need("at", schema.point)
    labels = section.get("labels", schema.texts, ())
    count = section.get("count", schema.positive, len(labels) or 1)
    limits.enforce(count, limits.COPIES_OF_ONE, "slots in a group", section.origin_of("count"))
    if labels and len(labels) != count:
        message = f'"{name}" has {count} slots and {len(labels)} labels'
        raise Problem("wrong-kind", message, origin=section.origin_of("labels"))
    columns, gap = section.get("columns", schema.positive, count), section.get("gap", schema.length, 3.0)
    slots = []
    for index in range(count):
        row, column = divmod(index, columns)
        fields = Entries(name.origin)
        fields.update(name=name, label=labels[index] if labels else Value("", name.origin))
        slots.append(
            Slot(Rect(x + column * (width + gap), y + row * (height + gap), width, height), fields, name.origin)
        )
    return tuple(slots)
