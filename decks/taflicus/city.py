"""The board's geometry. A square is one bit of a number, so any set of squares is a number too."""

from collections.abc import Iterator

from cardgen.api import Deck

DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def each(squares: int) -> Iterator[int]:
    while squares:
        # This leaves only the lowest bit.
        square = squares & -squares
        yield square
        squares ^= square


class City:
    def __init__(self, board: Deck) -> None:
        spaces = {1 << number: space for number, space in enumerate(board.spaces.values())}
        self.names = {square: space.name for square, space in spaces.items()}
        self.squares = {name: square for square, name in self.names.items()}
        self.places = {square: (space.row, space.column) for square, space in spaces.items()}
        at = {place: square for square, place in self.places.items()}

        def of_kind(kind: str) -> int:
            return sum(square for square, space in spaces.items() if space.fields["kind"] == kind)

        def ray(row: int, column: int, down: int, across: int) -> list[int]:
            square = at.get((row + down, column + across))
            return [square, *ray(row + down, column + across, down, across)] if square else []

        self.corners = of_kind("corner")
        self.centre = of_kind("centre")
        self.streets = of_kind("street")
        self.zones = self.corners | of_kind("approach")
        self.rays = {square: [ray(*place, *way) for way in DIRECTIONS] for square, place in self.places.items()}
        """For each square, the squares in each direction, nearest first."""
        self.edge = sum(square for square, rays in self.rays.items() if not all(rays))
        self.lines = self.within(len(spaces))
        self.beside = self.within(1)
        self.behind: dict[int, dict[int, int]] = {square: {} for square in spaces}
        """`behind[target][pusher]` is where a push sends the target, or 0 for off the board."""
        self.towards: dict[int, dict[int, int]] = {square: {} for square in spaces}
        """`towards[square][other]` is every square in that direction."""
        for square, rays in self.rays.items():
            for way, others in enumerate(rays):
                opposite = rays[(way + 2) % len(DIRECTIONS)]
                self.behind[square] |= dict.fromkeys(others, opposite[0] if opposite else 0)
                self.towards[square] |= dict.fromkeys(others, sum(others))
        self._sights: dict[int, dict[int, int]] = {square: {} for square in spaces}

    def within(self, distance: int) -> dict[int, int]:
        """For each square, those of its row and column that are no further away than this."""
        return {square: sum(sum(ray[:distance]) for ray in rays) for square, rays in self.rays.items()}

    def in_line_with(self, squares: int) -> int:
        found = 0
        for square in each(squares):
            found |= self.lines[square]
        return found

    def distance(self, square: int, other: int) -> int:
        row, column = self.places[square]
        other_row, other_column = self.places[other]
        return abs(row - other_row) + abs(column - other_column)

    def between(self, square: int, other: int) -> int:
        return self.towards[square][other] & self.towards[other][square]

    def sight(self, square: int, pieces: int) -> int:
        """The squares in a clear line from this one, with the first piece in each direction."""
        pieces &= self.lines[square]
        seen = self._sights[square].get(pieces)
        if seen is None:
            seen = 0
            for ray in self.rays[square]:
                for other in ray:
                    seen |= other
                    if other & pieces:
                        break
            self._sights[square][pieces] = seen
        return seen
