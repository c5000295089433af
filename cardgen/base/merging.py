"""Two people's changes to one text in; the text with both out, unless they changed the same words."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

_MOST_PAIRS = 25_000_000
"""Past this a comparison takes seconds."""


class _Splice(NamedTuple):
    start: int
    end: int
    parts: list[str]


def merged(base: str, ours: str, theirs: str) -> str | None:
    """By lines where that will do, since it is quicker and less easily fooled; else by words."""
    by_lines = _merged(base, ours, theirs, re.compile(r"[^\r\n]*(?:\r\n|[\r\n])|[^\r\n]+").findall)
    if by_lines is not None:
        return by_lines
    return _merged(base, ours, theirs, re.compile(r"\w+|\W").findall)


def _merged(base: str, ours: str, theirs: str, split: Callable[[str], list[str]]) -> str | None:
    parts = split(base)
    splices = [*_splices(parts, split(ours))]
    splices += [splice for splice in _splices(parts, split(theirs)) if splice not in splices]
    result: list[str] = []
    done = 0
    for splice in sorted(splices, key=lambda splice: (splice.start, splice.end)):
        if splice.start < done:
            return None
        result += parts[done : splice.start] + splice.parts
        done = splice.end
    return "".join(result + parts[done:])


def _splices(old: list[str], new: list[str]) -> Iterator[_Splice]:
    start = _shared(old, new)
    tail = _shared(old[start:][::-1], new[start:][::-1])
    old, new = old[start : len(old) - tail], new[start : len(new) - tail]
    if len(old) * len(new) > _MOST_PAIRS:
        yield _Splice(start, start + len(old), new)
        return
    for action, first, last, new_first, new_last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        replacement = new[new_first:new_last]
        if action == "replace" and len(replacement) == last - first:
            # One at a time, so that the other's change can go between two of them.
            for at, part in enumerate(replacement, start + first):
                yield _Splice(at, at + 1, [part])
        elif action != "equal":
            yield _Splice(start + first, start + last, replacement)


def _shared(first: list[str], second: list[str]) -> int:
    """How many parts the two begin with alike."""
    for count, (mine, theirs) in enumerate(zip(first, second, strict=False)):
        if mine != theirs:
            return count
    return min(len(first), len(second))
