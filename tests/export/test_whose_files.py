"""cardgen deletes or replaces only what it wrote, for that game, and nobody has changed since."""

import random
import shutil

import pytest
from cards import pdf_text
from PIL import Image
from support import cardgen, contents_of, edit, sweep, write_game

GAME = "name: T\ndecks: {main: [Ace, King]}\ntokens: {coins: {items: [Coin]}}\nboxes: {main: {holds: [main]}}"
COMMANDS = [
    "build --dpi 30",
    "build --dpi 30 --only Ace",
    "build --dpi 30 --changed",
    "printed",
    "diff",
    "cut",
    "cut --print-then-cut --only Coin",
    "cut --silhouette",
    "export png --dpi 30",
    "export png --dpi 40 --only Ace",
    "export vtt",
    "stats --plot",
]
IN_THE_WAY = (
    """cards.pdf rules.pdf tokens.pdf changed.pdf diff.html stats.html assembly.pdf boards/map.pdf cut/coin.svg
    cut/box-3x4in.svg cut/recut-a.svg cut/print-then-cut/a-2in.png cut/silhouette/a.pdf png/main-ace.png png/drake.png
    png/quantities.csv printed/a.png vtt/g.vtt kept/cards.pdf notes.txt""".split()
    + ["kept/cards (1).pdf"]
)


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_game(tmp_path / "g", GAME)


@pytest.mark.parametrize("seed", sweep(range(4), quick=2))
def test_planted_and_retouched_files_survive_any_commands(game, tmp_path, seed):
    chance, out = random.Random(seed), ["output", "."][seed % 2]
    folder, mine = tmp_path / out / "g", set()
    for number, command in enumerate(["printed", *chance.sample(COMMANDS, 6), COMMANDS[0]]):
        generated = [name for name in contents_of(folder) if name not in ("game.yaml", "printed.json")]
        for name in chance.sample(IN_THE_WAY, 4) + chance.sample(generated, min(2, len(generated))):
            path = folder / name
            if not (path.exists() and path.read_bytes() in mine) and "printed (" not in name:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data := b"mine " + chance.randbytes(8))
                mine.add(data)
        edit(game / "game.yaml", "Ace, ", f"Ace, N{number}, ")
        cardgen(*command.split(), "g", "--out", out)
        assert mine <= set(contents_of(folder).values()), command


def test_its_own_files_are_replaced_and_stale_ones_go_with_nothing_kept(game, tmp_path):
    cardgen("build", "g")
    write_game(game, "name: T\ndecks: {main: [Queen]}")
    assert "kept" not in cardgen("build", "g")
    assert list(contents_of(tmp_path / "output/g")) == ["cards.pdf"]


def test_a_file_in_the_way_is_kept_under_a_name_that_is_given(game, tmp_path):
    (game / "cards.pdf").write_text("mine")
    assert "kept/cards (1).pdf" in cardgen("build", "g", "--out", ".")
    assert (game / "kept/cards (1).pdf").read_text() == "mine" and "Ace" in pdf_text(game / "cards.pdf")


def test_art_is_neither_deleted_nor_replaced_by_an_export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dragons/png").mkdir(parents=True)
    for name in ("drake", "main-wyrm"):
        Image.new("RGB", (600, 600), "red").save(tmp_path / f"dragons/png/{name}.png")
    art = contents_of(tmp_path / "dragons")
    (tmp_path / "dragons.csv").write_text("name,art\nDrake,dragons/png/drake.png\n")
    cardgen("export", "png", "dragons.csv", "--out", ".", "--dpi", 30)
    (tmp_path / "dragons.csv").write_text("name,art\nWyrm,dragons/png/main-wyrm.png\n")
    assert "the game is made from this file" in cardgen("export", "png", "dragons.csv", "--out", ".", status=1)
    assert art.items() <= contents_of(tmp_path / "dragons").items()


def test_an_excerpt_keeps_the_whole_set_until_the_next_one(game, tmp_path):
    cardgen("build", "g")
    whole = contents_of(folder := tmp_path / "output/g")
    for name in ("Ace", "King"):
        cardgen("build", "g", "--only", name)
    assert "Ace" not in pdf_text(folder / "cards.pdf")
    assert contents_of(folder).keys() - whole.keys() == {"kept/cards (1).pdf"}
    assert set(whole.values()) <= set(contents_of(folder).values())
    cardgen("build", "g")
    assert contents_of(folder) == whole


@pytest.mark.parametrize("command", ["cut --print-then-cut", "export png --dpi 30"])
def test_an_excerpt_of_an_export_deletes_nothing(game, tmp_path, command):
    cardgen(*command.split(), "g")
    whole = set(contents_of(tmp_path / "output/g").values())
    cardgen(*command.replace("30", "40").split(), "g", "--only", "Ace")
    assert whole <= set(contents_of(tmp_path / "output/g").values())


def test_two_games_with_one_name_keep_each_others_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_game(tmp_path, "", {"A/cards.csv": "name\nAnt\n", "B/cards.csv": "name\nBee\n"})
    for name in "ABAB":
        said = cardgen("build", f"{name}/cards.csv")
    texts = sorted(pdf_text(path) for path in tmp_path.glob("output/**/*.pdf"))
    assert len(texts) == 2 and "Ant" in texts[0] and "Bee" in texts[1] and "another game's" in said


def test_a_folder_that_has_moved_or_has_no_list_goes_on_working(game, tmp_path, monkeypatch):
    cardgen("build", "g")
    monkeypatch.chdir(moved := shutil.copytree(tmp_path, tmp_path.with_name(f"{tmp_path.name}-moved")))
    edit(moved / "g/game.yaml", "Ace", "Two")
    assert "kept" not in cardgen("build", "g")
    (moved / "output/g/.cardgen-files.json").unlink()
    edit(moved / "g/game.yaml", "Two", "Six")
    assert "kept the cards.pdf" in (said := cardgen("build", "g")) and "kept the tokens" not in said
    edit(moved / "g/game.yaml", "Coin", "Gem")
    assert "kept" not in cardgen("build", "g")
