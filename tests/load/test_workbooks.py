"""Workbooks as designers keep them: formats, styles, and several sheets."""

import pytest
from cards import built_text
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from support import cardgen, diagnostics, faults, write_game
from workbooks import save

from cardgen import api

HEADER = ("Name", "Qty", "Text")
SHEETS = {
    "Notes": [("To do",), ("more art",)],
    "Archer": [HEADER, ("Bow", 2, "{Guard}")],
    "Healer": [("Title", "Copies", "Effect"), ("Herb", 3, "Heal.")],
    "Keywords": [("Keyword", "Reminder", "Notes"), ("Guard", "Hit it first.", "too strong?")],
    "Dice Faces": [("Roll", "Result"), (1, "Miss"), (2, "Hit")],
}


def names(game):
    return {key: [card.name for card in deck.cards] for key, deck in api.load(game).decks.items()}


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        *[(2.5, "0", "3"), (0.125, "0%", "13%"), (0, "+0;-0;0", "0"), (0.5, "# ?/?", "1/2"), (10 / 3, "0.#", "3.3")],
        *[(1.005, "0.00", "1.01"), (-1234.5, "#,##0", "-1,235"), (2.75, "# ?/4", "2 3/4"), (3, '0" gp"', "3 gp")],
        *[(12345, "0.0E+00", "1.2E+04"), (2500, '0.0,"k"', "2.5k"), (1, '[=1]0" coin";0" coins"', "1 coin")],
        *[(-3, "0;[Red](0)", "(3)"), (5, "[$€-407]0", "€5"), (0.0625, "h:mm", "1:30"), (1.5, "[h]:mm", "36:00")],
    ],
)
def test_a_cell_prints_as_its_format_shows_it(tmp_path, value, code, shown):
    path = save(
        tmp_path / "c.xlsx", {"S": [HEADER, ("A", 1, value)]}, lambda b: setattr(b["S"]["C2"], "number_format", code)
    )
    assert api.load(path).decks["main"].cards[0].fields["text"] == shown


def test_a_format_that_cannot_be_followed_is_an_error(tmp_path):
    path = save(
        tmp_path / "c.xlsx", {"S": [HEADER, ("A", 1, 5)]}, lambda b: setattr(b["S"]["C2"], "number_format", "[DBNum1]0")
    )
    assert faults(path) == [("number-format", 2)]


def test_styles_in_a_cell_are_printed_but_not_those_of_a_row_or_column(tmp_path):
    mixed = CellRichText("Deal ", TextBlock(InlineFont(b=True, color="FFCC0000"), "two "), "damage.")
    rows = [
        (*HEADER, "Flavor"),
        ("A", 1, mixed, "a a"),
        ("B", 1, "All of it.", "b b"),
        ("C", 1, "A row.", "c c"),
        ("D", 1, "Plain.", "d d"),
    ]

    def style(book):
        sheet = book["S"]
        for cell in (*sheet[1], *sheet[4], sheet["C3"], sheet["A3"], sheet["B3"]):
            cell.font = Font(b=True)
        for cell in sheet["D"]:
            cell.font = Font(i=True, b=cell.font.b)

    cards = api.load(save(tmp_path / "c.xlsx", {"S": rows}, style)).decks["main"].cards
    assert [(card.name, card.fields["text"], card.fields["flavor"]) for card in cards] == [
        ("A", "Deal <b><color #cc0000>two</color></b> damage.", "a a"),
        ("B", "<b>All of it.</b>", "b b"),
        ("C", "A row.", "c c"),
        ("D", "Plain.", "d d"),
    ]


def test_sheets_of_cards_that_are_left_out_are_a_warning(tmp_path):
    (found,) = (each for each in diagnostics(save(tmp_path / "c.xlsx", SHEETS)) if each["code"] == "unused-sheet")
    assert '"Healer"' in found["message"] and "sheet: all" in found["hint"]


@pytest.mark.parametrize("sheet", ["all", "[archer, HEALER]"])
def test_several_sheets_make_one_deck(tmp_path, sheet):
    save(tmp_path / "c.xlsx", SHEETS)
    game = write_game(
        tmp_path, f"name: T\nkeywords: {{source: c.xlsx}}\ndecks: {{main: {{source: c.xlsx, sheet: {sheet}}}}}"
    )
    assert [(card.name, card.count) for card in api.load(game).decks["main"].cards] == [("Bow", 2), ("Herb", 3)]
    assert faults(game) == []


def test_new_sets_up_a_whole_workbook(tmp_path):
    cardgen("new", game := tmp_path / "g", "--from", save(tmp_path / "c.xlsx", SHEETS))
    assert names(game) == {"archer": ["Bow"], "healer": ["Herb"]} and faults(game) == []
    assert api.load(game).tables == {"dice_faces": [{"roll": "1", "result": "Miss"}, {"roll": "2", "result": "Hit"}]}
    assert "Guard (Hit it first.)" in built_text(game, tmp_path / "o")


def test_a_column_splits_a_sheet_into_decks_and_a_row_that_none_takes_is_a_warning(tmp_path):
    write_game(tmp_path, "", {"c.csv": "name,count,Deck\nA,1,Red\nB,1,blue\nC,1,red\n"})
    cardgen("new", game := tmp_path / "g", "--from", tmp_path / "c.csv")
    assert names(game) == {"red": ["A", "C"], "blue": ["B"]} and "DECK" not in built_text(game, tmp_path / "o")
    with (game / "c.csv").open("a") as file:
        file.write("D,1,rde\n")
    assert faults(game) == [("unused-row", 5)]


def test_one_cause_in_many_cells_is_one_error(tmp_path):
    rows = [HEADER, *((f"C{n}", 1, "=1+1") for n in range(60)), ("X", 1, "#CALC!")]
    assert faults(save(tmp_path / "c.xlsx", {"S": rows})) == [("bad-cell", 2), ("bad-cell", 62)]


def test_columns_that_were_replaced_are_not_stats(tmp_path):
    yaml = "name: T\ndecks: {main: {source: c.csv, columns: {name: Name DE, text: Text DE}}}"
    game = write_game(tmp_path, yaml, {"c.csv": "Name,Rules,Name DE,Text DE\nSmith,Draw 1.,Schmied,Ziehe 1.\n"})
    assert not {"Smith", "Draw"} & set(built_text(game, tmp_path / "o").split())


def test_a_fence_round_a_table_is_no_card_and_a_comment_in_json_is_named(tmp_path):
    write_game(tmp_path, "", {"c.csv": "```csv\nname,count\nA,1\n```\n", "c.json": '[\n// mine\n{"name": "A"}]'})
    assert names(tmp_path / "c.csv") == {"main": ["A"]}
    assert "can't have comments" in cardgen("check", tmp_path / "c.json", status=1)
