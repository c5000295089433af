"""Reads an entry of `boxes:`, and sizes the box from what it holds."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, did_you_mean, one_of
from cardgen.base.units import PAPERS, Size
from cardgen.game import cartons
from cardgen.game.cartons import Carton
from cardgen.game.expansions import product
from cardgen.game.model import Component, Expansion, Game, GameBox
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


class _Room(NamedTuple):
    width: float
    height: float
    depth: float


def with_box(reader: ComponentReader, game: Game, key: Value, typed: PackageSettings) -> Game:
    """It is sized for, and sold with, the base game or one expansion."""
    is_all = [*map(str.casefold, typed.holds)] == ["all"] and "all" not in reader.decks
    keys = None if is_all else [reader.deck_named(name).key for name in typed.holds]
    owner = _owner(game, keys, typed)
    boxes = tuple(_read_box(reader, product(game, owner.key if owner else ""), keys, key, typed))
    designs = [design for box in boxes for design in box.designs]
    expansions = (
        replace(each, designs=each.designs.union(designs)) if each is owner else each for each in game.expansions
    )
    return replace(game, boxes=(*game.boxes, *boxes), expansions=tuple(expansions))


def _owner(game: Game, keys: Sequence[str] | None, typed: PackageSettings) -> Expansion | None:
    """A box that holds only an expansion's cards is plainly that one's."""
    if name := typed.expansion:
        for expansion in game.expansions:
            if expansion.key.casefold() == name.casefold():
                return expansion
        hint = one_of(name, (each.key for each in game.expansions))
        raise Problem("unknown-value", f'there is no expansion "{name}"', hint, typed.origin_of("expansion"))
    held = [design for deck in game.decks if keys and deck.key in keys for design in deck.printed]
    return next((each for each in game.expansions if held and all(map(each.has, held))), None)


def _read_box(
    reader: ComponentReader, game: Game, keys: Sequence[str] | None, key: Value, typed: PackageSettings
) -> Iterator[GameBox]:
    """A tuck box is one component, and a two-part box is two. With no `keys`, it holds all the decks."""
    is_all = keys is None
    by_key = {deck.key: deck for deck in game.decks}
    decks = list(game.decks) if keys is None else [by_key[each] for each in keys]
    shape = typed.shape or ("two-part" if is_all else "tuck")
    if not all(deck.designs for deck in decks):
        return  # Why that deck could not be read has been reported.
    stacks = _stacks(decks, typed)
    if is_all and shape == "two-part":
        needed = _room_for_game(game, stacks, typed.size)
    elif stacks:
        widths, heights, depths = zip(*stacks, strict=True)
        needed = _Room(max(widths), max(heights), sum(depths))
    else:
        raise Problem("no-cards", f'the box "{key}" has no cards to hold')
    width, height, depth = _inside(needed, key, typed)
    limits.enforce(typed.count, limits.COPIES_OF_ONE, "copies of one design", typed.origin_of("count"))

    shows = tuple(_card_in(decks, name) for name in typed.shows)
    limits.enforce(len(shows), _MOST_SHOWN, "cards shown on a box", typed.origin_of("shows"))
    holds = tuple(deck.key for deck in decks)
    if shape == "two-part":
        wider = 4 * cartons.BOARD + _LID_PLAY
        # The lid is a little shallower, so that there is a base to hold.
        lid = Carton(cartons.tray(width + wider, height + wider, depth * 0.85, True), "lid", holds, shows)
        parts = [lid, Carton(cartons.tray(width, height, depth, False), "base", holds, shows)]
    else:
        parts = [Carton(cartons.tuck_box(width, height, depth), "tuck", holds, shows)]
    usual_name = decks[0].name if len(decks) == 1 < len(game.decks) else game.name
    name = typed.name or (game.expansion.name if game.expansion else usual_name)
    fields = {"name": name if isinstance(name, Value) else Value(name, key.origin)}
    looks = {"art": typed.art, "text": typed.text, "color": typed.color}
    fields |= {field: value for field, value in looks.items() if value}
    record = Entries.of(fields, key.origin)
    for carton in parts:
        own_key = key if carton.form == "tuck" else Value(f"{key}-{carton.form}", key.origin)
        designs = reader.designs(typed)
        listed = [replace(design, count=typed.count) for design in designs.read([record])]
        own_carton = replace(carton, has_own_template=bool(typed.template))
        box = component_of(GameBox, own_key, typed, carton.size, designs, listed, carton=own_carton)
        yield replace(box, name=name)


def _stacks(decks: Sequence[Component], typed: PackageSettings) -> list[_Room]:
    cards = sum(deck.copies for deck in decks)
    thickness = typed.thickness or (0.6 if typed.sleeves else 0.3)
    if typed.stack and cards:
        thickness = typed.stack / cards
    sleeve = _SLEEVE if typed.sleeves else 0
    held = [deck for deck in decks if deck.copies]
    return [_Room(min(deck.size) + sleeve, max(deck.size) + sleeve, deck.copies * thickness) for deck in held]


def _inside(needed: _Room, key: Value, typed: PackageSettings) -> _Room:
    size = typed.size or Size(needed.width + _PLAY, needed.height + _PLAY)
    depth = typed.depth or max(needed.depth + _PLAY, _SHALLOWEST)
    least_depth = max(needed.depth, _SHALLOWEST)
    if min(size) < needed.width or max(size) < needed.height or depth < least_depth:
        floor = Size(needed.width, needed.height)
        message = f'what the box "{key}" holds needs {floor}, and a depth of {least_depth:.1f} mm'
        hint = "leave out its size and depth, and they are worked out"
        raise Problem("bad-size", message, hint, typed.origin_of("size"))
    limits.enforce(depth, 1000, "millimetres in a box's depth")
    return _Room(*size, depth)


def _card_in(decks: Sequence[Component], name: Value) -> str:
    designs = [design for deck in decks for design in deck.printed]
    if not any(design.answers_to(name) for design in designs):
        hint = did_you_mean(name, (design.name for design in designs))
        raise Problem("unknown-card", f'this box holds no card called "{name}"', hint, name.origin)
    return name


def _folded(size: Size, thickness: float) -> _Room:
    short, long = sorted(size)
    while short > _FOLDED.width or long > _FOLDED.height:
        short, long = sorted((short, long / 2))
        thickness *= 2
    return _Room(short, long, thickness)


def _height(piece: Piece) -> float:
    tops = []
    for part in piece.parts:
        ring = part.body.profile if isinstance(part.body, Box) else part.body.rings[0]
        _, _, bottom = part.at
        tops += [bottom + z for _, z in ring]
    return max(tops)


def _room_for_game(game: Game, stacks: Sequence[_Room], given: Size | None) -> _Room:
    """Cards and pieces stand side by side, with tokens loose among them and the flat things on top."""
    flat = [_folded(board.size, board.copies * 0.6) for board in game.boards if board.copies]
    if game.rules:
        flat.append(_folded(game.rulebook.paper or game.paper or PAPERS["a4"], 0.5))
    # With room for a tuck box round each deck.
    things = [_Room(width + 3, height + 3, depth + 3) for width, height, depth in stacks]
    for piece in game.workshop.pieces:
        square = piece.square or Size(40, 40)
        things += [_Room(min(square), max(square), _height(piece))] * piece.count
    for die in game.dice:
        things += [_Room(*die.size, die.size.width)] * die.things
    small = [each for each in (*game.tokens, *game.dividers) if each.own]
    floors = [Size(60, 60), *(Size(each.width, each.height) for each in (*flat, *things))]
    floors += [Size(min(each.size), max(each.size)) for each in small]
    width, height = max(floor.width for floor in floors), max(floor.height for floor in floors)
    short, long = sorted(given) if given else (width, height)
    loose = sum(each.copies * each.size.width * each.size.height for each in small) / _LOOSE
    depth = min(_layers(things, short, long), _layers(things, long, short))
    spare = depth * short * long - sum(math.prod(thing) for thing in things)
    depth += max(0, loose - spare / 2) / short / long
    return _Room(width, height, max(depth + sum(each.depth for each in flat), 15))


def _layers(things: Sequence[_Room], width: float, height: float) -> float:
    """The depth that they take, laid in rows, tallest first."""
    depth, x, y, row = 0.0, 0.0, height, 0.0
    for thing in sorted(things, key=lambda thing: -thing.depth):
        across, down = (thing.width, thing.height) if thing.height <= height else (thing.height, thing.width)
        if x + across > width:
            x, y, row = 0, y + row, 0
        if y + down > height:
            depth, x, y, row = depth + thing.depth, 0, 0, 0
        x, row = x + across, max(row, down)
    return depth
