"""Choosing a deck's layout: a ready one, an empty one, or a drawing from another program."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardgen.base.diagnostics import Report
from cardgen.base.progress import report_progress
from cardgen.base.reading import decoded
from cardgen.base.trying import as_if
from cardgen.game.backs import SAME
from cardgen.game.model import BOX, SECTIONS, Component, Game, layout_of
from cardgen.game.values import Value
from cardgen.layouts.choosing import add_template
from cardgen.layouts.ready import layout_svg, layouts_for
from cardgen.load.edits.configuring import configure
from cardgen.load.edits.splices import refusal
from cardgen.render.drawer import FaceDrawer
from cardgen.render.requests import Request
from cardgen.studio.layout import starters
from cardgen.studio.layout.drawing import why_not_drawn
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message, Upload
from cardgen.studio.overview import settings_key
from cardgen.studio.routes.layout_files import Side
from cardgen.studio.routes.table import deck_named
from cardgen.studio.source_files import text_of

_OWN = "own "


class LayoutOffer(Message):
    name: str
    label: str
    about: str
    picture: str


class _Start(NamedTuple):
    label: str
    about: str
    svg: Callable[[], str] | None = None
    setting: str | None = None
    """For one that needs no file: what the deck's `template` or `back` becomes."""


def _starts(game: Game, deck: Component, side: Side) -> dict[str, _Start]:
    blank = _Start("Empty", "Nothing on it yet.", lambda: starters.blank(deck.size))
    if side == "back":
        return {
            "plain": _Start(
                "Plain", "The game's name on its colour, to change.", lambda: starters.plain_back(deck.size)
            ),
            "blank": blank,
            "same": _Start("Like the front", "Filled from columns such as Back name and Back text.", setting=SAME),
            "general": _Start("Patterned", "cardgen's general back, as it is.", setting="back.svg"),
            "none": _Start("No back", "For sleeves."),
            **dict(_own(game, deck, side)),
        }
    # The general templates work these out from their settings, as a drawing can't.
    if deck.kind == BOX or layout_of(deck).is_worked_out:
        return {}
    return {**dict(_ready(game, deck)), "blank": blank, **dict(_own(game, deck, side))}


def _own(game: Game, deck: Component, side: Side) -> Iterator[tuple[str, _Start]]:
    """The drawings that the game has already: this deck's earlier ones, and those of other decks."""
    backs = {str(each.back) for each in game.components()}
    for path in sorted((game.folder / "templates").glob("*.svg")):
        is_back = path.name in backs or "back" in path.stem.casefold()
        is_another = is_back == (side == "back") and path.name not in (deck.template, deck.back)
        if is_another and not why_not_drawn(text_of(path)):
            yield _OWN + path.name, _Start(path.stem, "One that this game has already.", setting=path.name)


def _ready(game: Game, deck: Component) -> Iterator[tuple[str, _Start]]:
    for layout in layouts_for(deck):
        yield (
            layout.name,
            _Start(layout.name.capitalize(), layout.description, partial(layout_svg, layout.name, game, deck)),
        )


def ready_layouts(game: LiveGame, deck: str, side: Side) -> list[LayoutOffer]:
    game.session.read()
    shown = game.session.game
    component = deck_named(shown, deck)
    assert shown
    design = max(component.printed or component.designs, key=lambda each: len(each.fields))
    offers, faces = [], {}
    for name, start in _starts(shown, component, side).items():
        report_progress("trying the layouts")
        file = f"layout {name}.svg"
        template = file if start.svg else {SAME: component.template}.get(start.setting or "", start.setting)
        picture = ""
        if template:
            with as_if({shown.folder / file: start.svg().encode()} if start.svg else {}):
                own = replace(component, back=Value(SAME, component.origin)) if start.setting == SAME else component
                drawn = FaceDrawer(shown, Report()).draw(Request(own, design, template, side))
            # It was made for another size, or for other columns.
            if name.startswith(_OWN) and any(fault.severity == "error" for fault in drawn.faults):
                continue
            picture = drawn.face.digest
            faces[picture] = drawn.face
        offers.append(LayoutOffer(name, start.label, start.about, picture))
    game.session.pictures.offer("layouts", faces)
    return offers


def use_layout(game: LiveGame, deck: str, side: Side, name: str) -> None:
    def chosen(own: Game, component: Component) -> _Start:
        starts = _starts(own, component, side)
        if name not in starts:
            raise refusal(f'"{name}" is not a layout for {component.name}')
        return starts[name]

    _use(game, deck, side, name, chosen)


def use_drawing(game: LiveGame, deck: str, side: Side, drawing: Upload) -> None:
    text = decoded(drawing.data, drawing.name, Report()).text
    if reason := why_not_drawn(text):
        raise refusal(f"{drawing.name} can't be opened here, because {reason}")
    _use(game, deck, side, side, lambda _game, _deck: _Start(drawing.name, "", lambda: text))


def _use(game: LiveGame, deck: str, side: Side, name: str, choose: Callable[[Game, Component], _Start]) -> None:
    """A new layout gets a new file, so the one that the deck had is never lost."""
    with game.edits.step() as editor:
        component = deck_named(editor.game, deck)
        start = choose(editor.game, component)
        setting = start.setting
        if start.svg:
            setting = add_template(editor, start.svg(), f"{component.key} {'back' if side == 'back' else name}")
        path = [SECTIONS[component.kind.name], settings_key(component), "template" if side == "front" else "back"]
        configure(editor, path, setting)
        editor.changes.name = f"choosing a layout for {component.name}"
