"""Reads an ODS file, whose cells carry the text that they show."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cardgen.base import limits
from cardgen.load.workbooks.cells import Area, Cell, Look, Run, Sheet, Tab, archive_of, attributes, parsed


class Ods:
    def __init__(self, data: bytes) -> None:
        archive = archive_of(data)
        self.content = parsed(archive.read("content.xml"))
        roots = [*(parsed(archive.read(name)) for name in archive.namelist() if name == "styles.xml"), self.content]
        self.styles: dict[str, dict[str, str]] = {}
        for style in (style for root in roots for style in root.iter("{*}style")):
            own = {key: value for element in (style, *style) for key, value in attributes(element).items()}
            self.styles[own.get("name", "")] = self.styles.get(own.get("parent-style-name", ""), {}) | own

    def tabs(self) -> dict[str, Tab]:
        tables = ((table, attributes(table)) for table in self.content.iterfind("{*}body/{*}spreadsheet/{*}table"))
        return {
            given["name"]: Tab(
                partial(self.sheet, table), self._style(given.get("style-name")).get("display") == "false"
            )
            for table, given in tables
        }

    def _style(self, name: str | None) -> dict[str, str]:
        return self.styles.get(name or "\0", {})

    def _look(self, name: str | None, base: Look) -> Look:
        style = self._style(name)
        weight, slant, line = (style.get(key) for key in ("font-weight", "font-style", "text-underline-style"))
        return Look(
            base.bold if weight is None else weight in ("bold", "600", "700", "800", "900"),
            base.italic if slant is None else slant != "normal",
            base.underline if line is None else line != "none",
            "" if style.get("use-window-font-color") == "true" else style.get("color", base.color),
        )

    def sheet(self, table: Any) -> Sheet:
        sheet, top = Sheet(), 1
        columns = [
            given.get("default-cell-style-name")
            for given in map(attributes, table.iter("{*}table-column"))
            for _ in range(min(int(given.get("number-columns-repeated", 1)), 1024))
        ]
        for row in table.iter("{*}table-row"):
            rows, left = int(attributes(row).get("number-rows-repeated", 1)), 0
            for element in row:
                given = attributes(element)
                repeats = int(given.get("number-columns-repeated", 1))
                look = self._look(given.get("style-name") or next(iter(columns[left : left + 1]), None), Look())
                if element.tag.endswith("}table-cell") and (
                    (cell := self._cell(element, given, look)).text or cell.doubt
                ):
                    limits.enforce(rows * repeats, limits.TABLE_CELLS, "cells in a table")
                    for number in range(rows * repeats):
                        sheet.put(top + number // repeats, left + number % repeats, cell)
                    if (spanned := int(given.get("number-rows-spanned", 1))) > 1:
                        sheet.merged.append(Area(top, left, top + spanned - 1, left))
                left += repeats
            top += rows
        return sheet

    def _cell(self, element: Any, given: dict[str, str], look: Look) -> Cell:
        runs = [run for line in element.iterfind("{*}p") for run in (("\n", look), *self._runs(line, look))][1:]
        if "error" in element.values():
            return Cell(tuple(runs), "broken")
        if not runs and not (stored := given.get("value") or given.get("string-value")):
            return Cell((), "unworked" if "formula" in given and element.find("{*}p") is None else "")
        return Cell(tuple(runs or [(str(stored), look)]), "date" if given.get("value-type") == "date" else "")

    def _runs(self, element: Any, look: Look) -> Iterator[Run]:
        yield from [(element.text, look)] if element.text else ()
        for child in element.iterchildren("*"):
            given, tag = attributes(child), child.tag.rpartition("}")[2]
            if gap := {"s": " " * min(int(given.get("c", 1)), 100), "tab": "\t", "line-break": "\n"}.get(tag):
                yield gap, look
            yield from self._runs(child, self._look(given.get("style-name"), look))
            yield from [(child.tail, look)] if child.tail else ()
