"""What the page is told is so: of problems, of pictures, and of what has changed."""

import asyncio
import io

import aiohttp
import pytest
from PIL import Image
from serving import SECRET, RefusedError, serving, typed
from support import edit, write_game

GAME = """name: T
decks:
  main:
    expect: 3
    cards:
      - {name: Ant, text: Bite., count: 2}
      - {name: Bee, text: Sting., tags: [small, loud]}
      - {name: Cat, count: 0}
boxes: {main: {holds: main}}
"""


def codes(findings):
    return [problem["fault"]["code"] for problem in findings["problems"] if problem["fault"]["severity"] == "error"]


@pytest.mark.long
def test_news_comes_by_itself_and_never_says_all_is_well_before_it_is_known(tmp_path):
    game = write_game(tmp_path / "g", GAME, {"rules.md": "Fine."})

    async def listen(studio):
        address = f"http://{studio.host}/news?game={studio.game}&secret={SECRET}"
        async with aiohttp.ClientSession() as http, http.ws_connect(address, origin=f"http://{studio.host}") as socket:
            await socket.receive_json()
            edit(game / "rules.md", "Fine", "{{ nope }}")
            heard = []
            while not heard or heard[-1][0]:
                if view := (await socket.receive_json(timeout=60))["game"]:
                    heard.append((view["isChecking"], view["findings"]["errors"]))
            return heard

    with serving(game) as studio:
        studio.settled()
        heard = asyncio.run(listen(studio))
    assert heard[0] == (True, 0) and heard[-1] == (False, 1)


@pytest.mark.long
def test_every_card_has_a_picture_and_words_that_can_be_read(tmp_path):
    with serving(write_game(tmp_path / "g", GAME)) as studio:
        view = studio.settled()
        _, bee, cat, _ = view["items"]
        assert len(Image.open(io.BytesIO(studio.picture(cat["front"]))).getcolors(1 << 24)) > 50
    assert (bee["fields"]["tags"], bee["lists"]) == ("small, loud", ["tags"])
    assert [deck["name"].endswith(" box") for deck in view["decks"]] == [False, True]


@pytest.mark.long
def test_a_broken_save_keeps_the_last_pictures_and_each_problem_has_a_way_there(tmp_path):
    game = write_game(tmp_path / "g", GAME)
    with serving(game) as studio:
        good = [card["front"] for card in studio.settled()["items"]]
        edit(game / "game.yaml", "decks:", "decks: [\n]]")
        view = studio.settled(lambda view: view["findings"]["errors"])
        assert [(card["front"], card["isStale"]) for card in view["items"]] == [(front, True) for front in good]
        assert all(map(studio.picture, good))
        assert studio.ask("since_printing", choices={})["state"] == "has errors"

        write_game(game, GAME.replace("count: 2", "count: 5").replace("Sting.", '"{rabit}"'))
        count, icon = studio.settled(lambda view: view["findings"]["errors"] == 2)["findings"]["problems"][:2]
    assert (count["setting"], count["cards"]) == (["decks", "main"], [])
    assert (icon["cards"], icon["field"]) == (["card/main/bee/1"], "text")


@pytest.mark.long
def test_all_errors_are_counted_though_not_all_are_listed(tmp_path):
    rows = "".join(f"C{number},many{number}\n" for number in range(554))
    with serving(
        write_game(tmp_path / "g", "name: T\ndecks: {main: {source: c.csv}}", {"c.csv": f"name,count\n{rows}"})
    ) as studio:
        findings = studio.settled()["findings"]
    assert findings["errors"] >= 554 and len(findings["problems"]) == 500


@pytest.mark.long
def test_another_editions_errors_are_counted_and_lead_to_their_own_card(tmp_path):
    yaml = "name: T\nlanguages: [de]\ndecks: {main: [{name: Ant, text: Bite.}, {name: Bee, text: Sting.}]}"
    words = {"Ant": "Ameise", "Bee": "Biene", "Bite.": "Beiß.", "Sting.": "Stich {rabit}."}
    po = "".join(f'msgid "{source}"\nmsgstr "{german}"\n\n' for source, german in words.items())
    with serving(write_game(tmp_path / "g", yaml, {"translations/de.po": po})) as studio:
        problems = studio.settled()["findings"]["problems"]
    (icon,) = (problem for problem in problems if problem["fault"]["code"] == "unknown-icon")
    assert (icon["language"], icon["cards"]) == ("de", ["card/main/bee/1"])


@pytest.mark.long
def test_a_damaged_print_record_is_listed(tmp_path):
    with serving(write_game(tmp_path / "g", GAME, {"printed.json": "{"})) as studio:
        (problem,) = (each for each in studio.settled()["findings"]["problems"] if each["fault"]["severity"] == "error")
    assert problem["file"] == "printed.json"


@pytest.mark.long
def test_unsaved_typing_is_checked_as_if_it_were_saved(tmp_path):
    game = write_game(tmp_path / "g", GAME, {"rules.md": "Fine."})
    with serving(game) as studio:
        ant = studio.identities()[0]
        assert codes(studio.ask("try_saving", changes=[typed(ant, "text", "Bite. " * 400, "Bite.")])) == [
            "text-overflow"
        ]
        assert codes(studio.ask("try_saving", changes=[typed(ant, "count", "9", "2")])) == ["deck-total"]
        rules = [typed("file", "rules.md", "{{ nope }}", "Fine.")]
        assert len(codes(studio.ask("try_saving", changes=rules))) == 1
        broken = studio.ask("rulebook", pdf="rules.pdf", changes=rules)
        assert (broken["documents"], broken["errors"]) == ([], 1)
        with pytest.raises(RefusedError, match="many"):
            studio.ask("try_saving", changes=[typed(ant, "count", "many", "2")])
        assert studio.settled()["findings"]["errors"] == 0 and (game / "game.yaml").read_text() == GAME
