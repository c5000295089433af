"""What a designer typed, as text, lists and mappings that remember their place."""

import operator
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Any, TypeAlias

from cardgen.base.diagnostics import Origin

_NUMBER = re.compile(r"[+-]?([0-9]{1,30}(\.[0-9]{0,30})?|\.[0-9]{1,30})")
_COUNT = re.compile(r"(?i)\s*(?:[x×х]\s*([0-9]+)|([0-9]+)(?:,00?|\s*(?:[x×х]|cop(?:y|ies)|cards?|pcs\.?)))\s*")
YES = frozenset({"yes", "true", "on", "y"})
NO = frozenset({"no", "false", "off", "n"})


class NotANumber(TypeError):
    def __init__(self, value: object) -> None:
        super().__init__(f'"{value}" is not a number' if value != "" else "a blank value is not a number")
        self.origin = origin_of(value) if value != "" else None


def origin_of(value: object) -> Origin | None:
    """For text that may have come from the game, or may be a template's own."""
    return getattr(value, "origin", None) if isinstance(value, str | list) else None


def as_number(value: object) -> int | float | None:
    if isinstance(value, int | float):
        return value
    if isinstance(value, str) and _NUMBER.fullmatch(typed := value.strip().replace("−", "-")):
        if typed.isdigit():
            return int(typed)
        exact = Decimal(typed)
        return int(exact) if exact == int(exact) else float(exact)
    return None


def as_count(value: object) -> int | None:
    """A number of copies, as people type it: `2`, `2.0`, `x2`, `2×` or `2 copies`."""
    if isinstance(value, str):
        typed = unicodedata.normalize("NFKC", value)
        found = _COUNT.fullmatch(typed)
        value = (found[1] or found[2]) if found else typed
    number = as_number(value)
    return number if isinstance(number, int) and number >= 0 else None


def _arithmetic(operation: Callable[[Any, Any], Any], swapped: bool = False) -> Callable[["Value", Any], Any]:
    def method(self: "Value", other: Any) -> Any:
        left, right = (other, self) if swapped else (self, other)
        numbers = as_number(left), as_number(right)
        if None not in numbers:
            return operation(*numbers)
        if isinstance(other, str):
            return operation(str.__str__(left), str.__str__(right))
        raise NotANumber(self)

    return method


class Value(str):
    """Text that prints as it was typed, and works as a number in sums: `cost * 2` is 300, never "150150"."""

    origin: Origin
    is_block = False
    """Typed under a `|`, so that its first line is the one after its origin."""
    source: str | None = None
    """As it was typed, if it has had a `{=field}` filled in."""
    quotes: Mapping[str, str] = {}
    """What each of those stands for."""
    translations: Mapping[str, "Value"] = {}
    """By language, from the fields beside it."""

    def __new__(cls, text: str, origin: Origin) -> "Value":
        value = super().__new__(cls, text)
        value.origin = origin
        return value

    def __getnewargs__(self) -> tuple[str, Origin]:  # type: ignore[override]
        return str.__str__(self), self.origin

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            return str.__eq__(self, other)
        if isinstance(other, bool):
            return self.casefold() in (YES if other else NO)
        return as_number(self) == other if isinstance(other, int | float) else NotImplemented

    def __ne__(self, other: object) -> bool:
        if isinstance(other, str):
            return str.__ne__(self, other)
        equal = self.__eq__(other)
        return NotImplemented if equal is NotImplemented else not equal

    def __neg__(self) -> Any:
        return 0 - self

    __hash__ = str.__hash__
    __lt__, __le__ = _arithmetic(operator.lt), _arithmetic(operator.le)
    __gt__, __ge__ = _arithmetic(operator.gt), _arithmetic(operator.ge)
    __add__, __radd__ = _arithmetic(operator.add), _arithmetic(operator.add, swapped=True)
    __sub__, __rsub__ = _arithmetic(operator.sub), _arithmetic(operator.sub, swapped=True)
    __mul__ = __rmul__ = _arithmetic(operator.mul)
    __truediv__, __rtruediv__ = _arithmetic(operator.truediv), _arithmetic(operator.truediv, swapped=True)
    __floordiv__, __rfloordiv__ = _arithmetic(operator.floordiv), _arithmetic(operator.floordiv, swapped=True)
    __mod__, __rmod__ = _arithmetic(operator.mod), _arithmetic(operator.mod, swapped=True)


class Flag(Value):
    """A value in a yes-or-no field, so that `{% if rare %}` skips a card that says `rare: no`."""

    def __bool__(self) -> bool:
        return self.casefold() in YES


class FoundPicture(Value):
    """A picture that nobody typed: it is in the deck's `art_folder`, under the card's name."""


class Unkeyed(Value):
    """A name, say, that has a keyword in it which is only a word there."""

    marked: str


class Items(list["Node"]):
    origin: Origin

    def __init__(self, origin: Origin) -> None:
        super().__init__()
        self.origin = origin

    @classmethod
    def of(cls, items: Iterable["Node"], origin: Origin) -> "Items":
        made = cls(origin)
        made.extend(items)
        return made


class Entries(dict[str, "Node"]):
    """A mapping. Its keys are Values too where they were typed."""

    origin: Origin

    def __init__(self, origin: Origin) -> None:
        super().__init__()
        self.origin = origin

    @classmethod
    def of(cls, entries: Mapping[Any, "Node"], origin: Origin) -> "Entries":
        made = cls(origin)
        made.update(entries)
        return made

    def key_origin(self, key: str) -> Origin:
        return next((typed.origin for typed in self if typed == key and isinstance(typed, Value)), self.origin)


Node: TypeAlias = Value | Items | Entries


def as_typed(text: str) -> str:
    return str.__str__(getattr(text, "source", None) or text)


@lru_cache(maxsize=4096)
def field_key(header: str) -> str:
    """The name that a template uses for a field: `Hit Points` is `hit_points`."""
    return re.sub(r"[\s_-]+", "_", header.strip().casefold())
