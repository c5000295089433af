"""Between cardgen's geometry and Shapely's. Apart from `geometry`, since Shapely is slow to load."""

from functools import reduce
from typing import Any

import shapely

from cardgen.base.geometry import Outline, Rect, Route, subpaths


def enclosed_by(outline: Outline, steps: int) -> Any:
    """By the even-odd rule, with each curve in that many straight steps."""
    rings = [points for ring in subpaths(outline) if len(points := Route(ring, steps=steps).points) > 2]
    areas = [shapely.make_valid(shapely.Polygon(ring), method="structure", keep_collapsed=False) for ring in rings]
    return reduce(shapely.symmetric_difference, areas) if areas else shapely.Polygon()


def box_around(shape: Any) -> Rect:
    left, top, right, bottom = shape.bounds
    return Rect(left, top, right - left, bottom - top)
