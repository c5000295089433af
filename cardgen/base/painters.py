"""Which library turns scenes into pixels: Cairo wherever it is found, and else resvg, which pip always installs."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec


@cache
def cairo_library() -> ctypes.CDLL | None:
    """None if Cairo is not to be used."""
    if os.environ.get("CARDGEN_PAINTER", "").casefold() == "resvg":
        return None
    for name in _cairo_libraries():
        with suppress(OSError):
            library = ctypes.CDLL(name)
            if hasattr(library, "cairo_version"):
                return library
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
    library = cairo_library()
    if library is None:
        return "resvg"
    # CairoSVG paints through this binding. If it is broken, resvg takes CairoSVG's part.
    binding = find_spec("cairocffi")
    return f"Cairo {library.cairo_version()} with {binding and binding.origin}"
