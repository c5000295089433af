"""The records of many games in; what they show out, as the plain data that the JSON holds."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardgen.playtest.referee import Lineup, PlayedGame

Json = dict[str, Any]
_Z_FOR_95 = 1.96
_Z_FOR_98 = 2.33


class Share(NamedTuple):
    name: str
    hits: int
    tries: int


def interval(hits: int, tries: int, z: float = _Z_FOR_95) -> tuple[float, float]:
    """Wilson's score interval."""
    if not tries:
        return 0, 1
    centre = hits + z**2 / 2
    reach = z * math.sqrt(hits * (tries - hits) / tries + z**2 / 4)
    weight = tries + z**2
    return round(max(0, (centre - reach) / weight), 4), round(min(1, (centre + reach) / weight), 4)


def wins(lineup: Lineup, records: Sequence[PlayedGame]) -> Json:
    """Who won, and after how long. A role has a game for each seat that it had."""
    roles = defaultdict(list)
    for record in records:
        for seat, role in enumerate(record.roles):
            roles[role].append(seat in record.winners)
    lengths = [record.turns for record in records if record.is_finished]
    fingerprints = {record.fingerprint for record in records}
    return {
        "bots": lineup.bots,
        "games": len(records),
        "different_games": len(records) if fingerprints == {0} else len(fingerprints),
        "unfinished": len(records) - len(lengths),
        "draws": sum(record.is_finished and not record.winners for record in records),
        "seats": [_rate([seat in record.winners for record in records]) for seat in range(len(lineup.bots))],
        "roles": {role: _rate(roles[role]) for role in sorted(roles)},
        "are_roles_seats": len(roles) == len(lineup.bots) and len({record.roles for record in records}) == 1,
        "length": _spread(lengths) | {"counts": sorted(Counter(lengths).items())} if lengths else None,
    }


def findings(lineup: Lineup, records: Sequence[PlayedGame], decks: Sequence[Sequence[str]]) -> Json:
    """`decks` has the names of each one's cards."""
    shortest = min((record for record in records if record.winners), key=lambda record: record.turns, default=None)
    return wins(lineup, records) | {
        "options": lineup.options,
        "without": lineup.without,
        "turns": sum(record.turns for record in records),
        "idle_turns": sum(record.idle_turns for record in records),
        "shortest_win": {"seed": shortest.seed, "turns": shortest.turns} if shortest else None,
        "cards": _cards(records, decks),
        "facts": _facts(records),
    }


def _rate(results: Sequence[bool]) -> Json:
    return {"games": len(results), "wins": sum(results), "interval": interval(sum(results), len(results))}


def _spread(values: Sequence[float]) -> Json:
    return {
        "games": len(values),
        "least": min(values),
        "median": statistics.median(values),
        "mean": round(statistics.fmean(values), 3),
        "most": max(values),
    }


def _cards(records: Sequence[PlayedGame], decks: Sequence[Sequence[str]]) -> Json:
    holders: dict[str, list[bool]] = {name: [] for deck in decks for name in deck}
    for record in records:
        for seat, name in sorted(record.held):
            holders.setdefault(name, []).append(seat in record.winners)
    if not any(holders.values()):
        return {}
    # A deck of which no card ever reaches a player is only there to be read.
    in_play = {name for deck in decks if any(holders[name] for name in deck) for name in deck}
    references = {name for deck in decks for name in deck} - in_play
    hands = sum(len(record.bots) for record in records)
    return {
        name: {
            "plays": sum(record.played[name] for record in records),
            "games": sum(name in record.played for record in records),
            "holders": _rate(results),
            "is_reference": name in references,
            "is_always_held": len(results) == hands,
        }
        for name, results in holders.items()
    }


def _facts(records: Sequence[PlayedGame]) -> Json:
    facts = defaultdict(list)
    for record in records:
        for name, value in record.facts.items():
            facts[name].append(value)
    return {name: _fact(values) for name, values in facts.items()}


def _fact(values: Sequence[float]) -> Json:
    if not all(isinstance(value, bool) for value in values):
        return _spread(values)
    true = values.count(True)
    return {"games": len(values), "true": true, "interval": interval(true, len(values))}


def seat_shares(found: Json) -> list[Share]:
    """People count from 1."""
    return [Share(f"Player {seat}", rate["wins"], rate["games"]) for seat, rate in enumerate(found["seats"], 1)]


def role_shares(found: Json) -> list[Share]:
    return [Share(role, rate["wins"], rate["games"]) for role, rate in found["roles"].items()]


def shares(found: Json) -> Iterator[Share]:
    """Each finding that is a share of the games."""
    for share in seat_shares(found) + role_shares(found):
        yield share._replace(name=f"{share.name} wins")
    if "facts" in found:
        yield Share("Draws", found["draws"], found["games"])
        yield Share("Unfinished", found["unfinished"], found["games"])
        for name, fact in found["facts"].items():
            if "true" in fact:
                yield Share(name, fact["true"], fact["games"])


def differences(one: Json, other: Json, z: float = _Z_FOR_95) -> list[str]:
    """The shares whose intervals don't meet, which luck would hardly give."""
    theirs = {share.name: interval(share.hits, share.tries, z) for share in shares(other)}
    names = []
    for share in shares(one):
        least, most = interval(share.hits, share.tries, z)
        their_least, their_most = theirs.get(share.name, (0, 1))
        if least > their_most or most < their_least:
            names.append(share.name)
    return names


def disagree(one: Json, other: Json) -> bool:
    """Whether two rungs of the ladder have other winners. Bots that never end a game say nothing about that.

    The ranges are wider than usual, since a ladder has so many pairs that luck alone would part one of them.
    """
    return bool(one["length"] and other["length"] and differences(one, other, _Z_FOR_98))
