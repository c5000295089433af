"""A face's SVG without its words. Cards that differ only in their words share one, and it is parsed and walked once."""

import html
import re
from collections.abc import Callable, Iterable, Sequence

from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.geometry import Matrix, Rect, onto, scaling, translation
from cardgen.base.units import BLEED, CSS_PIXELS, Size
from cardgen.game.model import BANNER, FIGURE, Component
from cardgen.game.pictures import without_placements
from cardgen.game.vocabulary import UNKEYED
from cardgen.load.templates.source import READY_LAYOUT
from cardgen.render.finished_art import drawing_bleed
from cardgen.render.svg import art, groups, structure, text, values
from cardgen.render.svg.document import Element, parse_svg
from cardgen.render.svg.effects import with_effects
from cardgen.render.svg.findings import Findings, SameSize
from cardgen.render.svg.links import with_own_fonts
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.shapes import SHAPES
from cardgen.render.svg.text_marks import WORDS
from cardgen.render.svg.walker import DrawFunction, Resources, Walker, WalkState
from cardgen.scene.nodes import Node, with_bleed

_DRAW_FUNCTIONS: dict[str, DrawFunction] = dict.fromkeys(SHAPES, structure.shape)
_DRAW_FUNCTIONS.update(
    g=groups.group,
    a=Walker.children,
    switch=structure.switch,
    svg=structure.nested_svg,
    use=structure.use,
    image=art.image,
    text=text.text,
)
_STRETCH_ALLOWED = 0.02
TAG = r"""<(?:[^>"']++|"[^"]*+"|'[^']*+')*+>"""
TEXT = re.compile(rf"(?=<(?P<name>text|flowRoot)\s)(?P<start>{TAG})(?<!/>)(?P<content>.*?)(?=</\1>)", re.DOTALL)
_NEEDS_THE_PARSER = re.compile(r"<[!?]|&(?!(?:amp|lt|gt|quot|apos|#3[49]);)")


def without_words(svg: str) -> tuple[str, list[str]]:
    """The SVG with the words of each <text> taken out and numbered, and those words."""
    words: list[str] = []

    def take(text: re.Match[str]) -> str:
        content = without_placements(text["content"])
        if _NEEDS_THE_PARSER.search(content):
            return text["start"] + content
        # Words and tags come by turns.
        parts = re.split(f"({TAG})", content) if "<" in content else [content]
        for index in range(0, len(parts), 2):
            words.append(html.unescape(parts[index]))
            parts[index] = f"{WORDS}{len(words) - 1};"
        return text["start"] + "".join(parts)

    if UNKEYED in svg:
        svg = re.sub(TAG, lambda tag: tag[0].replace(UNKEYED, ""), svg)
    return TEXT.sub(take, svg.replace(WORDS, "\ufffd")), words


def _page_of(root: Element) -> Size | None:
    """In millimetres, if its width and height are in units of paper."""
    sides = [root.get(name, "").strip() for name in ("width", "height")]
    if not all(side.endswith(("mm", "cm", "in", "pt")) for side in sides):
        return None
    return Size(*(values.length(side) / CSS_PIXELS["mm"] for side in sides))


def _has_the_shape(width: float, height: float, size: Size) -> bool:
    return height > 0 and abs(width / height / (size.width / size.height) - 1) <= _STRETCH_ALLOWED


class WordlessSvg:
    def __init__(
        self,
        svg: str,
        component: Component,
        resources: Resources,
        stamped: Callable[[str], Origin | None],
        same_sizes: Iterable[SameSize] = (),
    ) -> None:
        document = parse_svg(svg.encode(), lambda stamp, _: stamped(stamp))
        state = WalkState(resources, with_bleed(component.size), _DRAW_FUNCTIONS, with_effects, dict(same_sizes))
        if component.kind == FIGURE and component.size != BANNER:
            state.diagram = Rect(0, 0, *component.size)
        self.walker = with_own_fonts(Walker(document, state))
        try:
            box = values.view_box_of(document.root, component.size)
            self._scope = Scope(self._fitting(box, component), Size(box.width, box.height))
        except Problem as problem:
            problem.origin = document.place(document.root)
            raise
        state.unit = self._scope.matrix.magnification
        self._found_in_parsing = state.found

    def _fitting(self, box: Rect, component: Component) -> Matrix:
        """From the units of the viewBox to millimetres on the face."""
        root, size = self.walker.document.root, component.size
        bleed = 0 if component.kind == FIGURE else drawing_bleed(Size(box.width, box.height), _page_of(root), size)
        if bleed:
            return onto(Rect(0, 0, *size).grown(bleed)) @ onto(box).inverted()
        if not _has_the_shape(box.width, box.height, size):
            width, height = (values.length(root.get(name) or "0") for name in ("width", "height"))
            if _has_the_shape(width, height, size):
                return values.fitted(box, Rect(0, 0, *size), root.get("preserveAspectRatio") or "")
            self.walker.complain(_wrong_shape(box, component, root.get(READY_LAYOUT)), root)
        return scaling(size.width / box.width, size.height / box.height) @ translation(-box.x, -box.y)

    def forget(self) -> None:
        self._scope.forget()

    def draw(self, words: Sequence[str]) -> tuple[list[Node], Findings]:
        """Its nodes with these words, and all that drawing them brought to light."""
        state = self.walker.state
        state.begin(words)
        state.found.add(self._found_in_parsing)
        nodes = self.walker.element(self.walker.document.root, self._scope, Walker.children)
        return nodes, state.found


def _wrong_shape(box: Rect, component: Component, layout: str | None) -> Problem:
    size = component.size
    message = f"the template is {box.width:g} by {box.height:g}, and would be stretched to fit {size}"
    if component.kind == FIGURE:
        # The studio would replace a hint with its own, which is for a component's layout.
        return Problem("template-size", message + '; give it viewBox="0 0 {{ face.width }} {{ face.height }}"')
    if layout:
        hint = f"to draw it again at this size, run `cardgen layout GAME {layout} --only {component.key}`"
        return Problem("template-size", message, hint)
    bled = Size(size.width + 2 * BLEED, size.height + 2 * BLEED)
    hint = f"make its page {size}, or {bled} with bleed; or correct the `size:` of {component.title}"
    return Problem("template-size", message, hint)
