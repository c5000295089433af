"""What the bots look ahead with: the ways in which a military turn can end, and the Monster's safe moves."""

from collections.abc import Iterator
from random import Random

from choices import legal, stops
from city import each
from effects import after
from judgement import military_can_win, standing
from position import BUILDING, COPTER, JEEP, KAIJU, MONSTER, TANK, Action, State

Seen = set[tuple[int, ...]]


def shuffled_actions(state: State, rng: Random) -> list[Action]:
    actions = legal(state)
    rng.shuffle(actions)
    return actions


def best_first(state: State, seat: int, rng: Random) -> list[Action]:
    """By how things stand straight after each, with ties in no fixed order."""
    actions = shuffled_actions(state, rng)
    return sorted(actions, key=lambda action: standing(after(state, action)), reverse=seat == KAIJU)


def set_up_choice(state: State, rng: Random) -> Action:
    """The military builds near the centre and gives its Jeeps open roads. The Kaiju builds across those roads."""
    pick = max if state.seat == KAIJU else min
    return pick(shuffled_actions(state, rng), key=lambda action: standing(after(state, action)))


def turn_endings(state: State, seen: Seen) -> Iterator[State]:
    """Each new position in which the military can end its moves. An extra vehicle goes where it looks best."""
    if state.ending or state.seat == KAIJU:
        key = (*state.pieces, state.egg)
        if key not in seen:
            seen.add(key)
            yield state
    elif not state.moves_left:
        yield from turn_endings(after(state, _extra_vehicle(state)), seen)
    else:
        for action in legal(state):
            yield from turn_endings(after(state, action), seen)


def _extra_vehicle(state: State) -> Action:
    """A Tank if there is one, and on a corner if one is free."""
    corners = state.rules.city.corners

    def merit(action: Action) -> tuple[int, bool]:
        _, kind, _, square = action
        return kind, bool(square & corners)

    return max(legal(state), key=merit)


def safe_moves(state: State) -> Iterator[State]:
    """The position after a move to each square where the Monster outlives the reply. The best shots come first."""
    monster, sight = state.pieces[MONSTER], state.rules.city.sight
    others = state.occupied ^ monster
    exits = stops(state, MONSTER, monster) or monster
    shots = [
        ("acid", state.pieces[TANK]),
        ("incubate", state.egg & ~others),
        ("acid", state.pieces[JEEP]),
        ("acid", state.pieces[COPTER]),
        ("acid", state.pieces[BUILDING]),
    ]
    for verb, targets in shots:
        for target in each(targets):
            for stop in each(sight(target, others) & exits):
                then = after(state, (verb, MONSTER, stop, target))
                if not military_can_win(then, then.moves_left):
                    exits ^= stop
                    yield then
    for stop in each(exits):
        then = after(state, ("stomp", MONSTER, stop, 0))
        if not military_can_win(then, then.moves_left):
            yield then
