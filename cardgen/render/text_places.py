"""Whether each text lies where it can be read: on the face, clear of the cut, and clear of other text."""

import itertools
import math
from collections.abc import Iterator

from cardgen.diagnostics import Problem, Severity
from cardgen.geometry import Point
from cardgen.model import Deck
from cardgen.render import svg_values
from cardgen.render.svg_text import PlacedText, excerpt
from cardgen.units import SAFE_MARGIN

SAFE_MARGINS = {"card": SAFE_MARGIN, "token": 1.0, "board": 0.0}


def misplaced(texts: list[PlacedText], deck: Deck) -> Iterator[tuple[PlacedText, Problem, Severity]]:
    """Text that is clipped, or already known not to fit, is left out."""
    judged = [text for text in texts if text.box and text.lifted.scope.is_plain and not text.overflows]
    margin = SAFE_MARGINS[deck.kind]
    for text in judged:
        if text.box and min(_room(corner, deck) for corner in text.box.corners()) >= margin:
            continue
        corners = (
            text.lifted.scope.matrix.point(*c) for part in text.parts for rect in part.ink for c in rect.corners()
        )
        room, words = min(_room(corner, deck) for corner in corners), excerpt(text.content)
        if room < 0:
            hint = "shorten it, or put it in a box with shape-inside so that it wraps and shrinks"
            yield text, Problem("text-overflow", f"{words} runs {-room:.1f} mm off the edge", hint), "error"
        elif room < margin - 0.05:
            message = f"{words} is {room:.1f} mm from the edge, where a cut could clip it"
            yield text, Problem("safe-zone", message, f"keep text {margin:.1f} mm inside"), "warning"
    for pair in _overprinted(judged):
        short, long = sorted(pair, key=lambda text: len(text.content))
        message = f"{excerpt(long.content)} runs into {excerpt(short.content)}"
        yield long, Problem("text-overlap", message, "shorten it"), "warning"


def _room(point: Point, deck: Deck) -> float:
    """How far inside the cut a point is."""
    width, height = deck.size
    x, y = abs(point[0] - width / 2), abs(point[1] - height / 2)
    if deck.shape == "round":
        return width / 2 - math.hypot(x, y)
    if deck.shape == "hex":
        return width / 2 - max(x, x / 2 + y * math.sqrt(3) / 2)
    return min(width / 2 - x, height / 2 - y)


def _overprinted(texts: list[PlacedText]) -> Iterator[tuple[PlacedText, PlacedText]]:
    """Pairs of upright, solid texts that collide. The same words twice are a shadow, and meant."""

    def is_solid(text: PlacedText) -> bool:
        scope = text.lifted.scope
        opacity = scope.opacity * svg_values.fraction(scope.style.get("fill-opacity", "1"))
        return opacity > 0.5 and not scope.matrix.a * scope.matrix.b and not scope.matrix.c * scope.matrix.d

    for first, second in itertools.combinations(filter(is_solid, texts), 2):
        if first.box and second.box and first.box.overlaps(second.box) and first.content != second.content:
            inks = itertools.product(first.ink, second.ink)
            if any(min(one.within(other)[2:]) > 0.25 * min(one.height, other.height) for one, other in inks):
                yield first, second
