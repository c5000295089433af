"""A file of cards in; the settings of a game that prints all of it out."""

import json
import re
from contextlib import suppress
from pathlib import Path

from babel import localedata

from cardgen.base.diagnostics import Problem, Report, listing
from cardgen.base.trying import as_if
from cardgen.base.writing import file_names
from cardgen.check.columns import show_line
from cardgen.game.columns import choice_of
from cardgen.game.headers import HEADERS
from cardgen.game.model import Component, Game
from cardgen.game.values import field_key
from cardgen.load.game import load_game
from cardgen.load.sheet_kinds import SheetKind, sheet_kinds
from cardgen.load.workbooks.books import WORKBOOK_SUFFIXES, Book

_WORDED = (name for field in ("name", "text", "flavor") for name in (field, *HEADERS[field]))
_TRANSLATED = rf"(?:{'|'.join(_WORDED)})(?:_|_?\()([a-z]{{2}})\)?"
_LOOK = """    size: poker
    template: card.svg    # yours to change: it is in the templates folder
    back: back.svg
"""
_ADVICE = "    # columns: {name: Title, count: Copies}    # if cardgen takes the wrong column for a field\n"
_TABLES = ("table", "dice", "places", "routes")
_TAKEN_FOR: dict[SheetKind, str] = {
    "cards": "is a deck of cards",
    "keywords": "holds the keywords",
    "tokens": "is a set of tokens",
    "dice": "holds the faces of dice: it is kept as a table, and is not printed",
    "places": "holds the places of a board: it is kept as a table, and is not printed",
    "routes": "holds the routes of a board: it is kept as a table, and is not printed",
    "table": "is a table for templates and the rulebook, and is not printed",
    "notes": "is not a table of cards, and is left out",
}


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def settings_for(path: Path) -> str:
    """A deck for each sheet of cards, or for each value of a Deck column, with the columns that it shows."""
    return _settings(path, _first_game(path))


def sheet_remarks(path: Path) -> list[str]:
    """What each sheet was taken for, and which columns may be missing from the cards."""
    remarks = _sheets_taken_for(path)
    game = _first_game(path)
    for deck in game.decks if game else ():
        if undecided := _undecided(deck):
            remarks.append(f"{deck.title} does not print {undecided}: to change that, edit its `show:` in game.yaml")
    return remarks


def _sheets_taken_for(path: Path) -> list[str]:
    return [f'sheet "{name}" {_TAKEN_FOR[kind]}' for name, kind in _sheets(path).items()]


def _undecided(deck: Component) -> str:
    return listing(_quoted(deck.labels[key]) for key in choice_of(deck).undecided)


def _sheets(path: Path) -> dict[str, SheetKind]:
    """Nothing, unless it is a workbook with several."""
    with suppress(Problem):  # Building it will say what is wrong.
        if path.suffix.casefold() in WORKBOOK_SUFFIXES:
            book = Book(path)
            kinds = sheet_kinds(book) if len(book.visible) > 1 else {}
            # A game has one sheet of keywords.
            for name in [name for name, kind in kinds.items() if kind == "keywords"][1:]:
                kinds[name] = "table"
            return kinds
    return {}


def _first_game(path: Path) -> Game | None:
    """As it is before any deck has a `show:`."""
    file = path.resolve().parent / "game.yaml"
    with as_if({file: f"name: New\n{_settings(path, None)}".encode()}):
        return load_game(file, Report())


def _settings(path: Path, game: Game | None) -> str:
    source, sheets = _quoted(path.name), _sheets(path)

    def of_kind(*kinds: str) -> list[str]:
        return [name for name, kind in sheets.items() if kind in kinds]

    def from_sheet(name: str) -> str:
        return f"{{source: {source}, sheet: {_quoted(name)}}}"

    bare = load_game(path, Report())
    cards = bare.decks[0] if bare and bare.decks else None
    lines = [f"# {' '.join(remark.split())}" for remark in _sheets_taken_for(path)]
    if languages := _languages(cards):
        lines.append(f"languages: [{', '.join(languages)}]")
    for name in of_kind("keywords"):
        lines += ["", f"keywords: {from_sheet(name)}"]
    if tables := of_kind(*_TABLES):
        lines += ["", "tables:", *(f"  {_quoted(field_key(name))}: {from_sheet(name)}" for name in tables)]
    if tokens := of_kind("tokens"):
        keyed = zip(file_names(tokens), tokens, strict=True)
        lines += ["", "tokens:", *(f"  {key}: {from_sheet(name)}" for key, name in keyed)]
    lines += ["", "decks:"]
    choices = _decks(cards, of_kind("cards"))
    decks = {deck.key: deck for deck in game.decks} if game else {}
    for key, own in zip(file_names(choices), choices.values(), strict=True):
        lines += [f"  {key}:", f"    source: {source}", *(f"    {line}" for line in own)]
        if deck := decks.get(key):
            undecided = _undecided(deck)
            comment = f"not printed: {undecided}" if undecided else "the other columns that print"
            lines.append(f"    {show_line(deck, choice_of(deck).shown)}    # {comment}")
        lines.append(_LOOK.rstrip("\n"))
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
