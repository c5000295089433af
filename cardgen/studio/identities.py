"""Gives each card a name that follows it while rows are inserted, removed, changed and renamed.

A `Key` counts cards of one name in order, so it passes to another card when one above it goes.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from cardgen.base.cache import digest
from cardgen.base.diagnostics import Problem
from cardgen.game.model import Design, Game, Key
from cardgen.game.plain import plain

_MOST_PAIRS = 40_000
_T = TypeVar("_T")


@dataclass(frozen=True, eq=False)
class _Seen:
    deck: tuple[str, str]
    handle: str
    fields: frozenset[tuple[str, str]]

    @classmethod
    def of(cls, design: Design) -> "_Seen":
        fields = frozenset((key, str(plain(value))) for key, value in design.fields.items())
        return cls((design.key.kind, design.key.component), design.key.handle, fields)

    def likeness(self, other: "_Seen") -> float:
        """Of all but their names, from 0 to 1."""
        mine = {pair for pair in self.fields if pair[0] != "name"}
        theirs = {pair for pair in other.fields if pair[0] != "name"}
        return len(mine & theirs) / max(len(mine), len(theirs)) if mine or theirs else 1


def no_such_card() -> Problem:
    return Problem("changed-on-disk", "this card is no longer in the game's files")


class Identities:
    """They are kept in `file` between runs, since a page's unsaved typing outlasts a restart."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._present = _read(file)
        self._gone: dict[str, _Seen] = {}
        """A card can come back: by Undo, or when a broken file is mended."""
        self._removed: set[str] = set()
        self._kept = b""

    @property
    def removed_here(self) -> set[str]:
        return self._removed - self._present.keys()

    def follow(self, game: Game) -> dict[Key, str]:
        """The identity of each design, as the game now is."""
        seen = {design.key: _Seen.of(design) for each in game.components() for design in each.designs}
        found: dict[Key, str] = {}

        def pair(known: dict[str, _Seen], by: Callable[[_Seen], Hashable], match: "_Matcher") -> None:
            taken = set(found.values())
            groups: dict[Hashable, tuple[dict[Key, _Seen], dict[str, _Seen]]] = defaultdict(lambda: ({}, {}))
            for key, card in seen.items():
                if key not in found:
                    groups[by(card)][0][key] = card
            for name, card in known.items():
                if name not in taken:
                    groups[by(card)][1][name] = card
            for new, old in groups.values():
                found.update(match(new, old))

        pair(self._present, lambda card: (card.deck, card.fields), _in_order)
        pair(self._gone, lambda card: (card.deck, card.fields), _in_order)
        pair(self._present, lambda card: (card.deck, card.handle), lambda new, old: _most_alike(new, old, 0))
        pair(self._present, lambda card: card.deck, lambda new, old: _most_alike(new, old, 0.7))
        self._remember(seen, found)
        return found

    def carry_over(self, before: dict[Key, str], game: Game) -> None:
        """After a change that is known to have moved no card. `before` is what `follow` gave."""
        seen = {design.key: _Seen.of(design) for each in game.components() for design in each.designs}
        self._remember(seen, dict(zip(seen, before.values(), strict=True)))

    def note_removed(self, name: str) -> None:
        """Of two cards that are just alike, only the studio knows which it removed."""
        self._gone[name] = self._present.pop(name)
        self._removed.add(name)

    def _remember(self, seen: dict[Key, _Seen], found: dict[Key, str]) -> None:
        """Also names the new cards, and puts `found` in the game's order."""
        known = self._gone | self._present
        for key, card in seen.items():
            has_namesake = key._replace(repeat=2) in seen
            found[key] = found.pop(key) if key in found else _new_name(key, card, has_namesake, known)
            known[found[key]] = card
        self._present = {found[key]: card for key, card in seen.items()}
        self._gone = {name: card for name, card in known.items() if name not in self._present}
        self._keep({name: seen[key] for key, name in found.items() if name != str(key)})

    def _keep(self, cards: dict[str, _Seen]) -> None:
        rows = {name: (*card.deck, card.handle, sorted(card.fields)) for name, card in cards.items()}
        data = json.dumps(rows).encode()
        if data != self._kept:
            self._kept = data
            with suppress(OSError):
                self._file.parent.mkdir(parents=True, exist_ok=True)
                self._file.write_bytes(data)


_Matcher = Callable[[dict[Key, _Seen], dict[str, _Seen]], Iterable[tuple[Key, str]]]


def _in_order(new: dict[Key, _Seen], old: dict[str, _Seen]) -> Iterable[tuple[Key, str]]:
    return zip(new, old, strict=False)


def _most_alike(new: dict[Key, _Seen], old: dict[str, _Seen], least: float) -> Iterable[tuple[Key, str]]:
    """Only where each is plainly the other's best match: typing is better stranded than put on another card."""
    if not new or not old or len(new) * len(old) > _MOST_PAIRS:
        return
    for key, card in new.items():
        name = _plainly_best({name: card.likeness(other) for name, other in old.items()}, least)
        if name and _plainly_best({key: old[name].likeness(other) for key, other in new.items()}, least) == key:
            yield key, name


def _plainly_best(scores: dict[_T, float], least: float) -> _T | None:
    best = max(scores.values())
    winners = [each for each, score in scores.items() if score == best]
    return winners[0] if len(winners) == 1 and best >= least else None


def _new_name(key: Key, card: _Seen, has_namesake: bool, taken: dict[str, _Seen]) -> str:
    if not has_namesake and str(key) not in taken:
        return str(key)
    stem = f"{key.kind}/{key.component}/{key.handle}/{digest(sorted(card.fields))[:6]}"
    number = key.repeat
    while f"{stem}-{number}" in taken:
        number += 1
    return f"{stem}-{number}"


def _read(file: Path) -> dict[str, _Seen]:
    with suppress(OSError, ValueError, TypeError, AttributeError):
        rows = json.loads(file.read_bytes()).items()
        return {
            name: _Seen((kind, deck), handle, frozenset(map(tuple, fields)))
            for name, (kind, deck, handle, fields) in rows
        }
    return {}
