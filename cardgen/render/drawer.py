"""Draws one face: its template, then its plate, then the checks on where its text lies."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import escape

from cardgen.base.assets import GameFiles, Lookup, is_picture
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Origin, Problem, Report, SheetCell, Span
from cardgen.base.geometry import Matrix
from cardgen.base.picture_files import picture_size
from cardgen.base.units import Size
from cardgen.game.edition import Phrase
from cardgen.game.icons import Icon
from cardgen.game.model import Component, Design, Game, figure
from cardgen.game.values import Value
from cardgen.jinja.tracing import Trace
from cardgen.jinja.variables import GameVariables
from cardgen.render.bleed import with_bleed_filled
from cardgen.render.face_pictures import picture_fit, quarter_turn
from cardgen.render.svg.text import TextBlock, icon_nodes
from cardgen.render.svg.walker import Fault, Mention, SameSize
from cardgen.render.templates import Templates
from cardgen.render.text_places import misplaced
from cardgen.render.translating import translated
from cardgen.render.wordless import WordlessSvg, without_words
from cardgen.scene.digests import face_of
from cardgen.scene.nodes import Face, Node
from cardgen.scene.packing import Shelf
from cardgen.text.fonts import FontLibrary

_PLATES_KEPT = 48
_NUMBER = "\0number"


@dataclass(frozen=True, eq=False)
class Request:
    component: Component
    design: Design
    template: str
    side: str = "front"
    same_sizes: tuple[SameSize, ...] = ()


class Drawn(NamedTuple):
    """All that drawing a face gives."""

    face: Face
    faults: tuple[Fault, ...] = ()
    icons: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """The bundled icons in it, each with its authors."""
    fitted: tuple[tuple[str, float], ...] = ()
    """Each text that may shrink, with the size in points that it was set at."""
    lookups: tuple[Lookup, ...] = ()
    is_blank: bool = False
    """Whether its template could not be drawn at all."""
    mentions: tuple[Mention, ...] = ()
    same_sizes: tuple[SameSize, ...] = ()


class FaceDrawer:
    """What every face of one game is drawn with."""

    def __init__(
        self, game: Game, report: Report, variables: GameVariables | None = None, cache: Cache | None = None
    ) -> None:
        self.game, self.variables = game, variables or GameVariables(game)
        self.files = GameFiles(game.folder)
        self.templates = Templates(self.files, report)
        self.traced = Templates(self.files, report, Trace())
        """Run again only for a face with a fault, to find the value that caused it."""
        self.fonts = FontLibrary(game.folder, report, game.language)
        if game.edition.is_translation:
            self.templates = Templates(self.files, report, trace := Trace())
            self.templates.count_in_editions()
            trace.marks_numbers = True
        self.shelf = Shelf(cache or Cache(), Drawn, Fault, Mention, SameSize, Origin, SheetCell, Span)
        self._plate = lru_cache(maxsize=_PLATES_KEPT)(self._new_plate)
        self._of_svg = lru_cache(maxsize=16)(self._draw_svg)

    def __reduce__(self) -> tuple[Any, ...]:
        """A helper process makes its own."""
        return FaceDrawer, (self.game, Report())

    def svg_of(self, request: Request, templates: Templates) -> str:
        svg = templates.render(
            request.template, self.variables.of_design(request.component, request.design, request.side)
        )
        if templates is self.templates and (trace := templates.trace):
            svg, trace.printed = translated(svg, self.game, trace, templates.stamped), []
        return svg

    def phrases(self, request: Request) -> list[Phrase]:
        """All that has to be translated for it."""
        start = len(asked := self.game.edition.asked)
        with suppress(Problem):
            if request.template.casefold().endswith(".svg") or not is_picture(request.template):
                self.svg_of(request, self.templates)
        return asked[start:]

    def draw(self, request: Request) -> Drawn:
        try:
            if is_picture(request.template) and not request.template.casefold().endswith(".svg"):
                return self._draw_picture(request.component, request.template, request.side)
            (others := self.variables.others).were_counted = False
            component = request.component.turned_over if request.side == "back" else request.component
            drawn = self._of_svg(component, self._svg_or_cause(request), request.same_sizes)
            counted = (Mention(_NUMBER, self.answer(request, _NUMBER)),) if others.were_counted else ()
            return drawn._replace(mentions=drawn.mentions + counted)
        except Problem as problem:
            return Drawn(face_of(request.component.size, ()), (Fault.of(problem),), is_blank=True)

    def answer(self, request: Request, question: str) -> str:
        """What a Mention would say now."""
        if question == _NUMBER:
            return str(self.variables.place_of(request.component, request.design))
        return self.game.vocabulary.cards.get(question, "")

    def _svg_or_cause(self, request: Request) -> str:
        try:
            return self.svg_of(request, self.templates)
        except Problem as problem:
            if problem.code in ("bad-color", "template-error", "missing-template"):
                self.svg_of(request, self.traced)
            raise

    def _draw_picture(self, component: Component, name: str, side: str) -> Drawn:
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

    def _new_plate(self, component: Component, bare: str, same_sizes: tuple[SameSize, ...] = ()) -> WordlessSvg:
        plate = WordlessSvg(bare, component, self.game, self.files, self.fonts, self.templates.stamped)
        plate.walker.state.same_sizes = dict(same_sizes)
        return plate

    def _draw_svg(self, component: Component, svg: str, same_sizes: tuple[SameSize, ...] = ()) -> Drawn:
        bare, words = without_words(svg)
        plate = self._plate(component, bare, same_sizes)
        nodes, found = plate.draw(words)
        blocks = [each for each in found if isinstance(each, TextBlock)]
        faults = [each for each in found if isinstance(each, Fault)]
        faults += [
            plate.walker.fault(problem, block.element, how, True)
            for block, problem, how in misplaced(blocks, component)
        ]
        return Drawn(
            face=face_of(component.size, with_bleed_filled(nodes, component.size)),
            faults=tuple(dict.fromkeys(faults)),
            icons=tuple(
                sorted({(each.name, each.authors) for each in found if isinstance(each, Icon) and each.authors})
            ),
            fitted=tuple((block.content.strip(), block.points) for block in blocks if block.points),
            lookups=tuple(sorted({each for each in found if type(each) is tuple})),
            mentions=tuple(sorted({each for each in found if isinstance(each, Mention)})),
            same_sizes=tuple(sorted({each for each in found if isinstance(each, SameSize)})),
        )

    def draw_icon(self, icon: Icon, matrix: Matrix) -> Sequence[Node]:
        """One that is a file, for text that is on a page and not on a face."""
        anywhere = figure("", Value("", self.game.origin), Size(1000, 1000))
        walker = self._new_plate(anywhere, "<svg/>").walker
        nodes = icon_nodes(walker, walker.document.root, icon, matrix)
        for fault in (each for each in walker.state.found if isinstance(each, Fault) and each.severity == "error"):
            raise Problem(fault.code, fault.message, fault.hint, fault.origin)
        return nodes
