"""`symmetry:`, `reachable:`, `equidistant:`, `cells:` and `unavoidable:`: whether a board is fair."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import TypeVar

from cardgen.boards import Cell, Grid, Square, coordinate
from cardgen.check.context import Context
from cardgen.diagnostics import Problem, listing, one_of, plural
from cardgen.load import schema
from cardgen.load.expectations import amount
from cardgen.load.schema import Section
from cardgen.odds import chance_to_avoid, percent
from cardgen.values import Node, as_number, field_key

Place = tuple[int, int]
Spot = TypeVar("Spot", bound=Cell | Square)

SYMMETRY_KEYS = ("board", "compare")
REACHABLE_KEYS = ("board", "from", "blocked", "diagonals")
EQUIDISTANT_KEYS = ("board", "to", "blocked", "diagonals")
CELLS_KEYS = ("board", "count")
UNAVOIDABLE_KEYS = ("board", "at_most")

_MOST_NAMED = 8
_SYMMETRIES: dict[str, Callable[[int, int, int, int], Place]] = {
    "left-right": lambda row, column, bottom, right: (row, right - column),
    "top-bottom": lambda row, column, bottom, right: (bottom - row, column),
    "half-turn": lambda row, column, bottom, right: (bottom - row, right - column),
    "quarter-turn": lambda row, column, bottom, right: (column, bottom - row),
    "diagonal": lambda row, column, bottom, right: (column, row),
}


def _grid(section: Section, context: Context) -> tuple[str, Grid]:
    board, layout = context.board(section, "grid")
    assert layout.grid
    return board.key, layout.grid


def _of_kinds(spots: Sequence[Spot], node: Node, also_known: Iterable[str] = ()) -> list[Spot]:
    """The cells or squares of the kinds, or in the zones, that `node` names."""

    def names(spot: Spot) -> set[str]:
        return {str(name).casefold() for name in (spot.fields["kind"], *getattr(spot, "zones", ()))}

    known = {name for spot in spots for name in names(spot)}.union(kind.casefold() for kind in also_known) - {""}
    for kind in schema.texts(node):
        if kind.casefold() not in known:
            raise Problem("unknown-value", f'the board has no "{kind}"', one_of(kind, sorted(known)), kind.origin)
    wanted = {kind.casefold() for kind in schema.texts(node)}
    return [spot for spot in spots if names(spot) & wanted]


def _cells(section: Section, key: str, grid: Grid) -> list[Cell]:
    return section.need(key, lambda node: _of_kinds(grid.cells, node, grid.kinds))


def _some(cells: Sequence[Cell]) -> str:
    names = [cell.coordinate for cell in cells[:_MOST_NAMED]]
    return listing([*names, f"{len(cells) - len(names)} more"] if len(cells) > len(names) else names)


def check_symmetry(section: Section, context: Context) -> None:
    name, grid = _grid(section, context)
    at = {place: cell for cell in grid.cells for place in cell.covers()}
    numeric = {key for cell in grid.cells for key, value in cell.fields.items() if as_number(value) is not None}
    known = sorted({key for cell in grid.cells for key in cell.fields})
    for field in (typed := section.get("compare", schema.texts, ())):
        if field_key(field) not in known:
            raise Problem("unknown-field", f'no cell has a field "{field}"', one_of(field, known), field.origin)
    compared = [*map(field_key, typed)] or ["kind", *sorted(numeric)]
    ways = [schema.choice(*_SYMMETRIES)(way) for way in section.need("symmetry", schema.texts)]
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


def _distances(section: Section, grid: Grid, starts: Iterable[Cell]) -> dict[Cell, int]:
    """In steps, to every cell that can be reached."""
    blocked = set(_cells(section, "blocked", grid)) if "blocked" in section else set()
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    steps += [(1, 1), (1, -1), (-1, 1), (-1, -1)] * section.get("diagonals", schema.flag, False)
    open_cells = {place: cell for cell in grid.cells if cell not in blocked for place in cell.covers()}
    reached = {place: 0 for cell in starts for place in cell.covers()}
    queue = deque(reached)
    while queue:
        row, column = here = queue.popleft()
        for place in ((row + down, column + across) for down, across in steps):
            if place in open_cells and place not in reached:
                reached[place] = reached[here] + 1
                queue.append(place)
    found = ((cell, [reached[place] for place in cell.covers() if place in reached]) for cell in grid.cells)
    return {cell: min(distances) for cell, distances in found if distances}


def check_reachable(section: Section, context: Context) -> None:
    name, grid = _grid(section, context)
    if not (starts := _cells(section, "from", grid)):
        raise Problem("unknown-value", "the map has no such cell to start from", origin=section.origin_of("from"))
    blocked = set(_cells(section, "blocked", grid)) if "blocked" in section else set()
    # Starts that can reach one another reach the same cells, so one search does for them all.
    regions: list[tuple[dict[Cell, int], list[Cell]]] = []
    for start in starts:
        shared = (alike for reach, alike in regions if start in reach and alike[0] not in blocked)
        if (region := next(shared, None)) is None:
            regions.append((_distances(section, grid, [start]), region := []))
        region.append(start)
    for cell in _cells(section, "reachable", grid):
        if cut_off := [start for reach, alike in regions if cell not in reach for start in alike]:
            message = f'on "{name}", {cell.coordinate} ({cell.fields["kind"]}) can\'t be reached from {_some(cut_off)}'
            context.report.warning("unreachable", cell.origin, message, "open a way", about=f"{name} {cell.coordinate}")


def check_equidistant(section: Section, context: Context) -> None:
    name, grid = _grid(section, context)
    reach, goal = (
        _distances(section, grid, _cells(section, "to", grid)),
        listing(section.need("to", schema.texts), "or"),
    )
    cells = _cells(section, "equidistant", grid)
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


def check_cells(section: Section, context: Context) -> None:
    named = section.get("board", schema.text, "")
    has_grid = any(b.layout and b.layout.grid and named in ("", b.key) for b in context.game.boards)
    board, layout = context.board(section, "grid" if has_grid else "track")
    spots: list[Cell | Square] = [
        *(layout.grid.cells if layout.grid else ()),
        *(layout.track.squares if layout.track else ()),
    ]
    found = len(section.need("cells", lambda node: _of_kinds(spots, node, layout.grid.kinds if layout.grid else ())))
    expected, kinds = section.need("count", amount), listing(section.need("cells", schema.texts), "or")
    if not expected.holds(found):
        message = f'"{board.key}" has {plural(found, "cell")} of {kinds}, not the {expected} expected'
        context.report.error("cell-count", expected.origin, message, "correct the board, or this count")


def check_unavoidable(section: Section, context: Context) -> None:
    board, layout = context.board(section, "track")
    track = layout.track
    assert track
    hazards = set(section.need("unavoidable", lambda node: _of_kinds(track.squares, node)))
    kinds = listing(section.need("unavoidable", schema.texts), "or")
    numbers = {number for number, square in enumerate(track.squares) if square in hazards}
    chance = chance_to_avoid(len(track.squares), track.die, numbers)
    exact = f" ({chance})" if 1 < chance.denominator < 10**12 else ""
    message = f'the chance of finishing "{board.key}" without landing on {kinds} is {percent(chance)}{exact}'
    if chance > section.get("at_most", _percentage, 0):
        hint = f"{max(track.die)} such squares in a row can't be jumped"
        context.report.warning(
            "avoidable", track.origin, message, hint, about=f"{kinds} on {board.key} ({percent(chance)})"
        )
    else:
        context.report.note("avoidable", track.origin, message)


def _percentage(node: Node) -> Fraction:
    if (number := as_number(schema.text(node).removesuffix("%"))) is None or not schema.text(node).endswith("%"):
        raise Problem("wrong-kind", f'"{node}" is not a percentage', "write it like 5%")
    return Fraction(str(number)) / 100
