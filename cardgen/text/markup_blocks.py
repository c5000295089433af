"""Finds the lines of card text that are a list's items, dividers, headings or a table's rows."""

import itertools
import re
from collections.abc import Iterator

from cardgen.text.markup_tokens import NEWLINE, MarkupToken, Tokenizer, styled

_BREAK = re.compile(rf"\n|(?<!\\)(?:{NEWLINE})")
_BLOCK = re.compile(
    r" *(?:(?P<rule>-{3,} *$)|(?P<item>[-•]|\d{1,2}\.) +(?=\S)|(?P<heading>#{1,3}) +(?=\S)|(?P<row>\|)(?=.*\| *$))"
)
_SIGNED = re.compile(r" *([+−–-]) *")
_AMOUNT = re.compile(r"\**(?:[$€£]?\d|[XYZN]\b)")
_LEVEL_INDENT = 2
"""The spaces that make an item part of the one above. One alone may only be a space beside a typed `\\n`."""
_RULING = re.compile(r" *:?-+:? *")
_ALIGNS = {(True, True): "center", (False, True): "end"}


def block_tokens(text: str, tokenizer: Tokenizer, starts_line: bool) -> Iterator[MarkupToken]:
    """One line by itself is left alone, since `- 2` may be a number and `---` may mean none."""
    lines = _BREAK.split(text)
    found = [_BLOCK.match(line) if number or starts_line else None for number, line in enumerate(lines)]
    for number in _subtractions(lines):
        found[number] = None
    if not any(found) or sum(bool(line.strip()) for line in lines) < 2:
        yield from tokenizer.tokens(text)
        return
    runs = itertools.groupby(zip(lines, found, strict=True), lambda pair: pair[1] and pair[1].lastgroup)
    for number, (kind, run) in enumerate(runs):
        alike = list(run)
        yield from [MarkupToken("text", "\n")] if number else []
        if kind is None:
            yield from tokenizer.tokens("\n".join(line for line, _ in alike))
        elif kind == "row":
            yield from _as_lines(_table([line for line, _ in alike], tokenizer))
        elif kind == "item":
            yield from _as_lines(_items([match for _, match in alike if match], tokenizer))
        else:
            yield from _as_lines(_line(match, tokenizer) for _, match in alike if match)


def _subtractions(lines: list[str]) -> Iterator[int]:
    """The lines where a dash before a number is a minus, and not a bullet.

    It is a bullet only in what is plainly a list: beside items that are words, or among the choices after a colon.
    """
    signs = [_SIGNED.match(line) for line in lines]
    has_plus = any(sign and sign[1] == "+" for sign in signs)
    for is_signed, run in itertools.groupby(range(len(lines)), lambda number: bool(signs[number])):
        numbers = list(run)
        if not is_signed:
            continue
        amounts = [number for number in numbers if _AMOUNT.match(_SIGNED.sub("", lines[number], count=1))]
        above = "".join(lines[: numbers[0]]).rstrip(" *")
        are_choices = len(numbers) > 1 and above.endswith(":")
        if has_plus or (amounts == numbers and not are_choices):
            yield from amounts


def _items(starts: list[re.Match[str]], tokenizer: Tokenizer) -> Iterator[list[MarkupToken]]:
    indents: list[int] = []
    for start in starts:
        indent = start.start("item")
        while indents and indent < indents[-1] + _LEVEL_INDENT:
            indents.pop()
        bullet = MarkupToken("text", start["item"].replace("-", "•"), mark="item", depth=len(indents))
        yield [bullet, *tokenizer.tokens(start.string[start.end() :])]
        indents.append(indent)


def _as_lines(lines: Iterator[list[MarkupToken]]) -> Iterator[MarkupToken]:
    for number, line in enumerate(lines):
        yield from [MarkupToken("text", "\n"), *line] if number else line


def _rule() -> list[MarkupToken]:
    return [MarkupToken("text", "-", mark="rule")]


def _line(start: re.Match[str], tokenizer: Tokenizer) -> list[MarkupToken]:
    return styled(list(tokenizer.tokens(start.string[start.end() :])), "heading") if start["heading"] else _rule()


def _table(lines: list[str], tokenizer: Tokenizer) -> Iterator[list[MarkupToken]]:
    rows = [re.split(r"(?<!\\)\|", line.strip()[1:-1]) for line in lines]
    ruling = rows.pop(1) if len(rows) > 1 and all(map(_RULING.fullmatch, rows[1])) else []
    aligns = [_ALIGNS.get((cell.strip()[0] == ":", cell.strip()[-1] == ":"), "start") for cell in ruling]
    for number, row in enumerate(rows):
        tokens = []
        for cell, align in zip(row, itertools.chain(aligns, itertools.repeat("start")), strict=False):
            tokens += [MarkupToken("text", "|", mark=align), *tokenizer.tokens(cell.strip().replace(r"\|", "|"))]
        yield from [styled(tokens, "b"), _rule()] if ruling and not number else [tokens]
