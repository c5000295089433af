"""The print record: what is on the table, in a small JSON file with one design to a line."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardgen.base.assets import DECKS, shown
from cardgen.base.diagnostics import Origin, Problem, Report
from cardgen.base.reading import read_text
from cardgen.game.model import Component, Game, Key, handle_of
from cardgen.game.values import Node, Value
from cardgen.jinja.variables import type_colors
from cardgen.load.locate import is_folder_game
from cardgen.render.items import Item
from cardgen.scene import digests
from cardgen.scene.nodes import Face

FORMAT = 2
_TYPES = {
    "kind": str,
    "deck": str,
    "name": str,
    "copies": int,
    "revision": int,
    "front": str,
    "back": str,
    "fields": dict,
}


@dataclass(frozen=True, eq=False)
class Entry:
    kind: str
    deck: str
    name: str
    copies: int
    revision: int
    front: str
    back: str
    """Digests of how its faces look; the back's is empty if it has none."""
    fields: dict[str, str]
    pictures: tuple[str, str] | None = None
    """The names that its pictures were kept under, if an earlier cardgen's digests gave others."""

    @property
    def key(self) -> Key:
        return Key(self.kind, self.deck, handle_of(self.fields))

    @property
    def look(self) -> tuple[str, str]:
        return self.front, self.back


@dataclass(frozen=True)
class Record:
    revision: int = 0
    entries: tuple[Entry, ...] = ()
    digest_version: int = digests.VERSION
    colors: dict[str, str] = field(default_factory=dict)
    """Of the general card's types."""
    others: dict[str, str] | None = None
    """Digests of the rulebook's pages and of the pieces, by name. An earlier record has none."""


def _as_text(node: Node) -> str:
    return str.__str__(node) if isinstance(node, Value) else json.dumps(node, ensure_ascii=False)


def look_of(front: Face, back: Face | None = None) -> tuple[str, str]:
    return front.digest[:12], back.digest[:12] if back else ""


def entry_of(deck: Component, item: Item, revision: int) -> Entry:
    design = item.design
    fields = {key: _as_text(value) for key, value in design.fields.items() if key != "count"}
    front, back = look_of(item.front, item.back)
    name = design.text("name") or design.text("id") or next(iter(fields.values()), "")[:30]
    return Entry(deck.kind.name, str(deck.key), str(name), design.count, revision, front, back, fields)


def record_path(game_file: Path, out: Path, game: Game) -> Path:
    """Beside the game, unless it is one that cardgen ships. Each edition has its own."""
    if game_file.resolve().is_relative_to(DECKS):
        return out / game.slug / "printed.json"
    name = f"printed.{game.language}.json" if game.edition.is_translation else "printed.json"
    return game_file.with_name(name if is_folder_game(game_file) else f"{game_file.name}.{name}")


def read_record(path: Path) -> Record | None:
    def damaged(cause: str, line: int = 0) -> Problem:
        hint = "restore it from git or a backup, or delete it and run `cardgen printed` to start afresh"
        return Problem("bad-record", f"the print record is damaged: {cause}", hint, Origin(shown(path), line))

    if not path.exists():
        return None
    try:
        data: Any = json.loads(read_text(path, Report()))
        json.dumps(data, ensure_ascii=False).encode()  # Half of a character, such as \ud800, could never be shown.
    except json.JSONDecodeError as error:
        raise damaged(error.msg.casefold(), error.lineno) from error
    except (Problem, RecursionError, ValueError) as error:
        raise damaged(str(error)) from error
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise damaged("it has no format number")
    if data["format"] > FORMAT:
        message = f"the print record has format {data['format']}, and this cardgen reads up to {FORMAT}"
        raise Problem("bad-record", message, "upgrade cardgen", Origin(shown(path)))
    if type(data.get("revision")) is not int or not isinstance(data.get("designs"), list):
        raise damaged("it has no revision, or no list of designs")
    for number, design in enumerate(data["designs"], 1):
        is_whole = isinstance(design, dict) and all(type(design.get(key)) is kind for key, kind in _TYPES.items())
        if not is_whole or design["copies"] < 0 or not all(isinstance(text, str) for text in design["fields"].values()):
            raise damaged(f"design {number} is not complete")
    entries = tuple(Entry(**{key: design[key] for key in _TYPES}) for design in data["designs"])
    colors, others = (
        data.get("colors") or type_colors((e.fields.get("type", "") for e in entries), {}),
        data.get("others"),
    )
    if not all(
        isinstance(each, dict) and all(isinstance(v, str) for v in each.values()) for each in (colors, others or {})
    ):
        raise damaged("its colours or its pages are not complete")
    return Record(data["revision"], entries, data.get("digests", 1), colors, others)


def record_bytes(record: Record) -> bytes:
    """In order of name, so that reordering a deck leaves the file as it is."""
    entries, revision = record.entries, record.revision
    lines = sorted(json.dumps({key: getattr(entry, key) for key in _TYPES}, ensure_ascii=False) for entry in entries)
    designs = ",\n".join(f"    {line}" for line in lines)
    head = f'"format": {FORMAT},\n  "digests": {digests.VERSION},\n  "revision": {revision}'
    head += "".join(
        f',\n  "{key}": {json.dumps(getattr(record, key), ensure_ascii=False, sort_keys=True)}'
        for key in ("colors", "others")
    )
    return f'{{\n  {head},\n  "designs": [\n{designs}\n  ]\n}}\n'.encode()
