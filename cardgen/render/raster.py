"""Artwork in; pixels out, by way of CairoSVG."""

import io
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from PIL import Image

from cardgen import limits
from cardgen.diagnostics import Problem
from cardgen.geometry import Rect, pixel_size, scaling, translation
from cardgen.render.face import Artwork
from cardgen.render.libcairo import PNGSurface, Tree, cairocffi, defs
from cardgen.render.patterns import set_pattern
from cardgen.render.pictures import pixels
from cardgen.render.plain_shapes import draw_plain
from cardgen.render.svg_flatten import TEXT_MARKER
from cardgen.units import INCH

defs.draw_pattern = set_pattern

_COVER_DPI = 60


class _Surface(PNGSurface):  # type: ignore[misc]
    """Draws `area`, which is in millimetres and may reach past the trim, at exactly its size in pixels."""

    def __init__(
        self, artwork: Artwork, area: Rect, size: tuple[int, int], on_text: Callable[[Any, int], None] | None = None
    ) -> None:
        self.artwork, self.area, self.on_text = artwork, area, on_text
        limits.enforce(size[0] * size[1], limits.FACE_PIXELS, "pixels in a face")
        limits.enforce(max(size), 32767, "pixels along one side of a face")
        pictures = {picture.digest: picture for picture in artwork.pictures}

        def fetch(url: str, _kind: str) -> bytes:
            digest, *millimetres = url.removeprefix("picture:").split(",")
            width, height = (max(1, math.ceil(float(side) * size[0] / area.width)) for side in millimetres)
            png = io.BytesIO()
            pixels(pictures[digest], width, height).save(png, "PNG", compress_level=0)
            return png.getvalue()

        # Only cardgen's own output is parsed here, and the fetcher can reach nothing but the face's pictures.
        tree = Tree(bytestring=artwork.svg.encode(), url_fetcher=fetch, unsafe=True)
        super().__init__(tree, None, 96, output_width=size[0], output_height=size[1])

    def set_context_size(self, width: float, height: float, viewbox: Any, tree: Any) -> None:
        (trim_width, trim_height), units = self.artwork.size, self.artwork.units
        self.context.scale(width / self.area.width, height / self.area.height)
        self.context.translate(-self.area.x, -self.area.y)
        self.context.scale(trim_width / units.width, trim_height / units.height)
        self.context_width, self.context_height = units

    def draw(self, node: Any) -> None:
        if self.on_text and TEXT_MARKER in node:
            self.on_text(self, int(node[TEXT_MARKER]))
        if not draw_plain(self, node):
            # CairoSVG sets these but never unsets them, so a child could not go back to a plain line.
            self.context.set_dash([])
            self.context.set_line_cap(cairocffi.LINE_CAP_BUTT)
            self.context.set_line_join(cairocffi.LINE_JOIN_MITER)
            super().draw(node)

    def clear(self) -> None:
        context = cairocffi.Context(self.cairo)
        context.set_operator(cairocffi.OPERATOR_CLEAR)
        context.paint()


def _draw(artwork: Artwork, area: Rect, size: tuple[int, int], on_text: Any = None) -> _Surface:
    try:
        return _Surface(artwork, area, size, on_text)
    except (cairocffi.CairoError, ValueError, ArithmeticError, LookupError, TypeError, RecursionError) as error:
        raise Problem("bad-svg", f"Cairo can't draw this artwork ({error})") from error


def _extend_edges(surface: Any, artwork: Artwork, area: Rect) -> None:
    """Wherever the bleed was left empty, carry the artwork's outermost pixels on into it."""
    width, height = surface.get_width(), surface.get_height()
    trim = (scaling(width / area.width, height / area.height) @ translation(-area.x, -area.y)).rect(
        Rect(0, 0, *artwork.size)
    )
    # One pixel further in, since the pixel on the trim is only partly painted.
    left, top, right, bottom = round(trim.x) + 1, round(trim.y) + 1, round(trim.right) - 1, round(trim.bottom) - 1
    surface.flush()
    pixels, stride = memoryview(surface.get_data()), surface.get_stride()
    rim = b"".join(
        map(bytes, (pixels[3:stride:4], pixels[-stride + 3 :: 4], pixels[3::stride], pixels[stride - 1 :: stride]))
    )
    if min(left, top) <= 1 or right <= left or bottom <= top or not rim.strip(b"\xff"):
        return
    inside = cairocffi.ImageSurface(cairocffi.FORMAT_ARGB32, right - left, bottom - top)
    copying = cairocffi.Context(inside)
    copying.set_source_surface(surface, -left, -top)
    copying.paint()
    context = cairocffi.Context(surface)
    context.rectangle(0, 0, width, height)
    context.rectangle(left, top, right - left, bottom - top)
    context.set_fill_rule(cairocffi.FILL_RULE_EVEN_ODD)
    context.set_operator(cairocffi.OPERATOR_DEST_OVER)
    context.set_source_surface(inside, left, top)
    context.get_source().set_extend(cairocffi.EXTEND_PAD)
    context.fill()


def artwork_surface(artwork: Artwork, area: Rect, size: tuple[int, int], on_white: bool = False) -> Any:
    surface = _draw(artwork, area, size).cairo
    if on_white:
        _extend_edges(surface, artwork, area)
        context = cairocffi.Context(surface)
        context.set_operator(cairocffi.OPERATOR_DEST_OVER)
        context.set_source_rgb(1, 1, 1)
        context.paint()
    return surface


def surface_image(surface: Any, mode: Literal["RGB", "RGBA"]) -> Image.Image:
    surface.flush()
    size, layout = (surface.get_width(), surface.get_height()), "BGRX" if mode == "RGB" else "BGRa"
    return Image.frombuffer(mode, size, surface.get_data(), "raw", layout, surface.get_stride(), 1)


def rasterise(artwork: Artwork, area: Rect, size: tuple[int, int], transparent: bool = False) -> Image.Image:
    return surface_image(artwork_surface(artwork, area, size, not transparent), "RGBA" if transparent else "RGB")


def covered_texts(artwork: Artwork, ink: Mapping[int, Sequence[Rect]]) -> set[int]:
    """Which texts have something painted over them. Each is a numbered TEXT_MARKER in the artwork."""
    area = Rect(0, 0, *artwork.size)
    size = pixel_size(area, min(_COVER_DPI, 1500 * INCH / max(artwork.size)))
    scale = size[0] / area.width
    passed: list[int] = []
    covered: set[int] = set()

    def look(surface: _Surface, reached: int = -1) -> None:
        alpha = surface_image(surface.cairo, "RGBA").getchannel("A") if passed else None
        if alpha and alpha.getbbox():
            for number in passed:
                boxes = ((r.x * scale, r.y * scale, r.right * scale, r.bottom * scale) for r in ink.get(number, ()))
                if any(alpha.crop(box).getbbox() for box in boxes):
                    covered.add(number)
        passed.append(reached)
        surface.clear()

    look(_draw(artwork, area, size, look))
    return covered
