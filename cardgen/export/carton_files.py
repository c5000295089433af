"""Cut files for boxes and dice, one for each piece of card."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from cardgen.base.colors import parse_color
from cardgen.base.geometry import rotation, translation
from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.cutting import as_dxf, as_svg, cut_files
from cardgen.export.printing import CUT
from cardgen.export.targets import Output
from cardgen.game.model import BOX, DIE
from cardgen.pages.cartons import nets_for
from cardgen.pieces.cut_files import cut_file
from cardgen.pieces.panels import moved
from cardgen.render.items import of_kind


def all_cut_files(draft: Draft) -> Output:
    """What `cut` writes."""
    files = list(carton_files(draft))
    if files and not draft.documents[0].models:
        return Output(files, () if draft.options.only else CUT)
    return replace(output := cut_files(draft), files=itertools.chain(output.files, files))


def carton_files(draft: Draft) -> Iterator[tuple[str, bytes]]:
    cutter, color = draft.options.cutter, parse_color(draft.game.style.color)._replace(alpha=1)
    nets = [
        (each.component.kind.name, net)
        for each in of_kind(draft.rendered, BOX, DIE)
        for net in nets_for(each.component, cutter.area)
    ]
    for (_, net), stem in zip(nets, file_names(f"{kind} {net.name}" for kind, net in nets), strict=True):
        left, top, right, bottom = net.shape.bounds
        turn = rotation(90 * (right - left > cutter.area.width or bottom - top > cutter.area.height))
        left, top, *_ = moved(net.shape, turn).bounds
        matrix = translation(-left, -top) @ turn
        folds = [(matrix.point(*fold.ends[0]), matrix.point(*fold.ends[1])) for fold in net.folds]
        file = cut_file(stem, color, [moved(net.shape, matrix)], folds, cutter)
        yield f"cut/{file.name(cutter.format)}", (as_svg if cutter.format == "svg" else as_dxf)(file)
