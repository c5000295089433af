"""Printing and the other commands, from the studio."""

import io

import pypdf
import pytest
from serving import RefusedError, serving, typed, wait_for
from support import edit, write_game

from cardgen.commands.table import COMMANDS
from cardgen.options import options_of
from cardgen.studio.advice import hint_for, in_studio_words
from cardgen.studio.tasks import TASKS

GAME = """name: T
decks: {main: {back: back.svg, cards: [{name: Ant, cost: 1, count: 10}, {name: Bee, cost: 2}]}}
tokens: {coins: {items: [Coin]}}
"""
HUT = '\npieces: {hut: {parts: {walls: {profile: "0,0 20,0 20,15 0,15", width: 20}}}}'
LETTER = (215.9, 279.4)


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "g", GAME, {"rules.md": "Draw a card.\n"})


def test_every_command_and_choice_is_offered_somewhere():
    assert set(COMMANDS) - {task.command for task in TASKS.values()} == {
        "new",
        "icons",
        "check",
        "diff",
        "versions",
        "translate",
        "layout",
    }
    for command in {task.command for task in TASKS.values()}:
        offered = {
            name for task in TASKS.values() if task.command == command for name in (*task.options(), *task.chosen)
        }
        assert set(options_of(command)) - offered <= {"out", "language", "expansion", "replay"}, command


def test_advice_names_no_command_or_flag():
    said = in_studio_words("choose a larger --paper. When the swap is made, run `cardgen printed`.")
    assert said == "choose a larger “Paper”. When the swap is made, choose “I have printed this”."
    assert in_studio_words("Run `cardgen printed --undo`") == "Choose “Take that back”"
    assert in_studio_words("use `cardgen new DIR --play`") == "use `cardgen new DIR --play`"


def test_a_hint_is_chosen_by_its_code_whatever_its_words():
    assert "Fit it to this size" in hint_for("template-size", "any words at all")
    assert hint_for("too-large", "make its page larger") == "make its page larger"


@pytest.mark.long
def test_the_preview_follows_the_choices_for_each_way_of_cutting(game):
    edit(game / "game.yaml", "\ntokens", f"{HUT}\ntokens")
    with serving(game) as studio:

        def pages(task, **choices):
            preview = studio.ask("print_preview", task=task, choices=choices)
            assert preview["errors"] == 0 and studio.picture(preview["documents"][-1]["pages"][0]["picture"])
            return {document["name"]: document["pages"] for document in preview["documents"]}

        usual = pages("build", paper="letter")
        assert list(usual) == ["cards.pdf", "tokens.pdf", "rules.pdf", "assembly.pdf"]
        assert [page["caption"] for page in usual["cards.pdf"]] == ["front", "back", "front", "back"]
        assert usual["cards.pdf"][0]["size"] == pytest.approx(LETTER)
        assert len(pages("build", backs="none", only=["Bee"])["cards.pdf"]) == 1
        assert pages("build", paper="letter", low_ink=True)["cards.pdf"][0] != usual["cards.pdf"][0]
        assert list(pages("cut", cut_format="dxf")) == ["assembly.pdf"]
        assert all(name.startswith("cut/silhouette/") for name in pages("silhouette", only=["Bee"]))
        assert pages("print-then-cut", only=["Coin"])["cut"][0]["caption"].endswith("in.png")
        with pytest.raises(RefusedError, match="is not a"):
            pages("build", paper="huge")
    assert not (game.parent / "out").exists()


@pytest.mark.long
def test_from_the_first_printing_to_a_reprint(game):
    with serving(game) as studio:
        studio.ask("set_printer", choices={"paper": "letter", "backs": "manual"})
    with serving(game) as studio:
        printer = studio.settled()["printer"]
        assert printer == {"paper": "letter", "backs": "manual"}
        assert studio.ask("since_printing", choices=printer)["state"] == "never printed"
        job = studio.run("build", **printer)
        cards, *_ = job["files"]
        assert [file["name"] for file in job["files"]] == ["cards.pdf", "tokens.pdf", "rules.pdf"]
        assert (
            "Print pages 1 to 2 on card stock, turn them over on the long edge, and print pages 3 to 4." in cards["how"]
        )
        status, pdf, _ = studio.request(f"/{cards['address']}", **{"X-Secret": ""})
        assert status == 200 and tuple(pypdf.PdfReader(io.BytesIO(pdf)).pages[0].mediabox[2:]) == (612, 792)
        assert studio.request(f"/files/{job['id']}/.cardgen-files.json")[0] == 404

        assert studio.run("printed", name="Club")["state"] == "done" and not studio.job("build")["isOutdated"]
        same = studio.ask("since_printing", choices=printer)
        assert same["state"] == "compared" and [version["name"] for version in same["versions"]] == ["Club"]
        assert [same[part] for part in ("changes", "pages", "others", "oldNames", "caveats")] == [[]] * 5
        studio.save(typed(studio.identities()[0], "cost", "5", "1"))
        wait_for(lambda: studio.job("build")["isOutdated"])
        (change,) = studio.ask("since_printing", choices=printer)["changes"]
        assert (change["name"], change["print"], change["pull"]) == ("Ant", 10, 10)
        assert len({studio.picture(name) for _, name in change["pictures"]}) == 2
        ant = next(face for face in studio.ask("printed_version", name="Club") if face["name"] == "Ant")
        assert ant["front"] == change["pictures"][0][1] and studio.picture(ant["front"])
        reprint = studio.run("changed", **printer)
        assert [file["name"] for file in reprint["files"]] == ["changed.pdf"] and "`" not in "".join(reprint["remarks"])


@pytest.mark.long
def test_a_failed_job_says_why(game):
    edit(game / "game.yaml", "cost: 2", 'text: "{rabit}"')
    with serving(game) as studio:
        job = studio.run("itch")
    assert job["state"] == "failed" and [fault["code"] for fault in job["faults"]] == ["unknown-icon"]


@pytest.mark.long
def test_a_job_shows_progress_holds_up_no_edit_and_can_be_cancelled(tmp_path):
    cards = "".join(f"C{number},Deal {number} damage.\n" for number in range(120))
    game = write_game(tmp_path / "g", "name: T\ndecks: {main: {source: c.csv}}", {"c.csv": f"name,text\n{cards}"})
    with serving(game) as studio:
        studio.start("png", dpi=1200)
        with pytest.raises(RefusedError, match="still at work"):
            studio.start("build")
        wait_for(lambda: studio.job("png")["total"])
        studio.save(typed(studio.identities()[0], "name", "First", "C0"))
        assert studio.job("png")["state"] == "running"
        studio.ask("cancel_job")
        assert studio.finished("png")["state"] == "cancelled"
    assert not list((tmp_path / "out").glob("g/png/*.png"))
