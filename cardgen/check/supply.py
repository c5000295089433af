"""`copies:` and `supply:`: no more of a card than its limit, and no fewer of anything than play needs."""

from cardgen.base.diagnostics import Problem, plural
from cardgen.check.context import Context
from cardgen.game.model import Design
from cardgen.game.schema.checks import CopiesCheck, SupplyCheck
from cardgen.game.values import Value, as_number

_LARGEST = 10**15


def check_copies(entry: CopiesCheck, context: Context) -> None:
    groups = context.groups(entry)
    fixed = as_number(entry.copies)
    field = "" if fixed is not None else context.field(entry.copies, groups)
    alike: dict[tuple[str, str], list[Design]] = {}
    for group, design in context.chosen(entry, groups):
        alike.setdefault((group.title, design.name.casefold()), []).append(design)
    for (title, _), designs in alike.items():
        last, copies = designs[-1], sum(design.count for design in designs)
        limit = as_number(last.text(field)) if field else fixed
        if field and last.text(field) and limit is None:
            message = f'"{last.name}" has the {field} "{last.text(field)}", which is not a number'
            context.report.error("field-type", last.origin_of(field), message, "correct it")
        elif limit is not None and copies > limit:
            message = f'{title} has {plural(copies, "copy", "copies")} of "{last.name}", and the limit is {limit}'
            context.report.error("copy-limit", last.origin_of("count"), message, f"take out {copies - limit}")


def check_supply(entry: SupplyCheck, context: Context) -> None:
    def amount(node: Value) -> float:
        result = context.expression(node).evaluate(context.variables.shared)
        if isinstance(result, bool) or (number := as_number(result)) is None or not abs(number) < _LARGEST:
            raise Problem("bad-rule", f"`{node}` does not come to a number", origin=node.origin)
        return number

    name = entry.supply
    need = amount(entry.need_)
    purpose = entry.for_ or entry.need_
    is_named = name in context.game.tables or any(deck.key == name for deck in context.game.components())
    if not is_named and (any(character in name for character in ".[(|") or as_number(name) is not None):
        if "where" in entry:
            message = "`where:` does nothing when the supply is an expression"
            raise Problem("bad-rule", message, "remove it", entry.origin_of("where"))
        title, have, origin = f"`{name}`", amount(name), name.origin
    else:
        group = context.group(name)
        designs = [design for _, design in context.chosen(entry, [group])]
        title, have = group.title, sum(design.count for design in designs)
        origin = designs[0].origin_of("count") if len(designs) == 1 else name.origin
    if have < need:
        message = f"{title} has {have:.15g}, and {need:.15g} are needed ({purpose})"
        context.report.error("short-supply", origin, message, f"add {need - have:.15g}")
