"""Which library turns scenes into pixels: Cairo wherever it is found, and else resvg, which pip always installs."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec


@cache
def cairo_version() -> int | None:
    """None if Cairo is not to be used. The library is asked, since cairocffi takes a third of a second to load."""
    if os.environ.get("CARDGEN_PAINTER", "").casefold() == "resvg":
        return None
    for library in _cairo_libraries():
        with suppress(OSError, AttributeError):
            return int(ctypes.CDLL(library).cairo_version())
    return None


def _cairo_libraries() -> Iterator[str]:
    if sys.platform in ("win32", "darwin"):
        from ctypes.util import find_library

        yield from filter(None, map(find_library, ("cairo", "libcairo-2")))
    else:
        yield "libcairo.so.2"


@cache
def painter_identity() -> str:
    """All that settles which painter is used. It is in every key of the cache, since no two give the same pixels."""
    binding = find_spec("cairocffi") if cairo_version() else None
    return f"Cairo {cairo_version()} through {binding.origin}" if binding else "resvg"
