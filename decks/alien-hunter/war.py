"""Where a unit can go, and what comes of its going there: captures, combat and the fall of a base."""

from box import Army, Kind
from state import State, Unit


def blow(kind: Kind, army: Army, enemy: Army) -> int:
    """The damage that a unit deals when it attacks."""
    return kind.strength + (army.bonus if army.prey == enemy.role else 0)


def wins(state: State, attacker: Unit, block: int) -> bool:
    defender = state.units[block]
    dealt = blow(attacker.kind, state.armies[attacker.seat], state.armies[defender.seat])
    return state.damage.get(block, 0) + dealt > defender.kind.strength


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
        dealt = blow(unit.kind, state.armies[unit.seat], state.armies[defender.seat])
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
    state.holders.update(dict.fromkeys(state.territory(loser), invader))
    for block, unit in state.units.items():
        if unit.seat == loser:
            state.units[block] = Unit(invader, unit.kind, is_captured=True)
