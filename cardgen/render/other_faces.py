"""Finds and draws the design that a picture such as `face:Trap Bait` or `back:Trap Bait` names."""

from collections.abc import Callable
from dataclasses import replace

from cardgen.base.diagnostics import Problem, did_you_mean
from cardgen.game.model import BOX, Component, Design, Game
from cardgen.render.requests import Drawn, Request, is_too_large, requests_of, smallest_sizes
from cardgen.render.svg.findings import SameSize, Topic
from cardgen.render.svg.walker import PicturedFace

Draw = Callable[[Request], Drawn]


class OtherFaces:
    def __init__(self, game: Game, draw: Draw, measure: Draw) -> None:
        """`measure` draws a face without its pictures of others, which is enough to learn the sizes of its texts."""
        self.game, self._draw, self._measure = game, draw, measure
        self._pictured: dict[tuple[str, Topic], PicturedFace] = {}
        self._smallest: dict[Component, tuple[SameSize, ...]] = {}

    def pictured(self, name: str, side: Topic) -> PicturedFace:
        if (name, side) not in self._pictured:
            component, design = design_named(self.game, name, side)
            front, *back = requests_of(component, design)
            if side == "back" and not back:
                hint = f"give {component.title} a `back:`"
                raise Problem("unknown-card", f'"{design.name}" has no back to show', hint, typed=name)
            drawn = self._as_printed(back[0] if side == "back" else front)
            _check(drawn, name)
            self._pictured[name, side] = PicturedFace(drawn.face, component.outline(1, design, side), drawn.icons)
        return self._pictured[name, side]

    def _as_printed(self, request: Request) -> Drawn:
        drawn, deck = self._draw(request), request.component
        if not drawn.same_sizes:
            return drawn
        if deck not in self._smallest:
            requests = [each for design in deck.printed for each in requests_of(deck, design)]
            self._smallest[deck] = smallest_sizes([self._measure(each) for each in requests])
        if is_too_large(drawn, self._smallest[deck]):
            return self._draw(replace(request, same_sizes=self._smallest[deck]))
        return drawn


def too_deep(name: str, _side: Topic) -> PicturedFace:
    message = f'the picture of "{name}" is inside itself, or inside two other pictures of cards'
    raise Problem("circular", message, "leave one of those pictures out", typed=name)


def _check(drawn: Drawn, name: str) -> None:
    """A design with a count of 0 is never drawn by itself, so its errors have to be told here."""
    errors = [fault for fault in drawn.faults if fault.severity == "error"]
    circle = next((fault for fault in errors if fault.code == "circular"), None)
    if circle:
        raise Problem(circle.code, circle.message, circle.hint, typed=name)
    if errors:
        raise Problem("bad-image", f'"{name}" can\'t be pictured: {errors[0].message}', errors[0].hint, typed=name)


def design_named(game: Game, name: str, side: Topic) -> tuple[Component, Design]:
    """A name that two decks have can be given as `deck/name`. A board also answers to its key, as does a back."""
    everything = [(each, design) for each in game.known_components() if each.kind != BOX for design in each.own]
    everything.sort(key=lambda pair: not pair[1].count)
    key, _, rest = name.partition("/")
    for component, design in everything:
        if design.answers_to(name):
            return component, design
    for component, design in everything:
        is_meant = design.answers_to(rest.strip()) if rest else len(component.designs) == 1 or side == "back"
        if is_meant and component.key.casefold() == key.strip().casefold():
            return component, design
    hint = did_you_mean(name, (design.name for _, design in everything))
    raise Problem("unknown-card", f'there is no card, token or board called "{name}"', hint, typed=name)
