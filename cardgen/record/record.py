"""The print record: what is on the table, in a small JSON file with one design to a line."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, get_args

from cardgen.base.assets import DECKS, shown
from cardgen.base.diagnostics import Origin, Problem, Report
from cardgen.base.reading import read_text
from cardgen.base.units import Backs, Flip, Size, parse_paper
from cardgen.game.model import Game, Key, handle_of
from cardgen.jinja.variables import type_colors
from cardgen.load.locate import is_folder_game
from cardgen.scene import digests

FORMAT = 3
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


class PrintedAs(NamedTuple):
    """The choices that shape the rulebook's pages, which hold a plan of the printing."""

    paper: Size
    backs: Backs
    flip: Flip
    bleed: bool


@dataclass(frozen=True)
class Record:
    revision: int = 0
    entries: tuple[Entry, ...] = ()
    digest_version: int = digests.VERSION
    colors: dict[str, str] = field(default_factory=dict)
    """Of the general card's types."""
    others: dict[str, str] | None = None
    """Digests of the rulebook's pages and of the pieces, by name. Format 1 has none."""
    printing: PrintedAs | None = None
    """Formats 1 and 2 don't say."""
    format: int = FORMAT


def record_path(game_file: Path, out: Path, game: Game) -> Path:
    """Beside the game, unless it is one that cardgen ships. Each edition and each expansion has its own."""
    if game_file.resolve().is_relative_to(DECKS):
        return out / game.slug / "printed.json"
    parts = ["printed", game.expansion and game.expansion.folder, game.edition.is_translation and game.language]
    name = ".".join(str(part) for part in (*parts, "json") if part)
    return game_file.with_name(name if is_folder_game(game_file) else f"{game_file.name}.{name}")


def _damaged(path: Path, cause: str, line: int = 0) -> Problem:
    hint = "restore it from git or a backup, or delete it and run `cardgen printed` to start afresh"
    return Problem("bad-record", f"the print record is damaged: {cause}", hint, Origin(shown(path), line))


def read_record(path: Path) -> Record | None:
    return record_from(record_data(path), path) if path.exists() else None


def record_data(path: Path) -> Any:
    try:
        data = json.loads(read_text(path, Report()))
        json.dumps(data, ensure_ascii=False).encode()  # Half of a character, such as \ud800, could never be shown.
    except json.JSONDecodeError as error:
        raise _damaged(path, error.msg.casefold(), error.lineno) from error
    except (Problem, RecursionError, ValueError) as error:
        raise _damaged(path, str(error)) from error
    return data


def record_from(data: Any, path: Path) -> Record:
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise _damaged(path, "it has no format number")
    if data["format"] > FORMAT:
        message = f"the print record has format {data['format']}, and this cardgen reads up to {FORMAT}"
        raise Problem("bad-record", message, "upgrade cardgen", Origin(shown(path)))
    if type(data.get("revision")) is not int or not isinstance(data.get("designs"), list):
        raise _damaged(path, "it has no revision, or no list of designs")
    for number, design in enumerate(data["designs"], 1):
        is_whole = isinstance(design, dict) and all(type(design.get(key)) is kind for key, kind in _TYPES.items())
        if not is_whole or design["copies"] < 0 or not _is_all_text(design["fields"]):
            raise _damaged(path, f"design {number} is not complete")
    entries = tuple(Entry(**{key: design[key] for key in _TYPES}) for design in data["designs"])
    colors = data.get("colors") or type_colors((entry.fields.get("type", "") for entry in entries), {})
    others = data.get("others")
    if not (_is_all_text(colors) and _is_all_text(others or {})):
        raise _damaged(path, "its colours or its pages are not complete")
    printing = _printed_as(data["printing"], path) if data.get("printing") else None
    return Record(data["revision"], entries, data.get("digests", 1), colors, others, printing, data["format"])


def _is_all_text(mapping: object) -> bool:
    return isinstance(mapping, dict) and all(isinstance(value, str) for value in mapping.values())


def _printed_as(data: Any, path: Path) -> PrintedAs:
    try:
        width, height = data["paper"]
        parse_paper(f"{width}x{height}mm")
        settings = PrintedAs(Size(float(width), float(height)), data["backs"], data["flip"], bool(data["bleed"]))
    except (Problem, KeyError, TypeError, ValueError) as error:
        raise _damaged(path, "it doesn't say what paper was used") from error
    if settings.backs not in get_args(Backs) or settings.flip not in get_args(Flip):
        raise _damaged(path, "it doesn't say how the backs were printed")
    return settings


def record_bytes(record: Record, **labels: str) -> bytes:
    """In order of name, so that reordering a deck leaves the file as it is."""
    head = {
        **labels,
        "format": record.format,
        "digests": record.digest_version,
        "revision": record.revision,
        "colors": record.colors,
        "others": record.others,
        "printing": record.printing and record.printing._asdict(),
    }
    lines = [f'  "{key}": {json.dumps(value, ensure_ascii=False, sort_keys=True)},' for key, value in head.items()]
    designs = [json.dumps({key: getattr(entry, key) for key in _TYPES}, ensure_ascii=False) for entry in record.entries]
    listed = ",\n".join(f"    {design}" for design in sorted(designs))
    return "\n".join(["{", *lines, '  "designs": [', listed, "  ]", "}\n"]).encode()
