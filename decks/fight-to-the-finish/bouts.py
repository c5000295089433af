"""What two cards do in a bout, and how to choose a card so that no opponent can take advantage."""

from dataclasses import replace
from itertools import combinations, product

from position import ATTACKER_HITS, DEFENDER_HITS, EVADE, GUARD, ROLES_SWAP, Bout, Rules

Table = list[list[float]]
"""The attacker's chance of winning, for each of the two attacks and then each defence."""

_SETTLED = 1e-7


def defences(rules: Rules, bout: Bout | None) -> list[str]:
    return [name for name in rules.defences if name != EVADE or not bout or bout.defender.has_evade]


def exchange(rules: Rules, bout: Bout, attack: str, defence: str) -> tuple[Bout, bool]:
    """The bout afterwards, and whether the roles have swapped."""
    attacker, defender, outcome = bout.attacker, bout.defender, rules.outcomes[attack][defence]
    if rules.evade_tires and defence in (EVADE, GUARD):
        defender = replace(defender, has_evade=defence == GUARD)
    if outcome == ATTACKER_HITS:
        damage = attacker.damages[rules.attacks.index(attack)]
        defender = replace(defender, hit_points=max(0, defender.hit_points - damage))
    elif outcome == DEFENDER_HITS:
        attacker = replace(attacker, hit_points=max(0, attacker.hit_points - rules.damage))
    return (Bout(defender, attacker), True) if outcome == ROLES_SWAP else (Bout(attacker, defender), False)


def best_attack(table: Table) -> tuple[float, float]:
    """The value of the table, and the share of the first attack that secures it."""
    columns, shares = list(zip(*table, strict=True)), [0.0, 1.0]
    for (a, b), (c, d) in combinations(columns, 2):
        if (slope := a - b - c + d) and 0 < (crossing := (d - b) / slope) < 1:
            shares.append(crossing)
    return max((min(share * a + (1 - share) * b for a, b in columns), share) for share in shares)


def best_defence(table: Table) -> list[float]:
    """A share for each defence. Against two attacks, a mix of two is always enough."""
    count = len(table[0])
    answers = {
        (first, second): best_attack([[-row[column] for row in table] for column in (first, second)])
        for first, second in combinations(range(count), 2)
    }
    first, second = pair = max(answers, key=answers.__getitem__)
    shares = {first: answers[pair][1], second: 1 - answers[pair][1]}
    return [shares.get(column, 0) for column in range(count)]


class Odds:
    """The attacker's chance of winning each bout, when both play perfectly and want only to win."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._known = rules, dict[Bout, float]()

    def chance(self, bout: Bout) -> float:
        if not (bout.attacker.hit_points and bout.defender.hit_points):
            return float(not bout.defender.hit_points)
        if bout not in self._known:
            self._solve(bout)
        return self._known[bout]

    def table(self, bout: Bout) -> Table:
        return [[self._worth(*result) for result in row] for row in self._results(bout)]

    def _results(self, bout: Bout) -> list[list[tuple[Bout, bool]]]:
        rules = self._rules
        return [[exchange(rules, bout, attack, each) for each in defences(rules, bout)] for attack in rules.attacks]

    def _worth(self, bout: Bout, has_swapped: bool) -> float:
        return 1 - self.chance(bout) if has_swapped else self.chance(bout)

    def _solve(self, bout: Bout) -> None:
        """Bouts with the same hit points lead to one another, so they are improved together until they settle."""
        sides = [
            [replace(corner, has_evade=has) for has in (True, False)[: 1 + self._rules.evade_tires]]
            for corner in (bout.attacker, bout.defender)
        ]
        bouts = (each for one, two in product(*sides) for each in (Bout(one, two), Bout(two, one)))
        # Sorted, so that the last digits don't depend on which game asked first.
        circle = {each: self._results(each) for each in sorted(bouts)}
        self._known |= dict.fromkeys(circle, 0.5)
        change = 1.0
        while change > _SETTLED:
            change = 0
            for each, results in circle.items():
                value, _ = best_attack([[self._worth(*result) for result in row] for row in results])
                change, self._known[each] = max(change, abs(value - self._known[each])), value


_solved: dict[str, Odds] = {}


def odds(rules: Rules) -> Odds:
    return _solved.setdefault(rules.bout_terms, Odds(rules))
