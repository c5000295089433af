"""Three unlike cards are drawn from an empty canvas, and the PDF has what was drawn."""

import subprocess

import pypdfium2
import pytest
from playwright.sync_api import expect
from studio_page import (
    BEASTS,
    LayoutEditor,
    button,
    draw_trading_card,
    go_to,
    is_sound,
    save,
    start_empty,
    watched_page,
)
from support import cardgen, edit, studio, write_game

PLAYING = "Name,Rank,Suit,Ink\nKing of hearts,K,hearts,#c0202a\nTen of spades,10,spades,#1a1a1a\n"
QUIZ = "Name,Text,Art,Back name,Back text\nQuestion 1,Which planet has the shortest day?,ringed-planet,Answer,Jupiter: under ten hours.\n"


@pytest.fixture
def opened(browser, tmp_path, request):
    def open_on(cards, settings=""):
        game = write_game(tmp_path / "g", f"name: T\ndecks: {{main: {{source: c.csv{settings}}}}}", {"c.csv": cards})
        server, window = studio(game, tmp_path / "out"), watched_page(browser)
        address, page = server.__enter__(), window.__enter__()
        request.addfinalizer(lambda: server.__exit__(None, None, None))
        request.addfinalizer(lambda: window.__exit__(None, None, None))
        page.goto(address)
        return page

    return open_on


def printed_words(tmp_path):
    cardgen("build", tmp_path / "g", "--out", tmp_path / "out")
    pages = pypdfium2.PdfDocument(tmp_path / "out/g/cards.pdf")
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def test_a_trading_card_which_then_goes_to_inkscape_and_back(opened, tmp_path):
    page = opened(BEASTS)
    editor = start_empty(page)
    draw_trading_card(editor)
    expect(page.locator(".verdict")).to_contain_text("All 4 cards fit")
    save(page)
    before = printed_words(tmp_path)
    assert before[0].count("Power 6") == 2 and "DRAGON" in before[0]

    (file,) = (tmp_path / "g/templates").glob("*.svg")
    for _ in range(2):
        subprocess.run(["inkscape", file, "--export-overwrite", "--export-type=svg"], check=True, capture_output=True)
        page.reload()
        editor = LayoutEditor(page)
        editor.pick("[Name]")
        x, y, *_ = editor.place
        editor.set(Y=y + 0.25)
        save(page)
    assert editor.place == [5, 4.5, 43, 9] and x == 5 and "sodipodi:namedview" in file.read_text("utf-8")
    assert printed_words(tmp_path) == before


def test_a_playing_card_with_an_index_in_two_corners(opened, tmp_path):
    page = opened(PLAYING)
    editor = start_empty(page)
    editor.add("Picture", "The column “Suit”", 14, 26.7, 35.5, 35.5)
    editor.colour("Colour of an icon", "The column “Ink”")
    editor.add("Text", "Rank", 3.5, 3.5, 10, 9)
    editor.font("Alegreya")
    editor.set(Size=22)
    editor.press("Bold")
    editor.colour("Colour", "The column “Ink”")
    editor.add("Picture", "The column “Suit”", 4, 12, 9, 9)
    editor.colour("Colour of an icon", "The column “Ink”")
    editor.drag((0, 0), (16, 24))
    editor.key("Control+g")
    x, y, width, height = editor.place
    editor.press("Copy to the opposite corner")
    assert editor.place == pytest.approx([63.5 - x - width, 88.9 - y - height, width, height], abs=0.05)
    save(page)
    is_sound(page)
    page.screenshot(path=tmp_path / "playing.png")
    assert printed_words(tmp_path)[0].count("K") == 2


def test_a_wide_card_with_two_sides(opened, tmp_path):
    page = opened(QUIZ, ", size: poker landscape")
    editor = start_empty(page)
    editor.add("Shape", "Rectangle", -3.2, -3.2, 33, 70)
    editor.colour("Colour", "#27406e")
    editor.add("Picture", "The column “Art”", 3, 19, 24, 25)
    editor.colour("Colour of an icon", "#ffffff")
    editor.add("Text", "Name", 34, 6, 50, 8)
    editor.press("Bold", "Capitals")
    editor.add("Text", "Text", 34, 16, 50, 40)
    editor.set(Size=15)
    save(page)
    button(page, "Back", exact=True).click()
    expect(button(page, "Back", exact=True)).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("treeitem")).to_have_count(5)
    is_sound(page)
    page.screenshot(path=tmp_path / "back.png")
    front, back = printed_words(tmp_path)
    assert "shortest day" in front and "ANSWER" in back and "Jupiter" in back and "shortest" not in back


def test_dragging_snaps_resizes_turns_and_is_undone_a_gesture_at_a_time(opened, tmp_path):
    page = opened(BEASTS)
    editor = start_empty(page)
    editor.add("Text", "Text", 10, 10, 40, 30)
    editor.drag((20, 20), (21.4, 30))
    assert editor.place == pytest.approx([11.75, 20, 40, 30], abs=0.2) and editor.place[0] == 11.75
    _, y, *_ = editor.place
    editor.drag((31.75, y + 30), (31.75, y + 4))
    expect(page.locator(".verdict")).to_contain_text("fit.")
    expect(page.locator("#status")).to_contain_text("error")
    button(page.locator(".verdict"), "Tide Caller").click()
    expect(page.locator(".canvas .overflowing")).to_have_count(1)
    editor.key("Control+z")
    is_sound(page)
    editor.key("Shift+ArrowDown")
    assert editor.place == pytest.approx([11.75, y + 2, 40, 30], abs=0.01)
    page.locator(".turner").hover()
    page.mouse.down()
    page.mouse.move(*editor.on_screen((60, y + 17.5)), steps=4)
    page.mouse.up()
    expect(editor.panel.get_by_label("Turn, °")).to_have_value("90")
    editor.key("l")
    editor.key("Delete")
    expect(page.get_by_role("treeitem")).to_have_count(2)

    # A change made elsewhere in the file meanwhile is kept.
    (file,) = (tmp_path / "g/templates").glob("*.svg")
    edit(file, "#ffffff", "#eeeeee")
    save(page)
    assert "#eeeeee" in file.read_text() and "rotate(90)" in file.read_text()
    go_to(page, "Cards")


def test_a_font_of_this_computer_is_copied_in_with_a_word_on_its_licence(opened, tmp_path):
    page = opened(BEASTS)
    editor = start_empty(page)
    editor.add("Text", "Name")
    editor.panel.locator(".font-name").click()
    page.get_by_label("Search the fonts").fill("noto serif")
    button(page, "Noto Serif", exact=True).click()
    expect(page.get_by_role("dialog", name="Use Noto Serif?")).to_contain_text("Open Font License")
    button(page, "Copy it into the game").click()
    expect(editor.panel.locator(".font-name")).to_have_text("Noto Serif")
    save(page)
    is_sound(page)
    assert (tmp_path / "g/fonts/NotoSerif-Regular.ttf").is_file()
