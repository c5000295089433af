"""Card text in; runs of plain text and icons out. Whatever is not clearly markup is text."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from cardgen.base.diagnostics import Problem
from cardgen.game.icons import Icon, find_icon, is_icon


@dataclass(frozen=True)
class Fragment:
    text: str
    bold: bool = False
    italic: bool = False
    icon: Icon | None = None


@dataclass
class _Token:
    kind: str
    text: str
    icon: Icon | None = None
    switch: str = ""
    """"+b", "-i" and so on, once the token has found its partner."""


_MARKUP = (
    r"\\(?P<escaped>[*{}\\<])"
    r"|(?P<newline>\\n|(?i:<br\s*/?>))"
    r"|(?P<tag>(?i:</?(?:b|i|strong|em)>))"
    r"|(?P<icon>(?<!\{)\{[\w -]*[^\W\d_][\w -]*\}(?!\}))"
    r"|(?P<stars>\*+)"
)


@lru_cache(maxsize=8)
def _pattern(symbols: tuple[str, ...]) -> re.Pattern[str]:
    literal = "|".join(re.escape(symbol) for symbol in sorted(symbols, key=len, reverse=True))
    return re.compile(f"(?P<symbol>{literal})|{_MARKUP}" if symbols else _MARKUP)


def parse_markup(
    text: str, icons: Mapping[str, Icon], symbols: Mapping[str, Icon]
) -> tuple[list[Fragment], list[Problem]]:
    """The fragments, and what is wrong with them."""
    problems: list[Problem] = []
    tokens = list(_tokens(text, icons, symbols, problems))
    _pair(tokens)
    depth = {"b": 0, "i": 0}
    fragments: list[Fragment] = []
    for token in tokens:
        if token.switch:
            depth[token.switch[1]] += 1 if token.switch[0] == "+" else -1
        else:
            fragments.append(Fragment(token.text, depth["b"] > 0, depth["i"] > 0, token.icon))
    return fragments, problems


def _tokens(
    text: str, icons: Mapping[str, Icon], symbols: Mapping[str, Icon], problems: list[Problem]
) -> Iterator[_Token]:
    position = 0
    for match in _pattern(tuple(symbols)).finditer(text):
        if match.start() > position:
            yield _Token("text", text[position : match.start()])
        position, typed = match.end(), match[0]
        if match.lastgroup == "symbol":
            yield _Token("text", typed, symbols[typed])
        elif match.lastgroup == "escaped":
            yield _Token("text", match["escaped"])
        elif match.lastgroup == "newline":
            yield _Token("text", "\n")
        elif match.lastgroup == "tag":
            yield _Token("tag", typed)
        elif match.lastgroup == "stars":
            yield from _stars(typed, text[max(0, match.start() - 1) : match.start()], text[position : position + 3])
        elif " " in typed and not is_icon(typed[1:-1], icons):
            yield _Token("text", typed)
        else:
            try:
                yield _Token("text", typed, find_icon(typed[1:-1], icons))
            except Problem as problem:
                problem.typed = typed
                problems.append(problem)
                yield _Token("text", typed)
    if position < len(text):
        yield _Token("text", text[position:])


def _stars(run: str, before: str, following: str) -> Iterator[_Token]:
    """Stricter than Markdown, because `2*3`, `X*2` and `*/*` are sums and stats on a card."""

    def is_edge(outside: str, inside: str) -> bool:
        multiplies = outside.isdigit() or (len(run) == 1 and outside.isascii() and outside.isalpha())
        return bool(inside.strip()) and not multiplies and inside != "/"

    after = following[:1]
    ends_phrase = after in ".,;:!?)" and following != "..."
    opens = is_edge(before, after) and not ends_phrase and not (len(run) == 1 and before == ")")
    closes = is_edge(after, before) and before != "("
    kind = "either" if opens and closes else "open" if opens else "close" if closes else "text"
    yield _Token(kind if len(run) <= 3 else "text", run)
    if len(run) == 3:
        # A spare token, in case this run opens or closes both bold and italic.
        yield _Token("spare", "")


def _pair(tokens: list[_Token]) -> None:
    """Switch emphasis on and off at markers that have a partner. The rest stay as typed."""
    waiting: dict[str, list[_Token]] = {"**": [], "*": [], "<b": [], "<i": []}
    for index, token in enumerate(tokens):
        if token.kind == "text" and "\n\n" in token.text:
            waiting["*"], waiting["**"] = [], []
        elif token.kind == "tag":
            style = "b" if token.text.casefold().strip("</>") in ("b", "strong") else "i"
            _meet(token, waiting[f"<{style}"], style, opens="/" not in token.text, closes="/" in token.text)
        elif token.kind in ("open", "close", "either"):
            markers = [token]
            if token.text == "***":
                token.text, tokens[index + 1].text = "**", "*"
                markers.append(tokens[index + 1])
            for marker in markers:
                style = "b" if marker.text == "**" else "i"
                _meet(marker, waiting[marker.text], style, opens=token.kind != "close", closes=token.kind != "open")


def _meet(token: _Token, waiting: list[_Token], style: str, opens: bool, closes: bool) -> None:
    if closes and waiting:
        waiting.pop().switch, token.switch = f"+{style}", f"-{style}"
    elif opens:
        waiting.append(token)
