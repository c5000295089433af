"""Follows a game's folder, even when it is replaced by another."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

from watchfiles import awatch

_TIMING = {"step": 5, "debounce": 300, "rust_timeout": 400, "yield_on_timeout": True}


async def saves(folder: Path, out: Path) -> AsyncIterator[bool]:
    """True after each save, and False after each quiet spell."""

    def matters(_change: object, path: str) -> bool:
        is_output = Path(path).is_relative_to(out) and not folder.is_relative_to(out)
        return not is_output and not any(
            part.startswith((".", "__")) for part in Path(os.path.relpath(path, folder)).parts
        )

    while True:
        with suppress(OSError):
            # A copy can be given the number of the folder that it replaces, but not the time when that was made.
            watched, is_new = folder.stat(), True
            async for changed in awatch(folder, watch_filter=matters, ignore_permission_denied=True, **_TIMING):  # type: ignore[arg-type]
                if not os.path.samestat(watched, now := folder.stat()) or (
                    not changed and now.st_ctime_ns != watched.st_ctime_ns
                ):
                    break
                yield bool(changed) or is_new
                watched, is_new = now, False
        await asyncio.sleep(0.1)
