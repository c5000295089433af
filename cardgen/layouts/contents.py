"""What a deck's cards have to show, and how much room it takes."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from cardgen.base.diagnostics import Report
from cardgen.base.geometry import Rect
from cardgen.game.backs import deck_from_behind, has_same_backs
from cardgen.game.columns import choice_of, is_numbered_text, printed_width, words_of
from cardgen.game.model import Component, Design, Game
from cardgen.game.values import Entries
from cardgen.layouts.artboard import Bound
from cardgen.load.templates.conditions import variable_for
from cardgen.text.fonts import DEFAULT_FAMILY, FontLibrary
from cardgen.text.markup import parse_markup
from cardgen.text.placing import Frame, set_text
from cardgen.text.style import TextStyle

LEADING = 1.2
_LONGEST_STAT = 12
_USUAL_HEADING_FONT = "Alegreya"
_MEASURED = 6


class ShownField(NamedTuple):
    key: str
    label: str
    """As it is to print. It is blank for a paragraph that needs none."""
    width: int = 0
    """The letters in its longest value."""

    @property
    def jinja(self) -> str:
        return f"{{{{ {variable_for(self.key)} }}}}"

    @property
    def condition(self) -> str:
        is_plain = re.fullmatch(r"\w+", self.key) and self.key not in ("and", "or", "not")
        return self.key if is_plain else f'"{self.key}"'


def as_words(text: str) -> str:
    """Words of the designer's that go into a template, where they must be neither markup nor Jinja."""
    return re.sub(r"([*{}\\<])", r"\\\1", " ".join(text.split())).replace("{%", "{\u2060%").replace("{#", "{\u2060#")


class Contents:
    def __init__(self, game: Game, deck: Component) -> None:
        self.game, self.deck = game, deck
        sides = [deck, deck_from_behind(deck)] if has_same_backs(deck) else [deck]
        self.designs = [design for side in sides for design in side.printed or side.designs]
        shorter, longer = sorted(deck.size)
        share = min(shorter / 63.5, longer / 76)
        self.unit = max(share, min(0.74, shorter / 52, longer / 66))
        """A millimetre of a poker card. On a small card it is more than its share, so that the text can be read."""
        self.is_wide = deck.size.width > 1.15 * deck.size.height
        self.tint = Bound("face.tint", game.style.color)
        self.stats: list[ShownField] = []
        self.paragraphs = [ShownField("text", "")]
        for side in sides:
            self._add_columns(side)

    def _add_columns(self, deck: Component) -> None:
        choice = choice_of(deck)
        for key in choice.shown:
            values = [design.fields[key] for design in self.designs if key in design.fields]
            is_new = all(key != known.key for known in (*self.stats, *self.paragraphs))
            can_be_named = not re.search(r'"|\{[{%]|&&|\|\|', key)
            if not (values and is_new and can_be_named) or any(isinstance(value, Entries) for value in values):
                continue
            label = "" if is_numbered_text(key) else as_words(deck.labels[key].replace("_", " "))
            field = ShownField(key, label, self.width_of(key))
            is_short = key in choice.stats and field.width <= _LONGEST_STAT
            (self.stats if is_short else self.paragraphs).append(field)

    def values_of(self, key: str) -> list[str]:
        return [words_of(design.fields[key]) for design in self.designs if key in design.fields]

    def has(self, key: str) -> bool:
        return any(key in design.fields for design in self.designs)

    def all_have(self, key: str) -> bool:
        return all(key in design.fields for design in self.designs)

    def width_of(self, key: str) -> int:
        return max((printed_width(value) for value in self.values_of(key)), default=0)

    def take_stat(self, *keys: str) -> ShownField | None:
        """The first of these that the deck has, for a layout that gives it a place of its own."""
        stat = next((stat for key in keys for stat in self.stats if stat.key == key), None)
        if stat:
            self.stats.remove(stat)
        return stat

    def sets_of_stats(self) -> set[frozenset[str]]:
        """The keys of the stats that each card has, for the cards that have any."""
        sets = {frozenset(stat.key for stat in self.stats if stat.key in design.fields) for design in self.designs}
        return sets - {frozenset()}

    @property
    def has_words(self) -> bool:
        return self.has("flavor") or any(self.has(field.key) for field in self.paragraphs)

    def has_lists(self, field: ShownField) -> bool:
        return any(re.search(r"(\n|\\n|<br>) *([-•|]|\d+\.) ", value) for value in self.values_of(field.key))

    def font(self, own: str = DEFAULT_FAMILY) -> str:
        """The layout's own, unless the game has chosen one."""
        chosen = self.game.style.font
        return own if chosen == DEFAULT_FAMILY else str(chosen)

    def heading_font(self, own: str) -> str:
        chosen = self.game.style.heading_font
        return own if chosen == _USUAL_HEADING_FONT else str(chosen)

    def wordings(self, fields: Sequence[ShownField]) -> list[list[str]]:
        """The paragraphs that each card has in these fields, the wordiest card first."""
        cards = [_paragraphs_of(design, fields) for design in self.designs]
        return sorted(filter(None, cards), key=_bulk, reverse=True)

    def depth(self, cards: Sequence[Sequence[str]], font: str, size: float, width: float, gap: float) -> float:
        """The height that the first few of these cards need, at most."""
        style, frame = TextStyle(size, (font,)), Frame(Rect(0, 0, width, 0), leading=LEADING)

        def height(paragraph: str) -> float:
            fragments = parse_markup(paragraph, self.game.vocabulary, blocks=True).fragments
            return set_text([style.span(fragment) for fragment in fragments], frame, self._fonts).height

        return max((sum(map(height, card)) + gap * (len(card) - 1) for card in cards[:_MEASURED]), default=0)

    @cached_property
    def _fonts(self) -> FontLibrary:
        return FontLibrary(self.game.folder, Report(), self.game.language)


def _paragraphs_of(design: Design, fields: Sequence[ShownField]) -> list[str]:
    present = [(field.label, words_of(design.fields[field.key])) for field in fields if field.key in design.fields]
    return [f"**{label}:** {words}" if label else words for label, words in present]


def _bulk(paragraphs: list[str]) -> int:
    """Roughly, in letters. A new line wastes half of one, and braces may hold a keyword with a reminder."""
    text = "\n".join(paragraphs)
    return len(text) + 20 * len(re.findall(r"\n|\\n|<br>", text)) + 10 * text.count("{")
