"""How each card of a deck fits a layout that is not saved yet."""

import re

from cardgen.base.diagnostics import Report
from cardgen.base.trying import as_if
from cardgen.build import edition_of
from cardgen.jinja.variables import GameVariables
from cardgen.render.faces import Renderer
from cardgen.render.requests import Drawn
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message
from cardgen.studio.problems import FaultView, drawing_fault_view
from cardgen.studio.routes.layout_files import Side, request_for
from cardgen.studio.routes.table import deck_named


class CardFit(Message):
    key: str
    picture: str
    fault: FaultView | None
    excess: int
    """The percentage more room that it needs."""
    smallest: float | None
    """The size of its smallest text, in points."""


def deck_fit(game: LiveGame, deck: str, side: Side, file: str, text: str) -> list[CardFit]:
    """Of each card of the deck that has that side, with `text` in place of that file."""
    session = game.session
    session.read()
    assert session.game
    edition, _ = edition_of(game.path, session.game.original or session.game, session.options, Report())
    component = deck_named(edition, deck)
    requests = [
        request for design in component.designs if design.count and (request := request_for(component, design, side))
    ]
    with as_if({(session.folder / file).resolve(): text.encode()} if file else {}):
        renderer = Renderer(edition, GameVariables(edition), session.cache, Report())
        made = renderer.draw(requests)
    session.pictures.offer("fit", {drawn.face.digest: drawn.face for drawn in made.values()})
    return [_fit(session.names[request.design.key], drawn) for request, drawn in made.items()]


def _fit(key: str, drawn: Drawn) -> CardFit:
    faults = sorted((each for each in drawn.faults if each.severity != "note"), key=lambda each: each.severity)
    shares = [int(share) for each in faults for share in re.findall(r"(\d+)% more", each.hint)]
    smallest = min((points for _, points in drawn.fitted), default=None)
    picture = "" if drawn.is_blank else drawn.face.digest
    return CardFit(key, picture, drawing_fault_view(faults[0]) if faults else None, max(shares, default=0), smallest)
