"""Scripted players, each of which tries one way to break the game."""

from collections.abc import Callable, Iterator
from random import Random

from choices import legal, stops
from city import each
from effects import after
from judgement import WON, kaiju_can_win, material, military_can_win, standing
from position import BUILDING, KAIJU, MILITARY, MONSTER, TANK, Action, State

_WAYS_OUT, _WAY_OUT = 3, 15
_GUARD = 200


def planner(state: State, seat: int, rng: Random) -> Action:
    """Looks a turn further than `standing`: each side sets traps, and the Kaiju keeps out of them."""
    if not state.turn:
        pick = max if seat == KAIJU else min
        return pick(_shuffled(state, rng), key=lambda action: standing(after(state, action)))
    return _wary_move(state, rng, standing) if seat == KAIJU else _planned_move(state, rng, keeps_corners=False)


def corners(state: State, seat: int, rng: Random) -> Action:
    """A planner whose military starts on every corner, refills each one, and hunts only with the rest."""
    if seat == KAIJU or not state.turn:
        return planner(state, seat, rng)
    return _planned_move(state, rng, keeps_corners=True)


def sprawl(state: State, seat: int, rng: Random) -> Action:
    """A planner that builds anywhere, to show what the building of the city is worth."""
    return rng.choice(legal(state)) if state.reserve[BUILDING] else planner(state, seat, rng)


def brood(state: State, seat: int, rng: Random) -> Action:
    """A planner whose Kaiju, in Nesting, incubates whenever it safely can."""
    if seat != KAIJU or not state.turn:
        return planner(state, seat, rng)
    return _wary_move(state, rng, lambda then: standing(then) + WON / 4 * (then.cracks - state.cracks))


def _shuffled(state: State, rng: Random) -> list[Action]:
    rng.shuffle(actions := legal(state))
    return actions


def _endings(state: State, seen: set[tuple[int, ...]]) -> Iterator[State]:
    """Each new position in which the military can end its moves. An extra vehicle goes where it looks best."""
    if state.ending or state.seat == KAIJU:
        if (key := (*state.pieces, state.egg)) not in seen:
            seen.add(key)
            yield state
    elif not state.moves_left:
        yield from _endings(min((after(state, action) for action in legal(state)), key=material), seen)
    else:
        for action in legal(state):
            yield from _endings(after(state, action), seen)


def _safe_moves(state: State) -> Iterator[State]:
    """Where the Monster can go and outlive the reply, with its shots at Tanks first."""
    monster, sight = state.pieces[MONSTER], state.rules.city.sight
    others, exits = state.occupied ^ monster, stops(state, MONSTER, monster) or monster
    shots = [
        ("acid", state.pieces[TANK]),
        ("incubate", state.egg & ~others),
        ("acid", state.vehicles() & ~state.pieces[TANK]),
        ("acid", state.pieces[BUILDING]),
    ]
    for verb, targets in shots:
        for target in each(targets):
            for stop in each(sight(target, others) & exits):
                if not military_can_win(then := after(state, (verb, MONSTER, stop, target)), then.moves_left):
                    yield then
    for stop in each(exits):
        if not military_can_win(then := after(state, ("stomp", MONSTER, stop, 0)), then.moves_left):
            yield then


def _outlook(state: State, enough: float) -> float:
    """The Kaiju's best safe move, less a little if it has few. It stops counting once that is `enough`."""
    if state.ending or kaiju_can_win(state):
        return standing(state)
    best = worth = -WON
    for ways, then in enumerate(_safe_moves(state), 1):
        best = max(best, material(then))
        if (worth := best - _WAY_OUT * (_WAYS_OUT - ways)) >= enough or ways == _WAYS_OUT:
            break
    return worth


def _planned_move(state: State, rng: Random, keeps_corners: bool) -> Action:
    actions, least, seen = _shuffled(state, rng), float("inf"), set[tuple[int, ...]]()
    actions.sort(key=lambda action: standing(after(state, action)))
    chosen = actions[0]
    if standing(state) == -WON:
        return chosen
    for action in actions:
        for then in _endings(after(state, action), seen):
            unguarded = _GUARD * (state.rules.city.corners & ~then.occupied).bit_count() * keeps_corners
            if (worth := _outlook(then, least - unguarded)) == -WON:
                return action
            if worth + unguarded < least:
                chosen, least = action, worth + unguarded
    return chosen


def _is_unstoppable(state: State) -> bool:
    """The Kaiju has won, or threatens to, and no reply prevents it."""
    if not state.ending and not kaiju_can_win(state):
        return False
    return all(standing(reply) == WON for reply in _endings(state, set()))


def _wary_move(state: State, rng: Random, worth: Callable[[State], float]) -> Action:
    actions = sorted(_shuffled(state, rng), key=lambda action: -worth(after(state, action)))
    if fork := next((action for action in actions if _is_unstoppable(after(state, action))), None):
        return fork
    for action in actions:
        then = after(state, action)
        if then.seat != MILITARY or then.ending:
            return action
        if standing(then) == -WON:
            break
        if all(_outlook(reply, 1 - WON) > -WON for reply in _endings(then, set())):
            return action
    return actions[0]
