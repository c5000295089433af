"""Every printed version is kept beside the game, and can be shown and compared with long afterwards."""

import base64
import io
import json
import re
import shutil

import pytest
from cards import pdf_text
from PIL import Image
from support import cardgen, contents_of, edit, write_game

from cardgen import api

GAME = """
    name: T
    revision_marks: yes
    decks:
      main:
        template: card.svg
        cards:
          - {name: Ace, count: 2, text: Draw one., notes: PRIVATE}
          - {name: Bolt, text: Beats an Ace.}
          - {name: Ace of Cups, text: Drink.}
    """
CARD = """<svg viewBox="0 0 63.5 88.9"><rect x="-4" y="-4" width="72" height="97" fill="#ff8080"/>
<text x="6" y="20" font-size="5">{{ name }}</text><text x="6" y="40" font-size="3">{{ text }} Costs 1.</text></svg>"""


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = write_game(tmp_path / "g", GAME, {"card.svg": CARD})
    cardgen("printed", "g", "--as", "Club night")
    return folder


def names():
    return [version["name"] for version in api.run("versions", "g").data["versions"]]


def changed(*options):
    return re.findall(r'(?m)^  changed "(.*)"', cardgen("diff", "g", *options))


def colours_in(page):
    """The colour in the lower half of each of its pictures."""
    pictures = (base64.b64decode(data) for data in re.findall(r'base64,([^"]+)', page.read_text("utf-8")))
    pixels = (Image.open(io.BytesIO(picture)).getpixel((100, 400)) for picture in pictures)
    return ["red" if red > blue else "blue" for red, _, blue in pixels]


def as_from_another_cardgen(game):
    """Its digests are all others, and so are the names of its pictures."""
    for picture in list(game.glob("printed/pictures/*")):
        picture.rename(picture.with_stem(picture.stem[::-1]))
    for file in (game / "printed.json", *game.glob("printed/*.json")):
        text = re.sub(r'"([0-9a-f]{12})"', lambda digest: f'"{digest[1][::-1]}"', file.read_text())
        file.write_text(re.sub(r'"digests": \d+', '"digests": 0', text))


def test_each_table_gets_what_it_lacks_and_a_card_has_one_mark_on_all(game, tmp_path):
    edit(game / "game.yaml", "Draw one", "Draw two")
    cardgen("printed", "g")
    edit(game / "game.yaml", "Drink", "Spill")
    assert names() == ["Club night", "print-2"]
    assert (changed(), changed("--since", "club-night")) == (["Ace of Cups"], ["Ace", "Ace of Cups"])
    said = cardgen("build", "g", "--changed", "--since", "Club night", "--dpi", 30)
    assert 'pull 2 x "Ace" (main), marked r1' in said
    words = pdf_text(tmp_path / "output/g/changed.pdf").split()
    assert [words.count(word) for word in ("two.", "r2", "Spill.", "r3", "Bolt")] == [2, 2, 1, 1, 0]


def test_a_version_is_shown_as_it_was_when_its_template_and_the_output_are_gone(game, tmp_path):
    edit(game / "card.svg", "#ff8080", "#8080ff")
    cardgen("printed", "g", "--as", "blue")
    shutil.rmtree(tmp_path / "output", ignore_errors=True)
    cardgen("diff", "g", "--since", "Club night")
    assert colours_in(tmp_path / "output/g/diff.html") == ["red", "blue"] * 3
    (game / "card.svg").unlink()
    cardgen("versions", "g", "--show", "Club night")
    assert colours_in(tmp_path / "output/g/version-club-night.html") == ["red"] * 3
    assert b"PRIVATE" not in b"".join(contents_of(game / "printed").values())


@pytest.mark.parametrize(("old", "new", "count"), [("", "", 0), ("Costs 1", "Costs 7", 3), ("#ff8080", "#f08080", 3)])
def test_after_cardgen_has_changed_the_pictures_tell_whether_a_template_has(game, old, new, count):
    as_from_another_cardgen(game)
    edit(game / "card.svg", old, new)
    assert len(changed("--since", "Club night")) == count


@pytest.mark.long
def test_after_cardgen_has_changed_the_pictures_tell_which_pages_have(game):
    (game / "rules.md").write_text("Draw 3 cards.\n\n\\page\n\nScore 3 points.")
    cardgen("printed", "g")
    as_from_another_cardgen(game)
    edit(game / "rules.md", "3 points", "8 points")
    assert "reprint page 2 of the rulebook" in cardgen("diff", "g")


def test_a_name_is_given_afterwards_and_never_taken_from_another_version(game):
    edit(game / "game.yaml", "Draw one", "Draw two")
    for options in ([], [], ["--as", "../1.10"], ["--as", "../1.10"]):
        cardgen("printed", "g", *options)
    assert names() == ["Club night", "../1.10"]
    before = contents_of(game)
    assert "already" in cardgen("printed", "g", "--as", "club night", status=1)
    assert '"Club night"' in cardgen("diff", "g", "--since", "Club nihgt", status=1)
    assert "--since does nothing" in cardgen("build", "g", "--since", "Club night", status=2)
    assert contents_of(game) == before
    cardgen("printed", "g", "--undo")
    assert (names(), changed()) == (["Club night"], ["Ace"])


def test_an_earlier_cardgens_record_becomes_the_first_version_with_its_pictures(game, tmp_path):
    (tmp_path / "output/g/printed").mkdir(parents=True)
    for picture in game.glob("printed/pictures/*"):
        Image.open(picture).save(tmp_path / f"output/g/printed/{picture.stem}.png")
    shutil.rmtree(game / "printed")
    record = json.loads((game / "printed.json").read_text())
    record["designs"][0]["fields"]["notes"] = "PRIVATE"
    (game / "printed.json").write_text(json.dumps(record | {"format": 2}))
    assert names() == ["print-1"]
    edit(game / "card.svg", "#ff8080", "#8080ff")
    cardgen("printed", "g")
    shutil.rmtree(tmp_path / "output")
    assert len(changed("--since", "print-1")) == 3
    assert colours_in(tmp_path / "output/g/diff.html") == ["red", "blue"] * 3
    assert b"PRIVATE" not in b"".join(contents_of(game / "printed").values())


def test_a_damaged_version_is_named_and_kept(game):
    [file] = game.glob("printed/*.json")
    file.write_text("<<<<<<< HEAD")
    for command in (["versions"], ["printed"], ["diff", "--since", "x"]):
        assert f"{file.name}:1" in cardgen(*command, "g", status=1)
    assert file.read_text() == "<<<<<<< HEAD"


def test_a_rename_points_out_the_prose_that_has_the_old_name(game):
    (game / "rules.md").write_text("The Ace of Cups is wild.\n\nYou ace the test.\n\nPlay an *Ace* first.")
    edit(game / "game.yaml", "name: Ace,", "name: King,")
    notes = [each for each in api.run("diff", "g").diagnostics if each.code == "old-name"]
    assert sorted((each.file, each.line) for each in notes) == [("g/game.yaml", 8), ("g/rules.md", 5)]
    assert 'now called "King"' in notes[0].message


def test_a_copy_of_a_game_has_none_of_its_versions(game, tmp_path):
    cardgen("new", "copy", "--from", "g")
    assert not list(tmp_path.glob("copy/printed*"))
