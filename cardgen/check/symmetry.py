"""`symmetry:`: whether a grid or a network looks the same from each side."""

import math
from collections.abc import Hashable
from statistics import fmean

from cardgen.base.diagnostics import Problem, listing, one_of
from cardgen.base.geometry import Matrix, Point, bounds, rotation, translation
from cardgen.check.boards import Map, map_of
from cardgen.check.context import Context
from cardgen.game.boards import Grid, Network, coordinate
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
    x, y = map(fmean, zip(*points.values(), strict=True)) if way in ("third-turn", "sixth-turn") else (box.cx, box.cy)
    matrix, near = translation(x, y) @ _WAYS[way] @ translation(-x, -y), dict[tuple[int, int], list[Hashable]]()
    for spot, (x, y) in points.items():
        for key in {(int((x + a) // 10), int((y + b) // 10)) for a in (-_NEAR, _NEAR) for b in (-_NEAR, _NEAR)}:
            near.setdefault(key, []).append(spot)

    def at(point: Point) -> Hashable | None:
        found = near.get((int(point[0] // 10), int(point[1] // 10)), ())
        return next((spot for spot in found if math.dist(points[spot], point) <= _NEAR), None)

    return {spot: at(matrix.point(*point)) for spot, point in points.items()}


def check_symmetry(entry: SymmetryCheck, context: Context) -> None:
    name, board = map_of(entry, context)
    at, ways = board.spots, entry.symmetry
    numeric = {key for cell in board.cells for key, value in cell.fields.items() if as_number(value) is not None}
    known = sorted({key for cell in board.cells for key in cell.fields})
    for field in (typed := entry.compare):
        if field_key(field) not in known:
            raise Problem("unknown-field", f'no cell has a field "{field}"', one_of(field, known), field.origin)
    compared = [*map(field_key, typed)] or ["kind", *sorted(numeric)]
    images = [_images(board, way) for way in ways]
    is_square = isinstance(board, Grid) and not board.hexes
    for way, image in zip(ways, images, strict=True):
        if isinstance(board, Grid) and is_square and None in image.values() and len(at) == board.rows * board.columns:
            raise Problem(
                "wrong-kind",
                f"a map of {board.columns} by {board.rows} can't have that symmetry",
                "use half-turn",
                way.origin,
            )

    def called(spot: Hashable) -> str:
        return coordinate(*spot) if isinstance(spot, tuple) else at[spot].coordinate

    def essence(spot: Hashable) -> tuple[str, ...]:
        stand_in = "" if isinstance(board, Network) else at[spot].symbol
        return tuple(str(at[spot].fields.get(key, "")) or stand_in * (key == "kind") for key in compared)

    def shown(spot: Hashable) -> str:
        return ", ".join(filter(None, essence(spot))) if isinstance(board, Network) else at[spot].symbol

    def warn(spot: Hashable, fact: str, hint: str = "make them alike") -> None:
        origin = (
            board.row_origins[spot[0]]
            if isinstance(board, Grid) and isinstance(spot, tuple) and is_square
            else at[spot].origin
        )
        context.report.warning(
            "asymmetric",
            origin,
            f'"{name}" is not symmetric: {called(spot)} {fact}',
            hint,
            about=f"{name} {called(spot)}",
        )

    seen: set[Hashable] = set()
    for start in (spot for spot in at if spot not in seen):
        orbit = [start]
        for spot in orbit:
            orbit += dict.fromkeys(
                image[spot] for image in images if image[spot] is not None and image[spot] not in orbit
            )
        seen.update(orbit)
        # The odd one out is likelier to be the slip than those that agree.
        essences = [essence(spot) for spot in orbit]
        agreeing = [spot for spot in orbit if essence(spot) == max(essences, key=essences.count)]
        for spot in orbit:
            if spot not in agreeing:
                warn(spot, f'is "{shown(spot)}", against "{shown(agreeing[0])}" at {listing(map(called, agreeing))}')
            elif not is_square and any(image[spot] is None for image in images):
                warn(spot, "has nothing in the place that matches it", "add its twin, or move it")
    for route in board.ways if isinstance(board, Network) else ():
        one, other = route.ends
        for twins in ((image[one], image[other]) for image in images if image[one] and image[other]):
            if board.steps_from(twins[0]).count((twins[1], route.length)) < board.steps_from(one).count(
                (other, route.length)
            ):
                across = " to ".join(map(called, twins))
                fact = f"the route from {one.name} to {other.name} has none of its length from {across}"
                context.report.warning(
                    "asymmetric",
                    route.origin,
                    f'"{name}" is not symmetric: {fact}',
                    "make them alike",
                    about=f"{name} {one.name} {other.name}",
                )
