"""Lays the children of a group out down a rectangle."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.geometry import Rect, translation, union
from cardgen.render.svg.arrangement import SLACK, Arrangement, scales_of
from cardgen.render.svg.document import Element
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.stack_parts import (
    STRETCHY,
    Flow,
    StackChild,
    extent,
    is_laid_out,
    role_of,
    stretched,
)
from cardgen.render.svg.text_frames import frame_in
from cardgen.render.svg.walker import Walker
from cardgen.scene.nodes import Node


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
            child for child, box in self.boxes.items() if role_of(child) == "panel" or box.y >= words.bottom - SLACK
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


class Stack(Arrangement):
    noun = "stack"

    def drawn(self) -> Iterator[Node]:
        self.growing = {child: grown for child in self.items if (grown := self._growing(child))}
        flows = [child.flow for child in self.items if child.flow]
        flows += [grown.flow for grown in self.growing.values()]
        scale = self.fitted(scales_of(flows, (1,)), flows)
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
        return math.inf if excess <= SLACK and any(each.is_too_wide for each in heights) else excess

    def _placed(self, child: StackChild, rect: Rect, scale: float, extra: float) -> list[Node]:
        if child.flow:
            return child.flow.drawn(self.scope, rect, scale)
        if grown := self.growing.get(child):
            return grown.drawn(self.scope.moved(translation(0, rect.y - grown.box.y)), scale, extra)
        if child.role == "rest" and child.element.tag in STRETCHY:
            return stretched(self.walker, child.element, self.scope, rect)
        return self.walker.element(child.element, self.scope.moved(translation(0, rect.cy - child.box.cy)))
