"""What templates, rulebooks and rules can see of a game: plain data, with nothing that reaches the machine."""

from collections import UserList
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any
from zlib import crc32

from cardgen.base.geometry import Rect, path_data, token_outline
from cardgen.base.units import BLEED, POINT, Size
from cardgen.game.columns import Shown, shown_on
from cardgen.game.edition import Said
from cardgen.game.headers import header_key
from cardgen.game.model import BOARD, BOX, CARD, DIE, DIVIDER, STANDARD_FIELDS, TOKEN, Component, Design, Game, Kind
from cardgen.game.values import Unkeyed, Value
from cardgen.game.vocabulary import Vocabulary
from cardgen.jinja.board_variables import LAYOUT_NAMES, box_variables, layout_variables, panel_variables
from cardgen.jinja.sandbox import Catalogue
from cardgen.jinja.tracing import in_language

_UNKEYED_FIELDS = ("name", "type", "flavor")
_KINDS = {"decks": CARD, "tokens": TOKEN, "boards": BOARD, "dice": DIE, "dividers": DIVIDER, "boxes": BOX}
_PALETTE = ("#b23a2e", "#2f6690", "#3f7d3a", "#7a4a9e", "#c77414", "#1f7a78", "#a8376b", "#5a6270", "#7b5a2e")


class CardVariables(dict[str, Any]):
    """A design's fields. A column answers to its header as well as to the field that it was taken for."""

    def __init__(self, design: Design, blanks: Iterable[str], labels: Mapping[str, str], words: Vocabulary) -> None:
        super().__init__(dict.fromkeys(blanks, Value("", design.origin)))
        self.update(design.fields, count=design.count)
        for key in _UNKEYED_FIELDS if words.keywords else ():
            if typed := design.text(key):
                self[key] = Unkeyed(typed, design.origin_of(key))
                vars(self[key]).update(vars(typed), marked=words.unkeyed(typed))
        # A hidden column called Cost is not the card's cost.
        aliases = {header_key(label): key for key, label in labels.items()}
        self._aliases = {name: key for name, key in aliases.items() if name not in STANDARD_FIELDS}
        self._design = design


class Others:
    """Whether any template has looked at another card. Until one has, a face depends on its own card alone."""

    were_read = False
    were_counted = False
    """Whether the last face showed its number, or the number of designs."""


class _FaceVariables(dict[str, Any]):
    others: Others

    def __getitem__(self, key: str) -> Any:
        self.others.were_counted |= key in ("number", "total")
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None) -> Any:
        self.others.were_counted = True
        return super().get(key, default)


class _WatchedList(UserList[CardVariables]):
    def __init__(self, cards: Iterable[CardVariables] = (), others: Others | None = None) -> None:
        self._cards, self._others = list(cards), others or Others()

    @property
    def data(self) -> list[CardVariables]:  # type: ignore[override]
        self._others.were_read = True
        return self._cards


class _WatchedCatalogue(Mapping[str, CardVariables]):
    _noun = "card"

    def __init__(self, cards: dict[str, CardVariables], others: Others) -> None:
        self._cards, self._others = cards, others

    def _read(self) -> dict[str, CardVariables]:
        self._others.were_read = True
        return self._cards

    def __getitem__(self, name: str) -> CardVariables:
        return self._read()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._read())

    def __len__(self) -> int:
        return len(self._read())


class GameVariables:
    def __init__(self, game: Game) -> None:
        self.game, self.others = game, Others()
        self._blanks = list(dict.fromkeys(key for deck in game.components() for key in deck.labels))
        self._blanks += [key for design in game.pool for key in design.fields if key not in self._blanks]
        self.cards = {
            design: CardVariables(design, self._blanks, deck.labels, self.game.vocabulary)
            for deck in game.components()
            for design in deck.designs
        }
        self._decks = {deck: self._deck(deck) for deck in game.components()}
        self.colors = type_colors((design.text("type") for design in self.cards), game.type_colors)
        self._numbers = {deck: {d.key: n for n, d in enumerate(deck.printed, 1)} for deck in game.components()}
        pool = [CardVariables(design, self._blanks, {}, game.vocabulary) for design in game.pool]
        named = {
            card._design.name: card
            for card in reversed([*self.cards.values(), *pool])
            if card._design.key.kind != "box"
        }
        self.shared: dict[str, Any] = {
            "game": {
                "name": game.name,
                "style": {key: value for key, value in vars(game.style).items() if key != "banner"},
                **{key: self._catalogue(getattr(game, key), kind) for key, kind in _KINDS.items()},
                "pool": _WatchedList(pool, self.others),
            },
            "_say": self._say,
            "tables": Catalogue(game.tables, "table"),
            "cards": _WatchedCatalogue(named, self.others),
        }

    def _say(self, *phrase: str, **values: object) -> Said:
        """For cardgen's own templates."""
        edition = self.game.edition
        return Said(
            edition.say(*phrase, **{name: in_language(v, edition) for name, v in values.items()}), self.game.origin
        )

    def _catalogue(self, decks: Iterable[Component], kind: Kind) -> Catalogue:
        return Catalogue({deck.key: self._decks[deck] for deck in decks}, "deck", kind.group)

    def _deck(self, deck: Component) -> dict[str, Any]:
        cards = _WatchedList((self.cards[design] for design in deck.printed if design in self.cards), self.others)
        facts = {"name": deck.name, "key": deck.key, "total": deck.copies, "cards": cards, **deck.size._asdict()}
        if carton := deck.carton:
            held = sum(each.copies for each in self.game.decks if each.key in carton.holds)
            facts |= {"panels": panel_variables(carton), "holds": held, "shape": carton.form}
        return facts | ({"cut": deck.cut} if deck.cut else {}) | (layout_variables(deck.layout) if deck.layout else {})

    def outline(self) -> object:
        """All that is shared, but for the cards."""
        decks = [
            (deck.kind.name, {key: value for key, value in facts.items() if key != "cards"})
            for deck, facts in self._decks.items()
        ]
        return (
            self.game.name,
            self.shared["game"]["style"],
            self.game.tables,
            self._blanks,
            decks,
            self.game.edition.content,
        )

    def color_of(self, design: Design) -> str:
        return self.colors.get(design.text("type").casefold(), self.game.style.color)

    def place_of(self, deck: Component, design: Design) -> dict[str, int]:
        numbers = self._numbers.get(deck, {})
        return {"number": numbers.get(design.key, 0), "total": len(numbers)}

    def _letters(self, shown: Shown, flavor: str) -> int:
        text = "".join([*(part for paragraph in shown.paragraphs for part in paragraph), flavor])
        braced = text.casefold()
        return len(text) + sum(len(k.reminder) * braced.count(f"{{{k.name.casefold()}") for k in self.game.keywords)

    def of_deck(self, deck: Component) -> dict[str, Any]:
        return self.shared | {"deck": self._decks.get(deck) or self._deck(deck)}

    def of_design(self, deck: Component, design: Design, side: str = "front") -> dict[str, Any]:
        card = self.cards.get(design) or CardVariables(design, self._blanks, deck.labels, self.game.vocabulary)
        common, shown = self.of_deck(deck), shown_on(deck, design)
        geometry = {key: value for key, value in common["deck"].items() if key in LAYOUT_NAMES}
        own = {key: card[key] for key in (*deck.labels, "count")}
        headers = {name: card[key] for key, label in deck.labels.items() for name in (label, header_key(label))}
        face = {
            **deck.size._asdict(),
            **{"bleed": BLEED, "pt": POINT, "side": side, "shape": deck.shape},
            "outline": path_data(deck.outline(1, design, side))
            if deck.cut or design.cut
            else _cut(deck.shape, deck.size),
            **(
                {"inner": box_variables((deck.turned_over if side == "back" else deck).inner), "shape": "outline"}
                if deck.cut
                else {}
            ),
            **(
                {"tab": box_variables(tab._replace(x=deck.size.width - tab.right) if side == "back" else tab)}
                if (tab := design.tab)
                else {}
            ),
            **{key: common["deck"][key] for key in ("panels", "holds", "shape") if deck.carton},
            "color": self.color_of(design),
            "texts": [text for _, text in shown.paragraphs],
            "paragraphs": shown.paragraphs,
            "letters": self._letters(shown, design.text("flavor")),
            "stats": shown.stats,
            **common,
            **geometry,
            **self.place_of(deck, design),
        }
        face = _FaceVariables(face)
        face.others = self.others
        return {**card, **common, **geometry, **headers, **own, "card": card, "face": face}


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
