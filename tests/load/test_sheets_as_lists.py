"""Any list of rows can be in a sheet, and `new --from` sets a whole workbook up so."""

import pytest
from support import INPUTS, cardgen, faults, write_game
from workbooks import save

from cardgen import api

LISTS = """
name: T
cards: %(pool)s
decks: {main: {cards: %(cards)s, list: {Pooled: 2}}}
tokens: {coins: {items: %(coins)s}}
dice: {luck: {count: 2, faces: %(faces)s}}
dividers: {tabs: {items: %(tabs)s}}
boards:
  mats: {size: 80x60mm, items: %(mats)s}
  map: {size: 120x60mm, network: {places: %(places)s, routes: %(routes)s}}
  race: {size: 120x60mm, track: {path: M 10 30 H 110, width: 12, squares: %(squares)s}}
"""
TYPED = {
    "pool": "[{name: Pooled, cost: 1}]",
    "cards": "[{name: Ace, count: 3}]",
    "coins": "[{name: One, count: 4}]",
    "faces": "[{name: Hit, count: 2}, {name: Miss, count: 4}]",
    "tabs": "[{name: Red, count: 1}]",
    "mats": "[{name: Left, count: 1}]",
    "places": "{York: {at: [20, 30], kind: town}, Hull: [100, 30]}",
    "routes": "[{between: [York, Hull], length: 2, color: red}]",
    "squares": "[start, {kind: plain, count: 3}]",
}
SHEETS = {
    "pool": [("Name", "Cost"), ("Pooled", 1)],
    "cards": [("Title", "Qty"), ("Ace", 3)],
    "coins": [("Name", "Anzahl"), ("One", 4)],
    "faces": [("Name", "Qty"), ("Hit", 2), ("Miss", 4), ("Total", 6)],
    "tabs": [("Name", "Count"), ("Red", 1)],
    "mats": [("Name", "Count"), ("Left", 1)],
    "places": [("Name", "X", "Y", "Kind"), ("York", 20, 30, "town"), ("Hull", 100, 30)],
    "routes": [("From", "To", "Length", "Color"), ("York", "Hull", 2, "red")],
    "squares": [("Kind", "Count"), ("start",), ("plain", 3)],
}


def from_sheets(folder, sheets):
    game = write_game(folder, LISTS % {name: f"{{source: b.xlsx, sheet: {name}}}" for name in SHEETS})
    save(game / "b.xlsx", SHEETS | sheets)
    return game


def test_a_list_in_a_sheet_gives_the_same_game_as_one_that_is_typed(tmp_path):
    typed, sourced = write_game(tmp_path / "a", LISTS % TYPED), from_sheets(tmp_path / "b", {})
    assert api.load(sourced) == api.load(typed) and faults(sourced) == []


@pytest.mark.parametrize(
    ("sheets", "fault"),
    [
        ({"places": [*SHEETS["places"], ("Leeds", 60)]}, ("missing-key", 4)),
        ({"routes": [("From", "To"), ("York", "Hul")]}, ("unknown-value", 2)),
        ({"faces": [("Name", "Qty"), ("Hit", "two"), ("Miss", 4)]}, ("bad-count", 2)),
    ],
)
def test_a_slip_in_such_a_sheet_is_reported_once_at_its_row(tmp_path, sheets, fault):
    assert faults(from_sheets(tmp_path, sheets)) == [fault]


@pytest.mark.long
def test_new_takes_each_sheet_for_what_it_is_and_says_so(tmp_path):
    said = cardgen("new", tmp_path, "--from", INPUTS / "tables" / "lantern.xlsx")
    game = api.load(tmp_path)
    copies = {key: sum(card.count for card in deck.cards) for key, deck in (game.decks | game.tokens).items()}
    assert copies == {"goods": 40, "contracts": 18, "crew": 12, "tokens": 40}
    assert [(face.name, face.count) for face in game.dice["dice"].cards] == [("Sun", 3), ("Rain", 2), ("Bandit", 1)]
    assert (len(game.boards["map"].spaces), len(game.boards["map"].routes), list(game.tables)) == (6, 7, ["balance"])
    assert 'sheet "Dice" holds the faces of a die' in said and 'does not print "Value per cost"' in said


def test_a_sheet_that_would_not_make_a_die_or_a_board_is_kept_as_a_table(tmp_path):
    sheets = {
        "Cards": [("Name", "Qty"), ("Ace", 1)],
        "Dice": [("Name", "Qty"), ("d6", 2), ("d8", 1)],
        "Grid": [("Name", "X", "Y"), ("A", 1, 1), ("B", 1, 2)],
    }
    said = cardgen("new", tmp_path / "g", "--from", save(tmp_path / "b.xlsx", sheets))
    assert list(api.load(tmp_path / "g").tables) == ["dice", "grid"] and 'sheet "Dice" is a table' in said


@pytest.mark.parametrize("name", ["c.csv", "c.xlsx", "c.ods", "c.json", "c.yaml"])
def test_a_source_that_git_lfs_never_fetched_is_named_as_such(tmp_path, name):
    pointer = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n"
    game = write_game(tmp_path, f"name: T\ndecks: {{main: {{source: {name}}}}}", {name: pointer})
    assert faults(game) == [("unreadable", None)] and "git lfs pull" in cardgen("check", game, status=1)
