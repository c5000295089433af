"""`avoid:` and `nouns:`: the game's own terms, used the same way everywhere."""

import re
from collections.abc import Callable, Iterator

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.reading import read_text
from cardgen.check.context import CardGroup, Context
from cardgen.game.schema import types
from cardgen.game.schema.checks import AvoidCheck, NounsCheck, WordingCheck
from cardgen.game.values import Entries, Node, Value

_RULEBOOK = "the rulebook"
_FIELDS = ("name", "text", "flavor")
# In "a level 2 card" the number is a label, and counts nothing.
_NOT_A_LABEL = "".join(rf"(?<!\b{word}\s)" for word in ("level", "tier", "rank", "cost", "phase", "stage", "step"))
_NUMBER = _NOT_A_LABEL + r"(?<![\w.,/–-])(\d+|one|two|three|four|five|six|seven|eight|nine|ten)"
_NOT_PLURALS = {"as", "is", "has", "was", "plus", "this", "its", "unless", "less", "across", "always", "towards"}


def _passages(entry: WordingCheck, context: Context) -> Iterator[tuple[str, str, Origin]]:
    """Each printed text without its markup, with whose it is and where."""
    game = context.game
    designs = (*(design for deck in game.components() for design in deck.printed), *game.pool)
    everything = [CardGroup("the game", designs, tuple(game.components()))]
    fields = [context.field(name, everything) for name in entry.fields] or _FIELDS
    for design in designs:
        for field in fields:
            if design.text(field):
                yield _plain(design.text(field)), design.name, design.origin_of(field)
    for path in game.markdown_files():
        source = read_text(path, context.report)
        prose = re.sub(
            r"(?s)\{[{%#].*?[}%#]\}|<!--.*?-->|\]\(.*?\)", lambda code: "§" + "\n" * code[0].count("\n"), source
        )
        for number, line in enumerate(prose.split("\n"), 1):
            yield _plain(line), _RULEBOOK, Origin(shown(path), number)


def _named(whose: str) -> str:
    return whose if whose is _RULEBOOK else f'"{whose}"'


def _plain(text: str) -> str:
    return re.sub(r"\{[\w -]+\}", "", re.sub(r"\*+|</?\w+>", "", re.sub(r"\\n|<br ?/?>", "\n", text)))


def _words(node: Node, usual: Callable[[str], str]) -> dict[str, str]:
    """Words, each with the one that goes with it: as typed, or else the `usual`."""
    typed = node if isinstance(node, Entries) else dict.fromkeys(types.texts(node), Value("", node.origin))
    if not all(word.strip() for word in typed):
        raise Problem("wrong-kind", "a word is needed here, not a blank", "remove the empty entry", node.origin)
    return {word: types.text(other) or usual(word) for word, other in typed.items()}


def check_terms(entry: AvoidCheck, context: Context) -> None:
    terms = _words(entry.avoid, lambda term: "")
    # Replacements come first, so that "Hit Points" may replace "points".
    wanted = "|".join(re.escape(term) for term in terms.values() if term) or "(?!)"
    patterns = {term: re.compile(rf"(?<!\w)(?:(?:{wanted})|(?P<bad>(?i:{re.escape(term)}s?)))(?!\w)") for term in terms}
    for text, whose, origin in _passages(entry, context):
        for term, pattern in patterns.items():
            if typed := next((match["bad"] for match in pattern.finditer(text) if match["bad"]), None):
                hint = f'write "{terms[term]}"' if terms[term] else "put it another way"
                about = f"{term} in {whose}"
                context.report.warning("avoided-term", origin, f'{_named(whose)} says "{typed}"', hint, about=about)


def check_nouns(entry: NounsCheck, context: Context) -> None:
    nouns = _words(entry.nouns, lambda one: f"{one}s")
    names = {" ".join(name.casefold().split()[:2]) for name in context.variables.shared["cards"]}
    for text, whose, origin in _passages(entry, context):
        for one, many in nouns.items():
            pattern = rf"(?i){_NUMBER}\s+(?:more\s+)?({re.escape(many)}|{re.escape(one)})(?![\w'’(-])(?= *(\w*))"
            for match in re.finditer(pattern, text):
                number, noun, following = (part.casefold() for part in match.groups())
                right = one if number in ("1", "one") else many
                # In "2 rabbit tokens" and "3 Rabbit Bait" the noun is not what is counted.
                is_before_a_plural = following.endswith("s") and following not in _NOT_PLURALS
                describes = is_before_a_plural or f"{noun} {following}" in names
                if noun != right.casefold() and not (describes and right == many):
                    said = " ".join(match[0].split())
                    hint = f'write "{said[: -len(noun)]}{right}"'
                    about = f"{said} in {whose}"
                    context.report.warning(
                        "number-agreement", origin, f'{_named(whose)} says "{said}"', hint, about=about
                    )
