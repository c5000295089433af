"""Nodes in; the same nodes out, with nothing among them that can't be seen.

A PDF keeps whatever it is given, seen or not, and anyone who has the file can take it out again. So letters and
shapes that are off the face, clipped away, covered or transparent are left out here. Of a picture only a part may be
seen, so each place where it is shown is noted, for `cropping.py` to keep just that part.
"""

import itertools
import math
import re
from functools import cached_property
from typing import NamedTuple, TypeAlias

from cardgen.base.colors import BLACK
from cardgen.base.geometry import Matrix, Rect, translation
from cardgen.paint.camouflage import without_camouflage
from cardgen.paint.overlays import seen_under
from cardgen.paint.seen_parts import FAINTEST, has_subpaths, seen_glyphs, with_seen_subpaths
from cardgen.paint.sight import Cover, Glimpse, Sight, moved, moved_mask
from cardgen.scene.digests import layer_of
from cardgen.scene.nodes import (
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
    is_same,
    leaves,
)
from cardgen.scene.paths import rect_path

Pixelated: TypeAlias = Picture | Drawing | Raster
Glimpses: TypeAlias = dict[Pixelated, dict[Glimpse | None, None]]
"""For each image, the set of ways in which it is seen, in order. None stands for the whole of it."""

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


class _CulledLayer(NamedTuple):
    node: Node | None
    covered: Rect | None
    glimpses: Glimpses


class Culler:
    """Goes through nodes from the top down. A node that loses nothing is kept itself, so that it is still shared."""

    def __init__(self, is_for_pictures: bool = False) -> None:
        """What is culled for a picture may yet be covered, so even an image that is seen whole gets a glimpse."""
        self.glimpses: Glimpses = {}
        self._is_for_pictures = is_for_pictures
        self._faces: dict[Group, tuple[Group | None, Glimpses]] = {}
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
                    seen = seen_glyphs(node, matrix, sight)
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
        if group.opacity < FAINTEST:
            return None
        if group.is_face and group.clip:
            return self._pictured(group, group.clip, matrix, sight)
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

    def _pictured(self, picture: Group, cut: Shape, matrix: Matrix, sight: Sight) -> Group | None:
        """A face hides the same parts of itself wherever it is pictured, so that is worked out once."""
        to_face = matrix @ picture.matrix
        box = to_face.rect(cut.path.box)
        if not (to_face.magnification and box.overlaps(sight.window)):
            return None
        alone, glimpses = self._alone(Group(picture.nodes, clip=cut._replace(matrix=Matrix())), cut.path.box)
        nodes = seen_under(sight.glimpse(to_face, box), alone.nodes, sight.shows_all(box)) if alone else ()
        if not (alone and nodes):
            return None
        for image, ways in glimpses.items():
            is_mask = isinstance(image, Raster) and image.look in ("alpha", "luminance")
            placed = (way and sight.through(way, to_face, is_mask) for way in ways)
            self.glimpses.setdefault(image, {}).update(dict.fromkeys(placed))
        sight.cover(Cover(alone, to_face, box))
        return picture if is_same(nodes, picture.nodes) else picture._replace(nodes=nodes)

    def _alone(self, face: Group, box: Rect) -> tuple[Group | None, Glimpses]:
        if face not in self._faces:
            culler = self._for_pictures
            others, culler.glimpses = culler.glimpses, {}
            plain = face._replace(nodes=without_camouflage(face.nodes))
            self._faces[face] = culler._group(plain, Matrix(), Sight(box, box), in_text=False), culler.glimpses
            culler.glimpses = others
        return self._faces[face]

    @cached_property
    def _for_pictures(self) -> "Culler":
        return Culler(is_for_pictures=True)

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
        placed = moved_mask(mask, matrix)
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
        is_whole = is_gradient or (sight.shows_all(box) and not self._is_for_pictures)
        glimpse = None if is_whole else sight.glimpse(matrix @ image.matrix, box)
        self.glimpses.setdefault(image, {})[glimpse] = None
        if not in_text:
            sight.cover(Cover(image, matrix, box))
        return image

    def _shape(self, shape: Shape, matrix: Matrix, sight: Sight, in_text: bool) -> Shape | None:
        fill, stroke = shape.fill, shape.stroke
        own_box = box_of(shape)
        if own_box is None:
            return shape
        if (not fill or fill.alpha < FAINTEST) and (not stroke or stroke.alpha < FAINTEST):
            return None
        box = matrix.rect(own_box)
        if sight.hides_shape(box):
            return None
        if has_subpaths(shape) and sight.may_hide_subpaths(box):
            shape = with_seen_subpaths(shape, matrix, sight)
        if isinstance(fill, Pattern):
            shape = shape._replace(fill=self._pattern(shape, fill, matrix, sight))
        if isinstance(stroke, Pattern):
            shape = shape._replace(stroke=self._pattern(shape, stroke, matrix, sight))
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
        of_tile = Culler()
        nodes = of_tile.nodes(pattern.nodes, to_face, alone)
        if is_whole:
            for image, ways in of_tile.glimpses.items():
                add_glimpses(self.glimpses, {image: {way and way._replace(is_repeated=True): None for way in ways}})
        else:
            fill, stroke = (BLACK if paint is pattern else None for paint in (shape.fill, shape.stroke))
            stencil = Raster((moved(shape, matrix)._replace(fill=fill, stroke=stroke),), box, "alpha")
            for column, row in itertools.product(columns, rows):
                placed = to_face @ translation(column * cell.width, row * cell.height)
                inner = sight.inside(box)
                inner.clip(Shape(rect_path(cell), matrix=placed))
                inner.open_through(Group((), mask=stencil))
                self.nodes(nodes, placed, inner)
        return pattern._replace(nodes=nodes)


def has_pattern(shape: Shape) -> bool:
    return isinstance(shape.fill, Pattern) or isinstance(shape.stroke, Pattern)


def _can_hide(shape: Shape, matrix: Matrix) -> bool:
    # A straight line has SVG's black fill too, but no area.
    if shape.fill and shape.fill.alpha == 1 and _CURVE_OR_CORNER.search(shape.path.data):
        return True
    if not shape.stroke or shape.stroke.alpha < 1:
        return False
    return shape.pen.width * shape.matrix.magnification * matrix.magnification >= _WIDE_STROKE
