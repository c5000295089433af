"""`avoid:` and `nouns:`: the game's own terms, used the same way everywhere."""

import re
from collections.abc import Iterator

from cardgen.assets import shown
from cardgen.check.context import Context
from cardgen.diagnostics import Origin
from cardgen.load import schema
from cardgen.load.files import read_text
from cardgen.load.schema import Section
from cardgen.values import Entries, Node

WORDING_KEYS = ("fields",)
_RULEBOOK = "the rulebook"
_FIELDS = ("name", "text", "flavor")
_NUMBER = r"(?<![\w.,/–-])(\d+|one|two|three|four|five|six|seven|eight|nine|ten)"
_NOT_PLURALS = {"as", "is", "has", "was", "plus", "this", "its", "unless", "less", "across", "always", "towards"}


def _passages(section: Section, context: Context) -> Iterator[tuple[str, str, Origin]]:
    """Each printed text without its markup, with whose it is and where."""
    game, fields = context.game, section.get("fields", schema.texts, _FIELDS)
    for design in (*(design for deck in game.components() for design in deck.printed), *game.pool):
        for field in fields:
            if design.text(field):
                yield _plain(design.text(field)), design.name, design.origin_of(field)
    if game.rules:
        source = read_text(game.rules, context.report)
        prose = re.sub(
            r"(?s)\{[{%#].*?[}%#]\}|<!--.*?-->|\]\(.*?\)", lambda code: "§" + "\n" * code[0].count("\n"), source
        )
        for number, line in enumerate(prose.split("\n"), 1):
            yield _plain(line), _RULEBOOK, Origin(shown(game.rules), number)


def _named(whose: str) -> str:
    return whose if whose is _RULEBOOK else f'"{whose}"'


def _plain(text: str) -> str:
    return re.sub(r"\{[\w -]+\}", "", re.sub(r"\*+|</?\w+>", "", re.sub(r"\\n|<br ?/?>", "\n", text)))


def check_terms(section: Section, context: Context) -> None:
    terms = section.need("avoid", lambda node: {term: schema.text(to) for term, to in schema.entries(node).items()})
    # Replacements come first, so that "Hit Points" may replace "points".
    wanted = "|".join(re.escape(term) for term in terms.values() if term) or "(?!)"
    patterns = {term: re.compile(rf"(?<!\w)(?:(?:{wanted})|(?P<bad>(?i:{re.escape(term)}s?)))(?!\w)") for term in terms}
    for text, whose, origin in _passages(section, context):
        for term, pattern in patterns.items():
            if typed := next((match["bad"] for match in pattern.finditer(text) if match["bad"]), None):
                hint = f'write "{terms[term]}"' if terms[term] else "put it another way"
                about = f"{term} in {whose}"
                context.report.warning("avoided-term", origin, f'{_named(whose)} says "{typed}"', hint, about=about)


def _nouns(node: Node) -> dict[str, str]:
    if isinstance(node, Entries):
        return {one: schema.text(many) for one, many in node.items()}
    return {one: f"{one}s" for one in schema.texts(node)}


def check_nouns(section: Section, context: Context) -> None:
    nouns = section.need("nouns", _nouns)
    names = {" ".join(name.casefold().split()[:2]) for name in context.variables.shared["cards"]}
    for text, whose, origin in _passages(section, context):
        for one, many in nouns.items():
            pattern = rf"(?i){_NUMBER}\s+(?:more\s+)?({re.escape(many)}|{re.escape(one)})(?![\w'’(-])(?= *(\w*))"
            for match in re.finditer(pattern, text):
                number, noun, following = (part.casefold() for part in match.groups())
                right = one if number in ("1", "one") else many
                # In "2 rabbit tokens" and "3 Rabbit Bait" the noun is not what is counted.
                describes = following.endswith("s") and following not in _NOT_PLURALS or f"{noun} {following}" in names
                if noun != right.casefold() and not (describes and right == many):
                    said = " ".join(match[0].split())
                    hint = f'write "{said[: -len(noun)]}{right}"'
                    about = f"{said} in {whose}"
                    context.report.warning(
                        "number-agreement", origin, f'{_named(whose)} says "{said}"', hint, about=about
                    )
