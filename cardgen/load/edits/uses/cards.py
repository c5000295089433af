"""Where cards are named."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from cardgen.game.model import STANDARD_FIELDS
from cardgen.load.edits.jinja_names import JinjaName
from cardgen.load.edits.occurrences import Occurrence
from cardgen.load.edits.open_game import designs_of
from cardgen.load.edits.passages import Passage
from cardgen.load.edits.splices import spot
from cardgen.load.edits.uses.common import in_jinja, keys_at, matched, tests_in, whole
from cardgen.load.edits.wording import Wording

_NAMED = re.compile(
    r"(?i)\{\s*card\s*:\s*(?P<braced>[^{}]*?)\s*\}"
    r"""|(?:^|["(]|href: *)(?:face|back):\s*(?P<drawn>[^";()<>{}\n]+)"""
)
_AFTER_DECK = re.compile(r"[^/]+/\s*(?P<name>.+)")
_MOSTLY = 0.8


class CardUses:
    """For any number of cards at once, since a column of names can be pasted in."""

    def __init__(self, wording: Wording, new_names: Mapping[str, str]) -> None:
        """`new_names` are by the old ones, in small letters. No card is to keep one of those."""
        self.wording, self.game = wording, wording.game
        designs = [*designs_of(self.game), *self.game.pool]
        self._new = new_names
        self._names = {design.name.casefold() for design in designs}
        self._ids = {design.text("id").casefold() for design in designs}
        self._defined_at = {spot(design.origin_of("name")) for design in designs}
        self._needs = {passage.text.casefold() for passage in wording.passages if passage.field == "needs"}
        self._refers: dict[str, bool] = {}

    def _holds_names(self, field: str) -> bool:
        """Whether it is a field such as `needs`, or a table that is keyed by the names of cards."""
        if field in STANDARD_FIELDS or field in self.wording.picture_fields:
            return field == "name"
        if field not in self._refers:
            values = self.wording.groups.get(field, [])
            named = sum(value.casefold() in self._names for value in values)
            self._refers[field] = field in self._needs or 0 < _MOSTLY * len(values) <= named
        return self._refers[field]

    def _is_whole_use(self, passage: Passage) -> bool:
        if passage.role == "card":
            return passage.text.casefold() not in self._ids
        if passage.language or spot(passage.origin) in self._defined_at:
            return False
        if passage.role == "value":
            return passage.field == "one_of" or self._holds_names(passage.field)
        return passage.role in ("cell", "data", "key") and self._holds_names(passage.field)

    @cached_property
    def _whole_uses(self) -> list[Passage]:
        return [
            each for each in self.wording.passages if each.text.casefold() in self._new and self._is_whole_use(each)
        ]

    @cached_property
    def _with_other_meanings(self) -> set[str]:
        """Old names that are also a type, a keyword or the like, which a string in a template may mean instead."""
        uses = set(self._whole_uses)
        others = (each for each in self.wording.passages if each.role in ("cell", "data", "key", "keyword"))
        return {
            each.text
            for each in others
            if each.text.casefold() in self._new and each not in uses and spot(each.origin) not in self._defined_at
        }

    def found(self) -> Iterator[Occurrence]:
        for passage in self._whole_uses:
            yield whole(passage, self._new[passage.text.casefold()])
        for passage in self.wording.passages:
            yield from self._in_markup(passage)
            for name in passage.jinja:
                if name.kind != "variable" and name.text.casefold() in self._new and self._means_the_card(name):
                    yield in_jinja(passage, name, self._new[name.text.casefold()])
            if passage.field == "about":
                yield from self._in_acceptance(passage)

    def _in_markup(self, passage: Passage) -> Iterator[Occurrence]:
        for found in _NAMED.finditer(passage.text):
            group = "braced" if found["braced"] is not None else "drawn"
            old = " ".join(found[group].split()).casefold()
            if old in self._new and old not in self._ids:
                yield matched(passage, found, self._new[old], group)
            elif group == "drawn" and (after_deck := _AFTER_DECK.match(passage.text, *found.span(group))):
                old = " ".join(after_deck["name"].split()).casefold()
                if old in self._new and old not in self._ids:
                    yield matched(passage, after_deck, self._new[old], "name")
        for test in tests_in(passage):
            old = (test["value"] or "").casefold()
            if old in self._new and self._holds_names(test["field"].casefold()):
                yield matched(passage, test, self._new[old], "value")

    def _means_the_card(self, name: JinjaName) -> bool:
        if name.kind in ("attribute", "key"):
            typed = keys_at(self.game.tables, name.receiver, name.text)
            uses = {spot(each.origin) for each in self._whole_uses} | self._defined_at
            return name.receiver == ("cards",) or any(spot(key.origin) in uses for key in typed)
        if name.receiver[-1:] == ("picture",):
            return name.text.casefold() not in self._ids
        if name.is_compared and name.receiver:
            return self._holds_names(name.receiver[-1]) or name.text not in self._with_other_meanings
        is_as_typed = any(design.name == name.text for design in (*designs_of(self.game), *self.game.pool))
        return is_as_typed and name.text not in self._with_other_meanings

    def _in_acceptance(self, passage: Passage) -> Iterator[Occurrence]:
        """The longest name comes first, so that Tank is not found in Heavy Tank."""
        present = sorted((name for name in self._names if name in passage.text.casefold()), key=len, reverse=True)
        pattern = rf"(?i)(?<!\w)(?:{'|'.join(map(re.escape, present))})(?!\w)"
        for found in re.finditer(pattern, passage.text):
            if (
                found[0].casefold() in self._new
                and not found[0].islower()
                and found[0] not in self._with_other_meanings
            ):
                yield matched(passage, found, self._new[found[0].casefold()])
