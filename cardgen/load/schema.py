"""Gives typed values to the settings in a game file, and reports the ones that don't fit."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from cardgen.diagnostics import Origin, Problem, Report, one_of
from cardgen.units import Size, parse_length, parse_size
from cardgen.values import NO, YES, Entries, Items, Node, Value, as_number, field_key

T = TypeVar("T")
D = TypeVar("D")


def _wrong(node: Node, wanted: str, hint: str = "") -> Problem:
    found = "a list" if isinstance(node, Items) else "a block of fields" if isinstance(node, Entries) else f'"{node}"'
    return Problem(
        "wrong-kind", f"{wanted} is needed here, not {found if node != '' else 'a blank'}", hint, node.origin
    )


def text(node: Node) -> Value:
    if not isinstance(node, Value):
        raise _wrong(node, "text", "put quotes round text that starts with [ or { or has a colon")
    return node


def entries(node: Node) -> Entries:
    if not isinstance(node, Entries):
        raise _wrong(node, "a block of `name: value` lines", "check the indentation, and the space after each colon")
    return node


def items(node: Node) -> Items:
    if not isinstance(node, Items):
        raise _wrong(node, "a list", "start each entry with a dash and a space")
    return node


def texts(node: Node) -> tuple[Value, ...]:
    """A list of values, or one by itself."""
    return tuple(text(item) for item in node) if isinstance(node, Items) else (text(node),)


def whole(node: Node, least: int = 0) -> int:
    number = as_number(node)
    if not isinstance(number, int) or number < least:
        raise _wrong(node, f"a whole number of {least} or more")
    return number


def number(node: Node) -> float:
    if (value := as_number(node)) is None:
        raise _wrong(node, "a number")
    return value


def positive(node: Node) -> int:
    return whole(node, least=1)


def flag(node: Node) -> bool:
    if text(node).casefold() not in YES | NO:
        raise _wrong(node, "yes or no")
    return text(node).casefold() in YES


def length(node: Node) -> float:
    return parse_length(text(node))


def size(node: Node) -> Size:
    return parse_size(text(node))


def point(node: Node) -> tuple[float, float]:
    """`[12, 30]` or `12, 30`, from the top left."""
    parts = texts(node) if isinstance(node, Items) else text(node).replace(",", " ").split()
    if len(parts) != 2:
        raise _wrong(node, "a position", "give x and y, such as [12mm, 30mm]")
    return parse_length(parts[0]), parse_length(parts[1])


def kind_and_fields(node: Node) -> dict[str, Node]:
    """A cell or a square: its kind alone, or a block of any fields."""
    if isinstance(node, Value):
        return {"kind": node}
    return {"kind": Value("", node.origin)} | {field_key(key): value for key, value in entries(node).items()}


def choice(*options: str) -> Callable[[Node], str]:
    def read(node: Node) -> str:
        if (typed := text(node).casefold()) not in options:
            raise Problem("wrong-kind", f'"{node}" is not one of the choices here', one_of(typed, options))
        return typed

    return read


class Section:
    """A block of settings. Keys match in any letter case, and an unknown one is an error."""

    def __init__(self, node: Node, keys: Iterable[str], report: Report) -> None:
        self.report, self.origin = report, node.origin
        self._values: dict[str, Node] = {}
        self._origins: dict[str, Origin] = {}
        known = list(keys)
        block = entries(node)
        for typed, value in block.items():
            key, origin = field_key(typed).replace("colour", "color"), block.key_origin(typed)
            if key in self._origins:
                report.error("duplicate-key", origin, f'"{typed}" is given twice', "remove one")
            elif key in known:
                self._origins[key] = origin
                if value != "":
                    self._values[key] = value
            elif not key.startswith("x_"):
                report.error("unknown-key", origin, f'"{typed}" is not a setting here', one_of(key, known))

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def origin_of(self, key: str) -> Origin:
        return self._origins.get(key, self.origin)

    def get(self, key: str, read: Callable[[Node], T], default: D) -> T | D:
        if key in self._values:
            with self.report.catching(self._values[key].origin):
                return read(self._values[key])
        return default

    def need(self, key: str, read: Callable[[Node], T]) -> T:
        """For a setting that the block means nothing without."""
        if key not in self._values:
            raise Problem("missing-key", f'"{key}" is missing here', origin=self.origin)
        try:
            return read(self._values[key])
        except Problem as problem:
            problem.origin = problem.origin or self._values[key].origin
            raise

    def named(self, key: str) -> Iterator[tuple[Value, Node]]:
        """The entries of a block in which the designer chooses the names."""
        for name, value in self.get(key, entries, Entries(self.origin)).items():
            yield (name if isinstance(name, Value) else Value(name, value.origin)), value
