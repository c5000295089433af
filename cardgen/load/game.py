"""A game file, or a table by itself, in; a Game out."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from cardgen.base import limits
from cardgen.base.assets import TEMPLATES, GameFiles, find_file, shown
from cardgen.base.collecting import without_collecting
from cardgen.base.diagnostics import Origin, Problem, Report, placed_at
from cardgen.game.headers import with_translations
from cardgen.game.model import Acceptance, BookFormat, Component, Game, Imprint, Style
from cardgen.game.schema import types
from cardgen.game.schema.decks import SourceSettings
from cardgen.game.schema.game import LOOKS, GameSettings, RulebookSettings
from cardgen.game.values import Entries, Items, Node, Value, field_key
from cardgen.load.boxes import with_box
from cardgen.load.components import ComponentReader
from cardgen.load.expansions import read_documents, with_expansions
from cardgen.load.extras import read_die, read_dividers
from cardgen.load.locate import is_folder_game, output_name
from cardgen.load.pieces import read_workshop
from cardgen.load.sheet_kinds import keyword_sheet
from cardgen.load.sources import Sources, names_a_source
from cardgen.load.template_names import names_on
from cardgen.load.trees import TREE_SUFFIXES, read_tree
from cardgen.load.vocabulary import keywords_with_source, read_icons, read_keywords
from cardgen.load.workbooks.books import WORKBOOK_SUFFIXES

T = TypeVar("T")
C = TypeVar("C", bound=Component)
_RULES_NAMES = ("rules.md", "rules.markdown", "rules.md.txt")
_THINGS = ("decks", "boards", "tokens", "pieces", "dice", "dividers")


def load_game(path: Path, report: Report) -> Game | None:
    """Read as much as can be read, so that all problems come in one run. None if there is no game to check."""
    return read_game(path, Sources(path.resolve().parent, report))


def read_game(path: Path, sources: Sources) -> Game | None:
    """For a caller that wants to know afterwards which tables were read."""
    with sources.report.catching(Origin(shown(path))), without_collecting():
        return _read_game(path, sources)
    return None


def read_settings(path: Path, report: Report) -> Entries | None:
    """As they are typed, with those of the included files. None if the file holds only cards."""
    if path.suffix.casefold() not in TREE_SUFFIXES:
        return None
    root = read_tree(path, report)
    if root == "":
        raise Problem("no-cards", "the file is empty", "a game needs a `name:` and `decks:`")
    if _is_only_cards(root):
        return None
    return _with_includes(types.entries(root), path.resolve().parent, report)


def _read_game(path: Path, sources: Sources) -> Game | None:
    folder, report = sources.folder, sources.report
    settings = read_settings(path, report)
    sources.settings = settings
    typed = GameSettings(_game_of_one_deck(path, sources) if settings is None else settings, report)
    if "name" not in typed:
        report.error("missing-key", typed.origin, "the game has no name", "add a line such as `name: My Game`")

    style = typed.style
    languages = tuple(dict.fromkeys(each for each in typed.languages if each != typed.language))
    typed.typed["keywords"] = keywords_with_source(typed, sources, languages)
    reader = ComponentReader(sources, _tables(typed, sources, languages), LOOKS[style.look], languages)
    with report.catching(typed.origin_of("cards")):
        reader.read_pool(typed)
    if not any(key in typed for key in _THINGS):
        hint = "cards go in a deck: write `decks:`, under that `main:`, and under that `cards:`"
        raise Problem("no-cards", "the game has no decks", hint, typed.origin)

    unread: set[str] = set()

    def each(named: Iterable[tuple[Value, T]], read: Callable[[Value, T], C]) -> tuple[C, ...]:
        components = []
        for name, settings in named:
            unread.add(name)
            with report.catching(name.origin):
                components.append(read(name, settings))
                unread.remove(name)
        return tuple(components)

    icons, symbols = read_icons(typed, folder, report)
    game = Game(
        name=typed.name or Value(path.stem, typed.origin),
        slug=output_name(path),
        folder=folder,
        origin=typed.origin,
        style=Style(
            style.font,
            style.heading_font,
            Value(str(style.color), style.origin_of("color")),
            style.banner,
            "" if style.numbered == "no" else str(style.numbered),
        ),
        imprint=Imprint(tuple(filter(None, typed.author)), typed.version or "", typed.copyright or ""),
        tables=reader.tables,
        decks=each(typed.decks, reader.deck),
        tokens=each(typed.tokens, reader.token_set),
        boards=each(typed.boards, reader.board),
        dice=each(typed.dice, partial(read_die, reader)),
        dividers=each(typed.dividers, partial(read_dividers, reader)),
        pool=tuple(reader.pool),
        icons=icons,
        symbols=symbols,
        keywords=tuple(read_keywords(typed.keywords, icons, folder, report)),
        language=typed.language,
        languages=languages,
        encodings=sources.encodings,
        links=tuple(sources.links),
        paper=typed.paper,
        rules=_rules_file(typed, path),
        rulebook=_book_format(typed.rulebook),
        documents=read_documents(typed.documents, folder, report),
        has_revision_marks=typed.revision_marks,
        also_needed=typed.also_needed,
        checks=tuple(typed.checks),
        accepted=tuple(_accepted(typed)),
    )
    if unread and _may_need(game, typed, unread):
        return None
    game = replace(game, workshop=read_workshop(typed, game.boards, icons))
    game = with_expansions(game, typed)
    for name, box in typed.boxes:
        with report.catching(name.origin):
            game = with_box(reader, game, name, box)
    reader.note_unpicked()
    if "look" in style and game.decks and not any(Path(deck.template).parent == TEMPLATES for deck in game.decks):
        hint = f"take a deck's `template:` line away, or make it `template: {LOOKS[style.look]}`"
        message = "every deck has a template, so the look does nothing"
        report.warning("unused-look", style.origin_of("look"), message, hint, about="look")
    limits.enforce(sum(len(deck.designs) for deck in game.components()), limits.DESIGNS, "designs in a game")
    limits.enforce(sum(deck.copies for deck in game.components()), limits.COPIES, "copies in a game")
    return game


def _book_format(typed: RulebookSettings) -> BookFormat:
    return BookFormat(typed.paper, int(typed.columns) if typed.columns else None)


def _may_need(game: Game, typed: GameSettings, unread: set[str]) -> bool:
    """Whether anything may refer to these components. Reading on without them would then only blame it."""
    if game.checks or game.markdown_files() or any(key in typed for key in ("boxes", "cutting", "expansions")):
        return True
    files = GameFiles(game.folder)
    return any(field_key(key) in names_on(each, files) for each in game.components() for key in unread)


def _tables(typed: GameSettings, sources: Sources, languages: Collection[str]) -> Entries:
    """One that has a `source:` becomes the list of its rows."""
    tables = Entries.of(typed.tables, typed.tables.origin)
    for name, table in typed.tables.items():
        if names_a_source(table) and all(map(SourceSettings.called, types.entries(table))):
            tables[name] = Items(table.origin)
            with typed.report.catching(table.origin):
                tables[name] = sources.rows(SourceSettings(table, typed.report), name)
        if languages:
            tables[name] = _with_translations(tables[name], languages)
    return tables


def _with_translations(table: Node, languages: Collection[str]) -> Node:
    """In the table itself, and in its rows."""

    def translated(node: Node) -> Node:
        return Entries.of(with_translations(node, languages), node.origin) if isinstance(node, Entries) else node

    if isinstance(table, Items):
        return Items.of(map(translated, table), table.origin)
    if isinstance(table, Entries):
        return translated(Entries.of({key: translated(row) for key, row in table.items()}, table.origin))
    return table


def _is_only_cards(root: Node) -> bool:
    if not isinstance(root, Entries):
        return isinstance(root, Items)
    keys = {field_key(key) for key in root}
    if len(root) == 1 and not keys & {*_THINGS, "boxes"}:
        return not isinstance(next(iter(root.values())), Value)
    return (
        bool(root)
        and not keys & set(GameSettings.declared)
        and all(isinstance(card, Entries) for card in root.values())
    )


def _game_of_one_deck(path: Path, sources: Sources) -> Entries:
    origin = Origin(shown(path))
    game, decks, deck = Entries(origin), Entries(origin), Entries(origin)
    deck["source"] = Value(path.resolve().name, origin)
    decks[Value("main", origin)] = deck
    game.update(name=Value(path.stem, origin), decks=decks)
    with suppress(Problem):  # Reading its cards will say what is wrong with it.
        if path.suffix.casefold() in WORKBOOK_SUFFIXES and (sheet := keyword_sheet(sources.book(path.resolve()))):
            game["keywords"] = Entries.of({"source": deck["source"], "sheet": Value(sheet, origin)}, origin)
    return game


def _with_includes(root: Entries, folder: Path, report: Report) -> Entries:
    """Add each included file's lists to the game's lists, and its named things to the game's."""
    root = Entries.of(root, root.origin)
    keys = {field_key(key): key for key in root}
    included = root.get(keys.get("include", ""))
    if not included:
        return root
    for name in types.texts(included):
        # Reading on without it would only blame all that needs it.
        with placed_at(name.origin):
            part = types.entries(read_tree(find_file(name, folder), report))
        for typed, value in part.items():
            key = keys.setdefault(field_key(typed), typed)
            root[key] = _merged(root[key], value, typed, report) if key in root else value
    return root


def _merged(mine: Node, theirs: Node, key: str, report: Report) -> Node:
    if field_key(key) == "include":
        report.error("unknown-key", theirs.origin, "only the game file can include others", "list it there")
    elif isinstance(mine, Items) and isinstance(theirs, Items):
        return Items.of([*mine, *theirs], mine.origin)
    elif isinstance(mine, Entries) and isinstance(theirs, Entries):
        both = Entries.of(mine, mine.origin)
        for name, value in theirs.items():
            if both.setdefault(name, value) is not value:
                hint = f"the first is at {mine.key_origin(name)}"
                report.error("duplicate-key", theirs.key_origin(name), f'"{name}" is given twice', hint)
        return both
    else:
        report.error("duplicate-key", theirs.origin, f'"{key}" is given twice', f"the first is at {mine.origin}")
    return mine


def _rules_file(typed: GameSettings, path: Path) -> Path | None:
    folder = path.resolve().parent
    if name := typed.rules:
        with typed.report.catching(name.origin):
            return find_file(name, folder)
    if not is_folder_game(path):
        return None
    # Windows and macOS ignore a name's capitals, and Notepad adds an ending of its own.
    found = sorted(file for file in folder.iterdir() if file.name.casefold() in _RULES_NAMES and file.is_file())
    return min(
        found, key=lambda file: (_RULES_NAMES.index(file.name.casefold()), file.name != "rules.md"), default=None
    )


def _accepted(typed: GameSettings) -> Iterator[Acceptance]:
    for entry in typed.accept:
        with typed.report.catching(entry.origin):
            code, about, reason = entry.code, entry.about, entry.reason
            if not reason.strip():
                raise Problem("missing-key", '"reason" is missing here', origin=reason.origin)
            yield Acceptance(code, about, reason, entry.origin)
