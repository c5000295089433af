"""A template and a design's variables in; SVG text out."""

import html
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import unquote
from zlib import crc32

from jinja2 import Undefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from cardgen.assets import GameFiles
from cardgen.diagnostics import Origin, Problem, Report
from cardgen.jinja.sandbox import Sandbox

STAMP = "data-at"
LINE_BREAK = "\u2028"
"""Stands for a line break in a value, which SVG's rules would fold into a space like the template's own."""

_START_TAG = re.compile(r"<[A-Za-z][\w:.-]*(?=[\s/>])")
_LINE_TAGS = r"</?tspan\b[^<>]*>"
_JINJA_TAG = re.compile(rf"\{{(?:{_LINE_TAGS})*[{{%](?:(?!</text>).){{0,4000}}?[}}%](?:{_LINE_TAGS})*\}}", re.DOTALL)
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
        return _NOT_XML.sub("\ufffd", value.replace("\x0b", "\n")).replace("\n", LINE_BREAK)
    if isinstance(value, Sequence):
        return ", ".join(str(printable(part)) for part in value)
    if isinstance(value, Mapping) or callable(value):
        raise ValueError('this is not text; a field called "card" or "face" is written card["face"]')
    return "" if value is None else value


def _file_number(file: str) -> int:
    return crc32(file.encode(errors="replace"))


def _rejoined(tag: re.Match[str]) -> str:
    return re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), re.sub(_LINE_TAGS, "", tag[0])) + "".join(
        re.findall(_LINE_TAGS, tag[0])
    )


class _Stamps(Extension):
    """Stamps each element with its template and line, which loops and includes would otherwise lose."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        """Inkscape cuts flowed text into a <tspan> a line, even through Jinja, and escapes the quotes inside it."""
        source = re.sub(r"(?i)%7B%7B.*?%7D%7D", lambda link: unquote(link[0]), source)
        return _JINJA_TAG.sub(
            lambda tag: _rejoined(tag) if re.search(rf"{_LINE_TAGS}|&(quot|apos|[lg]t|amp|#\d+);", tag[0]) else tag[0],
            source,
        )

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        number = _file_number(stream.filename or "")
        for token in stream:
            if token.type == "data":

                def stamp(tag: re.Match[str], token: Token = token) -> str:
                    line = token.lineno + token.value.count("\n", 0, tag.start())
                    return f'{tag[0]} {STAMP}="{number}:{line}"'

                yield Token(token.lineno, "data", _START_TAG.sub(stamp, token.value))
            else:
                yield token


class Templates(Sandbox):
    def __init__(self, files: GameFiles, report: Report) -> None:
        super().__init__(files, report, autoescape=True, finalize=printable, extensions=[_Stamps])
        self._runaways: dict[str, Problem] = {}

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

    def stamped(self, stamp: str) -> Origin | None:
        number, _, line = stamp.partition(":")
        file = next((file for file in self.sources.files if str(_file_number(file)) == number), None)
        return Origin(file, int(line)) if file and line.isdecimal() else None
