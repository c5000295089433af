"""Draws one face: template, then plate, then text."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from markupsafe import escape

from cardgen.assets import TEMPLATES, GameFiles, Lookup, is_picture
from cardgen.diagnostics import Problem, Report
from cardgen.icons import Icon
from cardgen.jinja.variables import GameVariables
from cardgen.model import Deck, Design, Game
from cardgen.render.baking import bake, may_need_baking, unseen
from cardgen.render.face import NOTHING, Artwork, Drawn, Fault
from cardgen.render.plate import Plate, without_words
from cardgen.render.svg_text import PlacedText, TextReader
from cardgen.render.templates import Templates
from cardgen.render.text_places import misplaced
from cardgen.text.fonts import FontLibrary
from cardgen.text.marks import InlinePicture, Layer
from cardgen.units import Size
from cardgen.values import Value

_PLATES_KEPT = 48


@dataclass(frozen=True, eq=False)
class Request:
    deck: Deck
    design: Design
    template: str
    side: str = "front"


class Kit:
    """What every face of one game is drawn with."""

    def __init__(self, game: Game, report: Report, variables: GameVariables | None = None) -> None:
        self.game, self.variables = game, variables or GameVariables(game)
        self.files = GameFiles(game.folder)
        self.templates = Templates(self.files, report)
        self.fonts = FontLibrary(game.folder, report)
        self._icon_artworks: dict[Icon, Artwork] = {}
        self._plates: dict[tuple[Deck, str], Plate] = {}
        self._of_svg = lru_cache(maxsize=16)(self._draw_svg)

    def __reduce__(self) -> tuple[Any, ...]:
        """A helper process makes its own."""
        return Kit, (self.game, Report())

    def sheet(self, size: Size) -> Deck:
        """Stands for the deck of a face that belongs to none, such as a figure in the rulebook."""
        return Deck(
            "board", "figure", self.game.name, self.game.origin, size, Value("", self.game.origin), None, (), {}
        )

    def draw(self, request: Request) -> Drawn:
        return self.draw_noting_files(request)[0]

    def draw_noting_files(self, request: Request) -> tuple[Drawn, set[Lookup]]:
        deck, template = request.deck, request.template
        variables = self.variables.of_design(deck, request.design, request.side)
        if is_picture(template) and not template.casefold().endswith(".svg"):
            variables["face"]["picture"], template = template, str(TEMPLATES / "picture.svg")
        try:
            return self._of_svg(deck, self.templates.render(template, variables))
        except Problem as problem:
            fault = Fault(problem, problem.origin)
            # A filter that refuses a value quotes it, and the card that has it is the place to mend.
            if problem.code in ("bad-color", "template-error") and (
                quoted := re.search(r'"(.+?)" is not a', problem.message)
            ):
                fault = Fault(Problem(problem.code, problem.message, problem.hint), problem.origin, quoted[1])
            return Drawn(Artwork(NOTHING, deck.size, deck.size), faults=(fault,)), set()

    def icon_artwork(self, icon: Icon) -> Artwork:
        """A picture file that is used as an icon in text."""
        if icon not in self._icon_artworks:
            image = f'<image href="{escape(icon.file)}" width="1" height="1" fill="{icon.color or "black"}"/>'
            drawn, _ = self._draw_svg(self.sheet(Size(1, 1)), f'<svg viewBox="0 0 1 1">{image}</svg>')
            self._icon_artworks[icon] = drawn.artwork
            for fault in drawn.faults:
                if fault.severity == "error":
                    raise fault.problem
        return self._icon_artworks[icon]

    def _draw_svg(self, deck: Deck, svg: str) -> tuple[Drawn, set[Lookup]]:
        bare, words = without_words(svg)
        plate = self._plates.pop((deck, bare), None) or Plate(bare, self.game, deck, self.templates, self.files)
        faults: list[Fault] = []
        texts = self._texts(plate, words, faults)
        faults += [
            plate.fault(found, text.lifted.element, text.content, how) for text, found, how in misplaced(texts, deck)
        ]
        if may_need_baking(texts, plate):
            baked, artwork = bake(texts, plate), plate.artwork()
        else:
            baked, artwork = set(), plate.bare
            self._plates[deck, bare] = plate
            if len(self._plates) > _PLATES_KEPT:
                del self._plates[next(iter(self._plates))]
        drawn = Drawn(
            artwork=artwork,
            layers=tuple(
                Layer(unseen(text.marks) if text in baked else text.marks, text.lifted.scope.matrix)
                for text in texts
                if text.lifted.scope.is_painted
            ),
            faults=(*plate.faults, *faults),
            icons=frozenset({icon for text in texts for part in text.parts for icon in part.icons} | plate.art.icons),
            fitted=tuple((text.content.strip(), text.points) for text in texts if text.points),
        )
        return drawn, plate.art.lookups

    def _texts(self, plate: Plate, words: list[str], faults: list[Fault]) -> list[PlacedText]:
        texts = []
        for lifted in plate.flattener.texts:
            try:
                text = TextReader(
                    lifted, plate.worded(lifted.element, words), plate.flattener, self.game, self.fonts
                ).read()
                for mark in text.marks:
                    if isinstance(mark, InlinePicture):
                        self.icon_artwork(mark.icon)
            except Problem as problem:
                faults.append(plate.blame(problem, lifted.element))
                continue
            faults += [plate.fault(found, lifted.element, typed) for typed, found in text.problems]
            faults += [plate.fault(found, lifted.element, typed, "warning") for typed, found in text.warnings]
            texts += [text] if text.marks else []
        return texts
