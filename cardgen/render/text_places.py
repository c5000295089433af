"""Whether each text lies where it can be read: on the face, clear of the cut, and clear of other text."""

import itertools
from collections.abc import Iterator

from cardgen.base.diagnostics import Problem, Severity
from cardgen.game.model import Component
from cardgen.render.svg.document import IS_FILLED
from cardgen.render.svg.text import TextBlock, excerpt


def misplaced(blocks: list[TextBlock], component: Component) -> Iterator[tuple[TextBlock, Problem, Severity]]:
    """Text that is clipped, or already known not to fit, is left out."""
    judged = [block for block in blocks if block.scope.is_open and not block.overflows and block.box]
    margin = component.kind.safe_margin
    for block in judged:
        if block.box and min(map(component.room, block.box.corners())) >= margin:
            continue
        corners = (block.scope.matrix.point(*corner) for rect in block.ink for corner in rect.corners())
        room, words = min(map(component.room, corners)), excerpt(block.content)
        if room < 0:
            hint = "shorten it, or put it in a box with shape-inside so that it wraps and shrinks"
            # Words that the designer typed and placed may be meant to run off, as a watermark is.
            severity: Severity = "error" if IS_FILLED in block.element.attrib else "warning"
            yield block, Problem("text-overflow", f"{words} runs {-room:.1f} mm off the edge", hint), severity
        elif room < margin - 0.05:
            message = f"{words} is {room:.1f} mm from the edge, where a cut could clip it"
            yield block, Problem("safe-zone", message, f"keep text {margin:.1f} mm inside"), "warning"
    for pair in _overprinted(judged):
        short, long = sorted(pair, key=lambda block: len(block.content))
        message = f"{excerpt(long.content)} runs into {excerpt(short.content)}"
        yield long, Problem("text-overlap", message, "shorten it"), "warning"


def _overprinted(blocks: list[TextBlock]) -> Iterator[tuple[TextBlock, TextBlock]]:
    """Pairs of upright, solid texts that collide. The same words twice are a shadow, and meant."""

    def is_judged(block: TextBlock) -> bool:
        matrices = (block.scope.matrix, block.placed[0].matrix, block.placed[-1].matrix)
        return not any(matrix.a * matrix.b or matrix.c * matrix.d for matrix in matrices) and block.is_solid

    for first, second in itertools.combinations(blocks, 2):
        if first.box and second.box and first.box.overlaps(second.box) and first.content != second.content:
            inks = itertools.product(*([each.scope.matrix.rect(ink) for ink in each.ink] for each in (first, second)))
            collide = (min(one.within(other)[2:]) > 0.25 * min(one.height, other.height) for one, other in inks)
            if is_judged(first) and is_judged(second) and any(collide):
                yield first, second
