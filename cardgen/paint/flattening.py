"""A face in; out, one opaque CMYK picture of its artwork, and its text as outlines to go over that.

Text that is faded, or has artwork over it, keeps its sharp outline too: that is filled with a patch, a picture of
how the face looks there.
"""

import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageChops

from cardgen.base.colors import BLACK, Color
from cardgen.base.geometry import Rect, pixel_size, translation
from cardgen.base.units import POINT
from cardgen.paint.culling import culled
from cardgen.paint.deflating import deflated_rows
from cardgen.paint.inks import BLACK_INK, FULL, Cmyk, Fading, Inks, is_black, swatch
from cardgen.paint.pixels import painted
from cardgen.paint.rasters import fitting
from cardgen.scene.nodes import Face, Glyphs, Node, Nodes, Shape, descendants
from cardgen.scene.parts import Address, LeafNode, parts_of, with_parts
from cardgen.scene.paths import glyphs_path, rect_path

SMALL_TEXT = 24 * POINT
"""Above this, black ink alone looks grey beside the artwork, and a slip between the inks doesn't show."""
_ALIKE = 3
"""Levels that no eye tells apart."""
_SAMPLE_STEP = 8
_NOTICED = 0.02
"""The share of a face below which its artwork's fading isn't worth a word."""


class _Area(NamedTuple):
    """In whole pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    @property
    def rect(self) -> Rect:
        return Rect(self.left, self.top, *self.size)


class _Lifted(NamedTuple):
    """A part of some text that can be drawn over the picture."""

    part: LeafNode
    area: _Area
    is_plain: bool
    """Whether it prints in just its own colour."""


class Plate(NamedTuple):
    box: Rect
    size: tuple[int, int]
    data: bytes
    """Deflated rows of CMYK."""


class Letters(NamedTuple):
    node: Glyphs | Shape
    """In the face's units, as the clips are."""
    clips: tuple[Shape, ...]
    fill: Cmyk | Plate | None
    stroke: Cmyk | None = None
    overprints: bool = False


class FlatFace(NamedTuple):
    artwork: Plate
    letters: tuple[Letters, ...]
    fading: Fading | None


def flattened(press: tuple[Inks, int], face: Face) -> FlatFace:
    """`press` has the dpi too."""
    return _Flattener(culled(face), *press).flat()


def outline_of(node: Glyphs | Shape) -> Shape:
    if isinstance(node, Shape):
        return node
    return Shape(glyphs_path(node.font, node.positions()), node.fill, matrix=node.matrix)


def _paints(node: Node) -> list[object]:
    if isinstance(node, Shape):
        return [paint for paint in (node.fill, node.stroke) if paint]
    return [node.fill] if isinstance(node, Glyphs) and node.fill else []


def _is_small(part: LeafNode) -> bool:
    """An icon, an underline or a thickening goes with the words round it."""
    if part.is_trim or not part.text:
        return False
    nodes = [part.node] if isinstance(part.node, Glyphs) else [node for node, _ in descendants(part.text.nodes)]
    sizes = [(part.matrix @ node.matrix).magnification for node in nodes if isinstance(node, Glyphs)]
    if not sizes:
        box = part.box or Rect(0, 0, 0, 0)
        sizes = [box.width, box.height]
    return min(sizes) <= SMALL_TEXT + 1e-3


@lru_cache(maxsize=1024)
def _ink(inks: Inks, color: Color, is_small: bool, was_black: bool = False) -> Cmyk:
    dot = swatch(color)
    return tuple((inks.for_small_text(dot, was_black) if is_small else inks.separated(dot)).tobytes())


class _Flattener:
    def __init__(self, face: Face, inks: Inks, dpi: int) -> None:
        self._face = face
        self._inks = inks
        self._whole = _Area(0, 0, *pixel_size(face.box, dpi))
        self._grid = fitting(face.box, self._whole.size)

    def flat(self) -> FlatFace:
        lifted = self._lifted()
        removed: dict[Address, Node | None] = {each.part.address: None for each in lifted}
        artwork = self._picture(with_parts(self._face.nodes, removed), self._whole)
        separated = self._inks.separated(artwork)
        cyan, magenta, yellow, _ = np.moveaxis(np.asarray(separated), 2, 0)
        colored_ink = cyan.astype(np.uint16) + magenta + yellow
        letters = [self._letters(each, colored_ink) for each in lifted]
        plate = self._plate(separated, self._whole)
        return FlatFace(plate, tuple(filter(None, letters)), self._fading(artwork, lifted))

    def _area_of(self, part: LeafNode) -> _Area | None:
        box = part.box
        if box is None:
            return None
        box = self._grid.rect(box).grown(1).within(self._whole.rect)
        if box.width < 1 or box.height < 1:
            return None
        return _Area(int(box.x), int(box.y), math.ceil(box.right), math.ceil(box.bottom))

    def _picture(self, nodes: Nodes, area: _Area) -> Image.Image:
        return painted(nodes, translation(-area.left, -area.top) @ self._grid, area.size, "white")

    def _alpha(self, parts: list[LeafNode], area: _Area) -> Image.Image:
        nodes = tuple(part.placed() for part in parts)
        return painted(nodes, translation(-area.left, -area.top) @ self._grid, area.size, "clear").getchannel("A")

    def _plate(self, image: Image.Image, area: _Area) -> Plate:
        return Plate(self._grid.inverted().rect(area.rect), image.size, deflated_rows([image]))

    def _lifted(self) -> list[_Lifted]:
        """It goes from the top down, and keeps a picture of where the artwork above covers the face."""
        found = []
        covered = Image.new("L", self._whole.size)
        unpainted: list[LeafNode] = []
        for part in reversed(list(parts_of(self._face.nodes))):
            paints = _paints(part.node) if part.text else []
            colors = [paint for paint in paints if isinstance(paint, Color)]
            if isinstance(part.node, Glyphs) and not colors:
                continue
            area = self._area_of(part) if colors and colors == paints else None
            if area is None:
                unpainted.append(part)
                continue
            self._add_covers(covered, unpainted)
            unpainted = []
            is_opaque = not part.is_mixed and all(color.alpha >= 1 for color in colors)
            is_plain = is_opaque and not self._is_under(covered, part, area)
            can_take_a_patch = not part.is_trim and not (isinstance(part.node, Shape) and part.node.stroke)
            if is_plain or can_take_a_patch:
                found.append(_Lifted(part, area, is_plain))
            else:
                unpainted.append(part)
        return found[::-1]

    def _add_covers(self, covered: Image.Image, parts: list[LeafNode]) -> None:
        if areas := list(filter(None, map(self._area_of, parts))):
            lefts, tops, rights, bottoms = zip(*areas, strict=True)
            reach = _Area(min(lefts), min(tops), max(rights), max(bottoms))
            covered.paste(FULL, reach, self._alpha(parts, reach))

    def _is_under(self, covered: Image.Image, part: LeafNode, area: _Area) -> bool:
        cover = covered.crop(area)
        return bool(cover.getbbox() and ImageChops.darker(cover, self._alpha([part], area)).getbbox())

    def _letters(self, lifted: _Lifted, colored_ink: Any) -> Letters | None:
        """None if it is hidden. Its own ink is added to `colored_ink`, for what lies over it."""
        part, area, is_plain = lifted
        node = part.node
        assert isinstance(node, Glyphs | Shape)
        is_small = _is_small(part)
        stroke = self._ink_of(node.stroke, is_small) if isinstance(node, Shape) else None
        fill = self._ink_of(node.fill, is_small) if is_plain else self._mixed(part, area, is_small)
        if not (is_plain or fill):
            return None
        used = [ink for ink in (fill, stroke) if ink]
        under = colored_ink[area.top : area.bottom, area.left : area.right]
        # Knocked out of the other inks, black would show a white edge wherever they slip.
        overprints = is_small and {*used} == {BLACK_INK} and int(under.max()) + FULL <= self._inks.most
        for ink in used:
            np.maximum(under, self._inks.most if isinstance(ink, Plate) else sum(ink[:3]), out=under)
        return Letters(node._replace(matrix=part.matrix @ node.matrix), part.clips, fill, stroke, overprints)

    def _ink_of(self, paint: object, is_small: bool) -> Cmyk | None:
        return _ink(self._inks, paint, is_small) if isinstance(paint, Color) else None

    def _mixed(self, part: LeafNode, area: _Area, is_small: bool) -> Cmyk | Plate | None:
        """How the face looks inside the part's outline, found by spreading its colour over its box. None if hidden."""
        assert isinstance(part.node, Glyphs | Shape)
        color = part.node.fill
        assert isinstance(color, Color)
        opposite = Color(*(0.0 if channel >= 0.5 else 1.0 for channel in (color.red, color.green, color.blue)))
        own = self._with_spread(part, area, color)
        hidden = np.asarray(ImageChops.difference(own, self._with_spread(part, area, opposite))).max(2) == 0
        inside = np.asarray(self._alpha([part._replace(node=part.node._replace(fill=BLACK))], area)) > 0
        if hidden[inside].all():
            return None
        seen = np.asarray(own)[inside]
        if not hidden[inside].any() and np.ptp(seen, 0).max() <= _ALIKE:
            return _ink(self._inks, Color(*(seen.mean(0) / FULL)), is_small, is_black(color))
        patch = self._inks.separated(own)
        if is_small:
            # Where it is hidden it takes the artwork's inks, or it would show through as a ghost.
            patch.paste(self._inks.for_small_text(own, is_black(color)), mask=Image.fromarray(~hidden))
        inks = np.asarray(patch)[inside]
        return BLACK_INK if (inks == BLACK_INK).all() else self._plate(patch, area)

    def _with_spread(self, part: LeafNode, area: _Area, color: Color) -> Image.Image:
        """The face with a patch of that colour in the part's place."""
        from_pixels = part.matrix.inverted() @ self._grid.inverted()
        patch = Shape(rect_path(area.rect.grown(1)), color, matrix=from_pixels)
        return self._picture(with_parts(self._face.nodes, {part.address: patch}), area)

    def _fading(self, artwork: Image.Image, lifted: list[_Lifted]) -> Fading | None:
        size = [math.ceil(side / _SAMPLE_STEP) for side in artwork.size]
        found = self._inks.fading(artwork.resize(size, Image.Resampling.NEAREST))
        if found and found.share >= _NOTICED:
            return found
        paints = dict.fromkeys(paint for each in lifted if each.is_plain for paint in _paints(each.part.node))
        fadings = (self._inks.fading(swatch(paint)) for paint in paints if isinstance(paint, Color))
        return next(filter(None, fadings), None)
