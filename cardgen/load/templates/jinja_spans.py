"""Finds the Jinja in a template's text, even where Inkscape has cut it into a <tspan> for each line."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

LINE_TAG = r"</?(?:tspan|flowSpan)\b[^<>]*>"
MASK = "\0"

_OPENER = re.compile(rf"\{{#|\{{(?P<cut>(?:{LINE_TAG})*)[{{%]")
_SIGN = re.compile(rf"""{LINE_TAG}|\\.|["'{{}}]""")
_SECOND_BRACE = re.compile(rf"(?:{LINE_TAG})*\}}")
_RAW = re.compile(r"\{%[-+]?\s*raw\s*[-+]?%\}")
_END_OF_RAW = re.compile(r"\{%[-+]?\s*endraw\b")

JinjaKind = Literal["expression", "statement", "comment"]
_KINDS: dict[str, JinjaKind] = {"{": "expression", "%": "statement", "#": "comment"}


class JinjaSpan(NamedTuple):
    kind: JinjaKind
    start: int
    end: int


def jinja_spans(text: str) -> Iterator[JinjaSpan]:
    """It stops at Jinja that is never closed, which Jinja itself will report."""
    position = 0
    while opener := _OPENER.search(text, position):
        kind = _KINDS[opener[0][-1]]
        end = _end_of(text, opener, kind)
        if end is None:
            return
        yield JinjaSpan(kind, opener.start(), end)
        position = end
        if _RAW.match(text, opener.start()) and (closer := _END_OF_RAW.search(text, end)):
            position = closer.start()


def _end_of(text: str, opener: re.Match[str], kind: JinjaKind) -> int | None:
    if kind == "comment":
        closer = text.find("#}", opener.end())
        return None if closer < 0 else closer + 2
    quote, depth = "", 0
    for sign in _SIGN.finditer(text, opener.end()):
        if quote:
            if sign[0] == quote:
                quote = ""
        elif sign[0] in ('"', "'"):
            quote = sign[0]
        elif sign[0] == "{":
            depth += 1
        elif sign[0] == "}" and depth:
            depth -= 1
        elif sign[0] == "}" and kind == "statement":
            return sign.end()
        elif sign[0] == "}":
            second = _SECOND_BRACE.match(text, sign.end())
            return second.end() if second else None
    return None


def masked(text: str) -> str:
    """The text with its Jinja blotted out, so that a quote or a bracket in there is not taken for XML's."""
    parts: list[str] = []
    done = 0
    for span in jinja_spans(text):
        parts += text[done : span.start], MASK * (span.end - span.start)
        done = span.end
    return "".join(parts) + text[done:]


def has_jinja(text: str) -> bool:
    return any(span.kind != "comment" for span in jinja_spans(text))
