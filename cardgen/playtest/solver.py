"""The exact worth of a position, for a small game with no luck, no secrets and one mover at a time."""

import pickle
from contextlib import suppress
from functools import lru_cache

from cardgen.playtest.judging import Worth, outcome
from cardgen.playtest.program import Action, Program, State

_MOST_MOVES = 40_000
_LARGEST_STATE = 1000


class _TooHard(Exception):
    pass


@lru_cache(maxsize=2)
def _solved(program: Program) -> dict[bytes, Worth]:
    return {}


def _packed(state: State) -> bytes:
    try:
        packed = pickle.dumps(state)
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise _TooHard from error
    if len(packed) > _LARGEST_STATE:
        raise _TooHard
    return packed


def _solve(program: Program, state: State, players: int, last_step: float, path: frozenset[bytes]) -> Worth:
    if not (seats := list(program.to_act(state))):
        return outcome(program, state, players)
    solved, packed = _solved(program), _packed(state)
    if packed not in solved:
        if len(seats) > 1 or packed in path or len(path) > 200 or program.steps > last_step:
            raise _TooHard
        best: Worth = []
        for action in program.actions(state, seat := seats[0]):
            program.apply(after := pickle.loads(packed), {seat: action})
            found = _solve(program, after, players, last_step, path | {packed})
            if (best := found if not best or found[seat] > best[seat] else best)[seat] == 1:
                break
        solved[packed] = best
    return solved[packed]


def is_solvable(program: Program, state: State, players: int) -> bool:
    _solved(program).clear()
    with suppress(_TooHard):
        return bool(_solve(program, program.copy(state), players, program.steps + _MOST_MOVES, frozenset()))
    return False


def best_actions(
    program: Program, state: State, seat: int, actions: list[Action], players: int
) -> tuple[list[Action], bool]:
    """Those that lose nothing, and whether they win."""
    values = []
    with suppress(_TooHard):
        for action in actions:
            program.apply(after := program.copy(state), {seat: action})
            values.append(_solve(program, after, players, program.steps + 10 * _MOST_MOVES, frozenset())[seat])
        return [action for action, value in zip(actions, values, strict=True) if value == max(values)], 1 in values
    return actions, False
