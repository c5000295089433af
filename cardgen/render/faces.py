"""A Game in; the faces of its designs out. Each design is drawn once, however many copies it has."""

from dataclasses import replace
from typing import Any

from cardgen.assets import TEMPLATES, is_picture
from cardgen.colors import WHITE, Color
from cardgen.diagnostics import Diagnostic, Origin, Problem, Report, plural
from cardgen.geometry import Rect, polygon, rotation
from cardgen.jinja.variables import GameVariables
from cardgen.model import Deck, Design, Game
from cardgen.render.drawing import Drawing, Fault, Kit
from cardgen.render.face import Artwork, Face, Item, RenderedDeck
from cardgen.text.marks import Layer, Shape
from cardgen.text.setting import Frame, set_text
from cardgen.text.style import Span, TextStyle
from cardgen.values import Entries, Items, Node, Value

_DRAFT_RED = Color(0.8, 0.05, 0.1, 0.92)
_NO_BACK = ("none", "no")


class Renderer:
    def __init__(self, game: Game, variables: GameVariables, report: Report) -> None:
        self.game, self.report = game, report
        self.kit, self.variables = Kit(game, report), variables
        self.errors: dict[Design, list[str]] = {}
        self._drawn: dict[tuple[Deck, str], tuple[Face, list[Fault]]] = {}
        self._faults: dict[tuple[Diagnostic, str], dict[str, None]] = {}
        for family in (game.style.font, game.style.heading_font):
            if not self.kit.fonts.knows(family):
                report.add(self.kit.fonts.unknown(family).at(family.origin))

    def deck(self, deck: Deck, designs: list[Design], with_blank: bool = False) -> RenderedDeck:
        items = tuple(self._item(deck, design, design.text("template") or deck.template) for design in designs)
        blank = Design({}, 1, deck.origin, deck.origin.line)
        rendered = RenderedDeck(deck, items)
        if with_blank and items and deck.kind == "card":
            # A blank takes the commonest back, since a back template may need a card's fields.
            backs = [item.back for item in items]
            front = self.face(deck, blank, str(TEMPLATES / "blank.svg"))
            rendered = RenderedDeck(deck, items, Item(blank, front, max(backs, key=backs.count)))
        self.flush()
        return rendered

    def _item(self, deck: Deck, design: Design, template: str) -> Item:
        back = design.text("back") or deck.back
        has_back = back and back.casefold() not in _NO_BACK
        front = self.face(deck, design, template)
        return Item(design, front, self.face(deck, design, back, "back") if back and has_back else None)

    def face(self, deck: Deck, design: Design, template: str, side: str = "front", **extra: Any) -> Face:
        variables = self.variables.of_design(deck, design, side) | extra
        named_at = template.origin if isinstance(template, Value) else deck.origin
        if is_picture(template) and not template.casefold().endswith(".svg"):
            variables["face"]["picture"], template = template, str(TEMPLATES / "picture.svg")
        try:
            svg = self.kit.templates.render(template, variables)
            if (deck, svg) not in self._drawn:
                drawing = Drawing(self.kit, deck)
                self._drawn[deck, svg] = drawing.face(svg), drawing.faults
            face, faults = self._drawn[deck, svg]
        except Problem as problem:
            face, faults = Face(Artwork("<svg/>", deck.size, deck.size), ()), [Fault(problem, problem.origin)]
        for fault in faults:
            self._record(fault, deck, design, named_at)
        return face

    def _record(self, fault: Fault, deck: Deck, design: Design, template_origin: Origin) -> None:
        problem = fault.problem
        source = None if problem.origin else _source_of(fault, [*design.fields.values(), deck.back or deck.template])
        if problem.code == "unknown-font" and fault.typed in (self.game.style.font, self.game.style.heading_font):
            return  # Said once, where the style names it.
        origin = source.origin if source else fault.origin or template_origin
        found = Diagnostic(fault.severity, problem.code, origin, problem.message, problem.hint)
        self._faults.setdefault((found, deck.kind), {})[design.name] = None
        if fault.severity == "error":
            self.errors.setdefault(design, []).append(problem.code)

    def flush(self) -> None:
        """Report the faults so far. One that many designs share is said once."""
        for (found, noun), names in self._faults.items():
            first, others = next(iter(names)), len(names) - 1
            who = f'"{first}" and {plural(others, f"other {noun}")}' if others else f'"{first}"'
            self.report.add(replace(found, message=f"{who}: {found.message}", about=first))
        self._faults.clear()

    def flagged(self, rendered: RenderedDeck) -> RenderedDeck:
        """For a draft: each design that has an error says so across its face."""
        errors = [found for found in self.report if found.severity == "error"]

        def flag(item: Item) -> Item:
            codes = [found.code for found in errors if item.design.spans(found.origin)]
            codes = list(dict.fromkeys(codes + self.errors.get(item.design, [])))
            if not codes:
                return item
            return replace(item, front=replace(item.front, layers=(*item.front.layers, self._band(item.front, codes))))

        return replace(rendered, items=tuple(map(flag, rendered.items)))

    def _band(self, face: Face, codes: list[str]) -> Layer:
        width, height = face.size
        band = Rect(width * 0.04, height * 0.4 - width / 14, width * 0.92, width / 7)
        style = TextStyle(band.height / 2.4, weight=700, fill=WHITE)
        frame = Frame(band.grown(-band.height / 10), "center", "middle", scales=(1, 0.8, 0.6, 0.4, 0.25))
        words = set_text([Span(f"DRAFT: {', '.join(codes)}", style)], frame, self.kit.fonts)
        return Layer((Shape(polygon(band.corners()), _DRAFT_RED), *words.marks), rotation(-12, band.cx, band.cy))


def _source_of(fault: Fault, values: list[Node]) -> Value | None:
    """The typed value that the words at fault came from."""
    typed = _squeezed(fault.typed)
    if not typed:
        return None
    flat: list[Value] = []
    while values:
        node = values.pop(0)
        if isinstance(node, Items | Entries):
            values += node.values() if isinstance(node, Entries) else node
        elif node.strip():
            flat.append(node)
    exact = (value for value in flat if _squeezed(value) == typed)
    if fault.problem.code in ("text-overflow", "safe-zone", "text-overlap"):
        parts = [value for value in flat if len(value) > 2 and _squeezed(value) in typed]
        return next(exact, None) or max(parts, key=len, default=None)
    in_text = fault.problem.code in ("missing-glyph", "unknown-icon") and (len(typed) == 1 or typed.startswith("{"))
    return next(exact, None) or next((value for value in flat if in_text and typed in _squeezed(value)), None)


def _squeezed(text: str) -> str:
    return "".join(text.casefold().split())
