"""A deck's folder of art, a picture's place in its window, and the pictures that cardgen makes."""

import io

import numpy as np
import pytest
import zxingcpp
from cards import card_game, face_pixels
from pdfs import Pdf
from PIL import Image
from support import cardgen, diagnostics, edit, faults, write_game

from cardgen import api
from cardgen.load.art_folder import matching_pictures

RED, GREEN, BLUE, WHITE = [255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 255]
WINDOW = '<image href="{{ art }}" x="10" y="10" width="40" height="40"/>'


def png(*columns):
    """Upright stripes, each 600 pixels square."""
    image = Image.fromarray(np.array([columns], np.uint8)).resize((600 * len(columns), 600), Image.Resampling.NEAREST)
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def pngs_of(game):
    cardgen("export", "png", game, "--out", game / "out", "--dpi", 254)
    return {path.stem: np.asarray(Image.open(path).convert("RGB")) for path in game.glob("out/*/png/*.png")}


def deck_game(folder, settings, cards, files, body=WINDOW):
    game = card_game(folder, body, "\n      - ".join(cards), files)
    edit(game / "game.yaml", "    cards:", f"    {settings}\n    cards:")
    return game


def test_each_card_finds_its_picture_and_one_note_lists_the_rest(tmp_path):
    files = {"art/eclair_au_cafe.PNG": png(RED), "art/foes/Hunters-Bow.png": png(GREEN), "art/oger.png": png(BLUE)}
    cards = ["Éclair au Café", "Hunter’s Bow", "Ogre", "Imp", "{name: Own, art: art/oger.png}"]
    game = deck_game(tmp_path, "art_folder: art", cards, files)
    (note,) = diagnostics(game)
    assert note["code"] == "missing-art" and '"Ogre" and "Imp"' in note["message"] and "art/oger.png" in note["hint"]
    middles = sorted(face[300, 300].tolist() for face in pngs_of(game).values())
    assert middles == [BLUE, GREEN, RED, WHITE, WHITE]
    assert pngs_of(game)["main-ogre"][100:500, 100:500].min() < 200
    (game / "art/oger.png").rename(game / "art/ogre.png")
    edit(game / "game.yaml", "art/oger.png", "art/ogre.png")
    assert pngs_of(game)["main-ogre"][300, 300].tolist() == BLUE


def test_a_card_with_a_folders_picture_can_be_edited_and_renamed(tmp_path):
    game = deck_game(tmp_path, "art_folder: art", ["{name: Imp}"], {"art/imp.png": png(RED), "art/elf.png": png(GREEN)})
    api.edit(game, "main", "Imp", {"name": "Elf"})
    assert face_pixels(game)[300, 300].tolist() == GREEN
    api.edit(game, "main", "Elf", {"art": "art/imp.png"})
    assert face_pixels(game)[300, 300].tolist() == RED


def test_names_that_differ_only_in_a_sign_do_not_share_a_picture():
    found = matching_pictures(["1", "-1", "+1", "?", "Orc"], ["1.png", "+1.png", "!.png", "orc.psd", "ORC.jpg"])
    assert found == {"1": ["1.png"], "-1": [], "+1": ["+1.png"], "?": [], "Orc": ["ORC.jpg"]}


@pytest.mark.parametrize(
    ("folder", "code"), [("art", "ambiguous-art"), ("arts", "missing-file"), ("../..", "outside-game")]
)
def test_a_folder_that_cannot_give_the_pictures_is_an_error(tmp_path, folder, code):
    files = {"art/imp.png": png(RED), "art/imp.gif": png(RED)}
    game = deck_game(tmp_path, f"art_folder: {folder}", ["{name: Imp}"], files, WINDOW.replace("art", "art|d"))
    assert [found for found, _ in faults(game)] == [code]


@pytest.mark.parametrize(
    ("placing", "left", "right"),
    [
        ("art_zoom: 1", GREEN, GREEN),
        ("art_focus: 0% 50%", RED, RED),
        ("art_focus: top right", BLUE, BLUE),
        ('art_zoom: "150%", art_focus: "33,3% 20%"', RED, GREEN),
        ("art_zoom: 1.5, art_focus: 0.667 1", GREEN, BLUE),
    ],
)
def test_a_placed_picture_fills_its_window(tmp_path, placing, left, right):
    body = WINDOW + '<text x="5" y="70" font-size="4">{{ art }}</text>'
    game = card_game(tmp_path, body, f"{{name: A, art: a.png, {placing}}}", {"a.png": png(RED, GREEN, BLUE)})
    face = face_pixels(game)
    assert [face[y, x].tolist() for y in (103, 497) for x in (110, 490)] == [left, right] * 2
    assert face[300, 95].tolist() == face[505, 300].tolist() == WHITE and faults(game) == []


def test_two_fields_place_one_file_each_in_its_own_way_and_neither_prints_as_a_stat(tmp_path):
    body = WINDOW + '<image href="{{ badge }}" x="10" y="55" width="20" height="20"/>'
    card = "{name: A, art: a.png, art_focus: left, badge: a.png, badge_focus: right, spell: Zap, spell_focus: Wand}"
    game = card_game(tmp_path, body, card, {"a.png": png(RED, GREEN, BLUE)})
    assert [face_pixels(game)[y, 200].tolist() for y in (300, 650)] == [RED, BLUE]
    edit(game / "game.yaml", "template: face.svg", "")
    cardgen("build", game, "--out", tmp_path / "built")
    text = Pdf(next(tmp_path.glob("built/*/cards.pdf"))).text()
    assert "Wand" in text and text.count("FOCUS") == 1


@pytest.mark.parametrize("placing", ["art_zoom: 0.5", "art_zoom: big", "art_focus: 30%", "art_focus: 130% 5%"])
def test_a_place_that_cannot_be_is_an_error(tmp_path, placing):
    game = card_game(tmp_path, WINDOW, f"{{name: A, art: a.png, {placing}}}", {"a.png": png(RED)})
    assert faults(game) == [("bad-placement", 7)]


def test_a_zoom_that_the_template_would_lose_is_an_error(tmp_path):
    game = card_game(tmp_path, WINDOW.replace("art", "'./' ~ art"), "{art: a.png, art_zoom: 2}", {"a.png": png(RED)})
    assert faults(game) == [("bad-placement", 7)]


SHEET = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 900">
  <g fill="red" transform="scale(2)" display="none"><rect id="brick" x="10" y="25" width="70" height="35"/></g>
  <symbol id="sea" viewBox="0 0 2 2"><rect width="1" height="2" fill="blue"/></symbol>
  <rect width="900" height="900" fill="lime"/><g id="bare"/></svg>"""


def test_one_object_of_a_drawing_fills_the_window(tmp_path):
    cards = ['{name: a, art: "i.svg#brick"}', '{name: b, art: "i.svg#sea"}', "{name: c, art: clay}"]
    game = deck_game(tmp_path, "", cards, {"i.svg": SHEET})
    edit(game / "game.yaml", "decks:", 'icons: {clay: "i.svg#brick"}\ndecks:')
    faces = pngs_of(game)
    ys, xs = np.nonzero((faces["main-a"] == RED).all(axis=2))
    assert (xs.min(), xs.max(), ys.min(), ys.max()) == pytest.approx((100, 499, 200, 399), abs=1)
    assert [faces["main-b"][300, x].tolist() for x in (110, 490)] == [BLUE, WHITE]
    assert (faces["main-c"] == faces["main-a"]).all()


@pytest.mark.parametrize(("part", "code"), [("brik", "missing-image"), ("bare", "bad-image")])
def test_an_object_that_cannot_be_drawn_is_told_at_its_card(tmp_path, part, code):
    assert faults(card_game(tmp_path, WINDOW, f'{{art: "i.svg#{part}"}}', {"i.svg": SHEET})) == [(code, 7)]


def test_with_an_inset_a_cut_out_is_whole_and_a_scene_fills_the_window(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">%s</svg>'
    files = {
        "scene.png": png([*RED, 255], [*RED, 255]),
        "scene.svg": svg % '<g><rect width="20" height="10" fill="red"/></g>',
        "emblem.png": png([*RED, 255], [0, 0, 0, 0]),
        "emblem.svg": svg % '<rect width="10" height="10" fill="red"/>',
    }
    body = WINDOW.replace("/>", ' preserveAspectRatio="xMidYMid slice" data-inset="10%"/>')
    faces = pngs_of(deck_game(tmp_path, "", [f"{{name: {file}, art: {file}}}" for file in files], files, body))
    starts = {name: np.nonzero((face == RED).all(axis=2))[1].min() for name, face in faces.items()}
    expected = {"main-scene-png": 100, "main-scene-svg": 100, "main-emblem-png": 140, "main-emblem-svg": 140}
    assert starts == pytest.approx(expected, abs=1)


@pytest.mark.parametrize("options", [(), ("--low-ink",)])
def test_a_qr_code_on_paper_can_be_read(tmp_path, options):
    text = "https://example.org/ü?a=1&b=<2>#日本"
    body = '<rect width="60" height="80" fill="navy"/><image href="{{ art }}" x="5" y="5" width="50" height="30" fill="white" preserveAspectRatio="xMidYMid slice"/>'
    game = card_game(tmp_path / "g", body, f'{{name: A, art: "qr:{text}", art_zoom: 3}}')
    cardgen("build", game, "--out", tmp_path, *options)
    pdf = Pdf(tmp_path / "g/cards.pdf")
    page = pdf.pages[0]
    assert [code.text for code in zxingcpp.read_barcodes(page.picture(page.faces[0].trim, 8))] == [text]
    assert options or not pdf.objects("/Subtype", "/Image")


@pytest.mark.long
@pytest.mark.parametrize(("letters", "code"), [(2000, "low-resolution"), (9000, "bad-image")])
def test_a_qr_code_that_could_not_be_read_is_told(tmp_path, letters, code):
    assert faults(card_game(tmp_path, WINDOW, f'{{art: "qr:{"a" * letters}"}}')) == [(code, 7)]


TABLE = """
    name: T
    decks:
      main: {size: 60x80mm, template: face.svg, cards: [{name: Guide, art: "%s"}]}
      traps: {size: 40x40mm, template: flat.svg, back: blue.svg, cards: [{name: Trap Bait, color: red}]}
    tokens:
      coins: {template: flat.svg, items: [{name: Coin, color: lime, count: 0}]}
"""
FLAT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect x="-1" y="-1" width="3" height="3" fill="%s"/></svg>'


def table_game(folder, picture):
    card_game(folder, WINDOW, files={"flat.svg": FLAT % "{{ color }}", "blue.svg": FLAT % "blue"})
    return write_game(folder, TABLE % picture)


@pytest.mark.parametrize(
    ("picture", "color", "near_corner"),
    [("face:trap bait", RED, RED), ("back:traps/Trap Bait", BLUE, BLUE), ("face:Coin", GREEN, WHITE)],
)
def test_a_picture_of_another_design_is_cut_to_its_outline(tmp_path, picture, color, near_corner):
    face = pngs_of(table_game(tmp_path, picture))["main-guide"]
    seen = [face[at, at].tolist() for at in (300, 130, 102)]
    assert seen == [color, near_corner, WHITE] and face[300, 95].tolist() == WHITE


def test_a_picture_of_a_card_follows_that_card_through_the_cache(tmp_path):
    game = table_game(tmp_path, "face:Trap Bait")
    assert pngs_of(game)["main-guide"][300, 300].tolist() == RED
    edit(game / "game.yaml", "color: red", "color: blue")
    assert pngs_of(game)["main-guide"][300, 300].tolist() == BLUE


@pytest.mark.parametrize(
    ("picture", "code"), [("face:Trap Bat", "unknown-card"), ("back:Coin", "unknown-card"), ("face:Guide", "circular")]
)
def test_a_design_that_cannot_be_pictured_is_an_error(tmp_path, picture, code):
    assert faults(table_game(tmp_path, picture)) == [(code, 3)]
