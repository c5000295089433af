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
"""Raise it whenever the same look would get another digest. A test pins them. Version 1 hashed PDF operators."""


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


@lru_cache(maxsize=1024)
def _pen(pen: Pen) -> str:
    return f"{pen.join} {pen.cap} {_numbers((pen.width, pen.miter_limit, pen.dash_offset, *pen.dashes))}"


def _described(node: Node | None) -> str:
    match node:
        case Shape():
            line = f"{_paint(node.stroke)};{_pen(node.pen)}" if node.stroke else ""
            return f"shape {node.path.data};{_paint(node.fill)};{line};{_numbers(node.matrix)};{node.even_odd:d}"
        case Glyphs():
            letters = f"{node.font.tag}{node.ids}{node.kerns}{''.join(node.texts)!r}"
            return f"glyphs {letters};{_paint(node.fill)};{_numbers(node.matrix)}"
        case Group():
            inside = _all((node.clip, node.mask, *node.nodes))
            return f"group {_numbers(node.matrix)};{node.opacity:.4f};{node.blend};{node.role}({inside})"
        case Layer() | Face():
            return node.digest
        case Picture():
            return f"picture {node.content.digest};{_numbers(node.matrix)};{node.is_crisp:d}"
        case Drawing():
            return f"drawing {node.svg};{_numbers((*node.box, *node.matrix))}"
        case Raster():
            return f"raster {node.look};{_numbers((*node.box, *node.matrix))}({_all(node.nodes)})"
    return ""
