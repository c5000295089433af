"""Reads what a game says must hold: `expect:`, `costs:` and `accept:`."""

import re
from fractions import Fraction

from cardgen.diagnostics import Problem, Report
from cardgen.load import schema
from cardgen.load.schema import Section
from cardgen.model import Acceptance, Amount, Costs, Expect, Where
from cardgen.values import Entries, Node, Value, field_key

COSTS_KEYS = ("field", "required", "min", "max", "allow", "denominations", "money", "modifiers")
ACCEPT_KEYS = ("code", "about", "reason")


def amount(node: Node) -> Amount:
    typed = schema.text(node).casefold()
    if match := re.fullmatch(r"([0-9]{1,9})(?:\s*(?:to|-|–|\.\.)\s*([0-9]{1,9})|\s*(\+|or more))?", typed):
        least, most = int(match[1]), None if match[3] else int(match[2] or match[1])
        if most is None or least <= most:
            return Amount(least, most, node.origin)
    raise Problem("wrong-kind", f'"{node}" is not an amount', "write it like 85, 20 to 30, or 5 or more", node.origin)


def where(node: Node) -> Where:
    picker = Where({field_key(key): schema.texts(values) for key, values in schema.entries(node).items()})
    if not all(picker.values.values()):
        raise Problem("wrong-kind", "an empty list picks no cards", "name the values to pick", node.origin)
    return picker


def read_expect(node: Node, report: Report) -> Expect:
    if isinstance(node, Value):
        return Expect(amount(node))
    total, subtotals = None, {}
    for key, value in schema.entries(node).items():
        with report.catching(value.origin):
            if field_key(key) == "total":
                total = amount(value)
            elif isinstance(value, Entries):
                subtotals[key] = {name: amount(number) for name, number in value.items()}
            else:
                hint = 'did you mean "total"? A subtotal is written like `type: {item: 13}`'
                raise Problem("unknown-key", f'"{key}" is not a setting here', hint)
    return Expect(total, subtotals)


def read_costs(node: Node, report: Report) -> Costs:
    section = Section(node, COSTS_KEYS, report)
    costs = Costs(
        origin=node.origin,
        field=section.get("field", schema.text, "cost"),
        required=section.get("required", _required, None),
        min=section.get("min", lambda node: schema.whole(node, least=min(0, int(schema.number(node)))), 0),
        max=section.get("max", schema.whole, None),
        allow=section.get("allow", schema.texts, ()),
        denominations=section.get("denominations", lambda node: tuple(map(schema.positive, schema.texts(node))), ()),
        money=section.get("money", schema.text, ""),
        modifiers={str(name): _factor(factor) for name, factor in section.named("modifiers")},
    )
    if costs.max is not None and costs.min > costs.max:
        raise Problem(
            "wrong-kind", f"no cost is from {costs.min} to {costs.max}", "swap them", section.origin_of("max")
        )
    return costs


def _factor(node: Node) -> Fraction:
    if not re.fullmatch(r"[0-9]{1,6}(/[1-9][0-9]{0,5}|\.[0-9]{1,6})?", typed := schema.text(node)):
        raise Problem("wrong-kind", f'"{typed}" is not a factor', "write it like 2, 0.5 or 1/3", node.origin)
    return Fraction(typed)


def _required(node: Node) -> Where | None:
    if isinstance(node, Value):
        return Where({}) if schema.flag(node) else None
    return where(node)


def read_accepted(node: Node, report: Report) -> tuple[Acceptance, ...]:
    accepted = []
    for item in schema.items(node):
        with report.catching(item.origin):
            section = Section(item, ACCEPT_KEYS, report)
            code, about, reason = (section.need(key, schema.text) for key in ("code", "about", "reason"))
            if not reason.strip():
                raise Problem("missing-key", '"reason" is missing here', origin=reason.origin)
            accepted.append(Acceptance(code, about, reason, item.origin))
    return tuple(accepted)
