"""The one way that cardgen writes: any number of files are created, changed and deleted together, or none is."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardgen.base.assets import ASCII_ONLY, shown
from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.journal import Journal, digest_of, digest_on_disk, duplicate

KEPT = "kept"
"""The folder for what would otherwise be overwritten."""
LOCK = ".cardgen-lock"
_WAIT_SECONDS = 120


class Transaction:
    """New contents wait beside their files, so that a large export needs little memory."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._new_folders: list[Path] = []

    def write(self, path: Path, data: bytes, is_precious: bool = False) -> str:
        """Returns the digest of `data`. A precious file is one that no command can make again."""
        digest = digest_of(data)
        with _explaining(path):
            if not path.is_symlink() and digest_on_disk(path) == digest:
                return digest
            with self._staged(path, digest).open("xb") as file:
                if path.is_file():
                    shutil.copymode(path, file.name)
                file.write(data)
                if is_precious:
                    file.flush()
                    os.fsync(file.fileno())
        return digest

    def delete(self, path: Path) -> None:
        with _explaining(path):
            if path.is_file():
                self._journal.add(path, None)

    def keep(self, path: Path, folder: Path, label: str = "") -> Path:
        """Copy a file that is about to be overwritten to `folder`'s kept folder, unless it was the last to go there."""
        with _explaining(path):
            digest = digest_on_disk(path)
            copies = kept_copies(folder, path, label)
            last = max(copies, default=0)
            if last and digest_on_disk(copies[last]) == digest:
                return copies[last]
            copy = _kept_folder(folder, path) / f"{path.stem} ({label}{last + 1}){path.suffix}"
            duplicate(path.resolve(), self._staged(copy, digest))
        return copy

    def _staged(self, path: Path, digest: str | None) -> Path:
        os.fsencode(path)
        self._new_folders += _made(path.parent)
        return self._journal.add(path, digest).new

    def _commit(self) -> None:
        for replacement in self._journal.replacements:
            path = replacement.path
            # Windows won't replace a file that a viewer holds: find that out before anything is replaced.
            if path.is_dir() or (os.name == "nt" and path.exists()):
                with _explaining(path):
                    path.open("r+b").close()
        for replacement in self._journal.replacements:
            with _explaining(replacement.path):
                replacement.make()
        with _explaining(self._journal.file.parent):
            self._journal.finish()


@contextmanager
def transaction(folder: Path) -> Iterator[Transaction]:
    """The files change when the block ends, and only if it ends well."""
    with locked(folder):
        journal = Journal.start(folder)
        work = Transaction(journal)
        try:
            yield work
            work._commit()
        finally:
            _close(journal)
            _remove_empty(work._new_folders)


@contextmanager
def locked(folder: Path, seconds: float = _WAIT_SECONDS) -> Iterator[None]:
    """Other cardgens wait to write in the folder. Hold it from reading a file until writing it."""
    from filelock import FileLock, Timeout

    with _explaining(folder):
        new_folders = _made(folder)
        lock = FileLock(folder.resolve() / LOCK, is_singleton=True)
        try:
            lock.acquire(timeout=seconds, poll_interval=0.02)
        except Timeout as error:
            message = "another cardgen is writing in this folder"
            raise Problem("locked", message, "try again when it has finished", Origin(shown(folder))) from error
    is_outermost = lock.lock_counter == 1
    try:
        if is_outermost:
            for journal in Journal.left_in(folder):
                _close(journal)
        yield
    finally:
        # On Windows, filelock removes the file itself. Elsewhere it notices that the one it waited for has gone.
        if is_outermost and os.name != "nt":
            with suppress(OSError):
                Path(lock.lock_file).unlink()
        lock.release()
        _remove_empty(new_folders)


def recover(folder: Path) -> None:
    """Before a game is read: undo a transaction that was killed half way. One that is still running is left alone."""
    if Journal.left_in(folder):
        with suppress(Problem), locked(folder, seconds=0):
            pass


def kept_copies(folder: Path, path: Path, label: str = "") -> dict[int, Path]:
    """The earlier contents of a file, by their numbers."""
    numbered = re.compile(rf"{re.escape(path.stem)} \({label}(\d+)\){re.escape(path.suffix)}", re.IGNORECASE)
    found = ((numbered.fullmatch(copy.name), copy) for copy in _kept_folder(folder, path).glob("*"))
    return {int(match[1]): copy for match, copy in found if match}


def _kept_folder(folder: Path, path: Path) -> Path:
    return folder / KEPT / path.parent.relative_to(folder)


def _close(journal: Journal) -> None:
    try:
        journal.close()
    except OSError as error:
        message = f"some files were replaced, and can't be put back yet: {error.strerror}"
        hint = "close them in other programs, and the next cardgen command will put them back"
        raise Problem("cannot-write", message, hint, Origin(shown(journal.file.parent))) from error


def _made(folder: Path) -> list[Path]:
    """Make a folder. Returns those that were not there, outermost first."""
    missing = [each for each in (folder, *folder.parents) if not os.path.lexists(each)]
    folder.mkdir(parents=True, exist_ok=True)
    return missing[::-1]


def _remove_empty(folders: list[Path]) -> None:
    for folder in reversed(folders):
        with suppress(OSError):
            folder.rmdir()


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise Problem("cannot-write", "this name can't be written", ASCII_ONLY, Origin(shown(path))) from error
    except OSError as error:
        hint = "close it if another program has it open, and see that its folder can be written and has room"
        raise Problem("cannot-write", f"this can't be written: {error.strerror}", hint, Origin(shown(path))) from error
