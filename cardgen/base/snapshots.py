"""The state of some files and folders, kept so that a later run can tell that none of them has changed."""

import hashlib
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

_SMALL_FILE_BYTES = 1_000_000
_CLOCK_TICK_SECONDS = 3
"""Some disks keep a file's time only to the nearest two seconds, so two saves can leave the same time."""
_MOST_ENTRIES = 20_000


class FileState(NamedTuple):
    stamp: str
    """Its size and times. Blank if it is not there."""
    digest: str
    """Blank if it is large and was saved long enough ago for its stamp to be trusted."""


@dataclass
class Snapshot:
    files: dict[str, FileState] = field(default_factory=dict)
    folders: dict[str, str] = field(default_factory=dict)
    """A digest of the name and stamp of everything in each."""
    skipped: list[str] = field(default_factory=list)
    """Files and folders within those, which don't count."""

    def add_file(self, path: Path) -> None:
        """Call it before the file is read, so that a change in between is never missed."""
        name = os.fspath(path)
        if name not in self.files:
            self.files[name] = _state_of(name)

    def add_folder(self, folder: Path) -> None:
        name = os.fspath(folder)
        self.folders[name] = _digest_of_stamps(_stamps_under(name, self.skipped))

    def still_holds(self) -> bool:
        for folder, digest in self.folders.items():
            if not digest or digest != _digest_of_stamps(_stamps_under(folder, self.skipped)):
                return False
        for name, state in self.files.items():
            if _stamp_of(name) != state.stamp or (state.digest and _digest_of_file(name) != state.digest):
                return False
        return True


_recording: ContextVar[Snapshot | None] = ContextVar("recording", default=None)


@contextmanager
def recording(snapshot: Snapshot) -> Iterator[None]:
    """Every file that is read or looked for in the block is added to `snapshot`."""
    token = _recording.set(snapshot)
    try:
        yield
    finally:
        _recording.reset(token)


def note_input(path: Path) -> None:
    if snapshot := _recording.get():
        snapshot.add_file(path)


def _status_of(name: str) -> os.stat_result | None:
    try:
        return os.stat(name)  # noqa: PTH116 (making a Path takes longer than the call)
    except (OSError, ValueError):
        return None


def _stamp(status: os.stat_result | None) -> str:
    if status is None:
        return ""
    if stat.S_ISDIR(status.st_mode):
        return "folder"
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"


def _stamp_of(name: str) -> str:
    return _stamp(_status_of(name))


def _state_of(name: str) -> FileState:
    status = _status_of(name)
    if status is None or not stat.S_ISREG(status.st_mode):
        return FileState(_stamp(status), "")
    is_recent = time.time() - status.st_mtime < _CLOCK_TICK_SECONDS
    needs_digest = is_recent or status.st_size <= _SMALL_FILE_BYTES
    return FileState(_stamp(status), _digest_of_file(name) if needs_digest else "")


def _digest_of_file(name: str) -> str:
    try:
        with Path(name).open("rb") as file:
            return hashlib.file_digest(file, "sha1").hexdigest()
    except OSError:
        return "unreadable"


def _stamps_under(top: str, skipped: list[str]) -> dict[str, str] | None:
    """Hidden folders, such as git's, are not looked into. None if there is too much to look at."""
    stamps: dict[str, str] = {}
    for folder, subfolders, files in os.walk(top):
        for name in (*subfolders, *files):
            path = os.path.join(folder, name)  # noqa: PTH118
            # The first build makes the folders that lead to its output.
            if not any(f"{each}{os.sep}".startswith(f"{path}{os.sep}") for each in skipped):
                stamps[path] = _stamp_of(path)
        subfolders[:] = [name for name in subfolders if _is_looked_into(folder, name, skipped)]
        if len(stamps) > _MOST_ENTRIES:
            return None
    return stamps


def _is_looked_into(folder: str, name: str, skipped: list[str]) -> bool:
    return not name.startswith(".") and os.path.join(folder, name) not in skipped  # noqa: PTH118


def _digest_of_stamps(stamps: dict[str, str] | None) -> str:
    return "" if stamps is None else hashlib.sha1(ascii(sorted(stamps.items())).encode()).hexdigest()
