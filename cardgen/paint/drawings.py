"""A Drawing in; a whole SVG document for an engine out. And resvg, which can paint any such document."""

import base64
import io
import math
from typing import NamedTuple

from PIL import Image

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, scaling, translation
from cardgen.paint.rasters import PixelSize, whole_pixels
from cardgen.scene.nodes import Drawing, Picture
from cardgen.scene.pictures import pixels

_LONGEST_SIDE = 32_767


class DrawingGrid(NamedTuple):
    """The picture that a drawing is painted on, before that is laid on the page."""

    onto_picture: Matrix
    size: PixelSize
    onto_page: Matrix


def drawing_grid(drawing: Drawing, matrix: Matrix, seen: Rect) -> DrawingGrid:
    """`matrix` takes the drawing's parent to the page's pixels, of which those in `seen` are wanted."""
    whole = matrix @ drawing.matrix
    scales = tuple(min(stretch, drawing.finest or math.inf) for stretch in whole.stretches)
    is_on_the_grid = not (whole.b or whole.c) and scales == whole.stretches
    grid = whole._replace(e=round(whole.e % 1, 4), f=round(whole.f % 1, 4)) if is_on_the_grid else scaling(*scales)
    # A filter needs what is round each pixel, so it is painted whole even for a strip of a large board.
    box = drawing.box if drawing.finest else drawing.box.within(whole.inverted().rect(seen))
    shift, size = whole_pixels(grid.rect(box))
    back = whole @ (shift @ grid).inverted()
    return DrawingGrid(shift @ grid, size, translation(round(back.e), round(back.f)) if is_on_the_grid else back)


def shown_size(picture: Picture, matrix: Matrix) -> PixelSize:
    """In pixels: no more than it is shown with, nor than it has. Pixel art keeps all that it has."""
    shown = picture.pixels if picture.is_crisp else (matrix @ picture.matrix).stretches
    width, height = (
        min(max(1, round(side)), own, _LONGEST_SIDE) for side, own in zip(shown, picture.pixels, strict=True)
    )
    return width, height


def data_link(image: Image.Image) -> str:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=0)
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


def svg_document(content: str, size: PixelSize) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{content}</svg>'


def drawing_document(drawing: Drawing, matrix: Matrix, size: PixelSize) -> str:
    """`matrix` takes the drawing's units to pixels."""
    content = drawing.svg
    for picture in drawing.pictures:
        image = pixels(picture.content, shown_size(picture, matrix), picture.is_crisp)
        content = content.replace(f'"picture:{picture.content.digest}"', f'"{data_link(image)}"')
    return svg_document(f'<g transform="{matrix}">{content}</g>', size)


def resvg_image(svg: str, background: str | None = None) -> Image.Image:
    import resvg_py

    try:
        png = resvg_py.svg_to_bytes(svg_string=svg, background=background, skip_system_fonts=True, dpi=96)
    except (KeyboardInterrupt, MemoryError):
        raise
    except BaseException as error:  # A panic in Rust is not an Exception.
        what = "a filter" if "<filter" in svg else "this artwork"
        raise Problem("bad-svg", f"{what} can't be drawn ({error})", "export it as a PNG") from error
    return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGB" if background else "RGBA")
