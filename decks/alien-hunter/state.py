"""Everything that is on the table. None of it is hidden."""

from dataclasses import dataclass, field
from typing import NamedTuple

from box import Army, Box, Kind

NOWHERE = -1


class Unit(NamedTuple):
    seat: int
    kind: Kind
    is_captured: bool = False
    """Whether it came from an eliminated player, and so from another reserve."""


class Order(NamedTuple):
    """`move` the next unit to a block, or have it `stay` or `wait`; `spawn` a kind of unit on one; or be `done`."""

    verb: str
    block: int = NOWHERE
    kind: str = ""


class Tally(NamedTuple):
    moves: int = 0
    combats: int = 0
    spent: int = 0
    earned: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class TurnStart:
    """The position as this turn began, from which bots make their plans."""

    box: Box = field(repr=False)
    armies: list[Army]
    units: dict[int, Unit]
    holders: dict[int, int]
    bases: dict[int, int]
    round: int
    to_come: tuple[int, ...]
    """The seats that play later in this round."""


@dataclass(slots=True)
class State:
    box: Box = field(repr=False)
    armies: list[Army] = field(repr=False)
    is_richest_last: bool
    resources: list[int]
    units: dict[int, Unit]
    holders: dict[int, int]
    """The seat whose marker is on each territory."""
    bases: dict[int, int]
    """The owner of each base that stands."""
    damage: dict[int, int]
    """What the unit on each block has taken this turn."""
    ready: list[int]
    """The blocks of the units that have yet to move, the next one last. Once there are none, the seat spawns."""
    turn_start: TurnStart = field(repr=False)
    round: int = 1
    seat: int = 0
    waits: int = 0
    """How many units in a row have let another go first."""
    tally: Tally = Tally()

    def territory(self, seat: int) -> list[int]:
        return [place for place, holder in self.holders.items() if holder == seat]

    def is_enemy_base(self, block: int, seat: int) -> bool:
        return block in self.bases and self.bases[block] != seat

    def income(self, seat: int) -> int:
        return self.box.base_income + sum(self.box.land.income[place] for place in self.territory(seat))


def copy(state: State) -> State:
    return State(
        state.box,
        state.armies,
        state.is_richest_last,
        state.resources[:],
        state.units.copy(),
        state.holders.copy(),
        state.bases.copy(),
        state.damage.copy(),
        state.ready[:],
        state.turn_start,
        state.round,
        state.seat,
        state.waits,
        state.tally,
    )
