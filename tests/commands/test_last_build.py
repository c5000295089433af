"""A build that has nothing to do gives its last result again. These are all the ways in which it must not."""

import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image
from support import cardgen, contents_of, edit, write_game

from cardgen import api
from cardgen.base import cache

SHAPE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="red"/></svg>'
GAME = """
name: Test
decks:
  main:
    template: card.svg
    source: .data/rows.csv
"""
FILES = {
    "art/dot.svg": SHAPE,
    "card.svg": """<svg viewBox="0 0 63.5 88.9"><image href="{{ art }}" width="20" height="20"/>
        <text x="9" y="30" font-size="3">{{ name }}</text></svg>""",
    ".data/rows.csv": "name,art\nAce,dot.svg\nTwo,big.bmp\n",
}


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = write_game(tmp_path / "g", GAME, FILES)
    Image.new("RGB", (600, 600), "red").save(folder / "big.bmp")
    return folder


def stages_of(command, game, **options):
    stages = []
    result = api.run(command, game, progress=lambda progress: stages.append(progress.doing), **options)
    return result, stages


def keeping_its_time(path, change):
    before = path.stat()
    change(path)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_an_unchanged_game_is_not_even_read_and_says_the_same(game):
    first, stages = stages_of("build", game, dpi=30)
    again, later_stages = stages_of("build", game, dpi=30)
    assert stages and not later_stages
    assert (again, str(again)) == (first, str(first))


CHANGES = {
    "a table in a hidden folder": lambda game: edit(game / ".data/rows.csv", "Ace", "Axe"),
    "a file with its old size and time": lambda game: keeping_its_time(
        game / "art/dot.svg", lambda path: edit(path, "red", "tan")
    ),
    "a large file with its old size and time": lambda game: keeping_its_time(
        game / "big.bmp", Image.new("RGB", (600, 600), "blue").save
    ),
    "a new file that is found first": lambda game: (game / "dot.svg").write_text(SHAPE.replace("red", "tan")),
    "a new rulebook": lambda game: (game / "Rules.MD").write_text("Play."),
    "the usual paper": lambda game: os.environ.update(CARDGEN_PAPER="letter"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_gives_what_a_first_build_would(game, tmp_path, monkeypatch, change):
    def built(out):
        cardgen("build", game, "--out", out, "--dpi", 30)
        return contents_of(tmp_path / out / "g")

    monkeypatch.setenv("CARDGEN_PAPER", "a4")
    before = built("warm")
    CHANGES[change](game)
    assert before != built("warm") == built("cold")


@pytest.mark.parametrize("mishap", [os.remove, lambda path: keeping_its_time(path, lambda _: path.write_text("x"))])
def test_a_file_that_has_gone_or_changed_is_written_again(game, tmp_path, mishap):
    [file] = api.build(game, dpi=30).files
    before = file.read_bytes()
    mishap(file)
    api.build(game, dpi=30)
    assert file.read_bytes() == before
    assert "kept" not in str(api.build(game, dpi=30))


def test_other_options_and_another_cardgen_build_again(game, monkeypatch):
    [file] = api.build(game, dpi=30).files
    before = file.read_bytes()
    api.build(game, dpi=30, bleed=True)
    assert file.read_bytes() != before
    api.build(game, dpi=30)
    assert file.read_bytes() == before
    monkeypatch.setattr(cache, "_software", lambda: "another version.")
    assert stages_of("build", game, dpi=30)[1]


def test_a_file_saved_in_mid_build_is_not_taken_for_built(game):
    def save(progress):
        if progress.doing == "writing cards.pdf":
            (game / "rules.md").write_text("Play.")

    assert len(api.run("build", game, progress=save, dpi=30).files) == 1
    assert len(api.build(game, dpi=30).files) == 2


def test_output_inside_the_games_folder_is_no_change(game, monkeypatch):
    monkeypatch.chdir(game)
    api.build(".", dpi=30)
    assert not stages_of("build", ".", dpi=30)[1]


def test_check_after_a_build_says_what_it_would_with_no_build(game, tmp_path):
    (game / "rules.md").write_text("Play {game.name}.")
    cold = api.check(game, strict=True)
    api.build(game)
    warm, stages = stages_of("check", game, strict=True)
    assert not stages and not warm.ok and (warm, str(warm)) == (cold, str(cold))
    edit(game / "card.svg", "{{ name }}", "{{ nome }}")
    after_a_change = api.check(game)
    shutil.rmtree(tmp_path / "output")
    assert not after_a_change.ok and after_a_change == api.check(game)


def test_check_still_tries_a_picture_that_the_build_did_not_need(game):
    (game / "rules.md").write_text("Play.")
    Image.effect_noise((99, 99), 50).save(game / "cut-short.png")
    (game / "cut-short.png").write_bytes((game / "cut-short.png").read_bytes()[:900])
    edit(game / "card.svg", "<text", '<image href="cut-short.png" x="900" width="9" height="9"/><text')
    cold = api.check(game)
    api.build(game)
    assert not cold.ok and api.check(game) == cold


def test_an_unchanged_build_loads_no_renderer(game):
    cardgen("build", "g", "--dpi", 30)
    script = "import sys; from cardgen.commands import table; table.run('build', 'g', {'dpi': 30}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "cardgen.commands.building" in loaded and not {"jinja2", "yaml", "reportlab", "PIL"} & {*loaded}
