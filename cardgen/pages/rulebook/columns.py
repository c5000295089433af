"""Flowables in; the columns of each page out."""

import itertools
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from cardgen.base.diagnostics import Problem
from cardgen.pages.rulebook.flowables import Flowable

Column: TypeAlias = list[tuple[Flowable, float]]
"""Each flowable, with the depth of its foot."""
_SHORTEST_COLUMN = 42


def paginate(story: Sequence[Flowable], count: int, first: float, later: float) -> Iterator[list[Column]]:
    """`count` columns to a page, `first` deep on the first page and `later` deep on the rest."""
    for depth in itertools.chain([first], itertools.repeat(later)):
        columns, rest = _fill_page(story, count, depth, is_deepest=depth == later)
        if not rest:
            yield _balanced(story, columns, depth)
            return
        if depth == later and not any(columns):
            hint = "shorten the longest table cell or quotation, or choose a larger --paper"
            raise Problem("too-large", "part of the rulebook is too tall for a page", hint)
        yield columns
        story = rest


def _balanced(story: Sequence[Flowable], columns: list[Column], depth: float) -> list[Column]:
    """The shallowest columns that hold the last page."""
    too_shallow: float = _SHORTEST_COLUMN
    while depth - too_shallow > 1.4:
        trial = (too_shallow + depth) / 2
        filled, rest = _fill_page(story, len(columns), trial, is_deepest=False)
        if rest:
            too_shallow = trial
        else:
            columns, depth = filled, trial
    return columns


def _fill_page(
    story: Sequence[Flowable], count: int, depth: float, is_deepest: bool
) -> tuple[list[Column], Sequence[Flowable]]:
    columns = []
    for _ in range(count):
        column, story = _fill(story, depth, is_deepest)
        columns.append(column)
    return columns, story


def _fill(story: Sequence[Flowable], depth: float, is_deepest: bool) -> tuple[Column, Sequence[Flowable]]:
    column: Column = []
    for index, flowable in enumerate(story):
        top = column[-1][1] + max(column[-1][0].after, flowable.before) if column else 0
        if (foot := top + flowable.height) <= depth:
            column.append((flowable, foot))
            continue
        if top < depth and len(parts := flowable.split(depth - top)) > 1:
            head, *tail = parts
            return [*column, (head, top + head.height)], [*tail, *story[index + 1 :]]
        end = index
        while end and story[end - 1].keeps_with_next:
            end -= 1
        # A heading is left behind only if no column could hold it with what follows.
        end = end or (index if is_deepest else 0)
        return column[:end], story[end:]
    return column, ()
