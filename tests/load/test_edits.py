"""`api.edit` and the editor behind it: only the bytes of the changed values change."""

import csv
import io
import json
import zipfile

import openpyxl
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText
from support import copy_game, write_game

from cardgen import api
from cardgen.base.diagnostics import Problem
from cardgen.base.reading import tidied
from cardgen.game.values import as_typed
from cardgen.load.edits.editor import Editor, FieldChange
from cardgen.load.edits.places import Places

GAME = """\ufeff# Café
name: T
x-words: &words Shared words
x-again: [*words, &one 1, *one]
decks:
  main:
    defaults: {type: Spell}   # for all
    cards:
      - &base
        name: Éclair   # first
        cost: &two 1
        text: |   # kept
          Line one
          Line two

        flavor:

      - {name: "Flow", cost: *one, text: 'It''s'}
      - <<: *base
        name: Heir
        power: *two
        flavor: *words
      - Bare
      - name: Folded
        text: >-
          Long words
          go here
"""
TEXTS = st.text(st.sampled_from("ab 1\n\t'\"#:,-{}[]|>&*!%@`\\?=;é漢\x85\u2028_x0"), max_size=14).filter(
    lambda t: "{=" not in t
)


def fields(game, name, deck="main"):
    return next(card.fields for card in api.load(game).decks[deck].cards if card.name == name)


def source_game(folder, name, content):
    return write_game(folder, f"name: T\ndecks: {{main: {{source: {name}}}}}", {name: content})


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.active["B2"].number_format = "0%"
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("form", [("\n", "utf-8"), ("\r\n", "utf-8"), ("\r\n", "utf-16-be")])
@pytest.mark.parametrize(
    ("card", "change", "old", "new"),
    [
        ("éclair", {"name": "Bun: iced"}, "Éclair ", '"Bun: iced" '),
        ("Éclair", {"cost": 2}, "&two 1", "&two 2"),
        ("Éclair", {"text": "A\n\nB"}, "Line one\n          Line two", "A\n\n          B"),
        ("Éclair", {"flavor": "Sweet"}, "flavor:\n", "flavor: Sweet\n"),
        (
            "Flow",
            {"name": "Go", "text": "Don't"},
            """"Flow", cost: *one, text: 'It''s'""",
            """"Go", cost: *one, text: 'Don''t'""",
        ),
        ("Flow", {"cost": 5}, "cost: *one", "cost: 5"),
        ("Flow", {"type": "a, b", "Hit Points": 3}, "'It''s'", "'It''s', type: \"a, b\", Hit Points: 3"),
        ("Heir", {"flavor": "Mine", "cost": 4}, "flavor: *words", "flavor: Mine\n        cost: 4"),
        ("Bare", {"name": "Nude", "cost": 1}, "- Bare", "- {name: Nude, cost: 1}"),
        (
            "Folded",
            {"text": "One\nTwo", "rare": True},
            "Long words\n          go here",
            "One\n\n          Two\n        rare: yes",
        ),
    ],
)
def test_only_the_value_changes_in_yaml(tmp_path, form, card, change, old, new):
    game = write_game(tmp_path, GAME.replace("\n", form[0]).encode(form[1]))
    api.edit(game, "main", card, change)
    assert (game / "game.yaml").read_bytes() == GAME.replace(old, new, 1).replace("\n", form[0]).encode(form[1])


def test_an_anchor_goes_with_its_last_alias(tmp_path):
    game = write_game(tmp_path, GAME.encode())
    api.edit(game, "main", "Heir", {"power": 3})
    assert (game / "game.yaml").read_text("utf-8") == GAME.replace("&two ", "").replace("*two", "3")


def test_an_inherited_value_can_be_changed_for_all_and_they_are_named(tmp_path):
    game = write_game(tmp_path, GAME.encode())
    result = api.edit(game, "main", "Flow", {"type": "Trap"}, shared=True)
    assert (game / "game.yaml").read_text("utf-8") == GAME.replace("Spell", "Trap") and '"Heir" shares' in str(result)


@pytest.mark.long
@settings(max_examples=40)
@given(TEXTS, st.sampled_from(["Éclair", "Flow", "Heir", "Bare", "Folded"]))
def test_any_text_reads_back_from_yaml_by_another_reader(tmp_path_factory, text, card):
    game = write_game(tmp_path_factory.mktemp("g"), GAME.encode())
    api.edit(game, "main", card, {"text": f"x{text}"[len(text) % 2 :] or "x"})
    cards = yaml.load((game / "game.yaml").read_bytes(), yaml.BaseLoader)["decks"]["main"]["cards"]
    found = next(each for each in cards if isinstance(each, dict) and each["name"] == card) if text.strip() else None
    assert not found or found["text"].rstrip("\n") == tidied(f"x{text}"[len(text) % 2 :]).strip()


@pytest.mark.long
@given(TEXTS)
def test_any_text_reads_back_from_csv_json_and_xlsx(tmp_path_factory, text):
    text, folder = f"={text}.", tmp_path_factory.mktemp("g")
    api.edit(source_game(folder, "c.csv", b"name;text\r\nA;x\r\nB;y"), "main", "A", {"text": text})
    assert list(csv.reader((folder / "c.csv").open(encoding="utf-8", newline=""), delimiter=";"))[1:] == [
        ["A", f" {text}"],
        ["B", "y"],
    ]
    api.edit(source_game(folder, "c.json", b'[{"name": "A"}]'), "main", "A", {"text": text})
    assert json.loads((folder / "c.json").read_bytes()) == [{"name": "A", "text": text}]
    api.edit(source_game(folder, "c.xlsx", workbook([("name", "text"), ("A", "x")])), "main", "A", {"text": text})
    cell = openpyxl.load_workbook(folder / "c.xlsx").active["B2"]
    assert (cell.value, cell.data_type) == (text, "s")


def test_a_table_keeps_its_title_encoding_quoting_and_other_rows(tmp_path):
    before = 'My cards\r\n\r\nTitle;Qty;"Rules Text"\r\n"Café"; 2 ;"a\r\nb"\r\nShort\r\n'
    game = source_game(tmp_path, "c.csv", before.encode("cp1252"))
    api.edit(game, "main", "Café", {"count": 3, "name": "Thé"})
    api.edit(game, "main", "Short", {"Rules Text": "x;y", "Power": 1})
    after = 'My cards\r\n\r\nTitle;Qty;"Rules Text";Power\r\n"Thé"; 3 ;"a\r\nb"\r\nShort;;"x;y";1\r\n'
    assert (game / "c.csv").read_bytes() == after.encode("cp1252")
    with pytest.raises(api.CardgenError, match='encoding has no "漢"'):
        api.edit(game, "main", "Short", {"text": "漢"})


def test_json_keeps_its_layout_and_its_numbers(tmp_path):
    game = source_game(tmp_path, "c.json", json.dumps({"a": {"cost": 1, "code": "7"}, "b": {}}, indent=2).encode())
    api.edit(game, "main", "a", {"cost": 2, "code": 8, "text": "Hi", "name": "z"})
    assert (game / "c.json").read_text() == json.dumps({"z": {"cost": 2, "code": "8", "text": "Hi"}, "b": {}}, indent=2)


def test_a_workbook_changes_in_one_part_and_keeps_numbers_and_styles(tmp_path):
    game = source_game(tmp_path, "c.xlsx", before := workbook([("name", "odds", "text"), ("A", 0.5), ("B", 1, "y")]))
    api.edit(game, "main", "A", {"odds": "60%", "text": "Deal <b>two</b>.", "cost": 3})
    old, new = zipfile.ZipFile(io.BytesIO(before)), zipfile.ZipFile(game / "c.xlsx")
    assert [name for name in old.namelist() if old.read(name) != new.read(name)] == ["xl/worksheets/sheet1.xml"]
    sheet = openpyxl.load_workbook(game / "c.xlsx", rich_text=True).active
    assert (sheet["B2"].value, sheet["B2"].number_format, sheet["D1"].value, sheet["D2"].value) == (
        0.6,
        "0%",
        "cost",
        3,
    )
    assert isinstance(sheet["C2"].value, CellRichText) and sheet["C2"].value[1].font.b


@pytest.mark.parametrize("formula", ["=SUM(B2:B3)", "=Sheet!$B$3", "=COUNT(B:B)", '=INDIRECT("x")'])
def test_a_cell_that_a_formula_depends_on_is_refused(tmp_path, formula):
    data = workbook([("name", "cost", "sum"), ("A", 1, formula), ("B", 2)])
    game = source_game(tmp_path, "c.xlsx", data)
    with pytest.raises(api.CardgenError, match="formula in cell C2 .* depends on this cell"):
        api.edit(game, "main", "B", {"cost": 3})
    with pytest.raises(api.CardgenError, match="is a formula"):
        api.edit(game, "main", "A", {"sum": 3})
    assert (game / "c.xlsx").read_bytes() == data


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.yaml", b"- name: A  # a\n  cost: &c 1\n- name: B\n  cost: *c\n"),
        ("c.yaml", b"[{name: A, cost: 1}, B]"),
        ("c.json", b'[\n  {"name": "A", "cost": 1},\n  {"name": "B"}\n]'),
        ("c.csv", b"name,cost\nA,1\nB,2"),
        ("c.xlsx", workbook([("name", "odds", "cost"), ("A", 1, 1), ("B", 1, 2)])),
    ],
    ids=["block", "flow", "json", "csv", "xlsx"],
)
def test_cards_are_added_copied_and_removed(tmp_path, name, content):
    game = source_game(tmp_path, name, content)
    editor = Editor(game / "game.yaml")
    first, last = (design.key for design in editor.game.decks[0].designs)
    added = editor.add(last, is_copy=False), editor.add(first, is_copy=True)
    editor.save()
    assert sorted(card.name for card in api.load(game).decks["main"].cards) == ["A", "A copy", "B", "New card"]
    assert fields(game, "A copy")["cost"] == "1"
    editor = Editor(game / "game.yaml")
    for key in added:
        editor.remove(key)
    editor.save()
    assert len(api.load(game).decks["main"].cards) == 2 and (name == "c.xlsx" or (game / name).read_bytes() == content)


@pytest.mark.parametrize("lock", [".~lock.c.csv#", "~$c.csv"])
def test_a_file_that_is_open_elsewhere_is_left_alone(tmp_path, lock):
    game = source_game(tmp_path, "c.csv", b"name,cost\nA,1")
    (game / lock).touch()
    with pytest.raises(api.CardgenError, match="open in a spreadsheet program"):
        api.edit(game, "main", "A", {"cost": 2})
    assert sorted(path.name for path in game.iterdir()) == sorted([lock, "c.csv", "game.yaml"])


def test_a_change_made_meanwhile_is_never_overwritten(tmp_path):
    game = source_game(tmp_path, "c.csv", b"name,cost\nA,1")
    editor = Editor(game / "game.yaml")
    change = FieldChange(editor.game.decks[0].designs[0].key, "cost", "2", was="1")
    editor.change([change])
    (game / "c.csv").write_text("name,cost\nA,9")
    for attempt in (editor.save, lambda: Editor(game / "game.yaml").change([change])):
        with pytest.raises(Problem, match="has been changed"):
            attempt()
    assert (game / "c.csv").read_text() == "name,cost\nA,9"


@pytest.mark.parametrize(
    ("deck", "card", "change", "said"),
    [
        ("mian", "Flow", {}, "no deck"),
        ("main", "Flwo", {}, "no card"),
        ("main", "Flow", {"count": "two"}, 'count "two"'),
    ],
)
def test_a_wrong_edit_is_refused_and_changes_nothing(tmp_path, deck, card, change, said):
    game = write_game(tmp_path, GAME.encode())
    with pytest.raises(api.CardgenError, match=said):
        api.edit(game, deck, card, change)
    assert (game / "game.yaml").read_bytes() == GAME.encode()


@pytest.mark.long
@pytest.mark.parametrize("name", ["eaters", "rabbit-apocalypse", "taflicus"])
def test_every_text_of_a_bundled_game_can_be_changed_and_changed_back(tmp_path, name):
    editor = Editor(copy_game(name, tmp_path) / "game.yaml")
    places = Places(editor.game)
    fields = ((deck, d, field) for deck in editor.game.components() for d in deck.designs for field in d.fields)
    texts = {
        (design.key, field): as_typed(design.text(field))
        for deck, design, field in fields
        if " " in design.text(field) and places.of(deck, design, field).users == 1 and field not in ("name", "id")
    }
    editor.change([FieldChange(*place, f'{text} It\'s "new": #1', is_shared=True) for place, text in texts.items()])
    editor.change([FieldChange(*place, text, is_shared=True) for place, text in texts.items()])
    editor.save()
    assert texts and api.load(tmp_path / name).decks == api.load(name).decks


@pytest.mark.parametrize(("text", "written"), [("", '""'), ("a\tb", ">-"), ("a\n b", "|-"), ("\x85.x", '"')])
def test_the_comment_on_a_blocks_header_stays(tmp_path, text, written):
    game = write_game(tmp_path, "name: T\ndecks:\n  main:\n  - name: A\n    text: >-  # KEEP\n      old\n      more\n")
    api.edit(game, "main", "A", {"text": f"x{text}" if text else ""})
    line = (game / "game.yaml").read_text().split("\n")[4]
    assert line.startswith(f"    text: {written}") and line.endswith("  # KEEP")


POOL = """\
name: T
tables:
  units:
    - {name: Scout, side: red}   # quick
    - {name: Tank, side: red}
  armies:
    Blue: {side: red}
cards:
  - name: Orb   # shared
    cost: 1
  - {name: Imp}
decks:
  a:
    list: {Orb: 2, Imp: 1}
  b:
    list:
      Orb: 1
    cards: [{each: {unit: units}}, {each: {army: armies}}]
tokens:
  men: {items: [{each: {unit: units, army: armies}, match: side}]}
boxes: {box: {holds: a, shows: [Orb, Imp]}}
"""


@pytest.mark.parametrize(
    ("action", "deck", "card", "changes", "followers"),
    [
        ("copy", "a", "Orb", {"    cost: 1\n": "    cost: 1\n  - name: Orb copy   # shared\n    cost: 1\n", "Orb: 2": "Orb: 2, Orb copy: 2"}, []),
        ("add", "b", "Orb", {"    cost: 1\n": "    cost: 1\n  - name: New card\n", "Orb: 1\n": "Orb: 1\n      New card: 1\n"}, []),
        ("remove", "a", "Orb", {"Orb: 2, ": "", "[Orb, Imp]": "[Imp]"}, []),
        ("remove", "a", "Imp", {"  - {name: Imp}\n": "", ", Imp: 1": "", "[Orb, Imp]": "[Orb]"}, []),
        ("copy", "b", "Scout", {"quick\n": "quick\n    - {name: Scout copy, side: red}   # quick\n"}, ["Scout copy"]),
        ("add", "b", "Blue", {"    Blue: {side: red}\n": "    Blue: {side: red}\n    New card: {side: red}\n"}, ["Scout", "Tank"]),
        ("remove", "men", "Tank", {"    - {name: Tank, side: red}\n": ""}, ["Tank"]),
    ],
)  # fmt: skip
def test_cards_of_the_pool_and_of_tables_are_added_copied_and_removed(tmp_path, action, deck, card, changes, followers):
    editor = Editor(write_game(tmp_path, POOL) / "game.yaml")
    key = editor.card(editor.deck(deck), card)
    editor.remove(key) if action == "remove" else editor.add(key, is_copy=action == "copy")
    editor.save()
    expected = POOL
    for old, new in changes.items():
        expected = expected.replace(old, new)
    assert ((tmp_path / "game.yaml").read_text(), editor.followers) == (expected, followers)
