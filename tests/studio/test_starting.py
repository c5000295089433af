"""The start page: examples, new games, and a spreadsheet that is tried before it is kept."""

import io

import openpyxl
import pytest
from PIL import Image
from serving import RefusedError, serving, upload
from support import GAMES

from cardgen import api


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "My games").mkdir()
    return tmp_path / "My games"


@pytest.mark.long
def test_a_new_game_goes_in_the_one_folder_under_any_name_and_is_listed(folder):
    with serving(folder) as studio:
        assert [game["name"] for game in studio.ask("start_page")["examples"]] == GAMES
        names = ["../../Öl & Salz: 2", "../../Öl & Salz: 2", "output"]
        made = [studio.ask("new_game", name=name, source="") for name in names]
        assert sorted(game["id"] for game in studio.ask("start_page")["own"]) == sorted(set(made))
        cover = studio.ask("cover", game=made[0])
        assert cover["name"] == names[0] and cover["faces"]
        with pytest.raises(RefusedError, match="no longer"):
            studio.ask("new_game", name="Copy", source=str(folder))
    assert {path.parent.parent for path in folder.parent.rglob("game.yaml")} == {folder} and len(made) == 3


@pytest.mark.long
def test_a_spreadsheet_is_seen_as_cards_and_nothing_is_written_until_it_is_kept(folder):
    book = openpyxl.Workbook()
    book.active.title = "Cards"
    for row in (
        ("Title", "How many", "Blurb", "Power", "Notes", "Art"),
        ("Ant", 2, "It bites hard, and again.", 3, "ask Jo", "My Ant.png"),
    ):
        book.active.append(row)
    sheet = book.create_sheet("Tokens")
    for row in (("Name", "Count"), ("Coin", 9)):
        sheet.append(row)
    saved, picture = io.BytesIO(), io.BytesIO()
    book.save(saved)
    Image.new("RGB", (900, 900), "teal").save(picture, "PNG")
    with serving(folder) as studio:
        trial = studio.ask(
            "try_spreadsheet",
            files=[upload("bug_wars.xlsx", saved.getvalue()), upload("My Ant.png", picture.getvalue())],
        )
        assert trial["name"] == "Bug Wars" and any("tokens" in remark for remark in trial["remarks"])
        studio.game = trial["id"]
        view = studio.settled()
        assert (
            view["isTrial"]
            and view["findings"]["errors"] == 0
            and [card["name"] for card in view["items"]] == ["Ant", "Coin"]
        )
        deck = view["decks"][0]["key"]

        def uses():
            return {column["label"]: column for column in studio.ask("column_uses", deck=deck)}

        assert [uses()[label]["use"] for label in ("Title", "Power", "Notes")] == ["name", "shown", "unshown"]
        for label, use in (("How many", "count"), ("Blurb", "text"), ("Power", "unshown")):
            studio.ask("use_column", deck=deck, field=uses()[label]["field"], use=use)
            assert uses()[label]["use"] == use
        assert list(folder.iterdir()) == [] and studio.ask("start_page")["own"] == []
        studio.ask("new_game", name="Bug Wars", source=trial["id"])
    (ant,) = next(iter(api.load(folder / "bug-wars").decks.values())).cards
    assert (ant.count, ant.fields["text"]) == (2, "It bites hard, and again.") and api.check(
        folder / "bug-wars", out=folder
    ).ok


@pytest.mark.parametrize("names", [["cards.numbers"], ["a.csv", "b.csv"], ["a.png"]])
def test_anything_but_one_spreadsheet_is_refused_with_what_to_do(folder, names):
    with serving(folder) as studio, pytest.raises(RefusedError, match="one spreadsheet"):
        studio.ask("try_spreadsheet", files=[upload(name, "name\nA\n") for name in names])
