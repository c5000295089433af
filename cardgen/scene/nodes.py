"""The nodes of a scene. Each has a matrix that takes it into its parent, and a face's are in millimetres."""

import math
import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from cardgen.base.assets import Content
from cardgen.base.colors import Color
from cardgen.base.geometry import Matrix, Pen, Rect, union
from cardgen.base.units import BLEED, Size
from cardgen.scene.paths import Path
from cardgen.text.font_files import Font


class Gradient(NamedTuple):
    """Its end colours carry on past its ends."""

    stops: tuple[tuple[float, Color], ...]
    points: tuple[float, ...]
    """The two ends of a line, or the centre and radius of two circles."""
    matrix: Matrix
    """Into the units of the shape's path."""
    alpha: float = 1


class Pattern(NamedTuple):
    nodes: "Nodes"
    cell: Size
    """What is repeated, from the origin of the nodes."""
    matrix: Matrix
    """Into the units of the shape's path."""
    alpha: float = 1


Paint: TypeAlias = Color | Gradient | Pattern


class Shape(NamedTuple):
    path: Path
    fill: Paint | None = None
    stroke: Paint | None = None
    pen: Pen = Pen()
    matrix: Matrix = Matrix()
    even_odd: bool = False


class Glyphs(NamedTuple):
    """Live text on one baseline, in ems. With no fill it is invisible, and only there to be searched."""

    font: Font
    ids: tuple[int, ...]
    kerns: tuple[int, ...]
    """How far each glyph starts from where the last one's advance ends, in KERN_UNITS to the em."""
    texts: tuple[str, ...]
    fill: Color | None
    matrix: Matrix
    ink: Rect

    def positions(self) -> Iterator[tuple[int, float]]:
        x = 0.0
        for glyph, kern in zip(self.ids, self.kerns, strict=True):
            x += kern / KERN_UNITS
            yield glyph, x
            x += self.font.advance(glyph)


KERN_UNITS = 10_000
UNIT_SQUARE = Rect(0, 0, 1, 1)


class Picture(NamedTuple):
    """A picture file, upright, filling the unit square."""

    content: Content
    pixels: tuple[int, int]
    matrix: Matrix
    is_crisp: bool = False
    """Pixel art, which must not be smoothed."""


Engine: TypeAlias = Literal["cairosvg", "resvg"]


class Drawing(NamedTuple):
    """SVG that only an SVG engine can paint, such as a filter. It refers to nothing but its `pictures`."""

    svg: str
    box: Rect
    matrix: Matrix
    engine: Engine
    pictures: tuple[Picture, ...] = ()
    finest: float = 0
    """If it has a filter: the most pixels to a unit that it may be painted with."""
    as_shape: Shape | None = None
    """The same, if it is only a gradient that fades. Cairo can paint that without CairoSVG, which is slow to load."""


class Raster(NamedTuple):
    """The part of some nodes that is in `box`, to be turned into pixels."""

    nodes: "Nodes"
    box: Rect
    look: Literal["on-white", "edges", "alpha", "luminance"] = "on-white"
    """`edges` keeps only the lines. `alpha` and `luminance` give a mask."""
    matrix: Matrix = Matrix()
    """Applied once it is pixels, so that stretching it adds none."""


class Group(NamedTuple):
    nodes: "Nodes"
    matrix: Matrix = Matrix()
    clip: Shape | None = None
    """In the parent's units, as the mask is."""
    mask: Raster | None = None
    opacity: float = 1
    blend: str = ""
    """A CSS blend mode. Any, even `normal`, also keeps blends inside the group from reaching what is under it."""
    role: Literal["", "text", "trim"] = ""
    """Trim is an outline or shadow that text can be read without."""
    is_face: bool = False
    """Whether it is a picture of another face. Its nodes are then in millimetres, and its clip is that face's cut."""

    @property
    def is_blended(self) -> bool:
        return self.blend not in ("", "normal")


@dataclass(frozen=True, slots=True)
class Layer:
    """Nodes that many faces may share. It is digested, sent and stored once."""

    digest: str
    nodes: "Nodes" = field(compare=False)
    box: Rect | None = field(compare=False)
    matrix = Matrix()


@dataclass(frozen=True)
class Face:
    """One side of a design as it will print. It reaches BLEED past its size."""

    digest: str
    size: Size = field(compare=False)
    nodes: "Nodes" = field(compare=False)
    matrix = Matrix()

    @cached_property
    def box(self) -> Rect:
        return with_bleed(self.size)


Node: TypeAlias = Shape | Glyphs | Picture | Drawing | Raster | Group | Layer | Face
Nodes: TypeAlias = tuple[Node, ...]


def with_bleed(size: Size) -> Rect:
    return Rect(0, 0, *size).grown(BLEED)


@lru_cache(maxsize=1024)
def reach(pen: Pen) -> float:
    """The furthest that a stroke can lie from its path."""
    at_corners = pen.miter_limit if pen.join == "miter" else 1
    at_ends = math.sqrt(2) if pen.cap == "square" else 1
    return pen.width / 2 * max(at_corners, at_ends)


def box_of(node: Node) -> Rect | None:
    """A box that holds all that it paints."""
    if isinstance(node, Shape):
        path, fill, stroke, pen, matrix, _ = node
        if stroke:
            return matrix.rect(path.box.grown(reach(pen)))
        return matrix.rect(path.box) if fill else None
    match node:
        case Glyphs():
            return node.matrix.rect(node.ink)
        case Picture():
            return node.matrix.rect(UNIT_SQUARE)
        case Layer() | Face():
            return node.box
        case Drawing() | Raster():
            return node.matrix.rect(node.box)
    return _box_of_group(node)


def _box_of_group(group: Group) -> Rect | None:
    box = bounds_of(group.nodes)
    if box is None:
        return None
    box = group.matrix.rect(box)
    if group.clip:
        box = box.within(group.clip.matrix.rect(group.clip.path.box))
    if group.mask:
        box = box.within(group.mask.box)
    return box if box.width and box.height else None


def bounds_of(nodes: Iterable[Node]) -> Rect | None:
    return union(map(box_of, nodes))


def is_same(nodes: Nodes, others: Nodes) -> bool:
    """Whether they are the very same objects, which is quicker to tell than whether they are equal."""
    return len(nodes) == len(others) and all(map(operator.is_, nodes, others))


def descendants(nodes: Iterable[Node], matrix: Matrix = Matrix()) -> Iterator[tuple[Node, Matrix]]:
    """Each node, with the matrix of its parent."""
    for node in nodes:
        yield node, matrix
        if isinstance(node, Group | Layer | Face | Raster):
            yield from descendants(node.nodes, matrix @ node.matrix)


def leaves(nodes: Iterable[Node]) -> Iterator[Node]:
    """All that is painted, in masks and patterns too."""
    for node in nodes:
        if isinstance(node, Group) and node.mask:
            yield from leaves(node.mask.nodes)
        elif isinstance(node, Shape):
            for paint in (node.fill, node.stroke):
                if isinstance(paint, Pattern):
                    yield from leaves(paint.nodes)
        yield node
        if isinstance(node, Group | Layer | Face | Raster):
            yield from leaves(node.nodes)


def has_blends(nodes: Iterable[Node]) -> bool:
    for node in nodes:
        if isinstance(node, Group) and node.is_blended:
            return True
        if isinstance(node, Group | Layer | Face | Raster) and has_blends(node.nodes):
            return True
    return False
