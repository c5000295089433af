"""Parts are added to a game, and its maps painted, with no YAML typed."""

import pytest
from serving import serving, typed, upload
from support import write_game
from svgelements import Path

from cardgen import api

GAME = "name: T  # mine\ncards: [{name: Imp, type: Foe}]\ndecks: {main: [{name: Ant, cost: 1, text: Bite.}, {name: Bee, cost: 2}]}\n"


@pytest.mark.long
def test_every_part_can_be_added_sound_and_undone_to_the_byte(tmp_path):
    game = write_game(tmp_path / "g", GAME)
    with serving(game) as studio:
        parts = dict(studio.ask("parts_to_add"))
        paths = [studio.ask("add_part", part=part, name=f"My {part}") for part in parts]
        view = studio.settled()
        assert len(parts) == 12 and len(view["decks"]) == 14 and view["findings"]["errors"] == 0
        forms = studio.ask("settings", paths=paths)
        assert [next(each["value"] for each in form["fields"] if each["label"] == "Name") for form in forms] == [
            f"My {part}" for part in parts
        ]
        while studio.ask("undo"):
            pass
    assert (game / "game.yaml").read_text() == GAME


@pytest.mark.long
def test_a_deck_takes_a_spreadsheet_that_is_brought_in(tmp_path):
    game = write_game(tmp_path / "g", GAME)
    with serving(game) as studio:
        studio.ask("use_source", path=["decks", "main", "source"], table=upload("More cards.csv", "name\nCat\n"))
        assert sorted(card["name"] for card in studio.view["items"]) == ["Ant", "Bee", "Cat"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("grid", "cells"),
    [
        ("map: [a a a, a a a]", ["0 1", "1 2"]),
        ("map: [aaa, aaa]", ["0 1", "1 2"]),
        ("shape: hex, map: [a a, a a a]", ["0 1", "1 2"]),
        ("shape: flat hex, map: [a a a, a a a]", ["0 1", "1 2"]),
    ],
)
def test_the_cells_that_are_painted_are_those_under_the_pointer(tmp_path, grid, cells):
    game = write_game(
        tmp_path / "g", f"name: T\nboards: {{map: {{grid: {{cell: 20mm, {grid}, legend: {{a: land}}}}}}}}"
    )
    with serving(game) as studio:
        studio.identities()
        outlines = {cell["name"]: cell["outline"] for cell in studio.ask("board_map", board="board/map")["cells"]}
        assert studio.ask("paint_map", board="board/map", cells=cells, symbol="", newKind="sea") == "S"
        sea = [
            cell.rect for cell in studio.live.session.game.boards[0].layout.grid.cells if cell.fields["kind"] == "sea"
        ]
    painted = sorted(tuple(round(side, 2) for side in Path(outlines[name]).bbox()) for name in cells)
    assert painted == sorted(
        tuple(round(side, 2) for side in (rect.x, rect.y, rect.right, rect.bottom)) for rect in sea
    )


@pytest.mark.long
def test_a_map_grows_and_a_ring_of_hexes_is_painted_by_its_legend(tmp_path):
    boards = "{a: {grid: {cell: 20mm, map: [x y, x x], legend: {x: land, y: sea}}}, b: {grid: {shape: hex, cell: 20mm, radius: 1}}}"
    game = write_game(tmp_path / "g", f"name: T\nboards: {boards}")
    with serving(game) as studio:
        studio.ask("resize_map", board="board/a", rows=3, columns=3)
        first = studio.ask("board_map", board="board/b")["cells"][0]["name"]
        studio.ask("paint_map", board="board/b", cells=[first], symbol="", newKind="camp")
        grown, ring = (board.layout.grid for board in studio.live.session.game.boards)
    assert "".join(cell.symbol for cell in grown.cells) == "xyxxxxxxx"
    assert [cell.coordinate for cell in ring.cells if cell.fields["kind"] == "camp"] == [first]


@pytest.mark.long
def test_all_that_the_rulebooks_menu_inserts_can_be_printed(tmp_path):
    yaml = (
        GAME.replace("Ant, cost", """'The "Ant"', Hit Points: 4, items: 2, cost""")
        + "keywords: {Guard: First.}\ntokens: {my coins: {items: [Coin]}}"
    )
    game = write_game(tmp_path / "g", yaml)
    with serving(game) as studio:
        studio.ask("start_rulebook")
        first = studio.ask("read_file", name=studio.view["books"][0]["file"])
        offers = studio.ask("insertions")
        studio.save(typed("file", "rules.md", "\n\n".join(offer["text"] for offer in offers), first))
    assert {offer["now"] for offer in offers} >= {"4", "2", "Bite."}
    result = api.check(game, out=tmp_path / "out")
    assert [found for found in result.diagnostics if found.file.endswith(".md")] == []
