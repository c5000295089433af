"""A scene in; pixels out, by way of Cairo."""

import math
from collections.abc import Callable, Iterable
from typing import Any

from PIL import Image

from cardgen.base.colors import Color
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, onto, scaling, translation
from cardgen.paint.engines import drawing_surface, resolution, shown_size
from cardgen.paint.libcairo import append_path, cairo, image_of, new_surface, surface_of
from cardgen.paint.line_art import line_art
from cardgen.scene.nodes import (
    UNIT_SQUARE,
    Drawing,
    Face,
    Glyphs,
    Group,
    Layer,
    Node,
    Paint,
    Pattern,
    Picture,
    Raster,
    Shape,
    box_of,
    has_blends,
)
from cardgen.scene.paths import glyph_path
from cardgen.scene.pictures import pixels

_CAPS = {"butt": cairo.LINE_CAP_BUTT, "round": cairo.LINE_CAP_ROUND, "square": cairo.LINE_CAP_SQUARE}
_JOINS = {"miter": cairo.LINE_JOIN_MITER, "round": cairo.LINE_JOIN_ROUND, "bevel": cairo.LINE_JOIN_BEVEL}
_HSL_BLENDS = ("hue", "saturation", "color", "luminosity")
_LUMINANCE = (0.2125, 0.7154, 0.0721, 0)
_LARGEST_LAYER, _PIXELS_KEPT = 2_000_000, 16_000_000
_LARGEST_TILE = 4096
_recent: dict[object, Any] = {}


def _kept(key: object, make: Callable[[], Any]) -> Any:
    """Faces that are painted one after another share most of their layers, pictures and drawings."""
    surface = _recent[key] = _recent.pop(key, None) or make()
    while len(_recent) > 200 or (
        len(_recent) > 1 and sum(each.get_width() * each.get_height() for each in _recent.values()) > _PIXELS_KEPT
    ):
        del _recent[next(iter(_recent))]
    return surface


def painted(nodes: Iterable[Node], matrix: Matrix, size: tuple[int, int], on_white: bool = False) -> Any:
    """A new surface. `matrix` takes the nodes to its pixels."""
    try:
        painter = _Painter(new_surface(size))
        if on_white:
            painter.context.set_source_rgb(1, 1, 1)
            painter.context.paint()
        painter.nodes(nodes, matrix)
        return painter.surface
    except cairo.CairoError as error:
        raise Problem("bad-svg", f"Cairo can't draw this artwork ({error})") from error


def fitting(area: Rect, size: tuple[int, int]) -> Matrix:
    return scaling(size[0] / area.width, size[1] / area.height) @ translation(-area.x, -area.y)


def raster_image(raster: Raster, matrix: Matrix, size: tuple[int, int]) -> Image.Image:
    surface = painted(raster.nodes, matrix, size, on_white=raster.look in ("on-white", "edges"))
    if raster.look == "alpha":
        return image_of(surface, "RGBA").getchannel("A")
    image = image_of(surface, "RGB")
    if raster.look == "edges":
        return line_art(image, matrix.magnification)
    return image.convert("L", _LUMINANCE) if raster.look == "luminance" else image


def _whole_pixels(box: Rect) -> tuple[Matrix, tuple[int, int]]:
    """The shift that brings a box to the corner of a surface, and that surface's size."""
    x, y = math.floor(box.x + 1e-6), math.floor(box.y + 1e-6)
    return translation(-x, -y), (max(1, math.ceil(box.right - 1e-6) - x), max(1, math.ceil(box.bottom - 1e-6) - y))


class _Painter:
    def __init__(self, surface: Any) -> None:
        self.surface, self.context = surface, cairo.Context(surface)
        self.area = Rect(0, 0, surface.get_width(), surface.get_height())

    def use(self, matrix: Matrix) -> None:
        self.context.set_matrix(cairo.Matrix(*matrix))

    def seen(self, node: Node, matrix: Matrix) -> Rect | None:
        """The pixels that it may paint."""
        box = box_of(node)
        box = box and matrix.rect(box).grown(1).within(self.area)
        return box if box and box.width and box.height else None

    def nodes(self, nodes: Iterable[Node], matrix: Matrix) -> None:
        for node in nodes:
            match node:
                case Shape():
                    self.shape(node, matrix)
                case Glyphs():
                    self.glyphs(node, matrix @ node.matrix)
                case Group():
                    self.group(node, matrix)
                case Face():
                    self.nodes(node.nodes, matrix)
                case _ if (box := self.seen(node, matrix)) is None:
                    pass
                case Layer():
                    self.layer(node, matrix, box)
                case Picture():
                    size = shown_size(node, matrix)
                    source = _kept((node.content, size), lambda: surface_of(pixels(node.content, size, node.is_crisp)))  # noqa: B023
                    self.fill(source, matrix @ node.matrix, node.is_crisp)
                case Drawing():
                    self.drawing(node, matrix, box)
                case Raster():
                    across, down = (max(1, round(side * matrix.magnification)) for side in node.box[2:])
                    image = raster_image(node, fitting(node.box, (across, down)), (across, down))
                    self.fill(surface_of(image.convert("RGB")), matrix @ node.matrix @ onto(node.box))

    def set_paint(self, paint: Paint) -> None:
        if isinstance(paint, Color):
            self.context.set_source_rgba(*paint)
            return
        if isinstance(paint, Pattern):
            self.set_pattern(paint)
            return
        source = (cairo.LinearGradient if len(paint.points) == 4 else cairo.RadialGradient)(*paint.points)
        for offset, color in paint.stops:
            source.add_color_stop_rgba(offset, *color.faded(paint.alpha))
        source.set_matrix(cairo.Matrix(*paint.matrix.inverted()))
        self.context.set_source(source)

    def set_pattern(self, pattern: Pattern) -> None:
        stretches = (Matrix(*self.context.get_matrix().as_tuple()) @ pattern.matrix).stretches
        width, height = (
            min(_LARGEST_TILE, math.ceil(side * by - 1e-6) or 1)
            for side, by in zip(pattern.cell, stretches, strict=True)
        )
        to_tile, content = (
            fitting(Rect(0, 0, *pattern.cell), (width, height)),
            Group(pattern.nodes, opacity=pattern.alpha),
        )
        source = cairo.SurfacePattern(
            _kept((content, to_tile, pattern.cell), lambda: painted([content], to_tile, (width, height)))
        )
        source.set_extend(cairo.EXTEND_REPEAT)
        source.set_filter(cairo.FILTER_BILINEAR)
        source.set_matrix(cairo.Matrix(*to_tile @ pattern.matrix.inverted()))
        self.context.set_source(source)

    def trace(self, shape: Shape, matrix: Matrix) -> None:
        self.use(matrix @ shape.matrix)
        append_path(self.context, shape.path)
        self.context.set_fill_rule(cairo.FILL_RULE_EVEN_ODD if shape.even_odd else cairo.FILL_RULE_WINDING)

    def shape(self, shape: Shape, matrix: Matrix) -> None:
        context, pen = self.context, shape.pen
        if not (shape.path.data and (shape.fill or shape.stroke)):
            return
        self.trace(shape, matrix)
        if shape.fill:
            self.set_paint(shape.fill)
            context.fill_preserve()
        if shape.stroke:
            self.set_paint(shape.stroke)
            context.set_line_width(pen.width)
            context.set_line_cap(_CAPS[pen.cap])
            context.set_line_join(_JOINS[pen.join])
            context.set_miter_limit(pen.miter_limit)
            context.set_dash(pen.dashes, pen.dash_offset)
            context.stroke_preserve()
        context.new_path()

    def glyphs(self, glyphs: Glyphs, matrix: Matrix) -> None:
        if glyphs.fill:
            context, pen = self.context, 0.0
            self.use(matrix)
            for glyph, x in glyphs.positions():
                if (path := glyph_path(glyphs.font, glyph)).data:
                    context.translate(x - pen, 0)
                    append_path(context, path)
                    pen = x
            context.set_fill_rule(cairo.FILL_RULE_WINDING)
            context.set_source_rgba(*glyphs.fill)
            context.fill()

    def group(self, group: Group, matrix: Matrix) -> None:
        context, is_apart = self.context, group.mask or group.blend or group.opacity < 1
        if group.clip:
            context.save()
            self.trace(group.clip, matrix)
            context.clip()
        if not is_apart:
            self.nodes(group.nodes, matrix @ group.matrix)
        elif box := self.seen(group, matrix):
            shift, size = _whole_pixels(box)
            source = painted(group.nodes, shift @ matrix @ group.matrix, size)
            if mask := group.mask:
                cutting = cairo.Context(source)
                cutting.set_operator(cairo.OPERATOR_DEST_IN)
                cutting.set_source_surface(surface_of(raster_image(mask, shift @ matrix, size)))
                cutting.paint()
            self.lay(source, shift.inverted(), group.opacity, group.blend)
        if group.clip:
            context.restore()

    def layer(self, layer: Layer, matrix: Matrix, box: Rect) -> None:
        # Always by way of a surface of its own, so that the pixels are the same whether or not it was kept.
        shift, size = _whole_pixels(box)
        key = (layer, matrix, size)
        if key not in _recent and (size[0] * size[1] > _LARGEST_LAYER or has_blends(layer.nodes)):
            self.nodes(layer.nodes, matrix)
        else:
            self.lay(_kept(key, lambda: painted(layer.nodes, shift @ matrix, size)), shift.inverted())

    def drawing(self, drawing: Drawing, matrix: Matrix, seen: Rect) -> None:
        whole = matrix @ drawing.matrix
        scales = resolution(drawing, matrix)
        is_on_the_grid = not (whole.b or whole.c) and scales == whole.stretches
        grid = whole._replace(e=round(whole.e % 1, 4), f=round(whole.f % 1, 4)) if is_on_the_grid else scaling(*scales)
        # A filter needs what is round each pixel, so it is painted whole even for a strip of a large board.
        box = drawing.box if drawing.finest else drawing.box.within(whole.inverted().rect(seen))
        shift, size = _whole_pixels(grid.rect(box))
        placed = shift @ grid
        source = _kept((drawing.svg, placed, size), lambda: drawing_surface(drawing, placed, size))
        back = whole @ placed.inverted()
        self.lay(source, translation(round(back.e), round(back.f)) if is_on_the_grid else back)

    def lay(self, source: Any, matrix: Matrix, opacity: float = 1, blend: str = "") -> None:
        name = "OVER" if blend in ("", "normal") else "HSL_" * (blend in _HSL_BLENDS) + blend.upper().replace("-", "_")
        self.use(matrix)
        self.context.set_operator(getattr(cairo, f"OPERATOR_{name}"))
        self.context.set_source_surface(source)
        self.context.paint_with_alpha(opacity)
        self.context.set_operator(cairo.OPERATOR_OVER)

    def fill(self, source: Any, matrix: Matrix, is_crisp: bool = False) -> None:
        """The unit square, with a surface. An upright one is moved onto whole pixels, where it stays sharp."""
        box, width, height = matrix.rect(UNIT_SQUARE), source.get_width(), source.get_height()
        if matrix.a > 8 < matrix.d and not (matrix.b or matrix.c):
            x, y = round(box.x), round(box.y)
            matrix = onto(Rect(x, y, round(box.right) - x, round(box.bottom) - y))
        self.use(matrix @ scaling(1 / width, 1 / height))
        pattern = cairo.SurfacePattern(source)
        pattern.set_extend(cairo.EXTEND_PAD)
        pattern.set_filter(cairo.FILTER_NEAREST if is_crisp and matrix.stretches[0] >= width else cairo.FILTER_GOOD)
        self.context.set_source(pattern)
        self.context.rectangle(0, 0, width, height)
        self.context.fill()
