"""The exact worth of a position, for a small game with no luck, no secrets and one mover at a time."""

from collections.abc import Hashable
from functools import lru_cache

from cardgen.playtest.judging import Worth, outcome
from cardgen.playtest.packing import Unpackable
from cardgen.playtest.program import Action, Program, State

_MOST_MOVES = 20_000
_DEEPEST = 200


class _TooHard(Exception):
    pass


@lru_cache(maxsize=2)
def _solved(program: Program) -> dict[Hashable, Worth]:
    """Kept from game to game."""
    return {}


def _solve(program: Program, state: State, players: int, last_step: int, line: frozenset[Hashable]) -> Worth:
    seats = list(program.to_act(state))
    if not seats:
        return outcome(program, state, players)
    solved = _solved(program)
    key = program.key(state)
    if key in solved:
        return solved[key]
    if len(seats) > 1 or key in line or len(line) > _DEEPEST or program.steps > last_step:
        raise _TooHard
    seat = seats[0]
    best: Worth = []
    for action in program.actions(state, seat):
        found = _solve(program, program.after(state, {seat: action}), players, last_step, line | {key})
        if not best or found[seat] > best[seat]:
            best = found
        if best[seat] == 1:
            break
    solved[key] = best
    return best


def is_solvable(program: Program, state: State, players: int) -> bool:
    _solved(program).clear()
    try:
        _solve(program, state, players, program.steps + _MOST_MOVES, frozenset())
    except (_TooHard, Unpackable):
        return False
    return True


def best_actions(
    program: Program, state: State, seat: int, actions: list[Action], players: int
) -> tuple[list[Action], bool]:
    """Those that lose nothing, and whether they win."""
    values = {}
    try:
        for action in actions:
            after = program.after(state, {seat: action})
            values[action] = _solve(program, after, players, program.steps + 20 * _MOST_MOVES, frozenset())[seat]
    except (_TooHard, Unpackable):
        return actions, False
    best = max(values.values())
    return [action for action in actions if values[action] == best], best == 1
