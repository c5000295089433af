"""What 43055cf promised. It wrote the print record, the JSON files and the pictures here."""

import dataclasses
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from pdfs import Pdf
from PIL import Image
from support import cardgen, edit, faults, sweep

from cardgen import api

HERE = Path(__file__).parent
PAINTS = sorted(path.stem for path in HERE.glob("paints/*.svg"))
FACES = {
    "alien-hunter": "Heavy Tank",
    "eaters": "Truffle Boar",
    "fight-to-the-finish": "Guard",
    "rabbit-apocalypse": "Trap Bait",
    "taflicus": "Tank",
}


def share_unlike(image, name):
    """Of blocks of 3 x 3 pixels, so that a different smoothing of edges doesn't count."""
    reference = Image.open(HERE / "pictures" / f"{name}.png").convert("RGB")
    size = (reference.width // 3, reference.height // 3)
    first, second = (np.asarray(one.resize(size, Image.Resampling.BOX), int) for one in (image, reference))
    return (np.abs(first - second).max(axis=2) > 40).mean()


@pytest.fixture(scope="module")
def paints(tmp_path_factory):
    out = tmp_path_factory.mktemp("paints")
    cardgen("export", "png", HERE / "paints", "--dpi", 127, "--out", out)
    cardgen("build", HERE / "paints", "--out", out)
    return out / "paints"


@pytest.mark.parametrize("paint", PAINTS)
def test_each_kind_of_paint_looks_as_it_did(paints, paint):
    assert share_unlike(Image.open(paints / f"png/{paint}-{paint}.png"), paint) < 0.005
    assert share_unlike(Pdf(paints / f"boards/{paint}.pdf").pages[0].picture(per_mm=20), paint) < 0.005
    assert share_unlike(Image.new("RGB", (150, 150), "white"), paint) > 0.03


@pytest.mark.parametrize(("game", "card"), FACES.items())
def test_a_face_of_each_game_looks_as_it_did(game, card, tmp_path):
    """When a game's look is changed on purpose, replace its picture with the one that this exports."""
    cardgen("export", "png", game, "--only", card, "--dpi", 80, "--out", tmp_path)
    fronts = (path for path in tmp_path.glob("*/png/*.png") if "back" not in path.name)
    assert share_unlike(Image.open(max(fronts, key=lambda path: path.stem)), game) < 0.005


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Path(shutil.copytree(HERE / "everything", "everything"))


def as_released(loaded):
    """Without the attributes that have been added since."""
    groups = {
        group: {key: {name: deck[name] for name in ("name", "size", "cards")} for key, deck in loaded[group].items()}
        for group in ("decks", "tokens", "boards")
    }
    return json.loads(json.dumps({"name": loaded["name"], **groups}))


def test_a_game_with_every_setting_loads_as_it_did(game):
    assert as_released(dataclasses.asdict(api.load(game))) == json.loads((HERE / "loaded.json").read_text("utf-8"))
    assert faults(game) == []


def changes(game):
    """The first two words of each line about a design."""
    return [
        " ".join(line.split()[:2]) for line in cardgen("diff", game).splitlines() if line.endswith(("copy", "copies"))
    ]


def test_an_untouched_game_has_no_changes_against_its_old_record(game):
    assert "Nothing has changed" in cardgen("diff", game)
    assert "Nothing has changed" in cardgen("build", game, "--changed")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    sweep(
        [
            ("Deal **2**", "Deal **3**", ['changed "Axe"']),
            ("qty: 3, art", "qty: 3, flavor: Shiny., art", ['changed "Penny"']),
            ("too strong?", "it is fine", []),
            ("first print", "third print", []),
            ("[north, east]", "[north, west]", ['changed "Map"']),
            ("rare: yes", "rare: no", ['changed "Map"']),
            ("rare: yes", "rare: yes, count: 2", ['changed "Map"']),
            ("back: none, ", "", ['changed "Map"']),
            ("name: Orb", "name: Globe", ['changed "Globe"']),
            ("[Ace, King]", "[King, Jack, Ace]", ['added "Jack"']),
            ("[Ace, King]", "[King]", ['removed "Ace"']),
            ("  bare: [Ace, King]\n", "", ['removed "Ace"', 'removed "King"']),
        ],
        quick=5,
    ),
)
def test_an_edited_game_has_exactly_its_edits_against_its_old_record(game, old, new, expected):
    edit(game / "book.md", '"Orb"', '"Penny"')
    edit(game / "game.yaml", old, new)
    assert changes(game) == expected


def test_it_says_what_an_old_record_cannot_tell_until_the_next_is_written(game):
    assert "can't be told" in cardgen("diff", game)
    edit(game / "game.yaml", "Deal **2**", "Deal **3**")
    before = json.loads((game / "printed.json").read_text("utf-8"))
    cardgen("printed", game)
    after = json.loads((game / "printed.json").read_text("utf-8"))
    assert (before["format"], after["format"]) == (1, 3)
    revisions = [{each["name"]: each["revision"] for each in record["designs"]} for record in (before, after)]
    assert revisions[0] | {"Axe": before["revision"] + 1} == revisions[1]
    assert "can't be told" not in (said := cardgen("diff", game)) and "Nothing has changed" in said
