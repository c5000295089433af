"""`back: same`, the columns of a back, and a number for each copy."""

import pytest
from pdfs import Pdf
from support import cardgen, edit, faults, write_game

FACE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80">
  <text x="5" y="20" font-size="4">{{ name }}|{{ cost }}|{{ text }}|{{ power }}.</text></svg>"""


def sides(game, out, file="cards.pdf"):
    """The words of each face, on the page of fronts and on that of backs."""
    cardgen("build", game, "--out", out, "--dpi", 30)
    pages = Pdf(next(out.glob(f"*/{file}"))).pages
    return [sorted(filter(None, (page.text(face.trim) for face in page.faces))) for page in pages]


def test_the_same_back_takes_each_twin_and_keeps_what_has_none(tmp_path):
    yaml = """
        name: T
        decks:
          main:
            size: 60x80mm
            template: face.svg
            back: same
            cards:
              - {name: Egg, cost: 1, text: Wait, back_name: Drake, back_text: Burn, back_power: 9}
              - {name: Seed, cost: 2, text: Grow, back_power: 3}
              - {name: Rock, cost: 3, text: Sit}
    """
    game = write_game(tmp_path / "g", yaml, {"face.svg": FACE})
    fronts, backs = sides(game, tmp_path)
    assert fronts == ["Egg|1|Wait|.", "Rock|3|Sit|.", "Seed|2|Grow|."]
    assert backs == ["Drake|1|Burn|9.", "Rock|3|Sit|.", "Seed|2||3."]
    edit(game / "game.yaml", "back_text: Burn", "back_text: Fly")
    assert "Drake|1|Fly|9." in sides(game, tmp_path)[1]


@pytest.mark.parametrize(
    ("csv", "expected"),
    [
        ("Name,Qty,Text,Back\nQ1,1,Capital?,Paris\nQ2,1,Sum?,Four\n", ["Q1 Paris", "Q2 Four"]),
        ("Title,Qty,Rules,Back Title,Back Rules\nEgg,1,Wait.,Drake,Burn.\nRock,1,Sit.,,\n", ["Drake Burn."]),
        ("name,qty,text,hit,BACK,hit\nAnt,1,Go,3,y,1\nBee,1,Go,4,n,2\n", ["Ant Go 1 HIT"]),
    ],
)
def test_a_spreadsheet_with_columns_for_the_back_needs_no_setting(tmp_path, csv, expected):
    (tmp_path / "cards.csv").write_text(csv)
    assert faults(tmp_path / "cards.csv") == []
    assert sides(tmp_path / "cards.csv", tmp_path / "out")[1] == expected
    cardgen("new", tmp_path / "new", "--from", tmp_path / "cards.csv")
    assert sides(tmp_path / "new", tmp_path / "again")[1] == expected


def test_a_front_that_prints_the_columns_itself_gets_no_back(tmp_path):
    yaml = "name: T\ndecks: {main: {size: 60x80mm, template: f.svg, cards: [{name: A, text: Up, back_text: Down}]}}"
    face = FACE.replace("{{ cost }}", "{{ back_text }}").replace("{{ power }}", "")
    assert sides(write_game(tmp_path / "g", yaml, {"f.svg": face}), tmp_path) == [["A|Down|Up|."]]


def test_a_back_column_that_most_cards_share_still_names_a_template(tmp_path):
    (tmp_path / "cards.csv").write_text("Name,Qty,Back\nA,1,blue\nB,1,blue\n")
    assert {code for code, _ in faults(tmp_path / "cards.csv")} == {"missing-template"}


def test_each_copy_has_its_own_serial_number_even_from_the_cache(tmp_path):
    yaml = "name: T\nstyle: {numbered: copies}\ndecks: {main: [{name: Ant, count: 2, text: a}, {name: Bee, count: 2, text: b}]}"
    game = write_game(tmp_path / "g", yaml)
    assert sides(game, tmp_path) == [["Ant a 001/004", "Ant a 002/004", "Bee b 003/004", "Bee b 004/004"]]
    cardgen("printed", game, "--out", tmp_path)
    assert "Nothing has changed" in cardgen("diff", game, "--out", tmp_path)
    edit(game / "game.yaml", "Ant, count: 2", "Ant, count: 1")
    edit(game / "game.yaml", "Bee, count: 2", "Bee, count: 3")
    assert sides(game, tmp_path) == [["Ant a 001/004", "Bee b 002/004", "Bee b 003/004", "Bee b 004/004"]]
    cardgen("build", game, "--out", tmp_path, "--changed")
    assert Pdf(tmp_path / "g/changed.pdf").text().count("/004") == 1
    cardgen("export", "png", game, "--out", tmp_path, "--dpi", 30)
    assert len(list(tmp_path.glob("g/png/*.png"))) == 4
