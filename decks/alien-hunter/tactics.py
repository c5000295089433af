"""Scripted players. `general` weighs each order directly, which is quick; the rest are `general` with one obsession."""

from collections.abc import Callable
from random import Random

from box import Kind
from judge import USUAL, Outlook, Taste, outlook
from state import Order, State, copy
from turns import DONE, STAY, WAIT, actions, for_sale, spawning_grounds
from war import captures, damage_to, destinations, wins

Bot = Callable[[State, int, Random], Order]
_WHIM = 0.6
"""The noise on each order's worth, without which every game with the same seating would be the same."""
_DECISIVE = 1000


def _standing(state: State, view: Outlook, kind: Kind, block: int, start: int) -> float:
    """What it is worth for a unit to end its move on a block."""
    land, seat = view.land, view.seat
    worth = view.post(kind, block)
    place = land.territory.get(block, block)
    if place not in view.prizes:
        return worth
    if captures(state, seat, block):
        enemy_loss = view.taste.spite * view.prizes[place] / 2 if place in state.holders else 0
        worth += view.holding(place) + enemy_loss
    elif state.is_enemy_base(block, seat):
        return worth + (view.prizes[block] / 2 if block in state.units else _DECISIVE)
    elif seat not in (state.holders.get(place), state.bases.get(place)):
        return worth
    elif place == land.centre:
        others = (state.units.get(quarter) for quarter in land.quarters if quarter not in (block, start))
        if any(unit and unit.seat == seat for unit in others):
            return worth + view.guarding(kind, block) / 4
    elif block in state.units and state.units[block].seat != seat:
        worth += view.prizes[block]
    return worth + view.guarding(kind, block)


def _attacking(state: State, view: Outlook, start: int, block: int) -> float:
    """A unit that can't win alone may still attack, if those yet to move can finish the work."""
    unit, defender = state.units[start], state.units[block]
    spoils = view.taste.spite * view.unit(defender.kind)
    if wins(state, unit, block):
        return spoils + _standing(state, view, unit.kind, block, start)
    steps = view.land.steps[block]
    needed = defender.kind.strength - state.damage.get(block, 0) - damage_to(state, block, unit.kind, unit.seat)
    near = [other for other in state.ready[:-1] if steps[other] <= state.units[other].kind.speed]
    helpers = [other for other in near if block in destinations(state, other)]
    helpers.sort(key=lambda other: -state.units[other].kind.strength)
    if not helpers or wins(state, state.units[helpers[0]], block):
        return -_DECISIVE
    # The strongest strikes last and survives. The weakest are spent first.
    post = helpers[0]
    last = state.units[post].kind
    worth = spoils + _standing(state, view, last, block, post) - _standing(state, view, last, post, post)
    needed -= damage_to(state, block, last, unit.seat)
    while needed >= 0 and len(helpers) > 1:
        other = helpers.pop()
        kind = state.units[other].kind
        needed -= damage_to(state, block, kind, unit.seat)
        worth -= _standing(state, view, kind, other, other)
    return worth if needed < 0 else -_DECISIVE


def _invaders(state: State, base: int) -> list[int]:
    """The units yet to move that could enter an enemy's base, if the friend who stands on it stepped off."""
    steps = state.box.land.steps[base]
    near = [block for block in state.ready if block != base and steps[block] <= state.units[block].kind.speed]
    if not near:
        return []
    vacated = copy(state)
    del vacated.units[base]
    return [block for block in near if base in destinations(vacated, block)]


def _move(state: State, view: Outlook, rng: Random) -> Order:
    start = state.ready[-1]
    kind = state.units[start].kind
    options = [(_standing(state, view, kind, start, start) + _WHIM * view.fade, STAY)]
    for base, owner in state.bases.items():
        if owner == view.seat or base not in state.ready:
            continue
        invaders = _invaders(state, base)
        if start == base and invaders:
            options = [(-_DECISIVE / 2, STAY)]
        elif start in invaders and WAIT in actions(state, view.seat):
            return WAIT
    for block in destinations(state, start):
        is_attack = block in state.units
        worth = _attacking(state, view, start, block) if is_attack else _standing(state, view, kind, block, start)
        options.append((worth + _WHIM * view.fade * rng.random(), Order("move", block)))
    return max(options)[1]


def _spawn(state: State, view: Outlook, rng: Random, buys: Callable[[State, Kind], bool]) -> Order:
    options = [(0.0, DONE)]
    blocks = spawning_grounds(state, view.seat)
    # The fuller the purse, the less a resource is worth.
    price = view.fade * view.taste.thrift * min(1, 20 / (1 + state.resources[view.seat]))
    for kind in for_sale(state, view.seat):
        if not buys(state, kind):
            continue
        for block in blocks:
            worth = _standing(state, view, kind, block, block) - price * kind.cost
            options.append((worth + 2 * _WHIM * view.fade * rng.random(), Order("spawn", block, kind.name)))
    return max(options)[1]


def general(taste: Taste = USUAL, buys: Callable[[State, Kind], bool] = lambda state, kind: True) -> Bot:
    def bot(state: State, seat: int, rng: Random) -> Order:
        view = outlook(state.turn_start, seat, taste)
        return _move(state, view, rng) if state.ready else _spawn(state, view, rng, buys)

    return bot


BOTS = {
    "general": general(),
    "raider": general(USUAL._replace(conquest=80, far=0.8)),
    "rusher": general(USUAL._replace(conquest=300, far=0.85, caution=0.3)),
    "turtle": general(USUAL._replace(drive=0.15, caution=1, spite=0.3)),
    "swarm": general(buys=lambda state, kind: kind.speed >= 3),
    "miser": general(buys=lambda state, kind: state.round <= state.box.rounds / 2),
}
"""`raider` hunts bases with care, and `rusher` with none. `miser` stops buying halfway."""
