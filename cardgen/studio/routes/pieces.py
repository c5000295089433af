"""Whatever is cut and folded, as shapes for the page to turn about."""

from contextlib import suppress
from typing import TYPE_CHECKING

from cardgen.base.colors import parse_color
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import path_data, polygon
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message
from cardgen.studio.overview import deck_name

if TYPE_CHECKING:
    from cardgen.pieces.panels import Net

Bounds = tuple[float, float, float, float]


class PanelView(Message):
    path: str
    bounds: Bounds
    color: str
    frame: list[list[float]]
    """Its two axes, its normal and its corner, in space."""


class NetView(Message):
    name: str
    path: str
    folds: str
    bounds: Bounds
    color: str


class PieceView(Message):
    name: str
    count: int
    extent: list[float]
    panels: list[PanelView]
    nets: list[NetView]


class Pieces(Message):
    pieces: list[PieceView]
    has_errors: bool
    """If so, some may be missing."""


def pieces(game: LiveGame) -> Pieces:
    from cardgen.pages.cartons import nets_for

    draft = game.session.draft()
    if draft is None:
        return Pieces([], has_errors=True)
    workshop = draft.game.workshop
    views = []
    for model in draft.models:
        nets = [(str(workshop.colors[solid.part.color]), net) for solid in model.solids for net in solid.nets]
        views.append(_piece(model.piece.name, model.piece.count, nets))
    for each in (*draft.game.dice, *draft.game.boxes):
        with suppress(Problem):
            color = str(parse_color(draft.game.style.color))
            nets = [(color, net) for net in nets_for(each, draft.options.cutter.area)]
            if each.things:
                views.append(_piece(deck_name(each), each.things, nets))
    return Pieces(views, has_errors=bool(draft.report.count("error")))


def _piece(name: str, count: int, nets: list[tuple[str, "Net"]]) -> PieceView:
    """Each net has its colour."""
    import numpy as np

    from cardgen.pieces.panels import outline_of

    corners = np.vstack([panel.in_space(panel.outline.exterior.coords) for _, net in nets for panel in net.panels])
    middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
    panels, flat = [], {}
    for color, net in nets:
        for panel in net.panels:
            frame = [each.tolist() for each in (panel.across, panel.up, panel.normal, panel.corner - middle)]
            panels.append(PanelView(path_data(outline_of(panel.shape)), panel.outline.bounds, color, frame))
        folds = "".join(path_data(polygon(fold.ends, closed=False)) for fold in net.folds)
        flat[net.name] = NetView(net.name, path_data(outline_of(net.shape)), folds, net.blank.bounds, color)
    return PieceView(name, count, np.ptp(corners, axis=0).tolist(), panels, list(flat.values()))
