"""Marks in; PDF drawing operators out. They are worked out with a face, and so are cached along with it."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from cardgen.colors import Color
from cardgen.geometry import Matrix, Outline, Rect, scaling
from cardgen.icons import Icon
from cardgen.text.fonts import Font
from cardgen.text.marks import Glyphs, InlinePicture, Layer, Shape
from cardgen.text.shaping import Shaped
from cardgen.text.style import Ink
from cardgen.units import POINT

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_LOW_INK_TEXT = Color(0.1, 0.1, 0.1)
ARTWORK = "Art"


@dataclass(frozen=True)
class Lettering:
    code: bytes
    """Deflated."""
    glyphs: dict[Font, dict[int, str]]
    """Those that it shows, each with the text that it stands for."""
    pictures: tuple[Icon, ...]
    """The code calls them P0, P1 and so on."""
    opacities: tuple[str, ...]
    """Named as `ca500` for a fill and `CA500` for a stroke, in thousandths."""

    @property
    def source(self) -> bytes:
        return zlib.decompress(self.code)


def numbers(*values: float) -> str:
    return " ".join([f"{value:.5f}".rstrip("0").rstrip(".") for value in values])


def path_operators(outline: Outline) -> str:
    steps = (f"{numbers(*(n for point in points for n in point))} {_OPERATORS[command]}" for command, points in outline)
    return " ".join(steps)


def letter(layers: Iterable[Layer], under: Rect | None = None, low_ink: bool = False) -> Lettering:
    """`under` is where an image called ARTWORK is drawn first."""
    pen = _Pen(low_ink)
    if under:
        pen.image(ARTWORK, Matrix(), under)
    for layer in layers:
        for mark in layer.marks:
            if isinstance(mark, Glyphs):
                pen.glyphs(mark, layer.matrix)
            elif isinstance(mark, InlinePicture):
                pen.image(f"P{pen.pictures.setdefault(mark.icon, len(pen.pictures))}", layer.matrix, mark.rect)
            elif mark.outline and (mark.fill or mark.stroke) and not (low_ink and mark.is_trim):
                pen.shape(mark, layer.matrix @ mark.matrix)
    pen.write("")
    return Lettering(zlib.compress("".join(pen.code).encode(), 4), pen.shown, tuple(pen.pictures), tuple(pen.opacities))


@lru_cache(maxsize=8192)
def _shown(shaped: Shaped, size: float) -> tuple[str, float, dict[int, str]]:
    """The inside of a TJ array, where it leaves the pen in ems, and the glyphs' texts."""
    parts, pen, rise = [], 0.0, 0.0
    texts: dict[int, str] = {}
    for glyph in shaped.glyphs:
        texts[glyph.id] = texts.get(glyph.id) or glyph.text
        if glyph.y != rise:
            rise = glyph.y
            parts.append(f"]TJ {numbers(-rise * size)} Ts[")
        if shift := round((pen - glyph.x) * 1000, 1):
            parts.append(numbers(shift))
        parts.append(f"<{glyph.id:04x}>")
        pen = glyph.x + shaped.font.advance(glyph.id)
    return "".join(parts).replace("><", "") + ("]TJ 0 Ts[" if rise else ""), pen, texts


_paths: dict[int, tuple[Outline, str]] = {}


def _path(outline: Outline) -> str:
    # By identity: icons and glyphs are cached objects, and hashing an outline costs as much as writing it.
    if (known := _paths.get(id(outline))) is None:
        if len(_paths) > 2000:
            _paths.clear()
        known = _paths[id(outline)] = outline, path_operators(outline)
    return known[1]


class _Pen:
    def __init__(self, low_ink: bool) -> None:
        self.low_ink = low_ink
        self.code: list[str] = []
        self.shown: dict[Font, dict[int, str]] = {}
        self.pictures: dict[Icon, int] = {}
        self.opacities: dict[str, None] = {}
        self._line: object = None
        self._size = self._x = 0.0

    def write(self, code: str) -> None:
        self.code.append(f"]TJ ET Q\n{code}" if self._line else code)
        self._line = None

    def image(self, name: str, matrix: Matrix, rect: Rect) -> None:
        self.write(
            f"q {numbers(*matrix @ Matrix(rect.width, 0, 0, -rect.height, rect.x, rect.bottom))} cm /{name} Do Q\n"
        )

    def glyphs(self, mark: Glyphs, layer: Matrix) -> None:
        shaped, (em, _, slant, _, x, y) = mark.shaped, mark.matrix
        if not shaped.glyphs:
            return
        # The words of a line run on in one array, which is smaller and lets a reader see them as a line.
        if (line := (shaped.font, mark.fill, layer, em, slant, y)) != self._line:
            matrix = layer @ mark.matrix
            # The true size goes in the font operator, where readers look for it.
            self._size = size = max(0.01, round(matrix.magnification / POINT, 2))
            paint = self.paint(mark.fill, "rg", "ca") if mark.fill else "3 Tr"
            self.write(
                f"q BT {paint} /{shaped.font.tag} {size} Tf {numbers(*matrix @ scaling(1 / size, -1 / size))} Tm ["
            )
        elif shift := round((self._x - x) / em * 1000, 1):
            self.code.append(f" {shift} ")
        array, pen, texts = _shown(shaped, self._size)
        self.code.append(array)
        self._line, self._x = line, x + pen * em
        known = self.shown.setdefault(shaped.font, {})
        known.update(
            texts if all(texts.values()) else {glyph: known.get(glyph) or text for glyph, text in texts.items()}
        )

    def shape(self, shape: Shape, matrix: Matrix) -> None:
        paint = self.paint(shape.fill, "rg", "ca") if shape.fill else ""
        if shape.stroke:
            line = f"{numbers(shape.stroke_width)} w 1 j [{numbers(*shape.dashes)}] 0 d"
            paint += f" {self.paint(shape.stroke, 'RG', 'CA')} {line}"
        operator = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
        placed = " ".join(f"{number:.8f}" for number in matrix)
        self.write(f"q {placed} cm {paint} {_path(shape.outline)} {operator} Q\n")

    def paint(self, ink: Ink, operator: str, opacity: str) -> str:
        assert isinstance(ink, Color), "text with a gradient is drawn into the artwork"
        if self.low_ink and ink.luminance > 0.25:
            ink = _LOW_INK_TEXT.faded(ink.alpha)
        color = f"{numbers(*ink[:3])} {operator}"
        if ink.alpha >= 1:
            return color
        self.opacities[name := f"{opacity}{round(ink.alpha * 1000)}"] = None
        return f"{color} /{name} gs"
