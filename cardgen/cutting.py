"""A game's pieces through their stages: unfold, check, nest, export."""

from collections.abc import Iterator

from cardgen.diagnostics import Report
from cardgen.export.assembly import Assembly, scissors_area
from cardgen.export.cut_files import as_dxf, as_svg, mat_files, trial_files
from cardgen.impose.page import Page
from cardgen.model import Game
from cardgen.pieces.cutter import Cutter
from cardgen.pieces.models import Model, build_model
from cardgen.pieces.nesting import check_fit, cuttings, nest
from cardgen.pieces.soundness import check_model
from cardgen.render.face import Face
from cardgen.text.fonts import FontLibrary
from cardgen.units import Size


def checked_models(game: Game, cutter: Cutter, paper: Size, report: Report) -> list[Model]:
    """Those that can be laid out, whatever else is wrong with them."""
    models = []
    for piece in game.workshop.pieces:
        if piece.count and (model := build_model(piece, cutter.stock, report)):
            check_model(model, report)
            for problem in (too_large := check_fit(cuttings(model, 1), cutter.area)):
                report.add(problem.at(piece.origin))
            if not too_large and check_fit(cuttings(model, 1), scissors_area(paper)):
                message = (
                    f'"{piece.key}" has a part too large for {paper} paper, so assembly.pdf has no net of it to print'
                )
                report.warning("part-too-large", piece.origin, message, "choose a larger --paper", about=piece.key)
            models += [] if too_large else [model]
    return models


class CutSet:
    def __init__(self, game: Game, copies: dict[Model, int], cutter: Cutter, prefix: str = "") -> None:
        self.game, self.copies, self.cutter = game, copies, cutter
        self.mats = nest([cutting for pair in copies.items() for cutting in cuttings(*pair)], cutter.area)
        self.files = mat_files(self.mats, game.workshop.colors, cutter, prefix)

    def cut_files(self) -> Iterator[tuple[str, bytes]]:
        encode = as_svg if self.cutter.format == "svg" else as_dxf
        return (
            (f"cut/{file.name(self.cutter.format)}", encode(file)) for file in (*self.files, *trial_files(self.cutter))
        )

    def assembly(self, fonts: FontLibrary, paper: Size, board: Face | None) -> list[Page]:
        area = scissors_area(paper)
        printable = [pair for pair in self.copies.items() if not check_fit(cuttings(pair[0], 1), area)]
        nets = nest([cutting for pair in printable for cutting in cuttings(*pair)], area)
        mats = list(zip(self.mats, self.files, strict=True))
        return Assembly(self.game, fonts, self.cutter, paper).pages(self.copies, mats, nets, board)
