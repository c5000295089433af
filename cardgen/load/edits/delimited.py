"""Changes cells and rows in a CSV or TSV file."""

import re
from collections.abc import Mapping, Sequence

from cardgen.base.diagnostics import Origin
from cardgen.base.reading import tidied
from cardgen.game.headers import KNOWN_HEADERS, header_key
from cardgen.game.values import Value
from cardgen.load.delimited import separator_of
from cardgen.load.edits.splices import LINE_END, Spliced
from cardgen.load.workbooks.xlsx import column_number


class DelimitedWriter(Spliced):
    def __init__(self, data: bytes, file: str, encoding: str, headers: Sequence[Value]) -> None:
        super().__init__(data, file, encoding)
        self.separator = mark = separator_of(tidied(self.text), KNOWN_HEADERS | {*map(header_key, headers)})
        self._cell = re.compile(rf' *("(?:[^"]|"")*+") *(?=[{mark}\r\n]|\Z)| *([^{mark}\r\n]*?) *(?=[{mark}\r\n]|\Z)')
        self._starts = [0, *(end.end() for end in LINE_END.finditer(self.text))]
        self._columns = {header_key(header): column_number(header.origin.cell.column) for header in headers}
        self._header = headers[0].origin.line if headers else 0
        self._width = len(self._cells(self._header)) if headers else 0
        self._written: dict[int, dict[int, str]] = {}
        """By line and column."""

    def _cells(self, line: int) -> list[re.Match[str]]:
        cells, position = [], self._starts[line - 1]
        while cell := self._cell.match(self.text, position):
            cells.append(cell)
            if not self.text.startswith(self.separator, cell.end()):
                break
            position = cell.end() + 1
        return cells

    def _quoted(self, text: str, old: str = "") -> str:
        is_bare = not old.startswith('"') and not re.search(f'["\n{self.separator}]', text)
        return text if is_bare else '"' + text.replace('"', '""') + '"'

    def _column(self, name: str) -> int:
        if header_key(name) not in self._columns:
            self._columns[header_key(name)], self._width = self._width, self._width + 1
            self._written.setdefault(self._header, {})[self._width - 1] = name
        return self._columns[header_key(name)]

    def replace(self, value: Origin, text: str) -> None:
        self._written.setdefault(value.line, {})[column_number(value.cell.column)] = text

    def give(self, record: Origin, fields: Mapping[str, str]) -> None:
        self._written.setdefault(record.line, {}).update({self._column(name): text for name, text in fields.items()})

    def insert(self, after: Origin, name: Mapping[str, str] | None) -> None:
        cells = self._cells(after.line)
        given = {self._column(header): self._quoted(text) for header, text in (name or {}).items()}
        row = [given.get(column, "") for column in range(self._width)] if name else [cell[0] for cell in cells]
        self.splice(cells[-1].end(), cells[-1].end(), self.newline + self.separator.join(row))

    def remove(self, record: Origin) -> None:
        cells = self._cells(record.line)
        self.remove_lines(cells[0].start(), cells[-1].end())

    def result(self) -> bytes:
        for line, texts in self._written.items():
            cells = self._cells(line)
            for column, cell in ((column, cells[column]) for column in texts if column < len(cells)):
                self.splice(*cell.span(1 if cell[1] else 2), self._quoted(texts[column], cell[1] or ""))
            more = (self._quoted(texts.get(column, "")) for column in range(len(cells), max(texts) + 1))
            self.splice(cells[-1].end(), cells[-1].end(), "".join(self.separator + text for text in more))
        return super().result()
