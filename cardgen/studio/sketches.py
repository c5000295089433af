"""One card as it is being typed: its fields with where each comes from, and its face with the unsaved ones in."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Report
from cardgen.base.reading import tidied
from cardgen.export.face_images import data_link
from cardgen.export.plain_words import spoken
from cardgen.game.headers import translated_field, with_translations
from cardgen.game.model import CARD, Component, Design, Game, Key
from cardgen.game.plain import plain
from cardgen.game.schema.game import LOOKS
from cardgen.game.values import Flag, Node, Value, as_number, field_key
from cardgen.jinja.variables import GameVariables
from cardgen.load.edits.editor import field_named
from cardgen.load.edits.places import Place, Places
from cardgen.load.edits.translations import field_beside, is_translated
from cardgen.load.quoting import filled_in
from cardgen.render.faces import Renderer
from cardgen.render.requests import requests_of
from cardgen.studio.identities import no_such_card
from cardgen.studio.overview import Json
from cardgen.studio.pictures import picture_of

_USUAL = ("name", "count", "type", "cost", "art", "text", "flavor")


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

    def fields(self, key: Key) -> list[Json]:
        deck, design = self.find(key)
        is_general = deck.kind == CARD and Path(deck.template).name in LOOKS.values()
        keys = dict.fromkeys(["name", *deck.labels, *(_USUAL if is_general else _USUAL[:2])])
        if self.game.edition.is_translation:
            # Its translations are typed in the fields that they translate.
            keys = {field: None for field in keys if not translated_field(field, self.game.languages)}

        def described(field: str) -> Json:
            place, value = self.places.of(deck, design, field), plain(design.fields.get(field, ""))
            origin = place.origin or design.origin
            is_translation = self._is_translation(design, field)
            if is_translation:
                place = Place(None, "own", 1, True, "")
            return {
                "original": value if is_translation else "",
                **{"key": field, "label": deck.labels.get(field, field), "isText": isinstance(value, str)},
                "text": value if isinstance(value, str) else str(value)[:200],
                **{
                    "source": place.source,
                    "users": place.users,
                    "canDiffer": place.can_differ,
                    "whyNot": place.why_not,
                },
                "place": f"{Path(origin.file).name}, {origin.cell or f'line {origin.line}'}",
                "isProse": (translated_field(field, self.game.languages) or (field,))[0] in ("text", "flavor")
                or len(value) > 28
                or "\n" in value,
            }

        return [
            described(field) for field in sorted(keys, key=lambda field: field not in (*design.fields, *_USUAL[:2]))
        ]

    def drawn(self, key: Key, typed: Mapping[str, str], pixels: int, side: str) -> Json:
        (deck, saved), report = self.find(key), Report()
        changes = {}
        for name, text in typed.items():
            field = field_named(deck, name)
            if self._is_translation(saved, field, text):
                beside = field_beside(deck, saved, field, self.game.edition)
                field = beside or f"{field}_{field_key(self.game.language)}"
            changes[field] = tidied(text).strip()
        fields: dict[str, Node] = {
            k: Value(v.source, v.origin) if isinstance(v, Value) and v.source else v for k, v in saved.fields.items()
        }
        for field, text in changes.items():
            kind = Flag if any(isinstance(other.fields.get(field), Flag) for other in deck.designs[:50]) else Value
            fields[field] = (
                kind(text, saved.origin_of(field)) if text else deck.defaults.get(field, Value("", saved.origin))
            )
        if new := {field: field for field in changes if field not in deck.labels}:
            deck = replace(deck, labels={**deck.labels, **new})
        whole = filled_in({field: value for field, value in fields.items() if value != ""}, deck.labels, report)
        count = as_number(changes.get("count", saved.count))
        design = replace(
            saved, fields=with_translations(whole, self.game.languages), count=count if isinstance(count, int) else 1
        )
        requests = requests_of(replace(deck, designs=(*deck.designs, design)) if new else deck, design)
        request = requests[-1] if side == "back" else requests[0]
        # Only a size that a deck shares needs the other cards drawn.
        drawn = self.renderer.drawer.draw(request)
        drawn = self.renderer.draw([request])[request] if drawn.same_sizes else drawn
        found = [*report, *self.renderer.diagnostics(request, drawn)] if drawn.faults else list(report)
        return {
            "picture": "" if drawn.is_blank else data_link(picture_of.__wrapped__(drawn.face, pixels)),
            "fitted": [
                (spoken(text, self.game), points)
                for text, points in sorted(drawn.fitted, key=lambda each: -len(each[0]))[:3]
            ],
            "problems": [each.as_record() for each in dict.fromkeys(found)],
        }
