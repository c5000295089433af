"""Deleting a column takes that field from one deck's cards, and changes nothing else."""

import openpyxl
import pytest
from openpyxl.worksheet.table import Table
from support import write_game

from cardgen.base.assets import TEMPLATES
from cardgen.base.diagnostics import Problem
from cardgen.load.edits.columns import remove_column
from cardgen.load.edits.editor import Editor

SOURCED = "name: T\ndecks:\n  main:\n    source: cards.{}\n"
CARDS = "[{name: A, power: 1}, {name: B, power: 2}]"
FACE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9"><text x="9" y="20">{{ power }}</text></svg>'


def remove(game, column):
    editor = Editor(game / "game.yaml")
    remove_column(editor, editor.deck("main"), column)
    editor.save()
    return editor.deck("main")


def test_in_yaml_it_leaves_cards_defaults_and_show_but_not_another_deck(tmp_path):
    before = """name: T
decks:
  main:
    show: [power]
    defaults: {power: 1, type: Beast}
    cards:
      - {name: A, power: 2, cost: 1}
      - power: 3
        name: B  # the best
      - name: C
        Power:
  other:
    template: face.svg
    cards: [{name: D, power: 4, text: "Deal {=power}."}]
"""
    after = """name: T
decks:
  main:
    show: []
    defaults: {type: Beast}
    cards:
      - {name: A, cost: 1}
      - name: B  # the best
      - name: C
  other:
    template: face.svg
    cards: [{name: D, power: 4, text: "Deal {=power}."}]
"""
    remove(write_game(tmp_path, before, {"face.svg": FACE}), "Power")
    assert (tmp_path / "game.yaml").read_text() == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('name,power,text\r\nA,"1,\n2","x\ny"\r\n\r\nB,2\r\nC', 'name,text\r\nA,"x\ny"\r\n\r\nB\r\nC'),
        ("My game\npower;name\n1;A\n;B\n", "My game\nname\nA\nB\n"),
        ('\ufeffname\tpower\nÄ\t"Run!" he said\n', "\ufeffname\nÄ\n"),
    ],
)
def test_in_a_csv_no_other_byte_changes(tmp_path, before, after):
    remove(write_game(tmp_path, SOURCED.format("csv"), {"cards.csv": before.encode()}), "power")
    assert (tmp_path / "cards.csv").read_bytes() == after.encode()


def test_in_json_each_record_loses_it(tmp_path):
    files = {"cards.json": '[{"name": "A", "power": 1}, {"power": [2], "name": "B"}]'}
    remove(write_game(tmp_path, SOURCED.format("json"), files), "power")
    assert (tmp_path / "cards.json").read_text() == '[{"name": "A"}, {"name": "B"}]'


def test_a_standard_field_goes_with_its_setting_and_the_general_card_does_without(tmp_path):
    files = {"cards.csv": "name,Blurb,cost\nA,Hi,1\n", "card.svg": (TEMPLATES / "card.svg").read_bytes()}
    game = write_game(tmp_path, SOURCED.format("csv") + "    template: card.svg\n    columns: {text: Blurb}\n", files)
    assert list(remove(game, "Blurb").labels) == ["name", "cost"]
    assert "Blurb" not in (game / "game.yaml").read_text()


def workbook_game(folder, rows, is_table=False):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if is_table:
        book.active.add_table(Table(displayName="Cards", ref=f"A1:C{len(rows)}"))
    book.save(folder / "cards.xlsx")
    return write_game(folder, SOURCED.format("xlsx"))


@pytest.mark.parametrize(("is_table", "header"), [(False, None), (True, "Column1")])
def test_in_a_workbook_it_is_emptied(tmp_path, is_table, header):
    game = workbook_game(tmp_path, [["name", "power", "cost"], ["A", 1, 5], ["B", 2, 6]], is_table)
    assert list(remove(game, "power").labels) == ["name", "cost"]
    sheet = openpyxl.load_workbook(game / "cards.xlsx").active
    assert list(sheet.values) == [("name", header, "cost"), ("A", None, 5), ("B", None, 6)]
    assert [table.column_names for table in sheet.tables.values()] == [["name", header, "cost"]] * is_table


def test_a_formula_that_reads_it_keeps_it(tmp_path):
    game = workbook_game(tmp_path, [["name", "power", "notes"], ["A", 1, "=B2*2"]])
    with pytest.raises(Problem, match="the formula in cell C2 .* depends on this column"):
        remove(game, "power")


@pytest.mark.parametrize(
    ("yaml", "files", "reason"),
    [
        (f"decks: {{main: {{template: face.svg, cards: {CARDS}}}}}", {"face.svg": FACE}, "the layout face.svg uses"),
        (f"decks: {{main: {CARDS}}}", {"rules.md": "A has {{ cards.A.power }}."}, "is used in rules.md"),
        (f"decks: {{main: {CARDS}}}\nchecks: [{{rule: power > 0}}]", {}, "is used in checks"),
        ("decks: {main: [{name: A, power: 1, text: 'Deal {=power}.'}]}", {}, "is used in A: text"),
        ("decks: {main: {source: c.csv, where: {power: 1}}}", {"c.csv": "name,power\nA,1\n"}, "is used in decks"),
        ("tables: {t: [{name: A, power: 1}]}\ndecks: {main: [{each: {row: t}}]}", {}, "from a table"),
        ("decks: {main: [{name: A, each: {power: [1, 2]}}]}", {}, "other cards"),
        (
            "decks: {main: {source: c.csv, where: {name: A}}, aid: {source: c.csv, where: {name: B}}}",
            {"c.csv": "name,power\nA,1\nB,2\n"},
            'deck "aid" shares "power"',
        ),
    ],
)
def test_it_is_refused_while_something_needs_it(tmp_path, yaml, files, reason):
    editor = Editor(write_game(tmp_path, f"name: T\n{yaml}\n", files) / "game.yaml")
    assert not editor.version.errors
    with pytest.raises(Problem, match=reason):
        remove_column(editor, editor.deck("main"), "power")
    assert editor.save() == []
