"""Which rows of a source are cards. Those that are hidden, struck through, totals, notes or empty are not."""

import itertools
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from cardgen.base.diagnostics import Report, plural
from cardgen.game.headers import header_key
from cardgen.game.values import NO, Entries, Value, as_count, as_number
from cardgen.load.column_fields import headers_of
from cardgen.load.totals import totals_among
from cardgen.load.workbooks.cells import in_sheet

_REASONS = {
    "hidden": "hidden",
    "struck-through": "struck through",
    "total": "the total of others",
    "heading": "a heading across the table",
    "note": "a note to yourself",
    "empty": "without anything to print",
}
_NOTHING = re.compile(r"[\s0.,$€£%–—-]*")
_HEADING = re.compile(r"(?s)([-=*#_~—–]{2,}).*\w.*[-=*#_~—–]{2,}|#+ .+")
_NOTE = re.compile(r"(?i)//|(notes?|to ?do): ")
_Reasons = dict[int, str]
"""Why a row is left out, by the identity of its record."""


def card_rows(
    records: Sequence[Entries], fields: Mapping[Value, str], report: Report
) -> tuple[list[Entries], Counter[str]]:
    """The cards, and how many rows were left out for each reason. `fields` are the columns that may print."""
    reasons = _set_aside(records, fields, report)
    others = [record for record in records if id(record) not in reasons]
    for record in _empty_among(others, fields):
        reasons[id(record)] = "empty"
        _warn_if_counted(record, fields, report)
    cards = _kept(records, reasons, report)
    name = next((header for header, field in fields.items() if field == "name"), "")
    for record in cards:
        if in_sheet(record.get(name)).cell.is_struck:
            message = "this card's name is struck through, but not the rest of its row, so it is printed"
            hint = "to leave it out, strike the whole row through, or give it a count of 0"
            report.warning("struck-name", record[name].origin, message, hint, about=str(record[name]))
    return cards, Counter(reasons.values())


def table_rows_in_use(records: Sequence[Entries], report: Report) -> list[Entries]:
    """For keywords and tables, in which a row of bare numbers means something."""
    fields = {header: header_key(header) for header in headers_of(records)}
    return _kept(records, _set_aside(records, fields, report), report)


def _set_aside(records: Sequence[Entries], fields: Mapping[Value, str], report: Report) -> _Reasons:
    reasons: _Reasons = {}
    for record in records:
        if record.origin.cell and (reason := _by_its_look(record, fields)):
            reasons[id(record)] = reason
    for record, verdict in totals_among(records, fields):
        if id(record) in reasons:
            continue
        reasons[id(record)] = "total"
        if verdict != "total":
            doubt = " that is out of date" if verdict == "stale" else ""
            message = f"this row looks like a total{doubt}, and was left out"
            hint = "if it is one, remove it or put it right; if it is a card, give it a type or some text"
            report.warning("row-skipped", record.origin, message, hint, about=str(record.origin.cell or record.origin))
    return reasons


def _by_its_look(record: Entries, fields: Mapping[Value, str]) -> str:
    """Why a table's row is no card, whatever the other rows hold. Blank, if it may be one."""
    if record.origin.cell.sheet:
        if any(in_sheet(value).is_in_hidden_row for value in record.values()):
            return "hidden"
        if _is_struck(record, fields):
            return "struck-through"
    filled = [header for header in fields if record.get(header)]
    if len(filled) != 1:
        return ""
    only = record[filled[0]]
    if in_sheet(only).columns >= max(len(fields), 2):
        return "heading"
    # In a column of rules, the same words may be meant for the players.
    if len(fields) == 1 or fields[filled[0]] in ("text", "flavor"):
        return ""
    if _HEADING.fullmatch(str(only)):
        return "heading"
    return "note" if _NOTE.match(str(only)) else ""


def _is_struck(record: Entries, fields: Mapping[Value, str]) -> bool:
    """A picture can't be struck through, and a cell that is merged down belongs to other rows too."""
    cells = [in_sheet(record[header]) for header in fields if record.get(header)]
    own = [value for value in cells if not value.is_picture and not value.cell.is_from_above]
    return bool(own) and all(value.cell.is_struck for value in own)


def _empty_among(records: Sequence[Entries], fields: Mapping[Value, str]) -> list[Entries]:
    """Spare rows often have a number, a formula or a default filled down, which does not make a card of them."""
    name = next((header for header, field in fields.items() if field == "name"), None)
    nameless = [record for record in records if name is None or not record.get(name)]
    has_names = len(nameless) < len(records)
    headers = [header for header, field in fields.items() if field != "count"]
    if has_names and nameless:
        headers = [
            header
            for header in headers
            if fields[header] != "id" and not _is_filled_down(records, header, fields[header])
        ]

    def has_content(record: Entries, header: Value) -> bool:
        value = record.get(header, "")
        if not isinstance(value, str):
            return bool(value)
        if not has_names:
            return value != "" or bool(in_sheet(value).cell.doubt)
        cell = in_sheet(value).cell
        if cell.doubt == "unworked":
            return True
        if fields[header] == "type" and _count(record, fields) <= 1:
            return False
        if cell.is_formula:
            return fields[header] in ("text", "art") and not cell.doubt and not _NOTHING.fullmatch(value)
        is_a_card_of_zero = value == "0" and _count(record, fields) > 1 and fields[header] != "cost"
        return is_a_card_of_zero or not (_NOTHING.fullmatch(value) or value.casefold() in NO)

    empty = [record for record in nameless if not any(has_content(record, header) for header in headers)]
    # A deck whose template needs no fields has only counts.
    return empty if headers or has_names else []


def _is_filled_down(records: Sequence[Entries], header: Value, field: str) -> bool:
    """Whether it numbers the rows, as 1, 2, 3 or C01, C02, C03 do, or says the same on each."""
    texts = [str(record.get(header, "")) for record in records]
    if field in ("text", "flavor", "art", "template") or "" in texts:
        return False
    if len(set(texts)) == 1:
        return len(texts) > 2
    numbers = [as_number(re.sub(r"^\D{0,8}", "", text)) for text in texts]
    is_a_value = field in ("value", "rank", "cost", "points")
    return not is_a_value and all(a is not None and b == a + 1 for a, b in itertools.pairwise(numbers))


def _count(record: Entries, fields: Mapping[Value, str]) -> int:
    counts = (as_count(record.get(header)) for header, field in fields.items() if field == "count")
    return next(counts, 0) or 0


def _warn_if_counted(record: Entries, fields: Mapping[Value, str], report: Report) -> None:
    if (count := _count(record, fields)) > 1:
        message = f"this row has a count of {count} but nothing to print, and was left out"
        hint = "if it is a card, give it a name or some text"
        report.warning("bare-row", record.origin, message, hint, about=str(record.origin.cell or record.origin))


def _kept(records: Sequence[Entries], reasons: _Reasons, report: Report) -> list[Entries]:
    for reason, words in _REASONS.items():
        rows = [record for record in records if reasons.get(id(record)) == reason]
        if rows:
            others = f", as {'is' if len(rows) == 2 else 'are'} {plural(len(rows) - 1, 'other')}" if rows[1:] else ""
            report.note("row-skipped", rows[0].origin, f"this row is {words}{others}, and was left out")
    return [record for record in records if id(record) not in reasons]
