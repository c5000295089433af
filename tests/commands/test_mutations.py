"""Seeded slips in every kind of file: none gives a traceback, and what `check` passes is built.

CARDGEN_MUTATIONS=300 tries more than the few that `make test-long` has time for.
"""

import io
import os
import random
import re
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from PIL import Image
from support import INPUTS, ROOT, cardgen, edit, sweep, write_game

from cardgen import api

ODD = [
    "",
    "0",
    "-1",
    "1e308",
    "999999",
    "0.001",
    "nan",
    "all",
    "none",
    "[]",
    "{}",
    "[1, 2]",
    "{a: b}",
    "é漢",
    "{=name}",
    '"',
    "<",
    "A1",
]
PARTS_THAT_ARE_READ = "sheet|styles|content|workbook|Strings|table|richData|metadata"
ODS = """<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:body><office:spreadsheet><table:table table:name="S">
<table:table-column table:number-columns-repeated="2"/><table:table-row><table:table-cell><text:p>name</text:p></table:table-cell><table:table-cell><text:p>text</text:p></table:table-cell></table:table-row>
<table:table-row table:number-rows-repeated="2"><table:table-cell table:number-rows-spanned="1" table:number-columns-repeated="2"><text:p>a<text:s text:c="2"/>b</text:p></table:table-cell></table:table-row>
</table:table></office:spreadsheet></office:body></office:document-content>"""
DRAWN_GAME = """
    name: T
    author: Me
    version: 1.2
    documents: [faq.md]
    style: {numbered: copies}
    expansions: {frost: {where: {set: Frost}}}
    decks:
      main:
        template: face.svg
        back: same
        art_folder: art
        cards:
          - {name: A, cost: 2, count: 2, art_zoom: 1.5, art_focus: 30% 20%, back_name: Z, tint: red}
          - {name: B, cost: 5, art: "qr:Hello 1", set: Frost, tint: tan}
          - {name: C, cost: 0, art: "face:A", tint: blue}
"""
DRAWN_TEMPLATE = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="http://www.inkscape.org/namespaces/inkscape" viewBox="0 0 63.5 88.9">
<rect i:label="fill: {{ tint }}" data-if="cost > 1 and not set = Frost" x="5" y="5" width="20" height="9"/>
<image i:label="href: {{ art }}" href="art/a.png" x="8" y="20" width="30" height="30" preserveAspectRatio="xMidYMid slice"/>
<g i:label="if: cost != 0 or name"><text x="8" y="70" font-size="4">{{ name }} {{ face.serial }}</text></g>
</svg>"""


def mutated(text, chance):
    words = list(re.finditer(r"[\w.#%]+", text))
    numbers = [word for word in words if word[0][0].isdigit()]
    word = chance.choice(numbers if numbers and chance.random() < 0.5 else words)
    return (
        text[: word.start()] + chance.choice([*ODD, *(chance.choice(words)[0] for _ in range(6))]) + text[word.end() :]
    )


def in_archive(data, chance):
    source = zipfile.ZipFile(io.BytesIO(data))
    chosen = chance.choice([name for name in source.namelist() if re.search(PARTS_THAT_ARE_READ, name)])
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name in source.namelist():
            archive.writestr(name, mutated(source.read(name).decode(), chance) if name == chosen else source.read(name))
    return file.getvalue()


def workbook(folder):
    sheet = (book := openpyxl.Workbook()).active
    for row in (
        ("name", "count", "odds", "text"),
        ("A", 2, 0.25, CellRichText("a ", TextBlock(InlineFont(b=True), "b"))),
        ("B", 1, 1.5),
    ):
        sheet.append(row)
    sheet["C2"].number_format, sheet["C3"].number_format = '[>1]0.0%;#,##0" gp"', "# ?/4"
    sheet.merge_cells("D2:D3")
    book.save(write_game(folder, "name: T\ndecks: {main: {source: c.xlsx}}") / "c.xlsx")
    return folder / "c.xlsx"


def open_document(folder):
    with zipfile.ZipFile(write_game(folder, "name: T\ndecks: {main: {source: c.ods}}") / "c.ods", "w") as archive:
        archive.writestr("content.xml", ODS)
    return folder / "c.ods"


def catalogue(folder):
    head = 'msgid ""\nmsgstr ""\n"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
    entries = '#. main/A: text\n#, c-format\nmsgid "Take {=n1} {rabbit}."\nmsgstr "Nimm {=n1} {rabbit}."\n\nmsgid "{n} card"\nmsgid_plural "{n} cards"\nmsgstr[0] "{n} K"\nmsgstr[1] "{n} Kn"\n'
    yaml = "name: T\nlanguages: [de]\ndecks: {main: [{name: A, n1: 2, text: 'Take {=n1} {rabbit}.'}]}\nboxes: {b: {}}"
    return write_game(folder, yaml, {"translations/de.po": head + entries}) / "translations/de.po"


def saved_workbook(name):
    def game(folder):
        write_game(folder, f"name: T\ndecks: {{main: {{source: {name}}}}}")
        return Path(shutil.copy(INPUTS / "tables" / name, folder))

    return game


def whole_workbook(folder):
    cardgen("new", folder, "--from", INPUTS / "tables/lantern.xlsx")
    return folder / "lantern.xlsx"


def drawn_game(name):
    def game(folder):
        Image.new("RGB", (500, 500), "teal").save(picture := io.BytesIO(), "PNG")
        files = {"face.svg": DRAWN_TEMPLATE, "art/a.png": picture.getvalue(), "faq.md": "# Why\n\n{{ picture('A') }}\n"}
        return write_game(folder, DRAWN_GAME, files) / name

    return game


def printed_game(name):
    """The files that cardgen keeps for itself, which people also open and edit."""

    def game(folder):
        write_game(folder, "name: T\ndecks: {main: [{name: A, cost: 1}, {name: B, count: 2}]}")
        cardgen("build", folder, "--out", folder.parent / "o")
        cardgen("printed", folder, "--as", "one", "--out", folder.parent / "o")
        edit(folder / "game.yaml", "cost: 1", "cost: 2")
        return folder / name

    return game


GAME_FILES = {
    "settings": lambda folder: shutil.copytree(INPUTS / "whole-box", folder) / "game.yaml",
    "template": lambda folder: shutil.copytree(ROOT / "docs/examples/deck-builder", folder) / "card.svg",
    "card text": lambda folder: shutil.copytree(ROOT / "docs/examples/deck-builder", folder) / "cards.csv",
    "xlsx": workbook,
    "ods": open_document,
    "po": catalogue,
    "xls": saved_workbook("formats.xls"),
    "picture in a cell": saved_workbook("picture-in-cell.xlsx"),
    "excel table": saved_workbook("excel-table-total.xlsx"),
    "whole workbook": whole_workbook,
    "labels": drawn_game("face.svg"),
    "art and expansions": drawn_game("game.yaml"),
}
OWN_FILES = {
    "record": printed_game("printed.json"),
    "version": printed_game("printed/001-one.json"),
    "list of files": printed_game("../o/g/.cardgen-files.json"),
}
SEEDS = range(int(os.environ.get("CARDGEN_MUTATIONS", "4")))


def mutate(file, chance):
    data = bytearray(file.read_bytes())
    if data.startswith(b"PK"):
        data = in_archive(data, chance)
    elif file.suffix == ".xls":
        place = chance.choice([place for place, byte in enumerate(data) if byte not in (0, 32, 255)])
        data[place] = chance.randrange(256)
    else:
        data = mutated(data.decode(), chance).encode()
    file.write_bytes(data)


def try_some_edits(game):
    """Each is made or refused."""
    with suppress(api.CardgenError):
        deck, cards = next((key, deck.cards) for key, deck in api.load(game).decks.items() if deck.cards)
        with suppress(api.CardgenError):
            api.edit(game, deck, cards[0].name, {"text": "New <b>words</b>", "fresh": 3})
        api.rename(game, "card", cards[0].name, "Other")


@pytest.mark.long
@pytest.mark.parametrize("kind", GAME_FILES)
def test_each_game_is_sound_before_its_slip(tmp_path, kind):
    GAME_FILES[kind](tmp_path / "g")
    cardgen("check", tmp_path / "g")


@pytest.mark.parametrize("seed", sweep(SEEDS))
@pytest.mark.parametrize("kind", sweep(GAME_FILES, quick=9))
def test_a_slip_gives_a_message_or_a_game(tmp_path, kind, seed):
    game, out = tmp_path / "g", ["--out", tmp_path / "o"]
    mutate(GAME_FILES[kind](game), random.Random(seed))
    status = int("error[" in cardgen("check", game, status=None))
    choices = ["--language", "de"] if kind == "po" else []
    if status and kind == "art and expansions":
        cardgen("build", game, *out, status=None)
    else:
        cardgen("build", game, *out, *choices, status=status)
    if kind == "po":
        cardgen("translate", game, "de", status=None)
    if kind == "settings" and not status:
        cardgen("export", "vtt", game, *out)
    try_some_edits(game)


@pytest.mark.parametrize("seed", sweep(SEEDS))
@pytest.mark.parametrize("kind", OWN_FILES)
def test_a_slip_in_a_file_of_cardgens_own_gives_a_message_or_a_result(tmp_path, kind, seed):
    game = tmp_path / "g"
    mutate(OWN_FILES[kind](game), random.Random(seed))
    for command in ("versions", "diff", "build --changed", "build --changed --since one", "printed", "printed --undo"):
        said = cardgen(*command.split(), game, "--out", tmp_path / "o", status=None)
        assert said.strip(), command
    cardgen("build", game, "--out", tmp_path / "o")
