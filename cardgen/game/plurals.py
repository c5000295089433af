"""Puts a keyword's number into its reminder, and makes the words round it agree."""

import re

from cardgen.game.edition import Edition

NUMBER = "{n}"
_FORMS = re.compile(r"(?<!\\)\{([^{}|]*(?:\|[^{}|]*)+)\}")

# In "level {n} units" the number is a label, and counts nothing.
_LABEL = re.compile(r"(?i)\b(?:level|tier|rank|phase|stage|step|size|power|strength|range|value|speed) $")
_WORD = re.compile(r"(?:[ \u00a0*]|</?\w+(?: [^<>]*)?>|\{[^{}]*\})+([A-Za-z]+(?:-[A-Za-z]+)*)(?![\w'’(])")
_MOST_WORDS = 3
"""From a number to its noun, as in "2 extra victory points"."""
_ENDS_PHRASE = re.compile(
    r"(?i)an?|the|of|to|from|for|in|on|at|by|per|with|into|onto|among|against|over|under|than|and|or|but|then|if|when"
    r"|while|until|after|before|each|every|all|any|your|their|its|this|that|these|those|is|was|has|as|plus|minus"
    r"|unless|towards|across|always|life|damage|health|mana"
)
_ONLY_LOOKS_PLURAL = re.compile(r"(?i).*(?:ss|us|is|ics)|chaos|gas|atlas|canvas|lens|series|species")
_IRREGULAR = {
    "children": "child",
    "dice": "die",
    "feet": "foot",
    "geese": "goose",
    "men": "man",
    "mice": "mouse",
    "oxen": "ox",
    "people": "person",
    "teeth": "tooth",
    "women": "woman",
}
_ENDINGS = (
    (r"^(die|pie|tie|lie|axe|cache|shoe|foe|toe|canoe|niche)s$", r"\1"),
    (r"(zombie|cookie|pixie|genie|valkyrie|faerie|movie|prairie|brownie|calorie|-axe|pickaxe|avalanche)s$", r"\1"),
    (r"(^li|kni|wi)ves$", r"\1fe"),
    (r"(wol|el|dwar|thie|lea|hal|loa|cal|scar|hoo)ves$", r"\1f"),
    (r"(bonus|virus|status|walrus|octopus|cactus|^bus|^gas|^lens|ss|ch|sh|x|zz|o)es$", r"\1"),
    (r"ies$", "y"),
    (r"s$", ""),
)
_VERBS = {"are": "is", "were": "was", "have": "has", "do": "does"}


def with_number(reminder: str, number: str, edition: Edition) -> str:
    """`number` is as it was typed, so it may be an X or a cost, which count as many."""
    digits = re.fullmatch(r"[+−-]?(\d{1,9})", number)
    count = int(digits[1]) if digits else None

    def chosen(typed: re.Match[str]) -> str:
        forms = tuple(typed[1].split("|"))
        return forms[-1] if count is None else edition.form(count, forms)

    if _FORMS.search(reminder):
        return _FORMS.sub(chosen, reminder).replace(NUMBER, number)
    parts = reminder.split(NUMBER)
    if count == 1 and edition.language.partition("-")[0] == "en":
        for index in range(1, len(parts)):
            if not _LABEL.search(parts[index - 1]):
                parts[index] = _after_one(parts[index])
    return number.join(parts)


def _after_one(text: str) -> str:
    """English that follows the number 1, with the noun that it counts in the singular."""
    position = 0
    for _ in range(_MOST_WORDS):
        word = _WORD.match(text, position)
        if not word or _ENDS_PHRASE.fullmatch(word[1]):
            break
        position = word.end()
        if (one := _singular(word[1])) != word[1]:
            rest = re.sub(rf"(?<=^ )({'|'.join(_VERBS)})\b", lambda verb: _VERBS[verb[0]], text[position:])
            return text[: word.start(1)] + one + rest
    return text


def _singular(word: str) -> str:
    if one := _IRREGULAR.get(word.lower()):
        return word[0] + one[1:]
    if not _ONLY_LOOKS_PLURAL.fullmatch(word):
        for ending, replacement in _ENDINGS:
            one, changes = re.subn(ending, replacement, word, flags=re.IGNORECASE)
            # The last letter of an abbreviation, such as DPS, is no ending.
            if changes and word.endswith("s"):
                return one
    return word
