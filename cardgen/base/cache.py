"""Results by the digest of everything that went into them. Losing the cache, or any part of it, only costs time."""

import json
import os
import sqlite3
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import closing, suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from cardgen.base.progress import counted
from cardgen.base.workers import Batch

C = TypeVar("C")
J = TypeVar("J")
Entries = dict[str, bytes]

CACHE_FOLDER = ".cache"
LARGEST = 300_000_000
_WAIT_SECONDS = 3
_SCHEMA = """
    PRAGMA auto_vacuum = FULL;
    CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, checksum INTEGER, value BLOB);
    CREATE TABLE IF NOT EXISTS uses (key TEXT PRIMARY KEY, size INTEGER, build INTEGER);
"""


def digest(*parts: object) -> str:
    return blake2b(
        b"\0".join(p if isinstance(p, bytes) else repr(p).encode(errors="replace") for p in parts), digest_size=16
    ).hexdigest()


@cache
def _software() -> str:
    """cardgen's own source and icons, the version of every installed library, and which of them paints."""
    from cardgen.base.assets import FONTS, TEMPLATES
    from cardgen.base.painters import painter_identity

    # A file's size and time are also all that Python goes by, in choosing whether to compile it again.
    own = [_stamps_in(folder) for folder in (Path(__file__).parents[1], FONTS, TEMPLATES / "icons")]
    libraries = sorted(name for folder in sys.path for name in _names_in(folder) if name.endswith(".dist-info"))
    # ReportLab takes its settings, and the date of a PDF, from the environment.
    settings = sorted(each for each in os.environ.items() if each[0].startswith(("RL_", "SOURCE_DATE_EPOCH")))
    return digest(own, libraries, settings, painter_identity(), sys.version)


def _names_in(folder: str) -> list[str]:
    try:
        return os.listdir(folder or ".")  # noqa: PTH208 (a Path for each takes ten times as long)
    except OSError:
        return []


def _stamps_in(folder: str | Path) -> list[tuple[str, int, int]]:
    stamps = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if not entry.is_dir():
            stamps.append((entry.path, entry.stat().st_size, entry.stat().st_mtime_ns))
        elif entry.name != "__pycache__":
            stamps += _stamps_in(entry.path)
    return stamps


class Cache:
    """With no folder it is only a memory. Nothing reaches the disk until `save`."""

    def __init__(self, folder: Path | None = None) -> None:
        self._file = folder / CACHE_FOLDER / "results.sqlite" if folder else None
        self._new: dict[str, bytes] = {}
        self._read_ahead: dict[str, bytes | None] = {}
        self._used: set[str] = set()
        self._coming: dict[str, Iterator[Entries]] = {}
        self._reader: sqlite3.Connection | None = None
        self._is_damaged = False

    def get(self, key: str) -> bytes | None:
        self._used.add(key)
        if key in self._coming:
            self._wait_for(key)
        if key in self._new or not self._file:
            return self._new.get(key)
        if key not in self._read_ahead:
            self.read_ahead([key])
        return self._read_ahead.pop(key)

    def read_ahead(self, keys: Collection[str]) -> None:
        """For keys that `get` is about to be asked for. To look for each by itself takes several times as long."""
        if not self._file:
            return
        wanted = {_stored(key): key for key in keys if key not in self._new and key not in self._read_ahead}
        self._read_ahead.update(dict.fromkeys(wanted.values()))
        for name, checksum, value in self._rows(list(wanted)):
            if name in wanted and isinstance(value, bytes) and checksum == _checksum(wanted[name], value):
                self._read_ahead[wanted[name]] = value

    def _rows(self, names: list[str]) -> list[tuple[str, object, object]]:
        try:
            if self._reader is None:
                # Connecting would create it. A read-only URI is no help, as SQLite refuses one for a network share.
                if not (self._file and self._file.is_file()):
                    return []
                self._reader = sqlite3.connect(self._file, _WAIT_SECONDS)
            query = "SELECT key, checksum, value FROM results WHERE key IN (SELECT value FROM json_each(?))"
            return self._reader.execute(query, (json.dumps(names),)).fetchall()
        except (sqlite3.Error, UnicodeError) as error:
            self._is_damaged |= _means_damage(error)
            return []
        except OSError:
            return []

    def put(self, key: str, value: bytes) -> None:
        self._used.add(key)
        self._new[key] = value

    @property
    def new_entries(self) -> Entries:
        return dict(self._new)

    def begin(
        self,
        function: Callable[[C, J], Entries],
        context: C,
        jobs: Mapping[str, J],
        doing: str,
        worth_sharing: int = 1,
    ) -> None:
        """Set the helpers making what is missing, while this process gets on. `get` waits for it, and joins in.

        Each job is listed under the key that is among its entries. `doing` is for whoever watches the progress.
        """
        self.read_ahead(jobs)
        self._used.update(jobs)
        missing = {key: job for key, job in jobs.items() if not self._is_at_hand(key)}
        batch = Batch(function, context, list(missing.values()), worth_sharing)
        made = counted((entries for _, entries in batch.results()), len(missing), doing)
        self._coming.update(dict.fromkeys(missing, made))

    def _is_at_hand(self, key: str) -> bool:
        """Unlike `get`, it leaves what has been read ahead for whoever will use it."""
        return key in self._coming or key in self._new or self._read_ahead.get(key) is not None

    def _wait_for(self, key: str) -> None:
        made = self._coming.pop(key)
        while key not in self._new and (entries := next(made, None)) is not None:
            for name, value in entries.items():
                self.put(name, value)

    def forget_unused(self) -> None:
        """For a cache that lives in memory through many builds."""
        self._new = {key: value for key, value in self._new.items() if key in self._used}
        self._used = set()

    def save(self) -> None:
        if self._reader:
            self._reader.close()
            self._reader = None
        if self._file:
            with suppress(OSError):
                if self._is_damaged:
                    self._file.unlink(missing_ok=True)
                self._file.parent.mkdir(exist_ok=True)
                try:
                    self._write(self._file)
                except (sqlite3.Error, UnicodeError) as error:
                    if _means_damage(error):
                        self._file.unlink(missing_ok=True)

    def _write(self, file: Path) -> None:
        with closing(sqlite3.connect(file, _WAIT_SECONDS)) as database, database:
            database.executescript(f"PRAGMA synchronous = OFF; {_SCHEMA} BEGIN IMMEDIATE;")
            build = database.execute("SELECT coalesce(max(build), 0) + 1 FROM uses").fetchone()[0]
            new = [(_stored(key), _checksum(key, value), value) for key, value in self._new.items()]
            database.executemany("REPLACE INTO results VALUES (?, ?, ?)", new)
            database.executemany("REPLACE INTO uses VALUES (?, ?, 0)", [(key, len(value)) for key, _, value in new])
            database.executemany(
                "UPDATE uses SET build = ? WHERE key = ?", [(build, _stored(key)) for key in self._used]
            )
            newest_first = "SELECT key, sum(size + 200) OVER (ORDER BY build DESC, key) AS total FROM uses"
            stale = database.execute(f"SELECT key FROM ({newest_first}) WHERE total > ?", (LARGEST,)).fetchall()
            for table in ("results", "uses"):
                database.executemany(f"DELETE FROM {table} WHERE key = ?", stale)


def _stored(key: str) -> str:
    return f"{_software()[:16]}{key}"


def _checksum(key: str, value: bytes) -> int:
    return crc32(value, crc32(key.encode()))


def _means_damage(error: Exception) -> bool:
    """A cache that is busy, absent or not yet set up is left alone. Damage can make even the message unreadable."""
    name = getattr(error, "sqlite_errorname", "")
    is_unavailable = name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_CANTOPEN"))
    return not is_unavailable and "no such table" not in str(error)
