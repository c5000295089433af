"""The tests that a `data-if` or an `if:` label is turned into. They ignore letter case."""

import operator
from collections.abc import Callable
from typing import Any

from jinja2 import Undefined

from cardgen.game.values import NO, YES, as_number

_ORDERS = {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}


def _defined(value: Any) -> Any:
    """Asking whether an unknown name is true is an error, unless it is a standard field that no card has."""
    return "" if isinstance(value, Undefined) and not value else value


def _is_given(value: Any) -> bool:
    """A cost of 0 is still a cost."""
    return bool(_defined(value))


def _is_compared(value: Any, sign: str, other: Any) -> bool:
    """A list is equal to each of its items. What is not a number is neither more nor less than anything."""
    value, other = _defined(value), _defined(other)
    if sign in _ORDERS:
        left, right = as_number(value), as_number(other)
        return left is not None and right is not None and bool(_ORDERS[sign](left, right))
    is_equal = any(_are_equal(item, other) for item in (value if isinstance(value, list) else [value]))
    return is_equal if sign == "=" else not is_equal


def _are_equal(value: Any, words: str) -> bool:
    number = as_number(words)
    if number is not None:
        return as_number(value) == number
    mine, wanted = (" ".join(str(each).casefold().split()) for each in (value, words))
    if wanted in ("yes", "true"):
        return mine in YES
    if wanted in ("no", "false"):
        return mine in NO or not mine
    return mine == wanted


CONDITION_TESTS: dict[str, Callable[..., bool]] = {"_given": _is_given, "_compared": _is_compared}
