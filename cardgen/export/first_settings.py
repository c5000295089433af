"""A file of cards in; the settings of a game that prints all of it out."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from babel import localedata

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.writing import file_names
from cardgen.game.headers import HEADERS
from cardgen.game.values import field_key
from cardgen.load.game import load_game
from cardgen.load.sources import card_sheets, keyword_sheet, table_sheets
from cardgen.load.workbooks.books import WORKBOOK_SUFFIXES, Book

_WORDED = (name for field in ("name", "text", "flavor") for name in (field, *HEADERS[field]))
_TRANSLATED = rf"(?:{'|'.join(_WORDED)})(?:_|_?\()([a-z]{{2}})\)?"
_LOOK = """    size: poker
    template: card.svg    # yours to change: it is in the templates folder
    back: back.svg
"""
_ADVICE = "    # columns: {name: Title, count: Copies}    # if cardgen takes the wrong column for a field\n"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def settings_for(path: Path) -> str:
    """A deck for each sheet of cards, or for each value of a Deck column. Other sheets are keywords and tables."""
    source, game = _quoted(path.name), load_game(path, Report())
    cards = game.decks[0] if game and game.decks else None
    groups = dict.fromkeys(design.text("deck").casefold() for design in cards.designs) if cards else {}
    decks = {name or "other": f"    where: {{deck: {_quoted(name)}}}\n" for name in groups if any(groups)} or {
        "main": ""
    }
    rest = ""
    with suppress(Problem):
        if path.suffix.casefold() in WORKBOOK_SUFFIXES and len((book := Book(path)).visible) > 1:
            sheets = {name: f"    sheet: {_quoted(name)}\n" for name in book.visible if name in card_sheets(book)}
            decks = (
                sheets if len(sheets) > 1 else {name: "".join(sheets.values()) + line for name, line in decks.items()}
            )
            rest = "".join(_other_sheets(book, source))
    suffixes = (re.fullmatch(_TRANSLATED, key) for key in (cards.labels if cards else ()))
    codes = dict.fromkeys(found[1] for found in suffixes if found and found[1] not in ("id", "no", "en"))
    languages = ", ".join(filter(localedata.exists, codes))
    blocks = (
        f"  {key}:\n    source: {source}\n{lines}{_LOOK}"
        for key, lines in zip(file_names(decks), decks.values(), strict=True)
    )
    return f"languages: [{languages}]\n" * bool(languages) + f"{rest}\ndecks:\n{''.join(blocks)}{_ADVICE}"


def _other_sheets(book: Book, source: str) -> Iterator[str]:
    if keywords := keyword_sheet(book):
        yield f"\nkeywords: {{source: {source}, sheet: {_quoted(keywords)}}}\n"
    for number, name in enumerate(name for name in table_sheets(book) if name != keywords):
        yield (
            "\ntables:\n" * (number == 0)
            + f"  {_quoted(field_key(name))}: {{source: {source}, sheet: {_quoted(name)}}}\n"
        )
