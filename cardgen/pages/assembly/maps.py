"""Mats in; a map of each out, with a code on every part."""

from collections import Counter
from collections.abc import Iterator

from cardgen.base.colors import WHITE, Color
from cardgen.base.geometry import Matrix, Pen, Rect, fitted, rounded
from cardgen.base.units import INCH
from cardgen.pages.assembly import diagrams
from cardgen.pages.assembly.sheets import MARGIN, GuidePage, Manual, bold, plain
from cardgen.pages.page import Label, Mark
from cardgen.pieces.cut_sets import CutSet
from cardgen.pieces.cutter import Cutter
from cardgen.pieces.nesting import Mat
from cardgen.scene.nodes import Shape
from cardgen.scene.paths import path_of, rect_path

_CODE_POINTS = 5.5
_MAP_SHARE = 0.68
"""Of the page's width. The legend has the rest."""


def code_marks(manual: Manual, mat: Mat, matrix: Matrix, on_badges: bool) -> Iterator[Mark]:
    for item in mat.placed:
        code = manual.code(item.cutting.model, item.cutting.net)
        x, y = (matrix @ item.matrix).point(*diagrams.clearest_point(item.cutting.net))
        badge = Rect(x - 0.6 * len(code) - 0.3, y - 1.1, 1.2 * len(code) + 0.6, 2.2)
        if on_badges:
            yield Shape(path_of(rounded(badge, 0.8)), WHITE.faded(0.85))
        yield Label(code, badge.grown(2), _CODE_POINTS, "center", bold=True)


def mat_marks(manual: Manual, mat: Mat, matrix: Matrix, true_size: bool) -> Iterator[Mark]:
    for item in mat.placed:
        net, placed = item.cutting.net, matrix @ item.matrix
        yield from diagrams.net_shapes(net, placed, None if true_size else manual.colors[mat.color])
        if true_size:
            yield from diagrams.net_labels(net, placed, 4.5)
    yield from code_marks(manual, mat, matrix, on_badges=not true_size)


def _legend(manual: Manual, mat: Mat) -> Iterator[str]:
    parts = [item.cutting for item in mat.placed]
    for model in sorted({part.model for part in parts}, key=lambda model: manual.numbers[model.piece]):
        counts = Counter((manual.code(model, part.net), part.net.name) for part in parts if part.model is model)
        named = (f"{bold(code)}\u00a0{plain(name)}\u00a0×{n}" for (code, name), n in sorted(counts.items()))
        yield f"{bold(f'{model.piece.name}:')} {', '.join(named)}."


def _mat_map(manual: Manual, mat: Mat, file_name: str, top: float) -> GuidePage:
    sheet = GuidePage(manual.size, top)
    whole, used = GuidePage(manual.size).room, Rect(0, 0, *mat.size).grown(3)
    frame = Rect(whole.x, top, min(whole.width * _MAP_SHARE, used.width), whole.height)
    matrix = fitted(used, frame, (0, 0))
    column = Rect(frame.right + 4, 0, whole.right - frame.right - 4, 0)
    manual.heading(sheet, f"{mat.color.capitalize()} card, mat {mat.number}", 12, column)
    inches = " x ".join(f"{side / INCH:.2f}" for side in mat.size)
    manual.paragraph(sheet, f"{bold(file_name)} is {inches} in.", column, 7)
    legend = " ".join(_legend(manual, mat))
    manual.paragraph(sheet, legend, column, min(7, 7 * (2200 / len(legend)) ** 0.5))
    sheet.marks.append(Shape(rect_path(matrix.rect(used)), WHITE, Color(0.6, 0.6, 0.6), Pen(0.3)))
    sheet.marks += mat_marks(manual, mat, matrix, true_size=False)
    sheet.y = max(sheet.y, matrix.rect(used).bottom)
    return sheet


def mat_maps(manual: Manual, cut_set: CutSet, cutter: Cutter) -> list[GuidePage]:
    sheets = [GuidePage(manual.size)]
    for mat, file in zip(cut_set.mats, cut_set.files, strict=True):
        drawn = _mat_map(manual, mat, file.name(cutter.format), sheets[-1].y)
        if sheets[-1].marks and drawn.room.height < 0:
            sheets.append(GuidePage(manual.size))
            drawn = _mat_map(manual, mat, file.name(cutter.format), MARGIN)
        sheets[-1].marks += drawn.marks
        sheets[-1].y = drawn.y + 3
    return sheets
