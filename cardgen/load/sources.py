"""Whatever has a `source:` file: its records, with their columns matched to fields."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cardgen.base.assets import find_file, shown
from cardgen.base.diagnostics import Origin, Problem, Report, listing, one_of
from cardgen.base.reading import read_text, read_typed
from cardgen.game.headers import HEADERS, KNOWN_HEADERS, header_key, standard_keys
from cardgen.game.model import Link
from cardgen.game.schema import types
from cardgen.game.schema.decks import SourceSettings
from cardgen.game.values import Entries, Items, Node, Value, field_key
from cardgen.load.delimited import delimited_rows
from cardgen.load.designs import as_record
from cardgen.load.json_tree import parse_json
from cardgen.load.tables import table_records
from cardgen.load.workbooks.books import WORKBOOK_SUFFIXES, Book
from cardgen.load.workbooks.styling import mark_up
from cardgen.load.yaml_tree import parse_yaml

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
TREE_SUFFIXES = (".yaml", ".yml", ".json")
KEYWORD_HEADERS = frozenset({"keyword", "keywords", "reminder", "reminder_text"})


@dataclass(frozen=True)
class Source:
    records: list[Entries]
    renamed: dict[str, str]
    """The field that each column under another name stands for."""
    title: Value | None
    """For a table: the file or sheet, at its header."""


def read_tree(path: Path, report: Report, encoding: str = "") -> Node:
    parse = parse_json if path.suffix.casefold() == ".json" else parse_yaml
    return parse(read_typed(path, report, encoding), report)


def tree_records(root: Node) -> list[Entries]:
    """A list of cards, by itself or under one key; or a mapping of each card's id to its fields."""
    if isinstance(root, Entries) and len(root) == 1 and isinstance(only := next(iter(root.values())), Items):
        root = only
    if not isinstance(root, Entries):
        return [as_record(card) for card in types.items(root)]
    for key, card in root.items():
        typed = {header_key(field) for field in types.entries(card)}
        if missing := "name" if not typed & {"name", *HEADERS["name"]} else "id" if "id" not in typed else "":
            types.entries(card)[missing] = Value(key, root.key_origin(key))
    return [types.entries(card) for card in root.values()]


def names_a_source(node: Node | None) -> bool:
    """A table may have an entry of its own called `source`, which is then no file of data."""
    names = [value for key, value in node.items() if field_key(key) == "source"] if isinstance(node, Entries) else []
    return any(str(name).casefold().endswith((*WORKBOOK_SUFFIXES, *TEXT_SUFFIXES)) for name in names)


def card_sheets(book: Book, known: frozenset[str] = KNOWN_HEADERS) -> list[str]:
    """Those whose header is surely one of cards, best first; else the one that is likeliest."""

    def promise(name: str) -> tuple[int, bool, bool, bool]:
        header = set(book.header(name, known))
        hits = 0 if header & KEYWORD_HEADERS or name.casefold() in KEYWORD_HEADERS else min(len(header & known), 2)
        return hits, name.casefold() in ("deck", "cards"), bool(header & {"count", *HEADERS["count"]}), bool(header)

    ranked = sorted(book.visible, key=promise, reverse=True)
    return [name for name in ranked if promise(name)[0] == promise(ranked[0])[0] > 0] or ranked[:1]


def table_sheets(book: Book) -> list[str]:
    """The sound tables that are not cards. Anything else, such as a page of notes, is left alone."""

    def is_table(name: str) -> bool:
        sheet, header = book.sheet(name), book.header(name, KNOWN_HEADERS | KEYWORD_HEADERS)
        is_sound = not any(cell.doubt for row in sheet.rows.values() for cell in row.values())
        return is_sound and len(sheet.rows) > 1 and 1 < len(set(header)) == len(header) == sheet.width

    cards = card_sheets(book)
    return [name for name in book.visible if name not in cards and is_table(name)]


def keyword_sheet(book: Book) -> str | None:
    headers = {name: book.header(name, KNOWN_HEADERS | KEYWORD_HEADERS) for name in table_sheets(book)}
    return next((name for name, header in headers.items() if KEYWORD_HEADERS & {name.casefold(), *header}), None)


class Sources:
    """Reads a game's files, each workbook once."""

    def __init__(self, folder: Path, report: Report) -> None:
        self.folder, self.report, self.book = folder, report, cache(Book)
        self.links: list[Link] = []
        self.encodings: dict[str, str] = {}
        self._tabled: set[tuple[Path, str]] = set()

    def path(self, typed: SourceSettings) -> Path:
        name = typed.need(SourceSettings.source)
        self.links += [Link(link, name)] if (link := typed.link) else []
        try:
            return find_file(name, self.folder)
        except Problem as problem:
            problem.origin, problem.hint = name.origin, "`cardgen pull` fetches it" if link else problem.hint
            raise

    def rows(self, typed: SourceSettings, name: str, known: frozenset[str] = frozenset()) -> Items:
        """For a table or the keywords. With no `sheet:`, they are on the sheet of their own name."""
        rows, path, sheets = Items(typed.origin), self.path(typed), list(typed.sheet)
        if path.suffix.casefold() in WORKBOOK_SUFFIXES:
            book = self.book(path)
            sheets = sheets or [Value(book.visible[0] if len(book.visible) == 1 else name, typed.origin)]
            self._tabled.update((path, book.named(sheet)) for sheet in sheets)
        for records, _ in self._tables(path, sheets, typed.encoding or "", known | {"name"}, are_cards=False):
            mark_up(records, {})
            for record in records:
                rows.append(row := Entries(record.origin))
                row.update(
                    {Value(header_key(header), record.key_origin(header)): cell for header, cell in record.items()}
                )
        return rows

    def cards(self, typed: SourceSettings, columns: Mapping[str, Value]) -> list[Source]:
        path, known = self.path(typed), KNOWN_HEADERS | {header_key(header) for header in columns.values()}
        tables = list(self._tables(path, typed.sheet, typed.encoding or "", known))
        everywhere = {header_key(header): header for records, _ in tables for record in records for header in record}
        for header in columns.values() if everywhere else ():
            if header_key(header) not in everywhere:
                message = f'{path.name} has no column "{header}"'
                self.report.error("unknown-column", header.origin, message, one_of(header, everywhere.values()))
        return [_source(records, title, columns) for records, title in tables]

    def _tables(
        self, path: Path, sheets: Sequence[Value], encoding: str, known: frozenset[str], are_cards: bool = True
    ) -> Iterator[tuple[list[Entries], str]]:
        suffix, file, report = path.suffix.casefold(), shown(path), self.report
        self.encodings[file] = encoding
        if sheets and suffix not in WORKBOOK_SUFFIXES:
            report.error("unknown-sheet", sheets[0].origin, f"{path.name} has no sheets", "remove `sheet:`")
        if suffix in TREE_SUFFIXES:
            yield tree_records(read_tree(path, report, encoding)), ""
        elif suffix in TEXT_SUFFIXES:
            rows = delimited_rows(read_text(path, report, encoding), file, known)
            yield table_records(rows, known, file, report, are_cards), path.name
        elif suffix in WORKBOOK_SUFFIXES:
            book, chosen = self.book(path), self._chosen(path, sheets, known)
            is_found = not sheets or sheets[0].casefold() == "all"
            others = [f'"{other}"' for other in book.visible if other not in chosen and is_found]
            for name in chosen:
                title = f'sheet "{name}"' + (f" (not {listing(others, 'or')})" if others and name == chosen[0] else "")
                yield table_records(book.rows(name, report), known, file, report, are_cards), title
            if suffix == ".xls":
                message = "an .xls file gives its values, but not their number formats, styles or broken formulas"
                report.note("old-workbook", Origin(file), message, "save it as .xlsx or .ods")
        else:
            raise Problem("unreadable", f'cardgen can\'t read "{path.name}"', "save it as CSV or XLSX", Origin(file))

    def _chosen(self, path: Path, sheets: Sequence[Value], known: frozenset[str]) -> list[str]:
        book = self.book(path)
        wants_all = [*map(str.casefold, sheets)] == ["all"] and "all" not in map(str.casefold, book.visible)
        if sheets and not wants_all:
            return list(dict.fromkeys(map(book.named, sheets)))
        likely = card_sheets(book, known)
        first, *others = [name for name in likely if (path, name) not in self._tabled] or likely
        if wants_all:
            named = (name for name in book.visible if name in others or _is_like(book, name, first, known))
            return [name for name in named if (path, name) not in self._tabled] or [first]
        if others:
            names = listing(f'"{name}"' for name in others)
            hint = f"`sheet: all` makes one deck of them, `cardgen new DIR --from {path.name}` a deck of each"
            hint += f', and `sheet: "{first}"` says that this is meant'
            message = f'only the sheet "{first}" is printed, and there seem to be cards in {names} too'
            self.report.warning("unused-sheet", Origin(book.file), message, hint, about=path.name)
        return [first]


def _is_like(book: Book, name: str, other: str, known: frozenset[str]) -> bool:
    """Whether it names its rows as a sheet of cards does."""
    header = set(book.header(name, known))
    is_named = bool(header & {"name", *HEADERS["name"], *book.header(other, known)[:1]})
    return name == other or (is_named and not header & KEYWORD_HEADERS and name.casefold() not in KEYWORD_HEADERS)


def _source(records: list[Entries], title: str, columns: Mapping[str, Value]) -> Source:
    headers = {header_key(header): header for record in records for header in record}
    chosen = {
        header_key(header): field_key(field) for field, header in columns.items() if header_key(header) in headers
    }
    renamed = standard_keys([chosen.get(key, key) for key in headers], HEADERS) | chosen
    if not (title and isinstance(first := next(iter(headers.values()), None), Value)):
        return Source(records, renamed, None)
    mark_up(records, renamed)
    return Source(records, renamed, Value(title, Origin(first.origin.file, first.origin.line)))
