"""Text that sits at positions or on paths, and not in a box."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Rect, translation
from cardgen.render.svg import letters, values
from cardgen.render.svg.document import IS_FILLED, Element
from cardgen.render.svg.letters import Baseline, Position
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.shapes import outline_for
from cardgen.render.svg.text_frames import anchor_of, leading_of, outline_of, points_of, scales_for
from cardgen.render.svg.text_runs import POSITIONS, Holder, TextSlot
from cardgen.render.svg.walker import Walker
from cardgen.text.placing import Frame, SetText, set_text
from cardgen.text.style import TextSpan

_SHARES = {"start": 0, "center": 0.5, "end": 1}


@dataclass
class _Chunk:
    """Text that is anchored as one."""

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
        start = 0
        for run, spans in runs:
            end = start + sum(map(_length, spans))
            self.ranges |= {
                holder: range(self.ranges.get(holder, range(start, end)).start, end) for holder in run.holders
            }
            start = end
        self.positions: dict[int, Position] = {}
        for holder, span in self.ranges.items():
            if holder.element.tag != "textPath":
                self._read_positions(holder, span)
        self.pen = (0.0, 0.0)

    def _read_positions(self, holder: Holder, span: range) -> None:
        for name in POSITIONS:
            if (typed := holder.element.get(name)) is None:
                continue
            measure = values.length if name == "rotate" else holder.scope.across if "x" in name else holder.scope.down
            numbers = [measure(word) for word in typed.replace(",", " ").split() or [typed]]
            numbers += numbers[-1:] * len(span) if name == "rotate" else []
            if self.is_vertical and name != "rotate":
                # A column is set as a line, and then turned.
                name, numbers = name.translate({120: "y", 121: "x"}), [-n if "x" in name else n for n in numbers]
            for index, number in zip(span, numbers, strict=False):
                setattr(self.positions.setdefault(index, Position()), name, number)

    def _chunks(self) -> list[_Chunk]:
        chunks: list[_Chunk] = []
        anchored = {index for index, place in self.positions.items() if (place.x, place.y) != (None, None)}
        at = 0
        for run, spans in self.runs:
            path = next((holder for holder in run.holders if holder.element.tag == "textPath"), None)
            for span in spans:
                cuts = sorted({0, *(index - at for index in anchored if at < index < at + _length(span))})
                for start, end in itertools.pairwise([*cuts, _length(span)]):
                    if start == end:
                        continue
                    if not chunks or at + start in anchored or chunks[-1].path is not path:
                        chunks.append(_Chunk(at + start, run.scope, path))
                    chunks[-1].spans.append(span if span.icon else span._replace(text=span.text[start:end]))
                    chunks[-1].end = at + end
                at += _length(span)
        return chunks

    def set(self) -> Iterator[tuple[SetText, list[TextSpan], Frame]]:
        chunks = self._chunks()
        for chunk, following in itertools.zip_longest(chunks, chunks[1:]):
            runs_on = following and self.positions.get(following.first, Position()).x is None
            yield self._set(chunk, bool(runs_on))

    def _set(self, chunk: _Chunk, runs_on: bool) -> tuple[SetText, list[TextSpan], Frame]:
        scope, first = chunk.scope, self.positions.get(chunk.first, Position())
        moves = {
            index: position if index > chunk.first else Position(rotate=position.rotate)
            for index, position in self.positions.items()
            if chunk.first <= index < chunk.end
            and (position.rotate or index > chunk.first and (position.dx or position.dy))
        }
        lengths = [
            (h, span)
            for h, span in reversed(self.ranges.items())
            if h.element.get("textLength")
            and chunk.first in range(span.start - (chunk.end - chunk.first) + 1, span.stop)
        ]
        is_lettered = bool(moves or lengths or chunk.path or self.is_vertical)
        spans = chunk.spans
        if is_lettered or runs_on or (first.x is None and chunk.first):
            features = (("liga", 0), *[("vert", 1)] * self.is_vertical) if is_lettered else ()
            spans = [
                s._replace(style=s.style._replace(keeps_spaces=True, features=s.style.features + features))
                for s in spans
            ]
        if chunk.path and chunk.first == self.ranges[chunk.path].start:
            self.pen = (0, 0)
        x = (self.pen[0] if first.x is None else first.x) + first.dx
        y = (self.pen[1] if first.y is None or chunk.path else first.y) + first.dy
        baseline, offset = self._baseline(chunk.path) if chunk.path else (None, 0)
        frame = self._frame(chunk, spans, x + offset, y, baseline)
        text = set_text(spans, frame, self.walker.fonts)
        self.pen = text.end - offset, y
        if not is_lettered:
            return text, spans, frame
        each = letters.letters_of(text.placed, chunk.first)
        longer, lower = letters.nudge(each, moves)
        for holder, span in lengths:
            wanted = holder.scope.across(holder.element.get("textLength"))
            longer += letters.stretch(each, span, wanted, holder.element.get("lengthAdjust") == "spacingAndGlyphs")
        back = longer * _SHARES[frame.align]
        self.pen = self.pen[0] + longer - back, y + lower
        for letter in each:
            letter.move(translation(-back, 0))
        if baseline and chunk.path:
            each = self._on_path(each, baseline, chunk.path.element)
            if chunk.end == self.ranges[chunk.path].stop:
                # What follows starts at the path's end: https://www.w3.org/TR/SVG2/text.html#TextpathLayoutRules
                self.pen = baseline.at(baseline.length).point(0, 0)
        if self.is_vertical:
            middle = "x-height" if scope.style.get("writing-mode", "").startswith("tb") else "em"
            letters.stand_upright(each, scope.style.get("text-orientation") == "upright", middle)
        letters.turn(each, moves)
        text.placed = [letter.placed for letter in each]
        return text, spans, frame

    def _on_path(self, each: list[letters.Letter], baseline: Baseline, element: Element) -> list[letters.Letter]:
        kept = list(baseline.bent(each, wraps=baseline.is_loop and _is_fitted(element)))
        if any(letter.text.strip() for letter in each if letter not in kept) and not _is_fitted(element):
            hint = "make the path longer, or give the <textPath> a data-min-size so that it shrinks"
            problem = Problem("text-overflow", "letters run off the end of their path, and are left out", hint)
            self.walker.complain(problem, self.text, "warning", in_words=True)
        return kept

    def _baseline(self, holder: Holder) -> tuple[Baseline, float]:
        element = holder.element
        target = (
            None if element.get("path") else self.walker.document.find((element.get("href") or "").removeprefix("#"))
        )
        outline = (
            outline_for(element.get("path") or "") if target is None else outline_of(self.walker, target, holder.scope)
        )
        baseline = Baseline(outline, element.get("side") == "right")
        if not baseline.length:
            raise Problem("bad-svg", "the path of this text has no length")
        typed = element.get("startOffset") or "0"
        stated = values.length(target.get("pathLength") or "0") if target is not None and "%" not in typed else 0
        return baseline, values.length(typed, baseline.length, holder.scope.font_size) * (
            baseline.length / stated if stated else 1
        )

    def _frame(self, chunk: _Chunk, spans: list[TextSpan], x: float, y: float, baseline: Baseline | None) -> Frame:
        scope, align = chunk.scope, anchor_of(chunk.scope)
        share = _SHARES[align]
        if baseline and chunk.path and _is_fitted(chunk.path.element) and (sizes := points_of(spans, scope)):
            rooms = [room / part for room, part in ((x, share), (baseline.length - x, 1 - share)) if part]
            width = baseline.length if baseline.is_loop else max(min(rooms), 1e-6)
            return Frame(
                Rect(x - width * share, y, width, 0), align, "baseline", wrap=False, scales=scales_for(sizes, scope)
            )
        width, whole = inline_size(self.text), next(iter(self.ranges)).scope
        if width and not baseline:
            # The text's own anchor places its box, and its words are aligned within that.
            align = anchor_of(whole)
            share = _SHARES[align]
        is_centred = whole.style.get("dominant-baseline") == "middle"
        return Frame(
            Rect(x - width * share, y, width, 0), align, "middle" if is_centred else "baseline", leading_of(scope)
        )


def inline_size(text: Element) -> float:
    return values.length((text.get("inline-size") or "0").replace("auto", "0"))


def _is_fitted(path: Element) -> bool:
    """Words that the designer typed and saw on their path are left as they saw them."""
    return any(
        IS_FILLED in each.attrib or "data-min-size" in each.attrib for each in (path, *path.iterancestors("text"))
    )
