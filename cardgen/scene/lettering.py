"""Placed words and icons in; the nodes that show them out."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from cardgen.base.colors import BLACK, Color
from cardgen.base.geometry import Matrix, Pen, Rect, onto, parse_path, scaling, translation, union
from cardgen.base.units import INCH
from cardgen.game.icons import GRID, Icon
from cardgen.scene.nodes import KERN_UNITS, Glyphs, Group, Node, Picture, Shape
from cardgen.scene.paths import Path, glyph_path, path_of, rect_path
from cardgen.text.font_files import Font, glyph_picture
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
        shadows: dict[Shadow, list[Node]] = {}
        behind: list[Node] = []
        fills: list[Node] = []
        above: list[Node] = []
        for style, group in itertools.groupby(placed, lambda each: each.style):
            if style.is_hidden:
                continue
            run = list(group)
            fills += self._decorations(run, matrix, ("underline", "overline"))
            # Words that nobody can see must not be found by a search either.
            seen = run if style.leaves_ink else [each for each in run if isinstance(each.content, Icon)]
            fills += self._fills(seen, style, matrix)
            if style.stroke or style.shadows or style.weight >= 600 or isinstance(style.fill, Borrowed):
                for shape, each, thickening in _outlines(run, matrix, bool(style.stroke or style.shadows)):
                    scale = shape.matrix.magnification / (matrix @ each.matrix).magnification
                    pen = style.pen.scaled(1 / style.size / scale) if style.stroke else Pen(0)
                    pen = pen._replace(width=pen.width + thickening)
                    if isinstance(style.fill, Borrowed) and isinstance(each.content, Shaped):
                        fills += self.borrowed(shape, style.fill, False)
                    if thickening:
                        fills += self._painted(shape._replace(pen=Pen(thickening)), None, style.fill)
                    lines = self._painted(shape._replace(pen=pen), None, style.stroke)
                    is_trim = lines and style.fill not in (None, style.stroke)
                    (behind if style.stroke_behind else above).extend([Group(lines, role="trim")] if is_trim else lines)
                    for shadow in reversed(style.shadows):
                        shrunk = each.matrix.magnification / style.size
                        x, y = matrix._replace(e=0, f=0).point(shadow.x * shrunk, shadow.y * shrunk)
                        moved, edge = translation(x, y) @ shape.matrix, shadow.color if pen.width else None
                        shadows.setdefault(shadow, []).append(Shape(shape.path, shadow.color, edge, pen, moved))
            above += self._decorations(run, matrix, ("line-through",))
        cast = (self._shadow(shadow, nodes, matrix) for shadow, nodes in shadows.items())
        return Group((*cast, *behind, *fills, *above), role="text")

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
        for line, fill, stroke in (each for each in style.decorations if each.line in lines):
            for _, group in itertools.groupby(
                run, lambda each: _baseline(each) and (each.matrix[:4], _baseline(each)[-1])
            ):
                first, *others = group
                length = (others[-1].matrix.e - first.matrix.e) / first.matrix.a if others else 0
                rule = _rule(first.font, line, length + (others or [first])[-1].advance)
                shape = Shape(rect_path(rule), pen=style.pen.scaled(1 / style.size), matrix=matrix @ first.matrix)
                yield from self._painted(shape, fill, stroke)


def _rule(font: Font, line: str, length: float) -> Rect:
    thickness = font.metric("UNDERLINE_SIZE") or 1 / 16
    height = font.extent[0] if line == "overline" else font.metric("UNDERLINE_OFFSET")
    return Rect(
        0, -(font.metric("STRIKEOUT_OFFSET") if line == "line-through" else height) - thickness / 2, length, thickness
    )


def _baseline(each: PlacedText) -> tuple[object, ...]:
    """The same for words that can be one run of glyphs, and empty for an icon."""
    a, b, c, d, e, f = each.matrix
    return (each.content.font, a, b, c, d, (e, f) if b or not a else f) if isinstance(each.content, Shaped) else ()


def _leaning(each: PlacedText, font: Font) -> Matrix:
    return (
        each.matrix @ _SLANTED if each.style.italic and not (font.file.italic or font.file.has_color) else each.matrix
    )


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


@lru_cache(maxsize=20_000)
def _parts(shaped: Shaped) -> list[tuple[float, float, float, tuple[int, ...], tuple[int, ...], tuple[str, ...]]]:
    """For each stretch on one baseline: its y, where it starts and ends, and its ids, later kerns and texts."""
    parts = []
    for y, group in itertools.groupby(shaped.glyphs, lambda glyph: glyph.y):
        ids, xs, _, texts = zip(*group, strict=True)
        ends = [x + shaped.font.advance(glyph) for glyph, x in zip(ids, xs, strict=True)]
        kerns = tuple(round((x - end) * KERN_UNITS) for x, end in zip(xs[1:], ends, strict=False))
        parts.append((y, xs[0], ends[-1], ids, kerns, texts))
    return parts


def _glyph_runs(words: list[PlacedText], color: Color | None, matrix: Matrix) -> Iterator[Node]:
    """The words of a line run on in one node, which is smaller and lets a PDF reader see them as a line."""
    first = words[0]
    assert isinstance(first.content, Shaped)
    font, origin, em = first.content.font, first.matrix.e, first.matrix.a or 1
    base = matrix @ _leaning(first, font)
    runs: list[tuple[float, list[int], list[int], list[str]]] = []
    pen, left, top, right, bottom = 0.0, math.inf, math.inf, -math.inf, -math.inf
    for word in words:
        shaped, x = word.content, (word.matrix.e - origin) / em
        assert isinstance(shaped, Shaped)
        for y, start, end, ids, kerns, texts in _parts(shaped):
            if not runs or runs[-1][0] != y:
                runs.append((y, [], [], []))
                pen = 0
            runs[-1][1].extend(ids)
            runs[-1][2].extend((round((x + start - pen) * KERN_UNITS), *kerns))
            runs[-1][3].extend(texts)
            pen = x + end
        if ink := shaped.ink:
            left, right = min(left, x + ink.x), max(right, x + ink.x + ink.width)
            top, bottom = min(top, ink.y), max(bottom, ink.y + ink.height)
    for y, all_ids, all_kerns, all_texts in runs:
        box = Rect(left, top - y, right - left, bottom - top) if left < right else Rect(0, 0, 0, 0)
        placed = base @ translation(0, y) if y else base
        glyphs = Glyphs(font, tuple(all_ids), tuple(all_kerns), tuple(all_texts), color, placed, box)
        yield from _in_color(glyphs) if font.file.has_color else (glyphs,)


def _in_color(glyphs: Glyphs) -> Iterator[Node]:
    """A PDF's fonts have no colours, so each glyph is a picture, under text that is only there to be searched."""
    needed = glyphs.matrix.magnification / INCH * _COLOR_DPI
    pixels_per_em = next((pixels for pixels in _COLOR_PIXELS if pixels >= needed), _COLOR_PIXELS[-1])
    for glyph, x in glyphs.positions():
        matrix = glyphs.matrix @ translation(x, 0)
        if found := glyph_picture(glyphs.font, glyph, pixels_per_em):
            picture = Picture(found[0], found[1], matrix @ onto(found[2]))
            yield Group((picture,), opacity=glyphs.fill.alpha if glyphs.fill else 1)
        elif (path := glyph_path(glyphs.font, glyph)).data:
            yield Shape(path, glyphs.fill, matrix=matrix)
    yield glyphs._replace(fill=None)


def word_boxes(glyphs: Glyphs) -> Iterator[Rect]:
    """In its parent's units."""
    letters = zip(glyphs.positions(), glyphs.texts, strict=True)
    for is_space, word in itertools.groupby(letters, lambda letter: letter[1].isspace()):
        boxes = (translation(x, 0).rect(glyph_path(glyphs.font, glyph).box) for (glyph, x), _ in word)
        if not is_space and (box := union(boxes)):
            yield glyphs.matrix.rect(box)
