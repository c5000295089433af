"""The names that people give to the standard fields."""

import copy
import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache

from cardgen.game.model import STANDARD_FIELDS
from cardgen.game.values import Node, Value, field_key

_COUNT = (
    "qty",
    "quantity",
    "copies",
    "number_of_copies",
    "no_of_copies",
    "card_count",
    "how_many",
    "#_of_copies",
    "#_copies",
)

DESCRIPTIONS = ("description", "desc")

SPELLINGS = {"count": _COUNT, "color": ("colour",), "flavor": ("flavour", "flavor_text", "flavour_text")}
"""Other names that can mean nothing else, so they hold in YAML too."""

HEADERS = {
    **SPELLINGS,
    "name": ("title", "card_name", "cardname", "card_title", "card"),
    "type": ("card_type", "category", "kind"),
    "cost": ("price", "card_cost", "mana_cost"),
    "art": ("image", "picture", "artwork", "illustration", "img", "icon", "game_icon", "gameicon"),
    "text": ("rules_text", "card_text", "rules", "description", "effect", "ability", "body", "desc"),
}
"""What a table's columns may be called, best first."""

KNOWN_HEADERS = frozenset(STANDARD_FIELDS).union(*HEADERS.values())


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """`field_key`, without the marks that people put on a header, as in `Qty.` and `Name:`."""
    return field_key(header.strip().rstrip(".:") or header)


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    letters = (letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))
    return unicodedata.normalize("NFC", "".join(letters))


def standard_keys(keys: list[str], names: dict[str, tuple[str, ...]]) -> dict[str, str]:
    """For each key that stands for a standard field which is not there under its own name, that field."""
    found = {}
    for field, others in names.items():
        if field not in keys and (key := next((other for other in others if other in keys), None)):
            found[key] = field
    return found


def translated_field(key: str, languages: Collection[str]) -> tuple[str, str] | None:
    """For `text_de`, `Text DE` or `text (de)`: the field, and the language."""
    for language in languages:
        if found := re.fullmatch(rf"(.+?)(?:[_.:]+{field_key(language)}|_?[(\[]{field_key(language)}[)\]])", key):
            return found[1], str(language)
    return None


def with_translations(fields: Mapping[str, Node], languages: Collection[str]) -> Mapping[str, Node]:
    """Each value knows the translations that were typed beside it."""
    known = dict(fields)
    for key, value in fields.items() if languages else ():
        field, language = translated_field(key, languages) or ("", "")
        if value and isinstance(value, Value) and isinstance(own := known.get(field), Value):
            known[field] = own = copy.copy(own)
            own.translations = {**own.translations, language: value}
    return known
