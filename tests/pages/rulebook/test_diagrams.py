"""A diagram shows the real components, and so follows them."""

import re

import numpy as np
import pypdfium2
import pytest
from cards import pdf_text
from support import GAMES, ROOT, cardgen, diagnostics, edit, faults, write_game

from cardgen import api
from cardgen.studio.layout.drawing import why_not_drawn

GAME = """
    name: T
    languages: [de]
    decks:
      normal:
        name: T
        back: back.svg
        cards: [{name: Trap Bait, name_de: Falle, cost: 1, count: 7}]
    """
[DIAGRAM] = re.findall(r"(?s)```svg\n(.*?)```", (ROOT / "docs/rulebooks.md").read_text("utf-8"))
RULES = 'Start.\n\n\\page\n\n![](setup.svg "wide")\n\n\\page\n\nEnd.'
RED = '<svg viewBox="0 0 184 {0}"><rect width="184" height="{0}" fill="#f00"/></svg>'


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_game(tmp_path / "g", GAME, {"setup.svg": DIAGRAM, "rules.md": RULES, "rules.de.md": f"Los. {RULES}"})


@pytest.mark.long
def test_the_manuals_diagram_follows_its_card_into_an_edition_and_through_a_change(game, tmp_path):
    cardgen("translate", "g", "de")
    phrase = 'msgid "Draw from the {1} cards."\nmsgstr "'
    edit(game / "translations/de.po", phrase, f"{phrase}Zieht von den {{1}} Karten.")
    cardgen("build", "g", "--language", "de", "--force", "--dpi", 30, status=None)
    german = pdf_text(tmp_path / "output/g/de/rules.pdf")
    assert "Falle" in german and "Zieht von den 7 Karten." in german and "Trap Bait" not in german
    cardgen("printed", "g")
    edit(game / "game.yaml", "cost: 1", "cost: 2")
    assert "reprint page 2 of the rulebook" in cardgen("diff", "g")
    assert (tmp_path / "output/g/diff.html").read_text("utf-8").count('alt="Page 2 of the rulebook') == 2


@pytest.mark.long
@pytest.mark.parametrize("typed", ['data-href="face:normal/{}"', 'inkscape:label="Card; href: face:{}; data-pile: 2"'])
def test_a_rename_reaches_it(game, typed):
    edit(game / "setup.svg", "<svg ", '<svg xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" ')
    edit(game / "setup.svg", 'data-href="face:Trap Bait"', typed.format("Trap Bait"))
    api.rename(game, "card", "Trap Bait", "Snare")
    assert typed.format("Snare") in (game / "setup.svg").read_text()


@pytest.mark.parametrize("link", ["<set up.svg>", "set%20up.svg"])
def test_a_rename_follows_any_link_to_it(game, link):
    (game / "setup.svg").rename(game / "set up.svg")
    edit(game / "rules.md", "setup.svg", link)
    api.rename(game, "card", "Trap Bait", "Snare")
    assert "face:Snare" in (game / "set up.svg").read_text()


def test_a_back_can_be_named_by_its_deck_which_a_rename_follows(game):
    edit(game / "setup.svg", "back:Trap Bait", "back:normal")
    edit(game / "setup.svg", "face:Trap Bait", "face:normal/Trap Bait")
    api.rename(game, "deck", "normal", "hunt")
    drawing = (game / "setup.svg").read_text()
    assert '"back:hunt"' in drawing and '"face:hunt/Trap Bait"' in drawing


def test_a_pile_that_is_no_number_is_an_error_at_its_line(game):
    line = edit(game / "setup.svg", 'data-pile="5"', 'data-pile="lots"')
    assert [found_at for _, found_at in faults(game, "--language", "en")] == [line]


@pytest.mark.parametrize(("title", "height", "width"), [("", 40, 88.5), (' "wide"', 40, 184), (' "Wide"', 122, None)])
def test_a_wide_picture_spans_the_page_and_shrinks_a_little_to_stay_on_it(tmp_path, title, height, width):
    rules = "Line.\n\n" * 28 + f"![](red.svg{title})"
    game = write_game(tmp_path / "g", "name: T\ndecks: {d: [A]}", {"rules.md": rules, "red.svg": RED.format(height)})
    cardgen("build", game, "--out", tmp_path / "o", "--dpi", 30)
    pixels = np.asarray(pypdfium2.PdfDocument(tmp_path / "o/g/rules.pdf")[0].render().to_pil())
    millimetres = (pixels[..., :3] == (255, 0, 0)).all(axis=2).any(axis=0).mean() * 210
    assert millimetres == pytest.approx(width, abs=1) if width else 0.85 * 184 <= millimetres < 183


@pytest.mark.parametrize("name", GAMES)
def test_each_game_has_a_set_up_diagram_that_the_layout_editor_opens(name):
    folder = ROOT / "decks" / name
    assert "diagrams/setup.svg" in (folder / "rules.md").read_text("utf-8")
    assert {why_not_drawn(file.read_text("utf-8")) for file in folder.glob("diagrams/*.svg")} == {""}


def test_a_table_of_a_few_tall_rows_runs_on_to_the_next_column(tmp_path):
    rules = "| Rule |\n|---|\n" + f"| {'word<br>' * 35} |\n" * 3
    assert faults(write_game(tmp_path / "g", "name: T\ndecks: {d: [A]}", {"rules.md": rules})) == []


@pytest.mark.parametrize(
    ("place", "off_by"),
    [
        ('x="164"', None),
        ('x="170"', "6.0"),
        ('transform="translate(0 -4)"', "4.0"),
        ('x="170" clip-path="url(#c)"', None),
    ],
)
def test_a_component_that_runs_off_it_is_warned_of_at_its_line(tmp_path, place, off_by):
    svg = f"""
        <svg viewBox="0 0 184 60"><clipPath id="c"><rect width="180" height="9"/></clipPath>
          <image href="face:A" width="20" height="20" {place}/>
        </svg>"""
    files = {"d.svg": svg, "rules.md": '![](d.svg "wide")'}
    game = write_game(tmp_path, "name: T\ndecks: {main: {size: 63x63mm, cards: [A]}}", files)
    found = [each for each in diagnostics(game) if each["severity"] != "note"]
    assert [(each["code"], each["file"][-5:], each["line"]) for each in found] == (
        [("off-diagram", "d.svg", 2)] if off_by else []
    )
    assert all(f'"A" runs {off_by} mm off' in each["message"] for each in found)
