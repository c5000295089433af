"""A game's output folder, with the list of the files in it that cardgen wrote. No other file is deleted or replaced."""

import json
import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path, PureWindowsPath

from cardgen.base.assets import DECKS, shown
from cardgen.base.diagnostics import Origin, Problem, plural
from cardgen.base.journal import digest_of, digest_on_disk
from cardgen.base.progress import report_progress
from cardgen.base.transaction import KEPT, Transaction

_LIST = ".cardgen-files.json"
_FORMAT = 1
_MOST_NAMED = 5


@dataclass(frozen=True)
class _ListedFile:
    game: str
    digest: str
    is_partial: bool = False
    """Whether it came from --only or from a draft, and so can't stand for the whole game's."""
    kept_from: str = ""
    """The name that it had until another file took its place."""


def game_mark(game: Path | None, folder: Path) -> str:
    """Tells apart two games with one output folder. It holds no path, and is the same after both have moved."""
    if game is None:
        return ""
    path = game.resolve()
    if path.is_relative_to(DECKS):
        return digest_of(path.relative_to(DECKS).as_posix().encode())[:12]
    with suppress(ValueError):  # On Windows there is no way from one drive to another.
        path = Path(os.path.relpath(path, folder.resolve()))
    return digest_of(path.as_posix().encode(errors="replace"))[:12]


class OutputFolder:
    """For the length of one transaction, which has the folder locked."""

    def __init__(self, work: Transaction, folder: Path, game: Path | None, inputs: Collection[Path] = ()) -> None:
        """`inputs` are the files that the game is made from, which must stay where they are."""
        self._work = work
        self._folder = folder
        self._game = game_mark(game, folder)
        self._inputs = inputs
        self._listed = _read_list(folder)
        self._written: dict[str, None] = {}
        self._kept: list[tuple[Path, Path, str]] = []

    def write(
        self, files: Iterable[tuple[str, bytes]], replaces: Collection[str] = (), is_partial: bool = False
    ) -> None:
        """`replaces` are patterns, which choose among the game's listed files those that this run supersedes."""
        for name, data in files:
            report_progress(f"writing {name}")
            self._make_room(name, data, is_partial)
            digest = self._work.write(self._folder / name, data)
            was = self._listed.get(name)
            is_whole = was == _ListedFile(self._game, digest)
            self._listed[name] = _ListedFile(self._game, digest, is_partial and not is_whole)
            self._written[name] = None
        for name, entry in list(self._listed.items()):
            if name not in self._written and self._is_superseded(name, entry, replaces, is_partial):
                self._retire(name)
        self._write_list()

    @property
    def written(self) -> list[str]:
        return list(self._written)

    def remarks(self) -> list[str]:
        if len(self._kept) > _MOST_NAMED:
            files = plural(len(self._kept), "file")
            return [f"kept {files} that would have been overwritten, in {shown(self._folder / KEPT)}"]
        return [f"kept the {path.name} that was there as {shown(copy)}, since {why}" for path, copy, why in self._kept]

    def _is_intact(self, name: str) -> bool:
        path = self._folder / name
        with suppress(OSError, ValueError):
            return not path.is_symlink() and digest_on_disk(path) == self._listed[name].digest
        return False

    def _why_keep(self, name: str, is_partial: bool) -> str:
        """Blank if the file may be overwritten."""
        entry = self._listed.get(name)
        if entry is None:
            return "cardgen has no note of having written it"
        if not self._is_intact(name):
            return "it has been changed since cardgen wrote it"
        if entry.game != self._game:
            return "it is another game's. Give each game an --out of its own"
        if is_partial and not entry.is_partial:
            return "it is the whole game's"
        return ""

    def _make_room(self, name: str, data: bytes, is_partial: bool) -> None:
        path = self._folder / name
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on an overlong name)
            return
        why = self._why_keep(name, is_partial)
        if not why or _holds(path, data):
            return
        if path.resolve() in self._inputs:
            message = "the game is made from this file, and an exported one would take its place"
            raise Problem("file-exists", message, "choose another folder with --out", Origin(shown(path)))
        copy = self._work.keep(path, self._folder)
        self._kept.append((path, copy, why))
        if name in self._listed and self._is_intact(name):
            self._listed[copy.relative_to(self._folder).as_posix()] = replace(self._listed[name], kept_from=name)

    def _is_superseded(self, name: str, entry: _ListedFile, replaces: Collection[str], is_partial: bool) -> bool:
        if entry.game != self._game or (is_partial and not entry.is_partial):
            return False
        name = entry.kept_from or name
        return name in self._written or any(_matches(name, pattern) for pattern in replaces)

    def _retire(self, name: str) -> None:
        path = self._folder / name
        if self._is_intact(name) and path.resolve() not in self._inputs:
            self._work.delete(path)
        del self._listed[name]

    def _write_list(self) -> None:
        files = {name: asdict(entry) for name, entry in sorted(self._listed.items())}
        if files:
            self._work.write(self._folder / _LIST, json.dumps({"format": _FORMAT, "files": files}, indent=1).encode())
        else:
            self._work.delete(self._folder / _LIST)


def _holds(path: Path, data: bytes) -> bool:
    with suppress(OSError):
        return digest_on_disk(path) == digest_of(data)
    return False


def _matches(name: str, pattern: str) -> bool:
    """As in a shell, where a star stops at a slash."""
    return name.count("/") == pattern.count("/") and fnmatchcase(name, pattern)


def _read_list(folder: Path) -> dict[str, _ListedFile]:
    """With no list, or a damaged one, every file is someone else's."""
    with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
        files = json.loads((folder / _LIST).read_bytes())["files"]
        return {name: _ListedFile(**entry) for name, entry in files.items() if _is_inside(name)}
    return {}


def _is_inside(name: str) -> bool:
    path = PureWindowsPath(name)  # It takes either slash.
    return not path.anchor and ".." not in path.parts
