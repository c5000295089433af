"""A sheet's XML, in which cells are replaced as text so that every other byte stays."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from cardgen.base.diagnostics import Origin
from cardgen.game.boards import column_letters
from cardgen.load.edits.cell_xml import CellContent
from cardgen.load.edits.splices import Splice, refusal, spliced
from cardgen.load.workbooks.cells import Area
from cardgen.load.workbooks.xlsx import area_of, column_number

_ROW_TAG = re.compile(r"""<(?P<prefix>\w+:|)row\b[^>]*?\sr=["'](?P<number>\d+)["'][^>]*>""")
_CELL = re.compile(r"<(?P<prefix>\w+:|)c\b(?P<tag>[^>]*?)(?:/>|>(?P<inside>.*?)</(?P=prefix)c>)", re.DOTALL)
_RANGE = r"""(<(?:\w+:)?{tag}\b[^>]*?\sref=["'])([^"']*)"""


class StoredCell(NamedTuple):
    xml: str
    style: str
    formula: str
    """Its `f` element."""
    result: CellContent


class NewCell(NamedTuple):
    style: str
    content: CellContent


def _attribute(tag: str, name: str) -> str:
    found = re.search(rf"""\s{name}=["']([^"']*)""", tag)
    return found[1] if found else ""


def with_range(xml: str, tag: str, old: Area | None, new: Area) -> str:
    """The `ref` of each such element that covers `old`, or of the first if none is given."""
    reference = f"{column_letters(new.left)}{new.top}:{column_letters(new.right)}{new.bottom}"

    def changed(found: re.Match[str]) -> str:
        return found[1] + reference if old in (None, area_of(found[2])) else found[0]

    return re.sub(_RANGE.format(tag=tag), changed, xml)


def range_of(xml: str, tag: str) -> Area | None:
    found = re.search(_RANGE.format(tag=tag), xml)
    return area_of(found[2]) if found else None


class SheetXml:
    def __init__(self, data: bytes, origin: Origin) -> None:
        self._xml = data.decode()
        self._unnumbered = refusal("this sheet's cells are not numbered", "open it and save it again", origin)
        self._rows = {int(tag["number"]): tag for tag in _ROW_TAG.finditer(self._xml)}
        if not self._rows:
            raise self._unnumbered
        self._prefix = next(iter(self._rows.values()))["prefix"]

    def _end_of(self, row: int) -> int:
        tag, closing = self._rows[row], f"</{self._prefix}row>"
        return tag.end() if tag[0].endswith("/>") else self._xml.index(closing, tag.end()) + len(closing)

    def cells(self, row: int) -> dict[int, StoredCell]:
        cells: dict[int, StoredCell] = {}
        if row not in self._rows:
            return cells
        for cell in _CELL.finditer(self._xml, self._rows[row].end(), self._end_of(row)):
            letters = _attribute(cell["tag"], "r").rstrip("0123456789")
            if not letters:
                raise self._unnumbered
            inside = re.sub(f"<(/?){self._prefix}", r"<\1", cell["inside"] or "")
            formula = re.match(r"(?s)\s*(?:<f\b[^>]*/>|<f\b.*?</f>)?", inside)
            assert formula
            result = CellContent(_attribute(cell["tag"], "t"), inside[formula.end() :])
            cells[column_number(letters)] = StoredCell(cell[0], _attribute(cell["tag"], "s"), formula[0], result)
        return cells

    def changed(self, written: Mapping[int, Mapping[int, NewCell]]) -> str:
        splices = [self._row(number, written[number]) for number in sorted(written)]
        xml = spliced(self._xml, splices)
        if used := range_of(xml, "dimension"):
            right = max(used.right, *(max(cells) for cells in written.values()))
            grown = used._replace(bottom=max(used.bottom, *written), right=right)
            if grown != used:
                xml = with_range(xml, "dimension", None, grown)
        return xml

    def _row(self, number: int, written: Mapping[int, NewCell]) -> Splice:
        stored = self.cells(number)
        cells = {column: cell.xml for column, cell in stored.items()}
        cells |= {column: self._cell(number, column, cell) for column, cell in written.items()}
        inside = "".join(cells[column] for column in sorted(cells))
        closing = f"</{self._prefix}row>"
        if number not in self._rows:
            at = self._end_of(max(other for other in self._rows if other < number))
            return Splice(at, at, f'<{self._prefix}row r="{number}">{inside}{closing}')
        opening = self._rows[number][0].removesuffix(">").removesuffix("/")
        if cells.keys() != stored.keys():
            opening = re.sub(r"""\sspans=["'][^"']*.""", "", opening)
        return Splice(self._rows[number].start(), self._end_of(number), f"{opening}>{inside}{closing}")

    def _cell(self, row: int, column: int, cell: NewCell) -> str:
        tag = f'<c r="{column_letters(column)}{row}"'
        if cell.style:
            tag += f' s="{cell.style}"'
        if cell.content.kind:
            tag += f' t="{cell.content.kind}"'
        xml = f"{tag}>{cell.content.xml}</c>" if cell.content.xml else f"{tag}/>"
        return re.sub("<(/?)", rf"<\g<1>{self._prefix}", xml)
