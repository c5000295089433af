"""Changes cells and rows in a CSV or TSV file."""

import bisect
import codecs
import re
from collections.abc import Mapping, Sequence

from cardgen.base.diagnostics import Origin
from cardgen.base.reading import tidied
from cardgen.game.headers import KNOWN_HEADERS, header_key
from cardgen.game.values import Value, as_number
from cardgen.load.delimited import cells_from, separator_of
from cardgen.load.edits.splices import LINE_END, Spliced
from cardgen.load.workbooks.xlsx import column_number


def _guarded(text: str) -> str:
    """A spreadsheet takes a cell that starts with one of these signs for a sum. cardgen reads past the space."""
    if not text.startswith(("=", "+", "-", "@")) or text.strip("-") == "":
        return text
    if as_number(text) is None:
        return f" {text}"
    # After a mere space, +1 would still become the number 1.
    return f"\t{text}" if text.startswith("+") else text


class DelimitedWriter(Spliced):
    def __init__(self, data: bytes, file: str, encoding: str, headers: Sequence[Value]) -> None:
        super().__init__(data, file, encoding)
        self.separator = separator_of(tidied(self.text), KNOWN_HEADERS | {*map(header_key, headers)})
        self._may_become_unicode = data.isascii() and b"\0" not in data and not encoding
        self._starts = [0, *(end.end() for end in LINE_END.finditer(self.text))]
        self._columns = {header_key(header): column_number(header.origin.cell.column) for header in headers}
        self._header_line = headers[0].origin.line if headers else 0
        self._width = len(self._cells(self._header_line)) if headers else 0
        self._written: dict[int, dict[int, str]] = {}
        """By line and column."""

    def _cells(self, line: int) -> list[re.Match[str]]:
        return cells_from(self.text, self._starts[line - 1], self.separator)

    def _quoted(self, text: str, was_quoted: bool = False) -> str:
        guarded = _guarded(text)
        if was_quoted or guarded != text or re.search(f'["\n{self.separator}]', text):
            return '"' + guarded.replace('"', '""') + '"'
        return text

    def _column(self, name: str) -> int:
        """A new one is added at the right."""
        if header_key(name) not in self._columns:
            self._columns[header_key(name)] = self._width
            self._written.setdefault(self._header_line, {})[self._width] = name
            self._width += 1
        return self._columns[header_key(name)]

    def replace(self, value: Origin, text: str) -> None:
        self._written.setdefault(value.line, {})[column_number(value.cell.column)] = text

    def give(self, record: Origin, fields: Mapping[str, str]) -> None:
        for name, text in fields.items():
            self._written.setdefault(record.line, {})[self._column(name)] = text

    def insert(self, after: Origin, fields: Mapping[str, str], is_copy: bool) -> None:
        cells = self._cells(after.line)
        texts = {column: cell[0] for column, cell in enumerate(cells)} if is_copy else {}
        texts |= {self._column(header): self._quoted(text) for header, text in fields.items()}
        row = (texts.get(column, "") for column in range(max(self._width, len(texts))))
        self.splice(cells[-1].end(), cells[-1].end(), self.newline + self.separator.join(row))

    def remove(self, record: Origin) -> None:
        cells = self._cells(record.line)
        self.remove_lines(cells[0].start(), cells[-1].end())

    def remove_column(self, header: Origin) -> None:
        column, line = column_number(header.cell.column), header.line
        while line <= len(self._starts):
            cells = self._cells(line)
            if column < len(cells):
                self._remove_cell(cells, column)
            # A quoted cell can run over several lines.
            line = bisect.bisect_right(self._starts, cells[-1].end()) + 1

    def _remove_cell(self, cells: list[re.Match[str]], column: int) -> None:
        """With the separator before it, or for the first, the one after."""
        start, end = cells[column].span()
        if column:
            start = cells[column - 1].end()
        elif len(cells) > 1:
            end = cells[1].start()
        self.splice(start, end, "")

    def result(self) -> bytes:
        inserted, self.splices = self.splices, []
        for line, texts in self._written.items():
            self._write_row(self._cells(line), texts)
        # New cells at the end of a row go before a new row under it.
        self.splices += inserted
        data = super().result()
        if self._may_become_unicode and not data.isascii():
            # Without this mark, a spreadsheet reads the file in the computer's own code page.
            return codecs.BOM_UTF8 + data
        return data

    def _write_row(self, cells: list[re.Match[str]], texts: Mapping[int, str]) -> None:
        for column, cell in enumerate(cells):
            if column in texts:
                start, end = cell.span("quoted" if cell["quoted"] else "bare")
                # Quotes that were only there for a guard go with it.
                was_quoted = bool(cell["quoted"]) and not re.match(r'"\s[-=+@]', cell["quoted"])
                written = self._quoted(texts[column], was_quoted)
                if written.startswith('"') and not cell["quoted"]:
                    start, end = cell.span()
                self.splice(start, end, written)
        more = (self._quoted(texts.get(column, "")) for column in range(len(cells), max(texts) + 1))
        self.splice(cells[-1].end(), cells[-1].end(), "".join(self.separator + text for text in more))
