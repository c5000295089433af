"""Which of a deck's fields print, and which of those the general card sets as stats or as paragraphs."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from cardgen.game.backs import deck_from_behind, has_same_backs, twins_of
from cardgen.game.headers import DESCRIPTIONS, HEADERS, header_key, plain_key
from cardgen.game.model import STANDARD_FIELDS, Component, Design
from cardgen.game.notes import is_note, is_rules, may_be_working
from cardgen.game.pictures import names_a_picture
from cardgen.game.values import NO, YES, Entries, Node, Value, field_key

QUOTE = re.compile(r"\\[\\{]|(?<!\{)\{=([^{}\n]*)\}")
_USUAL_STAT, _LONGEST_STAT = 14, 22
_ROOMY_STATS, _LONGEST_CROWDED_STAT = 8, 12
_TEXT_NAMES = "|".join(("text", *HEADERS["text"]))
_NUMBERED_TEXT = re.compile(rf"(?:{_TEXT_NAMES})_?\d")
_OTHER_LANGUAGE = re.compile(rf"(?:name|title|type|flavou?r|{_TEXT_NAMES})(?:_(?!id)[a-z]{{2}}|_?\([a-z]{{2}}\))")
_NUMBER_FIRST = re.compile(r"[-+−$€£]?\d")
_ADDRESS = re.compile(r"\w@\w[\w-]*\.\w|https?://|www\.")
_SWITCHES = ("print", "print?", "include", "include?", "included", "enabled", "in_use", "done", "ready")
_PROGRESS = frozenset({"done", "draft", "wip", "todo", "to do", "final", "cut", "in progress", "testing", "approved"})


class Choice(NamedTuple):
    """The fields beyond the standard ones, as the general card takes them."""

    shown: tuple[str, ...]
    stats: tuple[str, ...]
    """Those of the shown that are short on most cards."""
    undecided: tuple[str, ...]
    """Those that are not shown, though nothing says that they are private."""


class ShownFields(NamedTuple):
    """What one card shows of them, each as a label and its words."""

    stats: list[tuple[str, Value]]
    paragraphs: list[tuple[str, Value]]


@lru_cache(maxsize=64)
def choice_of(deck: Component) -> Choice:
    if deck.show is not None:
        shown = [key for key in deck.show if key not in STANDARD_FIELDS]
        return Choice(tuple(shown), tuple(key for key in shown if _is_stat(key, _cells(deck, key))), ())
    shown, stats, undecided = [], [], []
    for key in deck.labels:
        if key in STANDARD_FIELDS or key in deck.unprinted or is_private(deck, key):
            continue
        cells = _cells(deck, key)
        if cells and all(names_a_picture(words_of(cell)) for cell in cells):
            continue
        if _is_doubtful(deck, key, cells):
            undecided.append(key)
        elif _is_stat(key, cells) and (is_rules(key) or all(isinstance(cell, Value) for cell in cells)):
            shown.append(key)
            stats.append(key)
        elif is_rules(key) or is_numbered_text(key):
            shown.append(key)
        else:
            undecided.append(key)
    return Choice(tuple(shown), tuple(stats), tuple(key for key in undecided if _cells(deck, key)))


def is_numbered_text(key: str) -> bool:
    """As `ability_2` is. It prints with no label."""
    return bool(_NUMBERED_TEXT.fullmatch(key))


def is_private(deck: Component, key: str) -> bool:
    """Whether it is a hidden column or a note."""
    return key in deck.source.hidden or (key not in STANDARD_FIELDS and is_note(key))


def _cells(deck: Component, key: str) -> list[Node]:
    return [design.fields[key] for design in deck.designs if key in design.fields]


def _is_doubtful(deck: Component, key: str, cells: list[Node]) -> bool:
    """Whether it may well be for the designer alone, or for another face, however short it is."""
    if key in deck.source.replaced or may_be_working(key) or _OTHER_LANGUAGE.fullmatch(key) or key.startswith("back_"):
        return True
    if plain_key(key) in DESCRIPTIONS and "text" in deck.labels:
        return True
    texts = [words_of(cell).casefold() for cell in cells]
    if key in _SWITCHES:
        return set(texts) <= YES | NO | {"x"}
    if key in ("status", "state"):
        return not _PROGRESS.isdisjoint(texts)
    return any(_ADDRESS.search(text) for text in texts)


def _is_stat(key: str, cells: list[Node]) -> bool:
    """A column that holds a number stays a stat, whatever is typed in its other cells."""
    if is_numbered_text(key):
        return False
    texts = [words_of(cell) for cell in cells]
    short = [text for text in texts if printed_width(text) <= _USUAL_STAT]
    if any(_NUMBER_FIRST.match(text) for text in short):
        return True
    return 2 * (len(short) + sum(bool(re.match(r"\d+ \(", text)) for text in texts)) >= len(texts)


def printed_width(text: str) -> int:
    """In letters as it prints, of which an icon takes two."""
    if len(text) <= _LONGEST_CROWDED_STAT and "{" not in text:
        return len(text)
    return len(re.sub(r"\{[^{}]*\}", "..", re.sub(r"<[^<>]*>|\*\*", "", text)))


def words_of(node: Node) -> Value:
    """A list or a block of fields as one text: short entries in a line, and long ones each on its own."""
    if isinstance(node, Value):
        return node
    if isinstance(node, Entries):
        parts = [words_of(each) if key == "text" else f"{key}: {words_of(each)}" for key, each in node.items()]
    else:
        parts = [words_of(each) for each in node]
    if len(parts) == 1 and isinstance(parts[0], Value):
        return parts[0]
    are_short = all(printed_width(part) <= _USUAL_STAT and not part.endswith(".") for part in parts)
    return Value((", " if are_short else "\n").join(part for part in parts if part != ""), node.origin)


def shown_on(deck: Component, design: Design) -> ShownFields:
    """A stat that is too long for its box becomes a paragraph, on that card alone."""
    choice = choice_of(deck)
    is_roomy = sum(key in design.fields for key in choice.stats) <= _ROOMY_STATS
    longest = _LONGEST_STAT if is_roomy else _LONGEST_CROWDED_STAT
    stats, texts, labelled = [], [], []
    if isinstance(text := design.fields.get("text"), Value):
        texts.append(("", text))
    for key in design.fields if deck.show is None else choice.shown:
        if key not in choice.shown or key not in design.fields:
            continue
        words = words_of(design.fields[key])
        if words == "" or names_a_picture(words):
            continue
        if is_numbered_text(key):
            texts.append(("", words))
        elif key in choice.stats and printed_width(words) <= longest:
            stats.append((deck.labels[key], words))
        else:
            labelled.append((deck.labels[key], words))
    return ShownFields(stats, texts + labelled)


def is_general(names: Collection[str]) -> bool:
    """Whether templates that use these names leave it to cardgen which columns print."""
    return "face.stats" in names


def printed_fields(deck: Component, names: Collection[str]) -> frozenset[str]:
    """The fields whose words can reach the page, when `names` are those that the deck's templates use."""
    printed = _printed_on_one_side(deck, names)
    if twins_of(deck) and has_same_backs(deck):
        behind = _printed_on_one_side(deck_from_behind(deck), names)
        printed |= {key for key, front in twins_of(deck).items() if front in behind}
    return printed


def _printed_on_one_side(deck: Component, names: Collection[str]) -> frozenset[str]:
    choice = choice_of(deck)
    printed = {key for key, label in deck.labels.items() if key in names or _answers_to(key, label, names)}
    if "face.stats" in names:
        printed.update(choice.stats)
    if "face.texts" in names or "face.paragraphs" in names:
        printed.update(("text", *choice.shown))
    if "face.color" in names:
        printed.add("type")
    if "face.tint" in names:
        printed.add("color")
    unread = list(printed)
    while unread:
        quoted = _quoted_by(deck, unread.pop()) - printed
        printed.update(quoted)
        unread.extend(quoted)
    return frozenset(printed.intersection(deck.labels))


def _answers_to(key: str, label: str, names: Collection[str]) -> bool:
    """A column that gave way to another no longer answers to its header."""
    return header_key(label) in names and not key.startswith(("original_", "hidden_"))


def _quoted_by(deck: Component, key: str) -> set[str]:
    """The fields that are filled into this one by a `{=field}`."""
    typed = {cell.source for cell in _cells(deck, key) if isinstance(cell, Value) and cell.source}
    names = {field_key(name.partition(".")[0]) for text in typed for name in QUOTE.findall(text)}
    return {deck.field_called(name) for name in names}
