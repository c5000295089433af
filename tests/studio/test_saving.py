"""Typing belongs to its card and its language, and Undo works whatever else has happened to the files."""

import openpyxl
import pytest
from support import edit, write_game

from cardgen import api
from cardgen.base.diagnostics import Problem
from cardgen.options import Options
from cardgen.studio.edits import Edits
from cardgen.studio.session import Session

GOBLINS = "name,power\nGoblin,1\nGoblin,2\nGoblin,3\n"
YAML = """name: T
decks:
  main:
    - name: Goblin
      power: 1
    - name: Goblin  # the best
      power: 2
    - name: Goblin
      power: 3
"""


class Studio:
    """The server's two halves, with no server."""

    def __init__(self, game):
        (game.parent / "o/.cache").mkdir(parents=True, exist_ok=True)
        self.game, self.session = game, Session(game / "game.yaml", Options(game.parent / "o"))
        self.edits = Edits(game / "game.yaml", self.session.identities)

    def identities(self):
        self.session.refresh(in_full=False)
        return [item["key"] for item in self.session.state["items"]]

    def type(self, key, field, text, was="", language=""):
        self.edits.change([{"key": key, "field": field, "text": text, "was": was}], language)

    def cards(self):
        return [tuple(card.fields.values()) for card in api.load(self.game).decks["main"].cards]


def with_source(tmp_path, name, content):
    return Studio(write_game(tmp_path / "g", f"name: T\ndecks: {{main: {{source: {name}}}}}", {name: content}))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Goblin,1\n", ""),
        ("power\n", "power\nGoblin,0\n"),
        ("Goblin,1\nGoblin,2\n", "Goblin,2\nGoblin,1\n"),
        ("Goblin,1\nGoblin,2\n", "Imp,2\n"),
    ],
)
@pytest.mark.parametrize("restarts", [False, True])
def test_typing_follows_its_card(tmp_path, old, new, restarts):
    studio = with_source(tmp_path, "c.csv", GOBLINS)
    second = studio.identities()[1]
    edit(studio.game / "c.csv", old, new)
    studio = Studio(studio.game) if restarts else studio
    assert second in studio.identities()
    studio.type(second, "text", "Mine")
    assert [card[1:] for card in studio.cards() if "Mine" in card] == [("2", "Mine")]


def test_typing_for_a_card_that_has_gone_lands_on_no_other(tmp_path):
    studio = with_source(tmp_path, "c.csv", GOBLINS)
    second = studio.identities()[1]
    edit(studio.game / "c.csv", "Goblin,2\n", "")
    with pytest.raises(Problem, match="no longer"):
        studio.type(second, "text", "Mine")


@pytest.mark.parametrize("rows", [GOBLINS, "name\nGoblin\nGoblin\nGoblin\n"])
def test_removing_twice_removes_one(tmp_path, rows):
    studio = with_source(tmp_path, "c.csv", rows)
    first, *others = studio.identities()
    studio.edits.remove(first)
    with pytest.raises(Problem, match="no longer"):
        studio.edits.remove(first)
    assert studio.identities() == others


@pytest.mark.parametrize(("old", "new"), [("power: 1", "power: 7"), ("power: 3", "power: 8"), ("T\n", "Game\n# Hi\n")])
def test_a_removal_is_undone_and_redone_round_a_change_made_elsewhere(tmp_path, old, new):
    studio = Studio(write_game(tmp_path / "g", YAML))
    studio.edits.remove(studio.identities()[1])
    edit(file := studio.game / "game.yaml", old, new)
    without = file.read_text()
    assert studio.edits.history.undo() == "removing Goblin" and file.read_text() == YAML.replace(old, new)
    studio.edits.history.redo()
    assert file.read_text() == without


def test_a_change_to_its_neighbour_never_lands_on_the_card_that_comes_back(tmp_path):
    studio = Studio(write_game(tmp_path / "g", YAML.replace("  # the best", "")))
    studio.edits.remove(studio.identities()[1])
    edit(studio.game / "game.yaml", "Goblin\n      power: 3", "Imp\n      power: 3")
    studio.edits.history.undo()
    assert studio.cards() == [("Goblin", "1"), ("Goblin", "2"), ("Imp", "3")]


def test_steps_in_a_workbook_are_undone_after_another_program_has_saved_it(tmp_path):
    book = openpyxl.Workbook()
    for row in (("name", "power"), ("Ant", 1), ("Bee", 2), ("Cat", 3)):
        book.active.append(row)
    book.save(tmp_path / "c.xlsx")
    studio = with_source(tmp_path, "c.xlsx", (tmp_path / "c.xlsx").read_bytes())
    ant, bee, _ = studio.identities()
    studio.type(ant, "power", "5", was="1")
    studio.edits.remove(bee)
    book = openpyxl.load_workbook(studio.game / "c.xlsx")
    book.active["B4"] = 9
    book.save(studio.game / "c.xlsx")
    assert [studio.edits.history.undo() for _ in range(2)] == ["removing Bee", "changing the power of Ant"]
    assert studio.cards() == [("Ant", "1"), ("Bee", "2"), ("Cat", "9")]


def test_undo_never_overwrites_a_newer_change_to_the_same_field(tmp_path):
    studio = with_source(tmp_path, "c.csv", GOBLINS)
    studio.type(studio.identities()[0], "power", "5", was="1")
    edit(studio.game / "c.csv", "5", "6")
    with pytest.raises(Problem, match="changed"):
        studio.edits.history.undo()
    assert studio.cards()[0] == ("Goblin", "6")


def test_german_is_shown_and_saved_as_the_translation(tmp_path):
    yaml = "name: T\nlanguages: [de]\ndecks: {main: [{name: Bow, text: Shoot., text_de: Schieße., cost: 1}]}"
    studio = Studio(write_game(tmp_path / "g", yaml))
    studio.session.options = Options(tmp_path / "o", language="de")
    (key,) = studio.identities()
    assert studio.session.state["items"][0]["fields"]["text"] == "Schieße."
    studio.type(key, "text", "Ziele.", was="Schieße.", language="de")
    studio.type(key, "name", "Bogen", was="Bow", language="de")
    assert (studio.game / "game.yaml").read_text("utf-8") == yaml.replace("Schieße", "Ziele")
    assert studio.identities() == [key] and studio.session.state["items"][0]["name"] == "Bogen"
