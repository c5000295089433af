import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.base.diagnostics import Origin
from cardgen.game.icons import find_icon
from cardgen.game.values import Value
from cardgen.game.vocabulary import Keyword, Vocabulary
from cardgen.text.markup import parse_markup, plain_text


def read(text, symbols=None):
    """Each character is as typed; a run is in [b ...], [i ...] or [bi ...] if it is emphasised; an icon is @name."""
    fragments, problems, _ = parse_markup(text, Vocabulary(symbols=symbols or {}))
    assert not problems
    runs = []
    for fragment in (fragment for fragment in fragments if fragment.text):
        style = "b" * fragment.bold + "i" * fragment.italic
        if not runs or runs[-1][0] != style:
            runs.append([style, ""])
        runs[-1][1] += f"@{fragment.icon.name}" if fragment.icon else fragment.text
    return "".join(f"[{style} {words}]" if style else words for style, words in runs)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Gain **2** now", "Gain [b 2] now"),
        ("*Flying*, **Haste.**", "[i Flying], [b Haste.]"),
        ("***both***", "[bi both]"),
        ("**a *b* c**", "[b a ][bi b][b  c]"),
        ("**+1/+1** (*once*)", "[b +1/+1] ([i once])"),
        ("*...and then, silence.*", "[i ...and then, silence.]"),
        ("*Wait*... what?", "[i Wait]... what?"),
        ("<b>a</b> <I>b</I> <strong>c</strong>", "[b a] [i b] [b c]"),
        (r"a<br>b<BR />c\nd", "a\nb\nc\nd"),
        ("**2{rabbit}**", "[b 2@rabbit]"),
        (r"\*a\* \{rabbit} \<b>", "*a* {rabbit} <b>"),
    ],
)
def test_markup_is_read(typed, meant):
    assert read(typed) == meant


@pytest.mark.parametrize(
    "typed",
    ["R&D; x<y", "2*3*4", "X*2 and Y*2", "a * b * c", "*/*", "10:30:45", "{{ 7*7 }}", "{2}", "**open", "<pepper>"]
    + ["*one\n\ntwo*", "Cost* and range*", "{not an icon}", "****"],
)
def test_what_is_not_clearly_markup_prints_as_typed(typed):
    assert read(typed) == typed


def test_the_longest_of_a_games_tokens_becomes_its_icon():
    symbols = {"$": find_icon("rabbit", {}), "$$": find_icon("carrot", {}), "<VP>": find_icon("crown", {})}
    assert read("$$ $ 3<VP>", symbols) == "@carrot @rabbit 3@crown"


def test_an_unknown_icon_is_reported_with_a_suggestion():
    _, [problem], _ = parse_markup("Lose a {rabit}", Vocabulary())
    assert problem.typed == "{rabit}"
    assert "rabbit" in problem.hint


@given(st.text("ab2 *.\n/()", max_size=30))
def test_markup_takes_away_nothing_but_stars(typed):
    fragments, *_ = parse_markup(typed, Vocabulary())
    assert "".join(fragment.text for fragment in fragments).replace("*", "") == typed.replace("*", "")


@pytest.mark.parametrize("typed", ["Guard", "{Guard}"])
def test_a_keywords_icon_is_set_apart_from_its_word_but_not_in_plain_text(typed):
    known = Vocabulary(keywords=(Keyword(Value("Guard", Origin("")), icon=find_icon("shield", {})),))
    icon, word = parse_markup(typed, known).fragments
    assert icon.icon.name == "shield" and word.text == "\u00a0Guard"
    assert plain_text(f"Gain {typed}.", known) == "Gain Guard."
