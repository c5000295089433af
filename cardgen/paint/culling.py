"""Nodes in; the same nodes out, with nothing among them that can't be seen.

A PDF keeps whatever it is given, seen or not, and anyone who has the file can take it out again. So letters and
shapes that are off the face, clipped away, covered or transparent are left out here. Of a picture only a part may be
seen, so each place where it is shown is noted, for `cropping.py` to keep just that part.
"""

import itertools
import math
import re
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from cardgen.base.colors import BLACK
from cardgen.base.geometry import Matrix, Rect, translation, union
from cardgen.paint.camouflage import without_camouflage
from cardgen.paint.sight import Cover, Glimpse, Sight
from cardgen.scene.digests import layer_of
from cardgen.scene.nodes import (
    KERN_UNITS,
    Drawing,
    Face,
    Glyphs,
    Group,
    Layer,
    Node,
    Nodes,
    Pattern,
    Picture,
    Raster,
    Shape,
    bounds_of,
    box_of,
    leaves,
    reach,
)
from cardgen.scene.paths import Path, glyph_path, rect_path

Pixelated: TypeAlias = Picture | Drawing | Raster
Glimpses: TypeAlias = dict[Pixelated, dict[Glimpse | None, None]]
"""For each image, the set of ways in which it is seen, in order. None stands for the whole of it."""

_FAINTEST = 0.005
_SMALLEST_EM = 0.1
"""In millimetres. Smaller type prints as a speck, if at all."""
_WIDE_STROKE = 1
"""In millimetres. A thinner line hides nothing that matters."""
_CURVE_OR_CORNER = re.compile("C|L[^ML]*L")
_MOST_TILES = 256
_FRINGE = 0.3
"""In millimetres: what a viewer may smooth the edge of a mask with."""


def culled(face: Face) -> Face:
    """For a face that is about to be taken apart into artwork and text, after which none can tell what covered what."""
    return Face(face.digest, face.size, Culler().face(face, Sight(face.box, face.box)))


def add_glimpses(glimpses: Glimpses, more: Glimpses) -> None:
    for image, ways in more.items():
        glimpses.setdefault(image, {}).update(ways)


def moved(shape: Shape, matrix: Matrix) -> Shape:
    return shape._replace(matrix=matrix @ shape.matrix)


def is_same(nodes: Nodes, others: Nodes) -> bool:
    return len(nodes) == len(others) and all(node is other for node, other in zip(nodes, others, strict=True))


class _CulledLayer(NamedTuple):
    node: Node | None
    covered: Rect | None
    glimpses: Glimpses


class Culler:
    """Goes through nodes from the top down. A node that loses nothing is kept itself, so that it is still shared."""

    def __init__(self) -> None:
        self.glimpses: Glimpses = {}
        self._layers: dict[object, _CulledLayer] = {}

    def face(self, face: Face, sight: Sight) -> Nodes:
        return self.nodes(without_camouflage(face.nodes), Matrix(), sight)

    def nodes(self, nodes: Nodes, matrix: Matrix, sight: Sight, in_text: bool = False) -> Nodes:
        """`matrix` takes them to the face. The parts of a text lie on each other by design, so they are no covers."""
        kept: list[Node] = []
        for node in reversed(nodes):
            seen: Node | None
            match node:
                case Glyphs():
                    seen = _seen_glyphs(node, matrix, sight)
                case Group():
                    seen = self._group(node, matrix, sight, in_text or bool(node.role))
                case Shape():
                    seen = self._shape(node, matrix, sight, in_text)
                case Layer() | Face():
                    seen = self._layer(node, matrix, sight, in_text)
                case _:
                    seen = self._image(node, matrix, sight, in_text)
            if seen is not None:
                kept.append(seen)
        return tuple(reversed(kept))

    def _group(self, group: Group, matrix: Matrix, sight: Sight, in_text: bool) -> Group | None:
        if group.opacity < _FAINTEST:
            return None
        is_plain = not (group.clip or group.mask or group.blend) and group.opacity == 1
        inner = sight if is_plain else sight.inside(sight.window)
        if group.clip:
            inner.clip(moved(group.clip, matrix))
        if group.mask:
            self._mask(group, group.mask, matrix, inner)
        nodes = self.nodes(group.nodes, matrix @ group.matrix, inner, in_text)
        if not nodes:
            return None
        seen = group if is_same(nodes, group.nodes) else group._replace(nodes=nodes)
        can_hide = not (is_plain or in_text) and group.opacity == 1 and not group.is_blended
        if can_hide and (box := inner.covered_box()):
            sight.cover(Cover(seen, matrix, box))
        return seen

    def _mask(self, group: Group, mask: Raster, matrix: Matrix, sight: Sight) -> None:
        """A mask is stored as an image, of which only the part that lies on the group's nodes is seen."""
        to_face = matrix @ group.matrix
        box = to_face.rect(bounds_of(group.nodes) or mask.box).grown(_FRINGE)
        glimpse = sight.glimpse(matrix @ mask.matrix, box)
        if any(isinstance(node, Picture | Glyphs) for node in leaves(mask.nodes)):
            content = Raster((Group(group.nodes, to_face),), box, "alpha")
            glimpse = glimpse._replace(openings=(*glimpse.openings, Group((), mask=content)))
        else:
            glimpse = Glimpse(glimpse.matrix, glimpse.window)
        self.glimpses.setdefault(mask, {})[glimpse] = None
        placed = Raster((Group(mask.nodes, matrix),), matrix.rect(mask.box), mask.look)
        sight.clip(Shape(rect_path(placed.box)))
        sight.open_through(Group((), mask=placed))

    def _layer(self, layer: Layer | Face, matrix: Matrix, sight: Sight, in_text: bool) -> Node | None:
        if layer.box is None:
            return layer
        box = matrix.rect(layer.box)
        key = (layer, sight.area, sight.glimpse(matrix, box))
        if key not in self._layers:
            inner = sight.inside(box, is_layer=True)
            others, self.glimpses = self.glimpses, {}
            nodes = self.nodes(layer.nodes, matrix, inner)
            seen = layer if is_same(nodes, layer.nodes) else layer_of(nodes)
            self._layers[key] = _CulledLayer(seen if nodes else None, inner.covered_box(), self.glimpses)
            self.glimpses = others
        kept, covered, glimpses = self._layers[key]
        add_glimpses(self.glimpses, glimpses)
        if kept and covered and not in_text:
            sight.cover(Cover(kept, matrix, covered))
        return kept

    def _image(self, image: Pixelated, matrix: Matrix, sight: Sight, in_text: bool) -> Node | None:
        own_box = box_of(image)
        if own_box is None or not (box := matrix.rect(own_box)).overlaps(sight.window):
            return None
        is_gradient = isinstance(image, Drawing) and image.engine == "cairosvg"
        is_whole = is_gradient or sight.shows_all(box)
        glimpse = None if is_whole else sight.glimpse(matrix @ image.matrix, box)
        self.glimpses.setdefault(image, {})[glimpse] = None
        if not in_text:
            sight.cover(Cover(image, matrix, box))
        return image

    def _shape(self, shape: Shape, matrix: Matrix, sight: Sight, in_text: bool) -> Shape | None:
        own_box = box_of(shape)
        if own_box is None:
            return shape
        if max(paint.alpha for paint in (shape.fill, shape.stroke) if paint) < _FAINTEST:
            return None
        box = matrix.rect(own_box)
        if sight.hides_shape(box):
            return None
        if shape.path.data.find("M", 1) > 0 and sight.may_hide_subpaths(box):
            shape = _with_seen_subpaths(shape, matrix, sight)
        for name, pattern in patterns_of(shape).items():
            shape = shape._replace(**{name: self._pattern(shape, pattern, matrix, sight)})  # type: ignore[arg-type]
        if not in_text and _can_hide(shape, matrix):
            sight.cover(Cover(shape, matrix, box))
        return shape

    def _pattern(self, shape: Shape, pattern: Pattern, matrix: Matrix, sight: Sight) -> Pattern:
        """Its images are seen only where the shape shows them, unless there is room in that for a whole tile."""
        to_face, cell = matrix @ shape.matrix @ pattern.matrix, Rect(0, 0, *pattern.cell)
        box = matrix.rect(box_of(shape) or cell).within(sight.window)
        reached = to_face.inverted().rect(box)
        columns = range(math.floor(reached.x / cell.width), math.ceil(reached.right / cell.width))
        rows = range(math.floor(reached.y / cell.height), math.ceil(reached.bottom / cell.height))
        has_room = shape.fill is pattern and min(len(columns), len(rows)) > 3
        has_images = any(isinstance(node, Picture | Drawing) for node in leaves(pattern.nodes))
        is_whole = has_room or not has_images or len(columns) * len(rows) > _MOST_TILES

        tile = to_face.rect(cell)
        alone = Sight(tile, tile)
        alone.clip(Shape(rect_path(cell), matrix=to_face))
        nodes = (self if is_whole else Culler()).nodes(pattern.nodes, to_face, alone)
        if not is_whole:
            fill, stroke = (BLACK if paint is pattern else None for paint in (shape.fill, shape.stroke))
            stencil = Raster((moved(shape, matrix)._replace(fill=fill, stroke=stroke),), box, "alpha")
            for column, row in itertools.product(columns, rows):
                placed = to_face @ translation(column * cell.width, row * cell.height)
                inner = sight.inside(box)
                inner.clip(Shape(rect_path(cell), matrix=placed))
                inner.open_through(Group((), mask=stencil))
                self.nodes(nodes, placed, inner)
        return pattern._replace(nodes=nodes)


def patterns_of(shape: Shape) -> dict[str, Pattern]:
    paints = {"fill": shape.fill, "stroke": shape.stroke}
    return {name: paint for name, paint in paints.items() if isinstance(paint, Pattern)}


def _can_hide(shape: Shape, matrix: Matrix) -> bool:
    # A straight line has SVG's black fill too, but no area.
    if shape.fill and shape.fill.alpha == 1 and _CURVE_OR_CORNER.search(shape.path.data):
        return True
    if not shape.stroke or shape.stroke.alpha < 1:
        return False
    return shape.pen.width * shape.matrix.magnification * matrix.magnification >= _WIDE_STROKE


def _with_seen_subpaths(shape: Shape, matrix: Matrix, sight: Sight) -> Shape:
    """Words that were turned into a path are one shape. A subpath changes nothing outside its own box."""
    to_face, margin = matrix @ shape.matrix, reach(shape.pen) if shape.stroke else 0
    parts = _subpaths(shape.path)
    seen = [part for part in parts if not sight.hides_shape(to_face.rect(part.box.grown(margin)))]
    if len(seen) == len(parts):
        return shape
    box = union(part.box for part in seen) or shape.path.box
    return shape._replace(path=Path("".join(part.data for part in seen), box.within(shape.path.box)))


@lru_cache(maxsize=1024)
def _subpaths(path: Path) -> list[Path]:
    """Each has the box of its control points, which holds the curve."""
    parts = []
    for data in re.findall(r"M[^M]*", path.data):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", data)]
        xs, ys = numbers[::2], numbers[1::2]
        parts.append(Path(data, Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))))
    return parts


def _seen_glyphs(glyphs: Glyphs, matrix: Matrix, sight: Sight) -> Glyphs | None:
    to_face = matrix @ glyphs.matrix
    if (glyphs.fill and glyphs.fill.alpha < _FAINTEST) or to_face.magnification < _SMALLEST_EM:
        return None
    box = to_face.rect(glyphs.ink)
    if sight.shows_all(box):
        return glyphs
    if not box.overlaps(sight.window):
        return None
    font, letters = glyphs.font, list(zip(glyphs.positions(), glyphs.texts, strict=True))
    boxes = [to_face.rect(_letter_box(glyphs, glyph, x)) for (glyph, x), text in letters if not text.isspace()]
    answers = iter(sight.shown_among(boxes))
    seen: list[tuple[int, float, str]] = []
    is_seen = False
    for (glyph, x), text in letters:
        # A space goes with the letter before it.
        if not text.isspace():
            is_seen = next(answers)
        if is_seen:
            seen.append((glyph, x, text))
    if len(seen) == len(letters):
        return glyphs
    if not seen:
        return None
    ids, starts, texts = zip(*seen, strict=True)
    ends = [0, *(x + font.advance(glyph) for glyph, x, _ in seen[:-1])]
    kerns = tuple(round((start - end) * KERN_UNITS) for start, end in zip(starts, ends, strict=True))
    return glyphs._replace(ids=ids, kerns=kerns, texts=texts)


def _letter_box(glyphs: Glyphs, glyph: int, x: float) -> Rect:
    outline = glyph_path(glyphs.font, glyph)
    if outline.data:
        return outline.box._replace(x=x + outline.box.x)
    # A coloured emoji has no outline.
    return glyphs.ink._replace(x=x, width=glyphs.font.advance(glyph))
