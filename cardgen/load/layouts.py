"""Reads a board's `grid:`, `track:`, `slots:` and `zones:` into geometry."""

import itertools
import math
from collections.abc import Mapping

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, one_of
from cardgen.base.geometry import Outline, Rect, Route, bounds, parse_path, scaling, subpaths, transformed, translation
from cardgen.base.units import Size
from cardgen.game.boards import Layout, Pad, Slot
from cardgen.game.schema.boards import BoardSettings, PadSettings, SlotSettings
from cardgen.game.values import Entries, Items, Value, field_key
from cardgen.load.grids import read_grid
from cardgen.load.networks import read_network
from cardgen.load.sources import Sources
from cardgen.load.tracks import read_track

_PAD = Size(94, 128)
"""Four fit on A4 and on Letter."""
_WORDS = ("text", "flavor", "flavour")
_LETTER = Size(2.2, 5.2)
"""The room that a letter of the general board's text needs."""
_CLEARANCE = 2.0
"""Added to each side's length, so that a slot's outline still shows round the piece in it."""


def read_layout(board: BoardSettings, sizes: Mapping[str, Size], sources: Sources) -> tuple[Size, Layout]:
    """`sizes` are those of the decks and token sets that a slot can fit."""
    report = board.report
    grid = None
    if "grid" in board:
        size, grid = read_grid(board.need(BoardSettings.grid), board.size)
        if "size" not in board:
            size = size._replace(height=size.height + _depth_for_words(board, size.width))
    else:
        size = _PAD if "pad" in board and "size" not in board else board.need(BoardSettings.size)
    track = read_track(board.need(BoardSettings.track), size, sources) if "track" in board else None
    network = read_network(board.need(BoardSettings.network), size, sources) if "network" in board else None
    pad = _read_pad(board.need(BoardSettings.pad), size) if "pad" in board else None
    slots = {name: _read_slots(name, typed, sizes) for name, typed in board.slots}
    zones = {name: Slot(Rect(*typed.at, *typed.size), {"name": name}, name.origin) for name, typed in board.zones}

    placed = [(name, slot) for name, group in slots.items() for slot in group]
    for name, slot in (*placed, *zones.items()):
        over = slot.rect.overhang(Rect(0, 0, *size))
        if over > 0.01:
            message = f'"{name}" runs {over:.1f} mm off the board, which is {size}'
            report.error("off-board", slot.origin, message, "move it, or make the board larger")
    for (first, a), (second, b) in itertools.combinations(placed, 2):
        if a.rect.grown(-0.01).overlaps(b.rect):
            report.error("slot-overlap", b.origin, f'a slot of "{second}" overlaps one of "{first}"', "move one")
    return size, Layout(
        grid, track, {str(name): group for name, group in slots.items()}, dict(zones.items()), network, pad
    )


def _depth_for_words(board: BoardSettings, width: float) -> float:
    """A board that takes its size from its grid gets a strip under that, for the general template to print in."""
    if "template" in board:
        return 0
    items = board.typed.get("items")
    holders = [board.defaults]
    if isinstance(items, Items):
        holders += [each for each in items if isinstance(each, Entries)]
    texts = ["\n".join(str(each[key]) for key in each if field_key(key) in _WORDS) for each in holders]
    per_line = max(1, (width - 12) / _LETTER.width)
    lines = max(sum(math.ceil(len(line) / per_line) for line in text.split("\n")) for text in ("", *texts))
    return 6 + lines * _LETTER.height if lines else 0


def read_outline(typed: Value, size: Size | None) -> tuple[Size, Outline]:
    """A token's own outline from 0, 0, and its size. With none given, the outline is in millimetres."""
    try:
        outline, *others = subpaths(parse_path(str(typed) if typed[0].isalpha() else f"M{typed}Z"))
        box = bounds(Route(outline, steps=16).points)
    except ValueError as error:
        raise Problem(
            "bad-outline", "this is neither SVG path data nor a list of corners", origin=typed.origin
        ) from error
    scale = min(size.width / box.width, size.height / box.height) if size and box.width * box.height > 0 else 1
    scaled = Size(box.width * scale, box.height * scale)
    if others or len(outline) > 500 or min(scaled) < 5 or max(scaled) > 1000:
        hint = "draw it as one closed line, and give the token a `size` of 5 mm or more"
        raise Problem("bad-outline", "this outline can't be cut as one token", hint, typed.origin)
    closed = outline if outline[-1][0] == "Z" else (*outline, ("Z", ()))
    return scaled, transformed(closed, scaling(scale) @ translation(-box.x, -box.y))


def _read_pad(typed: PadSettings, size: Size) -> Pad:
    def labels(given: tuple[Value, ...], are_numbered: bool) -> tuple[str, ...]:
        if len(given) != 1 or not given[0].isdecimal():
            return given
        return tuple(str(n + 1) if are_numbered else "" for n in range(min(int(given[0]), 1000)))

    pad = Pad(Rect(5, 17, size.width - 10, size.height - 22), labels(typed.rows, True), labels(typed.columns, False))
    if (
        not (pad.rows and pad.columns)
        or pad.rect.height / (len(pad.rows) + 1) < 4.5
        or pad.rect.width * 0.68 / len(pad.columns) < 6
    ):
        raise Problem(
            "bad-size",
            f"on {size}, the pad's boxes would be too small to write in",
            "give the board a larger `size`",
            typed.origin,
        )
    return pad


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
