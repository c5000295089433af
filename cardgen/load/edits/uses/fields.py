"""Where a field is named."""

import itertools
import re
from collections.abc import Iterator

from cardgen.game.columns import QUOTE
from cardgen.game.headers import header_key, translated_field
from cardgen.game.values import field_key
from cardgen.load.edits.jinja_names import ANY, MODULE, UNKNOWN, JinjaName
from cardgen.load.edits.occurrences import Occurrence
from cardgen.load.edits.passages import Passage
from cardgen.load.edits.splices import spot
from cardgen.load.edits.uses.common import in_jinja, is_variable, keys_at, matched, subscript, tests_in, whole
from cardgen.load.edits.wording import Wording

_NOT_CARDS = ("face", "deck", "game", "grid", "network", "track", "pad", "slots", "zones", *MODULE)
_PART_OF_A_QUOTE = re.compile(r"[^.\s][^.]*?(?=\s*(?:\.|\Z))")
_LOOKUP = re.compile(r"\w\[[a-z_]+\]|attribute *= *[a-z]|attr\([a-z]")


class FieldUses:
    def __init__(self, wording: Wording, old: str, new: str) -> None:
        """`old` is a key, and `new` a name as it is to be typed."""
        self.wording, self.game = wording, wording.game
        self._old, self._new = old, new
        self._keys = {spot(each.origin) for each in wording.passages if each.role == "field"}
        self._is_also_data = any(each.role in ("key", "data") and each.text == old for each in wording.passages)

    def _renamed(self, typed: str) -> str | None:
        """Its translations, its twin on the back and the placing of its picture are named after it."""
        key = header_key(typed)
        if key == self._old:
            return self._new
        stem, _ = translated_field(key, self.game.languages) or (key, "")
        for prefix, ending in itertools.product(("", "back_"), ("", "_zoom", "_focus")):
            if stem == prefix + self._old + ending:
                pattern = r"[\s_-]+".join(map(re.escape, self._old.split("_")))
                found = re.compile(pattern, re.IGNORECASE).search(typed, len(prefix))
                return typed[: found.start()] + self._new + typed[found.end() :] if found else None
        return None

    def found(self) -> Iterator[Occurrence]:
        for passage in self.wording.passages:
            if passage.role in ("field", "column") or passage.field == "about":
                yield from self._as_a_name(passage)
            if "{=" in passage.text:
                yield from self._in_quotes(passage)
            for name in passage.jinja:
                yield from self._in_code(passage, name)
            for test in tests_in(passage):
                yield from self._in_condition(passage, test)

    def _in_condition(self, passage: Passage, test: re.Match[str]) -> Iterator[Occurrence]:
        """In `cost > power` both are fields, but in `type = power` the second is only a word."""
        compares_fields = test["sign"] not in (None, "=", "==", "!=", "<>")
        for group in ("field", "value") if compares_fields else ("field",):
            if new := self._renamed(test[group]):
                yield matched(passage, test, new, group)

    def _as_a_name(self, passage: Passage) -> Iterator[Occurrence]:
        if new := self._renamed(passage.text):
            yield whole(passage, field_key(new) if passage.language else new)

    def _in_quotes(self, passage: Passage) -> Iterator[Occurrence]:
        """Such as `{=damage}` and `{=weapon.damage}`."""
        for quote in QUOTE.finditer(passage.text):
            if not quote[1]:
                continue
            for part in _PART_OF_A_QUOTE.finditer(passage.text, *quote.span(1)):
                if new := self._renamed(part[0]):
                    yield Occurrence(passage, *part.span(), new)

    def _in_code(self, passage: Passage, name: JinjaName) -> Iterator[Occurrence]:
        new = self._renamed(name.text)
        if new is None or not self._means_the_field(passage, name):
            return
        key = field_key(new)
        if name.kind != "variable":
            yield in_jinja(passage, name, key)
        elif is_variable(key) and key not in name.taken:
            yield Occurrence(passage, name.start, name.end, key)
        else:
            yield Occurrence(passage, name.start, name.end, "card" + subscript(passage, name, key))

    def _means_the_field(self, passage: Passage, name: JinjaName) -> bool:
        if name.kind == "variable":
            return True
        if name.kind == "entry":
            # A block that is typed in a template can stand in for a card, where a macro takes either.
            return any(each.text == name.text and each.receiver == UNKNOWN for each in passage.jinja)
        if name.kind == "string":
            # It may be in a list of stats that a loop then looks up, as in `card[stat]`.
            is_listed = name.receiver == ("",) or not self._is_also_data
            return is_listed and name.text == self._old and not name.is_compared and bool(_LOOKUP.search(passage.text))
        root = name.receiver[0]
        if root == "tables":
            return any(spot(key.origin) in self._keys for key in keys_at(self.game.tables, name.receiver, name.text))
        if root in _NOT_CARDS:
            return name.receiver[-2:] in (("cards", ANY), ("pool", ANY)) or name.receiver[-2:-1] == ("cards",)
        return name.receiver != ("cards",)
