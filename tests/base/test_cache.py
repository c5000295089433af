import os
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from cards import card_game
from PIL import Image
from support import INPUTS, ROOT, cardgen, edit, start_cardgen, write_game

from cardgen.base import cache
from cardgen.base.geometry import Matrix
from cardgen.export.targets import Target
from cardgen.paint.pdf_syntax import placing

GAME = """name: Test
icons: {coin: coin.svg}
tables: {words: {motto: Onward}}
decks:
  main:
    back: mine.svg
    cards:
"""
SHAPE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="red"/></svg>'
FILES = {
    "art/dot.svg": SHAPE,
    "coin.svg": SHAPE,
    "part.svg": '<rect width="9" height="9" fill="red"/>',
    "mine.svg": """<svg viewBox="0 0 63.5 88.9">{% include "part.svg" %}
        <text x="9" y="30" font-size="3">{{ tables.words.motto }} {{ cards["Card 3"].text }} é</text></svg>""",
}


def game_of(folder, count):
    cards = "".join(f"      - {{name: Card {n}, art: dot.svg, text: 'Gain {n} {{coin}}'}}\n" for n in range(count))
    return write_game(folder / "g", GAME + cards, FILES)


@pytest.fixture
def game(tmp_path):
    return game_of(tmp_path, 8)


@pytest.fixture
def large_game(tmp_path):
    """With enough cards for helpers to be given some."""
    return game_of(tmp_path, 60)


def built(game, out):
    cardgen("build", game, "--out", game.parent / out, "--dpi", 30)
    return (game.parent / out / "g/cards.pdf").read_bytes()


@pytest.mark.parametrize(
    "change",
    [
        lambda game: edit(game / "game.yaml", "Gain 7", "Lose 7"),
        lambda game: edit(game / "game.yaml", "Gain 3", "Lose 3"),
        lambda game: edit(game / "game.yaml", "Onward", "Upward"),
        lambda game: edit(game / "art/dot.svg", "red", "tan"),
        lambda game: edit(game / "coin.svg", "red", "tan"),
        lambda game: edit(game / "part.svg", "red", "tan"),
        lambda game: (game / "dot.svg").write_text(SHAPE.replace("red", "tan")),
    ],
    ids=["card", "card read by others", "table", "art", "icon", "include", "file found first"],
)
def test_a_cached_build_is_the_same_as_a_cold_one(game, change):
    before = built(game, "warm")
    assert built(game, "warm") == before
    change(game)
    assert before != built(game, "warm") == built(game, "cold")


@pytest.mark.long
@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("game.yaml", "9,20", "9,18"),
        ("game.yaml", "Huts", "Sheds"),
        ("game.yaml", "A: open", "A: {kind: open, art: well}"),
        ("skin.svg", "red", "tan"),
    ],
)
def test_cached_pieces_are_the_same_as_cold_ones(tmp_path, file, old, new):
    yaml = """
    name: Huts
    boards: {map: {grid: {cell: 30mm, map: "AA\\nAA", legend: {A: open}}}}
    cutting: {board: map}
    pieces:
      tile: {skin: skin.svg, places: [A1], parts: {tile: {outline: "0,0 20,0 9,20", plane: top}}}
    """
    skin = SHAPE.replace("2 2", "{{ face.width }} {{ face.height }}").replace('r="1"', 'r="15"')
    game = write_game(tmp_path / "g", yaml, {"skin.svg": skin})

    def cut(out):
        cardgen("cut", game, "--out", tmp_path / out)
        return {path.name: path.read_bytes() for path in (tmp_path / out / "g").rglob("*.*")}

    before = cut("warm")
    assert cut("warm") == before and {"assembly.pdf", "skins.pdf"} < before.keys()
    edit(game / file, old, new)
    assert before != cut("warm") == cut("cold")


def test_a_warm_build_draws_nothing(game):
    built(game, "warm")
    shutil.rmtree(game.parent / "warm/g")
    with sqlite3.connect(game.parent / "warm/.cache/results.sqlite") as database:
        stored = set(database.execute("SELECT rowid, key FROM results"))
        built(game, "warm")
        # The one new result is the note of this build.
        assert len(stored) > 8 and len(set(database.execute("SELECT rowid, key FROM results")) - stored) == 1


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"junk" * 999, lambda data: data[: len(data) // 2], lambda data: data.replace(b"Card", b"Curd")],
)
def test_a_damaged_cache_does_no_harm(game, damage):
    before, file = built(game, "out"), game.parent / "out/.cache/results.sqlite"
    file.write_bytes(damage(file.read_bytes()))
    assert built(game, "out") == built(game, "out") == before


@pytest.mark.long
def test_builds_at_once_over_several_cores_agree_with_one_alone(large_game):
    game = large_game
    builds = [start_cardgen("build", game, "--out", game.parent / "out", "--dpi", 30, jobs=3) for _ in range(3)]
    builds.pop().kill()
    assert [build.wait() for build in builds] == [0, 0]
    assert (game.parent / "out/g/cards.pdf").read_bytes() == built(game, "out") == built(game, "cold")


@pytest.mark.long
def test_whole_pdfs_that_helpers_made_follow_every_change(tmp_path):
    game = game_of(tmp_path, 20)
    (game / "rules.md").write_text("# Rules\n\nTake turns.\n")

    def files_of(out, jobs, *arguments):
        build = start_cardgen("build", game, "--out", tmp_path / out, *arguments, jobs=jobs)
        output, _ = build.communicate()
        assert build.returncode == 0, output
        return {file.name: file.read_bytes() for file in (tmp_path / out).glob("g/*.pdf")}

    sheets = [files_of("warm", 2)["cards.pdf"]]
    changes = [("Gain 3 ", "Lose 3 ", []), ("name: Test", "name: Trial", []), ("", "", ["--flip", "short"])]
    for number, (old, new, arguments) in enumerate(changes):
        (game / "game.yaml").write_text((game / "game.yaml").read_text().replace(old, new))
        warm = files_of("warm", 2, *arguments)
        assert warm == files_of(f"cold{number}", 1, *arguments)
        sheets.append(warm["cards.pdf"])
    assert len(set(sheets)) == 4


def test_the_least_recently_used_results_go(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "LARGEST", 35_000)
    for number in range(20):
        store = cache.Cache(tmp_path)
        store.put(f"key{number}", bytes(10_000))
        store.get("key0")
        store.save()
    assert [n for n in range(20) if cache.Cache(tmp_path).get(f"key{n}")] == [0, 18, 19]
    assert (tmp_path / ".cache/results.sqlite").stat().st_size < 80_000


def test_help_imports_no_renderer():
    imports = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "cardgen", "--help"], capture_output=True, text=True, cwd=ROOT
    )
    assert "calibrate" in imports.stdout
    assert not [
        name for name in ("libcairo", "reportlab", "uharfbuzz", "PIL", "jinja2", "shapely") if name in imports.stderr
    ]


@pytest.mark.long
def test_plain_cards_are_built_without_the_slowest_libraries(tmp_path):
    """Together they would double the time of a small build."""
    command = [sys.executable, "-X", "importtime", "-m", "cardgen", "build", INPUTS / "clean.csv", "--out", tmp_path]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "reportlab" in imports
    assert [
        name for name in ("libcairo", "numpy", "shapely", "chardet", "markdown_it", "cairosvg") if name in imports
    ] == []


def test_a_cache_whose_own_schema_is_not_text_is_discarded(game):
    before, file = built(game, "out"), game.parent / "out/.cache/results.sqlite"
    file.write_bytes(file.read_bytes().replace(b"CREATE TABLE", b"CREATE T\xffBLE"))
    assert built(game, "out") == before and b"T\xffBLE" not in file.read_bytes()


def printed_with_a_helper(script, *arguments):
    command = [sys.executable, "-c", script, *arguments]
    two_cores = os.environ | {"CARDGEN_JOBS": "2"}
    return subprocess.run(command, env=two_cores, capture_output=True, text=True, check=True).stdout


# The main process dawdles, so that its helper has time to start.
SPAWNING = """
import multiprocessing, time
from cardgen.cli import application
from cardgen.render.drawer import FaceDrawer
multiprocessing.set_start_method("spawn")
FaceDrawer.draw = lambda *arguments, draw=FaceDrawer.draw: print("drawn here") or time.sleep(0.3) or draw(*arguments)
application()()
"""


# The main process asks for its templates only once its helper has sent them.
SHARING = """
import sys, time
from pathlib import Path
from cardgen.base.assets import GameFiles
from cardgen.base.diagnostics import Report
from cardgen.base.workers import Batch, helpers
from cardgen.jinja.sandbox import Sandbox
from cardgen.render.compiling import load_to_draw
from cardgen.render.templates import Templates

def sign(file, _):
    file.touch()

game = Path(sys.argv[1])
with helpers(["cardgen.render.templates"]):
    load_to_draw(game / "game.yaml", "", Report())
    later = Batch(sign, game / "done", [None], worth_sharing=1)
    while not (game / "done").exists():
        time.sleep(0.01)
    list(later.results())
    (game / "edited.svg").write_text("after")
    Sandbox.compile = lambda self, source, name, *more, usual=Sandbox.compile: print(name) or usual(self, source, name, *more)
    print(Templates(GameFiles(game), Report()).render("face.svg", {}).split()[-3:-1])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="its helper has to be forked")
def test_what_a_helper_has_compiled_is_not_compiled_again_unless_it_has_changed(tmp_path):
    body = '{% include "kept.svg" %} {% include "edited.svg" %}'
    game = card_game(tmp_path, body, files={"kept.svg": "kept", "edited.svg": "before"})
    assert printed_with_a_helper(SHARING, game).splitlines() == ["edited.svg", "['kept', 'after']"]


# All of the first batch's answers pile up while the main process waits for the second's.
PILING = """
import operator, time
from cardgen.base.workers import Batch, helpers

with helpers(["operator"]):
    first = Batch(operator.add, 10, range(5))
    second = Batch(operator.add, 20, [0], worth_sharing=1)
    while not second.arrivals():
        time.sleep(0.01)
    print([result for _, result in first.results()])
"""


def test_a_helpers_answers_come_in_its_own_order():
    """It sends a shared layer only with the first face. Any face that overtook that one would be drawn again."""
    assert printed_with_a_helper(PILING).strip() == "[10, 11, 12, 13, 14]"


def test_the_sign_of_a_zero_never_reaches_a_pdf():
    """The code for a matrix is kept, and would be that of whichever equal one came first."""
    assert placing(Matrix(2, -0.0, -0.0, 7, -0.0, 3)) == "2 0 0 7 0 3 cm "


@pytest.mark.long
def test_helpers_that_are_spawned_as_on_windows_and_macos_give_the_same_file(large_game):
    game = large_game
    said = printed_with_a_helper(SPAWNING, "build", game, "--out", game.parent / "out", "--dpi", "30")
    assert 0 < said.count("drawn here") < 60
    assert (game.parent / "out/g/cards.pdf").read_bytes() == built(game, "cold")


@pytest.mark.long
@pytest.mark.parametrize("mishap", [lambda file: Image.new("RGB", (700, 700), "blue").save(file), Path.unlink])
def test_a_picture_that_changes_in_mid_build_is_named_and_never_kept(game, monkeypatch, mishap):
    Image.new("RGB", (700, 700), "red").save(file := game / "photo.png")
    edit(game / "game.yaml", "dot.svg", "photo.png")
    original, check = file.read_bytes(), Target.check
    with monkeypatch.context() as patch:
        patch.setattr(Target, "check", lambda *arguments: (check(*arguments), mishap(file)))
        assert '"photo.png"' in cardgen("build", game, "--out", game.parent / "out", "--dpi", 30, status=1)
    file.write_bytes(original)
    assert built(game, "out") == built(game, "cold")
