"""Expansions, documents, diagrams and new parts, in the studio."""

import io

import pypdf
import pytest
from serving import RefusedError, serving
from support import cardgen, edit, write_game

GAME = """name: T
decks: {main: {cards: [{name: Ant, count: 2}, {name: Holly, set: Frost}]}}
expansions: {frost: {name: First Frost, where: {set: Frost}}}
"""


@pytest.mark.long
def test_an_expansion_is_shown_written_for_and_printed_by_itself(tmp_path):
    game = write_game(tmp_path / "g", GAME)
    with serving(game) as studio:
        assert [card["soldIn"] for card in studio.settled()["items"]] == ["", "First Frost"]
        studio.ask("set_expansion", expansion="frost")
        studio.ask("start_rulebook")
        assert studio.ask("start_document", title="Odd cases") == "odd-cases.md"
        with pytest.raises(RefusedError, match=r"odd-cases\.md already"):
            studio.ask("start_document", title="Odd Cases")
        view = studio.settled()
        assert [card["soldIn"] for card in view["items"]] == ["the base game", ""]
        assert [book["file"] for book in view["books"]] == ["frost-rules.md", "odd-cases.md"]
        (added,) = studio.ask("add_cards", deck="card/main", count=1)
        assert next(card for card in studio.view["items"] if card["key"] == added)["fields"]["set"] == "Frost"
        studio.ask("undo")
        assert len(studio.ask("rulebook", pdf="odd-cases.pdf", changes=[])["documents"][0]["pages"]) == 1

        files = studio.run("build")["files"]
        assert [file["name"] for file in files if file["how"]] == ["cards.pdf", "rules.pdf", "odd-cases.pdf"]
        words = pypdf.PdfReader(io.BytesIO(studio.request(f"/{files[0]['address']}")[1])).pages[0].extract_text()
        assert "Holly" in words and "Ant" not in words

        studio.ask("set_expansion", expansion="")
        assert studio.settled()["books"] == [] and studio.live.jobs.latest == {}
        edit(game / "odd-cases.md", "cases", "{{ nope }}")
        (problem,) = studio.settled(lambda view: view["findings"]["errors"])["findings"]["problems"]
        assert problem["file"] == "odd-cases.md"


@pytest.mark.long
def test_a_new_mat_is_ready_to_be_drawn_on(tmp_path):
    with serving(write_game(tmp_path / "g", GAME)) as studio:
        studio.ask("add_part", part="mat", name="My mat")
        view = studio.settled()
        mat = next(card for card in view["items"] if card["name"] == "My mat")
        assert studio.ask("layout_file", key=mat["key"], side="front")["kind"] == "drawn"
        assert view["findings"]["problems"] == []


@pytest.mark.long
def test_a_drawing_is_fitted_to_a_new_size_and_an_earlier_one_is_offered_again(tmp_path):
    cardgen("new", tmp_path / "g")
    with serving(tmp_path / "g") as studio:
        key = studio.identities()[0]
        studio.ask("use_layout", deck="card/main", side="front", name="light")
        assert "own card.svg" in [each["name"] for each in studio.ask("ready_layouts", deck="card/main", side="front")]
        studio.ask("use_layout", deck="card/main", side="front", name="own card.svg")
        studio.ask("set_setting", path=["decks", "main", "size"], value="tarot")
        asked = {"key": key, "side": "front", "selected": [], "pixels": 100}
        text = studio.ask("layout_file", key=key, side="front")["text"]
        (fault,) = studio.ask("layout", text=text, steps=[], **asked)["faults"]
        assert fault["code"] == "template-size" and "Fit it to this size" in fault["hint"]
        fitted = studio.ask("layout", text=text, steps=[{"do": "refit"}], **asked)
        window = next(each["box"] for each in fitted["objects"] if each["title"] == "Window")
        assert fitted["faults"] == [] and window["cx"] == pytest.approx(fitted["size"][0] / 2, abs=0.05)
        assert studio.ask("sketch", key=key, fields={"lore": " "}, side="front", pixels=50)["faults"] == [fault]


@pytest.mark.long
def test_a_game_from_a_spreadsheet_is_offered_layouts_and_not_code(tmp_path):
    (tmp_path / "c.csv").write_text("name\nAnt\n")
    cardgen("new", tmp_path / "g", "--from", tmp_path / "c.csv")
    edit(tmp_path / "g/templates/back.svg", "<svg", "<!-- mine --><svg")
    with serving(tmp_path / "g") as studio:
        (ant,) = studio.identities()
        kinds = [studio.ask("layout_file", key=ant, side=side)["kind"] for side in ("front", "back")]
    assert kinds == ["general", "programmed"]


@pytest.mark.long
def test_a_diagram_shows_the_very_card_that_was_chosen(tmp_path):
    twins = (
        "name: T\ndecks: {a: {back: back.svg, cards: [{name: Ant}]}, b: {cards: [{name: Ant}, {name: Ant, cost: 2}]}}"
    )
    game = write_game(tmp_path / "g", twins)
    with serving(game) as studio:
        first, second, third = studio.identities()
        assert studio.ask("picture_link", key=first, side="back") == "back:a"
        link = studio.ask("picture_link", key=second, side="front")
        assert link == "face:b/Ant"
        with pytest.raises(RefusedError, match="can't be told from another"):
            studio.ask("picture_link", key=third, side="front")

        started = studio.ask("start_diagram", title="Set-up", isWide=True)
        assert started == {"file": "diagrams/set-up.svg", "markdown": '![](<diagrams/set-up.svg> "wide")'}
        steps = [
            {"do": "add", "kind": "component", "content": link, "trueSize": [60, 90]},
            {"do": "assign", "name": "pile", "value": "3"},
            *({"do": "add", "kind": kind, "content": ""} for kind in ("arrow", "callout", "callout")),
            {"do": "lengthen", "height": 50},
        ]
        text = studio.ask("layout_file", key=started["file"], side="front")["text"]
        drawn = studio.ask("layout", key=started["file"], side="front", text=text, selected=[], steps=steps, pixels=200)
        objects = {each["title"]: each for each in drawn["objects"]}
        assert drawn["faults"] == [] and drawn["size"] == [184, 50] and objects["Background"]["box"]["height"] == 50
        assert objects["b/Ant"]["settings"]["pile"] == "3" and objects["b/Ant"]["box"]["width"] == pytest.approx(18)
        assert {"Arrow", "Callout 1", "Callout 2"} <= set(objects)
        with pytest.raises(RefusedError, match="own text files"):
            studio.ask("layout_file", key="diagrams/../../other.svg", side="front")
