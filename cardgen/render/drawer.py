"""Draws one face: it fills the template in, walks the SVG, and checks where the text lies."""

import copy
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any

from markupsafe import escape

from cardgen.base.assets import GameFiles, is_finished_art
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Origin, Problem, Report, SheetCell, Span
from cardgen.base.geometry import Matrix
from cardgen.base.picture_files import picture_size
from cardgen.base.units import Size
from cardgen.game.edition import Phrase
from cardgen.game.icons import Icon
from cardgen.game.model import Component, Game, figure
from cardgen.game.pictures import placements_of
from cardgen.game.values import Value
from cardgen.jinja.tracing import Trace
from cardgen.jinja.variables import GameVariables, as_shown
from cardgen.render.bleed import with_bleed_filled
from cardgen.render.finished_art import picture_fit, quarter_turn
from cardgen.render.other_faces import OtherFaces, too_deep
from cardgen.render.requests import Drawn, Request
from cardgen.render.svg.findings import Fault, Findings, IconCredit, Mention, SameSize, Topic
from cardgen.render.svg.text import icon_nodes
from cardgen.render.svg.walker import PicturedFace, Resources
from cardgen.render.templates import Templates
from cardgen.render.text_places import misplaced
from cardgen.render.translating import translated
from cardgen.render.wordless import WordlessSvg, without_words
from cardgen.scene.digests import face_of
from cardgen.scene.nodes import Node
from cardgen.scene.packing import Packer
from cardgen.text.fonts import FontLibrary

_WORDLESS_KEPT = 48
_CHARACTERS_KEPT = 600_000
"""Of SVG. A board or a diagram takes tens of megabytes once it has been walked."""
_FACES_KEPT = 4
_DEEPEST_PICTURE = 2
_PACKED_TYPES = (Drawn, Fault, IconCredit, Mention, SameSize, Origin, SheetCell, Span)


class FaceDrawer:
    def __init__(
        self, game: Game, report: Report, variables: GameVariables | None = None, cache: Cache | None = None
    ) -> None:
        self.game, self.variables = game, variables or GameVariables(game)
        self.files = GameFiles(game.folder)
        self.fonts = FontLibrary(game.folder, report, game.language)
        if game.edition.is_translation:
            self.templates = Templates(self.files, report, Trace(marks_numbers=True))
            self.templates.count_in_editions()
        else:
            self.templates = Templates(self.files, report)
        self.traced = Templates(self.files, report, Trace())
        """Run again only for a face with a fault, to find the value that caused it."""
        self.packer = Packer(cache or Cache(), *_PACKED_TYPES)
        self.phrases_met: dict[Request, list[Phrase]] = {}
        """In a translation: what `phrases` would give, for the faces that have been drawn."""
        self._finished: dict[object, Drawn] = {}
        self._start(0, self._pictured_face)

    def _start(self, depth: int, pictured_face: Callable[[str, Topic], PicturedFace | None]) -> None:
        self._depth = depth
        self._resources = Resources(self.game, self.files, self.fonts, pictured_face)
        self._recent: dict[tuple[Component, str, tuple[SameSize, ...]], WordlessSvg] = {}
        self._of_svg = lru_cache(maxsize=_FACES_KEPT)(self._draw_svg)

    def __reduce__(self) -> tuple[Any, ...]:
        """A helper process makes its own."""
        return FaceDrawer, (self.game, Report())

    def svg_of(self, request: Request, templates: Templates) -> str:
        variables = self.variables.of_design(request.component, request.design, request.side, request.copy)
        svg = templates.render(request.template, variables)
        if templates is self.templates and (trace := templates.trace):
            svg = translated(svg, self.game, trace, templates.stamped)
            trace.printed = []
        return svg

    def phrases(self, request: Request) -> list[Phrase]:
        """All that has to be translated for it."""
        asked = self.game.edition.asked
        start = len(asked)
        if not is_finished_art(request.template):
            with suppress(Problem):
                self.svg_of(request, self.templates)
        return asked[start:]

    def draw(self, request: Request) -> Drawn:
        try:
            if is_finished_art(request.template):
                return self._draw_finished_art(request.component, request.template, request.side)
            self.variables.reads.numbers.clear()
            asked = self.game.edition.asked
            already_asked = len(asked)
            svg = self._svg_or_cause(request)
            if self.game.edition.is_translation:
                self.phrases_met[request] = asked[already_asked:]
            numbers = [self.mention(request, topic) for topic in sorted(self.variables.reads.numbers)]
            drawn = self._of_svg(_as_seen(request), svg, request.same_sizes)
            faults = (*drawn.faults, *_lost_placements(request, svg))
            return drawn._replace(faults=faults, mentions=(*drawn.mentions, *numbers))
        except Problem as problem:
            return Drawn(face_of(request.component.size, ()), (Fault.of(problem),), is_blank=True)

    def keep(self, request: Request, drawn: Drawn) -> None:
        """So that a picture of it, as in a rulebook's diagram, need not be drawn again."""
        # One that has pictures of its own is drawn otherwise when it is inside another.
        if not any(mention.topic in ("front", "back") for mention in drawn.mentions):
            self._finished[request.subject] = drawn

    def _kept_or_drawn(self, request: Request) -> Drawn:
        return self._finished.get(request.subject) or self.draw(request)

    def findings_with_elements(self, request: Request) -> Findings:
        """It is drawn afresh, so that no face of a build has to list its elements. It may raise a Problem."""
        if is_finished_art(request.template):
            return Findings()
        bare, words = without_words(self._svg_or_cause(request))
        wordless = self._new_wordless(_as_seen(request), bare, request.same_sizes)
        wordless.walker.state.lists_elements = True
        return wordless.draw(words)[1]

    def mention(self, request: Request, topic: Topic, card: str = "") -> Mention:
        """As it would be if the face were drawn now."""
        if topic == "name":
            answer = self.game.vocabulary.cards.get(card, "")
        elif topic == "number":
            answer = str(self.variables.place_of(request.component, request.design))
        elif topic == "serial":
            answer = str(self.variables.serial_of(request.component, request.design, request.copy))
        else:
            try:
                answer = self._pictured_face(card, topic).face.digest
            except Problem:
                answer = ""
        return Mention(topic, card, answer)

    def _pictured_face(self, name: str, side: Topic) -> PicturedFace:
        return self._other_faces.pictured(name, side)

    @cached_property
    def _other_faces(self) -> OtherFaces:
        """They have drawers of their own, since this one is in the middle of a face."""
        inner, measuring = copy.copy(self), copy.copy(self)
        depth = self._depth + 1
        inner._start(depth, inner._pictured_face if depth < _DEEPEST_PICTURE else too_deep)
        measuring._start(depth, lambda _name, _side: None)
        return OtherFaces(self.game, inner._kept_or_drawn, measuring._kept_or_drawn)

    def __copy__(self) -> "FaceDrawer":
        """With the same files, fonts and templates."""
        twin = object.__new__(FaceDrawer)
        vars(twin).update(vars(self))
        return twin

    def _svg_or_cause(self, request: Request) -> str:
        try:
            return self.svg_of(request, self.templates)
        except Problem as problem:
            if problem.code in ("bad-color", "template-error", "missing-template"):
                # The traced run raises the same, but with the place of the value.
                self.svg_of(request, self.traced)
            raise

    def _draw_finished_art(self, component: Component, name: str, side: str) -> Drawn:
        content = self.files.content(self.files.find((str(name), (), "image")))
        fit = picture_fit(picture_size(content, str(name)), component.size, name)
        place = " ".join(f'{key}="{value}"' for key, value in fit.frame._asdict().items())
        aspect = "xMidYMid slice" if fit.fills else "xMidYMid meet"
        image = f'<image href="{escape(name)}" {place} preserveAspectRatio="{aspect}"/>'
        if fit.is_turned:
            image = f'<g transform="{quarter_turn(component.size, side)}">{image}</g>'
        drawn = self._of_svg(component, f"<svg>{image}</svg>")
        faults = [fault._replace(element=-1) for fault in drawn.faults]
        if fit.warning:
            faults.append(Fault.of(fit.warning, "warning"))
        return drawn._replace(faults=tuple(faults))

    def _wordless(self, component: Component, bare: str, same_sizes: tuple[SameSize, ...]) -> WordlessSvg:
        key = component, bare, same_sizes
        self._recent[key] = self._recent.pop(key) if key in self._recent else self._new_wordless(*key)
        while len(self._recent) > 1 and self._keeps_too_much():
            self._recent.pop(next(iter(self._recent))).forget()
        return self._recent[key]

    def _keeps_too_much(self) -> bool:
        characters = sum(len(bare) for _, bare, _ in self._recent)
        return len(self._recent) > _WORDLESS_KEPT or characters > _CHARACTERS_KEPT

    def _new_wordless(self, component: Component, bare: str, same_sizes: tuple[SameSize, ...] = ()) -> WordlessSvg:
        return WordlessSvg(bare, component, self._resources, self.templates.stamped, same_sizes)

    def _draw_svg(self, component: Component, svg: str, same_sizes: tuple[SameSize, ...] = ()) -> Drawn:
        bare, words = without_words(svg)
        wordless = self._wordless(component, bare, same_sizes)
        nodes, found = wordless.draw(words)
        for block, problem, severity in misplaced(found.texts, component):
            wordless.walker.complain(problem, block.element, severity, in_words=True)
        return Drawn(
            face=face_of(component.size, with_bleed_filled(nodes, component.size)),
            faults=tuple(dict.fromkeys(found.faults)),
            icons=tuple(sorted(set(found.icons))),
            fitted=tuple((block.content.strip(), block.points) for block in found.texts if block.points),
            lookups=tuple(sorted(set(found.lookups))),
            mentions=tuple(sorted(set(found.mentions))),
            same_sizes=tuple(sorted(set(found.same_sizes))),
        )

    def draw_icon(self, icon: Icon, matrix: Matrix) -> Sequence[Node]:
        """An icon that is a file, for text that is on a page and not on a face."""
        anywhere = figure("", Value("", self.game.origin), Size(1000, 1000))
        walker = self._new_wordless(anywhere, "<svg/>").walker
        nodes = icon_nodes(walker, walker.document.root, icon, matrix)
        for fault in walker.state.found.faults:
            if fault.severity == "error":
                raise Problem(fault.code, fault.message, fault.hint, fault.origin)
        return nodes


def _lost_placements(request: Request, svg: str) -> Iterator[Fault]:
    """A filter or a `~` gives a new text, which has lost the zoom and focus of the picture that it names."""
    _, design = as_shown(request.component, request.design, request.side)
    with suppress(Problem):  # Loading the game has said what is wrong.
        for key, placement in placements_of(design.fields).items():
            name = design.text(key)
            if placement.mark in svg or sum(value == name for value in design.fields.values()) > 1:
                continue
            if re.search(f'href="[^"]*{re.escape(escape(name))}', svg):
                message = f"its {key}_zoom and {key}_focus are lost, because the template alters the picture's name"
                hint = f'print the field by itself, as in href="art/{{{{ {key} }}}}"'
                yield Fault.of(Problem("bad-placement", message, hint, design.origin_of(key)))


def _as_seen(request: Request) -> Component:
    """From behind, a token's outline is mirrored."""
    return request.component.turned_over if request.side == "back" else request.component
