"""A template and a design's variables in; SVG text out."""

import html
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from jinja2 import Undefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from cardgen.base.assets import GameFiles
from cardgen.base.diagnostics import Origin, Problem, Report, listing, plural
from cardgen.game.edition import Phrase
from cardgen.game.values import Unkeyed
from cardgen.jinja.filters import FILTERS
from cardgen.jinja.sandbox import Sandbox, stamp
from cardgen.jinja.tracing import Trace, derived, in_language
from cardgen.load.template_names import with_links_unescaped
from cardgen.render.svg.css import LIVE_STYLE
from cardgen.render.svg.document import IS_FILLED, STAMP
from cardgen.render.svg.text_runs import LINE_BREAK

_START_TAG = re.compile(r"<[A-Za-z][\w:.-]*(?=[\s/>])")
_LINE_TAGS = r"</?(?:tspan|flowSpan)\b[^<>]*>"
_JINJA_TAG = re.compile(rf"\{{(?:{_LINE_TAGS})*[{{%](?:(?!</text>).){{0,4000}}?[}}%](?:{_LINE_TAGS})*\}}", re.DOTALL)
_FILLED_TEXT = re.compile(r"<(text|flowRoot)(?=[\s>])(?=[^>]*(?<!/)>(?:(?!</\1>).)*?\{[{%])", re.DOTALL)
_LABELLED = re.compile(
    r"""\sinkscape:label=(?=(["'])\s*(?:[a-z-]+\s*:(?:(?!\1).)*\{\{|(?:data-[a-z-]+|hyphens)\s*:))"""
)
_PLAIN_TAG = re.compile(r"""<\w+(?:\s+[\w:.-]+=(?:"[^"]*"|'[^']*'))+\s*/?>""")
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@lru_cache(maxsize=4096)
def _decimal(number: float) -> str:
    return f"{round(number, 5) + 0.0:.12g}"


def printable(value: Any) -> Any:
    """What `{{ value }}` writes."""
    if isinstance(value, float):
        return _decimal(value)
    if isinstance(value, Markup | Undefined):
        return value
    if isinstance(value, str):
        value = value.marked if isinstance(value, Unkeyed) else value
        return _NOT_XML.sub("\ufffd", value.replace("\x0b", "\n")).replace("\n", LINE_BREAK)
    if isinstance(value, Sequence):
        return ", ".join(str(printable(part)) for part in value)
    if isinstance(value, Mapping):
        raise ValueError('this is not text: name a part of it, such as .name (a field called "face" is card["face"])')
    if callable(value):
        raise ValueError("this needs brackets after it, as in {{ glossary() }}")
    return "" if value is None else value


def _rejoined(tag: re.Match[str]) -> str:
    return re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), re.sub(_LINE_TAGS, "", tag[0])) + "".join(
        re.findall(_LINE_TAGS, tag[0])
    )


def _with_data_on_top(tag: re.Match[str]) -> str:
    """Inkscape writes an object's look into its style, which would hide an attribute such as fill="{{ color }}"."""
    names = re.findall(r"""\s([a-z-]+)=["'][^"']*\{\{""", tag[0])
    hidden = rf"""(?<=[;"'])\s*(?:{"|".join(names)})\s*:[^;"'{{]*(?:;|(?=["']))"""
    return (
        re.sub(r"""\sstyle=("[^"]*"|'[^']*')""", lambda style: re.sub(hidden, "", style[0]), tag[0])
        if names
        else tag[0]
    )


class _Stamps(Extension):
    """Stamps each element with its template and line, which loops and includes would otherwise lose."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        """Inkscape cuts flowed text into a <tspan> a line, even through Jinja, and escapes the quotes inside it."""
        source = with_links_unescaped(source)
        source = _PLAIN_TAG.sub(_with_data_on_top, _LABELLED.sub(f" {LIVE_STYLE}=", source))
        source = _JINJA_TAG.sub(
            lambda tag: _rejoined(tag) if re.search(rf"{_LINE_TAGS}|&(quot|apos|[lg]t|amp|#\d+);", tag[0]) else tag[0],
            source,
        )
        return _FILLED_TEXT.sub(rf'<\1 {IS_FILLED}=""', source)

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":

                def stamped(tag: re.Match[str], token: Token = token) -> str:
                    line = token.lineno + token.value.count("\n", 0, tag.start())
                    return f'{tag[0]} {STAMP}="{stamp(stream.filename, line)}"'

                yield Token(token.lineno, "data", _START_TAG.sub(stamped, token.value))
            else:
                yield token


class Templates(Sandbox):
    def __init__(self, files: GameFiles, report: Report, trace: Trace | None = None) -> None:
        finalize = trace.marking(printable) if trace else printable
        super().__init__(files, report, trace, autoescape=True, finalize=finalize, extensions=[_Stamps])
        self._runaways: dict[str, Problem] = {}

    def count_in_editions(self) -> None:
        """A translation has its own plurals, and its own word for "and"."""

        def counted(number: Any, noun: str, many: str = "") -> str:
            origin, n = self.here() or Origin(""), FILTERS["int"](number)
            phrase = Phrase(f"{{n}} {noun}", origin, f"{{n}} {many or noun + 's'}")
            return derived(
                plural(n, noun, many), origin, lambda edition: edition.phrase(phrase, n).replace("{n}", str(n))
            )

        def listed(given: Iterable[Any], last: str = "and") -> str:
            names = list(given)
            return derived(
                listing(names, last),
                Origin(""),
                lambda edition: listing(in_language(names, edition), edition.say(last)),
            )

        self.filters.update(plural=counted, listing=listed)

    def render(self, name: str, variables: Mapping[str, Any]) -> str:
        # A template that ran away once would do so for every card.
        if name in self._runaways:
            raise self._runaways[name]
        try:
            with self.explaining(variables):
                return self.produce(self.get_template(str(name)), variables)
        except Problem as problem:
            if problem.code == "limit":
                self._runaways[name] = problem
            raise
