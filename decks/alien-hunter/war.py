"""Where a unit can go, and what comes of its going there: captures, combat and the fall of a base."""

from box import Army, Kind
from state import State, Unit


def blow(kind: Kind, army: Army, enemy: Army, is_on_base: bool) -> int:
    """The damage that a unit deals when it attacks."""
    if army.prey == enemy.role and not is_on_base:
        return kind.strength + army.bonus
    return kind.strength


def damage_to(state: State, block: int, kind: Kind, seat: int) -> int:
    """What that seat's unit would deal to the one on this block."""
    enemy = state.armies[state.units[block].seat]
    return blow(kind, state.armies[seat], enemy, is_on_base=block in state.box.land.bases)


def wins(state: State, attacker: Unit, block: int) -> bool:
    dealt = damage_to(state, block, attacker.kind, attacker.seat)
    return state.damage.get(block, 0) + dealt > state.units[block].kind.strength


def captures(state: State, seat: int, block: int) -> bool:
    """Whether a unit of this seat that came to stand on the block would take a territory."""
    land = state.box.land
    place = land.territory.get(block)
    if place is None or state.holders.get(place) == seat:
        return False
    others = (state.units.get(quarter) for quarter in land.quarters if quarter != block)
    return place != land.centre or all(unit is None or unit.seat == seat for unit in others)


def destinations(state: State, start: int) -> list[int]:
    """A combat, a capture or an enemy's base ends a move."""
    units, land = state.units, state.box.land
    seat, kind, _ = units[start]
    found = []
    seen = {start}
    edge = [start]
    for _step in range(kind.speed):
        further = []
        for block in edge:
            for other in land.beside[block]:
                if other in seen:
                    continue
                seen.add(other)
                unit = units.get(other)
                if unit and unit.seat == seat:
                    further.append(other)
                    continue
                found.append(other)
                if not (unit or state.is_enemy_base(other, seat) or captures(state, seat, other)):
                    further.append(other)
        edge = further
    return found


def move(state: State, start: int, block: int) -> None:
    unit = state.units.pop(start)
    defender = state.units.get(block)
    state.tally = state.tally._replace(moves=state.tally.moves + 1)
    if defender:
        state.tally = state.tally._replace(combats=state.tally.combats + 1)
    if defender and not wins(state, unit, block):
        dealt = damage_to(state, block, unit.kind, unit.seat)
        state.damage[block] = state.damage.get(block, 0) + dealt
        return
    state.units[block] = unit
    state.damage.pop(block, None)
    if captures(state, unit.seat, block):
        state.holders[state.box.land.territory[block]] = unit.seat
    elif not defender and state.is_enemy_base(block, unit.seat):
        _eliminate(state, state.bases.pop(block), unit.seat)


def _eliminate(state: State, loser: int, invader: int) -> None:
    state.resources[invader] += state.resources[loser]
    state.resources[loser] = 0
    for place in state.territory(loser):
        del state.holders[place]
    for block, unit in state.units.items():
        if unit.seat == loser:
            state.units[block] = Unit(invader, unit.kind, is_captured=True)
