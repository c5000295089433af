"""How well a seat stands, in HP. The numbers here are the bots' opinions, and no part of the rules."""

from functools import lru_cache

from choices import answers
from designs import MAGICAL, PHYSICAL, Design, Pile, Stats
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
_NEWCOMER = (500, 0, 500, 0)
"""The creature that a hand is feared to hold."""


def score(state: State, seat: int) -> float:
    state = _at_rest(state)
    if state.loser is not None:
        return -3.0 * state.rules.hp * (state.loser == seat % 2)
    side, hp = state.sides[seat], state.hp[seat % 2]
    total = hp - _HP_SCARCITY * (1 - hp / state.rules.hp) ** 3 + _threat(state, seat, side)
    for creature in side.front:
        total += _standing(creature)
    for card, _ in side.rear:
        total += _HELD[card.type] + _SET[card.type]
    if side.rear and side.rear_used() >= state.rules.rear_slots:
        total -= _CROWDED
    cards = side.hand + tuple([each.card for each in side.rear])
    total += _hand(side.hand) + _prospects(cards + tuple([each.card for each in side.front]), side.extra)
    if seat == state.active and not state.is_battle:
        total += _meals(side, cards)
    return total - (0 if len(side.deck) > 3 else 300 * (4 - len(side.deck)))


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
    return 2.2 * power - 320 + 100 * (card.when in ("always", "end"))


def _standing(creature: Creature) -> float:
    worth, life = _worth(creature.card), _LIFE[min(creature.counters, len(_LIFE) - 1)]
    if not creature.is_up:
        return 0.9 * worth
    for enhancer in creature.enhancers:
        worth += 0.8 * sum(enhancer.gives(creature.card))
        life = 1.2 if creature.counters and "preserve" in enhancer.effects else life
    return worth * life


@lru_cache(maxsize=4096)
def _hand(cards: Pile) -> float:
    """With one normal summon a turn, each further creature is worth less."""
    creatures = sum(card.is_creature for card in cards)
    return sum(_HELD[card.type] for card in cards) - 12 * creatures * (creatures - 1)


@lru_cache(maxsize=4096)
def _prospects(cards: Pile, extra: Pile) -> float:
    """Some credit for having most of a fusion."""
    names, best = {card.name for card in cards}, 0.0
    for eater in extra:
        if eater.form == "fusion":
            missing = sum(name not in names for name in eater.needs)
            best = max(best, _worth(eater) * (0.17, 0.08, 0.02, 0)[min(missing, 3)])
    return best


def _meals(side: Side, cards: Pile) -> float:
    """Most of the credit for saving a starving Eater comes with getting its Food."""
    total, foods = 0.0, [card for card in cards if card.type == "Food"]
    for creature in side.front if foods else ():
        if creature.counters == 1 and not creature.has_eaten:
            card = creature.card
            if food := next((each for each in foods if each.subtype in card.diet and each.feedness >= card.apt), None):
                foods.remove(food)
                total += max(0, 0.8 * (_worth(card) * (_LIFE[min(card.turns, 4)] - _LIFE[1]) - _HELD["Food"]))
    return total


def _threat(state: State, seat: int, side: Side) -> float:
    """What the seat's next attacks would gain, if the strongest creature picked its target first."""
    is_now = seat == state.active
    attackers: list[tuple[Stats, Design | None]]
    if is_now:
        attackers = [(state.stats(each), each.card) for each in side.front if state.may_attack(each)]
    else:
        attackers = [(state.stats(each, False), each.card) for each in side.front if each.counters != 1]
        if side.hand and len(attackers) < state.rules.front_slots:
            attackers.append((_NEWCOMER, None))
    if not attackers:
        return 0
    attackers.sort(key=lambda each: -max(each[0][PHYSICAL], each[0][MAGICAL]))
    targets = [(each, state.stats(each, is_now)) for each in state.enemies(seat)]
    damage, spoils = 0, 0.0
    for (physical, _, magical, _), card in attackers:
        if not targets:
            damage += max(physical, magical)
            continue
        best = None
        for target in [each for each in targets if each[0].card.guard and each[0].is_up] or targets:
            enemy, stats = target
            mode = not enemy.is_attacking
            margin = max(physical - stats[PHYSICAL + mode], magical - stats[MAGICAL + mode])
            if card and enemy.card.subtype in card.beats:
                margin += state.rules.advantage
            if margin > 0:
                loss, worth = (card.crunch if card else 0) if mode else margin, _standing(enemy)
                if best is None or loss + worth > best[0] + best[1]:
                    best = loss, worth, target
        if best:
            damage, spoils = damage + best[0], spoils + best[1]
            targets.remove(best[2])
    return (_NOW if is_now else _NEXT) * (damage + spoils + _LETHAL * (damage >= state.hp[1 - seat % 2]))
