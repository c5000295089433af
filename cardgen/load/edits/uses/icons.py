"""Where one of the game's own icons is named."""

import re
from collections.abc import Iterator

from cardgen.game.icons import icon_key
from cardgen.load.edits.occurrences import Occurrence
from cardgen.load.edits.passages import Passage
from cardgen.load.edits.splices import spot
from cardgen.load.edits.uses.common import in_jinja, matched, whole
from cardgen.load.edits.wording import Wording

_ICON = re.compile(r"(?<![\\{])\{\s*(?P<name>[\w -]+?)\s*\}")
_LINK = re.compile(r"""href(?:=["']|:\s*)(?P<name>[\w -]+)["';]""")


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
    for found in _LINK.finditer(passage.text):
        if passage.role == "svg" and icon_key(found["name"]) == icon_key(old):
            yield matched(passage, found, new, "name")
    for name in passage.jinja:
        is_given_as_icon = "icon" in "".join(name.receiver)
        is_string = name.kind == "string" and name.text == old
        if is_string and (is_given_as_icon or not (has_other_meaning or name.receiver == ("plural",))):
            yield in_jinja(passage, name, new)
