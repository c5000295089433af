"""Field names that are one slip away from a field that matters."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from cardgen.base.diagnostics import Report
from cardgen.base.writing import quoted
from cardgen.game.columns import is_private
from cardgen.game.headers import HEADERS, SPELLINGS
from cardgen.game.model import DIE, STANDARD_FIELDS, Board, Component, Design, Game
from cardgen.game.values import Node, Value, as_number

_DRAWN_ON_SPACES = ("art", "color", "label")
_STATS = frozenset(
    """
    attack atk defence defense def power toughness health hp life strength speed move movement range damage dmg armour
    armor level points vp score initiative
    """.split()
)
"""These never head a column of copies."""
_OFTEN_MISTYPED = {
    "name": ("title", "card_name"),
    "type": ("card_type", "category"),
    "cost": ("card_cost", "mana_cost"),
    "art": ("image", "picture", "artwork", "illustration"),
    "text": ("rules_text", "card_text", "description", "effect", "ability"),
}
"""The other headers are too short, or too like other words, for a near miss to mean anything."""


def is_slip(typed: str, meant: str) -> bool:
    """Whether one letter added, dropped, changed or swapped with its neighbour turns one into the other."""
    if typed == meant or min(len(typed), len(meant)) < 2 or max(len(typed), len(meant)) < 3:
        return False
    if typed.rstrip("0123456789") == meant.rstrip("0123456789"):
        return False
    start = next((i for i, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), min(len(typed), len(meant)))
    a, b = typed[start:], meant[start:]
    return a[1:] == b or a == b[1:] or a[1:] == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def check_spelling(game: Game, drawn: Collection[str], report: Report) -> None:
    """`drawn` are the fields that templates ask for by name: those are spelt as intended."""
    for deck in game.components():
        _check_deck(deck, drawn, report)
        if isinstance(deck, Board):
            layout = deck.layout
            cells = layout.map.cells if layout.map else ()
            squares = layout.track.squares if layout.track else ()
            ways = layout.network.ways if layout.network else ()
            for spaces in (cells, squares, ways):
                _check_spaces((space.fields for space in spaces), drawn, report)


def _is_meant_for(key: str, field: str, drawn: Collection[str]) -> bool:
    is_unseen_picture = field == "art" and field in drawn and key in HEADERS[field]
    names = (field, *SPELLINGS.get(field, ()), *_OFTEN_MISTYPED.get(field, ()))
    # Three letters are as likely to be a stat of their own, such as dmg, act or dex.
    is_abbreviation = len(key) <= 3 and field != "count" and sorted(key) != sorted(field) and len(field) <= 3
    return is_unseen_picture or (not is_abbreviation and any(is_slip(key, name) for name in names))


def _check_spaces(spaces: Iterable[Mapping[str, Node]], drawn: Collection[str], report: Report) -> None:
    for fields in spaces:
        for key, field in itertools.product(fields, _DRAWN_ON_SPACES):
            if key not in drawn and field in drawn and field not in fields and _is_meant_for(key, field, drawn):
                message = f'the field "{key}" looks like a slip for "{field}"'
                report.warning("near-miss-field", fields[key].origin, message, f'did you mean "{field}"?', about=key)


def _check_deck(deck: Component, drawn: Collection[str], report: Report) -> None:
    uses = Counter(key for design in deck.designs for key in design.fields)
    for key, label in deck.labels.items():
        if key in STANDARD_FIELDS or is_private(deck, key) or (key in drawn and uses[key]) or not uses[key]:
            continue
        having = [design for design in deck.designs if key in design.fields]
        commoner = [other for other, number in uses.items() if number > uses[key]]
        for field in dict.fromkeys([*STANDARD_FIELDS, *commoner]):
            lacking = [design for design in having if field not in design.fields]
            if len(lacking) == len(having) and _is_meant_for(key, field, drawn):
                _report(having, key, label, field, report)
                break
    if deck.designs and deck.source.titles and deck.kind != DIE and "count" not in deck.labels:
        _suggest_count_column(deck, drawn, report)


def _report(having: list[Design], key: str, label: str, field: str, report: Report) -> None:
    in_header = isinstance(label, Value) and label.origin.cell
    origins = [label.origin] if isinstance(label, Value) and in_header else [d.origin_of(key) for d in having]
    numbers = all(as_number(design.text(key)) is not None for design in having)
    for origin in origins:
        if field == "count" and numbers:
            message = f'"{label}" is not "count", so one copy would be printed'
            hint = 'did you mean "count"? If it is something else, give a count as well'
            report.error("misspelt-count", origin, message + (" of each card" if in_header else ""), hint)
        else:
            message = f'the field "{label}" looks like a slip for "{field}"'
            report.warning("near-miss-field", origin, message, f'did you mean "{field}"?', about=label)


def _suggest_count_column(deck: Component, drawn: Collection[str], report: Report) -> None:
    """A table with no count column prints one of each; say so if some column could be the counts."""
    if any(found.code == "misspelt-count" and found.origin.file == deck.designs[0].origin.file for found in report):
        return

    def may_be_counts(key: str) -> bool:
        if key in STANDARD_FIELDS or key in drawn or is_private(deck, key) or key.startswith("back_") or key in _STATS:
            return False
        values = [as_number(design.text(key)) for design in deck.designs if key in design.fields]
        return bool(values) and all(isinstance(value, int) and 0 <= value <= 100 for value in values)

    candidates = [label for key, label in deck.labels.items() if may_be_counts(key)]
    if candidates and isinstance(first := candidates[0], Value):
        names = " or ".join(f'"{label}"' for label in candidates)
        header = first if first.isalnum() else quoted(first)
        hint = f'if {names} holds the counts, call it "count", or give the deck `columns: {{count: {header}}}`'
        message = "there is no count column, so one of each card is printed"
        report.warning("no-count-column", first.origin, message, hint, about=deck.key)
