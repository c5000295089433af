"""A game's settings as forms, which are made from the schema; and the parts that can be added to a game."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.change_set import on_disk
from cardgen.base.writing import file_names
from cardgen.game.model import SECTIONS, Game
from cardgen.game.schema.settings import FormKind
from cardgen.game.values import field_key
from cardgen.layouts.choosing import add_template
from cardgen.layouts.ready import layout_svg
from cardgen.load.edits.configuring import configure
from cardgen.load.edits.forms import FormField, form_at
from cardgen.load.edits.splices import refusal
from cardgen.load.sources import TEXT_SUFFIXES
from cardgen.load.trees import TREE_SUFFIXES
from cardgen.load.workbooks.books import WORKBOOK_SUFFIXES
from cardgen.studio.advice import in_studio_words
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message, Upload
from cardgen.studio.source_files import name_in

SettingPath = list[str | int]
TABLE_SUFFIXES = (*WORKBOOK_SUFFIXES, *TEXT_SUFFIXES, *TREE_SUFFIXES)

_OPEN_MAP = "\n".join([". . . . . ."] * 6)
_GRID = {"cell": "25mm", "map": _OPEN_MAP, "legend": {".": "open"}}
_MAT: dict[str, object] = {"size": "260x180mm", "defaults": {"text": "On your turn: ..."}}
_TRACK = {
    "path": "M 25 25 H 205 A 32 32 0 0 1 205 89 H 57 A 32 32 0 0 0 57 153 H 235",
    "width": "22mm",
    "squares": ["start", {"kind": "plain", "count": 24}, "finish"],
}


class NewPart(NamedTuple):
    label: str
    section: str
    first_settings: Callable[[Game], dict[str, object]]
    suits: Callable[[Game], object] = lambda _: True
    layout: str = ""
    """The ready layout that it starts with."""


def _has_a_deck(game: Game) -> object:
    return game.decks


PARTS = {
    "deck": NewPart("A deck of cards", "decks", lambda _: {"back": "back.svg", "cards": [{"name": "New card"}]}),
    "list": NewPart(
        "A deck from the pool", "decks",
        lambda game: {"back": "back.svg", "list": {game.pool[0].text("id") or game.pool[0].name: 1}},
        lambda game: game.pool,
    ),
    "tokens": NewPart("Tokens", "tokens", lambda _: {"items": [{"name": "Coin", "art": "two-coins", "count": 10}]}),
    "squares": NewPart("A map of squares", "boards", lambda _: {"grid": _GRID}),
    "hexes": NewPart("A map of hexes", "boards", lambda _: {"grid": {"shape": "hex", **_GRID}}),
    "track": NewPart("A track", "boards", lambda _: {"size": "260x178mm", "track": _TRACK}),
    "mat": NewPart("A player mat", "boards", lambda _: _MAT, layout="mat"),
    "pad": NewPart("A score pad", "boards", lambda _: {"count": 4, "pad": {"rows": ["Round 1", "Round 2", "Total"]}}),
    "die": NewPart("A die", "dice", lambda _: {"faces": [{"name": str(number)} for number in range(1, 7)]}),
    "tuck": NewPart("A tuck box", "boxes", lambda game: {"holds": game.decks[0].key}, _has_a_deck),
    "box": NewPart("A box for the whole game", "boxes", lambda _: {"holds": "all"}),
    "dividers": NewPart("Dividers", "dividers", lambda game: {"fits": game.decks[0].key, "by": "name"}, _has_a_deck),
}  # fmt: skip


class SettingView(Message):
    path: SettingPath
    label: str
    kind: FormKind
    description: str
    value: Any
    """As it is typed. Cards and blocks give only True, since their contents come another way."""
    default: str
    is_required: bool
    choices: list[str]
    names: FormKind | None
    fields: list["SettingView"]
    additions: list["SettingView"]
    file: str
    line: int


class PoolCard(Message):
    name: str
    """As a deck's list names it."""
    kind: str
    limit: str


def _shown(game: LiveGame) -> Game:
    game.session.read()
    if game.session.game is None:
        raise refusal("the game can't be read", "see its problems")
    original = game.session.game.original or game.session.game
    return original.whole or original


def settings(game: LiveGame, paths: list[SettingPath]) -> list[SettingView]:
    shown = _shown(game)
    return [_view(form_at(shown, path), shown) for path in paths]


def _view(field: FormField, game: Game) -> SettingView:
    is_elsewhere = field.kind in ("cards", "block", "named")
    return SettingView(
        path=list(field.path),
        label=field.label,
        kind=field.kind,
        description=in_studio_words(field.description).replace("`", ""),
        value=(True if is_elsewhere else field.value) if field.value is not None else None,
        default=field.default,
        is_required=field.is_required,
        choices=list(field.choices),
        names=field.names,
        fields=[_view(each, game) for each in field.fields],
        additions=[_view(each, game) for each in field.additions],
        file=name_in(game.folder, Path(field.file)) if field.file else "",
        line=field.line,
    )


def set_setting(game: LiveGame, path: SettingPath, value: Any) -> None:
    with game.edits.step() as editor:
        configure(editor, path, value)
        game.session.gallery.in_hand = tuple(path)
        names = [str(step).replace("_", " ") for step in path if isinstance(step, str)]
        editor.changes.name = f"{'removing' if value is None else 'changing'} {names[-1]}"


def parts_to_add(game: LiveGame) -> list[tuple[str, str]]:
    return [(key, part.label) for key, part in PARTS.items() if part.suits(_shown(game))]


def add_part(game: LiveGame, part: str, name: str) -> SettingPath:
    """Returns where its settings are."""
    if part not in PARTS or not name.strip():
        raise refusal("a new part needs a name")
    section = PARTS[part].section
    with game.edits.step() as editor:
        taken = [each.label for each in form_at(editor.game, [section]).fields]
        key = file_names([*taken, name])[-1]
        configure(editor, [section, key], {"name": name.strip(), **PARTS[part].first_settings(editor.game)})
        if PARTS[part].layout:
            added = next(
                each for each in editor.game.components() if (SECTIONS[each.kind.name], each.key) == (section, key)
            )
            template = add_template(editor, layout_svg(PARTS[part].layout, editor.game, added), key)
            configure(editor, [section, key, "template"], template)
        editor.changes.name = f"adding {name.strip()}"
    return [section, key]


def use_source(game: LiveGame, path: SettingPath, table: Upload) -> None:
    """Copies a spreadsheet into the game, and names it in the setting at `path`."""
    file = game.session.folder / table.safe_name
    if file.suffix.casefold() not in TABLE_SUFFIXES:
        raise refusal(f'"{table.name}" is not a spreadsheet', "save it as .xlsx or .csv")
    if on_disk(file) not in (None, table.data):
        raise refusal(f'the game has another file called "{file.name}"', "give this one another name")
    with game.edits.step() as editor:
        editor.changes.write(file, table.data)
        configure(editor, path, file.name)
        editor.changes.name = f"bringing in {file.name}"


def pool(game: LiveGame) -> list[PoolCard]:
    shown = _shown(game)
    limit = _limit_field(shown)
    for_all = limit if limit.isdecimal() else ""
    return [
        PoolCard(card.text("id") or card.name, card.text("type"), for_all or card.text(limit)) for card in shown.pool
    ]


def _limit_field(game: Game) -> str:
    """What the game's check on copies allows: a number, or the field that holds each card's own."""
    checks = (check for check in game.checks if isinstance(check, dict) and "copies" in check)
    return next((field_key(check["copies"]) for check in checks if isinstance(check["copies"], str)), "")
