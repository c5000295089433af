"""Gives a deck a ready layout: a new template among the game's files, and the setting that names it."""

import itertools
import re
from collections.abc import Sequence
from pathlib import Path

from cardgen.base.assets import find_file
from cardgen.base.diagnostics import Problem, one_of
from cardgen.game.model import SECTIONS, Component, Game
from cardgen.layouts.names import LAYOUTS
from cardgen.layouts.ready import layout_svg, layouts_for
from cardgen.load.edits.configuring import configure
from cardgen.load.edits.open_game import OpenGame


def suited_to(name: str, game: Game, only: Sequence[str] = ()) -> list[Component]:
    """The game's decks, token sets or mats, whichever the layout is for; or those of them that `only` names."""
    suited = {deck.key.casefold(): deck for deck in game.components() if LAYOUTS[name] in layouts_for(deck)}
    if not suited:
        kind = LAYOUTS[name].kind
        what = "board without a map, a track or a score pad" if kind == "board" else f"{kind}s"
        raise Problem("bad-option", f'the game has no {what} for the layout "{name}"', f"add to `{SECTIONS[kind]}:`")
    for key in only:
        if key.casefold() not in suited:
            raise Problem("unknown-deck", f'"{key}" is nothing that the layout "{name}" is for', one_of(key, suited))
    return [suited[key] for key in dict.fromkeys(map(str.casefold, only))] if only else list(suited.values())


def choose_layout(opened: OpenGame, name: str, deck: Component, file_name: str = "") -> None:
    """Nothing is saved yet, and the template that the deck had stays as it is."""
    with opened.changes.trying():
        svg = layout_svg(name, opened.game, deck)
    added = add_template(opened, svg, file_name or f"{deck.key}-{name}")
    configure(opened, [SECTIONS[deck.kind.name], str(deck.key), "template"], added)


def add_template(opened: OpenGame, svg: str, name: str) -> str:
    """Returns the new file's name. That is `name` itself if it ends in .svg, and else one made from its words."""
    changes = opened.changes.copy()
    with changes.trying():
        file_name = name if name.endswith(".svg") else _unused_name(name, changes.folder)
    changes.write(changes.folder / "templates" / file_name, svg.encode())
    opened.version = opened.attempt(changes)
    return file_name


def _unused_name(words: str, folder: Path) -> str:
    """Unused wherever a template is looked for, so that it hides no other and none hides it."""
    stem = "-".join(re.findall(r"\w+", words.casefold()))[-60:]
    names = itertools.chain([f"{stem}.svg"], (f"{stem}-{count}.svg" for count in itertools.count(2)))
    return next(name for name in names if not _is_found(name, folder))


def _is_found(name: str, folder: Path) -> bool:
    try:
        find_file(name, folder)
    except Problem:
        return False
    return True
