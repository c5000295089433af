"""The general box shows what is in it: the deck's back on a tuck box, and the banner over some cards on a lid.

A box with art or a template of its own gets only the cards that it `shows`.
"""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.base.colors import BLACK
from cardgen.base.geometry import Matrix, Pen, Rect, fitted, rotation, rounded
from cardgen.game.cartons import Carton
from cardgen.game.model import Game, GameBox
from cardgen.render.faces import Renderer
from cardgen.render.items import Rendered
from cardgen.render.requests import Request, requests_of
from cardgen.scene.looks import overprinted
from cardgen.scene.nodes import Face, Group, Node, Shape
from cardgen.scene.paths import path_of

_CARDS_IN_A_FAN = 3
_SPREAD = 28
"""The degrees between the first card of a fan and the last."""


def with_cover(box: Rendered, renderer: Renderer) -> Rendered:
    if not (isinstance(box.component, GameBox) and box.items):
        return box
    carton = box.component.carton
    is_general = not carton.has_own_template and not box.items[0].design.text("art")
    if not (is_general or carton.shows):
        return box
    cover = Group(tuple(_cover(carton, renderer, is_general)))
    return replace(box, items=tuple(replace(item, front=overprinted(item.front, cover)) for item in box.items))


def _cover(carton: Carton, renderer: Renderer, is_general: bool) -> Iterator[Node]:
    walls = {leaf.name: leaf.box for leaf in carton.leaves}
    cards = _cards_to_show(carton, renderer.game)
    drawn = renderer.draw([request for sides in cards for request in sides])
    if carton.form == "tuck":
        front, back = walls["front"], walls["back"]
        if is_general:
            last_side = cards[0][-1]
            frame = Rect(front.x + 3, front.y + 9.5, front.width - 6, front.height - 13)
            yield from _shown(drawn[last_side].face, frame)
        room = Rect(back.x, back.y + back.height * 0.33, back.width, back.height * 0.46)
    else:
        top = walls["top"]
        if carton.form == "lid" and is_general:
            yield from _shown(renderer.banner(), Rect(top.x + 8, top.y + 8, top.width - 16, top.height * 0.34))
        # The general box has its words higher up when it names an author or terms under them.
        depth = 0.33 if any(renderer.game.imprint) else 0.38
        room = Rect(top.x, top.y + top.height * 0.45, top.width, top.height * depth)
    yield from _fan([drawn[sides[0]].face for sides in cards], room)


def _cards_to_show(carton: Carton, game: Game) -> list[list[Request]]:
    """The sides of each: those that it names, or else a few from all through its decks."""
    held = [(deck, design) for deck in game.decks if deck.key in carton.holds for design in deck.printed]
    named = [next((deck, design) for deck, design in held if design.answers_to(name)) for name in carton.shows]
    step = max(1, len(held) // _CARDS_IN_A_FAN)
    return [requests_of(deck, design) for deck, design in named or held[::step][:_CARDS_IN_A_FAN]]


def _fan(faces: list[Face], room: Rect) -> Iterator[Node]:
    height = min(room.height, room.width * 0.62)
    frame = Rect(room.cx - room.width * 0.21, room.y, room.width * 0.42, height)
    step, middle = _SPREAD / max(2, len(faces) - 1), (len(faces) - 1) / 2
    for number, face in enumerate(faces):
        yield from _shown(face, frame, rotation((number - middle) * step, room.cx, room.y + height * 1.7))


def _shown(face: Face, frame: Rect, turn: Matrix = Matrix()) -> Iterator[Node]:
    whole = Rect(0, 0, *face.size)
    matrix = turn @ fitted(whole, frame)
    edge = Shape(path_of(rounded(whole, 3)), matrix=matrix)
    yield edge._replace(stroke=BLACK.faded(0.3), pen=Pen(1.4))
    yield Group(face.nodes, matrix, edge, is_face=True)
