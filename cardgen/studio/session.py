"""What the studio shows, kept up with the game's files, and kept whole through a broken save."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from cardgen.base.cache import Cache, digest
from cardgen.base.diagnostics import Diagnostic, Report
from cardgen.base.units import BLEED
from cardgen.build import Draft, edition_of
from cardgen.game.model import Game, Key
from cardgen.jinja.variables import GameVariables
from cardgen.load.game import load_game
from cardgen.options import Options
from cardgen.render.drawer import FaceDrawer
from cardgen.render.requests import requests_of
from cardgen.scene.nodes import Face
from cardgen.studio.guards import private_file
from cardgen.studio.identities import Identities, no_such_card
from cardgen.studio.overview import Json, deck_json, game_json, item_json, problems_json

_DRAWN_AHEAD = 3


class Session:
    """A refresh goes in steps, so that a designer sees a card before the rulebook has been checked."""

    def __init__(self, path: Path, options: Options) -> None:
        self.path, self.options, self.cache = path, options, Cache()
        self.state: Json = {"name": path.name, "id": digest(str(path.resolve())), "bleed": BLEED, "isChecking": True}
        self.state |= {
            "version": "",
            "decks": [],
            "items": [],
            "problems": [],
            "languages": [],
            "keywords": [],
            "icons": [],
        }
        self.on_change: Callable[[], None] = lambda: None
        self.faces: dict[str, Face] = {}
        self.identities = Identities(private_file(path, options.out, "cards"))
        self.names: dict[Key, str] = {}
        """The identity of each of `game`'s designs."""
        self.game: Game | None = None
        self.draft: Draft | None = None
        """The last that was laid out in full."""
        self._found: set[Diagnostic] = set()
        self._only_in_pages: list[Diagnostic] = []

    @property
    def has_errors(self) -> bool:
        return any(problem["severity"] == "error" for problem in self.state["problems"])

    def key_of(self, identity: str) -> Key:
        for key, name in self.names.items():
            if name == identity:
                return key
        raise no_such_card()

    def publish(self, **changes: object) -> None:
        self.state = self.state | changes | {"version": os.urandom(6).hex()}
        self.on_change()

    def refresh(self, in_full: bool) -> None:
        if (loaded := load_game(self.path, report := Report())) is None:
            stale = [item | {"isStale": True} for item in self.state["items"]]
            self.publish(items=stale, problems=problems_json(report, None, {}, {}), isChecking=False)
            return
        if self.options.language not in loaded.languages:
            self.options = replace(self.options, language="")
        names = self.identities.follow(loaded)
        if not in_full and self.game:
            self._draw_ahead(edition_of(self.path, loaded, self.options, Report())[0], names)
        draft = Draft(self.path, loaded, self.options, report, self.cache)
        draft.check_faces()
        if in_full and draft.record:
            draft.check_record()
        if in_full:
            draft.check_pages()
        draft.conclude()
        self._show(draft, report, names, in_full)

    def _draw_ahead(self, game: Game, names: dict[Key, str]) -> None:
        """The few cards whose own fields have changed, before any other is looked at."""
        assert self.game
        before = {self.names[design.key]: design.fields for each in self.game.components() for design in each.designs}
        changed = [
            (deck, design, names[design.key])
            for deck in game.components()
            for design in deck.printed
            if before.get(names[design.key], design.fields) != design.fields
        ]
        if not 0 < len(changed) <= _DRAWN_AHEAD:
            return
        drawer = FaceDrawer(game, Report(), GameVariables(game))
        items = {item["key"]: item for item in self.state["items"]}
        for deck, design, name in changed:
            drawn = drawer.draw(requests_of(deck, design)[0])
            if not drawn.is_blank and not drawn.same_sizes:
                self.faces[drawn.face.digest] = drawn.face
                items[name] = item_json(game, deck, design, name) | {
                    "front": drawn.face.digest,
                    "back": items[name]["back"],
                }
        ahead = [items[name]["front"] for _, _, name in changed]
        self.publish(items=list(items.values()), isChecking=True, ahead=ahead)

    def _show(self, draft: Draft, report: Report, names: dict[Key, str], in_full: bool) -> None:
        found, game = set(report), draft.game
        if in_full:
            places = {(each.origin, each.code) for each in self._found}
            self.draft, self._only_in_pages = (
                draft,
                [each for each in report if (each.origin, each.code) not in places],
            )
        self._found = found if not in_full else self._found
        decks, items = [deck_json(each) for each in game.components()], self._items(draft, names)
        if report.count("error"):
            lost = {deck["key"] for deck in self.state["decks"]} - {item["deck"] for item in items}
            decks = [deck for deck in decks if deck["key"] not in lost] + [
                d for d in self.state["decks"] if d["key"] in lost
            ]
            items += [item | {"isStale": True} for item in self.state["items"] if item["deck"] in lost]
        elif in_full:
            self.cache.forget_unused()
        shown = {item[side] for item in (*items, *self.state["items"]) for side in ("front", "back")}
        self.game, self.names = game, names
        self.faces = {name: face for name, face in self.faces.items() if name in shown}
        standing = [*report, *(each for each in self._only_in_pages if each not in found)]
        problems = problems_json(standing, game, draft.renderer.found, names)
        self.publish(decks=decks, items=items, problems=problems, isChecking=not in_full, ahead=[], **game_json(game))

    def _items(self, draft: Draft, names: dict[Key, str]) -> list[Json]:
        before, items = {item["key"]: item for item in self.state["items"]}, []
        for rendered in draft.rendered:
            printed = {item.design: item for item in rendered.items}
            for design in rendered.component.designs:
                items.append(listed := item_json(draft.game, rendered.component, design, names[design.key]))
                item, old = printed.get(design), before.get(listed["key"], {})
                for side, face in (("front", item.front), ("back", item.back)) if item else ():
                    if face and draft.renderer.drawn[design, side].is_blank and old.get(side):
                        listed |= {side: old[side], "isStale": True}
                    elif face:
                        listed[side], self.faces[face.digest] = face.digest, face
        return items
