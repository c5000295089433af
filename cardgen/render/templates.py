"""A template and a design's variables in; SVG text out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any
from zlib import crc32

from jinja2 import Undefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from cardgen.assets import GameFiles
from cardgen.diagnostics import Origin, Report
from cardgen.jinja.sandbox import Sandbox

STAMP = "data-at"
LINE_BREAK = "\u2028"
"""Stands for a line break in a value, which SVG's rules would fold into a space like the template's own."""

_START_TAG = re.compile(r"<[A-Za-z][\w:.-]*(?=[\s/>])")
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


class _Stamps(Extension):
    """Stamps each element with its template and line, which loops and includes would otherwise lose."""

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

    def render(self, name: str, variables: Mapping[str, Any]) -> str:
        with self.explaining(variables):
            return self.produce(self.get_template(str(name)), variables)

    def stamped(self, stamp: str) -> Origin | None:
        number, _, line = stamp.partition(":")
        file = next((file for file in self.sources.files if str(_file_number(file)) == number), None)
        return Origin(file, int(line)) if file and line.isdecimal() else None
