"""Keywords, quoted fields, markup and fitting, read back from the printed card."""

import pytest
from pdfs import Pdf, around
from PIL import Image
from support import ROOT, cardgen, diagnostics, edit, faults, write_game

FACE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80"><rect id="box" x="5" y="5" width="{width}" height="{height}" fill="none"/>
<text style="shape-inside:url(#box)" font-size="4" {extra}>{{{{ text }}}}</text></svg>"""
HEAD = """name: T
keywords:
  Guard: {color: red, reminder: Attack it first., also: [Guards]}
  Poison: "Lose {n} life."
"""


@pytest.fixture
def game(tmp_path):
    def write(*cards, extra="", head=HEAD, width=50, height=70, files=None):
        yaml = head + "decks:\n  main:\n    size: 60x80mm\n    template: face.svg\n    cards:\n"
        yaml += "".join(f"      - {card}\n" for card in cards)
        face = FACE.format(extra=extra, width=width, height=height)
        return write_game(tmp_path / "g", yaml, {"face.svg": face, **(files or {})})

    return write


def printed(game, *flags):
    cardgen("build", game, "--out", game.parent / "o", *flags)
    return Pdf(game.parent / "o/g/cards.pdf").pages[0]


def in_font(page, word):
    return "".join(each.text for each in page.characters if word in each.font and page.faces[0].trim.holds(each.box))


def test_a_keyword_is_bold_and_coloured_only_as_a_whole_word(game):
    page = printed(game(r"{name: A, text: 'Guard, Guards, Guardian, guard, \Guard'}"))
    assert in_font(page, "Bold") == "GuardGuards"
    assert (page.pixels(page.box_of("Guards"), 10) == (255, 0, 0)).all(axis=2).any()


def test_a_keyword_in_braces_has_its_reminder_and_number(game):
    page = printed(game("{name: A, dose: 3, text: '{Poison {=dose}}'}"))
    assert (in_font(page, "Bold"), in_font(page, "Italic")) == ("Poison3", "(Lose3life.)")


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("text: '{Gaurd}'", "Guard"),
        ("text: '{=damge}', damage: 2", 'did you mean "damage"'),
        ("text: '{=a}', a: '{=b}', b: '{=a}'", "a > b > a"),
        ("text: '{card: Bolt}'", "Bolt"),
        ("text: '{Poison}'", "number"),
        ("text: '<color bleu>x</color>'", "bleu"),
    ],
)
def test_a_slip_is_an_error_at_its_card(game, card, said):
    found = [each for each in diagnostics(game(f"{{name: A, {card}}}")) if each["severity"] == "error"]
    assert {each["line"] for each in found} == {10}
    assert any(said in each["message"] + each["hint"] for each in found)


def test_a_card_that_is_named_is_followed_even_from_the_cache(game):
    folder = game("{name: A, text: 'Find {card: b1}.'}", "{id: b1, name: Bolt, text: x}")
    assert "Find Bolt." in printed(folder).text()
    edit(folder / "game.yaml", "Bolt", "Spark")
    assert "Find Spark." in printed(folder).text()
    edit(folder / "game.yaml", "id: b1", "id: b2")
    cardgen("build", folder, "--out", folder.parent / "o", status=1)


def test_text_that_is_not_markup_prints_as_typed(game):
    typed = "2*3 <3 a<b */* {{ 7*7 }} - 5 | #1"
    assert typed in printed(game(f"{{name: A, text: '{typed}'}}", width=54)).text()


def test_raised_lowered_and_small_text(game):
    page = printed(game("{name: A, text: 'Z<sup>Q</sup><sub>W</sub><small>K</small>'}"))
    base, up, down, small = (page.find(letter)[0][0] for letter in "ZQWK")
    assert up.box.top < base.box.top and down.box.bottom > base.box.bottom + 0.3
    assert small.box.size[1] < 0.9 * base.box.size[1] and small.box.bottom == pytest.approx(base.box.bottom, abs=0.05)


def test_a_list_hangs_and_a_table_lines_up(game):
    text = r"- Knit one two three four five six Nine\n| Roll | Result |\n|---|---|\n| 1 | Hit |\n| 2 or more | Boom |"
    page = printed(game(f'{{name: A, text: "{text}"}}'))
    knit, bullet = page.box_of("Knit"), page.box_of("•")
    second = around(c.box for c in page.characters if knit.bottom + 1 < c.box.bottom < page.box_of("Roll").top)
    assert bullet.right < knit.left and second.left == pytest.approx(knit.left, abs=0.4)
    assert page.box_of("Hit").left == pytest.approx(page.box_of("Boom").left, abs=0.1) and "|" not in page.text()


@pytest.mark.parametrize(("extra", "is_broken"), [("", False), ('hyphens="auto"', True)])
def test_words_are_hyphenated_where_a_template_asks(game, extra, is_broken):
    text = printed(game("{name: A, text: Draw an extraordinary uncompromising card}", extra=extra, width=36)).text()
    assert ("extraordinary" not in text) == is_broken


@pytest.mark.long
def test_a_word_too_wide_at_the_floor_is_hyphenated_by_the_games_language(game):
    card = "{name: A, text: Donaudampfschifffahrtsgesellschaft}"
    text = printed(game(card, head="name: T\nlanguage: de\n", width=22)).text()
    assert "-" in text and "Donaudampfschifffahrtsgesellschaft" in text.replace("- ", "").replace("-", "")
    assert faults(game(card, width=22, extra='hyphens="none"')) == [("text-overflow", 10)]


def test_text_grows_to_its_limit_and_a_deck_can_share_one_size(game):
    cards = "{name: A, text: Zap}", f"{{name: B, text: Quick {'word ' * 40}}}"

    def sizes(extra, *flags):
        page = printed(game(*cards, extra=extra, height=25), *flags)
        return [found[0].box.size[1] for found in page.find("Z")]

    (usual,), (grown,), (shared,) = sizes(""), sizes('data-max-size="20"'), sizes('data-same-size="rules"')
    assert grown / usual == pytest.approx(20 / (4 * 72 / 25.4), abs=0.03) and shared < 0.9 * usual
    assert sizes('data-same-size="rules"', "--only", "A") == pytest.approx([shared])


def test_a_wide_icon_is_a_line_high(game, tmp_path):
    Image.new("RGB", (800, 200), "blue").save(tmp_path / "wide.png")
    files = {"wide.png": (tmp_path / "wide.png").read_bytes()}
    page = printed(game("{name: A, text: '{bar}'}", head="name: T\nicons: {bar: wide.png}\n", files=files))
    blue = (page.pixels(page.faces[0].trim, 10) == (0, 0, 255)).all(axis=2)
    assert 34 < blue.any(axis=1).sum() < 48 and blue.any(axis=0).sum() == pytest.approx(
        4 * blue.any(axis=1).sum(), abs=8
    )


def test_a_back_and_art_can_name_a_field(tmp_path):
    back = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 84"><text x="9" y="40" font-size="5">{}</text></svg>'
    )
    yaml = """
        name: T
        decks:
          main:
            back: back-{=side}.svg
            defaults: {art: "{=name}"}
            cards: [{name: rabbit, side: sun}, {name: snake, side: moon}]
        """
    game = write_game(tmp_path / "g", yaml, {"back-sun.svg": back.format("Day"), "back-moon.svg": back.format("Night")})
    cardgen("build", game, "--out", tmp_path / "o")
    assert {"Day", "Night"} <= set(Pdf(tmp_path / "o/g/cards.pdf").text().split())
    edit(game / "game.yaml", "moon}", "mon}")
    assert "back-mon.svg" in cardgen("check", game, status=1)


@pytest.mark.parametrize("look", ["classic", "light", "art", "text"])
def test_each_look_prints_all_of_a_bare_spreadsheet(tmp_path, look):
    rows = "name,count,type,cost,attack,text,flavor\nDrake,1,Beast,{rabbit}{rabbit}{rabbit},4,Burn it.,Hot.\nCoin,1,,,,+1 coin,\n"
    yaml = f"name: T\nstyle: {{look: {look}, numbered: yes}}\ndecks: {{main: {{source: c.csv}}}}"
    game = write_game(tmp_path / "g", yaml, {"c.csv": rows})
    page = printed(game)
    assert faults(game) == []
    assert all(
        words.upper() in page.text().upper() for words in ("Drake", "Beast", "Attack", "Burn it.", "Hot.", "002/002")
    )
    assert page.find("+1 coin")[0][1].box.size[1] > 2.8


def test_the_worked_example_has_no_logic_and_uses_every_column(tmp_path):
    example = ROOT / "docs/examples/deck-builder"
    assert "{%" not in (example / "card.svg").read_text("utf-8")
    said = cardgen("build", example, "--out", tmp_path)
    assert "no problems" in said and "left out" not in said
    assert "Put a Thorn Warden from the" in Pdf(tmp_path / "deck-builder/cards.pdf").text()
