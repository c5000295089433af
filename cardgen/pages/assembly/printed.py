"""Skinned models in; the printed edition out, as pages for scissors or as shapes for Print Then Cut."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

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
from cardgen.pieces.nesting import Mat, check_fit, cuttings, nest
from cardgen.pieces.panels import Net, filled_outline, moved, outline_of
from cardgen.scene.nodes import Face, Group, Node, Shape
from cardgen.scene.paths import path_of
from cardgen.text.fonts import FontLibrary

_BLEED = 0.6
"""Colour runs this far past a cut, so that scissors which stray leave no white edge."""
_SCISSORS_GAP = 4.0
_CODE_REACH = 2.5
_SPOTS_TRIED = 40
_ROOM_ENOUGH = 8
_FOLD = BLACK.faded(0.45)


class PrintedSet:
    def __init__(self, skinned: Sequence[Skinned], area: Size, gap: float, counts: Mapping[str, int]) -> None:
        """`counts` are by each piece's key."""
        fitting = [each for each in skinned if not check_fit(each.model, area)]
        self.left_out = [each.model.piece.name for each in skinned if each not in fitting]
        self.copies = {each.model: counts[each.model.piece.key] for each in fitting}
        self.skins = {panel: skin for each in skinned for panel, skin in each.skins.items()}
        self.mats = nest(cuttings(self.copies), area, gap)
        self._windows_of = cache(_windows_of)

    def _marks(self, net: Net, matrix: Matrix) -> Iterator[Mark]:
        for tab in net.tabs:
            yield Shape(path_of(outline_of(moved(tab.shape, matrix))), diagrams.TAB)
        for panel, window in zip(net.panels, self._windows_of(net), strict=True):
            face, to_panel = self.skins[panel]
            trim = Rect(0, 0, *face.size)
            outline = filled_outline(window, matrix)
            yield Placement(face, trim, trim, outline=outline, skew=matrix @ panel.to_card @ to_panel)
        for fold in net.folds:
            line = polygon(fold.placed(matrix), closed=False)
            yield stroked(line, 0.1, diagrams.VALLEY if fold.is_valley else diagrams.MOUNTAIN, _FOLD)
        yield from diagrams.tab_labels(net, matrix, 5)

    def for_scissors(self, manual: Manual, mat: Mat, matrix: Matrix) -> Iterator[Mark]:
        shapes = []
        for item in mat.placed:
            net, placed = item.cutting.net, matrix @ item.matrix
            shape = moved(net.shape, placed)
            slots = moved(net.blank, placed).difference(shape).buffer(-0.01)
            yield from self._marks(net, placed)
            yield Shape(path_of(outline_of(slots)), WHITE)
            yield Shape(path_of(outline_of(shape)), None, INK, Pen(0.12))
            shapes.append(shape)
        for item, spot in zip(mat.placed, _spots_beside(shapes, printable(manual.size).grown(1)), strict=True):
            code = manual.code(item.cutting.model, item.cutting.net)
            yield Label(code, Rect(spot.x - 4, spot.y - 2, 8, 4), 5, "center")

    def cut_outs(self, fonts: FontLibrary) -> Iterator[tuple[list[Node], Rect]]:
        """Each sheet, with nothing painted outside its shapes."""
        for mat in self.mats:
            nodes: list[Node] = []
            for item in mat.placed:
                net = item.cutting.net
                shape = path_of(filled_outline(net.shape, item.matrix))
                ground = Shape(path_of(polygon(shape.box.grown(1).corners())), WHITE)
                art = Page(mat.size, (ground, *self._marks(net, item.matrix)))
                nodes.append(Group(art.scene(fonts), clip=Shape(shape), blend="normal"))
            yield nodes, Rect(0, 0, *mat.size)


def _windows_of(net: Net) -> list[Any]:
    """Where each face is printed. Its bleed goes under the faces that follow it, and keeps off those before it."""
    tabs = shapely.union_all([tab.shape for tab in net.tabs]).buffer(-0.3)
    faces = [panel.on_card for panel in net.panels]
    windows = []
    for index, face in enumerate(faces):
        with_bleed = face.buffer(_BLEED, join_style="mitre", mitre_limit=1.5)
        kept_clear = shapely.union_all([tabs, *faces[:index]]).buffer(-0.03)
        windows.append(with_bleed.difference(kept_clear))
    return windows


def _spots_beside(shapes: Sequence[Any], page: Rect) -> Iterator[Any]:
    """A part's code goes beside it, where it can't spoil the artwork, and as far as may be from all else."""
    edge = shapely.LinearRing(page.corners())
    parts = [shapely.Polygon(shape.exterior) for shape in shapes]
    taken = [*parts, edge]
    for index, part in enumerate(parts):
        ring = part.buffer(_CODE_REACH).exterior
        spots = shapely.line_interpolate_point(ring, np.arange(_SPOTS_TRIED) / _SPOTS_TRIED, normalized=True)
        near = np.flatnonzero(shapely.dwithin(taken, ring, _ROOM_ENOUGH))
        others = shapely.GeometryCollection([taken[other] for other in near if other != index] or [edge])
        room = np.minimum(shapely.distance(spots, others), _ROOM_ENOUGH)
        room[~shapely.within(spots, shapely.Polygon(edge))] = 0
        spot = spots[room.round(2).argmax()]
        taken.append(spot)
        yield spot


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
    total = 1 + len(pieces.mats)
    pages = manual.pages([cover], "printed pieces", total)
    for number, mat in enumerate(pieces.mats, 2):
        marks = pieces.for_scissors(manual, mat, manual.onto_page)
        pages.append(manual.true_size_page(marks, "printed pieces", number, total))
    return pages
