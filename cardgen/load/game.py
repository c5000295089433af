"""A game file, or a table by itself, in; a Game out."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from cardgen import limits
from cardgen.assets import TEMPLATES, find_file, is_picture, shown
from cardgen.colors import parse_color
from cardgen.diagnostics import Origin, Problem, Report
from cardgen.icons import Icon, find_icon, icon_key
from cardgen.load import schema
from cardgen.load.components import ComponentReader
from cardgen.load.expectations import read_accepted
from cardgen.load.locate import is_folder_game, output_name
from cardgen.load.pieces import read_workshop
from cardgen.load.schema import Section
from cardgen.load.sources import TREE_SUFFIXES, read_tree
from cardgen.model import Deck, Game, Style
from cardgen.units import parse_paper
from cardgen.values import Entries, Items, Node, Value, field_key

GAME_KEYS = (
    *("name", "paper", "style", "include", "icons", "tables", "cards"),
    *("decks", "boards", "tokens", "pieces", "cutting", "rules", "also_needed", "revision_marks", "checks", "accept"),
)
STYLE_KEYS = ("font", "heading_font", "color", "banner")


def load_game(path: Path, report: Report) -> Game | None:
    """Read as much as can be read, so that all problems come in one run. None if there is no game to check."""
    with report.catching(Origin(shown(path))):
        return _read_game(path, report)
    return None


def _read_game(path: Path, report: Report) -> Game:
    folder = path.resolve().parent
    root = read_tree(path, report) if path.suffix.casefold() in TREE_SUFFIXES else None
    if root == "":
        raise Problem("no-cards", "the file is empty", "a game needs a `name:` and `decks:`")
    if root is None or _is_only_cards(root):
        root = _game_of_one_deck(path)
    section = Section(_with_includes(schema.entries(root), folder, report), GAME_KEYS, report)
    if "name" not in section:
        report.error("missing-key", section.origin, "the game has no name", "add a line such as `name: My Game`")

    reader = ComponentReader(folder, section.get("tables", schema.entries, Entries(section.origin)), report)
    section.get("cards", reader.read_pool, None)
    if not any(key in section for key in ("decks", "boards", "tokens", "pieces")):
        hint = "cards go in a deck: write `decks:`, under that `main:`, and under that `cards:`"
        raise Problem("no-cards", "the game has no decks", hint, section.origin)

    def each(key: str, read: Callable[[Value, Node], Deck]) -> tuple[Deck, ...]:
        decks = []
        for name, node in section.named(key):
            with report.catching(name.origin):
                decks.append(read(name, node))
        return tuple(decks)

    icons, symbols = _read_icons(section, folder, report)
    usual_rules = folder / "rules.md" if is_folder_game(path) and (folder / "rules.md").is_file() else None
    game = Game(
        name=section.get("name", schema.text, path.stem),
        slug=output_name(path),
        folder=folder,
        origin=section.origin,
        style=_read_style(section, report),
        tables=reader.tables,
        decks=each("decks", reader.deck),
        tokens=each("tokens", reader.token_set),
        boards=(boards := each("boards", reader.board)),
        workshop=read_workshop(section, boards, icons),
        pool=tuple(reader.pool),
        icons=icons,
        symbols=symbols,
        paper=section.get("paper", lambda node: parse_paper(schema.text(node)), None),
        rules=section.get("rules", lambda node: find_file(schema.text(node), folder), usual_rules),
        has_revision_marks=section.get("revision_marks", schema.flag, False),
        also_needed=section.get("also_needed", schema.texts, ()),
        checks=tuple(section.get("checks", schema.items, ())),
        accepted=section.get("accept", lambda node: read_accepted(node, report), ()),
    )
    limits.enforce(sum(len(deck.designs) for deck in game.components()), limits.DESIGNS, "designs in a game")
    limits.enforce(sum(deck.copies for deck in game.components()), limits.COPIES, "copies in a game")
    return game


def _is_only_cards(root: Node) -> bool:
    if not isinstance(root, Entries):
        return isinstance(root, Items)
    keys = {field_key(key) for key in root}
    if len(root) == 1 and not keys & {"decks", "boards", "tokens", "pieces"}:
        return not isinstance(next(iter(root.values())), Value)
    return bool(root) and not keys & set(GAME_KEYS) and all(isinstance(card, Entries) for card in root.values())


def _game_of_one_deck(path: Path) -> Entries:
    origin = Origin(shown(path))
    game, decks, deck = Entries(origin), Entries(origin), Entries(origin)
    deck["source"] = Value(path.resolve().name, origin)
    decks[Value("main", origin)] = deck
    game.update(name=Value(path.stem, origin), decks=decks)
    return game


def _with_includes(root: Entries, folder: Path, report: Report) -> Entries:
    """Add each included file's lists to the game's lists, and its named things to the game's."""
    keys = {field_key(key): key for key in root}
    for name in schema.texts(root[keys["include"]]) if root.get(keys.get("include", "")) else ():
        with report.catching(name.origin):
            part = schema.entries(read_tree(find_file(name, folder), report))
            for typed, value in part.items():
                mine = root.setdefault(keys.setdefault(field_key(typed), typed), value)
                if field_key(typed) == "include" or mine is not value:
                    _merge(mine, value, typed, report)
    return root


def _merge(mine: Node, theirs: Node, key: str, report: Report) -> None:
    if field_key(key) == "include":
        report.error("unknown-key", theirs.origin, "only the game file can include others", "list it there")
    elif isinstance(mine, Items) and isinstance(theirs, Items):
        mine += theirs
    elif isinstance(mine, Entries) and isinstance(theirs, Entries):
        for name, value in theirs.items():
            if mine.setdefault(name, value) is not value:
                hint = f"the first is at {mine.key_origin(name)}"
                report.error("duplicate-key", theirs.key_origin(name), f'"{name}" is given twice', hint)
    else:
        report.error("duplicate-key", theirs.origin, f'"{key}" is given twice', f"the first is at {mine.origin}")


def _color(node: Node) -> Value:
    return Value(str(parse_color(schema.text(node))), node.origin)


def _read_style(game: Section, report: Report) -> Style:
    section = Section(game.get("style", schema.entries, Entries(game.origin)), STYLE_KEYS, report)
    return Style(
        font=section.get("font", schema.text, Value("Fira Sans", game.origin)),
        heading_font=section.get("heading_font", schema.text, Value("Alegreya", game.origin)),
        color=section.get("color", _color, Value("#2f5d7c", game.origin)),
        banner=section.get("banner", schema.text, Value(str(TEMPLATES / "banner.svg"), game.origin)),
    )


def _read_icons(game: Section, folder: Path, report: Report) -> tuple[dict[str, Icon], dict[str, Icon]]:
    """Icons by name, for `{name}`, and by literal token, for keys such as `:gold:`."""

    def read(node: Node) -> Icon:
        if isinstance(node, Entries):
            section = Section(node, ("icon", "color"), report)
            color = section.get("color", lambda node: parse_color(schema.text(node)), None)
            return replace(section.need("icon", read), color=color)
        name = schema.text(node)
        if is_picture(name):
            return Icon(Path(name).stem, file=find_file(name, folder, kind="image"))
        return find_icon(name.strip("{}"), named)

    named: dict[str, Icon] = {}
    symbols: dict[str, Icon] = {}
    for key, node in game.named("icons"):
        with report.catching(node.origin):
            if key.replace("-", "").replace("_", "").replace(" ", "").isalnum():
                named[icon_key(key)] = read(node)
            elif key.strip():
                symbols[str(key)] = read(node)
    return named, symbols
