"""One workbook, as LibreOffice saves it in each format: all give the same cards, and what LibreOffice itself shows."""

import csv
import io
import subprocess

import pytest
from cards import built_text
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image as SheetImage
from openpyxl.styles import Font
from PIL import Image
from support import faults
from workbooks import column, save

KINDS = ["xlsx", "ods", "xls"]
CODES = r"""
    0.0#|#.##|#,##0|#,##0,|0.0,,"M"|0.00;[Red]-0.00|0;-0;;@|;;;|+0%;-0%|"+"0;"−"0;"±0"|000-000|0"/"0|0 ?/?|0.0E-0|##0.0E+0
    |[<0]"neg "0;0|"Yes";;"No"|General" m"|0;0;0;@"!"|"Lv "0|0\+|0_ "VP"|#,##0.00 [$€-407]|[$£-809]#,##0.00|0 "a;b"
    |_("$"* #,##0_);_("$"* \(#,##0\);_("$"* "-"_);_(@_)|_-* #,##0.00\ "zł"_-;\-* #,##0.00\ "zł"_-;_-* "-"??\ "zł"_-;_-@_-
"""
MOMENTS = "m:ss.0|[h]:mm|[mm]:ss|h:mm AM/PM|dddd, mmmm d|[$-40C]dddd d mmmm|[$-415]d mmmm yyyy|mmmmm"


def converted(path, kind):
    profile = f"-env:UserInstallation={(path.parent / '.profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", path.parent / "saved", path]
    subprocess.run(command, check=True, capture_output=True)
    return path.parent / "saved" / f"{path.stem}.{kind.partition(':')[0]}"


@pytest.fixture(scope="module")
def formats(tmp_path_factory):
    cases = [(value, code.strip()) for code in CODES.split("|") for value in (0, 1, -5, 2.75, 1234567.891, "Fire")]
    cases += [(value, code) for code in MOMENTS.split("|") for value in (45000.75, 45100.0625)]

    def change(book):
        for row, (_, code) in enumerate(cases, 2):
            book.active.cell(row, 2).number_format = code

    rows = [("name", "text"), *((f"Card {number}", value) for number, (value, _) in enumerate(cases))]
    path = save(tmp_path_factory.mktemp("formats") / "c.xlsx", {"S": rows}, change)
    with converted(path, "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true").open(
        encoding="utf-8"
    ) as file:
        return path, [row["text"].strip() for row in csv.DictReader(file)]


@pytest.mark.parametrize("kind", KINDS)
def test_formats_show_as_in_libreoffice(formats, kind):
    path, shown = formats
    assert [(text or "").split() for text in column(converted(path, kind), "text")] == [text.split() for text in shown]


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_that_is_hidden_prints(tmp_path, kind):
    rich = CellRichText(
        "Deal ", TextBlock(InlineFont(strike=True), "3"), " 2", TextBlock(InlineFont(vertAlign="superscript"), "nd")
    )
    rows = [
        ("Name", "Count", "Type", "Text", "Fee", "Odds"),
        ("Seen", 1, "a", rich, "SECRET", "SECRET"),
        ("Filtered", 1, "b", "Go."),
        ("Last", 1, "a", "Go."),
        ("SECRET hidden", 1, "a", "Go."),
        ("Folded", 1, "a", "Go."),
        ("SECRET struck", 1, "a", "Go."),
        ("Cyfanswm" if kind != "xls" else "Summe", "=SUM(B2:B7)"),
        (None, None, None, None, None, "=B9+1"),
    ]

    def change(book):
        sheet = book["Cards"]
        book["Deck"].sheet_state = "hidden"
        sheet["A2"].comment = Comment("SECRET", "me")
        sheet["F2"].number_format = ";;;"
        sheet.column_dimensions["E"].hidden = True
        sheet.auto_filter.ref = "A1:F4"
        sheet.auto_filter.add_filter_column(2, ["a"])
        sheet.row_dimensions[3].hidden = sheet.row_dimensions[5].hidden = True
        sheet.row_dimensions.group(6, 6, hidden=True)
        sheet.row_dimensions[7].collapsed = True
        for cell in sheet[7]:
            cell.font = Font(strike=True)

    path = converted(save(tmp_path / "c.xlsx", {"Cards": rows, "Deck": [rows[0], ("SECRET", 1)]}, change), kind)
    assert column(path) == ["Seen", "Filtered", "Last", "Folded"] and faults(path) == []
    assert column(path, "text")[0] == "Deal <s>3</s> 2<sup>nd</sup>"
    assert "SECRET" not in built_text(path, tmp_path / "out")


@pytest.mark.parametrize("kind", KINDS)
def test_pictures_on_rows(tmp_path, kind):
    def change(book):
        for row, color in ((2, "red"), (4, "blue")):
            Image.new("RGB", (700, 500), color).save(file := io.BytesIO(), "png")
            picture = SheetImage(file)
            picture.width, picture.height = 56, 40
            book.active.add_image(picture, f"C{row}")
            book.active.row_dimensions[row].height = 40

    rows = [("Name", "Text", "Art"), ("A", "Go."), ("B", "Go."), ("C", "Go.")]
    path = converted(save(tmp_path / "c.xlsx", {"S": rows}, change), kind)
    assert [bool(art) for art in column(path, "art")] == [kind != "xls", False, kind != "xls"]
    assert faults(path) == ([("old-workbook", None)] if kind == "xls" else [])
