"""The one declaration of the settings, against the published JSON Schema and the manual."""

import json
import re

import jsonschema
import pytest
import yaml
from support import GAMES, ROOT, faults, write_game

from cardgen.game.schema.json_schema import game_schema

SCHEMA = json.loads(game_schema())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
FILES = [ROOT / "templates/starter/game.yaml", ROOT / "tests/released/everything/game.yaml"]
FILES += [ROOT / "decks" / game / "game.yaml" for game in GAMES]


def as_an_editor_reads(text):
    """Unlike YAML 1.1, it takes `on` for a word, and a `?` for part of one."""
    text = re.sub(r"\bon:", '"on":', text).replace("?,", ",")
    return json.loads(json.dumps(yaml.safe_load(text), default=str))


def settings():
    """A card's own fields, which have many spellings, are not among them."""
    for block in (SCHEMA, *SCHEMA["definitions"].values()):
        yield from block.get("properties", {}).items() if block.get("additionalProperties") is False else ()


def test_the_published_schema_is_current():
    assert (ROOT / "docs/game.schema.json").read_text("utf-8") == game_schema()


def test_every_setting_has_a_description_and_is_in_the_manual():
    manual = "\n".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    code = "\n".join(re.findall(r"(?s)```yaml.*?```|`[^`\n]+`", manual))
    assert len(list(settings())) > 150
    assert [key for key, each in settings() if not each.get("description")] == []
    assert {key for key, _ in settings() if not re.search(rf"`{key}[`:]|\b{key}: ", code)} == set()


def test_a_choice_lists_its_options_for_an_editor_to_offer():
    shape = SCHEMA["definitions"]["TokenSettings"]["properties"]["shape"]
    assert shape["anyOf"][0] == {"enum": ["round", "square", "hex", "standee"]}
    takes = jsonschema.Draft7Validator(shape).is_valid
    assert [takes(each) for each in ("hex", "Hexagon", None, "oval", 3)] == [True, True, True, False, False]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.parent.name)
def test_it_accepts_real_games(file):
    VALIDATOR.validate(as_an_editor_reads(file.read_text("utf-8")))


@pytest.mark.parametrize(
    ("deck", "is_sound"),
    [
        ("{Size: Poker, CARDS: [A]}", True),
        ("{x-note: [1], back: , cards: [{Name: A, Qty: '2', colour: red}]}", True),
        ("{cards: {source: c.csv}}", True),
        ("{cards: {source: c.csv, shet: A}}", False),
        ("{templte: a.svg, cards: [A]}", False),
        ("{cards: [{name: A, count: two}]}", False),
        ("{size: [1, 2], cards: [A]}", False),
    ],
)
def test_it_agrees_with_the_loader(tmp_path, deck, is_sound):
    text = f"Name: T\nstyle: {{colour: red}}\ndecks: {{main: {deck}}}"
    assert (
        VALIDATOR.is_valid(as_an_editor_reads(text))
        == is_sound
        == (faults(write_game(tmp_path, text, {"c.csv": "name\nA"})) == [])
    )
