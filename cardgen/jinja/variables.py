"""What templates, rulebooks and rules can see of a game: plain data, with nothing that reaches the machine."""

import itertools
from collections import UserList
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal
from zlib import crc32

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Rect, path_data, token_outline
from cardgen.base.units import BLEED, POINT, Size
from cardgen.game.backs import SAME, back_of, deck_from_behind, design_from_behind, has_same_backs, twins_of
from cardgen.game.columns import ShownFields, shown_on
from cardgen.game.edition import Said
from cardgen.game.headers import header_key
from cardgen.game.model import (
    BOARD,
    BOX,
    CARD,
    DIE,
    DIVIDER,
    STANDARD_FIELDS,
    TOKEN,
    Board,
    Component,
    Design,
    Game,
    GameBox,
    Kind,
    TokenSet,
)
from cardgen.game.pictures import placements_of
from cardgen.game.values import Unkeyed, Value, origin_of
from cardgen.game.vocabulary import Vocabulary
from cardgen.jinja.board_variables import LAYOUT_NAMES, box_variables, layout_variables, panel_variables
from cardgen.jinja.sandbox import NamedThings
from cardgen.jinja.tracing import in_language

_UNKEYED_FIELDS = ("name", "type", "flavor")
_KINDS = {"decks": CARD, "tokens": TOKEN, "boards": BOARD, "dice": DIE, "dividers": DIVIDER, "boxes": BOX}
_PALETTE = ("#b23a2e", "#2f6690", "#3f7d3a", "#7a4a9e", "#c77414", "#1f7a78", "#a8376b", "#5a6270", "#7b5a2e")


class PlacedPicture(Value):
    """A picture's name, which prints with the mark of its zoom and focus after it."""

    marked: str


class CardVariables(dict[str, Any]):
    """A design's fields. A column answers to its header as well as to the field that it was taken for."""

    def __init__(self, design: Design, blanks: Iterable[str], labels: Mapping[str, str], words: Vocabulary) -> None:
        super().__init__(dict.fromkeys(blanks, Value("", design.origin)))
        self.update(design.fields, count=design.count)
        for key in _UNKEYED_FIELDS if words.keywords else ():
            if typed := design.text(key):
                self[key] = Unkeyed(typed, design.origin_of(key))
                vars(self[key]).update(vars(typed), marked=words.unkeyed(typed))
        with suppress(Problem):  # Loading the game has said what is wrong.
            for key, placement in placements_of(design.fields).items():
                self[key] = PlacedPicture(design.text(key), design.origin_of(key))
                self[key].marked = f"{design.text(key)}{placement.mark}"
        # A hidden column called Cost is not the card's cost.
        aliases = {header_key(label): key for key, label in labels.items()}
        self._aliases = {name: key for name, key in aliases.items() if name not in STANDARD_FIELDS}
        self._design = design


@dataclass
class Reads:
    """What templates have looked at, beside their own card. A face depends on nothing else."""

    other_cards: bool = False
    numbers: set[Literal["number", "serial"]] = field(default_factory=set)
    """Which of its numbers the last face showed. The number of designs counts as `number`."""


class _FaceVariables(dict[str, Any]):
    def __init__(self, variables: Mapping[str, Any], reads: Reads) -> None:
        super().__init__(variables)
        self._reads = reads

    def __getitem__(self, key: str) -> Any:
        numbered = super().__getitem__("game")["style"]["numbered"] if key == "numbering" else ""
        if key == "serial" or numbered == "copies":
            self._reads.numbers.add("serial")
        elif key in ("number", "total") or numbered:
            self._reads.numbers.add("number")
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401 (dict's own would not note the read)


class _WatchedList(UserList[CardVariables]):
    def __init__(self, cards: Iterable[CardVariables] = (), reads: Reads | None = None) -> None:
        self._cards, self._reads = list(cards), reads or Reads()

    @property
    def data(self) -> list[CardVariables]:  # type: ignore[override]
        self._reads.other_cards = True
        return self._cards


class _WatchedCards(Mapping[str, CardVariables]):
    _noun = "card"

    def __init__(self, cards: dict[str, CardVariables], reads: Reads) -> None:
        self._cards, self._reads = cards, reads

    def _read(self) -> dict[str, CardVariables]:
        self._reads.other_cards = True
        return self._cards

    def __getitem__(self, name: str) -> CardVariables:
        return self._read()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._read())

    def __len__(self) -> int:
        return len(self._read())


class GameVariables:
    def __init__(self, game: Game) -> None:
        self.game, self.reads = game, Reads()
        components = list(game.known_components())
        two_sided = [deck_from_behind(deck) for deck in components if twins_of(deck) and has_same_backs(deck)]
        keys = [key for deck in (*components, *two_sided) for key in deck.labels]
        self._blanks = list(dict.fromkeys([*keys, *(key for design in game.pool for key in design.fields)]))
        self.cards = {
            design: CardVariables(design, self._blanks, deck.labels, game.vocabulary)
            for deck in components
            for design in deck.designs
        }
        types = (design.text("type") for deck in (*components, *two_sided) for design in deck.designs)
        self.colors = type_colors(types, game.type_colors)
        self._decks = {deck: self._deck(deck) for deck in components}
        self._numbers = {deck: {each.key: n for n, each in enumerate(deck.printed, 1)} for deck in components}
        self._first_serials = {deck: _first_serials(deck) for deck in components}
        pool = [CardVariables(design, self._blanks, {}, game.vocabulary) for design in game.pool]
        known = [self.cards[design] for deck in components for design in deck.own]
        last_first = reversed([*known, *pool])
        named = {card._design.name: card for card in last_first if card._design.key.kind != BOX.name}
        self.shared: dict[str, Any] = {
            "game": self._game(pool),
            "_say": self._say,
            "tables": NamedThings(game.tables, "table"),
            "cards": _WatchedCards(named, self.reads),
        }

    def _game(self, pool: list[CardVariables]) -> dict[str, Any]:
        game = self.game
        style = {key: value for key, value in vars(game.style).items() if key != "banner"}
        variables: dict[str, Any] = {"name": game.name, "style": style, **self._imprint()}
        variables["expansion"] = game.expansion.name if game.expansion else ""
        for key, kind in _KINDS.items():
            variables[key] = self._by_key(getattr(game, key), kind)
        variables["pool"] = _WatchedList(pool, self.reads)
        return variables

    def _imprint(self) -> dict[str, Said]:
        """A keyword in a name or in the terms is only a word."""
        game, imprint = self.game, self.game.imprint
        author = game.edition.listing(imprint.authors)
        typed = {"author": author, "version": imprint.version, "copyright": imprint.copyright}
        return {key: Said(game.vocabulary.unkeyed(text), origin_of(text) or game.origin) for key, text in typed.items()}

    def _say(self, *phrase: str, **values: object) -> Said:
        """Words of cardgen's own templates, in the language that is being printed."""
        edition = self.game.edition
        translated = {name: in_language(value, edition) for name, value in values.items()}
        return Said(edition.say(*phrase, **translated), self.game.origin)

    def _by_key(self, decks: Iterable[Component], kind: Kind) -> NamedThings:
        return NamedThings({deck.key: self._decks[deck] for deck in decks}, "deck", kind.group)

    def _deck(self, deck: Component) -> dict[str, Any]:
        cards = _WatchedList((self.cards[design] for design in deck.printed if design in self.cards), self.reads)
        facts: dict[str, Any] = {"name": deck.name, "key": deck.key, "total": deck.copies, "cards": cards}
        facts.update(deck.size._asdict(), first_key=deck.first_key, has_own_name=deck.has_own_name)
        if isinstance(deck, GameBox):
            carton = deck.carton
            held = sum(each.copies for each in self.game.decks if each.key in carton.holds)
            facts.update(panels=panel_variables(carton), holds=held, shape=carton.form)
        if deck.cut:
            facts["cut"] = deck.cut
        if isinstance(deck, Board):
            facts.update(layout_variables(deck.layout))
        return facts

    def outline(self) -> object:
        """All that is shared, but for the cards."""
        game = self.game
        decks = [
            (deck.kind.name, {key: value for key, value in facts.items() if key != "cards"})
            for deck, facts in self._decks.items()
        ]
        style = self.shared["game"]["style"]
        return game.title, game.imprint, style, game.tables, self._blanks, decks, game.edition.content

    def color_of(self, design: Design) -> str:
        return self.colors.get(design.text("type").casefold(), self.game.style.color)

    def place_of(self, deck: Component, design: Design) -> dict[str, int]:
        numbers = self._numbers.get(deck, {})
        return {"number": numbers.get(design.key, 0), "total": len(numbers)}

    def serial_of(self, deck: Component, design: Design, copy: int) -> int:
        return self._first_serials.get(deck, {}).get(design.key, 0) + copy

    def _numbers_of(self, deck: Component, design: Design, copy: int) -> dict[str, int | str]:
        place, serial = self.place_of(deck, design), self.serial_of(deck, design, copy)
        numbering = ""
        if self.game.style.numbered == "copies":
            numbering = f"{serial:03}/{deck.copies:03}"
        elif self.game.style.numbered:
            numbering = f"{place['number']:03}/{place['total']:03}"
        return {**place, "serial": serial, "numbering": numbering}

    def _letters(self, shown: ShownFields, flavor: str) -> int:
        parts = [part for paragraph in shown.paragraphs for part in paragraph]
        text = "".join([*parts, flavor])
        folded = text.casefold()
        reminders = (len(each.reminder) * folded.count(f"{{{each.name.casefold()}") for each in self.game.keywords)
        return len(text) + sum(reminders)

    def of_deck(self, deck: Component) -> dict[str, Any]:
        return self.shared | {"deck": self._decks.get(deck) or self._deck(deck)}

    def of_design(self, deck: Component, design: Design, side: str = "front", copy: int = 0) -> dict[str, Any]:
        common = self.of_deck(deck)
        geometry = {key: value for key, value in common["deck"].items() if key in LAYOUT_NAMES}
        face = _shape_variables(deck, design, side)
        if isinstance(deck, GameBox):
            face.update({key: common["deck"][key] for key in ("panels", "holds", "shape")})
        numbers = self._numbers_of(deck, design, copy)

        deck, design = as_shown(deck, design, side)
        card = self.cards.get(design) or CardVariables(design, self._blanks, deck.labels, self.game.vocabulary)
        shown = shown_on(deck, design)
        face.update(
            color=self.color_of(design),
            tint=design.text("color") or self.color_of(design),
            texts=[text for _, text in shown.paragraphs],
            paragraphs=shown.paragraphs,
            letters=self._letters(shown, design.text("flavor")),
            stats=shown.stats,
        )
        headers = {name: card[key] for key, label in deck.labels.items() for name in (label, header_key(label))}
        own = {key: card[key] for key in (*deck.labels, "count")}
        # Each hides any of the same name in those before it.
        variables = card | common | geometry | headers | own
        variables.update(card=card, face=_FaceVariables(face | common | geometry | numbers, self.reads))
        return variables


def as_shown(deck: Component, design: Design, side: str) -> tuple[Component, Design]:
    """The deck and the design whose fields a side prints."""
    if side == "back" and back_of(deck, design) == SAME:
        return deck_from_behind(deck), design_from_behind(deck, design)
    return deck, design


def _first_serials(deck: Component) -> dict[object, int]:
    printed = deck.printed
    serials = itertools.accumulate((design.count for design in printed), initial=1)
    return {design.key: serial for design, serial in zip(printed, serials, strict=False)}


def _shape_variables(deck: Component, design: Design, side: str) -> dict[str, Any]:
    variables: dict[str, Any] = deck.size._asdict()
    variables.update(bleed=BLEED, pt=POINT, side=side, shape=deck.shape)
    has_own_cut = deck.cut or design.cut
    variables["outline"] = path_data(deck.outline(1, design, side)) if has_own_cut else _cut(deck.shape, deck.size)
    if isinstance(deck, TokenSet) and deck.cut:
        seen = deck.turned_over if side == "back" else deck
        variables.update(inner=box_variables(seen.inner), shape="outline")
    if tab := design.tab:
        variables["tab"] = box_variables(tab._replace(x=deck.size.width - tab.right) if side == "back" else tab)
    return variables


@lru_cache(maxsize=64)
def _cut(shape: str, size: Size) -> str:
    return path_data(token_outline(shape, Rect(0, 0, *size)))


def type_colors(types: Iterable[str], printed: Mapping[str, str]) -> dict[str, str]:
    """By name and not by order. A new type could take another's, so those that have been printed keep theirs."""
    names = {name.casefold() for name in types if name}
    colors = {name: color for name, color in printed.items() if name in names and color in _PALETTE}
    for name in sorted(names - set(colors)):
        start = crc32(name.encode()) % len(_PALETTE)
        turn = _PALETTE[start:] + _PALETTE[:start]
        colors[name] = next((color for color in turn if color not in colors.values()), turn[0])
    return colors
