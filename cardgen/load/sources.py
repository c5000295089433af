"""Whatever has a `source:` file: its records, with their columns matched to fields."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.base.assets import find_file, shown
from cardgen.base.diagnostics import Origin, Problem, Report, listing, one_of
from cardgen.base.reading import read_text
from cardgen.game.columns import QUOTE
from cardgen.game.headers import HEADERS, KNOWN_HEADERS, header_key, is_known
from cardgen.game.model import SourceLink
from cardgen.game.notes import is_note
from cardgen.game.schema import types
from cardgen.game.schema.decks import SourceSettings
from cardgen.game.schema.settings import Setting, Settings
from cardgen.game.values import Entries, Items, Node, Value, field_key
from cardgen.load.card_rows import card_rows, table_rows_in_use
from cardgen.load.cell_faults import report_faults
from cardgen.load.column_fields import headers_of, hidden_headers, renamed_columns
from cardgen.load.delimited import delimited_rows
from cardgen.load.designs import SourceRows, as_record
from cardgen.load.sheet_kinds import card_sheets, is_like
from cardgen.load.tables import table_records
from cardgen.load.trees import TREE_SUFFIXES, read_tree
from cardgen.load.workbooks.books import WORKBOOK_SUFFIXES, Book
from cardgen.load.workbooks.styling import mark_up

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")


def tree_records(root: Node) -> list[Entries]:
    """A list of cards, by itself or under one key; or a mapping of each card's id to its fields."""
    if isinstance(root, Entries) and len(root) == 1:
        (only,) = root.values()
        if isinstance(only, Items):
            root = only
    if not isinstance(root, Entries):
        return [as_record(card) for card in types.items(root)]
    records = []
    for key, card in root.items():
        record = Entries.of(types.entries(card), card.origin)
        typed = set(map(header_key, record))
        role = "id" if typed & {"name", *HEADERS["name"]} else "name"
        if role not in typed:
            record[role] = Value(key, root.key_origin(key))
        records.append(record)
    return records


def names_a_source(node: Node | None) -> bool:
    """A table may have an entry of its own called `source`, which is then no file of data."""
    names = [value for key, value in node.items() if field_key(key) == "source"] if isinstance(node, Entries) else []
    return any(str(name).casefold().endswith((*WORKBOOK_SUFFIXES, *TEXT_SUFFIXES)) for name in names)


def source_for(block: Settings, setting: Setting[Any]) -> SourceSettings | None:
    """If a list of rows is given as `{source: book.xlsx, sheet: NAME}`."""
    node = block.typed.get(setting.key)
    if not isinstance(node, Entries):
        return None
    is_named = setting.type.form.kind == "named"
    if names_a_source(node) or (not is_named and "source" in map(field_key, node)):
        return SourceSettings(node, block.report)
    return None


class Sources:
    """Reads a game's files, each workbook once."""

    def __init__(self, folder: Path, report: Report) -> None:
        self.folder, self.report, self.book = folder, report, cache(Book)
        self.links: list[SourceLink] = []
        self.encodings: dict[str, str] = {}
        self.settings: Entries | None = None
        self.read: list[SourceRows] = []
        """All that have been read, for a change to be written to."""
        self._tabled: set[tuple[Path, str]] = set()

    def path(self, typed: SourceSettings) -> Path:
        name = typed.need(SourceSettings.source)
        link = typed.link
        if link:
            self.links.append(SourceLink(link, name))
        try:
            return find_file(name, self.folder)
        except Problem as problem:
            problem.origin = name.origin
            if link:
                problem.hint = "`cardgen pull` fetches it"
            raise

    def rows(self, typed: SourceSettings, name: str, known: frozenset[str] = frozenset()) -> Items:
        """For rows that are not cards, such as a table's. With no `sheet:`, they are on the sheet of their own name."""
        rows, path, sheets = Items(typed.origin), self.path(typed), list(typed.sheet)
        if path.suffix.casefold() in WORKBOOK_SUFFIXES:
            book = self.book(path)
            sheets = sheets or [Value(book.visible[0] if len(book.visible) == 1 else name, typed.origin)]
            self._tabled.update((path, book.named(sheet)) for sheet in sheets)
        for every_record, title in self._tables(path, sheets, typed.encoding or "", known | {"name"}):
            records = table_rows_in_use(every_record, self.report)
            headers = headers_of(records)
            hidden = hidden_headers(headers, records)
            in_sight = [header for header in headers if header not in hidden and not is_note(header_key(header))]
            report_faults(records, in_sight, self.report)
            mark_up(records, {})
            for record in records:
                cells = {Value(header_key(header), record.key_origin(header)): cell for header, cell in record.items()}
                rows.append(Entries.of(cells, record.origin))
            self.read.append(SourceRows(records, {}, Value(title, typed.origin), headers, hidden, Counter(), name))
        return rows

    def listed(self, block: Settings, setting: Setting[Any], known: frozenset[str]) -> Items:
        """The rows of a setting such as `routes`, which are typed under it or in the sheet that it names."""
        source = source_for(block, setting)
        if source is None:
            return types.items(block.get(setting))
        rows = Items(source.origin)
        for row in map(types.entries, self.rows(source, setting.key, known)):
            rows.append(Entries.of({key: cell for key, cell in row.items() if cell != ""}, row.origin))
        return rows

    def cards(
        self, typed: SourceSettings, columns: Mapping[Value, Value], asked_for: Callable[[], Collection[str]]
    ) -> list[SourceRows]:
        """`asked_for` gives the fields that the deck names itself, which may then come from a hidden column."""
        path, known = self.path(typed), KNOWN_HEADERS | {header_key(header) for header in columns.values()}
        tables = list(self._tables(path, typed.sheet, typed.encoding or "", known))
        everywhere = {header_key(header): header for records, _ in tables for header in headers_of(records)}
        for header in columns.values():
            if everywhere and header_key(header) not in everywhere:
                message = f'{path.name} has no column "{header}"'
                self.report.error("unknown-column", header.origin, message, one_of(header, everywhere.values()))
        for records, _ in tables:
            headers = headers_of(records)
            if headers and not any(is_known(header, known) for header in headers):
                self._warn_of_unknown(headers[0], shown(path))
        return [self._source(records, title, columns, asked_for) for records, title in tables if records]

    def _warn_of_unknown(self, first: Value, file: str) -> None:
        message = "no column has a header that cardgen knows, such as name or count"
        hint = "say which column is which with `columns:`"
        if first.origin.cell:
            message += "; this row was taken for the header"
            hint = f"add a header row if there is none, or {hint}"
        self.report.warning("unknown-headers", first.origin, message, hint, about=file)

    def _source(
        self,
        records: list[Entries],
        title: str,
        columns: Mapping[Value, Value],
        asked_for: Callable[[], Collection[str]],
    ) -> SourceRows:
        headers = headers_of(records)
        hidden = hidden_headers(headers, records)
        renamed = renamed_columns(headers, hidden, records, columns, asked_for)
        fields = {header: renamed.get(header_key(header), header_key(header)) for header in headers}
        private = {header for header in headers if header in hidden or is_note(header_key(header))}
        if private:
            wanted = {*asked_for(), *map(field_key, columns), *_quoted_in(records), "count", "template", "back"}
            private = {header for header in private if wanted.isdisjoint((fields[header], header_key(header)))}
        in_use = {header: field for header, field in fields.items() if header not in private}
        records, left_out = card_rows(records, in_use, self.report)
        report_faults(records, in_use, self.report)
        mark_up(records, renamed)
        start = headers[0].origin if headers else Origin(title)
        source = SourceRows(records, renamed, Value(title, Origin(start.file, start.line)), headers, hidden, left_out)
        self.read.append(source)
        return source

    def _tables(
        self, path: Path, sheets: Sequence[Value], encoding: str, known: frozenset[str]
    ) -> Iterator[tuple[list[Entries], str]]:
        suffix, file, report = path.suffix.casefold(), shown(path), self.report
        self.encodings[file] = encoding
        if sheets and suffix not in WORKBOOK_SUFFIXES:
            report.error("unknown-sheet", sheets[0].origin, f"{path.name} has no sheets", "remove `sheet:`")
        if suffix in TREE_SUFFIXES:
            yield tree_records(read_tree(path, report, encoding)), path.name
        elif suffix in TEXT_SUFFIXES:
            rows = delimited_rows(read_text(path, report, encoding), file, known)
            yield table_records(rows, known, file, report), path.name
        elif suffix in WORKBOOK_SUFFIXES:
            book, chosen = self.book(path), self._chosen(path, sheets, known)
            is_found = not sheets or sheets[0].casefold() == "all"
            others = [f'"{other}"' for other in book.visible if other not in chosen and is_found]
            for name in chosen:
                title = f'sheet "{name}"' + (f" (not {listing(others, 'or')})" if others and name == chosen[0] else "")
                if book.sheet(name).has_unread_pictures:
                    message = f'the pictures on sheet "{name}" are not printed, since this is an .xls file'
                    report.warning("old-workbook", Origin(file), message, "save it as .xlsx or .ods", about=path.name)
                known_as = path.relative_to(self.folder) if path.is_relative_to(self.folder) else path
                yield table_records(book.rows(name, known_as.as_posix()), known, file, report), title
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
            named = (name for name in book.visible if name in others or is_like(book, name, first, known))
            return [name for name in named if (path, name) not in self._tabled] or [first]
        if others:
            names = listing(f'"{name}"' for name in others)
            hint = f"`sheet: all` makes one deck of them, `cardgen new DIR --from {path.name}` a deck of each"
            hint += f', and `sheet: "{first}"` says that this is meant'
            message = f'only the sheet "{first}" is printed, and there seem to be cards in {names} too'
            self.report.warning("unused-sheet", Origin(book.file), message, hint, about=path.name)
        return [first]


def _quoted_in(records: list[Entries]) -> set[str]:
    """The fields that any cell names with `{=field}`."""
    texts = (cell for record in records for cell in record.values() if isinstance(cell, Value) and "{=" in cell)
    return {field_key(name) for text in texts for name in QUOTE.findall(text)}
