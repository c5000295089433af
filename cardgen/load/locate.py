"""Turns the GAME words of a command into files."""

from pathlib import Path

from cardgen.base.assets import DECKS
from cardgen.base.diagnostics import Problem, one_of
from cardgen.base.transaction import recover

_GAME_FILES = ("game.yaml", "game.yml")


def game_file(folder: Path) -> Path | None:
    files = sorted(folder.iterdir()) if folder.is_dir() else []
    return next((file for file in files if file.name.casefold() in _GAME_FILES), None)


def games_in(folder: Path) -> list[Path]:
    return [file for child in sorted(folder.glob("*")) if (file := game_file(child))]


def locate_game(name: str | None) -> Path:
    if name is None:
        first, *others = locate_games([])
        if others:
            raise Problem("no-game", "say which game", one_of("", (file.parent.name for file in (first, *others))))
        return first
    path = Path(name)
    bundled = {file.parent.name: file for file in games_in(DECKS)}
    own = {file.parent.name: file for file in games_in(Path("decks"))}
    found = path if path.is_file() else game_file(path) or own.get(name) or bundled.get(name.casefold())
    if found:
        return _made_whole(found)
    if path.is_dir():
        raise Problem("no-game", f'the folder "{name}" has no game.yaml')
    raise Problem("no-game", f'there is no file, folder or bundled game "{name}"', one_of(name, own | bundled))


def is_folder_game(path: Path) -> bool:
    return path.name.casefold() in _GAME_FILES


def output_name(path: Path) -> str:
    """The game's folder in the output."""
    name = path.resolve().parent.name if is_folder_game(path) else path.stem
    return name.strip(". ") or "game"


def distinct_outputs(paths: list[Path]) -> list[Path]:
    seen: dict[str, Path] = {}
    for path in paths:
        if not (first := seen.setdefault(output_name(path).casefold(), path)).samefile(path):
            message = f'{first} and {path} would both be written to the folder "{output_name(path)}"'
            raise Problem("no-game", message, "rename one, or build them one at a time with --out")
    return list(seen.values())


def locate_games(names: list[str]) -> list[Path]:
    if names:
        return list(dict.fromkeys(locate_game(name) for name in names))
    return [_made_whole(game) for game in games_in_sight() or games_in(DECKS)]


def games_in_sight() -> list[Path]:
    here = game_file(Path())
    return [here] if here else games_in(Path("decks"))


def _made_whole(game: Path) -> Path:
    recover(game.resolve().parent)
    return game
