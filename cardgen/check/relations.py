"""`relation:`: a table of what beats or feeds what."""

from cardgen.check.context import Context, Hints
from cardgen.game.schema import types
from cardgen.game.schema.checks import RelationCheck
from cardgen.game.values import Value


def check_relation(entry: RelationCheck, context: Context) -> None:
    report, name = context.report, entry.relation
    table, verb = context.table(name), entry.verb
    rows = {key: types.texts(row) if row != "" else () for key, row in table.items()}
    members = {m.casefold(): m for m in (context.names(entry.members) if entry.members else table)}
    source = entry.members or name
    belonging = f'a member of "{source}"' if isinstance(source, Value) else "one of the members"
    hints, typed = Hints(), {key.casefold(): key for key in table}
    pairs: dict[tuple[str, str], tuple[str, Value]] = {}
    for key, targets in rows.items():
        for target in targets:
            if target.casefold() not in members:
                message = f'"{key}" {verb} "{target}", which is not {belonging}'
                report.error("unknown-member", target.origin, message, hints.one_of(target, members.values()))
            elif (key.casefold(), target.casefold()) in pairs:
                message, about = f'"{key}" lists "{target}" twice', f"{key} {verb} {target}"
                report.warning("repeated-member", target.origin, message, "was another meant?", about=about)
            else:
                pairs[key.casefold(), target.casefold()] = key, target
    reached = {target for _, target in pairs}
    for folded, member in members.items():
        if folded not in reached:
            origin = getattr(typed.get(folded, member), "origin", table.origin)
            hint = f'add it to a row of "{name}"'
            message = f'nothing {verb} "{member}"'
            report.warning("unreached-member", origin, message, hint, about=f"nothing {verb} {member}")
    for (first, second), (key, target) in pairs.items():
        if first <= second and (second, first) in pairs:
            other_line = pairs[second, first][1].origin.line
            message = f'"{key}" {verb} "{target}", and "{target}" {verb} "{key}" (line {other_line})'
            report.warning("mutual-pair", target.origin, message, "take one out", about=f"{key} and {target}")
