"""Which file was most likely meant, when the one that is named is not there."""

import bisect
import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

_ALIKE = 0.66
_NEIGHBOURS = 4
"""Comparing a name with every file would take time that grows with the square of a deck's size."""


class _FileName(NamedTuple):
    numbers: tuple[str, ...]
    letters: str
    name: str


class _Listing(NamedTuple):
    """A folder's files, in two orders. A slip leaves a name beside the right one in one of them."""

    forwards: list[_FileName]
    backwards: list[_FileName]


def file_hint(typed: str, folders: Iterable[Path]) -> str:
    """`folders` are those in which the last part of `typed` was looked for."""
    prefix, slash, name = typed.rpartition("/")
    wanted = _entry(name)
    near: list[_FileName] = []
    for folder in folders:
        try:
            listing = _listing(folder, folder.stat().st_mtime_ns)
        except OSError:
            continue
        near += _beside(wanted, listing.forwards)
        near += map(_reversed, _beside(_reversed(wanted), listing.backwards))
    # Another number is another card's picture, and no slip.
    near = [entry for entry in near if entry.numbers == wanted.numbers or not (entry.numbers and wanted.numbers)]
    alike = [entry for entry in near if (entry.numbers, entry.letters) == (wanted.numbers, wanted.letters)]
    if alike:
        suffix = PurePosixPath(name).suffix.casefold()
        best = max(alike, key=lambda entry: entry.name.casefold().endswith(suffix))
        return f'did you mean "{prefix}{slash}{best.name}"?'
    spelt = {f"{entry.letters}{''.join(entry.numbers)}": entry.name for entry in near}
    close = get_close_matches(f"{wanted.letters}{''.join(wanted.numbers)}", spelt, n=1, cutoff=_ALIKE)
    return f'did you mean "{prefix}{slash}{spelt[close[0]]}"?' if close else "paths start from the game's folder"


def _entry(name: str) -> _FileName:
    """Without its case, accents, spaces, dashes and extension, or the noughts before a number."""
    stem = unicodedata.normalize("NFKD", PurePosixPath(name).stem).casefold()
    numbers = tuple(digits.lstrip("0") or "0" for digits in re.findall(r"\d+", stem))
    return _FileName(numbers, "".join(filter(str.isalpha, stem)), name)


def _reversed(entry: _FileName) -> _FileName:
    return entry._replace(letters=entry.letters[::-1])


def _beside(wanted: _FileName, entries: list[_FileName]) -> list[_FileName]:
    index = bisect.bisect_left(entries, wanted)
    return entries[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS]


@lru_cache(maxsize=32)
def _listing(folder: Path, _changed_at: int) -> _Listing:
    entries = [_entry(file.name) for file in folder.iterdir() if file.suffix]
    return _Listing(sorted(entries), sorted(map(_reversed, entries)))
