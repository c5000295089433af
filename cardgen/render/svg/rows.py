"""Lays the children of a group out along a rectangle, in one line or in as many as they need."""

import bisect
import itertools
import math
from collections.abc import Iterator, Sequence

from cardgen.base.geometry import Rect, scaling, translation, union
from cardgen.render.svg.arrangement import SLACK, Arrangement, scales_of
from cardgen.render.svg.stack_parts import (
    STRETCHY,
    StackChild,
    stretched,
)
from cardgen.render.svg.text_frames import frame_in
from cardgen.scene.nodes import Node

_ROW_SCALES = tuple(step / 40 for step in range(40, 19, -1))
_SHARES = {"center": 0.5, "end": 1, "right": 1, "middle": 0.5, "bottom": 1}
"""For each alignment, how much of the spare room comes before the children."""
_LEFT_FOR_TEXT = 0.4
"""The share of a row that a text which takes the rest can count on."""


class SvgRow(Arrangement):
    noun = "row"

    def drawn(self) -> Iterator[Node]:
        flows = [child.flow for child in self.items if child.flow and child.role != "rest"]
        scale = self.fitted(scales_of(flows, _ROW_SCALES), flows)
        widths = [self._width(child, scale) for child in self.items]
        gap = self.gap * min(scale, 1)
        for_a_rest, left_over = self.shared_out(self.box.width - sum(widths) - gap * (len(widths) - 1))
        share_before = _SHARES.get(frame_in(self.walker, self.scope, self.box).align, 0)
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


class WrappingRow(SvgRow):
    """Its lines are as even as they can be, and each child is centred in the height of its line."""

    def drawn(self) -> Iterator[Node]:
        flows = [child.flow for child in self.items if child.flow]
        scale = self.fitted(scales_of(flows, _ROW_SCALES), flows)
        lines, gap = self._lines(scale), self.gap * min(scale, 1)
        frame = frame_in(self.walker, self.scope, self.box)
        y = self.box.y + (self.box.height - self._depth(lines, scale)) * _SHARES.get(frame.vertical, 0)
        drawn, places = {}, []
        for line in lines:
            height = max(self._height(child, scale) for child in line)
            x = self.box.x + (self.box.width - self._length(line, scale)) * _SHARES.get(frame.align, 0)
            for child in line:
                places.append(Rect(x, y, self._width(child, scale), height))
                drawn[child] = self._placed(child, places[-1], scale)
                x = places[-1].right + gap
            y += height + gap
        return self.with_panels(drawn, union(places) or self.box)

    def _height(self, child: StackChild, scale: float) -> float:
        return child.flow.needs(scale, wrap=False).height if child.flow else child.box.height * min(scale, 1)

    def _length(self, line: list[StackChild], scale: float) -> float:
        return sum(self._width(child, scale) for child in line) + self.gap * min(scale, 1) * (len(line) - 1)

    def _depth(self, lines: list[list[StackChild]], scale: float) -> float:
        heights = [max(self._height(child, scale) for child in line) for line in lines]
        return sum(heights) + self.gap * min(scale, 1) * (len(lines) - 1)

    def _lines(self, scale: float) -> list[list[StackChild]]:
        widths = [self._width(child, scale) for child in self.items]
        counts = even_lines(widths, self.gap * min(scale, 1), self.box.width)
        ends = list(itertools.accumulate(counts, initial=0))
        return [self.items[start:end] for start, end in itertools.pairwise(ends)]

    def excess(self, scale: float) -> float:
        lines = self._lines(scale)
        longest = max(self._length(line, scale) for line in lines)
        return max(longest / self.box.width, self._depth(lines, scale) / self.box.height) - 1


def even_lines(widths: Sequence[float], gap: float, room: float) -> list[int]:
    """How many of these go on each line, for the fewest lines and then the shortest."""

    def filled(length: float) -> list[int]:
        counts: list[int] = []
        used = math.inf
        for width in widths:
            if used + gap + width > length + SLACK:
                counts.append(0)
                used = -gap
            counts[-1] += 1
            used += gap + width
        return counts

    fewest = len(filled(room))
    lengths = [room * step / 50 for step in range(1, 51)]
    return filled(lengths[bisect.bisect_left(lengths, True, key=lambda length: len(filled(length)) <= fewest)])
