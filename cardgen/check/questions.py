"""A question about a hand, as a designer types it: `2 land and 1 Dragon`, or `total coins 6`."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction

from cardgen.base.diagnostics import Problem, did_you_mean
from cardgen.game.model import Component, Design
from cardgen.game.values import as_number, field_key
from cardgen.game.vocabulary import Vocabulary

Worth = Callable[[Design], Fraction | int]
_TOTAL = re.compile(r"(?i)total\s+(?:of\s+)?(.+?)\s*(?:>=|≥|\s(?:of\s+)?at least\s|\s)\s*(-?[0-9.]+)\+?")
_SOME = re.compile(r"(?i)(?:at least\s+)?([0-9]{1,6})(?:\+|\s*[x×]|\s+or more)?\s+(.+)")
_HINT = 'ask like "2 land", "1 Dragon and 2 cost=3" or "total coins 6"'


def amount_of(design: Design, field: str, vocabulary: Vocabulary) -> Fraction | None:
    """A field's number, or how many icons it shows."""
    typed = design.text(field)
    number = as_number(typed)
    if number is not None:
        return Fraction(str(number))
    icons = vocabulary.tally(typed)
    return Fraction(icons.total()) if icons else None


def keywords_of(design: Design, vocabulary: Vocabulary) -> set[str]:
    texts = (
        design.text(key)
        for key in design.fields
        if key.partition("_")[0] not in ("name", "type", "flavor", "art", "id")
    )
    return {str(keyword.name) for text in texts for keyword in vocabulary.keywords_in(text)}


class Question:
    """`wanted` has the least of each part that a hand must hold, and `cards` what each copy adds to each."""

    def __init__(self, typed: str, deck: Component, vocabulary: Vocabulary) -> None:
        self.deck, self.vocabulary = deck, vocabulary
        worths, wanted = zip(*self._parts(typed.strip()), strict=True)
        self.wanted: tuple[Fraction, ...] = wanted
        self.cards: Counter[tuple[Fraction | int, ...]] = Counter()
        for design in deck.printed:
            self.cards[tuple(worth(design) for worth in worths)] += design.count

    def _parts(self, typed: str) -> Iterator[tuple[Worth, Fraction]]:
        """The longest reading comes first, since a card's own name can have an "and" in it."""
        joins = [join.span() for join in re.finditer(r"(?i),? and |,| \+ ", typed)]
        ends = [(len(typed), len(typed)), *reversed(joins)]
        for end, rest in ends:
            try:
                part = self._part(typed[:end].strip())
            except Problem:
                if (end, rest) == ends[-1]:
                    raise
            else:
                yield part
                if rest < len(typed):
                    yield from self._parts(typed[rest:].strip())
                return

    def _part(self, typed: str) -> tuple[Worth, Fraction]:
        if (total := _TOTAL.fullmatch(typed)) and (least := as_number(total[2])) is not None:
            field = self._field(total[1])
            if all(amount_of(design, field, self.vocabulary) is None for design in self.deck.printed):
                raise Problem("bad-option", f'no card has a number in "{total[1]}"')
            return lambda design: amount_of(design, field, self.vocabulary) or 0, Fraction(str(least))
        is_a_name = any(design.answers_to(typed) for design in self.deck.printed)
        some = None if is_a_name else _SOME.fullmatch(typed)
        count, kind = some.groups() if some else ("1", typed)
        picked = self._picked(kind)
        return lambda design: int(design in picked), Fraction(count)

    def _field(self, typed: str) -> str:
        keys = {field_key(name): key for key, label in self.deck.labels.items() for name in (label, key)}
        if field_key(typed) not in keys:
            raise Problem("bad-option", f'no card has a field "{typed.strip()}"', did_you_mean(typed, keys, _HINT))
        return keys[field_key(typed)]

    def _picked(self, kind: str) -> set[Design]:
        field, is_given, value = kind.partition("=")
        fields = [self._field(field)] if is_given else ["name", "id", "type"]
        known: dict[str, set[Design]] = {}
        for design in self.deck.printed:
            keywords = () if is_given else keywords_of(design, self.vocabulary)
            for word in (*filter(None, map(design.text, fields)), *keywords):
                known.setdefault(word.casefold(), set()).add(design)
        word = (value if is_given else kind).strip().casefold()
        if found := known.get(word) or known.get(word.removesuffix("s")):
            return found
        message = f'no card has {field.strip()} "{word}"' if is_given else f'no card, type or keyword is "{kind}"'
        raise Problem("bad-option", message, did_you_mean(word, known, _HINT))
