"""The cards as game.yaml gives them, and everything that is on the table."""

from dataclasses import dataclass, field, fields
from random import Random
from typing import NamedTuple

from cardgen.api import Card, Game

TELEPORTER = "Teleporter"
STAFF = "Curse Rabbit Staff"
BANK = "Banking System"
BAIT = "Rabbit Bait"
DISABLER = "Item Disabler"
NOBODY = -1


@dataclass(frozen=True, slots=True)
class Face:
    """What a card says. An amount that it doesn't have is 0."""

    name: str
    type: str
    needs: str
    hits: str
    cost: int
    value: int
    removes: int
    adds: int
    sends: int
    over: int
    takes: int
    gives: int
    saves: int
    draws: int
    turns: int
    times: int
    price: float
    loses: float

    @staticmethod
    def of(card: Card) -> "Face":
        kinds = {each.name: each.type for each in fields(Face) if callable(each.type)}
        values = {}
        for name, kind in kinds.items():
            written = card.fields.get(name)
            values[name] = kind(written) if written else kind()
        return Face(**values)


class Box:
    """What never changes in a game."""

    def __init__(self, game: Game) -> None:
        self.faces = {card.name: Face.of(card) for deck in game.decks.values() for card in deck.cards}
        self.limits = {name: int(value) for name, value in game.tables["limits"].items() if name != "players"}

    def value_of(self, cards: list[str]) -> int:
        """In Money."""
        return sum(self.faces[name].value for name in cards)


class Item(NamedTuple):
    """A card in an item slot. `off` has the End steps left for each Item Disabler on it."""

    name: str
    off: tuple[int, ...] = ()


class Step(NamedTuple):
    """Something that a seat has yet to do. For a payment, `other` is who gets it."""

    kind: str
    seat: int
    amount: int = 0
    other: int = NOBODY
    item: Item = Item("")


class Move(NamedTuple):
    """`mine` and `theirs` count item slots from 0; `cards` are those paid or discarded."""

    verb: str
    card: str = ""
    target: int = NOBODY
    theirs: int = NOBODY
    mine: int = NOBODY
    cards: tuple[str, ...] = ()


@dataclass(slots=True)
class Pile:
    """A deck, drawn from its end, and its face-up discards."""

    deck: list[str]
    discards: list[str]

    def draw(self, rng: Random) -> str | None:
        if not self.deck:
            self.deck, self.discards = self.discards, []
            rng.shuffle(self.deck)
        return self.deck.pop() if self.deck else None


@dataclass(slots=True)
class Hunter:
    rabbits: int
    hand: list[str]
    items: list[Item]
    seen: list[str]
    """The cards in the hand that everyone has seen."""

    def give_up(self, name: str) -> None:
        self.hand.remove(name)
        if name in self.seen:
            self.seen.remove(name)

    def working(self) -> list[str]:
        return [item.name for item in self.items if not item.off]


@dataclass(slots=True)
class State:
    box: Box = field(repr=False)
    hunters: list[Hunter]
    normal: Pile
    events: Pile
    steps: list[Step]
    """The last is done first."""
    turn: int = 0
    plays: int = 0
    price_card: str = ""
    """The Helpful Player or Evil Player that lies in front of whoever plays next."""
    last_event: str = ""

    def money(self, seat: int) -> int:
        return self.box.value_of(self.hunters[seat].hand)

    def add_rabbits(self, seat: int, change: int) -> None:
        hunter = self.hunters[seat]
        hunter.rabbits = max(0, min(self.box.limits["rabbits"], hunter.rabbits + change))

    def draw(self, seat: int, count: int, rng: Random) -> None:
        for _ in range(count):
            if name := self.normal.draw(rng):
                self.hunters[seat].hand.append(name)
        self.steps.append(Step("trim", seat))

    def discard_item(self, item: Item) -> None:
        self.normal.discards += [item.name] + [DISABLER] * len(item.off)

    def after(self, seat: int) -> int:
        return (seat + 1) % len(self.hunters)


def copy(state: State) -> State:
    return State(
        state.box,
        [Hunter(each.rabbits, each.hand[:], each.items[:], each.seen[:]) for each in state.hunters],
        Pile(state.normal.deck[:], state.normal.discards[:]),
        Pile(state.events.deck[:], state.events.discards[:]),
        state.steps[:],
        state.turn,
        state.plays,
        state.price_card,
        state.last_event,
    )


def resample(state: State, seat: int, rng: Random) -> None:
    """Hidden are the order of both decks, and whatever the others have not had to show."""
    others = [hunter for other, hunter in enumerate(state.hunters) if other != seat]
    unseen = state.normal.deck[:]
    for hunter in others:
        unseen += hunter.hand
        for name in hunter.seen:
            unseen.remove(name)
    for pile in (unseen, state.events.deck):
        pile.sort()
        rng.shuffle(pile)
    for hunter in others:
        hidden = len(hunter.hand) - len(hunter.seen)
        hunter.hand = hunter.seen + [unseen.pop() for _ in range(hidden)]
    state.normal.deck = unseen
