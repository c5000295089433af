"""The general box shows what is in it: the deck's back on a tuck box, and the banner over some cards on a lid.

A box with art or a template of its own gets only the cards that it `shows`.
"""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.base.assets import TEMPLATES
from cardgen.base.colors import BLACK
from cardgen.base.geometry import Matrix, Pen, Rect, fitted, rotation, rounded
from cardgen.game.cartons import Carton
from cardgen.render.faces import Renderer, requests_of
from cardgen.render.items import Rendered
from cardgen.scene.looks import overprinted
from cardgen.scene.nodes import Face, Group, Node, Shape
from cardgen.scene.paths import path_of


def with_cover(box: Rendered, renderer: Renderer) -> Rendered:
    if not ((carton := box.component.carton) and box.items):
        return box
    is_general = box.component.template == str(TEMPLATES / "box.svg") and not box.items[0].design.text("art")
    if not (is_general or carton.shows):
        return box
    nodes = tuple(_cover(carton, renderer, is_general))
    return replace(box, items=tuple(replace(item, front=overprinted(item.front, Group(nodes))) for item in box.items))


def _shown(face: Face, frame: Rect, turn: Matrix = Matrix()) -> Iterator[Node]:
    whole = Rect(0, 0, *face.size)
    matrix = turn @ fitted(whole, frame)
    edge = Shape(path_of(rounded(whole, 3)), matrix=matrix)
    yield edge._replace(stroke=BLACK.faded(0.3), pen=Pen(1.4))
    yield Group(face.nodes, matrix, edge)


def _cover(carton: Carton, renderer: Renderer, is_general: bool) -> Iterator[Node]:
    walls = {leaf.name: leaf.box for leaf in carton.leaves}
    cards = [(deck, design) for deck in renderer.game.decks if deck.key in carton.holds for design in deck.printed]
    named = [next(card for card in cards if card[1].answers_to(name)) for name in carton.shows]
    chosen = [requests_of(*card) for card in named or cards[:: max(1, len(cards) // 3)][:3]]
    faces = {
        request: drawn.face for request, drawn in renderer.draw([each for sides in chosen for each in sides]).items()
    }
    if carton.form == "tuck":
        front, back = walls["front"], walls["back"]
        if is_general:
            frame = Rect(front.x + 3, front.y + 9.5, front.width - 6, front.height - 13)
            yield from _shown(faces[chosen[0][-1]], frame)
        fan = Rect(back.x, back.y + back.height * 0.33, back.width, back.height * 0.46)
    else:
        top = walls["top"]
        if carton.form == "lid" and is_general:
            yield from _shown(renderer.banner(), Rect(top.x + 8, top.y + 8, top.width - 16, top.height * 0.34))
        fan = Rect(top.x, top.y + top.height * 0.45, top.width, top.height * 0.38)
    step = 28 / max(2, len(chosen) - 1)
    for number, sides in enumerate(chosen):
        turn = rotation(
            (number - (len(chosen) - 1) / 2) * step, fan.cx, fan.y + min(fan.height, fan.width * 0.62) * 1.7
        )
        yield from _shown(
            faces[sides[0]],
            Rect(fan.cx - fan.width * 0.21, fan.y, fan.width * 0.42, min(fan.height, fan.width * 0.62)),
            turn,
        )
