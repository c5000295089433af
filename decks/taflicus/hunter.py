"""The strongest bot. It tries every pair of military moves, and counts the ways out that each leaves the Monster."""

from random import Random

from effects import after
from foresight import Seen, best_first, safe_moves, set_up_choice, turn_endings
from judgement import WON, kaiju_can_win, military_can_win, standing
from position import KAIJU, Action, State

_WAYS_OUT = 8
"""More than so many make no difference."""
_WAY_OUT = 30
"""What one is worth, where a Jeep is worth 35."""
_CANDIDATES = 5
"""The Kaiju's moves that are weighed against every reply. More are tried if all of those lose."""


def hunter(state: State, seat: int, rng: Random) -> Action:
    if not state.turn:
        return set_up_choice(state, rng)
    actions = best_first(state, seat, rng)
    return _kaiju_move(state, actions) if seat == KAIJU else _military_move(state, actions)


def _outlook(state: State, enough: float) -> float:
    """The Kaiju's best safe move, less something if it has few. It stops counting once that is `enough`."""
    if state.ending or kaiju_can_win(state):
        return standing(state)
    best = worth = -WON
    for ways, gain in enumerate(safe_moves(state), 1):
        best = max(best, gain)
        worth = best - _WAY_OUT * (_WAYS_OUT - ways)
        if worth >= enough or ways == _WAYS_OUT:
            break
    return worth


def _military_move(state: State, actions: list[Action]) -> Action:
    chosen, least = actions[0], WON
    if standing(after(state, chosen)) == -WON:
        return chosen
    seen: Seen = set()
    for action in actions:
        for ending in turn_endings(after(state, action), seen):
            worth = _outlook(ending, least)
            if worth == -WON:
                return action
            if worth < least:
                chosen, least = action, worth
    return chosen


def _kaiju_move(state: State, actions: list[Action]) -> Action:
    chosen, most = actions[0], -WON
    weighed = 0
    for action in actions:
        then = after(state, action)
        if then.ending:
            return action
        if military_can_win(then, then.moves_left):
            break
        if weighed >= _CANDIDATES and most > -WON and not kaiju_can_win(then):
            continue
        weighed += 1
        worth = _worst_reply(then, most)
        if worth > most:
            chosen, most = action, worth
    return chosen


def _worst_reply(state: State, too_bad: float) -> float:
    """It stops at the first reply that makes this move no better than another."""
    least = WON
    for ending in turn_endings(state, set()):
        least = min(least, _outlook(ending, least))
        if least <= too_bad:
            break
    return least
