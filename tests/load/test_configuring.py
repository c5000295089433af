"""`api.configure` and `api.settings`: any setting is changed where it is typed, and no other byte is."""

import json
import random

import pytest
import yaml
from support import GAMES, contents_of, copy_game, sweep, write_game

from cardgen import api
from cardgen.base.diagnostics import Problem
from cardgen.game.plain import plain
from cardgen.load.edits.configuring import configure
from cardgen.load.edits.editor import Editor

GAME = """\
# My game
Name: T   # title
include: more.yaml
tables:
  rules: {hand: &hand 5, draw: 1}
  words: &words
    Guard: {color: &blue navy, reminder: Block.}
    Swift: {color: *blue}
keywords:
  <<: *words
  Slow: Wait a turn.   # short
decks:
  main:
    Size: poker   # usual
    hand: *hand
    cards:
      - name: Ace
        # the best
      - King

  flat: [One, Two]
  bare:
  - Three
checks:
  - {field: name, where: &aces {name: Ace}, required: yes}
  - {copies: 4, where: *aces}
"""
MORE = "decks:\n  extra: {cards: [Joker]}\nchecks:\n  - nouns: [card]\n"


def typed(game):
    return {name: (game / name).read_bytes().decode() for name in ("game.yaml", "more.yaml")}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("path", "value", "changes"),
    [
        ("name", "A: B", {"Name: T ": 'Name: "A: B" '}),
        ("decks main size", "tarot", {"poker": "tarot"}),
        ("decks main size", None, {"    Size: poker   # usual\n": ""}),
        ("decks main draw", 2, {"      - King\n": "      - King\n    draw: 2\n"}),
        ("decks main hand", 6, {"*hand": "6", "&hand ": ""}),
        ("tables rules hand", 6, {"&hand 5": "&hand 6"}),
        ("tables rules hand", None, {"hand: &hand 5, ": "", "*hand": "5"}),
        ("decks main cards 1 cost", 1, {"- King": "- {name: King, cost: 1}"}),
        ("decks main cards 0 name", "Top", {"- name: Ace": "- name: Top"}),
        ("decks main cards 2", {"name": "Q", "text": "a\nb"}, {"King\n": "King\n      - name: Q\n        text: |\n          a\n          b\n"}),
        ("decks main cards", [{"name": "Ace"}, "Jack", "King"], {"      - King": "      - Jack\n      - King"}),
        ("decks flat size", "mini", {"[One, Two]": "{cards: [One, Two], size: mini}"}),
        ("decks bare size", "mini", {"  - Three\n": "    cards:\n    - Three\n    size: mini\n"}),
        ("decks flat", None, {"  flat: [One, Two]\n": ""}),
        ("decks extra size", "mini", {"[Joker]}": "[Joker], size: mini}"}),
        ("decks extra", None, {"decks:\n  extra: {cards: [Joker]}\n": ""}),
        ("checks 2 nouns", ["card", "turn"], {"[card]": "[card, turn]"}),
        ("checks 3", {"avoid": ["gold"]}, {"[card]\n": "[card]\n  - avoid: [gold]\n"}),
        ("checks 1 where name", "King", {"*aces": "{name: King}"}),
        ("keywords Slow reminder", "Rest.", {"Wait a turn.": "Rest."}),
        ("keywords Slow bold", False, {"Wait a turn.": "{reminder: Wait a turn., bold: no}"}),
        ("keywords Guard reminder", "Stop.", {"Block.": "Stop."}),
        ("keywords Guard", None, {"    Guard: {color: &blue navy, reminder: Block.}\n": "", "*blue": "navy"}),
        ("style colour", "#102030", {"*aces}\n": '*aces}\nstyle:\n  color: "#102030"\n'}),
        ("decks main", {"size": "mini", "cards": [{"name": "Ace"}, "King"]}, {"poker": "mini", "    hand: *hand\n": "", "&hand ": ""}),
    ],
)  # fmt: skip
def test_only_the_setting_changes(tmp_path, newline, path, value, changes):
    expected = {"game.yaml": GAME, "more.yaml": MORE}
    for name, text in expected.items():
        (tmp_path / name).write_bytes(text.replace("\n", newline).encode())
        for old, new in changes.items():
            expected[name] = expected[name].replace(old, new)
    api.configure(tmp_path, [int(step) if step.isdigit() else step for step in path.split()], value)
    assert typed(tmp_path) == {name: text.replace("\n", newline) for name, text in expected.items()}


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["style", "font"], "Cinzel"),
        (["tokens", "coins"], {"size": "15mm", "items": [{"name": "One", "count": 3}]}),
        (["boards", "sea"], {"grid": {"cell": 20, "map": "a b\nb a", "legend": {"a": "sea", "b": {"kind": "land"}}}}),
        (["decks", "main", "expect", "name", "Ace"], 1),
        (["icons", ":gold:"], "two-coins"),
    ],
)
def test_removing_what_was_added_leaves_the_files_as_they_were(tmp_path, path, value):
    game = write_game(tmp_path, GAME, {"more.yaml": MORE})
    assert [file.name for file in api.configure(game, path, value).files] == ["game.yaml"]
    assert api.settings(game, path)["value"] == json.loads(json.dumps(value), parse_int=str)
    api.configure(game, path[:4] if "expect" in path else path, None)
    assert typed(game) == {"game.yaml": GAME, "more.yaml": MORE}


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        (["decks", "main", "sise"], "mini", '"sise" is not a setting of decks/main'),
        (["decks", "main", "size"], "pocker", "pocker"),
        (["decks", "mian", "size"], "mini", "is empty"),
        (["decks", "main", "cards", 5], "X", "has no item 5"),
        (["checks", 3], {"feild": "x"}, "kind of check"),
        (["checks", 0, "min"], "few", "a number is needed"),
        (["name"], None, "has no name"),
        (["name"], object(), "only text"),
        ("name", "X", "must be a list"),
        ([], {}, "say which setting"),
    ],
)
def test_a_wrong_setting_is_refused_and_changes_nothing(tmp_path, path, value, said):
    game = write_game(tmp_path, GAME, {"more.yaml": MORE})
    with pytest.raises(api.CardgenError, match=said):
        api.configure(game, path, value)
    assert typed(game) == {"game.yaml": GAME, "more.yaml": MORE}


def test_a_game_that_cannot_be_read_can_be_mended(tmp_path):
    game = write_game(tmp_path, "name: T\n")
    api.configure(game, ["decks", "main", "cards", 0], "Ace")
    assert (game / "game.yaml").read_text() == "name: T\ndecks:\n  main:\n    cards: [Ace]\n"


def test_a_block_that_is_removed_is_written_out_where_it_was_merged_in(tmp_path):
    yaml = "name: T\ntables:\n  a: 1\n  base: &base\n    cost: 2\ndecks:\n  main:\n    - <<: *base\n      name: Ace\n"
    api.configure(write_game(tmp_path, yaml), ["tables", "base"], None)
    game = api.load(tmp_path)
    assert list(game.tables) == ["a"] and game.decks["main"].cards[0].fields == {"name": "Ace", "cost": "2"}


def test_a_game_in_json_stays_json(tmp_path):
    (tmp_path / "g.json").write_text('{"name": "T", "decks": {"main": ["A"]}}')
    api.configure(tmp_path / "g.json", ["decks", "main", "hand"], 3)
    assert json.loads((tmp_path / "g.json").read_text())["decks"] == {"main": {"cards": ["A"], "hand": 3}}


def test_a_form_has_every_setting_with_its_kind_its_choices_and_its_value(tmp_path):
    game = write_game(tmp_path, GAME, {"more.yaml": MORE})
    deck = {field["path"][-1]: field for field in api.settings(game, ["decks", "main"])["fields"]}
    assert (deck["size"]["kind"], deck["size"]["value"], deck["size"]["line"]) == ("size", "poker", 14)
    assert "tarot" in deck["size"]["choices"] and (deck["draw"]["value"], deck["draw"]["default"]) == (None, "1")
    assert [deck[key]["kind"] for key in ("cards", "costs", "list", "back")] == ["cards", "block", "named", "template"]
    checks = api.settings(game, ["checks"])
    assert [check["fields"][-1]["path"][-1] for check in checks["fields"]] == ["allow", "copies", "nouns"]
    assert len(checks["additions"]) == 16 and checks["additions"][0]["path"] == ("checks", 3)
    (box,) = api.settings(game, ["boxes"])["additions"]
    holds = next(field for field in box["fields"] if field["label"] == "Holds")
    assert holds["additions"][0]["choices"] == ("main", "flat", "bare", "extra")


def paths_in(node, path=()):
    if path:
        yield path
    if not isinstance(node, str):
        for key, each in node.items() if isinstance(node, dict) else enumerate(node):
            yield from paths_in(each, (*path, key))


def at(node, path):
    for step in path:
        node = node[step]
    return node


def random_value(chance, depth=0):
    kind = chance.randrange(4 if depth < 2 else 2)
    if kind < 2:
        return chance.choice(
            ["7", "no", "a: b", "# x", "two\nlines", 'é ’ "q"', "- x", "{x}", "", "[1]", "long " * 20 + "."]
        )
    values = [random_value(chance, depth + 1) for _ in range(chance.randrange(4))]
    return values if kind == 2 else {f"k{number}": value for number, value in enumerate(values)}


@pytest.mark.parametrize("name", sweep(reversed(GAMES)))
def test_random_settings_of_the_five_games_read_back_and_undo(tmp_path, name):
    game, chance = copy_game(name, tmp_path), random.Random(name)
    original, editor, done = contents_of(game), Editor(game / "game.yaml"), 0
    for _ in range(30):
        settings = plain(editor.version.settings)
        path = chance.choice([path for path in paths_in(settings) if path[0] == "tables" and len(path) > 1])
        value = chance.choice([None, random_value(chance), random_value(chance)])
        try:
            configure(editor, path, value)
        except Problem as refused:
            assert refused.code != "read-only" or "others share" in refused.message, (path, value)
            continue
        done += 1
        after = plain(editor.version.settings)
        if value is None:
            assert len(at(after, path[:-1])) == len(at(settings, path[:-1])) - 1
        else:
            assert at(after, path) == value
    editor.save()
    assert done > 5 and all(yaml.compose(file.read_text("utf-8")) for file in game.glob("*.yaml"))
    editor.changes.reversed().save()
    assert contents_of(game) == original
