"""`needs:` and `partner:`: a deck holds what its cards require."""

import itertools
from collections import Counter, deque
from collections.abc import Iterator
from typing import Any

from cardgen.base import limits
from cardgen.base.diagnostics import plural
from cardgen.check.context import CardGroup, Context, Expression, Hints
from cardgen.game.model import Design
from cardgen.game.schema import types
from cardgen.game.schema.checks import NeedsCheck, PartnerCheck
from cardgen.game.values import field_key


def check_needs(entry: NeedsCheck, context: Context) -> None:
    game, groups = context.game, context.groups(entry)
    field = field_key(context.field(entry.needs, groups))
    everything = [*game.pool, *(design for deck in game.components() for design in deck.designs)]
    known = {design.name.casefold(): design.name for design in everything}
    known |= {design.name.casefold(): design.name for group in groups for design in group.designs}
    hints = Hints()
    held: dict[str, Counter[str]] = {group.title: Counter() for group in groups}
    for group in groups:
        for design in group.designs:
            held[group.title][design.name.casefold()] += design.count
    for group, design in context.chosen(entry, groups):
        with context.report.catching(design.origin):
            names = types.texts(design.fields[field]) if field in design.fields else ()
            wanted = Counter(name.casefold() for name in names)
            for name in names:
                have, need = held[group.title][name.casefold()], wanted[name.casefold()]
                if name.casefold() not in known:
                    message = f'"{design.name}" needs "{name}", and there is no card of that name'
                    hint = hints.did_you_mean(name, known.values()) or "correct the name, or add the card"
                    context.report.error("unknown-card", name.origin, message, hint)
                elif have < need:
                    copies = plural(need, "copy", "copies")
                    message = f'"{design.name}" needs {copies} of "{name}", and {group.title} has {have or "none"}'
                    context.report.error(
                        "needs-card", name.origin, message, f'add "{name}", or take out "{design.name}"'
                    )


def check_partner(entry: PartnerCheck, context: Context) -> None:
    groups = context.groups(entry)
    partners = context.picker(entry.partner, groups)
    test = context.expression(entry.need(PartnerCheck.when)) if "when" in entry else None
    kind = " and ".join(f"{key} {' or '.join(values)}" for key, values in partners.values.items())

    def essence(design: Design) -> str:
        """Cards that agree on all that the test reads need trying only once, which keeps large games quick."""
        return repr([design.fields.get(word) for word in test.words]) if test else ""

    others: dict[str, deque[Any]] = {}
    for group in groups:
        distinct = {essence(design): design for design in group.designs if partners.picks(design)}
        others[group.title] = deque(context.card_variables(design, group)["card"] for design in distinct.values())
    # Most tests compare a field of each, so the cards that have one of its values are tried first.
    likely: dict[tuple[str, str], list[Any]] = {}
    words = test.words if test else ()
    for title, cards in others.items():
        for card, word in itertools.product(cards, words):
            likely.setdefault((title, str(card.get(word))), []).append(card)
    tries = itertools.count()

    def suits(design: Design, group: CardGroup, first: deque[Any]) -> bool:
        variables = context.card_variables(design, group)
        return any(_any_suits(cards, test, variables, tries) for cards in (first, others[group.title]))

    verdicts: dict[tuple[str, str], bool] = {}
    for group, design in context.chosen(entry, groups):
        key = group.title, essence(design)
        if key not in verdicts:
            alike = (likely.get((group.title, design.text(word)), [])[:3] for word in words)
            verdicts[key] = suits(design, group, deque(itertools.chain(*alike)))
        if not verdicts[key]:
            message = f'{group.title} has no card with {kind} that suits "{design.name}"'
            hint = f"add one for which `{test.source}`" if test else "add one"
            context.report.error("needs-partner", design.origin, message + involved(design, words), hint)


def _any_suits(cards: deque[Any], test: Expression | None, variables: dict[str, Any], tries: Iterator[int]) -> bool:
    """Each search starts where the last ended: the same partner, or the next one typed, usually suits."""
    for _ in range(len(cards)):
        limits.enforce(next(tries), limits.PAIRS_TRIED, "pairs of cards tried by one `partner` check")
        if test is None or test.evaluate(variables | {"other": cards[0]}):
            return True
        cards.rotate(-1)
    return False


def involved(design: Design, words: tuple[str, ...]) -> str:
    values = [f"{word} is {design.text(word)}" for word in words if design.text(word) and word != "name"]
    return f" ({', '.join(values)})" if values else ""
