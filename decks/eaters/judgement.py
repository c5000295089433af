"""How well a seat stands, in HP. The numbers here are the bots' opinions, and no part of the rules."""

from functools import lru_cache
from typing import NamedTuple

from choices import answers
from designs import MAGICAL, PHYSICAL, Design, Pile, Stats
from field import resistance
from table import Creature, Move, Side, State
from turns import make

_LIFE = (1.0, 0.4, 0.75, 0.92, 1.0, 1.04)
"""The share of its worth that a creature has, by its counters. One with none is not starving."""
_HELD = {"Eater": 380, "Monster": 380, "Food": 170, "Magic": 300, "Enhancer": 200, "Trap": 300}
_SET = {"Food": 15, "Magic": -15, "Enhancer": -15, "Trap": 100}
_CROWDED = 150
_HP_SCARCITY = 1500
_NOW, _NEXT = 0.85, 0.45
"""How far to count on the attacks that are left this turn, and on those of a turn to come."""
_LETHAL = 2000
_SAFE_DECK = 4
_MISSING_CARD = 300
"""The cost of each card by which the Main Deck is short of being safe."""
_FUSION_SHARE = {0: 0.17, 1: 0.08, 2: 0.02}
"""The share of a fusion's worth that is counted on, by the cards that are missing."""
_NEWCOMER = (500, 0, 500, 0)
"""The creature that a hand is feared to hold."""


class _Target(NamedTuple):
    creature: Creature
    stats: Stats


class _Kill(NamedTuple):
    damage: int
    worth: float
    target: _Target


def score(state: State, seat: int) -> float:
    state = _at_rest(state)
    if state.loser is not None:
        return -3.0 * state.rules.hp if state.loser == seat % 2 else 0
    side = state.sides[seat]
    hp = state.hp[seat % 2]
    share_lost = 1 - hp / state.rules.hp
    total = hp - _HP_SCARCITY * share_lost**3 + _threat(state, seat)
    for creature in side.front:
        total += _standing(creature)
    for card, _ in side.rear:
        total += _HELD[card.type] + _SET[card.type]
    if side.rear and side.rear_used() >= state.rules.rear_slots:
        total -= _CROWDED
    cards = side.hand + tuple([each.card for each in side.rear])
    fielded = tuple([each.card for each in side.front])
    total += _hand(side.hand) + _prospects(cards + fielded, side.extra)
    if seat == state.active and not state.is_battle:
        total += _meals(side, cards)
    return total - _MISSING_CARD * max(0, _SAFE_DECK - len(side.deck))


def _at_rest(state: State) -> State:
    """A position is judged once what is under way has been played out."""
    if not state.agenda or state.agenda[0].kind == "draw step":
        return state
    state = state.copy()
    while state.loser is None and state.agenda and state.agenda[0].kind != "draw step":
        make(state, _hunch(state))
    return state


def _hunch(state: State) -> Move:
    """Give up the cheapest card, hit the dearest, and hope that no Trap is sprung."""
    step = state.agenda[0]
    moves = answers(state, step)

    def cost(move: Move) -> float:
        return _HELD[state.rules.cards[move.card].type] if move.card else _standing(state.creature(move.target))

    if step.kind in ("offer", "discards"):
        return min(moves, key=cost)
    return max(moves, key=cost) if step.kind in ("destroys", "returns") else moves[0]


@lru_cache(maxsize=256)
def _worth(card: Design) -> float:
    attack, defence, m_attack, m_defence = card.stats
    power = 0.45 * max(attack, m_attack) + 0.25 * min(attack, m_attack) + 0.15 * (defence + m_defence)
    lasting_ability = 100 if card.when in ("always", "end") else 0
    return 2.2 * power - 320 + lasting_ability


def _standing(creature: Creature) -> float:
    worth = _worth(creature.card)
    if not creature.is_up:
        return 0.9 * worth
    life = _LIFE[min(creature.counters, len(_LIFE) - 1)]
    for enhancer in creature.enhancers:
        worth += 0.8 * sum(enhancer.gives(creature.card))
        if creature.counters and "preserve" in enhancer.effects:
            life = 1.2
    return worth * life


@lru_cache(maxsize=4096)
def _hand(cards: Pile) -> float:
    """With one normal summon a turn, each further creature is worth less."""
    creatures = sum(card.is_creature for card in cards)
    return sum(_HELD[card.type] for card in cards) - 12 * creatures * (creatures - 1)


@lru_cache(maxsize=4096)
def _prospects(cards: Pile, extra: Pile) -> float:
    """Some credit for having most of a fusion."""
    names = {card.name for card in cards}
    best = 0.0
    for eater in extra:
        if eater.form == "fusion":
            missing = sum(name not in names for name in eater.needs)
            best = max(best, _worth(eater) * _FUSION_SHARE.get(missing, 0))
    return best


def _meals(side: Side, cards: Pile) -> float:
    """Most of the credit for saving a starving Eater comes with getting its Food."""
    total = 0.0
    foods = [card for card in cards if card.type == "Food"]
    for creature in side.front:
        if creature.counters != 1 or creature.has_eaten:
            continue
        card = creature.card
        filling = [food for food in foods if food.subtype in card.diet and food.feedness >= card.apt]
        if filling:
            foods.remove(filling[0])
            saved = _worth(card) * (_LIFE[min(card.turns, 4)] - _LIFE[1])
            total += max(0, 0.8 * (saved - _HELD["Food"]))
    return total


def _threat(state: State, seat: int) -> float:
    """What the seat's next attacks would gain, if the strongest creature picked its target first."""
    attackers = _attackers(state, seat)
    if not attackers:
        return 0
    is_now = seat == state.active
    targets = [_Target(each, state.stats(each, is_boosted=is_now)) for each in state.enemies(seat)]
    damage = 0
    spoils = 0.0
    for stats, card in attackers:
        if not targets:
            damage += _power(stats)
        elif kill := _best_kill(state, stats, card, targets):
            damage += kill.damage
            spoils += kill.worth
            targets.remove(kill.target)
    gain = damage + spoils
    if damage >= state.hp[1 - seat % 2]:
        gain += _LETHAL
    return gain * (_NOW if is_now else _NEXT)


def _power(stats: Stats) -> int:
    return max(stats[PHYSICAL], stats[MAGICAL])


def _attackers(state: State, seat: int) -> list[tuple[Stats, Design | None]]:
    """The strongest first. One that is only feared has no card."""
    side = state.sides[seat]
    attackers: list[tuple[Stats, Design | None]]
    if seat == state.active:
        attackers = [(state.stats(each), each.card) for each in side.front if state.may_attack(each)]
    else:
        attackers = [(state.stats(each, is_boosted=False), each.card) for each in side.front if each.counters != 1]
        if side.hand and len(attackers) < state.rules.front_slots:
            attackers.append((_NEWCOMER, None))
    return sorted(attackers, key=lambda attacker: -_power(attacker[0]))


def _best_kill(state: State, stats: Stats, card: Design | None, targets: list[_Target]) -> _Kill | None:
    guards = [target for target in targets if target.creature.card.guard and target.creature.is_up]
    best = None
    for target in guards or targets:
        enemy = target.creature
        physical = stats[PHYSICAL] - resistance(enemy, target.stats, PHYSICAL)
        magical = stats[MAGICAL] - resistance(enemy, target.stats, MAGICAL)
        margin = max(physical, magical)
        if card and enemy.card.subtype in card.beats:
            margin += state.rules.advantage
        if margin <= 0:
            continue
        crunch = card.crunch if card else 0
        kill = _Kill(margin if enemy.is_attacking else crunch, _standing(enemy), target)
        if best is None or kill.damage + kill.worth > best.damage + best.worth:
            best = kill
    return best
