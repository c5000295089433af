"""Warns of what looks well on a screen, and would disappoint from a press."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.base.colors import Color
from cardgen.base.diagnostics import Diagnostic, Report, listing, plural
from cardgen.base.geometry import Matrix, Rect
from cardgen.base.units import POINT
from cardgen.game.model import Component, Design
from cardgen.paint.flattening import FlatFace
from cardgen.paint.inks import BLACK_INK
from cardgen.render.items import Rendered
from cardgen.scene.lettering import word_boxes
from cardgen.scene.nodes import Face, Glyphs, Shape
from cardgen.scene.parts import parts_of
from cardgen.scene.paths import is_rect

_THINNEST, _SMALLEST = 0.25, 4.5
"""Points: of a line, and of text that is not in solid black."""
_MOST_NAMED = 3
_ABOUT_THE_EDGE = ("safe-zone", "text-overflow")


class _Flaw(NamedTuple):
    badness: float
    """For choosing which to tell of."""
    words: str


class _Side(NamedTuple):
    name: str
    known_codes: set[str]
    """Of what has been said of its card already."""


def preflight(
    decks: Sequence[Rendered],
    flats: Mapping[Face, FlatFace],
    known: Mapping[Design, Sequence[Diagnostic]],
    report: Report,
) -> None:
    """One warning of each kind for a deck, since its cards mostly share their faults. `known` has been said."""
    for rendered in decks:
        _warn(rendered.component, _sides_of(rendered, known), flats, report)


def _sides_of(rendered: Rendered, known: Mapping[Design, Sequence[Diagnostic]]) -> dict[Face, _Side]:
    sides: dict[Face, _Side] = {}
    for item in rendered.items:
        name = f'"{item.design.name}"'
        codes = {each.code for each in known.get(item.design, ())}
        sides.setdefault(item.front, _Side(name, codes))
        if item.back:
            sides.setdefault(item.back, _Side(f"the back of {name}", codes))
    return sides


def _warn(deck: Component, sides: Mapping[Face, _Side], flats: Mapping[Face, FlatFace], report: Report) -> None:
    untold = {face: side for face, side in sides.items() if side.known_codes.isdisjoint(_ABOUT_THE_EDGE)}
    if message := _worst(untold, lambda face: _near_the_edge(flats[face], deck)):
        hint = f"keep text {deck.kind.safe_margin:.1f} mm inside"
        report.warning("press-edge", deck.origin, message, hint, about=deck.key)
    if message := _worst(sides, lambda face: (*_thin_lines(face), *_tiny_text(flats[face]))):
        hint = f"keep lines to {_THINNEST} pt or more, and text that isn't black to {_SMALLEST} pt"
        report.warning("press-thin", deck.origin, message, hint, about=deck.key)
    if message := _worst(sides, lambda face: _dull_colors(flats[face])):
        fadings = sorted(filter(None, (flats[face].fading for face in sides)), key=lambda fading: -fading.share)
        colors = list(dict.fromkeys(fading.color for fading in fadings))[:_MOST_NAMED]
        hint = f"four inks can't reach {listing(colors, 'or')}: look at the PDF, or choose softer colours"
        report.warning("press-dull", deck.origin, message, hint, about=deck.key)


def _worst(sides: Mapping[Face, _Side], flaws_of: Callable[[Face], Iterable[_Flaw]]) -> str:
    """Words for the worst flaw on any of them. Blank if there is none."""
    flawed = [(flaw, side) for face, side in sides.items() if (flaw := max(flaws_of(face), default=None))]
    if not flawed:
        return ""
    flaw, side = max(flawed, key=lambda pair: pair[0].badness)
    others = f", and likewise on {plural(len(flawed) - 1, 'other face')}" if len(flawed) > 1 else ""
    return f"{side.name}: {flaw.words}{others}"


def _dull_colors(flat: FlatFace) -> Iterator[_Flaw]:
    if fading := flat.fading:
        yield _Flaw(fading.share, f"{fading.color} will print duller, near {fading.printed}")


def _near_the_edge(flat: FlatFace, deck: Component) -> Iterator[_Flaw]:
    """`check` passes over text that is clipped, since it can't tell how much of that shows."""
    trim = Rect(0, 0, *deck.size)
    for letters in flat.letters:
        if not isinstance(letters.node, Glyphs):
            continue
        for word in word_boxes(letters.node):
            seen = word
            for clip in letters.clips:
                seen = seen.within(clip.matrix.rect(clip.path.box))
            room = max(0, -seen.overhang(trim))
            if seen.width and seen.height and seen.overlaps(trim) and room < deck.kind.safe_margin - 0.05:
                quoted = _quoted(letters.node)
                yield _Flaw(-room, f"{quoted} is {room:.1f} mm from the edge, where a cut could clip it")


def _thin_lines(face: Face) -> Iterator[_Flaw]:
    for part in parts_of(face.nodes):
        if isinstance(part.node, Shape) and not part.text:
            points = round(_line_width(part.node, part.matrix @ part.node.matrix) / POINT, 2)
            if 0 < points < _THINNEST and part.box:
                yield _Flaw(-points / _THINNEST, f"a line of {points:g} pt may break up or vanish")


def _line_width(shape: Shape, matrix: Matrix) -> float:
    """0 if it shows as no line. A long rectangle is one."""
    if shape.stroke:
        # An outline in the colour of its fill only thickens the shape. An open line has a fill too, by default.
        is_seen = shape.stroke != shape.fill or "Z" not in shape.path.data
        return shape.pen.width * matrix.magnification if is_seen else 0
    across, down = matrix.stretches
    short, long = sorted((shape.path.box.width * across, shape.path.box.height * down))
    return short if isinstance(shape.fill, Color) and long > 1 and is_rect(shape.path) else 0


def _tiny_text(flat: FlatFace) -> Iterator[_Flaw]:
    for letters in flat.letters:
        points = round(letters.node.matrix.magnification / POINT, 1)
        if isinstance(letters.node, Glyphs) and points < _SMALLEST and letters.fill != BLACK_INK:
            yield _Flaw(-points / _SMALLEST, f"{_quoted(letters.node)} is {points:g} pt, and may blur or fill in")


def _quoted(glyphs: Glyphs) -> str:
    return f'"{"".join(glyphs.texts).strip()[:30]}"'
