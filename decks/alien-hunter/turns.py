"""The order of play: set-up, income, moving, spawning and the end."""

from collections.abc import Mapping
from random import Random

from box import Box, Kind
from state import Order, State, Tally, TurnStart, Unit
from war import destinations, move

from cardgen.api import Game

DONE = Order("done")
STAY = Order("stay")
WAIT = Order("wait")


def setup(game: Game, players: int, options: Mapping[str, object], rng: Random) -> State:
    box = Box(game)
    armies = rng.sample(box.armies, players)
    first, *others = range(players)
    state = State(
        box,
        armies,
        is_richest_last=bool(options["richest_last"]),
        resources=[box.start] * players,
        units={},
        holders={},
        bases={block: seat for seat, block in enumerate(box.land.bases)},
        damage={},
        ready=[],
        turn_start=TurnStart(box, armies, units={}, holders={}, bases={}, round=1, to_come=()),
        tally=Tally(earned=box.start * players),
    )
    begin_turn(state, first, tuple(others))
    return state


def begin_turn(state: State, seat: int, to_come: tuple[int, ...]) -> None:
    state.seat = seat
    state.damage = {}
    income = state.income(seat)
    state.resources[seat] += income
    state.tally = state.tally._replace(earned=state.tally.earned + income)
    from_home = state.box.land.steps[state.box.land.bases[seat]]
    own = [block for block, unit in state.units.items() if unit.seat == seat]
    state.ready = sorted(own, key=from_home.__getitem__)
    state.turn_start = TurnStart(
        state.box, state.armies, state.units.copy(), state.holders.copy(), state.bases.copy(), state.round, to_come
    )


def to_act(state: State) -> list[int]:
    return [state.seat] if state.round <= state.box.rounds and len(state.bases) > 1 else []


def winners(state: State) -> list[int]:
    ranks = {seat: (len(state.territory(seat)), state.income(seat)) for seat in state.bases.values()}
    return [seat for seat, rank in ranks.items() if rank == max(ranks.values())]


def for_sale(state: State, seat: int) -> list[Kind]:
    fielded = [unit.kind for unit in state.units.values() if unit.seat == seat and not unit.is_captured]
    counters = state.armies[seat].counters.items()
    return [kind for kind, count in counters if kind.cost <= state.resources[seat] and fielded.count(kind) < count]


def spawning_grounds(state: State, seat: int) -> list[int]:
    land = state.box.land
    held = (place for place in state.territory(seat) if place != land.centre)
    blocks = [land.bases[seat], *land.beside[land.bases[seat]], *held]
    return [block for block in blocks if block not in state.units]


def actions(state: State, seat: int) -> list[Order]:
    """Units are offered one at a time, the furthest from home first. By waiting, they can move in any order."""
    if not state.ready:
        blocks = spawning_grounds(state, seat)
        return [DONE, *(Order("spawn", block, kind.name) for kind in for_sale(state, seat) for block in blocks)]
    moves = [Order("move", block) for block in destinations(state, state.ready[-1])]
    return [STAY, *moves, WAIT] if state.waits < len(state.ready) - 1 else [STAY, *moves]


def apply(state: State, choices: Mapping[int, Order], rng: Random) -> None:
    seat = state.seat
    verb, block, name = choices[seat]
    state.waits = state.waits + 1 if verb == "wait" else 0
    if verb == "move":
        move(state, state.ready.pop(), block)
    elif verb == "stay":
        state.ready.pop()
    elif verb == "wait":
        state.ready.insert(0, state.ready.pop())
    elif verb == "spawn":
        kind = state.box.kinds[name]
        state.units[block] = Unit(seat, kind)
        state.resources[seat] -= kind.cost
        state.tally = state.tally._replace(spent=state.tally.spent + kind.cost)
    else:
        _end_turn(state)


def _end_turn(state: State) -> None:
    seats = [seat for seat in state.turn_start.to_come if seat in state.bases.values()]
    if not seats:
        state.round += 1
        seats = sorted(state.bases.values())
        if state.round == state.box.rounds and state.is_richest_last:
            seats.sort(key=state.resources.__getitem__)
    if state.round <= state.box.rounds:
        begin_turn(state, seats[0], tuple(seats[1:]))
