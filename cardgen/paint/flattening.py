"""A face in; out, one opaque CMYK picture of its artwork, and its text as outlines to go over that.

Text that is faded, or has artwork over it, keeps its sharp outline too: that is filled with a patch, a picture of
how the face looks there.
"""

from functools import lru_cache
from typing import NamedTuple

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
from cardgen.scene.parts import Address, Part, parts_of, with_parts
from cardgen.scene.paths import glyphs_path, rect_path

SMALL_TEXT = 24 * POINT
"""Above this, black ink alone looks grey beside the artwork, and a slip between the inks doesn't show."""
_ALIKE = 3
"""Levels that no eye tells apart."""
_SAMPLE_STEP = 8
_NOTICED = 0.02
"""The share of a face below which its artwork's fading isn't worth a word."""

Pixels = tuple[int, int, int, int]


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
    paints = (node.fill, node.stroke) if isinstance(node, Shape) else (node.fill,) if isinstance(node, Glyphs) else ()
    return [paint for paint in paints if paint]


def _is_small(part: Part) -> bool:
    """An icon, an underline or a thickening goes with the words round it."""
    if part.is_trim or not part.text:
        return False
    nodes = [part.node] if isinstance(part.node, Glyphs) else [node for node, _ in descendants(part.text.nodes)]
    sizes = [(part.matrix @ node.matrix).magnification for node in nodes if isinstance(node, Glyphs)]
    return min(sizes or (part.box or Rect(0, 0, 0, 0))[2:]) <= SMALL_TEXT + 1e-3


@lru_cache(maxsize=1024)
def _ink(inks: Inks, color: Color, is_small: bool, was_black: bool = False) -> Cmyk:
    dot = swatch(color)
    return tuple((inks.for_small_text(dot, was_black) if is_small else inks.separated(dot)).tobytes())


class _Flattener:
    def __init__(self, face: Face, inks: Inks, dpi: int) -> None:
        self.face, self.inks, self.size = face, inks, pixel_size(face.box, dpi)
        self.grid, self.whole = fitting(face.box, self.size), (0, 0, *self.size)

    def pixels_of(self, part: Part) -> Pixels | None:
        box = (box := part.box) and self.grid.rect(box).grown(1).within(Rect(*self.whole))
        if not (box and box.width >= 1 and box.height >= 1):
            return None
        return int(box.x), int(box.y), -int(-box.right // 1), -int(-box.bottom // 1)

    def picture(self, nodes: Nodes, area: Pixels, is_alpha: bool = False) -> Image.Image:
        left, top, right, bottom = area
        matrix, size = translation(-left, -top) @ self.grid, (right - left, bottom - top)
        return (
            painted(nodes, matrix, size, "clear").getchannel("A") if is_alpha else painted(nodes, matrix, size, "white")
        )

    def plate(self, image: Image.Image, area: Pixels) -> Plate:
        return Plate(self.grid.inverted().rect(Rect(*area[:2], *image.size)), image.size, deflated_rows([image]))

    def lifted(self) -> list[tuple[Part, Pixels, bool]]:
        """The parts that can be drawn over the picture, each with whether it prints in just its own colour."""
        found: list[tuple[Part, Pixels, bool]] = []
        over, unpainted = Image.new("L", self.size), list[Part]()
        for part in reversed(list(parts_of(self.face.nodes))):
            paints = _paints(part.node) if part.text else []
            colors = [paint for paint in paints if isinstance(paint, Color)]
            if isinstance(part.node, Glyphs) and not colors:
                continue
            if not (colors and colors == paints and (area := self.pixels_of(part))):
                unpainted.append(part)
                continue
            if boxes := [box for each in unpainted if (box := self.pixels_of(each))]:
                lefts, tops, rights, bottoms = zip(*boxes, strict=True)
                reach = min(lefts), min(tops), max(rights), max(bottoms)
                over.paste(FULL, reach, self.picture(tuple(each.placed() for each in unpainted), reach, True))
            unpainted, cover = [], over.crop(area)
            is_covered = (
                cover.getbbox() and ImageChops.darker(cover, self.picture((part.placed(),), area, True)).getbbox()
            )
            is_plain = not (is_covered or part.is_mixed) and all(color.alpha >= 1 for color in colors)
            if is_plain or not (part.is_trim or (isinstance(part.node, Shape) and part.node.stroke)):
                found.append((part, area, is_plain))
            else:
                unpainted.append(part)
        return found[::-1]

    def flat(self) -> FlatFace:
        lifted = self.lifted()
        removed: dict[Address, Node | None] = {part.address: None for part, _, _ in lifted}
        artwork = self.picture(with_parts(self.face.nodes, removed), self.whole)
        separated = self.inks.separated(artwork)
        inks = np.asarray(separated)
        colored = inks[..., 0].astype(np.uint16) + inks[..., 1] + inks[..., 2]
        letters = []
        for part, area, is_plain in lifted:
            node = part.node
            assert isinstance(node, Glyphs | Shape)
            is_small, under = _is_small(part), colored[area[1] : area[3], area[0] : area[2]]
            own, line = (node.fill, None) if isinstance(node, Glyphs) else (node.fill, node.stroke)
            fill: Cmyk | Plate | None
            fill, stroke = (_ink(self.inks, c, is_small) if isinstance(c, Color) else None for c in (own, line))
            if not is_plain and not (fill := self.mixed(part, area, is_small)):
                continue
            used = [ink for ink in (fill, stroke) if ink]
            # Knocked out of the other inks, black would show a white edge wherever they slip.
            overprints = is_small and {*used} == {BLACK_INK} and int(under.max()) + FULL <= self.inks.most
            for ink in used:
                np.maximum(under, self.inks.most if isinstance(ink, Plate) else sum(ink[:3]), out=under)
            letters.append(
                Letters(node._replace(matrix=part.matrix @ node.matrix), part.clips, fill, stroke, overprints)
            )
        return FlatFace(self.plate(separated, self.whole), tuple(letters), self.fading(artwork, lifted))

    def mixed(self, part: Part, area: Pixels, is_small: bool) -> Cmyk | Plate | None:
        """How the face looks inside the part's outline, found by spreading its colour over its box. None if hidden."""
        assert isinstance(part.node, Glyphs | Shape) and isinstance(color := part.node.fill, Color)
        matrix = part.matrix.inverted() @ self.grid.inverted()
        spread = Shape(rect_path(Rect(area[0], area[1], area[2] - area[0], area[3] - area[1]).grown(1)), matrix=matrix)
        opposite = Color(*(float(channel < 0.5) for channel in color[:3]))
        own, other = (
            self.picture(with_parts(self.face.nodes, {part.address: spread._replace(fill=each)}), area)
            for each in (color, opposite)
        )
        solid = part._replace(node=part.node._replace(fill=BLACK))
        inside = np.asarray(self.picture((solid.placed(),), area, True)) > 0
        hidden = np.asarray(ImageChops.difference(own, other)).max(2) == 0
        if hidden[inside].all():
            return None
        seen = np.asarray(own)[inside]
        if not hidden[inside].any() and np.ptp(seen, 0).max() <= _ALIKE:
            return _ink(self.inks, Color(*(seen.mean(0) / FULL)), is_small, is_black(color))
        patch = self.inks.separated(own)
        if is_small:
            # Where it is hidden it takes the artwork's inks, or it would show through as a ghost.
            patch.paste(self.inks.for_small_text(own, is_black(color)), mask=Image.fromarray(~hidden))
        inks = np.asarray(patch)[inside]
        return BLACK_INK if (inks == BLACK_INK).all() else self.plate(patch, area)

    def fading(self, artwork: Image.Image, lifted: list[tuple[Part, Pixels, bool]]) -> Fading | None:
        sample = artwork.resize([-(-side // _SAMPLE_STEP) for side in self.size], Image.Resampling.NEAREST)
        if (found := self.inks.fading(sample)) and found.share >= _NOTICED:
            return found
        paints = dict.fromkeys(paint for part, _, is_plain in lifted if is_plain for paint in _paints(part.node))
        return next(filter(None, (self.inks.fading(swatch(c)) for c in paints if isinstance(c, Color))), None)
