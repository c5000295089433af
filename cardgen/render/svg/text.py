"""A <text> element in; its nodes out, with whatever is wrong with it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, rotation, union
from cardgen.game.icons import Icon
from cardgen.game.vocabulary import UNKEYED
from cardgen.render.svg import letters
from cardgen.render.svg.art import draw_file
from cardgen.render.svg.document import Element
from cardgen.render.svg.filters import blurred
from cardgen.render.svg.findings import Findings, SameSize, TextBlock
from cardgen.render.svg.paints import served
from cardgen.render.svg.picture_windows import PictureWindow
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.text_frames import box_of, own_points, points_of, scales_for
from cardgen.render.svg.text_lines import PositionedText, SetPart, inline_size
from cardgen.render.svg.text_runs import TextSlot, aligned_as_one, runs_of, slots_of, spans_of, typed_words
from cardgen.render.svg.walker import Walker
from cardgen.scene.lettering import Letterer
from cardgen.scene.nodes import Node, Shape
from cardgen.scene.paths import rect_path
from cardgen.text.fallback import missing_glyphs
from cardgen.text.placing import Frame, PlacedText, set_text
from cardgen.text.style import Borrowed, TextSpan

_VERTICAL = ("tb", "tb-rl", "vertical-rl", "vertical-lr")
_WORDINGS_KEPT = 300


class _TextSetup(NamedTuple):
    """All of a text but its words, which is worked out once for all the cards."""

    slots: list[TextSlot]
    flows: bool
    frame: Frame | None
    turned: Matrix
    found: Findings


class FilledText(NamedTuple):
    """A text with the words that it has on this face."""

    spanned: list[tuple[TextSlot, list[TextSpan]]]
    frame: Frame | None
    turned: Matrix

    @property
    def spans(self) -> list[TextSpan]:
        return [span for _, spans in self.spanned for span in spans]

    @property
    def content(self) -> str:
        return "".join(run.typed for run, _ in self.spanned).replace(UNKEYED, "")


def _setup_of(walker: Walker, element: Element, scope: Scope, must_flow: bool) -> _TextSetup:
    key = ("text", must_flow)
    if key not in scope.memo:
        with walker.state.finding_apart() as found:
            turned = rotation(-90) if scope.style.get("writing-mode") in _VERTICAL else Matrix()
            frame = box_of(walker, element, scope, turned)
            flows = bool(must_flow or frame or inline_size(element))
            scope.memo[key] = _TextSetup(slots_of(walker, element, scope, flows), flows, frame, turned, found)
    setup: _TextSetup = scope.memo[key]
    return setup


def _words_for(walker: Walker, setup: _TextSetup) -> tuple[str, ...]:
    """A fault in a text's style, such as an unknown font, matters only on a card that has words in it."""
    words = typed_words(walker, setup.slots)
    if setup.found.faults and any(map(str.strip, words)):
        walker.state.found.add(setup.found)
    return words


def _filled(walker: Walker, element: Element, setup: _TextSetup, words: tuple[str, ...]) -> FilledText:
    runs = runs_of(setup.slots, words, setup.flows)
    # In the older kind of flowed text, each paragraph has an alignment of its own.
    if setup.flows and element.find("flowRegion") is None:
        runs = aligned_as_one(runs)
    spanned, starts_line = [], True
    for run in runs:
        spanned.append((run, spans_of(walker, run, element, setup.flows, starts_line)))
        starts_line = run.typed.rstrip(" ").endswith(("\n", "\\n"))
    return FilledText(spanned, setup.frame, setup.turned)


def flowing(walker: Walker, element: Element, scope: Scope) -> FilledText:
    """For a stack or a row, which gives it a frame."""
    setup = _setup_of(walker, element, scope, must_flow=True)
    return _filled(walker, element, setup, _words_for(walker, setup))


def text(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    """Each wording that a text has is set once."""
    wordings: dict[tuple[str, ...], tuple[list[Node], Findings]] = scope.memo.setdefault("wordings", {})
    setup = _setup_of(walker, element, scope, must_flow=False)
    words = _words_for(walker, setup)
    if words in wordings:
        nodes, found = wordings[words]
    else:
        with walker.state.finding_apart() as found:
            nodes = set_wording(walker, element, scope, _filled(walker, element, setup, words))
        if len(wordings) < _WORDINGS_KEPT:
            wordings[words] = nodes, found
    walker.state.found.add(found)
    return list(nodes)


def set_wording(walker: Walker, element: Element, scope: Scope, wording: FilledText) -> list[Node]:
    sizes = points_of(wording.spans, scope)
    if not sizes:
        return []
    frame, upright = wording.frame, wording.turned.inverted()
    block = TextBlock(element, scope, wording.content, [], frame=upright.rect(frame.rect) if frame else None)
    for part in _set(walker, block, wording, sizes):
        _judge(walker, block, part)
        block.placed += part.text.placed
    if wording.turned != Matrix():
        column = letters.letters_of(block.placed, 0)
        if frame:
            letters.stand_upright(column, scope.style.get("text-orientation") == "upright")
        block.placed = [letter.placed._replace(matrix=upright @ letter.placed.matrix) for letter in column]
    walker.state.found.texts.append(block)
    for word in block.placed:
        if isinstance(word.content, Icon):
            walker.state.found.credit(word.content)
    nodes: list[Node] = [_TemplateLetterer(walker, block).text(block.placed, scope.matrix)]
    if scope.is_measured:
        # Letters that are not painted still count: https://www.w3.org/TR/SVG2/coords.html#BoundingBoxes
        unseen = (word for word in block.placed if word.style.is_hidden or not word.style.leaves_ink)
        nodes += (Shape(rect_path(_cell(word)), matrix=scope.matrix) for word in unseen)
    return nodes


def _set(walker: Walker, block: TextBlock, wording: FilledText, sizes: list[float]) -> Iterable[SetPart]:
    """A frame with only one scale is given all those that the text may take."""
    frame, spans = wording.frame, wording.spans
    if frame is None:
        return PositionedText(walker, block.element, wording.spanned, wording.turned != Matrix()).set()
    if len(frame.scales) == 1:
        frame = replace(frame, scales=scales_for(sizes, block.scope, walker.state.same_sizes))
    return [SetPart(set_text(spans, frame, walker.fonts), spans, frame)]


def _cell(word: PlacedText) -> Rect:
    above, below = word.font.extent
    return word.matrix.rect(Rect(0, -above, word.advance, above + below))


def _judge(walker: Walker, block: TextBlock, part: SetPart) -> None:
    text, frame = part.text, part.frame
    if text.missing:
        walker.complain(missing_glyphs(text.missing), block.element, in_words=True)
    points = max(points_of(part.spans, block.scope), default=0) * text.scale
    if len(frame.scales) > 1:
        block.points = points
    excess = text.height / frame.rect.height - 1 if frame.rect.height else 0
    if text.too_wide or excess > 1e-5:
        walker.complain(_overflow(block.content, frame, excess, points), block.element, in_words=True)
        block.overflows = True
    elif block.points and (name := block.scope.style.get("data-same-size", "none")) != "none":
        walker.state.found.same_sizes.append(SameSize(name, own_points(block.scope) * text.scale))


def _overflow(content: str, frame: Frame, excess: float, points: float) -> Problem:
    holder = "box" if frame.rect.height or frame.wrap else "path"
    if excess > 1e-5:
        hint = f"it needs {max(excess, 0.01):.0%} more room: shorten it, or make its box larger"
    else:
        hint = f"{'a word' if frame.wrap else 'it'} is wider than the {holder}: shorten it"
    message = f"{excerpt(content)} does not fit its {holder}, even at {round(points, 2):g} pt"
    return Problem("text-overflow", message, hint)


def excerpt(content: str) -> str:
    words = " ".join(content.split())
    return f'"{words}"' if len(words) <= 36 else f'"{words[:32].rstrip()}..."'


class _TemplateLetterer(Letterer):
    def __init__(self, walker: Walker, block: TextBlock) -> None:
        super().__init__(partial(icon_nodes, walker, block.element))
        self.walker, self.block = walker, block

    @cached_property
    def _bounds(self) -> Rect:
        return union(map(_cell, self.block.placed)) or Rect(0, 0, 0, 0)

    def borrowed(self, shape: Shape, ink: Borrowed, is_stroke: bool) -> Iterable[Node]:
        return served(self.walker, shape, ink, is_stroke, self.block.scope, self._bounds)

    def blurred(self, nodes: Sequence[Node], deviation: float) -> Iterable[Node]:
        return blurred(self.walker, list(nodes), deviation)


def icon_nodes(walker: Walker, element: Element, icon: Icon, matrix: Matrix) -> Sequence[Node]:
    """An icon that is a file, in a box one unit high."""
    window, scope = PictureWindow(Rect(0, 0, icon.aspect, 1)), Scope(matrix, walker.state.viewport)
    return draw_file(walker, icon.link, element, scope, window, str(icon.color or "black"))
