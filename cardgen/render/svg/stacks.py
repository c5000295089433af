"""Lays the children of a group out in a rectangle: down it as a stack, or along it as a row."""

import bisect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Rect, scaling, translation, union
from cardgen.render.svg.document import Element
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.stack_parts import (
    LAYOUTS,
    STRETCHY,
    Flow,
    StackChild,
    box_named,
    extent,
    parts_of,
    role_of,
    stretched,
)
from cardgen.render.svg.text import TextBlock, excerpt
from cardgen.render.svg.text_frames import frame_in
from cardgen.render.svg.walker import Runaway, Walker
from cardgen.scene.nodes import Node

_SLACK = 1e-6
_ROW_SCALES = tuple(step / 40 for step in range(40, 19, -1))
_LEFT_FOR_TEXT = 0.4
"""The share of a row that a text which takes the rest can count on."""


def group(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    if element.get("data-stack") is None and element.get("data-row") is None:
        return walker.children(element, scope)
    state = walker.state
    # Each one draws its children twice, once to measure them, so the work doubles with every level.
    if state.stacks >= limits.NESTED_STACKS:
        message = f"over the limit of {limits.NESTED_STACKS} stacks or rows inside one another"
        raise Runaway("limit", message, "put some of them side by side in one stack", walker.document.place(element))
    state.stacks += 1
    try:
        return _laid_out(walker, element, scope)
    finally:
        state.stacks -= 1


def _laid_out(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    frame, box = box_named(walker, element, scope)
    parts = parts_of(walker, element, scope, frame, box)
    layout = (_Row if "data-row" in element.attrib else _Stack)(walker, element, scope, box, parts)
    own = walker.element(frame, scope) if frame.getparent() is element else []
    found, start = walker.state.found, len(walker.state.found)
    nodes = [*own, *layout.drawn()] if parts else own
    if layout.overflows:  # Where its texts then run to is no news.
        found[start:] = [
            replace(each, overflows=True) if isinstance(each, TextBlock) else each for each in found[start:]
        ]
    return nodes


class _Growing:
    """A group in a stack that has a text box in it. Its panels, and whatever is under the box, follow the text."""

    def __init__(self, walker: Walker, group: Element, outer: Scope, text: Element) -> None:
        self.walker, self.group, scope = walker, group, outer.within(group)
        self.outward = outer.matrix.inverted() @ scope.matrix
        self.flow = Flow(walker, text, scope, Rect(0, 0, 1, 1))
        others = {child: extent(walker, child, scope) for child in group if child is not text}
        self.boxes = {child: box for child, box in others.items() if box}
        own = self.flow.box
        self.following = {c for c, box in self.boxes.items() if role_of(c) == "panel" or box.y >= own.bottom - _SLACK}
        self.least = max([0, *(box.bottom - own.y for c, box in self.boxes.items() if c not in self.following)])
        self.box = self.outward.rect(union([own, *self.boxes.values()]) or own)
        self.tail = max([own.bottom, *(self.boxes[child].bottom for child in self.following)]) - own.bottom

    def height(self, scale: float) -> tuple[float, bool]:
        _, height, too_wide = self.flow.needs(scale, True)
        foot = self.outward.point(0, self.flow.box.y + max(height, self.least) + self.tail)[1]
        return foot - self.box.y, too_wide

    def drawn(self, outer: Scope, scale: float, spare: float) -> list[Node]:
        flow = self.flow
        height = max(flow.needs(scale, True)[1], self.least) + spare / self.outward.d
        growth = height - flow.box.height

        def each(walker: Walker, child: Element, scope: Scope) -> list[Node]:
            if child is flow.element:
                return flow.drawn(scope, flow.box._replace(height=height), scale, vertical="middle")
            if (box := self.boxes.get(child)) and role_of(child) == "panel":
                return stretched(walker, child, scope, box._replace(height=box.height + growth))
            return walker.element(child, scope.moved(translation(0, growth)) if child in self.following else scope)

        return self.walker.element(self.group, outer, lambda w, e, scope: [n for c in e for n in each(w, c, scope)])


class _Arrangement:
    noun: str
    overflows = False

    def __init__(self, walker: Walker, element: Element, scope: Scope, box: Rect, parts: list[StackChild]) -> None:
        self.walker, self.element, self.scope, self.box, self.parts = walker, element, scope, box, parts
        self.items = [part for part in parts if part.role != "panel"]
        self.gaps = scope.distance(element.get("data-gap") or "0")
        self.rests = sum(part.role == "rest" for part in self.items)

    def fitted(self, scales: Sequence[float], excess: Callable[[float], float], flows: Sequence[Flow]) -> float:
        """The largest of `scales` at which nothing is in excess."""
        fits = excess(scales[0]) <= _SLACK
        first = 0 if fits else bisect.bisect_left(scales, True, lo=1, key=lambda scale: excess(scale) <= _SLACK)
        if first < len(scales):
            return scales[first]
        if (over := excess(scales[-1])) < float("inf"):
            self.overflows = True
            longest = max(flows, key=lambda flow: len(flow.wording.content), default=None)
            what = f"{excerpt(longest.wording.content)} and the rest of its {self.noun}" if longest else "these"
            hint = f"they need {max(over, 0.01):.0%} more room: shorten a text, or make the rectangle larger"
            problem = Problem("text-overflow", f"{what} don't fit, even at their smallest", hint)
            self.walker.complain(problem, longest.element if longest else self.element, in_words=bool(longest))
        return scales[-1]

    def with_panels(self, drawn: dict[StackChild, list[Node]], used: Rect) -> Iterator[Node]:
        """A panel keeps the margins that it has round the rectangle."""
        box = self.box
        for part in self.parts:
            x, y, width, height = part.box
            closed = Rect(x + used.x - box.x, y + used.y - box.y, width + used[2] - box[2], height + used[3] - box[3])
            yield from drawn[part] if part in drawn else stretched(self.walker, part.element, self.scope, closed)


def _scales(flows: Sequence[Flow], otherwise: Sequence[float]) -> Sequence[float]:
    """They grow in step, until the first reaches its largest."""
    highest = min((flow.frame.scales[0] for flow in flows if flow.frame.scales[0] > 1), default=1)
    return sorted({min(scale, highest) for flow in flows for scale in flow.frame.scales}, reverse=True) or otherwise


class _Stack(_Arrangement):
    noun = "stack"

    def drawn(self) -> Iterator[Node]:
        self.growing = {part: grown for part in self.items if (grown := self._growing(part))}
        flows = [*(p.flow for p in self.items if p.flow), *(grown.flow for grown in self.growing.values())]
        scale = self.fitted(_scales(flows, (1,)), self._excess, flows)
        heights = [height for height, _ in self._heights(scale)]
        spare = self.box.height - sum(heights) - self.gaps * (len(heights) - 1)
        each, left = (max(spare, 0) / self.rests, min(spare, 0)) if self.rests else (0, spare)
        share = {"middle": 0.5, "bottom": 1}.get(frame_in(self.walker, self.scope, self.box).vertical, 0)
        top = y = self.box.y + left * share
        drawn = {}
        for part, height in zip(self.items, heights, strict=True):
            extra = each if part.role == "rest" else 0
            drawn[part] = self._placed(part, part.box._replace(y=y, height=height + extra), scale, extra)
            y += height + extra + self.gaps
        return self.with_panels(drawn, self.box._replace(y=top, height=y - self.gaps - top))

    def _growing(self, part: StackChild) -> _Growing | None:
        element = part.element
        if element.tag == "g" and not any(name in element.attrib for name in LAYOUTS):
            boxed = (e for e in element.iterchildren("text") if e.get("shape-inside") or len(e.findall("flowRegion")))
            if (text := max(boxed, key=lambda text: self._depth(element, text), default=None)) is not None:
                return _Growing(self.walker, element, self.scope, text)
        return None

    def _depth(self, group: Element, text: Element) -> float:
        """Of several text boxes, the largest is the one that grows."""
        start = len(self.walker.state.found)
        box = Flow(self.walker, text, self.scope.within(group), self.box).box
        del self.walker.state.found[start:]
        return box.width * box.height

    def _heights(self, scale: float) -> Iterator[tuple[float, bool]]:
        for part in self.items:
            if part in self.growing:
                yield self.growing[part].height(scale)
            else:
                yield part.flow.needs(scale, True)[1:] if part.flow else (part.box.height, False)

    def _excess(self, scale: float) -> float:
        """A word that is too wide is for its own text to report."""
        heights, too_wide = zip(*self._heights(scale), strict=True)
        excess: float = (sum(heights) + self.gaps * (len(heights) - 1)) / self.box.height - 1
        return float("inf") if any(too_wide) and excess <= _SLACK else excess

    def _placed(self, part: StackChild, rect: Rect, scale: float, extra: float) -> list[Node]:
        if part.flow:
            return part.flow.drawn(self.scope, rect, scale)
        if grown := self.growing.get(part):
            return grown.drawn(self.scope.moved(translation(0, rect.y - grown.box.y)), scale, extra)
        if part.role == "rest" and part.element.tag in STRETCHY:
            return stretched(self.walker, part.element, self.scope, rect)
        return self.walker.element(part.element, self.scope.moved(translation(0, rect.cy - part.box.cy)))


class _Row(_Arrangement):
    noun = "row"

    def drawn(self) -> Iterator[Node]:
        flows = [part.flow for part in self.items if part.flow and part.role != "rest"]
        scale = self.fitted(_scales(flows, _ROW_SCALES), self._excess, flows)
        widths, gap = self._widths(scale), self.gaps * min(scale, 1)
        spare = self.box.width - sum(widths) - gap * (len(widths) - 1)
        each, left = (max(spare, 0) / self.rests, min(spare, 0)) if self.rests else (0, spare)
        share = {"center": 0.5, "end": 1, "right": 1}.get(frame_in(self.walker, self.scope, self.box).align, 0)
        start = x = self.box.x + left * share
        drawn = {}
        for part, width in zip(self.items, widths, strict=True):
            width += each if part.role == "rest" else 0
            drawn[part] = self._placed(part, part.box._replace(x=x, width=width), scale)
            x += width + gap
        return self.with_panels(drawn, self.box._replace(x=start, width=x - gap - start))

    def _widths(self, scale: float) -> list[float]:
        def width(part: StackChild) -> float:
            if not part.flow:
                return part.box.width * min(scale, 1)
            natural = part.flow.needs(scale, False)[0]
            return min(natural, self.box.width * _LEFT_FOR_TEXT) if part.role == "rest" else natural

        return [width(part) for part in self.items]

    def _excess(self, scale: float) -> float:
        texts = (part for part in self.items if part.role != "rest")
        depths = (part.flow.needs(scale, False)[1] / part.box.height for part in texts if part.flow)
        across = sum(self._widths(scale)) + self.gaps * min(scale, 1) * (len(self.items) - 1)
        return max([across / self.box.width, *depths]) - 1

    def _placed(self, part: StackChild, rect: Rect, scale: float) -> list[Node]:
        if part.flow and part.role == "rest":
            return part.flow.drawn(self.scope, rect, None)
        if part.flow:
            return part.flow.drawn(self.scope, rect, scale, wrap=False)
        if part.role == "rest" and part.element.tag in STRETCHY:
            return stretched(self.walker, part.element, self.scope, rect)
        to = translation(rect.cx, rect.cy) @ scaling(min(scale, 1)) @ translation(-part.box.cx, -part.box.cy)
        return self.walker.element(part.element, self.scope.moved(to))
