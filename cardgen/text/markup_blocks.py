"""Finds the lines of card text that are a list's items, dividers, headings or a table's rows."""

import itertools
import re
from collections.abc import Iterator

from cardgen.text.markup_tokens import NEWLINE, Token, Tokenizer, styled

_BREAK = re.compile(rf"\n|(?<!\\)(?:{NEWLINE})")
_BLOCK = re.compile(
    r" *(?:(?P<rule>-{3,} *$)|(?P<item>[-•]|\d{1,2}\.) +(?=\S)|(?P<heading>#{1,3}) +(?=\S)|(?P<row>\|)(?=.*\| *$))"
)
_RULING = re.compile(r" *:?-+:? *")
_ALIGNS = {(True, True): "center", (False, True): "end"}


def block_tokens(text: str, tokenizer: Tokenizer, starts_line: bool) -> Iterator[Token]:
    """One line by itself is left alone, since `- 2` may be a number and `---` may mean none."""
    lines = _BREAK.split(text)
    found = [_BLOCK.match(line) if number or starts_line else None for number, line in enumerate(lines)]
    if not any(found) or sum(bool(line.strip()) for line in lines) < 2:
        yield from tokenizer.tokens(text)
        return
    runs = itertools.groupby(zip(lines, found, strict=True), lambda pair: pair[1] and pair[1].lastgroup)
    for number, (kind, run) in enumerate(runs):
        alike = list(run)
        yield from [Token("text", "\n")] if number else []
        if kind is None:
            yield from tokenizer.tokens("\n".join(line for line, _ in alike))
        elif kind == "row":
            yield from _as_lines(_table([line for line, _ in alike], tokenizer))
        else:
            yield from _as_lines(_line(match, line, tokenizer) for line, match in alike if match)


def _as_lines(lines: Iterator[list[Token]]) -> Iterator[Token]:
    for number, line in enumerate(lines):
        yield from [Token("text", "\n"), *line] if number else line


def _rule() -> list[Token]:
    return [Token("text", "-", mark="rule")]


def _line(start: re.Match[str], line: str, tokenizer: Tokenizer) -> list[Token]:
    rest = list(tokenizer.tokens(line[start.end() :]))
    if start["item"]:
        return [Token("text", start["item"].replace("-", "•"), mark="item"), *rest]
    return styled(rest, "heading") if start["heading"] else _rule()


def _table(lines: list[str], tokenizer: Tokenizer) -> Iterator[list[Token]]:
    rows = [re.split(r"(?<!\\)\|", line.strip()[1:-1]) for line in lines]
    ruling = rows.pop(1) if len(rows) > 1 and all(map(_RULING.fullmatch, rows[1])) else []
    aligns = [_ALIGNS.get((cell.strip()[0] == ":", cell.strip()[-1] == ":"), "start") for cell in ruling]
    for number, row in enumerate(rows):
        tokens = []
        for cell, align in zip(row, itertools.chain(aligns, itertools.repeat("start")), strict=False):
            tokens += [Token("text", "|", mark=align), *tokenizer.tokens(cell.strip().replace(r"\|", "|"))]
        yield from [styled(tokens, "b"), _rule()] if ruling and not number else [tokens]
