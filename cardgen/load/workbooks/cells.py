"""A sheet as every kind of workbook gives it."""

import io
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Origin
from cardgen.game.boards import column_letters
from cardgen.game.values import Value
from cardgen.load.workbooks.number_formats import UnknownFormat, formatted, general, is_date, round_text

_SUMMARY = re.compile(r"(?i)(?P<function>SUM|SUBTOTAL|AVERAGE|COUNTA?|MIN|MAX|MEDIAN)\((?P<cells>[^()!]*)\)")
BROKEN = re.compile(r"#(REF!|DIV/0!|VALUE!|NAME\?|N/A|NUM!|NULL!|SPILL!|ERROR!|CALC!)|Err:\d+")
"""What a formula shows when it fails."""
_LAST_PART_OF_A_ROW = 0.25


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    color: str = ""
    strike: bool = False
    script: str = ""
    """`sup` for raised text, and `sub` for lowered."""


Run = tuple[str, Look]
Doubt = Literal["", "broken", "unworked", "format", "web-picture", "cropped-picture"]


class StyledCell(NamedTuple):
    runs: tuple[Run, ...]
    doubt: Doubt = ""
    number_format: str = ""
    is_date: bool = False
    is_formula: bool = False
    is_summary: bool = False
    """Whether it is a formula that sums up its own column."""
    is_from_above: bool = False
    """Whether it is the lower part of a merged cell."""

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.runs)

    @property
    def is_struck(self) -> bool:
        return all(look.strike for text, look in self.runs if text.strip()) and bool(self.text.strip())


class SheetPicture(NamedTuple):
    row: int
    column: int
    part: str
    is_cropped: bool = False


class SheetValue(Value):
    """A value from a workbook, with what is known of its cell."""

    cell = StyledCell(())
    is_in_hidden_row = False
    is_in_hidden_column = False
    columns = 1
    """How many it is merged across."""
    pictures: tuple["SheetValue", ...] = ()
    """Those in it or over it, each by the name that finds it."""
    is_picture = False


_TYPED = SheetValue("", Origin(""))


def in_sheet(value: object) -> SheetValue:
    """A value from any other kind of file has none of a cell's traits."""
    return value if isinstance(value, SheetValue) else _TYPED


def number_cell(value: float, code: str, look: Look, epoch: int) -> StyledCell:
    try:
        return StyledCell(((formatted(value, code, epoch), look),), is_date=is_date(value, code))
    except UnknownFormat:
        return StyledCell(((general(value), look),), "format", code)


def text_cell(runs: Sequence[Run], code: str, look: Look) -> StyledCell:
    first, *others = round_text(code)
    shown = [(first, look)]
    for part in others:
        shown += [*runs, (part, look)]
    return StyledCell(tuple(run for run in shown if run[0]) if runs else ())


def with_formula(cell: StyledCell, formula: str, column: int) -> StyledCell:
    """`formula` is written as in Excel, without its equals sign."""
    if re.match(r"(?i)(_xlfn\.)?IMAGE\(", formula):
        return StyledCell((), "web-picture", is_formula=True)
    is_summary = False
    if found := _SUMMARY.fullmatch(formula):
        letters, cells = column_letters(column), found["cells"].replace("$", "")
        is_of_a_table = found["function"].upper() == "SUBTOTAL" and "[" in cells
        is_summary = is_of_a_table or bool(re.search(rf"\b{letters}\d+:{letters}\d*\b", cells))
    return cell._replace(is_formula=True, is_summary=is_summary)


def row_under(row: int, down: float, height_of: Callable[[int], float]) -> int:
    """For a picture whose top is so far down from the top of `row`. One placed by hand often starts a little high."""
    for _ in range(limits.DESIGNS):
        if down < height_of(row) * (1 - _LAST_PART_OF_A_ROW) or down <= 0:
            break
        down -= height_of(row)
        row += 1
    return row


class Area(NamedTuple):
    """Rows count from 1, and columns from 0."""

    top: int
    left: int
    bottom: int
    right: int

    def holds(self, row: int, column: int) -> bool:
        return self.top <= row <= self.bottom and self.left <= column <= self.right


@dataclass
class Worksheet:
    rows: dict[int, dict[int, StyledCell]] = field(default_factory=dict)
    merged: list[Area] = field(default_factory=list)
    width: int = 0
    hidden_rows: set[int] = field(default_factory=set)
    """Those hidden by hand, and not by a filter or a folded group."""
    hidden_columns: set[int] = field(default_factory=set)
    pictures: list[SheetPicture] = field(default_factory=list)
    has_unread_pictures: bool = False

    def put(self, row: int, column: int, cell: StyledCell) -> None:
        if cell.doubt or cell.text.strip():
            self.rows.setdefault(row, {})[column] = cell
            self.width = max(self.width, column + 1)
            limits.enforce(len(self.rows) * self.width, limits.TABLE_CELLS, "cells in a table")


class SheetTab(NamedTuple):
    read: Callable[[], Worksheet]
    is_hidden: bool = False


def parsed(xml: bytes) -> Any:
    from lxml import etree

    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))


def streamed(xml: bytes, *tags: str) -> Iterator[Any]:
    """Each is dropped once it has been seen, so that a large sheet needs little memory."""
    from lxml import etree

    for _, element in etree.iterparse(io.BytesIO(xml), tag=[f"{{*}}{tag}" for tag in tags], resolve_entities=False):
        yield element
        element.clear()


def attributes(element: Any) -> dict[str, str]:
    """Without their namespaces, which differ from one version of a format to the next."""
    return {} if element is None else {name.rpartition("}")[2]: value for name, value in element.items()}
