"""What things are worth to a bot, in resources. The weights here are opinions, and no part of the rules."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from box import Kind, Land
from state import State, TurnStart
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

    def __init__(self, table: TurnStart, seat: int, taste: Taste) -> None:
        self.table = table
        self.seat = seat
        self.taste = taste
        self.land = table.box.land
        self.turns_left = table.box.rounds - table.round
        if seat in table.to_come:
            self.turns_left += 1
        self.fade = min(1, self.turns_left / 5) + 0.02
        """Units and resources count for nothing at the end."""
        self.prizes = self._read_prizes()
        """What each territory and base is worth."""
        self._hardest: dict[int, int] = {}
        """The hardest blow that can land on each block before this seat's next turn."""
        self._total: dict[int, int] = {}
        """The most damage that one army can deal there."""
        self._read_threats()
        self._lures: dict[Kind, list[tuple[float, dict[int, int]]]] = {}
        self._posts: dict[tuple[Kind, int], float] = {}

    def _read_prizes(self) -> dict[int, float]:
        table, taste = self.table, self.taste
        # Early on a territory is mostly its income, and by the end it is only its point.
        point = taste.land + 25 * 0.75**self.turns_left
        paydays = min(self.turns_left, 5)
        prizes = {place: point + 0.7 * income * paydays for place, income in self.land.income.items()}
        prizes[self.land.centre] *= taste.centre
        held = Counter(table.holders.values())
        for place, holder in table.holders.items():
            if holder != self.seat:
                lead = held[holder] - len(table.holders) / len(table.bases)
                prizes[place] *= max(0.5, 1 + taste.envy * lead)
        for block, owner in table.bases.items():
            prizes[block] = _HOME if owner == self.seat else taste.conquest
        return prizes

    def _read_threats(self) -> None:
        table, hardest, total = self.table, self._hardest, self._total
        by_army: list[dict[int, int]] = [{} for _ in table.armies]
        for start, (enemy, kind, _) in table.units.items():
            plays_again = table.round < table.box.rounds or enemy in table.to_come
            if enemy == self.seat or not plays_again:
                continue
            usual = blow(kind, table.armies[enemy], table.armies[self.seat], is_on_base=False)
            on_base = blow(kind, table.armies[enemy], table.armies[self.seat], is_on_base=True)
            sums = by_army[enemy]
            for block in _within(self.land, start, kind.speed):
                dealt = on_base if block in self.land.bases else usual
                together = sums.get(block, 0) + dealt
                sums[block] = together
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
        worth = self._posts.get((kind, block))
        if worth is None:
            worth = self.unit(kind) * (1 - self.risk(kind.strength, block)) + self._pull(kind, block)
            self._posts[kind, block] = worth
        return worth

    def _pull(self, kind: Kind, block: int) -> float:
        furthest = kind.speed * self.turns_left
        left_after_a_step = self.taste.far ** (1 / kind.speed)
        pull = 0.0
        for prize, steps in self._lures.get(kind) or self._find_lures(kind):
            if prize <= pull:
                break
            if steps[block] <= furthest:
                pull = max(pull, prize * left_after_a_step ** (steps[block] or 1))
        return pull

    def _find_lures(self, kind: Kind) -> list[tuple[float, dict[int, int]]]:
        """What each prize is worth to this kind of unit, the best first, with the steps to it."""
        table = self.table
        lures = []
        for place, prize in self.prizes.items():
            guard = table.units.get(place)
            is_ours = self.seat in (table.holders.get(place), table.bases.get(place))
            if guard and guard.seat != self.seat:
                dealt = blow(
                    kind, table.armies[self.seat], table.armies[guard.seat], is_on_base=place in self.land.bases
                )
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
    land = state.box.land
    home = land.bases[seat]
    if home not in state.bases:
        return 0
    view = outlook(state.turn_start, seat, USUAL)
    worth = state.resources[seat] * view.fade * USUAL.thrift
    worth += sum(view.holding(place) for place in state.territory(seat))
    is_besieged = home in state.units and state.units[home].seat != seat
    worth += _HOME / 4 if is_besieged else view.holding(home)

    best_in_centre = 0.0
    for block, (owner, kind, _) in state.units.items():
        if owner != seat:
            continue
        worth += view.post(kind, block)
        is_guard = block == home or state.holders.get(land.territory.get(block, block)) == seat
        if is_guard and block in land.quarters:
            best_in_centre = max(best_in_centre, view.guarding(kind, block))
        elif is_guard:
            worth += view.guarding(kind, block)
    dithering = 0.01 * state.waits if seat == state.seat else 0
    return worth + best_in_centre - dithering
