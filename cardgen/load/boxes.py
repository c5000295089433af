"""Reads an entry of `boxes:`, and sizes the box from what it holds."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, did_you_mean
from cardgen.base.units import PAPERS, Size
from cardgen.game import cartons
from cardgen.game.cartons import Carton
from cardgen.game.model import BOX, Component, Game
from cardgen.game.schema.extras import PackageSettings
from cardgen.game.solids import Box, Piece
from cardgen.game.values import Entries, Value
from cardgen.load.components import ComponentReader, component_of

_PLAY, _SLEEVE, _SHALLOWEST = 1.5, 3.0, 6.0
_FOLDED = Size(165, 230)
"""Boards and the rulebook are folded in half until they are no larger."""
_LID_PLAY = 1.0
_MOST_SHOWN = 5
_LOOSE = 0.4
"""The share of its room that a heap of tokens fills."""


def read_box(reader: ComponentReader, game: Game, key: Value, typed: PackageSettings) -> Iterator[Component]:
    is_all = [*map(str.casefold, typed.holds)] == ["all"] and "all" not in reader.decks
    decks = list(game.decks) if is_all else [reader.deck_named(name) for name in typed.holds]
    shape = typed.shape or ("two-part" if is_all else "tuck")
    each = typed.thickness or (0.6 if typed.sleeves else 0.3)
    each = typed.stack / cards if typed.stack and (cards := sum(deck.copies for deck in decks)) else each
    stacks = [
        (*(side + _SLEEVE * typed.sleeves for side in sorted(deck.size)), deck.copies * each)
        for deck in decks
        if deck.copies
    ]
    if is_all and shape == "two-part":
        needed = _room_for_game(game, stacks, typed.size)
    elif stacks:
        needed = max(s[0] for s in stacks), max(s[1] for s in stacks), sum(s[2] for s in stacks)
    else:
        raise Problem("no-cards", f'the box "{key}" has no cards to hold')
    width, height = typed.size or (needed[0] + _PLAY, needed[1] + _PLAY)
    depth = typed.depth or max(needed[2] + _PLAY, _SHALLOWEST)
    if (
        any(room < side for room, side in zip((*sorted((width, height)), depth), needed, strict=True))
        or depth < _SHALLOWEST
    ):
        message = (
            f'what the box "{key}" holds needs {Size(*needed[:2])}, and a depth of {max(needed[2], _SHALLOWEST):.1f} mm'
        )
        raise Problem(
            "bad-size", message, "leave out its size and depth, and they are worked out", typed.origin_of("size")
        )
    limits.enforce(depth, 1000, "millimetres in a box's depth")
    limits.enforce(typed.count, limits.COPIES_OF_ONE, "copies of one design", typed.origin_of("count"))

    shows = tuple(_card_in(decks, name) for name in typed.shows)
    limits.enforce(len(shows), _MOST_SHOWN, "cards shown on a box", typed.origin_of("shows"))
    holds, wider = tuple(deck.key for deck in decks), 4 * cartons.BOARD + _LID_PLAY
    parts = [Carton(cartons.tuck_box(width, height, depth), "tuck", holds, shows)]
    if shape == "two-part":
        # The lid is a little shallower, so that there is a base to hold.
        parts = [Carton(cartons.tray(width + wider, height + wider, depth * 0.85, True), "lid", holds, shows)]
        parts += [Carton(cartons.tray(width, height, depth, False), "base", holds, shows)]
    name = typed.name or (decks[0].name if len(decks) == 1 < len(game.decks) else game.name)
    for carton in parts:
        (record := Entries(key.origin)).update(name=Value(name, key.origin) if not isinstance(name, Value) else name)
        designs, own = (
            reader.designs(typed),
            key if carton.form == "tuck" else Value(f"{key}-{carton.form}", key.origin),
        )
        listed = [replace(design, count=typed.count) for design in designs.read([record])]
        yield replace(component_of(BOX, own, typed, carton.size, designs, listed), name=name, carton=carton)


def _card_in(decks: Sequence[Component], name: Value) -> str:
    designs = [design for deck in decks for design in deck.printed]
    if not any(design.answers_to(name) for design in designs):
        hint = did_you_mean(name, (design.name for design in designs))
        raise Problem("unknown-card", f'this box holds no card called "{name}"', hint, name.origin)
    return str(name)


def _folded(size: Size) -> tuple[Size, int]:
    """And how many layers that makes."""
    (short, long), layers = sorted(size), 1
    while short > _FOLDED.width or long > _FOLDED.height:
        (short, long), layers = sorted((short, long / 2)), layers * 2
    return Size(short, long), layers


def _height(piece: Piece) -> float:
    rings = ((part, part.body.profile if isinstance(part.body, Box) else part.body.rings[0]) for part in piece.parts)
    return max(part.at[2] + z for part, ring in rings for _, z in ring)


def _room_for_game(game: Game, stacks: Sequence[tuple[float, ...]], given: Size | None) -> tuple[float, float, float]:
    """Cards and pieces stand side by side, with tokens loose among them and the flat things on top."""
    flat = [(*_folded(board.size), board.copies * 0.6) for board in game.boards if board.copies]
    flat += [(*_folded(game.rulebook.paper or game.paper or PAPERS["a4"]), 0.5)] * bool(game.rules)
    # With room for a tuck box round each deck.
    things: list[tuple[float, ...]] = [(width + 3, height + 3, depth + 3) for width, height, depth in stacks]
    things += [(*sorted(p.square or Size(40, 40)), _height(p)) for p in game.workshop.pieces for _ in range(p.count)]
    things += [(*die.size, die.size.width) for die in game.dice for _ in range(die.copies // 6)]
    sides = [
        *(size for size, *_ in flat),
        *things,
        *(sorted(each.size) for each in (*game.tokens, *game.dividers)),
        (60, 60),
    ]
    width, height = (max(each[axis] for each in sides) for axis in (0, 1))
    floor = sorted(given) if given else (width, height)
    loose = sum(each.copies * each.size.width * each.size.height for each in (*game.tokens, *game.dividers)) / _LOOSE
    depth = min(_layers(things, *way) for way in itertools.permutations(floor))
    spare = depth * floor[0] * floor[1] - sum(w * h * d for w, h, d in things)
    depth += max(0, loose - spare / 2) / floor[0] / floor[1]
    return width, height, max(depth + sum(layers * thickness for _, layers, thickness in flat), 15)


def _layers(things: Sequence[Sequence[float]], width: float, height: float) -> float:
    """The depth that they take, laid in rows, tallest first."""
    depth, x, y, row = 0.0, 0.0, height, 0.0
    for across, down, tall in sorted(things, key=lambda thing: -thing[2]):
        across, down = (across, down) if down <= height else (down, across)
        if x + across > width:
            x, y, row = 0, y + row, 0
        if y + down > height:
            depth, x, y, row = depth + tall, 0, 0, 0
        x, row = x + across, max(row, down)
    return depth
