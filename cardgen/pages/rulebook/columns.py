"""Flowables in; the columns of each page out."""

import itertools
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from cardgen.base.diagnostics import Problem
from cardgen.pages.rulebook.flowables import Column, Flowable, InColumn, Stop, fill_column

Band: TypeAlias = list[Column]
"""Columns side by side; or one alone, which is as wide as the page."""
_SHORTEST_COLUMN = 42
_BETWEEN_BANDS = 4


def paginate(story: Sequence[Flowable], count: int, first: float, later: float) -> Iterator[list[Band]]:
    """`count` columns to a page, `first` deep on the first page and `later` deep on the rest."""
    page: list[Band] = []
    top, depth = 0.0, first
    runs = [list(run) for _, run in itertools.groupby(story, lambda each: (each.is_wide, _ends_page(each)))]
    for run, following in itertools.zip_longest(runs, runs[1:]):
        if _ends_page(run[0]):
            if page:
                yield page
                page, top, depth = [], 0, later
            continue
        rest: Sequence[Flowable] = run
        while rest:
            part, is_deepest = rest, depth == later and not page
            band, rest = _fill_page(part, 1 if run[0].is_wide else count, depth - top, is_deepest)
            if not rest:
                is_last_on_page = not following or _ends_page(following[0])
                band = _balanced(part, band, depth - top, _SHORTEST_COLUMN if is_last_on_page else 0)
            elif is_deepest and not any(band):
                hint = "shorten the longest table cell, or choose a larger --paper"
                raise Problem("too-large", "part of the rulebook is too tall for a page", hint)
            if any(band):
                page.append([[InColumn(flowable, top + foot) for flowable, foot in column] for column in band])
                top = foot_of(page) + _BETWEEN_BANDS
            if rest:
                yield page
                page, top, depth = [], 0, later
    if page or depth == first:
        yield page


def foot_of(page: list[Band]) -> float:
    return max((foot for band in page for column in band for _, foot in column), default=0)


def _ends_page(flowable: Flowable) -> bool:
    return isinstance(flowable, Stop) and flowable.ends_page


def _balanced(story: Sequence[Flowable], columns: Band, depth: float, too_shallow: float) -> Band:
    """The shallowest columns that hold it."""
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
        column, story = fill_column(story, depth, is_deepest)
        columns.append(column)
    return columns, story
