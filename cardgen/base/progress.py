"""A line on the terminal that counts through a long stage, and is gone when it ends."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
_PATIENCE = 0.7
_BAR = 24


def counted(things: Iterable[T], total: int, doing: str) -> Iterator[T]:
    due, shown = time.monotonic() + _PATIENCE, ""
    try:
        for done, thing in enumerate(things, 1):
            if time.monotonic() > due and sys.stderr.isatty():
                due, filled = time.monotonic() + 0.1, _BAR * done // total
                shown = f"{doing} [{'#' * filled:{_BAR}}] {done} of {total}"
                print(f"\r{shown}", end="", file=sys.stderr, flush=True)
            yield thing
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
