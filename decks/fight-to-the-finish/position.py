"""What a game of Fight to the Finish is made of: the numbers from the YAML, and where each fighter is."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cardgen.api import Card, Game

ATTACKER_HITS, DEFENDER_HITS, ROLES_STAY, ROLES_SWAP = "attacker hits", "defender hits", "roles stay", "roles swap"
GUARD, EVADE = "Guard", "Evade"

Action = tuple[str, str | int]
"""A verb, with the card or the seat that it takes."""
ROLL: Action = ("roll", "")
PASS: Action = ("pass", "")
WAIT: Action = ("wait", "")


def _moves_of(game: Game, role: str) -> tuple[str, ...]:
    return tuple(str(move["name"]) for move in game.tables["moves"] if move["role"] == role)


class Rules:
    def __init__(self, game: Game, options: Mapping[str, bool]) -> None:
        course = game.boards["course"]
        numbers = game.tables["numbers"]
        self.squares = [str(space.fields["kind"]) for space in course.spaces.values()]
        self.faces = list(course.die)
        self.chances = list(course.die.values())
        self.hit_points = int(numbers["hit_points"])
        self.damage = int(numbers["damage"])
        self.stalling = int(numbers["stalling"])
        self.obstacle_turns = int(numbers["obstacle_turns"])
        self.obstacles = {kind for kind in game.tables["squares"] if kind != "red"}
        self.outcomes: Mapping[str, Mapping[str, str]] = game.tables["outcomes"]
        self.attacks = _moves_of(game, "attacker")
        self.defences = _moves_of(game, "defender")
        self.names = [str(fighter["name"]) for fighter in game.tables["fighters"]]
        self.call_out_tries = int(game.tables["call_out"]["tries"])
        self.has_call_out = options["call_out"]
        self.evade_tires = options["footwork"]
        terms = (self.outcomes, self.attacks, self.defences, self.damage, self.stalling, self.evade_tires)
        self.bout_terms = repr(terms)
        """All that the solution of a bout depends on, so that games can share one."""

    def damages(self, buffs: tuple[Card, ...]) -> tuple[int, ...]:
        """What each attack deals in the hands of whoever holds these."""
        damages = []
        for attack in self.attacks:
            boosted = [int(buff.fields["damage"]) for buff in buffs if buff.fields["boosts"] == attack]
            damages.append(max(boosted, default=self.damage))
        return tuple(damages)


@dataclass(slots=True)
class Fighter:
    square: int = 0
    """From 0. In the ring, this is where the place marker lies."""
    waiting: int = 0
    buffs: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Corner:
    """One fighter's side of a bout."""

    hit_points: int
    damages: tuple[int, ...]
    has_evade: bool = True

    def hurt(self, damage: int) -> "Corner":
        return replace(self, hit_points=max(0, self.hit_points - damage))


@dataclass(frozen=True, slots=True)
class Bout:
    attacker: Corner
    defender: Corner
    misses: int = 0
    """The attacks in a row that have dealt no damage."""

    @property
    def is_over(self) -> bool:
        return not self.attacker.hit_points or not self.defender.hit_points


@dataclass(slots=True)
class Tally:
    bouts: int = 0
    perfects: int = 0
    longest_wait: int = 0
    """The most turns that one player has passed in a row."""


@dataclass(slots=True)
class State:
    rules: Rules
    fighters: list[Fighter]
    deck: list[Card]
    passes: list[int]
    """The turns that each seat has just passed in a row."""
    turn: int = 0
    ring: int | None = None
    """Who is waiting there for an opponent."""
    blocked: int | None = None
    """Who has landed on an obstacle, and has yet to choose whether to spend a buff."""
    duel: tuple[int, ...] = ()
    """The attacker and the defender, in a bout or a call-out."""
    tries_left: int = 0
    """In a call-out."""
    is_freed: bool = False
    """Whether the seat whose turn it is has won a call-out, and has yet to roll."""
    bout: Bout | None = None
    winner: int | None = None
    tally: Tally = field(default_factory=Tally)

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.turn % len(self.fighters)

    def copy(self) -> "State":
        fighters = [replace(fighter) for fighter in self.fighters]
        return replace(self, fighters=fighters, deck=self.deck[:], passes=self.passes[:], tally=replace(self.tally))

    def buff_for_obstacle(self, seat: int) -> Card | None:
        fighter = self.fighters[seat]
        kind = self.rules.squares[fighter.square]
        return next((buff for buff in fighter.buffs if buff.fields["clears"] == kind), None)
