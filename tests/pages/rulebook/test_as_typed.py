"""Rulebooks as people write them: for the web, with pictures among the words, and with notes to themselves."""

import base64
import io

import numpy as np
import pikepdf
import pytest
from pdfs import Pdf, around
from PIL import Image
from support import cardgen, diagnostics, write_game

GAME = """
    name: Sample
    decks:
      main:
        cards: [{name: Knight}, {name: Archer}]
"""
GREEN, RED, GOLD = (0, 128, 0), (255, 0, 0), (255, 215, 0)


def png(size, color):
    Image.new("RGB", size, color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


PICTURES = {"green.png": png((1100, 300), GREEN), "red.png": png((1100, 300), RED), "coin.png": png((200, 200), GOLD)}


@pytest.fixture
def build(tmp_path):
    def run(rules, name="rules.md", game=GAME, **files):
        folder = write_game(tmp_path / "g", game, {name: rules, **PICTURES, **files})
        assert "no problems" in cardgen("build", folder, "--dpi", 30, "--out", tmp_path / "o")
        return Pdf(tmp_path / "o/g/rules.pdf")

    return run


@pytest.fixture
def check(tmp_path):
    return lambda rules: diagnostics(write_game(tmp_path / "g", GAME, {"rules.md": rules}))


ONE_COLUMN = GAME + "    rulebook: {columns: 1, paper: 110x600mm}\n"


def patch(page, color):
    """The box round all that has this colour."""
    rows, columns = np.nonzero(np.abs(page.pixels(page.box) - color).max(axis=2) < 8)
    return around([(columns.min() / 4, rows.min() / 4, columns.max() / 4, rows.max() / 4)])


def points(page, words):
    """Of a word that starts with a capital, from that letter's height."""
    return page.find(words)[0][0].box.size[1] / 0.689 * 72 / 25.4


@pytest.mark.long
def test_pictures_and_words_keep_their_order_and_a_small_picture_its_line(build):
    [page] = build(
        """
        ![fig-1](green.png)
        _This is allowed._

        This is forbidden:
        ![](red.png)
        and so is that.

        Pay one ![coin](coin.png) to move again.
        """,
        game=ONE_COLUMN,
    ).pages
    green, red, coin = (patch(page, color) for color in (GREEN, RED, GOLD))
    order = [green, page.box_of("allowed"), page.box_of("forbidden"), red, page.box_of("so is that")]
    assert all(upper.bottom < lower.top for upper, lower in zip(order, order[1:], strict=False))
    assert page.box_of("This is allowed.").centre[0] == pytest.approx(green.centre[0], abs=1)
    assert "fig-1" not in page.text()
    assert page.box_of("Pay one").right < coin.left < coin.right < page.box_of("to move").left
    assert coin.size[1] < 4


@pytest.mark.long
def test_a_caption_is_never_parted_from_its_picture(build):
    pdf = build("".join(f"![](green.png)\n\n_Move {number} is allowed._\n\n" for number in range(16)))
    for page in pdf.pages:
        for caption in page.find("is allowed"):
            left, top = caption[0].box[:2]
            assert tuple(page.pixels(around([(left, top - 6, left + 1, top - 5)]))[0, 0]) == GREEN


@pytest.mark.long
def test_a_picture_stays_in_its_box_its_cell_and_its_step(build):
    [page] = build(
        """
        > **Example.** Ada plays this.
        >
        > {{ picture("Knight") }}
        >
        > She scores 3.

        | Sign | Means |
        |---|---|
        | ![](coin.png) | money |
        | {{ picture("Archer") }} | a unit |

        1. Deal.
           {{ picture("Knight") }}
        1. Play.
        """,
        game=ONE_COLUMN,
    ).pages
    first, last = page.box_of("Example"), page.box_of("She scores")
    margin = page.pixels(around([(first.left - 2, first.top, first.left - 1, last.bottom)]))
    assert last.top - first.bottom > 50
    assert margin.max() < 250
    assert page.box_of("money").top == pytest.approx(patch(page, GOLD).top, abs=2)
    assert page.box_of("Archer").right < page.box_of("a unit").left
    assert page.find("2. Play.")


def test_an_svg_with_no_view_box_and_an_embedded_picture_are_drawn_in_their_own_shapes(build):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="4in" height="1in"><rect width="384" height="96" fill="red"/></svg>'
    embedded = base64.b64encode(png((100, 50), GREEN)).decode()
    [page] = build(f"![](a.svg)\n\n![][b]\n\n[b]: <data:image/png;base64,{embedded}>", **{"a.svg": svg}).pages
    assert patch(page, RED).size == pytest.approx((88.5, 22.1), abs=1)
    assert patch(page, GREEN).size == pytest.approx((88.5, 44.2), abs=1)


def test_a_picture_on_the_web_is_one_error_that_says_so(check):
    [found] = check("Intro.\n\nSee ![map](https://example.com/art/map.png) here.")
    assert (found["code"], found["line"]) == ("missing-image", 3)
    assert "on the web" in found["message"]


def test_a_diagram_keeps_its_columns_even_round_an_emoji(build):
    [page] = build("```\n┌──────┐\n│ Mill │A\n│ 🔥 ★ │B\n\n  W    │C\n```").pages
    bars = [character for character in page.characters if character.text == "│"]
    assert all("FiraMono" in bar.font for bar in bars)
    assert [bar.box.left for bar in (bars[3], bars[4])] == pytest.approx([bars[1].box.left] * 2, abs=0.02)
    assert bars[4].box.top - bars[3].box.top == pytest.approx(2 * (bars[3].box.top - bars[1].box.top), abs=0.02)


@pytest.mark.parametrize("rules", ["Intro.\n\n```\nab\n兔\n```", "\n".join(["Intro.", "", "a", "b", "`兔`"])])
def test_the_letters_of_code_are_checked_too(check, rules):
    assert [(found["code"], found["line"]) for found in check(rules)] == [("missing-glyph", 5)]


def test_a_rulebook_for_the_web_prints_only_its_words(build):
    pdf = build(
        """
        ---
        layout: page
        title: "{{ site.title }}"
        ---
        <div class="basic">
        ##Set-up
        <p align="center">Shuffle &amp; deal, <u>**once** a {{ game.name }}
        round</u>. Type \\<div> or `<div>`.</p>
        <h3>Play</h3>
        </div>

        #1 ~~wins~~.
        {: .note}

        + 2 Attack
        - 1 Defence

        + 3 dice
        + 4 pawns
        """,
    )
    words = "Set-up Shuffle & deal, once a Sample round. Type <div> or <div>. Play #1 wins. + 2 Attack - 1 Defence"
    assert f"{words} • 3 dice • 4 pawns" in pdf.text()
    assert pdf.reader.outline[0].title == "Set-up"
    assert "layout" not in pdf.text()


def test_the_files_name_can_be_in_capitals(build):
    assert "Draw a card." in build("Draw a card.", name="RULES.md").text()


def test_a_divider_at_the_top_is_not_front_matter(build):
    assert "Goal: win. Then stop." in build("---\nGoal: win.\nThen stop.\n\n---\n\nPlay.").text()


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ("a <!-- b\nc -->\n<font color=red>x", "foreign-markup"),
        ("a\n\nb <u>c", "unclosed-tag"),
        ("a\n\n<!-- the artist's fee", "unclosed-tag"),
        ("a\n\n<div hidden>the artist's fee", "unclosed-tag"),
    ],
)
def test_html_that_cannot_be_followed_is_an_error_at_its_line(check, rules, code):
    assert [(found["code"], found["line"]) for found in check(rules)] == [(code, 3)]


def test_what_is_not_seen_is_in_no_byte(build, tmp_path):
    pdf = build(
        r"""
        ---
        owner: SECRET
        ---
        ## Rules <!-- SECRET -->

        One {# SECRET #}<!-- SECRET
        SECRET -->two %% SECRET %%[three](../SECRET/faq.md) [four](<C:\Users\SECRET\my faq.md>)
        [five](file:///home/SECRET/a.txt "SECRET") [six](my SECRET notes.md) <a href="/SECRET">seven</a> [eight][ref]
        [//]: # (SECRET)
        <span style="display: none">SECRET <span>SECRET</span> SECRET</span><style>SECRET {}</style>

        | A |
        |---|
        <!-- | SECRET | -->
        | nine |

        ![SECRET.png](SECRET.png "SECRET") [ten](https://example.com/faq)

        [ref]: SECRET.md
        """,
        **{"SECRET.png": PICTURES["red.png"]},
    )
    assert "One two three four five six seven eight A nine ten (https://example.com/faq)" in pdf.text()
    assert "SECRET" not in pdf.text()
    with pikepdf.open(tmp_path / "o/g/rules.pdf") as opened:
        opened.save(plain := io.BytesIO(), qdf=True)
    for spelling in (b"SECRET", b"secret", "SECRET".encode("utf-16-be")):
        assert spelling not in plain.getvalue()


def test_a_page_or_a_column_can_be_started_and_two_breaks_leave_no_empty_page(build):
    pdf = build('One.\n\\column\nTwo.\n\n\\page\n\n<div style="page-break-after: always"></div>\n\nThree.\n\\newpage')
    first, second, third = pdf.pages
    assert first.box_of("One.").right < first.size[0] / 2 < first.box_of("Two.").left
    assert second.text().startswith("Sample 2 Three.")
    assert third.find("Components")


def table(columns):
    rows = (["Level", *(f"Head{n}" for n in range(columns))], ["---"] * (columns + 1), ["Top", *["9"] * columns])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def test_a_wide_table_goes_across_the_page_with_its_heading(build):
    [page] = build(f"Before.\n\n## Ranks\n\n{table(12)}\n\nAfter.").pages
    assert points(page, "Top") > 8
    assert page.box_of("Head11").left > page.size[0] * 0.75
    tops = [page.box_of(words).top for words in ("Before.", "Ranks", "Top", "After.")]
    assert tops == sorted(tops)
    assert page.box_of("Print plan").top > page.box_of("Top").bottom


def test_a_table_wider_than_the_page_is_set_in_parts_that_can_be_read(build):
    page = build(table(40)).pages[0]
    assert len(page.find("Top")) == 3
    assert points(page, "Top") > 6.9
    assert page.text().count("Head") == 40
