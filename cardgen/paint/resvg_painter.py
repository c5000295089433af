"""A scene in; pixels out, by writing it as SVG for resvg. It is for machines that have no Cairo."""

import itertools
import math
from collections.abc import Iterable
from functools import lru_cache

from PIL import Image

from cardgen.base.colors import Color
from cardgen.base.geometry import Matrix, Rect, scaling
from cardgen.base.units import Size
from cardgen.paint.drawings import data_link, drawing_document, drawing_grid, resvg_image, shown_size, svg_document
from cardgen.paint.rasters import (
    Ground,
    PixelSize,
    RecentPixels,
    fitting,
    on_whole_pixels,
    pixels_reached,
    shown_raster,
)
from cardgen.scene.nodes import Drawing, Glyphs, Group, Node, Pattern, Picture, Raster, Shape
from cardgen.scene.paths import glyph_path, is_rect
from cardgen.scene.pictures import pixels
from cardgen.scene.svg_writer import SvgWriter, element_of, image_element, placing
from cardgen.text.font_files import Font

_LARGEST_BLOCK, _LARGEST_TILE = 400, 4096
_recent_links: RecentPixels[str] = RecentPixels()


def painted(nodes: Iterable[Node], matrix: Matrix, size: PixelSize, ground: Ground) -> Image.Image:
    content = _PixelWriter(Rect(0, 0, *size)).of(nodes, matrix)
    return resvg_image(svg_document(content, size), None if ground == "clear" else ground)


def alpha_of(nodes: Iterable[Node], matrix: Matrix, size: PixelSize) -> Image.Image:
    return painted(nodes, matrix, size, "clear").getchannel("A")


def drawing_image(drawing: Drawing, matrix: Matrix, size: PixelSize) -> Image.Image:
    return resvg_image(drawing_document(drawing, matrix, size))


@lru_cache(maxsize=4096)
def _glyph_element(font: Font, glyph: int) -> str:
    """All but the end of its tag, which says where it goes. It is blank for a space."""
    data = glyph_path(font, glyph).data
    return data and f'<path d="{data}" transform="translate('


class _PixelWriter(SvgWriter):
    """It writes in pixels, so it can leave out what is off the picture and give each image just the pixels it needs."""

    def __init__(self, area: Rect) -> None:
        super().__init__(Matrix())
        self.area = area

    def node(self, node: Node, outer: Matrix) -> str:
        if pixels_reached(node, outer, self.area) is None:
            return ""
        if isinstance(node, Raster):
            image, placed = shown_raster(node, outer, painted)
            return image_element(data_link(image), on_whole_pixels(placed))
        return super().node(self._unclipped(node, outer), outer)

    def _unclipped(self, node: Node, outer: Matrix) -> Node:
        """The same without its clip, if that is simple to do. A clip takes resvg ten times as long as a fill."""
        if not isinstance(node, Group) or not node.clip or node.mask or node.blend or node.opacity < 1:
            return node
        clip, inner = node.clip, outer @ node.matrix
        reached = pixels_reached(node._replace(clip=None), outer, self.area)
        if reached is None or _holds(clip, outer, reached):
            return node._replace(clip=None)
        only = self._unclipped(node.nodes[0], inner) if len(node.nodes) == 1 else None
        if isinstance(only, Shape) and isinstance(only.fill, Color) and not only.stroke:
            inside_the_clip = (outer @ clip.matrix).rect(clip.path.box).within(self.area)
            if _holds(only, inner, inside_the_clip):
                return clip._replace(fill=only.fill, stroke=None)
        return node

    def glyphs(self, glyphs: Glyphs, outer: Matrix) -> str:
        if glyphs.fill is None:
            return ""
        if glyphs.fill.alpha < 1:  # Letters that touch must not be darker where they do.
            return super().glyphs(glyphs, outer)
        letters = ((_glyph_element(glyphs.font, glyph), x) for glyph, x in glyphs.positions())
        content = "".join(f'{start}{x:.5f})"/>' for start, x in letters if start)
        return element_of("g", content, fill=glyphs.fill, transform=placing(outer @ glyphs.matrix))

    def picture(self, picture: Picture, outer: Matrix) -> str:
        size, placed = shown_size(picture, outer), on_whole_pixels(outer @ picture.matrix)
        if picture.is_crisp and placed.stretches[0] < size[0]:
            # Pixel art that is made smaller is smoothed, or some of its lines would be lost.
            picture = picture._replace(is_crisp=False)
            size = shown_size(picture, outer)

        def link() -> str:
            return data_link(pixels(picture.content, size, picture.is_crisp))

        return image_element(_recent_links.get((picture.content, size), size, link), placed, picture.is_crisp)

    def inner_drawing(self, drawing: Drawing, outer: Matrix) -> str:
        if not (drawing.finest or drawing.pictures):
            return element_of("g", drawing.svg, transform=placing(outer @ drawing.matrix))
        grid = drawing_grid(drawing, outer, self.area)

        def link() -> str:
            return data_link(drawing_image(drawing, grid.onto_picture, grid.size))

        key = drawing.svg, grid.onto_picture, grid.size
        return image_element(_recent_links.get(key, grid.size, link), grid.onto_page @ scaling(*grid.size))

    def pattern(self, pattern: Pattern, to_the_root: Matrix) -> tuple[str, str]:
        """resvg repeats a tile at a whole number of pixels, so it is given a block of tiles that comes close to one."""
        across, down = (to_the_root @ pattern.matrix).stretches
        width, height = pattern.cell.width * across, pattern.cell.height * down
        columns, rows = _tiles_in_a_block(width), _tiles_in_a_block(height)
        size = max(1, round(columns * width)), max(1, round(rows * height))
        content = Group(pattern.nodes, opacity=pattern.alpha)

        def link() -> str:
            return data_link(_block_of_tiles(content, pattern.cell, (columns, rows), size))

        block = image_element(
            _recent_links.get((content, pattern.cell, columns, rows, size), size, link), scaling(*size)
        )
        units = {
            "patternUnits": "userSpaceOnUse",
            "patternTransform": placing(pattern.matrix @ scaling(1 / across, 1 / down)),
        }
        return self.definition("pattern", block, width=size[0], height=size[1], **units)


def _holds(shape: Shape, outer: Matrix, box: Rect) -> bool:
    """Whether it is an upright rectangle round the box."""
    matrix = outer @ shape.matrix
    return not (matrix.b or matrix.c) and box.overhang(matrix.rect(shape.path.box)) <= 1e-6 and is_rect(shape.path)


def _tiles_in_a_block(side: float) -> int:
    """The number whose length is nearest to whole pixels, for the room that it takes."""
    counts = range(1, max(1, int(_LARGEST_BLOCK / max(side, 1))) + 1)
    return min(counts, key=lambda count: round(abs(count * side - max(1, round(count * side))) / count / side, 4))


def _block_of_tiles(content: Group, cell: Size, counts: tuple[int, int], size: PixelSize) -> Image.Image:
    width, height = (min(_LARGEST_TILE, math.ceil(side / count)) for side, count in zip(size, counts, strict=True))
    tile = painted([content], fitting(Rect(0, 0, *cell), (width, height)), (width, height), "clear")
    columns, rows = counts
    block = Image.new("RGBA", (columns * width, rows * height))
    for column, row in itertools.product(range(columns), range(rows)):
        block.paste(tile, (column * width, row * height))
    return block.resize((min(size[0], _LARGEST_TILE), min(size[1], _LARGEST_TILE)), Image.Resampling.BILINEAR)
