"""Changes cells in an XLSX file. Every other part of it, and of the sheet's XML, stays as it is."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from xml.sax.saxutils import escape

from cardgen.base.diagnostics import Origin, SheetCell
from cardgen.game.boards import column_letters
from cardgen.game.headers import header_key
from cardgen.game.values import Value, as_number
from cardgen.load.edits.formulas import Formulas
from cardgen.load.edits.splices import refusal
from cardgen.load.workbooks.cells import Look
from cardgen.load.workbooks.number_formats import UnknownFormat, formatted, general
from cardgen.load.workbooks.styling import marked, runs_of
from cardgen.load.workbooks.xlsx import Xlsx, column_number

_ROW = re.compile(
    r"""<(?P<p>\w+:|)row\b[^>]*?\sr=["'](?P<at>\d+)["'][^>]*?(?:/>|>(?P<cells>.*?)</(?P=p)row>)""", re.DOTALL
)
_CELL = re.compile(
    r"""<(?P<p>\w+:|)c\b(?=[^>]*?\sr=["'](?P<at>[A-Z]+))(?P<tag>[^>]*?)(?:/>|>.*?</(?P=p)c>)""", re.DOTALL
)
_NOT_XML = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
IN_THE_PROGRAM = "change it in your spreadsheet program, which works formulas out again"


class WorkbookWriter:
    def __init__(self, data: bytes, file: str, headers: Sequence[Value]) -> None:
        self.book, self.file = Xlsx(data), file
        self.formulas, self._sheet = Formulas(self.book), cache(self.book.sheet)
        self._headers = {(header.origin.cell.sheet, header_key(header)): header.origin.cell for header in headers}
        self._written: dict[str, dict[int, dict[int, tuple[str, int]]]] = {}
        """By sheet, row and column: the text, and the row whose style a new cell takes."""

    def _write(self, sheet: str, row: int, column: int, text: str, like: int = 0) -> None:
        if reason := self.formulas.why_not(sheet, row, column):
            raise refusal(reason, IN_THE_PROGRAM, Origin(self.file, row, SheetCell(sheet, row, column_letters(column))))
        self._written.setdefault(sheet, {}).setdefault(row, {})[column] = text, like

    def _column(self, sheet: str, name: str) -> int:
        if (sheet, header_key(name)) not in self._headers:
            others = [cell for (its, _), cell in self._headers.items() if its == sheet]
            column = max(self._sheet(sheet).width, *(column_number(cell.column) + 1 for cell in others))
            self._headers[sheet, header_key(name)] = others[0]._replace(column=column_letters(column))
            self._write(sheet, others[0].row, column, name)
        return column_number(self._headers[sheet, header_key(name)].column)

    def replace(self, value: Origin, text: str) -> None:
        self._write(value.cell.sheet, value.cell.row, column_number(value.cell.column), text)

    def give(self, record: Origin, fields: Mapping[str, str]) -> None:
        for name, text in fields.items():
            self._write(record.cell.sheet, record.cell.row, self._column(record.cell.sheet, name), text)

    def insert(self, after: Origin, name: Mapping[str, str] | None) -> None:
        """In the first empty row under it, since moving rows would mean rewriting all that refers to them."""
        sheet, like, _ = after.cell
        rows = self._sheet(sheet).rows
        row = next(number for number in range(like + 1, max(rows) + 2) if number not in rows)
        texts = {self._column(sheet, header): text for header, text in (name or {}).items()}
        copied = {
            column: marked(cell.runs, set()) if len(cell.runs) > 1 else cell.text for column, cell in rows[like].items()
        }
        for column, text in (texts or copied).items():
            self._write(sheet, row, column, text, like)

    def remove(self, record: Origin) -> None:
        for column in self._sheet(record.cell.sheet).rows[record.cell.row]:
            self._write(record.cell.sheet, record.cell.row, column, "")

    def result(self) -> bytes:
        changed = {self.book.parts[name]: self._changed(name, rows) for name, rows in self._written.items()}
        with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
            for part in self.book.archive.infolist():
                copy.writestr(part, changed.get(part.filename) or self.book.archive.read(part))
        return file.getvalue()

    def _changed(self, sheet: str, written: Mapping[int, Mapping[int, tuple[str, int]]]) -> bytes:
        xml = self.book.archive.read(self.book.parts[sheet]).decode()
        if not (rows := {int(row["at"]): row for row in _ROW.finditer(xml)}):
            raise refusal("this sheet's rows are not numbered", "open it and save it again", Origin(self.file))
        prefix = next(iter(rows.values()))["p"]

        def cells_of(number: int) -> dict[int, re.Match[str]]:
            return {
                column_number(c["at"]): c
                for c in _CELL.finditer((rows[number]["cells"] or "") if number in rows else "")
            }

        for number in sorted(written, reverse=True):
            old = cells_of(number)
            cells = {column: cell[0] for column, cell in old.items()}
            for column, (text, like) in written[number].items():
                model = cells_of(like).get(column) or old.get(column)
                new = self._cell(f"{column_letters(column)}{number}", text, model)
                cells[column] = re.sub("<(/?)", rf"<\g<1>{prefix}", new)
            before = rows.get(number) or rows[max(other for other in rows if other < number)]
            tag = before[0].partition(">")[0].removesuffix("/") if number in rows else f'<{prefix}row r="{number}"'
            tag = tag if cells.keys() == old.keys() else re.sub(r"""\sspans=["'][^"']*.""", "", tag)
            row = f"{tag}>{''.join(cell for _, cell in sorted(cells.items()))}</{prefix}row>"
            xml = xml[: before.start() if number in rows else before.end()] + row + xml[before.end() :]
        sheet_was = self._sheet(sheet)
        bottom, width = (
            max([*sheet_was.rows, *written]),
            max(sheet_was.width, *(max(each) + 1 for each in written.values())),
        )
        if (bottom, width) != (max(sheet_was.rows), sheet_was.width):
            xml = re.sub(
                r"""(dimension ref=["'])[^"']*""", rf"\g<1>A1:{column_letters(width - 1)}{bottom}", xml, count=1
            )
        return xml.encode()

    def _cell(self, place: str, text: str, old: re.Match[str] | None) -> str:
        """A number stays a number, if its format shows it as it was typed."""
        style = "".join(re.findall(r"""\ss=["'](\d+)""", old["tag"])) if old else ""
        tag = f'<c r="{place}"' + (style and f' s="{style}"')
        if not text:
            return f"{tag}/>"
        code = self.book.style(style)[1]
        for number in _numbers_in(text) if code != "@" else ():
            with suppress(UnknownFormat):
                if formatted(number, code) == text:
                    return f"{tag}><v>{general(number)}</v></c>"
        runs = runs_of(text)
        content = (
            _words(text)
            if runs == [(text, Look())]
            else "".join(f"<r>{_font(look)}{_words(words)}</r>" for words, look in runs)
        )
        return f'{tag} t="inlineStr"><is>{content}</is></c>'


def _numbers_in(text: str) -> Iterator[float]:
    if (number := as_number("".join(re.findall(r"^-|\d[\d.]*", text.replace(",", ""))))) is not None:
        yield from (number, number / 100)


def _words(text: str) -> str:
    return f'<t xml:space="preserve">{escape(_NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", text))}</t>'


def _font(look: Look) -> str:
    color = look.color and f'<color rgb="FF{look.color[1:].upper()}"/>'
    return f"<rPr>{'<b/>' * look.bold}{'<i/>' * look.italic}{color}{'<u/>' * look.underline}</rPr>" if any(look) else ""
