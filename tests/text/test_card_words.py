"""Costs, plurals, signs, lists, other tools' markup and emoji in the words of a card."""

import re
from pathlib import Path

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib.tables._g_l_y_f import Glyph
from pdfs import Pdf
from support import cardgen, diagnostics, faults, start_cardgen, write_game

from cardgen.base.diagnostics import Origin, Report
from cardgen.game.edition import Edition
from cardgen.game.icons import find_icon
from cardgen.game.values import Value
from cardgen.game.vocabulary import Keyword, Vocabulary
from cardgen.text.fonts import FontLibrary
from cardgen.text.markup import parse_markup, spelt_out
from cardgen.text.shaping import shape_paragraphs
from cardgen.text.style import TextStyle

GOLD = find_icon("two-coins", {})


def vocabulary(reminder="Pay {n} to ride.", **edition):
    keyword = Keyword(Value("Mount", Origin("")), reminder)
    return Vocabulary({"gold": GOLD}, {":g:": GOLD}, (keyword,), edition=Edition(**edition))


def read(text, known=None):
    fragments, problems, _ = parse_markup(text, known or vocabulary(), blocks=True)
    assert not problems
    return spelt_out(fragments).replace("two-coins", "@").replace("\u00a0", " ")


def words(text):
    style, fragments = TextStyle(3), parse_markup(text, vocabulary()).fragments
    [paragraph], missing = shape_paragraphs([style.span(each) for each in fragments], FontLibrary(None, Report()))
    assert not missing
    return paragraph.words


@pytest.mark.parametrize(
    ("cost", "printed"),
    [("2{gold}", "2@"), ("{gold}{gold}", "@@"), ("2 {gold} + 1 {gold}", "2 @ + 1 @"), (":g:", "@"), ("$3", "$3")],
)
def test_a_keywords_number_can_be_a_cost(cost, printed):
    assert read(f"{{Mount {cost}}}") == f"Mount {printed} (Pay {printed} to ride.)"
    assert [str(each.name) for each in vocabulary().keywords_in(f"{{Mount {cost}}}")] == ["Mount"]


@pytest.mark.parametrize("typed", ["{Muont 2{gold}}", "{Ride 2{gold}}"])
def test_a_cost_after_no_keyword_is_an_error(typed):
    assert [problem.code for problem in parse_markup(typed, vocabulary()).problems] == ["unknown-keyword"]


@pytest.mark.parametrize(
    ("reminder", "for_one"),
    [
        ("Draw {n} cards.", "Draw 1 card."),
        ("Gain {n} extra Victory Points and {n} **dice**.", "Gain 1 extra Victory Point and 1 die."),
        ("If {n} enemies are near, lose {n} lives.", "If 1 enemy is near, lose 1 life."),
        ("Take {n} torches, {n} axes, {n} wolves, {n} zombies", "Take 1 torch, 1 axe, 1 wolf, 1 zombie"),
        ("Deal {n} damage to enemies.", "Deal 1 damage to enemies."),
        ("Level {n} units gain {n} bonus, or {n} less.", "Level 1 units gain 1 bonus, or 1 less."),
        ("{n} {foe flees|foes flee}.", "1 foe flees."),
    ],
)
def test_a_reminder_agrees_with_its_number(reminder, for_one):
    for_two = re.sub(r"\{foe flees\|(.*)\}", r"\1", reminder.replace("{n}", "2")).replace("*", "")
    assert read("{Mount 1}", vocabulary(reminder)) == f"Mount 1 ({for_one})"
    assert read("{Mount 2}", vocabulary(reminder)) == f"Mount 2 ({for_two})"


def test_a_reminders_forms_follow_the_games_language(tmp_path):
    game = """
        name: Gra
        language: pl
        keywords: {Zbiór: "Dobierz {n} {kartę|karty|kart}."}
        decks: {main: {cards: [{name: A, text: "{Zbiór 1}\\n{Zbiór 2}\\n{Zbiór 5}\\n{Zbiór X}"}]}}
    """
    cardgen("build", write_game(tmp_path / "g", game), "--dpi", 30, "--out", tmp_path / "o")
    printed = re.findall(r"Dobierz (.*?)\.", Pdf(tmp_path / "o/g/cards.pdf").text())
    assert printed == ["1 kartę", "2 karty", "5 kart", "X kart"]
    assert read("{Mount 1}", vocabulary("{n} fois, {n} temps", language="fr")) == "Mount 1 (1 fois, 1 temps)"


@pytest.mark.parametrize(
    "typed",
    ["+ 2 Attack\n- 1 Defence", "- 1 Attack\n- 2 Defence", "Cursed:\n- 1 Defence", "Both:\n- $3\n- 1 Luck\n+1 Card"],
)
def test_a_dash_before_a_number_is_a_minus(typed):
    assert read(typed) == typed


@pytest.mark.parametrize("typed", ["Choose one:\n- 2 gold\n- 1 card", "- Draw a card\n- 2 gold"])
def test_a_list_of_choices_still_has_bullets(typed):
    assert read(typed) == typed.replace("- ", "•")


@pytest.mark.parametrize("amount", ["+$3", "-€2", "−£10", "+ 2", "+1/+1", "2+/3+", "3 €", "-{gold}", "2 {gold}", "2–4"])
def test_an_amount_is_never_broken(amount):
    assert len(words(f"earn {amount} today")) == 3


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("<p>Big &amp; mean</p>", "Big & mean"),
        ("a&nbsp;b &#8212; &lt;b&gt; &AMP; <!-- fee -->c", "a b — <b> & c"),
        ("<S and P> <fire> </text> if a<b, [b] or <3", "<S and P> <fire> </text> if a<b, [b] or <3"),
    ],
)
def test_html_whose_meaning_is_plain_is_read(typed, printed):
    assert read(typed) == printed


@pytest.mark.parametrize(
    ("typed", "code", "advice"),
    [
        ("\\13\\", "foreign-markup", "<br>"),
        ('<img src="coin.png">', "foreign-markup", "icons:"),
        ("<font color=red>", "foreign-markup", "<color red>"),
        ("<size=20>", "foreign-markup", "<small>"),
        ("[/b]", "foreign-markup", "**"),
        ("@[Coin]", "foreign-markup", "icons:"),
        ("<i>", "unclosed-tag", "</i>"),
        ("<color red>", "unclosed-tag", "</color>"),
        ("</b>", "unclosed-tag", "<b>"),
    ],
)
def test_other_markup_is_an_error_whose_hint_works(typed, code, advice):
    [problem] = parse_markup(f"Pay {typed} now", vocabulary()).problems
    assert problem.code == code
    assert advice in problem.hint
    assert read(f"Pay {problem.hint.partition('as it is, write ')[2]} now") == f"Pay {typed} now"


def test_a_cost_can_come_from_a_field_and_is_the_same_in_the_rulebook(tmp_path):
    game = """
        name: T
        icons: {gold: two-coins}
        keywords: {Mount: "Pay {n} to ride."}
        decks: {main: {cards: [{name: Pony, cost: 2, text: "{Mount {=cost}{gold}} {Mount {=cost}}"}]}}
    """
    cardgen("build", write_game(tmp_path / "g", game, {"rules.md": "{{ cards.Pony.text }}"}), "--out", tmp_path / "o")
    for name in ("cards.pdf", "rules.pdf"):
        assert len(Pdf(tmp_path / "o/g" / name).pages[0].find("Mount 2 (Pay 2 to ride.)")) == 2


def test_such_an_error_is_at_its_row(tmp_path):
    (table := tmp_path / "cards.csv").write_text("Name,Text\nOrc,Big\nRest,<i>Once a turn.\n")
    assert faults(table) == [("unclosed-tag", 3)]


@pytest.mark.long
@pytest.mark.parametrize("emoji", ["✅", "⭐", "❤️", "1️⃣", "👍🏽", "🧙‍♀️", "🏴‍☠️"])
def test_an_emoji_of_any_length_is_one_colour_picture(emoji):
    [[piece]] = [word.pieces for word in words(emoji)]
    assert piece.content.font.file.families == ["Noto Color Emoji"]
    assert len(piece.content.glyphs) == 1


def test_a_sign_that_is_not_typed_as_an_emoji_keeps_the_colour_of_its_text():
    assert not any(piece.content.font.file.has_color for word in words("♥ ★ ⭐\ufe0e © 1") for piece in word.pieces)


def test_on_the_card_a_list_has_levels_and_an_emoji_its_colour(tmp_path):
    text = r"1. Gain:\n   - speed\n      - twice\n   - armour\n2. Heat ✅ to 20℃"
    game = write_game(tmp_path / "g", f'name: T\ndecks: {{main: {{cards: [{{name: A, text: "{text}"}}]}}}}')
    assert "no problems" in cardgen("build", game, "--dpi", 30, "--out", tmp_path / "o")
    [page] = Pdf(tmp_path / "o/g/cards.pdf").pages
    gain, speed, twice, armour, heat = (page.box_of(word) for word in ("Gain", "speed", "twice", "armour", "Heat"))
    assert gain.left + 1.5 < speed.left < twice.left - 1.5
    assert (armour.left, heat.left) == pytest.approx((speed.left, gain.left), abs=0.3)
    between = heat._replace(left=heat.right, right=page.box_of("to 20°C").left)
    red, green, blue = np.moveaxis(page.pixels(between, 10), 2, 0)
    assert ((green > red + 30) & (green > blue + 60)).mean() > 0.3


@pytest.mark.long
def test_the_hint_for_another_script_names_an_installed_font_that_mends_it(tmp_path):
    letter = "\U00011f04"  # Kawi, which few computers have a font for.
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "a"])
    builder.setupCharacterMap({ord(letter): "a"})
    builder.setupGlyf({".notdef": Glyph(), "a": Glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "a": (500, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Noto Sans K", "styleName": "Regular"})
    (tmp_path / "fonts").mkdir()
    builder.save(tmp_path / "fonts/kawi.ttf")
    game = write_game(tmp_path / "g", f"name: T\ndecks: {{main: {{cards: [{{name: A, text: {letter}}}]}}}}")
    with start_cardgen("check", game, jobs=1, env={"XDG_DATA_HOME": str(tmp_path)}) as run:
        named = re.search("Noto Sans K on this computer has it: copy (.*) into", run.stdout.read())
    write_game(game, (game / "game.yaml").read_text("utf-8"), {"fonts/k.ttf": Path(named[1]).read_bytes()})
    assert diagnostics(game) == []


@pytest.mark.parametrize("typed", ["{Plunder 2}", "{plunder X}", "{Sea Legs +1}", "{Plündern 10}"])
def test_a_word_and_a_number_in_braces_must_be_a_keyword(tmp_path, typed):
    game = write_game(tmp_path, f"name: T\ndecks:\n  main:\n    - name: A\n      text: 'Then {typed}.'\n")
    [found] = [each for each in diagnostics(game) if each["severity"] != "note"]
    assert (found["severity"], found["code"], found["line"]) == ("error", "unknown-keyword", 5)
    assert read(found["hint"].partition("type ")[2], Vocabulary()) == typed


@pytest.mark.parametrize("typed", ["{1, 2}", "{1 2}", "{any number up to 3}", "{a or b}"])
def test_other_words_in_braces_are_only_text(typed):
    assert read(typed, Vocabulary()) == typed
