import json
import zipfile

import openpyxl
import pytest
from cards import built_text
from pdfs import Pdf
from support import INPUTS, cardgen, diagnostics, faults, write_game

from cardgen.api import load

CLEAN = [
    ("Café Owner", 3, "ally", "2", "Draw a card, then discard one."),
    ("Señor Fox", 2, "ally", "0", "Steal 1 coin."),
    ("Old Well", 1, "place", "5", 'First line.\nSecond line says "hello".'),
]
HEADER = ("name", "count", "type", "cost", "text")


def cards_of(path):
    cards = (card for card in load(path).decks["main"].cards if card.count)
    return [(c.name, c.count, c.fields["type"], c.fields["cost"], c.fields["text"].replace("\\n", "\n")) for c in cards]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


@pytest.mark.parametrize("name", ["clean.csv", "excel-europe.csv", "titled.csv", "tabs.csv"])
def test_a_table_as_people_save_it(name, tmp_path):
    assert cards_of(INPUTS / name) == CLEAN
    text = built_text(INPUTS / name, tmp_path)
    assert [text.count(card[0]) for card in CLEAN] == [3, 2, 1]
    assert "0 Señor Fox" in text and 'First line. Second line says "hello".' in text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, newline):
    text = "sep=,\n" + (INPUTS / "clean.csv").read_text("utf-8")
    (tmp_path / "cards.CSV").write_bytes(text.replace("\n", newline).encode(encoding))
    assert cards_of(tmp_path / "cards.CSV") == CLEAN


def test_counts_are_never_wrong_in_silence(tmp_path):
    (found,) = [d for d in diagnostics(INPUTS / "misspelt-count.csv") if d["severity"] == "error"]
    assert "qyt" in found["message"] and "count" in found["hint"]
    assert faults(INPUTS / "wordy-count.csv") == [("bad-count", 2), ("bad-count", 3), ("bad-count", 4)]
    (tmp_path / "a.csv").write_text("name,Stock,text\nScout,4,Look.\n")
    (found,) = [d for d in diagnostics(tmp_path / "a.csv") if d["severity"] == "warning"]
    assert "columns: {count: Stock}" in found["hint"]


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("name,text\nA,Draw 2, then stop\n", ("csv-syntax", 2)),
        ('name,text\nA,"Open\nB,Next\n', ("csv-syntax", 2)),
        ("name\nA\nB, the second\n", ("csv-syntax", 3)),
        ("name,text,Text\nA,b,c\n", ("duplicate-key", 1)),
        ("name,,text\nA,b,c\n", ("unnamed-column", 2)),
        ("Scout,Look\nGuard,Block\n", ("unknown-headers", 1)),
    ],
)
def test_what_would_lose_text_is_reported(tmp_path, rows, fault):
    (tmp_path / "a.csv").write_text(rows)
    assert faults(tmp_path / "a.csv") == [fault]


def test_quotes_typed_by_hand_stay(tmp_path):
    (tmp_path / "a.csv").write_text('name,text\nA,"Run!" he said\n')
    assert load(tmp_path / "a.csv").decks["main"].cards[0].fields["text"] == '"Run!" he said'


def test_columns_and_encoding_can_be_named(tmp_path):
    yaml = "name: T\ndecks:\n  main: {source: a.csv, encoding: cp1250, columns: {name: Nazwa, count: Ilość}}"
    game = write_game(tmp_path, yaml, {"a.csv": "Nazwa;Ilość\nŻółw;4\n".encode("cp1250")})
    assert [(card.name, card.count) for card in load(game).decks["main"].cards] == [("Żółw", 4)]


def test_the_sheet_with_the_cards_is_found_and_named(tmp_path):
    rows = [("My game",), (), ("Title", "Qty", "Type", "Cost", "Text", "Designer's notes")]
    rows += [
        (name, count, kind, int(cost), text, "a remark that is too long to be a stat")
        for name, count, kind, cost, text in CLEAN
    ]
    workbook(tmp_path / "a.xlsx", Notes=[("To do",), ("more",)], Sheet2=rows)
    assert cards_of(tmp_path / "a.xlsx") == CLEAN
    (note,) = diagnostics(tmp_path / "a.xlsx")
    assert all(part in note["message"] for part in ('sheet "Sheet2"', "Qty (as count)", "left out Designer's notes"))


def test_cells_print_as_the_spreadsheet_shows_them(tmp_path):
    book = workbook(tmp_path / "a.xlsx", Deck=[("name", "cost", "chance", "speed", "sum"), (7, 1.1, 0.5, 2, 0.1 + 0.2)])
    for cell, shown_as in zip(book["Deck"][2], ("000", "0.00", "0%", "+0;-0"), strict=False):
        cell.number_format = shown_as
    book.save(tmp_path / "a.xlsx")
    assert list(load(tmp_path / "a.xlsx").decks["main"].cards[0].fields.values()) == ["007", "1.10", "50%", "+2", "0.3"]


def test_broken_cells_are_errors_with_sheet_row_and_column(tmp_path):
    workbook(tmp_path / "a.xlsx", Deck=[("name", "count"), ("A", "=1+1"), ("#REF!", 1)])
    errors = [d for d in diagnostics(tmp_path / "a.xlsx") if d["severity"] == "error"]
    assert [d["code"] for d in errors] == ["bad-cell", "bad-cell"]
    assert 'sheet "Deck", row 2, column B' in errors[0]["message"]


def test_ods(tmp_path):
    def cell(value):
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        lines = "".join(f"<text:p>{line}</text:p>" for line in value.split("\n"))
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in (HEADER, *CLEAN))
    names = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    body = f'<office:body><office:spreadsheet><table:table table:name="S">{rows}</table:table></office:spreadsheet></office:body>'
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as ods:
        ods.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        ods.writestr("META-INF/manifest.xml", "<manifest/>")
        ods.writestr("content.xml", f"<office:document-content {names}>{body}</office:document-content>")
    assert cards_of(tmp_path / "a.ods") == CLEAN


RECORDS = [dict(zip(HEADER, card, strict=True)) | {"flavor": None} for card in CLEAN]


@pytest.mark.parametrize("data", [RECORDS, {"cards": RECORDS}, {f"c{n}": card for n, card in enumerate(RECORDS)}])
def test_json_as_a_list_or_by_id(tmp_path, data):
    (tmp_path / "a.json").write_text(json.dumps(data, indent="\t"))
    assert cards_of(tmp_path / "a.json") == CLEAN
    assert "flavor" not in load(tmp_path / "a.json").decks["main"].cards[0].fields


def test_a_bare_yaml_list_with_short_fields_as_stats(tmp_path):
    (tmp_path / "a.yaml").write_text("- {Title: Troll, Hit Points: 12, speed: 1.25}\n")
    text = built_text(tmp_path / "a.yaml", tmp_path / "out")
    assert all(part in text for part in ("Troll", "12 HIT POINTS", "1.25 SPEED"))


def test_a_row_of_totals_is_not_a_card(tmp_path):
    clean = (INPUTS / "clean.csv").read_text("utf-8")
    (tmp_path / "a.csv").write_text(clean + "Total:,6,,7,\n", "utf-8")
    assert cards_of(tmp_path / "a.csv") == CLEAN
    (tmp_path / "a.csv").write_text(clean + ",6,,,\n", "utf-8")
    assert cards_of(tmp_path / "a.csv") == CLEAN and faults(tmp_path / "a.csv") == []
    (tmp_path / "a.csv").write_text(clean + ",9,,,\n", "utf-8")
    assert cards_of(tmp_path / "a.csv") == CLEAN and faults(tmp_path / "a.csv") == [("bare-row", 6)]


@pytest.mark.parametrize(
    ("rows", "names", "warned"),
    [
        ("A,2,x;B,3,x;Total,5,;C,1,x", "ABC", []),
        ("A,2,x;B,3,x;Subtotal,5,;C,1,x;D,1,x;Sub-total,2,;TOTAL,7,", "ABCD", []),
        ("Total,5,;A,2,x;B,3,x", "AB", []),
        ("A,2,x;B,3,x;C,1,x;Total,5,", "ABC", [("row-skipped", 5)]),
        ("A,2,x;B,3,x;Sum,4,;Total,5,Win.", "ABSumTotal", []),
    ],
)
def test_a_total_is_known_wherever_it_stands(tmp_path, rows, names, warned):
    (file := tmp_path / "a.csv").write_text("name,count,text\n" + rows.replace(";", "\n"))
    assert "".join(card.name for card in load(file).decks["main"].cards) == names
    assert faults(file) == warned


def test_a_bare_workbook_has_the_keywords_of_its_own_sheet(tmp_path):
    book = openpyxl.Workbook()
    for sheet, rows in (
        (book.active, [("Name", "Text"), ("Wreck", "{Salvage 2}")]),
        (book.create_sheet("Keywords"), [("Keyword", "Reminder"), ("Salvage", "Gain {n} planks.")]),
    ):
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "b.xlsx")
    cardgen("build", tmp_path / "b.xlsx", "--out", tmp_path)
    assert "Salvage 2 (Gain 2 planks.)" in Pdf(tmp_path / "b/cards.pdf").text()


def test_merged_cells_and_units(tmp_path):
    rows = [
        ("name", "type", "cost"),
        ("A", "Crew", 5),
        ("B", None, 1500),
        ("C", None, -2),
    ]
    book = workbook(tmp_path / "a.xlsx", Deck=rows)
    book["Deck"].merge_cells("B2:B3")
    for cell, shown_as in (("C2", '"$"#,##0'), ("C3", '0" gp"'), ("C4", "[$€-407]0.00")):
        book["Deck"][cell].number_format = shown_as
    book.save(tmp_path / "a.xlsx")
    cards = load(tmp_path / "a.xlsx").decks["main"].cards
    assert [(card.fields.get("type"), card.fields["cost"]) for card in cards] == [
        ("Crew", "$5"),
        ("Crew", "1500 gp"),
        (None, "-€2.00"),
    ]


def test_the_note_on_columns_tells_the_truth(tmp_path):
    (tmp_path / "a.csv").write_text(
        "Name,# of copies,ATK,Gold,Notes\nSloop,2,3,7,too weak?\nFleet,1,2 per adjacent ship,8,\n"
    )
    (note,) = diagnostics(tmp_path / "a.csv")
    assert "# of copies (as count), ATK (as a stat) and Gold (as a stat); left out Notes" in note["message"]
    text = built_text(tmp_path / "a.csv", tmp_path / "out")
    assert text.count("3 ATK") == text.count("7 GOLD") == 2 and "2 per adjacent ship" in text and "weak" not in text
