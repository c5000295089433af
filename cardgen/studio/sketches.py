"""One card as it is being typed: its fields with where each comes from, and its face with the unsaved ones in."""

from collections.abc import Mapping, Set
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from cardgen.base.assets import is_picture
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Problem, Report
from cardgen.base.reading import tidied
from cardgen.export.face_images import data_link
from cardgen.export.plain_words import spoken
from cardgen.game.columns import is_general, words_of
from cardgen.game.headers import translated_field, with_translations
from cardgen.game.model import Component, Design, Game, Key
from cardgen.game.values import Flag, Node, Value, as_number, field_key
from cardgen.jinja.sandbox import names_used
from cardgen.jinja.variables import GameVariables
from cardgen.load.edits.editor import field_named
from cardgen.load.edits.places import FieldPlace, Places, spot
from cardgen.load.edits.translations import field_beside, is_translated
from cardgen.load.quoting import filled_in
from cardgen.render.drawer import FaceDrawer
from cardgen.render.faces import Renderer
from cardgen.render.requests import requests_of
from cardgen.studio.advice import in_studio_words
from cardgen.studio.identities import no_such_card
from cardgen.studio.messages import Message
from cardgen.studio.pictures import face_png
from cardgen.studio.problems import FaultView, fault_view

_USUAL = ("name", "count", "type", "cost", "art", "text", "flavor")
_PROSE = ("text", "flavor")
_LONGEST_SHORT = 28
_MOST_FITTED = 3
NEW_FIELD = "a field that no card has"


class FieldView(Message):
    key: str
    label: str
    is_prose: bool
    is_picture: bool
    place: str
    source: Literal["own", "defaults", "shared"]
    users: int
    can_differ: bool
    why_not: str


class CardForm(Message):
    fields: list[FieldView]
    why_fixed: str
    """Why it can't be copied or removed, if it can't."""
    why_no_more: str
    """Why it can't be given a new field."""
    picture_field: str
    """The field that a dropped picture goes in, if its layout draws one."""
    also_in: list[str]
    """The other decks that this very card is in."""


class Sketch(Message):
    picture: str
    fitted: list[tuple[str, float]]
    """Its longest texts, each with the size in points that it was set at."""
    faults: list[FaultView]


class Sketcher:
    """For one loading of the game."""

    def __init__(self, game: Game) -> None:
        self.game, self.places = game, Places(game)
        self.renderer = Renderer(game, GameVariables(game), Cache(), Report())
        self._designs = {design.key: (deck, design) for deck in game.components() for design in deck.designs}

    def find(self, key: Key) -> tuple[Component, Design]:
        if key not in self._designs:
            raise no_such_card()
        return self._designs[key]

    def _is_translation(self, design: Design, field: str, new_text: str = "") -> bool:
        return self.game.edition.is_translation and is_translated(self.game, design, field, new_text)

    def form(self, key: Key) -> CardForm:
        deck, design = self.find(key)
        used = names_drawn(self.game, deck, design)
        # The general card can show all the usual fields, whether or not this deck has them yet.
        usual = [field for field in _USUAL if field in ("name", "count") or field in used or is_general(used)]
        keys = list(dict.fromkeys(["name", *deck.labels, *usual]))
        if self.game.edition.is_translation:
            # Its translations are typed in the fields that they translate.
            keys = [field for field in keys if not translated_field(field, self.game.languages)]
        fields = [self._field(deck, design, field) for field in keys]
        offered = [field for field in fields if field.key in design.fields or not field.why_not]
        offered.sort(key=lambda field: (field.key != "name", field.key != "text", field.key not in design.fields))
        return CardForm(
            fields=offered,
            why_fixed=self.places.why_fixed(deck, design),
            why_no_more=self.places.of(deck, design, NEW_FIELD).why_not,
            picture_field=next((field.key for field in offered if field.is_picture and field.key in used), ""),
            also_in=[other.name for other in self.game.decks if other is not deck and _holds(other, design)],
        )

    def _field(self, deck: Component, design: Design, field: str) -> FieldView:
        place = self.places.of(deck, design, field)
        origin = place.origin or design.origin
        if self._is_translation(design, field):
            place = FieldPlace(None, "own", 1, True, "")
        text = words_of(design.fields[field]) if field in design.fields else ""
        own_field, _ = translated_field(field, self.game.languages) or (field, "")
        is_art = field == "art" or is_picture(text)
        return FieldView(
            key=field,
            label=deck.labels.get(field, field),
            is_prose=own_field in _PROSE or "\n" in text or (len(text) > _LONGEST_SHORT and not is_art),
            is_picture=is_art,
            place=f"{Path(origin.file).name}, {origin.cell or f'line {origin.line}'}",
            source=place.source,
            users=place.users,
            can_differ=place.can_differ,
            why_not=in_studio_words(place.why_not),
        )

    def drawn(self, key: Key, typed: Mapping[str, str], pixels: int, side: str) -> Sketch:
        report = Report()
        deck, design = self.with_typing(key, typed, report)
        requests = requests_of(deck, design)
        request = requests[-1] if side == "back" else requests[0]
        drawn = self.renderer.drawer.draw(request)
        # Only a size that a deck shares needs the other cards drawn.
        if drawn.same_sizes:
            drawn = self.renderer.draw([request])[request]
        found = [*report, *self.renderer.diagnostics(request, drawn)] if drawn.faults else list(report)
        longest = sorted(drawn.fitted, key=lambda each: -len(each[0]))[:_MOST_FITTED]
        return Sketch(
            picture="" if drawn.is_blank else data_link(face_png(drawn.face, pixels)),
            fitted=[(spoken(text, self.game), points) for text, points in longest],
            faults=[fault_view(each) for each in dict.fromkeys(found)],
        )

    def with_typing(self, key: Key, typed: Mapping[str, str], report: Report | None = None) -> tuple[Component, Design]:
        deck, saved = self.find(key)
        changes = {self._field_for(deck, saved, name, text): tidied(text).strip() for name, text in typed.items()}
        fields = {field: _as_typed(node) for field, node in saved.fields.items()}
        for field, text in changes.items():
            is_flag = any(isinstance(other.fields.get(field), Flag) for other in deck.designs[:50])
            if text:
                fields[field] = (Flag if is_flag else Value)(text, saved.origin_of(field))
            else:
                fields[field] = deck.defaults.get(field, Value("", saved.origin))
        new = {field: field for field, text in changes.items() if text and field not in deck.labels}
        labels = {**deck.labels, **new}
        whole = filled_in({field: value for field, value in fields.items() if value != ""}, labels, report or Report())
        count = as_number(changes.get("count", saved.count))
        whole = with_translations(whole, self.game.languages)
        design = replace(saved, fields=whole, count=count if isinstance(count, int) else 1)
        return (replace(deck, labels=labels, designs=(*deck.designs, design)) if new else deck), design

    def _field_for(self, deck: Component, design: Design, name: str, text: str) -> str:
        """In an edition, words go to the field that holds their translation."""
        field = field_named(deck, name)
        if not self._is_translation(design, field, text):
            return field
        return field_beside(deck, design, field, self.game.edition) or f"{field}_{field_key(self.game.language)}"


def _as_typed(node: Node) -> Node:
    """Before other fields were filled into it."""
    return Value(node.source, node.origin) if isinstance(node, Value) and node.source else node


def _holds(deck: Component, design: Design) -> bool:
    """Whether it draws that card from the pool."""
    return any(spot(each.origin) == spot(design.origin) and each.name == design.name for each in deck.designs)


def names_drawn(game: Game, deck: Component, design: Design) -> Set[str]:
    """The variables that its own templates use."""
    drawer = FaceDrawer(game, Report())
    for request in requests_of(deck, design):
        with suppress(Problem):
            drawer.svg_of(request, drawer.templates)
    return names_used(drawer.files)
