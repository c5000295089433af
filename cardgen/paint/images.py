"""The nodes that a PDF has to hold as pixels in; their image data out, made once however many pages show it."""

import marshal
import math
from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.base import limits
from cardgen.base.cache import Cache, digest
from cardgen.base.colors import Color
from cardgen.base.geometry import Matrix, Rect, onto, pixel_size, scaling
from cardgen.base.progress import counted
from cardgen.base.units import INCH
from cardgen.base.workers import spread
from cardgen.paint.culling import Pixelated
from cardgen.paint.detail import finest_detail
from cardgen.paint.jpegs import LARGEST_BLOCK, bare_jpeg, saved_jpeg, saved_like
from cardgen.paint.sight import Glimpse
from cardgen.paint.unpainted import note_painted
from cardgen.scene.digests import digest_of
from cardgen.scene.nodes import UNIT_SQUARE, Drawing, Gradient, Group, Paint, Picture, Raster, Shape
from cardgen.scene.pictures import pixels, plain_jpeg

if TYPE_CHECKING:
    from PIL.Image import Image

_BUSY = 0.2
"""Bytes to a pixel. An image that takes more than this without loss is tried as JPEG."""
_SPARE_PIXELS = 1.5
"""A JPEG with up to this many times the resolution that it needs is left as it is."""
_CLEAR = [255] * 3 + [0] * 253
"""Picks out the pixels whose alpha is next to nothing."""
_SAMPLE_SIDE, _ENOUGH_ALPHA = 64, 8
_STRIP_PIXELS = 4_000_000


class Tile(NamedTuple):
    """A node, or a strip of a large one."""

    node: Pixelated
    box: Rect
    """In the node's own units."""
    size: tuple[int, int]
    glimpses: tuple[Glimpse, ...] = ()
    """Only what these show of it is kept. With none, all of it is."""

    def seen_in(self, glimpses: Collection[Glimpse | None]) -> "Tile":
        """None among them stands for the whole."""
        return self if None in glimpses else self._replace(glimpses=tuple(filter(None, glimpses)))


class Encoded(NamedTuple):
    width: int
    height: int
    is_grey: bool
    is_jpeg: bool
    data: bytes
    """If not a JPEG, then deflated rows as a PNG has them."""
    alpha: bytes = b""
    left: int = 0
    top: int = 0
    """Where it starts among its tile's pixels. If none of those is seen, it has no width."""

    def box_in(self, tile: Tile) -> Rect:
        to_units = onto(tile.box) @ scaling(1 / tile.size[0], 1 / tile.size[1])
        return to_units.rect(Rect(self.left, self.top, self.width, self.height))


class Images:
    def __init__(self, dpi: float, cache: Cache) -> None:
        self.dpi, self.cache = dpi, cache
        self._encoded: dict[Tile, Encoded] = {}

    def tiles(self, node: Pixelated, scale: float) -> list[Tile]:
        """`scale` is how large it is shown, so that a small picture of a board is a small image."""
        across, down = (stretch * scale * self.dpi / INCH for stretch in node.matrix.stretches)
        bare = node._replace(matrix=Matrix())
        if isinstance(bare, Picture):
            width, height = bare.pixels
            is_kept = bare.is_crisp or (width <= across * _SPARE_PIXELS and height <= down * _SPARE_PIXELS)
            size = (width, height) if is_kept else (min(width, math.ceil(across)), min(height, math.ceil(down)))
            return [Tile(bare, UNIT_SQUARE, size)]
        box = bare.box
        if not (box.width and box.height):
            return []
        if isinstance(bare, Raster):
            size = pixel_size(box, self.dpi * scale)
            if bare.look in ("on-white", "edges"):
                return list(_strips(bare, size))
        else:
            most_across, most_down = finest_detail(bare)
            size = pixel_size(scaling(min(across, most_across), min(down, most_down)).rect(box), INCH)
        # What is transparent can't be cut into strips that lap, so it has a limit instead.
        shrink = min(1, math.sqrt(limits.FILTER_PIXELS / (size[0] * size[1])))
        return [Tile(bare, box, (math.ceil(size[0] * shrink), math.ceil(size[1] * shrink)))]

    def prepare(self, tiles: Iterable[Tile]) -> None:
        jobs = []
        for tile in dict.fromkeys(tile for tile in tiles if tile not in self._encoded):
            if data := self.cache.get(_key(tile)):
                self._encoded[tile] = Encoded(*marshal.loads(data))
            else:
                jobs.append(tile)
        for tile, encoded in counted(spread(encode, None, jobs), len(jobs), "preparing the pictures"):
            self._encoded[tile] = encoded
            self.cache.put(_key(tile), marshal.dumps(tuple(encoded)))
            if _was_painted(tile, encoded):
                note_painted(tile.node, self.cache)

    def __getitem__(self, tile: Tile) -> Encoded:
        return self._encoded[tile]


def _was_painted(tile: Tile, encoded: Encoded) -> bool:
    """A JPEG at its own size may have been copied without being decoded."""
    may_be_a_copy = encoded.is_jpeg and isinstance(tile.node, Picture) and tile.size == tile.node.pixels
    return bool(encoded.width) and not may_be_a_copy


def _strips(node: Raster, size: tuple[int, int]) -> Iterator[Tile]:
    """They lap, or a viewer would show a hairline between them."""
    box, rows = node.box, max(1, _STRIP_PIXELS // size[0])
    for top in range(0, size[1], rows):
        height, row = min(rows + 2, size[1] - top), box.height / size[1]
        yield Tile(node, Rect(box.x, box.y + top * row, box.width, height * row), (size[0], height))


def _key(tile: Tile) -> str:
    ways = [digest_of((*each.openings, Group(each.covers, each.matrix)), repr(each.window)) for each in tile.glimpses]
    return digest("image", digest_of([tile.node]), [float(side) for side in tile.box], tile.size, ways)


def encode(_: None, tile: Tile) -> Encoded:
    from cardgen.paint.cropping import blanked, seen_pixels

    node, size = tile.node, tile.size
    if isinstance(node, Drawing) and node.as_shape and (color := _only_color(node.as_shape.fill)):
        return _glow(color, node.as_shape, tile)
    seen = seen_pixels(tile.box, size, tile.glimpses) if tile.glimpses else None
    if seen and seen.getextrema()[0] == 255:
        seen = None
    jpeg, is_grey = _jpeg_of(tile)
    if jpeg and not seen and (bare := bare_jpeg(jpeg)):
        return Encoded(*size, is_grey, True, bare)
    area = seen.getbbox() if seen else (0, 0, *size)
    if area is None:
        return Encoded(0, 0, False, False, b"")
    left, top, right, bottom = area
    if jpeg:
        left, top = left - left % LARGEST_BLOCK, top - top % LARGEST_BLOCK
    image = _painted(tile)
    if seen:
        image = blanked(image.crop((left, top, right, bottom)), seen.crop((left, top, right, bottom)))
    if jpeg:
        data = saved_like(image.convert("L") if is_grey else image, jpeg)
        return Encoded(*image.size, is_grey, True, data, b"", left, top)
    is_exact = node.is_crisp if isinstance(node, Picture) else isinstance(node, Raster) and node.look != "on-white"
    return _encoded(image, may_lose=not is_exact)._replace(left=left, top=top)


def _jpeg_of(tile: Tile) -> tuple[bytes, bool]:
    """The file and whether it is grey, if it is a JPEG that needs no turning, scaling or change of colour."""
    if isinstance(tile.node, Picture) and tile.size == tile.node.pixels:
        return plain_jpeg(tile.node.content) or (b"", False)
    return b"", False


def _painted(tile: Tile) -> "Image":
    node, box, size = tile.node, tile.box, tile.size
    if isinstance(node, Picture):
        return pixels(node.content, size)
    from cardgen.paint.pixels import drawing_image, raster_image
    from cardgen.paint.rasters import fitting

    if isinstance(node, Raster):
        return raster_image(node, fitting(box, size), size)
    return drawing_image(node, fitting(box, size), size)


def _only_color(paint: Paint | None) -> Color | None:
    """Of a gradient that only fades, as a glow does."""
    colors = {color._replace(alpha=1) for _, color in paint.stops} if isinstance(paint, Gradient) else set()
    return colors.pop() if len(colors) == 1 else None


def _glow(color: Color, shape: Shape, tile: Tile) -> Encoded:
    """Painted in the usual way, its colour would be speckled by rounding, and would not pack.

    None of it is blanked, since it holds only the gradient: the outline is a clip round it.
    """
    from PIL.Image import new

    from cardgen.paint.deflating import deflated_rows
    from cardgen.paint.pixels import alpha_of
    from cardgen.paint.rasters import fitting

    colors = new("RGB", tile.size, str(color))
    alpha = alpha_of([shape], fitting(tile.box, tile.size), tile.size)
    return Encoded(*tile.size, False, False, deflated_rows([colors]), deflated_rows([alpha]))


def _usual_color(image: "Image") -> Any:
    """The mean of what is not clear. A sample tells, unless it misses all of a thin drawing."""
    from PIL.Image import Resampling

    sample = image.resize((_SAMPLE_SIDE, _SAMPLE_SIDE), Resampling.NEAREST)
    mean = sample.resize((1, 1), Resampling.BOX)
    if mean.getchannel("A").getpixel((0, 0)) < _ENOUGH_ALPHA:  # type: ignore[operator]
        mean = image.resize((1, 1), Resampling.BOX)
    return mean.convert("RGB").getpixel((0, 0))


def _encoded(image: "Image", may_lose: bool) -> Encoded:
    from cardgen.paint.deflating import deflated_rows

    alpha = b""
    if image.mode == "RGBA":
        mask, colors = image.getchannel("A"), image.convert("RGB")
        if mask.getextrema()[0] != 255:
            # Viewers mix the colour of clear pixels into the edge, where black would show as a fringe.
            colors.paste(_usual_color(image), mask=mask.point(_CLEAR))
            alpha = deflated_rows([mask])
        image = colors
    lossless = deflated_rows([image])
    if may_lose and len(lossless) > max(2000, _BUSY * image.width * image.height):
        jpeg = saved_jpeg(image, quality=90, subsampling=0)
        if len(jpeg) < 0.7 * len(lossless):
            return Encoded(*image.size, image.mode == "L", True, jpeg, alpha)
    return Encoded(*image.size, image.mode == "L", False, lossless, alpha)
