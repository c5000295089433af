"""An XLSX, XLS or ODS file in; the rows of the sheet that holds the cards out, as the spreadsheet shows them."""

import datetime
import io
import itertools
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from cardgen.base import limits
from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem, Report, listing, one_of
from cardgen.base.reading import tidied
from cardgen.game.headers import HEADERS, header_key
from cardgen.game.values import Value
from cardgen.load.tables import ROWS_SEARCHED, Row, header_likeness, table_row

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_BROKEN = re.compile(r"#(REF!|DIV/0!|VALUE!|NAME\?|N/A|NUM!|NULL!|SPILL!)|Err:\d+")
_LITERAL = r'(?:"[^"]*"|[\\_].|\[\$[^\]]*\]|[+$€£¥ ])*'
_PLAIN_FORMAT = re.compile(rf"({_LITERAL})(#,##)?(0+)(?:\.(0+))?(%?)({_LITERAL})")
"""The number formats that a card is likely to have: 50%, 007, 1.10, 1,000, +2, $5 and 3 gp."""
_NEVER_WORKED_OUT = "\0"

Sheets = dict[str, Callable[[], Iterator[list[str]]]]


def workbook_rows(path: Path, sheet: Value | None, known: frozenset[str], report: Report) -> tuple[list[Row], str]:
    """The rows, and which sheet they are from."""
    file = shown(path)
    try:
        limits.enforce(path.stat().st_size, limits.DATA_FILE_BYTES, "bytes in a data file", Origin(file))
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                unpacked = sum(part.file_size for part in archive.infolist() if part.filename.endswith(".xml"))
            limits.enforce(unpacked, limits.DATA_FILE_BYTES, "bytes in a data file, unpacked", Origin(file))
        with warnings.catch_warnings(action="ignore"):
            sheets = _excel(path) if path.suffix.casefold() in (".xlsx", ".xlsm") else _other(path)
            name = _chosen(sheets, sheet, known)
            rows = _rows(_merged_down(_filled(sheets[name](), file), path, name), file, name, report)
    except Problem:
        raise
    except Exception as error:  # The libraries raise a dozen kinds, and all mean the same to a designer.
        hint = "open it in your spreadsheet program and save it again, with no password"
        raise Problem("unreadable", "this is not a spreadsheet that can be read", hint, Origin(file)) from error
    others = [f'"{other}"' for other in sheets if other != name and not sheet]
    return rows, f'sheet "{name}"' + (f" (not {listing(others, 'or')})" if others else "")


def _chosen(sheets: Sheets, wanted: Value | None, known: frozenset[str]) -> str:
    if wanted:
        if name := next((name for name in sheets if name.strip().casefold() == wanted.casefold()), None):
            return name
        raise Problem("unknown-sheet", f'there is no sheet "{wanted}"', one_of(wanted, sheets), wanted.origin)

    def promise(name: str) -> tuple[int, bool, bool, bool]:
        rows = list(itertools.islice(sheets[name](), ROWS_SEARCHED))
        header = max(rows, key=lambda row: header_likeness(row, known), default=[])
        has_counts = any(header_key(cell) in ("count", *HEADERS["count"]) for cell in header)
        return header_likeness(header, known), name.casefold() in ("deck", "cards"), has_counts, any(map(any, rows))

    return max(sheets, key=promise)


def _filled(source: Iterator[list[str]], file: str) -> dict[int, list[str]]:
    """The rows that hold anything, by their numbers, all as wide as the widest."""
    rows: dict[int, list[str]] = {}
    width = 0
    for number, cells in enumerate(source, 1):
        if used := max((index + 1 for index, cell in enumerate(cells) if cell), default=0):
            rows[number], width = cells[:used], max(width, used)
            limits.enforce(number * width, limits.TABLE_CELLS, "cells in a table", Origin(file, number))
    return {number: cells + [""] * (width - len(cells)) for number, cells in rows.items()}


def _merged_down(rows: dict[int, list[str]], path: Path, sheet: str) -> dict[int, list[str]]:
    """A cell that is merged down several rows is stored only in the first."""
    from python_calamine import CalamineWorkbook

    merged = CalamineWorkbook.from_path(path).get_sheet_by_name(sheet).merged_cell_ranges or ()
    for (top, column), (bottom, _) in merged:
        for text in rows.get(top + 1, [])[column : column + 1]:
            for number in rows.keys() & range(top + 2, bottom + 2):
                rows[number][column] = text
    return rows


def _rows(found: dict[int, list[str]], file: str, sheet: str, report: Report) -> list[Row]:
    rows = [table_row(cells, file, number, number, sheet) for number, cells in found.items()]
    for row in rows:
        for index, cell in enumerate(row):
            if cell == _NEVER_WORKED_OUT:
                hint = "open the file in a spreadsheet program and save it"
                report.error("bad-cell", cell.origin, "this formula has never been worked out", hint)
                row[index] = Value("", cell.origin)
            elif re.fullmatch(r"\d{4}-\d\d-\d\d", cell):
                hint = "if it is not meant as a date, format the column as text and type it again"
                report.warning(
                    "date-cell", cell.origin, f"this cell holds the date {cell}", hint, about=str(cell.origin.cell)
                )
            elif _BROKEN.fullmatch(cell):
                report.error("bad-cell", cell.origin, f"this cell shows {cell}", "mend its formula")
    return rows


def _excel(path: Path) -> Sheets:
    """openpyxl, because it also gives number formats and broken formulas."""
    from openpyxl import load_workbook

    values, formulas = (
        load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=worked) for worked in (True, False)
    )

    def rows(name: str) -> Iterator[list[str]]:
        for book in (values, formulas):
            book[name].reset_dimensions()
        for row, typed in zip(values[name].iter_rows(), formulas[name].iter_rows(), strict=True):
            yield [
                _NEVER_WORKED_OUT
                if cell.value is None and formula.data_type == "f" and cell.data_type == "n"
                else _shown(cell.value, cell.number_format or "")
                for cell, formula in zip(row, typed, strict=True)
            ]

    visible = [sheet.title for sheet in values.worksheets if sheet.sheet_state == "visible"]
    return {name: partial(rows, name) for name in visible}


def _other(path: Path) -> Sheets:
    from python_calamine import CalamineWorkbook

    book = CalamineWorkbook.from_path(path)

    def rows(name: str) -> Iterator[list[str]]:
        return (
            [_shown(value, "") for value in row]
            for row in book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        )

    return {name: partial(rows, name) for name in book.sheet_names}


def _shown(value: Any, number_format: str) -> str:
    if value is None or isinstance(value, bool):
        return "" if value is None else str(value).upper()
    if isinstance(value, int | float):
        if plain := _PLAIN_FORMAT.fullmatch(number_format.partition(";")[0]):
            before, commas, digits, decimals, percent, after = plain.groups("")
            width = len(digits) + len(decimals) + bool(decimals)
            size = f"{abs(value) * (100 if percent else 1):0{width}{',' if commas else ''}.{len(decimals)}f}{percent}"
            before, after = (re.sub(r'_.|["\\\]]|\[\$|(?<=.)-\w+\]', "", text) for text in (before, after))
            return f"-{before.removeprefix('+')}{size}{after}" if value < 0 else f"{before}{size}{after}"
        return f"{value:.15g}"
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00" if not value.second else "")
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return tidied(str(value).replace("_x000D_", ""))
