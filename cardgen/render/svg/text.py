"""A <text> element in; its nodes out, with whatever is wrong with it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.base.colors import Color
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, rotation, union
from cardgen.base.units import Size
from cardgen.game.icons import Icon
from cardgen.game.vocabulary import UNKEYED
from cardgen.render.svg import letters
from cardgen.render.svg.art import draw_file
from cardgen.render.svg.document import Element
from cardgen.render.svg.paints import served
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.text_frames import box_of, own_points, points_of, scales_for
from cardgen.render.svg.text_lines import PositionedText, inline_size
from cardgen.render.svg.text_runs import TextSlot, aligned_as_one, runs_of, slots_of, spans_of, typed_words
from cardgen.render.svg.walker import SameSize, Walker
from cardgen.scene.lettering import Letterer
from cardgen.scene.nodes import Node, Shape
from cardgen.scene.paths import rect_path
from cardgen.text.fallback import missing_glyphs
from cardgen.text.placing import Frame, PlacedText, SetText, set_text
from cardgen.text.style import Borrowed, TextSpan

_VERTICAL = ("tb", "tb-rl", "vertical-rl", "vertical-lr")
_MOST_KEPT = 300


@dataclass(eq=False)
class TextBlock:
    """A text as it was set, for the checks on where it lies."""

    element: Element
    scope: Scope
    content: str
    placed: list[PlacedText]
    points: float | None = None
    """The size that it was fitted to, if it may shrink."""
    overflows: bool = False

    @cached_property
    def ink(self) -> list[Rect]:
        """A box round each word, in its own units."""
        boxes = ((each, each.ink) for each in self.placed if not each.style.is_hidden)
        return [
            each.matrix.rect(ink.grown(-ink.height / 20) if isinstance(each.content, Icon) else ink)
            for each, ink in boxes
            if ink
        ]

    @cached_property
    def box(self) -> Rect | None:
        """On the face."""
        return self.scope.matrix.rect(box) if (box := union(self.ink)) else None

    @property
    def is_solid(self) -> bool:
        inks = (each.style.fill for each in self.placed[:1])
        return self.scope.opacity * next((ink.alpha for ink in inks if isinstance(ink, Color)), 1) > 0.5


class FilledText(NamedTuple):
    """The words that a text has on this face."""

    spanned: list[tuple[TextSlot, list[TextSpan]]]
    frame: Frame | None
    turned: Matrix

    @property
    def spans(self) -> list[TextSpan]:
        return [span for _, each in self.spanned for span in each]

    @property
    def content(self) -> str:
        return "".join(run.typed for run, _ in self.spanned).replace(UNKEYED, "")


def _words(walker: Walker, element: Element, scope: Scope, must_flow: bool) -> tuple[Any, tuple[str, ...]]:
    """A text's styles are worked out once."""
    found = walker.state.found
    if (key := ("text", must_flow)) not in scope.memo:
        start = len(found)
        turned = rotation(-90) if scope.style.get("writing-mode") in _VERTICAL else Matrix()
        frame = box_of(walker, element, scope, turned)
        flows = bool(must_flow or frame or inline_size(element))
        scope.memo[key] = (slots_of(walker, element, scope, flows), flows, frame, turned), found[start:]
        del found[start:]
    setup, faults = scope.memo[key]
    words = typed_words(walker, setup[0])
    found += faults if any(map(str.strip, words)) else ()
    return setup, words


def _wording(walker: Walker, element: Element, setup: Any, words: tuple[str, ...]) -> FilledText:
    slots, flows, frame, turned = setup
    runs = runs_of(slots, words, flows)
    # In the older kind of flowed text, each paragraph has an alignment of its own.
    if flows and element.find("flowRegion") is None:
        runs = aligned_as_one(runs)
    starts = [True, *(run.typed.rstrip(" ").endswith(("\n", "\\n")) for run in runs)]
    spans = (spans_of(walker, run, element, flows, start) for run, start in zip(runs, starts, strict=False))
    return FilledText(list(zip(runs, spans, strict=True)), frame, turned)


def flowing(walker: Walker, element: Element, scope: Scope) -> FilledText:
    """For a stack or a row, which gives it a frame."""
    return _wording(walker, element, *_words(walker, element, scope, True))


def text(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    """Each wording that a text has is set once."""
    found, wordings = walker.state.found, scope.memo.setdefault("wordings", {})
    setup, words = _words(walker, element, scope, False)
    if words in wordings:
        nodes, known = wordings[words]
        found += known
        return list(nodes)
    start = len(found)
    nodes = set_wording(walker, element, scope, _wording(walker, element, setup, words))
    if len(wordings) < _MOST_KEPT:
        wordings[words] = nodes, found[start:]
    return list(nodes)


def set_wording(walker: Walker, element: Element, scope: Scope, wording: FilledText) -> list[Node]:
    """A frame with only one scale finds its own."""
    (spanned, frame, turned), spans = wording, wording.spans
    if not (sizes := points_of(spans, scope)):
        return []
    block, is_vertical = TextBlock(element, scope, wording.content, []), turned != Matrix()
    if frame:
        if len(frame.scales) == 1:
            frame = replace(frame, scales=scales_for(sizes, scope, walker.state.same_sizes))
        parts: Iterable[tuple[SetText, list[TextSpan], Frame]] = [(set_text(spans, frame, walker.fonts), spans, frame)]
    else:
        parts = PositionedText(walker, element, spanned, is_vertical).set()
    for part, own_spans, own_frame in parts:
        _judge(walker, block, part, own_spans, own_frame)
        block.placed += part.placed
    if is_vertical:
        each = letters.letters_of(block.placed, 0)
        letters.stand_upright(each if frame else (), scope.style.get("text-orientation") == "upright")
        block.placed = [letter.placed._replace(matrix=turned.inverted() @ letter.placed.matrix) for letter in each]
    walker.state.found += [block, *(each.content for each in block.placed if isinstance(each.content, Icon))]
    nodes: list[Node] = [_TemplateLetterer(walker, block).text(block.placed, scope.matrix)]
    if scope.is_measured:
        # Letters that are not painted still count: https://www.w3.org/TR/SVG2/coords.html#BoundingBoxes
        unseen = (each for each in block.placed if each.style.is_hidden or not each.style.leaves_ink)
        nodes += (Shape(rect_path(_cell(each)), matrix=scope.matrix) for each in unseen)
    return nodes


def _cell(each: PlacedText) -> Rect:
    above, below = each.font.extent
    return each.matrix.rect(Rect(0, -above, each.advance, above + below))


def _judge(walker: Walker, block: TextBlock, text: SetText, spans: list[TextSpan], frame: Frame) -> None:
    if text.missing:
        walker.complain(missing_glyphs(text.missing), block.element, in_words=True)
    points = max(points_of(spans, block.scope), default=0) * text.scale
    if len(frame.scales) > 1:
        block.points = points
    excess = text.height / frame.rect.height - 1 if frame.rect.height else 0
    if text.too_wide or excess > 1e-5:
        holder = "box" if frame.rect.height or frame.wrap else "path"
        if excess > 1e-5:
            hint = f"it needs {max(excess, 0.01):.0%} more room: shorten it, or make its box larger"
        else:
            hint = f"{'a word' if frame.wrap else 'it'} is wider than the {holder}: shorten it"
        message = f"{excerpt(block.content)} does not fit its {holder}, even at {round(points, 2):g} pt"
        walker.complain(Problem("text-overflow", message, hint), block.element, in_words=True)
        block.overflows = True
    elif block.points and (name := block.scope.style.get("data-same-size", "none")) != "none":
        walker.state.found.append(SameSize(name, own_points(block.scope) * text.scale))


def excerpt(content: str) -> str:
    words = " ".join(content.split())
    return f'"{words}"' if len(words) <= 36 else f'"{words[:32].rstrip()}..."'


class _TemplateLetterer(Letterer):
    def __init__(self, walker: Walker, block: TextBlock) -> None:
        super().__init__(self._icon)
        self.walker, self.block = walker, block

    def _icon(self, icon: Icon, matrix: Matrix) -> Sequence[Node]:
        return icon_nodes(self.walker, self.block.element, icon, matrix)

    @cached_property
    def _bounds(self) -> Rect:
        return union(map(_cell, self.block.placed)) or Rect(0, 0, 0, 0)

    def borrowed(self, shape: Shape, ink: Borrowed, is_stroke: bool) -> Iterable[Node]:
        return served(self.walker, shape, ink, is_stroke, self.block.scope, self._bounds)

    def blurred(self, nodes: Sequence[Node], deviation: float) -> Iterable[Node]:
        from cardgen.render.svg.filters import blurred

        return blurred(self.walker, list(nodes), deviation)


def icon_nodes(walker: Walker, element: Element, icon: Icon, matrix: Matrix) -> Sequence[Node]:
    """An icon that is a file, in a box one unit high."""
    frame, scope = Rect(0, 0, icon.aspect, 1), Scope(matrix, Size(*walker.state.visible[2:]))
    return draw_file(walker, str(icon.file), element, scope, frame, "", str(icon.color or "black"))
