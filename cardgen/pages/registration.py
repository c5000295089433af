"""Sheets for a Silhouette: one grid in the middle of the page, and the marks by which the machine finds it."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardgen.base.colors import BLACK
from cardgen.base.geometry import Matrix, Pen, Rect, polygon, translation
from cardgen.base.units import BLEED, Size
from cardgen.pages.cutouts import Cutout
from cardgen.pages.guides import Strip, bled_in_grid
from cardgen.pages.page import Page, Printing, Sheet, orientations, turning_over
from cardgen.scene.nodes import Group, Node, Shape
from cardgen.scene.paths import path_of, rect_path

INSET, THICKNESS = 10, 0.5
_SQUARE = 5
_ARMS = range(20, 4, -1)
_AMPLE_ARM = 10
_CLEAR = 5
"""White paper round a mark. Users report that a dark border within 3 mm of one is taken for it."""
_GAPS = (2 * BLEED, 4, 3, 2, 1.25)
_TOLERANCE = 1e-6


@dataclass(frozen=True)
class MarkedGrid:
    page: Size
    cell: Size
    columns: int
    rows: int
    gap: float
    arm: int
    """The length of a mark."""

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def strip(self) -> Strip:
        return Strip(self.page, at_side=False, shortened=INSET + self.arm + _CLEAR)

    def trim(self, index: int) -> Rect:
        row, column = divmod(index, self.columns)
        x = (self.page.width + self.gap) / 2 + (column - self.columns / 2) * (self.cell.width + self.gap)
        y = (self.page.height + self.gap) / 2 + (row - self.rows / 2) * (self.cell.height + self.gap)
        return Rect(x, y, *self.cell)

    def back_window(self, index: int, filled: int) -> Rect:
        """Backs drift, and have no marks to keep clear of: they get all their bleed wherever they have no neighbour."""
        window = bled_in_grid(self.trim(index), index, self.columns, filled, self.gap / 2, BLEED)
        return window.within(Rect(0, INSET, self.page.width, self.page.height - 2 * INSET))


def grid_for(cell: Size, paper: Size, full_bleed: bool, enough: int | None = None) -> MarkedGrid | None:
    """The most to a sheet, or the fewest sheets for `enough`; then marks that are easy to find; then the most bleed."""

    def merit(grid: MarkedGrid) -> tuple[float, ...]:
        economy = -math.ceil(enough / grid.capacity) if enough else grid.capacity
        return economy, min(grid.arm, _AMPLE_ARM), grid.gap, grid.arm

    gaps = _GAPS[:1] if full_bleed else _GAPS
    choices = itertools.product(orientations(paper), gaps, _ARMS)
    grids = (grid for page, gap, arm in choices for grid in _grids(cell, page, gap, arm, enough))
    return max(grids, key=merit, default=None)


def _grids(cell: Size, page: Size, gap: float, arm: int, enough: int | None) -> Iterator[MarkedGrid]:
    """The grid passes between the marks, across or down. Above and below, its bleed leaves room for the caption."""
    corner = INSET + arm + THICKNESS / 2 + _CLEAR
    for at_sides, at_ends in ((INSET - gap / 2, corner), (corner, INSET)):
        columns = int((page.width - 2 * at_sides) / (cell.width + gap) + _TOLERANCE)
        rows = int((page.height - 2 * at_ends) / (cell.height + gap) + _TOLERANCE)
        if columns <= 0 or rows <= 0:
            continue
        if enough:
            rows = min(rows, math.ceil(enough / columns))
            columns = min(columns, math.ceil(enough / rows))
        yield MarkedGrid(page, cell, columns, rows, gap, arm)


def _marks(grid: MarkedGrid, has_four: bool) -> Iterator[Node]:
    """Type 1 has a square at the top left, and nothing at the bottom right."""
    width, height = grid.page
    angle = path_of(polygon([(INSET + grid.arm, INSET), (INSET, INSET), (INSET, INSET + grid.arm)], closed=False))
    right, bottom = Matrix(a=-1, e=width), Matrix(d=-1, f=height)
    corners = (right, bottom, Matrix(), right @ bottom) if has_four else (right, bottom)
    for corner in corners:
        yield Shape(angle, None, BLACK, Pen(THICKNESS), corner)
    if not has_four:
        yield Shape(rect_path(Rect(INSET, INSET, _SQUARE, _SQUARE)), BLACK)


def marked_sheet(
    cutouts: Sequence[Cutout], grid: MarkedGrid, printing: Printing, has_four: bool, cut_file: str
) -> Sheet:
    mirror, stock = turning_over(grid.page, printing).matrix, cutouts[0].deck.stock
    fronts: list[Node] = []
    backs: list[Node] = []
    for index, cutout in enumerate(cutouts):
        trim = grid.trim(index)
        place = translation(trim.x, trim.y)
        fronts.append(cutout.shown(place, grid.gap / 2))
        if cutout.back and printing.backs != "none":
            window = Shape(rect_path(mirror.rect(grid.back_window(index, len(cutouts)))))
            backs.append(Group((cutout.reverse().shown(mirror @ place @ cutout.turning_over, BLEED),), clip=window))
    subject = printing.edition.listing(dict.fromkeys(cutout.deck.name for cutout in cutouts))
    detail = " · ".join(filter(None, (stock, cut_file)))
    front = Page(grid.page, (*fronts, *_marks(grid, has_four)), subject=subject, detail=detail, stock=stock)
    return Sheet(front, Page(grid.page, tuple(backs), "back", subject, stock=stock) if backs else None)
