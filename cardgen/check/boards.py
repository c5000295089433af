"""`reachable:`, `equidistant:`, `cells:` and `unavoidable:`: whether a board is fair."""

import heapq
import itertools
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from cardgen.base.diagnostics import Problem, listing, one_of, plural
from cardgen.check.context import Context
from cardgen.check.odds import chance_to_avoid, percent
from cardgen.game.boards import Cell, Grid, Network, Square
from cardgen.game.schema.checks import (
    CellsCheck,
    EquidistantCheck,
    OnBoard,
    ReachableCheck,
    Stepping,
    UnavoidableCheck,
)
from cardgen.game.values import Value

Spot = TypeVar("Spot", bound=Cell | Square)
Map = Grid | Network
_MOST_NAMED = 8


class _Region(NamedTuple):
    reach: dict[Cell, int]
    starts: list[Cell]


def map_of(entry: OnBoard, context: Context) -> tuple[str, Map]:
    board, layout = context.board(entry, "map")
    assert layout.map
    return board.key, layout.map


def _of_kinds(spots: Sequence[Spot], kinds: Sequence[Value], also_known: Iterable[str] = ()) -> list[Spot]:
    """The cells or squares of the kinds, or in the zones, that are named."""

    def names(spot: Spot) -> set[str]:
        own = (spot.name, *spot.zones) if isinstance(spot, Cell) else ()
        return {str(name).casefold() for name in (spot.fields["kind"], *own)}

    known = {name for spot in spots for name in names(spot)}.union(kind.casefold() for kind in also_known) - {""}
    for kind in kinds:
        if kind.casefold() not in (*known, "all"):
            raise Problem("unknown-value", f'the board has no "{kind}"', one_of(kind, sorted(known)), kind.origin)
    wanted = {kind.casefold() for kind in kinds}
    return [spot for spot in spots if names(spot) & wanted or ("all" in wanted and "all" not in known)]


def _cells(kinds: Sequence[Value], grid: Map) -> list[Cell]:
    return _of_kinds(grid.cells, kinds, grid.kinds)


def _some(cells: Sequence[Cell]) -> str:
    names = [cell.coordinate for cell in cells[:_MOST_NAMED]]
    return listing([*names, f"{len(cells) - len(names)} more"] if len(cells) > len(names) else names)


def _distances(entry: Stepping, grid: Map, starts: Iterable[Cell]) -> dict[Cell, int]:
    """In steps, or in the lengths of routes, to every cell that can be reached."""
    blocked, first = set(_cells(entry.blocked, grid)), set(starts)
    # It settles ties in the queue, where spots can't be compared.
    order = itertools.count()
    queue = [(0, next(order), spot) for spot, cell in grid.spots.items() if cell in first]
    seen: set[Hashable] = set()
    reached: dict[Cell, int] = {}
    while queue:
        distance, _, here = heapq.heappop(queue)
        if here not in seen:
            seen.add(here)
            reached.setdefault(grid.spots[here], distance)
            for spot, length in grid.steps_from(here, entry.diagonals):
                if grid.spots[spot] not in blocked:
                    heapq.heappush(queue, (distance + length, next(order), spot))
    return reached


def check_reachable(entry: ReachableCheck, context: Context) -> None:
    name, grid = map_of(entry, context)
    starts = _cells(entry.from_, grid)
    if not starts:
        raise Problem("unknown-value", "the map has no such cell to start from", origin=entry.origin_of("from"))
    blocked = set(_cells(entry.blocked, grid))
    # Starts that can reach one another reach the same cells, so one search does for them all.
    regions: list[_Region] = []
    for start in starts:
        shared = [region for region in regions if start in region.reach and region.starts[0] not in blocked]
        if shared:
            shared[0].starts.append(start)
        else:
            regions.append(_Region(_distances(entry, grid, [start]), [start]))
    for cell in _cells(entry.reachable, grid):
        if cut_off := [start for region in regions if cell not in region.reach for start in region.starts]:
            kind = f" ({cell.fields['kind']})" if cell.fields["kind"] else ""
            message = f'on "{name}", {cell.coordinate}{kind} can\'t be reached from {_some(cut_off)}'
            context.report.warning("unreachable", cell.origin, message, "open a way", about=f"{name} {cell.coordinate}")


def check_equidistant(entry: EquidistantCheck, context: Context) -> None:
    name, grid = map_of(entry, context)
    reach = _distances(entry, grid, _cells(entry.to, grid))
    goal = listing(entry.to, "or")
    cells = _cells(entry.equidistant, grid)
    distances = [reach.get(cell) for cell in cells]
    tally = Counter(steps for steps in distances if steps is not None)
    usual = max(tally, key=tally.__getitem__, default=None)
    alike = [cell for cell in cells if cell in reach and reach[cell] == usual]
    for cell, steps in zip(cells, distances, strict=True):
        if steps is None or steps != usual:
            fact = f"has no way to the {goal}" if steps is None else f"is {plural(steps, 'step')} from the {goal}"
            message = f'on "{name}", {cell.coordinate} {fact}'
            if alike:
                message += f", against {usual} for {_some(alike)}"
            about = f"{name} {cell.coordinate}"
            context.report.warning("unequal-distance", cell.origin, message, "move what is in the way", about=about)


def check_cells(entry: CellsCheck, context: Context) -> None:
    named = entry.board or ""
    has_grid = any(board.layout.map and named in ("", board.key) for board in context.game.boards)
    board, layout = context.board(entry, "map" if has_grid else "track")
    spots: list[Cell | Square] = [
        *(layout.map.cells if layout.map else ()),
        *(layout.track.squares if layout.track else ()),
    ]
    found = len(_of_kinds(spots, entry.cells, layout.map.kinds if layout.map else ()))
    expected, kinds = entry.count, listing(entry.cells, "or")
    if not expected.holds(found):
        message = f'"{board.key}" has {plural(found, "cell")} of {kinds}, not the {expected} expected'
        context.report.error("cell-count", expected.origin, message, "correct the board, or this count")


def check_unavoidable(entry: UnavoidableCheck, context: Context) -> None:
    board, layout = context.board(entry, "track")
    track = layout.track
    assert track
    hazards = set(_of_kinds(track.squares, entry.unavoidable))
    kinds = listing(entry.unavoidable, "or")
    numbers = {number for number, square in enumerate(track.squares) if square in hazards}
    chance = chance_to_avoid(len(track.squares), track.die, numbers)
    exact = f" ({chance})" if 1 < chance.denominator < 10**12 else ""
    message = f'the chance of finishing "{board.key}" without landing on {kinds} is {percent(chance)}{exact}'
    if chance > entry.at_most:
        hint = f"{max(track.die)} such squares in a row can't be jumped"
        context.report.warning(
            "avoidable", track.origin, message, hint, about=f"{kinds} on {board.key} ({percent(chance)})"
        )
    else:
        context.report.note("avoidable", track.origin, message)
