"""`symmetry:`, `reachable:`, `equidistant:`, `cells:` and `unavoidable:`: whether a board is fair."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from cardgen.base.diagnostics import Problem, listing, one_of, plural
from cardgen.check.context import Context
from cardgen.check.odds import chance_to_avoid, percent
from cardgen.game.boards import Cell, Grid, Square, coordinate
from cardgen.game.schema.checks import (
    CellsCheck,
    EquidistantCheck,
    OnBoard,
    ReachableCheck,
    Stepping,
    SymmetryCheck,
    UnavoidableCheck,
)
from cardgen.game.values import Value, as_number, field_key

Place = tuple[int, int]
Spot = TypeVar("Spot", bound=Cell | Square)


_MOST_NAMED = 8
_SYMMETRIES: dict[str, Callable[[int, int, int, int], Place]] = {
    "left-right": lambda row, column, bottom, right: (row, right - column),
    "top-bottom": lambda row, column, bottom, right: (bottom - row, column),
    "half-turn": lambda row, column, bottom, right: (bottom - row, right - column),
    "quarter-turn": lambda row, column, bottom, right: (column, bottom - row),
    "diagonal": lambda row, column, bottom, right: (column, row),
}


def _grid(entry: OnBoard, context: Context) -> tuple[str, Grid]:
    board, layout = context.board(entry, "grid")
    assert layout.grid
    return board.key, layout.grid


def _of_kinds(spots: Sequence[Spot], kinds: Sequence[Value], also_known: Iterable[str] = ()) -> list[Spot]:
    """The cells or squares of the kinds, or in the zones, that are named."""

    def names(spot: Spot) -> set[str]:
        return {str(name).casefold() for name in (spot.fields["kind"], *getattr(spot, "zones", ()))}

    known = {name for spot in spots for name in names(spot)}.union(kind.casefold() for kind in also_known) - {""}
    for kind in kinds:
        if kind.casefold() not in known:
            raise Problem("unknown-value", f'the board has no "{kind}"', one_of(kind, sorted(known)), kind.origin)
    wanted = {kind.casefold() for kind in kinds}
    return [spot for spot in spots if names(spot) & wanted]


def _cells(kinds: Sequence[Value], grid: Grid) -> list[Cell]:
    return _of_kinds(grid.cells, kinds, grid.kinds)


def _some(cells: Sequence[Cell]) -> str:
    names = [cell.coordinate for cell in cells[:_MOST_NAMED]]
    return listing([*names, f"{len(cells) - len(names)} more"] if len(cells) > len(names) else names)


def check_symmetry(entry: SymmetryCheck, context: Context) -> None:
    name, grid = _grid(entry, context)
    at = {place: cell for cell in grid.cells for place in cell.covers()}
    numeric = {key for cell in grid.cells for key, value in cell.fields.items() if as_number(value) is not None}
    known = sorted({key for cell in grid.cells for key in cell.fields})
    for field in (typed := entry.compare):
        if field_key(field) not in known:
            raise Problem("unknown-field", f'no cell has a field "{field}"', one_of(field, known), field.origin)
    compared = [*map(field_key, typed)] or ["kind", *sorted(numeric)]
    ways = entry.symmetry
    if grid.rows != grid.columns and {"quarter-turn", "diagonal"} & set(ways):
        raise Problem("wrong-kind", f"a map of {grid.columns} by {grid.rows} can't have that symmetry", "use half-turn")

    def essence(place: Place) -> tuple[str, ...]:
        return tuple(str(at[place].fields.get(key, "")) or at[place].symbol * (key == "kind") for key in compared)

    seen: set[Place] = set()
    for start in at:
        if start in seen:
            continue
        orbit = [start]
        for place in orbit:
            images = (_SYMMETRIES[way](*place, grid.rows - 1, grid.columns - 1) for way in ways)
            orbit += [image for image in dict.fromkeys(images) if image not in orbit]
        seen.update(orbit)
        orbit = [place for place in orbit if place in at]  # a faulty map has gaps, which are reported already
        # The odd one out is likelier to be the slip than those that agree.
        essences = [essence(place) for place in orbit]
        usual = max(essences, key=essences.count)
        agreeing = [place for place in orbit if essence(place) == usual]
        for place in (place for place in orbit if place not in agreeing):
            others = listing(coordinate(*other) for other in agreeing)
            message = f'"{name}" is not symmetric: {coordinate(*place)} is "{at[place].symbol}", against'
            message += f' "{at[agreeing[0]].symbol}" at {others}'
            about = f"{name} {coordinate(*place)}"
            context.report.warning("asymmetric", grid.row_origins[place[0]], message, "make them alike", about=about)


def _distances(entry: Stepping, grid: Grid, starts: Iterable[Cell]) -> dict[Cell, int]:
    """In steps, to every cell that can be reached."""
    blocked = set(_cells(entry.blocked, grid))
    open_cells = {place: cell for cell in grid.cells if cell not in blocked for place in cell.covers()}
    reached = {place: 0 for cell in starts for place in cell.covers()}
    queue = deque(reached)
    while queue:
        here = queue.popleft()
        for place in grid.steps_from(*here, entry.diagonals):
            if place in open_cells and place not in reached:
                reached[place] = reached[here] + 1
                queue.append(place)
    found = ((cell, [reached[place] for place in cell.covers() if place in reached]) for cell in grid.cells)
    return {cell: min(distances) for cell, distances in found if distances}


def check_reachable(entry: ReachableCheck, context: Context) -> None:
    name, grid = _grid(entry, context)
    if not (starts := _cells(entry.from_, grid)):
        raise Problem("unknown-value", "the map has no such cell to start from", origin=entry.origin_of("from"))
    blocked = set(_cells(entry.blocked, grid))
    # Starts that can reach one another reach the same cells, so one search does for them all.
    regions: list[tuple[dict[Cell, int], list[Cell]]] = []
    for start in starts:
        shared = (alike for reach, alike in regions if start in reach and alike[0] not in blocked)
        if (region := next(shared, None)) is None:
            regions.append((_distances(entry, grid, [start]), region := []))
        region.append(start)
    for cell in _cells(entry.reachable, grid):
        if cut_off := [start for reach, alike in regions if cell not in reach for start in alike]:
            message = f'on "{name}", {cell.coordinate} ({cell.fields["kind"]}) can\'t be reached from {_some(cut_off)}'
            context.report.warning("unreachable", cell.origin, message, "open a way", about=f"{name} {cell.coordinate}")


def check_equidistant(entry: EquidistantCheck, context: Context) -> None:
    name, grid = _grid(entry, context)
    reach, goal = (
        _distances(entry, grid, _cells(entry.to, grid)),
        listing(entry.to, "or"),
    )
    cells = _cells(entry.equidistant, grid)
    distances = [reach.get(cell) for cell in cells]
    tally = Counter(steps for steps in distances if steps is not None)
    usual = max(tally, key=tally.__getitem__, default=None)
    alike = [cell for cell in cells if cell in reach and reach[cell] == usual]
    for cell, steps in zip(cells, distances, strict=True):
        if steps is None or steps != usual:
            fact = f"has no way to the {goal}" if steps is None else f"is {plural(steps, 'step')} from the {goal}"
            message = f'on "{name}", {cell.coordinate} {fact}' + (
                f", against {usual} for {_some(alike)}" if alike else ""
            )
            about = f"{name} {cell.coordinate}"
            context.report.warning("unequal-distance", cell.origin, message, "move what is in the way", about=about)


def check_cells(entry: CellsCheck, context: Context) -> None:
    named = entry.board or ""
    has_grid = any(b.layout and b.layout.grid and named in ("", b.key) for b in context.game.boards)
    board, layout = context.board(entry, "grid" if has_grid else "track")
    spots: list[Cell | Square] = [
        *(layout.grid.cells if layout.grid else ()),
        *(layout.track.squares if layout.track else ()),
    ]
    found = len(_of_kinds(spots, entry.cells, layout.grid.kinds if layout.grid else ()))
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
