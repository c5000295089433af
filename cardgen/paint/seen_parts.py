"""A line of text or a shape of many parts in; out, the same with only the letters or parts that are seen."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from cardgen.base.geometry import Matrix, Rect, union
from cardgen.scene.nodes import KERN_UNITS, Glyphs, Shape, reach
from cardgen.scene.paths import Path
from cardgen.text.font_files import glyph_box

FAINTEST = 0.005
"""An opacity below this prints nothing."""
_SMALLEST_EM = 0.1
"""In millimetres. Smaller type prints as a speck, if at all."""


class Lookout(Protocol):
    """Tells how much is seen of boxes, which are in the face's units."""

    @property
    def window(self) -> Rect: ...

    def shows_all(self, box: Rect) -> bool: ...

    def hides_shape(self, box: Rect) -> bool: ...

    def shown_among(self, boxes: Sequence[Rect]) -> list[bool]: ...


def has_subpaths(shape: Shape) -> bool:
    return shape.path.data.find("M", 1) > 0


def with_seen_subpaths(shape: Shape, matrix: Matrix, lookout: Lookout) -> Shape:
    """Words that were turned into a path are one shape. A subpath changes nothing outside its own box."""
    to_face, margin = matrix @ shape.matrix, reach(shape.pen) if shape.stroke else 0
    parts = _subpaths(shape.path)
    seen = [part for part in parts if not lookout.hides_shape(to_face.rect(part.box.grown(margin)))]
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


def seen_glyphs(glyphs: Glyphs, matrix: Matrix, lookout: Lookout) -> Glyphs | None:
    to_face = matrix @ glyphs.matrix
    if (glyphs.fill and glyphs.fill.alpha < FAINTEST) or to_face.magnification < _SMALLEST_EM:
        return None
    box = to_face.rect(glyphs.ink)
    if lookout.shows_all(box):
        return glyphs
    if not box.overlaps(lookout.window):
        return None
    font, letters = glyphs.font, list(zip(glyphs.positions(), glyphs.texts, strict=True))
    boxes = [to_face.rect(_letter_box(glyphs, glyph, x)) for (glyph, x), text in letters if not text.isspace()]
    answers = iter(lookout.shown_among(boxes))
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
    if box := glyph_box(glyphs.font, glyph):
        return Rect(x + box.x, box.y, box.width, box.height)
    return glyphs.ink._replace(x=x, width=glyphs.font.advance(glyph))
