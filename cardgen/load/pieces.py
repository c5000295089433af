"""Reads `pieces:` and `cutting:`."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from cardgen.base import limits
from cardgen.base.colors import Color, parse_color
from cardgen.base.diagnostics import Problem, Report, listing, one_of, placed_at
from cardgen.base.geometry import Point, Rect, Route, bounds, parse_path, subpaths
from cardgen.base.units import Size, parse_length
from cardgen.game.icons import Icon, find_icon
from cardgen.game.model import Board
from cardgen.game.schema.game import GameSettings
from cardgen.game.schema.pieces import BoxSettings, CutoutSettings, FlatSettings, PieceSettings
from cardgen.game.solids import Box, Flat, Joint, Part, PartCutout, Piece, Plane, Vector, Workshop
from cardgen.game.values import Value

_MOST_PLIES = 10
_FACINGS = {"east": 0, "north-east": 45, "north": 90, "north-west": 135, "west": 180}
_FACINGS |= {"south-west": 225, "south": 270, "south-east": 315}


def read_workshop(game: GameSettings, boards: Sequence[Board], icons: dict[str, Icon]) -> Workshop:
    report, cutting = game.report, game.cutting
    grids = {board.key: board for board in boards if board.layout.grid}
    if (name := cutting.board) and name not in grids:
        report.error("unknown-deck", name.origin, f'there is no board "{name}" with a grid', one_of(name, grids))
    reader = _PieceReader(grids.get(name or ""), icons, report)
    reader.colors.update((name.casefold(), color) for name, color in cutting.colors)
    pieces, errors = [], report.count("error")
    for key, typed in game.pieces:
        with report.catching(key.origin):
            piece = reader.piece(key, typed)
            # What could be read of a faulty piece would only give misleading findings about its shape.
            if report.count("error") == errors:
                pieces.append(piece)
        errors = report.count("error")
    return Workshop(tuple(pieces), reader.colors, reader.board.key if reader.board else "")


class _PieceReader:
    def __init__(self, board: Board | None, icons: dict[str, Icon], report: Report) -> None:
        self.board, self.icons, self.report = board, icons, report
        self.grid = board.layout.grid if board else None
        self.colors: dict[str, Color] = {}

    def piece(self, key: Value, typed: PieceSettings) -> Piece:
        color = self.color(typed.color)
        parts: list[Part] = []
        for name, part in typed.parts:
            with self.report.catching(name.origin):
                parts += self.parts(name, part, color)
        limits.enforce(typed.count * len(parts), limits.COPIES_OF_ONE, "parts in all copies of a piece")
        if not typed.typed["parts"]:
            raise Problem("missing-key", f'"{key}" has no parts')
        grid = self.grid
        cell = Size(grid.rect.width / grid.columns, grid.rect.height / grid.rows) if grid else None
        with placed_at(typed.origin_of("places")):
            places = tuple(map(self.place, typed.places))
        return Piece(
            key=key,
            name=typed.name or key.replace("-", " ").title(),
            count=typed.count,
            parts=tuple(parts),
            square=typed.square or cell,
            note=typed.note or "",
            places=places,
            origin=key.origin,
            skin=typed.skin,
        )

    def color(self, typed: Value) -> str:
        name = typed.casefold()
        with self.report.catching(typed.origin):
            self.colors[name] = self.colors.get(name) or parse_color(name)
        return name

    def place(self, typed: Value) -> Vector:
        """`E5` or `14 14`, and then perhaps the way that it faces."""
        *words, last = typed.split() or [""]
        facing = _FACINGS.get(last.casefold())
        if facing is None:
            words.append(last)
        cells = {cell.coordinate: cell.rect for cell in self.grid.cells} if self.grid else {}
        if len(words) == 1 and (rect := cells.get(words[0].upper())):
            return rect.cx, rect.cy, facing or 0
        if len(words) != 2 or not self.grid:
            hint = "name a board under `cutting:`, and write a cell such as `E5 north`, or x and y such as `14 14`"
            raise Problem("map-zone", f'"{typed}" is not a place on the board', hint, typed.origin)
        return parse_length(words[0]), parse_length(words[1]), facing or 0

    def parts(self, name: Value, typed: BoxSettings | FlatSettings, color: str) -> Iterator[Part]:
        shapes = [key for key in ("profile", "outline", "path", "icon") if key in typed]
        if len(shapes) != 1:
            raise Problem("missing-key", f'"{name}" needs one of profile, outline, path and icon')
        approach = typed.from_
        if approach and "slot" not in typed and "lock" not in typed:
            raise Problem(
                "unknown-key", "`from` says how a `slot:` slides on, and there is none", origin=approach.origin
            )
        joints = [Joint("slot", to, approach) for to in typed.slot] + [Joint("lock", to, approach) for to in typed.lock]
        joints += [Joint("glue", to, approach) for to in typed.glue]
        part = Part(
            name=name,
            body=_box(typed) if isinstance(typed, BoxSettings) else self.flat(typed, shapes[0]),
            at=typed.at,
            color=self.color(typed.color) if typed.color else color,
            cutouts=tuple(cutout for group in typed.cutouts for cutout in _cutouts(group)),
            joints=tuple(joints),
            origin=name.origin,
            outline_origin=typed.origin_of(shapes[0]),
            is_paired=typed.pair,
        )
        yield part
        if part.is_paired:
            x, y, z = part.at
            if not y or (isinstance(part.body, Flat) and part.body.plane != "side"):
                raise Problem("wrong-kind", "a `pair` must be a side view, off the middle", "give it a y in `at:`")
            yield replace(part, at=(x, -y, z))

    def flat(self, typed: FlatSettings, key: str) -> Flat:
        if key == "outline":
            points = typed.need(FlatSettings.outline)
            if typed.symmetric:
                points += tuple((-u, v) for u, v in reversed(points) if u)
            rings: tuple[tuple[Point, ...], ...] = (points,)
        else:
            source = typed.need(FlatSettings.icon if key == "icon" else FlatSettings.path)
            with placed_at(source.origin):
                data = self.icon_path(source) if key == "icon" else source
                height = typed.need(FlatSettings.height) if key == "icon" or "height" in typed else None
                rings = _upright(_rings(data), height)
        for setting, needs in (("symmetric", ("outline",)), ("height", ("path", "icon"))):
            if setting in typed and key not in needs:
                hint = f"it goes with {listing((f'`{need}:`' for need in needs), 'or')}"
                raise Problem("unknown-key", f'"{setting}" does nothing to this {key}', hint, typed.origin_of(setting))
        limits.enforce(typed.plies, _MOST_PLIES, "plies", typed.origin_of("plies"))
        return Flat(rings, cast(Plane, str(typed.plane)), typed.plies, key == "icon")

    def icon_path(self, name: Value) -> str:
        path = find_icon(name, self.icons).path
        if not path:
            raise Problem("unknown-icon", f'"{name}" is a picture, and has no outline to cut', "use `path:`")
        return path


def _box(typed: BoxSettings) -> Box:
    limits.enforce(len(typed.profile), limits.PROFILE_CORNERS, "corners in a profile", typed.origin_of("profile"))
    tabs = None if typed.tabs is None else tuple(edge for edge in typed.tabs if edge.casefold() != "none")
    return Box(typed.profile, typed.width, tuple(typed.open), typed.tab, typed.hinge, tabs, typed.side or ())


def _rings(data: str) -> list[list[Point]]:
    try:
        rings = [Route(ring, steps=10).points for ring in subpaths(parse_path(str(data)))]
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


def _cutouts(typed: CutoutSettings) -> Iterator[PartCutout]:
    faces = typed.on
    if "outline" in typed:
        yield PartCutout(typed.need(CutoutSettings.outline), faces, True, typed.origin)
        return
    width, height = typed.need(CutoutSettings.size)
    columns, rows = typed.columns, typed.rows
    limits.enforce(columns * rows, limits.COPIES_OF_ONE, "cut-outs in a group", typed.origin)
    gap = typed.gap
    x, y = typed.at or (0.0, 0.0)
    outline = Rect(-width / 2, -height / 2, width, height).corners()
    if typed.shape == "round":
        angles = (step * math.tau / 32 for step in range(32))
        outline = tuple((math.cos(angle) * width / 2, math.sin(angle) * height / 2) for angle in angles)
    for row, column in itertools.product(range(rows), range(columns)):
        u, v = x + (column - (columns - 1) / 2) * (width + gap), y + (row - (rows - 1) / 2) * (height + gap)
        yield PartCutout(tuple((u + du, v + dv) for du, dv in outline), faces, "at" in typed, typed.origin)
