"""A change to a designer's own files, held in memory until it has been tried, and kept so that it can be undone."""

import os
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem, Report
from cardgen.base.merging import merged
from cardgen.base.reading import decoded
from cardgen.base.transaction import transaction
from cardgen.base.trying import Files, as_if


@dataclass
class ChangeSet:
    folder: Path
    name: str = ""
    """What it does, to follow the word Undo."""
    files: Files = field(default_factory=dict)
    """All that has been read or changed, as it will be."""
    originals: Files = field(default_factory=dict)
    """Those that have been changed, as they were."""

    def trying(self) -> AbstractContextManager[None]:
        """Games, templates and pictures are read as if it had been saved."""
        return as_if(self.files)

    def copy(self) -> "ChangeSet":
        return replace(self, files=dict(self.files), originals=dict(self.originals))

    def write(self, path: Path, data: bytes | None) -> None:
        """None deletes the file."""
        path = path.resolve()
        if path not in self.originals:
            self.originals[path] = self.files[path] if path in self.files else on_disk(path)
        self.files[path] = data

    @property
    def changed(self) -> list[Path]:
        return [path for path, original in self.originals.items() if self.files[path] != original]

    def save(self, keeping: bool = False) -> list[Path]:
        """Never over a change that someone else has made. Returns the copies, if it is `keeping` what it overwrites."""
        if not self.changed:
            return []
        kept = []
        with transaction(self.folder.resolve()) as work:
            for path in self.changed:
                if self.originals[path] is not None and path.is_file():
                    _check_is_free(path)
                    if keeping:
                        kept.append(work.keep(path, self.folder.resolve()))
                data = self.files[path]
                if data is None:
                    work.delete(path)
                else:
                    work.write(path, data, is_precious=True)
            for path in self.changed:
                if on_disk(path) != self.originals[path]:
                    raise changed_meanwhile(path)
        return kept

    def is_as_saved(self) -> bool:
        return all(on_disk(path) == self.files[path] for path in self.changed)

    def reversed(self) -> "ChangeSet":
        """What undoes it once it is saved. In a text file, what others have changed since stays."""
        reverse = ChangeSet(self.folder, self.name)
        for path in self.changed:
            now = reverse.files[path] = on_disk(path)
            before, after = self.originals[path], self.files[path]
            reverse.write(path, before if now == after else _merged(path, after, before, now))
        return reverse


def _merged(path: Path, base: bytes | None, ours: bytes | None, theirs: bytes | None) -> bytes:
    if base is not None and ours is not None and theirs is not None:
        with suppress(Problem, UnicodeError):  # It is not text.
            base_text, our_text, their_text = (decoded(data, shown(path), Report()) for data in (base, ours, theirs))
            text = merged(base_text.text, our_text.text, their_text.text)
            if text is not None:
                return their_text.encoded(text, theirs)
    raise changed_meanwhile(path)


def changed_meanwhile(path: Path) -> Problem:
    return Problem("changed-on-disk", f"{path.name} has been changed by another program", "", Origin(shown(path)))


def on_disk(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if os.path.lexists(path) else None
    except OSError as error:
        raise Problem("unreadable", f"the file can't be read: {error.strerror}", origin=Origin(shown(path))) from error


def _check_is_free(path: Path) -> None:
    """LibreOffice and Excel leave these beside a file that they have open, and would save over any change."""
    origin = Origin(shown(path))
    for name in (f".~lock.{path.name}#", f"~${path.name}", f"~${path.name[1:]}", f"~${path.name[2:]}"):
        if os.path.lexists(path.with_name(name)):
            hint = f"close it there, and try again. If it is not open, delete {name}"
            raise Problem("locked", f"{path.name} is open in a spreadsheet program", hint, origin)
    if not path.stat().st_mode & 0o222 or not os.access(path, os.W_OK):
        raise Problem("locked", f"{path.name} is read-only", "allow it to be changed, and try again", origin)
