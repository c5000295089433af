"""A Game in; its counts, costs and odds out, as data and as text."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from cardgen.base.diagnostics import plural
from cardgen.check.odds import chance_to_avoid, chance_to_hold, landings, percent
from cardgen.check.tables import aligned
from cardgen.game.boards import Track
from cardgen.game.model import Component, Game
from cardgen.game.values import as_number

_BAR = 30


@dataclass(frozen=True)
class Dealing:
    turn: int
    hand: int | None = None
    draw: int | None = None


def game_stats(game: Game, dealing: Dealing) -> dict[str, Any]:
    """Chances and expectations are Fractions."""
    tracks = [(board.key, board.layout.track) for board in game.boards if board.layout and board.layout.track]
    return {
        "name": game.name,
        "decks": [_deck(deck, dealing) for deck in game.decks if deck.copies],
        "tracks": [_track(name, track) for name, track in tracks],
    }


def _copies_by(deck: Component, field: str) -> Counter[str]:
    spellings: dict[str, str] = {}
    copies: Counter[str] = Counter()
    for design in deck.printed:
        if typed := design.name if field == "name" else design.text(field):
            number = as_number(typed) if field != "name" else None
            copies[spellings.setdefault(typed.casefold() if number is None else str(number), str(typed))] += (
                design.count
            )
    return copies


def _total(copies: Counter[str]) -> float:
    total = sum(Fraction(str(as_number(value) or 0)) * count for value, count in copies.items())
    return int(total) if total == int(total) else float(total)


def _deck(deck: Component, dealing: Dealing) -> dict[str, Any]:
    hand = deck.hand if dealing.hand is None else dealing.hand
    draw = deck.draw if dealing.draw is None else dealing.draw

    def odds(copies: Counter[str]) -> list[dict[str, Any]]:
        return [
            {"name": name, "copies": count, "opening_hand": chance_to_hold(count, deck.copies, hand)}
            | {"by_turn": chance_to_hold(count, deck.copies, hand + draw * dealing.turn)}
            for name, count in copies.most_common()
        ]

    costs = _copies_by(deck, deck.costs.field if deck.costs else "cost")
    curve = sorted(costs.items(), key=lambda pair: (as_number(pair[0]) is None, as_number(pair[0]) or 0, pair[0]))
    return {
        **{"name": deck.key, "designs": len(deck.printed), "copies": deck.copies},
        **{"hand": hand, "draw": draw, "turn": dealing.turn},
        "cost_curve": [{"cost": cost, "copies": count} for cost, count in curve],
        "total_cost": _total(costs),
        "money_supply": _total(_copies_by(deck, deck.costs.money)) if deck.costs and deck.costs.money else None,
        "types": odds(_copies_by(deck, "type")),
        "cards": odds(_copies_by(deck, "name")),
    }


def _track(name: str, track: Track) -> dict[str, Any]:
    chances = landings(len(track.squares), track.die)
    kinds: dict[str, list[int]] = {}
    for number, square in list(enumerate(track.squares))[1:-1]:
        kinds.setdefault(str(square.fields["kind"]), []).append(number)
    waits = (Fraction(str(as_number(square.fields.get("wait")) or 0)) for square in track.squares[1:-1])
    rolls = sum(chances[:-1])
    return {
        **{"name": name, "squares": len(track.squares), "expected_rolls": rolls},
        "expected_turns": rolls + sum(wait * chance for wait, chance in zip(waits, chances[1:], strict=False)),
        "kinds": [
            {"kind": kind, "squares": len(numbers), "expected_landings": sum(chances[number] for number in numbers)}
            | {"never_landing": chance_to_avoid(len(track.squares), track.die, set(numbers))}
            for kind, numbers in kinds.items()
        ],
        "landings": chances,
    }


def stats_json(stats: dict[str, Any]) -> str:
    return json.dumps(stats, default=lambda chance: {"value": float(chance), "exact": str(chance)}, indent=2)


def stats_text(stats: dict[str, Any]) -> Iterator[str]:
    yield stats["name"]
    for deck in stats["decks"]:
        yield ""
        yield f"{deck['name']}: {plural(deck['designs'], 'design')}, {plural(deck['copies'], 'copy', 'copies')}"
        if curve := deck["cost_curve"]:
            most = max(step["copies"] for step in curve)
            header, *lines = aligned([("Cost", "Copies"), *((step["cost"], str(step["copies"])) for step in curve)])
            yield from ("", header)
            for line, step in zip(lines, curve, strict=True):
                yield f"{line}  {'█' * max(1, round(step['copies'] * min(_BAR / most, 3)))}"
            supply, total = deck["money_supply"], deck["total_cost"]
            share = f", which is {supply / total:.0%} of that" if supply is not None and total else ""
            money = "" if supply is None else f" The deck holds {supply:,} in money{share}."
            yield f"  Together they cost {total:,}." + money
        yield from (
            "",
            f"  The chance of having drawn one or more, from a hand of {deck['hand']} and {deck['draw']} a turn:",
        )
        rows: list[tuple[str, ...]] = []
        for heading, entries in (("Type", deck["types"]), ("Card", deck["cards"])):
            rows += [("",) * 4, (heading, "Copies", "Opening hand", f"By turn {deck['turn']}")] if entries else []
            rows += [(e["name"], str(e["copies"]), percent(e["opening_hand"]), percent(e["by_turn"])) for e in entries]
        yield from aligned(rows)
    for track in stats["tracks"]:
        rolls, turns = float(track["expected_rolls"]), float(track["expected_turns"])
        waiting = f", or {turns:.2f} with waiting" if turns != rolls else ""
        yield from (
            "",
            f"{track['name']}: {track['squares']} squares, finished in {rolls:.2f} turns on average{waiting}",
            "",
        )
        kinds = (
            (k["kind"], str(k["squares"]), f"{float(k['expected_landings']):.2f}", percent(k["never_landing"]))
            for k in track["kinds"]
        )
        yield from aligned([("Kind", "Squares", "Landings a run", "Never landing"), *kinds])
