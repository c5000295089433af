"""Alignment, languages, baselines, lines and kerning, where they are set on a part of a text or on a group round it."""

import numpy as np
import pytest
from pdfs import Pdf
from support import cardgen, faults, write_game

BOX = '<rect id="box" x="6" y="10" width="50" height="40" fill="none"/>'


@pytest.fixture
def draw(tmp_path):
    """The page, and the corner of the card on it."""

    def run(body, settings="", *flags):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9" font-size="5">{body}</svg>'
        yaml = f"name: T\n{settings}\ndecks: {{d: {{template: f.svg, back: none, cards: [{{name: Tower}}]}}}}"
        cardgen("build", write_game(tmp_path / "g", yaml, {"f.svg": svg}), "--out", tmp_path / "o", *flags)
        [page] = Pdf(tmp_path / "o/g/cards.pdf").pages
        return page, page.faces[0].trim

    return run


def test_a_text_is_aligned_by_its_first_tspan_as_inkscape_saves_it(draw):
    lines = '<tspan x="44"><tspan style="text-align:end">{{ name }}\n</tspan></tspan><tspan x="1">Keep</tspan>'
    inline = '<text x="6" y="70" style="inline-size:40"><tspan text-anchor="middle">Moat</tspan></text>'
    page, card = draw(f'{BOX}<text style="white-space:pre;shape-inside:url(#box)">{lines}</text>{inline}')
    assert [page.box_of(word).right - card.left for word in ("Tower", "Keep")] == pytest.approx([56, 56], abs=0.4)
    assert page.box_of("Moat").centre[0] - card.left == pytest.approx(26, abs=0.4)


def test_each_paragraph_of_an_old_flowed_text_has_its_own_alignment(draw):
    paragraphs = '<flowPara style="text-align:end">Tower</flowPara><flowPara>Keep</flowPara>'
    page, card = draw(f'<flowRoot id="f"><flowRegion>{BOX}</flowRegion>{paragraphs}</flowRoot>')
    assert page.box_of("Tower").right - card.left == pytest.approx(56, abs=0.4)
    assert page.box_of("Keep").left - card.left == pytest.approx(6, abs=0.6)


@pytest.mark.parametrize(("language", "shown"), [("en", "1"), ("de", "2"), ("pt-BR", "4"), ("pt", "3"), ("fr", "5")])
def test_a_switch_shows_the_language_that_is_printed(draw, language, shown):
    conditions = [
        'systemLanguage="en-GB"',
        'systemLanguage="it, de"',
        'systemLanguage="pt-PT"',
        'systemLanguage="pt-BR"',
        "",
    ]
    texts = "".join(f'<text x="9" y="20" {each}>{number}</text>' for number, each in enumerate(conditions, 1))
    page, card = draw(f"<switch>{texts}</switch>", f"language: {language}")
    assert page.text(card) == shown


def test_a_baseline_that_a_part_repeats_does_not_move_it_twice(draw):
    texts = (
        f'<text x="9" y="{y}" {baseline}>{one}<tspan fill="red" {baseline}>{other}</tspan></text>'
        for y, baseline, one, other in (
            (20, 'alignment-baseline="hanging"', "H", "E"),
            (40, 'dominant-baseline="middle"', "F", "L"),
        )
    )
    page, card = draw("".join(texts))
    h, e, f, el = (page.find(letter)[0][0].box for letter in "HEFL")
    assert (e.top, el.top) == pytest.approx((h.top, f.top), abs=0.01)
    assert (h.top - card.top, f.centre[1] - card.top) == pytest.approx((20.3, 40), abs=0.1)


def test_an_underline_has_the_colour_of_the_group_that_asks_for_it(draw):
    page, card = draw(
        '<g fill="red" text-decoration="underline"><text x="9" y="30" font-size="20" fill="blue">HH</text></g>'
    )
    letters = page.box_of("HH")
    below = page.pixels(letters._replace(top=letters.bottom + 0.3, bottom=letters.bottom + 4)).reshape(-1, 3)
    assert np.any(np.all(below == (255, 0, 0), axis=1))
    assert not np.any(np.all(below == (0, 0, 255), axis=1))


@pytest.mark.parametrize("style", ["", "font-kerning:none"])
def test_a_change_of_colour_leaves_the_kerning_as_it_is(draw, style):
    words = {20: "AVATAR", 40: 'A<tspan fill="red">V</tspan>A<tspan fill="red">T</tspan>AR'}
    page, _ = draw("".join(f'<text x="9" y="{y}" style="{style}">{each}</text>' for y, each in words.items()))
    plain, coloured = page.find("AVATAR")
    assert coloured[-1].box.left == pytest.approx(plain[-1].box.left, abs=0.01)


def test_words_that_leave_no_ink_are_not_in_the_pdf(draw):
    page, card = draw(
        '<text x="9" y="20">Seen <tspan fill="none">fee</tspan><tspan fill-opacity="0">owed</tspan></text>'
    )
    assert page.text(card) == "Seen"


def test_stacks_inside_stacks_soon_meet_a_limit(tmp_path):
    stacks = '<g data-stack="#box" font-size="3"><text>a</text>' * 30 + "</g>" * 30
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9">{BOX}{stacks}</svg>'
    game = write_game(tmp_path, "name: T\ndecks: {d: {template: f.svg, cards: [{name: A}]}}", {"f.svg": svg})
    assert faults(game) == [("limit", 1)]


def test_an_edition_takes_its_own_branch_and_translates_only_where_it_has_none(tmp_path):
    svg = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9" font-size="5">
        <switch><g systemLanguage="de"><text x="9" y="20">Angriff {{ name }}</text></g><text x="9" y="20">Attack</text></switch>
        <switch><text x="9" y="40" systemLanguage="fr">Garde</text><text x="9" y="40" systemLanguage="en">Guard</text></switch>
    </svg>"""
    yaml = "name: T\nlanguages: [de]\ndecks: {d: {template: f.svg, back: none, cards: [{name: Tower, name_de: Turm}]}}"
    game = write_game(tmp_path / "g", yaml, {"f.svg": svg, "translations/de.po": 'msgid "Guard"\nmsgstr "Wache"\n'})
    cardgen("build", game, "--language", "de", "--out", tmp_path / "o")
    [page] = Pdf(tmp_path / "o/g/de/cards.pdf").pages
    assert page.text(page.faces[0].trim) == "Angriff Turm Wache"
