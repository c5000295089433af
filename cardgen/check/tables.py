"""Rows of figures as lines for the terminal."""

from collections.abc import Iterator, Sequence


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(len(cell) for cell in column) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        yield ("  " + "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])).rstrip()
