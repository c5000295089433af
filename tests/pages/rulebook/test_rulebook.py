import pytest
from pdfs import Pdf, around
from support import cardgen, diagnostics, edit, write_game

GAME = """
    name: Orchard
    also_needed: [a six-sided die]
    tables: {limits: {hand: 7}}
    decks:
      main:
        back: back.svg
        cards:
          - {name: Windfall, count: 10, cost: 150, art: shiny-apple, text: "Gain **2** | 1. _x_ {{ 7*7 }}"}
          - {name: Frost, count: 2}
    tokens:
      coins: {items: [{name: Coin, count: 30}]}
"""
WIDE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 180 20"><rect width="180" height="20"/></svg>'
SENTENCE = "Each player in turn draws a card and plays it at once. "


@pytest.fixture
def build(tmp_path):
    def run(rules, *flags, status=0):
        game = write_game(tmp_path / "g", GAME, {"rules.md": rules, "wide.svg": WIDE})
        run.said = cardgen("build", game, "--dpi", 30, "--out", tmp_path / "o", *flags, status=status)
        return None if status else Pdf(tmp_path / "o/g/rules.pdf")

    return run


def place(pdf, words):
    """The page and column."""
    number, page = next((number, page) for number, page in enumerate(pdf.pages) if page.find(words))
    return number, page.box_of(words).left > page.size[0] / 2


def test_a_changed_cost_reaches_both_the_card_and_the_rulebook(build, tmp_path):
    assert "Windfall costs 150." in build('Windfall costs {{ cards["Windfall"].cost }}.').text()
    edit(tmp_path / "g/game.yaml", "150", "275")
    cardgen("build", tmp_path / "g", "--dpi", 30, "--out", tmp_path / "o")
    rules, cards = (Pdf(tmp_path / "o/g" / name).text() for name in ("rules.pdf", "cards.pdf"))
    assert "Windfall costs 275." in rules
    assert cards.count("275") == 10
    assert "150" not in rules + cards


def test_a_value_keeps_its_card_markup_and_is_never_markdown_or_a_template(build):
    [page] = build("| Card | Effect |\n|---|---|\n| A | {{ cards.Windfall.text }} |").pages
    [found] = page.find("Gain 2 | 1. _x_ {{ 7*7 }}")
    assert [character.text for character in found if "Bold" in character.font] == ["2"]


def test_components_print_plan_and_credits_come_from_the_game(build):
    text = build("Hold {{ tables.limits.hand }} {carrot}.").text()
    for words in ("Hold 7", "12 Main", "30 Coins", "a six-sided die", "cards.pdf 1–4", "That is 3 sheets", "on A4"):
        assert words in text
    credits = text[text.index("Icons and type") :]
    assert all(words in credits for words in ("game-icons.net", "carrot", "shiny-apple", "Fira Sans"))


@pytest.mark.parametrize(("backs", "words"), [("none", "cards.pdf 1–2"), ("fold", "That is 4 sheets")])
def test_the_print_plan_follows_the_way_that_backs_are_printed(build, backs, words):
    text = build("Play.", "--backs", backs, "--paper", "letter").text()
    assert words in text
    assert "on Letter" in text
    assert "two-sided" not in text


def test_a_section_that_the_author_places_is_not_repeated(build):
    text = build("{{ components() }}\n\nAfterwards.").text()
    assert text.count("12 Main") == 1
    assert text.index("12 Main") < text.index("Afterwards")


def test_pictures_are_the_real_faces(build):
    [page] = build('{{ picture("Windfall", "Frost", caption="Two cards") }}').pages
    _, windfall, frost = page.faces
    assert "Windfall" in page.text(windfall.trim)
    assert "Frost" in page.text(frost.trim)
    assert frost.trim.size[0] / frost.trim.size[1] == pytest.approx(63.5 / 88.9, abs=0.001)
    assert 0 < page.box_of("Two cards").top - frost.trim.bottom < 5


def test_house_rules_are_marked_and_lists_are_numbered(build):
    text = build("> House rule: ties go to the youngest.\n\n> A tip.\n\n3. Deal.\n4. Play.").text()
    assert "".join(text.split()).count("HOUSERULE") == 1
    assert "Ties go to the youngest. A tip. 3. Deal. 4. Play." in text


@pytest.mark.parametrize(
    ("typed", "code", "words"),
    [
        ('{{ cards["Windfal"].cost }}', "unknown-card", "Windfall"),
        ('{{ picture("Frots") }}', "unknown-card", "Frost"),
        ('{{ picture("Coin", back=true) }}', "unknown-card", "no back"),
        ("{{ tables.limits.hnad }}", "unknown-field", "hand"),
        ("{{ cards.Frost.cots }}", "unknown-field", "cost"),
        ("Take a {carot}.", "unknown-icon", "carrot"),
        ("![Set-up](nowhere.png)", "missing-image", "nowhere.png"),
        ("漢", "missing-glyph", "U+6F22"),
        ("{% if %}", "template-syntax", ""),
    ],
)
def test_a_faulty_rulebook_is_an_error_with_its_file_and_line(tmp_path, typed, code, words):
    game = write_game(tmp_path, GAME, {"rules.md": f"## Play\n\nDraw.\n\n{typed}\n"})
    [error] = [found for found in diagnostics(game) if found["severity"] == "error"]
    assert error["file"].endswith("rules.md")
    assert (error["code"], error["line"]) == (code, 5)
    assert words in f"{error['message']} {error['hint']}"


@pytest.mark.long
def test_a_box_taller_than_a_page_runs_on_and_a_row_that_is_taller_is_an_error(build):
    assert build("> " + SENTENCE * 120).text().count("draws") == 120
    build(f"| A | B |\n|---|---|\n| {SENTENCE * 120} | b |", status=1)
    assert "too-large" in build.said


@pytest.mark.long
@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_long_prose_and_tables_run_on_with_nothing_lost_or_in_the_margins(build, paper):
    rows = "".join(f"| row{number}. | {SENTENCE} |\n" for number in range(70))
    words = " ".join(f"w{number}." for number in range(900))
    pdf = build(f"{words}\n\n| Which | What |\n|---|---|\n{rows}", "--paper", paper)
    printed = pdf.text().split()
    assert [word for word in printed if word[0] == "w" and word[1].isdigit()] == words.split()
    assert [word for word in printed if word.startswith("row")] == [f"row{number}." for number in range(70)]
    assert printed.count("Which") > 1
    assert all(page.box.grown(-8).holds(around(c.box for c in page.characters)) for page in pdf.pages)


@pytest.mark.long
@pytest.mark.parametrize(
    "opening",
    [
        "Start{n}. " + SENTENCE * 5,
        "| Start{n}. |\n|---|\n" + f"| {SENTENCE * 4} |\n" * 3,
        "### Lesser\n\nThese:\n\n- Start{n}. " + SENTENCE * 3,
        "> Start{n}. " + SENTENCE * 8,
    ],
    ids=["prose", "table", "list", "box"],
)
def test_a_heading_is_never_stranded_at_the_foot_of_a_column(build, opening):
    pdf = build("".join(f"## Head{n}.\n\n{opening.format(n=n)}\n\n{SENTENCE * (n % 7)}\n\n" for n in range(24)))
    assert [place(pdf, f"Head{n}.") for n in range(24)] == [place(pdf, f"Start{n}.") for n in range(24)]


@pytest.mark.long
def test_a_few_last_lines_do_not_get_a_page_to_themselves(build):
    """Each step adds some three lines, so at one size of type a second page would start with no more than that."""
    longer = (build(SENTENCE * count).pages for count in range(56, 90, 3))
    spilt = next(pages[1] for pages in longer if len(pages) > 1)
    assert len(spilt.characters) > 400


def test_a_short_table_stays_in_one_column(build):
    rows = "".join(f"| Row{number}. | x |\n" for number in range(6))
    pdf = build(f'{SENTENCE * 6}\n\n| A | B |\n|---|---|\n{rows}\n{SENTENCE * 2}\n\n![](wide.svg "wide")')
    assert len({place(pdf, f"Row{number}.") for number in range(6)}) == 1


def test_the_last_pages_columns_are_about_level(build):
    page = build(f"{SENTENCE * 4}\n\n" * 35).pages[-1]
    body = [character.box for character in page.characters if character.box.bottom < 280]
    left, right = (max(box.bottom for box in body if (box.left > 105) == side) for side in (False, True))
    assert abs(left - right) < 25


@pytest.mark.parametrize(
    ("typed", "printed"),
    [("`--language`", "--language"), ("`--no-open`", "--no-open"), ("before. {quill} After", "before. After")],
)
def test_no_line_ends_inside_a_word_of_code_or_beside_an_icon(build, typed, printed):
    pdf = build("\n\n".join(f"{'word ' * 6}{'i' * shift} {typed}" for shift in range(10, 44)))
    places = [(found[0].box, found[-1].box) for page in pdf.pages for found in page.find(printed)]
    assert len(places) == 34 and all(first.left < last.left for first, last in places)
    assert len({round(first.left) for first, _ in places}) < 30, "some of them have gone to the next line"


def test_a_long_run_of_icons_or_code_still_wraps(build):
    page = build("plum {quill} " * 30 + "\n\n`" + "pear-" * 30 + "end`").pages[0]
    ends = [found[-1] for words in ("plum", "pear") for found in page.find(words)]
    assert len(ends) == 60 and all(each.box.right < page.size[0] - 5 for each in ends)
