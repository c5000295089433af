"""What has been built, and so can have been printed. It is noted in the output folder, for `printed` to record."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.base.diagnostics import Problem
from cardgen.record.record import Entry, Record, record_bytes, record_from
from cardgen.scene import digests

PAGES, PIECES = "page", "piece"
FACE_KINDS = ("card", "token", "board", "die", "divider", "box")
EVERY_KIND = (*FACE_KINDS, PAGES, PIECES)
RULEBOOK = "the rulebook"


def page_name(document: str, number: int) -> str:
    """Among a record's `others`. A document other than the rulebook is known by its file."""
    return f"{PAGES} {number}" if document == RULEBOOK else f"{PAGES} {number} {document}"


def page_title(name: str) -> tuple[str, int]:
    number, _, document = name.removeprefix(f"{PAGES} ").partition(" ")
    return document or RULEBOOK, int(number) if number.isdecimal() and len(number) < 9 else 0


@dataclass(frozen=True)
class Built:
    record: Record
    whole: frozenset[str]
    """What it holds all of: a kind, as `card`; a deck, as `card/main`; or `PAGES` or `PIECES`."""

    def after(self, earlier: "Built") -> "Built":
        return Built(self.over(earlier.record), self.whole | earlier.whole)

    def over(self, earlier: Record) -> Record:
        """What is on the table if this is printed, where `earlier` was before."""
        keys = {entry.key for entry in self.record.entries if entry.key.handle}
        looks = {(entry.kind, entry.deck, entry.look) for entry in self.record.entries}

        def stays(entry: Entry) -> bool:
            is_covered = entry.kind in self.whole or f"{entry.kind}/{entry.deck}" in self.whole
            return not is_covered and entry.key not in keys and (entry.kind, entry.deck, entry.look) not in looks

        others = {name: it for name, it in (earlier.others or {}).items() if name.partition(" ")[0] not in self.whole}
        return replace(
            self.record,
            entries=(*filter(stays, earlier.entries), *self.record.entries),
            others=others | (self.record.others or {}),
            printing=self.record.printing if PAGES in self.whole else earlier.printing,
        )


def built_path(folder: Path, game_mark: str) -> Path:
    return folder / f".cardgen-built-{game_mark}.json"


def built_bytes(built: Built) -> bytes:
    return b'{"whole": %s, "record": %s}' % (json.dumps(sorted(built.whole)).encode(), record_bytes(built.record))


def read_built(path: Path) -> Built | None:
    """None if it is missing, damaged, or from a cardgen whose digests can't be compared with these."""
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError, Problem):
        data = json.loads(path.read_bytes())
        record = record_from(data["record"], path)
        if record.digest_version == digests.VERSION:
            return Built(record, frozenset(map(str, data["whole"])))
    return None
