"""What a newcomer types, which would otherwise print wrongly or be blamed on the wrong thing."""

import pytest
from pdfs import Pdf
from PIL import Image
from support import cardgen, edit, faults, write_game

DECK = "name: Tides\ndecks: {main: [{name: Gull, text: Fly.}, Reef]}\n"
BOARD = "name: T\nboards: {sea: {grid: {shape: hex, radius: 1, cell: 30mm, legend: {0: %s}}}}"


def test_a_cell_takes_colour_in_either_spelling(tmp_path):
    game = write_game(tmp_path / "g", BOARD % "{kind: port, colour: red, label: ' '}")
    cardgen("export", "png", game, "--dpi", 30, "--out", tmp_path)
    picture = Image.open(next(game.glob("png/*.png"))).convert("RGB")
    assert picture.getpixel((picture.width // 2, picture.height // 2 + 12)) == (255, 0, 0)


def test_a_route_takes_colour_too_and_a_slip_for_it_is_named(tmp_path):
    network = "{places: {A: [20, 20], B: [80, 20]}, routes: [{between: [A, B], colour: red}]}"
    game = write_game(tmp_path / "g", f"name: T\nboards: {{b: {{size: 100x40mm, network: {network}}}}}")
    cardgen("export", "png", game, "--dpi", 50, "--out", tmp_path)
    picture = Image.open(next(game.glob("png/*.png"))).convert("RGB")
    assert picture.getpixel((picture.width // 2, picture.height // 2)) == (255, 0, 0)
    edit(game / "game.yaml", "colour", "colr")
    assert faults(game) == [("near-miss-field", 2)]


@pytest.mark.parametrize(
    "yaml", [BOARD % "{kind: port, icon: anchor}", "name: T\ndice: {d: {faces: [{icon: sun}, 2, 3, 4, 5, 6]}}"]
)
def test_an_icon_that_nothing_draws_is_pointed_to_art(tmp_path, yaml):
    assert faults(write_game(tmp_path, yaml)) == [("near-miss-field", 2)]
    assert faults(write_game(tmp_path, yaml.replace("icon:", "art:"))) == []


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("{ game.decks.main.total } cards", "write {{ game.decks.main.total }}"),
        ("{{ glossary }}", "needs brackets"),
        ("{{ game.decks.main }}", "name a part of it"),
        ("{{ game.boards.sea }}", 'no board called "sea"'),
    ],
)
def test_a_slip_in_a_rulebook_is_named(tmp_path, rules, said):
    assert said in cardgen("check", write_game(tmp_path, DECK, {"rules.md": rules}), "--strict", status=1)


def test_a_title_is_not_said_twice(tmp_path):
    cardgen("build", write_game(tmp_path / "g", DECK, {"rules.md": "# Tides\n\n# Play\n\nGo."}), "--out", tmp_path)
    pdf = Pdf(tmp_path / "g/rules.pdf")
    assert pdf.reader.outline[0].title == "Play"


def test_a_box_is_not_listed_as_a_card_of_its_deck(tmp_path):
    game = write_game(tmp_path / "g", DECK + "boxes: {main: {holds: main}}")
    cardgen("printed", game, "--out", tmp_path)
    edit(game / "game.yaml", "Fly.", "Dive.")
    said = cardgen("build", game, "--changed", "--out", tmp_path)
    assert 'print 1 x "Gull" (main)' in said and 'print 1 x the box "Tides" (main)' in said
    cardgen("export", "png", game, "--dpi", 30, "--out", tmp_path)
    assert "main box,Tides,1," in (game / "png/quantities.csv").read_text("utf-8-sig")


@pytest.mark.parametrize("look", ["classic", "light", "art", "text"])
def test_sentences_of_ordinary_length_share_one_size(tmp_path, look):
    texts = ["{Salvage 2}", "Discard a card to move one hex.", "Each ship that has no escort now drifts one hex east."]
    cards = ", ".join(f"{{name: C, art: anchor, text: '{text}'}}" for text in texts)
    yaml = (
        f"name: T\nstyle: {{look: {look}}}\nkeywords: {{Salvage: 'Gain {{n}} on a wreck.'}}\ndecks: {{main: [{cards}]}}"
    )
    cardgen("build", write_game(tmp_path / "g", yaml), "--out", tmp_path)
    page = Pdf(tmp_path / "g/cards.pdf").pages[0]
    assert len({round(page.find(word)[0][0].points, 1) for word in ("wreck", "Discard", "drifts")}) == 1
