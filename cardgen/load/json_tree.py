"""JSON text in; Values, Items and Entries out, with every number as it was typed."""

import bisect
import json
import re

from cardgen.base import limits
from cardgen.base.diagnostics import Origin, Problem, Report, Span
from cardgen.base.reading import TypedText, tidied
from cardgen.game.values import Entries, Items, Node, Value

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[][{}]|[^][{}\s,:"]+')


def _check_syntax(typed: TypedText) -> None:
    try:
        json.loads(tidied(typed.text), parse_int=str)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Problem("no-cards", "the file is empty", origin=Origin(typed.file)) from error
        message, hint = _explained(error)
        raise Problem("json-syntax", f"this is not JSON: {message}", hint, Origin(typed.file, error.lineno)) from error
    except RecursionError:
        pass  # The limit on nesting is named when it is read.


def _explained(error: json.JSONDecodeError) -> tuple[str, str]:
    """The cause, and a hint."""
    message = error.msg.casefold()
    if error.doc.startswith("```", error.pos):
        return "it has a fence of backticks, as pasted text often does", "remove the lines that start ```"
    if re.search(r",\s*[]}]\Z", error.doc[: error.pos + 1]) or "trailing comma" in message:
        return "there is a comma after the last entry", "remove it"
    if re.match(r",?\s*(//|/\*|#)", error.doc[error.pos :]):
        return "it can't have comments", 'remove this one, or keep it in a field such as "notes"'
    return message, "look for a missing or extra comma, quote or bracket"


def parse_json(typed: TypedText, report: Report) -> Node:
    _check_syntax(typed)
    tokens = _TOKEN.finditer(typed.text)
    line_ends = [end.start() for end in re.finditer(r"\r\n?|\n", typed.text)]

    def origin(first: re.Match[str], last: re.Match[str]) -> Origin:
        line = bisect.bisect(line_ends, first.start()) + 1
        last_line = bisect.bisect(line_ends, last.start()) + 1
        return Origin(typed.file, line, span=Span(typed.offset(first.start()), typed.offset(last.end()), last_line))

    def value(token: re.Match[str]) -> Value:
        text = "" if token[0] == "null" else token[0]
        if text.startswith('"'):
            text = json.loads(text)
        place = origin(token, token)
        limits.enforce(len(text), limits.VALUE_CHARACTERS, "characters in a value", place)
        return Value(tidied(text.encode(errors="replace").decode()).strip(), place)

    def node(first: re.Match[str], depth: int) -> Node:
        if first[0] not in "[{":
            return value(first)
        made = (Items if first[0] == "[" else Entries)(origin(first, first))
        limits.enforce(depth, limits.YAML_DEPTH, "levels of nesting", made.origin)
        while (token := next(tokens))[0] not in "]}":
            if isinstance(made, Items):
                made.append(node(token, depth + 1))
                continue
            key = value(token)
            inner = node(next(tokens), depth + 1)
            if made.setdefault(key, inner) is not inner:
                hint = f"the first is on line {made.key_origin(key).line}; remove one"
                report.error("duplicate-key", key.origin, f'"{key}" is given twice', hint)
        made.origin = origin(first, token)
        return made

    return node(next(tokens), 1)
