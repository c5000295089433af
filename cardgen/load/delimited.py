"""CSV and TSV text in; rows of cells out."""

import csv
import io
import re
from functools import lru_cache

from cardgen.base import limits
from cardgen.base.diagnostics import Origin, Problem
from cardgen.game.headers import ROWS_SEARCHED, header_likeness, is_known
from cardgen.load.tables import Row, table_row

_SEPARATORS = ",;\t|"
_FENCE = re.compile(r"(?m)^ *```\w* *$")
"""Round a table that was pasted from a chat or a Markdown page."""


def delimited_rows(text: str, file: str, known: frozenset[str]) -> list[Row]:
    csv.field_size_limit(limits.DATA_FILE_BYTES)
    text = _FENCE.sub("", text)
    separator = separator_of(text, known)
    lines = text.split("\n")
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows: list[tuple[list[str], int, int]] = []
    line = 1
    for number, read in enumerate(reader, 1):
        typed, origin = "\n".join(lines[line - 1 : reader.line_num]), Origin(file, line)
        cells = read
        if '"' in typed:
            cells = _with_stray_quotes(typed, separator, origin) or read
        if any(cell.strip() for cell in cells) and not re.fullmatch(r"(?i)sep=.", typed):
            limits.enforce(len(rows), limits.DESIGNS + ROWS_SEARCHED, "rows in a table", origin)
            limits.enforce((len(rows) + 1) * len(cells), limits.TABLE_CELLS, "cells in a table", origin)
            rows.append((cells, line, number))
        line = reader.line_num + 1
    return [table_row(cells, file, line, number) for cells, line, number in rows]


def separator_of(text: str, known: frozenset[str]) -> str:
    return max(_SEPARATORS, key=lambda candidate: _header_score(text, candidate, known))


def _header_score(text: str, separator: str, known: frozenset[str]) -> tuple[int, int]:
    """The separator is the one that gives a known header, or else splits the most rows alike."""
    rows = [row for row in csv.reader(text.split("\n", ROWS_SEARCHED)[:ROWS_SEARCHED], delimiter=separator) if row]
    likeness = max((header_likeness(row, known) for row in rows), default=0)
    has_lone_header = bool(rows) and len(rows[0]) == 1 and is_known(rows[0][0], known)
    widths = [len(row) for row in rows if len(row) > 1 and not has_lone_header]
    return likeness, max((widths.count(width) * 100 + width for width in widths), default=0)


@lru_cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    """A cell and the spaces round it: https://www.rfc-editor.org/rfc/rfc4180#section-2"""
    ending = rf" *(?=[{separator}\r\n]|\Z)"
    return re.compile(rf' *(?P<quoted>"(?:[^"]|"")*+"){ending}| *+(?P<bare>(?: *+[^ {separator}\r\n]++)*+){ending}')


def cells_from(text: str, start: int, separator: str) -> list[re.Match[str]]:
    """Those of the row that starts there. The csv module gives no places, and drops a misplaced quote in silence."""
    cells = []
    while cell := _cell_pattern(separator).match(text, start):
        cells.append(cell)
        if not text.startswith(separator, cell.end()):
            break
        start = cell.end() + 1
    return cells


def _with_stray_quotes(typed: str, separator: str, origin: Origin) -> list[str] | None:
    """The cells of a row that was typed by hand, as in `"Run!" he said`, where the quotes are part of the text."""
    cells = cells_from(typed, 0, separator)
    if not any((cell["bare"] or "").startswith('"') for cell in cells):
        return None
    if "\n" in typed or typed.count('"') % 2:
        hint = 'close it, or write a quote mark inside a cell as ""'
        raise Problem("csv-syntax", "a quote that opens in this row is never closed", hint, origin)
    return [cell["quoted"][1:-1].replace('""', '"') if cell["quoted"] else cell["bare"] for cell in cells]
