"""A game's statistics, as lines for the terminal."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from cardgen.base.diagnostics import listing, plural
from cardgen.check.odds import percent
from cardgen.check.tables import aligned

_BAR = 30


def rounded(number: Fraction | None) -> str:
    return "" if number is None else f"{float(number):,.2f}".rstrip("0").rstrip(".")


def stats_text(stats: dict[str, Any]) -> Iterator[str]:
    """If something was asked, only that is answered."""
    yield stats["name"]
    is_asked = any(deck["groups"] or deck["chances"] for deck in stats["decks"])
    for deck in stats["decks"]:
        lines = [*_groups(deck), *_chances(deck)] if is_asked else [*_curve(deck), *_averages(deck), *_odds(deck)]
        if lines:
            yield ""
            yield f"{deck['name']}: {plural(deck['designs'], 'design')}, {plural(deck['copies'], 'copy', 'copies')}"
            yield from lines
    if not is_asked:
        for track in stats["tracks"]:
            yield from _track(track)


def _curve(deck: dict[str, Any]) -> Iterator[str]:
    if curve := deck["cost_curve"]:
        most = max(step["copies"] for step in curve)
        header, *lines = aligned([("Cost", "Copies"), *((step["cost"], str(step["copies"])) for step in curve)])
        yield from ("", header)
        for line, step in zip(lines, curve, strict=True):
            yield f"{line}  {'█' * max(1, round(step['copies'] * min(_BAR / most, 3)))}"
        yield f"  {total_cost(deck)}"


def total_cost(deck: dict[str, Any]) -> str:
    supply, total = deck["money_supply"], deck["total_cost"]
    share = f", which is {supply / total:.0%} of that" if supply is not None and total else ""
    money = "" if supply is None else f" The deck holds {supply:,} in money{share}."
    icons = listing(f"{count:,} {icon}" for icon, count in deck["cost_icons"].items())
    return f"Together they cost {total:,}{icons and ': '}{icons}." + money


def _averages(deck: dict[str, Any]) -> Iterator[str]:
    keys = "least", "average", "most"
    if rows := [(each["field"], str(each["copies"]), *(rounded(each[k]) for k in keys)) for each in deck["averages"]]:
        yield from ("", *aligned([("Field", "Copies", "Least", "Average", "Most"), *rows]))


def _odds(deck: dict[str, Any]) -> Iterator[str]:
    yield from ("", f"  The chance of having drawn one or more, {_dealing(deck)}:")
    rows: list[tuple[str, ...]] = []
    for heading, entries in (("Type", deck["types"]), ("Keyword", deck["keywords"]), ("Card", deck["cards"])):
        if entries:
            rows += [("", "", "", ""), (heading, "Copies", "Opening hand", f"By turn {deck['turn']}")]
        rows += [(e["name"], str(e["copies"]), percent(e["opening_hand"]), percent(e["by_turn"])) for e in entries]
    yield from aligned(rows)


def _dealing(deck: dict[str, Any]) -> str:
    return f"from a hand of {deck['hand']} and {deck['draw']} a turn"


def _groups(deck: dict[str, Any]) -> Iterator[str]:
    for grouping in deck["groups"]:
        fields = list(grouping["values"][0]["averages"])
        rows = []
        for each in grouping["values"]:
            averages = map(rounded, each["averages"].values())
            rows.append((each["value"] or "(blank)", str(each["designs"]), str(each["copies"]), *averages))
        yield from ("", *aligned([(grouping["by"], "Designs", "Copies", *(f"Average {f}" for f in fields)), *rows]))


def _chances(deck: dict[str, Any]) -> Iterator[str]:
    if rows := [(each["question"], *map(percent, each["turns"])) for each in deck["chances"]]:
        header = ("At least", "Opening hand", *(f"Turn {turn}" for turn in range(1, deck["turn"] + 1)))
        yield from ("", f"  The chance, {_dealing(deck)}:", "", *aligned([header, *rows]))


def _track(track: dict[str, Any]) -> Iterator[str]:
    rolls, turns = float(track["expected_rolls"]), float(track["expected_turns"])
    waiting = f", or {turns:.2f} with waiting" if turns != rolls else ""
    yield ""
    yield f"{track['name']}: {track['squares']} squares, finished in {rolls:.2f} turns on average{waiting}"
    kinds = (
        (k["kind"], str(k["squares"]), f"{float(k['expected_landings']):.2f}", percent(k["never_landing"]))
        for k in track["kinds"]
    )
    yield from ("", *aligned([("Kind", "Squares", "Landings a run", "Never landing"), *kinds]))
