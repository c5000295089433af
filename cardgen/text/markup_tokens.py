"""Cuts card text at its signs, and looks up the icons, keywords and cards that it names."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from html.entities import html5

from cardgen.base.colors import Color, parse_color
from cardgen.base.diagnostics import Problem, did_you_mean
from cardgen.game.icons import Icon, find_icon, is_icon
from cardgen.game.vocabulary import IN_BRACES, UNKEYED, Keyword, Vocabulary
from cardgen.text.foreign_markup import FOREIGN, foreign_markup

NEWLINE = r"\\n|(?i:<br\s*/?>)"
_STYLES = {"strong": "b", "em": "i", "strike": "s", "del": "s", "colour": "color"}
TAG = r"(?i:</?(?:b|i|u|s|strong|em|strike|del|small|sup|sub)>|</colou?r>|<colou?r[ =][^<>]+>)"
_ENTITY = r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[A-Za-z]\w{1,31});"
_ICON_NAME = re.compile(r"[\w -]*[^\W\d_][\w -]*")
NO_BREAK_SPACE = "\u00a0"
_LIKE_A_KEYWORD = re.compile(r"\s*(?:[^\W\d_]+(?:['’-][^\W\d_]+)*\s+){1,2}(?:[+−-]?\d+|X)\s*")
"""A word or two and a number, as in `{Plunder 2}`."""
_MOST_NAMED = 500


@dataclass
class MarkupToken:
    kind: str
    text: str = ""
    icon: Icon | None = None
    switch: str = ""
    """"+b", "-i" and so on, once the token has found its partner."""
    style: str = ""
    color: Color | None = None
    mark: str = ""
    depth: int = 0
    problem: Problem | None = None


def styled(tokens: list[MarkupToken], *styles: str, color: Color | None = None) -> list[MarkupToken]:
    opening = (MarkupToken("paired", switch=f"+{style}", color=color) for style in styles)
    return [*opening, *tokens, *(MarkupToken("paired", switch=f"-{style}") for style in styles)]


@lru_cache(maxsize=8)
def _pattern(vocabulary: Vocabulary) -> re.Pattern[str]:
    symbols = "|".join(re.escape(symbol) for symbol in sorted(vocabulary.symbols, key=len, reverse=True))
    keyword = vocabulary.bare_keyword
    return re.compile(
        (f"(?P<symbol>{symbols})|" if symbols else "")
        + rf"[\\{UNKEYED}](?P<escaped>[*{{}}\\<]|{_ENTITY}|{FOREIGN}|{keyword})"
        + rf"|(?P<newline>{NEWLINE})"
        + rf"|(?P<tag>{TAG})|(?P<foreign>{FOREIGN})|(?P<entity>{_ENTITY})"
        + rf"|(?P<braces>(?<!\{{)\{{{IN_BRACES}\}}(?!\}}))"
        + r"|(?P<stars>\*+)"
        + (rf"|(?P<keyword>{keyword})|(?P<stray>{UNKEYED})" if vocabulary.keywords else "")
    )


class Tokenizer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.cards: list[str] = []
        self._within: list[str] = []
        self._named = 0

    def tokens(self, text: str) -> Iterator[MarkupToken]:
        position, pattern = 0, _pattern(self.vocabulary)
        while match := pattern.search(text, position):
            if match.start() > position:
                yield MarkupToken("text", text[position : match.start()])
            try:
                found, position = self._tokens_at(match)
            except Problem as problem:
                problem.typed = match[0]
                found, position = [MarkupToken("text", match[0], problem=problem)], match.end()
            yield from found
        if position < len(text):
            yield MarkupToken("text", text[position:])

    def _tokens_at(self, match: re.Match[str]) -> tuple[list[MarkupToken], int]:
        """They come with the place where the text goes on."""
        text, typed, (start, end) = match.string, match[0], match.span()
        match match.lastgroup:
            case "symbol":
                return [MarkupToken("text", typed, self.vocabulary.symbols[typed])], end
            case "escaped":
                return [MarkupToken("text", match["escaped"])], end
            case "newline":
                return [MarkupToken("text", "\n")], end
            case "tag":
                return [_tag(typed)], end
            case "foreign":
                raise foreign_markup(typed)
            case "entity":
                return [MarkupToken("text", _character(typed))], end
            case "stars":
                return list(_stars(typed, text[max(0, start - 1) : start], text[end : end + 3])), end
            case "keyword":
                keyword = self.vocabulary.forms[typed]
                number = re.match(r" (\d+|X)\b", text[end:]) if keyword.takes_number else None
                after = [MarkupToken("text", number[1])] if number else []
                return list(_keyword(keyword, typed, after)), end + (number.end() if number else 0)
            case "braces":
                found = self._braced(typed[1:-1])
                return (found, end) if found else ([MarkupToken("text", "{")], start + 1)
        return [], end

    def _braced(self, inside: str) -> list[MarkupToken]:
        """Nothing, if the braces are only text."""
        vocabulary, word = self.vocabulary, self.vocabulary.without_number(inside)[0]
        if card := re.fullmatch(r"(?i)\s*card\s*:(.*)", inside):
            return self._card(card[1].strip())
        if inside.startswith("="):
            hint = f"in a template or a rulebook, write {{{{ {inside[1:].strip()} }}}}"
            raise Problem("unknown-field", f"{{{inside}}} works only in a card's own fields", hint)
        is_an_icon = is_icon(inside, vocabulary.icons)
        if (found := vocabulary.braced(inside)) and (found[1] in inside or not is_an_icon):
            return self._reminding(*found)
        if not is_an_icon and (hint := did_you_mean(word, vocabulary.forms)):
            raise Problem("unknown-keyword", f'there is no keyword or icon called "{word}"', hint)
        if inside.endswith("}") and is_icon(inside[inside.rindex("{") + 1 : -1], vocabulary.icons):
            hint = "add it under `keywords:`, or leave out the outer braces"
            raise Problem("unknown-keyword", f'there is no keyword called "{word}"', hint)
        if not is_an_icon and _LIKE_A_KEYWORD.fullmatch(inside):
            hint = f"add it to the game's keywords; or, to print it with its braces, type \\{{{inside}}}"
            raise Problem("unknown-keyword", f'there is no keyword called "{word}"', hint)
        if is_an_icon or (" " not in inside and _ICON_NAME.fullmatch(inside)):
            return [MarkupToken("text", f"{{{inside}}}", find_icon(inside, vocabulary.icons))]
        return []

    def _card(self, typed: str) -> list[MarkupToken]:
        cards = self.vocabulary.cards
        if (name := cards.get(typed.casefold())) is None:
            hint = did_you_mean(typed, cards.values(), "it may have been renamed or removed, or have a count of 0")
            raise Problem("unknown-card", f'no card that is printed is called "{typed}"', hint)
        self.cards.append(typed.casefold())
        return self._inner(f"card: {name}", self.vocabulary.unkeyed(name))

    def _reminding(self, keyword: Keyword, form: str, number: str) -> list[MarkupToken]:
        if keyword.takes_number and not number:
            raise Problem("unknown-keyword", f"{form} needs its number", f"write it like {{{form} 2}}")
        tokens = _keyword(keyword, form, list(self.tokens(number)))
        if keyword.reminder:
            reminder = self._inner(keyword.name, f"({self.vocabulary.reminder(keyword, number).strip()})")
            tokens += [MarkupToken("text", " "), *styled(reminder, "i")]
        return tokens

    def _inner(self, name: str, text: str) -> list[MarkupToken]:
        self._named += 1
        if name in self._within or self._named > _MOST_NAMED or len(self._within) > 20:
            circle = " > ".join([*self._within, name])
            raise Problem("circular", f"these name each other without end: {circle}", "leave out one pair of braces")
        self._within.append(name)
        try:
            return list(self.tokens(text))
        finally:
            self._within.pop()


def _keyword(keyword: Keyword, form: str, number: list[MarkupToken]) -> list[MarkupToken]:
    icon = [MarkupToken("text", "", keyword.icon)] if keyword.icon else []
    styles = (style for style, on in (("b", keyword.bold), ("i", keyword.italic), ("color", keyword.color)) if on)
    before, after = NO_BREAK_SPACE if icon else "", NO_BREAK_SPACE if number else ""
    word = MarkupToken("text", before + form + after)
    return styled([*icon, word, *number], *styles, color=keyword.color)


def _character(entity: str) -> str:
    """Text such as `R&D;` is no entity. A template may have put one that is into capitals."""
    if entity.startswith("&#"):
        return html.unescape(entity)
    return html5.get(entity[1:]) or html5.get(entity[1:].lower()) or entity


def _tag(typed: str) -> MarkupToken:
    name, _, color = typed.strip("</>").replace("=", " ").partition(" ")
    style = _STYLES.get(name.casefold(), name.casefold())
    return MarkupToken("tag", typed, style=style, color=parse_color(color.strip(" \"'")) if color else None)


def _stars(run: str, before: str, following: str) -> Iterator[MarkupToken]:
    """Stricter than Markdown, because `2*3`, `X*2` and `*/*` are sums and stats on a card."""

    def is_edge(outside: str, inside: str) -> bool:
        multiplies = outside.isdigit() or (len(run) == 1 and outside.isascii() and outside.isalpha())
        return bool(inside.strip()) and not multiplies and inside != "/"

    after = following[:1]
    ends_phrase = after in ".,;:!?)" and following != "..."
    opens = is_edge(before, after) and not ends_phrase and not (len(run) == 1 and before == ")")
    closes = is_edge(after, before) and before != "("
    kind = "either" if opens and closes else "open" if opens else "close" if closes else "text"
    yield MarkupToken(kind if len(run) <= 3 else "text", run)
    if len(run) == 3:
        # A spare token, in case this run opens or closes both bold and italic.
        yield MarkupToken("spare")
