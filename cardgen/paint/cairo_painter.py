"""A scene in; pixels out, by way of Cairo."""

import math
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from PIL import Image

from cardgen.base.colors import WHITE, Color
from cardgen.base.geometry import Matrix, Pen, Rect, scaling
from cardgen.paint import libcairo as cairo
from cardgen.paint.drawings import drawing_document, drawing_grid, resvg_image, shown_size
from cardgen.paint.libcairo import Brush, CairoContext, Surface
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

_LARGEST_LAYER = 2_000_000
_LARGEST_TILE = 4096
_recent: RecentPixels[Surface] = RecentPixels()


def painted(nodes: Iterable[Node], matrix: Matrix, size: PixelSize, ground: Ground) -> Image.Image:
    return _surface(nodes, matrix, size, ground == "white").image("RGBA" if ground == "clear" else "RGB")


def alpha_of(nodes: Iterable[Node], matrix: Matrix, size: PixelSize) -> Image.Image:
    return _surface(nodes, matrix, size, mode="L").image("L")


def drawing_image(drawing: Drawing, matrix: Matrix, size: PixelSize) -> Image.Image:
    return _drawing_surface(drawing, matrix, size).image("RGBA")


def _surface(
    nodes: Iterable[Node], matrix: Matrix, size: PixelSize, on_white: bool = False, mode: str = "RGBA"
) -> Surface:
    surface = Surface(size, mode)
    canvas = _CairoCanvas(surface)
    if on_white:
        cairo.set_source_rgba(canvas.context, *WHITE)
        cairo.paint(canvas.context)
    canvas.nodes(nodes, matrix)
    canvas.context.require_success()
    return surface


def _drawing_surface(drawing: Drawing, matrix: Matrix, size: PixelSize) -> Surface:
    if drawing.as_shape:
        return _surface([drawing.as_shape], matrix, size)
    svg = drawing_document(drawing, matrix, size)
    if drawing.engine == "cairosvg":
        with suppress(ImportError, OSError):  # It looks for Cairo by itself, and may not find it.
            return _by_cairosvg(svg, size)
    return Surface.of(resvg_image(svg))


def _by_cairosvg(svg: str, size: PixelSize) -> Surface:
    """CairoSVG's public functions would give only a PNG."""
    from cairosvg.parser import Tree
    from cairosvg.surface import PNGSurface

    surface = Surface(size)
    drawn = PNGSurface(Tree(bytestring=svg.encode()), None, 96).cairo
    drawn.flush()
    surface.take(bytes(drawn.get_data()))
    return surface


class _CairoCanvas:
    def __init__(self, surface: Surface) -> None:
        self.context = CairoContext(surface)
        self.area = Rect(0, 0, *surface.size)
        self._pen: Pen | None = None
        """The one that the context is known to have."""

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
                    (node.content, size), size, lambda: Surface.of(pixels(node.content, size, node.is_crisp))
                )
                self.fill(source, matrix @ node.matrix, node.is_crisp)
            case Drawing():
                grid = drawing_grid(node, matrix, seen)
                paint = partial(_drawing_surface, node, grid.onto_picture, grid.size)
                self.lay(_recent.get((node.svg, grid.onto_picture, grid.size), grid.size, paint), grid.onto_page)
            case Raster():
                image, placed = shown_raster(node, matrix, painted)
                self.fill(Surface.of(image), placed)

    def set_paint(self, paint: Paint, matrix: Matrix) -> None:
        """`matrix` takes the units of the shape to pixels."""
        if isinstance(paint, Color):
            cairo.set_source_rgba(self.context, *paint)
            return
        if isinstance(paint, Pattern):
            self.set_pattern(paint, matrix)
            return
        source = Brush.gradient(paint.points)
        for offset, color in paint.stops:
            cairo.add_color_stop(source, offset, *color.faded(paint.alpha))
        source.set_matrix(paint.matrix.inverted())
        cairo.set_source(self.context, source)

    def set_pattern(self, pattern: Pattern, matrix: Matrix) -> None:
        stretches = (matrix @ pattern.matrix).stretches
        sides = (math.ceil(side * stretch - 1e-6) for side, stretch in zip(pattern.cell, stretches, strict=True))
        width, height = (min(_LARGEST_TILE, side or 1) for side in sides)
        to_tile = fitting(Rect(0, 0, *pattern.cell), (width, height))
        content = Group(pattern.nodes, opacity=pattern.alpha)
        paint = partial(_surface, [content], to_tile, (width, height))
        source = Brush.of(_recent.get((content, to_tile, pattern.cell), (width, height), paint))
        cairo.set_extend(source, cairo.EXTEND_REPEAT)
        cairo.set_filter(source, cairo.FILTER_BILINEAR)
        source.set_matrix(to_tile @ pattern.matrix.inverted())
        cairo.set_source(self.context, source)

    def set_pen(self, pen: Pen) -> None:
        if pen != self._pen:
            cairo.set_line_width(self.context, pen.width)
            cairo.set_line_cap(self.context, cairo.CAPS[pen.cap])
            cairo.set_line_join(self.context, cairo.JOINS[pen.join])
            cairo.set_miter_limit(self.context, pen.miter_limit)
            self.context.set_dash(pen.dashes, pen.dash_offset)
            self._pen = pen

    def trace(self, shape: Shape, to_pixels: Matrix) -> None:
        self.context.set_matrix(to_pixels)
        self.context.append_path(shape.path)
        cairo.set_fill_rule(self.context, cairo.FILL_EVEN_ODD if shape.even_odd else cairo.FILL_WINDING)

    def shape(self, shape: Shape, matrix: Matrix) -> None:
        context = self.context
        if not (shape.path.data and (shape.fill or shape.stroke)):
            return
        to_pixels = matrix @ shape.matrix
        self.trace(shape, to_pixels)
        if shape.fill:
            self.set_paint(shape.fill, to_pixels)
            cairo.fill_preserve(context)
        if shape.stroke:
            self.set_paint(shape.stroke, to_pixels)
            self.set_pen(shape.pen)
            cairo.stroke_preserve(context)
        cairo.new_path(context)

    def glyphs(self, glyphs: Glyphs, matrix: Matrix) -> None:
        if glyphs.fill:
            context, pen = self.context, 0.0
            self.context.set_matrix(matrix)
            for glyph, x in glyphs.positions():
                if (path := glyph_path(glyphs.font, glyph)).data:
                    cairo.translate(context, x - pen, 0)
                    context.append_path(path)
                    pen = x
            cairo.set_fill_rule(context, cairo.FILL_WINDING)
            cairo.set_source_rgba(context, *glyphs.fill)
            cairo.fill(context)

    def group(self, group: Group, matrix: Matrix) -> None:
        context = self.context
        is_apart = group.mask or group.blend or group.opacity < 1
        if group.clip:
            cairo.save(context)
            self.trace(group.clip, matrix @ group.clip.matrix)
            cairo.clip(context)
        if not is_apart:
            self.nodes(group.nodes, matrix @ group.matrix)
        elif box := pixels_reached(group, matrix, self.area):
            shift, size = whole_pixels(box)
            source = _surface(group.nodes, shift @ matrix @ group.matrix, size)
            if mask := group.mask:
                cutting = CairoContext(source)
                cairo.set_operator(cutting, cairo.DEST_IN)
                cairo.set_source_surface(cutting, Surface.of(look_of(mask, shift @ matrix, size, painted)), 0, 0)
                cairo.paint(cutting)
            self.lay(source, shift.inverted(), group.opacity, group.blend)
        if group.clip:
            cairo.restore(context)
            self._pen = None

    def layer(self, layer: Layer, matrix: Matrix, box: Rect) -> None:
        # Always by way of a surface of its own, so that the pixels are the same whether or not it was kept.
        shift, size = whole_pixels(box)
        key = (layer, matrix, size)
        if key not in _recent and (size[0] * size[1] > _LARGEST_LAYER or has_blends(layer.nodes)):
            self.nodes(layer.nodes, matrix)
        else:
            self.lay(_recent.get(key, size, lambda: _surface(layer.nodes, shift @ matrix, size)), shift.inverted())

    def lay(self, source: Surface, matrix: Matrix, opacity: float = 1, blend: str = "") -> None:
        self.context.set_matrix(matrix)
        cairo.set_operator(self.context, cairo.OPERATORS[blend])
        cairo.set_source_surface(self.context, source, 0, 0)
        cairo.paint_with_alpha(self.context, opacity)
        cairo.set_operator(self.context, cairo.OVER)

    def fill(self, source: Surface, matrix: Matrix, is_crisp: bool = False) -> None:
        """Fill the unit square with a surface."""
        width, height = source.size
        matrix = on_whole_pixels(matrix)
        self.context.set_matrix(matrix @ scaling(1 / width, 1 / height))
        pattern = Brush.of(source)
        cairo.set_extend(pattern, cairo.EXTEND_PAD)
        cairo.set_filter(
            pattern, cairo.FILTER_NEAREST if is_crisp and matrix.stretches[0] >= width else cairo.FILTER_GOOD
        )
        cairo.set_source(self.context, pattern)
        cairo.rectangle(self.context, 0, 0, width, height)
        cairo.fill(self.context)
