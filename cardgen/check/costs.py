"""Costs: there where they are required, whole, in range, and payable."""

import math

from cardgen.diagnostics import Report, did_you_mean, listing
from cardgen.model import Costs, Deck, Design
from cardgen.values import as_number, field_key


def check_costs(deck: Deck, report: Report) -> None:
    costs = deck.costs
    if costs is None:
        return
    selectors = costs.required.values if costs.required else {}
    for field in (costs.field, *selectors):
        if field_key(field) not in deck.labels:
            message = f'no card in {deck.title} has a field "{field}"'
            report.error("unknown-field", costs.origin, message, did_you_mean(field, deck.labels))
            return
    for field, wanted in selectors.items():
        present = {design.text(field).casefold() for design in deck.designs}
        for value in wanted:
            if value.casefold() not in present:
                message = f'no card in {deck.title} has {field} "{value}"'
                report.error("unknown-value", value.origin, message, did_you_mean(value, present))
    for design in deck.printed:
        _check_cost(design, costs, report)


def _check_cost(design: Design, costs: Costs, report: Report) -> None:
    typed, origin = design.text(costs.field), design.origin_of(costs.field)
    cost = as_number(typed)
    said = f'"{design.name}" has the {costs.field} {typed}'
    if not typed:
        if costs.required and costs.required.picks(design):
            hint = f"give it one: `{costs.field}: 0` if it is free"
            report.error("cost-missing", origin, f'"{design.name}" has no {costs.field}', hint)
    elif typed.casefold() in (allowed.casefold() for allowed in costs.allow):
        return
    elif not isinstance(cost, int):
        hint = f'if that is meant, add `allow: ["{typed}"]` under `costs:`'
        report.error("cost-not-whole", origin, f"{said}, which is not a whole number", hint)
    elif cost < costs.min or (costs.max is not None and cost > costs.max):
        limit = f"below the least allowed, {costs.min}" if cost < costs.min else f"above the most allowed, {costs.max}"
        report.error("cost-range", origin, f"{said}, which is {limit}", "change it, or the range under `costs:`")
    elif costs.denominations and not payable(cost, costs.denominations):
        message = f"{said}, which can't be paid exactly in {listing(f'{d}s' for d in costs.denominations)}"
        step = math.gcd(*costs.denominations)
        nearby = (n for n in range(cost - cost % step, cost + max(costs.denominations) + 1, step))
        above = next(n for n in nearby if n > cost and payable(n, costs.denominations))
        report.error("cost-unpayable", origin, message, f"the next amount that can is {above}")


def payable(amount: int, denominations: tuple[int, ...]) -> bool:
    """Whether some number of each denomination makes exactly `amount`."""
    smallest = min(denominations)
    # Adding the smallest coin keeps the remainder, so only the least sum for each remainder matters.
    least = {0: 0}
    frontier = [0]
    while frontier:
        sums = [total + coin for total in frontier for coin in denominations if total + coin <= amount]
        frontier = []
        for total in sums:
            if total < least.get(total % smallest, math.inf):
                least[total % smallest] = total
                frontier.append(total)
    return amount % smallest in least
