"""A scene in; pixels out, by way of Cairo."""

import math
from collections.abc import Iterable
from functools import partial
from typing import Any

import cairocffi as cairo
from PIL import Image

from cardgen.base.colors import Color
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, scaling
from cardgen.paint.drawings import drawing_document, drawing_grid, resvg_image, shown_size
from cardgen.paint.libcairo import append_path, cairosvg_surface, image_of, new_surface, surface_of
from cardgen.paint.rasters import (
    Ground,
    PixelSize,
    RecentPixels,
    fitting,
    look_of,
    on_whole_pixels,
    pixels_reached,
    shown_raster,
    whole_pixels,
)
from cardgen.scene.nodes import (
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
    has_blends,
)
from cardgen.scene.paths import glyph_path
from cardgen.scene.pictures import pixels

_CAPS = {"butt": cairo.LINE_CAP_BUTT, "round": cairo.LINE_CAP_ROUND, "square": cairo.LINE_CAP_SQUARE}
_JOINS = {"miter": cairo.LINE_JOIN_MITER, "round": cairo.LINE_JOIN_ROUND, "bevel": cairo.LINE_JOIN_BEVEL}
_HSL_BLENDS = ("hue", "saturation", "color", "luminosity")
_LARGEST_LAYER = 2_000_000
_LARGEST_TILE = 4096
_recent: RecentPixels[Any] = RecentPixels()


def painted(nodes: Iterable[Node], matrix: Matrix, size: PixelSize, ground: Ground) -> Image.Image:
    return image_of(_surface(nodes, matrix, size, ground == "white"), "RGBA" if ground == "clear" else "RGB")


def drawing_image(drawing: Drawing, matrix: Matrix, size: PixelSize) -> Image.Image:
    return image_of(_drawing_surface(drawing, matrix, size), "RGBA")


def _surface(nodes: Iterable[Node], matrix: Matrix, size: PixelSize, on_white: bool = False) -> Any:
    try:
        canvas = _CairoCanvas(new_surface(size))
        if on_white:
            canvas.context.set_source_rgb(1, 1, 1)
            canvas.context.paint()
        canvas.nodes(nodes, matrix)
        return canvas.surface
    except cairo.CairoError as error:
        raise Problem("bad-svg", f"Cairo can't draw this artwork ({error})") from error


def _drawing_surface(drawing: Drawing, matrix: Matrix, size: PixelSize) -> Any:
    svg = drawing_document(drawing, matrix, size)
    return cairosvg_surface(svg) if drawing.engine == "cairosvg" else surface_of(resvg_image(svg))


def _operator(blend: str) -> int:
    name = "OVER" if blend in ("", "normal") else blend.upper().replace("-", "_")
    return int(getattr(cairo, f"OPERATOR_HSL_{name}" if blend in _HSL_BLENDS else f"OPERATOR_{name}"))


class _CairoCanvas:
    def __init__(self, surface: Any) -> None:
        self.surface, self.context = surface, cairo.Context(surface)
        self.area = Rect(0, 0, surface.get_width(), surface.get_height())

    def use(self, matrix: Matrix) -> None:
        self.context.set_matrix(cairo.Matrix(*matrix))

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
                case _:
                    self.by_way_of_a_surface(node, matrix)

    def by_way_of_a_surface(self, node: Layer | Picture | Drawing | Raster, matrix: Matrix) -> None:
        seen = pixels_reached(node, matrix, self.area)
        if seen is None:
            return
        match node:
            case Layer():
                self.layer(node, matrix, seen)
            case Picture():
                size = shown_size(node, matrix)
                source = _recent.get(
                    (node.content, size), size, lambda: surface_of(pixels(node.content, size, node.is_crisp))
                )
                self.fill(source, matrix @ node.matrix, node.is_crisp)
            case Drawing():
                grid = drawing_grid(node, matrix, seen)
                paint = partial(_drawing_surface, node, grid.onto_picture, grid.size)
                self.lay(_recent.get((node.svg, grid.onto_picture, grid.size), grid.size, paint), grid.onto_page)
            case Raster():
                image, placed = shown_raster(node, matrix, painted)
                self.fill(surface_of(image), placed)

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
        sides = (math.ceil(side * stretch - 1e-6) for side, stretch in zip(pattern.cell, stretches, strict=True))
        width, height = (min(_LARGEST_TILE, side or 1) for side in sides)
        to_tile = fitting(Rect(0, 0, *pattern.cell), (width, height))
        content = Group(pattern.nodes, opacity=pattern.alpha)
        paint = partial(_surface, [content], to_tile, (width, height))
        source = cairo.SurfacePattern(_recent.get((content, to_tile, pattern.cell), (width, height), paint))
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
        context = self.context
        is_apart = group.mask or group.blend or group.opacity < 1
        if group.clip:
            context.save()
            self.trace(group.clip, matrix)
            context.clip()
        if not is_apart:
            self.nodes(group.nodes, matrix @ group.matrix)
        elif box := pixels_reached(group, matrix, self.area):
            shift, size = whole_pixels(box)
            source = _surface(group.nodes, shift @ matrix @ group.matrix, size)
            if mask := group.mask:
                cutting = cairo.Context(source)
                cutting.set_operator(cairo.OPERATOR_DEST_IN)
                cutting.set_source_surface(surface_of(look_of(mask, shift @ matrix, size, painted)))
                cutting.paint()
            self.lay(source, shift.inverted(), group.opacity, group.blend)
        if group.clip:
            context.restore()

    def layer(self, layer: Layer, matrix: Matrix, box: Rect) -> None:
        # Always by way of a surface of its own, so that the pixels are the same whether or not it was kept.
        shift, size = whole_pixels(box)
        key = (layer, matrix, size)
        if key not in _recent and (size[0] * size[1] > _LARGEST_LAYER or has_blends(layer.nodes)):
            self.nodes(layer.nodes, matrix)
        else:
            self.lay(_recent.get(key, size, lambda: _surface(layer.nodes, shift @ matrix, size)), shift.inverted())

    def lay(self, source: Any, matrix: Matrix, opacity: float = 1, blend: str = "") -> None:
        self.use(matrix)
        self.context.set_operator(_operator(blend))
        self.context.set_source_surface(source)
        self.context.paint_with_alpha(opacity)
        self.context.set_operator(cairo.OPERATOR_OVER)

    def fill(self, source: Any, matrix: Matrix, is_crisp: bool = False) -> None:
        """Fill the unit square with a surface."""
        matrix, width, height = on_whole_pixels(matrix), source.get_width(), source.get_height()
        self.use(matrix @ scaling(1 / width, 1 / height))
        pattern = cairo.SurfacePattern(source)
        pattern.set_extend(cairo.EXTEND_PAD)
        pattern.set_filter(cairo.FILTER_NEAREST if is_crisp and matrix.stretches[0] >= width else cairo.FILTER_GOOD)
        self.context.set_source(pattern)
        self.context.rectangle(0, 0, width, height)
        self.context.fill()
