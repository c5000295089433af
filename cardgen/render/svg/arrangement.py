"""What stacks and rows share: their children shrink together, and their panels close round them."""

import bisect
import math
from collections.abc import Iterator, Sequence

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Rect
from cardgen.render.svg.document import Element
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.stack_parts import (
    Flow,
    StackChild,
    stretched,
)
from cardgen.render.svg.text import excerpt
from cardgen.render.svg.walker import Walker
from cardgen.scene.nodes import Node

SLACK = 1e-6


class Arrangement:
    noun: str
    overflows = False

    def __init__(self, walker: Walker, element: Element, scope: Scope, box: Rect, children: list[StackChild]) -> None:
        self.walker, self.element, self.scope, self.box, self.children = walker, element, scope, box, children
        self.items = [child for child in children if child.role != "panel"]
        self.gap = scope.distance(element.get("data-gap") or "0")
        self.rests = sum(child.role == "rest" for child in self.items)

    def drawn(self) -> Iterator[Node]:
        raise NotImplementedError

    def excess(self, scale: float) -> float:
        """The share by which the children need more room than there is."""
        raise NotImplementedError

    def fitted(self, scales: Sequence[float], flows: Sequence[Flow]) -> float:
        """The largest of `scales` at which nothing is in excess."""

        def fits(scale: float) -> bool:
            return self.excess(scale) <= SLACK

        first = 0 if fits(scales[0]) else bisect.bisect_left(scales, True, lo=1, key=fits)
        if first < len(scales):
            return scales[first]
        if (over := self.excess(scales[-1])) < math.inf:
            self._complain(over, flows)
        return scales[-1]

    def _complain(self, over: float, flows: Sequence[Flow]) -> None:
        self.overflows = True
        longest = max(flows, key=lambda flow: len(flow.wording.content), default=None)
        what = f"{excerpt(longest.wording.content)} and the rest of its {self.noun}" if longest else "these"
        hint = f"they need {max(over, 0.01):.0%} more room: shorten a text, or make the rectangle larger"
        problem = Problem("text-overflow", f"{what} don't fit, even at their smallest", hint)
        self.walker.complain(problem, longest.element if longest else self.element, in_words=bool(longest))

    def shared_out(self, spare: float) -> tuple[float, float]:
        """What each child that takes the rest gets of the spare room, and what is then left over."""
        if not self.rests:
            return 0, spare
        return max(spare, 0) / self.rests, min(spare, 0)

    def with_panels(self, drawn: dict[StackChild, list[Node]], used: Rect) -> Iterator[Node]:
        """A panel keeps the margins that it has round the rectangle."""
        box = self.box
        for child in self.children:
            if child in drawn:
                yield from drawn[child]
                continue
            panel = child.box
            closed = Rect(
                panel.x + used.x - box.x,
                panel.y + used.y - box.y,
                panel.width + used.width - box.width,
                panel.height + used.height - box.height,
            )
            yield from stretched(self.walker, child.element, self.scope, closed)


def scales_of(flows: Sequence[Flow], otherwise: Sequence[float]) -> Sequence[float]:
    """They grow in step, until the first reaches its largest."""
    highest = min((flow.frame.scales[0] for flow in flows if flow.frame.scales[0] > 1), default=1)
    return sorted({min(scale, highest) for flow in flows for scale in flow.frame.scales}, reverse=True) or otherwise
