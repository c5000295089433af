"""A deck's total and subtotals against its `expect:`."""

from collections import Counter
from collections.abc import Iterator

from cardgen.base.diagnostics import Report, did_you_mean, plural
from cardgen.game.model import Amount, Component


def check_counts(deck: Component, report: Report) -> None:
    wrong = list(_wrong_subtotals(deck, report))
    total = deck.expect.total
    if total and not total.holds(deck.copies):
        message = f"{deck.title} has {plural(deck.copies, deck.kind.name)}, not the {total} expected"
        hint = "; ".join(f"{value} has {found} of {amount}" for _, value, found, amount, _ in wrong)
        report.error("deck-total", total.origin, message, hint or "correct a count, or the total under `expect:`")
    for field, value, found, amount, hint in wrong:
        message = f'{deck.title} has {plural(found, deck.kind.name)} with {field} "{value}", not the {amount} expected'
        report.error("deck-subtotal", amount.origin, message, hint)


def _wrong_subtotals(deck: Component, report: Report) -> Iterator[tuple[str, str, int, Amount, str]]:
    for field, amounts in deck.expect.subtotals.items():
        if deck.field_called(field) not in deck.labels:
            origin = next(iter(amounts.values())).origin if amounts else deck.origin
            message = f'no {deck.kind.name} in {deck.title} has a field "{field}"'
            report.error("unknown-field", origin, message, did_you_mean(field, deck.labels))
            continue
        copies: Counter[str] = Counter()
        for design in deck.own:
            copies[design.text(field).casefold()] += design.count
        expected = {value.casefold() for value in amounts}
        strays = [
            f'"{design.name}" has {field} "{design.text(field)}" on line {design.origin_of(field).line}'
            for design in deck.printed
            if design.text(field).casefold() not in expected
        ]
        for value, amount in amounts.items():
            found = copies[value.casefold()]
            if not amount.holds(found):
                hint = "; ".join(strays) if 0 < len(strays) <= 3 else "correct a count, or the number under `expect:`"
                yield field, value, found, amount, hint
