"""A Drawing in; its pixels out, by way of CairoSVG or resvg."""

import base64
import io
import math
from typing import Any

from PIL import Image

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix
from cardgen.paint.libcairo import surface_of
from cardgen.scene.nodes import Drawing, Picture
from cardgen.scene.pictures import pixels


def shown_size(picture: Picture, matrix: Matrix) -> tuple[int, int]:
    """In pixels: no more than it is shown with, nor than it has."""
    sides = zip((matrix @ picture.matrix).stretches, picture.pixels, strict=True)
    width, height = (min(own if picture.is_crisp else max(1, round(shown)), own, 32_767) for shown, own in sides)
    return width, height


def drawing_surface(drawing: Drawing, matrix: Matrix, size: tuple[int, int]) -> Any:
    """`matrix` takes the drawing's units to pixels."""
    content = drawing.svg
    for picture in drawing.pictures:
        image = pixels(picture.content, shown_size(picture, matrix), picture.is_crisp)
        image.save(png := io.BytesIO(), "PNG", compress_level=0)
        link = f'"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"'
        content = content.replace(f'"picture:{picture.content.digest}"', link)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
    svg += f'<g transform="{matrix}">{content}</g></svg>'
    return _by_cairosvg(svg) if drawing.engine == "cairosvg" else _by_resvg(svg)


def _by_cairosvg(svg: str) -> Any:
    from cairosvg.parser import Tree
    from cairosvg.surface import PNGSurface

    return PNGSurface(Tree(bytestring=svg.encode()), None, 96).cairo


def _by_resvg(svg: str) -> Any:
    import resvg_py

    try:
        png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, dpi=96)
    except (KeyboardInterrupt, MemoryError):
        raise
    except BaseException as error:  # A panic in Rust is not an Exception.
        raise Problem("bad-svg", f"a filter can't be drawn ({error})", "export it as a PNG") from error
    return surface_of(Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA"))


def resolution(drawing: Drawing, matrix: Matrix) -> tuple[float, float]:
    """Its pixels to a unit, across and down."""
    x, y = (min(stretch, drawing.finest or math.inf) for stretch in (matrix @ drawing.matrix).stretches)
    return x, y
