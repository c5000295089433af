"""Starts a game in a folder of its own: a small example, or a copy of a game or a spreadsheet."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.base.assets import TEMPLATES, find_file, is_picture, shown
from cardgen.base.diagnostics import Problem, Report
from cardgen.base.transaction import KEPT, transaction
from cardgen.base.trying import as_if
from cardgen.export.first_settings import settings_for
from cardgen.game.schema.json_schema import game_schema
from cardgen.load.game import load_game
from cardgen.load.locate import game_file, is_folder_game, locate_game

_SCHEMA = "game.schema.json"
_MODELINE = f"# yaml-language-server: $schema={_SCHEMA}\n"
_NOT_COPIED = re.compile(
    rf"(^|/)(\.|__pycache__)|^output/|^printed(\.[\w-]+)?\.json$|^{KEPT}/.* \((undone )?\d+\)\.\w+$"
)
"""Hidden files, and what cardgen wrote for the original: its output, print records and kept files."""


def new_game(folder: Path, source: str | None, with_play: bool) -> tuple[list[Path], list[str]]:
    """The files, and what each sheet was taken for. A game that is there already gets only its play.py."""
    files = {"play.py": (TEMPLATES / "starter" / "play.py").read_bytes()} if with_play else {}
    if source or not (with_play and game_file(folder)):
        files |= _game_files(folder, source)
    with transaction(folder) as work:
        for name, data in files.items():
            if os.path.lexists(folder / name):
                message = f"{shown(folder / name)} is there already, so nothing was written"
                raise Problem("file-exists", message, "choose a new folder")
            work.write(folder / name, data, is_precious=True)
    return [folder / name for name in files], []


def _game_files(folder: Path, source: str | None) -> dict[str, bytes]:
    name = json.dumps(folder.resolve().name.replace("-", " ").replace("_", " ").title(), ensure_ascii=False)
    path = locate_game(source) if source else TEMPLATES / "starter" / "game.yaml"
    files = dict(_copy_of_game(path) if is_folder_game(path) else _game_round(path, name))
    if not source:
        files["game.yaml"] = files["game.yaml"].replace(b"name: My Game", f"name: {name}".encode(), 1)
    if not source or not is_folder_game(path):
        files |= {f"templates/{template}": (TEMPLATES / template).read_bytes() for template in ("card.svg", "back.svg")}
    if not files["game.yaml"].startswith(_MODELINE.encode()):
        files["game.yaml"] = _MODELINE.encode() + files["game.yaml"].removeprefix(b"\xef\xbb\xbf")
    files[_SCHEMA] = game_schema().encode()
    # A spreadsheet may be in the folder already, and is then left where it is.
    return {file: data for file, data in files.items() if not _is_same(folder / file, path.parent / file, file)}


def _is_same(target: Path, source: Path, name: str) -> bool:
    return name != "game.yaml" and target.is_file() and source.is_file() and target.samefile(source)


def _copy_of_game(path: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(path.parent.rglob("*")):
        name = file.relative_to(path.parent).as_posix()
        is_inside = file.resolve().is_relative_to(path.parent.resolve())
        if is_inside and file.is_file() and not _NOT_COPIED.search(name):
            yield "game.yaml" if file == path else name, file.read_bytes()


def _game_round(path: Path, name: str) -> Iterator[tuple[str, bytes]]:
    """A game for a file of cards, with the file and the pictures that it names."""
    game, folder = load_game(path, Report()), path.resolve().parent
    if game and game.origin.line:
        yield "game.yaml", path.read_bytes()
    else:
        yield "game.yaml", (written := f"name: {name}\n{settings_for(path)}".encode())
        with as_if({folder / "game.yaml": written}):
            game = load_game(folder / "game.yaml", Report())
        yield path.name, path.read_bytes()
    for deck in game.components() if game else ():
        named = [
            deck.template,
            deck.back or "",
            *(design.text(key) for design in deck.designs for key in design.fields),
        ]
        for picture in filter(is_picture, dict.fromkeys(named)):
            with suppress(Problem):
                if (file := find_file(picture, folder)).is_relative_to(folder) and not file.is_relative_to(TEMPLATES):
                    yield file.relative_to(folder).as_posix(), file.read_bytes()
