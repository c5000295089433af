"""Typing belongs to its card and its language, and Undo works whatever else has happened to the files."""

from contextlib import ExitStack

import openpyxl
import pytest
from serving import RefusedError, serving, typed
from support import edit, write_game

from cardgen import api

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


@pytest.fixture
def game(tmp_path):
    return tmp_path / "g"


@pytest.fixture
def studio_on(game):
    with ExitStack() as stack:

        def start(yaml=None, files=None):
            stack.close()
            return stack.enter_context(serving(write_game(game, yaml, files) if yaml else game))

        yield start


def sourced(name, content):
    return f"name: T\ndecks: {{main: {{source: {name}}}}}", {name: content}


def cards(game):
    return [tuple(card.fields.values()) for card in api.load(game).decks["main"].cards]


@pytest.mark.long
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
def test_typing_follows_its_card(studio_on, game, old, new, restarts):
    studio = studio_on(*sourced("c.csv", GOBLINS))
    second = studio.identities()[1]
    edit(game / "c.csv", old, new)
    studio = studio_on() if restarts else studio
    studio.save(typed(second, "text", "Mine"))
    assert second in studio.identities()
    assert [card[1:] for card in cards(game) if "Mine" in card] == [("2", "Mine")]


def test_typing_for_a_card_that_has_gone_lands_on_no_other(studio_on, game):
    studio = studio_on(*sourced("c.csv", GOBLINS))
    second = studio.identities()[1]
    edit(game / "c.csv", "Goblin,2\n", "")
    with pytest.raises(RefusedError, match="no longer"):
        studio.save(typed(second, "text", "Mine"))


@pytest.mark.parametrize("rows", [GOBLINS, "name\nGoblin\nGoblin\nGoblin\n"])
def test_removing_twice_removes_one_and_undo_gives_it_its_identity_back(studio_on, rows):
    studio = studio_on(*sourced("c.csv", rows))
    first, *others = studio.identities()
    studio.ask("remove_cards", keys=[first])
    with pytest.raises(RefusedError, match="no longer"):
        studio.ask("remove_cards", keys=[first])
    assert studio.identities() == others and studio.view["removed"] == [first]
    studio.ask("undo")
    assert sorted(studio.identities()) == sorted([first, *others])


def test_several_cards_are_added_or_removed_as_one_step(studio_on, game):
    studio = studio_on(*sourced("c.csv", GOBLINS))
    first, _, third = studio.identities()
    studio.ask("remove_cards", keys=[first, third])
    added = studio.ask("add_cards", deck="card/main", count=2)
    assert cards(game) == [("Goblin", "2"), ("New card",), ("New card 2",)] and studio.identities()[1:] == added
    assert [studio.ask("undo") for _ in range(3)] == ["adding 2 cards", "removing 2 cards", ""]
    assert (game / "c.csv").read_text() == GOBLINS


@pytest.mark.parametrize(("old", "new"), [("power: 1", "power: 7"), ("power: 3", "power: 8"), ("T\n", "Game\n# Hi\n")])
def test_a_removal_is_undone_and_redone_round_a_change_made_elsewhere(studio_on, game, old, new):
    studio, file = studio_on(YAML), game / "game.yaml"
    studio.ask("remove_cards", keys=studio.identities()[1:2])
    edit(file, old, new)
    without = file.read_text()
    assert studio.ask("undo") == "removing Goblin" and file.read_text() == YAML.replace(old, new)
    studio.ask("redo")
    assert file.read_text() == without


def test_a_change_to_its_neighbour_never_lands_on_the_card_that_comes_back(studio_on, game):
    studio = studio_on(YAML.replace("  # the best", ""))
    studio.ask("remove_cards", keys=studio.identities()[1:2])
    edit(game / "game.yaml", "Goblin\n      power: 3", "Imp\n      power: 3")
    studio.ask("undo")
    assert cards(game) == [("Goblin", "1"), ("Goblin", "2"), ("Imp", "3")]


@pytest.mark.long
def test_steps_in_a_workbook_are_undone_after_another_program_has_saved_it(studio_on, game, tmp_path):
    book = openpyxl.Workbook()
    for row in (("name", "power"), ("Ant", 1), ("Bee", 2), ("Cat", 3)):
        book.active.append(row)
    book.save(tmp_path / "c.xlsx")
    studio = studio_on(*sourced("c.xlsx", (tmp_path / "c.xlsx").read_bytes()))
    ant, bee, _ = studio.identities()
    studio.save(typed(ant, "power", "5", was="1"))
    studio.ask("remove_cards", keys=[bee])
    book = openpyxl.load_workbook(game / "c.xlsx")
    next(row for row in book.active.rows if row[0].value == "Cat")[1].value = 9
    book.save(game / "c.xlsx")
    assert [studio.ask("undo") for _ in range(2)] == ["removing Bee", "changing the power of Ant"]
    assert cards(game) == [("Ant", "1"), ("Bee", "2"), ("Cat", "9")]


def test_undo_never_overwrites_a_newer_change_to_the_same_field(studio_on, game):
    studio = studio_on(*sourced("c.csv", GOBLINS))
    studio.save(typed(studio.identities()[0], "power", "5", was="1"))
    edit(game / "c.csv", "5", "6")
    with pytest.raises(RefusedError, match="changed"):
        studio.ask("undo")
    assert cards(game)[0] == ("Goblin", "6")


def test_german_is_shown_and_saved_as_the_translation(studio_on, game):
    yaml = "name: T\nlanguages: [de]\ndecks: {main: [{name: Bow, text: Shoot., text_de: Schieße., cost: 1}]}"
    studio = studio_on(yaml)
    (key,) = studio.identities()
    studio.ask("set_language", language="de")
    (card,) = studio.view["items"]
    assert (card["fields"]["text"], card["originals"]) == ("Schieße.", {"name": "Bow", "text": "Shoot."})
    studio.save(
        typed(key, "text", "Ziele.", "Schieße.", "de"),
        typed(key, "name", "Bogen", "Bow", "de"),
        typed(key, "cost", "2", "1"),
    )
    assert (game / "game.yaml").read_text("utf-8") == yaml.replace("Schieße", "Ziele").replace("1", "2")
    assert studio.identities() == [key] and studio.view["items"][0]["name"] == "Bogen"


def test_a_text_file_keeps_its_line_ends_and_what_was_changed_elsewhere_in_it(studio_on, game):
    studio = studio_on(YAML, {"rules.md": "\ufeffOne.\r\n\r\nTwo.\r\n".encode()})
    was = studio.ask("read_file", name="rules.md")
    (game / "rules.md").write_bytes("\ufeffOne.\r\n\r\nTheirs.\r\n".encode())
    studio.save(
        typed("file", "rules.md", was.replace("One", "Mine é"), was), typed(studio.identities()[0], "power", "4", "1")
    )
    assert (game / "rules.md").read_bytes() == "\ufeffMine é.\r\n\r\nTheirs.\r\n".encode()
    with pytest.raises(RefusedError, match="changed by another program"):
        studio.save(typed("file", "rules.md", was.replace("Two", "Three"), was))
    assert studio.ask("undo") == "2 changes" and (game / "game.yaml").read_text() == YAML


@pytest.mark.long
def test_a_game_that_cannot_be_read_is_mended_in_its_own_file(studio_on):
    broken = YAML.replace("decks:", "decks: [\n]]")
    studio = studio_on(broken)
    (problem,) = studio.settled()["findings"]["problems"]
    assert (problem["file"], problem["opensAsText"]) == ("game.yaml", True)
    studio.save(typed("file", "game.yaml", YAML, broken))
    assert len(studio.settled()["items"]) == 3
