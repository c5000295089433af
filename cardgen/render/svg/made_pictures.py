"""Draws the pictures that cardgen makes itself: a QR code, or the front or back of another design."""

import itertools
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cardgen.base.colors import BLACK, WHITE, Color
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Outline, Pen, Rect, polygon, translation
from cardgen.game.pictures import MadePicture
from cardgen.render.svg import values
from cardgen.render.svg.document import Element
from cardgen.render.svg.findings import Mention, Topic
from cardgen.render.svg.picture_windows import PictureWindow
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.text_marks import LINE_BREAK
from cardgen.render.svg.walker import Walker
from cardgen.scene.nodes import Group, Node, Shape, bounds_of
from cardgen.scene.paths import Path, path_of, rect_path

_QUIET_ZONE = 4
"""The clear modules that ISO/IEC 18004 asks for on each side of a code."""
_SMALLEST_MODULE = 0.3
"""In millimetres. Below this, a home printer's ink runs the modules together."""
_DEEPEST_PILE, _PILE_STEP = 6, 0.022
_UNSEEN_CROP = 0.5
"""In millimetres."""
_PILE_EDGE = Color(0.25, 0.25, 0.28)


class _QrCode(NamedTuple):
    dark: Path
    square: Rect


def draw_made_picture(
    walker: Walker, made: MadePicture, element: Element, scope: Scope, window: PictureWindow
) -> list[Node]:
    if not scope.is_visible:
        return []
    # Like words, it is kept out of the layers that cards share, which are only ever artwork.
    walker.state.word_uses += 1
    if made.kind == "qr":
        return _qr_code(walker, made.subject.replace(LINE_BREAK, "\n"), element, scope, window)
    side: Topic = "front" if made.kind == "face" else "back"
    return _other_face(walker, made.subject, side, element, scope, window)


def _pile_of(element: Element) -> int:
    typed = element.get("data-pile", "1").strip()
    if not (typed.isdecimal() and len(typed) < 6 and int(typed)):
        raise values.bad_value(typed, 'a data-pile that is a number of cards, such as "5"')
    return min(int(typed), _DEEPEST_PILE)


def _other_face(
    walker: Walker, name: str, side: Topic, element: Element, scope: Scope, window: PictureWindow
) -> list[Node]:
    pile = _pile_of(element)
    pictured = walker.state.resources.pictured_face(name, side) if name else None
    if pictured is None:
        return []
    face, found = pictured.face, walker.state.found
    found.mentions.append(Mention(side, name, face.digest))
    found.icons += pictured.icons
    trim = Rect(0, 0, *face.size)
    matrix = scope.matrix @ window.sized_for(trim).placing_whole(trim)
    cut = Shape(path_of(pictured.outline), matrix=matrix)
    _check_is_on_diagram(walker, name, cut, element, scope)
    top = Group(face.nodes, matrix, cut, is_face=True)
    return [*_under(cut, min(face.size), pile - 1), top, *_edge(cut, scope)]


def _check_is_on_diagram(walker: Walker, name: str, cut: Shape, element: Element, scope: Scope) -> None:
    """One that is clipped or masked is meant to show only in part."""
    diagram = walker.state.diagram
    box = bounds_of([cut._replace(fill=BLACK)]) if diagram and scope.is_open else None
    if diagram and box and box.overhang(diagram) > _UNSEEN_CROP:
        message = f'"{name}" runs {box.overhang(diagram):.1f} mm off the edge of the diagram, and is cropped'
        hint = "move it, or make it smaller, or make the diagram larger"
        walker.complain(Problem("off-diagram", message, hint), element, "warning")


def _under(cut: Shape, side: float, count: int) -> Iterator[Shape]:
    """The edges of the rest of a pile, which show below and to the right of its top."""
    step = side * _PILE_STEP
    for depth in range(count, 0, -1):
        matrix = cut.matrix @ translation(depth * step, depth * step)
        yield cut._replace(fill=WHITE, stroke=_PILE_EDGE, pen=Pen(step / 2), matrix=matrix)


def _edge(cut: Shape, scope: Scope) -> list[Node]:
    """The image's stroke goes round the cut, or a white card would be lost on a white page."""
    typed = scope.style.get("stroke", "none")
    if typed == "none" or "url(" in typed:
        return []
    pen = scope.pen.scaled(scope.matrix.magnification / cut.matrix.magnification)
    return [cut._replace(stroke=scope.color(typed), pen=pen)]


def _qr_code(walker: Walker, text: str, element: Element, scope: Scope, window: PictureWindow) -> list[Node]:
    """Always black on white, which is all that every phone can read."""
    if not text:
        return []
    code = _encoded(text)
    matrix = scope.matrix @ window.sized_for(code.square).placing_whole(code.square)
    if matrix.magnification < _SMALLEST_MODULE:
        side, needed = (code.square.width * module for module in (matrix.magnification, _SMALLEST_MODULE))
        message = f"this QR code is {side:.0f} mm wide, which is too small for a phone to be sure of"
        hint = f"make it {needed + 0.5:.0f} mm wide, or shorten its text"
        walker.complain(Problem("low-resolution", message, hint, typed=text), element, "warning")
    # As text, it stays solid and vector when the artwork is turned into pixels or outlines.
    dark = Group((Shape(code.dark, BLACK, matrix=matrix),), role="text")
    return [Shape(rect_path(code.square), WHITE, matrix=matrix), dark]


@lru_cache(maxsize=64)
def _encoded(text: str) -> _QrCode:
    import segno

    try:
        code = segno.make_qr(text, error="m", encoding="utf-8", eci=not text.isascii())
    except segno.DataOverflowError as error:
        message = f"{len(text):,} characters are too many for a QR code"
        raise Problem("bad-image", message, "put them on a web page, and give its address", typed=text) from error
    runs: Outline = ()
    for y, row in enumerate(code.matrix):
        x = 0
        for is_dark, modules in itertools.groupby(row):
            length = len(list(modules))
            if is_dark:
                runs += polygon(Rect(x, y, length, 1).corners())
            x += length
    side = len(code.matrix)
    return _QrCode(path_of(runs), Rect(0, 0, side, side).grown(_QUIET_ZONE))
