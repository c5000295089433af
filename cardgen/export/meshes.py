"""A folded piece in; a Wavefront OBJ out, in inches with y up, and the picture that gives it its colours."""

from collections.abc import Mapping

import numpy as np
import shapely
from PIL import Image

from cardgen.base.colors import Color
from cardgen.base.units import INCH
from cardgen.pieces.models import Model
from cardgen.pieces.panels import polygons

_SWATCH, _HALF_THICKNESS = 16, 0.15


def palette(colors: Mapping[str, Color]) -> Image.Image:
    strip = Image.new("RGB", (_SWATCH * len(colors), _SWATCH))
    for number, color in enumerate(colors.values()):
        strip.paste(str(color._replace(alpha=1)), (number * _SWATCH, 0, (number + 1) * _SWATCH, _SWATCH))
    return strip


def mesh(model: Model, colors: Mapping[str, Color]) -> bytes:
    """It stands on 0, 0, 0. Card is seen from both sides, so each panel has two faces."""
    low, high = model.corners.min(axis=0), model.corners.max(axis=0)
    foot, upright = np.array([*(low + high)[:2] / 2, low[2]]), np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])
    lines, count = [f"vt {(number + 0.5) / len(colors):.5f} 0.5" for number in range(len(colors))], 0
    sides = ((solid, panel, side) for solid in model.solids for panel in solid.panels for side in (1, -1))
    for number, (solid, panel, side) in enumerate(sides, 1):
        lines.append("vn {:.4f} {:.4f} {:.4f}".format(*panel.normal * side @ upright))
        swatch = list(colors).index(solid.part.color) + 1
        for triangle in polygons(shapely.orient_polygons(shapely.constrained_delaunay_triangles(panel.shape))):
            corners = (
                panel.in_space(triangle.exterior.coords[:3][::side])
                + panel.normal * side * _HALF_THICKNESS * solid.plies
            )
            lines += ("v {:.4f} {:.4f} {:.4f}".format(*corner) for corner in (corners - foot) @ upright / INCH)
            lines.append("f " + " ".join(f"{count + corner}/{swatch}/{number}" for corner in (1, 2, 3)))
            count += 3
    return "\n".join([*lines, ""]).encode()
