"""Whether each text lies where it can be read: on the face, clear of the cut, and clear of other text."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, Severity
from cardgen.base.geometry import Rect
from cardgen.game.model import Component
from cardgen.load.templates.source import IS_FILLED
from cardgen.render.svg.findings import TextBlock
from cardgen.render.svg.text import excerpt


class Misplacement(NamedTuple):
    block: TextBlock
    problem: Problem
    severity: Severity


def misplaced(blocks: list[TextBlock], component: Component) -> Iterator[Misplacement]:
    """Text that is clipped, or already known not to fit, is left out."""
    judged = [block for block in blocks if block.scope.is_open and not block.overflows and block.box]
    for block in judged:
        if found := _too_near_the_edge(block, component):
            yield found
    for pair in itertools.combinations(judged, 2):
        if _collide(*pair):
            short, long = sorted(pair, key=lambda block: len(block.content))
            message = f"{excerpt(long.content)} runs into {excerpt(short.content)}"
            yield Misplacement(long, Problem("text-overlap", message, "shorten it"), "warning")


def _too_near_the_edge(block: TextBlock, component: Component) -> Misplacement | None:
    margin = component.kind.safe_margin
    if block.box and min(map(component.room, block.box.corners())) >= margin:
        return None
    corners = (block.scope.matrix.point(*corner) for rect in block.ink for corner in rect.corners())
    room, words = min(map(component.room, corners)), excerpt(block.content)
    if room < 0:
        hint = "shorten it, or put it in a box with shape-inside so that it wraps and shrinks"
        problem = Problem("text-overflow", f"{words} runs {-room:.1f} mm off the edge", hint)
        # Words that the designer typed and placed may be meant to run off, as a watermark is.
        return Misplacement(block, problem, "error" if IS_FILLED in block.element.attrib else "warning")
    if room < margin - 0.05:
        message = f"{words} is {room:.1f} mm from the edge, where a cut could clip it"
        return Misplacement(block, Problem("safe-zone", message, f"keep text {margin:.1f} mm inside"), "warning")
    return None


def _collide(first: TextBlock, second: TextBlock) -> bool:
    """Only upright, solid texts count. The same words twice are a shadow, and meant."""
    if not (first.box and second.box and first.box.overlaps(second.box)) or first.content == second.content:
        return False
    if not all(_is_upright(block) and block.is_solid for block in (first, second)):
        return False
    return any(_overlap_much(one, other) for one, other in itertools.product(_words(first), _words(second)))


def _is_upright(block: TextBlock) -> bool:
    """Or turned by a right angle, so that the boxes of its words are tight."""
    matrices = (block.scope.matrix, block.placed[0].matrix, block.placed[-1].matrix)
    return not any(matrix.a * matrix.b or matrix.c * matrix.d for matrix in matrices)


def _words(block: TextBlock) -> list[Rect]:
    return [block.scope.matrix.rect(ink) for ink in block.ink]


def _overlap_much(one: Rect, other: Rect) -> bool:
    shared = one.within(other)
    return min(shared.width, shared.height) > 0.25 * min(one.height, other.height)
