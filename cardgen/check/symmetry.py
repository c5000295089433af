"""`symmetry:`: whether a grid or a network looks the same from each side."""

import math
from collections.abc import Hashable
from statistics import fmean

from cardgen.base.diagnostics import Problem, Report, listing, one_of
from cardgen.base.geometry import Matrix, Point, bounds, rotation, translation
from cardgen.check.boards import Map, map_of
from cardgen.check.context import Context
from cardgen.game.boards import Grid, Network, Way, coordinate
from cardgen.game.schema.checks import SymmetryCheck
from cardgen.game.values import as_number, field_key

_WAYS = {"left-right": Matrix(a=-1), "top-bottom": Matrix(d=-1), "diagonal": Matrix(0, 1, 1, 0)}
_WAYS |= {f"{name}-turn": rotation(360 / n) for name, n in (("half", 2), ("third", 3), ("quarter", 4), ("sixth", 6))}
_NEAR = 1.5
"""A network's places are set by eye."""


def _images(board: Map, way: str) -> dict[Hashable, Hashable | None]:
    """Where each spot goes, if there is one there."""
    points = {spot: board.position(spot) for spot in board.spots}
    box = bounds(points.values())
    x, y = box.cx, box.cy
    if way in ("third-turn", "sixth-turn"):
        # The middle of a triangle is not that of the box round it.
        x, y = map(fmean, zip(*points.values(), strict=True))
    matrix = translation(x, y) @ _WAYS[way] @ translation(-x, -y)
    near: dict[tuple[int, int], list[Hashable]] = {}
    for spot, (x, y) in points.items():
        for key in {(int((x + a) // 10), int((y + b) // 10)) for a in (-_NEAR, _NEAR) for b in (-_NEAR, _NEAR)}:
            near.setdefault(key, []).append(spot)

    def at(point: Point) -> Hashable | None:
        found = near.get((int(point[0] // 10), int(point[1] // 10)), ())
        return next((spot for spot in found if math.dist(points[spot], point) <= _NEAR), None)

    return {spot: at(matrix.point(*point)) for spot, point in points.items()}


def check_symmetry(entry: SymmetryCheck, context: Context) -> None:
    name, board = map_of(entry, context)
    symmetry = _Symmetry(name, board, entry, context.report)
    seen: set[Hashable] = set()
    for start in board.spots:
        if start not in seen:
            orbit = symmetry.orbit_of(start)
            seen.update(orbit)
            symmetry.check_orbit(orbit)
    if isinstance(board, Network):
        for route in board.ways:
            symmetry.check_route(board, route)


def _compared_fields(entry: SymmetryCheck, board: Map) -> list[str]:
    known = sorted({key for cell in board.cells for key in cell.fields})
    for field in entry.compare:
        if field_key(field) not in known:
            raise Problem("unknown-field", f'no cell has a field "{field}"', one_of(field, known), field.origin)
    numeric = {key for cell in board.cells for key, value in cell.fields.items() if as_number(value) is not None}
    return [*map(field_key, entry.compare)] or ["kind", *sorted(numeric)]


class _Symmetry:
    def __init__(self, name: str, board: Map, entry: SymmetryCheck, report: Report) -> None:
        self.name, self.board, self.report = name, board, report
        self.compared = _compared_fields(entry, board)
        self.images = [_images(board, way) for way in entry.symmetry]
        self.squares = board if isinstance(board, Grid) and not board.hexes else None
        if self.squares and len(board.spots) == self.squares.rows * self.squares.columns:
            for way, image in zip(entry.symmetry, self.images, strict=True):
                if None in image.values():
                    message = f"a map of {self.squares.columns} by {self.squares.rows} can't have that symmetry"
                    raise Problem("wrong-kind", message, "use half-turn", way.origin)

    def orbit_of(self, start: Hashable) -> list[Hashable]:
        """The spots that must be like it."""
        orbit = [start]
        for spot in orbit:
            twins = (image[spot] for image in self.images)
            orbit += dict.fromkeys(twin for twin in twins if twin is not None and twin not in orbit)
        return orbit

    def check_orbit(self, orbit: list[Hashable]) -> None:
        # The odd one out is likelier to be the slip than those that agree.
        contents = [self._contents(spot) for spot in orbit]
        usual = max(contents, key=contents.count)
        agreeing = [spot for spot, own in zip(orbit, contents, strict=True) if own == usual]
        for spot in orbit:
            if spot not in agreeing:
                others = listing(map(self._called, agreeing))
                self._warn(spot, f'is "{self._shown(spot)}", against "{self._shown(agreeing[0])}" at {others}')
            elif not self.squares and any(image[spot] is None for image in self.images):
                self._warn(spot, "has nothing in the place that matches it", "add its twin, or move it")

    def check_route(self, network: Network, route: Way) -> None:
        one, other = route.ends
        parallel = network.steps_from(one).count((other, route.length))
        for image in self.images:
            start, end = image[one], image[other]
            if start and end and network.steps_from(start).count((end, route.length)) < parallel:
                across = f"{self._called(start)} to {self._called(end)}"
                fact = f"the route from {one.name} to {other.name} has none of its length from {across}"
                message, about = f'"{self.name}" is not symmetric: {fact}', f"{self.name} {one.name} {other.name}"
                self.report.warning("asymmetric", route.origin, message, "make them alike", about=about)

    def _called(self, spot: Hashable) -> str:
        return coordinate(*spot) if isinstance(spot, tuple) else self.board.spots[spot].coordinate

    def _contents(self, spot: Hashable) -> tuple[str, ...]:
        """On a grid, a cell's symbol stands for its kind if it has none."""
        cell = self.board.spots[spot]
        fields = {key: str(cell.fields.get(key, "")) for key in self.compared}
        if fields.get("kind") == "" and isinstance(self.board, Grid):
            fields["kind"] = cell.symbol
        return tuple(fields.values())

    def _shown(self, spot: Hashable) -> str:
        if isinstance(self.board, Network):
            return ", ".join(filter(None, self._contents(spot)))
        return self.board.spots[spot].symbol

    def _warn(self, spot: Hashable, fact: str, hint: str = "make them alike") -> None:
        origin = self.board.spots[spot].origin
        if self.squares and isinstance(spot, tuple):
            row, _ = spot
            origin = self.squares.row_origins[row]
        message = f'"{self.name}" is not symmetric: {self._called(spot)} {fact}'
        self.report.warning("asymmetric", origin, message, hint, about=f"{self.name} {self._called(spot)}")
