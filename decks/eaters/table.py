"""What is on the table: the state of a game, and what can be read from it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from designs import Design, Pile, Rules, Stats, added

NO_BOOST = (0, 0, 0, 0)
IN_HAND, IN_DOOM = 0, -1
"""Where a fusion's material is, if it is not a numbered creature on the field."""
DIRECT = 0
"""The target of an attack on the opponent."""


class Move(NamedTuple):
    verb: str
    card: str = ""
    target: int = 0
    """A creature's number."""
    using: tuple[int, ...] = ()
    """Tributes, materials or the attacker; or the seat and place of a rear card."""


class Step(NamedTuple):
    """Something that is waiting to happen, and may need a choice."""

    kind: str
    seat: int
    card: Design | None = None
    amount: int = 1
    creature: int = 0


class Attack(NamedTuple):
    attacker: int
    target: int
    kind: int


class SetCard(NamedTuple):
    card: Design
    turn: int


@dataclass(slots=True, eq=False)
class Creature:
    card: Design
    number: int
    seat: int
    arrived: int
    is_up: bool
    is_attacking: bool
    counters: int
    enhancers: Pile = ()
    boost: Stats = NO_BOOST
    has_eaten: bool = False
    has_turned: bool = False
    has_attacked: bool = False

    def copy(self) -> "Creature":
        return Creature(
            self.card, self.number, self.seat, self.arrived, self.is_up, self.is_attacking, self.counters,
            self.enhancers, self.boost, self.has_eaten, self.has_turned, self.has_attacked,
        )  # fmt: skip


@dataclass(slots=True, eq=False)
class Side:
    starter: str
    hand: Pile
    deck: Pile
    kitchen: Pile
    extra: Pile
    front: list[Creature]
    rear: tuple[SetCard, ...] = ()
    """The face-down cards. An attached Enhancer is kept with its creature."""
    doom: Pile = ()
    shown: Pile = ()
    """Cards that everyone saw go into the hand, and has not seen since."""

    def copy(self) -> "Side":
        front = [creature.copy() for creature in self.front]
        return Side(
            self.starter, self.hand, self.deck, self.kitchen, self.extra, front, self.rear, self.doom, self.shown
        )

    def place_of(self, card: Design) -> int:
        """Among the face-down cards, of the copy that was set first."""
        return [each.card for each in self.rear].index(card)

    def rear_used(self) -> int:
        return len(self.rear) + sum([len(creature.enhancers) for creature in self.front])


@dataclass(slots=True, eq=False)
class State:
    rules: Rules
    sides: list[Side]
    hp: list[int]
    """Of each team. Even seats are one team and odd seats the other."""
    turn: int = 0
    active: int = -1
    is_battle: bool = False
    has_summoned: bool = False
    has_called_extra: bool = False
    arrivals: int = 0
    agenda: tuple[Step, ...] = ()
    triggered: tuple[Step, ...] = ()
    """Abilities that wait for the action in hand to be completed."""
    attack: Attack | None = None
    loser: int | None = None
    events: frozenset[str] = frozenset()
    """For the playtest's findings."""

    @property
    def turns_each(self) -> int:
        """Which of its own turns the active seat is on."""
        return math.ceil(self.turn / len(self.sides))

    def copy(self) -> "State":
        return State(
            self.rules, [side.copy() for side in self.sides], self.hp[:], self.turn, self.active, self.is_battle,
            self.has_summoned, self.has_called_extra, self.arrivals, self.agenda, self.triggered, self.attack,
            self.loser, self.events,
        )  # fmt: skip

    def foes(self, seat: int) -> range:
        return range(1 - seat % 2, len(self.sides), 2)

    def enemies(self, seat: int) -> list[Creature]:
        return [creature for foe in self.foes(seat) for creature in self.sides[foe].front]

    def find(self, number: int) -> Creature | None:
        for side in self.sides:
            for creature in side.front:
                if creature.number == number:
                    return creature
        return None

    def creature(self, number: int) -> Creature:
        creature = self.find(number)
        assert creature
        return creature

    def stats(self, creature: Creature, is_boosted: bool = True) -> Stats:
        card = creature.card
        if not creature.is_up:
            return card.stats
        attack, defence, m_attack, m_defence = card.stats
        if card.ravenous and creature.counters == 1:
            attack += card.ravenous
            m_attack += card.ravenous
        for ally in self.sides[creature.seat].front:
            if ally.card.favours == card.attribute and ally.is_up:
                attack += ally.card.effects.get("rally", 0)
        stats = (attack, defence, m_attack, m_defence)
        for enhancer in creature.enhancers:
            stats = added(stats, enhancer.gives(card))
        if not is_boosted or creature.boost is NO_BOOST:
            return stats
        attack, defence, m_attack, m_defence = added(stats, creature.boost)
        return max(0, attack), defence, max(0, m_attack), m_defence

    def diners(self, seat: int, food: Design) -> list[Creature]:
        """The Eaters that could eat this now."""
        front = self.sides[seat].front
        hungry = [each for each in front if food.subtype in each.card.diet and each.is_up and not each.has_eaten]
        if hungry and any(enemy.is_up and "fast" in enemy.card.effects for enemy in self.enemies(seat)):
            return []
        return hungry

    def may_attack(self, creature: Creature) -> bool:
        is_drowsy = creature.card.drowsy and creature.arrived == self.turn
        return creature.is_attacking and not creature.has_attacked and not is_drowsy and self.turn > 1

    def traps(self, seat: int, when: str) -> list[Design]:
        return [card for card, turn in self.sides[seat].rear if card.when == when and turn < self.turn]

    def then(self, *steps: Step) -> None:
        self.agenda = steps + self.agenda

    def note(self, event: str) -> None:
        self.events |= {event}


def without(pile: Pile, card: Design) -> Pile:
    place = pile.index(card)
    return pile[:place] + pile[place + 1 :]


def distinct(pile: Pile | list[Design]) -> list[Design]:
    return list(dict.fromkeys(pile))
