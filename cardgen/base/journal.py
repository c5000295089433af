"""The notes that a transaction leaves on the disk, from which its work is undone if it fails or is killed.

Each file has hidden companions beside it while it is being replaced: its new contents, and its old contents or a
sign that it had none. Only a file with such a companion is ever touched, so a journal that came in a stranger's game
can reach nothing outside that game.
"""

import hashlib
import json
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_FINISHED = "finished"
_PAUSES = (0.01, 0.05, 0.15, 0.4, 0.8)
"""Seconds between tries, while a virus scanner or a search index on Windows has a file open."""


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def digest_on_disk(path: Path) -> str | None:
    """None if there is no such file."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on an overlong name)
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def duplicate(source: Path, copy: Path) -> None:
    try:
        os.link(source, copy)
    except OSError:  # Memory cards and some shared drives have no hard links.
        shutil.copy2(source, copy)


def _rename(source: Path, target: Path) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


class Replacement(NamedTuple):
    path: Path
    digest: str | None
    """Of what it will hold, or None if it is to be deleted."""
    stem: str

    @property
    def new(self) -> Path:
        return self.path.with_name(f"{self.stem}.new")

    @property
    def old(self) -> Path:
        return self.path.with_name(f"{self.stem}.old")

    @property
    def was_absent(self) -> Path:
        return self.path.with_name(f"{self.stem}.none")

    def make(self) -> None:
        """The file is never missing on the way, since an editor or the studio may be looking at it."""
        if self.digest is None:
            _rename(self.path, self.old)
            return
        if self.path.exists():
            duplicate(self.path, self.old)
        else:
            self.was_absent.touch()
        _rename(self.new, self.path)

    def undo(self) -> None:
        """A file that someone has changed since is theirs, and stays."""
        was_begun = os.path.lexists(self.old) or os.path.lexists(self.was_absent)
        if not was_begun or os.path.lexists(self.new) or digest_on_disk(self.path) != self.digest:
            return
        if os.path.lexists(self.old):
            _rename(self.old, self.path)
        else:
            self.path.unlink(missing_ok=True)

    def tidy(self) -> None:
        for companion in (self.old, self.was_absent, self.new):
            if os.path.lexists(companion):
                companion.unlink()


class Journal:
    """One line for each file, written before that file's companions are."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.replacements: list[Replacement] = []
        self._is_finished = False

    @classmethod
    def start(cls, folder: Path) -> "Journal":
        return cls(folder / f".cardgen-{os.urandom(6).hex()}.journal")

    @classmethod
    def left_in(cls, folder: Path) -> list["Journal"]:
        journals = [cls(file) for file in folder.glob(".cardgen-*.journal")]
        for journal in journals:
            journal._read()
        return journals

    def _read(self) -> None:
        # A kill can cut the last line short, and nothing was done about that line yet.
        with suppress(OSError, ValueError, TypeError):
            for line in self.file.read_bytes().splitlines():
                note = json.loads(line)
                if note == _FINISHED:
                    self._is_finished = True
                else:
                    name, digest = note
                    self._remember(self.file.parent / name, digest)

    def _remember(self, path: Path, digest: str | None) -> Replacement:
        replacement = Replacement(path, digest, f"{self.file.stem}-{len(self.replacements)}")
        self.replacements.append(replacement)
        return replacement

    def _append(self, note: object) -> None:
        with self.file.open("a", encoding="ascii") as file:
            file.write(json.dumps(note) + "\n")

    def add(self, path: Path, digest: str | None) -> Replacement:
        folder = self.file.parent
        name = path.relative_to(folder) if path.is_relative_to(folder) else path.absolute()
        self._append([str(name), digest])
        return self._remember(path, digest)

    def finish(self) -> None:
        """From here on, the new files stand."""
        if self.replacements:
            self._append(_FINISHED)
        self._is_finished = True

    def close(self) -> None:
        """Put the old files back unless all the new ones are in place, and leave nothing behind."""
        if not self._is_finished:
            for replacement in reversed(self.replacements):
                replacement.undo()
        # What can't be tidied now stays in the journal, for the next transaction to try again.
        with suppress(OSError):
            for replacement in self.replacements:
                replacement.tidy()
            self.file.unlink(missing_ok=True)
