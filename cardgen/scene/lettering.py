"""Placed words and icons in; the nodes that show them out."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cardgen.base.colors import BLACK, Color
from cardgen.base.geometry import Matrix, Pen, Rect, onto, parse_path, scaling, translation, union
from cardgen.base.units import INCH
from cardgen.game.icons import GRID, Icon
from cardgen.scene.nodes import KERN_UNITS, Glyphs, Group, Node, Picture, Shape
from cardgen.scene.paths import Path, glyph_path, path_of, rect_path
from cardgen.text.font_files import Font, glyph_box, glyph_picture
from cardgen.text.placing import PlacedText
from cardgen.text.shaping import Shaped
from cardgen.text.style import Borrowed, Ink, Shadow, TextStyle

SLANT = 0.2
_SLANTED = Matrix(c=-SLANT)
_COLOR_DPI = 450
_COLOR_PIXELS = (256, 512, 1024)
"""To the em. There are few sizes, so that most uses of a colour glyph share one picture."""

IconDrawer = Callable[[Icon, Matrix], Sequence[Node]]
"""Draws an icon that is a file, in a box one unit high."""


@lru_cache(maxsize=1024)
def icon_path(data: str) -> Path:
    return path_of(parse_path(data))


class _Coats:
    """The nodes of a text, in the order that they are painted."""

    def __init__(self) -> None:
        self.shadows: dict[Shadow, list[Node]] = {}
        self.behind: list[Node] = []
        self.fills: list[Node] = []
        self.above: list[Node] = []


class Letterer:
    """A template's text can do more than a page's: it overrides `borrowed` and `blurred`."""

    def __init__(self, draw_icon: IconDrawer | None = None) -> None:
        self.draw_icon = draw_icon

    def borrowed(self, shape: Shape, ink: Borrowed, is_stroke: bool) -> Iterable[Node]:
        raise NotImplementedError("only a template has gradients and patterns")

    def blurred(self, nodes: Sequence[Node], deviation: float) -> Iterable[Node]:
        raise NotImplementedError("only a template has soft shadows")

    def text(self, placed: Iterable[PlacedText], matrix: Matrix = Matrix()) -> Group:
        """Every shadow and outline goes down before any letter, so that none bites into its neighbour."""
        coats = _Coats()
        for style, group in itertools.groupby(placed, lambda each: each.style):
            if style.is_hidden:
                continue
            run = list(group)
            coats.fills += self._decorations(run, matrix, ("underline", "overline"))
            # Words that nobody can see must not be found by a search either.
            seen = run if style.leaves_ink else [each for each in run if isinstance(each.content, Icon)]
            coats.fills += self._fills(seen, style, matrix)
            if style.stroke or style.shadows or style.weight >= 600 or isinstance(style.fill, Borrowed):
                for shape, each, thickening in _outlines(run, matrix, bool(style.stroke or style.shadows)):
                    self._add_outline(shape, each, thickening, matrix, coats)
            coats.above += self._decorations(run, matrix, ("line-through",))
        shadows = (self._shadow(shadow, nodes, matrix) for shadow, nodes in coats.shadows.items())
        return Group((*shadows, *coats.behind, *coats.fills, *coats.above), role="text")

    def _add_outline(self, shape: Shape, word: PlacedText, thickening: float, matrix: Matrix, coats: _Coats) -> None:
        """Of one letter or icon."""
        style = word.style
        scale = shape.matrix.magnification / (matrix @ word.matrix).magnification
        pen = style.pen.scaled(1 / style.size / scale) if style.stroke else Pen(0)
        pen = pen._replace(width=pen.width + thickening)
        if isinstance(style.fill, Borrowed) and isinstance(word.content, Shaped):
            coats.fills += self.borrowed(shape, style.fill, False)
        if thickening:
            coats.fills += self._painted(shape._replace(pen=Pen(thickening)), None, style.fill)
        lines = self._painted(shape._replace(pen=pen), None, style.stroke)
        if lines and style.fill not in (None, style.stroke):
            lines = (Group(lines, role="trim"),)
        (coats.behind if style.stroke_behind else coats.above).extend(lines)
        for shadow in reversed(style.shadows):
            shrunk = word.matrix.magnification / style.size
            offset = matrix._replace(e=0, f=0).point(shadow.x * shrunk, shadow.y * shrunk)
            edge = shadow.color if pen.width else None
            cast = Shape(shape.path, shadow.color, edge, pen, translation(*offset) @ shape.matrix)
            coats.shadows.setdefault(shadow, []).append(cast)

    def _shadow(self, shadow: Shadow, nodes: list[Node], matrix: Matrix) -> Group:
        shown = self.blurred(nodes, shadow.blur / 2 * matrix.magnification) if shadow.blur else nodes
        return Group(tuple(shown), role="trim")

    def _painted(self, shape: Shape, fill: Ink | None, stroke: Ink | None) -> tuple[Node, ...]:
        nodes: list[Node] = []
        for ink, is_stroke in ((fill, False), (stroke, True)):
            if isinstance(ink, Borrowed):
                nodes += self.borrowed(shape, ink, is_stroke)
            elif ink:
                nodes.append(shape._replace(stroke=ink) if is_stroke else shape._replace(fill=ink))
        return tuple(nodes)

    def _fills(self, run: list[PlacedText], style: TextStyle, matrix: Matrix) -> Iterator[Node]:
        color = style.fill if isinstance(style.fill, Color) else None
        for line, words in itertools.groupby(run, _baseline):
            if line:
                yield from _glyph_runs(list(words), color, matrix)
                continue
            for each in words:
                icon, box = each.content, each.ink
                assert isinstance(icon, Icon) and box
                if icon.file and self.draw_icon:
                    inked = replace(icon, color=icon.color or color or BLACK)
                    yield from self.draw_icon(inked, matrix @ each.matrix @ onto(box._replace(width=box.height)))
                elif icon.path:
                    yield from self._painted(_icon_shape(icon, each, matrix), icon.color or style.fill, None)

    def _decorations(self, run: list[PlacedText], matrix: Matrix, lines: tuple[str, ...]) -> Iterator[Node]:
        style = run[0].style
        for line, fill, stroke in style.decorations:
            if line not in lines:
                continue
            for _, group in itertools.groupby(run, _line_of):
                words = list(group)
                first, last = words[0], words[-1]
                length = (last.matrix.e - first.matrix.e) / first.matrix.a if len(words) > 1 else 0
                rule = _rule(first.font, line, length + last.advance)
                shape = Shape(rect_path(rule), pen=style.pen.scaled(1 / style.size), matrix=matrix @ first.matrix)
                yield from self._painted(shape, fill, stroke)


def _rule(font: Font, line: str, length: float) -> Rect:
    thickness = font.metric("UNDERLINE_SIZE") or 1 / 16
    if line == "overline":
        height = font.extent[0]
    else:
        height = font.metric("STRIKEOUT_OFFSET" if line == "line-through" else "UNDERLINE_OFFSET")
    return Rect(0, -height - thickness / 2, length, thickness)


def _line_of(each: PlacedText) -> tuple[object, ...]:
    """The same for words on one level baseline, whatever their fonts, and empty for an icon."""
    if not isinstance(each.content, Shaped):
        return ()
    a, b, c, d, x, y = each.matrix
    is_level = a and not b
    return (a, b, c, d, y) if is_level else (a, b, c, d, x, y)


def _baseline(each: PlacedText) -> tuple[object, ...]:
    """The same for words that can be one run of glyphs, and empty for an icon."""
    return (each.content.font, _line_of(each)) if isinstance(each.content, Shaped) else ()


def _leaning(each: PlacedText, font: Font) -> Matrix:
    needs_a_slant = each.style.italic and not (font.file.italic or font.file.has_color)
    return each.matrix @ _SLANTED if needs_a_slant else each.matrix


def _icon_shape(icon: Icon, each: PlacedText, matrix: Matrix) -> Shape:
    assert each.ink
    return Shape(icon_path(icon.path), matrix=matrix @ each.matrix @ onto(each.ink) @ scaling(1 / GRID))


def _outlines(run: list[PlacedText], matrix: Matrix, is_wanted: bool) -> Iterator[tuple[Shape, PlacedText, float]]:
    """Each letter and icon that has to be drawn as a shape, with the stroke that would make it bold."""
    for each in run:
        if isinstance(content := each.content, Icon):
            if content.path and is_wanted:
                yield _icon_shape(content, each, matrix), each, 0
        elif (thickening := each.style.thickening(content.font)) or is_wanted or isinstance(each.style.fill, Borrowed):
            word = matrix @ _leaning(each, content.font)
            for glyph in content.glyphs:
                if (path := glyph_path(content.font, glyph.id)).data:
                    yield Shape(path, matrix=word @ translation(glyph.x, glyph.y)), each, thickening


class _WordPart(NamedTuple):
    """The glyphs of a word that share a baseline."""

    y: float
    start: float
    end: float
    ids: tuple[int, ...]
    later_kerns: tuple[int, ...]
    texts: tuple[str, ...]


class _GlyphRun:
    def __init__(self, y: float) -> None:
        self.y = y
        self.end = 0.0
        self.ids: list[int] = []
        self.kerns: list[int] = []
        self.texts: list[str] = []

    def add(self, part: _WordPart, x: float) -> None:
        self.ids += part.ids
        self.kerns.append(round((x + part.start - self.end) * KERN_UNITS))
        self.kerns += part.later_kerns
        self.texts += part.texts
        self.end = x + part.end


@lru_cache(maxsize=20_000)
def _parts_of(shaped: Shaped) -> list[_WordPart]:
    parts = []
    for y, group in itertools.groupby(shaped.glyphs, lambda glyph: glyph.y):
        ids, xs, _, texts = zip(*group, strict=True)
        ends = [x + shaped.font.advance(glyph) for glyph, x in zip(ids, xs, strict=True)]
        kerns = tuple(round((x - end) * KERN_UNITS) for x, end in zip(xs[1:], ends, strict=False))
        parts.append(_WordPart(y, xs[0], ends[-1], ids, kerns, texts))
    return parts


def _glyph_runs(words: list[PlacedText], color: Color | None, matrix: Matrix) -> Iterator[Node]:
    """The words of a line run on in one node, which is smaller and lets a PDF reader see them as a line."""
    first = words[0]
    assert isinstance(first.content, Shaped)
    font, origin, em = first.content.font, first.matrix.e, first.matrix.a or 1
    base = matrix @ _leaning(first, font)
    runs: list[_GlyphRun] = []
    left, top, right, bottom = math.inf, math.inf, -math.inf, -math.inf
    for word in words:
        shaped, x = word.content, (word.matrix.e - origin) / em
        assert isinstance(shaped, Shaped)
        for part in _parts_of(shaped):
            if not runs or runs[-1].y != part.y:
                runs.append(_GlyphRun(part.y))
            runs[-1].add(part, x)
        if ink := shaped.ink:
            left, right = min(left, x + ink.x), max(right, x + ink.x + ink.width)
            top, bottom = min(top, ink.y), max(bottom, ink.y + ink.height)
    for run in runs:
        box = Rect(left, top - run.y, right - left, bottom - top) if left < right else Rect(0, 0, 0, 0)
        placed = base @ translation(0, run.y) if run.y else base
        glyphs = Glyphs(font, tuple(run.ids), tuple(run.kerns), tuple(run.texts), color, placed, box)
        yield from _in_color(glyphs) if font.file.has_color else (glyphs,)


def _in_color(glyphs: Glyphs) -> Iterator[Node]:
    """A PDF's fonts have no colours, so each glyph is a picture, under text that is only there to be searched."""
    needed = glyphs.matrix.magnification / INCH * _COLOR_DPI
    pixels_per_em = next((pixels for pixels in _COLOR_PIXELS if pixels >= needed), _COLOR_PIXELS[-1])
    for glyph, x in glyphs.positions():
        matrix = glyphs.matrix @ translation(x, 0)
        if found := glyph_picture(glyphs.font, glyph, pixels_per_em):
            content, size, box = found
            picture = Picture(content, size, matrix @ onto(box))
            yield Group((picture,), opacity=glyphs.fill.alpha if glyphs.fill else 1)
        elif (path := glyph_path(glyphs.font, glyph)).data:
            yield Shape(path, glyphs.fill, matrix=matrix)
    yield glyphs._replace(fill=None)


def word_boxes(glyphs: Glyphs) -> Iterator[Rect]:
    """In its parent's units."""
    letters = zip(glyphs.positions(), glyphs.texts, strict=True)
    for is_space, word in itertools.groupby(letters, lambda letter: letter[1].isspace()):
        inks = ((glyph_box(glyphs.font, glyph), x) for (glyph, x), _ in word)
        boxes = (translation(x, 0).rect(ink) for ink, x in inks if ink)
        if not is_space and (box := union(boxes)):
            yield glyphs.matrix.rect(box)
