"""Text that sits at positions or on paths, and not in a box.

https://www.w3.org/TR/SVG2/text.html#TextLayoutAlgorithm
"""

import itertools
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Rect, translation
from cardgen.load.templates.source import IS_FILLED
from cardgen.render.svg import letters, values
from cardgen.render.svg.document import Element
from cardgen.render.svg.letters import Baseline, Letter, Position
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.shapes import outline_for
from cardgen.render.svg.text_frames import anchor_of, leading_of, outline_of, points_of, scales_for
from cardgen.render.svg.text_runs import POSITIONS, Holder, TextSlot
from cardgen.render.svg.walker import Walker
from cardgen.text.placing import Frame, SetText, set_text
from cardgen.text.style import TextSpan

_SHARES = {"start": 0, "center": 0.5, "end": 1}
_IN_A_COLUMN = {"x": "y", "y": "x", "dx": "dy", "dy": "dx"}


class SetPart(NamedTuple):
    text: SetText
    spans: list[TextSpan]
    frame: Frame


@dataclass
class _Chunk:
    """Text that is anchored as one. `first` and `end` count the characters of the whole text."""

    first: int
    scope: Scope
    path: Holder | None
    spans: list[TextSpan] = field(default_factory=list)
    end: int = 0


def _length(span: TextSpan) -> int:
    return 1 if span.icon else len(span.text)


class PositionedText:
    def __init__(
        self, walker: Walker, text: Element, runs: list[tuple[TextSlot, list[TextSpan]]], is_vertical: bool
    ) -> None:
        self.walker, self.text, self.runs, self.is_vertical = walker, text, runs, is_vertical
        self.ranges: dict[Holder, range] = {}
        """The characters that each part of the text holds."""
        start = 0
        for run, spans in runs:
            end = start + sum(map(_length, spans))
            for holder in run.holders:
                first = self.ranges[holder].start if holder in self.ranges else start
                self.ranges[holder] = range(first, end)
            start = end
        self.positions: dict[int, Position] = {}
        for holder, characters in self.ranges.items():
            if holder.element.tag != "textPath":
                self._read_positions(holder, characters)
        self.pen_x = self.pen_y = 0.0

    def _read_positions(self, holder: Holder, characters: range) -> None:
        for name in POSITIONS:
            typed = holder.element.get(name)
            if typed is None:
                continue
            numbers = [_measured(name, word, holder.scope) for word in typed.replace(",", " ").split() or [typed]]
            own_name = name
            if name == "rotate":
                # The last angle goes on to the end.
                numbers += numbers[-1:] * len(characters)
            elif self.is_vertical:
                # A column is set as a line, and then turned.
                own_name = _IN_A_COLUMN[name]
                numbers = [-number if "x" in name else number for number in numbers]
            for index, number in zip(characters, numbers, strict=False):
                setattr(self.positions.setdefault(index, Position()), own_name, number)

    def _stretches(self, anchored: Collection[int]) -> Iterator[tuple[int, TextSlot, TextSpan]]:
        """The spans, cut wherever a character has a place of its own, each with the index of its first character."""
        at = 0
        for run, spans in self.runs:
            for span in spans:
                cuts = sorted({0, *(index - at for index in anchored if at < index < at + _length(span))})
                for start, end in itertools.pairwise([*cuts, _length(span)]):
                    if start != end:
                        yield at + start, run, span if span.icon else span._replace(text=span.text[start:end])
                at += _length(span)

    def _chunks(self) -> list[_Chunk]:
        chunks: list[_Chunk] = []
        anchored = {index for index, place in self.positions.items() if (place.x, place.y) != (None, None)}
        for start, run, span in self._stretches(anchored):
            path = next((holder for holder in run.holders if holder.element.tag == "textPath"), None)
            if not chunks or start in anchored or chunks[-1].path is not path:
                chunks.append(_Chunk(start, run.scope, path))
            chunks[-1].spans.append(span)
            chunks[-1].end = start + _length(span)
        return chunks

    def set(self) -> Iterator[SetPart]:
        chunks = self._chunks()
        for chunk, following in itertools.zip_longest(chunks, chunks[1:]):
            runs_on = following is not None and self.positions.get(following.first, Position()).x is None
            yield self._set(chunk, runs_on)

    def _moves(self, chunk: _Chunk) -> dict[int, Position]:
        """For the letters that are turned or nudged. A nudge of the first moves the whole chunk instead."""
        moves = {}
        for index, position in self.positions.items():
            if index == chunk.first and position.rotate:
                moves[index] = Position(rotate=position.rotate)
            elif chunk.first < index < chunk.end and (position.rotate or position.dx or position.dy):
                moves[index] = position
        return moves

    def _with_lengths(self, chunk: _Chunk) -> list[Holder]:
        """The parts with a textLength that reach into the chunk, innermost first."""
        return [
            holder
            for holder, characters in reversed(self.ranges.items())
            if holder.element.get("textLength") and characters.start < chunk.end and chunk.first < characters.stop
        ]

    def _spans(self, chunk: _Chunk, is_lettered: bool, runs_on: bool) -> list[TextSpan]:
        """Letters that are placed one by one can't be ligatures, and a space between two chunks has to stay."""
        follows_on = chunk.first and self.positions.get(chunk.first, Position()).x is None
        if not (is_lettered or runs_on or follows_on):
            return chunk.spans
        features: tuple[tuple[str, int], ...] = (("liga", 0),) if is_lettered else ()
        if self.is_vertical:
            features += (("vert", 1),)
        styles = (
            span.style._replace(keeps_spaces=True, features=span.style.features + features) for span in chunk.spans
        )
        return [span._replace(style=style) for span, style in zip(chunk.spans, styles, strict=True)]

    def _set(self, chunk: _Chunk, runs_on: bool) -> SetPart:
        first = self.positions.get(chunk.first, Position())
        is_lettered = bool(self._moves(chunk) or self._with_lengths(chunk) or chunk.path or self.is_vertical)
        spans = self._spans(chunk, is_lettered, runs_on)
        if chunk.path and chunk.first == self.ranges[chunk.path].start:
            self.pen_x = self.pen_y = 0
        x = (self.pen_x if first.x is None else first.x) + first.dx
        y = (self.pen_y if first.y is None or chunk.path else first.y) + first.dy
        baseline, offset = self._baseline(chunk.path) if chunk.path else (None, 0)
        frame = self._frame(chunk, spans, x + offset, y, baseline)
        text = set_text(spans, frame, self.walker.fonts)
        self.pen_x, self.pen_y = text.end - offset, y
        if is_lettered:
            text.placed = [letter.placed for letter in self._lettered(chunk, text, frame, baseline)]
        return SetPart(text, spans, frame)

    def _lettered(self, chunk: _Chunk, text: SetText, frame: Frame, baseline: Baseline | None) -> list[Letter]:
        line, moves, style = letters.letters_of(text.placed, chunk.first), self._moves(chunk), chunk.scope.style
        longer, lower = letters.nudge(line, moves)
        for holder in self._with_lengths(chunk):
            wanted = holder.scope.across(holder.element.get("textLength"))
            with_glyphs = holder.element.get("lengthAdjust") == "spacingAndGlyphs"
            longer += letters.stretch(line, self.ranges[holder], wanted, with_glyphs)
        back = longer * _SHARES[frame.align]
        self.pen_x, self.pen_y = self.pen_x + longer - back, self.pen_y + lower
        for letter in line:
            letter.move(translation(-back, 0))
        if baseline and chunk.path:
            line = self._on_path(line, baseline, chunk.path.element)
            if chunk.end == self.ranges[chunk.path].stop:
                # What follows starts at the path's end: https://www.w3.org/TR/SVG2/text.html#TextpathLayoutRules
                self.pen_x, self.pen_y = baseline.at(baseline.length).point(0, 0)
        if self.is_vertical:
            middle = "x-height" if style.get("writing-mode", "").startswith("tb") else "em"
            letters.stand_upright(line, style.get("text-orientation") == "upright", middle)
        letters.turn(line, moves)
        return line

    def _on_path(self, line: list[Letter], baseline: Baseline, element: Element) -> list[Letter]:
        kept = list(baseline.bent(line, wraps=baseline.is_loop and _is_fitted(element)))
        if any(letter.text.strip() for letter in line if letter not in kept) and not _is_fitted(element):
            hint = "make the path longer, or give the <textPath> a data-min-size so that it shrinks"
            problem = Problem("text-overflow", "letters run off the end of their path, and are left out", hint)
            self.walker.complain(problem, self.text, "warning", in_words=True)
        return kept

    def _baseline(self, holder: Holder) -> tuple[Baseline, float]:
        """The path of a <textPath>, and how far along it the text is anchored."""
        element, stated_length = holder.element, ""
        if data := element.get("path"):
            outline = outline_for(data)
        else:
            target = self.walker.document.find((element.get("href") or "").removeprefix("#"))
            outline, stated_length = outline_of(self.walker, target, holder.scope), target.get("pathLength") or ""
        baseline = Baseline(outline, element.get("side") == "right")
        if not baseline.length:
            raise Problem("bad-svg", "the path of this text has no length")
        typed = element.get("startOffset") or "0"
        offset = values.length(typed, baseline.length, holder.scope.font_size)
        # https://www.w3.org/TR/SVG2/paths.html#PathLengthAttribute
        if "%" not in typed and (stated := values.length(stated_length or "0")):
            offset *= baseline.length / stated
        return baseline, offset

    def _frame(self, chunk: _Chunk, spans: list[TextSpan], x: float, y: float, baseline: Baseline | None) -> Frame:
        scope, align = chunk.scope, anchor_of(chunk.scope)
        share = _SHARES[align]
        if baseline and chunk.path and _is_fitted(chunk.path.element) and (sizes := points_of(spans, scope)):
            width = _room_on(baseline, x, share)
            rect = Rect(x - width * share, y, width, 0)
            return Frame(rect, align, "baseline", wrap=False, scales=scales_for(sizes, scope))
        width, whole = inline_size(self.text), next(iter(self.ranges)).scope
        if width and not baseline:
            # The text's own anchor places its box, and its words are aligned within that.
            align = anchor_of(whole)
            share = _SHARES[align]
        rect = Rect(x - width * share, y, width, 0)
        is_centred = whole.style.get("dominant-baseline") == "middle"
        return Frame(rect, align, "middle" if is_centred else "baseline", leading_of(scope))


def _measured(name: str, typed: str, scope: Scope) -> float:
    if name == "rotate":
        return values.length(typed)
    return scope.across(typed) if "x" in name else scope.down(typed)


def _room_on(baseline: Baseline, anchor: float, share: float) -> float:
    """The length of the longest text that stays on the path with this share of it before the anchor."""
    if baseline.is_loop:
        return baseline.length
    sides = ((anchor, share), (baseline.length - anchor, 1 - share))
    return max(min(room / part for room, part in sides if part), 1e-6)


def inline_size(text: Element) -> float:
    return values.length((text.get("inline-size") or "0").replace("auto", "0"))


def _is_fitted(path: Element) -> bool:
    """Words that the designer typed and saw on their path are left as they saw them."""
    holders = (path, *path.iterancestors("text"))
    return any(IS_FILLED in holder.attrib or "data-min-size" in holder.attrib for holder in holders)
