"""Which columns print, and which field each is taken for."""

import csv
import json

import pytest
import yaml
from cards import built_text
from openpyxl.styles import Font, PatternFill
from support import cardgen, diagnostics, edit, faults, write_game
from workbooks import column, save

from cardgen import api
from cardgen.base.assets import GameFiles
from cardgen.base.diagnostics import Report
from cardgen.game.columns import printed_fields
from cardgen.load.game import load_game
from cardgen.load.template_names import names_on

STATS = [f"Stat {letter}" for letter in "ABCDEFGHIJK"]
NOTES = ["Notes (private)", "Internal", "Feedback", "Notizen", "Note to self", "Artist email", "Art brief", "devNotes"]
TABLE = [
    ["Name", "Qty", "Description", "Effect", "Range", *STATS, "Special", "Lore", *NOTES],
    ["Knight", 1, "SECRET horse", "Charge.", "1", *range(11), "", "SECRET born in the far north", *["SECRET"] * 8],
    [
        "Sniper",
        1,
        "SECRET hood",
        "Aim.",
        "3 (5 from a hill or tower)",
        *range(11),
        "Never misses a shot at dusk.",
        "",
        *["SECRET"] * 8,
    ],
]
TEMPLATE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9"><text x="9" y="20" font-size="4">%s</text></svg>'
)


def source(folder, kind, rows):
    path = folder / f"cards.{kind}"
    records = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    if kind == "xlsx":
        return save(path, {"Cards": rows})
    with path.open("w", encoding="utf-8", newline="") as file:
        if kind == "csv":
            csv.writer(file).writerows(rows)
        else:
            file.write(json.dumps(records) if kind == "json" else yaml.safe_dump(records, sort_keys=False))
    return path


def deck(folder, settings, files=None):
    return write_game(folder, f"name: T\ndecks:\n  main:\n    source: cards.xlsx\n    {settings}\n", files)


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json", "yaml"])
def test_the_same_columns_print_from_every_kind_of_source(tmp_path, kind):
    path = source(tmp_path, kind, TABLE)
    text = built_text(path, tmp_path / "out")
    assert "SECRET" not in text and "Charge." in text
    assert "1 RANGE" in text and "RANGE: 3 (5 from a hill or tower)" in text
    assert text.count("10 STAT K") == 2 and "SPECIAL: Never misses a shot at dusk." in text
    (warning,) = (found for found in diagnostics(path) if found["severity"] != "note")
    assert warning["message"].startswith('"Description" and "Lore" are not printed')
    assert f"`show: [Description, Range, {', '.join(STATS)}, Special, Lore]`" in warning["hint"]


@pytest.mark.parametrize("look", ["classic", "light", "art", "text"])
def test_show_is_the_whole_choice_in_every_look(tmp_path, look):
    source(tmp_path, "xlsx", TABLE)
    game = deck(tmp_path, f"show: [lore, {', '.join(STATS[1:])}]\nstyle: {{look: {look}}}")
    text = built_text(game, tmp_path / "out")
    assert "LORE: SECRET born in the far north" in text and text.count("STAT K") == 2
    assert text.count("SECRET") == 1 and "RANGE" not in text and "STAT A" not in text
    assert faults(game) == []


def test_a_slip_in_show_is_an_error(tmp_path):
    source(tmp_path, "xlsx", TABLE)
    (error,) = (found for found in diagnostics(deck(tmp_path, "show: [Rnage]")) if found["severity"] == "error")
    assert (error["code"], error["line"], error["hint"]) == ("unknown-column", 5, 'did you mean "Range"?')


def test_new_writes_show_so_that_no_edit_changes_the_choice(tmp_path):
    rows = [["Name", "Count", "Clan: main", "Lore"], ["A", 1, "Owl", "Born in the far north."]]
    cardgen("new", game := tmp_path / "g", "--from", source(tmp_path, "csv", rows))
    assert yaml.safe_load((game / "game.yaml").read_text())["decks"]["main"]["show"] == ["Clan: main"]
    edit(game / "cards.csv", "Owl,Born in the far north.", "The Most Ancient Order of the Owl,Short")
    text = built_text(game, tmp_path / "out")
    assert "Most Ancient Order" in text and "Short" not in text


def hide(*letters):
    def change(book):
        for letter in letters:
            book.active.column_dimensions[letter].hidden = True

    return change


HIDDEN = {"S": [("Name", "Count", "Cost", "Description", "Fee", "Sum"), ("Bow", 2, "$150", "Spoiler", "$9", "#REF!")]}


@pytest.mark.long
def test_a_hidden_column_prints_only_where_it_is_named(tmp_path):
    save(tmp_path / "cards.xlsx", HIDDEN, hide(*"BCDEF"))
    assert column(tmp_path / "cards.xlsx", "count") == ["2"]
    cardgen("new", tmp_path / "copy", "--from", tmp_path / "cards.xlsx")
    for game in (tmp_path / "cards.xlsx", tmp_path / "copy"):
        assert not any(word in built_text(game, tmp_path / "b") for word in ("$", "Spoiler"))
    game = deck(tmp_path, "template: t.svg", {"t.svg": TEMPLATE % "{{ cost }} {{ text }} {{ fee }}"})
    assert "$150 Spoiler $9" in built_text(game, tmp_path / "c")
    assert "Spoiler" in built_text(deck(tmp_path, "columns: {text: Description}"), tmp_path / "d")
    assert faults(deck(tmp_path, "show: [Sum]")) == [("bad-cell", 2)]


def test_the_fields_that_can_reach_the_page(tmp_path):
    rows = [("Name", "Qty", "Effect", "Draws", "Length", "Size", "Lore"), ("A", 1, "Draw {=draws}.", 2, 3, 4, "x")]
    save(tmp_path / "cards.xlsx", {"S": rows})
    files = {
        "t.svg": TEMPLATE % "{# {{ lore }} #}{{ name|length }} {% include 'part.svg' %} {{ 'lore' }}",
        "part.svg": "{{ card['Effect'] }}{{ rays(1, 2, size=3) if false }}",
    }
    game = load_game(deck(tmp_path, "template: t.svg", files) / "game.yaml", Report())
    assert printed_fields(game.decks[0], names_on(game.decks[0], GameFiles(tmp_path))) == {"name", "text", "draws"}


@pytest.mark.parametrize(
    "header",
    [
        "Nazwa,Ile,Opis",
        "Nazwa karty,Ilość,Efekt",
        "Name,Anzahl,Beschreibung",
        "Nom,Quantité,Effet",
        "Nom,Nombre,Texte",
        "Nombre,Cantidad,Descripción",
        "Nome,Quantità,Testo",
        "Naam,Aantal,Tekst",
        "Название,Кол-во,Описание",
        "name,amount,text",
        "Card,Copies in deck,Rules",
    ],
)
def test_standard_headers_in_other_words(tmp_path, header):
    write_game(tmp_path, "", {"c.csv": f"{header}\nA,x2,Go.\nB,3×,Stop.\n"})
    cards = api.load(tmp_path / "c.csv").decks["main"].cards
    assert [(card.name, card.count, card.fields["text"]) for card in cards] == [("A", 2, "Go."), ("B", 3, "Stop.")]
    assert faults(tmp_path / "c.csv") == []


@pytest.mark.parametrize(
    "rows", ["name,amount\n$1,1\n$5,5", "name,amount\nPurse,100\nChest,500", "name,qty,amount\nA,1,2\nB,1,3"]
)
def test_an_amount_of_money_or_goods_is_no_count(tmp_path, rows):
    write_game(tmp_path, "", {"c.csv": rows})
    assert [card.count for card in api.load(tmp_path / "c.csv").decks["main"].cards] == [1, 1]


def test_checks_may_call_a_column_by_its_header(tmp_path):
    settings = """
        name: T
        decks:
          main: {source: c.csv, expect: {Art: {Tier: 2}}, costs: {field: Kosten, max: 3}}
        checks:
          - {field: kosten, max: 4}
    """
    game = write_game(tmp_path, settings, {"c.csv": "Name,Anzahl,Art,Kosten\nWolf,2,Tier,5\n"})
    assert {code for code, _ in faults(game)} == {"cost-range", "field-range"}


GROUPED = {
    "above": [(None, None, "Gives", None, "Needs", None), ("Name", "Count", "Wood", "Ore", "Wood", "Clay")],
    "beside": [("Name", "Count", "Gives", None, "Needs", None), (None, None, "Wood", "Ore", "Wood", "Clay")],
}


@pytest.mark.parametrize("kind", ["csv", "xlsx", "merged"])
@pytest.mark.parametrize("where", GROUPED)
def test_columns_take_the_name_of_their_group(tmp_path, kind, where):
    def merge(book):
        for cells in ("C1:D1", "E1:F1", *(("A1:A2", "B1:B2") if where == "beside" else ())):
            book.active.merge_cells(cells)

    rows = [*GROUPED[where], ("Mill", 2, 1, 0, 3, 4)]
    path = save(tmp_path / "c.xlsx", {"S": rows}, merge) if kind == "merged" else source(tmp_path, kind, rows)
    (card,) = api.load(path).decks["main"].cards
    assert card.fields == {
        "name": "Mill",
        "count": "2",
        "gives_wood": "1",
        "gives_ore": "0",
        "needs_wood": "3",
        "needs_clay": "4",
    }
    assert faults(path) == []


def test_notes_may_repeat_and_so_may_columns_after_back(tmp_path):
    files = {
        "u.csv": "name,count,attack,Comments,BACK,attack,Comments\nScouts,1,3,a,y,1,b\n",
        "b.svg": TEMPLATE % "{{ back_attack }}",
    }
    game = write_game(tmp_path, "name: T\ndecks: {main: {source: u.csv}}", files)
    assert (column(game, "attack"), column(game, "back_attack")) == (["3"], ["1"])
    assert faults(game) == []
    edit(game / "game.yaml", "u.csv", "u.csv, back: back.svg")
    assert faults(game) == [("unprinted-column", 1)]
    assert faults(write_game(tmp_path, "name: T\ndecks: {main: {source: u.csv, back: b.svg}}")) == []


def test_lists_and_blocks_print_as_lines(tmp_path):
    cards = [
        {"name": "Mill", "type": ["Farm", "Water"], "text": ["Gain two grain.", "Then discard."]},
        {"name": "Quest", "goal": {"text": "Own three mills in a row."}, "tags": ["SECRET"]},
    ]
    (path := tmp_path / "c.json").write_text(json.dumps(cards))
    assert column(path, "text") == ["Gain two grain.\nThen discard.", None] and column(path, "type")[0] == "Farm, Water"
    text = built_text(path, tmp_path / "out")
    assert "GOAL: Own three mills in a row." in text and "SECRET" not in text
    assert faults(path) == [("unprinted-column", 1)]


@pytest.mark.parametrize(
    ("typed", "text"), [("\n    - Go.", "Go."), ('["Go.", "Stop."]', "Go.\nStop."), ("[Attack]", None)]
)
def test_brackets_in_yaml_are_a_list_only_where_that_is_plain(tmp_path, typed, text):
    (path := tmp_path / "c.yaml").write_text(f"- name: A\n  text: {typed}\n")
    assert column(path, "text") == [text] if text else faults(path) == [("wrong-kind", 2)]


def test_a_short_stat_is_no_slip_and_a_die_may_have_blank_faces(tmp_path):
    settings = 'name: T\ndecks: {main: [{name: Axe, dmg: 3, act: 1}]}\ndice: {hit: {faces: [1, 1, 2, 2, "", ""]}}'
    game = write_game(tmp_path, settings)
    assert faults(game) == [] and "hit (faces of dice): 6 designs" in cardgen("check", game)


def test_no_sheet_of_cards_is_dropped_and_no_other_is_printed(tmp_path):
    sheets = {
        "Tools": [("Name", "Cost", "Points", "Quantity"), ("Saw", 1, 1, 2)],
        "People": [("Name", "Points", "Card Quantity"), ("Smith", 4, 2)],
        "Goals": [("Name", "Points"), ("Rich", 4)],
        "Beasts": [("Name", "Count", "Keywords"), ("Owl", 1, "Flying")],
        "Old ideas": [("Name", "Count", "Text"), ("Spoiler", 1, "x")],
    }
    cardgen("new", game := tmp_path / "g", "--from", save(tmp_path / "c.xlsx", sheets))
    copies = {key: sum(card.count for card in deck.cards) for key, deck in api.load(game).decks.items()}
    assert copies == {"tools": 2, "people": 2, "goals": 1, "beasts": 1}


def test_a_column_that_cannot_be_seen_in_its_sheet_is_not_printed(tmp_path):
    def unseen(book):
        sheet = book["C"]
        sheet["C2"].font = sheet["F2"].font = Font(color="FFFFFF")
        sheet["D2"].fill = sheet["F2"].fill = PatternFill("solid", fgColor="000000")
        sheet.column_dimensions["E"].width = 0.1

    rows = [("name", "count", "fee", "pay", "owed", "rank", "Art cost"), ("Bow", 1, *["SECRET"] * 3, "Gold", "SECRET")]
    text = built_text(save(tmp_path / "c.xlsx", {"C": rows}, unseen), tmp_path)
    assert "Gold" in text and "SECRET" not in text
