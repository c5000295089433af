"""The general box shows what is in it: the deck's back on a tuck box, and the banner over some cards on a lid."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.base.assets import TEMPLATES
from cardgen.base.colors import BLACK
from cardgen.base.geometry import Matrix, Pen, Rect, fitted, rotation, rounded
from cardgen.game.model import Component
from cardgen.render.faces import Renderer, requests_of
from cardgen.render.items import Rendered
from cardgen.scene.looks import overprinted
from cardgen.scene.nodes import Face, Group, Node, Shape
from cardgen.scene.paths import path_of


def with_cover(box: Rendered, renderer: Renderer) -> Rendered:
    if (
        not (box.component.carton and box.items)
        or box.component.template != str(TEMPLATES / "box.svg")
        or box.items[0].design.text("art")
    ):
        return box
    nodes = tuple(_cover(box.component, renderer))
    return replace(box, items=tuple(replace(item, front=overprinted(item.front, Group(nodes))) for item in box.items))


def _shown(face: Face, frame: Rect, turn: Matrix = Matrix()) -> Iterator[Node]:
    whole = Rect(0, 0, *face.size)
    matrix = turn @ fitted(whole, frame)
    edge = Shape(path_of(rounded(whole, 3)), matrix=matrix)
    yield edge._replace(stroke=BLACK.faded(0.3), pen=Pen(1.4))
    yield Group(face.nodes, matrix, edge)


def _cover(box: Component, renderer: Renderer) -> Iterator[Node]:
    assert box.carton
    walls = {leaf.name: leaf.box for leaf in box.carton.leaves}
    cards = [
        requests_of(deck, design)
        for deck in renderer.game.decks
        if deck.key in box.carton.holds
        for design in deck.printed
    ]
    chosen = cards[:: max(1, len(cards) // 3)][:3]
    faces = {
        request: drawn.face for request, drawn in renderer.draw([each for sides in chosen for each in sides]).items()
    }
    if box.carton.form == "tuck":
        front, back = walls["front"], walls["back"]
        yield from _shown(faces[chosen[0][-1]], Rect(front.x + 3, front.y + 9.5, front.width - 6, front.height - 13))
        fan = Rect(back.x, back.y + back.height * 0.33, back.width, back.height * 0.46)
    else:
        top = walls["top"]
        if box.carton.form == "lid":
            yield from _shown(renderer.banner(), Rect(top.x + 8, top.y + 8, top.width - 16, top.height * 0.34))
        fan = Rect(top.x, top.y + top.height * 0.45, top.width, top.height * 0.38)
    for number, sides in enumerate(chosen):
        turn = rotation((number - (len(chosen) - 1) / 2) * 14, fan.cx, fan.y + min(fan.height, fan.width * 0.62) * 1.7)
        yield from _shown(
            faces[sides[0]],
            Rect(fan.cx - fan.width * 0.21, fan.y, fan.width * 0.42, min(fan.height, fan.width * 0.62)),
            turn,
        )
