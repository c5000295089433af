"""Lays the children of a group out in a rectangle: down it as a stack, or along it as a row."""

import bisect
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Rect, scaling, translation, union
from cardgen.render.svg.document import Element
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.stack_parts import (
    STRETCHY,
    Flow,
    StackChild,
    box_of_rectangle,
    children_of,
    extent,
    is_laid_out,
    rectangle_of,
    role_of,
    stretched,
)
from cardgen.render.svg.text import excerpt
from cardgen.render.svg.text_frames import frame_in
from cardgen.render.svg.walker import RunawayError, Walker
from cardgen.scene.nodes import Node

_SLACK = 1e-6
_ROW_SCALES = tuple(step / 40 for step in range(40, 19, -1))
_LEFT_FOR_TEXT = 0.4
"""The share of a row that a text which takes the rest can count on."""


def group(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    if not is_laid_out(element):
        return walker.children(element, scope)
    state = walker.state
    # Each one draws its children twice, once to measure them, so the work doubles with every level.
    if state.stacks >= limits.NESTED_STACKS:
        message = f"over the limit of {limits.NESTED_STACKS} stacks or rows inside one another"
        hint = "put some of them side by side in one stack"
        raise RunawayError("limit", message, hint, walker.document.place(element))
    state.stacks += 1
    try:
        return _laid_out(walker, element, scope)
    finally:
        state.stacks -= 1


def _laid_out(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    rectangle = rectangle_of(walker, element)
    box = box_of_rectangle(rectangle, element, scope)
    children = children_of(walker, element, scope, rectangle, box)
    kind = _Row if "data-row" in element.attrib else _Stack
    arrangement = kind(walker, element, scope, box, children)
    nodes = walker.element(rectangle, scope) if rectangle.getparent() is element else []
    if not children:
        return nodes
    with walker.state.finding_apart() as found:
        nodes = [*nodes, *arrangement.drawn()]
    if arrangement.overflows:  # Where its texts then run to is no news.
        found.texts = [replace(block, overflows=True) for block in found.texts]
    walker.state.found.add(found)
    return nodes


class _Height(NamedTuple):
    height: float
    is_too_wide: bool = False


class _GrowingGroup:
    """A group in a stack that has a text box in it. Its panels, and whatever is under the box, follow the text."""

    def __init__(self, walker: Walker, group: Element, outer: Scope, text: Element) -> None:
        scope = outer.within(group)
        self.walker, self.group = walker, group
        self.outward = outer.matrix.inverted() @ scope.matrix
        self.flow = Flow(walker, text, scope, Rect(0, 0, 1, 1))
        others = {child: extent(walker, child, scope) for child in group if child is not text}
        self.boxes = {child: box for child, box in others.items() if box}
        words = self.flow.box
        self.following = {
            child for child, box in self.boxes.items() if role_of(child) == "panel" or box.y >= words.bottom - _SLACK
        }
        beside = [box.bottom - words.y for child, box in self.boxes.items() if child not in self.following]
        self.least_height = max([0, *beside])
        self.box = self.outward.rect(union([words, *self.boxes.values()]) or words)
        self.below = max([words.bottom, *(self.boxes[child].bottom for child in self.following)]) - words.bottom

    def height(self, scale: float) -> _Height:
        needs = self.flow.needs(scale, wrap=True)
        _, foot = self.outward.point(0, self.flow.box.y + max(needs.height, self.least_height) + self.below)
        return _Height(foot - self.box.y, needs.is_too_wide)

    def drawn(self, outer: Scope, scale: float, spare: float) -> list[Node]:
        flow = self.flow
        height = max(flow.needs(scale, wrap=True).height, self.least_height) + spare / self.outward.d
        growth = height - flow.box.height

        def draw_child(walker: Walker, child: Element, scope: Scope) -> list[Node]:
            if child is flow.element:
                return flow.drawn(scope, flow.box._replace(height=height), scale, is_centred=True)
            if (box := self.boxes.get(child)) and role_of(child) == "panel":
                return stretched(walker, child, scope, box._replace(height=box.height + growth))
            return walker.element(child, scope.moved(translation(0, growth)) if child in self.following else scope)

        def draw_children(walker: Walker, group: Element, scope: Scope) -> list[Node]:
            return [node for child in group for node in draw_child(walker, child, scope)]

        return self.walker.element(self.group, outer, draw_children)


class _Arrangement:
    noun: str
    overflows = False

    def __init__(self, walker: Walker, element: Element, scope: Scope, box: Rect, children: list[StackChild]) -> None:
        self.walker, self.element, self.scope, self.box, self.children = walker, element, scope, box, children
        self.items = [child for child in children if child.role != "panel"]
        self.gap = scope.distance(element.get("data-gap") or "0")
        self.rests = sum(child.role == "rest" for child in self.items)

    def excess(self, scale: float) -> float:
        """The share by which the children need more room than there is."""
        raise NotImplementedError

    def fitted(self, scales: Sequence[float], flows: Sequence[Flow]) -> float:
        """The largest of `scales` at which nothing is in excess."""

        def fits(scale: float) -> bool:
            return self.excess(scale) <= _SLACK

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


def _scales(flows: Sequence[Flow], otherwise: Sequence[float]) -> Sequence[float]:
    """They grow in step, until the first reaches its largest."""
    highest = min((flow.frame.scales[0] for flow in flows if flow.frame.scales[0] > 1), default=1)
    return sorted({min(scale, highest) for flow in flows for scale in flow.frame.scales}, reverse=True) or otherwise


class _Stack(_Arrangement):
    noun = "stack"

    def drawn(self) -> Iterator[Node]:
        self.growing = {child: grown for child in self.items if (grown := self._growing(child))}
        flows = [child.flow for child in self.items if child.flow]
        flows += [grown.flow for grown in self.growing.values()]
        scale = self.fitted(_scales(flows, (1,)), flows)
        heights = [each.height for each in self._heights(scale)]
        for_a_rest, left_over = self.shared_out(self.box.height - sum(heights) - self.gap * (len(heights) - 1))
        share_above = {"middle": 0.5, "bottom": 1}.get(frame_in(self.walker, self.scope, self.box).vertical, 0)
        top = y = self.box.y + left_over * share_above
        drawn = {}
        for child, height in zip(self.items, heights, strict=True):
            extra = for_a_rest if child.role == "rest" else 0
            drawn[child] = self._placed(child, child.box._replace(y=y, height=height + extra), scale, extra)
            y += height + extra + self.gap
        return self.with_panels(drawn, self.box._replace(y=top, height=y - self.gap - top))

    def _growing(self, child: StackChild) -> _GrowingGroup | None:
        """Of several text boxes in a group, the largest is the one that grows."""
        element = child.element
        if element.tag != "g" or is_laid_out(element):
            return None
        boxed = [
            text for text in element.iterchildren("text") if text.get("shape-inside") or text.findall("flowRegion")
        ]
        if not boxed:
            return None
        return _GrowingGroup(self.walker, element, self.scope, max(boxed, key=lambda text: self._area(element, text)))

    def _area(self, group: Element, text: Element) -> float:
        with self.walker.state.finding_apart():
            box = Flow(self.walker, text, self.scope.within(group), self.box).box
        return box.width * box.height

    def _heights(self, scale: float) -> Iterator[_Height]:
        for child in self.items:
            if child in self.growing:
                yield self.growing[child].height(scale)
            elif child.flow:
                needs = child.flow.needs(scale, wrap=True)
                yield _Height(needs.height, needs.is_too_wide)
            else:
                yield _Height(child.box.height)

    def excess(self, scale: float) -> float:
        """A word that is too wide is for its own text to report, so then the excess is beyond measure."""
        heights = list(self._heights(scale))
        excess = (sum(each.height for each in heights) + self.gap * (len(heights) - 1)) / self.box.height - 1
        return math.inf if excess <= _SLACK and any(each.is_too_wide for each in heights) else excess

    def _placed(self, child: StackChild, rect: Rect, scale: float, extra: float) -> list[Node]:
        if child.flow:
            return child.flow.drawn(self.scope, rect, scale)
        if grown := self.growing.get(child):
            return grown.drawn(self.scope.moved(translation(0, rect.y - grown.box.y)), scale, extra)
        if child.role == "rest" and child.element.tag in STRETCHY:
            return stretched(self.walker, child.element, self.scope, rect)
        return self.walker.element(child.element, self.scope.moved(translation(0, rect.cy - child.box.cy)))


class _Row(_Arrangement):
    noun = "row"

    def drawn(self) -> Iterator[Node]:
        flows = [child.flow for child in self.items if child.flow and child.role != "rest"]
        scale = self.fitted(_scales(flows, _ROW_SCALES), flows)
        widths = [self._width(child, scale) for child in self.items]
        gap = self.gap * min(scale, 1)
        for_a_rest, left_over = self.shared_out(self.box.width - sum(widths) - gap * (len(widths) - 1))
        share_before = {"center": 0.5, "end": 1, "right": 1}.get(frame_in(self.walker, self.scope, self.box).align, 0)
        start = x = self.box.x + left_over * share_before
        drawn = {}
        for child, own_width in zip(self.items, widths, strict=True):
            width = own_width + for_a_rest if child.role == "rest" else own_width
            drawn[child] = self._placed(child, child.box._replace(x=x, width=width), scale)
            x += width + gap
        return self.with_panels(drawn, self.box._replace(x=start, width=x - gap - start))

    def _width(self, child: StackChild, scale: float) -> float:
        if not child.flow:
            return child.box.width * min(scale, 1)
        natural = child.flow.needs(scale, wrap=False).width
        return min(natural, self.box.width * _LEFT_FOR_TEXT) if child.role == "rest" else natural

    def excess(self, scale: float) -> float:
        across = sum(self._width(child, scale) for child in self.items)
        across += self.gap * min(scale, 1) * (len(self.items) - 1)
        shares = [across / self.box.width]
        for child in self.items:
            if child.flow and child.role != "rest":
                shares.append(child.flow.needs(scale, wrap=False).height / child.box.height)
        return max(shares) - 1

    def _placed(self, child: StackChild, rect: Rect, scale: float) -> list[Node]:
        if child.flow and child.role == "rest":
            return child.flow.drawn(self.scope, rect, None)
        if child.flow:
            return child.flow.drawn(self.scope, rect, scale, may_wrap=False)
        if child.role == "rest" and child.element.tag in STRETCHY:
            return stretched(self.walker, child.element, self.scope, rect)
        to = translation(rect.cx, rect.cy) @ scaling(min(scale, 1)) @ translation(-child.box.cx, -child.box.cy)
        return self.walker.element(child.element, self.scope.moved(to))
