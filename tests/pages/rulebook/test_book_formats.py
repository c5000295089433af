"""Contents, links, the glossary, columns, direction and the booklet."""

import pytest
from pdfs import Pdf
from support import cardgen, faults, write_game

from cardgen.base.diagnostics import Origin
from cardgen.game.icons import find_icon
from cardgen.game.values import Value
from cardgen.game.vocabulary import Keyword, Vocabulary
from cardgen.text.markup import parse_pieces

GAME = """name: Orchard
keywords: {Guard: Attack it first., Poison: "Lose {n} life."}
decks: {main: [{name: Windfall, cost: 2}, {name: Frost}]}
"""
PROSE = "Each player in turn draws a card and plays it at once. " * 25 + "\n\n"
CHAPTERS = ["Setting up", "Taking turns", "Scoring", "Variants"]
LONG = "{{ contents() }}\n\nSee [the end](#variants).\n\n" + "".join(f"## {name}\n\n{PROSE * 3}" for name in CHAPTERS)


@pytest.fixture
def build(tmp_path):
    def run(rules, *flags, settings="", name="rules.pdf"):
        cardgen("build", write_game(tmp_path / "g", GAME + settings, {"rules.md": rules}), "--out", tmp_path, *flags)
        return Pdf(tmp_path / "g" / name)

    return run


@pytest.mark.long
def test_contents_bookmarks_and_links_lead_to_each_heading(build):
    pdf = build(LONG)
    pages = {name: max(n for n, page in enumerate(pdf.pages) if page.find(name)) for name in CHAPTERS}
    marks = {
        mark.title: pdf.reader.get_destination_page_number(mark)
        for mark in pdf.reader.outline
        if not isinstance(mark, list)
    }
    assert pages.items() <= marks.items() and pages["Variants"] > 0
    assert all(f"{name} {number + 1}" in pdf.pages[0].text() for name, number in pages.items())
    link = pdf.reader.pages[0]["/Annots"][-1].get_object()
    assert pdf.reader.get_page_number(link["/Dest"][0].get_object()) == pages["Variants"]
    assert "See the end." in pdf.pages[0].text()


def test_the_glossary_has_each_keyword_as_cards_do(build):
    [page] = build("Use Guard well.\n\n{{ glossary() }}").pages
    assert "Attack it first." in page.text() and "Lose X life." in page.text()
    assert all("Bold" in found[0].font for found in page.find("Guard")) and len(page.find("Guard")) == 2


@pytest.mark.long
@pytest.mark.parametrize("columns", [1, 2, 3])
def test_a_rulebook_has_its_own_paper_and_columns(build, columns):
    pdf = build("".join(f"Zed {PROSE}" for _ in range(12)), settings=f"rulebook: {{paper: letter, columns: {columns}}}")
    assert pdf.pages[0].size == pytest.approx((215.9, 279.4), abs=0.1)
    assert len({round(found[0].box.left) for page in pdf.pages for found in page.find("Zed")}) == columns


@pytest.mark.long
def test_a_booklet_reads_in_order_once_it_is_folded(build):
    pdf = build("".join(f"Part{n:02} {PROSE}" for n in range(12)), "--booklet", "--flip", "short", name="booklet.pdf")
    halves = [
        (page.text(page.box._replace(right=page.size[0] / 2)), page.text(page.box._replace(left=page.size[0] / 2)))
        for page in pdf.pages
    ]
    inward = [pair[(side + 1) % 2] for side, pair in enumerate(halves)]
    outward = [pair[side % 2] for side, pair in enumerate(halves)][::-1]
    read = [word for text in inward + outward for word in text.split() if word.startswith("Part")]
    assert read == [f"Part{n:02}" for n in range(12)] and len(pdf.pages) % 2 == 0 and len(pdf.pages) >= 4


@pytest.mark.long
def test_many_pictures_flow_over_pages_at_a_size_to_read(build, tmp_path):
    deck = f"tokens: {{t: {{shape: square, size: 60x80mm, items: {[f'C{n}' for n in range(60)]}}}}}"
    pdf = build("{{ picture(game.tokens.t) }}", settings=deck)
    assert len(pdf.faces) >= 60 and min(face.trim.size[0] for face in pdf.faces) > 18


def test_a_blank_field_is_a_warning(tmp_path):
    game = write_game(tmp_path, GAME, {"rules.md": "Hi.\n\nFrost costs {{ cards.Frost.cost }}."})
    assert faults(game) == [("blank-field", 3)]


def test_a_macros_number_can_be_used_in_a_sum(build):
    rules = "{% macro price(card) %}{{ card.cost }}{% endmacro %}Three cost {{ price(cards.Windfall)|int * 3 }}."
    assert "Three cost 6." in build(rules).text()


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("[A pawn, Two dice]", "You also need: • A pawn • Two dice"),
        ("[a pawn, dice]", "You also need a pawn and dice."),
    ],
)
def test_what_else_is_needed_reads_well_as_it_was_typed(build, typed, printed):
    assert printed in " ".join(build("Play.", settings=f"also_needed: {typed}").text().split())


def test_a_keywords_icon_stands_clear_of_its_word():
    icon = find_icon("anchor", {})
    known = Vocabulary(keywords=(Keyword(Value("Moored", Origin("")), icon=icon),))
    for parsed in parse_pieces(["Moored", "{Moored}"], known):
        assert [(each.icon, each.text) for each in parsed.fragments] == [(icon, ""), (None, "\u00a0Moored")]
