"""Jinja, sandboxed and strict, with errors in a designer's words and at the template's line."""

import inspect
import math
import re
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from zlib import crc32

import jinja2
from jinja2.runtime import Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import missing

from cardgen.base import limits
from cardgen.base.assets import GameFiles, shown
from cardgen.base.diagnostics import Origin, Problem, Report, did_you_mean
from cardgen.base.reading import decoded, tidied
from cardgen.game.edition import Edition
from cardgen.game.model import STANDARD_FIELDS
from cardgen.game.values import NotANumber, field_key, origin_of
from cardgen.jinja.compiled import CompiledTemplates
from cardgen.jinja.conditions import CONDITION_TESTS
from cardgen.jinja.filters import FILTERS, FUNCTIONS, TESTS
from cardgen.jinja.guards import add_guards, guarded_filters, modest, modest_arguments
from cardgen.jinja.tracing import Trace, Tracer, in_language
from cardgen.load.template_names import names_in

_OWN_FUNCTIONS = {id(function) for function in FUNCTIONS.values()}
_RECASING = ("upper", "lower", "title", "capitalize", "strip")
_MAPPING_METHODS = ("items", "keys", "values", "get")


class NamedThings(dict[str, Any]):
    """Things by name, which knows what to call a name that it lacks."""

    def __init__(self, things: Mapping[str, Any], noun: str, called: str = "") -> None:
        super().__init__(things)
        self._noun, self._called = noun, called or noun


class UnknownNameError(Exception):
    def __init__(self, name: str, owner: object) -> None:
        self.name, self.owner = name, owner


class Unknown(jinja2.StrictUndefined):
    """An error wherever it is used, but `{% if flavor %}` may ask about a standard field that no card has.

    Its attributes are public for all their underscores:
    https://jinja.palletsprojects.com/en/stable/api/#undefined-types
    """

    __slots__ = ()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self._undefined_hint:
            name, owner = str(self._undefined_name), self._undefined_obj
            self._undefined_exception = lambda _message: UnknownNameError(name, owner)  # type: ignore[assignment]

    def __bool__(self) -> bool:  # type: ignore[override]
        return False if self._undefined_name in STANDARD_FIELDS else self._fail_with_undefined_error()


class _Loader(jinja2.BaseLoader):
    def __init__(self, finder: GameFiles, report: Report) -> None:
        self.finder, self.report = finder, report
        self.files: dict[str, str] = {}
        self.missing: Problem | None = None

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        try:
            path = self.finder.find((str(template), (), "template"))
        except Problem as problem:
            problem.origin = origin_of(template)
            if problem.code != "missing-template":
                raise
            # Only this kind lets `ignore missing`, or a list of names, go on.
            self.missing = problem
            raise jinja2.TemplateNotFound(template) from problem
        data = self.finder.read(path)
        limits.enforce(len(data), limits.DATA_FILE_BYTES, "bytes in a data file", Origin(shown(path)))
        source = tidied(decoded(data, shown(path), self.report).text)
        self.files[shown(path)] = source
        return source, shown(path), lambda: True


def names_used(files: GameFiles) -> set[str]:
    """The names that are asked for by any of the templates that have been found."""
    return names_in([name for name, _, _ in files.templates], files)


def stamp(file: str | None, line: int) -> str:
    """A place in a template, in a form that can go into what it writes."""
    return f"{crc32((file or '').encode(errors='replace'))}:{line}"


def _without_frames(arguments: dict[str, Any]) -> dict[str, Any]:
    """Jinja hands the variables of a loop or a block to every call, for those functions that want them."""
    arguments.pop("_loop_vars", None)
    arguments.pop("_block_vars", None)
    return arguments


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%"})

    def __init__(self, files: GameFiles, report: Report, trace: Trace | None = None, **options: Any) -> None:
        self.sources, self.trace = _Loader(files, report), trace
        self.compiled = CompiledTemplates((type(self), bool(trace)))
        super().__init__(
            loader=self.sources, undefined=Unknown, auto_reload=False, bytecode_cache=self.compiled, **options
        )
        # Folding constants takes longer than it saves.
        self.optimized = False
        self.filters.update(FILTERS | guarded_filters(self.filters))
        if trace:
            self.filters.update(trace.filters(self.filters))
        self.filters["_function"] = self._function
        self._steps = 0
        self._safe_attributes: dict[tuple[type, str], bool] = {}
        self.tests.update(TESTS | CONDITION_TESTS)
        self.globals.update(FUNCTIONS)
        # The same input must give the same bytes.
        del self.filters["random"], self.globals["lipsum"]

    def compile(self, source: Any, name: Any = None, filename: Any = None, *args: Any, **kwargs: Any) -> Any:
        if isinstance(source, str):
            tree = self.parse(source, name, filename)
            add_guards(tree)
            if self.trace:
                tree = Tracer().visit(tree)
            source = tree
        return super().compile(source, name, filename, *args, **kwargs)

    def _function(self, found: Any, name: str) -> Any:
        """A field called `range` must not hide the function."""
        return self.globals.get(name, found) if isinstance(found, str) else found

    def stamped(self, typed: str) -> Origin | None:
        """The place that a stamp stands for. More may follow it, after a colon."""
        if found := re.match(r"[0-9]+:(?P<line>[0-9]{1,9})", typed):
            line = int(found["line"])
            return next((Origin(file, line) for file in self.sources.files if stamp(file, line) == found[0]), None)
        return None

    def _innermost(self, frames: traceback.StackSummary) -> Origin | None:
        own = [frame for frame in frames if frame.filename in self.sources.files]
        return Origin(own[-1].filename, own[-1].lineno or 0) if own else None

    def here(self) -> Origin | None:
        """The line of the template that is running, for a function that it calls."""
        for frame, line in traceback.walk_stack(inspect.currentframe()):
            if template := frame.f_globals.get("__jinja_template__"):
                return Origin(template.filename, template.get_corresponding_lineno(line))
        return None

    def step(self) -> None:
        self._steps += 1
        if self._steps > limits.TEMPLATE_STEPS:
            limits.enforce(self._steps, limits.TEMPLATE_STEPS, "loops and calls in one run of a template")

    def call(self, context: Any, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        # cardgen's own functions need none of the sandbox's checks, which cost more than they do.
        if id(function) in _OWN_FUNCTIONS:
            return function(*args, **_without_frames(kwargs))
        self.step()
        text = getattr(function, "__self__", None)
        if isinstance(text, str):
            modest_arguments(text, args)
        for argument in args:
            modest(argument)
        if type(function) is Macro:
            result = function(context.eval_ctx, *args, **_without_frames(kwargs))
        else:
            result = super().call(context, function, *args, **kwargs)
        if not self.trace:
            return result
        if not isinstance(text, str):
            return self.trace.kept(result, text)

        def recased(edition: Edition) -> Any:
            return getattr(in_language(text, edition), function.__name__)(*args)

        return self.trace.kept(result, text, *args, again=recased if function.__name__ in _RECASING else None)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(argument, str) and isinstance(obj, Mapping):
            if argument in obj:
                return obj[argument]
            key = field_key(argument)
            aliases = getattr(obj, "_aliases", {})
            found = aliases.get(key) or next((name for name in obj if field_key(name) == key), None)
            return self.undefined(obj=obj, name=argument) if found is None else obj[found]
        return super().getitem(obj, argument)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        # A field called `values` or `copy` comes before the method of that name.
        if isinstance(obj, Mapping) and (attribute in obj or attribute not in _MAPPING_METHODS):
            return self.getitem(obj, attribute)
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja's answer depends only on the type, and takes long to give."""
        key = (type(obj), attr)
        if key not in self._safe_attributes:
            self._safe_attributes[key] = super().is_safe_attribute(obj, attr, value)
        return self._safe_attributes[key]

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator == "*" and (type(left) is float or type(right) is float):
            return left * right
        if operator != "**" and type(left) is int and type(right) is int:
            return modest(self.binop_table[operator](left, right))
        if operator == "**":
            return math.pow(float(left), float(right))
        for sequence, times in ((left, right), (right, left)):
            if type(sequence) in (str, list, tuple) and isinstance(times, int):
                limits.enforce(len(sequence) * times, limits.FACE_SVG_BYTES, "characters in a face")
        if operator == "%" and type(left) is str:
            modest_arguments(left, right if isinstance(right, tuple) else ())
        return modest(super().call_binop(context, operator, left, right))

    def produce(self, template: jinja2.Template, variables: Mapping[str, Any]) -> str:
        chunks, length = [], 0
        for chunk in template.generate(variables):
            chunks.append(chunk)
            length += len(chunk)
            if length > limits.FACE_SVG_BYTES:
                limits.enforce(length, limits.FACE_SVG_BYTES, "characters in a face")
        return "".join(chunks)

    @contextmanager
    def explaining(self, variables: Mapping[str, Any], failure: str = "the template stopped") -> Iterator[None]:
        """Whatever a template raises becomes a Problem at the line that raised it."""
        self._steps = 0
        try:
            yield
        except jinja2.TemplateSyntaxError as error:
            origin = Origin(error.filename, error.lineno) if error.filename else None
            raise Problem("template-syntax", f"Jinja can't read this: {error.message}", origin=origin) from error
        except Exception as error:
            absent = self.sources.missing if isinstance(error, jinja2.TemplateNotFound) else None
            problem = absent or _as_problem(error, variables, failure)
            problem.origin = problem.origin or self._innermost(traceback.extract_tb(error.__traceback__))
            raise problem from error


def _unknown_name(name: str, owner: object, variables: Mapping[str, Any]) -> Problem:
    if owner is missing:
        hint = did_you_mean(name, variables, f"add the field, or write {{{{ {name}|default('') }}}}")
        return Problem("unknown-field", f'no card has a field "{name}"', hint)
    hint = did_you_mean(name, owner if isinstance(owner, Mapping) else ())
    if noun := getattr(owner, "_noun", ""):
        return Problem(f"unknown-{noun}", f'there is no {getattr(owner, "_called", noun)} called "{name}"', hint)
    return Problem("unknown-field", f'there is no "{name}" here', hint)


def _as_problem(error: Exception, variables: Mapping[str, Any], failure: str) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, UnknownNameError):
        return _unknown_name(error.name, error.owner, variables)
    if isinstance(error, RecursionError):
        return Problem("template-error", "the template includes or calls itself without end")
    origin = error.origin if isinstance(error, NotANumber) else None
    return Problem("template-error", f"{failure}: {str(error) or 'it ran out of memory'}", origin=origin)
