"""Gives each column a title of its own, where a header takes two rows or repeats a word."""

from collections import Counter

from cardgen.base.diagnostics import Report
from cardgen.game.headers import header_key, is_known
from cardgen.game.notes import is_note
from cardgen.game.values import Value, as_number
from cardgen.load.workbooks.cells import SheetValue, in_sheet

Row = list[Value]


def is_second_header(header: Row, row: Row, known: frozenset[str]) -> bool:
    """Whether `row` only names the parts of columns such as Gives and Needs, which have blanks to their right."""
    pairs = list(zip(header, row, strict=False))
    parts = [below for above, below in pairs if below and not above]
    under_known = [(above, below) for above, below in pairs if is_known(above, known)]
    if not parts or not under_known or any(as_number(cell) is not None for cell in row):
        return False
    groups = {index for index, (above, below) in enumerate(pairs[1:]) if below and not above}
    alone = [(above, below) for index, (above, below) in enumerate(pairs) if above and index not in groups]
    return bool(alone) and all(below in ("", above) for above, below in alone)


def joined_header(header: Row, second: Row) -> Row:
    lower = [below or above for above, below in zip(header, second, strict=False)]
    return lower + header[len(second) :]


def with_distinct_titles(header: Row, groups: Row, known: frozenset[str], report: Report) -> tuple[Row, bool]:
    """The titles, and whether `groups`, which is the row above, was needed to tell them apart."""
    grouped = _with_groups(header, groups, known)
    titles: Row = []
    taken: set[str] = set()
    is_on_back = False
    for typed in grouped:
        key = header_key(typed)
        title = _second_title(typed, taken, is_on_back, report) if typed and key in taken else typed
        is_on_back = is_on_back or key == "back"
        taken.add(header_key(title))
        titles.append(title)
    return titles, grouped != header


def _second_title(title: Value, taken: set[str], is_on_back: bool, report: Report) -> Value:
    key = header_key(title)
    if is_on_back and f"back_{key}" not in taken and not is_note(key):
        return _retitled(title, f"Back {title}")
    if not is_note(key) and not in_sheet(title).is_in_hidden_column:
        hint = "rename one, or type a name for each group of columns in the row above"
        report.error("duplicate-key", title.origin, f'two columns are called "{title}"', hint)
    number = next(number for number in range(2, len(taken) + 3) if f"{key}_{number}" not in taken)
    return _retitled(title, f"{title} {number}")


def _with_groups(header: Row, groups: Row, known: frozenset[str]) -> Row:
    """Where a title is repeated, all the columns of its group take the group's name: Gives Wood, and Gives Ore."""
    titles = _hidden_giving_way(header)
    uses = Counter(header_key(title) for title in titles if title and not is_note(header_key(title)))
    starts = [index for index, name in enumerate(groups[: len(titles)]) if name]
    for start, next_start in zip(starts, [*starts[1:], len(titles)], strict=False):
        name = groups[start]
        width = in_sheet(name).columns
        end = min(next_start, start + width) if width > 1 else next_start
        members = [index for index in range(start, end) if titles[index] and titles[index] != name]
        repeated = [header_key(titles[index]) for index in members if uses[header_key(titles[index])] > 1]
        # A title over the whole table tells nothing apart, and the front of a card needs no name.
        if not repeated or len(set(repeated)) < len(repeated) or header_key(name) == "front":
            continue
        for index in members:
            if header_key(titles[index]) in repeated or not is_known(titles[index], known):
                titles[index] = _retitled(titles[index], f"{name} {titles[index]}")
    return titles


def _hidden_giving_way(header: Row) -> Row:
    """An old column is often hidden beside the new one that has its title."""
    in_sight = {header_key(title) for title in header if title and not in_sheet(title).is_in_hidden_column}
    return [
        _retitled(title, f"Hidden {title}")
        if in_sheet(title).is_in_hidden_column and header_key(title) in in_sight
        else title
        for title in header
    ]


def _retitled(title: Value, text: str) -> Value:
    retitled = SheetValue(text, title.origin)
    retitled.cell, retitled.is_in_hidden_column = in_sheet(title).cell, in_sheet(title).is_in_hidden_column
    return retitled
