"""Reports the cells of a table that can't be printed as their designer meant them."""

import re
from collections.abc import Iterable, Sequence

from cardgen.base.diagnostics import Report, plural
from cardgen.game.headers import header_key, without_accents
from cardgen.game.values import Entries, Value
from cardgen.load.workbooks.cells import BROKEN, in_sheet

_ERRORS = {
    "unworked": ("this formula has never been worked out", "open the file in a spreadsheet program and save it"),
    "web-picture": (
        "this picture is on the web, and not in the file",
        "save the picture in the game's folder, and type its file name here",
    ),
    "cropped-picture": (
        "this picture is cropped in the spreadsheet, and the card would show all of it",
        "crop it in a picture editor, or compress it in the spreadsheet so that the cropped part is deleted",
    ),
}
_RANGE = re.compile(r"\d{1,3} ?[-–/] ?\d{1,3}|\d{1,2}\+?")
_MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
_TURNED_RANGE = re.compile(rf"(?i)\d\d?(?:-|\. ?){_MONTH}|{_MONTH}-\d\d")
"""How Excel shows `1-2` once it has taken it for a date, which is also what it then saves in a CSV."""
_AUTOMATIC_DATE = re.compile(r"[\d./-]+|\d\d?[-. ]+[^\W\d]{3,4}\.?(-\d+)?|[^\W\d]{3,4}[-. ]+\d\d?")
"""In one of the forms that a spreadsheet chooses by itself."""
_RANGE_HEADERS = frozenset(
    """
    range ranges players player roll rolls dice die damage dmg odds ratio chance stats pt p/t level levels ages
    reichweite spieler wurf schaden portee joueurs degats alcance jugadores dano gittata giocatori zasieg gracze
    """.split()
)
_DATE_HEADER = re.compile(r"date|day|born|birth|died|when|year|month|datum|geburt|fecha|data|jour|tag\b")


def report_faults(records: Sequence[Entries], headers: Iterable[Value], report: Report) -> None:
    """Once for all the cells that have the same cause."""
    doubted: dict[tuple[str, str], list[Value]] = {}
    for header in headers:
        values = [value for record in records if isinstance(value := record.get(header), Value)]
        for value in values:
            cell = in_sheet(value).cell
            if cell.doubt:
                doubted.setdefault((cell.doubt, cell.number_format or cell.text), []).append(value)
            elif value.origin.cell and BROKEN.fullmatch(value):
                # A CSV file holds what its formulas showed when it was saved.
                doubted.setdefault(("broken", str(value)), []).append(value)
        for value in _mistaken_dates(header, values):
            message = f"this cell holds the date {value}, in a column of ranges or numbers"
            hint = "the spreadsheet mistook what was typed, such as 1-2: format the column as text, and type it again"
            report.error("date-cell", value.origin, message, hint)
    for (doubt, detail), values in doubted.items():
        _say(doubt, detail, sorted(values, key=lambda value: value.origin), report)


def _mistaken_dates(header: str, values: list[Value]) -> list[Value]:
    dates = [value for value in values if value.origin.cell and _is_date(value)]
    if not dates:
        return []
    others = [value for value in values if value and not _is_date(value)]
    words = without_accents(header_key(header)).split("_")
    if _DATE_HEADER.search(" ".join(words)):
        return []
    if not _RANGE_HEADERS.isdisjoint(words):
        return dates
    # A few days early in their months, with no years, are what a column of nothing but ranges turns into.
    are_all_turned = all(re.fullmatch(rf"(?i)(0?\d|1[0-2])-{_MONTH}", date) for date in dates)
    if are_all_turned or any(map(_RANGE.fullmatch, others)):
        return [date for date in dates if _AUTOMATIC_DATE.fullmatch(date)]
    return []


def _is_date(value: Value) -> bool:
    return in_sheet(value).cell.is_date or bool(_TURNED_RANGE.fullmatch(value))


def _say(doubt: str, detail: str, values: list[Value], report: Report) -> None:
    first = values[0]
    others = f" (so with {plural(len(values) - 1, 'other cell')})" if len(values) > 1 else ""
    if doubt == "format":
        message = f"the number format {detail} can't be followed, so this cell would print as {first}{others}"
        report.error("number-format", first.origin, message, "choose a simpler format, or type it as text")
    elif doubt == "broken":
        report.error("bad-cell", first.origin, f"this cell shows {first}{others}", "mend its formula")
    else:
        message, hint = _ERRORS[doubt]
        report.error("bad-cell", first.origin, message + others, hint)
