"""A Game in; its counts, costs and odds out. Chances and averages are Fractions."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from cardgen.base.diagnostics import Problem, one_of
from cardgen.check.odds import chance_to_avoid, chance_to_hold, chances_to_reach, landings
from cardgen.check.questions import Question, amount_of, keywords_of
from cardgen.game.boards import Track
from cardgen.game.model import CardDeck, Design, Game
from cardgen.game.values import as_number, field_key
from cardgen.game.vocabulary import Vocabulary

_NEVER_AMOUNTS = ("name", "id", "count", "type", "art", "text", "flavor", "color")


@dataclass(frozen=True)
class Asking:
    turn: int
    hand: int | None = None
    draw: int | None = None
    by: tuple[str, ...] = ()
    chances: tuple[str, ...] = ()


def game_stats(game: Game, asking: Asking) -> dict[str, Any]:
    """A question is answered for each deck that has all that it names."""
    decks = [_DeckStats(deck, game.vocabulary, asking) for deck in game.decks if deck.copies]
    for field in asking.by:
        if not any(field_key(field) in deck.keys for deck in decks):
            known = dict.fromkeys(key for deck in decks for key in deck.deck.labels)
            raise Problem("bad-option", f'no card has a field "{field}"', one_of(field, known))
    for typed in asking.chances:
        faults = list(filter(None, (deck.ask(typed) for deck in decks)))
        if len(faults) == len(decks):
            likeliest = max(faults, key=lambda fault: fault.hint.startswith("did you"), default=None)
            raise likeliest or Problem("bad-option", "the game has no decks")
    tracks = [(board.key, board.layout.track) for board in game.boards if board.layout.track]
    return {
        "name": game.name,
        "decks": [deck.figures() for deck in decks],
        "tracks": [_track(name, track) for name, track in tracks if track.is_race],
    }


def _in_order(value: str) -> tuple[bool, float, str]:
    return as_number(value) is None, as_number(value) or 0, value.casefold()


def _plain(total: Fraction | int) -> float:
    return int(total) if total == int(total) else float(total)


class _DeckStats:
    def __init__(self, deck: CardDeck, vocabulary: Vocabulary, asking: Asking) -> None:
        self.deck, self.vocabulary, self.asking = deck, vocabulary, asking
        self.hand = deck.hand if asking.hand is None else asking.hand
        self.draw = deck.draw if asking.draw is None else asking.draw
        self.keys = {field_key(name): key for key, label in deck.labels.items() for name in (label, key)}
        self.numeric = [key for key in deck.labels if key not in _NEVER_AMOUNTS and self.amounts(key, deck.printed)]
        self.chances: list[dict[str, Any]] = []

    def ask(self, typed: str) -> Problem | None:
        try:
            question = Question(typed, self.deck, self.vocabulary)
        except Problem as fault:
            return fault
        hands = [self.hand + self.draw * turn for turn in range(self.asking.turn + 1)]
        self.chances.append({"question": typed, "turns": chances_to_reach(question.cards, question.wanted, hands)})
        return None

    def amounts(self, field: str, designs: Iterable[Design]) -> Counter[Fraction]:
        found: Counter[Fraction] = Counter()
        for design in designs:
            if (amount := amount_of(design, field, self.vocabulary)) is not None:
                found[amount] += design.count
        return found

    def total(self, field: str) -> float:
        return _plain(sum(amount * count for amount, count in self.amounts(field, self.deck.printed).items()))

    def average(self, field: str, designs: Iterable[Design]) -> Fraction | None:
        found = self.amounts(field, designs)
        return Fraction(sum(amount * count for amount, count in found.items()), found.total()) if found else None

    def grouped(self, field: str) -> dict[str, list[Design]]:
        """By its value, in any letter case, and with a number or a row of icons as its amount."""
        spellings: dict[str, str] = {}
        groups: dict[str, list[Design]] = {}
        for design in self.deck.printed:
            typed = str(design.name if field == "name" else design.text(field))
            amount = None if field in _NEVER_AMOUNTS else amount_of(design, field, self.vocabulary)
            typed = typed if amount is None else str(_plain(amount))
            groups.setdefault(spellings.setdefault(typed.casefold(), typed), []).append(design)
        return groups

    def copies_by(self, field: str) -> Counter[str]:
        return Counter({value: _copies(designs) for value, designs in self.grouped(field).items() if value})

    def odds(self, copies: Counter[str]) -> list[dict[str, Any]]:
        return [
            {
                "name": name,
                "copies": count,
                "opening_hand": chance_to_hold(count, self.deck.copies, self.hand),
                "by_turn": chance_to_hold(count, self.deck.copies, self.hand + self.draw * self.asking.turn),
            }
            for name, count in copies.most_common()
        ]

    def averages(self) -> Iterator[dict[str, Any]]:
        for key in self.numeric:
            found = self.amounts(key, self.deck.printed)
            spread = {"least": min(found), "average": self.average(key, self.deck.printed), "most": max(found)}
            yield {"field": self.deck.labels[key], "copies": found.total(), **spread}

    def grouping(self, key: str) -> dict[str, Any]:
        labels, others = self.deck.labels, [other for other in self.numeric if other != key]
        values = [
            {
                "value": value,
                "designs": len(designs),
                "copies": _copies(designs),
                "averages": {labels[other]: self.average(other, designs) for other in others},
            }
            for value, designs in sorted(self.grouped(key).items(), key=lambda pair: _in_order(pair[0]))
        ]
        return {"by": labels[key], "values": values}

    def figures(self) -> dict[str, Any]:
        deck = self.deck
        cost = deck.costs.field if deck.costs else "cost"
        curve = self.copies_by(cost)
        icons: Counter[str] = Counter()
        keywords: Counter[str] = Counter()
        for design in deck.printed:
            icons.update({icon: n * design.count for icon, n in self.vocabulary.tally(design.text(cost)).items()})
            keywords.update(dict.fromkeys(sorted(keywords_of(design, self.vocabulary)), design.count))
        return {
            "name": deck.key,
            "designs": len(deck.printed),
            "copies": deck.copies,
            "hand": self.hand,
            "draw": self.draw,
            "turn": self.asking.turn,
            "cost_curve": [{"cost": value, "copies": curve[value]} for value in sorted(curve, key=_in_order)],
            "total_cost": self.total(cost),
            "cost_icons": dict(icons.most_common()),
            "money_supply": self.total(deck.costs.money) if deck.costs and deck.costs.money else None,
            "averages": list(self.averages()),
            "types": self.odds(self.copies_by("type")),
            "keywords": self.odds(keywords),
            "cards": self.odds(self.copies_by("name")),
            "groups": [self.grouping(self.keys[key]) for key in map(field_key, self.asking.by) if key in self.keys],
            "chances": self.chances,
        }


def _copies(designs: Iterable[Design]) -> int:
    return sum(design.count for design in designs)


def _track(name: str, track: Track) -> dict[str, Any]:
    chances = landings(len(track.squares), track.die)
    kinds: dict[str, list[int]] = {}
    for number, square in list(enumerate(track.squares))[1:-1]:
        kinds.setdefault(str(square.fields["kind"]), []).append(number)
    waits = (Fraction(str(as_number(square.fields.get("wait")) or 0)) for square in track.squares[1:-1])
    rolls = sum(chances[:-1])
    return {
        "name": name,
        "squares": len(track.squares),
        "expected_rolls": rolls,
        "expected_turns": rolls + sum(wait * chance for wait, chance in zip(waits, chances[1:], strict=False)),
        "kinds": [
            {
                "kind": kind,
                "squares": len(numbers),
                "expected_landings": sum(chances[number] for number in numbers),
                "never_landing": chance_to_avoid(len(track.squares), track.die, set(numbers)),
            }
            for kind, numbers in kinds.items()
        ],
        "landings": chances,
    }
