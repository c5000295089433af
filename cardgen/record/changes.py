"""A print record and a game's faces in; what was added, removed and changed out."""

import json
import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Literal

from cardgen.game.model import Key
from cardgen.record.entries import Current, LookedLike, current_entries, without_unprinted
from cardgen.record.record import Entry, Record
from cardgen.render.faces import Renderer
from cardgen.render.items import Item, Rendered
from cardgen.scene import digests

_ALIKE_ENOUGH = 0.7
_MOST_COMPARED = 40_000


@dataclass(frozen=True, eq=False)
class Change:
    """One design then and now. Designs that look the same count as one."""

    old: Entry | None
    new: Entry | None
    items: tuple[Item, ...] = ()

    @property
    def entry(self) -> Entry:
        entry = self.new or self.old
        assert entry
        return entry

    @property
    def looks_the_same(self) -> bool:
        return bool(self.old and self.new and self.old.look == self.new.look)

    @property
    def kept(self) -> int:
        return min(self.old.copies, self.new.copies) if self.old and self.new and self.looks_the_same else 0

    @property
    def to_print(self) -> int:
        return (self.new.copies if self.new else 0) - self.kept

    @property
    def to_pull(self) -> int:
        return (self.old.copies if self.old else 0) - self.kept

    @property
    def status(self) -> Literal["added", "removed", "changed", "same"]:
        if not (self.old and self.new):
            return "added" if self.new else "removed"
        return "changed" if self.to_print or self.to_pull else "same"

    def sides(self) -> list[str]:
        """Those that look different."""
        pairs = zip(("front", "back"), self.old.look, self.new.look, strict=True) if self.old and self.new else ()
        return [side for side, before, after in pairs if before != after]

    def edits(self, shown: Callable[[str], str] = str) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        """Each field that differs, as runs of words marked "=", "-" or "+"."""
        if self.old and self.new and not self.looks_the_same:
            for key in dict.fromkeys([*self.new.fields, *self.old.fields]):
                before = shown(_in_words(self.old.fields.get(key, "")))
                after = shown(_in_words(self.new.fields.get(key, "")))
                if before != after:
                    yield key, list(_word_edits(before, after))


def _in_words(recorded: str) -> str:
    """A list or a block is recorded as JSON, which nobody typed."""
    if recorded.startswith(('["', "[{", "[[", '{"')):
        with suppress(ValueError, RecursionError):
            return _listed(json.loads(recorded))
    return recorded


def _listed(data: object) -> str:
    if isinstance(data, dict):
        return ", ".join(f"{key}: {_listed(value)}" for key, value in data.items())
    if isinstance(data, list):
        separator = "; " if any(isinstance(each, dict | list) for each in data) else ", "
        return separator.join(map(_listed, data))
    return str(data)


def _word_edits(before: str, after: str) -> Iterator[tuple[str, str]]:
    old, new = (re.findall(r"\w+|\s+|.", text) for text in (before, after))
    for action, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        was, now = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
        if was:
            yield "=" if action == "equal" else "-", was
        if now and action != "equal":
            yield "+", now


@dataclass(frozen=True)
class Comparison:
    record: Record | None
    """With its entries as this cardgen would have recorded them."""
    changes: list[Change]
    caveats: list[str]


def compare(
    record: Record | None, rendered: Sequence[Rendered], renderer: Renderer, looked_like: LookedLike
) -> Comparison:
    caveats: list[str] = []
    if record and record.format < 3:
        record = without_unprinted(record, renderer)
    if record and record.digest_version != digests.VERSION:
        from cardgen.record.upgrade import upgraded

        record, caveats = upgraded(record, rendered, renderer, looked_like)
    return Comparison(record, matched(record or Record(), current_entries(rendered, renderer)), caveats)


def matched(record: Record, entries: Sequence[Current]) -> list[Change]:
    """Each design now with the one that it was. One that has to be printed again has the next revision."""
    current = [Change(None, replace(entry, revision=record.revision + 1), items) for entry, items in entries]
    matching = _Matching(current, _under_new_keys(record.entries, [entry for entry, _ in entries]))
    matching.pair(lambda entry: (entry.kind, entry.deck, entry.look))
    matching.pair(lambda entry: entry.look)
    matching.pair(lambda entry: entry.key if entry.key.handle else None)
    matching.pair(lambda entry: (entry.kind, entry.fields["id"]) if "id" in entry.fields else None)
    matching.pair(lambda entry: (entry.kind, entry.deck, entry.name))
    matching.pair(_all_but_its_name)
    matching.pair(lambda entry: (entry.kind, entry.deck), _ALIKE_ENOUGH)
    changes = [_with_its_past(change, matching.matches.get(change)) for change in current]
    return changes + [Change(entry, None) for entry in matching.old]


def _under_new_keys(old: Sequence[Entry], new: Sequence[Entry]) -> list[Entry]:
    """A deck that has gone was renamed, if one that has come has more than half of its cards' names."""
    before, now = _names_by_deck(old), _names_by_deck(new)
    gone = [deck for deck in before if deck not in now]
    come = [deck for deck in now if deck not in before]
    shared = {(was, deck): len(before[was] & now[deck]) for was in gone for deck in come if was.kind == deck.kind}
    new_keys: dict[Key, Key] = {}
    for was, deck in sorted(shared, key=lambda pair: -shared[pair]):
        is_free = was not in new_keys and deck not in new_keys.values()
        if is_free and 2 * shared[was, deck] > len(before[was]):
            new_keys[was] = deck
    renamed = ((entry, new_keys.get(Key(entry.kind, entry.deck))) for entry in old)
    return [replace(entry, deck=key.component) if key else entry for entry, key in renamed]


def _names_by_deck(entries: Sequence[Entry]) -> dict[Key, set[str]]:
    names: dict[Key, set[str]] = {}
    for entry in entries:
        names.setdefault(Key(entry.kind, entry.deck), set()).add(entry.name)
    return names


class _Matching:
    def __init__(self, current: Sequence[Change], old: Sequence[Entry]) -> None:
        self.matches: dict[Change, Entry] = {}
        self.old = dict.fromkeys(old)
        """Those that have no match yet, in order."""
        self._new = dict.fromkeys(current)

    def pair(self, key: Callable[[Entry], Hashable], least_likeness: float = 0) -> None:
        """Match those that agree on `key`, unless that is None."""
        new: dict[Hashable, list[Change]] = {}
        for change in self._new:
            new.setdefault(key(change.entry), []).append(change)
        old: dict[Hashable, list[Entry]] = {}
        for entry in self.old:
            old.setdefault(key(entry), []).append(entry)
        old.pop(None, None)
        for shared, changes in new.items():
            for change, entry in _likeliest_first(changes, old.get(shared, []), least_likeness):
                if change in self._new and entry in self.old:
                    self.matches[change] = entry
                    del self._new[change], self.old[entry]


def _likeliest_first(changes: list[Change], entries: list[Entry], least: float) -> list[tuple[Change, Entry]]:
    count = len(changes) * len(entries)
    if count > _MOST_COMPARED or (count == 1 and not least):
        return [] if least else list(zip(changes, entries, strict=False))
    scores = {(change, entry): _likeness(change.entry, entry) for change in changes for entry in entries}
    return sorted((pair for pair, score in scores.items() if score >= least), key=lambda pair: -scores[pair])


def _all_but_its_name(entry: Entry) -> Hashable:
    rest = frozenset((key, text) for key, text in entry.fields.items() if key != "name")
    return (entry.kind, entry.deck, rest) if rest else None


def _with_its_past(change: Change, before: Entry | None) -> Change:
    if before and before.look == change.entry.look:
        return replace(change, old=before, new=replace(change.entry, revision=before.revision))
    return replace(change, old=before)


def _likeness(first: Entry, second: Entry) -> float:
    if "id" in first.fields and "id" in second.fields and first.fields["id"] != second.fields["id"]:
        return 0
    mine, theirs = (" ".join(text for _, text in sorted(entry.fields.items())).split() for entry in (first, second))
    return SequenceMatcher(None, mine, theirs, autojunk=False).ratio()
