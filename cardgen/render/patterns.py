"""Pattern fills. CairoSVG draws a tile at one pixel to the unit, which in a drawing in millimetres is a blur."""

import math
from typing import Any

from cardgen.geometry import Matrix, Rect, scaling, translation
from cardgen.render import svg_values
from cardgen.render.libcairo import cairocffi

_LARGEST_TILE = 4096


def set_pattern(surface: Any, _painted: Any, name: str, opacity: float) -> bool:
    """Make the pattern called `name` the source of the surface's context."""
    settings: dict[str, str] = {}
    children: list[Any] = []
    followed: list[str] = []
    while name in surface.patterns and name not in followed:
        followed.append(name)
        node = surface.patterns[name]
        settings, children = dict(node) | settings, children or list(node.children)
        name = node.get("href", "").removeprefix("#")

    outer = surface.context
    left, top, right, bottom = outer.path_extents()
    shape = Matrix(right - left, 0, 0, bottom - top, left, top)
    is_relative = settings.get("patternUnits") != "userSpaceOnUse"
    wholes = (1, 1) if is_relative else (surface.context_width, surface.context_height)
    sides = zip(("x", "y", "width", "height"), wholes * 2, strict=True)
    tile = Rect(*(svg_values.length(settings.get(side, "0"), whole) for side, whole in sides))
    tile = shape.rect(tile) if is_relative else tile
    if min(tile.width, tile.height) <= 0:
        outer.set_source_rgba(0, 0, 0, 0)
        return True

    placed = svg_values.transform(settings.get("patternTransform", "")) @ translation(tile.x, tile.y)
    sharpness = (Matrix(*outer.get_matrix().as_tuple()) @ placed).magnification
    width, height = (min(_LARGEST_TILE, math.ceil(side * sharpness)) for side in (tile.width, tile.height))
    to_pixels = scaling(width / tile.width, height / tile.height)
    content = Matrix()
    if "viewBox" in settings:
        frame = Rect(0, 0, tile.width, tile.height)
        content = svg_values.fitted(
            svg_values.view_box(settings["viewBox"]), frame, settings.get("preserveAspectRatio", "")
        )
    elif settings.get("patternContentUnits") == "objectBoundingBox":
        content = scaling(shape.a, shape.d)

    image = cairocffi.ImageSurface(cairocffi.FORMAT_ARGB32, width, height)
    surface.context = cairocffi.Context(image)
    surface.context.push_group()
    surface.context.transform(cairocffi.Matrix(*to_pixels @ content))
    for child in children:
        surface.draw(child)
    surface.context.pop_group_to_source()
    surface.context.paint_with_alpha(opacity)
    surface.context = outer

    pattern = cairocffi.SurfacePattern(image)
    pattern.set_extend(cairocffi.EXTEND_REPEAT)
    pattern.set_filter(cairocffi.FILTER_BILINEAR)
    pattern.set_matrix(cairocffi.Matrix(*placed).inverted() * cairocffi.Matrix(*to_pixels))
    outer.set_source(pattern)
    return True
