"""A template and a design's variables in; SVG text out."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Undefined
from jinja2.compiler import CodeGenerator
from jinja2.ext import Extension
from markupsafe import Markup, escape

from cardgen.base.assets import GameFiles
from cardgen.base.diagnostics import Origin, Problem, Report, listing, plural
from cardgen.game.edition import Edition, Phrase
from cardgen.game.values import Unkeyed
from cardgen.jinja.compiled import PackedTemplate
from cardgen.jinja.filters import FILTERS
from cardgen.jinja.sandbox import Sandbox, stamp
from cardgen.jinja.tracing import Trace, derived, in_language
from cardgen.jinja.variables import PlacedPicture
from cardgen.load.templates.source import template_source
from cardgen.render.svg.text_marks import LINE_BREAK

# https://www.w3.org/TR/xml/#charsets
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PRINTED_AS_THEY_ARE = (Markup, int, Undefined)


@lru_cache(maxsize=4096)
def _decimal(number: float) -> str:
    return f"{round(number, 5) + 0.0:.12g}"


def printable(value: Any) -> Any:
    """What `{{ value }}` writes."""
    if isinstance(value, float):
        return _decimal(value)
    if isinstance(value, _PRINTED_AS_THEY_ARE):
        return value
    if isinstance(value, str):
        text = value.marked if isinstance(value, Unkeyed | PlacedPicture) else value
        return _NOT_XML.sub("\ufffd", text.replace("\x0b", "\n")).replace("\n", LINE_BREAK)
    if isinstance(value, Sequence):
        return ", ".join(str(printable(part)) for part in value)
    if isinstance(value, Mapping):
        raise ValueError('this is not text: name a part of it, such as .name (a field called "face" is card["face"])')
    if callable(value):
        raise ValueError("this needs brackets after it, as in {{ glossary() }}")
    return "" if value is None else value


class _QuickPrinting(CodeGenerator):
    """Jinja makes a Markup of each value that it prints, which takes a third of the time of a drawing's template."""

    def _output_child_pre(self, node: Any, frame: Any, finalize: Any) -> None:
        if _always_escapes(frame):
            self.write("environment.escaped(")
        else:
            super()._output_child_pre(node, frame, finalize)

    def _output_child_post(self, node: Any, frame: Any, finalize: Any) -> None:
        if _always_escapes(frame):
            self.write(")")
        else:
            super()._output_child_post(node, frame, finalize)


def _always_escapes(frame: Any) -> bool:
    return bool(frame.eval_ctx.autoescape and not frame.eval_ctx.volatile)


@lru_cache(maxsize=4096)
def _escaped_text(text: str) -> str:
    return escape(printable(text))


class _DrawnTemplates(Extension):
    """Turns labels into Jinja, and stamps each element with its place, which loops and includes would lose."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        prepared = template_source(source, lambda tag: f"{stamp(filename, tag.line)}:{tag.number}")
        if prepared.problems:
            line, problem = prepared.problems[0]
            problem.origin = Origin(filename or "", line)
            raise problem
        return prepared.jinja


class Templates(Sandbox):
    code_generator_class = _QuickPrinting

    def __init__(self, files: GameFiles, report: Report, trace: Trace | None = None) -> None:
        self._finalize = trace.marking(printable) if trace else printable
        super().__init__(files, report, trace, autoescape=True, finalize=self._finalize, extensions=[_DrawnTemplates])
        self._hopeless: dict[str, Problem] = {}

    def escaped(self, value: Any) -> str:
        """What `{{ value }}` writes, as SVG. These exact types have no place in a file, and so are never marked."""
        kind = type(value)
        if kind is float:
            return _decimal(value)
        if kind is Markup:
            return value  # type: ignore[no-any-return]
        if kind is str:
            return _escaped_text(value)
        if kind is int and not self.trace:
            return str(value)
        return escape(self._finalize(value))

    def count_in_editions(self) -> None:
        """A translation has its own plurals, and its own word for "and"."""

        def counted(given: Any, noun: str, many: str = "") -> str:
            origin, number = self.here() or Origin(""), FILTERS["int"](given)
            phrase = Phrase(f"{{n}} {noun}", origin, f"{{n}} {many or noun + 's'}")

            def again(edition: Edition) -> str:
                return edition.phrase(phrase, number).replace("{n}", str(number))

            return derived(plural(number, noun, many), origin, again)

        def listed(given: Iterable[Any], last: str = "and") -> str:
            names = list(given)

            def again(edition: Edition) -> str:
                return listing(in_language(names, edition), edition.say(last))

            return derived(listing(names, last), Origin(""), again)

        self.filters.update(plural=counted, listing=listed)

    def render(self, name: str, variables: Mapping[str, Any]) -> str:
        # A template that ran away once, or has a label that can't be read, would fail so for every card.
        if name in self._hopeless:
            raise self._hopeless[name]
        try:
            with self.explaining(variables):
                return self.produce(self.get_template(str(name)), variables)
        except Problem as problem:
            if problem.code in ("limit", "bad-label", "bad-condition"):
                self._hopeless[name] = problem
            raise


def compile_template(game: tuple[Path, bool], name: str) -> list[PackedTemplate]:
    """A job for a helper. `game` is its folder, and whether it is being translated."""
    folder, is_translation = game
    templates = Templates(GameFiles(folder), Report(), Trace() if is_translation else None)
    templates.get_template(name)
    return templates.compiled.packed()
