"""What can be seen at one depth of a face: inside its clips and masks, and not under anything opaque.

Boxes answer nearly every question. Pixels are painted only for the rest, since Cairo is slow to load.
"""

import bisect
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base.geometry import Matrix, Rect, union
from cardgen.scene.nodes import Group, Node, Nodes, Picture, Raster, Shape
from cardgen.scene.paths import rect_path
from cardgen.scene.pictures import is_opaque
from cardgen.scene.solid_parts import NOWHERE, clear_part, is_solid, is_upright_rect, keeps_axes

if TYPE_CHECKING:
    from cardgen.paint.stencils import Stencil

_CELLS = 64
_ROWS_BEFORE = [sum(1 << (_CELLS * row) for row in range(count)) for count in range(_CELLS + 1)]
_FEW_COVERS = 40
_MOST_SLABS = 12


class Cover(NamedTuple):
    """Something that may hide what is under it."""

    node: Node
    matrix: Matrix
    """From its parent to the face."""
    box: Rect
    """In the face's units."""

    def placed(self) -> Node:
        return Group((self.node,), self.matrix)


class _Slab:
    """A cover that may be opaque through and through."""

    def __init__(self, cover: Cover) -> None:
        self._cover = cover
        x, y, width, height = cover.box
        self.area, self.edges = width * height, (x, y, x + width, y + height)

    @cached_property
    def solid_part(self) -> Rect:
        node, matrix, box = self._cover
        if isinstance(node, Shape):
            return clear_part(node._replace(matrix=matrix @ node.matrix))
        is_block = isinstance(node, Picture) and keeps_axes(matrix @ node.matrix) and is_opaque(node.content)
        return box if is_block else NOWHERE


class Glimpse(NamedTuple):
    """How something is seen in one place. Its lengths are in the face's units."""

    matrix: Matrix
    """From the thing's own units."""
    window: Rect
    openings: tuple[Group, ...] = ()
    """Empty groups, each with a clip or a mask that it is seen through."""
    covers: Nodes = ()
    is_repeated: bool = False
    """In a pattern's tile, which is seen in many other places than this."""


class Sight:
    """It is told of covers from the top down, so it always speaks for what lies under those that it knows."""

    def __init__(self, area: Rect, window: Rect, outer: "Sight | None" = None) -> None:
        """`area` is the whole face. Nothing outside `window` is seen."""
        self.area, self.window, self._outer = area, window.within(area), outer
        self.clear: Rect = outer.clear.within(self.window) if outer else self.window
        """A part of the window that every clip and mask lets through."""
        self.covers: list[Cover] = []
        self._openings: tuple[Group, ...] = outer._openings if outer else ()
        self._slabs: list[_Slab] = list(outer._slabs) if outer else []
        """The largest opaque shapes, largest first."""
        self._over_layer: Sight | None = outer._over_layer if outer else None
        """What lies over the layer, such as a drawing, that these nodes are in."""
        self._cells: int = outer._cells if outer else 0
        self._counted = 0
        self._stencil: Stencil | None = None

    def inside(self, box: Rect, is_layer: bool = False) -> "Sight":
        """For the nodes of a group, which hide each other before the group is faded, masked or blended."""
        self._count_cells()
        inner = Sight(self.area, self.window.within(box), self)
        if is_layer:
            inner._over_layer = self if self._may_cover(box) else None
        return inner

    def clip(self, shape: Shape) -> None:
        self.window = self.window.within(shape.matrix.rect(shape.path.box))
        if is_upright_rect(shape):
            self.clear = self.clear.within(self.window)
        else:
            self.open_through(Group((), clip=shape), clear_part(shape))

    def open_through(self, opening: Group, clear: Rect = NOWHERE) -> None:
        self._openings += (opening,)
        self.clear = self.clear.within(clear).within(self.window)

    def cover(self, cover: Cover) -> None:
        self.covers.append(cover)
        node, _, box = cover
        if len(self._slabs) == _MOST_SLABS and box.width * box.height <= self._slabs[-1].area:
            return
        if isinstance(node, Picture) or (isinstance(node, Shape) and is_solid(node)):
            bisect.insort(self._slabs, _Slab(cover), key=lambda each: -each.area)
            del self._slabs[_MOST_SLABS:]

    def covered_box(self) -> Rect | None:
        box = union(cover.box for cover in self.covers)
        return box and box.within(self.window)

    def is_clear(self, box: Rect) -> bool:
        return box.overhang(self.clear) < 1e-6

    def shows_all(self, box: Rect) -> bool:
        """True only if it is certain."""
        return self.is_clear(box) and not self._may_cover(box)

    def may_hide_subpaths(self, box: Rect) -> bool:
        """Of a shape. A drawing's own shapes lie on each other all the time, and that is not worth looking into."""
        return not self.is_clear(box) or bool(self._over_layer and self._over_layer._may_cover(box))

    def hides_shape(self, box: Rect) -> bool:
        """True only if it is certain. Within a layer, only one opaque shape that holds the whole box is noticed."""
        if not box.overlaps(self.window):
            return True
        box = box.within(self.window)
        if self._is_under_a_slab(box):
            return True
        over = self._over_layer
        if box.overlaps(self.clear) and (over is None or over._peeps_out(box.within(self.clear))):
            return False
        if self._stencil is None:
            covers = over.glimpse(Matrix(), self.window).covers if over else ()
            self._stencil = self._stencil_of(Glimpse(Matrix(), self.window, self._openings, covers))
        return not self._stencil.shows(box)

    def shown_among(self, boxes: Sequence[Rect]) -> list[bool]:
        """Exactly, for the letters of a line: whether any of each box is seen."""
        answers, stencil = [], None
        for box in boxes:
            if not box.overlaps(self.window):
                answers.append(False)
            elif box.overlaps(self.clear) and self._peeps_out(box.within(self.clear)):
                answers.append(True)
            else:
                stencil = stencil or self._stencil_of(self.glimpse(Matrix(), union(boxes) or box))
                answers.append(stencil.shows(box.within(self.window)))
        return answers

    def glimpse(self, matrix: Matrix, box: Rect) -> Glimpse:
        """All that bears on how much of `box` is seen, and no more, so that like places have equal glimpses."""
        window = box.within(self.window)
        openings = () if self.is_clear(window) else self._openings
        covers = tuple(cover.placed() for cover in self._covers_on(window)) if self._may_cover(window) else ()
        return Glimpse(matrix, window, openings, covers)

    def through(self, inner: Glimpse, matrix: Matrix, is_mask: bool) -> Glimpse:
        """A glimpse within a pictured face, as it is from here. `matrix` takes that face to this one."""
        if inner.is_repeated:
            return inner
        outer = self.glimpse(matrix @ inner.matrix, matrix.rect(inner.window))
        if is_mask and not inner.openings:  # It is no picture of anything, and has nothing to give away.
            return Glimpse(outer.matrix, outer.window)
        openings = [_moved_opening(opening, matrix) for opening in inner.openings]
        if not keeps_axes(matrix):
            openings.append(Group((), clip=Shape(rect_path(inner.window), matrix=matrix)))
        covers = (Group(inner.covers, matrix),) if inner.covers else ()
        return outer._replace(openings=(*outer.openings, *openings), covers=outer.covers + covers)

    def _stencil_of(self, glimpse: Glimpse) -> "Stencil":
        from cardgen.paint.stencils import stencil_of

        return stencil_of(glimpse.window, glimpse.openings, glimpse.covers)

    def _chain(self) -> Iterator["Sight"]:
        sight: Sight | None = self
        while sight:
            yield sight
            sight = sight._outer

    def _covers_on(self, box: Rect) -> Iterator[Cover]:
        return (cover for sight in self._chain() for cover in sight.covers if cover.box.overlaps(box))

    def _has_few_covers(self) -> bool:
        """Searching a long list for every node would take time that grows with the square of a drawing's size."""
        return sum(len(sight.covers) for sight in self._chain()) <= _FEW_COVERS

    def _may_cover(self, box: Rect) -> bool:
        self._count_cells()
        if not (self._cells and self._cells & self._cells_of(box)):
            return False
        return not self._has_few_covers() or any(self._covers_on(box))

    def _peeps_out(self, box: Rect) -> bool:
        """Whether a part of it lies under no cover's box."""
        self._count_cells()
        if not self._cells or self._cells_of(box) & ~self._cells:
            return True
        if not self._has_few_covers():
            return False
        corners = box.corners()
        for cover in self._covers_on(box):
            left, top, width, height = cover.box.grown(1e-6)
            corners = tuple((x, y) for x, y in corners if not (left <= x <= left + width and top <= y <= top + height))
            if not corners:
                return False
        return True

    def _is_under_a_slab(self, box: Rect) -> bool:
        x, y, width, height = box
        area = width * height
        for slab in self._slabs:
            if slab.area < area:
                break
            left, top, right, bottom = slab.edges
            # With the very same edge as what is over it, a shape still tints that edge on a screen.
            is_inside = left < x and top < y and x + width < right and y + height < bottom
            if is_inside and box.overhang(slab.solid_part) < -1e-6:
                return True
        return False

    def _count_cells(self) -> None:
        """Sets a bit for each cell of a coarse grid over the face that a cover touches."""
        if self._counted < len(self.covers):
            for cover in self.covers[self._counted :]:
                self._cells |= self._cells_of(cover.box)
            self._counted = len(self.covers)

    def _cells_of(self, box: Rect) -> int:
        x, y, width, height = self.area
        across, down, last = _CELLS / width, _CELLS / height, _CELLS - 1
        left, right = max(0, int((box.x - x) * across)), min(last, int((box.x + box.width - x) * across))
        top, bottom = max(0, int((box.y - y) * down)), min(last, int((box.y + box.height - y) * down))
        if left > right or top > bottom:
            return 0
        return ((2 << right) - (1 << left)) * (_ROWS_BEFORE[bottom + 1] - _ROWS_BEFORE[top])


def moved(shape: Shape, matrix: Matrix) -> Shape:
    return shape._replace(matrix=matrix @ shape.matrix)


def moved_mask(mask: Raster, matrix: Matrix) -> Raster:
    return Raster((Group(mask.nodes, matrix),), matrix.rect(mask.box), mask.look)


def _moved_opening(opening: Group, matrix: Matrix) -> Group:
    clip, mask = opening.clip, opening.mask
    return Group((), clip=clip and moved(clip, matrix), mask=mask and moved_mask(mask, matrix))
