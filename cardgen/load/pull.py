"""Fetches the spreadsheets that a game links to, and tries them before they replace the copies that are there."""

from collections.abc import Iterator
from pathlib import Path

from cardgen.base.assets import find_file, shown
from cardgen.base.change_set import ChangeSet
from cardgen.base.diagnostics import Problem, Report, listing, placed_at
from cardgen.base.reading import read_text
from cardgen.base.trying import as_if
from cardgen.game.model import Game, SourceLink
from cardgen.game.plain import plain
from cardgen.game.values import Entries, Items
from cardgen.load.download import download, download_address
from cardgen.load.game import load_game
from cardgen.load.sources import TEXT_SUFFIXES
from cardgen.load.workbooks.books import WORKBOOK_SUFFIXES, Book


def _check_is_a_spreadsheet(data: bytes, path: Path) -> None:
    try:
        with as_if({path: data}):
            if path.suffix.casefold() in WORKBOOK_SUFFIXES:
                book = Book(path)
                sheets = [book.sheet(name) for name in book.visible]
                has_cells = any(sheet.rows for sheet in sheets)
            else:
                has_cells = bool(read_text(path, Report()).strip())
    except Problem:
        has_cells = False
    if not has_cells:
        message = f"what the link gave is empty, or is not a {path.suffix} file"
        raise Problem("cannot-pull", message, "end the source's name as the linked file's does")


def _target(link: SourceLink, folder: Path) -> Path:
    with placed_at(link.source.origin):
        try:
            path = find_file(link.source, folder)
        except Problem as problem:
            if problem.code != "missing-file":
                raise
            path = (folder / link.source.strip().replace("\\", "/")).resolve()
        if path.suffix.casefold() not in (*WORKBOOK_SUFFIXES, *TEXT_SUFFIXES) or not path.is_relative_to(folder):
            raise Problem(
                "cannot-pull", "a link needs a spreadsheet in the game's folder as its source", "name it cards.xlsx"
            )
    return path


def pulled(path: Path, game: Game, report: Report) -> ChangeSet:
    """Not yet saved, and not to be if the report has an error."""
    if not game.links:
        raise Problem("no-link", f"{game.name} links to no spreadsheet", "put a `link:` beside a `source:`")
    changes = ChangeSet(game.folder)
    addresses: dict[Path, str] = {}
    for link in game.links:
        with report.catching(link.address.origin):
            file = _target(link, game.folder)
            address = download_address(link.address.strip(), file.suffix.casefold())
            if file not in addresses:
                addresses[file] = address
                data = download(address)
                _check_is_a_spreadsheet(data, file)
                changes.write(file, data)
            elif addresses[file] != address:
                raise Problem("cannot-pull", f"{shown(file)} has two different links", "give each a source of its own")
    with changes.trying():
        _check_nothing_is_emptied(game, load_game(path, Report()))
    return changes


def _check_nothing_is_emptied(before: Game, after: Game | None) -> None:
    """A server can answer with a line of apology, or with a header alone, and call it a success."""
    now = _columns_with_words(after) if after else {}
    for name, columns in _columns_with_words(before).items():
        if columns and not columns & now.get(name, set()):
            message = f"what the link gave has nothing for {name}, or none of the columns that it had"
            hint = "look at the sheet; if it is right, delete the last copy and pull again"
            raise Problem("cannot-pull", message, hint)


def _columns_with_words(game: Game) -> dict[str, set[str]]:
    """By the deck or table that they are read for."""
    found = {"the keywords": {"name"} if game.keywords else set()}
    for each in game.components():
        filled = {key for design in each.designs for key in design.fields}
        found[each.title] = {header.casefold() for key, header in each.source.headers if key in filled}
    for name, rows in game.tables.items():
        if isinstance(rows, Items):
            found[f'the table "{name}"'] = {key for row in rows if isinstance(row, Entries) for key in row}
    return found


def differences(before: Game, after: Game) -> Iterator[str]:
    old = {design.key: design for each in before.components() for design in each.designs}
    new = {design.key: design for each in after.components() for design in each.designs}
    for key, design in (old | new).items():
        name = f'"{design.name}" ({key.component})'
        if key not in old:
            yield f"added {name}"
        elif key not in new:
            yield f"removed {name}"
        else:
            was, now = old[key].fields, design.fields
            fields = [field for field in {**now, **was} if plain(was.get(field, "")) != plain(now.get(field, ""))]
            if fields:
                yield f"changed {name}: {listing(fields)}"
    for name, table in after.tables.items():
        if before.tables.get(name) != table:
            yield f'changed the table "{name}"'
    if before.keywords != after.keywords:
        yield "changed the keywords"
