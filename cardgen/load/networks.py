"""Reads a board's `network:`: places, and routes that keep clear of them and of each other."""

import itertools
import math
import re
from collections.abc import Mapping, Sequence

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report, did_you_mean
from cardgen.base.geometry import Point, Rect
from cardgen.base.units import Size
from cardgen.game.boards import Cell, Network, Way
from cardgen.game.schema import types
from cardgen.game.schema.boards import NetworkSettings
from cardgen.game.values import Entries, Node, Value
from cardgen.load.network_labels import place_labels

_BENDS = (0, *(side * share / 10 for share in range(1, 9) for side in (1, -1)))
_STEP = 1.0


def read_network(typed: NetworkSettings, size: Size) -> Network:
    report, places = typed.report, dict[str, Cell]()
    typed_places = list(typed.places)
    limits.enforce(len(typed_places), limits.PLACES, "places in a network", typed.origin_of("places"))
    limits.enforce(len(typed.routes), limits.PLACES, "routes in a network", typed.origin_of("routes"))
    for name, node in typed_places:
        with report.catching(name.origin):
            place = _place(name, node, typed.place_size, size)
            for other in places.values():
                if (
                    other.name.casefold() == name.casefold()
                    or math.dist(place.centre, other.centre) < (place.rect.width + other.rect.width) / 2
                ):
                    raise Problem(
                        "slot-overlap", f'"{name}" lies on "{other.name}", or has its name', "move or rename one"
                    )
            places[name.casefold()] = place
    asked: dict[frozenset[Cell], list[tuple[tuple[Cell, Cell], dict[str, Node], Node]]] = {}
    for node in typed.routes:
        with report.catching(node.origin):
            ends, fields = _route(node, places)
            asked.setdefault(frozenset(ends), []).append((ends, fields, node))
    ways: list[Way] = []
    taken: set[tuple[int, int]] = set()
    # Short routes go first, so that it is the long ones which bend.
    for alike in sorted(asked.values(), key=lambda alike: math.dist(*(end.centre for end in alike[0][0]))):
        ends, width = alike[0][0], typed.route_width
        bend = _bend(ends, len(alike) * width / 2, [*places.values()], size, taken, alike[0][2], report)
        for number, (own, fields, node) in enumerate(alike):
            with report.catching(node.origin):
                points = _course(ends, bend, (number - (len(alike) - 1) / 2) * (width + 0.6))
                length = types.positive(fields["length"]) if fields.get("length") else 1
                if (len(points) - 1) * _STEP < length * 3:
                    raise Problem(
                        "bad-size", f"this route has no room for a length of {length}", "move its places apart"
                    )
                ways.append(Way(own, length, tuple(points), fields, node.origin))
                reach = range(-round(width), round(width) + 1)
                taken.update((round(x) + a, round(y) + b) for x, y in points[::3] for a in reach for b in reach)
    ways.sort(key=lambda way: way.origin)
    if not places:
        raise Problem("missing-key", "the network has no places", origin=typed.origin)
    labels = place_labels([*places.values()], ways, typed.route_width, size, report)
    return Network(tuple(places.values()), tuple(ways), typed.route_width, labels)


def _place(name: Value, node: Node, usual: float, board: Size) -> Cell:
    fields = types.kind_and_fields(node) if isinstance(node, Entries) else {"kind": Value("", node.origin), "at": node}
    if "at" not in fields:
        raise Problem("missing-key", f'"{name}" has no position', "add `at: [x, y]`")
    (x, y), side = types.point(fields.pop("at")), types.length(fields.pop("size")) if "size" in fields else usual
    if side < 2 or (rect := Rect(x - side / 2, y - side / 2, side, side)).overhang(Rect(0, 0, *board)) > 0.01:
        raise Problem("off-board", f'"{name}" is too small, or runs off the board, which is {board}', "move it")
    return Cell(0, 0, 1, 1, rect, str(name), {"label": name, **fields}, (), name.origin, name=name)


def _route(node: Node, places: Mapping[str, Cell]) -> tuple[tuple[Cell, Cell], dict[str, Node]]:
    fields: dict[str, Node] = types.board_fields(node) if isinstance(node, Entries) else {"between": node}
    given = [fields.pop(key) for key in ("between", "from", "to") if key in fields]
    names = [name for each in given for name in types.texts(each)]
    names = [Value(name, node.origin) for name in re.split(r" +[-–] +|, *", names[0])] if len(names) == 1 else names
    for name in (name for name in names if name.casefold() not in places):
        hint = did_you_mean(name, (place.name for place in places.values()))
        raise Problem("unknown-value", f'there is no place "{name}"', hint, name.origin)
    if len(names) != 2 or names[0].casefold() == names[1].casefold():
        raise Problem(
            "wrong-kind", "a route joins two different places", "write it like {between: [York, Hull], length: 2}"
        )
    return (places[names[0].casefold()], places[names[1].casefold()]), fields


def _course(ends: tuple[Cell, Cell], bend: float, offset: float) -> list[Point]:
    """A point every millimetre or so, from the rim of one place to that of the other."""
    (ax, ay), (bx, by) = (end.centre for end in ends)
    length = math.hypot(bx - ax, by - ay)
    shares = (n / steps for steps in [math.ceil(length / _STEP)] for n in range(steps + 1))
    sideways = ((t, 2 * bend * t * (1 - t) + offset / length) for t in shares)
    points = ((ax + (bx - ax) * t - (by - ay) * out, ay + (by - ay) * t + (bx - ax) * out) for t, out in sideways)
    return [point for point in points if all(math.dist(point, end.centre) > end.rect.width / 2 + 1 for end in ends)]


def _bend(
    ends: tuple[Cell, Cell],
    reach: float,
    places: Sequence[Cell],
    board: Size,
    taken: set[tuple[int, int]],
    route: Node,
    report: Report,
) -> float:
    """The least that takes it round every other place, and does not run along another route."""
    span = math.dist(*(end.centre for end in ends))
    near = [
        each
        for each in places
        if each not in ends
        and sum(math.dist(each.centre, end.centre) for end in ends) < 1.5 * span + 4 * each.rect.width
    ]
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
        "crowded", route.origin, f"the route from {about} can't keep clear of the other places", "move one", about=about
    )
    return 0
