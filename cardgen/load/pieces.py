"""Reads `pieces:` and `cutting:`."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, cast

from cardgen import limits
from cardgen.boards import Route
from cardgen.colors import Color, parse_color
from cardgen.diagnostics import Problem, listing, one_of
from cardgen.geometry import Point, Rect, bounds, parse_path
from cardgen.icons import Icon, find_icon
from cardgen.load import schema
from cardgen.load.schema import Section
from cardgen.model import Deck
from cardgen.solids import DIRECTIONS, Box, Cutout, Flat, Joint, Part, Piece, Plane, Vector, Workshop
from cardgen.units import Size, parse_length, parse_size
from cardgen.values import Entries, Items, Node, Value

PIECE_KEYS = ("name", "count", "color", "parts", "square", "note", "places")
_COMMON_KEYS = ("at", "color", "cutouts", "slot", "glue", "from", "pair")
BOX_KEYS = (*_COMMON_KEYS, "profile", "width", "open", "tab", "hinge")
FLAT_KEYS = (*_COMMON_KEYS, "outline", "path", "icon", "height", "symmetric", "plane", "plies")
_CUTOUT_KEYS = ("on", "at", "size", "shape", "outline", "columns", "rows", "gap")
_MOST_PLIES = 10
_FACINGS = {"east": 0, "north-east": 45, "north": 90, "north-west": 135, "west": 180}
_FACINGS |= {"south-west": 225, "south": 270, "south-east": 315}


def read_workshop(game: Section, boards: Sequence[Deck], icons: dict[str, Icon]) -> Workshop:
    cutting = Section(game.get("cutting", schema.entries, Entries(game.origin)), ("board", "colors"), game.report)

    def grid_board(node: Node) -> Deck:
        grids = {board.key: board for board in boards if board.layout and board.layout.grid}
        if (name := schema.text(node)) not in grids:
            raise Problem("unknown-deck", f'there is no board "{name}" with a grid', one_of(name, grids))
        return grids[name]

    reader = _PieceReader(cutting.get("board", grid_board, None), icons)
    for name, node in cutting.named("colors"):
        with game.report.catching(node.origin):
            reader.colors[name.casefold()] = parse_color(schema.text(node))
    pieces = []
    for name, node in game.named("pieces"):
        errors = game.report.count("error")
        with game.report.catching(name.origin):
            piece = reader.piece(name, Section(node, PIECE_KEYS, game.report))
            # What could be read of a faulty piece would only give misleading findings about its shape.
            pieces += [piece] if game.report.count("error") == errors else []
    return Workshop(tuple(pieces), reader.colors, reader.board.key if reader.board else "")


class _PieceReader:
    def __init__(self, board: Deck | None, icons: dict[str, Icon]) -> None:
        self.board, self.icons = board, icons
        self.grid = board.layout.grid if board and board.layout else None
        self.colors: dict[str, Color] = {}

    def piece(self, key: Value, section: Section) -> Piece:
        color = section.get("color", self.color, "") or self.color(Value("white", key.origin))
        section.need("parts", schema.entries)
        parts: list[Part] = []
        for name, node in section.named("parts"):
            with section.report.catching(name.origin):
                is_box = any(typed.casefold() == "profile" for typed in schema.entries(node))
                parts += self.parts(name, Section(node, BOX_KEYS if is_box else FLAT_KEYS, section.report), color)
        count = section.get("count", schema.whole, 1)
        limits.enforce(count * len(parts), limits.COPIES_OF_ONE, "parts in all copies of a piece")
        if not list(section.named("parts")):
            raise Problem("missing-key", f'"{key}" has no parts')
        grid = self.grid
        cell = Size(grid.rect.width / grid.columns, grid.rect.height / grid.rows) if grid else None
        return Piece(
            key=key,
            name=section.get("name", schema.text, key.replace("-", " ").title()),
            count=count,
            parts=tuple(parts),
            square=section.get("square", schema.size, cell),
            note=section.get("note", schema.text, ""),
            places=section.get("places", lambda node: tuple(map(self.place, schema.texts(node))), ()),
            origin=key.origin,
        )

    def color(self, node: Node) -> str:
        name = schema.text(node).casefold()
        self.colors[name] = self.colors.get(name) or parse_color(name)
        return name

    def place(self, typed: Value) -> Vector:
        """`E5` or `14 14`, and then perhaps the way that it faces."""
        *words, last = typed.split() or [""]
        facing = _FACINGS.get(last.casefold())
        words += [last] * (facing is None)
        cells = {cell.coordinate: cell.rect for cell in self.grid.cells} if self.grid else {}
        if len(words) == 1 and (rect := cells.get(words[0].upper())):
            return rect.cx, rect.cy, facing or 0
        if len(words) != 2 or not self.grid:
            hint = "name a board under `cutting:`, and write a cell such as `E5 north`, or x and y such as `14 14`"
            raise Problem("map-zone", f'"{typed}" is not a place on the board', hint, typed.origin)
        return parse_length(words[0]), parse_length(words[1]), facing or 0

    def parts(self, name: Value, section: Section, color: str) -> Iterator[Part]:
        shapes = [key for key in ("profile", "outline", "path", "icon") if key in section]
        if len(shapes) != 1:
            raise Problem("missing-key", f'"{name}" needs one of profile, outline, path and icon')
        approach = section.get("from", lambda node: Value(schema.choice(*DIRECTIONS)(node), node.origin), None)
        if approach and "slot" not in section:
            raise Problem(
                "unknown-key", "`from` says how a `slot:` slides on, and there is none", origin=approach.origin
            )
        kinds: tuple[Literal["slot", "glue"], ...] = ("slot", "glue")
        part = Part(
            name=name,
            body=_box(section) if shapes == ["profile"] else self.flat(section, shapes[0]),
            at=section.get("at", _vector, (0.0, 0.0, 0.0)),
            color=section.get("color", self.color, color),
            cutouts=tuple(
                cutout
                for node in section.get("cutouts", schema.items, ())
                for cutout in _cutouts(Section(node, _CUTOUT_KEYS, section.report))
            ),
            joints=tuple(Joint(kind, to, approach) for kind in kinds for to in section.get(kind, schema.texts, ())),
            origin=name.origin,
            outline_origin=section.origin_of(shapes[0]),
            is_paired=section.get("pair", schema.flag, False),
        )
        yield part
        if part.is_paired:
            if not part.at[1] or (isinstance(part.body, Flat) and part.body.plane != "side"):
                raise Problem("wrong-kind", "a `pair` must be a side view, off the middle", "give it a y in `at:`")
            yield replace(part, at=(part.at[0], -part.at[1], part.at[2]))

    def flat(self, section: Section, key: str) -> Flat:
        if key == "outline":
            points = section.need("outline", _points)
            if section.get("symmetric", schema.flag, False):
                points += tuple((-u, v) for u, v in reversed(points) if u)
            rings: tuple[tuple[Point, ...], ...] = (points,)
        else:
            data = section.need(key, lambda node: self.icon_path(node) if key == "icon" else schema.text(node))
            height = section.need("height", _extent) if key == "icon" or "height" in section else None
            rings = _upright(section.need(key, lambda _: _rings(data)), height)
        for setting, needs in (("symmetric", ("outline",)), ("height", ("path", "icon"))):
            if setting in section and key not in needs:
                hint = f"it goes with {listing((f'`{need}:`' for need in needs), 'or')}"
                raise Problem(
                    "unknown-key", f'"{setting}" does nothing to this {key}', hint, section.origin_of(setting)
                )
        plies = section.get("plies", schema.positive, 1)
        limits.enforce(plies, _MOST_PLIES, "plies", section.origin_of("plies"))
        plane = cast(Plane, section.get("plane", schema.choice("side", "front", "top"), "side"))
        return Flat(rings, plane, plies, key == "icon")

    def icon_path(self, node: Node) -> str:
        if not (path := find_icon(schema.text(node), self.icons).path):
            raise Problem("unknown-icon", f'"{node}" is a picture, and has no outline to cut', "use `path:`")
        return path


def _box(section: Section) -> Box:
    profile = section.need("profile", _points)
    limits.enforce(len(profile), limits.PROFILE_CORNERS, "corners in a profile", section.origin_of("profile"))
    return Box(
        profile=profile,
        width=section.need("width", _extent),
        is_open=bool(section.get("open", schema.choice("bottom"), "")),
        tab=section.get("tab", _extent, 3.5),
        hinge=section.get("hinge", schema.positive, None),
    )


def _extent(node: Node) -> float:
    if not 0 < (length := schema.length(node)) <= 1000:
        raise Problem("bad-size", f'"{node}" must be above 0 and at most 1000 mm', origin=node.origin)
    return length


def _lengths(node: Node) -> list[float]:
    typed = [word for value in schema.texts(node) for word in value.replace(",", " ").split()]
    return [parse_length(word) for word in typed]


def _vector(node: Node) -> Vector:
    if len(lengths := _lengths(node)) != 3:
        raise Problem("wrong-kind", "a part's position is three lengths", "write x (forwards), y (left) and z (up)")
    return lengths[0], lengths[1], lengths[2]


def _points(node: Node) -> tuple[Point, ...]:
    """`[[0, 0], [10, 0], ...]`, or the same as `0,0 10,0 ...`."""
    lengths = [length for item in (node if isinstance(node, Items) else [node]) for length in _lengths(item)]
    points = [point for point, _ in itertools.groupby(zip(lengths[::2], lengths[1::2], strict=False))]
    points = points[:-1] if points[:1] == points[-1:] else points
    if len(lengths) % 2 or len(points) < 3:
        raise Problem(
            "bad-outline", "an outline needs three corners or more, each of two numbers", "write it like 0,0 20,0 10,15"
        )
    return tuple(points)


def _rings(data: str) -> list[list[Point]]:
    try:
        outline = parse_path(str(data))
        starts = [index for index, (command, _) in enumerate(outline) if command == "M"]
        rings = [Route(outline[a:b], steps=10).points for a, b in itertools.pairwise([*starts, len(outline)])]
    except ValueError as error:
        raise Problem("bad-outline", "this is not SVG path data that can be read") from error
    rings = [ring for ring in rings if len(set(ring)) > 2]
    if not rings or not 0 < bounds(itertools.chain(*rings)).height < 1e6:
        raise Problem("bad-outline", "this path encloses nothing")
    return rings


def _upright(rings: list[list[Point]], height: float | None) -> tuple[tuple[Point, ...], ...]:
    """SVG's y runs down. Turn it up, and stand the shape on 0 with its middle over 0."""
    box = bounds(itertools.chain(*rings))
    scale = height / box.height if height else 1
    return tuple(tuple(((x - box.cx) * scale, (box.bottom - y) * scale) for x, y in ring) for ring in rings)


def _cutouts(section: Section) -> Iterator[Cutout]:
    faces = section.get("on", schema.texts, (Value("sides", section.origin),))
    if "outline" in section:
        yield Cutout(section.need("outline", _points), faces, True, section.origin)
        return
    width, height = section.need("size", lambda node: parse_size(schema.text(node), {}, least=0.1))
    columns, rows = (section.get(key, schema.positive, 1) for key in ("columns", "rows"))
    limits.enforce(columns * rows, limits.COPIES_OF_ONE, "cut-outs in a group", section.origin)
    gap, (x, y) = section.get("gap", _extent, 2.5), section.get("at", schema.point, (0.0, 0.0))
    outline = Rect(-width / 2, -height / 2, width, height).corners()
    if section.get("shape", schema.choice("square", "round"), "square") == "round":
        angles = (step * math.tau / 32 for step in range(32))
        outline = tuple((math.cos(angle) * width / 2, math.sin(angle) * height / 2) for angle in angles)
    for row, column in itertools.product(range(rows), range(columns)):
        u, v = x + (column - (columns - 1) / 2) * (width + gap), y + (row - (rows - 1) / 2) * (height + gap)
        yield Cutout(tuple((u + du, v + dv) for du, dv in outline), faces, "at" in section, section.origin)
