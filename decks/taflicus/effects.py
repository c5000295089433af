"""What each action does, and how the turn passes."""

from position import BUILDING, JEEP, KAIJU, MILITARY, MONSTER, TANK, VEHICLES, Action, State

ESCAPED = "The Monster escaped"
HATCHED = "The Egg hatched"
REMOVED = "The Monster was removed"
STOLEN = "The Egg reached the edge"
DRAWN = "No vehicle was removed for too long"
WINNERS = {ESCAPED: [KAIJU], HATCHED: [KAIJU], REMOVED: [MILITARY], STOLEN: [MILITARY], DRAWN: []}


def perform(state: State, action: Action) -> None:
    verb, kind, first, second = action
    if verb in ("build", "deploy"):
        state.put(kind, second)
        state.reserve[kind] -= 1
        state.moved |= second
    elif verb == "pass":
        if not state.moves_left:
            # All the extra deployments are given up: this pass uses the last.
            state.extras = 1
    elif kind == MONSTER:
        _rampage(state, verb, first, second)
    else:
        _drive(state, verb, kind, first, second)
    if not state.turn:
        _continue_set_up(state)
    elif not state.ending:
        _continue_turn(state)


def after(state: State, action: Action) -> State:
    other = state.copy()
    perform(other, action)
    return other


def _rampage(state: State, verb: str, stop: int, target: int) -> None:
    state.lift(MONSTER, state.pieces[MONSTER])
    state.put(MONSTER, stop)
    state.moved |= stop
    if stop & state.rules.escapes:
        state.ending = ESCAPED
    elif verb == "acid":
        _remove(state, state.kind_at(target), target)
    elif verb == "incubate":
        _crack(state, state.rules.incubation)


def _drive(state: State, verb: str, kind: int, start: int, end: int) -> None:
    is_charge = end & state.occupied
    state.lift(kind, start)
    if is_charge:
        _push(state, JEEP, start, end)
    state.put(kind, end)
    state.moved |= end
    if is_charge:
        _remove(state, JEEP, end)
        state.extras += state.rules.extra_deploys
    elif verb == "fire":
        _push(state, TANK, end, state.pieces[MONSTER])
    if verb == "carry":
        state.egg = end
        if end & state.rules.city.edge:
            state.ending = STOLEN


def _push(state: State, pusher: int, source: int, square: int) -> None:
    city = state.rules.city
    kind = state.kind_at(square)
    for _ in range(state.rules.pushes[pusher]):
        behind = city.behind[square][source]
        if not behind or behind & state.occupied:
            _remove(state, kind, square)
            return
        state.lift(kind, square)
        state.put(kind, behind)
        if state.moved & square:
            state.moved ^= square | behind
        square = behind
        if kind == MONSTER and square & state.rules.escapes:
            state.ending = ESCAPED
            return


def _remove(state: State, kind: int, square: int) -> None:
    state.lift(kind, square)
    state.moved &= ~square
    if kind in VEHICLES:
        state.last_removal = state.turn
    if kind == MONSTER:
        state.ending = REMOVED


def _crack(state: State, cracks: int) -> None:
    state.cracks += cracks
    if state.cracks >= state.rules.hatches_at:
        state.ending = HATCHED


def _continue_set_up(state: State) -> None:
    if state.reserve[BUILDING]:
        state.seat = 1 - state.seat
    elif any(state.pieces[kind].bit_count() < state.rules.starts[kind] for kind in VEHICLES):
        state.seat = MILITARY
    else:
        begin_turn(state)


def _continue_turn(state: State) -> None:
    if state.moves_left:
        state.moves_left -= 1
    else:
        state.extras -= 1
    if state.moves_left or (state.extras and state.may_deploy()):
        return
    if state.seat == KAIJU:
        _hand_over(state, MILITARY)
    elif state.turn - state.last_removal >= state.rules.quiet_turns:
        state.ending = DRAWN
    else:
        begin_turn(state)


def _hand_over(state: State, seat: int) -> None:
    state.seat = seat
    state.moves_left = state.rules.moves[seat]
    state.moved = 0
    state.extras = 0


def begin_turn(state: State) -> None:
    state.turn += 1
    _hand_over(state, KAIJU)
    if state.egg:
        _crack(state, state.rules.cracks_a_turn)
