"""What an edit does to a workbook or a CSV file, as another reader of them sees it."""

import csv
import re
import shutil
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.table import Table
from support import INPUTS, faults
from workbooks import column, save

from cardgen import api
from cardgen.base.diagnostics import Problem
from cardgen.load.edits.editor import Editor


def rewrite(path, change):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, change(data.decode()) if "sheets/sheet" in name else data)


def worked_out(path, results):
    """openpyxl saves a formula with no result, so each is given one here."""

    def with_result(cell):
        return f'<c r="{cell[1]}" t="str">{cell[2]}<v>{results[cell[1]]}</v>'

    rewrite(path, lambda xml: re.sub(r'<c r="(\w+)"[^>]*>(<f>[^<]*</f>)<v ?/?>(</v>)?', with_result, xml))
    return path


def restructure(path, action, name):
    editor = Editor(path)
    key = editor.card(editor.deck("main"), name)
    editor.remove(key) if action == "remove" else editor.add(key, is_copy=action == "copy")
    editor.save()
    return openpyxl.load_workbook(path).active


def input_copy(name, tmp_path):
    return shutil.copyfile(INPUTS / "tables" / name, tmp_path / name)


@pytest.mark.parametrize(
    ("code", "typed", "stored", "prints"),
    [
        ("$0.00", "2.5", 2.5, "$2.50"),
        ("$0.00", "$3.00", 3, "$3.00"),
        ("0%", "30", 0.3, "30%"),
        ("0.0%", "30%", 0.3, "30.0%"),
        ('0" VP"', "4", 4, "4 VP"),
        ("#,##0", "1200", 1200, "1,200"),
        ("0;(0)", "-2", -2, "(2)"),
        ("0", "2.5", "2.5", "2.5"),
        ("General", "007", "007", "007"),
        ("General", "+1", "+1", "+1"),
        ("$0.00", "X", "X", "X"),
        ('@" spell"', "Ice", "Ice", "Ice spell"),
        ('@" spell"', "Ice spell", "Ice", "Ice spell"),
    ],
)
def test_a_number_takes_its_cells_format_unless_that_would_round_it(tmp_path, code, typed, stored, prints):
    def formatted(book):
        book["C"]["B2"].number_format = code

    path = save(tmp_path / "c.xlsx", {"C": [("name", "price tag"), ("A", 1)]}, formatted)
    api.edit(path, "main", "A", {"price tag": typed})
    cell = openpyxl.load_workbook(path).active["B2"]
    assert (cell.value, cell.number_format, column(path, "price_tag")) == (stored, code, [prints])


def test_styled_words_keep_their_cells_font(tmp_path):
    def georgia(book):
        book["C"]["B2"].font = Font(name="Georgia", size=14)

    path = save(tmp_path / "c.xlsx", {"C": [("name", "text"), ("A", "x")]}, georgia)
    text = "Deal <s>3</s> <b>2</b> on the 1<sup>st</sup>, <color #ff0000>now</color>."
    api.edit(path, "main", "A", {"text": text})
    runs = openpyxl.load_workbook(path, rich_text=True).active["B2"].value
    assert {(run.font.rFont, run.font.sz) for run in runs} == {("Georgia", 14)} and column(path, "text") == [text]
    styled = [run.text for run in runs if run.font.strike or run.font.b or run.font.vertAlign == "superscript"]
    assert styled == ["3", "2", "st"]


@pytest.mark.parametrize("text", ["Take one card.", "<b>Guard</b> and draw.", "Now <b>run</b>.", "<b>All bold.</b>"])
def test_a_cell_that_is_bold_for_its_first_word_can_be_reworded(tmp_path, text):
    """LibreOffice gives the whole cell the style of its first word."""

    def bold(book):
        book["C"]["B2"].font = Font(bold=True)

    path = save(tmp_path / "c.xlsx", {"C": [("name", "text"), ("A", "Guard now"), ("B", "x"), ("C", "y")]}, bold)
    api.edit(path, "main", "A", {"text": text})
    assert column(path, "text") == [text, "x", "y"]


@pytest.mark.parametrize(
    ("formula", "locked"),
    [
        ("Dmg", {"B2"}),
        ("Other!Dmg", set()),
        ("Twice", {"B2"}),
        ("SUM(C:Other!B3)", {"B3"}),
        ("SUM(C3:B2)", {"B2", "B3", "C2", "C3"}),
        ("SUMIF(A2:A3,1,B2)", {"A2", "A3", "B2", "B3"}),
        ("SUM(B2:INDEX(B:B,3))", {"A2", "A3", "B2", "B3", "C2", "C3"}),
        ("[@Power]*2", {"B2"}),
        ("Cards[[#This Row],[Power]:[Cost]]", {"B2", "C2"}),
        ("MAX(Cards[Cost])", {"C2", "C3"}),
        ('"B2"&amp;[1]C!B3', set()),
    ],
)
def test_only_the_cells_that_a_formula_reads_are_locked(tmp_path, formula, locked):
    def named(book):
        book["C"].defined_names["Dmg"] = DefinedName("Dmg", attr_text="C!$B$2")
        book["Other"].defined_names["Dmg"] = DefinedName("Dmg", attr_text="Other!$B$2")
        book.defined_names["Twice"] = DefinedName("Twice", attr_text="2*C!Dmg")
        book["C"].add_table(Table(displayName="Cards", ref="A1:D3"))

    rows = [("name", "Power", "Cost", "text"), ("A", 1, 1, "=X"), ("B", 2, 2, "y")]
    path = worked_out(save(tmp_path / "c.xlsx", {"C": rows, "Other": []}, named), {"D2": "x"})
    rewrite(path, lambda xml: xml.replace("<f>X</f>", f"<f>{formula}</f>"))
    editor = Editor(path)
    with editor.rewriting() as trial:
        values = [design.fields[key] for design in editor.game.decks[0].designs for key in ("name", "power", "cost")]
        found = {f"{v.origin.cell.column}{v.origin.cell.row}" for v in values if trial.places.why_not(v.origin)}
    assert found == locked


def test_a_copied_row_keeps_its_formulas(tmp_path):
    rows = [("name", "power", "text", "", "rate"), ("A", 2, '="Deal "&B2*$E$2', None, 3), ("B", 1, "x")]
    path = worked_out(save(tmp_path / "c.xlsx", {"C": rows}), {"C2": "Deal 6"})
    sheet = restructure(path, "copy", "A")
    assert sheet["C4"].value == '="Deal "&B4*$E$2' and column(path, "text") == ["Deal 6", "x", "Deal 6"]


@pytest.mark.parametrize("formula", ['=A2&" wins"', "=B3", "=ROW()", "=SUM(B:B)"])
def test_a_copy_whose_formula_would_give_another_result_is_refused(tmp_path, formula):
    rows = [("name", "power", "text"), ("A", 2, formula), ("B", 1, "x")]
    path = worked_out(save(tmp_path / "c.xlsx", {"C": rows}), {"C2": "old"})
    with pytest.raises(Problem, match="would have to be worked out again"):
        restructure(path, "copy", "A")


def test_a_shared_formula_outlives_the_row_that_held_it(tmp_path):
    rows = [("name", "power", "text"), ("A", 1, "=X"), ("B", 2, "=Y")]
    path = worked_out(save(tmp_path / "c.xlsx", {"C": rows}), {"C2": "2", "C3": "4"})
    first, other = '<f t="shared" ref="C2:C3" si="0">B2*2</f>', '<f t="shared" si="0"/>'
    rewrite(path, lambda xml: xml.replace("<f>X</f>", first).replace("<f>Y</f>", other))
    sheet = restructure(path, "remove", "A")
    assert [sheet["C2"].value, sheet["C3"].value] == [None, "=B3*2"] and column(path, "text") == ["4"]


def test_a_new_card_and_a_new_column_are_inside_the_table(tmp_path):
    path = input_copy("excel-table.xlsx", tmp_path)
    restructure(path, "add", column(path)[0])
    api.edit(path, "main", "New card", {"Power": 3})
    api.rename(path, "field", "power", "Might")
    sheet = openpyxl.load_workbook(path).active
    table = sheet.tables["Table1"]
    assert (table.ref, table.autoFilter.ref, sheet["A4"].value, sheet["D4"].value) == ("A1:D4", "A1:D4", "New card", 3)
    assert [each.name for each in table.tableColumns] == ["name", "text", "cost", "Might"]


def test_a_total_moves_down_for_a_new_card_and_is_left_to_be_worked_out(tmp_path):
    path = input_copy("excel-table-total.xlsx", tmp_path)
    first, second = column(path)
    api.edit(path, "main", first, {"count": 5, "text": "New words."})
    sheet = restructure(path, "copy", second)
    assert (sheet.tables["Table1"].ref, sheet["A5"].value) == ("A1:C5", "Total")
    assert sheet["C5"].value == "=SUBTOTAL(109,[count])" and column(path, "count") == ["5", "2", "2"]
    assert openpyxl.load_workbook(path, data_only=True).active["C5"].value is None and faults(path) == []


def test_a_plain_total_takes_in_a_new_card(tmp_path):
    rows = [("name", "count"), ("A", 1), ("B", 2), ("Total", "=SUM(B2:B3)")]
    sheet = restructure(worked_out(save(tmp_path / "c.xlsx", {"C": rows}), {"B4": 3}), "copy", "A")
    assert list(sheet.values)[3:] == [("A copy", 1), ("Total", "=SUM(B2:B4)")]


@pytest.mark.parametrize("text", ["=1+1", "+1 Attack", "@x", "-1 Defence", "+1"])
def test_a_spreadsheet_cannot_take_a_csv_cell_for_a_formula(tmp_path, text):
    path = tmp_path / "c.csv"
    path.write_text("name,text\nA,x\n")
    api.edit(path, "main", "A", {"text": text})
    stored = list(csv.reader(path.read_text().splitlines()))[1][1]
    assert stored[0] in " \t" and stored[1:] == text and column(path, "text") == [text]
    api.edit(path, "main", "A", {"text": "x"})
    assert path.read_text() == "name,text\nA,x\n"


def test_an_ascii_file_that_is_given_an_accent_says_that_it_is_unicode(tmp_path):
    (tmp_path / "c.csv").write_text("name,text\nA,x\n")
    api.edit(tmp_path / "c.csv", "main", "A", {"text": "é"})
    assert (tmp_path / "c.csv").read_bytes() == "name,text\nA,é\n".encode("utf-8-sig")
