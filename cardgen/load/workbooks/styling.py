"""Turns the styles set in a sheet's cells into card markup. One that a whole column or row has is the sheet's own."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from cardgen.base.colors import parse_color
from cardgen.base.reading import tidied
from cardgen.game.headers import header_key
from cardgen.game.values import Entries, Value, as_number
from cardgen.load.workbooks.cells import Look, Run, in_sheet

_NEVER_MARKED = ("id", "count", "art", "color", "template", "back")
_NEVER_STYLED = ("type", "cost")
_PLAIN = (Look(), Look(color="#000000"))
_TAGS = {"bold": "b", "italic": "i", "underline": "u", "color": "color", "strike": "s"}
_STYLE_OF_TAG = {tag: style for style, tag in _TAGS.items()}
_TAG = re.compile(r"<(?P<closes>/?)(?P<name>b|i|u|s|sup|sub|color)(?: (?P<color>#[0-9a-fA-F]{6}))?>")
Style = tuple[str, object]


def mark_up(records: Sequence[Entries], renamed: Mapping[str, str]) -> None:
    if not any(_is_styled(cell) for record in records for cell in record.values()):
        return
    headers = {header: renamed.get(header_key(header), header_key(header)) for header in records[0]}
    columns = {header: of_column(_runs(record[header] for record in records)) for header in headers}
    for record in records:
        row = of_row(_runs(record.values()))
        for header, field in headers.items():
            cell = in_sheet(record[header])
            if _is_styled(cell):
                text = markup_of(cell.cell.runs, field, columns[header] | row)
                if text != cell:
                    record[header] = Value(text, cell.origin)


def markup_of(runs: Sequence[Run], field: str, sheets_own: set[Style]) -> str:
    """What a cell of this field is read as."""
    text = tidied("".join(words for words, _ in runs)).strip()
    if field in _NEVER_MARKED:
        return text
    ignored = set(sheets_own)
    # A word that is styled whole is more often a flag to oneself, or is looked up by a template.
    is_prose = field in ("text", "flavor") or (" " in text and field != "name")
    if not is_prose:
        ignored |= _shared([runs], 0.99)
    if field in _NEVER_STYLED or as_number(text) is not None:
        ignored = {style for _, look in runs for style in styles_of(look)}
    # Text that is struck through or raised would say something else without it.
    return _marked(runs, {(name, value) for name, value in ignored if name not in ("strike", "script")})


def of_column(cells: Sequence[Sequence[Run]]) -> set[Style]:
    return _shared(cells, 0.5)


def of_row(cells: Sequence[Sequence[Run]]) -> set[Style]:
    return _shared(cells, 0.99) if len(cells) > 1 else set()


def _runs(cells: Iterable[object]) -> list[Sequence[Run]]:
    """Of those that are filled. A picture counts as plain."""
    return [in_sheet(cell).cell.runs or (("x", Look()),) for cell in cells if cell]


def _is_styled(value: object) -> bool:
    return any(look not in _PLAIN for _, look in in_sheet(value).cell.runs)


@lru_cache(maxsize=1024)
def styles_of(look: Look) -> frozenset[Style]:
    """Near-black is no colour, and near-white is only for a dark cell."""
    red, green, blue, *_ = parse_color(look.color or "black")
    if max(red, green, blue) < 0.21 or min(red, green, blue) > 0.9:
        look = look._replace(color="")
    return frozenset((name, value) for name, value in look._asdict().items() if value)


def _shared(cells: Sequence[Sequence[Run]], share: float) -> set[Style]:
    """The styles that more than `share` of the cells have from end to end."""
    counts: Counter[Style] = Counter()
    for runs in cells:
        if styles := [styles_of(look) for text, look in runs if text.strip()]:
            counts.update(frozenset.intersection(*styles))
    return {style for style, count in counts.items() if count > share * len(cells)}


def _marked(runs: Iterable[Run], sheets_own: set[Style]) -> str:
    text = ""
    for styles, alike in itertools.groupby(runs, lambda run: sorted(styles_of(run[1]) - sheets_own)):
        tags = [str(value) if name == "script" else _TAGS[name] for name, value in styles]
        opening = "".join(f"<color {dict(styles)[tag]}>" if tag == "color" else f"<{tag}>" for tag in tags)
        closing = "".join(f"</{tag}>" for tag in reversed(tags))
        text += re.sub(r"\S(?:.*\S)?", rf"{opening}\g<0>{closing}", "".join(words for words, _ in alike))
    return tidied(text).strip()


def runs_of(markup: str, plain: Look) -> list[Run]:
    """The way back, for a cell that is being written. `plain` is the look of words that are in no tag."""
    runs, look, done = [], plain, 0
    for tag in _TAG.finditer(markup):
        runs.append((markup[done : tag.start()], look))
        done = tag.end()
        name = _STYLE_OF_TAG.get(tag["name"], "script")
        opened = {"color": tag["color"] or "", "script": tag["name"]}.get(name, True)
        look = look._replace(**{name: getattr(plain, name) if tag["closes"] else opened})  # type: ignore[arg-type]
    runs.append((markup[done:], look))
    return [(words, look) for words, look in runs if words]
