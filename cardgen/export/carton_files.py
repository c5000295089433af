"""Cut files for boxes and dice, one for each piece of card."""

from collections.abc import Iterator

from cardgen.base.colors import Color, parse_color
from cardgen.base.geometry import rotation, translation
from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.cut_formats import encoded
from cardgen.export.output import File
from cardgen.game.model import BOX, DIE
from cardgen.pages.cartons import nets_for
from cardgen.pieces.cut_files import CutFile, cut_file
from cardgen.pieces.cutter import Cutter
from cardgen.pieces.panels import Net, moved
from cardgen.render.items import Rendered, of_kind


def carton_files(rendered: list[Rendered], draft: Draft) -> Iterator[File]:
    cutter = draft.options.cutter
    color = parse_color(draft.game.style.color)._replace(alpha=1)
    nets, names = [], []
    for each in of_kind(rendered, BOX, DIE):
        for net in nets_for(each.component, cutter.area):
            nets.append(net)
            names.append(f"{each.component.kind.name} {net.name}")
    for net, stem in zip(nets, file_names(names), strict=True):
        file = _on_the_mat(net, stem, color, cutter)
        yield f"cut/{file.name(cutter.format)}", encoded(file, cutter.format)


def _on_the_mat(net: Net, stem: str, color: Color, cutter: Cutter) -> CutFile:
    """In the mat's corner, and turned if it fits only that way."""
    left, top, right, bottom = net.shape.bounds
    fits_upright = right - left <= cutter.area.width and bottom - top <= cutter.area.height
    turn = rotation(0 if fits_upright else 90)
    left, top, _, _ = moved(net.shape, turn).bounds
    matrix = translation(-left, -top) @ turn
    folds = [fold.placed(matrix) for fold in net.folds]
    return cut_file(stem, color, [moved(net.shape, matrix)], folds, cutter)
