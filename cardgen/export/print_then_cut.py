"""Cards and tokens as PNGs for Cricut's Print Then Cut, which cuts round whatever is not transparent."""

from collections.abc import Iterator, Sequence
from itertools import chain

from cardgen.base.colors import WHITE
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import (
    Matrix,
    Rect,
    pixel_size,
    rotation,
    translation,
)
from cardgen.base.units import INCH, Size
from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.targets import Output
from cardgen.game.model import CARD, TOKEN, Component
from cardgen.pages.guides import fold_line
from cardgen.pages.tokens import foot_depth
from cardgen.paint.png import scene_png
from cardgen.render.items import Rendered, of_kind
from cardgen.scene.nodes import Face, Group, Node, Shape
from cardgen.scene.paths import path_of, rect_path

SAFE_AREA = Size(6.7 * INCH, 9.25 * INCH)
_GAP = 3.4
"""A little over the 3.2 mm that Design Space's own bleed needs, since each edge can spread by a pixel."""
_DPI = 300

Sides = tuple[Face, Face | None]


def print_then_cut(draft: Draft) -> Output:
    decks, skinned = of_kind(draft.rendered, CARD, TOKEN), draft.documents[0].skinned
    if not decks and not skinned:
        raise Problem("no-cards", f"{draft.game.name} has no such cards or tokens")
    pictures = _pictures(decks)
    remarks = ["In Design Space, upload each as a Print Then Cut image, and type in the width from its name."]
    bare = (model.piece.name for model in draft.documents[0].models if not model.piece.skin)
    remarks += [f"{name} has no skin to print, and is left out." for name in bare if draft.options.only]
    if skinned:
        from cardgen.pages.assembly.printed import PrintedSet

        *_, stem = file_names([*(each.component.key for each in decks), "piece-skins"])
        pieces = PrintedSet(skinned, SAFE_AREA, _GAP, one_of_each=bool(draft.options.only))
        sheets = (_picture(stem, n, *sheet) for n, sheet in enumerate(pieces.cut_outs(draft.renderer.kit.fonts), 1))
        pictures = chain(pictures, sheets)
        remarks += [f"{name} is too large for Print Then Cut, and is left out." for name in pieces.left_out]
    return Output(
        ((f"cut/print-then-cut/{name}", png) for name, png in pictures), ("cut/print-then-cut/*in.png",), remarks
    )


def _picture(stem: str, number: int, nodes: Sequence[Node], area: Rect) -> tuple[str, bytes]:
    png = scene_png(nodes, area, pixel_size(area, _DPI), _DPI, transparent=True)
    return f"{stem}-{number}-width-{area.width / INCH:.3f}in.png", png


def _pictures(decks: Sequence[Rendered]) -> Iterator[tuple[str, bytes]]:
    for rendered, stem in zip(decks, file_names(rendered.component.key for rendered in decks), strict=True):
        deck = rendered.component
        copies = [item for item in rendered.items for _ in range(item.design.count)]
        groups: dict[str, list[Sides]] = {stem: [(item.front, item.back or item.front) for item in copies]}
        if deck.shape != "standee":
            groups = {stem: [(item.front, None) for item in copies]}
            groups[f"{stem}-backs"] = [(item.back, None) for item in copies if item.back]
        for name, faces in groups.items():
            cell, columns, rows, turn = _grid(deck)
            for number, start in enumerate(range(0, len(faces), columns * rows), 1):
                chosen = faces[start : start + columns * rows]
                places = [
                    Rect(n % columns * (cell.width + _GAP), n // columns * (cell.height + _GAP), *cell)
                    for n in range(len(chosen))
                ]
                area = Rect(0, 0, max(place.right for place in places), places[-1].bottom)
                nodes = [
                    Group(tuple(_cut_out(deck, sides)), translation(place.cx, place.cy) @ turn)
                    for sides, place in zip(chosen, places, strict=True)
                ]
                yield _picture(name, number, nodes, area)


def _grid(deck: Component) -> tuple[Size, int, int, Matrix]:
    width, height = deck.size
    upright = Size(width, 2 * (height + foot_depth(deck.size))) if deck.shape == "standee" else deck.size
    options = [
        (
            cell,
            int((SAFE_AREA.width + _GAP) / (cell.width + _GAP)),
            int((SAFE_AREA.height + _GAP) / (cell.height + _GAP)),
            turn,
        )
        for cell, turn in ((upright, Matrix()), (upright.turned(), rotation(90)))
    ]
    cell, columns, rows, turn = max(options, key=lambda option: option[1] * option[2])
    if not columns * rows:
        message = f"{deck.title} is {upright}, and Print Then Cut takes {SAFE_AREA}"
        raise Problem("too-large", message, "print it with `cardgen build`, and cut it by hand", deck.origin)
    return cell, columns, rows, turn


def _cut_out(deck: Component, sides: Sides) -> Iterator[Node]:
    """About its middle. With two sides, it is a standee."""
    (width, height), (front, back) = deck.size, sides
    placed = [(front, translation(-width / 2, 0 if back else -height / 2))]
    if back:
        placed.append((back, rotation(180) @ translation(-width / 2, 0)))
        reach = height + foot_depth(deck.size)
        yield Shape(rect_path(Rect(-width / 2, -reach, width, 2 * reach)), WHITE)
    for face, matrix in placed:
        outline = Shape(path_of(deck.outline()), matrix=matrix)
        yield Group((Shape(rect_path(face.box), WHITE), face), matrix, outline, blend="normal")
    for y in (-height, 0, height) if back else ():
        yield from fold_line(((-width / 2, y), (width / 2, y)))
