"""`printed` records what was built, and `--changed` writes all that it says to print."""

import json

import pytest
from cards import pdf_text
from pypdf import PdfReader
from support import cardgen, contents_of, edit, sweep, write_game

from cardgen.commands.building import build
from cardgen.commands.telling import as_text
from cardgen.options import Options

GAME = """
    name: T
    decks:
      main:
        back: back.svg
        cards:
          - {name: Ace, cost: 1, notes: PRIVATE}
          - {name: Bolt, cost: 2}
    """
RULES = "Take turns to draw a card.\n\n" * 200 + "An Ace costs {{ cards.Ace.cost }} gold."
HUT = 'cutting: {colors: {sand: "#ddcc99"}}\npieces: {hut: {count: 2, skin: skin.svg, parts: {walls: {color: sand, profile: "0,0 20,0 20,15 0,15", width: 20}}}}'
SKIN = '<svg viewBox="0 0 {{ face.width }} {{ face.height }}"><rect width="99" height="99" fill="red"/></svg>'


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_game(tmp_path / "g", GAME)


def changed_names():
    return [line.split('"')[1] for line in cardgen("diff", "g").splitlines() if line.startswith("  changed")]


def test_a_card_that_was_never_built_is_not_recorded_and_nothing_is_deleted(game, tmp_path):
    cardgen("printed", "g")
    edit(game / "game.yaml", "cost: 1", "cost: 3")
    cardgen("diff", "g")
    cardgen("build", "g", "--changed")
    before = contents_of(tmp_path / "output/g")
    edit(game / "game.yaml", "cost: 2", "cost: 4")
    edit(game / "game.yaml", "cost: 3", "cost: 5")
    assert "has changed since" in cardgen("printed", "g")
    assert before.items() <= contents_of(tmp_path / "output/g").items()
    edit(game / "game.yaml", "cost: 5", "cost: 3")
    assert changed_names() == ["Bolt"]


def test_after_an_excerpt_only_that_is_recorded(game):
    cardgen("printed", "g")
    edit(game / "game.yaml", "cost: 1", "cost: 3")
    edit(game / "game.yaml", "cost: 2", "cost: 4")
    cardgen("build", "g", "--only", "Bolt")
    cardgen("printed", "g")
    assert changed_names() == ["Ace"]


def test_it_is_undone_step_by_step(game):
    records = []
    for cost in (5, 6, 5):
        edit(game / "game.yaml", "cost: ", f"cost: {cost}")
        cardgen("printed", "g")
        records.append((game / "printed.json").read_bytes())
    for record in records[1::-1]:
        cardgen("printed", "g", "--undo")
        assert (game / "printed.json").read_bytes() == record
    cardgen("printed", "g", "--undo")
    kept = [json.loads(data)["designs"] for data in contents_of(game / "kept").values()]
    assert kept == [json.loads(record)["designs"] for record in records] and not (game / "printed.json").exists()


def test_no_record_or_page_holds_a_field_that_does_not_print(game, tmp_path):
    cardgen("build", "g")
    cardgen("printed", "g")
    record = json.loads((game / "printed.json").read_text())
    assert b"PRIVATE" not in b"".join([*contents_of(tmp_path / "output/g", hidden=True).values(), str(record).encode()])
    record["designs"][0]["fields"]["notes"] = "PRIVATE, from format 2"
    (game / "printed.json").write_text(json.dumps(record | {"format": 2}))
    edit(game / "game.yaml", "cost: 1, notes: PRIVATE", "cost: 7, notes: PRIVATE too")
    said = cardgen("diff", "g") + (tmp_path / "output/g/diff.html").read_text("utf-8")
    assert "<ins>7</ins>" in said and "PRIVATE" not in said


@pytest.mark.long
def test_the_rulebooks_pages_are_in_the_one_file_on_the_paper_that_was_used(game, tmp_path):
    (game / "rules.md").write_text(RULES)
    cardgen("build", "g", "--paper", "letter")
    cardgen("printed", "g")
    edit(game / "game.yaml", "cost: 1", "cost: 9")
    assert "page 3 of the rulebook" in cardgen("build", "g", "--changed")
    pages = PdfReader(changed := tmp_path / "output/g/changed.pdf").pages
    assert len(pages) == 3 and {tuple(sorted(map(round, page.mediabox[2:]))) for page in pages} == {(612, 792)}
    assert "costs 9 gold" in pdf_text(changed) and "costs 9 gold" in pdf_text(changed.with_name("rules.pdf"))
    assert "whole rulebook" in cardgen("build", "g", "--changed", "--paper", "a4")
    assert pdf_text(changed).count("Take turns") == 200
    cardgen("build", "g")
    assert not changed.exists()


@pytest.mark.parametrize(("file", "old", "new"), [("game.yaml", "#ddcc99", "#336699"), ("skin.svg", "red", "blue")])
def test_a_pieces_colour_or_skin_is_a_change_and_its_files_are_written(game, tmp_path, file, old, new):
    write_game(game, f"name: T\n{HUT}", {"skin.svg": SKIN})
    cardgen("printed", "g")
    edit(game / file, old, new)
    assert 'cut 2 x "hut"' in cardgen("build", "g", "--changed", "--dpi", 30)
    assert {"recut.pdf", "recut-skins.pdf"} < contents_of(tmp_path / "output/g").keys()


def test_a_box_is_called_a_box_and_a_list_is_in_words(game, tmp_path):
    write_game(
        game,
        "name: T\ndecks: {main: {show: [moves], cards: [{name: Ace, moves: [Run, Jump]}]}}\nboxes: {main: {holds: [main], shows: [Ace]}}",
    )
    cardgen("printed", "g")
    edit(game / "game.yaml", "Jump", "Swim")
    said = cardgen("diff", "g")
    assert "moves: Run, [-Jump-]{+Swim+}" in said and "changed the box" in said
    assert " box”" in (tmp_path / "output/g/diff.html").read_text("utf-8")


def test_what_is_sold_has_no_revision_marks(game, tmp_path):
    import zipfile

    edit(game / "game.yaml", "decks:", "revision_marks: yes\ndecks:")
    cardgen("export", "itch", "g", "--dpi", 30)
    zipfile.ZipFile(tmp_path / "output/g/itch/t.zip").extractall(tmp_path / "sold")
    texts = [pdf_text(path) for path in tmp_path.glob("sold/*/*cards.pdf")]
    assert len(texts) == 4 and all("Ace" in text and "r1" not in text for text in texts)


@pytest.mark.parametrize(
    ("backs", "rules", "sides", "jobs"),
    sweep(
        [
            (
                "duplex",
                "{{ cards.A.cost }}",
                "front back front back front front front",
                [
                    "pages 1 to 4 on card stock, on both sides",
                    "pages 5 to 6 on card stock, on one side",
                    "page 7 on plain paper",
                ],
            ),
            (
                "manual",
                "{{ cards.A.cost }}",
                "front front back back front front front",
                [
                    "pages 1 to 2 on card stock, turn them over on the long edge, and print pages 3 to 4",
                    "pages 5 to 6 on card stock",
                    "page 7 on plain paper",
                ],
            ),
            (
                "duplex",
                "Play.",
                "front back front back front blank front",
                ["pages 1 to 7 on card stock, on both sides"],
            ),
        ]
    ),
)
def test_a_reprint_says_which_pages_go_on_which_stock(tmp_path, backs, rules, sides, jobs):
    decks = "{main: {back: back.svg, cards: [{name: A, count: 10, cost: 1}]}, aid: [{name: B, count: 10, cost: 1}]}"
    game = write_game(tmp_path / "g", f"name: T\npaper: a4\ndecks: {decks}", {"rules.md": rules})
    flags = ("--backs", backs, "--out", tmp_path / "out")
    cardgen("build", game, *flags)
    cardgen("printed", game, "--out", tmp_path / "out")
    (game / "game.yaml").write_text((game / "game.yaml").read_text().replace("cost: 1", "cost: 2"))
    result = build(game / "game.yaml", Options(changed=True, backs=backs, out=tmp_path / "out"))
    [to_print] = [file for file in result.files if not file.is_spare]
    assert to_print.path.name == "changed.pdf"
    assert [side for job in to_print.jobs for side in job.sides] == sides.split()
    told = [line for line in as_text("build", result) if line.startswith("    print page")]
    assert all(job in remark for job, remark in zip(jobs, told, strict=True))
    pages = [page.extract_text() for page in PdfReader(to_print.path).pages]
    assert [bool(text.strip()) for text in pages] == [side != "blank" for side in sides.split()]
    assert f"back of page {3 if backs == 'duplex' else 2}" in pages[3]
