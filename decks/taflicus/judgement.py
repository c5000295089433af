"""How well the Kaiju stands. It sees either side's win one turn ahead, as a careful player does."""

from choices import carries, stops
from city import each
from effects import DRAWN, ESCAPED, HATCHED, REMOVED, STOLEN, after
from position import BUILDING, COPTER, JEEP, KAIJU, MONSTER, TANK, VEHICLES, Action, State

WON = 1000.0
_ENDINGS = {ESCAPED: WON, HATCHED: WON, REMOVED: -WON, STOLEN: -WON, DRAWN: 0}
_ON_BOARD = {JEEP: 50, COPTER: 25, TANK: 70}
_IN_RESERVE = {JEEP: 30, COPTER: 18, TANK: 55}
_BUILDING = 2
_CRACK = 40
_OPEN_CORNER = 4
_JEEP_ON_EGG = 25
_WATCHED_STOP = 2
_THREAT = 15
_NEAR_BUILDING = 12
_OPEN_ROAD = 2


def standing(state: State) -> float:
    if state.ending:
        return _ENDINGS[state.ending]
    if not state.turn:
        return material(state) - _crowding(state) - _OPEN_ROAD * _open_roads(state)
    if state.seat == KAIJU:
        return WON if kaiju_can_win(state) else footing(state) - _pressure(state)
    if military_can_win(state, state.moves_left):
        return -WON
    threat = _THREAT if kaiju_can_win(state) else 0
    return footing(state) - _pressure(state) + threat


def material(state: State) -> float:
    """Counted from the start of the first turn."""
    rules, pieces = state.rules, state.pieces
    worth = _CRACK * state.cracks + _OPEN_CORNER * (rules.escapes & ~state.occupied).bit_count()
    for kind in VEHICLES:
        worth += _ON_BOARD[kind] * (rules.starts[kind] - pieces[kind].bit_count())
        worth += _IN_RESERVE[kind] * (rules.counts[kind] - rules.starts[kind] - state.reserve[kind])
    return worth + _BUILDING * (rules.buildings - pieces[BUILDING].bit_count())


def footing(state: State) -> float:
    """The material, less something for the streets that the Jeeps and Tanks can drive to, and for a hold on the Egg."""
    city, pieces = state.rules.city, state.pieces
    roads = 0
    for vehicle in each(pieces[JEEP] | pieces[TANK]):
        roads |= city.sight(vehicle, state.occupied)
    worth = material(state) - _OPEN_ROAD * (roads & ~city.edge & ~state.occupied).bit_count()
    if state.egg & pieces[JEEP]:
        return worth - _JEEP_ON_EGG
    if state.egg & roads:
        return worth - _JEEP_ON_EGG / 2
    return worth


def _crowding(state: State) -> float:
    """A Building near the centre is something to be pushed into, so the military builds there and the Kaiju doesn't."""
    city = state.rules.city
    return sum(_NEAR_BUILDING / city.distance(building, city.centre) for building in each(state.pieces[BUILDING]))


def _open_roads(state: State) -> int:
    """The streets that can be seen from the Jeeps, or from where they will best start: just inside each corner."""
    city = state.rules.city
    posts = city.zones & ~city.edge if state.reserve[BUILDING] else state.pieces[JEEP]
    streets = city.streets & ~city.edge & ~state.occupied
    return sum((city.sight(post, state.occupied) & streets).bit_count() for post in each(posts))


def _pressure(state: State) -> float:
    """How many of the Monster's next squares the Jeeps and Tanks could attack."""
    city, monster = state.rules.city, state.pieces[MONSTER]
    exits = stops(state, MONSTER, monster)
    others = state.occupied ^ monster
    watched = 0
    for jeep in each(state.pieces[JEEP]):
        watched += (city.sight(jeep, others) & (exits | state.egg)).bit_count()
    for tank in each(state.pieces[TANK]):
        covered = 0
        for stop in each(stops(state, TANK, tank)):
            covered |= city.sight(stop, others) & state.rules.cannon_reach[stop]
        watched += (covered & exits).bit_count()
    return _WATCHED_STOP * (watched - exits.bit_count())


def kaiju_can_win(state: State) -> bool:
    rules, monster = state.rules, state.pieces[MONSTER]
    if monster & rules.city.edge and stops(state, MONSTER, monster) & rules.escapes:
        return True
    if not state.egg:
        return False
    cracks = state.cracks
    if state.seat != KAIJU:
        cracks += rules.cracks_a_turn
    if cracks + rules.incubation < rules.hatches_at:
        return False
    if cracks >= rules.hatches_at:
        return True
    others = state.occupied ^ monster
    if state.egg & others:
        return False
    exits = stops(state, MONSTER, monster) or monster
    return bool(exits & rules.city.sight(state.egg, others))


def military_can_win(state: State, moves: int) -> bool:
    """In two moves it tries the usual ways: push twice, block and push, or make way and push."""
    if not moves:
        return False
    if state.egg and (_can_steal(state) or (moves > 1 and _can_clear_a_road(state))):
        return True
    behind = state.rules.city.behind[state.pieces[MONSTER]]
    attacks = _attacks(state, state.occupied)
    for _, source in attacks:
        if not behind[source] & ~state.occupied:
            return True
    if moves == 1:
        return False
    for (_, _, attacker, _), source in attacks:
        if _can_fill(state, behind[source], attacker):
            return True
    for attack, _ in attacks:
        pushed = after(state, attack)
        if not pushed.ending and military_can_win(pushed, 1):
            return True
    return _can_make_way(state)


def _attacks(state: State, occupied: int) -> list[tuple[Action, int]]:
    """Each move that pushes the Monster, with the square that the push comes from."""
    city, monster = state.rules.city, state.pieces[MONSTER]
    ready = occupied & ~state.moved
    seen = city.sight(monster, occupied)
    found = []
    if jeeps := state.pieces[JEEP] & ready & seen:
        found += [(("move", JEEP, jeep, monster), jeep) for jeep in each(jeeps)]
    in_reach = state.rules.cannon_reach[monster] & ~occupied
    for tank in each(state.pieces[TANK] & ready & state.rules.cannon_lines[monster]):
        in_line = city.towards[monster][tank] if tank & seen else seen
        if ends := city.sight(tank, occupied) & in_line & in_reach:
            found += [(("fire", TANK, tank, end), end) for end in each(ends)]
    return found


def _can_fill(state: State, square: int, attacker: int) -> bool:
    """Whether another vehicle can get to this square, for the Monster to be pushed into."""
    city, pieces = state.rules.city, state.pieces
    able = pieces[COPTER] & city.lines[square]
    able |= (pieces[JEEP] | pieces[TANK]) & city.sight(square, state.occupied)
    return bool(able & ~attacker or (square & city.zones and state.may_deploy()))


def _can_make_way(state: State) -> bool:
    """One vehicle leaves a line, perhaps for the square behind the Monster, and another uses the line."""
    city, monster, occupied = state.rules.city, state.pieces[MONSTER], state.occupied
    tanks = state.pieces[TANK] & state.rules.cannon_lines[monster]
    if not tanks and not state.pieces[JEEP] & city.lines[monster]:
        return False
    in_the_way = city.sight(monster, occupied)
    if monster & city.edge or city.beside[monster] & occupied:
        for tank in each(tanks):
            in_the_way |= city.sight(tank, occupied)
    else:
        in_the_way &= state.pieces[COPTER]
    for vehicle in each(in_the_way & state.vehicles()):
        for (_, _, start, end), source in _attacks(state, occupied ^ vehicle):
            needed = city.between(start, end) | source | city.between(source, monster)
            ends = stops(state, state.kind_at(vehicle), vehicle) & ~needed
            if free_behind := city.behind[monster][source] & ~(occupied ^ vehicle):
                ends &= free_behind
            if ends:
                return True
    return False


def _can_steal(state: State) -> bool:
    jeep = state.pieces[JEEP] & state.egg & ~state.moved
    return bool(jeep and carries(state, jeep) & state.rules.city.edge)


def _can_clear_a_road(state: State) -> bool:
    """A vehicle leaves the line that a Jeep needs to take the Egg to the edge."""
    if not state.egg & state.pieces[JEEP]:
        return False
    lines = state.rules.city.lines[state.egg]
    for vehicle in each(lines & state.vehicles()):
        kind = state.kind_at(vehicle)
        if aside := stops(state, kind, vehicle) & ~lines:
            cleared = after(state, ("move", kind, vehicle, next(each(aside))))
            if _can_steal(cleared):
                return True
    return False
