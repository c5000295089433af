"""Follows a game's folder, even when it is replaced by another."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

from watchfiles import Change, awatch

from cardgen.base.transaction import KEPT


async def saves(folder: Path, out: Path) -> AsyncIterator[set[Path]]:
    """The files that each save touched. When watching begins, or begins again, that is the folder itself."""

    def matters(_change: object, path: str) -> bool:
        is_output = Path(path).is_relative_to(out) and not folder.is_relative_to(out)
        parts = Path(os.path.relpath(path, folder)).parts
        is_hidden = any(part.startswith((".", "__", "~$")) for part in parts)
        return not (is_output or is_hidden or parts[:1] == (KEPT,))

    while True:
        with suppress(OSError):
            before = folder.stat()
            touched = {folder}
            changes = awatch(
                folder,
                watch_filter=matters,
                ignore_permission_denied=True,
                step=5,
                debounce=300,
                rust_timeout=400,
                yield_on_timeout=True,
            )
            async for changed in changes:
                now = folder.stat()
                # A copy can be given the number of the folder that it replaces, but not the time when that was made.
                is_newer = not changed and now.st_ctime_ns != before.st_ctime_ns
                was_deleted = (Change.deleted, str(folder)) in changed
                if was_deleted or is_newer or not os.path.samestat(before, now):
                    break
                touched |= {Path(path) for _, path in changed}
                if touched:
                    yield touched
                before, touched = now, set()
        await asyncio.sleep(0.1)
