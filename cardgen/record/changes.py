"""A print record and a game's faces in; what was added, removed and changed out."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Literal

from cardgen.record.record import Entry, Record, entry_of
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
                before, after = shown(self.old.fields.get(key, "")), shown(self.new.fields.get(key, ""))
                if before != after:
                    yield key, list(_word_edits(before, after))


def _word_edits(before: str, after: str) -> Iterator[tuple[str, str]]:
    old, new = (re.findall(r"\w+|\s+|.", text) for text in (before, after))
    for action, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        runs = [("=", old[a:b])] if action == "equal" else [("-", old[a:b]), ("+", new[c:d])]
        yield from ((mark, "".join(words)) for mark, words in runs if words)


@dataclass(frozen=True)
class Comparison:
    record: Record | None
    changes: list[Change]
    caveats: list[str]


def compare(record: Record | None, rendered: Sequence[Rendered], renderer: Renderer) -> Comparison:
    if record is None or record.digest_version == digests.VERSION:
        return Comparison(record, _changes(record or Record(), rendered), [])
    from cardgen.record.upgrade import CANNOT_TELL, upgraded

    return Comparison(record, _changes(upgraded(record, rendered, renderer), rendered), [CANNOT_TELL])


def _changes(record: Record, decks: Sequence[Rendered]) -> list[Change]:
    current: dict[Hashable, Change] = {}
    for rendered in decks:
        for item in rendered.items:
            entry = entry_of(rendered.component, item, record.revision + 1)
            twin = current.get(key := (entry.kind, entry.deck, entry.look))
            entry = replace(twin.entry, copies=twin.entry.copies + entry.copies) if twin else entry
            current[key] = Change(None, entry, (*(twin.items if twin else ()), item))
    unmatched, old = dict.fromkeys(current.values()), dict.fromkeys(record.entries)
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
        is_kept = before and before.look == change.entry.look
        return replace(
            change,
            old=before,
            new=replace(change.entry, revision=before.revision) if before and is_kept else change.entry,
        )

    return [*map(paired, current.values()), *(Change(entry, None) for entry in old)]


def _likeness(first: Entry, second: Entry) -> float:
    if "id" in first.fields and "id" in second.fields and first.fields["id"] != second.fields["id"]:
        return 0
    mine, theirs = (" ".join(text for _, text in sorted(entry.fields.items())).split() for entry in (first, second))
    return SequenceMatcher(None, mine, theirs, autojunk=False).ratio()
