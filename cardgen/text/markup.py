"""Card text in; runs of plain text and icons out. Whatever is not clearly markup is text."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cardgen.base.colors import Color
from cardgen.base.diagnostics import Problem
from cardgen.game.icons import Icon
from cardgen.game.vocabulary import Vocabulary
from cardgen.text.markup_blocks import block_tokens
from cardgen.text.markup_tokens import Token, Tokenizer

_SCALES = {"small": 0.82, "sup": 0.66, "sub": 0.66, "heading": 1.15}
_RISES = {"sup": 0.36, "sub": -0.14}
_LINES = {"u": "underline", "s": "line-through"}


class Fragment(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: Icon | None = None
    color: Color | None = None
    scale: float = 1
    rise: float = 0
    """In ems of the text round it."""
    lines: tuple[str, ...] = ()
    mark: str = ""
    """What it starts: an `item` of a list, a `rule`, or a table's cell with this alignment."""
    link: str = ""
    is_code: bool = False


class Parsed(NamedTuple):
    fragments: list[Fragment]
    problems: list[Problem]
    cards: list[str]
    """The cards that it names, as their keys in the vocabulary."""


def parse_markup(text: str, vocabulary: Vocabulary, blocks: bool = False, starts_line: bool = True) -> Parsed:
    """With `blocks`, lines can be lists, dividers, headings and tables."""
    tokenizer = Tokenizer(vocabulary)
    tokens = list(block_tokens(text, tokenizer, starts_line) if blocks else tokenizer.tokens(text))
    _pair(tokens)
    depth: Counter[str] = Counter()
    colors: list[Color | None] = [None]
    look, fragments = Fragment(""), []
    for token in tokens:
        if not token.switch:
            fragments.append(look._replace(text=token.text, icon=token.icon, mark=token.mark))
            continue
        style, opens = token.switch[1:], token.switch[0] == "+"
        depth[style] += 1 if opens else -1
        if style == "color":
            colors = [*colors, token.color] if opens else colors[:-1]
        look = _look([style for style, count in depth.items() if count > 0], colors[-1])
    return Parsed(fragments, tokenizer.problems, tokenizer.cards)


def _look(styles: list[str], color: Color | None) -> Fragment:
    scale = min((_SCALES[style] for style in styles if style in _SCALES), default=1)
    rise, lines = sum(_RISES.get(style, 0) for style in styles), tuple(_LINES[s] for s in styles if s in _LINES)
    return Fragment("", "b" in styles or "heading" in styles, "i" in styles, None, color, scale, rise, lines)


def plain_text(text: str, vocabulary: Vocabulary) -> str:
    """As it reads, with each icon as its name."""
    return spelt_out(parse_markup(text, vocabulary).fragments)


def spelt_out(fragments: Iterable[Fragment]) -> str:
    return "".join((each.icon.name if each.text else "") if each.icon else each.text for each in fragments)


def _pair(tokens: list[Token]) -> None:
    """Switch a style on and off at markers that have a partner. The rest stay as typed."""
    waiting: dict[str, list[Token]] = {}
    for index, token in enumerate(tokens):
        if token.kind == "text" and "\n\n" in token.text:
            waiting["*"], waiting["**"] = [], []
        elif token.kind == "tag":
            closes = token.text.startswith("</")
            _meet(token, waiting.setdefault(token.style, []), token.style, opens=not closes, closes=closes)
        elif token.kind in ("open", "close", "either"):
            markers = [token]
            if token.text == "***":
                token.text, tokens[index + 1].text = "**", "*"
                markers.append(tokens[index + 1])
            for marker in markers:
                style, others = "b" if marker.text == "**" else "i", waiting.setdefault(marker.text, [])
                _meet(marker, others, style, opens=token.kind != "close", closes=token.kind != "open")


def _meet(token: Token, waiting: list[Token], style: str, opens: bool, closes: bool) -> None:
    if closes and waiting:
        waiting.pop().switch, token.switch = f"+{style}", f"-{style}"
    elif opens:
        waiting.append(token)
