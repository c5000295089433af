"""Excel's files mark a row as hidden in one way, whether that was done by hand, by a filter or by folding its group."""

import itertools
from collections.abc import Container, Mapping


def hidden_by_hand(hidden: set[int], levels: Mapping[int, int], filtered: Container[int]) -> set[int]:
    """`levels` say how deep in groups each row is. A group is folded when all of its rows are hidden."""
    folded: set[int] = set()
    for depth in set(levels.values()) - {0}:
        rows = sorted(row for row, level in levels.items() if level >= depth)
        for _, neighbours in itertools.groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
            group = {row for _, row in neighbours}
            if group <= hidden:
                folded |= group
    return {row for row in hidden - folded if row not in filtered}
