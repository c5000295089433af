"""All that card text can name: icons, keywords and other cards."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from cardgen.base.colors import Color
from cardgen.game.edition import Edition
from cardgen.game.icons import Icon, icon_key, is_icon
from cardgen.game.plurals import NUMBER, with_number
from cardgen.game.values import Value

UNKEYED = "\U000f0005"
"""Put before a keyword that is only a word, as in a card's name. It does what a designer's backslash does."""
IN_BRACES = r"[^{}\n]+(?:\{[^{}\n]+\}[^{}\n]*)*"
"""A pattern for what braces can hold, which in `{Mount 2{gold}}` has icons of its own."""
# Chinese, Japanese and Thai have no spaces, so their words can start and end anywhere.
_LETTER = r"[^\W\u0e00-\u0e7f\u2e80-\u9fff]"


@dataclass(frozen=True)
class Keyword:
    name: Value
    reminder: str = ""
    color: Color | None = None
    icon: Icon | None = None
    bold: bool = True
    italic: bool = False
    also: tuple[str, ...] = ()

    @property
    def takes_number(self) -> bool:
        return NUMBER in self.reminder


@dataclass(frozen=True, eq=False)
class Vocabulary:
    icons: Mapping[str, Icon] = field(default_factory=dict)
    symbols: Mapping[str, Icon] = field(default_factory=dict)
    """Literal tokens, such as `:gold:`, that stand for an icon."""
    keywords: tuple[Keyword, ...] = ()
    cards: Mapping[str, str] = field(default_factory=dict)
    """The name of each design that is printed, by its name and its id in lower case."""
    edition: Edition = field(default_factory=Edition)

    @cached_property
    def forms(self) -> dict[str, Keyword]:
        return {str(form): keyword for keyword in self.keywords for form in (keyword.name, *keyword.also)}

    @cached_property
    def bare_keyword(self) -> str:
        """A pattern for any keyword as a whole word."""
        forms = "|".join(map(re.escape, sorted(self.forms, key=len, reverse=True)))
        return rf"(?<!{_LETTER})(?:{forms})(?!{_LETTER})" if forms else "(?!)"

    def braced(self, typed: str) -> tuple[Keyword, str, str] | None:
        """For what is between braces: the keyword, the form that it is in, and its number or cost."""
        word, number = self.without_number(typed)
        for spelling, given in ((" ".join(typed.split()), ""), (word, number)):
            alike = (form for form in self.forms if form.casefold() == spelling.casefold())
            if form := spelling if spelling in self.forms else next(alike, ""):
                return self.forms[form], form, given
        return None

    def without_number(self, typed: str) -> tuple[str, str]:
        """`Poison 2` is a word and its number, and `Mount 2 {gold} {wood}` a word and its cost."""
        words = typed.split()
        symbols = "".join(f"|{re.escape(symbol)}" for symbol in self.symbols)
        amount = re.compile(rf"[+−$€£¥-]*(?:\d|\{{|[XYZN](?!\w){symbols})")
        splits = [
            (" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)) if amount.match(words[at])
        ]
        # A keyword may have a number in its own name, so the longest that is known comes first.
        known = {form.casefold() for form in self.forms}
        named = [split for split in splits if split[0].casefold() in known]
        if named:
            return named[-1]
        return splits[0] if splits else (typed.strip(), "")

    def reminder(self, keyword: Keyword, number: str) -> str:
        return with_number(keyword.reminder, number, self.edition) if keyword.takes_number else keyword.reminder

    def keywords_in(self, text: str) -> Iterator[Keyword]:
        for match in re.finditer(rf"\{{({IN_BRACES})\}}|(?<!\\){self.bare_keyword}", text):
            if match[1] is None:
                yield self.forms[match[0]]
            elif found := self.braced(match[1]):
                yield found[0]

    def tally(self, text: str) -> Counter[str]:
        """For a cost such as `{gold}{gold} 2{wood}`: how many of each icon. Nothing, if it has words in it too."""
        symbols = "".join(f"|{re.escape(symbol)}" for symbol in sorted(self.symbols, key=len, reverse=True))
        some = rf"(?:([0-9]{{1,9}}) ?[x×]? ?)?(\{{[^{{}}]+\}}{symbols})"
        found: Counter[str] = Counter()
        if re.sub(some, "", text).strip(" +,"):
            return found
        for number, icon in re.findall(some, text):
            if icon not in self.symbols and not is_icon(icon[1:-1], self.icons):
                return Counter()
            found[icon if icon in self.symbols else icon_key(icon[1:-1])] += int(number or 1)
        return found

    def unkeyed(self, text: str) -> str:
        pattern = rf"(\{{{IN_BRACES}\}})|(?<!\\){self.bare_keyword}"
        return re.sub(pattern, lambda match: match[1] or UNKEYED + match[0], text)
