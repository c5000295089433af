"""Each value knows the bytes, or the cell, that it was typed in."""

import pytest
from support import write_game

from cardgen.base.diagnostics import Report
from cardgen.load.game import load_game

GAME = """name: Café
x-shared: &shared {cost: 2}
decks:
  main:
    defaults: {type: Crew}
    cards:
      - name: "Señor \\"Fox\\""   # sly
        <<: *shared
        art: &fox fox
        text: |
          One
          Two

      - {name: Cub, art: *fox}
"""


def designs(path):
    game = load_game(path, report := Report())
    assert not report.count("error")
    return next(game.components()).designs


def typed(path, design, key):
    span = design.origin_of(key).span
    return path.read_bytes()[span.start : span.end]


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("cp1252", "\r\n")])
def test_a_yaml_value_has_its_own_bytes(tmp_path, encoding, ending):
    (path := tmp_path / "game.yaml").write_bytes(GAME.replace("\n", ending).encode(encoding))
    fox, cub = designs(path)
    found = [typed(path, fox, key).decode(encoding) for key in ("name", "cost", "type", "art", "text")]
    assert found == ['"Señor \\"Fox\\""', "2", "Crew", "fox", f"|{ending}          One{ending}          Two"]
    assert [key for key in fox.fields if fox.inherits(key)] in (["type", "cost"], ["cost", "type"])
    assert cub.inherits("art") and not cub.inherits("name")


def test_a_json_value_has_its_own_bytes(tmp_path):
    (path := tmp_path / "a.json").write_text('[{"name": "é\\n", "cost": 1.50},\n {"name": "B"}]', "utf-8")
    first, second = designs(path)
    assert [typed(path, first, key).decode() for key in ("name", "cost")] == ['"é\\n"', "1.50"]
    assert second.origin_of("name").line == 2


def test_a_tables_value_has_its_cell(tmp_path):
    table = 'My deck\n\nname,text,cost\nA,"two\nlines",1\nB,,2\n'
    game = write_game(tmp_path, "name: T\ndecks: {d: {defaults: {type: x}, source: a.csv}}", {"a.csv": table})
    second = designs(game / "game.yaml")[1]
    assert (second.origin_of("cost").line, second.origin_of("cost").cell[1:]) == (6, (5, "C"))
    assert second.inherits("type") and not second.inherits("cost")
