"""Where a deck, or any other component, is named by its key."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from cardgen.game.model import Component
from cardgen.load.edits.jinja_names import JinjaName
from cardgen.load.edits.occurrences import Occurrence
from cardgen.load.edits.splices import spot
from cardgen.load.edits.uses.common import in_jinja, matched, whole
from cardgen.load.edits.wording import Wording

_SEED = re.compile(r"\bnoise\([^()]*\bdeck\.\Z")
"""Before a key that is only there to pick a colour or a pattern, which has to stay as it is."""


def deck_uses(wording: Wording, deck: Component, group: str, new: str) -> Iterator[Occurrence]:
    """`group` is the setting that it is listed under, such as `decks`."""
    old, game = str(deck.key), wording.game
    others = {spot(each.origin) for each in game.components()} - {spot(deck.origin)}
    # As in face:main/Ant, or back:main, unless that is the name of a card.
    is_a_name = any(design.answers_to(old) for each in game.components() for design in each.designs)
    ending = "/" if is_a_name else '[/";]'
    pictured = re.compile(rf'(?:"|href: *)(?:face|back):\s*(?P<key>{re.escape(old)})\s*{ending}', re.IGNORECASE)
    for passage in wording.passages:
        if passage.role == "deck" and spot(passage.origin) not in others:
            # A table comes before a deck of the same name, wherever a table can be named.
            means_table = old in game.tables and passage.field not in (group, "holds", "fits", "board")
            pattern = passage.text.casefold()
            if pattern == old.casefold() and not means_table:
                yield whole(passage, new)
            elif fnmatchcase(old.casefold(), pattern) != fnmatchcase(new.casefold(), pattern) and "*" in pattern:
                why_not = "it picks decks by a part of their names, and would no longer pick the same ones"
                yield Occurrence(passage, 0, len(passage.text), passage.text, why_not)
        elif passage.field == "about" and (passage.text == old or passage.text.startswith(f"{old}: ")):
            yield Occurrence(passage, 0, len(old), new)
        if passage.role == "svg":
            yield from (matched(passage, found, new, "key") for found in pictured.finditer(passage.text))
        for name in passage.jinja:
            if name.text == name.in_case(old) and _means_deck(name, group):
                yield in_jinja(passage, name, name.in_case(new))
            elif name.kind == "attribute" and name.text == "key" and _SEED.search(passage.text, 0, name.start):
                yield in_jinja(passage, name, "first_key")


def _means_deck(name: JinjaName, group: str) -> bool:
    if name.kind in ("string", "entry"):
        return name.receiver[-1:] in (("key",), ("picture",)) or (name.is_compared and not name.receiver)
    return name.receiver[-2:] == ("game", group)
