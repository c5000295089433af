"""A file of cards in; the settings of a game that prints all of it out."""

import json
import math
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from babel import localedata

from cardgen.base.diagnostics import Origin, Problem, Report, listing
from cardgen.base.trying import as_if
from cardgen.base.units import parse_length
from cardgen.base.writing import file_names
from cardgen.check.columns import show_line
from cardgen.game.columns import choice_of
from cardgen.game.headers import HEADERS
from cardgen.game.model import Component, Game
from cardgen.game.schema import types
from cardgen.game.schema.decks import SourceSettings
from cardgen.game.values import Entries, Value, field_key
from cardgen.load.game import load_game
from cardgen.load.sheet_kinds import SheetKind, sheet_kinds
from cardgen.load.sources import Sources
from cardgen.load.workbooks.books import WORKBOOK_SUFFIXES, Book

Sheets = dict[str, SheetKind]

_WORDED = (name for field in ("name", "text", "flavor") for name in (field, *HEADERS[field]))
_TRANSLATED = rf"(?:{'|'.join(_WORDED)})(?:_|_?\()([a-z]{{2}})\)?"
_LOOK = """    size: poker
    template: card.svg    # yours to change: it is in the templates folder
"""
_ADVICE = "    # columns: {name: Title, count: Copies}    # if cardgen takes the wrong column for a field\n"
_LEAST_MARGIN = 15
"""Between a board's outermost places and its edge, in millimetres."""
_TAKEN_FOR: dict[SheetKind, str] = {
    "cards": "is a deck of cards",
    "keywords": "holds the keywords",
    "tokens": "is a set of tokens",
    "dice": "holds the faces of a die",
    "places": "holds the places of a board",
    "routes": "holds the routes between those places",
    "table": "is a table for templates and the rulebook, and is not printed",
    "notes": "is not a table of cards, and is left out",
}


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


class FirstSettings(NamedTuple):
    text: str
    remarks: list[str]
    """What each sheet was taken for, and which columns may be missing from the cards."""


def settings_for(path: Path) -> FirstSettings:
    """A deck for each sheet of cards, or for each value of a Deck column, with the columns that it shows."""
    sheets = _sheets(path)
    bare = load_game(path, Report())
    cards = bare.decks[0] if bare and bare.decks else None
    game = _tried(path, _settings(path, sheets, cards, None), Report())
    remarks = _taken_for(sheets)
    for deck in game.decks if game else ():
        if undecided := _undecided(deck):
            remarks.append(f"{deck.title} does not print {undecided}: to change that, edit its `show:` in game.yaml")
    return FirstSettings(_settings(path, sheets, cards, game), remarks)


def _taken_for(sheets: Sheets) -> list[str]:
    return [f'sheet "{name}" {_TAKEN_FOR[kind]}' for name, kind in sheets.items()]


def _undecided(deck: Component) -> str:
    return listing(_quoted(deck.labels[key]) for key in choice_of(deck).undecided)


def _of_kind(sheets: Sheets, wanted: SheetKind) -> list[str]:
    return [name for name, kind in sheets.items() if kind == wanted]


def _sheets(path: Path) -> Sheets:
    """Nothing, unless it is a workbook with several. A sheet that doesn't make what it seems to be is a table."""
    sheets: Sheets = {}
    with suppress(Problem):  # Building it will say what is wrong.
        if path.suffix.casefold() in WORKBOOK_SUFFIXES:
            book = Book(path)
            sheets = sheet_kinds(book) if len(book.visible) > 1 else {}
    # A game has one sheet of keywords, and it can't be told which routes would go with which places.
    for kind in ("keywords", "places", "routes"):
        sheets.update(dict.fromkeys(_of_kind(sheets, kind)[1:], "table"))
    for name in _of_kind(sheets, "dice"):
        if not _is_sound(path, _dice(path, [name])):
            sheets[name] = "table"
    if not _is_sound(path, _board(path, sheets)):
        sheets.update(dict.fromkeys([*_of_kind(sheets, "places"), *_of_kind(sheets, "routes")], "table"))
    return sheets


def _is_sound(path: Path, lines: list[str]) -> bool:
    report = Report()
    return bool(lines) and _tried(path, "\n".join(lines), report) is not None and not report.count("error")


def _tried(path: Path, settings: str, report: Report) -> Game | None:
    file = path.resolve().parent / "game.yaml"
    with as_if({file: f"name: New\n{settings}".encode()}):
        return load_game(file, report)


def _from_sheet(path: Path, name: str) -> str:
    return f"{{source: {_quoted(path.name)}, sheet: {_quoted(name)}}}"


def _section(title: str, entries: Iterable[tuple[str, str]]) -> list[str]:
    lines = [f"  {key}: {value}" for key, value in entries]
    return ["", f"{title}:", *lines] if lines else []


def _dice(path: Path, names: list[str]) -> list[str]:
    faces = (f"{{faces: {_from_sheet(path, name)}}}" for name in names)
    return _section("dice", zip(file_names(names), faces, strict=True))


def _board(path: Path, sheets: Sheets) -> list[str]:
    """It leaves as much room after its places as they have before them."""
    places = _of_kind(sheets, "places")
    if not places:
        return []
    origin = Origin(str(path))
    source = Entries.of({"source": Value(path.name, origin), "sheet": Value(places[0], origin)}, origin)
    try:
        rows = Sources(path.resolve().parent, Report()).rows(SourceSettings(source, Report()), "places")
        axes = [[parse_length(str(types.entries(row).get(axis, ""))) for row in rows] for axis in "xy"]
    except Problem:
        return []
    width, height = (math.ceil(max(axis) + max(min(axis), _LEAST_MARGIN)) for axis in axes)
    lines = ["", "boards:", "  map:", f"    size: {width}x{height}mm", "    network:"]
    lines.append(f"      places: {_from_sheet(path, places[0])}")
    return lines + [f"      routes: {_from_sheet(path, name)}" for name in _of_kind(sheets, "routes")]


def _settings(path: Path, sheets: Sheets, cards: Component | None, game: Game | None) -> str:
    """`cards` is the file read by itself, and `game` what these settings give before any deck has a `show:`."""
    lines = [f"# {' '.join(remark.split())}" for remark in _taken_for(sheets)]
    if languages := _languages(cards):
        lines.append(f"languages: [{', '.join(languages)}]")
    for name in _of_kind(sheets, "keywords"):
        lines += ["", f"keywords: {_from_sheet(path, name)}"]
    tables, tokens = _of_kind(sheets, "table"), _of_kind(sheets, "tokens")
    lines += _section("tables", ((_quoted(field_key(name)), _from_sheet(path, name)) for name in tables))
    lines += _section("tokens", zip(file_names(tokens), (_from_sheet(path, name) for name in tokens), strict=True))
    lines += _dice(path, _of_kind(sheets, "dice"))
    lines += _board(path, sheets)
    lines += ["", "decks:"]
    choices = _decks(cards, _of_kind(sheets, "cards"))
    decks = {deck.key: deck for deck in game.decks} if game else {}
    for key, own in zip(file_names(choices), choices.values(), strict=True):
        lines += [f"  {key}:", f"    source: {_quoted(path.name)}", *(f"    {line}" for line in own)]
        if deck := decks.get(key):
            undecided = _undecided(deck)
            comment = f"not printed: {undecided}" if undecided else "the other columns that print"
            lines.append(f"    {show_line(deck, choice_of(deck).shown)}    # {comment}")
        lines.append(_LOOK.rstrip("\n"))
        if deck and not deck.backs_follow_columns:
            lines.append("    back: back.svg")
    return "\n".join(lines) + "\n" + _ADVICE


def _decks(cards: Component | None, sheets: list[str]) -> dict[str, list[str]]:
    """The name of each, and the settings that pick its rows."""
    if len(sheets) > 1:
        return {name: [f"sheet: {_quoted(name)}"] for name in sheets}
    sheet = [f"sheet: {_quoted(name)}" for name in sheets]
    groups = dict.fromkeys(design.text("deck").casefold() for design in cards.designs) if cards else {}
    if not any(groups):
        return {"main": sheet}
    return {name or "other": [*sheet, f"where: {{deck: {_quoted(name)}}}"] for name in groups}


def _languages(cards: Component | None) -> list[str]:
    suffixes = (re.fullmatch(_TRANSLATED, key) for key in (cards.labels if cards else ()))
    codes = dict.fromkeys(found[1] for found in suffixes if found and found[1] not in ("id", "no", "en"))
    return [code for code in codes if localedata.exists(code)]
