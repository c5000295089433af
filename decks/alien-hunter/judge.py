"""What things are worth to a bot, in resources. The weights here are opinions, and no part of the rules."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from box import Kind, Land
from state import Dawn, State
from war import blow


class Taste(NamedTuple):
    thrift: float = 0.7
    """What a resource in hand is worth."""
    might: float = 0.035
    """The premium on a strong unit, which wins without loss."""
    caution: float = 0.7
    """The chance of losing a unit that one enemy can beat."""
    drive: float = 0.6
    """How hard a distant prize pulls."""
    far: float = 0.7
    """The share of that pull that is left for each turn's travel."""
    spite: float = 1.1
    """The share of an enemy's loss that counts as a gain."""
    envy: float = 0.1
    """The premium on the leader's territory."""
    land: float = 3
    """What a territory is worth besides its income, long before the end."""
    centre: float = 1
    """A factor on the worth of the centre."""
    conquest: float = 25
    """What an enemy's base is worth marching on."""


USUAL = Taste()
_HOME = 150
"""What a seat's own base is worth."""


@cache
def _within(land: Land, block: int, steps: int) -> list[int]:
    return [other for other, distance in land.steps[block].items() if distance <= steps]


class Outlook:
    """One seat's reading of the map as the turn began."""

    def __init__(self, dawn: Dawn, seat: int, taste: Taste) -> None:
        self.dawn, self.seat, self.taste, self.land = dawn, seat, taste, dawn.box.land
        self.turns_left = left = dawn.box.rounds - dawn.round + (seat in dawn.to_come)
        self.fade = min(1, left / 5) + 0.02
        """Units and resources count for nothing at the end."""
        # Early on a territory is mostly its income, and by the end it is only its point.
        point = taste.land + 25 * 0.75**left
        self.prizes = {place: point + 0.7 * income * min(left, 5) for place, income in self.land.income.items()}
        self.prizes[self.land.centre] *= taste.centre
        held = Counter(dawn.holders.values())
        for place, holder in dawn.holders.items():
            if holder != seat:
                self.prizes[place] *= max(0.5, 1 + taste.envy * (held[holder] - len(dawn.holders) / len(dawn.bases)))
        self.prizes |= {block: _HOME if owner == seat else taste.conquest for block, owner in dawn.bases.items()}
        self._hardest: dict[int, int] = {}
        self._total: dict[int, int] = {}
        self._read_threats()
        self._lures: dict[Kind, list[tuple[float, dict[int, int]]]] = {}
        self._posts: dict[tuple[Kind, int], float] = {}

    def _read_threats(self) -> None:
        """The hardest blow that can land on each block before this seat's next turn, and the most from one army."""
        dawn, hardest, total = self.dawn, self._hardest, self._total
        totals: list[dict[int, int]] = [{} for _ in dawn.armies]
        for start, (enemy, kind, _) in dawn.units.items():
            if enemy != self.seat and (dawn.round < dawn.box.rounds or enemy in dawn.to_come):
                dealt, sums = blow(kind, dawn.armies[enemy], dawn.armies[self.seat]), totals[enemy]
                for block in _within(self.land, start, kind.speed):
                    sums[block] = together = sums.get(block, 0) + dealt
                    if together > total.get(block, 0):
                        total[block] = together
                    if dealt > hardest.get(block, 0):
                        hardest[block] = dealt

    def unit(self, kind: Kind) -> float:
        per_strength = 0.95 + self.taste.might * (kind.strength - 10)
        return self.fade * (per_strength * kind.strength + 0.5 * kind.speed)

    def risk(self, strength: int, block: int) -> float:
        """The chance that a block is lost, if a unit of this strength is on it."""
        if self._total.get(block, 0) <= strength:
            return 0
        return self.taste.caution * (1 if self._hardest[block] > strength else 0.5)

    def exposure(self, place: int) -> float:
        """The chance that a territory or base is lost if it is left empty."""
        blocks = self.land.quarters if place == self.land.centre else [place]
        return 0.75 if any(block in self._total for block in blocks) else 0

    def post(self, kind: Kind, block: int) -> float:
        """What a unit is worth here: for itself, less its danger, and for the best prize that it is nearing."""
        if (worth := self._posts.get((kind, block))) is None:
            furthest, near, pull = kind.speed * self.turns_left, self.taste.far ** (1 / kind.speed), 0.0
            for prize, steps in self._lures.get(kind) or self._find_lures(kind):
                if prize <= pull:
                    break
                if (distance := steps[block]) <= furthest:
                    pull = max(pull, prize * near ** (distance or 1))
            worth = self._posts[kind, block] = self.unit(kind) * (1 - self.risk(kind.strength, block)) + pull
        return worth

    def _find_lures(self, kind: Kind) -> list[tuple[float, dict[int, int]]]:
        dawn, lures = self.dawn, []
        for place, prize in self.prizes.items():
            guard = dawn.units.get(place)
            is_ours = self.seat in (dawn.holders.get(place), dawn.bases.get(place))
            if guard and guard.seat != self.seat:
                dealt = blow(kind, dawn.armies[self.seat], dawn.armies[guard.seat])
                prize *= 1 if dealt > guard.kind.strength else 0.5 * dealt / guard.kind.strength
            elif is_ours:
                prize = min(prize, self.prizes[self.land.centre]) * 0.4 * self.exposure(place)
            if prize:
                lures.append((prize * self.taste.drive, self.land.steps[place]))
        self._lures[kind] = sorted(lures, key=lambda lure: -lure[0])
        return self._lures[kind]

    def guarding(self, kind: Kind, block: int) -> float:
        """What a unit saves by standing on its own territory or base."""
        place = self.land.territory.get(block, block)
        return self.prizes[place] * max(0, self.exposure(place) - self.risk(kind.strength, block))

    def holding(self, place: int) -> float:
        return self.prizes[place] * (1 - self.exposure(place))


outlook = lru_cache(maxsize=64)(Outlook)


def score(state: State, seat: int) -> float:
    view, land = outlook(state.dawn, seat, USUAL), state.box.land
    if (home := land.bases[seat]) not in state.bases:
        return 0
    worth = state.resources[seat] * view.fade * USUAL.thrift
    worth += sum(view.holding(place) for place in state.territory(seat))
    worth += view.holding(home) if home not in state.units or state.units[home].seat == seat else _HOME / 4
    centre = 0.0
    for block, (owner, kind, _) in state.units.items():
        if owner == seat:
            worth += view.post(kind, block)
            if block == home or state.holders.get(land.territory.get(block, block)) == seat:
                if block in land.quarters:
                    centre = max(centre, view.guarding(kind, block))
                else:
                    worth += view.guarding(kind, block)
    return worth + centre - 0.01 * state.waits * (seat == state.seat)
