import shutil
import sqlite3
import subprocess
import sys

import pytest
from support import ROOT, cardgen, edit, start_cardgen, write_game

from cardgen import cache

CARDS = "".join(f"      - {{name: Card {n}, art: dot.svg, text: 'Gain {n} {{coin}}'}}\n" for n in range(60))
GAME = f"""name: Test
icons: {{coin: coin.svg}}
tables: {{words: {{motto: Onward}}}}
decks:
  main:
    back: mine.svg
    cards:
{CARDS}"""
SHAPE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="red"/></svg>'
FILES = {
    "art/dot.svg": SHAPE,
    "coin.svg": SHAPE,
    "part.svg": '<rect width="9" height="9" fill="red"/>',
    "mine.svg": """<svg viewBox="0 0 63.5 88.9">{% include "part.svg" %}
        <text x="9" y="30" font-size="3">{{ tables.words.motto }} {{ cards["Card 3"].text }} é</text></svg>""",
}


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "g", GAME, FILES)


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


def test_a_warm_build_draws_nothing(game):
    built(game, "warm")
    shutil.rmtree(game.parent / "warm/g")
    with sqlite3.connect(game.parent / "warm/.cache/results.sqlite") as database:
        stored = database.execute("SELECT rowid, key FROM results").fetchall()
        built(game, "warm")
        assert len(stored) > 60 and database.execute("SELECT rowid, key FROM results").fetchall() == stored


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"junk" * 999, lambda data: data[: len(data) // 2], lambda data: data.replace(b"Card", b"Curd")],
)
def test_a_damaged_cache_does_no_harm(game, damage):
    before, file = built(game, "out"), game.parent / "out/.cache/results.sqlite"
    file.write_bytes(damage(file.read_bytes()))
    assert built(game, "out") == built(game, "out") == before


def test_builds_at_once_over_several_cores_agree_with_one_alone(game):
    builds = [start_cardgen("build", game, "--out", game.parent / "out", "--dpi", 30, jobs=3) for _ in range(3)]
    builds.pop().kill()
    assert [build.wait() for build in builds] == [0, 0]
    assert (game.parent / "out/g/cards.pdf").read_bytes() == built(game, "out") == built(game, "cold")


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
        name for name in ("cairocffi", "reportlab", "uharfbuzz", "PIL", "jinja2", "shapely") if name in imports.stderr
    ]
