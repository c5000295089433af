"""For `check`, which paints nothing: tries each picture and drawing small, since only that shows that it can be."""

from collections.abc import Iterable
from functools import lru_cache

from cardgen.base.geometry import Matrix, fitted
from cardgen.scene.nodes import UNIT_SQUARE, Drawing, Node, Picture, leaves
from cardgen.scene.pictures import pixels

_PIXELS = 24


def rehearse(nodes: Iterable[Node]) -> None:
    """Raises the Problem that painting them would."""
    for node in leaves(nodes):
        if isinstance(node, Picture | Drawing):
            _try(node._replace(matrix=Matrix()))


@lru_cache(maxsize=256)
def _try(node: Picture | Drawing) -> None:
    if isinstance(node, Picture):
        pixels(node.content, (1, 1))
    elif node.engine == "resvg" and node.box.width and node.box.height:
        from cardgen.paint.engines import drawing_surface

        drawing_surface(node, fitted(node.box, UNIT_SQUARE._replace(width=_PIXELS, height=_PIXELS)), (_PIXELS, _PIXELS))
