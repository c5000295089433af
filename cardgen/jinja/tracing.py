"""Keeps the place of each value through Jinja, as marks round it in what the template writes.

A template must never meet a mark, or it would compare and measure text differently. So what a macro or a `set` block
gives is the plain text, which gets its marks back only when it is printed.
"""

import re
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any

from jinja2 import nodes, pass_eval_context
from jinja2.runtime import markup_join, str_join
from jinja2.visitor import NodeTransformer
from markupsafe import Markup, escape

from cardgen.base.diagnostics import Origin
from cardgen.game.edition import Edition, Phrase
from cardgen.game.values import origin_of

MARK = re.compile("\U000f0002([0-9:]*)\U000f0003")
MARKED_VALUE = re.compile("\U000f0002([0-9]+)\U000f0003(.*?)\U000f0002\U000f0003", re.DOTALL)


def mark(label: object = "") -> str:
    """A number opens a value and a blank closes it. A stamp says which line of a template comes next."""
    return f"\U000f0002{label}\U000f0003"


def unmarked(text: str) -> str:
    return MARK.sub("", text)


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
    return origin_of(value) or (
        next(filter(None, map(origin_of, value)), None) if isinstance(value, list | tuple) else None
    )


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
    def __init__(self) -> None:
        self.printed: list[Any] = []
        """Each value that has been marked, by its number."""
        self.marks_numbers = False

    def values(self, marked: str) -> Iterator[tuple[str, Origin]]:
        """Each value in some of a template's output, as it was printed, with its place."""
        for number, text in MARKED_VALUE.findall(marked):
            yield from (
                (unmarked(text), origin) for origin in map(_origin_in, self.printed[int(number) :][:1]) if origin
            )

    def marking(self, finalize: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def marked(value: Any) -> Any:
            if isinstance(value, _Captured):
                return with_marks(value)
            if isinstance(value, _Counted):
                return Markup().join(map(marked, value.parts))
            if not (self.marks_numbers if isinstance(value, int) else value and _origin_in(value)):
                return finalize(value)
            self.printed.append(value)
            return Markup(f"{mark(len(self.printed) - 1)}{escape(finalize(value))}{mark()}")

        return lambda value: marked(value) if isinstance(value, str | list | int) else finalize(value)

    def kept(self, result: Any, *sources: Any, again: Callable[[Edition], Any] | None = None) -> Any:
        """`result`, with the place of the first of the things that it was made from."""
        if type(result) is Markup and MARK.search(result):
            captured = _Captured(unmarked(result))
            captured._marked, captured.origin = result, next((origin for _, origin in self.values(result)), None)
            return captured
        if type(result) is str and (origin := next(filter(None, map(_origin_in, sources)), None)):
            return derived(result, origin, again or (lambda edition: edition.phrase(Phrase(result, origin))))
        return result

    def filters(self, filters: dict[str, Any]) -> dict[str, Any]:
        def keeping(function: Callable[..., Any]) -> Callable[..., Any]:
            @wraps(function)
            def kept(*given: Any, **options: Any) -> Any:
                args = [list(each) if isinstance(each, Iterator) else each for each in given]
                return self.kept(
                    function(*args, **options),
                    *args,
                    again=lambda edition: function(*in_language(args, edition), **options),
                )

            return kept

        @pass_eval_context
        def joined(context: Any, parts: list[Any]) -> Any:
            def again(edition: Edition) -> str:
                numbers = iter(range(1, len(parts) + 1))
                source = "".join(part if type(part) is str else f"{{{next(numbers)}}}" for part in parts)
                # What is between braces names an icon, a card or a keyword, and is looked up as it is.
                values = [
                    part if re.search(r"\{[^{}]*$", "".join(map(str, parts[:index]))) else in_language(part, edition)
                    for index, part in enumerate(parts)
                    if type(part) is not str
                ]
                said = source.replace(source.strip(), edition.phrase(Phrase(source.strip(), result.origin)), 1)
                said = re.sub(r"\{([1-9]\d?)\}", lambda n: "".join(map(str, values[int(n[1]) - 1 :][:1])) or n[0], said)
                return edition.with_keywords(said)

            result = self.kept((markup_join if context.autoescape else str_join)(parts), *parts, again=again)
            if self.marks_numbers and type(result) is str and {*map(type, parts)} == {str, int}:
                result = _Counted(result)
                result.parts = parts
            return result

        return {name: keeping(function) for name, function in filters.items()} | {"_kept": self.kept, "_joined": joined}


class Tracer(NodeTransformer):
    """Rewrites a template so that `~` and `set` blocks go through the Trace, as filters and calls do."""

    def visit_Concat(self, node: nodes.Concat) -> nodes.Filter:
        self.generic_visit(node)
        return filtered(nodes.List(node.nodes, lineno=node.lineno), "_joined")

    def visit_AssignBlock(self, node: nodes.AssignBlock) -> nodes.AssignBlock:
        self.generic_visit(node)
        innermost: Any = node
        while inner := (innermost.filter if innermost is node else innermost.node):
            innermost = inner
        setattr(innermost, "filter" if innermost is node else "node", filtered(None, "_kept"))
        return node


def filtered(node: Any, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=getattr(node, "lineno", 1))
