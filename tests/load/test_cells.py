"""What a workbook's cell shows, and the pictures that are in its rows."""

import datetime
import io

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as SheetImage
from openpyxl.styles.colors import Color
from pdfs import Pdf
from PIL import Image
from support import INPUTS, cardgen, faults
from workbooks import column, save

from cardgen import api

TABLES = INPUTS / "tables"
ACCOUNTING = r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)'
FORMATS = [
    (90.5 / 86400, "m:ss.0", "1:30.5"),
    (90.5 / 86400, "[mm]:ss.00", "01:30.50"),
    (0.75, "h AM/PM", "6 PM"),
    (45000, "[$-407]d. mmmm yyyy", "15. März 2023"),
    (45000, "ddd mmmmm", "Wed M"),
    ("Secret", ";;;", None),
    (5, ";;;", None),
    (0, "+0;-0;;@", None),
    ("Fire", '@" spell"', "Fire spell"),
    ("Fire", '0;0;0;"["@"]"', "[Fire]"),
    (3, '0_ "VP"', "3 VP"),
    (1234.5, ACCOUNTING, "$1,234.50"),
    (-5, ACCOUNTING, "$(5.00)"),
    (0, ACCOUNTING, "$-"),
    (12, "00-00", "00-12"),
    (12345, "##0.0E+0", "12.3E+3"),
    (3, r"0\d\6", "3d6"),
    (-1, '[=1]0" coin";0" coins"', "-1 coins"),
    (-0.4, "0", "0"),
    (1 / 3, "General", "0.333333333"),
    (0.00001, "General", "0.00001"),
]


def test_formats(tmp_path):
    def change(book):
        for row, (_, code, _) in enumerate(FORMATS, 2):
            book.active.cell(row, 2).number_format = code

    rows = [("name", "text"), *((f"Card {number}", value) for number, (value, _, _) in enumerate(FORMATS))]
    assert column(save(tmp_path / "c.xlsx", {"S": rows}, change), "text") == [shown for _, _, shown in FORMATS]


def test_files_that_other_programs_wrote():
    (card,) = api.load(TABLES / "formats.xls").decks["main"].cards
    assert card.fields == {"name": "Bow", "count": "2", "chance": "50%", "bonus": "+2", "code": "007"}
    assert column(TABLES / "backslashes.xlsx", "text") == ["Draw."]
    assert column(TABLES / "numbers-palette.xlsx", "text")[0] == "Deal <color #b41700>fire</color> damage."


def test_struck_raised_and_indexed_text(tmp_path):
    texts = [
        CellRichText("Deal ", TextBlock(InlineFont(strike=True), "3"), " 2."),
        CellRichText("10 m", TextBlock(InlineFont(vertAlign="superscript"), "2")),
        CellRichText("H", TextBlock(InlineFont(vertAlign="subscript"), "2"), "O"),
        CellRichText("Go ", TextBlock(InlineFont(color=Color(indexed=53)), "now")),
    ]
    path = save(tmp_path / "c.xlsx", {"S": [("name", "text"), *(("A", text) for text in texts)]})
    assert column(path, "text") == [
        "Deal <s>3</s> 2.",
        "10 m<sup>2</sup>",
        "H<sub>2</sub>O",
        "Go <color #ff6600>now</color>",
    ]


@pytest.mark.parametrize(
    ("header", "other", "code", "errors"),
    [
        ("Gain", "0-1", "d-mmm", [("date-cell", 2)]),
        ("Gain", 3, "m/d/yy", [("date-cell", 2)]),
        ("Players", None, "yyyy-mm-dd", [("date-cell", 2)]),
        ("Founded", datetime.date(1969, 7, 20), "yyyy-mm-dd", []),
        ("Birthday", "unknown", "d-mmm", []),
    ],
)
def test_a_date_is_an_error_only_among_ranges(tmp_path, header, other, code, errors):
    rows = [("name", "count", header), ("A", 1, datetime.date(2026, 1, 2)), ("B", 1, other)]
    path = save(tmp_path / "c.xlsx", {"S": rows}, lambda book: setattr(book.active["C2"], "number_format", code))
    assert faults(path) == errors


def test_a_range_that_excel_turned_before_it_saved_a_csv(tmp_path):
    (tmp_path / "c.csv").write_text("name,count,gain\nA,1,2-Jan\nB,1,0-1\n")
    assert faults(tmp_path / "c.csv") == [("date-cell", 2)]


def with_pictures(**colors):
    def change(book):
        for cell, color in colors.items():
            Image.new("RGB", (700, 500), color).save(file := io.BytesIO(), "png")
            book.active.add_image(SheetImage(file), cell)

    return change


@pytest.mark.parametrize("third", ["Art", "Portrait", None])
def test_a_picture_on_a_row_is_the_art_of_its_card(tmp_path, third):
    rows = [("name", "text", third, "Notes"), ("Red", "Go."), ("Blue", "Stop."), ("Plain", "Wait.")]
    path = save(tmp_path / "c.xlsx", {"S": rows}, with_pictures(A1="yellow", C2="red", B3="blue", D4="lime", K4="lime"))
    assert column(path, "art") == ["c.xlsx/xl/media/image2.png", "c.xlsx/xl/media/image3.png", None]
    cardgen("new", tmp_path / "g", "--from", path)
    cardgen("export", "png", tmp_path / "g", "--out", tmp_path, "--dpi", 72)
    middles = [Image.open(file).convert("RGB").getpixel((60, 80)) for file in sorted(tmp_path.glob("g/png/**/*.png"))]
    assert {(255, 0, 0), (0, 0, 255)} <= set(middles) and (0, 255, 0) not in middles


def test_two_pictures_for_one_card_are_an_error(tmp_path):
    path = save(tmp_path / "c.xlsx", {"S": [("name", "text"), ("A", "Go.")]}, with_pictures(A2="red", B2="blue"))
    assert faults(path) == [("bad-cell", 2)]


def test_a_picture_that_excel_placed_in_a_cell(tmp_path):
    assert column(TABLES / "picture-in-cell.xlsx", "art") == ["picture-in-cell.xlsx/xl/media/image1.png"]
    cardgen("build", TABLES / "picture-in-cell.xlsx", "--out", tmp_path)
    assert "Draw." in Pdf(tmp_path / "picture-in-cell" / "cards.pdf").text()
