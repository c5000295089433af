"""A net in; its drawing out, with folds, numbered tabs, lettered slots and glue patches."""

from collections.abc import Iterator
from functools import lru_cache

import shapely

from cardgen.base.colors import BLACK, WHITE, Color
from cardgen.base.geometry import Matrix, Pen, Point, Rect, polygon
from cardgen.pages.guides import stroked
from cardgen.pages.page import INK, Label
from cardgen.pieces.panels import Net, filled_outline, moved, polygons
from cardgen.scene.nodes import Shape
from cardgen.scene.paths import Path, path_of

MOUNTAIN, VALLEY = (1.4, 0.8), (1.8, 0.6, 0.3, 0.6)
TAB = BLACK.faded(0.13)
PATCH = Color(1, 0.6, 0, 0.45)
PATCH_ON_WHITE = Color(1, 0.82, 0.55)
_LABEL_REACH = 1.8


def net_shapes(net: Net, matrix: Matrix, color: Color | None) -> Iterator[Shape]:
    def outline(shape: object) -> Path:
        return path_of(filled_outline(shape, matrix))

    yield Shape(outline(net.shape), color and color.mixed(WHITE, 0.62), INK, Pen(0.2))
    yield from (Shape(outline(tab.shape), TAB) for tab in net.tabs)
    for panel in net.panels:
        yield from (Shape(outline(moved(patch, panel.to_card)), PATCH) for patch in panel.glued)
    for fold in net.folds:
        line = polygon(fold.placed(matrix), closed=False)
        yield stroked(line, 0.18, VALLEY if fold.is_valley else MOUNTAIN)


def _label(at: Point, text: str, points: float, bold: bool) -> Label:
    return Label(text, Rect(at[0] - 5, at[1] - 2.5, 10, 5), points, "center", bold=bold)


def tab_labels(net: Net, matrix: Matrix, points: float) -> Iterator[Label]:
    return (_label(matrix.point(*tab.shape.centroid.coords[0]), str(tab.number), points, True) for tab in net.tabs)


def net_labels(net: Net, matrix: Matrix, points: float) -> Iterator[Label]:
    yield from tab_labels(net, matrix, points)
    for panel in net.panels:
        for at, text in panel.labels:
            yield _label((matrix @ panel.to_card).point(*at), text, points, bold=text.isalpha())


@lru_cache(maxsize=256)
def clearest_point(net: Net) -> Point:
    """Where a code is furthest from any edge, hole, fold, tab number or slot letter."""
    faces = []
    for panel in net.panels:
        marks = shapely.MultiPoint([at for at, _ in panel.labels]).buffer(_LABEL_REACH)
        faces += polygons(moved(panel.shape.difference(marks) or panel.shape, panel.to_card))
    circles = (shapely.maximum_inscribed_circle(face, 0.1) for face in faces)
    x, y = max(circles, key=lambda radius: round(radius.length, 1)).coords[0]
    return x, y
