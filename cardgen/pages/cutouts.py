"""A card, token or divider as a cutting machine meets it: an outline, with what is printed on each side of it."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import Any, NamedTuple

import shapely

from cardgen.base.colors import WHITE
from cardgen.base.geometry import Matrix, Outline, Rect, Route, polygon, rotation, subpaths, translation
from cardgen.base.units import CARD_SIZES, Size
from cardgen.game.model import Component
from cardgen.pages.guides import Segment, fold_line
from cardgen.pages.tokens import foot_depth
from cardgen.render.items import Item, Rendered
from cardgen.scene.nodes import Face, Group, Node, Nodes, Shape
from cardgen.scene.paths import path_of, rect_path


class Cutout(NamedTuple):
    """In millimetres from the top left of its own box."""

    deck: Component
    size: Size
    outline: Outline
    front: Nodes
    back: Face | None = None
    folds: tuple[Segment, ...] = ()

    @property
    def turning_over(self) -> Matrix:
        return Matrix(a=-1, e=self.size.width)

    def shown(self, matrix: Matrix, bleed: float = 0) -> Node:
        ground = Shape(rect_path(Rect(0, 0, *self.size).grown(bleed + 1)), WHITE)
        window = Shape(path_of(_grown(self.outline, bleed)), matrix=matrix, even_odd=True)
        return Group((ground, *self.front), matrix, window)

    def behind(self, matrix: Matrix, bleed: float) -> Nodes:
        """`matrix` takes its front to the other side of the sheet, and so is a mirror."""
        window = Shape(path_of(_grown(self.outline, bleed)), matrix=matrix, even_odd=True)
        return (Group((self.back,), matrix @ self.turning_over, window),) if self.back else ()


def cutout_of(deck: Component, item: Item) -> Cutout:
    if deck.shape != "standee":
        return Cutout(deck, deck.size, deck.outline(design=item.design), (item.front,), item.back)
    (width, height), foot = deck.size, foot_depth(deck.size)
    size, middle = Size(width, 2 * (height + foot)), height + foot
    lower, window = translation(0, middle), rect_path(Rect(-width, 0, 3 * width, height))
    halves = ((item.front, lower), (item.back or item.front, rotation(180, width / 2, middle) @ lower))
    faces = (Group((face,), matrix, Shape(window, matrix=matrix)) for face, matrix in halves)
    folds = tuple(((0.0, y), (width, y)) for y in (foot, middle, middle + height))
    lines = (shape for fold in folds for shape in fold_line(fold))
    return Cutout(deck, size, polygon(Rect(0, 0, *size).corners()), (*faces, *lines), None, folds)


def copies_of(decks: Iterable[Rendered]) -> list[Cutout]:
    items = ((each.component, item) for each in decks for item in each.items)
    return [copy for deck, item in items for copy in [cutout_of(deck, item)] * item.design.count]


@lru_cache(maxsize=64)
def area_of(outline: Outline) -> Any:
    rings = (shapely.Polygon(Route(ring, steps=16).points) for ring in subpaths(outline))
    solids = (shapely.make_valid(ring, method="structure", keep_collapsed=False) for ring in rings)
    return reduce(shapely.symmetric_difference, solids).simplify(0.005)


@lru_cache(maxsize=64)
def _grown(outline: Outline, by: float) -> Outline:
    if not by:
        return outline
    rings = shapely.get_rings(shapely.get_parts(area_of(outline).buffer(by, join_style="mitre", mitre_limit=1.0)))
    return tuple(step for ring in rings for step in polygon(ring.coords[:-1]))


def placed_at(x: float, y: float, size: Size, is_turned: bool) -> Matrix:
    """Takes a box of that size to where its top left is at x and y."""
    return translation(x + size.height, y) @ rotation(90) if is_turned else translation(x, y)


def size_name(size: Size) -> str:
    """For the name of a file."""
    presets = (name for name, preset in CARD_SIZES.items() if sorted(preset) == sorted(size))
    return next(presets, f"{size.width:.0f}x{size.height:.0f}mm")
