"""A template, a rulebook or a rule in; the names and strings of its Jinja out, each with what it is looked up in."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from cardgen.load.templates.jinja_spans import LINE_TAG, jinja_spans

ANY = "*"
"""In a chain, any item of a list or any entry of a block."""
Chain = tuple[str, ...]
"""Such as `("tables", "units", ANY)`, for `unit` in `{% for unit in tables.units %}`."""
UNKNOWN: Chain = ("?",)
MODULE: Chain = ("import",)
"""Whatever is surely no card: an imported template, a macro, or what a function gives."""

_TOKEN = re.compile(
    rf"""(?P<skipped>{LINE_TAG}|%[0-9A-F]{{2}}(?<=%20))"""
    r"""|(?P<quote>"|'|&quot;|&apos;)(?P<string>(?:\\.|(?!(?P=quote)).)*+)(?P=quote)"""
    r"""|(?P<name>[^\W\d]\w*)|(?P<sign>\d[\w.]*|&\w+;|[=!<>]=|\S)""",
    re.DOTALL,
)
_ESCAPED_LINK = re.compile(r"(?i)%7B%7B(.*?)%7D%7D")
_WORDS = frozenset("and or not in is if else true false none True False None recursive with without context as".split())
_SCOPES = ("for", "macro", "call", "with")
_BY_ATTRIBUTE = ("selectattr", "rejectattr", "groupby")
_ONE_OF = ("first", "last", "min", "max")
_CASES: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "casefold": str.casefold,
    "upper": str.upper,
    "title": str.title,
    "capitalize": str.capitalize,
}


class _JinjaToken(NamedTuple):
    kind: str
    text: str
    start: int
    end: int
    quote: str = ""


class JinjaName(NamedTuple):
    """A `variable` is one that the Jinja doesn't set itself. "b" is a `key` in `a["b"]`, an `entry` in `{"b": 1}`."""

    kind: Literal["variable", "attribute", "key", "entry", "string"]
    text: str
    start: int
    end: int
    receiver: Chain
    """What it is looked up in. For a string: what it is compared with, or the function that it is given to."""
    quote: str
    taken: frozenset[str]
    """The names that the Jinja has set there."""
    is_compared: bool = False
    in_case: Callable[[str], str] = str
    """For a string: what is done first to the value that it is compared with, as by `|lower`."""


def names_in_template(text: str) -> list[JinjaName]:
    scanner = _Scanner()
    stretches = [(span.start + 2, span.end - 2, span.kind) for span in jinja_spans(text) if span.kind != "comment"]
    stretches += [(*link.span(1), "expression") for link in _ESCAPED_LINK.finditer(text)]
    for start, end, kind in sorted(stretches):
        tokens = list(_tokens(text, start, end))
        if kind == "statement":
            scanner.statement([token for index, token in enumerate(tokens) if index or token.text not in "-+"])
        else:
            scanner.expression(tokens)
    return scanner.found


def names_in_expression(text: str) -> list[JinjaName]:
    scanner = _Scanner()
    scanner.expression(list(_tokens(text, 0, len(text))))
    return scanner.found


def _tokens(text: str, start: int, end: int) -> Iterator[_JinjaToken]:
    for found in _TOKEN.finditer(text, start, end):
        if found["quote"]:
            yield _JinjaToken("string", found["string"], *found.span("string"), found["quote"])
        elif not found["skipped"]:
            yield _JinjaToken("name" if found["name"] else "sign", found[0], *found.span())


def _split(tokens: list[_JinjaToken], at: str) -> list[list[_JinjaToken]]:
    """Wherever that word or sign stands outside all brackets."""
    parts: list[list[_JinjaToken]] = [[]]
    depth = 0
    for token in tokens:
        if token.kind == "sign" and token.text in "([{":
            depth += 1
        elif token.kind == "sign" and token.text in ")]}":
            depth -= 1
        if depth == 0 and token.kind != "string" and token.text == at:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _names(tokens: list[_JinjaToken]) -> list[str]:
    return [token.text for token in tokens if token.kind == "name"]


class _Scanner:
    def __init__(self) -> None:
        self.found: list[JinjaName] = []
        self._scopes: list[dict[str, Chain]] = [{"loop": MODULE}]

    def statement(self, tokens: list[_JinjaToken]) -> None:
        if not tokens:
            return
        word, rest = tokens[0].text, tokens[1:]
        if word.removeprefix("end") in _SCOPES and word.startswith("end"):
            self._scopes[1:] = self._scopes[1:-1]
        elif word == "for":
            self._loop(rest)
        elif word in ("macro", "call"):
            self._macro(rest, word)
        elif word in ("set", "with"):
            self._assignment(rest, word)
        elif word in ("import", "from"):
            source, *names = _split(rest, "as" if word == "import" else "import")
            self.expression(source)
            self._scopes[-1].update(dict.fromkeys(_names([token for part in names for token in part]), MODULE))
        elif word not in ("block", "filter"):
            self.expression(rest)

    def _loop(self, tokens: list[_JinjaToken]) -> None:
        targets, *_ = _split(tokens, "in")
        source, *conditions = _split(tokens[len(targets) + 1 :], "if")
        chain = self.expression(source)
        scope = dict.fromkeys(_names(targets), UNKNOWN)
        if scope and chain:
            scope[_names(targets)[-1]] = (*chain, ANY)
        self._scopes.append(scope)
        for condition in conditions:
            self.expression(condition)

    def _macro(self, tokens: list[_JinjaToken], word: str) -> None:
        """Only the brackets straight after `call` hold parameters."""
        if word == "macro" and tokens:
            self._scopes[-1][tokens[0].text] = MODULE
            tokens = tokens[1:]
        closing = len(tokens) - 1
        if word == "call":
            has_parameters = bool(tokens) and tokens[0].text == "("
            closing = next((n for n, token in enumerate(tokens) if token.text == ")"), -1) if has_parameters else -1
            self.expression(tokens[closing + 1 :])
        scope = {}
        for parameter in _split(tokens[1 : max(closing, 1)], ","):
            self.expression(parameter[2:])
            scope.update(dict.fromkeys(_names(parameter[:1]), UNKNOWN))
        self._scopes.append(scope)

    def _assignment(self, tokens: list[_JinjaToken], word: str) -> None:
        if word == "with":
            pairs = [(part[:1], part[2:]) for part in _split(tokens, ",")]
        else:
            left, *_ = _split(tokens, "=")
            right = tokens[len(left) + 1 :]
            targets, values = _split(left, ","), _split(right, ",")
            pairs = list(zip(targets, values, strict=True)) if len(targets) == len(values) else [(left, right)]
        assigned = {}
        for target, value in pairs:
            chain = self.expression(value)
            if not any(token.text == "." for token in target):
                assigned.update(dict.fromkeys(_names(target), chain if chain and len(target) == 1 else UNKNOWN))
        if word == "with":
            self._scopes.append({})
        self._scopes[-1].update(assigned)

    def expression(self, tokens: list[_JinjaToken]) -> Chain:
        """Returns what it ends by naming, which for a plain one such as `tables.rules` is what it stands for."""
        bound = {name: chain for scope in self._scopes for name, chain in scope.items()}
        reader = _ExpressionReader(tokens, bound)
        self.found += reader.read()
        return reader.chain


class _Opened(NamedTuple):
    """A bracket that is still open."""

    chain: Chain
    function: str
    position: int


class _ExpressionReader:
    def __init__(self, tokens: list[_JinjaToken], bound: dict[str, Chain]) -> None:
        self.tokens, self.bound, self.taken = tokens, bound, frozenset(bound)
        self.chain: Chain = ()
        self._compared: Chain = ()
        self._in_case: Callable[[str], str] = str
        self._open: list[_Opened] = []

    def _sign(self, index: int) -> str:
        """The word or sign there. A string is neither."""
        is_there = 0 <= index < len(self.tokens) and self.tokens[index].kind != "string"
        return self.tokens[index].text if is_there else ""

    def read(self) -> Iterator[JinjaName]:
        for index, token in enumerate(self.tokens):
            if token.kind == "string":
                yield self._string(token, index)
                self.chain = ()
            elif token.kind == "name":
                yield from self._name(token, index)
            else:
                self._follow_sign(token.text, index)

    def _name(self, token: _JinjaToken, index: int) -> Iterator[JinjaName]:
        before, after = self._sign(index - 1), self._sign(index + 1)
        is_applied = before == "|" or (before == "." and after == "(")
        if is_applied and token.text in _CASES:
            self._in_case = _CASES[token.text]
        elif before != "|" and token.text not in ("in", "not"):
            self._in_case = str
        if before == "." and after != "(":
            yield JinjaName("attribute", token.text, token.start, token.end, self.chain or UNKNOWN, "", self.taken)
            self.chain = (*(self.chain or UNKNOWN), token.text)
        elif before == "|" and token.text in _ONE_OF:
            self.chain = (*self.chain, ANY)
        elif before in (".", "|", "is") or (before == "not" and self._sign(index - 2) == "is") or after == "=":
            return
        elif token.text in _WORDS:
            self._compared = self.chain if token.text in ("in", "not") else ()
            self.chain = self.chain if token.text == "not" else ()
        elif token.text in self.bound:
            self.chain = self.bound[token.text]
        elif after == "(":
            self.chain = MODULE
        else:
            yield JinjaName("variable", token.text, token.start, token.end, (), "", self.taken)
            self.chain = (token.text,)

    def _string(self, token: _JinjaToken, index: int) -> JinjaName:
        name = JinjaName("string", token.text, token.start, token.end, self._compared, token.quote, self.taken)
        opened = self._open[-1] if self._open else _Opened((), "", -1)
        is_first = opened.position == index - 1
        is_subscript = self._sign(index - 1) == "[" and self._sign(index + 1) == "]" and bool(opened.chain)
        if is_subscript or (is_first and opened.function in ("get", "attr")):
            return name._replace(kind="key", receiver=opened.chain or UNKNOWN)
        if self._sign(index - 2) == "attribute" or (is_first and opened.function in _BY_ATTRIBUTE):
            return name._replace(kind="key", receiver=(*(opened.chain or UNKNOWN), ANY))
        if self._sign(index + 1) == ":" and self._sign(opened.position) == "{":
            return name._replace(kind="entry", receiver=())
        if self._compared or self._sign(index + 1) in ("==", "!=", "in"):
            in_case = self._in_case if self._compared else self._case_after(index)
            return name._replace(is_compared=True, in_case=in_case)
        return name._replace(receiver=(opened.function,))

    def _case_after(self, index: int) -> Callable[[str], str]:
        """For the string in `"main" == deck.key|lower`."""
        index += 3
        while self._sign(index) in (".", "|"):
            if self._sign(index + 1) in _CASES:
                return _CASES[self._sign(index + 1)]
            index += 2
        return str

    def _follow_sign(self, sign: str, index: int) -> None:
        if sign in ("(", "[", "{"):
            is_call = sign == "(" and index > 0 and self.tokens[index - 1].kind == "name"
            self._open.append(_Opened(self.chain, self._sign(index - 1) if is_call else "", index))
            self.chain = ()
        elif sign in (")", "]", "}") and self._open:
            self._close(self._open.pop(), sign, index)
        elif sign not in (".", "|"):
            if sign != ",":
                self._compared = self.chain if sign in ("==", "!=") else ()
            self.chain = ()

    def _close(self, opened: _Opened, sign: str, index: int) -> None:
        inside = self.tokens[opened.position + 1 : index]
        if opened.chain and (sign == "]" or opened.function == "get"):
            is_literal = bool(inside) and inside[0].kind == "string" and (len(inside) == 1 or sign == ")")
            is_slice = any(token.text == ":" for token in inside)
            self.chain = opened.chain if is_slice else (*opened.chain, inside[0].text if is_literal else ANY)
        elif opened.chain or sign != ")":
            self.chain = opened.chain
        self._compared = ()
