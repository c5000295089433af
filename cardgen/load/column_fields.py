"""Which column of a source holds each of the standard fields."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence

from cardgen.base.assets import is_picture
from cardgen.game.headers import (
    AMOUNTS,
    HAS_BACK,
    HEADERS,
    KNOWN_HEADERS,
    SPELLINGS,
    header_key,
    is_known,
    plain_key,
    standard_keys,
)
from cardgen.game.model import STANDARD_FIELDS
from cardgen.game.notes import is_note
from cardgen.game.values import NO, YES, Entries, Value, as_count, field_key
from cardgen.load.workbooks.cells import in_sheet

_NEVER_PRINTED = ("count", "id", "template", "back")
_MOST_IN_AN_AMOUNT = 60
_GERMAN = frozenset({"anzahl", "kosten", "bild", "beschreibung", "effekt", "regeltext", "kartenname", "menge"})


def headers_of(records: Sequence[Entries]) -> list[Value]:
    """In JSON and YAML, each record has its own."""
    headers: dict[str, Value] = {}
    for record in records:
        for header in record:
            if header not in headers:
                headers[header] = header if isinstance(header, Value) else Value(header, record.origin)
    return list(headers.values())


def hidden_headers(headers: Sequence[Value], records: Sequence[Entries]) -> list[Value]:
    """A column that is struck through from its header down counts as hidden."""

    def is_struck(header: Value) -> bool:
        cells = (header, *(record[header] for record in records if record.get(header)))
        return all(in_sheet(cell).cell.is_struck for cell in cells)

    return [header for header in headers if in_sheet(header).is_in_hidden_column or is_struck(header)]


def renamed_columns(
    headers: Sequence[Value],
    hidden: Sequence[Value],
    records: Sequence[Entries],
    columns: Mapping[Value, Value],
    asked_for: Callable[[], Collection[str]],
) -> dict[str, str]:
    """The field for each column whose header is not that field's name. `columns` is the deck's own choice."""
    cells = {
        header_key(header): [str(record[header]) for record in records if record.get(header)] for header in headers
    }
    renamed = {header_key(header): field_key(field) for field, header in columns.items() if header_key(header) in cells}
    unseen = [key for key in map(header_key, hidden) if key not in renamed]
    in_sight = [key for key in cells if key not in unseen]
    if _is_art_a_type(cells) and "art" not in renamed and "art" in in_sight:
        renamed["art"] = "type"
    if "back" in in_sight and "back" not in renamed and _says_yes_or_no(cells["back"], cells):
        renamed["back"] = HAS_BACK
    if "back" in in_sight and "back" not in renamed and "back_text" not in cells and _are_answers(cells["back"]):
        renamed["back"] = "back_text"
    renamed |= _standard([renamed.get(key, key) for key in in_sight], cells)
    for key in in_sight:
        # In JSON and YAML, one card may say `qty` where another says `count`.
        field = next((field for field, others in SPELLINGS.items() if key in others), None)
        rivals = {other for other in in_sight if renamed.get(other, other) == field}
        if field and key not in renamed and not any(_has_both(record, key, rivals) for record in records):
            renamed.update(dict.fromkeys((key, *rivals), field))
    taken = {renamed.get(key, key) for key in in_sight}

    known = [key for key in unseen if is_known(key, KNOWN_HEADERS)]
    for key in known:
        field = key if key in STANDARD_FIELDS else _standard([key], cells).get(key, key)
        is_wanted = field in _NEVER_PRINTED or field in asked_for() or key in asked_for()
        if is_wanted and field not in taken:
            renamed[key] = field
            taken.add(field)
        else:
            renamed[key] = f"hidden_{key}" if key in STANDARD_FIELDS else key

    pictured = (header for header in headers if any(in_sheet(record.get(header)).is_picture for record in records))
    for key in map(header_key, pictured):
        if "art" not in taken and key in in_sight and key not in (*renamed, *STANDARD_FIELDS) and not is_note(key):
            renamed[key] = "art"
            taken.add("art")
    return renamed


def _has_both(record: Entries, key: str, others: set[str]) -> bool:
    keys = set(map(header_key, record))
    return key in keys and not keys.isdisjoint(others)


def _standard(keys: list[str], cells: Mapping[str, list[str]]) -> dict[str, str]:
    """As their headers say, but for those that only their cells can settle."""
    doubtful = [key for key in keys if plain_key(key) in AMOUNTS and key in cells]
    found = standard_keys([key for key in keys if key not in doubtful], HEADERS)
    for key in doubtful:
        taken = {*keys, *found.values()}
        if "count" not in taken and _are_counts(cells[key], cells):
            found[key] = "count"
        elif key == "nombre" and "name" not in keys and not all(map(str.isdecimal, cells[key])):
            # It is a number in French, but a name in Spanish, and a better one than any title.
            found = {other: field for other, field in found.items() if field != "name"} | {key: "name"}
    return found


def _are_counts(amounts: list[str], cells: Mapping[str, list[str]]) -> bool:
    """As against the worth of cards such as "$5" or "Ten Gold, 100"."""
    counts = [count for count in map(as_count, amounts) if count is not None]
    if 2 * len(counts) <= len(amounts):
        return False
    names = next(
        (
            texts
            for key, texts in cells.items()
            if plain_key(key) in ("name", *HEADERS["name"]) and texts is not amounts
        ),
        [],
    )
    named = sum(amount in re.findall(r"\d+", name) for amount, name in zip(amounts, names, strict=False))
    large = sum(count > _MOST_IN_AN_AMOUNT for count in counts)
    return 2 * named <= len(amounts) and 4 * large < len(amounts)


def _is_art_a_type(cells: Mapping[str, list[str]]) -> bool:
    """`Art` is German for a kind. An icon's name would be in small letters."""
    if "art" not in cells or _GERMAN.isdisjoint(cells) or {"type", *HEADERS["type"]}.intersection(cells):
        return False
    return bool(cells["art"]) and all(text[0].isupper() and not is_picture(text) for text in cells["art"])


def _are_answers(backs: list[str]) -> bool:
    """As on a quiz card. The names of templates have an ending such as .svg, and are shared by many cards."""
    words = {text.casefold() for text in backs}
    if words & {"none", "same"} or words <= YES | NO or any(is_picture(text) or "{=" in text for text in backs):
        return False
    return len(words) > 1 and 2 * len(words) > len(backs)


def _says_yes_or_no(marks: list[str], cells: Mapping[str, list[str]]) -> bool:
    """A column called Back may only mark where the columns of the back begin."""
    has_back_columns = any(key.startswith("back_") for key in cells)
    return has_back_columns and all(mark.casefold() in YES | NO | {"x"} for mark in marks)
