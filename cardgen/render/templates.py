"""A template and a design's variables in; SVG text out."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from jinja2 import Undefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from cardgen.diagnostics import Origin, Report
from cardgen.jinja.sandbox import Sandbox

STAMP = "data-at"
LINE_BREAK = "\u2028"
"""Stands for a line break in a value, which SVG's rules would fold into a space like the template's own."""

_START_TAG = re.compile(r"<[A-Za-z][\w:.-]*(?=[\s/>])")
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def printable(value: Any) -> Any:
    """What `{{ value }}` writes."""
    if isinstance(value, Markup | Undefined):
        return value
    if isinstance(value, str):
        return _NOT_XML.sub("\ufffd", value.replace("\x0b", "\n")).replace("\n", LINE_BREAK)
    if isinstance(value, float):
        return f"{round(value, 5) + 0.0:.12g}"
    if isinstance(value, list | tuple):
        return ", ".join(str(printable(part)) for part in value)
    if isinstance(value, Mapping) or callable(value):
        raise ValueError('this is not text; a field called "card" or "face" is written card["face"]')
    return "" if value is None else value


class _Stamps(Extension):
    """Stamps each element with its template and line, which loops and includes would otherwise lose."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        files: list[str] = self.environment.stamped_files  # type: ignore[attr-defined]
        files.append(stream.filename or "")
        number = len(files) - 1
        for token in stream:
            if token.type == "data":

                def stamp(tag: re.Match[str], token: Token = token) -> str:
                    line = token.lineno + token.value.count("\n", 0, tag.start())
                    return f'{tag[0]} {STAMP}="{number}:{line}"'

                yield Token(token.lineno, "data", _START_TAG.sub(stamp, token.value))
            else:
                yield token


class Templates(Sandbox):
    def __init__(self, folder: Path, report: Report) -> None:
        super().__init__(folder, report, autoescape=True, finalize=printable, extensions=[_Stamps])
        self.stamped_files: list[str] = []

    def render(self, name: str, variables: Mapping[str, Any]) -> str:
        with self.explaining(variables):
            return self.produce(self.get_template(str(name)), variables)

    def stamped(self, stamp: str) -> Origin | None:
        match = re.fullmatch(r"(\d{1,6}):(\d{1,9})", stamp)
        known = match and int(match[1]) < len(self.stamped_files)
        return Origin(self.stamped_files[int(match[1])], int(match[2])) if match and known else None
