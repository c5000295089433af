"""The docs against the product."""

import re
import shlex

import pytest
import typer
from cards import pdf_text
from support import INPUTS, ROOT, cardgen, faults, sweep

from cardgen.cli import application

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (ROOT / "docs" / page).read_text("utf-8"))


def commands(group, words="cardgen"):
    yield words, group
    for name, command in getattr(group, "commands", {}).items():
        yield from commands(command, f"{words} {name}")


def test_every_command_and_flag_is_in_the_manual():
    found = list(commands(typer.main.get_command(application())))
    flags = {flag for _, command in found for option in command.params for flag in option.opts if flag.startswith("--")}
    assert len(flags) > 20
    assert [
        words for words in (*(words for words, _ in found), *flags) if not re.search(rf"{words}(?![\w-])", MANUAL)
    ] == []


def test_every_link_leads_somewhere():
    for page in PAGES:
        prose = re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text("utf-8"))
        for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
                assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings], page.name


def test_the_tutorial_for_files_works_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"csv": "orchard.csv", "yaml": "orchard/game.yaml", "markdown": "orchard/rules.md"}
    for kind, text in blocks("files.md"):
        if kind in files:
            with (tmp_path / files[kind]).open("a") as file:
                file.write(text)
        for line in text.splitlines() if kind == "sh" else ():
            assert "warning" not in cardgen(*shlex.split(line)[1:])
    output = tmp_path / "output/orchard"
    assert pdf_text(output / "cards.pdf").count("Apple Tree") == 6
    assert pdf_text(output / "tokens.pdf").split().count("Apple") == 24
    assert "before the 12 cards run out" in pdf_text(output / "rules.pdf") and (output / "boards.pdf").exists()


@pytest.mark.long
def test_the_api_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(blocks("api.md")[0][1])
    assert "5 Do Nothing" in capsys.readouterr().out
    assert pdf_text(tmp_path / "output/rabbit-apocalypse/cards.pdf").count("Trap Bait") == 3


@pytest.mark.parametrize(
    "source", sweep([[], ["--from", INPUTS / "titled.csv"], ["--from", "rabbit-apocalypse"]], quick=2)
)
def test_a_new_game_is_sound_and_overwrites_nothing(tmp_path, source):
    cardgen("new", tmp_path / "g", *source)
    assert faults(tmp_path / "g") == [] and list(tmp_path.glob("g/templates/*.svg"))
    (tmp_path / "g/game.yaml").write_text("mine")
    assert "is there already" in cardgen("new", tmp_path / "g", *source, status=2)
    assert (tmp_path / "g/game.yaml").read_text() == "mine"


def test_wrong_calls_exit_with_2():
    assert '"eaters"' in cardgen("build", "eater", status=2)
    assert '"letter"' in cardgen("build", INPUTS / "clean.csv", "--paper", "leter", status=2)
    assert '"old well"' in cardgen("build", INPUTS / "clean.csv", "--only", "Old Wall", status=2)


def test_help_has_every_command_under_a_task():
    listed = re.findall(r"(?m)^  ([a-z]+) ", cardgen("--help").partition("Start a game")[2])
    assert sorted(listed) == sorted(typer.main.get_command(application()).commands)
