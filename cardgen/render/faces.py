"""A Game in; the faces of its designs out. Each design is drawn once, however many copies it has."""

import itertools
import pickle
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, cast

from cardgen.base.assets import TEMPLATES
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Diagnostic, Origin, Problem, Report, plural
from cardgen.base.progress import counted
from cardgen.base.units import Size
from cardgen.base.workers import spread
from cardgen.check.translations import Translations
from cardgen.game.edition import Phrase
from cardgen.game.model import BANNER, CARD, Component, Design, Game, figure
from cardgen.game.values import Value, origin_of
from cardgen.jinja.variables import GameVariables
from cardgen.render.blame import causes
from cardgen.render.drawer import FaceDrawer
from cardgen.render.face_keys import FaceKeys
from cardgen.render.items import Item, Rendered
from cardgen.render.requests import Drawn, Request, is_too_large, requests_of, smallest_sizes
from cardgen.render.svg.findings import SameSize
from cardgen.render.template_checks import check_templates
from cardgen.render.things import Thing, things_on
from cardgen.scene.nodes import Face

_WORTH_SHARING = 16


class _PackedFace(NamedTuple):
    data: bytes
    """The face, with the state of each file that it read."""
    shared_parts: dict[str, bytes]
    reads_other_cards: bool
    phrases: list[Phrase] | None
    """All that had to be translated for it, if its template could be run."""


def _packed(drawer: FaceDrawer, request: Request) -> _PackedFace:
    drawn = drawer.draw(request)
    states = [(lookup, drawer.files.state(lookup)) for lookup in sorted({*drawn.lookups, *drawer.files.templates})]
    parts: dict[str, bytes] = {}
    data = drawer.packer.pack((drawn, states), parts)
    return _PackedFace(data, parts, drawer.variables.reads.other_cards, drawer.phrases_met.pop(request, None))


class Renderer:
    def __init__(self, game: Game, variables: GameVariables, cache: Cache, report: Report) -> None:
        self.game, self.variables, self.cache, self.report = game, variables, cache, report
        self.drawer = FaceDrawer(game, report, variables, cache)
        self.fonts, self.files = self.drawer.fonts, self.drawer.files
        self.drawn: dict[tuple[Design, str], Drawn] = {}
        """By design and side."""
        self.found: dict[Design, list[Diagnostic]] = {}
        """What drawing each design brought to light."""
        self.figures: dict[str, Request] = {}
        """The banner, and each picture in a rulebook that has been set, by its template."""
        self.translations = Translations(game) if game.edition.is_translation else None
        self.chores: list[Callable[[], object]] = []
        """Work that no helper can do. It is done as soon as they have faces to get on with."""
        self._phrases: dict[object, list[Phrase]] = {}
        self._keys = FaceKeys(self.drawer)
        self._smallest: dict[Component, tuple[SameSize, ...]] = {}
        self._said: set[tuple[Origin, str]] = set()
        self._faces: dict[Face, Face] = {}
        for family in (game.style.font, game.style.heading_font):
            if not self.fonts.knows(family):
                report.add(self.fonts.unknown(family).at(family.origin))

    def components(self, chosen: Mapping[Component, Sequence[Design]], with_blanks: bool = False) -> list[Rendered]:
        sides = {design: requests_of(component, design) for component, designs in chosen.items() for design in designs}
        faces = self.faces([request for requests in sides.values() for request in requests])
        copies = {design: self._numbered_copies(requests) for design, requests in sides.items()}
        faces |= self.faces([request for numbered in copies.values() for copy in numbered for request in copy])
        rendered = []
        for component, designs in chosen.items():
            check_templates(component, self.files, self.report)
            items = []
            for design in designs:
                if copies[design]:
                    items += [_item(copy, faces, copy_of=design) for copy in copies[design]]
                else:
                    items.append(_item(sides[design], faces))
            has_blank = with_blanks and items and component.kind == CARD
            rendered.append(Rendered(component, tuple(items), self._blank(component, items) if has_blank else None))
        return rendered

    def _numbered_copies(self, sides: list[Request]) -> list[list[Request]]:
        """If a design shows `face.serial`, each of its copies is a design of its own."""
        design = sides[0].design
        if design.count < 2 or not any(self.drawn[design, request.side].shows_serial for request in sides):
            return []
        copies = [replace(design, count=1) for _ in range(design.count)]
        return [
            [replace(request, copy=number, printed_as=copy) for request in sides] for number, copy in enumerate(copies)
        ]

    def _blank(self, deck: Component, items: Sequence[Item]) -> Item:
        """It takes the commonest back, since a back's template may need a card's fields."""
        request = Request(deck, Design({}, 1, deck.origin), str(TEMPLATES / "blank.svg"))
        ((back, _),) = Counter(item.back for item in items).most_common(1)
        return Item(request.design, self.face(request), back)

    def figure(self, template: Value, size: Size, is_stand_in: bool = False) -> Face:
        component = figure(self.game.name, template, size)
        request = Request(component, component.designs[0], template)
        self.figures[str(template)] = request
        return self.face(request, is_stand_in)

    def banner(self) -> Face:
        own = self.game.style.banner
        general = Value(str(TEMPLATES / "banner.svg"), self.game.origin)
        return self.figure(own or general, BANNER, is_stand_in=not (own or self.game.markdown_files()))

    def general_back(self, deck: Component) -> Face:
        request = Request(deck, Design({}, 1, deck.origin), str(TEMPLATES / "back.svg"), "back")
        return self.face(request, is_stand_in=True)

    def face(self, request: Request, is_stand_in: bool = False) -> Face:
        return self.faces([request], is_stand_in)[request]

    def faces(self, requests: Sequence[Request], are_stand_ins: bool = False) -> dict[Request, Face]:
        """A stand-in is a face that the game never asked for and only an export needs, so its faults stop nothing."""
        made = self.draw(requests)
        sufferers: dict[Diagnostic, dict[str, str]] = {}
        for request, drawn in made.items():
            design = request.printed_as or request.design
            self.drawn[design, request.side] = drawn
            phrases = self._phrases_of(request) if self.translations and not are_stand_ins else []
            if self.translations:
                self.found.setdefault(design, []).extend(self.translations.report(phrases, self.report))
            for fault in self.diagnostics(request, drawn, phrases) if drawn.faults else ():
                found = replace(fault, severity="warning") if are_stand_ins else fault
                name = design.name if design.fields else request.component.name
                sufferers.setdefault(found, {})[name] = request.component.kind.name
                self.found.setdefault(design, []).append(found)
        for found, kinds in sufferers.items():
            self._say_once(found, kinds)
        return {request: self._faces.setdefault(drawn.face, drawn.face) for request, drawn in made.items()}

    def _say_once(self, found: Diagnostic, kinds: Mapping[str, str]) -> None:
        """`kinds` has the name of each design that has this fault, and what kind of thing it is."""
        if (found.origin, found.code) in self._said and found.code == "template-syntax":
            return
        self._said.add((found.origin, found.code))
        first, *others = kinds
        noun = kinds[first] if len(set(kinds.values())) == 1 else "face"
        who = f'"{first}" and {plural(len(others), f"other {noun}")}' if others else f'"{first}"'
        if self.game.edition.is_translation:
            who += f" in {self.game.language}"
        self.report.add(replace(found, message=f"{who}: {found.message}", about=first))

    def draw(self, requests: Sequence[Request]) -> dict[Request, Drawn]:
        """With nothing reported. Texts that share a size are set again, once the smallest in their deck is known."""
        made = self._draw(requests)
        again = {}
        for request, drawn in made.items():
            if drawn.same_sizes and is_too_large(drawn, self._smallest_sizes(request.component, made)):
                again[request] = replace(request, same_sizes=self._smallest[request.component])
        smaller = self._draw(list(again.values()))
        return made | {request: smaller[capped] for request, capped in again.items()}

    def things(self, request: Request) -> list[Thing]:
        """The side table of the face that `draw` gives. It is empty if the template can't be drawn at all."""
        drawn = self._draw([request])[request]
        if drawn.is_blank:
            return []
        if drawn.same_sizes and is_too_large(drawn, self._smallest_sizes(request.component, {request: drawn})):
            request = replace(request, same_sizes=self._smallest[request.component])
        return things_on(self.drawer, request)

    def _smallest_sizes(self, deck: Component, made: Mapping[Request, Drawn]) -> tuple[SameSize, ...]:
        """Of the whole deck, even if only a part of it is wanted."""
        if deck not in self._smallest:
            known = {(request.design, request.side): drawn for request, drawn in made.items()}
            requests = [request for design in deck.printed for request in requests_of(deck, design)]
            others = self._draw([request for request in requests if (request.design, request.side) not in known])
            faces = [others.get(request) or known[request.design, request.side] for request in requests]
            self._smallest[deck] = smallest_sizes(faces)
        return self._smallest[deck]

    def _draw(self, requests: Sequence[Request]) -> dict[Request, Drawn]:
        """From the cache, a helper or this process."""
        keys = {request: self._keys.alone(request) for request in requests}
        self.cache.read_ahead(keys.values())
        stored = {request: self._stored(key) for request, key in keys.items()}
        # Even for one new face, a helper can get its template ready while this process unpacks the others.
        is_worth_sharing = len(requests) >= _WORTH_SHARING
        new = self._begun([request for request in requests if not stored[request]], is_worth_sharing)
        while self.chores:
            self.chores.pop(0)()
        unpacked = {request: self._still_good(request, data) for request, data in stored.items() if data}
        stale = [request for request, drawn in unpacked.items() if not drawn]
        made = {request: drawn for request, drawn in unpacked.items() if drawn}
        results = itertools.chain(new, self._begun(stale, len(stale) >= _WORTH_SHARING))
        for request, packed in counted(results, len(requests) - len(made), "drawing"):
            made[request] = self._taken_in(request, packed, keys[request])
        for request, drawn in made.items():
            self.drawer.keep(request, drawn)
        return {request: made[request] for request in requests}

    def _begun(self, requests: list[Request], is_worth_sharing: bool) -> Iterator[tuple[Request, _PackedFace]]:
        # A board can take as long as a whole deck, and would leave the other cores idle if it came last.
        requests.sort(key=lambda request: -request.component.size.area)
        return spread(_packed, self.drawer, requests, 1 if is_worth_sharing else _WORTH_SHARING)

    def _taken_in(self, request: Request, packed: _PackedFace, key: str) -> Drawn:
        for name, part in packed.shared_parts.items():
            self.cache.put(name, part)
        if packed.phrases is not None:
            self._phrases[request.subject] = packed.phrases
        # This also tells the main process which templates a helper read.
        drawn = self._unpacked(packed.data)
        if drawn and not any(fault.severity == "error" for fault in drawn.faults):
            self.cache.put(self._keys.among_others(key) if packed.reads_other_cards else key, packed.data)
        return drawn or self.drawer.draw(request)

    def _stored(self, key: str) -> bytes | None:
        return self.cache.get(key) or self.cache.get(self._keys.among_others(key))

    def _still_good(self, request: Request, data: bytes) -> Drawn | None:
        drawn = self._unpacked(data)
        if drawn and all(self.drawer.mention(request, each.topic, each.card) == each for each in drawn.mentions):
            return drawn
        return None

    def _phrases_of(self, request: Request) -> list[Phrase]:
        """A face from the cache has to have its template run again, since its words may have moved in their files."""
        if request.subject not in self._phrases:
            return self.drawer.phrases(request)
        phrases = self._phrases[request.subject]
        self.game.edition.asked += phrases
        return phrases

    def _unpacked(self, data: bytes) -> Drawn | None:
        """None unless it is whole, and every file that it was drawn from is still found and unchanged."""
        with suppress(LookupError, Problem, pickle.UnpicklingError):
            drawn, states = self.drawer.packer.unpack(data)
            if all(self.files.state(lookup) == state for lookup, state in states):
                return cast(Drawn, drawn)
        return None

    def diagnostics(self, request: Request, drawn: Drawn, phrases: Sequence[Phrase] = ()) -> list[Diagnostic]:
        style, found = self.game.style, []
        typed_at = causes(self.drawer, request, drawn.faults)
        for fault in drawn.faults:
            if fault.code == "unknown-font" and fault.typed in (style.font, style.heading_font):
                continue  # It is said once, where the style names it.
            origin = typed_at.get(fault) or fault.origin or origin_of(request.template) or request.component.origin
            if self.translations and (fault.is_in_words or fault.typed):
                origin = self.translations.blamed(origin, fault.typed, phrases)
            hint, field = fault.hint, fault.typed.strip("{}")
            if fault.code == "unknown-icon" and fault not in typed_at and field in request.design.fields:
                hint = f"a field takes two braces: {{{{ {field} }}}}"
            found.append(Diagnostic(fault.severity, fault.code, origin, fault.message, hint))
        return found

    def unattributed(self) -> list[Diagnostic]:
        """The diagnostics that drawing did not find, which belong to a design only by their place."""
        drawn = {(found.origin, found.code) for faults in self.found.values() for found in faults}
        return [found for found in self.report if (found.origin, found.code) not in drawn]


def _item(sides: list[Request], faces: Mapping[Request, Face], copy_of: Design | None = None) -> Item:
    front, *back = sides
    return Item(front.printed_as or front.design, faces[front], faces[back[0]] if back else None, copy_of)
