"""What each sheet of a workbook is for."""

import re
from typing import Literal

from cardgen.game.headers import HEADERS, KNOWN_HEADERS, plain_key
from cardgen.game.notes import is_note
from cardgen.load.workbooks.books import Book

KEYWORD_HEADERS = frozenset({"keyword", "keywords", "reminder", "reminder_text"})
SheetKind = Literal["cards", "keywords", "tokens", "dice", "places", "routes", "table", "notes"]

_NAMES = frozenset({"name", *HEADERS["name"]})
_COUNTS = frozenset({"count", *HEADERS["count"]})
_LAST_WORDS: dict[SheetKind, str] = {
    "cards": "cards? decks? karten cartes cartas carte kaarten karty",
    "keywords": "keywords? glossary reminders",
    "tokens": "tokens? counters chits markers? marker plattchen jetons pions fichas segnalini zetony",
    "dice": "dice die faces wurfel des dados dadi kosci",
    "notes": "ideas scratch scratchpad old cut archive backup graveyard credits budget readme instructions",
}
"""A sheet's name says what it is by its last word: Event Cards, Damage Tokens."""


def _header(book: Book, name: str, known: frozenset[str]) -> list[str]:
    return [key if key in known else plain_key(key) for key in book.header(name, known | KEYWORD_HEADERS)]


def _named_kind(name: str) -> SheetKind | None:
    words = re.findall(r"[^\W\d_]+", plain_key(name))
    if is_note(plain_key(name)) or words[:1] in (["old"], ["cut"], ["unused"]) or words[:2] == ["copy", "of"]:
        return "notes"
    for kind, patterns in _LAST_WORDS.items():
        if words and re.fullmatch(patterns.replace(" ", "|"), words[-1]):
            return kind
    return None


def _own_kind(book: Book, name: str, known: frozenset[str]) -> SheetKind:
    """By its name and its header alone."""
    header, sheet, named = _header(book, name, known), book.sheet(name), _named_kind(name)
    keys, hits = set(header), len(known.intersection(header))
    if len(sheet.rows) < 2 or named == "notes":
        return "notes"
    is_table = 1 < len(keys) == len(header) == sheet.width
    if named == "cards" and hits:
        return "cards"
    # A Keywords column among counts and costs lists the keywords that each card has.
    has_card_columns = not keys.isdisjoint({"type", "cost", *_COUNTS}) and not keys.isdisjoint(_NAMES)
    if is_table and (named == "keywords" or (keys & KEYWORD_HEADERS and not has_card_columns)):
        return "keywords"
    if named in ("tokens", "dice") and (hits or is_table):
        return named if hits else "table"
    if is_table and keys.isdisjoint({"text", *_COUNTS}):
        if {"x", "y"} <= keys:
            return "places"
        if {"from", "to"} <= keys and keys.isdisjoint(_NAMES):
            return "routes"
    if hits > 1:
        return "cards"
    return "table" if is_table else "notes"


def sheet_kinds(book: Book, known: frozenset[str] = KNOWN_HEADERS) -> dict[str, SheetKind]:
    """For each sheet that is not hidden. There is always one of cards."""
    kinds = {name: _own_kind(book, name, known) for name in book.visible}
    headers = {name: set(_header(book, name, known)) for name in book.visible}
    on_cards = {key for name, kind in kinds.items() if kind == "cards" for key in headers[name]}
    for name, kind in kinds.items():
        # It names its rows, and either shares a column with the cards or is the best that there is.
        is_alike = not on_cards or any(not is_note(key) for key in headers[name] & on_cards - _NAMES)
        if kind == "table" and is_alike and not headers[name].isdisjoint(_NAMES if on_cards else known):
            kinds[name] = "cards"
    if "cards" not in kinds.values():
        likeliest = max(
            book.visible,
            key=lambda name: (kinds[name] != "keywords", len(headers[name] & known), bool(headers[name])),
        )
        kinds[likeliest] = "cards"
    return kinds


def card_sheets(book: Book, known: frozenset[str] = KNOWN_HEADERS) -> list[str]:
    """Best first."""

    def promise(name: str) -> tuple[bool, bool, bool]:
        header = set(_header(book, name, known))
        return len(header & known) > 1, name.casefold() in ("deck", "cards"), bool(header & _COUNTS)

    sheets = [name for name, kind in sheet_kinds(book, known).items() if kind == "cards"]
    return sorted(sheets, key=promise, reverse=True)


def keyword_sheet(book: Book) -> str | None:
    return next((name for name, kind in sheet_kinds(book).items() if kind == "keywords"), None)


def is_like(book: Book, name: str, other: str, known: frozenset[str]) -> bool:
    """Whether it is a table that names its rows as the sheet `other` does."""
    is_named = not {*_NAMES, *_header(book, other, known)[:1]}.isdisjoint(_header(book, name, known))
    kind = _own_kind(book, name, known)
    return name == other or (is_named and (kind == "table" or (kind == "notes" and not _named_kind(name))))
