"""What a piece of work costs, in the seconds that it would take on an ordinary computer.

The lines of Python that it runs are counted. A clock would give another answer each time, and so other games.
"""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

_SECONDS_A_LINE = 1e-7


class _Enough(BaseException):
    pass


def cost_of(work: Callable[[], object], most: float) -> float:
    """Work that would cost more than `most` is broken off there, and may leave its own data half changed."""
    lines = 0
    most_lines = most / _SECONDS_A_LINE

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines
        lines += 1
        if lines > most_lines:
            raise _Enough
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        work()
    except _Enough:
        pass
    finally:
        sys.settrace(before)
    return lines * _SECONDS_A_LINE
