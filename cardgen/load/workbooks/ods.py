"""Reads an ODS file, whose cells carry the text that they show."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from cardgen.base import limits
from cardgen.base.units import POINT
from cardgen.load.workbooks.cells import (
    Area,
    Look,
    Run,
    SheetPicture,
    SheetTab,
    StyledCell,
    Worksheet,
    attributes,
    parsed,
    row_under,
    with_formula,
)
from cardgen.load.workbooks.package import Package

_MOST_COLUMNS = 16_384
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "pt": POINT}
_USUAL_HEIGHT, _USUAL_WIDTH = 4.52, 22.58
_GAPS = {"tab": "\t", "line-break": "\n"}


class Ods:
    def __init__(self, data: bytes) -> None:
        self.archive = archive = Package(data)
        self.content = parsed(archive.read("content.xml"))
        roots = [*(parsed(archive.read(name)) for name in archive.namelist() if name == "styles.xml"), self.content]
        self.styles: dict[str, dict[str, str]] = {}
        styles = [style for root in roots for style in root.iter("{*}style")]
        for style in styles:
            own = {key: value for element in (style, *style) for key, value in attributes(element).items()}
            self.styles[own.get("name", "")] = self.styles.get(own.get("parent-style-name", ""), {}) | own

    def tabs(self) -> dict[str, SheetTab]:
        tables = ((table, attributes(table)) for table in self.content.iterfind("{*}body/{*}spreadsheet/{*}table"))
        return {
            given["name"]: SheetTab(
                partial(self.sheet, table), self._style(given.get("style-name")).get("display") == "false"
            )
            for table, given in tables
        }

    def _style(self, name: str | None) -> dict[str, str]:
        return self.styles.get(name or "\0", {})

    def _look(self, name: str | None, base: Look) -> Look:
        style = self._style(name)
        weight, slant, line = (style.get(key) for key in ("font-weight", "font-style", "text-underline-style"))
        crossing = style.get("text-line-through-style", style.get("text-line-through-type"))
        position = style.get("text-position")
        return Look(
            base.bold if weight is None else weight in ("bold", "600", "700", "800", "900"),
            base.italic if slant is None else slant != "normal",
            base.underline if line is None else line != "none",
            "" if style.get("use-window-font-color") == "true" else style.get("color", base.color),
            base.strike if crossing is None else crossing != "none",
            base.script if position is None else _script(position),
        )

    def sheet(self, table: Any) -> Worksheet:
        sheet, top = Worksheet(), 1
        columns: list[dict[str, str]] = []
        for given in map(attributes, table.iter("{*}table-column")):
            columns += [given] * min(int(given.get("number-columns-repeated", 1)), _MOST_COLUMNS - len(columns))
        sheet.hidden_columns = {number for number, given in enumerate(columns) if _is_hidden(given)}
        heights: dict[int, float] = {}
        frames: list[tuple[int, int, Any]] = []
        for row in table.iter("{*}table-row"):
            given = attributes(row)
            numbers = range(top, top + int(given.get("number-rows-repeated", 1)))
            frames += self._put_row(sheet, row, numbers, columns)
            height = _millimetres(self._style(given.get("style-name")).get("row-height")) or _USUAL_HEIGHT
            heights.update(dict.fromkeys(numbers[: max(0, limits.DESIGNS - top)], height))
            if given.get("visibility") == "collapse" and not _is_folded(row):
                sheet.hidden_rows.update(numbers[: max(0, 2 * limits.DESIGNS - top)])
            top = numbers.stop
        widths = [_millimetres(self._style(each.get("style-name")).get("column-width")) for each in columns[:256]]
        for frame in table.iterfind("{*}shapes/{*}frame"):
            frames.append((1, _column_under(_millimetres(attributes(frame).get("x")), widths), frame))
        for number, column, frame in frames:
            given, part = attributes(frame), attributes(frame.find("{*}image")).get("href", "")
            if self.archive.has(part) and frame.find("{*}object") is None:
                under = row_under(number, _millimetres(given.get("y")), lambda row: heights.get(row, _USUAL_HEIGHT))
                margins = re.findall(r"-?[\d.]+", self._style(given.get("style-name")).get("clip", ""))
                sheet.pictures.append(SheetPicture(under, column, part, any(float(each) > 0 for each in margins)))
        return sheet

    def _put_row(
        self, sheet: Worksheet, row: Any, numbers: range, columns: list[dict[str, str]]
    ) -> list[tuple[int, int, Any]]:
        """Returns the frames that are anchored in its cells, each with its row and column."""
        frames, left, top = [], 0, numbers.start
        for element in row:
            given = attributes(element)
            repeats = int(given.get("number-columns-repeated", 1))
            default = columns[left].get("default-cell-style-name") if left < len(columns) else None
            cell = self._cell(element, given, self._look(given.get("style-name") or default, Look()))
            if "formula" in given:
                formula = re.sub(r"\[([^\]]*)\]", _as_in_excel, given["formula"].partition("=")[2])
                cell = with_formula(cell, formula, left)
            if element.tag.endswith("}table-cell") and (cell.text or cell.doubt):
                limits.enforce(len(numbers) * repeats, limits.TABLE_CELLS, "cells in a table")
                for number in numbers:
                    for column in range(left, left + repeats):
                        sheet.put(number, column, cell)
                down, across = (int(given.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns"))
                if down > 1 or across > 1:
                    sheet.merged.append(Area(top, left, top + down - 1, left + across - 1))
            frames += [(top, left, frame) for frame in element.iterfind("{*}frame")]
            left += repeats
        return frames

    def _cell(self, element: Any, given: dict[str, str], look: Look) -> StyledCell:
        lines = element.findall("{*}p")
        runs = [run for line in lines for run in (("\n", look), *self._runs(line, look))][1:]
        if "error" in element.values():
            return StyledCell(tuple(runs), "broken")
        is_date = given.get("value-type") == "date"
        # A format such as ;;; hides the value, and leaves the cell an empty line.
        if lines:
            return StyledCell(tuple(runs), is_date=is_date)
        if stored := given.get("value") or given.get("string-value") or given.get("date-value"):
            return StyledCell(((stored, look),), is_date=is_date)
        return StyledCell((), "unworked" if "formula" in given else "")

    def _runs(self, element: Any, look: Look) -> Iterator[Run]:
        if element.text:
            yield element.text, look
        for child in element.iterchildren("*"):
            given, tag = attributes(child), child.tag.rpartition("}")[2]
            if tag == "s":
                yield " " * min(int(given.get("c", 1)), 100), look
            elif tag in _GAPS:
                yield _GAPS[tag], look
            elif tag not in ("annotation", "frame"):
                yield from self._runs(child, self._look(given.get("style-name"), look))
            if child.tail:
                yield child.tail, look


def _is_hidden(given: dict[str, str]) -> bool:
    return given.get("visibility", "visible") != "visible"


def _is_folded(row: Any) -> bool:
    return any(attributes(group).get("display") == "false" for group in row.iterancestors("{*}table-row-group"))


def _as_in_excel(reference: re.Match[str]) -> str:
    """`[.B2:.B9]` is `B2:B9`, and `[Cards.B2]` is `Cards!B2`."""
    return re.sub(r"(^|:)\.", r"\1", reference[1]).replace(".", "!")


def _script(position: str) -> str:
    """It starts with `super`, `sub` or a percentage by which the text is raised."""
    if position.startswith(("sub", "-")):
        return "sub"
    return "" if position.startswith("0%") else "sup"


def _millimetres(length: str | None) -> float:
    found = re.fullmatch(r"(-?\d*\.?\d+)(mm|cm|in|pt)", length or "")
    return float(found[1]) * _MILLIMETRES[found[2]] if found else 0


def _column_under(across: float, widths: list[float]) -> int:
    return row_under(0, across, lambda column: (widths[column] if column < len(widths) else 0) or _USUAL_WIDTH)
