"""Starts a game in a folder of its own: a small example, or a copy of a game or a spreadsheet."""

import codecs
import json
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.base.assets import TEMPLATES, find_file, is_picture, shown, split_part
from cardgen.base.change_set import on_disk
from cardgen.base.diagnostics import Problem, Report
from cardgen.base.reading import read_bytes
from cardgen.base.transaction import KEPT, transaction
from cardgen.base.trying import Files, as_if
from cardgen.export.first_settings import settings_for
from cardgen.game.model import CARD, Game
from cardgen.game.schema.json_schema import game_schema
from cardgen.layouts.choosing import choose_layout, suited_to
from cardgen.layouts.names import LAYOUTS
from cardgen.load.edits.open_game import OpenGame
from cardgen.load.game import load_game, read_settings
from cardgen.load.locate import game_file, is_folder_game, locate_game
from cardgen.record.versions import is_of_the_record

_FIRST_LAYOUT, _CARD = "classic", "templates/card.svg"
_SCHEMA = "game.schema.json"
_MODELINE = f"# yaml-language-server: $schema={_SCHEMA}\n"
_NOT_COPIED = re.compile(rf"(^|/)(\.|__pycache__)|^output/|^{KEPT}/.* \((undone )?\d+\)\.\w+$")
"""Hidden files, and what cardgen wrote for the original: its output and kept files."""


def new_game(folder: Path, source: str | None, with_play: bool, layout: str = "") -> tuple[list[Path], list[str]]:
    """The files, and what each sheet was taken for. A game that is there already gets only its play.py."""
    files: dict[str, bytes] = {}
    remarks: list[str] = []
    if source or layout or not (with_play and game_file(folder)):
        files, remarks = _game_files(folder, source)
        if not source:
            files = _starter_in(layout or _FIRST_LAYOUT, files)
        elif layout:
            files = _in_layout(layout, files)
    if with_play:
        files.setdefault("play.py", read_bytes(TEMPLATES / "starter" / "play.py"))
    with transaction(folder) as work:
        for name, data in files.items():
            if os.path.lexists(folder / name):
                message = f"{shown(folder / name)} is there already, so nothing was written"
                raise Problem("file-exists", message, "choose a new folder")
            work.write(folder / name, data, is_precious=True)
    return [folder / name for name in files], remarks


def _starter_in(layout: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """For the layout of a token or a mat, the starter gains some tokens or a mat."""
    if LAYOUTS[layout].kind != CARD.name:
        settings = files["game.yaml"] + read_bytes(TEMPLATES / "layouts" / f"{layout}.yaml")
        files = _in_layout(_FIRST_LAYOUT, files | {"game.yaml": settings})
    return _in_layout(layout, files)


def _in_layout(layout: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """The game is put together in a folder of its own first, so that nothing is left behind if this fails."""
    files = dict(files)
    has_general_card = files.get(_CARD) == read_bytes(TEMPLATES / "card.svg")
    replaces_it = has_general_card and LAYOUTS[layout].kind == CARD.name
    if replaces_it:
        del files[_CARD]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary).resolve()
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        opened = OpenGame(folder / "game.yaml")
        decks = suited_to(layout, opened.game)
        for deck in decks:
            choose_layout(opened, layout, deck, "card.svg" if replaces_it and len(decks) == 1 else "")
        changes = opened.changes
        return files | {path.relative_to(folder).as_posix(): changes.files[path] or b"" for path in changes.changed}


def _game_files(folder: Path, source: str | None) -> tuple[dict[str, bytes], list[str]]:
    title = folder.resolve().name.replace("-", " ").replace("_", " ").title()
    name_line = f"name: {json.dumps(title, ensure_ascii=False)}"
    path = locate_game(source) if source else TEMPLATES / "starter" / "game.yaml"
    remarks: list[str] = []
    if is_folder_game(path):
        files = dict(_copy_of_game(path))
    else:
        files, remarks = _game_round(path, name_line)
    if not source:
        # Its rules are only an example's, so they are written when asked for.
        del files["play.py"]
        files["game.yaml"] = files["game.yaml"].replace(b"name: My Game", name_line.encode(), 1)
    if not source or not is_folder_game(path):
        for template in ("card.svg", "back.svg"):
            files.setdefault(f"templates/{template}", read_bytes(TEMPLATES / template))
    if not files["game.yaml"].startswith(_MODELINE.encode()):
        files["game.yaml"] = _MODELINE.encode() + files["game.yaml"].removeprefix(codecs.BOM_UTF8)
    files[_SCHEMA] = game_schema().encode()
    # A spreadsheet may be in the folder already, and is then left where it is.
    new = {file: data for file, data in files.items() if not _is_same(folder / file, path.parent / file, file)}
    return new, remarks


def _is_same(target: Path, source: Path, name: str) -> bool:
    return name != "game.yaml" and target.is_file() and source.is_file() and target.samefile(source)


def _copy_of_game(path: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(path.parent.rglob("*")):
        name = file.relative_to(path.parent).as_posix()
        is_inside = file.resolve().is_relative_to(path.parent.resolve())
        if is_inside and file.is_file() and not (_NOT_COPIED.search(name) or is_of_the_record(file, path.parent)):
            yield "game.yaml" if file == path else name, _copied(file)


def _game_round(path: Path, name_line: str) -> tuple[dict[str, bytes], list[str]]:
    """A game for a file that is not a game.yaml, with the files that it names."""
    folder = path.resolve().parent
    remarks: list[str] = []
    if _has_settings(path):
        files = {"game.yaml": read_bytes(path)}
    else:
        settings, remarks = settings_for(path)
        files = {"game.yaml": f"{name_line}\n{settings}".encode(), path.name: read_bytes(path)}
    read: Files = {folder / "game.yaml": files["game.yaml"]}
    with as_if(read):
        game = load_game(folder / "game.yaml", Report())
    # A picture that is inside a workbook is no file, and goes with the workbook.
    for file in (*read, *_pictures(game)):
        if file.is_file() and file.is_relative_to(folder) and not file.is_relative_to(TEMPLATES):
            files.setdefault(file.relative_to(folder).as_posix(), _copied(file))
    return files, remarks


def _has_settings(path: Path) -> bool:
    with suppress(Problem):  # Building the game will say what is wrong.
        return read_settings(path, Report()) is not None
    return False


def _pictures(game: Game | None) -> Iterator[Path]:
    if game is None:
        return
    names = []
    for deck in game.components():
        names += [deck.template, deck.back or ""]
        names += [design.text(key) for design in deck.designs for key in design.fields]
    for name in filter(is_picture, dict.fromkeys(names)):
        with suppress(Problem):  # Building the game will say that it is missing.
            yield find_file(split_part(name)[0], game.folder)


def _copied(file: Path) -> bytes:
    return on_disk(file) or b""
