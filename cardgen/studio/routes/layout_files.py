"""Which file draws a side of a card, whether the layout editor can change it, and how another drawing names it."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from cardgen.base.assets import find_file
from cardgen.base.diagnostics import Problem
from cardgen.game.model import Component, Design, Game
from cardgen.load.edits.places import is_general_template
from cardgen.load.edits.splices import refusal
from cardgen.load.templates.jinja_spans import jinja_spans
from cardgen.render.other_faces import design_named
from cardgen.render.requests import Request, requests_of
from cardgen.studio import diagrams
from cardgen.studio.layout.drawing import why_not_drawn
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message
from cardgen.studio.routes.cards import sketcher_of
from cardgen.studio.source_files import name_in, text_file, text_of

Side = Literal["front", "back"]


class LayoutFile(Message):
    kind: Literal["drawn", "programmed", "general", "picture", "none"]
    name: str = ""
    text: str = ""
    why_not: str = ""
    """Why the editor can't change it."""
    also_for: list[str] = []
    """Other decks that use it."""


def request_for(deck: Component, design: Design, side: Side) -> Request | None:
    return next((request for request in requests_of(deck, design) if request.side == side), None)


def template_file(game: Game, request: Request) -> Path:
    return find_file(request.template, game.folder, kind="template")


def is_diagram(key: str) -> bool:
    """The page names a diagram by its file, and anything else by its card's identity."""
    return key.startswith(f"{diagrams.FOLDER}/")


def layout_file(game: LiveGame, key: str, side: Side) -> LayoutFile:
    if is_diagram(key):
        text = text_of(text_file(game.session.folder, key))
        reason = why_not_drawn(text)
        return LayoutFile("programmed" if reason else "drawn", key, text, reason)
    sketcher = sketcher_of(game)
    deck, design = sketcher.find(game.session.key_of(key))
    request = request_for(deck, design, side)
    if request is None:
        return LayoutFile("none")
    file = template_file(sketcher.game, request)
    if is_general_template(file):
        return LayoutFile("general")
    if file.suffix.casefold() != ".svg":
        return LayoutFile("picture", file.name)
    text = text_of(file)
    reason = why_not_drawn(text)
    others = (each for each in sketcher.game.components() if each is not deck)
    also_for = [each.name for each in others if request.template in (each.template, each.back)]
    return LayoutFile("programmed" if reason else "drawn", name_in(game.session.folder, file), text, reason, also_for)


def picture_link(game: LiveGame, key: str, side: Side) -> str:
    """How a drawing names that side of that card, token or board."""
    sketcher = sketcher_of(game)
    deck, design = sketcher.find(game.session.key_of(key))
    # By its deck's key, a back outlasts the card that it was chosen on.
    for name in (deck.key if side == "back" else "", design.name, f"{deck.key}/{design.name}", design.text("id")):
        with suppress(Problem):
            # A name goes into a template, where it must not be taken for Jinja.
            if name and not any(jinja_spans(name)) and design_named(sketcher.game, name, side)[1] is design:
                return f"{'face' if side == 'front' else 'back'}:{name}"
    hint = "choose the first of that name, or give this one a field called id"
    raise refusal(f'"{design.name}" can\'t be told from another, or is not in this product', hint)
