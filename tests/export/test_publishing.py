import csv
import json
import re
import zipfile
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import numpy as np
import pypdfium2
import pytest
from cards import card_game, face_pixels
from PIL import Image
from support import cardgen, faults, write_game

PLAIN = (
    '<svg viewBox="0 0 {{ face.width }} {{ face.height }}"><rect width="100%" height="100%" fill="{{ color }}"/></svg>'
)


@pytest.mark.parametrize(
    ("size", "arguments", "pixels"),
    [
        ("poker", [], (750, 1050)),
        ("poker", ["--bleed"], (825, 1125)),
        ("trading", ["--preset", "gamecrafter"], (825, 1125)),
        ("mini landscape", ["--preset", "gamecrafter"], (600, 825)),
        ("poker", ["--preset", "makeplayingcards"], (822, 1122)),
        ("bridge", ["--preset", "makeplayingcards"], (747, 1122)),
        ("tarot", ["--preset", "makeplayingcards"], (897, 1497)),
        ("mini", ["--preset", "makeplayingcards"], (597, 822)),
        ("trading", ["--preset", "makeplayingcards"], (816, 1110)),
    ],
)
def test_images_have_the_shops_size_and_a_dpi_tag(tmp_path, size, arguments, pixels):
    game = write_game(tmp_path / "g", f"name: T\ndecks: {{main: {{size: {size}, back: back.svg, cards: [Ace]}}}}")
    cardgen("export", "png", game, "--out", tmp_path, *arguments)
    images = [Image.open(path) for path in tmp_path.glob("g/png/*.png")]
    assert [(image.size, round(image.info["dpi"][0])) for image in images] == [(pixels, 300)] * 2


def test_art_with_no_bleed_gets_one_from_its_edges(tmp_path):
    pixels = face_pixels(
        card_game(
            tmp_path, '<rect width="60" height="40" fill="red"/><rect y="40" width="60" height="40" fill="blue"/>'
        ),
        "--bleed",
    )
    assert (pixels[:420] == [255, 0, 0]).all() and (pixels[440:] == [0, 0, 255]).all()


def test_file_names_are_safe_and_distinct(tmp_path):
    names = ["../up", "A/B", "a:b", "A B", "CON", "?", "=1+1", "é" * 60, "é" * 61]
    cards = [{"name": name, "count": number + 1, "color": "red"} for number, name in enumerate(names)]
    game = write_game(
        tmp_path / "g", f"name: T\ndecks: {{'..': {{template: t.svg, cards: {cards}}}}}", {"t.svg": PLAIN}
    )
    cardgen("export", "png", game, "--out", tmp_path / "out", "--dpi", 30)
    rows = list(csv.DictReader((tmp_path / "out/g/png/quantities.csv").open(encoding="utf-8-sig")))
    files = [row["front"] for row in rows]
    assert sorted(files) == sorted(path.name for path in tmp_path.rglob("*.png"))
    assert len({file.casefold() for file in files}) == len(names) and "con.png" not in files
    assert not any(set(file) & set('/\\:?*"<>|') for file in files)
    assert [int(row["quantity"]) for row in rows] == list(range(1, 10)) and rows[6]["name"] == "'=1+1"


@pytest.mark.long
def test_every_card_on_the_table_points_at_its_own_picture(tmp_path):
    cards = [{"name": f"C{n}", "count": 1 + (n == 0), "color": f"rgb({n},0,0)", "back": "t.svg"} for n in range(75)]
    yaml = f"""
        name: T
        decks: {{main: {{size: 20x30mm, template: t.svg, cards: {cards}}}, lone: {{cards: [Ace]}}}}
        tokens: {{coins: {{items: [{{name: Coin, count: 3}}]}}, folk: {{shape: standee, items: [Hero]}}}}
        boards: {{mat: {{size: 100x50mm}}}}
        """
    game = write_game(tmp_path / "my game", yaml, {"t.svg": PLAIN})
    cardgen("export", "tts", game, "--out", tmp_path)
    objects = json.loads(next(tmp_path.glob("*/tts/*.json")).read_text())["ObjectStates"]
    assert [thing["Name"] for thing in objects] == [
        "Custom_Tile",
        "DeckCustom",
        "CardCustom",
        *["Custom_Tile"] * 3,
        "Figurine_Custom",
    ]
    assert len({tuple(thing["Transform"][f"pos{axis}"] for axis in "XYZ") for thing in objects}) == len(objects)
    deck = objects[1]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]] and len(deck["DeckIDs"]) == 76
    for card in deck["ContainedObjects"]:
        number, slot = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(number)]
        assert sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7 and sheet["UniqueBack"]
        for url in (sheet["FaceURL"], sheet["BackURL"]):
            image = Image.open(Path(url2pathname(urlsplit(url).path)))
            row, column = divmod(slot, sheet["NumWidth"])
            middle = (column + 0.5) * image.width // sheet["NumWidth"], (row + 0.5) * image.height // sheet["NumHeight"]
            assert image.getpixel(middle) == (int(card["Nickname"][1:]), 0, 0)
    cardgen("export", "tts", game, "--out", tmp_path, "--base-url", "https://example.org/t/")
    saved = next(tmp_path.glob("*/tts/*.json")).read_text()
    assert "file:" not in saved and '"https://example.org/t/main-1-' in saved


@pytest.mark.long
def test_the_zip_can_be_printed_by_a_stranger(tmp_path):
    yaml = """
        name: Old Oak
        author: Zoë Park
        version: 1.10
        copyright: Not for resale.
        documents: [faq.md]
        decks: {main: {back: back.svg, cards: [{name: Ace, art: rabbit, count: 10}]}}
        pieces: {hut: {parts: {walls: {profile: "0,0 20,0 20,20 0,20", width: 20}}}}
        """
    game = write_game(tmp_path / "g", yaml, {"rules.md": "Play.", "faq.md": "Ask."})
    cardgen("export", "itch", game, "--out", tmp_path / "out", "--dpi", 30)
    zipfile.ZipFile(tmp_path / "out/g/itch/old-oak-v1.10.zip").extractall(sold := tmp_path / "sold")
    start = pypdfium2.PdfDocument(sold / "old-oak-v1.10-START-HERE.pdf")
    said = " ".join(start[0].get_textpage().get_text_range().split())
    assert len(start) == 1 and "Zoë Park" in said and "Not for resale." in said
    assert "cards.pdf 2 card stock, two-sided" in said
    ink = {}
    for folder, width in (("A4", 595), ("A4-low-ink", 595), ("Letter", 612), ("Letter-low-ink", 612)):
        pdfs = {file.name.removeprefix(f"old-oak-v1.10-{folder.lower()}-"): file for file in (sold / folder).iterdir()}
        assert set(pdfs) == {"cards.pdf", "rules.pdf", "faq.pdf", "assembly.pdf"}
        assert all(name in said for name in (folder, *pdfs))
        assert {round(pypdfium2.PdfDocument(file)[0].get_width()) for file in pdfs.values()} == {width}
        ink[folder] = 255 - np.asarray(pypdfium2.PdfDocument(pdfs["cards.pdf"])[1].render(0.5).to_pil()).mean()
    assert ink["A4-low-ink"] < ink["A4"] / 3 and ink["Letter-low-ink"] < ink["Letter"] / 3
    assert list(sold.glob("cut/old-oak-v1.10-white-1-*.svg"))
    assert Image.open(sold / "cover.png").size == (630, 500)
    assert all(words in (sold / "CREDITS.txt").read_text("utf-8") for words in ("Delapouite: rabbit", "Zoë Park"))


def test_exporting_into_the_games_own_folder_deletes_none_of_its_files(tmp_path):
    game = write_game(tmp_path / "g", "name: T\ndecks: {main: {cards: [Ace]}}", {"png/mine.png": b"mine"})
    cardgen("export", "png", game, "--out", tmp_path, "--dpi", 30)
    assert sorted(path.name for path in game.glob("png/*.png")) == ["main-ace.png", "mine.png"]


def test_a_missing_banner_is_found_by_check_and_stops_the_export(tmp_path):
    game = write_game(tmp_path / "g", "name: T\nstyle: {banner: nope.svg}\ndecks: {d: [A]}")
    assert faults(game) == [("missing-template", 2)]
    cardgen("export", "itch", game, "--out", tmp_path / "out", status=1)
    assert not list(tmp_path.glob("out/g/*"))


@pytest.mark.long
def test_a_face_with_too_many_pixels_is_named_by_check_and_build(tmp_path):
    game = write_game(tmp_path / "g", "name: T\nboards:\n  map: {size: 1200x1200mm}")
    for command in (["check"], ["build", "--out", tmp_path / "out"]):
        assert re.search(r'yaml:3: error\[limit\].*"map".*\n(.*\n)*.*--dpi 290', cardgen(*command, game, status=1))
    assert faults(game, "--dpi", 290) == []


def started(tmp_path, settings, *flags):
    """The words of the page that a stranger starts with."""
    cardgen("export", "itch", write_game(tmp_path / "g", settings), "--out", tmp_path / "out", "--dpi", 30, *flags)
    [packed] = (zipfile.ZipFile(file) for file in (tmp_path / "out").rglob("*.zip"))
    [page] = pypdfium2.PdfDocument(packed.read(next(name for name in packed.namelist() if "START-HERE" in name)))
    return " ".join(page.get_textpage().get_text_range().replace("\ufffe", "").split())


@pytest.mark.long
def test_an_expansions_package_says_first_that_it_is_one(tmp_path):
    settings = "name: Oak\ndecks: {main: [A, {name: B, set: x}]}\nexpansions: {The Deep: {where: {set: x}}}"
    said = started(tmp_path, settings, "--expansion", "The Deep")
    assert said.index("You need Oak to play it") < said.index("the whole expansion") and "whole game" not in said
    cover = np.asarray(Image.open(next((tmp_path / "out").rglob("cover.png"))).convert("L"))
    name, what_it_is = ((cover[top:foot] < 60).any(axis=0).nonzero()[0] for top, foot in ((212, 264), (266, 294)))
    assert 150 < np.ptp(name) < 220 and 150 < np.ptp(what_it_is) < 220


@pytest.mark.long
@pytest.mark.parametrize(("size", "split_on"), [("70x100mm", []), ("170x200mm", ["A4 and Letter"])])
def test_a_stranger_is_told_how_to_put_a_box_together(tmp_path, size, split_on):
    said = started(tmp_path, f"name: Oak\ndecks: {{main: [A]}}\nboxes: {{b: {{size: {size}, depth: 25mm}}}}")
    assert "Glue each white flap" in said
    assert re.findall(r"On ([\w ]+) paper, a box is too large", said) == split_on
