"""One face's SVG text in; a Face out, and the faults found on the way."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from lxml import etree
from markupsafe import escape

from cardgen.diagnostics import Origin, Problem, Report, Severity
from cardgen.geometry import Rect, bounds, path_data, scaling, transformed, translation
from cardgen.icons import Icon
from cardgen.model import Deck, Game
from cardgen.render import svg_values
from cardgen.render.art import Art
from cardgen.render.face import Artwork, Face
from cardgen.render.svg_document import Element, parse_svg
from cardgen.render.svg_flatten import Flattener, LiftedText, Scope, become_group
from cardgen.render.svg_text import TextReader, TextResult, excerpt
from cardgen.render.templates import STAMP, Templates
from cardgen.text.fonts import FontLibrary
from cardgen.text.marks import Glyphs, InlinePicture, Layer, Mark, Shape
from cardgen.units import SAFE_MARGIN, Size
from cardgen.values import Value

_SAFE_MARGINS = {"card": SAFE_MARGIN, "token": 1.0, "board": 0.0}
_STRETCH_ALLOWED = 0.02


@dataclass(frozen=True)
class Fault:
    problem: Problem
    origin: Origin | None
    """In the template."""
    typed: str = ""
    """The words at fault, by which the card's field is found."""
    severity: Severity = "error"


@dataclass(frozen=True, eq=False)
class _Text:
    lifted: LiftedText
    result: TextResult
    marks: tuple[Mark, ...]
    ink: list[Rect]


class Kit:
    """What every face of one game is drawn with."""

    def __init__(self, game: Game, report: Report) -> None:
        self.game = game
        self.templates = Templates(game.folder, report)
        self.fonts = FontLibrary(game.folder, report)
        self._icon_artworks: dict[Icon, Artwork] = {}

    def sheet(self, size: Size, template: str = "") -> Deck:
        """Stands for the deck of a face that belongs to none, such as a figure in the rulebook."""
        origin = self.game.origin
        return Deck("board", "figure", self.game.name, origin, size, Value(template, origin), None, (), {})

    def icon_artwork(self, icon: Icon) -> Artwork:
        """A picture file that is used as an icon in text."""
        if icon not in self._icon_artworks:
            drawing = Drawing(self, self.sheet(Size(1, 1)))
            image = f'<image href="{escape(icon.file)}" width="1" height="1" fill="{icon.color or "black"}"/>'
            self._icon_artworks[icon] = drawing.face(f'<svg viewBox="0 0 1 1">{image}</svg>').artwork
            for fault in drawing.faults:
                if fault.severity == "error":
                    raise fault.problem
        return self._icon_artworks[icon]


class Drawing:
    def __init__(self, kit: Kit, deck: Deck) -> None:
        self.kit, self.deck = kit, deck
        self.game, self.templates, self.fonts = kit.game, kit.templates, kit.fonts
        self.faults: list[Fault] = []
        self.art = Art(kit.game, self._folder_of, lambda problem, name: self._fault(problem, None, name, "warning"))

    def face(self, svg: str) -> Face:
        root = parse_svg(svg.encode(), lambda stamp, _: self.templates.stamped(stamp))
        box = self._view_box(root)
        units = Size(box.width, box.height)
        flattener = Flattener(root, self.art.draw, self._complain)
        document = etree.Element("svg", width=f"{box.width:g}", height=f"{box.height:g}")
        become_group(root)
        root.set("transform", str(translation(-box.x, -box.y)))
        document.append(root)
        size = self.deck.size
        flattener.visit(root, Scope(scaling(size.width / box.width, size.height / box.height), units))

        def artwork() -> Artwork:
            return Artwork(etree.tostring(document, encoding="unicode"), size, units, tuple(self.art.pictures.values()))

        texts = [text for lifted in flattener.texts if (text := self._set(lifted, flattener))]
        self._check_places(texts)
        in_artwork = {text for text in texts if not text.lifted.scope.is_plain or any(map(_needs_cairo, text.marks))}
        for text in (text for text in texts if text in in_artwork):
            self._bake(text, flattener)
        if any(text not in in_artwork and text.lifted.shapes_before < flattener.shapes for text in texts):
            from cardgen.render.raster import TEXT_MARKER, covered_texts

            lifted = {number: text for number, text in enumerate(texts) if text not in in_artwork}
            for number, text in lifted.items():
                text.lifted.placeholder.set(TEXT_MARKER, str(number))
            for number in sorted(covered_texts(artwork(), {number: text.ink for number, text in lifted.items()})):
                self._bake(texts[number], flattener)
                in_artwork.add(texts[number])
        for placeholder in (lifted.placeholder for lifted in flattener.texts):
            if not len(placeholder) and (parent := placeholder.getparent()) is not None:
                parent.remove(placeholder)

        layers = tuple(
            Layer(_unseen(text.marks) if text in in_artwork else text.marks, text.lifted.scope.matrix)
            for text in texts
            if text.lifted.scope.is_painted
        )
        icons = {icon for text in texts for part in text.result.parts for icon in part.icons} | self.art.icons
        fitted = tuple((text.result.content.strip(), text.result.points) for text in texts if text.result.points)
        return Face(artwork(), layers, frozenset(icons), fitted)

    def _origin(self, element: Element | None) -> Origin | None:
        stamp = "" if element is None else element.get(STAMP) or ""
        file, at, line = stamp.rpartition("@")
        return Origin(file, int(line)) if at and line.isdecimal() else self.templates.stamped(stamp)

    def _folder_of(self, element: Element) -> Path:
        origin = self._origin(element)
        return Path(origin.file).absolute().parent if origin else self.game.folder

    def _fault(self, problem: Problem, element: Element | None, typed: str = "", severity: Severity = "error") -> None:
        self.faults.append(Fault(problem, problem.origin or self._origin(element), typed, severity))

    def _complain(self, problem: Problem, element: Element) -> None:
        """Blame the attribute that the message quotes, since that may have come from the card."""
        values = (str(value).strip() for value in element.attrib.values())
        self._fault(problem, element, next((value for value in values if f'"{value}"' in problem.message), ""))

    def _view_box(self, root: Element) -> Rect:
        size = self.deck.size
        if typed := root.get("viewBox"):
            box = svg_values.view_box(typed)
        else:
            whole = zip(("width", "height"), size, strict=True)
            box = svg_values.view_box(
                f"0 0 {' '.join(str(svg_values.length(root.get(n) or '100%', w)) for n, w in whole)}"
            )
        if abs(box.width / box.height / (size.width / size.height) - 1) > _STRETCH_ALLOWED:
            message = f"the template is {box.width:g} by {box.height:g}, and would be stretched to fit {size}"
            hint = f"draw it at trim size with the bleed past its edge, or correct the `size:` of {self.deck.title}"
            self._fault(Problem("template-size", message, hint), root)
        return box

    def _set(self, lifted: LiftedText, flattener: Flattener) -> _Text | None:
        try:
            result = TextReader(lifted, flattener, self.game, self.fonts).read()
        except Problem as problem:
            self._complain(problem, lifted.element)
            return None
        for typed, found in result.problems:
            self._fault(found, lifted.element, typed)
        for typed, found in result.warnings:
            self._fault(found, lifted.element, typed, "warning")
        marks = tuple(mark for part in result.parts for mark in part.marks)
        for mark in marks:
            if isinstance(mark, InlinePicture):
                self._fault_in_picture(mark, lifted)
        ink = [lifted.scope.matrix.rect(rect) for part in result.parts for rect in part.ink]
        return _Text(lifted, result, marks, ink) if marks else None

    def _fault_in_picture(self, mark: InlinePicture, lifted: LiftedText) -> None:
        try:
            self.kit.icon_artwork(mark.icon)
        except Problem as problem:
            self._fault(problem, lifted.element)

    def _check_places(self, texts: list[_Text]) -> None:
        spilled = {fault.typed for fault in self.faults if fault.problem.code == "text-overflow"}
        placed = [t for t in texts if t.ink and t.lifted.scope.is_plain and t.result.content not in spilled]
        margin = _SAFE_MARGINS[self.deck.kind]
        for text in placed:
            content, matrix = text.result.content, text.lifted.scope.matrix
            corners = (matrix.point(*c) for part in text.result.parts for rect in part.ink for c in rect.corners())
            room = min(_room(corner, self.deck) for corner in corners)
            if room < 0:
                hint = "shorten it, or put it in a box with shape-inside so that it wraps and shrinks"
                problem = Problem("text-overflow", f"{excerpt(content)} runs {-room:.1f} mm off the edge", hint)
                self._fault(problem, text.lifted.element, content)
            elif room < margin - 0.05:
                message = f"{excerpt(content)} is {room:.1f} mm from the edge, where a cut could clip it"
                problem = Problem("safe-zone", message, f"keep text {margin:.1f} mm inside")
                self._fault(problem, text.lifted.element, content, "warning")
        for first, second in _overprinted(placed):
            contents = sorted((first.result.content, second.result.content), key=len)
            problem = Problem("text-overlap", f"{excerpt(contents[1])} runs into {excerpt(contents[0])}", "shorten it")
            self._fault(problem, second.lifted.element, contents[1], "warning")

    def _bake(self, text: _Text, flattener: Flattener) -> None:
        """Put the text into the artwork as outlines, at its place in the painting order."""
        group = text.lifted.placeholder
        for kind, marks in itertools.groupby(text.marks, _paint_of):
            if kind is None:
                for picture in (mark for mark in marks if isinstance(mark, InlinePicture)):
                    geometry = {name: str(value) for name, value in picture.rect._asdict().items()}
                    flattener.visit(
                        etree.SubElement(
                            group, "image", geometry, href=str(picture.icon.file), fill=str(picture.icon.color)
                        ),
                        text.lifted.scope,
                    )
                continue
            data = "".join(
                path_data(mark.outline() if isinstance(mark, Glyphs) else transformed(mark.outline, mark.matrix))
                for mark in marks
                if not isinstance(mark, InlinePicture)
            )
            if data:
                attributes = dict(zip(("fill", "stroke", "stroke-width"), kind, strict=True))
                etree.SubElement(group, "path", attributes | _OUTLINE_STYLE, d=data)


_OUTLINE_STYLE = {
    **{"fill-opacity": "1", "stroke-opacity": "1", "fill-rule": "nonzero"},
    **{"stroke-linejoin": "round", "stroke-dasharray": "0"},
}


def _paint_of(mark: Mark) -> tuple[str, str, str] | None:
    if isinstance(mark, InlinePicture):
        return None
    if isinstance(mark, Glyphs):
        return str(mark.fill or "none"), "none", "0"
    return str(mark.fill or "none"), str(mark.stroke or "none"), f"{mark.stroke_width * mark.matrix.magnification:.5g}"


def _needs_cairo(mark: Mark) -> bool:
    return isinstance(mark, Glyphs | Shape) and any(ink.startswith("url(") for ink in _paint_of(mark) or ())


def _unseen(marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
    return tuple(replace(mark, fill=None) for mark in marks if isinstance(mark, Glyphs))


def _room(point: tuple[float, float], deck: Deck) -> float:
    """How far inside the cut a point is."""
    width, height = deck.size
    x, y = abs(point[0] - width / 2), abs(point[1] - height / 2)
    if deck.shape == "round":
        return width / 2 - math.hypot(x, y)
    if deck.shape == "hex":
        return width / 2 - max(x, x / 2 + y * math.sqrt(3) / 2)
    return min(width / 2 - x, height / 2 - y)


def _overprinted(texts: list[_Text]) -> Iterator[tuple[_Text, _Text]]:
    """Pairs of upright, solid texts that collide. The same words twice are a shadow, and meant."""

    def is_solid(text: _Text) -> bool:
        scope = text.lifted.scope
        opacity = scope.opacity * svg_values.fraction(scope.style.get("fill-opacity", "1"))
        return opacity > 0.5 and not scope.matrix.a * scope.matrix.b and not scope.matrix.c * scope.matrix.d

    boxes = [(text, bounds(c for rect in text.ink for c in rect.corners())) for text in texts if is_solid(text)]
    for (first, a), (second, b) in itertools.combinations(boxes, 2):
        if a.overlaps(b) and first.result.content != second.result.content:
            inks = itertools.product(first.ink, second.ink)
            if any(min(one.within(other)[2:]) > 0.25 * min(one.height, other.height) for one, other in inks):
                yield first, second
