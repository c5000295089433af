"""An expansion is sold apart from the base game, and is shuffled in with it."""

import pypdfium2
import pytest
from cards import pdf_text
from pypdf import PdfReader
from support import cardgen, contents_of, edit, faults, write_game

from cardgen import api

GAME = """
    name: Orchard
    expansions:
      frost: {name: First Frost, where: {set: Frost}, rules: frost.md}
    decks:
      trees: {source: trees.csv, back: back.svg, expect: 5}
      weather: {expect: 2, defaults: {set: Frost}, cards: [Hail, Sleet]}
    tokens:
      fruit: {items: [{name: Seed}, {name: Ice, set: frost}]}
    boxes: {trees: {holds: trees}, weather: {holds: weather}}
    dividers: {tabs: {fits: trees}}
    checks:
      - {field: cost, in: trees, max: 5}
      - {rule: game.decks.trees.total == 5, for: game}
    """
FILES = {
    "trees.csv": "name,count,type,cost,set,text\nApple,3,tree,1,Base,\nPear,2,tree,2,Base,\n"
    "Holly,4,shrub,3,Frost,Beats {card: Apple}.\n",
    "rules.md": "There are {{ game.decks.trees.total }} trees: {{ cards.keys()|list|listing }}.",
    "frost.md": 'Add {{ game.decks.trees.total }} trees to the {{ cards.Apple.count }}.\n\n{{ picture("Pear") }}',
}


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_game(tmp_path / "g", GAME, FILES)


def all_words(folder):
    return " ".join(pdf_text(file) for file in folder.glob("*.pdf"))


@pytest.mark.long
def test_each_has_its_own_cards_rules_and_box_and_the_backs_are_the_same(game, tmp_path):
    assert faults(game) == []
    cardgen("build", "g", "--dpi", 30)
    base = tmp_path / "output/g"
    before = contents_of(base)
    cardgen("build", "g", "--expansion", "frost", "--dpi", 30)
    assert before.items() < contents_of(base).items()

    assert "There are 5 trees" in pdf_text(base / "rules.pdf")
    assert not any(word in all_words(base) for word in ("Holly", "Hail", "Weather", "Ice", "Frost", "Base", "shrub"))
    cards, rules = pdf_text(base / "frost/cards.pdf"), pdf_text(base / "frost/rules.pdf")
    assert [cards.count(word) for word in ("Holly", "Hail", "Pear")] == [4, 1, 0]
    assert "Expansion: First Frost" in rules and "Add 4 trees to the 3." in rules and "Pear" in rules
    assert "shrub" in pdf_text(base / "frost/dividers.pdf") and "tree" in pdf_text(base / "dividers.pdf")
    assert "Ice" in pdf_text(base / "frost/tokens.pdf") and "Seed" not in all_words(base / "frost")
    assert "First Frost" in pdf_text(base / "frost/boxes.pdf") and "Apple" in pdf_text(base / "boxes.pdf")
    assert PdfReader(base / "frost/cards.pdf").metadata.title == "Orchard: First Frost: cards"

    for options in ([], ["--expansion", "frost"]):
        cardgen("export", "png", "g", "--only", "trees", "--dpi", 40, *options)
    [base_back], [frost_back] = (list(folder.glob("png/**/*back*.png")) for folder in (base, base / "frost"))
    assert base_back.read_bytes() == frost_back.read_bytes()


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("trees.csv", "shrub,3,Frost", "shrub,9,Frost", ["field-range"]),
        ("trees.csv", "Frost,Beats", "Frots,Beats", ["unknown-value", "deck-total", "rule"]),
        ("trees.csv", "1,Base,", "1,Base,Fears {card: Holly}.", ["unknown-card"]),
        ("frost.md", "cards.Apple", "cards.Appel", ["unknown-card"]),
        ("game.yaml", "[Hail, Sleet]", "[Hail]", ["deck-total"]),
        ("game.yaml", "  frost: {", "  cut: {", ["duplicate-key"]),
        ("game.yaml", "holds: weather", "holds: weather, expansion: thaw", ["unknown-value"]),
    ],
)
def test_check_looks_at_the_base_game_and_at_each_expansion(game, file, old, new, expected):
    edit(game / file, old, new)
    assert set(expected) <= {code for code, _ in faults(game)}


@pytest.mark.long
def test_each_has_its_own_record_and_is_played_with_the_base_game(game):
    cardgen("printed", "g")
    cardgen("printed", "g", "--expansion", "frost")
    edit(game / "trees.csv", "Holly,4", "Holly,6")
    assert "Nothing has changed" in cardgen("diff", "g")
    assert "4 -> 6 copies" in cardgen("diff", "g", "--expansion", "frost")
    for expansion, names in ((None, ["Apple", "Pear"]), ("frost", ["Apple", "Pear", "Holly"])):
        assert [card.name for card in api.load(game, expansion=expansion).decks["trees"].cards] == names
        assert len(api.run("stats", game, expansion=expansion).data["decks"]) == len(names) - 1
    assert '"frost"' in cardgen("build", "g", "--expansion", "frots", status=2)


@pytest.mark.long
def test_a_translation_and_a_rename_reach_the_expansion(game):
    cardgen("translate", "g", "de")
    assert "Beats" in (game / "translations/de.po").read_text("utf-8") and (game / "frost.de.md").exists()
    api.rename(game, "card", "Pear", "Quince")
    assert '"Quince"' in (game / "frost.md").read_text()


@pytest.mark.long
def test_a_document_is_set_as_the_rulebook_is_and_is_followed_as_it_changes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"rules.md": "Play.", "notes/FAQ.md": "# Questions\n\nAn Ace costs {{ cards.Ace.cost }} {rabbit}."}
    game = write_game(
        tmp_path / "g", "name: T\ndocuments: [notes/FAQ.md]\ndecks: {main: [{name: Ace, cost: 1}]}", files
    )
    cardgen("build", "g", "--dpi", 30)
    faq = tmp_path / "output/g/faq.pdf"
    assert "An Ace costs 1" in pdf_text(faq) and "Print plan" not in pdf_text(faq)
    assert "rabbit" in pdf_text(faq.with_name("rules.pdf"))
    cardgen("printed", "g")
    edit(game / "game.yaml", "cost: 1", "cost: 2")
    assert "reprint page 1 of faq.pdf" in cardgen("build", "g", "--changed", "--dpi", 30)
    assert "An Ace costs 2" in pdf_text(faq.with_name("changed.pdf")) and "costs 2" in pdf_text(faq)
    (game / "cards.md").write_text("Mine.")
    edit(game / "game.yaml", "notes/FAQ.md", "cards.md, lost.md")
    assert sorted(faults(game)) == [("duplicate-key", 2), ("missing-file", 2)]
    edit(game / "game.yaml", "cards.md, lost.md", "")
    cardgen("build", "g", "--dpi", 30)
    assert not faq.exists()


@pytest.mark.long
def test_the_card_list_has_each_card_with_its_count_and_only_the_words_that_print(tmp_path):
    yaml = """
        name: T
        decks:
          main:
            template: card.svg
            cards:
              - {name: "A <&> B", count: 3, power: 7, text: Draw **two**., notes: PRIVATE, team: TRAITOR, bribe: 7}
              - {name: Gone, count: 0}
              - {name: Long, text: "%s"}
        """ % ("word " * 700)
    card = """<svg viewBox="0 0 63.5 88.9"><rect width="9" height="9" fill="{{ 'red' if team and bribe else 'blue' }}"/>
    <defs><rect id="a" x="5" y="12" width="53" height="70"/></defs>
    <text style="shape-inside:url(#a)" font-size="3" data-min-size="2">{{ name }} {{ power }} {{ text }}</text></svg>"""
    game = write_game(tmp_path / "g", yaml, {"card.svg": card})
    cardgen("export", "list", game, "--out", tmp_path / "o", "--paper", "letter", "--dpi", 30)
    page, pdf = (tmp_path / "o/g/list/cards.html").read_text("utf-8"), tmp_path / "o/g/list/cards.pdf"
    assert page.count("<img") == 2 and "A &lt;&amp;&gt; B <small>× 3" in page and "Draw <b>two</b>." in page
    assert "A <&> B Power: 7 Draw two. 3" in pdf_text(pdf) and pdf_text(pdf).count("word") == 1400
    assert not any(word in page + pdf_text(pdf) for word in ("PRIVATE", "TRAITOR", "Bribe", "Gone<"))
    assert pypdfium2.PdfDocument(pdf).get_page_size(0) == (612, 792)


def test_the_card_list_has_a_spreadsheets_stats_and_a_back_that_is_the_cards_own(tmp_path):
    rows = "name,type,range,text,back text,notes\nAce,spell,2,Ask.,Paris,2\nKing,ally,3,Tell.,Rome,3\n"
    game = write_game(tmp_path / "g", "name: T\ndecks: {main: {source: c.csv}}", {"c.csv": rows})
    cardgen("export", "list", game, "--out", tmp_path / "o", "--dpi", 30)
    words = pdf_text(tmp_path / "o/g/list/cards.pdf")
    assert "Ace spell · Range: 2 · Back text: Paris Ask." in words and "Notes" not in words
    assert (tmp_path / "o/g/list/cards.html").read_text("utf-8").count("<img") == 4
