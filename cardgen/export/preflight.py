"""Warns of what looks well on a screen, and would disappoint from a press."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from cardgen.base.colors import Color
from cardgen.base.diagnostics import Diagnostic, Report, listing, plural
from cardgen.base.geometry import Rect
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

Finding = tuple[float, str]
"""How bad it is, for choosing which to tell of; and what it is."""


def preflight(
    decks: Sequence[Rendered],
    flats: Mapping[Face, FlatFace],
    known: Mapping[Design, Sequence[Diagnostic]],
    report: Report,
) -> None:
    """One warning of each kind for a deck, since its cards mostly share their faults. `known` has been said."""
    for rendered in decks:
        _warn(rendered, flats, known, report)


def _warn(
    rendered: Rendered, flats: Mapping[Face, FlatFace], known: Mapping[Design, Sequence[Diagnostic]], report: Report
) -> None:
    deck, faces = rendered.component, dict[Face, tuple[str, set[str]]]()
    for item in rendered.items:
        name, said = f'"{item.design.name}"', {each.code for each in known.get(item.design, ())}
        faces.setdefault(item.front, (name, said))
        if item.back:
            faces.setdefault(item.back, (f"the back of {name}", said))

    def worst(find: Callable[[Face], Iterable[Finding]], *unless_said: str) -> str:
        untold = ((face, who) for face, (who, said) in faces.items() if said.isdisjoint(unless_said))
        if not (found := [(finding, who) for face, who in untold if (finding := max(find(face), default=None))]):
            return ""
        (_, what), who = max(found, key=lambda pair: pair[0][0])
        return f"{who}: {what}" + f", and likewise on {plural(len(found) - 1, 'other face')}" * (len(found) > 1)

    if message := worst(lambda face: _near_the_edge(flats[face], deck), "safe-zone", "text-overflow"):
        hint = f"keep text {deck.kind.safe_margin:.1f} mm inside"
        report.warning("press-edge", deck.origin, message, hint, about=deck.key)
    if message := worst(lambda face: (*_thin_lines(face), *_tiny_text(flats[face]))):
        hint = f"keep lines to {_THINNEST} pt or more, and text that isn't black to {_SMALLEST} pt"
        report.warning("press-thin", deck.origin, message, hint, about=deck.key)
    if message := worst(lambda face: _dull_colors(flats[face])):
        fadings = sorted(filter(None, (flats[face].fading for face in faces)), key=lambda fading: -fading.share)
        colors = list(dict.fromkeys(fading.color for fading in fadings))[:_MOST_NAMED]
        hint = f"four inks can't reach {listing(colors, 'or')}: look at the PDF, or choose softer colours"
        report.warning("press-dull", deck.origin, message, hint, about=deck.key)


def _dull_colors(flat: FlatFace) -> Iterator[Finding]:
    if fading := flat.fading:
        yield fading.share, f"{fading.color} will print duller, near {fading.printed}"


def _near_the_edge(flat: FlatFace, deck: Component) -> Iterator[Finding]:
    """`check` passes over text that is clipped, since it can't tell how much of that shows."""
    trim = Rect(0, 0, *deck.size)
    for node, clips, *_ in flat.letters:
        for box in word_boxes(node) if isinstance(node, Glyphs) else ():
            for clip in clips:
                box = box.within(clip.matrix.rect(clip.path.box))
            room = max(0, -box.overhang(trim))
            if box.width and box.height and box.overlaps(trim) and room < deck.kind.safe_margin - 0.05:
                words = "".join(getattr(node, "texts", ())).strip()[:30]
                yield -room, f'"{words}" is {room:.1f} mm from the edge, where a cut could clip it'


def _thin_lines(face: Face) -> Iterator[Finding]:
    for part in parts_of(face.nodes):
        if not isinstance(shape := part.node, Shape) or part.text:
            continue
        matrix = part.matrix @ shape.matrix
        if shape.stroke:
            # An outline in the colour of its fill only thickens the shape. An open line has a fill too, by default.
            is_seen = shape.stroke != shape.fill or "Z" not in shape.path.data
            width = shape.pen.width * matrix.magnification * is_seen
        else:
            sides = [side * by for side, by in zip(shape.path.box[2:], matrix.stretches, strict=True)]
            width = min(sides) * (isinstance(shape.fill, Color) and max(sides) > 1 and is_rect(shape.path))
        if 0 < (points := round(width / POINT, 2)) < _THINNEST and part.box:
            yield -points / _THINNEST, f"a line of {points:g} pt may break up or vanish"


def _tiny_text(flat: FlatFace) -> Iterator[Finding]:
    for node, _, fill, *_ in flat.letters:
        points = round(node.matrix.magnification / POINT, 1)
        if isinstance(node, Glyphs) and points < _SMALLEST and fill != BLACK_INK:
            yield -points / _SMALLEST, f'"{"".join(node.texts).strip()[:30]}" is {points:g} pt, and may blur or fill in'
