"""A folded piece in; a Wavefront OBJ out, in inches with y up, and the picture that gives it its colours."""

from collections.abc import Mapping

import numpy as np
import shapely
from PIL import Image

from cardgen.base.colors import Color
from cardgen.base.units import INCH
from cardgen.pieces.models import Model
from cardgen.pieces.panels import Array, polygons

_SWATCH, _HALF_THICKNESS = 16, 0.15
_Y_UP = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])


def palette(colors: Mapping[str, Color]) -> Image.Image:
    strip = Image.new("RGB", (_SWATCH * len(colors), _SWATCH))
    for number, color in enumerate(colors.values()):
        strip.paste(str(color._replace(alpha=1)), (number * _SWATCH, 0, (number + 1) * _SWATCH, _SWATCH))
    return strip


def mesh(model: Model, colors: Mapping[str, Color]) -> bytes:
    """It stands on 0, 0, 0. Card is seen from both sides, so each panel has two faces."""
    lines = [f"vt {(number + 0.5) / len(colors):.5f} 0.5" for number in range(len(colors))]
    vertices = 0
    sides = ((solid, panel, side) for solid in model.solids for panel in solid.panels for side in (1, -1))
    for normal, (solid, panel, side) in enumerate(sides, 1):
        outwards = panel.normal * side
        lines.append(_line("vn", outwards @ _Y_UP))
        swatch = list(colors).index(solid.part.color) + 1
        for triangle in polygons(shapely.orient_polygons(shapely.constrained_delaunay_triangles(panel.shape))):
            corners = panel.in_space(triangle.exterior.coords[:3][::side])
            corners += outwards * _HALF_THICKNESS * solid.plies
            lines += (_line("v", corner) for corner in (corners - model.foot) @ _Y_UP / INCH)
            lines.append("f " + " ".join(f"{vertices + corner}/{swatch}/{normal}" for corner in (1, 2, 3)))
            vertices += 3
    return "\n".join([*lines, ""]).encode()


def _line(kind: str, vector: Array) -> str:
    x, y, z = vector
    return f"{kind} {x:.4f} {y:.4f} {z:.4f}"
