"""Reads a board's `network:`: places, and routes that keep clear of them and of each other."""

import itertools
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report, did_you_mean
from cardgen.base.geometry import Point, Rect
from cardgen.base.units import Size
from cardgen.game.boards import Cell, Network, Way
from cardgen.game.headers import HEADERS
from cardgen.game.schema import types
from cardgen.game.schema.boards import NetworkSettings
from cardgen.game.values import Entries, Items, Node, Value
from cardgen.load.network_labels import place_labels
from cardgen.load.sources import Sources, source_for

_BENDS = (0, *(side * share / 10 for share in range(1, 9) for side in (1, -1)))
_STEP = 1.0
_PLACE_HEADERS = frozenset({"place", "x", "y", "at"})
_ROUTE_HEADERS = frozenset({"from", "to", "between", "length"})


class _AskedRoute(NamedTuple):
    ends: tuple[Cell, Cell]
    fields: dict[str, Node]
    node: Node

    @property
    def span(self) -> float:
        return math.dist(*(end.centre for end in self.ends))


def read_network(typed: NetworkSettings, size: Size, sources: Sources) -> Network:
    report = typed.report
    listed_places = _listed_places(typed, sources)
    listed_routes = sources.listed(typed, NetworkSettings.routes, _ROUTE_HEADERS)
    limits.enforce(len(listed_places), limits.PLACES, "places in a network", typed.origin_of("places"))
    limits.enforce(len(listed_routes), limits.PLACES, "routes in a network", typed.origin_of("routes"))
    places: dict[str, Cell] = {}
    for name, node in listed_places:
        with report.catching(name.origin):
            place = _place(name, node, typed.place_size, size)
            _check_is_clear(place, places.values())
            places[name.casefold()] = place
    parallel: dict[frozenset[Cell], list[_AskedRoute]] = {}
    for node in listed_routes:
        with report.catching(node.origin):
            route = _route(node, places)
            parallel.setdefault(frozenset(route.ends), []).append(route)
    ways = _ways(parallel.values(), typed.route_width, list(places.values()), size, report)
    if not places:
        raise Problem("missing-key", "the network has no places", origin=typed.origin)
    labels = place_labels(list(places.values()), ways, typed.route_width, size, report)
    return Network(tuple(places.values()), tuple(ways), typed.route_width, labels)


def _listed_places(typed: NetworkSettings, sources: Sources) -> list[tuple[Value, Node]]:
    """In a sheet, each place is a row with its name, X and Y."""
    if not source_for(typed, NetworkSettings.places):
        return list(typed.places)
    places: list[tuple[Value, Node]] = []
    for row in map(types.entries, sources.listed(typed, NetworkSettings.places, _PLACE_HEADERS)):
        with typed.report.catching(row.origin):
            name = next((row.pop(key) for key in ("name", "place", *HEADERS["name"]) if key in row), None)
            if name is None or not ("at" in row or {"x", "y"} <= row.keys()):
                hint = "give the sheet the columns Name, X and Y, and fill them in"
                raise Problem("missing-key", "this place lacks its name or its position", hint)
            if "at" not in row:
                row["at"] = Items.of([row.pop("x"), row.pop("y")], row.origin)
            places.append((types.text(name), row))
    return places


def _check_is_clear(place: Cell, others: Iterable[Cell]) -> None:
    for other in others:
        overlaps = math.dist(place.centre, other.centre) < (place.rect.width + other.rect.width) / 2
        if overlaps or other.name.casefold() == place.name.casefold():
            message = f'"{place.name}" lies on "{other.name}", or has its name'
            raise Problem("slot-overlap", message, "move or rename one")


def _ways(
    bundles: Iterable[list[_AskedRoute]], width: float, places: Sequence[Cell], board: Size, report: Report
) -> list[Way]:
    """Each bundle is the routes between one pair of places, which run side by side."""
    ways = []
    taken: set[tuple[int, int]] = set()
    reach = range(-round(width), round(width) + 1)
    # Short routes go first, so that it is the long ones which bend.
    for bundle in sorted(bundles, key=lambda bundle: bundle[0].span):
        first = bundle[0]
        bend = _bend(first, len(bundle) * width / 2, places, board, taken, report)
        for number, route in enumerate(bundle):
            with report.catching(route.node.origin):
                points = _course(first.ends, bend, (number - (len(bundle) - 1) / 2) * (width + 0.6))
                length = types.positive(route.fields["length"]) if route.fields.get("length") else 1
                if (len(points) - 1) * _STEP < length * 3:
                    message = f"this route has no room for a length of {length}"
                    raise Problem("bad-size", message, "move its places apart")
                ways.append(Way(route.ends, length, tuple(points), route.fields, route.node.origin))
                taken.update((round(x) + a, round(y) + b) for x, y in points[::3] for a in reach for b in reach)
    return sorted(ways, key=lambda way: way.origin)


def _place(name: Value, node: Node, usual: float, board: Size) -> Cell:
    fields = types.kind_and_fields(node) if isinstance(node, Entries) else {"kind": Value("", node.origin), "at": node}
    if "at" not in fields:
        raise Problem("missing-key", f'"{name}" has no position', "add `at: [x, y]`")
    x, y = types.point(fields.pop("at"))
    side = types.length(fields.pop("size")) if "size" in fields else usual
    rect = Rect(x - side / 2, y - side / 2, side, side)
    if side < 2 or rect.overhang(Rect(0, 0, *board)) > 0.01:
        raise Problem("off-board", f'"{name}" is too small, or runs off the board, which is {board}', "move it")
    return Cell(0, 0, 1, 1, rect, str(name), {"label": name, **fields}, (), name.origin, name=name)


def _route(node: Node, places: Mapping[str, Cell]) -> _AskedRoute:
    fields: dict[str, Node] = types.board_fields(node) if isinstance(node, Entries) else {"between": node}
    given = [fields.pop(key) for key in ("between", "from", "to") if key in fields]
    names = [name for each in given for name in types.texts(each)]
    if len(names) == 1:
        names = [Value(name, node.origin) for name in re.split(r" +[-–] +|, *", names[0])]
    for name in names:
        if name.casefold() not in places:
            hint = did_you_mean(name, (place.name for place in places.values()))
            raise Problem("unknown-value", f'there is no place "{name}"', hint, name.origin)
    ends = [places[name.casefold()] for name in names]
    if len(ends) != 2 or ends[0] is ends[1]:
        hint = "write it like {between: [York, Hull], length: 2}"
        raise Problem("wrong-kind", "a route joins two different places", hint)
    return _AskedRoute((ends[0], ends[1]), fields, node)


def _course(ends: tuple[Cell, Cell], bend: float, offset: float) -> list[Point]:
    """A point every millimetre or so, from the rim of one place to that of the other."""
    (ax, ay), (bx, by) = (end.centre for end in ends)
    length = math.hypot(bx - ax, by - ay)
    steps = math.ceil(length / _STEP)
    points = []
    for step in range(steps + 1):
        along = step / steps
        out = 2 * bend * along * (1 - along) + offset / length
        points.append((ax + (bx - ax) * along - (by - ay) * out, ay + (by - ay) * along + (bx - ax) * out))
    return [point for point in points if all(math.dist(point, end.centre) > end.rect.width / 2 + 1 for end in ends)]


def _bend(
    route: _AskedRoute, reach: float, places: Sequence[Cell], board: Size, taken: set[tuple[int, int]], report: Report
) -> float:
    """The least that takes it round every other place, and does not run along another route."""
    ends = route.ends

    def is_near(place: Cell) -> bool:
        detour = sum(math.dist(place.centre, end.centre) for end in ends)
        return place not in ends and detour < 1.5 * route.span + 4 * place.rect.width

    near = list(filter(is_near, places))
    clear: dict[float, float] = {}
    for bend in _BENDS:
        points = _course(ends, bend, 0)[::2]
        is_on_board = all(reach < x < board.width - reach and reach < y < board.height - reach for x, y in points)
        if is_on_board and all(
            math.dist(point, each.centre) > each.rect.width / 2 + reach + 1
            for point, each in itertools.product(points, near)
        ):
            clear[bend] = sum((round(x), round(y)) in taken for x, y in points) + 14 * abs(bend)
        if clear and min(clear.values()) <= 14 * abs(bend):
            break
    if clear:
        return min(clear, key=clear.__getitem__)
    about = f"{ends[0].name} to {ends[1].name}"
    report.warning(
        "crowded",
        route.node.origin,
        f"the route from {about} can't keep clear of the other places",
        "move one",
        about=about,
    )
    return 0
