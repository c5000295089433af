"""Where a keyword, an icon or a deck is named."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from cardgen.game.icons import icon_key
from cardgen.game.model import Component
from cardgen.game.vocabulary import IN_BRACES
from cardgen.load.edits.jinja_names import JinjaName
from cardgen.load.edits.occurrences import Occurrence
from cardgen.load.edits.open_game import designs_of
from cardgen.load.edits.passages import Passage
from cardgen.load.edits.splices import spot
from cardgen.load.edits.uses.common import in_jinja, matched, whole
from cardgen.load.edits.wording import Wording, escaped

UNKEYED_FIELDS = ("name", "type", "flavor", "flavour", "id")
_BRACED = re.compile(rf"(?<![\\{{])\{{(?P<inside>{IN_BRACES})\}}")
_ICON = re.compile(r"(?<![\\{])\{\s*(?P<name>[\w -]+?)\s*\}")
_LINK = re.compile(r"""href(?:=["']|:\s*)(?P<name>[\w -]+)["';]""")


def keyword_uses(wording: Wording, old: str, new: str, kept_in: set[str]) -> Iterator[Occurrence]:
    """`kept_in` are the languages that have the same word for it."""
    vocabulary = wording.game.vocabulary
    bare = re.compile(rf"(?<!\\){vocabulary.bare_keyword}")
    names = {design.name for design in designs_of(wording.game)} | {*wording.groups.get("type", ())}
    # The word is no keyword where it is part of a card's name.
    longer = re.compile("|".join(re.escape(name) for name in names if old in name and name != old) or "(?!)")
    for passage in wording.passages:
        if old.casefold() not in passage.text.casefold():
            continue
        if passage.role == "keyword" and passage.text == old:
            yield whole(passage, new)
        for braced in _BRACED.finditer(passage.text):
            meant = vocabulary.braced(braced["inside"])
            if meant and meant[1] == old:
                word = re.compile(r"\s+".join(map(re.escape, old.split())), re.IGNORECASE)
                if found := word.search(passage.text, *braced.span("inside")):
                    yield matched(passage, found, new)
        if passage.field in UNKEYED_FIELDS or passage.field == "about" or passage.role in ("card", "key"):
            continue
        if passage.language and passage.language not in kept_in:
            continue
        if passage.owner in names:
            continue
        skipped = [found.span() for found in longer.finditer(passage.text)]
        if old in names:
            skipped += [(name.start, name.end) for name in passage.jinja if name.text == old]
            if passage.text == old and passage.role != "words":
                continue
        for stretch in wording.stretches(passage):
            for found in bare.finditer(passage.text, stretch.start, stretch.end) if not stretch.is_braced else ():
                if found[0] == old and not any(start <= found.start() < end for start, end in skipped):
                    yield Occurrence(passage, *found.span(), escaped(new, passage, stretch.quote), is_printed=True)


def is_symbol(name: str) -> bool:
    """Such as `:gold:`, which is typed as it is, with no braces."""
    return not name.replace("-", "").replace("_", "").replace(" ", "").isalnum()


def icon_uses(wording: Wording, old: str, new: str) -> Iterator[Occurrence]:
    in_text = new if is_symbol(new) else f"{{{new}}}"

    def is_it(name: str) -> bool:
        return name == old if is_symbol(old) else icon_key(name.strip("{}")) == icon_key(old)

    def is_picture_value(passage: Passage) -> bool:
        return passage.role == "picture" or (passage.role != "key" and passage.field in wording.picture_fields)

    defined_at = next(spot(each.origin) for each in wording.passages if each.role == "icon" and is_it(each.text))
    has_other_meaning = any(
        each.text == old and each.role != "icon" and not is_picture_value(each) for each in wording.passages
    )
    for passage in wording.passages:
        if spot(passage.origin) == defined_at:
            yield whole(passage, new)
        elif passage.role == "picture" and is_it(passage.owner):
            # In `coin: {icon: coin, color: gold}`, the second is the bundled one.
            continue
        elif is_picture_value(passage) and is_it(passage.text) and not passage.text.startswith("{"):
            yield whole(passage, new)
        elif is_symbol(old):
            yield from (matched(passage, found, in_text) for found in re.finditer(re.escape(old), passage.text))
        else:
            yield from _icon_in(passage, old, new, has_other_meaning)


def _icon_in(passage: Passage, old: str, new: str, has_other_meaning: bool) -> Iterator[Occurrence]:
    for found in _ICON.finditer(passage.text):
        if icon_key(found["name"]) == icon_key(old):
            yield matched(passage, found, new, 0 if is_symbol(new) else "name")
    for found in _LINK.finditer(passage.text) if passage.role == "svg" else ():
        if icon_key(found["name"]) == icon_key(old):
            yield matched(passage, found, new, "name")
    for name in passage.jinja:
        is_given_as_icon = "icon" in "".join(name.receiver)
        is_string = name.kind == "string" and name.text == old
        if is_string and (is_given_as_icon or not (has_other_meaning or name.receiver == ("plural",))):
            yield in_jinja(passage, name, new)


def deck_uses(wording: Wording, deck: Component, group: str, new: str) -> Iterator[Occurrence]:
    """`group` is the setting that it is listed under, such as `decks`."""
    old, game = str(deck.key), wording.game
    others = {spot(each.origin) for each in game.components()} - {spot(deck.origin)}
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
        for name in passage.jinja:
            if name.text == old and _means_deck(name, group):
                yield in_jinja(passage, name, new)


def _means_deck(name: JinjaName, group: str) -> bool:
    if name.kind in ("string", "entry"):
        return name.receiver[-1:] in (("key",), ("picture",)) or (name.is_compared and not name.receiver)
    return name.receiver[-2:] == ("game", group)
