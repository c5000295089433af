"""The strongest bot. It counts the ways out that each pair of military moves leaves the Monster.

Its Kaiju weighs a few moves against every reply. Its military weighs fewer pairs, but follows the best of them for
another turn. Each side played worse with the other's method.
"""

from bisect import insort
from random import Random
from typing import NamedTuple

from choices import legal, stops
from effects import after, begin_turn
from foresight import Seen, best_first, safe_moves, set_up_choice, turn_endings
from judgement import WON, footing, kaiju_can_win, military_can_win, standing
from position import KAIJU, MONSTER, Action, State

# A Jeep is worth 50.
_WAY_OUT = 14
_FREE_SQUARE = 2
_EXTRA_VEHICLE = 40
_ENOUGH_WAYS_OUT = 8
_WHIM = 20
"""The most that is added at random to a choice. Without it, every game in a city would be much the same game."""

_KAIJU_MOVES = 6
"""Those that the Kaiju weighs. It tries more if all of them lose."""
_OPENERS = 24
"""The first moves that the military pairs with every second."""
_PLANS = 24
"""The pairs that it follows for another turn."""
_LATER_KAIJU_MOVES = 2
_LATER_OPENERS = 3
"""Those that it weighs in that turn."""


class _Plan(NamedTuple):
    worth: float
    """To the Kaiju, as every worth is here."""
    action: Action
    result: State


def hunter(state: State, seat: int, rng: Random) -> Action:
    if not state.turn:
        return set_up_choice(state, rng)
    actions = best_first(state, seat, rng)
    return _kaiju_move(state, actions, rng) if seat == KAIJU else _military_move(state, actions, rng)


def _kaiju_move(state: State, actions: list[Action], rng: Random) -> Action:
    chosen, most = actions[0], -WON
    weighed = 0
    for action in actions:
        then = after(state, action)
        if then.ending:
            return action
        if military_can_win(then, then.moves_left):
            break
        if weighed >= _KAIJU_MOVES and most > -WON and not kaiju_can_win(then):
            continue
        weighed += 1
        whim = _WHIM * rng.random()
        too_bad = max(-WON, most - whim)
        worth = _worst_reply(then, legal(then), too_bad)
        if worth > too_bad:
            chosen, most = action, worth + whim
    return chosen


def _military_move(state: State, actions: list[Action], rng: Random) -> Action:
    if standing(after(state, actions[0])) == -WON:
        return actions[0]
    plans: list[_Plan] = []
    seen: Seen = set()
    for action in _best_openers(state, actions, _OPENERS):
        for ending in turn_endings(after(state, action), seen):
            _shortlist(plans, _Plan(_outlook(ending, _to_beat(plans, _PLANS)), action, ending), _PLANS)
            if plans[0].worth == -WON:
                return action

    chosen, least = plans[0].action, WON
    for plan in plans:
        whim = _WHIM * rng.random()
        enough = min(WON, least + whim)
        worth = _best_escape(plan.result, enough)
        if worth == -WON:
            return plan.action
        if worth < enough:
            chosen, least = plan.action, worth - whim
    return chosen


def _outlook(state: State, enough: float) -> float:
    """The Kaiju's best safe move, less something if it has few. It stops counting once that is `enough`."""
    if state.ending or kaiju_can_win(state):
        return standing(state)
    best = worth = -WON
    for ways, then in enumerate(safe_moves(state), 1):
        best = max(best, footing(then))
        worth = best - _WAY_OUT * (_ENOUGH_WAYS_OUT - ways)
        if worth >= enough or ways == _ENOUGH_WAYS_OUT:
            break
    return worth


def _worst_reply(state: State, openers: list[Action], too_bad: float, enough: float = WON) -> float:
    """The military is to move. It stops at the first reply that is `too_bad`, and never gives more than `enough`."""
    least = enough
    seen: Seen = set()
    for action in openers:
        for ending in turn_endings(after(state, action), seen):
            least = min(least, _outlook(ending, least))
            if least <= too_bad:
                return least
    return least


def _best_escape(state: State, enough: float) -> float:
    """As `_outlook`, but a whole turn later."""
    if state.ending or kaiju_can_win(state):
        return standing(state)
    most = -WON
    for weighed, then in enumerate(sorted(safe_moves(state), key=_promise, reverse=True)):
        if most >= enough or (weighed >= _LATER_KAIJU_MOVES and most > -WON):
            break
        openers = _best_openers(then, legal(then), _LATER_OPENERS)
        most = max(most, _worst_reply(then, openers, most, enough))
    return most


def _promise(state: State) -> float:
    return footing(state) + _FREE_SQUARE * stops(state, MONSTER, state.pieces[MONSTER]).bit_count()


def _best_openers(state: State, actions: list[Action], count: int) -> list[Action]:
    """The military's moves that would do most if its turn ended with them."""
    if state.moves_left < 2:
        return actions
    plans: list[_Plan] = []
    for action in actions:
        then = after(state, action)
        to_come = _EXTRA_VEHICLE * then.extras
        if not then.ending:
            begin_turn(then)
        worth = _outlook(then, _to_beat(plans, count) + to_come) - to_come
        _shortlist(plans, _Plan(worth, action, then), count)
    return [plan.action for plan in plans]


def _to_beat(plans: list[_Plan], length: int) -> float:
    return plans[-1].worth if len(plans) == length else WON


def _shortlist(plans: list[_Plan], plan: _Plan, length: int) -> None:
    """The best for the military come first."""
    insort(plans, plan, key=lambda each: each.worth)
    del plans[length:]
