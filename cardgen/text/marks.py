"""Vector marks: what is drawn over a face's artwork, and on a sheet round the faces."""

from dataclasses import dataclass
from typing import TypeAlias

from cardgen.geometry import Matrix, Outline, Rect, transformed, translation
from cardgen.icons import Icon
from cardgen.text.fonts import glyph_outline
from cardgen.text.shaping import Shaped
from cardgen.text.style import Ink


@dataclass(frozen=True)
class Glyphs:
    """Live text. With no fill it is invisible, and only there to be searched."""

    shaped: Shaped
    matrix: Matrix
    fill: Ink | None

    def outline(self) -> Outline:
        return tuple(
            step
            for glyph in self.shaped.glyphs
            for step in transformed(glyph_outline(self.shaped.font, glyph.id), self.matrix @ translation(*glyph[1:3]))
        )


@dataclass(frozen=True)
class Shape:
    outline: Outline
    fill: Ink | None = None
    stroke: Ink | None = None
    stroke_width: float = 0
    dashes: tuple[float, ...] = ()
    matrix: Matrix = Matrix()
    """Applies to the stroke too."""
    is_trim: bool = False
    """An outline or shadow that the text can be read without."""


@dataclass(frozen=True)
class InlinePicture:
    icon: Icon
    """With the colour that an SVG file's currentColor takes."""
    rect: Rect


Mark: TypeAlias = Glyphs | Shape | InlinePicture


@dataclass(frozen=True)
class Layer:
    marks: tuple[Mark, ...]
    matrix: Matrix = Matrix()
