"""A short name for how some nodes look, which is the same on every machine. Print records keep it."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b

from cardgen.base.geometry import Pen
from cardgen.base.units import Size
from cardgen.scene.nodes import (
    Drawing,
    Face,
    Glyphs,
    Gradient,
    Group,
    Layer,
    Node,
    Paint,
    Pattern,
    Picture,
    Raster,
    Shape,
    bounds_of,
)

VERSION = 2
"""Raise it whenever an unchanged game would get other digests. A test pins them. Version 1 hashed PDF operators."""


def layer_of(nodes: Iterable[Node]) -> Layer:
    nodes = tuple(nodes)
    return Layer(digest_of(nodes), nodes, bounds_of(nodes))


def face_of(size: Size, nodes: Iterable[Node]) -> Face:
    nodes = tuple(nodes)
    return Face(digest_of(nodes, _numbers(size)), size, nodes)


def digest_of(nodes: Iterable[Node], context: str = "") -> str:
    return blake2b(f"{context}{_all(nodes)}".encode(errors="replace"), digest_size=16).hexdigest()


def _all(nodes: Iterable[Node | None]) -> str:
    return "\n".join(map(_described, nodes))


@lru_cache(maxsize=8192)
def _numbers(numbers: tuple[float, ...]) -> str:
    return " ".join([f"{round(number, 5) + 0.0:.5f}" for number in numbers])


def _paint(paint: Paint | None) -> str:
    if isinstance(paint, Pattern):
        return f"pattern {_numbers((*paint.cell, *paint.matrix, paint.alpha))}({_all(paint.nodes)})"
    if isinstance(paint, Gradient):
        stops = ",".join(_numbers((offset, *color)) for offset, color in paint.stops)
        return f"{stops} {_numbers((*paint.points, *paint.matrix, paint.alpha))}"
    return _numbers(paint) if paint else ""


def _pen(pen: Pen) -> str:
    return f"{pen.join} {pen.cap} {_numbers((pen.width, pen.miter_limit, pen.dash_offset, *pen.dashes))}"


def _described(node: Node | None) -> str:
    match node:
        case Shape(path, fill, stroke, pen, matrix, even_odd):
            line = f"{_paint(stroke)};{_pen(pen)}" if stroke else ""
            return f"shape {path.data};{_paint(fill)};{line};{_numbers(matrix)};{even_odd:d}"
        case Glyphs(font, ids, kerns, texts, fill, matrix):
            return f"glyphs {font.tag}{ids}{kerns}{''.join(texts)!r};{_paint(fill)};{_numbers(matrix)}"
        case Group(nodes, matrix, clip, mask, opacity, blend, role):
            return f"group {_numbers(matrix)};{opacity:.4f};{blend};{role}({_all((clip, mask, *nodes))})"
        case Layer() | Face():
            return node.digest
        case Picture(content, _, matrix, is_crisp):
            return f"picture {content.digest};{_numbers(matrix)};{is_crisp:d}"
        case Drawing(svg, box, matrix):
            return f"drawing {svg};{_numbers((*box, *matrix))}"
        case Raster(nodes, box, look, matrix):
            return f"raster {look};{_numbers((*box, *matrix))}({_all(nodes)})"
    return ""
