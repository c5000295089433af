"""A stand-up figure as it lies on the paper: its two faces head to head, with a foot at each end."""

from typing import NamedTuple

from cardgen.base.geometry import Rect
from cardgen.base.units import Size
from cardgen.pages.guides import fold_line
from cardgen.pages.page import Placement, about_horizontal
from cardgen.render.items import Item
from cardgen.scene.nodes import Shape

_DEEPEST_FOOT = 12


class Standee(NamedTuple):
    face: Size

    @property
    def size(self) -> Size:
        """Of the paper that is cut out."""
        foot = min(_DEEPEST_FOOT, self.face.width / 2)
        return Size(self.face.width, 2 * (self.face.height + foot))

    def faces(self, item: Item, paper: Rect, bleed: float) -> tuple[Placement, Placement]:
        """`paper` is where it is cut out."""
        trim = Rect(paper.x, paper.cy, *self.face)
        front = Placement(item.front, trim, Rect(trim.x - bleed, trim.y, trim.width + 2 * bleed, trim.height + bleed))
        return front, about_horizontal(paper.cy).placement(front, item.back or item.front)

    def folds(self, paper: Rect) -> tuple[Shape, ...]:
        heights = (paper.cy - self.face.height, paper.cy, paper.cy + self.face.height)
        return tuple(shape for y in heights for shape in fold_line(((paper.x, y), (paper.right, y))))
