"""What virtual tables need, as their makers and users describe it."""

import io
import json
import zipfile

import pytest
from PIL import Image
from support import cardgen, write_game

HALVES = '<svg viewBox="0 0 {{ face.width }} {{ face.height }}"><rect width="99" height="99" fill="%s"/><rect width="99" height="3"/></svg>'
GAME = """
    name: T
    decks:
      tall: {cards: [{name: A, text: Draw., count: 2}]}
      wide: {size: poker landscape, template: red.svg, cards: [{name: B, text: SECRET brief, count: 2}]}
    boards: {map: {size: 500x300mm}}
    tokens:
      tiles: {shape: square, back: blue.svg, items: [Trap]}
      flags: {outline: "0,0 30,0 0,30", template: red.svg, back: blue.svg, items: [Spy]}
    dice: {luck: {template: red.svg, faces: [1, 2, 3, 4, 5, 6]}}
    """


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    files = {"red.svg": HALVES % "red", "blue.svg": HALVES % "blue", "play.py": "PLAYERS = [2, 3, 5]\nraise SystemExit"}
    game = write_game(folder / "g", GAME, files)
    for command in (["tts", "--base-url", "https://example.org"], ["vtt"], ["png", "--preset", "tabletopia"]):
        cardgen("export", *command, game, "--out", folder / "o")
    return folder / "o/g"


@pytest.fixture(scope="module")
def things(out):
    return {thing["Nickname"]: thing for thing in json.loads((out / "tts/g.json").read_text())["ObjectStates"]}


def picture_of(thing, out):
    return Image.open(out / "tts" / thing["CustomImage"]["ImageURL"].rpartition("/")[2]).convert("RGB")


def test_a_wide_card_is_as_large_as_an_upright_one(things):
    tall, wide = things["Tall"], things["Wide"]
    assert wide["Transform"]["scaleX"] / tall["Transform"]["scaleX"] == pytest.approx(0.8214, abs=2e-4)
    assert [each["SidewaysCard"] for each in (tall, wide, *wide["ContainedObjects"])] == [False, True, True, True]


def test_a_card_is_described_only_by_text_that_is_on_it(things):
    assert [things[deck]["ContainedObjects"][0]["Description"] for deck in ("Tall", "Wide")] == ["Draw.", ""]


def test_a_face_down_tile_hides_its_name(things):
    assert things["Trap"]["HideWhenFaceDown"] is True


def test_a_shaped_token_has_its_back_as_a_second_state_that_keeps_its_secret(things, out):
    front, back = things["Spy"], things["Spy"]["States"]["2"]
    assert picture_of(front, out).getpixel((100, 100)) == (255, 0, 0)
    assert picture_of(back, out).getpixel((370, 100)) == (0, 0, 255)
    assert (back["Name"], back["Nickname"]) == ("Custom_Token", "Flags")


def test_a_die_has_its_one_and_six_upside_down(things, out):
    image = picture_of(things["Luck"], out)
    side = image.width // 3
    tops = [image.getpixel((column * side + side // 2, row * side + 5)) for row in (1, 2) for column in range(3)]
    assert [top == (0, 0, 0) for top in tops] == [True, True, True, False, True, False]


def test_a_browser_table_has_dice_that_move_and_a_tile_for_the_shelf(out):
    archive = zipfile.ZipFile(out / "vtt/g.vtt")
    widgets = json.loads(archive.read("0.json"))
    info = widgets.pop("_meta")["info"]
    assert (info["players"], info["mode"]) == ("2-5", "vs")
    assert Image.open(io.BytesIO(archive.read(info["image"][1:]))).width > 400
    assert [each["movable"] for each in widgets.values() if each.get("type") == "dice"] == [True]


def test_tabletopia_gets_no_picture_larger_than_it_advises(out):
    assert max(Image.open(file).size for file in out.glob("tabletopia/*/*/*.png")) == (2000, 1200)
