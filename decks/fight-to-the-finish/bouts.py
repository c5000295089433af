"""What two cards do in a bout, and how to choose a card so that no opponent can take advantage."""

from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from position import ATTACKER_HITS, DEFENDER_HITS, EVADE, GUARD, ROLES_SWAP, Bout, Rules

Table = list[list[float]]
"""The attacker's chance of winning, for each of the two attacks and then each defence."""


class Mix(NamedTuple):
    """A choice at random between two cards."""

    value: float
    """What it secures, whatever the opponent shows."""
    share: float
    """How often the first card is shown."""


def defences(rules: Rules, bout: Bout | None) -> list[str]:
    if bout and not bout.defender.has_evade:
        return [name for name in rules.defences if name != EVADE]
    return list(rules.defences)


def exchange(rules: Rules, bout: Bout, attack: str, defence: str) -> tuple[Bout, bool]:
    """The bout afterwards, and whether the roles have swapped."""
    attacker, defender = bout.attacker, bout.defender
    if rules.evade_tires and defence in (EVADE, GUARD):
        defender = replace(defender, has_evade=defence == GUARD)

    outcome = rules.outcomes[attack][defence]
    misses = 0
    if outcome == ATTACKER_HITS:
        defender = defender.hurt(attacker.damages[rules.attacks.index(attack)])
    elif outcome == DEFENDER_HITS:
        attacker = attacker.hurt(rules.damage)
    elif bout.misses + 1 == rules.stalling:
        attacker = attacker.hurt(1)
    else:
        misses = bout.misses + 1

    if outcome == ROLES_SWAP:
        return Bout(defender, attacker, misses), True
    return Bout(attacker, defender, misses), False


def best_attack(table: Table) -> Mix:
    """Against each defence, an attack's worth is a straight line in the share. The best is where two lines cross."""
    lines = list(zip(*table, strict=True))
    shares = [0.0, 1.0]
    for (first, second), (other_first, other_second) in combinations(lines, 2):
        slope = first - second - other_first + other_second
        if slope and 0 < (crossing := (other_second - second) / slope) < 1:
            shares.append(crossing)

    def secured(share: float) -> float:
        return min(share * first + (1 - share) * second for first, second in lines)

    return max(Mix(secured(share), share) for share in shares)


def best_defence(table: Table) -> list[float]:
    """A share for each defence. Against two attacks, a mix of two is always enough."""
    count = len(table[0])
    mixes = {}
    for pair in combinations(range(count), 2):
        from_the_other_side = [[-row[defence] for row in table] for defence in pair]
        mixes[pair] = best_attack(from_the_other_side)
    first, second = max(mixes, key=mixes.__getitem__)
    shares = [0.0] * count
    shares[first] = mixes[first, second].share
    shares[second] = 1 - shares[first]
    return shares


class Odds:
    """The attacker's chance of winning each bout, when both play perfectly and want only to win."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._known: dict[Bout, float] = {}

    def chance(self, bout: Bout) -> float:
        """The rule against stalling means that no bout comes round to itself."""
        if bout.is_over:
            return float(not bout.defender.hit_points)
        if bout not in self._known:
            self._known[bout] = best_attack(self.table(bout)).value
        return self._known[bout]

    def table(self, bout: Bout) -> Table:
        cards = defences(self._rules, bout)
        return [[self._chance_after(bout, attack, defence) for defence in cards] for attack in self._rules.attacks]

    def _chance_after(self, bout: Bout, attack: str, defence: str) -> float:
        then, has_swapped = exchange(self._rules, bout, attack, defence)
        return 1 - self.chance(then) if has_swapped else self.chance(then)


_solved: dict[str, Odds] = {}


def odds(rules: Rules) -> Odds:
    return _solved.setdefault(rules.bout_terms, Odds(rules))
