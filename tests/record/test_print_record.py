import json
import shutil

import pytest
from cards import pdf_text
from support import ROOT, cardgen, edit, write_game

ACE = "      - {name: Ace, count: 3, type: ally, text: Draw one card.}\n"
BOLT = "      - {name: Bolt, count: 2, type: spell, text: Deal 2 damage.}\n"
HEAD = "name: Test\ndecks:\n  main:\n    template: card.svg\n    cards:\n"


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = write_game(tmp_path / "g", HEAD + ACE + BOLT)
    shutil.copy(ROOT / "templates" / "card.svg", folder)
    cardgen("printed", "g")
    return folder


def changed(game):
    output = cardgen("build", "g", "--changed", "--dpi", 30)
    pdf = game.parent / "output/g/changed.pdf"
    return output, pdf_text(pdf) if pdf.exists() else None


def test_more_copies_print_only_the_difference(game):
    edit(game / "game.yaml", "count: 3", "count: 5")
    output, text = changed(game)
    assert (text.count("Ace"), text.count("Bolt")) == (2, 0) and "pull" not in output
    assert "3 -> 5 copies" in cardgen("diff", "g")


def test_changed_text_is_reprinted_pulled_and_shown_word_by_word(game):
    edit(game / "game.yaml", "Draw one card.", "Draw <two> card.")
    output, text = changed(game)
    assert text.count("<two>") == 3 and 'pull 3 x "Ace"' in output
    assert "Draw [-one-]{+<two>+} card." in cardgen("diff", "g")
    page = game.parent / "output/g/diff.html"
    assert "<del>one</del> → <ins>&lt;two&gt;</ins>" in page.read_text() and page.read_text().count("<img") == 2
    shutil.rmtree(game / "printed/pictures")
    cardgen("diff", "g")
    assert "<del>one</del>" in page.read_text() and "before" not in page.read_text().partition("</style>")[2]


def test_reordering_changes_nothing_and_clears_a_stale_file(game):
    record = (game / "printed.json").read_bytes()
    edit(game / "game.yaml", "Deal 2", "Deal 3")
    assert changed(game)[1]
    write_game(game, HEAD + BOLT + ACE)
    output, text = changed(game)
    assert "Nothing has changed" in output and text is None
    cardgen("printed", "g")
    assert (game / "printed.json").read_bytes() == record


def test_a_rename_is_one_change_beside_an_addition_and_a_removal(game):
    write_game(game, HEAD + ACE.replace("Ace", "King") + "      - {name: Moat, text: Stop an attack.}\n")
    lines = [line.split()[:2] for line in cardgen("diff", "g").splitlines() if "(main)" in line]
    assert lines == [["changed", '"King"'], ["added", '"Moat"'], ["removed", '"Bolt"']]


def test_a_change_of_template_counts(game):
    edit(game / "card.svg", "#1d1b22", "#000000")
    text = changed(game)[1]
    assert (text.count("Ace"), text.count("Bolt")) == (3, 2)


def test_revision_marks_go_up_only_on_what_changed(game):
    edit(game / "game.yaml", "decks:", "revision_marks: yes\ndecks:")
    edit(game / "game.yaml", "Deal 2", "Deal 3")
    assert 'pull 2 x "Bolt" (main), marked r1' in changed(game)[0]
    for _ in range(2):
        cardgen("build", "g", "--dpi", 30)
        words = pdf_text(game.parent / "output/g/cards.pdf").split()
        assert (words.count("r1"), words.count("r2")) == (3, 2)
        cardgen("printed", "g")


@pytest.mark.parametrize(
    "damage", ["", "<<<<<<< HEAD", '{"format": 1}', '{"format": 99}', '{"format": 1, "revision": 1, "designs": [{}]}']
)
def test_a_damaged_record_is_an_error_and_is_kept(game, damage):
    (game / "printed.json").write_text(damage)
    for command in (["printed"], ["diff"], ["build", "--changed"]):
        assert "bad-record" in cardgen(*command, "g", status=1)
    assert (game / "printed.json").read_text() == damage


def test_a_record_in_format_1_opens(game):
    entry = {
        "kind": "card",
        "deck": "main",
        "name": "Old",
        "copies": 4,
        "revision": 2,
        "front": "a",
        "back": "",
        "fields": {},
    }
    (game / "printed.json").write_text(json.dumps({"format": 1, "revision": 2, "designs": [entry]}))
    assert 'removed "Old" (main): 4 copies' in cardgen("diff", "g")


def test_with_no_record_it_says_what_to_do(game):
    (game / "printed.json").unlink()
    assert "cardgen printed" in cardgen("diff", "g", status=1)


@pytest.mark.long
def test_a_type_keeps_its_colour_when_another_is_added(tmp_path):
    cards = "".join(f"    - {{name: C{n}, type: t{n}}}\n" for n in range(6))
    game, out = write_game(tmp_path / "g", f"name: T\ndecks:\n  main:\n{cards}"), ("--out", tmp_path / "o")
    for new in ("a", "b", "c"):
        cardgen("printed", game, *out)
        with (game / "game.yaml").open("a") as file:
            file.write(f"    - {{name: New {new}, type: {new}}}\n")
        assert "changed" not in (said := cardgen("diff", game, *out)) and f'added "New {new}"' in said


@pytest.mark.long
def test_a_change_to_the_rules_or_a_piece_names_the_page_and_the_piece(tmp_path):
    yaml = 'name: T\ndecks: {main: [A]}\npieces: {hut: {count: 2, parts: {walls: {profile: "0,0 20,0 20,15 0,15", width: 20}}}}'
    game = write_game(tmp_path / "g", yaml, {"rules.md": "Take turns to draw a card.\n\n" * 200 + "Last word."})
    cardgen("printed", game, *(out := ("--out", tmp_path / "o")))
    assert "Nothing has changed" in cardgen("build", game, "--changed", "--paper", "letter", *out)
    edit(game / "rules.md", "Last", "Final")
    edit(game / "game.yaml", "width: 20", "width: 22")
    said = cardgen("diff", game, *out)
    assert "reprint page 3 of the rulebook" in said and 'cut 2 x "hut"' in said


def test_the_page_of_changes_is_in_the_cards_own_words(tmp_path):
    game = write_game(tmp_path / "g", "name: T\ndecks: {spell_book: [{id: a, name: Old, text: 'Draw **2**.'}]}")
    cardgen("printed", game, *(out := ("--out", tmp_path / "o")))
    edit(game / "game.yaml", "Old, text: 'Draw **2**.'", "New, text: 'Draw **3**.', back: back.svg")
    cardgen("diff", game, *out)
    page = (tmp_path / "o/g/diff.html").read_text("utf-8")
    assert all(words in page for words in ("Pull 1 × “Old”", "<del>2</del> → <ins>3</ins>", "Spell book", "back after"))
    assert "**" not in page
