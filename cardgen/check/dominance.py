"""`dominance:` and `outcomes:`: choices that a player never has a reason to make."""

import itertools
from collections.abc import Iterator

from cardgen.base.diagnostics import Problem, listing, one_of
from cardgen.check.context import Context
from cardgen.game.model import Design
from cardgen.game.schema import types
from cardgen.game.schema.checks import DominanceCheck, OutcomesCheck
from cardgen.game.values import Value, as_number


def _beats(better: tuple[float, ...], worse: tuple[float, ...]) -> bool:
    return better != worse and all(a >= b for a, b in zip(better, worse, strict=True))


def _dominated(scored: list[tuple[tuple[float, ...], Design]]) -> Iterator[tuple[Design, Design]]:
    """Each dominated unit, with the nearest undominated one that beats it.

    Sets of units are bits in an integer, so that thousands are compared at once.
    """
    alike: dict[tuple[float, ...], list[Design]] = {}
    for scores, design in scored:
        alike.setdefault(scores, []).append(design)
    ranked = sorted(alike, reverse=True)  # whatever dominates a unit comes before it
    as_good = [-1] * len(ranked)
    for stat in zip(*ranked, strict=True):
        so_far = 0
        best_first = sorted(range(len(stat)), key=stat.__getitem__, reverse=True)
        for _, level in itertools.groupby(best_first, stat.__getitem__):
            places = list(level)
            so_far |= sum(1 << place for place in places)
            for place in places:
                as_good[place] &= so_far
    undominated = 0
    for place, scores in enumerate(ranked):
        if better := as_good[place] & undominated:
            yield from ((design, alike[ranked[better.bit_length() - 1]][0]) for design in alike[scores])
        else:
            undominated |= 1 << place


def check_dominance(entry: DominanceCheck, context: Context) -> None:
    groups = [context.group(name) for name in entry.dominance]

    def fields(names: tuple[Value, ...]) -> list[str]:
        return [context.field(name, groups) for name in names]

    stats = [(name, 1) for name in fields(entry.higher)] + [(name, -1) for name in fields(entry.lower)]
    if not stats:
        raise Problem("missing-key", "say which stats are better `higher:` and which `lower:`", origin=entry.origin)
    within = fields(entry.within)
    rivals: dict[tuple[str, ...], list[tuple[tuple[float, ...], Design]]] = {}
    for group, design in context.chosen(entry, groups):
        numbers = [as_number(design.text(name)) for name, _ in stats]
        scores = tuple(number * sign for number, (_, sign) in zip(numbers, stats, strict=True) if number is not None)
        if len(scores) == len(stats):
            league = (group.title, *(design.text(name).casefold() for name in within))
            rivals.setdefault(league, []).append((scores, design))
    if not rivals:
        message = f"no card here has a number for each of {listing(name for name, _ in stats)}"
        raise Problem("field-type", message, "compare only stats that the same cards have", entry.origin)
    for scored in rivals.values():
        for design, better in _dominated(scored):
            values = ", ".join(f"{name} {design.text(name)} against {better.text(name)}" for name, _ in stats)
            message = f'"{design.name}" is dominated by "{better.name}": {values}'
            hint = f"make it better in {listing((name for name, _ in stats), 'or')}"
            context.report.warning("dominated", design.origin, message, hint, about=f"{design.name} by {better.name}")


def check_outcomes(entry: OutcomesCheck, context: Context) -> None:
    table = context.table(entry.outcomes)
    rows = {name: {key: types.text(cell) for key, cell in types.entries(row).items()} for name, row in table.items()}
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    if not columns:
        raise Problem(
            "outcome-missing", "this table has no outcomes", "write a row like `Punch: {Guard: miss}`", table.origin
        )
    for name, row in rows.items():
        if missing := [column for column in columns if column not in row]:
            message = f'"{name}" has no outcome against {listing(missing)}'
            raise Problem("outcome-missing", message, "every row needs every column", table.key_origin(name))
    if "rows_prefer" not in entry and "columns_prefer" not in entry:
        raise Problem("missing-key", "rank the outcomes with `rows_prefer:` or `columns_prefer:`", origin=entry.origin)
    if "rows_prefer" in entry:
        _compare(rows, entry.need(OutcomesCheck.rows_prefer), context)
    if "columns_prefer" in entry:
        turned = {column: {name: row[column] for name, row in rows.items()} for column in columns}
        _compare(turned, entry.need(OutcomesCheck.columns_prefer), context)


def _compare(actions: dict[str, dict[str, Value]], best_first: tuple[Value, ...], context: Context) -> None:
    worth = {outcome.casefold(): -rank for rank, outcome in enumerate(best_first)}
    unranked = [cell for replies in actions.values() for cell in replies.values() if cell.casefold() not in worth]
    for cell in unranked:
        context.report.error(
            "unknown-member", cell.origin, f'"{cell}" is not a ranked outcome', one_of(cell, best_first)
        )
    if unranked:
        return
    for (weak, mine), (strong, theirs) in itertools.permutations(actions.items(), 2):
        weak_scores = tuple(worth[mine[reply].casefold()] for reply in mine)
        strong_scores = tuple(worth[theirs[reply].casefold()] for reply in mine)
        if _beats(strong_scores, weak_scores) or (strong_scores == weak_scores and strong < weak):
            values = "; ".join(f'against {reply}, "{mine[reply]}" and "{theirs[reply]}"' for reply in mine)
            worse = [reply for reply in mine if mine[reply] != theirs[reply]] or list(mine)
            origin = mine[worse[0]].origin
            message = f'"{weak}" is dominated by "{strong}", which is as good or better against every reply: {values}'
            hint = f'give "{weak}" a reply that it does better against'
            context.report.warning("dominated-action", origin, message, hint, about=f"{weak} by {strong}")
