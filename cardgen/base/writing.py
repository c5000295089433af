"""Writes a game's files whole or not at all."""

import io
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from cardgen.base.assets import ASCII_ONLY, shown
from cardgen.base.diagnostics import Origin, Problem

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def file_names(names: Iterable[str]) -> list[str]:
    """A name for each that is safe on every system, and distinct even where letter case is ignored."""
    taken: dict[str, None] = {}
    for name in names:
        stem = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", name.casefold()))[:50].strip("-") or "untitled"
        stem += "-" if _RESERVED_ON_WINDOWS.fullmatch(stem) else ""
        unique, number = stem, 1
        while unique in taken:
            number += 1
            unique = f"{stem}-{number}"
        taken[unique] = None
    return list(taken)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so that the same files give the same bytes."""
    import zipfile

    with zipfile.ZipFile(archive := io.BytesIO(), "w") as writer:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr, entry.create_system = 0o644 << 16, 3
            writer.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def write_files(folder: Path, files: Iterable[tuple[str, bytes]], stale: Iterable[str] = ()) -> list[Path]:
    """Nothing is replaced until everything has been written. `stale` are patterns for what an earlier build left."""
    written: dict[Path, Path] = {}
    try:
        for name, data in files:
            with _writing(path := folder / name):
                os.fsencode(path)
                path.parent.mkdir(parents=True, exist_ok=True)
                written[path] = path.with_name(f".{os.urandom(6).hex()}.part")
                written[path].write_bytes(data)
        for path in written:
            # Windows won't replace a file that a viewer holds: find that out before anything is replaced.
            if path.is_dir() or (os.name == "nt" and path.exists()):
                with _writing(path):
                    path.open("r+b").close()
        for path, temporary in written.items():
            with _writing(path):
                temporary.replace(path)
        for path in [old for pattern in stale for old in folder.glob(pattern) if old not in written]:
            with _writing(path):
                path.unlink()
        return list(written)
    finally:
        for temporary in written.values():
            if os.path.isfile(temporary):  # noqa: PTH113 (Path.is_file raises on an overlong name)
                temporary.unlink()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise Problem("cannot-write", "this name can't be written", ASCII_ONLY, Origin(shown(path))) from error
    except OSError as error:
        hint = "close it if it is open in a viewer, or choose another folder with --out"
        raise Problem("cannot-write", f"this can't be written: {error.strerror}", hint, Origin(shown(path))) from error
