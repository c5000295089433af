"""Lets files that exist only in memory stand in for those on the disk, so that a change can be tried first."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from cardgen.base.snapshots import note_input

Files = dict[Path, bytes | None]
"""Contents by resolved path. None stands for a file that is not there."""

_stand_ins: ContextVar[Files | None] = ContextVar("stand_ins", default=None)


@contextmanager
def as_if(files: Files) -> Iterator[None]:
    token = _stand_ins.set(files)
    try:
        yield
    finally:
        _stand_ins.reset(token)


def is_file(path: Path) -> bool:
    note_input(path)
    files = _stand_ins.get()
    if files and path.resolve() in files:
        return files[path.resolve()] is not None
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises on an overlong name)


def new_files_under(folder: Path) -> list[Path]:
    """Those that a listing of the disk would miss."""
    files = _stand_ins.get() or {}
    return [
        path for path, data in files.items() if data is not None and path.is_relative_to(folder) and not path.exists()
    ]


def contents(path: Path, read_from_disk: Callable[[Path], bytes]) -> bytes:
    """During a trial each file is read once and remembered, so that all of the trial sees the same bytes."""
    note_input(path)
    files = _stand_ins.get()
    if files is None:
        return read_from_disk(path)
    resolved = path.resolve()
    if resolved not in files:
        files[resolved] = read_from_disk(path)
    data = files[resolved]
    if data is None:
        raise FileNotFoundError(0, "it would be deleted", str(path))
    return data
