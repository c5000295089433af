"""Mats in; the lines that a machine cuts and scores out."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import shapely

from cardgen.base.colors import Color
from cardgen.base.geometry import Point, bounds
from cardgen.base.units import INCH, Size
from cardgen.base.writing import file_names
from cardgen.pieces.cutter import Cutter
from cardgen.pieces.joints import slot_width
from cardgen.pieces.panels import moved, rings_of

if TYPE_CHECKING:
    from cardgen.pieces.nesting import Mat

Segment = tuple[Point, Point]
_PERFORATION, _BRIDGE, _PERFORATION_WIDTH = 1.0, 1.5, 0.1
_TEST_COLOR = Color(0.6, 0.6, 0.6)
TEST_STEP = 0.1


@dataclass(frozen=True)
class CutFile:
    stem: str
    color: Color
    cuts: list[list[Point]]
    scores: list[Segment]

    @property
    def size(self) -> Size:
        box = bounds(point for ring in self.cuts for point in ring)
        return Size(box.width, box.height)

    def name(self, suffix: str) -> str:
        width, height = (f"{side / INCH:.2f}".rstrip("0").rstrip(".") for side in self.size)
        return f"{self.stem}-{width}x{height}in.{suffix}"


def cut_file(stem: str, color: Color, shapes: Sequence[object], folds: list[Segment], cutter: Cutter) -> CutFile:
    cuts = [ring for shape in shapes for ring in rings_of(shapely.orient_polygons(shape))]
    if cutter.folds == "score":
        return CutFile(stem, color, cuts, folds)
    return CutFile(stem, color, cuts + [slit for fold in folds for slit in _perforations(fold)], [])


def _perforations(fold: Segment) -> Iterator[list[Point]]:
    """Closed slivers, since Design Space can drop open strokes from a filled path. Both ends of a fold stay whole."""
    line = shapely.LineString(fold)
    fewest = 1 if line.length >= _PERFORATION + 1.8 else 0
    count = max(fewest, math.floor((line.length - _BRIDGE) / (_PERFORATION + _BRIDGE)))
    start = (line.length - count * (_PERFORATION + _BRIDGE) + _BRIDGE) / 2
    for index in range(count):
        at = start + index * (_PERFORATION + _BRIDGE)
        slit = shapely.LineString([line.interpolate(at), line.interpolate(at + _PERFORATION)])
        yield list(slit.buffer(_PERFORATION_WIDTH / 2, cap_style="flat").exterior.coords[:-1])


def mat_files(mats: Sequence["Mat"], colors: Mapping[str, Color], cutter: Cutter, prefix: str = "") -> list[CutFile]:
    stems = dict(zip(colors, file_names(colors), strict=True))
    files = []
    for mat in mats:
        shapes = [moved(item.cutting.net.shape, item.matrix) for item in mat.placed]
        folds = [fold.placed(item.matrix) for item in mat.placed for fold in item.cutting.net.folds]
        stem = f"{prefix}{stems[mat.color]}-{mat.number}"
        files.append(cut_file(stem, colors[mat.color]._replace(alpha=1), shapes, folds, cutter))
    return files


def trial_files(cutter: Cutter) -> list[CutFile]:
    """A one-inch square; and a strip with a fold and three slots, the middle one as the pieces have it, with a key."""
    slots = [(10 + 10 * n, max(0.05, slot_width(cutter.stock) + (n - 1) * TEST_STEP)) for n in range(3)]
    strip = shapely.Polygon([(0, 0), (2 * INCH, 0), (2 * INCH, INCH / 2), (3, INCH / 2), (0, INCH / 2 - 3)])
    strip -= shapely.union_all([shapely.box(x - width / 2, -1, x + width / 2, INCH / 4) for x, width in slots])
    middle, half = 2.625 * INCH, slot_width(cutter.stock) / 2
    key = shapely.box(2.25 * INCH, 0, 3 * INCH, INCH / 2) - shapely.box(middle - half, -1, middle + half, INCH / 4)
    return [
        cut_file("test-square", _TEST_COLOR, [shapely.box(0, 0, INCH, INCH)], [], cutter),
        cut_file("test-strip", _TEST_COLOR, [strip, key], [((40, 0), (40, INCH / 2))], cutter),
    ]
