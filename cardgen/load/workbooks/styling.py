"""Turns the styles set in a sheet's cells into card markup. One that a whole column or row has is the sheet's own."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from cardgen.base.colors import parse_color
from cardgen.base.reading import tidied
from cardgen.game.headers import header_key
from cardgen.game.values import Entries, Value, as_number
from cardgen.load.workbooks.cells import Look, Run, in_sheet

_NEVER_MARKED = ("id", "count", "art", "color", "template", "back")
_NEVER_STYLED = ("type", "cost")
_PLAIN = (Look(), Look(color="#000000"))
_TAGS = {"bold": "b", "italic": "i", "underline": "u", "color": "color", "strike": "s"}
_TAG = re.compile(r"<(/?)(b|i|u|s|sup|sub|color)(?: (#[0-9a-fA-F]{6}))?>")
_Style = tuple[str, object]


def mark_up(records: Sequence[Entries], renamed: Mapping[str, str]) -> None:
    if not any(_is_styled(cell) for record in records for cell in record.values()):
        return
    headers = {header: renamed.get(header_key(header), header_key(header)) for header in records[0]}
    columns = {header: _shared([record[header] for record in records], 0.5) for header in headers}
    for record in records:
        values = [each for each in record.values() if each]
        row = _shared(values, 0.99) if len(values) > 1 else set()
        for header, field in headers.items():
            cell = in_sheet(record[header])
            if field in _NEVER_MARKED or not _is_styled(cell):
                continue
            # A word that is styled whole is more often a flag to oneself, or is looked up by a template.
            is_prose = field in ("text", "flavor") or (" " in cell and field != "name")
            ignored = columns[header] | row | (set() if is_prose else _shared([cell], 0.99))
            if field in _NEVER_STYLED or as_number(cell) is not None:
                ignored = {style for _, look in cell.cell.runs for style in _styles(look)}
            # Text that is struck through or raised would say something else without it.
            ignored = {style for style in ignored if style[0] not in ("strike", "script")}
            text = marked(cell.cell.runs, ignored)
            if text != cell:
                record[header] = Value(text, cell.origin)


def _is_styled(value: object) -> bool:
    return any(look not in _PLAIN for _, look in in_sheet(value).cell.runs)


def _styles(look: Look) -> set[_Style]:
    """Near-black is no colour, and near-white is only for a dark cell."""
    color = parse_color(look.color or "black")
    is_plain = max(color[:3]) < 0.21 or min(color[:3]) > 0.9
    return {
        (name, value) for name, value in look._replace(color="" if is_plain else look.color)._asdict().items() if value
    }


def _shared(cells: Iterable[object], share: float) -> set[_Style]:
    """The styles that more than `share` of the filled cells have from end to end."""
    filled = [in_sheet(cell).cell.runs or (("x", Look()),) for cell in cells if cell]
    looks = ([_styles(look) for text, look in runs if text.strip()] for runs in filled)
    counts = Counter(style for each in looks if each for style in set.intersection(*each))
    return {style for style, count in counts.items() if count > share * len(filled)}


def marked(runs: Iterable[Run], sheets_own: set[_Style]) -> str:
    text = ""
    for styles, alike in itertools.groupby(runs, lambda run: sorted(_styles(run[1]) - sheets_own)):
        tags = [str(value) if name == "script" else _TAGS[name] for name, value in styles]
        opening = "".join(f"<color {dict(styles)[tag]}>" if tag == "color" else f"<{tag}>" for tag in tags)
        closing = "".join(f"</{tag}>" for tag in reversed(tags))
        text += re.sub(r"\S(?:.*\S)?", rf"{opening}\g<0>{closing}", "".join(words for words, _ in alike))
    return tidied(text).strip()


def runs_of(markup: str) -> list[Run]:
    """The way back, for a cell that is being written."""
    runs, look, parts = [], Look(), _TAG.split(markup)
    for words, closes, tag, color in itertools.zip_longest(*(parts[start::4] for start in range(4))):
        if words:
            runs.append((words, look))
        if tag == "color":
            look = look._replace(color=color or "")
        elif tag in ("sup", "sub"):
            look = look._replace(script="" if closes else tag)
        elif tag:
            name = next(name for name in _TAGS if _TAGS[name] == tag)
            look = look._replace(**{name: not closes})  # type: ignore[arg-type]
    return runs if marked(runs, set()) == markup else [(markup, Look())]
