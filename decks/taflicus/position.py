"""What a game of Taflicus is made of: the numbers from game.yaml, and where the pieces stand."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from city import City

from cardgen.api import Game

KAIJU, MILITARY = 0, 1
MONSTER, JEEP, COPTER, TANK, BUILDING = range(5)
NAMES = ("Monster", "Jeep", "Copter", "Tank", "Building")
VEHICLES = (JEEP, COPTER, TANK)

Action = tuple[str, int, int, int]
"""A verb, a kind of piece, and two squares: from and to, or for the Monster, to and its target. 0 is no square."""
PASS: Action = ("pass", 0, 0, 0)


class Rules:
    def __init__(self, game: Game, options: Mapping[str, Any]) -> None:
        city = City(game.boards["city"])
        self.city = city
        rows = {unit["name"]: unit for unit in game.tables["units"]}
        units = [rows[name] for name in NAMES[:BUILDING]]
        self.counts = [int(unit["count"]) for unit in units]
        self.counts[TANK] = max(0, self.counts[TANK] - int(options["fewer_tanks"]))
        self.starts = [int(unit["starts"]) for unit in units]
        self.pushes = [int(unit.get("pushes", 0)) for unit in units]
        self.extra_deploys = int(units[JEEP]["deploys"])
        self.cannon_reach = city.within(int(units[TANK]["reach"]) + options["extra_reach"])
        self.cannon_lines = {square: city.in_line_with(near) for square, near in self.cannon_reach.items()}
        """For each square, those from which a Tank might come within reach of it in one move."""
        self.buildings = sum(token.count for token in game.tokens["buildings"].cards)

        turn = game.tables["turn"]
        self.moves = (int(turn["kaiju_moves"]), int(turn["military_moves"]))
        self.deploy_limit = int(turn["deploy_limit"])
        self.quiet_turns = int(turn["quiet_turns"])

        nesting = game.tables["nesting"]
        self.has_egg = options["nesting"]
        self.hatches_at = int(nesting["hatches_at"])
        self.escapes = 0 if self.has_egg else city.corners
        self.cracks_a_turn = int(nesting["cracks_a_turn"])
        self.incubation = int(nesting["incubation"])


@dataclass(slots=True)
class State:
    rules: Rules
    pieces: list[int]
    """The squares of each kind of piece."""
    reserve: list[int]
    """How many of each kind have yet to come onto the board."""
    occupied: int = 0
    egg: int = 0
    cracks: int = 0
    seat: int = KAIJU
    turn: int = 0
    """0 during set-up."""
    moves_left: int = 0
    moved: int = 0
    """The squares of the pieces that have moved or been deployed this turn."""
    extras: int = 0
    """The deployments that Charges have earned this turn."""
    last_removal: int = 0
    """The turn in which a vehicle was last removed."""
    ending: str = ""

    def copy(self) -> "State":
        return State(
            self.rules,
            self.pieces[:],
            self.reserve[:],
            self.occupied,
            self.egg,
            self.cracks,
            self.seat,
            self.turn,
            self.moves_left,
            self.moved,
            self.extras,
            self.last_removal,
            self.ending,
        )

    def kind_at(self, square: int) -> int:
        kind = MONSTER
        while not self.pieces[kind] & square:
            kind += 1
        return kind

    def put(self, kind: int, square: int) -> None:
        self.pieces[kind] |= square
        self.occupied |= square

    def lift(self, kind: int, square: int) -> None:
        self.pieces[kind] ^= square
        self.occupied ^= square

    def vehicles(self) -> int:
        return self.pieces[JEEP] | self.pieces[COPTER] | self.pieces[TANK]

    def may_deploy(self) -> bool:
        return any(self.reserve) and self.vehicles().bit_count() <= self.rules.deploy_limit
