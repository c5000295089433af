"""Seeded slips in every kind of file: none gives a traceback, and what `check` passes is built.

CARDGEN_MUTATIONS=300 tries more than the few that `make test-long` has time for.
"""

import io
import os
import random
import re
import shutil
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from support import INPUTS, ROOT, cardgen, sweep, write_game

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
ODS = """<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:body><office:spreadsheet><table:table table:name="S">
<table:table-column table:number-columns-repeated="2"/><table:table-row><table:table-cell><text:p>name</text:p></table:table-cell><table:table-cell><text:p>text</text:p></table:table-cell></table:table-row>
<table:table-row table:number-rows-repeated="2"><table:table-cell table:number-rows-spanned="1" table:number-columns-repeated="2"><text:p>a<text:s text:c="2"/>b</text:p></table:table-cell></table:table-row>
</table:table></office:spreadsheet></office:body></office:document-content>"""


def mutated(text, chance):
    words = list(re.finditer(r"[\w.#%]+", text))
    numbers = [word for word in words if word[0][0].isdigit()]
    word = chance.choice(numbers if numbers and chance.random() < 0.5 else words)
    return (
        text[: word.start()] + chance.choice([*ODD, *(chance.choice(words)[0] for _ in range(6))]) + text[word.end() :]
    )


def in_archive(data, chance):
    source = zipfile.ZipFile(io.BytesIO(data))
    chosen = chance.choice([name for name in source.namelist() if re.search("sheet1|styles|content|workbook", name)])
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


FILES = {
    "settings": lambda folder: shutil.copytree(INPUTS / "whole-box", folder) / "game.yaml",
    "template": lambda folder: shutil.copytree(ROOT / "docs/examples/deck-builder", folder) / "card.svg",
    "card text": lambda folder: shutil.copytree(ROOT / "docs/examples/deck-builder", folder) / "cards.csv",
    **{"xlsx": workbook, "ods": open_document, "po": catalogue},
}


@pytest.mark.parametrize("seed", sweep(range(int(os.environ.get("CARDGEN_MUTATIONS", "6")))))
@pytest.mark.parametrize("kind", FILES)
def test_a_slip_gives_a_message_or_a_game(tmp_path, kind, seed):
    file, chance = FILES[kind](game := tmp_path / "g"), random.Random(seed)
    data = file.read_bytes()
    file.write_bytes(in_archive(data, chance) if data.startswith(b"PK") else mutated(data.decode(), chance).encode())
    status = int("error[" in cardgen("check", game, status=None))
    cardgen("build", game, "--out", tmp_path / "o", *["--language", "de"] * (kind == "po"), status=status)
    if kind == "po":
        cardgen("translate", game, "de", status=None)
    if kind == "settings" and not status:
        cardgen("export", "vtt", game, "--out", tmp_path / "o")
