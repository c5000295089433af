"""Virtual tables, and order lists that agree with their folders."""

import csv
import io
import itertools
import json
import zipfile
import zlib

import numpy as np
import pytest
from pdfs import Box
from PIL import Image
from support import GAMES, cardgen, write_game

GAME = """
    name: T
    revision_marks: yes
    decks: {main: [{name: A, count: 2, color: red}, {name: "\\t=2+2", count: 3, color: blue}]}
    boards: {map: {size: 300x200mm}}
    tokens:
      hexes: {shape: hex, size: 30mm, template: plain.svg, items: [{name: H, count: 4}]}
      flags: {outline: "0,0 30,0 0,30", items: [F]}
    dice: {luck: {count: 2, faces: [{name: X, count: 5, color: red}, {name: Y, color: lime}]}}
    pieces: {hut: {count: 2, color: teal, parts: {walls: {profile: "0,0 20,0 20,30 0,30", width: 25}}}}
    """
HEX = '<svg viewBox="0 0 {{ face.width }} {{ face.height }}"><rect x="-9" y="-9" width="99" height="99"/><path d="{{ face.outline }}" fill="red"/></svg>'


@pytest.fixture
def export(tmp_path):
    def run(*words, folder):
        cardgen(
            "export",
            words[0],
            write_game(tmp_path / "g", GAME, {"plain.svg": HEX}),
            *words[1:],
            "--out",
            tmp_path / "my out",
        )
        return tmp_path / "my out/g" / folder

    return run


def listed(folder):
    return list(csv.DictReader((folder / "quantities.csv").open(encoding="utf-8-sig", newline="")))


def table_in(file):
    """Its widgets, once all that they name is found to be there, and all lie apart on the table."""
    archive = zipfile.ZipFile(file)
    widgets = json.loads(text := archive.read("0.json"))
    assert widgets.pop("_meta")["version"] == 5
    for name in archive.namelist()[1:]:
        data = archive.read(name)
        assert name == f"assets/{np.uint32(zlib.crc32(data)).astype(np.int32)}_{len(data)}" and Image.open(
            io.BytesIO(data)
        )
    assert text.count(b"/assets/") == sum(text.count(f'"/{name}"'.encode()) for name in archive.namelist())
    for key, widget in widgets.items():
        assert widget["id"] == key and widget.get("parent", key) in widgets
        assert widget.get("type") != "card" or widget["cardType"] in widgets[widget["deck"]]["cardTypes"]
    boxes = [
        Box(w["x"], w["y"], w["x"] + w["width"], w["y"] + w["height"])
        for w in widgets.values()
        if "width" in w and "parent" not in w
    ]
    assert all(Box(0, 0, 1600, 1000).holds(box) for box in boxes)
    assert not any(one.overlaps(other) for one, other in itertools.combinations(boxes, 2))
    return list(widgets.values())


def test_a_browser_table_has_every_copy_a_hand_and_dice(export):
    widgets = table_in(export("vtt", folder="vtt/g.vtt"))
    assert sorted(each["activeFace"] for each in widgets if each.get("type") == "card") == [0] * 5 + [1] * 5
    assert [len(each["faces"]) for each in widgets if each.get("type") == "dice"] == [6, 6]
    assert sum(each.get("childrenPerOwner", False) for each in widgets) == 1
    (board,) = (each for each in widgets if "type" not in each)
    assert (
        not board["movable"]
        and board["width"] / board["height"] == pytest.approx(1.5, abs=0.01)
        and board["width"] > 600
    )


@pytest.mark.parametrize("name", [GAMES[0], GAMES[-1]])
@pytest.mark.long
def test_a_bundled_game_fits_on_a_browser_table(tmp_path, name):
    cardgen("export", "vtt", name, "--out", tmp_path)
    assert len(table_in(tmp_path / name / "vtt" / f"{name}.vtt")) > 30


def test_tabletop_simulator_gets_dice_models_locked_boards_and_hexes_that_fit(export):
    things = {
        each["Nickname"]: each for each in json.loads(export("tts", folder="tts/g.json").read_text())["ObjectStates"]
    }

    def file(address):
        return address.removeprefix("file://")

    assert things["Map"]["Locked"] and not things["H"]["Locked"] and things["F"]["Name"] == "Custom_Token"
    tile = Image.open(file(things["H"]["CustomImage"]["ImageURL"]))
    assert tile.getpixel((9, tile.height // 2)) == (255, 0, 0) and tile.getpixel((tile.width // 2, 9)) == (0, 0, 0)
    die = Image.open(file(things["Luck"]["CustomImage"]["ImageURL"]))
    assert things["Luck"]["Name"] == "Custom_Dice" and die.getpixel(
        (int(die.width * 0.72), int(die.height * 0.83))
    ) == (0, 255, 0)
    with open(file(things["Hut"]["CustomMesh"]["MeshURL"])) as obj:  # noqa: PTH123
        corners = np.array([line.split()[1:] for line in obj if line.startswith("v ")], float) * 25.4
    assert np.ptp(corners, axis=0) == pytest.approx([20, 30, 25], abs=1)
    a, b, c = corners.reshape(-1, 3, 3).transpose(1, 0, 2)
    assert np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2 == pytest.approx(2 * 3700, rel=0.06)


def test_screentop_gets_gapless_grids_and_tabletopia_a_file_for_each_face(export):
    first, second, *_ = listed(folder := export("png", "--preset", "screentop", folder="screentop"))
    grid = Image.open(folder / first["front"])
    assert (grid.size, second["index"], second["quantity"]) == ((2 * 500, 2 * 700), "2", "3") and (
        folder / first["back"]
    ).exists()
    rows = listed(folder := export("png", "--preset", "tabletopia", folder="tabletopia"))
    assert {Image.open(folder / row[side]).size for row in rows[:2] for side in ("front", "back")} == {(500, 700)}
    assert rows[1]["name"].startswith("'") or rows[1]["name"][0] not in "\t="


def test_the_order_list_and_its_folder_always_agree(export):
    def names(*flags):
        rows = listed(folder := export("png", *flags, folder="png"))
        assert sorted(row["front"] for row in rows) == sorted(path.name for path in folder.glob("*.png"))
        return [row["name"] for row in rows]

    everything = names("--dpi", 60)
    assert names("--dpi", 60, "--only", "A") == everything and everything[1] == "'\t=2+2"
    assert names("--preset", "makeplayingcards", "--only", "A") == everything
    apart = export("png", "--preset", "makeplayingcards", "--only", "A", folder="png") / "only"
    assert [row["front"] for row in listed(apart)] == [path.name for path in apart.glob("*.png")] == ["main-a.png"]
    assert Image.open(apart / "main-a.png").width > 700 > Image.open(apart.parent / "main-a.png").width
    assert names("--dpi", 50) == everything and not list(apart.glob("*"))


def test_a_shop_gets_no_revision_marks(export, tmp_path):
    marked = (export("png", "--preset", "gamecrafter", "--only", "A", folder="png") / "main-a.png").read_bytes()
    write_game(tmp_path / "h", GAME.replace("yes", "no"), {"plain.svg": HEX})
    cardgen("export", "png", tmp_path / "h", "--preset", "gamecrafter", "--only", "A", "--out", tmp_path)
    assert (tmp_path / "h/png/main-a.png").read_bytes() == marked
