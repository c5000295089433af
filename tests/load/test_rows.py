"""Which rows are cards."""

import json

import pytest
from openpyxl.styles import Font
from support import cardgen, faults, write_game
from workbooks import column, save

from cardgen.base.diagnostics import Report
from cardgen.load.game import load_game


def table(tmp_path, rows):
    (path := tmp_path / "c.csv").write_text(rows.replace(";", "\n"), "utf-8")
    return path


@pytest.mark.parametrize(
    "label",
    [
        "Summe",
        "Gesamt:",
        "Razem",
        "Totale",
        "Итого",
        "合計",
        "Összesen",
        "Total cards",
        "Anzahl gesamt",
        "All cards",
        "Total weapons",
        "",
    ],
)
def test_a_total_in_any_language_is_no_card(tmp_path, label):
    path = table(tmp_path, f"name,count,text;Bow,20,Shoot.;Axe,30,Chop.;{label},50,")
    assert column(path) == ["Bow", "Axe"] and faults(path) == []


def test_a_total_in_an_unknown_word_is_left_out_with_a_warning(tmp_path):
    path = table(tmp_path, "name,count,text;Bow,20,Shoot.;Axe,30,Chop.;Cyfanswm,50,")
    assert column(path) == ["Bow", "Axe"] and faults(path) == [("row-skipped", 4)]


@pytest.mark.parametrize(
    "rows",
    [
        "name,count;Copper,10;Silver,20;Gold,30",
        "name,count,text;Bow,1,Shoot.;Axe,1,Chop.;General,2,",
        "name,count,cost;Raid,1,2;Siege,1,3;Total War,1,5",
        "value,count;1,2;2,2;3,4",
        "name,value,count;Skip,,2;Wild,,2;,0,4;,7,4",
        "name,text;A,x;,Only words.",
        "id,count;1,1;2,1;3,2",
    ],
)
def test_cards_that_add_up_by_chance_or_have_no_name_are_cards(tmp_path, rows):
    assert len(column(table(tmp_path, rows))) == rows.count(";")


def test_spare_rows_are_no_cards_and_take_no_name_from_a_note(tmp_path):
    rows = "Name,Count,Cost,Set,Number,Done,Notes;Wolf,2,1,Base,C1,TRUE,;Bear,2,3,Base,C2,TRUE,;,,0,Base,C3,FALSE,;,1,0,Base,C4,FALSE,an idea"
    game = load_game(table(tmp_path, rows), Report())
    assert [design.name for design in game.decks[0].designs] == ["Wolf", "Bear"]
    assert game.decks[0].source.left_out == {"empty": 2}


def test_json_has_the_checks_of_a_table(tmp_path):
    cards = [
        {"name": "A", "count": 2},
        {"name": "B", "count": 3},
        {"name": "", "count": None},
        {"name": "Summe", "count": 5},
    ]
    write_game(
        tmp_path, "", {"a.json": json.dumps(cards), "b.json": '[{"name": "A", "stock": 4}]', "c.json": '[{"x": "A"}]'}
    )
    assert column(tmp_path / "a.json") == ["A", "B"]
    assert (faults(tmp_path / "b.json"), faults(tmp_path / "c.json")) == (
        [("no-count-column", 1)],
        [("unknown-headers", 1)],
    )


def test_rows_hidden_by_hand_or_struck_are_no_cards_but_filtered_and_folded_ones_are(tmp_path):
    rows = [("Name", "Count", "Type", "Notes")]
    rows += [(name, 1, "a") for name in ("Seen", "Hidden")] + [("Filtered", 1, "b")]
    rows += [(name, 1, "a") for name in ("Folded", "Folded too", "Apart", "Open", "Hidden in group")]
    rows += [("Struck", 1, "#REF!", "why it was cut"), ("SPELLS",), ("Name struck", 1, "a")]

    def change(book):
        sheet = book.active
        sheet.auto_filter.ref = "A1:D4"
        sheet.auto_filter.add_filter_column(2, ["a"])
        sheet.row_dimensions.group(5, 6, hidden=True)
        sheet.row_dimensions.group(8, 9)
        for number in (3, 4, 9):
            sheet.row_dimensions[number].hidden = True
        for cell in (*sheet[10][:3], sheet["A12"]):
            cell.font = Font(strike=True)
        sheet.merge_cells("A11:D11")

    path = save(tmp_path / "c.xlsx", {"S": rows}, change)
    assert column(path) == ["Seen", "Filtered", "Folded", "Folded too", "Apart", "Open", "<s>Name struck</s>"]
    assert faults(path) == [("struck-name", 12)]
    assert load_game(path, Report()).decks[0].source.left_out == {"hidden": 2, "struck-through": 1, "heading": 1}


def test_a_row_that_one_deck_takes_is_not_unused(tmp_path):
    settings = "name: T\ndecks:\n  all: {source: c.csv}\n  a: {source: c.csv, where: {type: a}}\n  b: {source: c.csv, where: {type: b}}"
    game = write_game(tmp_path, settings, {"c.csv": "name,type\nA,a\nB,b\nC,c\n"})
    assert "no problems" in cardgen("check", game)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[{"name": "A"},]', "comma after the last"),
        ('```json\n[{"name": "A"}]\n```', "fence"),
        ("", "the file is empty"),
    ],
)
def test_json_that_was_pasted_or_typed_by_hand_is_blamed_on_its_cause(tmp_path, text, cause):
    (tmp_path / "c.json").write_text(text)
    assert cause in cardgen("check", tmp_path / "c.json", status=1)


def test_a_board_that_cannot_be_read_is_blamed_once(tmp_path):
    settings = """
        name: T
        boards:
          map: {grid: nonsense}
        decks:
          main: [Ace]
        checks:
          - rule: game.boards.map.width > 0
    """
    assert faults(write_game(tmp_path, settings, {"rules.md": "{{ game.boards.map.name }}"})) == [("wrong-kind", 3)]


def test_a_total_may_have_remarks_and_a_spare_row_a_type(tmp_path):
    path = table(tmp_path, "name,count,type,text;Bow,20,a,Shoot.;Axe,30,b,Chop.;,,b,;TOTAL,50,2 types,so far")
    assert column(path) == ["Bow", "Axe"] and faults(path) == [("row-skipped", 5)]


def test_each_card_of_a_json_file_may_spell_its_count_in_its_own_way(tmp_path):
    (path := tmp_path / "c.json").write_text('[{"title": "A", "qty": 2}, {"title": "B", "count": 3}]')
    assert column(path, "count") == ["2", "3"]


def test_a_row_with_only_a_heading_or_a_note_is_no_card(tmp_path):
    rows = (
        "name,count,text\n--- Weapons ---,,\nBow,2,x\nNote to Self,,\n,1,Note: draw twice\nNote: ask about the fee,,\n"
    )
    (tmp_path / "c.csv").write_text(rows)
    assert column(tmp_path / "c.csv") == ["Bow", "Note to Self", None]


def test_a_csv_is_read_as_the_spreadsheet_that_saved_it_showed_it(tmp_path):
    (tmp_path / "c.csv").write_text('name,text,notes\nA,"=""007""",#REF!\n')
    assert column(tmp_path / "c.csv", "text") == ["007"]
    (tmp_path / "c.csv").write_text("name,text\nA,x\nB,#NAME?\n")
    assert faults(tmp_path / "c.csv") == [("bad-cell", 3)]


def test_a_deck_that_cannot_be_read_is_blamed_once(tmp_path):
    decks = "decks: {main: {source: no.csv}, more: [{each: {x: main}}]}\nboxes: {b: {holds: main}}"
    assert faults(write_game(tmp_path, f"name: T\n{decks}")) == [("missing-file", 2)]
