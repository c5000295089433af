"""A face's SVG without its words, flattened. Cards that differ only in their words share one plate."""

import copy
import re
from pathlib import Path

from lxml import etree

from cardgen.assets import GameFiles
from cardgen.diagnostics import Origin, Problem, Severity
from cardgen.geometry import Rect, scaling, translation
from cardgen.model import Deck, Game
from cardgen.render import svg_values
from cardgen.render.art import Art
from cardgen.render.face import Artwork, Fault
from cardgen.render.svg_document import Element, parse_svg, remove
from cardgen.render.svg_flatten import TEXT_MARKER, Flattener, Scope, become_group
from cardgen.render.templates import STAMP, Templates
from cardgen.units import Size

_STRETCH_ALLOWED = 0.02
_WORDS = "data-words"
_TEXT = re.compile(r"""(<text\s(?:[^>"']|"[^"]*"|'[^']*')*+)(?<!/)>(.*?)</text>""", re.DOTALL)


def without_words(svg: str) -> tuple[str, list[str]]:
    """The SVG with the content of each <text> taken out and numbered, and those contents."""
    words: list[str] = []
    has_style_sheet = "<style" in svg

    def take(text: re.Match[str]) -> str:
        # Elements that a style sheet or a namespace may bear on have to be read with the rest.
        if "<" in text[2] and (has_style_sheet or re.search(r"[\s<][\w-]+:[\w-]+[=\s>]", text[2])):
            return text[0]
        words.append(text[2])
        return f'{text[1]} {_WORDS}="{len(words) - 1}"></text>'

    return _TEXT.sub(take, svg), words


class Plate:
    def __init__(self, svg: str, game: Game, deck: Deck, templates: Templates, files: GameFiles) -> None:
        self.deck, self.templates, self.folder = deck, templates, game.folder
        self.faults: list[Fault] = []
        self.art = Art(game, files, self._folder_of, lambda problem, name: self._record(problem, None, name, "warning"))
        root = parse_svg(svg.encode(), lambda stamp, _: templates.stamped(stamp))
        box = self._view_box(root)
        self.units = Size(box.width, box.height)
        self.flattener = Flattener(root, self.art.draw, lambda problem, at: self.faults.append(self.blame(problem, at)))
        self.document = etree.Element("svg", width=f"{box.width:g}", height=f"{box.height:g}")
        become_group(root)
        root.set("transform", str(translation(-box.x, -box.y)))
        self.document.append(root)
        self.flattener.visit(
            root, Scope(scaling(deck.size.width / box.width, deck.size.height / box.height), self.units)
        )
        self.bare = self.artwork()
        """The artwork when no text has to be drawn into it."""

    def artwork(self, with_placeholders: bool = False) -> Artwork:
        document = self.document if with_placeholders else copy.deepcopy(self.document)
        for placeholder in () if with_placeholders else document.findall(f".//g[@{TEXT_MARKER}]"):
            if not len(placeholder):
                remove(placeholder)
        svg = etree.tostring(document, encoding="unicode")
        return Artwork(svg, self.deck.size, self.units, tuple(self.art.pictures.values()))

    def worded(self, text: Element, words: list[str]) -> Element:
        """A copy of one of the plate's texts, with its words put back."""
        number, element = text.get(_WORDS) or "", copy.deepcopy(text)
        content = words[int(number)] if number.isdecimal() and int(number) < len(words) else ""
        if "<" in content or "&" in content:
            holder = parse_svg(
                f"<svg>{content}</svg>".encode(), lambda stamp, _: self.templates.stamped(stamp) or self.origin(text)
            )
            element.text = holder.text
            element.extend(holder)
        elif content:
            element.text = content.replace("\r\n", "\n")
        return element

    def origin(self, element: Element | None) -> Origin | None:
        stamp = "" if element is None else element.get(STAMP) or ""
        file, at, line = stamp.rpartition("@")
        return Origin(file, int(line)) if at and line.isdecimal() else self.templates.stamped(stamp)

    def fault(self, problem: Problem, element: Element | None, typed: str = "", severity: Severity = "error") -> Fault:
        return Fault(problem, problem.origin or self.origin(element), typed, severity)

    def blame(self, problem: Problem, element: Element) -> Fault:
        """On the attribute that the message quotes, since that may have come from the card."""
        values = (str(value).strip() for value in element.attrib.values())
        return self.fault(problem, element, next((value for value in values if f'"{value}"' in problem.message), ""))

    def _record(self, problem: Problem, element: Element | None, typed: str = "", severity: Severity = "error") -> None:
        self.faults.append(self.fault(problem, element, typed, severity))

    def _folder_of(self, element: Element) -> Path:
        origin = self.origin(element)
        return Path(origin.file).absolute().parent if origin else self.folder

    def _view_box(self, root: Element) -> Rect:
        size = self.deck.size
        sides = (
            svg_values.length(root.get(name) or "100%", whole)
            for name, whole in zip(("width", "height"), size, strict=True)
        )
        box = svg_values.view_box(root.get("viewBox") or f"0 0 {' '.join(map(str, sides))}")
        if abs(box.width / box.height / (size.width / size.height) - 1) > _STRETCH_ALLOWED:
            message = f"the template is {box.width:g} by {box.height:g}, and would be stretched to fit {size}"
            hint = f"draw it at trim size with the bleed past its edge, or correct the `size:` of {self.deck.title}"
            self._record(Problem("template-size", message, hint), root)
        return box
