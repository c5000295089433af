"""Card text in; runs of plain text and icons out. Whatever is not clearly markup is text."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.base.colors import Color
from cardgen.base.diagnostics import Problem
from cardgen.game.icons import Icon
from cardgen.game.vocabulary import Vocabulary
from cardgen.text.foreign_markup import unpaired_tag
from cardgen.text.markup_blocks import block_tokens
from cardgen.text.markup_tokens import NO_BREAK_SPACE, MarkupToken, Tokenizer

_SCALES = {"small": 0.82, "sup": 0.66, "sub": 0.66, "heading": 1.15}
_RISES = {"sup": 0.36, "sub": -0.14}
_LINES = {"u": "underline", "s": "line-through"}
_COMMENT = re.compile(r"(?s)(?<!\\)<!--(?:(?!<!--).)*?-->")
_PARAGRAPH = re.compile(r"(?is)(?<!\\)<p>((?:(?!<p>).)*?)</p>")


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
    depth: int = 0
    """How many lists lie round the one that it is an item of."""


class Parsed(NamedTuple):
    fragments: list[Fragment]
    problems: list[Problem]
    cards: list[str]
    """The cards that it names, as their keys in the vocabulary."""


def parse_markup(text: str, vocabulary: Vocabulary, blocks: bool = False, starts_line: bool = True) -> Parsed:
    """With `blocks`, lines can be lists, dividers, headings and tables."""
    tokenizer, text = Tokenizer(vocabulary), _without_wrappers(text)
    tokens = list(block_tokens(text, tokenizer, starts_line) if blocks else tokenizer.tokens(text))
    return _parsed([tokens], [tokenizer])[0]


def parse_pieces(texts: Sequence[str], vocabulary: Vocabulary) -> list[Parsed]:
    """For prose that comes in pieces, where a tag that opens in one may close in another."""
    tokenizers = [Tokenizer(vocabulary) for _ in texts]
    pieces = [list(each.tokens(_without_wrappers(text))) for each, text in zip(tokenizers, texts, strict=True)]
    return _parsed(pieces, tokenizers)


def _without_wrappers(text: str) -> str:
    """The comments and paragraphs of text that was copied from a web page."""
    if "<" not in text:
        return text
    parts = _PARAGRAPH.split(_COMMENT.sub("", text))
    if len(parts) == 1:
        return parts[0]
    return "\n\n".join(part.strip() for part in parts if part.strip())


def _parsed(pieces: list[list[MarkupToken]], tokenizers: list[Tokenizer]) -> list[Parsed]:
    for tokens in pieces:
        _pair_stars(tokens)
    _pair_tags([token for tokens in pieces for token in tokens if token.kind == "tag"])
    opened: Counter[str] = Counter()
    colors: list[Color | None] = [None]
    look, parsed = Fragment(""), []
    for tokens, tokenizer in zip(pieces, tokenizers, strict=True):
        fragments = []
        for token in tokens:
            if not token.switch:
                fragments.append(look._replace(text=token.text, icon=token.icon, mark=token.mark, depth=token.depth))
                continue
            style, opens = token.switch[1:], token.switch[0] == "+"
            opened[style] += 1 if opens else -1
            if style == "color":
                colors = [*colors, token.color] if opens else colors[:-1]
            look = _look([style for style, count in opened.items() if count > 0], colors[-1])
        parsed.append(Parsed(fragments, [token.problem for token in tokens if token.problem], tokenizer.cards))
    return parsed


def _look(styles: list[str], color: Color | None) -> Fragment:
    scale = min((_SCALES[style] for style in styles if style in _SCALES), default=1)
    rise, lines = sum(_RISES.get(style, 0) for style in styles), tuple(_LINES[s] for s in styles if s in _LINES)
    return Fragment("", "b" in styles or "heading" in styles, "i" in styles, None, color, scale, rise, lines)


def plain_text(text: str, vocabulary: Vocabulary) -> str:
    """As it reads, with each icon as its name."""
    return spelt_out(parse_markup(text, vocabulary).fragments)


def spelt_out(fragments: Iterable[Fragment]) -> str:
    """A keyword's icon says no more than its word, so it is left out, with the space after it."""
    parts, follows_icon = [], False
    for each in fragments:
        if each.icon:
            parts.append(each.icon.name if each.text else "")
        else:
            parts.append(each.text.removeprefix(NO_BREAK_SPACE) if follows_icon else each.text)
        follows_icon = bool(each.icon) and not each.text
    return "".join(parts)


def _pair_tags(tags: list[MarkupToken]) -> None:
    waiting: dict[str, list[MarkupToken]] = {}
    for tag in tags:
        closes = tag.text.startswith("</")
        _meet(tag, waiting.setdefault(tag.style, []), tag.style, opens=not closes, closes=closes)
    for tag in tags:
        if not tag.switch:
            tag.problem = unpaired_tag(tag.text)


def _pair_stars(tokens: list[MarkupToken]) -> None:
    """Switch a style on and off at stars that have a partner. The rest stay as typed, as a footnote's does."""
    waiting: dict[str, list[MarkupToken]] = {}
    for index, token in enumerate(tokens):
        if token.kind == "text" and "\n\n" in token.text:
            waiting["*"], waiting["**"] = [], []
        elif token.kind in ("open", "close", "either"):
            markers = [token]
            if token.text == "***":
                token.text, tokens[index + 1].text = "**", "*"
                markers.append(tokens[index + 1])
            for marker in markers:
                style, others = "b" if marker.text == "**" else "i", waiting.setdefault(marker.text, [])
                _meet(marker, others, style, opens=token.kind != "close", closes=token.kind != "open")


def _meet(token: MarkupToken, waiting: list[MarkupToken], style: str, opens: bool, closes: bool) -> None:
    if closes and waiting:
        waiting.pop().switch, token.switch = f"+{style}", f"-{style}"
    elif opens:
        waiting.append(token)
