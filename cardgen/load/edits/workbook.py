"""Changes cells and rows in an XLSX file. cardgen works no formula out, so a result that would be wrong is removed."""

import itertools
import re
from collections.abc import Mapping, Sequence
from functools import cache

from cardgen.base.diagnostics import Origin, Problem, SheetCell
from cardgen.game.boards import column_letters
from cardgen.game.headers import header_key
from cardgen.game.values import Value
from cardgen.load.edits.cell_xml import BLANK, CellContent, formula_content, typed_content
from cardgen.load.edits.formula_text import CellAddress, ExcelTable, lengthened, moved
from cardgen.load.edits.formulas import Formula, Formulas, cells_in
from cardgen.load.edits.sheet_xml import NewCell, SheetXml, StoredCell, range_of, with_range
from cardgen.load.edits.splices import refusal
from cardgen.load.edits.workbook_parts import Parts
from cardgen.load.workbooks.styling import Style, of_column, of_row
from cardgen.load.workbooks.xlsx import column_number, opened_xlsx

IN_THE_PROGRAM = "change it in your spreadsheet program, which works formulas out again"
_KNOWS_ITS_PLACE = re.compile(r"(?i)\b(ROW|RAND\w*|NOW|TODAY)\(")


def address_of(cell: SheetCell) -> CellAddress:
    return CellAddress(cell.sheet, cell.row, column_number(cell.column))


class WorkbookWriter:
    def __init__(self, data: bytes, file: str, headers: Sequence[tuple[str, Value]]) -> None:
        """Each header comes with the field that its column is taken for."""
        self.book, self.file = opened_xlsx(data), file
        self.formulas = Formulas(self.book)
        self.shown: dict[CellAddress, str] = {}
        """What was typed in these cells will be read with the signs or words of their number formats."""
        self._headers = {(h.origin.cell.sheet, header_key(h)): address_of(h.origin.cell) for _, h in headers}
        self._fields = {(h.origin.cell.sheet, column_number(h.origin.cell.column)): field for field, h in headers}
        self._tables = {table.part: table for table in self.formulas.tables}
        self._written: dict[CellAddress, NewCell] = {}
        self._changed: set[CellAddress] = set()
        """The cells whose values are not what the saved results were worked out from."""
        self._copies: dict[CellAddress, Formula] = {}
        """New formulas, each with the one whose result it has been given."""
        self._outdated: list[Formula] = []
        """Those that read a whole column of a table that has grown."""
        self._added: set[tuple[str, int]] = set()
        self._xml = cache(self._read_xml)
        self._column_styles = cache(self._read_column_styles)

    def _read_xml(self, sheet: str) -> SheetXml:
        return SheetXml(self.book.archive.read(self.book.parts[sheet]), Origin(self.file))

    def _read_column_styles(self, sheet: str, column: int) -> set[Style]:
        top = self._header_row(sheet)
        rows = (cells for number, cells in self.book.sheet(sheet).rows.items() if number > top)
        return of_column([cells[column].runs for cells in rows if column in cells])

    def _header_row(self, sheet: str) -> int:
        return next((header.row for header in self._headers.values() if header.sheet == sheet), 0)

    def _refusal(self, reason: str, cell: CellAddress) -> Problem:
        place = SheetCell(cell.sheet, cell.row, column_letters(cell.column))
        return refusal(reason, IN_THE_PROGRAM, Origin(self.file, cell.row, place))

    def _put(self, cell: CellAddress, style: str, content: CellContent) -> None:
        if reason := self.formulas.why_fixed(cell):
            raise self._refusal(reason, cell)
        self._written[cell] = NewCell(style, content)
        self._changed.add(cell)

    def _type(self, cell: CellAddress, text: str, like: int) -> None:
        """It takes the style of its column's cell in the row `like`."""
        stored = self._xml(cell.sheet).cells(like).get(cell.column)
        style = stored.style if stored else ""
        if cell.row == self._header_row(cell.sheet):
            self._name_column(cell, text)
            field, sheets_own = "id", set()
        else:
            row = [each.runs for each in self.book.sheet(cell.sheet).rows.get(like, {}).values()]
            field = self._fields.get((cell.sheet, cell.column), "")
            sheets_own = self._column_styles(cell.sheet, cell.column) | of_row(row)
        content = typed_content(text, self.book, style, field, sheets_own)
        self._put(cell, style, content)
        if content.shows:
            self.shown[cell] = content.shows

    def _name_column(self, header: CellAddress, name: str) -> None:
        """A column just to the right of a table joins it, so that sorting the table doesn't leave it behind."""
        for part, table in self._tables.items():
            index = header.column - table.area.left
            if (table.sheet, table.area.top) == (header.sheet, header.row) and 0 <= index <= len(table.columns):
                area = table.area._replace(right=max(table.area.right, header.column))
                columns = (*table.columns[:index], name, *table.columns[index + 1 :])
                self._tables[part] = table._replace(area=area, columns=columns)

    def _column(self, sheet: str, name: str) -> int:
        """A new one is added at the right."""
        if (sheet, header_key(name)) not in self._headers:
            others = [header.column for header in self._headers.values() if header.sheet == sheet]
            header = CellAddress(sheet, self._header_row(sheet), max(self.book.sheet(sheet).width, max(others) + 1))
            self._headers[sheet, header_key(name)] = header
            self._fields[sheet, header.column] = header_key(name)
            self._type(header, name, header.row)
        return self._headers[sheet, header_key(name)].column

    def replace(self, value: Origin, text: str) -> None:
        self._change(address_of(value.cell), text)

    def give(self, record: Origin, fields: Mapping[str, str]) -> None:
        sheet, row, _ = record.cell
        for name, text in fields.items():
            self._change(CellAddress(sheet, row, self._column(sheet, name)), text)

    def _change(self, cell: CellAddress, text: str) -> None:
        if reason := self.formulas.why_not(cell):
            raise self._refusal(reason, cell)
        self._type(cell, text, cell.row)

    def remove(self, record: Origin) -> None:
        """Its cells are emptied, since moving rows would mean rewriting all that refers to them."""
        sheet, row, _ = record.cell
        for column, stored in self._xml(sheet).cells(row).items():
            if stored.formula or stored.result.xml:
                self._put(CellAddress(sheet, row, column), stored.style, BLANK)

    def remove_column(self, header: Origin) -> None:
        """Its cells are emptied, as a row's are."""
        top = address_of(header.cell)
        rows = (row for row in self.book.sheet(top.sheet).rows if row >= top.row)
        cells = [top._replace(row=row) for row in rows]
        for formula in self.formulas.dependents_of(cells):
            if (formula.cell.sheet, formula.cell.column) != (top.sheet, top.column):
                raise self._refusal(f"{formula} depends on this column", top)
        for cell in cells:
            if stored := self._xml(cell.sheet).cells(cell.row).get(cell.column):
                self._put(cell, stored.style, BLANK)
        for table in self.formulas.tables:
            if table.sheet == top.sheet and table.area.holds(top.row, top.column):
                self._unname_column(table, cells)

    def _unname_column(self, table: ExcelTable, cells: list[CellAddress]) -> None:
        """A table's column must have a name. It gets the one that Excel gives it, which cardgen takes for none."""
        if any(cell in self.formulas.at for cell in cells):
            raise self._refusal("the table would fill this column's formula in again", cells[0])
        taken = {name.casefold() for name in table.columns}
        number = next(number for number in itertools.count(1) if f"column{number}" not in taken)
        self._type(cells[0], f"Column{number}", cells[0].row)

    def insert(self, after: Origin, fields: Mapping[str, str], is_copy: bool) -> None:
        sheet, model, _ = after.cell
        row = self._make_room(sheet, model)
        self._added.add((sheet, row))
        typed = {self._column(sheet, header): text for header, text in fields.items()}
        for column, stored in self._xml(sheet).cells(model).items():
            cell, formula = CellAddress(sheet, row, column), self.formulas.at.get(CellAddress(sheet, model, column))
            if not is_copy:
                if cell not in self.formulas.at or cell in self._written:
                    self._written[cell] = NewCell(stored.style, BLANK)
            elif formula is None:
                self._put(cell, stored.style, stored.result if stored.result.xml else BLANK)
                if not stored.result.xml and column not in self.book.sheet(sheet).rows.get(row, {}):
                    self._changed.discard(cell)
            else:
                self._copy_formula(formula, stored, cell)
                typed.pop(column, None)
        for column, text in typed.items():
            self._type(CellAddress(sheet, row, column), text, model)
        self._doubt_copies({CellAddress(sheet, model, column) for column in typed})

    def _copy_formula(self, formula: Formula, stored: StoredCell, cell: CellAddress) -> None:
        if "t=" in stored.formula.partition(">")[0] and not formula.is_shared:
            raise self._refusal("an array formula can't be copied", formula.cell)
        text = moved(formula.text, cell.row - formula.cell.row, 0)
        self._put(cell, stored.style, formula_content(text, stored.result))
        self._copies[cell] = formula

    def _doubt_copies(self, retyped: set[CellAddress]) -> None:
        """A copy keeps its model's result only if all that it reads is the same for both."""
        doubted = {each.cell for each in self.formulas.dependents_of(retyped | self._changed)}
        elsewhere = [formula.cell for cell, formula in self._copies.items() if self._reads_other_cells(formula, cell)]
        doubted.update(elsewhere, (each.cell for each in self.formulas.dependents_of(elsewhere)))
        for cell, formula in self._copies.items():
            if formula.cell in doubted:
                text = moved(formula.text, cell.row - formula.cell.row, 0)
                self._written[cell] = NewCell(self._written[cell].style, formula_content(text))

    def _reads_other_cells(self, formula: Formula, copy: CellAddress) -> bool:
        text = moved(formula.text, copy.row - formula.cell.row, 0)
        own_row = formula.cell.sheet.casefold(), formula.cell.row, formula.cell.row
        for old, new in zip(formula.readings, self.formulas.references.read_by(text, copy), strict=False):
            if old != new and (old.sheet, old.area.top, old.area.bottom) != own_row:
                return True
        return bool(_KNOWS_ITS_PLACE.search(text))

    def _make_room(self, sheet: str, model: int) -> int:
        """The first empty row under the model. A total just above that moves down into it, and its row is taken."""
        read = self.book.sheet(sheet)
        taken = {*read.rows, *read.hidden_rows, *(picture.row for picture in read.pictures)}
        taken.update(cell.row for cell in self._written if cell.sheet == sheet)
        row = next(number for number in itertools.count(model + 1) if number not in taken)
        tables = [each for each in self._tables.values() if each.sheet == sheet and each.area.top < model]
        ending = [table for table in tables if table.area.bottom == row - 1]
        is_total = any(cell.is_summary for cell in read.rows.get(row - 1, {}).values())
        if row - 1 > model and (is_total or any(table.has_totals for table in ending)):
            self._move_total(sheet, row - 1)
            row -= 1
        for table in ending:
            self._lengthen(table)
        return row

    def _move_total(self, sheet: str, row: int) -> None:
        for column, stored in self._xml(sheet).cells(row).items():
            cell = CellAddress(sheet, row, column)
            for reader in self.formulas.readers_of(cell):
                if any(each.area.bottom == row and not each.is_by_header for each in reader.readings):
                    raise self._refusal(f"the total would have to move down, and {reader} reads it", cell)
            formula = self.formulas.at.get(cell)
            content = formula_content(lengthened(formula.text, row - 1)) if formula else stored.result
            self._put(cell._replace(row=row + 1), stored.style, content)
            self._put(cell, "", BLANK)

    def _lengthen(self, table: ExcelTable) -> None:
        self._tables[table.part] = table._replace(area=table.area._replace(bottom=table.area.bottom + 1))
        for cell in cells_in(table.sheet, table.area._replace(top=table.last_row, bottom=table.last_row)):
            for reader in self.formulas.readers_of(cell):
                if any(each.is_by_header and each.area.top < each.area.bottom for each in reader.readings):
                    self._outdated.append(reader)

    def result(self) -> bytes:
        parts = Parts(self.book)
        outdated = [*self._outdated, *self.formulas.dependents_of([*self._changed, *(f.cell for f in self._outdated)])]
        overwritten = [self.formulas.at[cell] for cell in self._written if cell in self.formulas.at]
        self._unshare({formula.cell.sheet for formula in overwritten if formula.is_shared})
        for formula in outdated:
            self._forget_result(formula, unless_in=overwritten)
        if outdated or overwritten or self._copies:
            parts.recalculate_on_opening()
        by_sheet: dict[str, dict[int, dict[int, NewCell]]] = {}
        for (sheet, row, column), cell in self._written.items():
            by_sheet.setdefault(sheet, {}).setdefault(row, {})[column] = cell
        for sheet, rows in by_sheet.items():
            parts[self.book.parts[sheet]] = self._with_longer_filter(self._xml(sheet).changed(rows), sheet)
        for table in self.formulas.tables:
            if self._tables[table.part] != table:
                parts.reshape(table, self._tables[table.part])
        return parts.zipped()

    def _unshare(self, sheets: set[str]) -> None:
        """The cell that a shared formula is stored in may be one of those that go, so each cell gets its own."""
        for cell, formula in self.formulas.at.items():
            if formula.is_shared and cell.sheet in sheets and cell not in self._written:
                stored = self._xml(cell.sheet).cells(cell.row)[cell.column]
                self._written[cell] = NewCell(stored.style, formula_content(formula.text, stored.result))

    def _forget_result(self, formula: Formula, unless_in: Sequence[Formula]) -> None:
        if formula in unless_in:
            return
        cell = formula.cell
        if cells_in(cell.sheet, formula.fills) != [cell]:
            raise self._refusal(f"{formula} would have to be worked out again", cell)
        stored = self._xml(cell.sheet).cells(cell.row)[cell.column]
        is_unshared = cell in self._written
        content = formula_content(formula.text) if is_unshared else CellContent("", stored.formula)
        self._written[cell] = NewCell(stored.style, content)

    def _with_longer_filter(self, xml: str, sheet: str) -> str:
        """A new row just under the sheet's filter comes within it."""
        area = range_of(xml, "autoFilter")
        if area is None or (sheet, area.bottom + 1) not in self._added:
            return xml
        return with_range(xml, "autoFilter", area, area._replace(bottom=area.bottom + 1))
