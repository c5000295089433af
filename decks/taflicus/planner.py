"""A quick bot. Its military sets traps, and its Kaiju makes the greediest move that keeps out of them."""

from random import Random

from effects import after
from foresight import Seen, best_first, safe_moves, set_up_choice, turn_endings
from judgement import WON, kaiju_can_win, standing
from position import KAIJU, MILITARY, Action, State


def planner(state: State, seat: int, rng: Random) -> Action:
    if not state.turn:
        return set_up_choice(state, rng)
    actions = best_first(state, seat, rng)
    return _wary_move(state, actions) if seat == KAIJU else _trapping_move(state, actions)


def _is_trapped(state: State) -> bool:
    """The Kaiju is to move, and has lost or will lose."""
    if state.ending or kaiju_can_win(state):
        return standing(state) < 0
    return next(safe_moves(state), None) is None


def _trapping_move(state: State, actions: list[Action]) -> Action:
    if standing(state) == -WON:
        return actions[0]
    seen: Seen = set()
    for action in actions:
        if any(map(_is_trapped, turn_endings(after(state, action), seen))):
            return action
    return actions[0]


def _wary_move(state: State, actions: list[Action]) -> Action:
    for action in actions:
        then = after(state, action)
        if then.seat != MILITARY or then.ending:
            return action
        if standing(then) == -WON:
            break
        if not any(map(_is_trapped, turn_endings(then, set()))):
            return action
    return actions[0]
