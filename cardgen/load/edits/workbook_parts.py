"""The parts of an XLSX file that must agree with its cells: its tables, and what it says about working formulas out."""

import copy
import io
import re
import zipfile
from xml.sax.saxutils import quoteattr

from cardgen.load.edits.formula_text import ExcelTable
from cardgen.load.edits.sheet_xml import with_range
from cardgen.load.workbooks.xlsx import Xlsx

_TABLE_COLUMN = re.compile(r"""(<(?:\w+:)?tableColumn\s[^>]*?(?<=\s)name=)("[^"]*"|'[^']*')""")


class Parts:
    def __init__(self, book: Xlsx) -> None:
        self._book = book
        self._changed: dict[str, str | None] = {}

    def __getitem__(self, name: str) -> str:
        return self._changed.get(name) or self._book.archive.read(name).decode()

    def __setitem__(self, name: str, xml: str) -> None:
        self._changed[name] = xml

    def reshape(self, old: ExcelTable, new: ExcelTable) -> None:
        """Excel calls a file damaged if a table's columns are not named as its cells are: ECMA-376 part 1, 18.5.1."""
        xml = with_range(self[old.part], "table", old.area, new.area)
        filtered = old.area._replace(bottom=old.last_row)
        xml = with_range(xml, "autoFilter", filtered, new.area._replace(bottom=new.last_row))
        names = iter(zip(old.columns, new.columns, strict=False))

        def renamed(column: re.Match[str]) -> str:
            was, now = next(names)
            return column[0] if was == now else column[1] + _quoted(now)

        xml = _TABLE_COLUMN.sub(renamed, xml)
        for name in new.columns[len(old.columns) :]:
            number = max(map(int, re.findall(r"""tableColumn\s[^>]*?\bid=["'](\d+)""", xml))) + 1
            closing = re.search(r"</(\w+:|)tableColumns>", xml)
            assert closing
            column = f'<{closing[1]}tableColumn id="{number}" name={_quoted(name)}/>'
            xml = xml[: closing.start()] + column + xml[closing.start() :]
        self[old.part] = re.sub(r"""(tableColumns\s+count=["'])\d+""", rf"\g<1>{len(new.columns)}", xml)

    def recalculate_on_opening(self) -> None:
        """ECMA-376 part 1, 18.2.2. The calcChain lists every formula's cell, and is made again if absent."""
        book, main = self._book, self._book.main_part
        xml = re.sub(r"""\sfullCalcOnLoad=["'][^"']*.""", "", self[main])
        if "calcPr" in xml:
            xml = re.sub(r"<(\w+:)?calcPr", r'\g<0> fullCalcOnLoad="1"', xml, count=1)
        else:
            *_, last = re.finditer(r"</(\w+:|)(sheets|externalReferences|definedNames)>|<(\w+:|)definedNames/>", xml)
            xml = f'{xml[: last.end()]}<{last[1] or last[3] or ""}calcPr fullCalcOnLoad="1"/>{xml[last.end() :]}'
        self[main] = xml
        for kind, part in book.archive.relations(main).values():
            if kind == "calcChain":
                self._changed[part] = None
                listings = [name for name in book.archive.namelist() if name.endswith((".rels", "_Types].xml"))]
                for listing in listings:
                    self[listing] = re.sub(r"<[^<>]*calcChain[^<>]*/>", "", self[listing])

    def zipped(self) -> bytes:
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for part in self._book.archive.infolist():
                data = self._changed.get(part.filename, self._book.archive.read(part))
                if data is not None:
                    archive.writestr(_like(part), data)
        return file.getvalue()


def _like(part: zipfile.ZipInfo) -> zipfile.ZipInfo:
    """Writing changes an entry's offsets, by which the original is still being read."""
    return copy.copy(part)


def _quoted(name: str) -> str:
    return quoteattr(name.replace("\n", "_x000a_"))
