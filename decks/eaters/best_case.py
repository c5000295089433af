"""The search behind opening.py: every line of two turns, in the kinder game that it describes."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from designs import MAGICAL, PHYSICAL, Design, Rules, Starter, Stats

TURNS = 2
GAINS_CARDS = {"draws", "search", "recover_creatures"}
GAINS_FOODS = {"forage", "recover_foods"}


class Body(NamedTuple):
    name: str
    is_drowsy: bool
    has_eaten: bool = False


class Line(NamedTuple):
    """How a line of play stands, apart from the HP that it has taken."""

    cards: int
    foods: int = 0
    """Further cards, which can only be Foods."""
    front: tuple[Body, ...] = ()
    used: tuple[str, ...] = ()
    """Magic, Enhancers and Traps, which never come back."""
    has_summoned: bool = False
    has_called_extra: bool = False
    has_dead: bool = False
    """Whether a creature may be in the Doom Realm."""


Outcome = tuple[Line, int]


class Search:
    def __init__(self, rules: Rules, starter: Starter) -> None:
        self.rules = rules
        self.starter = starter
        self.cards = rules.cards
        self.designs = list(dict.fromkeys(starter.main + starter.kitchen))
        self.creatures = [card for card in self.designs if card.is_creature]
        self.menus = {card: _menu(card, self.designs) for card in self.cards.values()}
        self.magic = [card for card in self.designs if card.type == "Magic" and "burn" not in card.effects]
        self.bonuses = {
            card: max(_punch(card.gives(each)) for each in self.cards.values())
            for card in self.designs
            if card.type == "Enhancer" or (card.type == "Magic" and "burn" in card.effects)
        }
        self.turns_left = TURNS

    def most(self) -> int:
        lines = {Line(self.rules.hand): 0}
        for turn in range(TURNS):
            self.turns_left = TURNS - turn
            lines = _best((self.new_turn(line), taken) for line, taken in lines.items())
            lines = self.spread(lines, self.prepared)
            lines = _best((self.rested(line), taken + self.attacks(line)) for line, taken in lines.items())
            lines = self.spread(lines, self.topped_up)
            if self.turns_left > 1:
                lines = self.spread(lines, self.waited)
        return max(lines.values())

    def spread(self, lines: dict[Line, int], moves: Callable[[Line], Iterator[Outcome]]) -> dict[Line, int]:
        """Every line that can follow from these, with the most HP that it can have taken."""
        waiting = set(lines)
        while waiting:
            batch = sorted(waiting, reverse=True)
            waiting = set()
            for line in batch:
                waiting.discard(line)
                if any(lines.get(richer, -1) >= lines[line] for richer in _richer(line)):
                    continue
                for after, more in moves(line):
                    total = min(lines[line] + more, self.rules.hp)
                    if len(after.front) <= self.rules.front_slots and total > lines.get(after, -1):
                        if after.cards + after.foods > len(self.starter.main):
                            raise ValueError("a loop gains cards without end")
                        lines[after] = total
                        waiting.add(after)
        return lines

    def new_turn(self, line: Line) -> Line:
        # A Trap is of no more use, so lines that differ only in that are merged.
        used = tuple(name for name in line.used if self.cards[name].type != "Trap")
        return self.rested(line)._replace(cards=line.cards + self.rules.draw, used=used)

    def rested(self, line: Line) -> Line:
        front = tuple(sorted(Body(body.name, False) for body in line.front))
        return line._replace(front=front, has_summoned=False, has_called_extra=False)

    def attacks(self, line: Line) -> int:
        total = 0
        for body in line.front:
            if body.is_drowsy:
                continue
            card = self.cards[body.name]
            physical = card.stats[PHYSICAL] + self.rally(line.front, card)
            magical = card.stats[MAGICAL]
            total += max(max(physical, magical) + card.ravenous, card.crunch)
        return total

    def rally(self, front: tuple[Body, ...], card: Design) -> int:
        allies = (self.cards[body.name] for body in front)
        return sum(ally.effects.get("rally", 0) for ally in allies if ally.favours == card.attribute)

    def prepared(self, line: Line) -> Iterator[Outcome]:
        """From the Draw step to the battle."""
        if line.cards and not line.has_summoned:
            yield from self.summons(line._replace(cards=line.cards - 1, has_summoned=True))
        if not line.has_called_extra:
            for card in dict.fromkeys(self.starter.extra):
                yield from self.extra_summons(line._replace(has_called_extra=True), card)
        yield from self.casts(line)
        for body in line.front:
            if not body.has_eaten:
                yield from self.meals(line, body)

    def summons(self, line: Line) -> Iterator[Outcome]:
        for card in self.creatures:
            if card.tributes is None:
                continue
            for tributes in combinations(line.front, card.tributes):
                after, taken = self.gone(line, tributes)
                yield self.arrived(after, card, taken)

    def casts(self, line: Line) -> Iterator[Outcome]:
        for card in self.magic:
            if spent := self.use(line, card):
                after, _ = _effects(spent, card, "cast")
                # One that gains nothing may as well be used any number of times.
                if after.cards + after.foods <= line.cards + line.foods:
                    after = after._replace(used=line.used)
                yield after, 0

    def meals(self, line: Line, body: Body) -> Iterator[Outcome]:
        for food, (after, taken) in self.bites(line, body):
            taken += self.cards[body.name].scald
            if not body.is_drowsy:
                taken += _punch(food.plus)
            yield _swapped(after, body, body._replace(has_eaten=True)), taken
        if line.cards + line.foods:
            # A spoilt Food may starve it.
            yield self.gone(_paid(line, 1), (body,))

    def topped_up(self, line: Line) -> Iterator[Outcome]:
        """Cards that only take HP lose nothing by being counted last: an Enhancer in its turn, Magic in all."""
        gains: dict[int, Line] = {}
        for card, bonus in self.bonuses.items():
            if (bonus or self.turns_left == 1) and (spent := self.use(line, card)):
                # Of two that are alike, it is enough to try one first.
                gains[self.turns_left * bonus + card.effects.get("burn", 0)] = spent
        return ((spent, gain) for gain, spent in gains.items())

    def waited(self, line: Line) -> Iterator[Outcome]:
        """From one battle to the next Draw step. A creature revived in the battle is in no mode to attack."""
        for body in line.front:
            after, taken = self.gone(line, (body,))
            yield after, taken
            for trap in self.designs:
                if "revive" in trap.effects and (sprung := self.use(after, trap)):
                    revivable = [card for card in self.creatures if card.level == trap.amount("of_level")]
                    for card in revivable:
                        yield self.arrived(sprung, card, taken)
            yield _swapped(line._replace(cards=line.cards + 1), body), 0
            yield from (outcome for _, outcome in self.bites(line, body))

    def extra_summons(self, line: Line, card: Design) -> Iterator[Outcome]:
        named = [self.cards[name] for name in card.needs]
        salvaged = max(each.amount("salvages") for each in named) if line.has_dead else 0
        # An Enhancer that has done its work can be offered too.
        offerings = card.amount("offerings") - sum(self.cards[name].type == "Enhancer" for name in line.used)
        for count in range(len(line.front) + 1):
            for bodies in combinations(line.front, count):
                if card.form == "sacrifice":
                    after = _paid(line._replace(cards=line.cards - len(named)), max(0, offerings - count))
                elif all(body.name in card.needs for body in bodies):
                    after = line._replace(cards=line.cards - max(1, len(named) - count - salvaged))
                else:
                    continue
                if after.cards >= 0:
                    after, taken = self.gone(after._replace(has_dead=True), bodies)
                    yield self.arrived(after, card, taken)

    def bites(self, line: Line, body: Body) -> Iterator[tuple[Design, Outcome]]:
        card = self.cards[body.name]
        paid = _paid(line, 1)
        if paid.cards < 0:
            return
        for food in self.menus[card]:
            outcome = _effects(paid, card, "eats") if card.relishes(food) else (paid, 0)
            yield food, outcome

    def use(self, line: Line, card: Design) -> Line | None:
        if line.cards and line.used.count(card.name) < self.starter.main.count(card):
            return line._replace(cards=line.cards - 1, used=tuple(sorted((*line.used, card.name))))
        return None

    def arrived(self, line: Line, card: Design, taken: int) -> Outcome:
        front = tuple(sorted((*line.front, Body(card.name, card.drowsy))))
        after, more = _effects(line._replace(front=front), card, "summoned", "flipped")
        return after, taken + more

    def gone(self, line: Line, bodies: tuple[Body, ...]) -> Outcome:
        taken = 0
        for body in bodies:
            line = _swapped(line._replace(has_dead=True), body)
            line, more = _effects(line, self.cards[body.name], "leftovers")
            taken += more
        return line, taken


def _punch(bonus: Stats) -> int:
    return max(bonus[PHYSICAL], bonus[MAGICAL])


def _menu(eater: Design, designs: list[Design]) -> list[Design]:
    """Its strongest Food, and the strongest that sets off its ability."""
    foods = [card for card in designs if card.type == "Food" and card.subtype in eater.diet]
    weakest_first = sorted(foods, key=lambda food: _punch(food.plus))
    strongest = {eater.relishes(food): food for food in weakest_first}
    return list(strongest.values())


def _best(outcomes: Iterator[Outcome]) -> dict[Line, int]:
    """Each line once, with the most HP that it has taken."""
    return dict(sorted(outcomes, key=lambda outcome: outcome[1]))


def _richer(line: Line) -> Iterator[Line]:
    """Lines that can do all that this one can."""
    for cards, foods in (1, 0), (0, 1), (1, -1):
        yield line._replace(cards=line.cards + cards, foods=line.foods + foods)
    if not line.has_dead:
        yield line._replace(has_dead=True)


def _paid(line: Line, count: int) -> Line:
    foods = min(count, line.foods)
    return line._replace(cards=line.cards - count + foods, foods=line.foods - foods)


def _swapped(line: Line, old: Body, *new: Body) -> Line:
    place = line.front.index(old)
    return line._replace(front=tuple(sorted(line.front[:place] + new + line.front[place + 1 :])))


def _effects(line: Line, card: Design, *whens: str) -> Outcome:
    if card.when not in whens:
        return line, 0
    cards = sum(card.effects.get(name, 0) for name in GAINS_CARDS)
    foods = sum(card.effects.get(name, 0) for name in GAINS_FOODS)
    line = line._replace(cards=line.cards + cards, foods=line.foods + foods)
    if discards := card.effects.get("discards"):
        line = _paid(line._replace(has_dead=True), min(discards, line.cards + line.foods))
    return line, card.effects.get("burn", 0)
