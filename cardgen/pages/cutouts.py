"""A card or token as a cutting machine meets it: an outline, with what is printed on each side of it."""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import shapely

from cardgen.base.areas import enclosed_by
from cardgen.base.colors import WHITE
from cardgen.base.geometry import Matrix, Outline, Rect, polygon, rotation, translation
from cardgen.base.units import BLEED, CARD_SIZES, Size
from cardgen.game.model import CARD, Component
from cardgen.pages.standees import Standee
from cardgen.render.items import Item
from cardgen.scene.nodes import Face, Group, Nodes, Shape
from cardgen.scene.paths import path_of, rect_path


@dataclass(frozen=True)
class Cutout:
    """In millimetres from the top left of its own box. Two that print alike are equal, whatever their decks."""

    deck: Component = field(compare=False)
    size: Size
    outline: Outline
    front: Nodes
    back: Face | None = None

    @property
    def turning_over(self) -> Matrix:
        return Matrix(a=-1, e=self.size.width)

    def shown(self, matrix: Matrix, bleed: float = 0) -> Group:
        ground = Shape(rect_path(Rect(0, 0, *self.size).grown(bleed + 1)), WHITE)
        window = Shape(path_of(_grown(self.outline, bleed)), matrix=matrix, even_odd=True)
        return Group((ground, *self.front), matrix, window)

    def reverse(self) -> "Cutout":
        """As it is seen from behind."""
        outline = self.deck.outline(side="back")
        return Cutout(self.deck, self.size, outline, (self.back,) if self.back else ())


def cutout_of(deck: Component, item: Item) -> Cutout:
    if deck.shape != "standee":
        return Cutout(deck, deck.size, deck.outline(), (item.front,), item.back)
    standee = Standee(deck.size)
    paper = Rect(0, 0, *standee.size)
    faces = [placement.node(placement.face) for placement in standee.faces(item, paper, BLEED)]
    return Cutout(deck, standee.size, polygon(paper.corners()), (*faces, *standee.folds(paper)))


@lru_cache(maxsize=64)
def area_of(outline: Outline) -> Any:
    return enclosed_by(outline, steps=16).simplify(0.005)


@lru_cache(maxsize=64)
def _grown(outline: Outline, by: float) -> Outline:
    if not by:
        return outline
    rings = shapely.get_rings(shapely.get_parts(area_of(outline).buffer(by, join_style="mitre", mitre_limit=1.0)))
    return tuple(step for ring in rings for step in polygon(ring.coords[:-1]))


def placed_at(place: Rect, size: Size) -> Matrix:
    """Takes a box of that size to the place, turning it if the place is the other way round."""
    is_turned = not math.isclose(place.width, size.width)
    return translation(place.right, place.y) @ rotation(90) if is_turned else translation(place.x, place.y)


def shape_name(cutout: Cutout) -> str:
    deck = cutout.deck
    if deck.kind == CARD:
        is_wide = deck.size.width > deck.size.height
        return f"{size_name(deck.size)} landscape" if is_wide else size_name(deck.size)
    return deck.key if deck.cut else f"{deck.shape} {size_name(deck.size)}"


def size_name(size: Size) -> str:
    """For the name of a file."""
    presets = (name for name, preset in CARD_SIZES.items() if sorted(preset) == sorted(size))
    return next(presets, f"{size.width:.0f}x{size.height:.0f}mm")
