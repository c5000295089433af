"""Expansions and further documents, in the studio."""

import io

import pypdf
import pytest
from serving import RefusedError, serving
from support import edit, write_game

GAME = """name: T
decks: {main: {cards: [{name: Ant, count: 2}, {name: Holly, set: Frost}]}}
expansions: {frost: {name: First Frost, where: {set: Frost}}}
"""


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


def test_a_new_mat_is_ready_to_be_drawn_on(tmp_path):
    with serving(write_game(tmp_path / "g", GAME)) as studio:
        studio.ask("add_part", part="mat", name="My mat")
        view = studio.settled()
        mat = next(card for card in view["items"] if card["name"] == "My mat")
        assert studio.ask("layout_file", key=mat["key"], side="front")["kind"] == "drawn"
        assert view["findings"]["problems"] == []
