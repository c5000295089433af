"""A list of squares and a path in; a Track out, with the squares spaced evenly along the path."""

import itertools
import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

from cardgen.base import limits
from cardgen.base.diagnostics import Origin, Problem, placed_at
from cardgen.base.geometry import Point, Rect, Route, bounds, parse_path
from cardgen.base.units import Size
from cardgen.game.boards import Square, Track
from cardgen.game.schema import types
from cardgen.game.schema.boards import TrackSettings
from cardgen.game.values import Items, Node, Value
from cardgen.load.sources import Sources

_EDGE_STEPS = 8
_SHORTEST = 0.6
"""A square's least length, as a share of the track's width."""


def read_track(typed: TrackSettings, size: Size, sources: Sources) -> Track:
    report, route, width = typed.report, _read_route(typed.path), typed.width
    entries = sources.listed(typed, TrackSettings.squares, frozenset({"kind", "label", "count"}))
    with placed_at(entries.origin):
        listed = _read_squares(entries)
    spacing = route.length / len(listed)
    squares = tuple(
        _square(route, index * spacing, spacing, width, fields, origin) for index, (fields, origin) in enumerate(listed)
    )
    is_race = "die" in typed or len({square.fields.get("kind") for square in squares}) > 1
    track = Track(typed.path, width, spacing, squares, _chances(typed.die), typed.origin_of("squares"), is_race)
    shortest = _SHORTEST * width if typed.min_length is None else typed.min_length
    if spacing < shortest or width <= 0:
        message = (
            f"{len(listed)} squares on a path of {route.length:.0f} mm are {spacing:.1f} mm each,"
            f" and need {shortest:.1f} mm"
        )
        hint = f"make the path {shortest * len(listed):.0f} mm long, take out squares, or lower `min_length`"
        report.error("track-fit", typed.origin_of("path"), message, hint)
    elif fault := _misfit(track, size):
        report.error("track-fit", typed.origin_of("path"), *fault)
    return track


def _chances(dice: Sequence[Sequence[int]]) -> dict[int, Fraction]:
    totals = {0: Fraction(1)}
    for faces in dice:
        rolled: dict[int, Fraction] = {}
        for (total, chance), face in itertools.product(totals.items(), faces):
            rolled[total + face] = rolled.get(total + face, 0) + chance / len(faces)
        totals = rolled
    return totals


def _read_route(data: Value) -> Route:
    hint = "write SVG path data in millimetres, such as M 20 20 H 200 A 30 30 0 0 1 200 80"
    try:
        outline = parse_path(str(data))
    except ValueError as error:
        raise Problem("track-fit", "this is not a path that can be read", hint, data.origin) from error
    if [command for command, _ in outline].count("M") == 1:
        route = Route(outline)
        if 0 < route.length < math.inf:
            return route
    raise Problem("track-fit", "a track's path must be one unbroken line", hint, data.origin)


def _read_squares(entries: Items) -> list[tuple[Mapping[str, Node], Origin]]:
    squares: list[tuple[Mapping[str, Node], Origin]] = []
    for entry in entries:
        fields = types.kind_and_fields(entry)
        count = types.whole(fields.pop("count")) if "count" in fields else 1
        limits.enforce(len(squares) + count, limits.COPIES_OF_ONE, "squares in a track", entry.origin)
        squares += [(fields, entry.origin)] * count
    if len(squares) < 2:
        raise Problem("track-fit", "a track needs two squares or more")
    return squares


def _square(
    route: Route, start: float, length: float, width: float, fields: Mapping[str, Node], origin: Origin
) -> Square:
    def beside(distance: float, offset: float) -> Point:
        (x, y), heading = route.at(distance), route.heading(distance, width / 8)
        return x - offset * math.sin(heading), y + offset * math.cos(heading)

    stops = [start + length * step / _EDGE_STEPS for step in range(_EDGE_STEPS + 1)]
    corners = (*(beside(stop, -width / 2) for stop in stops), *(beside(stop, width / 2) for stop in reversed(stops)))
    middle = start + length / 2
    return Square(route.at(middle), math.degrees(route.heading(middle, width / 8)), corners, fields, origin)


def _misfit(track: Track, size: Size) -> tuple[str, str] | None:
    for number, square in enumerate(track.squares, 1):
        if (over := bounds(square.corners).overhang(Rect(0, 0, *size))) > 0.01:
            return f"square {number} runs {over:.1f} mm off the board", "move the path in, or make the board larger"
        left, right = square.corners[: _EDGE_STEPS + 1], square.corners[:_EDGE_STEPS:-1]
        for (ax, ay), (bx, by) in zip(_steps_along(left), _steps_along(right), strict=True):
            # On too sharp a bend, the inner edge runs backwards.
            if ax * bx + ay * by < -1e-6:
                hint = f"round the corner to a radius of {track.width / 2:g} mm or more"
                return f"the path bends too sharply at square {number}", hint
    count = len(track.squares)
    closed = math.dist(track.squares[0].corners[0], track.squares[-1].corners[_EDGE_STEPS]) < track.width / 4
    for (i, first), (j, second) in itertools.combinations(enumerate(track.squares, 1), 2):
        apart = min(j - i, count - j + i) if closed else j - i
        near = math.dist(first.centre, second.centre) < track.width + track.spacing
        if apart > 1 and near and any(_inside(point, first.corners) for point in _inner_points(second)):
            return f"squares {i} and {j} overlap", f"keep the path {track.width:g} mm from itself"
    return None


def _steps_along(edge: Sequence[Point]) -> list[Point]:
    return [(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in itertools.pairwise(edge)]


def _inner_points(square: Square) -> list[Point]:
    """Just inside its outline, so that squares which only touch don't count."""
    x, y = square.centre
    return [square.centre, *((x + (px - x) * 0.97, y + (py - y) * 0.97) for px, py in square.corners)]


def _inside(point: Point, corners: tuple[Point, ...]) -> bool:
    x, y = point
    edges = zip(corners, (*corners[1:], corners[0]), strict=True)
    crossings = 0
    for (x0, y0), (x1, y1) in edges:
        if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
            crossings += 1
    return crossings % 2 == 1
