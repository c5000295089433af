"""Goes through a document, element by element, and gathers its nodes.

Cards that differ only in their words share a walker. What it found with no words in it is kept as Layers, so for the
next card it goes only to the texts.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.base import limits
from cardgen.base.assets import GameFiles
from cardgen.base.diagnostics import Origin, Problem, Severity, did_you_mean
from cardgen.base.geometry import Rect
from cardgen.game.model import Game
from cardgen.render.svg.document import IGNORED, Document, Element
from cardgen.render.svg.languages import is_for
from cardgen.render.svg.scope import Scope
from cardgen.scene.digests import layer_of
from cardgen.scene.nodes import Node
from cardgen.text.fonts import FontLibrary

if TYPE_CHECKING:
    from cardgen.text.style import Ink

_DEEPEST = 100
_NEVER_DRAWN = frozenset(
    [
        "defs",
        "symbol",
        "clipPath",
        "mask",
        "filter",
        "pattern",
        "marker",
        "linearGradient",
        "radialGradient",
        "meshgradient",
        "hatch",
        "stop",
        "script",
        "font",
        "font-face",
        "view",
        "color-profile",
        "cursor",
        "tspan",
        "animate",
        "animateTransform",
        "animateMotion",
        "set",
    ]
)
_ADVICE = {"foreignObject": "for text, use <text> with shape-inside; else export that part as a PNG"}
_EFFECTS = frozenset({"opacity", "clip-path", "mask", "filter", "mix-blend-mode", "isolation"})


class Fault(NamedTuple):
    severity: Severity
    code: str
    message: str
    hint: str
    origin: Origin | None
    """In a template or an SVG file, unless a value is already known to be the cause."""
    element: int = -1
    """The number of the template's element, in which a value may have been printed."""
    typed: str = ""
    is_in_words: bool = False
    """Whether it is in the element's words, and not in its attributes."""

    @classmethod
    def of(cls, problem: Problem, severity: Severity = "error") -> "Fault":
        return cls(severity, problem.code, problem.message, problem.hint, problem.origin)


class Mention(NamedTuple):
    """Something outside the design that its face shows. The face is good only for as long as this holds."""

    question: str
    answer: str


class SameSize(NamedTuple):
    name: str
    points: float


class Runaway(Problem):
    """Drawing on after this would only take longer."""


DrawFunction = Callable[["Walker", Element, Scope], list[Node]]


@dataclass
class WalkState:
    """What one face is drawn with, and what drawing it has brought to light."""

    game: Game
    files: GameFiles
    fonts: FontLibrary
    visible: Rect
    draw_functions: dict[str, DrawFunction]
    with_effects: Callable[["Walker", Element, Scope, list[Node]], list[Node]]
    unit: float = 1
    """The millimetres in one unit of the template."""
    same_sizes: Mapping[str, float] = field(default_factory=dict)
    """For each `data-same-size`, the points that all of the deck's cards have room for."""
    words: Sequence[str] = ()
    found: list[Any] = field(default_factory=list)
    """Faults, icons, the files that were looked for, mentions, sizes to share, and blocks of text."""
    word_uses: int = 0
    elements: int = 0
    filter_steps: float = 0
    depth: int = 0
    stacks: int = 0
    """How many stacks and rows are being laid out, one inside another."""
    _shown: list[Document] = field(default_factory=list)

    def begin(self, words: Sequence[str]) -> None:
        self.words, self.found, self.elements, self.filter_steps, self.depth = words, [], 0, 0, 0

    @contextmanager
    def showing(self, document: Document) -> Iterator[None]:
        if document in self._shown:
            raise Runaway("bad-svg", "this drawing shows itself", origin=document.place(document.root))
        self._shown.append(document)
        try:
            yield
        finally:
            self._shown.pop()


class Walker:
    def __init__(self, document: Document, state: WalkState, host: tuple["Walker", Element] | None = None) -> None:
        """`host` is the <image> that shows this document, if it is not the template."""
        self.document, self.state, self.host, self.fonts = document, state, host, state.fonts
        self.context: dict[str, tuple[Ink | None, Scope, Rect | None]] = {}
        """What `context-fill` and `context-stroke` mean: the paints of the marked shape or the <use>."""
        self._following: list[Element] = []

    def element(self, element: Element, outer: Scope, draw: DrawFunction | None = None) -> list[Node]:
        state, tag = self.state, element.tag
        state.elements += 1
        if state.elements > limits.FACE_ELEMENTS or state.depth > _DEEPEST:
            what = f"{_DEEPEST} levels of groups" if state.depth > _DEEPEST else f"{limits.FACE_ELEMENTS:,} elements"
            raise Runaway("limit", f"over the limit of {what} in a face", origin=self.document.place(element))
        if tag in _NEVER_DRAWN or not self.is_shown(element):
            return []
        state.depth += 1
        try:
            if tag not in state.draw_functions:
                hint = _ADVICE.get(str(tag)) or did_you_mean(str(tag), state.draw_functions, "remove it")
                raise Problem("svg-unsupported", f"<{tag!s}> can't be drawn, and would be left out", hint)
            return self.drawn(element, outer, draw or state.draw_functions[str(tag)])
        except Runaway:
            raise
        except Problem as problem:
            self.complain(problem, element)
        except (ArithmeticError, ValueError):
            self.complain(Problem("bad-svg", "this has a number that is too large or too small to draw"), element)
        finally:
            state.depth -= 1
        return []

    def is_shown(self, element: Element) -> bool:
        if element.get("display") == "none" or element.get("requiredExtensions") is not None:
            return False
        if is_for(element.get("systemLanguage"), self.state.game.language):
            return True
        # A <switch> has made its own choice.
        parent = element.getparent()
        return parent is not None and parent.tag == "switch"

    def drawn(self, element: Element, outer: Scope, draw: DrawFunction) -> list[Node]:
        scope, names = outer.within(element), element.keys()
        if scope.matrix.magnification < 1e-12:
            return []
        if IGNORED in names:
            name = element.get(IGNORED)
            problem = Problem("svg-unsupported", f'"{name}" does nothing as an attribute', f'write style="{name}: ..."')
            self.complain(problem, element, "warning")
        if "transform" in names and element.get("transform-box", "view-box") != "view-box":
            hint = "give the centre in the transform, as in rotate(30 10 20)"
            raise Problem("svg-unsupported", '"transform-box" can\'t be followed', hint)
        nodes = draw(self, element, scope)
        return nodes if _EFFECTS.isdisjoint(names) else self.state.with_effects(self, element, scope, nodes)

    def children(self, parent: Element, scope: Scope) -> list[Node]:
        state = self.state
        nodes: list[Node] = []
        if (plan := scope.memo.get(key := ("children", parent, *self.context.values()))) is not None:
            for step, found in plan:
                state.found += found
                nodes += step if isinstance(step, list) else self.element(step, scope)
            return nodes
        steps: list[tuple[Element | None, list[Node], list[Any]]] = []
        for child in parent:
            uses, start = state.word_uses, len(state.found)
            drawn = self.element(child, scope)
            if state.word_uses > uses:
                steps.append((child, drawn, []))
                continue
            if not steps or steps[-1][0] is not None:
                steps.append((None, [], []))
            steps[-1][1].extend(drawn)
            steps[-1][2].extend(state.found[start:])
        is_layered = parent is self.document.root or any(worded is not None for worded, _, _ in steps)
        plan = scope.memo[key] = []
        for worded, drawn, found in steps:
            drawn = [layer_of(drawn)] if worded is None and drawn and is_layered else drawn
            plan.append((drawn if worded is None else worded, found))
            nodes += drawn
        return nodes

    def defined(self, definition: Element, user: Scope, **changes: Any) -> Scope:
        """The scope of a definition: it has the style of the place where it stands, and the units of its user."""
        if (key := ("defined", definition, *changes.items())) not in user.memo:
            scope = Scope(user.matrix, user.viewport)
            for holder in (*reversed(list(definition.iterancestors())), definition):
                scope = scope.within(holder)
            own = Scope(user.matrix, user.viewport, scope.style, scope.font_size, is_open=False, **changes)
            user.memo[key] = own
        defined: Scope = user.memo[key]
        return defined

    @contextmanager
    def following(self, target: Element) -> Iterator[None]:
        if target in self._following:
            raise Runaway("bad-svg", f'"{target.get("id")}" is used inside itself', origin=self.document.place(target))
        self._following.append(target)
        try:
            yield
        finally:
            self._following.pop()

    def fault(self, problem: Problem, element: Element, severity: Severity = "error", in_words: bool = False) -> Fault:
        if problem.typed and not in_words:
            # A property may have been given by a group round the element that uses it.
            holders = (
                e for e in (element, *element.iterancestors()) if any(problem.typed in str(v) for v in e.values())
            )
            element = next(holders, element)
        origin = problem.origin or self.document.place(element)
        if self.host and origin is None:
            return self.host[0].fault(problem, self.host[1], severity)
        number = -1 if self.host or problem.origin else self.document.numbers[element]
        return Fault(severity, problem.code, problem.message, problem.hint, origin, number, problem.typed, in_words)

    def complain(
        self, problem: Problem, element: Element, severity: Severity = "error", in_words: bool = False
    ) -> None:
        self.state.found.append(self.fault(problem, element, severity, in_words))

    @contextmanager
    def blaming(self, definition: Element) -> Iterator[None]:
        """A fault in a gradient's stop, say, is there and not in each shape that uses it."""
        try:
            yield
        except Runaway:
            raise
        except Problem as problem:
            self.complain(problem, definition)
