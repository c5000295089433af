"""The layout editor: one card with its objects after each gesture, and then the whole deck's fit."""

import math
import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.base.assets import TEMPLATES, Content, find_file, shown
from cardgen.base.change_set import on_disk
from cardgen.base.diagnostics import Origin, Problem, Report
from cardgen.base.picture_files import picture_size
from cardgen.base.trying import as_if
from cardgen.base.units import Size
from cardgen.build import edition_of
from cardgen.export.face_images import data_link
from cardgen.game.model import Component, Design, Game, figure
from cardgen.game.values import Value
from cardgen.jinja.variables import GameVariables
from cardgen.load.edits.splices import refusal
from cardgen.load.templates.jinja_spans import jinja_spans
from cardgen.render.drawer import FaceDrawer
from cardgen.render.faces import Renderer
from cardgen.render.other_faces import design_named
from cardgen.render.requests import Drawn, Request, requests_of
from cardgen.render.svg.findings import Fault
from cardgen.render.things import Thing, things_on
from cardgen.studio import diagrams
from cardgen.studio.layout.canvas import Canvas
from cardgen.studio.layout.drawing import why_not_drawn
from cardgen.studio.layout.fonts import FontView, files_of, fonts_called
from cardgen.studio.layout.gestures import Gesture, Refit, carry_out
from cardgen.studio.layout.objects import ObjectView, objects_of
from cardgen.studio.layout.placing import fit_page
from cardgen.studio.layout.words import sources_of, sources_of_a_diagram
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message
from cardgen.studio.pictures import face_png
from cardgen.studio.problems import FaultView, refusal_view
from cardgen.studio.routes.cards import sketcher_of
from cardgen.studio.routes.table import deck_named
from cardgen.studio.source_files import name_in, text_file, text_of
from cardgen.studio.tasks import in_studio_words

Side = Literal["front", "back"]


class LayoutFile(Message):
    kind: Literal["drawn", "programmed", "general", "picture", "none"]
    name: str = ""
    text: str = ""
    why_not: str = ""
    """Why the editor can't change it."""
    also_for: list[str] = []
    """Other decks that use it."""


class LayoutView(Message):
    text: str
    picture: str
    objects: list[ObjectView]
    selected: list[str]
    size: tuple[float, float]
    sources: list[tuple[str, str]]
    """What can be shown, each with how a template says it."""
    faults: list[FaultView]


class CardFit(Message):
    key: str
    picture: str
    fault: FaultView | None
    excess: int
    """The percentage more room that it needs."""
    smallest: float | None
    """The size of its smallest text, in points."""


class _Subject(NamedTuple):
    game: Game
    variables: GameVariables
    request: Request
    file: Path


def _request(deck: Component, design: Design, side: Side) -> Request | None:
    return next((request for request in requests_of(deck, design) if request.side == side), None)


def _file_of(game: Game, request: Request) -> Path:
    return find_file(request.template, game.folder, kind="template")


def _is_general(file: Path) -> bool:
    """A new game has copies of the general templates. Until one is changed, its code is of no use to a designer."""
    return file.is_relative_to(TEMPLATES) or on_disk(file) == on_disk(TEMPLATES / file.name)


def _is_diagram(key: str) -> bool:
    """The page names a diagram by its file, and anything else by its card's identity."""
    return key.startswith(f"{diagrams.FOLDER}/")


def layout_file(game: LiveGame, key: str, side: Side) -> LayoutFile:
    if _is_diagram(key):
        text = text_of(text_file(game.session.folder, key))
        reason = why_not_drawn(text)
        return LayoutFile("programmed" if reason else "drawn", key, text, reason)
    sketcher = sketcher_of(game)
    deck, design = sketcher.find(game.session.key_of(key))
    request = _request(deck, design, side)
    if request is None:
        return LayoutFile("none")
    file = _file_of(sketcher.game, request)
    if _is_general(file):
        return LayoutFile("general")
    if file.suffix.casefold() != ".svg":
        return LayoutFile("picture", file.name)
    text = text_of(file)
    reason = why_not_drawn(text)
    others = (each for each in sketcher.game.components() if each is not deck)
    also_for = [each.name for each in others if request.template in (each.template, each.back)]
    return LayoutFile("programmed" if reason else "drawn", name_in(game.session.folder, file), text, reason, also_for)


@lru_cache(maxsize=4)
def _drawer(subject: _Subject, text: str) -> FaceDrawer:
    """The next gesture starts from the text that the last one ended with."""
    del text
    return FaceDrawer(subject.game, Report(), subject.variables)


@lru_cache(maxsize=4)
def _things(subject: _Subject, text: str) -> list[Thing]:
    with as_if({subject.file: text.encode()}), suppress(Problem):
        things = things_on(_drawer(subject, text), subject.request)
        return [thing for thing in things if thing.file == shown(subject.file)]
    return []


def _canvas(subject: _Subject, text: str) -> Canvas:
    return Canvas(text, _things(subject, text), subject.request.component.size)


@lru_cache(maxsize=2)
def _subject(game: Game, variables: GameVariables, deck: Component, design: Design, side: Side) -> _Subject:
    request = _request(deck, design, side)
    if request is None:
        raise refusal("this card has no back")
    return _Subject(game, variables, request, _file_of(game, request))


@lru_cache(maxsize=2)
def _diagram(game: Game, variables: GameVariables, file: Path, size: Size) -> _Subject:
    template = Value(str(file), Origin(shown(file)))
    component = figure(game.name, template, size)
    return _Subject(game, variables, Request(component, component.designs[0], template), file)


def _subject_of(game: LiveGame, key: str, side: Side, text: str) -> _Subject:
    sketcher = sketcher_of(game)
    variables = sketcher.renderer.variables
    if _is_diagram(key):
        file = text_file(game.session.folder, key)
        return _diagram(sketcher.game, variables, file, diagrams.printed_size(text, key))
    deck, design = sketcher.find(game.session.key_of(key))
    return _subject(sketcher.game, variables, deck, design, side)


def _in_its_own_shape(subject: _Subject, text: str) -> _Subject:
    """On a face of the same area that the drawing does fit, where its objects can be measured."""
    component = subject.request.component
    page = picture_size(Content.of(text.encode()), subject.file.name)
    scale = math.sqrt(math.prod(component.size) / math.prod(page))
    own = replace(component, size=Size(page.width * scale, page.height * scale))
    return subject._replace(request=replace(subject.request, component=own))


def layout(
    game: LiveGame, key: str, side: Side, text: str, selected: list[str], steps: list[Gesture | Refit], pixels: int
) -> LayoutView:
    """Nothing is written: the page keeps the new text as unsaved typing."""
    subject = _subject_of(game, key, side, text)
    sources = sources_of_a_diagram(subject.game) if _is_diagram(key) else sources_of(subject.request.component)
    for step in steps:
        if isinstance(step, Refit):
            canvas = _canvas(_in_its_own_shape(subject, text), text)
            fit_page(canvas, subject.request.component.size)
        else:
            canvas = _canvas(subject, text)
            carry_out(canvas, step, [canvas.tag_of(each) for each in selected], sources)
        text, numbers = canvas.result()
        subject = _subject_of(game, key, side, text)
        changed = Canvas(text, [], subject.request.component.size)
        selected = [changed.key_of(changed.tags[number]) for number in numbers]
    with as_if({subject.file: text.encode()}):
        drawn = _drawer(subject, text).draw(subject.request)
    faults = [_view_of(fault) for fault in drawn.faults]
    objects: list[ObjectView] = []
    try:
        objects = [] if why_not_drawn(text) else objects_of(_canvas(subject, text), sources)
    except Problem as problem:
        faults = faults or [refusal_view(problem)]
    picture = "" if drawn.is_blank else data_link(face_png(drawn.face, pixels))
    present = {each.key for each in objects}
    selected = [each for each in selected if each in present]
    return LayoutView(text, picture, objects, selected, subject.request.component.size, [*sources.items()], faults)


def picture_link(game: LiveGame, key: str, side: Side) -> str:
    """How a drawing names that side of that card, token or board."""
    sketcher = sketcher_of(game)
    deck, design = sketcher.find(game.session.key_of(key))
    # By its deck's key, a back outlasts the card that it was chosen on.
    for name in (deck.key if side == "back" else "", design.name, f"{deck.key}/{design.name}", design.text("id")):
        with suppress(Problem):
            # A name goes into a template, where it must not be taken for Jinja.
            if name and not any(jinja_spans(name)) and design_named(sketcher.game, name, side)[1] is design:
                return f"{'face' if side == 'front' else 'back'}:{name}"
    hint = "choose the first of that name, or give this one a field called id"
    raise refusal(f'"{design.name}" can\'t be told from another, or is not in this product', hint)


def deck_fit(game: LiveGame, deck: str, side: Side, file: str, text: str) -> list[CardFit]:
    """Of each card of the deck that has that side, with `text` in place of that file."""
    session = game.session
    session.read()
    assert session.game
    edition, _ = edition_of(game.path, session.game.original or session.game, session.options, Report())
    component = deck_named(edition, deck)
    requests = [
        request for design in component.designs if design.count and (request := _request(component, design, side))
    ]
    with as_if({(session.folder / file).resolve(): text.encode()} if file else {}):
        renderer = Renderer(edition, GameVariables(edition), session.cache, Report())
        made = renderer.draw(requests)
    session.pictures.offer("fit", {drawn.face.digest: drawn.face for drawn in made.values()})
    return [_fit(session.names[request.design.key], drawn) for request, drawn in made.items()]


def _fit(key: str, drawn: Drawn) -> CardFit:
    faults = sorted((each for each in drawn.faults if each.severity != "note"), key=lambda each: each.severity)
    shares = [int(share) for each in faults for share in re.findall(r"(\d+)% more", each.hint)]
    smallest = min((points for _, points in drawn.fitted), default=None)
    picture = "" if drawn.is_blank else drawn.face.digest
    return CardFit(key, picture, _view_of(faults[0]) if faults else None, max(shares, default=0), smallest)


def _view_of(fault: Fault) -> FaultView:
    return FaultView(fault.severity, fault.code, fault.message, in_studio_words(fault.hint))


def fonts(game: LiveGame, word: str) -> list[FontView]:
    return list(fonts_called(game.session.folder, word.casefold().strip()))


def bring_font(game: LiveGame, family: str) -> None:
    """So that the game prints the same on any computer."""
    with game.edits.step_in_files(f"bringing in {family}") as changes:
        for path in files_of(family):
            copy = game.session.folder / "fonts" / path.name
            if not copy.exists():
                changes.write(copy, path.read_bytes())
