"""Boxes and dice as printed nets, to cut out, fold and glue; and dice as stickers."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardgen.base.areas import box_around
from cardgen.base.colors import WHITE
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, rotation, rounded, scaling, translation
from cardgen.base.units import Size
from cardgen.game.cartons import cube
from cardgen.game.model import Component, Die
from cardgen.pages import guides
from cardgen.pages.guides import Strip
from cardgen.pages.page import Label, Mark, Page, Placement, Printing, Sheet
from cardgen.pieces.cartons import middle_of, nets_of
from cardgen.pieces.panels import Net, moved, outline_of
from cardgen.render.items import Rendered
from cardgen.scene.nodes import Face, Shape
from cardgen.scene.paths import path_of

_BLEED, _TICK = 1.5, 2.5
_MARGIN = _BLEED + 0.5


@dataclass(frozen=True)
class _Cutting:
    component: Component
    net: Net | None
    """A sticker has none."""
    faces: Sequence[tuple[Face, Matrix]]
    box: Rect


def room_on(paper: Size) -> Size:
    return Size(*Strip(Size(*sorted(paper)), at_side=False).rest.grown(-_MARGIN)[2:])


def nets_for(component: Component, area: Size) -> list[Net]:
    try:
        return nets_of(component.key, component.carton.leaves if component.carton else cube(component.size.width), area)
    except Problem as problem:
        raise Problem(
            problem.code, f"{component.title} can't be laid out: {problem.message}", problem.hint, component.origin
        ) from problem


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
    faces = [item.front for item in rendered.items for _ in range(item.design.count // die.count)]
    # With only some of its faces chosen, there is no cube to make.
    if len(faces) != len(walls):
        return []
    return [[(face, translation(wall.box.x, wall.box.y)) for face, wall in zip(faces, walls, strict=True)]] * die.count


def carton_sheets(components: Sequence[Rendered], printing: Printing) -> Iterator[tuple[Sheet, Strip]]:
    strip, say = Strip(Size(*sorted(printing.paper)), at_side=False), printing.edition.say
    room, pages = strip.rest.grown(-_MARGIN), list[list[tuple[_Cutting, Matrix]]]()
    x, y, bottom = room.x, room.bottom, room.bottom
    for cutting in sorted(
        (each for rendered in components for each in _cuttings(rendered, printing.paper)),
        key=lambda each: each.net is None,
    ):
        turn = rotation(90 * (cutting.box.width > room.width))
        box = turn.rect(cutting.box)
        if x + box.width > room.right + 1e-6 or (cutting.net is None and pages and pages[-1][-1][0].net):
            x, y = room.x, bottom + 2 * _MARGIN + _TICK
        if y + box.height > room.bottom + 1e-6:
            x, y, bottom = room.x, room.y, room.y
            pages.append([])
        pages[-1].append((cutting, translation(x - box.x, y - box.y) @ turn))
        x, bottom = x + box.width + 2 * _MARGIN + _TICK * bool(cutting.net), max(bottom, y + box.height)
    for placed in pages:
        marks = [mark for cutting, matrix in placed for mark in _marks(cutting, matrix, say("glue"))]
        names, detail = (
            dict.fromkeys(each.component.name for each, _ in placed),
            say("cut out, score between the ticks, fold, and glue the flaps inside"),
        )
        yield (
            Sheet(
                Page(
                    strip.page,
                    tuple(marks),
                    subject=printing.edition.listing(names),
                    detail=detail,
                    stock=placed[0][0].component.stock,
                )
            ),
            strip,
        )


def _marks(cutting: _Cutting, matrix: Matrix, glue: str) -> Iterator[Mark]:
    net, whole = cutting.net, matrix.rect(cutting.box)
    if net is None:
        ((face, scale),) = cutting.faces
        yield Placement(face, whole, whole.grown(1), skew=matrix @ scale)
        yield from guides.hairlines(rounded(whole, whole.width / 8))
        return
    shape = moved(net.shape, matrix)
    reach = shape.buffer(_BLEED, join_style="mitre", mitre_limit=1.5)
    # Each wall of a die is painted again without its bleed, which would lie on its neighbours.
    for has_bleed, (face, place) in itertools.product((True, False)[: len(cutting.faces)], cutting.faces):
        trim = (matrix @ place).rect(Rect(0, 0, *face.size))
        yield Placement(face, trim, trim, outline=outline_of(reach) if has_bleed else None, skew=matrix @ place)
    for tab in net.tabs:
        walls = moved(net.shape.difference(tab.shape.buffer(0.01)), matrix).buffer(0.8, join_style="mitre")
        yield Shape(path_of(outline_of(moved(tab.shape, matrix).difference(walls))), WHITE)
        (x, y), (left, top, right, bottom) = matrix.point(*middle_of(tab)), moved(tab.shape, matrix).bounds
        yield Label(glue, Rect(x - 8, y - 1.5, 16, 3), 6, "center", rotation(90 * (bottom - top > right - left), x, y))
    yield from guides.hairlines(outline_of(shape))
    yield from guides.hairlines(guides.lines(_ticks(net, matrix)))


def _ticks(net: Net, matrix: Matrix) -> Iterator[guides.Segment]:
    """At each end of a fold, since a line along it would show on the finished box."""
    for fold in net.folds:
        (ax, ay), (bx, by) = (matrix.point(*end) for end in fold.ends)
        share = min(_TICK / (abs(bx - ax) + abs(by - ay)), 0.12)
        yield (ax, ay), (ax + (bx - ax) * share, ay + (by - ay) * share)
        yield (bx, by), (bx - (bx - ax) * share, by - (by - ay) * share)
