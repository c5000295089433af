"""The list of a game's cards with their pictures. A card keeps its last good picture until it has a new one."""

from collections.abc import Mapping

from msgspec.structs import replace as changed

from cardgen.base.diagnostics import Report
from cardgen.build import Draft
from cardgen.game.model import SECTIONS, Component, Design, Game, Key
from cardgen.load.edits.places import Places
from cardgen.render.drawer import FaceDrawer
from cardgen.render.requests import requests_of
from cardgen.scene.nodes import Face
from cardgen.studio.overview import CardView, DeckView, card_view, deck_view
from cardgen.studio.pictures import Pictures

_DRAWN_AHEAD = 3
"""When no more cards than this have changed, they are drawn at once, before any other is looked at."""


class Gallery:
    def __init__(self, pictures: Pictures) -> None:
        self.decks: list[DeckView] = []
        self.cards: list[CardView] = []
        self.in_hand: tuple[str | int, ...] = ()
        """Where in the game file the last setting was changed. That part is drawn before the others."""
        self._pictures = pictures
        self._faces: dict[str, Face] = {}

    def all_stale(self) -> list[CardView]:
        self.cards = [changed(card, is_stale=True) for card in self.cards]
        return self.cards

    def list_cards(self, game: Game, names: Mapping[Key, str], has_errors: bool) -> None:
        before = {card.key: card for card in self.cards}
        cards: dict[str, CardView] = {}
        edited = []
        for deck in game.components():
            for design in deck.designs:
                card = card_view(game, deck, design, names[design.key])
                old = before.get(card.key)
                cards[card.key] = changed(card, front=old.front, back=old.back) if old else card
                is_in_hand = self.in_hand[:2] == (SECTIONS[deck.kind.name], deck.key)
                if not old or old.fields != card.fields or is_in_hand:
                    edited.append((deck, design, card.key))
        self.in_hand = ()
        if before and len(edited) <= _DRAWN_AHEAD:
            for deck, design, key in edited:
                cards[key] = self._drawn_ahead(game, deck, design, cards[key])
        places = Places(game)
        self._replace([deck_view(game, deck, places) for deck in game.components()], list(cards.values()), has_errors)

    def _drawn_ahead(self, game: Game, deck: Component, design: Design, card: CardView) -> CardView:
        drawn = FaceDrawer(game, Report()).draw(requests_of(deck, design)[0])
        # A size that a deck shares needs the other cards drawn.
        return card if drawn.is_blank or drawn.same_sizes else changed(card, front=self._keep(drawn.face))

    def _replace(self, decks: list[DeckView], cards: list[CardView], has_errors: bool) -> None:
        """A deck that an error has emptied stays in sight."""
        lost = {deck.key for deck in self.decks} - {card.deck for card in cards} if has_errors else set()
        self.decks = [deck for deck in decks if deck.key not in lost] + [d for d in self.decks if d.key in lost]
        self.cards = cards + [changed(card, is_stale=True) for card in self.cards if card.deck in lost]
        self._offer()

    def show(self, draft: Draft, names: Mapping[Key, str]) -> None:
        sides: dict[str, dict[str, Face | None]] = {}
        for rendered in draft.rendered:
            for item in rendered.items:
                faces = {"front": item.front, "back": item.back} if item.back else {"front": item.front}
                is_blank = {side: draft.renderer.drawn[item.design, side].is_blank for side in faces}
                # Numbered copies are shown by their first.
                sides.setdefault(names[item.original.key], {s: None if is_blank[s] else faces[s] for s in faces})
        # A card with a count of 0, or of another product, is not printed, and so its faults are none of this one's.
        designs = ((deck, design) for deck in draft.game.components() for design in deck.designs)
        unprinted = [(deck, design) for deck, design in designs if not design.count or design in deck.elsewhere]
        requests = [request for deck, design in unprinted for request in requests_of(deck, design)]
        for request, drawn in draft.renderer.draw(requests).items():
            sides.setdefault(names[request.design.key], {})[request.side] = None if drawn.is_blank else drawn.face
        self.cards = [self._pictured(card, sides[card.key]) if card.key in sides else card for card in self.cards]
        self._offer()

    def _pictured(self, card: CardView, faces: Mapping[str, Face | None]) -> CardView:
        """A side that is None could not be drawn."""
        pictures = {"front": card.front, "back": card.back if "back" in faces else ""}
        pictures |= {side: self._keep(face) for side, face in faces.items() if face}
        return changed(card, **pictures, is_stale=None in faces.values())

    def _keep(self, face: Face) -> str:
        self._faces[face.digest] = face
        return face.digest

    def _offer(self) -> None:
        shown = {name for card in self.cards for name in (card.front, card.back)}
        self._faces = {name: face for name, face in self._faces.items() if name in shown}
        self._pictures.offer("cards", dict(self._faces))
