"""A game's pieces through their stages: unfold, check, nest."""

from cardgen.base.diagnostics import Report
from cardgen.base.progress import counted
from cardgen.base.units import Size
from cardgen.game.model import Game
from cardgen.pieces.cut_files import mat_files
from cardgen.pieces.cutter import Cutter
from cardgen.pieces.models import Model, build_model
from cardgen.pieces.nesting import Mat, check_fit, cuttings, nest
from cardgen.pieces.soundness import check_model


def checked_models(game: Game, cutter: Cutter, report: Report) -> list[Model]:
    """Those that can be laid out, whatever else is wrong with them."""
    pieces = [piece for piece in game.workshop.pieces if piece.count]
    models = []
    for piece in counted(pieces, len(pieces), "unfolding the pieces"):
        model = build_model(piece, cutter.stock, report)
        if model is None:
            continue
        check_model(model, report)
        too_large = check_fit(model, cutter.area)
        for problem in too_large:
            report.add(problem.at(piece.origin))
        if not too_large:
            models.append(model)
    return models


def check_printed_nets(models: list[Model], paper: Size, room: Size, report: Report) -> None:
    """`room` is what a sheet of that paper has for a net."""
    for model in models:
        if check_fit(model, room):
            key = model.piece.key
            message = f'"{key}" has a part too large for {paper} paper, so assembly.pdf has no net of it to print'
            report.warning("part-too-large", model.piece.origin, message, "choose a larger --paper", about=key)


class CutSet:
    """So many of each model, nested on mats, with the file that cuts each mat."""

    def __init__(self, game: Game, copies: dict[Model, int], cutter: Cutter, prefix: str = "") -> None:
        self.copies = copies
        self.mats = nest(cuttings(copies), cutter.area)
        self.files = mat_files(self.mats, game.workshop.colors, cutter, prefix)

    def nested_in(self, area: Size) -> list[Mat]:
        """The pieces that fit there."""
        fitting = {model: count for model, count in self.copies.items() if not check_fit(model, area)}
        return nest(cuttings(fitting), area)
