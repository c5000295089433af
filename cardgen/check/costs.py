"""Costs: there where they are required, whole, in range, and payable."""

import math
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report, did_you_mean, listing
from cardgen.game.model import CardDeck, Costs, Design
from cardgen.game.values import as_number, field_key


class Purse:
    """The amounts that some coins can make exactly. `coins` gives how many there are of each; None is no end."""

    def __init__(self, coins: Mapping[int, int | None], largest: int) -> None:
        self.coins, self.step = coins, math.gcd(*coins)
        top = (largest + max(coins)) // self.step
        limits.enforce(top, limits.COST_STEPS, "steps of the smallest coin in a cost")
        self._sums = 1  # bit n is set if n steps can be made
        for coin, count in coins.items():
            left, batch = min(count or top, top * self.step // coin), 1
            while left:
                batch = min(batch, left)
                self._sums = (self._sums | self._sums << batch * coin // self.step) & ((2 << top) - 1)
                left, batch = left - batch, batch * 2

    def pays(self, amount: Fraction | int) -> bool:
        return amount % self.step == 0 and bool(self._sums >> amount // self.step & 1)

    def way_out(self, amount: Fraction | int) -> str:
        steps = amount // self.step + 1
        below, above = self._sums & ((1 << steps) - 1), self._sums >> steps
        nearest = [below.bit_length() - 1]
        if above:
            lowest_bit = above & -above
            nearest.append(steps + lowest_bit.bit_length() - 1)
        return f"the nearest that can be paid: {listing(count * self.step for count in nearest)}"

    def __str__(self) -> str:
        return listing(
            f"{coin}s" if count is None else f"{count} x {coin}" for coin, count in sorted(self.coins.items())
        )


def check_costs(deck: CardDeck, report: Report) -> None:
    costs = deck.costs
    if costs is None:
        return
    for field in filter(None, (costs.field, costs.money)):
        if deck.field_called(field) not in deck.labels:
            message = f'no card in {deck.title} has a field "{field}"'
            raise Problem("unknown-field", message, did_you_mean(field, deck.labels), costs.origin)
    if costs.required:
        costs.required.check(deck.designs, f"in {deck.title}")
    found = {design: _cost(design, costs, report) for design in deck.printed}
    priced = {design: cost for design, cost in found.items() if cost is not None and cost > 0}
    coins = _coins(deck, costs, report)
    if costs.modifiers and not coins:
        raise Problem("missing-key", "`modifiers` need `money` or `denominations` to pay in", origin=costs.origin)
    if coins and priced:
        purse = Purse(coins, math.ceil(max(priced.values()) * max([Fraction(1), *costs.modifiers.values()])))
        for design, cost in priced.items():
            _check_payable(design, cost, costs, purse, report)


def _coins(deck: CardDeck, costs: Costs, report: Report) -> Mapping[int, int | None]:
    if not costs.money:
        return dict.fromkeys(costs.denominations)
    coins: Counter[int] = Counter()
    for design in deck.printed:
        typed = design.text(costs.money)
        if not typed:
            continue
        worth = as_number(typed)
        if isinstance(worth, int) and worth > 0 and worth in (costs.denominations or (worth,)):
            coins[worth] += design.count
        else:
            wanted = listing(costs.denominations, "or") or "a whole number above 0"
            message = f'"{design.name}" has the {costs.money} "{typed}", which is not {wanted}'
            report.error("field-value", design.origin_of(costs.money), message, "correct it")
    if not coins:
        raise Problem(
            "short-supply", f"{deck.title} holds no money to pay with", "give a money card a count", costs.origin
        )
    return coins


def _cost(design: Design, costs: Costs, report: Report) -> int | None:
    """The cost, if it is a number with nothing wrong with it."""
    typed, origin = design.text(costs.field), design.origin_of(costs.field)
    cost, said = as_number(typed), f'"{design.name}" has the {costs.field} {typed}'
    if not typed and field_key(costs.field) in design.fields:
        report.error("cost-not-whole", origin, f'"{design.name}" has more than one {costs.field}', "give one number")
    elif not typed:
        if costs.required and costs.required.picks(design):
            hint = f"give it one: `{costs.field}: 0` if it is free"
            report.error("cost-missing", origin, f'"{design.name}" has no {costs.field}', hint)
    elif typed.casefold() in (allowed.casefold() for allowed in costs.allow):
        return None
    elif not isinstance(cost, int):
        hint = f'if that is meant, add `allow: ["{typed}"]` under `costs:`'
        report.error("cost-not-whole", origin, f"{said}, which is not a whole number", hint)
    elif cost < costs.min or (costs.max is not None and cost > costs.max):
        limit = f"below the least allowed, {costs.min}" if cost < costs.min else f"above the most allowed, {costs.max}"
        report.error("cost-range", origin, f"{said}, which is {limit}", "change it, or the range under `costs:`")
    else:
        return cost
    return None


def _check_payable(design: Design, cost: int, costs: Costs, purse: Purse, report: Report) -> None:
    origin = design.origin_of(costs.field)
    if not purse.pays(cost):
        message = f'"{design.name}" costs {cost}, which can\'t be paid exactly in {purse}'
        report.error("cost-unpayable", origin, message, purse.way_out(cost))
        return
    for name, factor in costs.modifiers.items():
        amount = cost * factor
        if not purse.pays(amount):
            shown = f"{round(float(amount), 4):.15g}"
            message = f'at {name} price "{design.name}" costs {shown}, which can\'t be paid exactly in {purse}'
            hint = f"{purse.way_out(amount)}; change the cost, or have the rules round it"
            report.warning("cost-unpayable", origin, message, hint, about=f"{design.name} at {name} price ({shown})")
