"""`rule:`: the designer's own, as a Jinja expression over a card, a deck or the game."""

from collections.abc import Callable, Iterator
from typing import Any, cast

from cardgen.base.diagnostics import Diagnostic, Origin, Problem, Severity
from cardgen.check.context import Context, Expression
from cardgen.check.references import involved
from cardgen.game.schema.checks import RuleCheck


def check_rule(entry: RuleCheck, context: Context) -> None:
    rule = context.expression(entry.rule)
    severity = cast(Severity, str(entry.severity))
    say = _message(entry, rule, context)
    hint = entry.hint or f"change it, or the rule at {rule.source.origin}"
    for name, origin, variables, values in _subjects(entry, rule, context):
        try:
            holds = rule.evaluate(variables)
        except Problem as problem:
            advice = problem.hint or "`where:` keeps a rule to the cards that it is meant for"
            raise Problem(problem.code, f'for "{name}", {problem.message}', advice, problem.origin) from problem
        if not holds:
            said = say(variables)
            context.report.add(
                Diagnostic(severity, "rule", origin, f'"{name}": {said}{values}', hint, f"{name}: {said}")
            )


def _message(entry: RuleCheck, rule: Expression, context: Context) -> Callable[[dict[str, Any]], str]:
    """Compiled at once, so that a slip in it shows before the rule is ever broken."""
    if "message" not in entry:
        return lambda variables: f"breaks the rule `{rule.source}`"
    source = entry.need(RuleCheck.message)
    with context.blaming(source, {}):
        template = context.jinja.from_string(str(source))

    def say(variables: dict[str, Any]) -> str:
        with context.blaming(source, variables):
            return context.jinja.produce(template, variables)

    return say


def _subjects(
    entry: RuleCheck, rule: Expression, context: Context
) -> Iterator[tuple[str, Origin, dict[str, Any], str]]:
    scope = entry.for_
    unused = {"card": (), "deck": ("where",), "game": ("in", "where")}[scope]
    if misplaced := next((key for key in unused if key in entry), None):
        message = f"`{misplaced}:` does nothing in a rule for the {scope}"
        raise Problem("bad-rule", message, "remove it", entry.origin_of(misplaced))
    if scope == "game":
        yield context.game.name, rule.source.origin, context.variables.shared, ""
    elif scope == "deck":
        for group in context.groups(entry):
            if not group.decks:
                raise Problem("bad-rule", f"{group.title} is not a deck", origin=entry.origin_of("in"))
            yield from ((deck.key, deck.origin, context.variables.of_deck(deck), "") for deck in group.decks)
    else:
        for group, design in context.chosen(entry, context.groups(entry)):
            origin = next((design.origin_of(word) for word in rule.words if word in design.fields), design.origin)
            yield design.name, origin, context.card_variables(design, group), involved(design, rule.words)
