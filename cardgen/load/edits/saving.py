"""Replaces a designer's own files: whole or not at all, and never over a change that someone else has made."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem


class Revision(NamedTuple):
    before: bytes
    after: bytes


def save(files: Mapping[Path, Revision]) -> None:
    drafts = {path: path.with_name(f".{os.urandom(6).hex()}.part") for path in files}
    try:
        for path, draft in drafts.items():
            _check_unlocked(path)
            with draft.open("xb") as file:
                file.write(files[path].after)
                file.flush()
                os.fsync(file.fileno())
            shutil.copymode(path, draft)
        for path, revision in files.items():
            if path.read_bytes() != revision.before:
                raise Problem(
                    "changed-on-disk", f"{path.name} has been changed by another program", "", Origin(shown(path))
                )
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        message = f"{path.name} can't be written: {error.strerror}"
        raise Problem(
            "cannot-write", message, "close it in other programs, and save again", Origin(shown(path))
        ) from error
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _check_unlocked(path: Path) -> None:
    """LibreOffice and Excel leave these beside a file that they have open, and would save over any change."""
    for name in (f".~lock.{path.name}#", f"~${path.name}", f"~${path.name[2:]}"):
        if os.path.lexists(path.with_name(name)):
            hint = f"close it there, and save again. If it is not open, delete {name}"
            raise Problem("locked", f"{path.name} is open in a spreadsheet program", hint, Origin(shown(path)))
    if not path.stat().st_mode & 0o222:
        raise Problem(
            "locked", f"{path.name} is read-only", "allow it to be changed, and save again", Origin(shown(path))
        )
    path.open("r+b").close()
