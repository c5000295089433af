"""The layout editor: one card with its objects after each gesture."""

import math
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cardgen.base.assets import Content, shown
from cardgen.base.diagnostics import Origin, Problem, Report
from cardgen.base.picture_files import picture_size
from cardgen.base.trying import as_if
from cardgen.base.units import Size
from cardgen.export.face_images import data_link
from cardgen.game.model import Component, Design, Game, figure
from cardgen.game.values import Value
from cardgen.jinja.variables import GameVariables
from cardgen.load.edits.splices import refusal
from cardgen.render.drawer import FaceDrawer
from cardgen.render.requests import Request
from cardgen.render.things import Thing, things_on
from cardgen.studio import diagrams
from cardgen.studio.layout.canvas import Canvas
from cardgen.studio.layout.drawing import why_not_drawn
from cardgen.studio.layout.gestures import Gesture, Refit, carry_out
from cardgen.studio.layout.objects import ObjectView, objects_of
from cardgen.studio.layout.placing import fit_page
from cardgen.studio.layout.words import sources_of, sources_of_a_diagram
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message
from cardgen.studio.pictures import face_png
from cardgen.studio.problems import FaultView, drawing_fault_view, refusal_view
from cardgen.studio.routes.cards import sketcher_of
from cardgen.studio.routes.layout_files import Side, is_diagram, request_for, template_file
from cardgen.studio.source_files import text_file


class LayoutView(Message):
    text: str
    picture: str
    objects: list[ObjectView]
    selected: list[str]
    size: tuple[float, float]
    sources: list[tuple[str, str]]
    """What can be shown, each with how a template says it."""
    faults: list[FaultView]


class _Subject(NamedTuple):
    game: Game
    variables: GameVariables
    request: Request
    file: Path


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
    request = request_for(deck, design, side)
    if request is None:
        raise refusal("this card has no back")
    return _Subject(game, variables, request, template_file(game, request))


@lru_cache(maxsize=2)
def _diagram(game: Game, variables: GameVariables, file: Path, size: Size) -> _Subject:
    template = Value(str(file), Origin(shown(file)))
    component = figure(game.name, template, size)
    return _Subject(game, variables, Request(component, component.designs[0], template), file)


def _subject_of(game: LiveGame, key: str, side: Side, text: str) -> _Subject:
    sketcher = sketcher_of(game)
    variables = sketcher.renderer.variables
    if is_diagram(key):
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
    sources = sources_of_a_diagram(subject.game) if is_diagram(key) else sources_of(subject.request.component)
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
    faults = [drawing_fault_view(fault) for fault in drawn.faults]
    objects: list[ObjectView] = []
    try:
        objects = [] if why_not_drawn(text) else objects_of(_canvas(subject, text), sources)
    except Problem as problem:
        faults = faults or [refusal_view(problem)]
    picture = "" if drawn.is_blank else data_link(face_png(drawn.face, pixels))
    present = {each.key for each in objects}
    selected = [each for each in selected if each in present]
    return LayoutView(text, picture, objects, selected, subject.request.component.size, [*sources.items()], faults)
