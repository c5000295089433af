"""Goes through a document, element by element, and gathers its nodes.

Cards that differ only in their words share a walker. What it found with no words in it is kept as Layers, so for the
next card it goes only to the texts.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.assets import GameFiles
from cardgen.base.diagnostics import Problem, Severity, did_you_mean
from cardgen.base.geometry import Outline, Rect
from cardgen.base.units import Size
from cardgen.game.model import Game
from cardgen.render.svg.document import IGNORED, Element, SvgDocument
from cardgen.render.svg.findings import DrawnElement, Fault, Findings, IconCredit, Topic
from cardgen.render.svg.languages import is_for
from cardgen.render.svg.scope import Scope
from cardgen.scene.digests import layer_of
from cardgen.scene.nodes import Face, Node
from cardgen.text.fonts import FontLibrary
from cardgen.text.style import Ink

_DEEPEST = 100
# https://www.w3.org/TR/SVG2/render.html#TermNeverRenderedElement
_NEVER_DRAWN = frozenset(
    """
    defs symbol clipPath mask filter pattern marker linearGradient radialGradient meshgradient hatch stop script font
    font-face view color-profile cursor tspan animate animateTransform animateMotion set
    """.split()
)
_ADVICE = {"foreignObject": "for text, use <text> with shape-inside; else export that part as a PNG"}
_CONDITIONS = frozenset({"display", "requiredExtensions", "systemLanguage"})
_EFFECTS = frozenset({"opacity", "clip-path", "mask", "filter", "mix-blend-mode", "isolation"})


class RunawayError(Problem):
    """It ends the face, since drawing on after it would only take longer."""


class PicturedFace(NamedTuple):
    """Another design's face, for a picture such as `face:Trap Bait`."""

    face: Face
    outline: Outline
    icons: tuple[IconCredit, ...]


DrawFunction = Callable[["Walker", Element, Scope], list[Node]]


@dataclass(frozen=True)
class Resources:
    """What every face of a game is drawn from."""

    game: Game
    files: GameFiles
    fonts: FontLibrary
    pictured_face: Callable[[str, Topic], PicturedFace | None]


@dataclass
class WalkState:
    """What one face is drawn with, and what drawing it has brought to light."""

    resources: Resources
    visible: Rect
    draw_functions: dict[str, DrawFunction]
    with_effects: Callable[["Walker", Element, Scope, list[Node]], list[Node]]
    same_sizes: Mapping[str, float]
    """For each `data-same-size`, the points that all of the deck's cards have room for."""
    lists_elements: bool = False
    diagram: Rect | None = None
    """The edge of a rulebook's diagram. On a card, a box or a banner, a picture may be meant to run off."""
    unit: float = 1
    """The millimetres in one unit of the template."""
    words: Sequence[str] = ()
    found: Findings = field(default_factory=Findings)
    word_uses: int = 0
    elements: int = 0
    filter_steps: float = 0
    depth: int = 0
    stacks: int = 0
    """How many stacks and rows are being laid out, one inside another."""
    _shown: list[SvgDocument] = field(default_factory=list)

    @property
    def game(self) -> Game:
        return self.resources.game

    @property
    def viewport(self) -> Size:
        return Size(self.visible.width, self.visible.height)

    def begin(self, words: Sequence[str]) -> None:
        self.words, self.found = words, Findings()
        self.elements = self.filter_steps = self.depth = 0

    @contextmanager
    def finding_apart(self) -> Iterator[Findings]:
        """What is found meanwhile is set apart, and counts only if the caller adds it, or if drawing fails."""
        outer, own = self.found, Findings()
        self.found = own
        try:
            yield own
        except Problem:
            outer.add(own)
            raise
        finally:
            self.found = outer

    @contextmanager
    def showing(self, document: SvgDocument) -> Iterator[None]:
        if document in self._shown:
            raise RunawayError("bad-svg", "this drawing shows itself", origin=document.place(document.root))
        self._shown.append(document)
        try:
            yield
        finally:
            self._shown.pop()


class Host(NamedTuple):
    """The <image> that shows a document."""

    walker: "Walker"
    element: Element


class ContextPaint(NamedTuple):
    """https://www.w3.org/TR/SVG2/painting.html#TermContextElement"""

    ink: Ink | None
    scope: Scope
    box: Rect | None


@dataclass
class _Stretch:
    """Among an element's children: one that has words in it, or a run of those that have none."""

    with_words: Element | None
    nodes: list[Node]
    found: Findings


class Walker:
    def __init__(self, document: SvgDocument, state: WalkState, host: Host | None = None) -> None:
        self.document, self.state, self.host = document, state, host
        self.fonts = state.resources.fonts
        self.context: dict[str, ContextPaint] = {}
        """What `context-fill` and `context-stroke` mean: the paints of the marked shape or the <use>."""
        self._following: list[Element] = []

    def element(
        self, element: Element, outer: Scope, draw: DrawFunction | None = None, given: Rect | None = None
    ) -> list[Node]:
        """`given` is a box in the units of `outer` that it is to be stretched to."""
        state, tag = self.state, str(element.tag)
        state.elements += 1
        if state.elements > limits.FACE_ELEMENTS or state.depth > _DEEPEST:
            what = f"{_DEEPEST} levels of groups" if state.depth > _DEEPEST else f"{limits.FACE_ELEMENTS:,} elements"
            raise RunawayError("limit", f"over the limit of {what} in a face", origin=self.document.place(element))
        if tag in _NEVER_DRAWN or not self.is_shown(element):
            return []
        state.depth += 1
        try:
            if tag not in state.draw_functions:
                hint = _ADVICE.get(tag) or did_you_mean(tag, state.draw_functions, "remove it")
                raise Problem("svg-unsupported", f"<{tag}> can't be drawn, and would be left out", hint)
            return self.drawn(element, outer, draw or state.draw_functions[tag], given)
        except RunawayError:
            raise
        except Problem as problem:
            self.complain(problem, element)
        except (ArithmeticError, ValueError):
            self.complain(Problem("bad-svg", "this has a number that is too large or too small to draw"), element)
        finally:
            state.depth -= 1
        return []

    def is_shown(self, element: Element) -> bool:
        if _CONDITIONS.isdisjoint(element.keys()):
            return True
        if element.get("display") == "none" or element.get("requiredExtensions") is not None:
            return False
        if is_for(element.get("systemLanguage"), self.state.game.language):
            return True
        # A <switch> has made its own choice.
        parent = element.getparent()
        return parent is not None and parent.tag == "switch"

    def drawn(self, element: Element, outer: Scope, draw: DrawFunction, given: Rect | None = None) -> list[Node]:
        scope, names = outer.within(element), element.keys()
        if scope.matrix.magnification < 1e-12:
            return []
        if given:
            scope = replace(scope, given=(scope.matrix.inverted() @ outer.matrix).rect(given), memo={})
        if IGNORED in names:
            name = element.get(IGNORED)
            problem = Problem("svg-unsupported", f'"{name}" does nothing as an attribute', f'write style="{name}: ..."')
            self.complain(problem, element, "warning")
        if "transform" in names and element.get("transform-box", "view-box") != "view-box":
            hint = "give the centre in the transform, as in rotate(30 10 20)"
            raise Problem("svg-unsupported", '"transform-box" can\'t be followed', hint)
        nodes = draw(self, element, scope)
        if self.state.lists_elements and not (self.host or self._following):
            self.state.found.elements.append(DrawnElement(element, outer, scope, nodes))
        return nodes if _EFFECTS.isdisjoint(names) else self.state.with_effects(self, element, scope, nodes)

    def children(self, parent: Element, scope: Scope) -> list[Node]:
        key = ("children", parent, *self.context.values())
        if key not in scope.memo:
            scope.memo[key] = self._first_walk(parent, scope)
            return [node for stretch in scope.memo[key] for node in stretch.nodes]
        nodes: list[Node] = []
        for stretch in scope.memo[key]:
            if stretch.with_words is None:
                self.state.found.add(stretch.found)
                nodes += stretch.nodes
            else:
                nodes += self.element(stretch.with_words, scope)
        return nodes

    def _first_walk(self, parent: Element, scope: Scope) -> list[_Stretch]:
        state = self.state
        stretches: list[_Stretch] = []
        found = state.found.lengths()
        for child in parent:
            uses_before, found_before = state.word_uses, found
            nodes = self.element(child, scope)
            found = state.found.lengths()
            if state.word_uses > uses_before:
                stretches.append(_Stretch(child, nodes, Findings()))
                continue
            if not stretches or stretches[-1].with_words is not None:
                stretches.append(_Stretch(None, [], Findings()))
            stretches[-1].nodes.extend(nodes)
            if found != found_before:
                stretches[-1].found.add(state.found.since(found_before))
        if parent is self.document.root or any(stretch.with_words is not None for stretch in stretches):
            for stretch in stretches:
                if stretch.with_words is None and stretch.nodes:
                    stretch.nodes = [layer_of(stretch.nodes)]
        return stretches

    def defined(self, definition: Element, user: Scope, is_clip: bool = False) -> Scope:
        """The scope of a definition: it has the style of the place where it stands, and the units of its user."""
        key = ("defined", definition, is_clip)
        if key not in user.memo:
            styled = Scope(user.matrix, user.viewport).down_to(definition)
            user.memo[key] = Scope(
                user.matrix, user.viewport, styled.style, styled.font_size, is_open=False, is_clip=is_clip
            )
        defined: Scope = user.memo[key]
        return defined

    @contextmanager
    def following(self, target: Element) -> Iterator[None]:
        if target in self._following:
            message = f'"{target.get("id")}" is used inside itself'
            raise RunawayError("bad-svg", message, origin=self.document.place(target))
        self._following.append(target)
        try:
            yield
        finally:
            self._following.pop()

    def fault(self, problem: Problem, element: Element, severity: Severity = "error", in_words: bool = False) -> Fault:
        if problem.typed and not in_words:
            element = _holder_of(problem.typed, element)
        origin = problem.origin or self.document.place(element)
        if self.host and origin is None:
            return self.host.walker.fault(problem, self.host.element, severity)
        number = -1 if self.host or problem.origin else self.document.numbers[element]
        return Fault(severity, problem.code, problem.message, problem.hint, origin, number, problem.typed, in_words)

    def complain(
        self, problem: Problem, element: Element, severity: Severity = "error", in_words: bool = False
    ) -> None:
        self.state.found.faults.append(self.fault(problem, element, severity, in_words))

    @contextmanager
    def blaming(self, definition: Element) -> Iterator[None]:
        """A fault in a gradient's stop, say, is there and not in each shape that uses it."""
        try:
            yield
        except RunawayError:
            raise
        except Problem as problem:
            self.complain(problem, definition)


def _holder_of(typed: str, user: Element) -> Element:
    """A property may have been given by a group round the element that uses it."""
    for element in (user, *user.iterancestors()):
        if any(typed in str(value) for value in element.values()):
            return element
    return user
