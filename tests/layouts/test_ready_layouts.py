"""The ready layouts suit any deck, and print all of it."""

import re

import openpyxl
import pytest
from cards import pdf_text
from lxml import etree
from pdfs import Pdf
from sample_decks import DECKS, TOKENS_AND_MATS, dusk, game_yaml
from support import INPUTS, cardgen, contents_of, diagnostics, edit, faults, sweep, write_game

from cardgen.base.diagnostics import Report
from cardgen.layouts.names import LAYOUTS
from cardgen.layouts.ready import layout_svg
from cardgen.load.game import load_game
from cardgen.load.templates.jinja_spans import jinja_spans

FOR_CARDS = [name for name, layout in LAYOUTS.items() if layout.kind == "card"]
PAINTING = dusk()


def drawn(folder, yaml, layout_of):
    game = load_game(write_game(folder, yaml, {"dusk.png": PAINTING}) / "game.yaml", Report())
    for deck in game.components():
        if name := layout_of(deck):
            (folder / f"{deck.key}.svg").write_text(layout_svg(name, game, deck), "utf-8")
    return folder


def letters(text):
    return "".join(re.findall(r"\w", re.sub(r"\{.*?\}", "", str(text)))).casefold()


@pytest.mark.parametrize("layout", sweep(FOR_CARDS, quick=2))
def test_every_word_of_every_kind_of_deck_is_on_its_card(tmp_path, layout):
    samples = {f"deck{number}": name for number, name in enumerate(DECKS) if name != "suits"}
    game = drawn(tmp_path / "g", game_yaml(samples, "poker"), lambda deck: layout)
    assert "no problems" in cardgen("build", game, "--out", tmp_path, "--dpi", 30)
    printed = [letters(page.text(face.trim)) for page in Pdf(tmp_path / "g/cards.pdf").pages for face in page.faces]
    for card in (card for name in samples.values() for card in DECKS[name]):
        words = [letters(value) for key, value in card.items() if key not in ("art", "color")]
        words += [letters(key) for key in card if key[0].isupper()]
        assert any(all(word in face for word in words) for face in printed), card["name"]
    for template in game.glob("*.svg"):
        etree.parse(template)
        assert {span.kind for span in jinja_spans(template.read_text("utf-8"))} == {"expression"}


@pytest.mark.parametrize("size", sweep(["mini-us", "square", "poker landscape", "tarot"]))
def test_each_layout_fits_each_size(tmp_path, size):
    yaml = game_yaml(dict.fromkeys(FOR_CARDS, "usual"), size)
    assert faults(drawn(tmp_path, yaml, lambda deck: deck.key)) == []


def test_a_playing_card_has_as_many_pips_as_its_rank(tmp_path):
    cards = ", ".join(f"{{rank: {rank}, suit: ♥}}" for rank in (*range(2, 11), "Ace"))
    game = drawn(
        tmp_path / "g", f"name: T\ndecks: {{main: {{template: main.svg, cards: [{cards}]}}}}", lambda deck: "playing"
    )
    cardgen("build", game, "--out", tmp_path, "--dpi", 30)
    faces = [page.text(face.trim) for page in Pdf(tmp_path / "g/cards.pdf").pages for face in page.faces]
    assert [text.count("♥") - 2 for text in faces] == [*range(2, 11), 1] and faces[-1].count("A") == 2


def test_tokens_and_mats_print_their_words(tmp_path):
    game = drawn(tmp_path / "g", TOKENS_AND_MATS, lambda deck: {"token": "token", "board": "mat"}.get(deck.kind.name))
    assert "no problems" in cardgen("build", game, "--out", tmp_path, "--dpi", 30)
    assert all(words in pdf_text(tmp_path / "g/tokens.pdf") for words in ("Wound", "Cost 2", "Gain one wood.", "+3"))
    assert all(words in pdf_text(tmp_path / "g/boards/plain.pdf") for words in ("Discard", "Draw a card.", "10"))
    assert all(words in pdf_text(tmp_path / "g/boards/own.pdf") for words in ("Workshop", "Health 12", "Brew"))


def test_a_header_is_only_ever_words(tmp_path):
    headers = ["<b>&", "*Hit* {x}", "if", "a; fill: b", "50% {% off", "Größe", "or"]
    (tmp_path / "c.csv").write_text(f"Name,Qty,{','.join(headers)}\nImp,1,{','.join('1234567')}\n", "utf-8")
    cardgen("new", tmp_path / "g", "--from", tmp_path / "c.csv", "--layout", "light")
    cardgen("build", tmp_path / "g", "--out", tmp_path / "out", "--dpi", 30)
    text = pdf_text(tmp_path / "out/g/cards.pdf")
    assert all(header.upper() in text for header in headers if "{%" not in header)
    (warning,) = [found for found in diagnostics(tmp_path / "g") if found["severity"] == "warning"]
    assert "no place" in warning["message"] and "50%" in warning["message"]


@pytest.mark.parametrize("layout", ["playing", "token", "mat"])
def test_a_new_game_starts_from_a_layout(tmp_path, layout):
    cardgen("new", tmp_path / "g", "--layout", layout)
    written = {etree.parse(file).getroot().get("data-layout") for file in tmp_path.glob("g/templates/[!b]*.svg")}
    assert layout in written and faults(tmp_path / "g") == []


def test_a_layout_that_the_game_has_nothing_for_writes_nothing(tmp_path):
    said = cardgen("new", tmp_path / "g", "--from", INPUTS / "clean.csv", "--layout", "mat", status=2)
    assert "no board" in said and not (tmp_path / "g").exists()


@pytest.mark.long
def test_a_new_column_or_size_is_told_until_the_layout_is_drawn_again(tmp_path):
    cardgen("new", game := tmp_path / "g")
    line = edit(game / "game.yaml", "health: 8", "health: 8\n        speed: 77")
    assert faults(game) == [("unprinted-column", line + 1)]
    edit(game / "game.yaml", "size: poker", "size: tarot")
    assert "cardgen layout GAME classic --only main" in cardgen("check", game, status=1)
    before = contents_of(game)
    cardgen("layout", game, "classic", "--only", "main")
    after = contents_of(game)
    assert after.pop("game.yaml") == before.pop("game.yaml").replace(b"card.svg", b"main-classic.svg")
    assert after.pop("templates/main-classic.svg") and after == before and faults(game) == []
    cardgen("layout", game, "classic")
    assert (game / "templates/main-classic-2.svg").exists()
    cardgen("build", game, "--out", tmp_path / "out", "--dpi", 30)
    assert "77 SPEED" in pdf_text(tmp_path / "out/g/cards.pdf")


def test_a_layout_prints_no_hidden_column(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Qty", "Text", "Flavor", "Cost"])
    book.active.append(["Imp", 1, "Bite.", "Secret", 77])
    book.active.column_dimensions["D"].hidden = book.active.column_dimensions["E"].hidden = True
    book.save(tmp_path / "c.xlsx")
    cardgen("new", tmp_path / "g", "--from", tmp_path / "c.xlsx", "--layout", "classic")
    cardgen("build", tmp_path / "g", "--out", tmp_path / "out", "--dpi", 30)
    text = pdf_text(tmp_path / "out/g/cards.pdf")
    assert "Bite." in text and "Secret" not in text and "77" not in text
