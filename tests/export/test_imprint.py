"""`author`, `version` and `copyright` reach the rulebook, the box and each PDF's properties."""

import pytest
from cards import pdf_text
from pypdf import PdfReader
from support import cardgen, edit, faults, write_game

TERMS = "© 2026 Zoë <zoe@example.org> & Co. Copy it for friends (not for sale)."
GAME = f"""
    name: Orchard
    author: [Zoë Park, Bo Guard]
    version: 1.10
    copyright: "{TERMS}"
    languages: [de]
    keywords: {{Copy: Do it twice.}}
    decks: {{main: [{{name: "1"}}]}}
    boxes: {{tuck: {{holds: main}}}}
    pieces: {{hut: {{parts: {{walls: {{profile: "0,0 20,0 20,20 0,20", width: 20}}}}}}}}
    """


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_game(tmp_path / "g", GAME, {"rules.md": "Play {{ game.version }}.", "rules.de.md": "Spielt."})


@pytest.mark.long
def test_they_are_printed_as_typed_and_are_in_every_pdfs_properties(game, tmp_path):
    cardgen("build", "g", "--dpi", 30)
    cardgen("export", "press", "g", "--dpi", 30)
    rules, box = (pdf_text(tmp_path / f"output/g/{name}.pdf") for name in ("rules", "boxes"))
    assert "A game by Zoë Park and Bo Guard · Version 1.10" in rules and "Play 1.10." in rules
    assert TERMS in rules and f"Zoë Park and Bo Guard · Version 1.10 · {TERMS}" in box
    properties = [PdfReader(file).metadata for file in tmp_path.glob("output/g/**/*.pdf")]
    assert len(properties) == 5
    assert {(each.author, each.subject) for each in properties} == {
        ("Zoë Park and Bo Guard", f"Version 1.10 · {TERMS}")
    }

    edit(game / "game.yaml", "1.10", "2 beta")
    cardgen("build", "g", "--dpi", 30)
    assert "Version 2 beta" in pdf_text(tmp_path / "output/g/boxes.pdf")
    assert "Version 2 beta" in PdfReader(tmp_path / "output/g/assembly.pdf").metadata.subject


def test_an_edition_has_them_in_its_own_words_and_needs_no_translation_of_them(game, tmp_path):
    edit(game / "game.yaml", "keywords: {Copy: Do it twice.}", "")
    edit(game / "game.yaml", "1.10", "second draft")
    cardgen("build", "g", "--language", "de", "--dpi", 30)
    rules = pdf_text(tmp_path / "output/g/de/rules.pdf")
    assert "Ein Spiel von Zoë Park und Bo Guard · Version second draft" in rules and TERMS in rules


def test_a_game_without_them_names_nobody(tmp_path):
    game = write_game(tmp_path / "g", "name: T\ndecks: {main: [A]}\nboxes: {all: {}}", {"rules.md": "Play."})
    cardgen("build", game, "--out", tmp_path, "--dpi", 30)
    printed = pdf_text(game / "rules.pdf") + pdf_text(game / "boxes.pdf")
    assert not any(words in printed for words in ("game by", "Version", "Copyright Icons"))
    assert (PdfReader(game / "rules.pdf").metadata.author, faults(game)) == ("", [])


@pytest.mark.long
def test_terms_that_are_too_long_for_a_small_box_do_not_stop_the_build(tmp_path):
    yaml = f"name: T\ncopyright: {'Do not sell it. ' * 40}\ndecks: {{d: {{size: mini, cards: [A]}}}}\nboxes: {{b: {{holds: d}}}}"
    assert faults(write_game(tmp_path / "g", yaml)) == []
