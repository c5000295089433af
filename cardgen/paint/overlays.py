"""The nodes of a pictured face in; out, those that are left in sight by what lies over and round the picture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardgen.base.geometry import Matrix, Rect
from cardgen.paint.seen_parts import has_subpaths, seen_glyphs, with_seen_subpaths
from cardgen.paint.sight import Glimpse
from cardgen.scene.digests import layer_of
from cardgen.scene.nodes import Glyphs, Group, Layer, Node, Nodes, Shape, box_of, is_same

if TYPE_CHECKING:
    from cardgen.paint.stencils import Stencil


def seen_under(glimpse: Glimpse, nodes: Nodes, is_in_full_view: bool) -> Nodes:
    """Even in full view, it may be so small that its letters are specks."""
    return _Overlay(glimpse, is_in_full_view).nodes(nodes, glimpse.matrix)


class _Overlay:
    """One stencil answers for all the nodes."""

    def __init__(self, glimpse: Glimpse, is_in_full_view: bool) -> None:
        self.window = glimpse.window
        self._stencil: Stencil | None = None
        if not is_in_full_view:
            from cardgen.paint.stencils import stencil_of

            self._stencil = stencil_of(glimpse.window, glimpse.openings, glimpse.covers)

    def shows_all(self, box: Rect) -> bool:
        return self._stencil is None or self._stencil.shows_all(box)

    def hides_shape(self, box: Rect) -> bool:
        return self._stencil is not None and not self._stencil.shows(box)

    def shown_among(self, boxes: Sequence[Rect]) -> list[bool]:
        return [not self.hides_shape(box) for box in boxes]

    def nodes(self, nodes: Nodes, matrix: Matrix) -> Nodes:
        kept = [seen for node in nodes if (seen := self._node(node, matrix)) is not None]
        return tuple(kept)

    def _node(self, node: Node, matrix: Matrix) -> Node | None:
        """An image stays, since its glimpses say which of its pixels do."""
        if isinstance(node, Shape):
            return self._shape(node, matrix) if self._stencil else node
        if isinstance(node, Glyphs):
            return seen_glyphs(node, matrix, self)
        if not isinstance(node, Group | Layer):
            return node
        nodes = self.nodes(node.nodes, matrix @ node.matrix)
        if is_same(nodes, node.nodes):
            return node
        if not nodes:
            return None
        return layer_of(nodes) if isinstance(node, Layer) else node._replace(nodes=nodes)

    def _shape(self, shape: Shape, matrix: Matrix) -> Shape | None:
        own_box = box_of(shape)
        if own_box is None:
            return shape
        box = matrix.rect(own_box)
        if self.hides_shape(box):
            return None
        if has_subpaths(shape) and not self.shows_all(box):
            return with_seen_subpaths(shape, matrix, self)
        return shape
