"""A print record and a game's faces in; what was added, removed and changed out."""

import json
import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Literal

from cardgen.record.entries import Current, current_entries, without_unprinted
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
    for action, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        runs = [("=", old[a:b])] if action == "equal" else [("-", old[a:b]), ("+", new[c:d])]
        yield from ((mark, "".join(words)) for mark, words in runs if words)


@dataclass(frozen=True)
class Comparison:
    record: Record | None
    """With its entries as this cardgen would have recorded them."""
    changes: list[Change]
    caveats: list[str]


def compare(record: Record | None, rendered: Sequence[Rendered], renderer: Renderer) -> Comparison:
    caveats = []
    if record and record.format < 3:
        record = without_unprinted(record, renderer)
    if record and record.digest_version != digests.VERSION:
        from cardgen.record.upgrade import CANNOT_TELL, upgraded

        record = upgraded(record, rendered, renderer)
        caveats.append(CANNOT_TELL)
    return Comparison(record, matched(record or Record(), current_entries(rendered, renderer)), caveats)


def matched(record: Record, entries: Sequence[Current]) -> list[Change]:
    """Each design now with the one that it was. One that has to be printed again has the next revision."""
    current = [Change(None, replace(entry, revision=record.revision + 1), items) for entry, items in entries]
    unmatched, old = dict.fromkeys(current), dict.fromkeys(record.entries)
    matches: dict[Change, Entry] = {}

    def match(key: Callable[[Entry], Hashable], least: float = 0) -> None:
        """Pair those that agree on `key`; where several do, the most alike first."""
        groups: dict[Hashable, tuple[list[Change], list[Entry]]] = {}
        for change in unmatched:
            groups.setdefault(key(change.entry), ([], []))[0].append(change)
        for entry in old:
            groups.setdefault(key(entry), ([], []))[1].append(entry)
        groups.pop(None, None)
        for changes, entries in groups.values():
            size = len(changes) * len(entries)
            if size > _MOST_COMPARED or (size == 1 and not least):
                pairs = [] if least else list(zip(changes, entries, strict=False))
            else:
                scored = [(_likeness(change.entry, entry), change, entry) for change in changes for entry in entries]
                pairs = [(c, e) for score, c, e in sorted(scored, key=lambda pair: -pair[0]) if score >= least]
            for change, entry in pairs:
                if change in unmatched and entry in old:
                    matches[change] = entry
                    del unmatched[change], old[entry]

    def body(entry: Entry) -> Hashable:
        rest = frozenset(pair for pair in entry.fields.items() if pair[0] != "name")
        return (entry.kind, entry.deck, rest) if rest else None

    match(lambda entry: (entry.kind, entry.deck, entry.look))
    match(lambda entry: entry.look)
    match(lambda entry: entry.key if entry.key.handle else None)
    match(lambda entry: (entry.kind, entry.fields["id"]) if "id" in entry.fields else None)
    match(lambda entry: (entry.kind, entry.deck, entry.name))
    match(body)
    match(lambda entry: (entry.kind, entry.deck), _ALIKE_ENOUGH)

    def paired(change: Change) -> Change:
        before = matches.get(change)
        if before and before.look == change.entry.look:
            return replace(change, old=before, new=replace(change.entry, revision=before.revision))
        return replace(change, old=before)

    return [*map(paired, current), *(Change(entry, None) for entry in old)]


def _likeness(first: Entry, second: Entry) -> float:
    if "id" in first.fields and "id" in second.fields and first.fields["id"] != second.fields["id"]:
        return 0
    mine, theirs = (" ".join(text for _, text in sorted(entry.fields.items())).split() for entry in (first, second))
    return SequenceMatcher(None, mine, theirs, autojunk=False).ratio()
