"""Findings in; the words and figures that the terminal and the report both show out."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.diagnostics import listing, plural
from cardgen.check.tables import aligned
from cardgen.playtest.findings import Json, interval, shares

_CARDS_NAMED = 3
_ENOUGH_HOLDERS = 20


class Figure(NamedTuple):
    text: str
    share: float | None = None
    interval: tuple[float, float] = (0, 1)

    def __str__(self) -> str:
        return self.text if self.share is None else f"{self.text} ({self.interval[0] * 100:.0f}-{self.interval[1]:.0%})"


def share(hits: int, tries: int) -> Figure:
    return Figure(f"{hits / tries:.0%}", hits / tries, interval(hits, tries)) if tries else Figure("")


def _range(spread: Json) -> Figure:
    return Figure(f"{spread['median']:.4g} ({spread['least']:.4g}-{spread['most']:.4g})")


def _figures(found: Json) -> dict[str, Figure]:
    figures = {name: share(hits, tries) for name, hits, tries in shares(found)}
    figures["Turns"] = _range(found["length"]) if found["length"] else Figure("")
    figures["Idle turns"] = Figure(share(found["idle_turns"], found["turns"]).text)
    return figures | {name: _range(fact) for name, fact in found["facts"].items() if "median" in fact}


def _bots(found: Json) -> str:
    return f"{found['bots'][0]} bots" if len(set(found["bots"])) == 1 else ", ".join(found["bots"])


def _changes(found: Json, other: Json) -> list[str]:
    return [f"{name}={value}" for name, value in found["options"].items() if value != other["options"][name]]


def columns(found: Json) -> list[tuple[str, Json]]:
    if other := found.get("compared"):
        lacking = [f"without {listing(other['without'])}"] if other["without"] else []
        return [
            (", ".join(_changes(found, other)) or "as it is", found),
            (", ".join(_changes(other, found) + lacking) or "the same", other),
        ]
    return [(_bots(each), each) for each in (found, found.get("weak")) if each]


def rows(found: Json) -> list[tuple[str, list[Figure]]]:
    figures = [_figures(each) for _, each in columns(found)]
    names = dict.fromkeys(name for each in figures for name in each)
    return [(name, [each.get(name, Figure("")) for each in figures]) for name in names]


def heading(found: Json) -> str:
    options = "".join(f", {name}={value}" for name, value in found["options"].items())
    players = plural(len(found["bots"]), "player")
    return f"{plural(found['games'], 'game')}, {players}, {_bots(found)}, seed {found['seed']}{options}"


def cards_in_play(found: Json) -> Json:
    return {name: card for name, card in found["cards"].items() if not card["is_reference"]}


def remarks(found: Json) -> Iterator[str]:
    if other := found.get("compared"):
        changed = listing(other["differences"])
        yield f"These differ by more than luck: {changed}." if changed else "No share differs by more than luck could."
    elif other := found.get("weak"):
        changed = listing(other["differences"])
        yield (
            f"Weak and strong bots disagree on: {changed}." if changed else "Weak and strong bots agree on every share."
        )
    if shortest := found["shortest_win"]:
        yield f"The shortest win took {plural(shortest['turns'], 'turn')}: add --replay {shortest['seed']} to see it."
    cards = cards_in_play(found)
    held = {
        name: card["holders"]
        for name, card in cards.items()
        if card["holders"]["games"] >= _ENOUGH_HOLDERS and not card["is_always_held"]
    }
    ranked = [
        f"{name} {held[name]['wins'] / held[name]['games']:.0%}"
        for name in sorted(held, key=lambda name: -held[name]["wins"] / held[name]["games"])
    ]
    if len(ranked) >= 2 * _CARDS_NAMED:
        best, worst = listing(ranked[:_CARDS_NAMED]), listing(ranked[-_CARDS_NAMED:])
        yield f"Holders won most with {best}, and least with {worst}."
    if unplayed := [name for name, card in cards.items() if not card["plays"]]:
        named = unplayed if len(unplayed) < 9 else [*unplayed[:6], f"{len(unplayed) - 6} more"]
        yield f"Never played: {listing(named)}."
    if "search" in found["bots"] and found["is_solved"]:
        yield "The game is small enough to solve, so the search bots made no mistakes."
    elif not found["has_secrets"] and {"greedy", "search"} & set(found["bots"]):
        yield "play.py has no resample, so the bots took all of the state to be in plain sight."
    yield "These are bots' results, not people's."


def summary(found: Json) -> Iterator[str]:
    yield f"{found['game']}: {heading(found)}"
    body = [(name, *map(str, figures)) for name, figures in rows(found)]
    yield from ("", *aligned([("", *(title for title, _ in columns(found))), *body]), "")
    yield "  A share has its 95% interval beside it; any other number is a median, with its range."
    yield from (f"  {remark}" for remark in remarks(found))
