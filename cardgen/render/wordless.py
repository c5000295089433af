"""A face's SVG without its words. Cards that differ only in their words share one plate."""

import html
import re
from collections.abc import Callable, Sequence
from typing import Any

from cardgen.base.assets import GameFiles
from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.geometry import Matrix, Rect, onto, scaling, translation
from cardgen.base.units import BLEED, CSS_PIXELS, Size
from cardgen.game.model import FIGURE, Component, Game
from cardgen.game.vocabulary import UNKEYED
from cardgen.render.face_pictures import drawing_bleed
from cardgen.render.svg import art, stacks, structure, text, values
from cardgen.render.svg.document import Element, parse_svg
from cardgen.render.svg.effects import with_effects
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.shapes import SHAPES
from cardgen.render.svg.text_runs import WORDS
from cardgen.render.svg.walker import DrawFunction, Walker, WalkState
from cardgen.scene.nodes import Node, with_bleed
from cardgen.text.fonts import FontLibrary

_DRAW_FUNCTIONS: dict[str, DrawFunction] = {
    **dict.fromkeys(SHAPES, structure.shape),
    **{"g": stacks.group, "a": Walker.children, "switch": structure.switch, "svg": structure.nested_svg},
    **{"use": structure.use, "image": art.image, "text": text.text},
}
_STRETCH_ALLOWED = 0.02
TAG = r"""<(?:[^>"']++|"[^"]*+"|'[^']*+')*+>"""
TEXT = re.compile(rf"(?=<(text|flowRoot)\s)({TAG})(?<!/>)(.*?)(?=</\1>)", re.DOTALL)
_NEEDS_THE_PARSER = re.compile(r"<[!?]|&(?!(?:amp|lt|gt|quot|apos|#3[49]);)")


def without_words(svg: str) -> tuple[str, list[str]]:
    """The SVG with the words of each <text> taken out and numbered, and those words."""
    words: list[str] = []

    def take(text: re.Match[str]) -> str:
        if _NEEDS_THE_PARSER.search(text[3]):
            return text[0]
        parts = re.split(f"({TAG})", text[3]) if "<" in text[3] else [text[3]]
        for index in range(0, len(parts), 2):
            words.append(html.unescape(parts[index]))
            parts[index] = f"{WORDS}{len(words) - 1};"
        return text[2] + "".join(parts)

    if UNKEYED in svg:
        svg = re.sub(TAG, lambda tag: tag[0].replace(UNKEYED, ""), svg)
    return TEXT.sub(take, svg.replace(WORDS, "\ufffd")), words


def _page_of(root: Element) -> Size | None:
    """In millimetres, if its width and height are in units of paper."""
    sides = [root.get(name, "").strip() for name in Size._fields]
    if not all(side.endswith(("mm", "cm", "in", "pt")) for side in sides):
        return None
    return Size(*(values.length(side) / CSS_PIXELS["mm"] for side in sides))


class WordlessSvg:
    def __init__(
        self,
        svg: str,
        component: Component,
        game: Game,
        files: GameFiles,
        fonts: FontLibrary,
        stamped: Callable[[str], Origin | None],
    ) -> None:
        document = parse_svg(svg.encode(), lambda stamp, _: stamped(stamp))
        state = WalkState(game, files, fonts, with_bleed(component.size), _DRAW_FUNCTIONS, with_effects)
        self.walker = art.with_own_fonts(Walker(document, state))
        try:
            box = values.view_box_of(document.root, component.size)
            self._scope = Scope(self._fitting(box, component), Size(box.width, box.height))
        except Problem as problem:
            problem.origin = document.place(document.root)
            raise
        state.unit = self._scope.matrix.magnification
        self._always = state.found

    def _fitting(self, box: Rect, component: Component) -> Matrix:
        root, size = self.walker.document.root, component.size

        def fits(width: float, height: float) -> bool:
            return height > 0 and abs(width / height / (size.width / size.height) - 1) <= _STRETCH_ALLOWED

        bleed = 0 if component.kind == FIGURE else drawing_bleed(Size(box.width, box.height), _page_of(root), size)
        if bleed:
            return onto(Rect(0, 0, *size).grown(bleed)) @ onto(box).inverted()
        if not fits(box.width, box.height):
            if fits(*(values.length(root.get(name) or "0") for name in Size._fields)):
                return values.fitted(box, Rect(0, 0, *size), root.get("preserveAspectRatio") or "")
            message = f"the template is {box.width:g} by {box.height:g}, and would be stretched to fit {size}"
            bled = Size(size.width + 2 * BLEED, size.height + 2 * BLEED)
            hint = f"make its page {size}, or {bled} with bleed; or correct the `size:` of {component.title}"
            if component.kind == FIGURE:
                hint = 'give it viewBox="0 0 {{ face.width }} {{ face.height }}"'
            self.walker.complain(Problem("template-size", message, hint), root)
        return scaling(size.width / box.width, size.height / box.height) @ translation(-box.x, -box.y)

    def draw(self, words: Sequence[str]) -> tuple[list[Node], list[Any]]:
        """Its nodes with these words, and all that drawing them brought to light."""
        self.walker.state.begin(words)
        nodes = self.walker.element(self.walker.document.root, self._scope, Walker.children)
        return nodes, self._always + self.walker.state.found
