"""Boxes and dice as printed nets, to cut out, fold and glue; and dice as stickers."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardgen.base.areas import box_around
from cardgen.base.colors import WHITE
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Outline, Rect, rotation, rounded, scaling, translation
from cardgen.base.units import Size
from cardgen.game.cartons import cube
from cardgen.game.model import Component, Die, GameBox
from cardgen.pages import guides
from cardgen.pages.guides import Strip
from cardgen.pages.page import Label, Mark, Page, Placement, Printing, Sheet
from cardgen.pieces.cartons import middle_of, nets_of
from cardgen.pieces.panels import Net, Tab, moved, outline_of
from cardgen.render.items import Rendered
from cardgen.scene.nodes import Face, Shape
from cardgen.scene.paths import path_of

_BLEED, _TICK = 1.5, 2.5
_MARGIN = _BLEED + 0.5
_TOLERANCE = 1e-6


@dataclass(frozen=True)
class _Cutting:
    component: Component
    net: Net | None
    """A sticker has none."""
    faces: Sequence[tuple[Face, Matrix]]
    box: Rect


def room_on(paper: Size) -> Size:
    room = _strip_on(paper).rest.grown(-_MARGIN)
    return Size(room.width, room.height)


def _strip_on(paper: Size) -> Strip:
    return Strip(Size(*sorted(paper)), at_side=False)


def nets_for(component: Component, area: Size) -> list[Net]:
    leaves = component.carton.leaves if isinstance(component, GameBox) else cube(component.size.width)
    try:
        return nets_of(component.key, leaves, area)
    except Problem as problem:
        message = f"{component.title} can't be laid out: {problem.message}"
        raise Problem(problem.code, message, problem.hint, component.origin) from problem


def _cuttings(rendered: Rendered, paper: Size) -> Iterator[_Cutting]:
    component = rendered.component
    if isinstance(component, Die):
        sets = _cubes(component, rendered)
    else:
        sets = [[(item.front, Matrix())] for item in rendered.items for _ in range(item.design.count)]
    for placed, net in itertools.product(sets, nets_for(component, room_on(paper))):
        yield _Cutting(component, net, placed, box_around(net.blank))
    if isinstance(component, Die):
        side = component.sticker
        for item in rendered.items:
            sticker = [(item.front, scaling(side / component.size.width))]
            yield from [_Cutting(component, None, sticker, Rect(0, 0, side, side))] * item.design.count


def _cubes(die: Die, rendered: Rendered) -> list[list[tuple[Face, Matrix]]]:
    walls = sorted((leaf for leaf in cube(die.size.width) if leaf.role == "wall"), key=lambda leaf: leaf.name)
    faces = rendered.die_faces
    # With only some of its faces chosen, there is no cube to make.
    if len(faces) != len(walls):
        return []
    return [[(face, translation(wall.box.x, wall.box.y)) for face, wall in zip(faces, walls, strict=True)]] * die.count


def carton_sheets(components: Sequence[Rendered], printing: Printing) -> Iterator[tuple[Sheet, Strip]]:
    strip, edition = _strip_on(printing.paper), printing.edition
    cuttings = [each for rendered in components for each in _cuttings(rendered, printing.paper)]
    stickers_last = sorted(cuttings, key=lambda each: each.net is None)
    for placed in _in_rows(stickers_last, strip.rest.grown(-_MARGIN)):
        marks = [mark for cutting, matrix in placed for mark in _marks(cutting, matrix, edition.say("glue"))]
        owners = [cutting.component for cutting, _ in placed]
        detail = edition.say("cut out, score between the ticks, fold, and glue the flaps inside")
        subject = edition.listing(dict.fromkeys(owner.name for owner in owners))
        yield Sheet(Page(strip.page, tuple(marks), subject=subject, detail=detail, stock=owners[0].stock)), strip


def _in_rows(cuttings: list[_Cutting], room: Rect) -> list[list[tuple[_Cutting, Matrix]]]:
    """For each page, what is on it and where."""
    pages: list[list[tuple[_Cutting, Matrix]]] = []
    x, y, bottom = room.x, room.bottom, room.bottom
    follows_a_net = False
    for cutting in cuttings:
        turn = rotation(90 if cutting.box.width > room.width else 0)
        box = turn.rect(cutting.box)
        is_first_sticker = cutting.net is None and follows_a_net
        if is_first_sticker or x + box.width > room.right + _TOLERANCE:
            x, y = room.x, bottom + 2 * _MARGIN + _TICK
        if y + box.height > room.bottom + _TOLERANCE:
            x, y, bottom = room.x, room.y, room.y
            pages.append([])
        pages[-1].append((cutting, translation(x - box.x, y - box.y) @ turn))
        follows_a_net = cutting.net is not None
        x = x + box.width + 2 * _MARGIN + (_TICK if follows_a_net else 0)
        bottom = max(bottom, y + box.height)
    return pages


def _marks(cutting: _Cutting, matrix: Matrix, glue: str) -> Iterator[Mark]:
    net, whole = cutting.net, matrix.rect(cutting.box)
    if net is None:
        ((face, scale),) = cutting.faces
        yield Placement(face, whole, whole.grown(1), skew=matrix @ scale)
        yield from guides.hairlines(rounded(whole, whole.width / 8))
        return
    shape = moved(net.shape, matrix)
    yield from _faces(cutting, matrix, outline_of(shape.buffer(_BLEED, join_style="mitre", mitre_limit=1.5)))
    if len(cutting.faces) > 1:
        # Each wall of a die is painted again without its bleed, which would lie on its neighbours.
        yield from _faces(cutting, matrix, None)
    for tab in net.tabs:
        yield from _glue_flap(net, tab, matrix, glue)
    yield from guides.hairlines(outline_of(shape))
    yield from guides.hairlines(guides.lines(_ticks(net, matrix)))


def _faces(cutting: _Cutting, matrix: Matrix, outline: Outline | None) -> Iterator[Placement]:
    for face, place in cutting.faces:
        trim = (matrix @ place).rect(Rect(0, 0, *face.size))
        yield Placement(face, trim, trim, outline=outline, skew=matrix @ place)


def _glue_flap(net: Net, tab: Tab, matrix: Matrix, glue: str) -> Iterator[Mark]:
    """It is bare, since glue takes badly on ink."""
    flap = moved(tab.shape, matrix)
    walls = moved(net.shape.difference(tab.shape.buffer(0.01)), matrix).buffer(0.8, join_style="mitre")
    yield Shape(path_of(outline_of(flap.difference(walls))), WHITE)
    x, y = matrix.point(*middle_of(tab))
    box = box_around(flap)
    along_it = rotation(90 if box.height > box.width else 0, x, y)
    yield Label(glue, Rect(x - 8, y - 1.5, 16, 3), 6, "center", along_it)


def _ticks(net: Net, matrix: Matrix) -> Iterator[guides.Segment]:
    """At each end of a fold, since a line along it would show on the finished box."""
    for fold in net.folds:
        (ax, ay), (bx, by) = fold.placed(matrix)
        share = min(_TICK / (abs(bx - ax) + abs(by - ay)), 0.12)
        yield (ax, ay), (ax + (bx - ax) * share, ay + (by - ay) * share)
        yield (bx, by), (bx - (bx - ax) * share, by - (by - ay) * share)
