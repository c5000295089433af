"""What each side may do."""

from city import each
from position import BUILDING, COPTER, JEEP, KAIJU, MONSTER, PASS, TANK, VEHICLES, Action, State


def legal(state: State) -> list[Action]:
    if not state.turn:
        return _buildings(state) if state.reserve[BUILDING] else _starting_vehicles(state)
    if state.seat == KAIJU:
        return _monster(state)
    if not state.moves_left:
        return [*_deployments(state), PASS]
    actions = _deployments(state) + _jeeps(state) + _copters(state) + _tanks(state)
    return actions or [PASS]


def stops(state: State, kind: int, start: int) -> int:
    """The empty squares that a piece can move to."""
    city = state.rules.city
    squares = city.lines[start] if kind == COPTER else city.sight(start, state.occupied)
    return squares & ~state.occupied


def carries(state: State, jeep: int) -> int:
    """Where this Jeep can take the Egg."""
    return _drives(state, jeep) if jeep == state.egg else 0


def _drives(state: State, jeep: int) -> int:
    """A Jeep's stops, and the pieces that it can charge."""
    return state.rules.city.sight(jeep, state.occupied) & ~state.pieces[BUILDING]


def _buildings(state: State) -> list[Action]:
    city, built = state.rules.city, state.pieces[BUILDING]
    sites = city.streets & ~built
    for building in each(built):
        if city.beside[building] & built:
            sites &= ~city.beside[building]
    return [("build", BUILDING, 0, site) for site in each(sites)]


def _starting_vehicles(state: State) -> list[Action]:
    kind = next(kind for kind in VEHICLES if state.pieces[kind].bit_count() < state.rules.starts[kind])
    return [("deploy", kind, 0, square) for square in each(state.rules.city.zones & ~state.occupied)]


def _monster(state: State) -> list[Action]:
    start = state.pieces[MONSTER]
    if start & state.moved:
        return [PASS]
    others = state.occupied ^ start
    found = []
    for stop in each(stops(state, MONSTER, start) or start):
        seen = state.rules.city.sight(stop, others)
        found.append(("stomp", MONSTER, stop, 0))
        found += [("acid", MONSTER, stop, target) for target in each(seen & others)]
        if seen & state.egg & ~others:
            found.append(("incubate", MONSTER, stop, state.egg))
    return found


def _deployments(state: State) -> list[Action]:
    if not state.may_deploy():
        return []
    free = list(each(state.rules.city.zones & ~state.occupied))
    return [("deploy", kind, 0, square) for kind in VEHICLES if state.reserve[kind] for square in free]


def _jeeps(state: State) -> list[Action]:
    found = []
    for start in each(state.pieces[JEEP] & ~state.moved):
        found += [("move", JEEP, start, end) for end in each(_drives(state, start))]
        found += [("carry", JEEP, start, end) for end in each(carries(state, start))]
    return found


def _copters(state: State) -> list[Action]:
    starts = each(state.pieces[COPTER] & ~state.moved)
    return [("move", COPTER, start, end) for start in starts for end in each(stops(state, COPTER, start))]


def _tanks(state: State) -> list[Action]:
    rules = state.rules
    monster = state.pieces[MONSTER]
    found = []
    for start in each(state.pieces[TANK] & ~state.moved):
        ends = stops(state, TANK, start)
        in_line = rules.city.sight(monster, state.occupied ^ start) & rules.cannon_reach[monster]
        found += [("move", TANK, start, end) for end in each(ends)]
        found += [("fire", TANK, start, end) for end in each(ends & in_line)]
    return found
