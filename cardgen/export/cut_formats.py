"""A cut file as SVG for Cricut Design Space, or as DXF."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from cardgen.base.geometry import Point
from cardgen.base.units import INCH, POINT
from cardgen.pieces.cut_files import CutFile

_SCORE_COLORS = ("#0000ff", "#ff0000")
_RED, _BLUE = 1, 5
"""As DXF numbers its colours."""


def encoded(file: CutFile, file_format: str) -> bytes:
    return _as_svg(file) if file_format == "svg" else _as_dxf(file)


def _as_svg(file: CutFile) -> bytes:
    """Only what Design Space is reported to read rightly: two plain paths, in a viewBox that is their bounding box."""

    def data(points: Sequence[Point]) -> str:
        return "M " + " L ".join(f"{max(0, x) / POINT:.4f} {max(0, y) / POINT:.4f}" for x, y in points)

    width, height = file.size
    cuts = " ".join(f"{data(ring)} Z" for ring in file.cuts)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width / INCH:.5f}in" height="{height / INCH:.5f}in"'
        f' viewBox="0 0 {width / POINT:.4f} {height / POINT:.4f}">',
        f'<path id="cut" fill="{file.color}" fill-rule="evenodd" stroke="none" d="{cuts}"/>',
    ]
    if file.scores:
        color = next(color for color in _SCORE_COLORS if color != str(file.color))
        scores = " ".join(map(data, file.scores))
        lines.append(f'<path id="score" fill="none" stroke="{color}" stroke-width="0.5" d="{scores}"/>')
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *lines, "</svg>\n"]).encode()


def _as_dxf(file: CutFile) -> bytes:
    from ezdxf.filemanagement import new
    from ezdxf.units import MM

    height = file.size.height
    text = io.StringIO()
    with _without_dates():
        drawing = new("R2000", units=MM)
        for layer, color, paths in (("cut", _RED, file.cuts), ("score", _BLUE, file.scores)):
            drawing.layers.add(layer, color=color)
            for path in paths:
                points = [(round(x, 4), round(height - y, 4)) for x, y in path]
                drawing.modelspace().add_lwpolyline(points, close=layer == "cut", dxfattribs={"layer": layer})
        drawing.write(text)
    return text.getvalue().encode()


@contextmanager
def _without_dates() -> Iterator[None]:
    """ezdxf stamps each file with the time and a new id, and has only an option meant for tests to stop that."""
    import ezdxf

    options: Any = ezdxf.options  # type: ignore[attr-defined]
    before = options.write_fixed_meta_data_for_testing
    options.write_fixed_meta_data_for_testing = True
    try:
        yield
    finally:
        options.write_fixed_meta_data_for_testing = before
