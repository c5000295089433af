"""The terminal and the API are views of one table."""

import pickle

import pytest
from cards import pdf_text
from support import cardgen, contents_of, edit, write_game

from cardgen import api
from cardgen.commands.table import COMMANDS, run
from cardgen.options import flag_of, options_of

GAME = "name: T\ndecks: {main: [{name: Ace, cost: 1}, {name: King, cost: 3}]}\ntokens: {coins: {items: [Coin]}}"


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_game(tmp_path / "g", GAME)


@pytest.mark.parametrize("command", [*COMMANDS, "watch"])
def test_the_terminal_offers_each_declared_option(command):
    said = cardgen(*command.split(), "--help")
    assert [name for name in options_of(command) if flag_of(name) not in said] == []


def test_the_api_and_the_terminal_write_the_same_files(game, tmp_path):
    cardgen("export", "png", "g", "--dpi", 40, "--bleed", "--only", "Ace", "--out", "a")
    result = api.run("export png", "g", dpi=40, bleed=True, only="Ace", out="b")
    assert contents_of(tmp_path / "a/g") == contents_of(tmp_path / "b/g")
    assert result.ok and [path.name for path in result.files] == ["main-ace.png", "quantities.csv"]


def test_a_result_is_data_that_can_go_to_another_process(game):
    stats, build = (pickle.loads(pickle.dumps(run(name, game, {}))) for name in ("stats", "build"))
    assert [step["cost"] for step in stats.data["decks"][0]["cost_curve"]] == ["1", "3"]
    assert build.files[0].path.name == "cards.pdf" and [job.sides for job in build.files[0].jobs] == [("front",)]
    assert build.game.totals[-1][:4] == ("main", "card", 2, 2)


@pytest.mark.parametrize("stage", ["drawing", "writing tokens.pdf"])
def test_a_command_tells_its_progress_and_can_be_cancelled_with_nothing_changed(game, tmp_path, stage):
    heard = []
    api.build(game, progress=heard.append)
    assert api.Progress("drawing", 3, 3) in heard
    before = contents_of(tmp_path / "output/g", hidden=True)
    edit(game / "game.yaml", "Ace", "Two")

    def cancel(progress):
        if progress.doing == stage:
            raise api.Cancelled

    with pytest.raises(api.Cancelled):
        api.build(game, progress=cancel)
    assert contents_of(tmp_path / "output/g", hidden=True) == before and "Ace" in pdf_text(
        tmp_path / "output/g/cards.pdf"
    )


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: api.build("g", back_offset=(1, 1)), "--back-offset takes text"),
        (lambda: api.build("g", dpi="300"), "a whole number"),
        (lambda: api.build("g", dpi=5), "out of range"),
        (lambda: api.build("g", backs=2), "--backs takes text"),
        (lambda: api.build("g", only=[1]), "a list of texts"),
        (lambda: api.build("g", bleed="no"), "True or False"),
        (lambda: api.build("g", 7), "a path"),
        (lambda: api.build("g", papr="a4"), 'no option "papr"'),
        (lambda: api.check(7), "a path or a text"),
        (lambda: api.load([]), "a path or a text"),
        (lambda: api.run("biuld", "g"), "no command"),
        (lambda: api.run("translate", "g"), 'needs "code"'),
        (lambda: api.run("cut", "g", four_marks=True), "does nothing without --silhouette"),
        (lambda: api.check("g", command="pull"), "can't be checked"),
        (lambda: api.edit("g", "main", "Ace", {5: "v"}), "keys are their names"),
        (lambda: api.edit("g", "main", "Ace", {"cost": [1]}), "text or a number"),
    ],
)
def test_a_wrong_call_from_a_script_is_a_cardgen_error(game, call, said):
    with pytest.raises(api.CardgenError, match=said):
        call()


@pytest.mark.parametrize("command", ["cut --silhouette", "cut --print-then-cut"])
def test_check_can_be_asked_about_a_command_and_writes_nothing(game, tmp_path, command):
    assert "no problems" in cardgen("check", "g", "--for", command)
    write_game(game, "name: T\ndecks: {main: {size: 190x270mm, cards: [Ace]}}")
    cardgen("check", "g")
    assert "too-large" in cardgen("check", "g", "--for", command, status=1)
    assert not (tmp_path / "output").exists() and "too-large" in cardgen(*command.split(), "g", status=1)


def test_check_can_be_asked_about_a_booklet(game):
    (game / "rules.md").write_text("| Rule | Text |\n|---|---|\n| One | " + "word<br>" * 60 + "|")
    assert api.check(game).ok
    assert [found.code for found in api.check(game, command="build", booklet=True).diagnostics] == ["too-large"]


def test_among_many_files_those_with_backs_still_say_how_to_print_them(tmp_path):
    documents = {f"part{number}.md": "# Part\n" for number in range(12)}
    yaml = f"name: T\ndocuments: [{', '.join(documents)}]\ndecks: {{main: {{back: back.svg, cards: [{{name: A}}]}}}}"
    said = cardgen("build", write_game(tmp_path / "g", yaml, documents), "--out", tmp_path)
    assert "cards.pdf, 2 pages\n    print pages 1 to 2, on both sides" in said
    assert "wrote 12 more files in" in said
