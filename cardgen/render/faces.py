"""A Game in; the faces of its designs out. Each design is drawn once, however many copies it has."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardgen.assets import TEMPLATES
from cardgen.cache import Cache
from cardgen.colors import WHITE, Color
from cardgen.diagnostics import Diagnostic, Origin, Report, plural
from cardgen.geometry import Rect, polygon, rotation
from cardgen.jinja.variables import GameVariables
from cardgen.model import Deck, Design, Game
from cardgen.progress import counted
from cardgen.render.face import Artwork, Face, Fault, Item, RenderedDeck
from cardgen.render.face_keys import FaceKeys
from cardgen.render.impressions import Impression, take_impression
from cardgen.render.kit import Kit, Request
from cardgen.text.marks import Layer, Shape
from cardgen.text.setting import Frame, set_text
from cardgen.text.style import Span, TextStyle
from cardgen.values import Entries, Items, Node, Value
from cardgen.workers import spread

_DRAFT_RED = Color(0.8, 0.05, 0.1, 0.92)
_NO_BACK = ("none", "no")
_WORTH_SHARING = 40


def requests_of(deck: Deck, design: Design) -> list[Request]:
    """Its front, and its back if it has one."""
    front, back = Request(deck, design, design.text("template") or deck.template), design.text("back") or deck.back
    return [front, Request(deck, design, back, "back")] if back and back.casefold() not in _NO_BACK else [front]


class Renderer:
    def __init__(self, game: Game, variables: GameVariables, cache: Cache, report: Report) -> None:
        self.game, self.variables, self.cache, self.report = game, variables, cache, report
        self.kit = Kit(game, report, variables)
        self.found: dict[Design, list[Diagnostic]] = {}
        """What drawing each design brought to light."""
        self._keys = FaceKeys(self.kit)
        self._artworks: dict[str, Artwork] = {}
        self._faults: dict[tuple[Diagnostic, str], dict[str, None]] = {}
        for family in (game.style.font, game.style.heading_font):
            if not self.kit.fonts.knows(family):
                report.add(self.kit.fonts.unknown(family).at(family.origin))

    def decks(self, chosen: Mapping[Deck, Sequence[Design]], with_blanks: bool = False) -> list[RenderedDeck]:
        sides = {design: requests_of(deck, design) for deck, designs in chosen.items() for design in designs}
        faces = self.faces([request for requests in sides.values() for request in requests])
        rendered = []
        for deck, designs in chosen.items():
            pairs = ([faces[request] for request in sides[design]] for design in designs)
            items = tuple(
                Item(design, front, next(iter(back), None))
                for design, (front, *back) in zip(designs, pairs, strict=True)
            )
            has_blank = with_blanks and items and deck.kind == "card"
            rendered.append(RenderedDeck(deck, items, self._blank(deck, items) if has_blank else None))
        return rendered

    def _blank(self, deck: Deck, items: Sequence[Item]) -> Item:
        """It takes the commonest back, since a back's template may need a card's fields."""
        request = Request(deck, Design({}, 1, deck.origin, deck.origin.line), str(TEMPLATES / "blank.svg"))
        return Item(
            request.design, self.faces([request])[request], Counter(item.back for item in items).most_common()[0][0]
        )

    def faces(self, requests: Sequence[Request]) -> dict[Request, Face]:
        keys = {request: self._keys.alone(request) for request in requests}
        made = {request: found for request, key in keys.items() if (found := self._cached(request, key))}
        wanted = [request for request in requests if request not in made]
        for request, data in counted(spread(take_impression, self.kit, wanted, _WORTH_SHARING), len(wanted), "drawing"):
            impression = Impression(data)
            made[request] = impression.face(self.kit, request, self._artworks), impression.faults
            # This also tells the main process which templates a helper read.
            if impression.is_current(self.kit) and not any(fault.severity == "error" for fault in impression.faults):
                self.cache.put(
                    self._keys.among_others(keys[request]) if impression.reads_others else keys[request], data
                )
        alike: dict[object, Face] = {}
        faces = {}
        for request in requests:
            face, faults = made[request]
            faces[request] = alike.setdefault((face.artwork_digest, face.lettering.code, face.lettering.pictures), face)
            named_at = request.template.origin if isinstance(request.template, Value) else request.deck.origin
            for fault in faults:
                self._record(fault, request.deck, request.design, named_at)
        self._report_faults()
        return faces

    def _cached(self, request: Request, key: str) -> tuple[Face, list[Fault]] | None:
        data = self.cache.get(key) or self.cache.get(self._keys.among_others(key))
        if data and (impression := Impression(data)).is_current(self.kit):
            return impression.face(self.kit, request, self._artworks), impression.faults
        return None

    def _record(self, fault: Fault, deck: Deck, design: Design, template_origin: Origin) -> None:
        problem = fault.problem
        source = None if problem.origin else _source_of(fault, [*design.fields.values(), deck.back or deck.template])
        if problem.code == "unknown-font" and fault.typed in (self.game.style.font, self.game.style.heading_font):
            return  # Said once, where the style names it.
        origin = source.origin if source else fault.origin or template_origin
        found = Diagnostic(fault.severity, problem.code, origin, problem.message, problem.hint)
        if problem.code == "unknown-icon" and not source and (field := fault.typed.strip("{}")) in design.fields:
            found = replace(found, hint=f"a field takes two braces: {{{{ {field} }}}}")
        self._faults.setdefault((found, deck.kind), {})[design.name] = None
        self.found.setdefault(design, []).append(found)

    def _report_faults(self) -> None:
        """One that many designs share is said once."""
        for (found, noun), names in self._faults.items():
            first, others = next(iter(names)), len(names) - 1
            who = f'"{first}" and {plural(others, f"other {noun}")}' if others else f'"{first}"'
            self.report.add(replace(found, message=f"{who}: {found.message}", about=first))
        self._faults.clear()

    def unattributed(self) -> list[Diagnostic]:
        """The diagnostics that drawing did not find, which belong to a design only by their place."""
        drawn = {(found.origin, found.code) for faults in self.found.values() for found in faults}
        return [found for found in self.report if (found.origin, found.code) not in drawn]

    def flagged(self, rendered: RenderedDeck) -> RenderedDeck:
        """For a draft: each design that has an error says so across its face."""
        errors = [found for found in self.unattributed() if found.severity == "error"]

        def flag(item: Item) -> Item:
            own = [found for found in errors if item.design.spans(found.origin)] + self.found.get(item.design, [])
            codes = list(dict.fromkeys(found.code for found in own if found.severity == "error"))
            if not codes:
                return item
            words = f"DRAFT: {', '.join(codes)}" + (f"\n{item.design.name}" if item.front.is_blank else "")
            return replace(item, front=item.front.overprinted(self._band(item.front, words)))

        return replace(rendered, items=tuple(map(flag, rendered.items)))

    def _band(self, face: Face, text: str) -> Layer:
        width, height = face.size
        band = Rect(width * 0.04, height * 0.4 - width / 14, width * 0.92, width / 7)
        style = TextStyle(band.height / 2.4, weight=700, fill=WHITE)
        frame = Frame(band.grown(-band.height / 10), "center", "middle", scales=(1, 0.8, 0.6, 0.4, 0.25))
        words = set_text([Span(text, style)], frame, self.kit.fonts)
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
