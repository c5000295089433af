"""A Game in; the faces of its designs out. Each design is drawn once, however many copies it has."""

import pickle
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import cast

from cardgen.base.assets import TEMPLATES
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Diagnostic, Origin, Problem, Report, plural
from cardgen.base.progress import counted
from cardgen.base.units import Size
from cardgen.base.workers import spread
from cardgen.check.translations import Translations
from cardgen.game.edition import Phrase
from cardgen.game.model import CARD, Component, Design, Game, figure
from cardgen.game.values import Value, origin_of
from cardgen.jinja.variables import GameVariables
from cardgen.render.blame import causes
from cardgen.render.drawer import Drawn, FaceDrawer, Request
from cardgen.render.face_keys import FaceKeys
from cardgen.render.items import Item, Rendered
from cardgen.render.svg.walker import SameSize
from cardgen.scene.nodes import Face

BANNER = Size(180, 60)
_NO_BACK = ("none", "no")
_WORTH_SHARING = 40


def requests_of(component: Component, design: Design) -> list[Request]:
    """Its front, and its back if it has one."""
    front = Request(component, design, design.text("template") or component.template)
    back = design.text("back") or component.back
    return [front, Request(component, design, back, "back")] if back and back.casefold() not in _NO_BACK else [front]


def _packed(drawer: FaceDrawer, request: Request) -> tuple[bytes, dict[str, bytes], bool]:
    """The face with the state of each file that it read; its shared parts; and whether it looked at other cards."""
    drawn = drawer.draw(request)
    states = [(lookup, drawer.files.state(lookup)) for lookup in sorted({*drawn.lookups, *drawer.files.templates})]
    parts: dict[str, bytes] = {}
    return drawer.shelf.pack((drawn, states), parts), parts, drawer.variables.others.were_read


class Renderer:
    def __init__(self, game: Game, variables: GameVariables, cache: Cache, report: Report) -> None:
        self.game, self.variables, self.cache, self.report = game, variables, cache, report
        self.drawer = FaceDrawer(game, report, variables, cache)
        self.fonts, self.files = self.drawer.fonts, self.drawer.files
        self.drawn: dict[tuple[Design, str], Drawn] = {}
        """By design and side."""
        self.found: dict[Design, list[Diagnostic]] = {}
        """What drawing each design brought to light."""
        self.translations = Translations(game) if game.edition.is_translation else None
        self._keys = FaceKeys(self.drawer)
        self._least: dict[Component, dict[str, float]] = {}
        self._said: set[tuple[Origin, str]] = set()
        self._faces: dict[Face, Face] = {}
        for family in (game.style.font, game.style.heading_font):
            if not self.fonts.knows(family):
                report.add(self.fonts.unknown(family).at(family.origin))

    def components(self, chosen: Mapping[Component, Sequence[Design]], with_blanks: bool = False) -> list[Rendered]:
        sides = {design: requests_of(component, design) for component, designs in chosen.items() for design in designs}
        faces = self.faces([request for requests in sides.values() for request in requests])
        rendered = []
        for component, designs in chosen.items():
            pairs = ([faces[request] for request in sides[design]] for design in designs)
            items = tuple(
                Item(design, front, next(iter(back), None))
                for design, (front, *back) in zip(designs, pairs, strict=True)
            )
            has_blank = with_blanks and items and component.kind == CARD
            rendered.append(Rendered(component, items, self._blank(component, items) if has_blank else None))
        return rendered

    def _blank(self, deck: Component, items: Sequence[Item]) -> Item:
        """It takes the commonest back, since a back's template may need a card's fields."""
        request = Request(deck, Design({}, 1, deck.origin), str(TEMPLATES / "blank.svg"))
        return Item(request.design, self.face(request), Counter(item.back for item in items).most_common()[0][0])

    def figure(self, template: Value, size: Size, is_stand_in: bool = False) -> Face:
        component = figure(self.game.name, template, size)
        return self.face(Request(component, component.designs[0], template), is_stand_in)

    def banner(self) -> Face:
        own = self.game.style.banner
        general = Value(str(TEMPLATES / "banner.svg"), self.game.origin)
        return self.figure(own or general, BANNER, is_stand_in=not (own or self.game.rules))

    def general_back(self, deck: Component) -> Face:
        return self.face(Request(deck, Design({}, 1, deck.origin), str(TEMPLATES / "back.svg"), "back"), True)

    def face(self, request: Request, is_stand_in: bool = False) -> Face:
        return self.faces([request], is_stand_in)[request]

    def faces(self, requests: Sequence[Request], are_stand_ins: bool = False) -> dict[Request, Face]:
        """A stand-in is a face that the game never asked for and only an export needs, so its faults stop nothing."""
        made = self.draw(requests)
        names: dict[Diagnostic, dict[str, str]] = {}
        for request, drawn in made.items():
            self.drawn[request.design, request.side] = drawn
            phrases = self.drawer.phrases(request) if self.translations and not are_stand_ins else []
            if self.translations:
                self.found.setdefault(request.design, []).extend(self.translations.report(phrases, self.report))
            for found in self.diagnostics(request, drawn, phrases) if drawn.faults else ():
                found = replace(found, severity="warning") if are_stand_ins else found
                name = request.design.name if request.design.fields else request.component.name
                names.setdefault(found, {})[name] = request.component.kind.name
                self.found.setdefault(request.design, []).append(found)
        where = f" in {self.game.language}" * self.game.edition.is_translation
        # One that many designs share is said once.
        for found, kinds in names.items():
            (first, *others), noun = kinds, "face" if len({*kinds.values()}) > 1 else [*kinds.values()][0]
            if (found.origin, found.code) in self._said and found.code == "template-syntax":
                continue
            self._said.add((found.origin, found.code))
            who = f'"{first}" and {plural(len(others), f"other {noun}")}' if others else f'"{first}"'
            self.report.add(replace(found, message=f"{who}{where}: {found.message}", about=first))
        return {request: self._faces.setdefault(drawn.face, drawn.face) for request, drawn in made.items()}

    def draw(self, requests: Sequence[Request]) -> dict[Request, Drawn]:
        """With nothing reported. Texts that share a size are set again, once the smallest in their deck is known."""
        made, again = self._draw(requests), {}
        for request, drawn in made.items():
            if drawn.same_sizes:
                least = self._same_sizes(request.component, made)
                if any(points > least.get(name, points) + 1e-3 for name, points in drawn.same_sizes):
                    again[request] = replace(request, same_sizes=tuple(SameSize(*each) for each in least.items()))
        smaller = self._draw(list(again.values()))
        return made | {request: smaller[capped] for request, capped in again.items()}

    def _same_sizes(self, deck: Component, made: Mapping[Request, Drawn]) -> dict[str, float]:
        """Of the whole deck, even if only a part of it is wanted."""
        if deck not in self._least:
            known = {(request.design, request.side): drawn for request, drawn in made.items()}
            requests = [request for design in deck.printed for request in requests_of(deck, design)]
            others = self._draw([request for request in requests if (request.design, request.side) not in known])
            faces = (others.get(request) or known[request.design, request.side] for request in requests)
            self._least[deck] = dict(sorted((each for drawn in faces for each in drawn.same_sizes), reverse=True))
        return self._least[deck]

    def _draw(self, requests: Sequence[Request]) -> dict[Request, Drawn]:
        """From the cache, a helper or this process."""
        keys = {request: self._keys.alone(request) for request in requests}
        made = {request: found for request, key in keys.items() if (found := self._cached(request, key))}
        wanted = [request for request in requests if request not in made]
        packed = counted(spread(_packed, self.drawer, wanted, _WORTH_SHARING), len(wanted), "drawing")
        for request, (data, parts, reads_others) in packed:
            for name, part in parts.items():
                self.cache.put(name, part)
            # This also tells the main process which templates a helper read.
            drawn = self._unpacked(data)
            made[request] = drawn or self.drawer.draw(request)
            if drawn and not any(fault.severity == "error" for fault in drawn.faults):
                self.cache.put(self._keys.among_others(keys[request]) if reads_others else keys[request], data)
        return {request: made[request] for request in requests}

    def _cached(self, request: Request, key: str) -> Drawn | None:
        data = self.cache.get(key) or self.cache.get(self._keys.among_others(key))
        drawn = self._unpacked(data) if data else None
        return (
            drawn
            if drawn and all(self.drawer.answer(request, asked) == said for asked, said in drawn.mentions)
            else None
        )

    def _unpacked(self, data: bytes) -> Drawn | None:
        """None unless it is whole, and every file that it was drawn from is still found and unchanged."""
        with suppress(LookupError, Problem, pickle.UnpicklingError):
            drawn, states = self.drawer.shelf.unpack(data)
            if all(self.files.state(lookup) == state for lookup, state in states):
                return cast(Drawn, drawn)
        return None

    def diagnostics(self, request: Request, drawn: Drawn, phrases: Sequence[Phrase] = ()) -> list[Diagnostic]:
        style, found = self.game.style, []
        values = causes(self.drawer, request, drawn.faults)
        for fault in drawn.faults:
            if fault.code == "unknown-font" and fault.typed in (style.font, style.heading_font):
                continue  # Said once, where the style names it.
            origin: Origin = (
                values.get(fault) or fault.origin or origin_of(request.template) or request.component.origin
            )
            if self.translations and (fault.is_in_words or fault.typed):
                origin = self.translations.blamed(origin, fault.typed, phrases)
            hint, field = fault.hint, fault.typed.strip("{}")
            if fault.code == "unknown-icon" and fault not in values and field in request.design.fields:
                hint = f"a field takes two braces: {{{{ {field} }}}}"
            found.append(Diagnostic(fault.severity, fault.code, origin, fault.message, hint))
        return found

    def unattributed(self) -> list[Diagnostic]:
        """The diagnostics that drawing did not find, which belong to a design only by their place."""
        drawn = {(found.origin, found.code) for faults in self.found.values() for found in faults}
        return [found for found in self.report if (found.origin, found.code) not in drawn]
