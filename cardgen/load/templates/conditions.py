"""A condition such as `rarity = rare and not cost > 3` in; the Jinja that tests it out."""

import json
import keyword
import re
from typing import NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.game.values import as_number, field_key

_TOKEN = re.compile(
    r"""(?P<quoted>"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’)|(?P<operator>[=!<>≠≤≥]+)|(?P<bracket>[()])"""
    r"""|(?P<word>[^\s=!<>≠≤≥()]+)"""
)
_OPERATORS = {"=": "=", "==": "=", "!=": "!=", "<>": "!=", "≠": "!=", "<": "<", ">": ">"}
_OPERATORS |= {"<=": "<=", "≤": "<=", ">=": ">=", "≥": ">="}
_JOINERS = ("and", "or", "not")
_JINJA_WORDS = ("true", "false", "none", "self", "loop")
_OF_CARDGEN = re.compile(r"(?:face|deck|game|card)(?:\.[a-z_]\w*)+", re.ASCII)
_MOST_TOKENS = 120
_EXAMPLES = "write it like `rarity = rare`, `cost > 3 and not flavor`, or just `art`"


class FieldTest(NamedTuple):
    """A test of whether a field is, or is not, some words."""

    field: str
    words: str


class Condition(NamedTuple):
    jinja: str
    comparisons: tuple[FieldTest, ...]


class _ConditionToken(NamedTuple):
    kind: str
    text: str


def read_condition(typed: str) -> Condition:
    reader = _ConditionReader(typed)
    jinja = reader.alternatives()
    if reader.tokens:
        raise reader.fault(f'"{reader.tokens[0].text}" is out of place')
    return Condition(jinja, tuple(reader.comparisons))


def variable_for(name: str) -> str:
    """How Jinja names a field."""
    key = field_key(name)
    is_plain = re.fullmatch(r"[a-z]\w*", key, re.ASCII) and not keyword.iskeyword(key) and key not in _JINJA_WORDS
    if is_plain and key not in ("card", "face"):
        return key
    return f"card[{_string(key)}]"


def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _token(found: re.Match[str]) -> _ConditionToken:
    if found["quoted"]:
        return _ConditionToken("quoted", found[0][1:-1])
    if found["bracket"] or found[0].casefold() in _JOINERS:
        return _ConditionToken(found[0].casefold(), found[0])
    return _ConditionToken("operator" if found["operator"] else "word", found[0])


class _ConditionReader:
    """`not` binds most tightly, then `and`, and then `or`."""

    def __init__(self, typed: str) -> None:
        self.typed = " ".join(typed.split())
        self.tokens = [_token(found) for found in _TOKEN.finditer(self.typed)]
        self.comparisons: list[FieldTest] = []
        if len(self.tokens) > _MOST_TOKENS:
            raise self.fault(f"it is over the limit of {_MOST_TOKENS} words", "test a column that says yes or no")
        if "{{" in typed or "{%" in typed:
            raise self.fault("a condition needs no braces")
        if "&&" in typed or "||" in typed:
            raise self.fault("it has && or ||", "write `and` or `or`")

    def fault(self, reason: str, hint: str = _EXAMPLES) -> Problem:
        return Problem("bad-condition", f'the condition "{self.typed[:80]}" can\'t be read: {reason}', hint)

    def take(self, kind: str) -> str | None:
        if self.tokens and self.tokens[0].kind == kind:
            return self.tokens.pop(0).text
        return None

    def alternatives(self) -> str:
        parts = [self.requirements()]
        while self.take("or"):
            parts.append(self.requirements())
        return " or ".join(parts)

    def requirements(self) -> str:
        parts = [self.term()]
        while self.take("and"):
            parts.append(self.term())
        return " and ".join(parts)

    def term(self) -> str:
        if self.take("not"):
            return f"not {self.term()}"
        if not self.take("("):
            return self.test()
        inside = self.alternatives()
        if not self.take(")"):
            raise self.fault("a bracket is never closed")
        return f"({inside})"

    def test(self) -> str:
        name = self.phrase()
        if not name:
            raise self.fault("a field's name is missing")
        typed = self.take("operator")
        if typed is None:
            return f"({self.variable(name)} is _given)"
        if typed not in _OPERATORS:
            raise self.fault(f'"{typed}" is not a comparison', "use =, !=, <, >, <= or >=")
        operator, words = _OPERATORS[typed], self.phrase()
        if words is None:
            raise self.fault(f'nothing follows "{typed}"', f"for a blank field, write `not {name}`")
        if operator in ("=", "!="):
            self.comparisons.append(FieldTest(name, words))
            other = _string(words)
        elif as_number(words) is None:
            other = self.variable(words)
        else:
            other = _string(words)
        return f"({self.variable(name)} is _compared({_string(operator)}, {other}))"

    def phrase(self) -> str | None:
        """Words in quotes, or as many as there are before the next sign."""
        quoted = self.take("quoted")
        if quoted is not None:
            return quoted
        words = []
        while word := self.take("word"):
            if word[0] in "\"'“‘":
                raise self.fault("a quote is never closed")
            words.append(word)
        return " ".join(words) or None

    def variable(self, name: str) -> str:
        if " is " in name.casefold():
            raise self.fault('it has "is" where = or != is needed')
        return name.casefold() if _OF_CARDGEN.fullmatch(name.casefold()) else variable_for(name)
