"""Skinned models in; the printed edition out, as pages for scissors or as shapes for Print Then Cut."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import shapely

from cardgen.base.colors import BLACK, WHITE
from cardgen.base.diagnostics import listing
from cardgen.base.geometry import Matrix, Pen, Rect, polygon
from cardgen.base.units import Size
from cardgen.pages.assembly import diagrams
from cardgen.pages.assembly.cover import contents, title_sheet
from cardgen.pages.assembly.sheets import Manual, bold, plain
from cardgen.pages.assembly.skins import Skinned
from cardgen.pages.guides import scissors_area, stroked
from cardgen.pages.page import INK, Label, Mark, Page, Placement, printable
from cardgen.pieces.nesting import Mat, Placed, check_fit, cuttings, nest
from cardgen.pieces.panels import moved, outline_of
from cardgen.scene.nodes import Face, Group, Node, Shape
from cardgen.scene.paths import path_of
from cardgen.text.fonts import FontLibrary

_BLEED = 0.6
"""Colour runs this far past a cut, so that scissors which stray leave no white edge."""
_SCISSORS_GAP = 4.0
_CODE_REACH = 2.5
_FOLD = BLACK.faded(0.45)


class PrintedSet:
    def __init__(self, skinned: Sequence[Skinned], area: Size, gap: float, counts: Mapping[str, int]) -> None:
        """`counts` are by each piece's key."""
        fitting = [each for each in skinned if not check_fit(cuttings(each.model, 1), area)]
        self.left_out = [each.model.piece.name for each in skinned if each not in fitting]
        self.copies = {each.model: counts[each.model.piece.key] for each in fitting}
        self.skins = {panel: skin for each in skinned for panel, skin in each.skins.items()}
        self.mats = nest([cutting for pair in self.copies.items() for cutting in cuttings(*pair)], area, gap)

    def _marks(self, item: Placed, matrix: Matrix) -> Iterator[Mark]:
        net = item.cutting.net
        yield from (Shape(path_of(outline_of(moved(tab.shape, matrix))), diagrams.TAB) for tab in net.tabs)
        tabs, faces = (
            shapely.union_all([tab.shape for tab in net.tabs]),
            [moved(p.trimmed or p.outline, p.to_card) for p in net.panels],
        )
        for index, panel in enumerate(net.panels):
            # The bleed of one face goes under the faces that follow it, and keeps off those before it.
            window = faces[index].buffer(_BLEED, join_style="mitre", mitre_limit=1.5)
            window = window.difference(shapely.union_all([tabs.buffer(-0.3), *faces[:index]]).buffer(-0.03))
            (face, to_panel), trim = self.skins[panel], Rect(0, 0, *self.skins[panel].face.size)
            outline = outline_of(shapely.orient_polygons(moved(window, matrix)))
            yield Placement(face, trim, trim, outline=outline, skew=matrix @ panel.to_card @ to_panel)
        for fold in net.folds:
            line = polygon((matrix.point(*end) for end in fold.ends), closed=False)
            yield stroked(line, 0.1, diagrams.VALLEY if fold.is_valley else diagrams.MOUNTAIN, _FOLD)
        yield from diagrams.tab_labels(net, matrix, 5)

    def for_scissors(self, manual: Manual, mat: Mat, matrix: Matrix) -> Iterator[Mark]:
        """A part's code goes beside it, where it can't spoil the artwork."""
        shapes = [moved(item.cutting.net.shape, matrix @ item.matrix) for item in mat.placed]
        for item, shape in zip(mat.placed, shapes, strict=True):
            yield from self._marks(item, matrix @ item.matrix)
            slots = moved(item.cutting.net.blank, matrix @ item.matrix).difference(shape).buffer(-0.01)
            yield Shape(path_of(outline_of(slots)), WHITE)
            yield Shape(path_of(outline_of(shape)), None, INK, Pen(0.12))
        taken = [shapely.Polygon(shape.exterior) for shape in shapes]
        taken.append(shapely.LinearRing(printable(manual.size).grown(1).corners()))
        for index, item in enumerate(mat.placed):
            ring = taken[index].buffer(_CODE_REACH).exterior
            spots = shapely.line_interpolate_point(ring, np.arange(40) / 40, normalized=True)
            others = shapely.GeometryCollection(
                [shape for n, shape in enumerate(taken) if n != index and shape.dwithin(ring, 8)]
                or [taken[len(shapes)]]
            )
            room = np.minimum(shapely.distance(spots, others), 8) * shapely.within(
                spots, shapely.Polygon(taken[len(shapes)])
            )
            taken.append(spot := spots[room.round(2).argmax()])
            code = manual.code(item.cutting.model, item.cutting.net)
            yield Label(code, Rect(spot.x - 4, spot.y - 2, 8, 4), 5, "center")

    def cut_outs(self, fonts: FontLibrary) -> Iterator[tuple[list[Node], Rect]]:
        """Each sheet, with nothing painted outside its shapes."""
        for mat in self.mats:
            nodes: list[Node] = []
            for item in mat.placed:
                shape = path_of(outline_of(shapely.orient_polygons(moved(item.cutting.net.shape, item.matrix))))
                art = Page(
                    mat.size,
                    (Shape(path_of(polygon(shape.box.grown(1).corners())), WHITE), *self._marks(item, item.matrix)),
                )
                nodes.append(Group(art.scene(fonts), clip=Shape(shape), blend="normal"))
            yield nodes, Rect(0, 0, *mat.size)


def skin_pages(manual: Manual, skinned: Sequence[Skinned], board: Face | None, counts: Mapping[str, int]) -> list[Page]:
    pieces = PrintedSet(skinned, scissors_area(manual.size), _SCISSORS_GAP, counts)
    advice = [
        f"Print the pages that follow on {bold('white card')}, at 100%.",
        "Score the dashed folds with a dry ballpoint, cut out the white slits with a craft knife, and then cut round"
        " each part. Windows are printed, so leave them in.",
        "Follow the steps in the assembly guide. Where a part has two layers, glue them back to back.",
        "Run a felt pen over the cut edges, and over the backs that show.",
    ]
    if pieces.left_out:
        advice.append(f"Too large for this paper, and left out: {plain(listing(pieces.left_out))}.")
    sections = {"What you will make": [contents(pieces.copies)]} if pieces.copies else {}
    models = [each.model for each in skinned]
    cover = title_sheet(manual, "The printed pieces", models, board, sections | {"How": advice}, pieces.skins)
    pages = manual.pages([cover], "printed pieces", total := 1 + len(pieces.mats))
    for number, mat in enumerate(pieces.mats, 2):
        marks = pieces.for_scissors(manual, mat, manual.onto_page)
        pages.append(manual.true_size_page(marks, "printed pieces", number, total))
    return pages
