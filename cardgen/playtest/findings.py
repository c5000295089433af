"""The records of many games in; what they show out, as the plain data that the JSON holds."""

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from cardgen.playtest.referee import Record, Table

Json = dict[str, Any]
_Z = 1.96


def interval(hits: int, tries: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    if not tries:
        return 0, 1
    centre, weight = hits + _Z**2 / 2, tries + _Z**2
    reach = _Z * math.sqrt(hits * (tries - hits) / tries + _Z**2 / 4)
    return round(max(0, (centre - reach) / weight), 4), round(min(1, (centre + reach) / weight), 4)


def _rate(results: Sequence[bool]) -> Json:
    return {"games": len(results), "wins": sum(results), "interval": interval(sum(results), len(results))}


def _spread(values: Sequence[float]) -> Json:
    mean, median = round(statistics.fmean(values), 3), statistics.median(values)
    return {"games": len(values), "least": min(values), "median": median, "mean": mean, "most": max(values)}


def _fact(values: Sequence[float]) -> Json:
    if all(isinstance(value, bool) for value in values):
        return {"games": len(values), "true": sum(values), "interval": interval(int(sum(values)), len(values))}
    return _spread(values)


def findings(table: Table, records: Sequence[Record], decks: Sequence[Sequence[str]]) -> Json:
    """`decks` has the names of each one's cards. A role has a game for each seat that it had."""
    roles: dict[str, list[bool]] = {}
    holders: dict[str, list[bool]] = {name: [] for deck in decks for name in deck}
    facts: dict[str, list[float]] = {}
    for record in records:
        for seat, role in enumerate(record.roles):
            roles.setdefault(role, []).append(seat in record.winners)
        for seat, name in sorted(record.held):
            holders.setdefault(name, []).append(seat in record.winners)
        for name, value in record.facts.items():
            facts.setdefault(name, []).append(value)
    # A deck of which no card ever reaches a player is only there to be read.
    in_play = {name for deck in decks if any(holders[name] for name in deck) for name in deck}
    references = {name for deck in decks for name in deck} - in_play
    lengths = [record.turns for record in records if record.is_finished]
    shortest = min((record for record in records if record.winners), key=lambda record: record.turns, default=None)
    return {
        **{"bots": table.bots, "options": table.options, "without": table.without, "games": len(records)},
        "unfinished": len(records) - len(lengths),
        "draws": sum(record.is_finished and not record.winners for record in records),
        "seats": [_rate([seat in record.winners for record in records]) for seat in range(len(table.bots))],
        "roles": {role: _rate(results) for role, results in sorted(roles.items())},
        "length": _spread(lengths) | {"counts": sorted(Counter(lengths).items())} if lengths else None,
        "turns": sum(record.turns for record in records),
        "idle_turns": sum(record.idle_turns for record in records),
        "shortest_win": shortest and {"seed": shortest.seed, "turns": shortest.turns},
        "cards": {
            name: {"plays": sum(record.played[name] for record in records)}
            | {"games": sum(name in record.played for record in records), "holders": _rate(results)}
            | {"is_reference": name in references, "is_always_held": len(results) == len(records) * len(table.bots)}
            for name, results in (holders.items() if any(holders.values()) else ())
        },
        "facts": {name: _fact(values) for name, values in facts.items()},
    }


def shares(found: Json) -> Iterator[tuple[str, int, int]]:
    """Each finding that is a share: its name, its hits and its tries."""
    yield from ((f"Seat {seat} wins", rate["wins"], rate["games"]) for seat, rate in enumerate(found["seats"]))
    yield from ((f"{role} wins", rate["wins"], rate["games"]) for role, rate in found["roles"].items())
    yield "Draws", found["draws"], found["games"]
    yield "Unfinished", found["unfinished"], found["games"]
    yield from ((name, fact["true"], fact["games"]) for name, fact in found["facts"].items() if "true" in fact)


def differences(one: Json, other: Json) -> list[str]:
    """The shares whose intervals don't meet, which luck would hardly give."""
    theirs = {name: interval(hits, tries) for name, hits, tries in shares(other)}
    mine = {name: interval(hits, tries) for name, hits, tries in shares(one) if name in theirs}
    return [name for name, (low, high) in mine.items() if low > theirs[name][1] or high < theirs[name][0]]
