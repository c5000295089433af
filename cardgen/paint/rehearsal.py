"""For `check`, which paints nothing: tries each picture and drawing small, since only that shows that it can be."""

from collections.abc import Iterable
from functools import lru_cache

from cardgen.base.geometry import Matrix, Rect, fitted
from cardgen.scene.nodes import Drawing, Node, Picture, leaves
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
        from cardgen.paint.drawings import drawing_document, resvg_image

        resvg_image(drawing_document(node, fitted(node.box, Rect(0, 0, _PIXELS, _PIXELS)), (_PIXELS, _PIXELS)))
