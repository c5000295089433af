"""The map, units and armies, read from game.yaml and map.yaml. A block is known by its number."""

from dataclasses import dataclass
from functools import cache
from string import ascii_uppercase

from cardgen.api import Card, Game, Space


@dataclass(frozen=True, slots=True, eq=False)
class Kind:
    name: str
    cost: int
    strength: int
    speed: int


@dataclass(frozen=True, slots=True)
class Army:
    name: str
    role: str
    prey: str
    bonus: int
    counters: dict[Kind, int]


class Land:
    """A territory is known by its first block, which matters only for the centre."""

    def __init__(self, spaces: list[Space]) -> None:
        self.width = max(space.column for space in spaces)
        self.height = max(space.row for space in spaces)
        blocks = range(self.width * self.height)
        at = {self._block(space.row - 1, space.column - 1): space for space in spaces}

        def of_kind(kind: str) -> list[int]:
            return sorted(block for block, space in at.items() if space.fields["kind"] == kind)

        self.rocks = set(of_kind("rock"))
        self.income = {block: int(space.fields["income"]) for block, space in at.items() if "income" in space.fields}
        [self.centre] = of_kind("centre")
        # A cell that spans several blocks is listed only at the first of them.
        self.quarters = [self.centre, *(block for block in blocks if block not in at)]
        self.territory = {block: block for block in self.income} | dict.fromkeys(self.quarters, self.centre)
        top_left, top_right, bottom_left, bottom_right = of_kind("base")
        self.bases = [top_left, top_right, bottom_right, bottom_left]
        """Clockwise."""
        self.beside = [self._beside(block) for block in blocks]
        self.steps = [self._steps(block) for block in blocks]
        """From each block to each other that can be reached, nearest first."""

    def _block(self, row: int, column: int) -> int:
        return row * self.width + column

    def _beside(self, block: int) -> list[int]:
        row, column = divmod(block, self.width)
        near = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
        inside = [self._block(y, x) for y, x in near if 0 <= y < self.height and 0 <= x < self.width]
        return [other for other in inside if other not in self.rocks]

    def _steps(self, start: int) -> dict[int, int]:
        steps = {start: 0}
        queue = [start]
        for block in queue:
            for other in self.beside[block]:
                if other not in steps:
                    steps[other] = steps[block] + 1
                    queue.append(other)
        return steps

    def name(self, block: int) -> str:
        row, column = divmod(block, self.width)
        return f"{ascii_uppercase[column]}{row + 1}"


@cache
def _land(spaces: tuple[Space, ...]) -> Land:
    return Land(list(spaces))


def _kind(card: Card) -> Kind:
    fields = card.fields
    return Kind(card.name, int(fields["cost"]), int(fields["strength"]), int(fields["speed"]))


class Box:
    """What never changes in a game."""

    def __init__(self, game: Game) -> None:
        spaces = game.boards["map"].spaces.values()
        tables = game.tables
        self.land = _land(tuple(space for space in spaces if space.row))
        self.rounds = sum(space.fields["kind"] == "round" for space in spaces)
        self.start = int(tables["rules"]["start"])
        self.base_income = int(tables["rules"]["base_income"])
        self.kinds = {card.name: _kind(card) for card in game.decks["units"].cards if card.count}
        self.armies = []
        for card in game.decks["roles"].cards:
            role = card.fields["role"]
            own = (each for each in game.tokens["counters"].cards if each.fields["army"]["name"] == card.name)
            counters = {self.kinds[each.name]: each.count for each in own if each.name in self.kinds}
            self.armies.append(Army(card.name, role, tables["prey"][role], int(tables["bonus"][role]), counters))
