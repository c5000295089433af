"""Flowables in; the columns of each page out. Lengths are in points, as ReportLab's are.

ReportLab's own frames can keep a heading only with the whole of what follows it, and can't balance columns.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from cardgen.diagnostics import Problem

Column: TypeAlias = list[tuple[Any, float]]
"""Each flowable, with the depth of its foot."""
_UNLIMITED = 1e6
_SHORTEST_COLUMN = 120


def paginate(story: Sequence[Any], count: int, width: float, first: float, later: float) -> Iterator[list[Column]]:
    """`count` columns to a page, `first` deep on the first page and `later` deep on the rest."""
    for depth in itertools.chain([first], itertools.repeat(later)):
        columns, rest = _fill_page(story, count, width, depth, is_deepest=depth == later)
        if not rest:
            yield _balanced(story, columns, width, depth)
            return
        if depth == later and not any(columns):
            hint = "shorten the longest table cell or quotation, or choose a larger --paper"
            raise Problem("too-large", "part of the rulebook is too tall for a page", hint)
        yield columns
        story = rest


def _balanced(story: Sequence[Any], columns: list[Column], width: float, depth: float) -> list[Column]:
    """The shallowest columns that hold the last page."""
    too_shallow: float = _SHORTEST_COLUMN
    while depth - too_shallow > 4:
        trial = (too_shallow + depth) / 2
        filled, rest = _fill_page(story, len(columns), width, trial, is_deepest=False)
        if rest:
            too_shallow = trial
        else:
            columns, depth = filled, trial
    return columns


def _fill_page(
    story: Sequence[Any], count: int, width: float, depth: float, is_deepest: bool
) -> tuple[list[Column], Sequence[Any]]:
    columns = []
    for _ in range(count):
        column, story = _fill(story, width, depth, is_deepest)
        columns.append(column)
    return columns, story


def _fill(story: Sequence[Any], width: float, depth: float, is_deepest: bool) -> tuple[Column, Sequence[Any]]:
    column: Column = []
    for index, flowable in enumerate(story):
        top = column[-1][1] + max(column[-1][0].getSpaceAfter(), flowable.getSpaceBefore()) if column else 0
        if (foot := top + flowable.wrap(width, _UNLIMITED)[1]) <= depth:
            column.append((flowable, foot))
            continue
        if top < depth and len(parts := flowable.split(width, depth - top)) > 1:
            head, *tail = parts
            return [*column, (head, top + head.wrap(width, _UNLIMITED)[1])], [*tail, *story[index + 1 :]]
        end = index
        while end and story[end - 1].getKeepWithNext():
            end -= 1
        # A heading is left behind only if no column could hold it with what follows.
        end = end or (index if is_deepest else 0)
        return column[:end], story[end:]
    return column, ()
