"""Keeps the place of each value through Jinja, as marks round it in what the template writes.

A template must never meet a mark, or it would compare and measure text differently. So what a macro or a `set` block
gives is the plain text, which gets its marks back only when it is printed.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from typing import Any, NamedTuple

from jinja2 import nodes, pass_eval_context
from jinja2.visitor import NodeTransformer
from markupsafe import Markup, escape

from cardgen.base.diagnostics import Origin
from cardgen.game.edition import Edition, Phrase
from cardgen.game.values import origin_of

MARK = re.compile("\U000f0002([0-9:]*)\U000f0003")
MARKED_VALUE = re.compile("\U000f0002([0-9]+)\U000f0003(.*?)\U000f0002\U000f0003", re.DOTALL)
_SEQUENCES = (list, tuple)
_MARKED_TYPES = (str, list, int)


def mark(label: object = "") -> str:
    """A number opens a value and a blank closes it. A stamp says which line of a template comes next."""
    return f"\U000f0002{label}\U000f0003"


def unmarked(text: str) -> str:
    return MARK.sub("", text)


def with_numbers_filled(phrase: str, values: Sequence[Any]) -> str:
    """`{1}` is the first of the values, and so on. A number that has no value is left as it is."""

    def value(gap: re.Match[str]) -> str:
        index = int(gap[1]) - 1
        return (str(values[index]) if index < len(values) else "") or gap[0]

    return re.sub(r"\{([1-9]\d?)\}", value, phrase)


class PrintedValue(NamedTuple):
    text: str
    origin: Origin


class _Derived(str):
    """Text that a template made out of a value."""

    origin: Origin
    again: Callable[[Edition], Any]
    """Makes it again, out of translations."""


class _Counted(str):
    """A template's own words, joined to numbers. Translators get the words, whatever the numbers are."""

    parts: list[Any]


def in_language(value: Any, edition: Edition) -> Any:
    if isinstance(value, _Derived) and edition.is_translation:
        return value.again(edition)
    if isinstance(value, list | tuple):
        return [in_language(each, edition) for each in value]
    return edition.of(value)


def _origin_in(value: Any) -> Origin | None:
    """Its own place, or else that of the first of its items that has one."""
    origin = origin_of(value)
    if origin or not isinstance(value, _SEQUENCES):
        return origin
    return next(filter(None, map(origin_of, value)), None)


class _Captured(Markup):
    _marked: str
    origin: Origin | None


def derived(text: str, origin: Origin, again: Callable[[Edition], Any]) -> str:
    made = _Derived(text)
    made.origin, made.again = origin, again
    return made


def with_marks(value: Any) -> Any:
    """What to print for the result of a macro or a block."""
    return Markup(value._marked) if isinstance(value, _Captured) else value


class Trace:
    def __init__(self, marks_numbers: bool = False) -> None:
        self.printed: list[Any] = []
        """Each value that has been marked, by its number."""
        self.marks_numbers = marks_numbers

    def values(self, marked: str) -> Iterator[PrintedValue]:
        """Each value in some of a template's output, as it was printed, with its place."""
        for number, text in MARKED_VALUE.findall(marked):
            origin = _origin_in(self.printed[int(number)]) if int(number) < len(self.printed) else None
            if origin:
                yield PrintedValue(unmarked(text), origin)

    def marking(self, finalize: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def marked(value: Any) -> Any:
            if isinstance(value, _Captured):
                return with_marks(value)
            if isinstance(value, _Counted):
                return Markup().join(map(marked, value.parts))
            is_wanted = self.marks_numbers if isinstance(value, int) else value and _origin_in(value)
            if not is_wanted:
                return finalize(value)
            self.printed.append(value)
            return Markup(f"{mark(len(self.printed) - 1)}{escape(finalize(value))}{mark()}")

        return lambda value: marked(value) if isinstance(value, _MARKED_TYPES) else finalize(value)

    def kept(self, result: Any, *sources: Any, again: Callable[[Edition], Any] | None = None) -> Any:
        """`result`, with the place of the first of the things that it was made from."""
        if type(result) is Markup and MARK.search(result):
            captured = _Captured(unmarked(result))
            captured._marked = result
            captured.origin = next((value.origin for value in self.values(result)), None)
            return captured
        if type(result) is str and (origin := next(filter(None, map(_origin_in, sources)), None)):
            return derived(result, origin, again or (lambda edition: edition.phrase(Phrase(result, origin))))
        return result

    def filters(self, filters: dict[str, Any]) -> dict[str, Any]:
        @pass_eval_context
        def joined(context: Any, parts: list[Any]) -> Any:
            return self._joined(parts, context.autoescape)

        keeping = {name: self._keeping(function) for name, function in filters.items()}
        return keeping | {"_kept": self.kept, "_joined": joined}

    def _keeping(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def kept(*given: Any, **options: Any) -> Any:
            args = [list(each) if hasattr(type(each), "__next__") else each for each in given]
            result = function(*args, **options)
            if not isinstance(result, str):
                return result

            def again(edition: Edition) -> Any:
                return function(*in_language(args, edition), **options)

            return self.kept(result, *args, again=again)

        return kept

    def _joined(self, parts: list[Any], escapes: bool) -> Any:
        """What `a ~ b` gives."""
        if escapes and any(isinstance(part, Markup) for part in parts):
            text = Markup().join(part if isinstance(part, str) else str(part) for part in parts)
        else:
            text = "".join(map(str, parts))  # type: ignore[assignment]
        result = self.kept(text, *parts, again=lambda edition: _joined_in(edition, parts, result.origin))
        if self.marks_numbers and type(result) is str and set(map(type, parts)) == {str, int}:
            result = _Counted(result)
            result.parts = parts
        return result


def _joined_in(edition: Edition, parts: list[Any], origin: Origin) -> str:
    """The template's own words go to the translator as one phrase, with a numbered gap for each value."""
    source, before, values = "", "", []
    for part in parts:
        if type(part) is str:
            source += part
        else:
            # What is between braces names an icon, a card or a keyword, and is looked up as it is.
            is_in_braces = re.search(r"\{[^{}]*$", before)
            values.append(part if is_in_braces else in_language(part, edition))
            source += f"{{{len(values)}}}"
        before += str(part)
    said = source.replace(source.strip(), edition.phrase(Phrase(source.strip(), origin)), 1)
    return edition.with_keywords(with_numbers_filled(said, values))


class Tracer(NodeTransformer):
    """Rewrites a template so that `~` and `set` blocks go through the Trace, as filters and calls do."""

    def visit_Concat(self, node: nodes.Concat) -> nodes.Filter:
        self.generic_visit(node)
        return filtered(nodes.List(node.nodes, lineno=node.lineno), "_joined")

    def visit_AssignBlock(self, node: nodes.AssignBlock) -> nodes.AssignBlock:
        self.generic_visit(node)
        if node.filter is None:
            node.filter = filtered(None, "_kept")
            return node
        # The block's text goes first to the innermost of its filters.
        innermost: Any = node.filter
        while innermost.node:
            innermost = innermost.node
        innermost.node = filtered(None, "_kept")
        return node


def filtered(node: Any, name: str, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=getattr(node, "lineno", 1))
