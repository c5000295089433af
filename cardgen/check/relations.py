"""`relation:`: a table of what beats or feeds what."""

from cardgen.check.context import Context, Hints
from cardgen.load import schema
from cardgen.load.schema import Section
from cardgen.values import Value

RELATION_KEYS = ("members", "verb")


def check_relation(section: Section, context: Context) -> None:
    report, name = context.report, section.need("relation", schema.text)
    table, verb = context.table(name), section.get("verb", schema.text, "beats")
    rows = {key: schema.texts(row) if row != "" else () for key, row in table.items()}
    members = {m.casefold(): m for m in (section.need("members", context.names) if "members" in section else table)}
    source = section.get("members", lambda node: node, name)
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
