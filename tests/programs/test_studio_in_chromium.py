"""The studio, in Chromium."""

import io
import re
import shutil

import pytest
from browser import chromium
from PIL import Image
from playwright.sync_api import expect
from support import cardgen, edit, studio, write_game

CARDS = "".join(f"      - {{name: Card {n}, cost: {n}, text: Draw **{n}** cards.}}  # note\n" for n in range(30))
GAME = f"""name: Test
keywords: {{Guard: Hit it first.}}
decks:
  main:
    back: back.svg
    defaults: {{type: Spell}}
    cards:
{CARDS}tokens:
  coins: {{items: [{{name: "<img src=x onerror=alert(1)> Bob's"}}]}}
pieces:
  hut: {{parts: {{walls: {{profile: "0,0 20,0 20,15 0,15", width: 20}}}}}}
"""
BACK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9"><rect width="64" height="89" fill="{{ \'red\' }}"/></svg>'
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "g", GAME, {"rules.md": "Draw 12 cards.\n", "back.svg": BACK})


@pytest.fixture
def blank_page(browser):
    with browser.new_context(viewport={"width": 1200, "height": 800}) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("dialog", lambda dialog: errors.append(dialog.message))
        page.on(
            "request", lambda request: errors.extend([request.url] * (not re.match("http://127|data:", request.url)))
        )
        yield page
    assert errors == []


@pytest.fixture
def page(blank_page, game):
    with studio(game, game.parent / "out") as address:
        blank_page.goto(address)
        expect(blank_page.locator("#status")).to_have_text("No problems")
        yield blank_page


def tile(page, name):
    return page.locator(".tile").filter(has=page.get_by_text(name, exact=True))


def saved(page):
    page.keyboard.press("Control+s")
    expect(page.get_by_role("button", name="Saved")).to_be_visible()


def text_of(game):
    return (game / "game.yaml").read_text("utf-8")


def test_a_card_is_drawn_as_it_is_typed_then_saved_and_undone(page, game):
    tile(page, "Card 2").click()
    picture, text = page.locator(".large img"), page.get_by_label("text", exact=True)
    expect(page.locator(".fitted")).to_contain_text("“Draw 2 cards.”")
    before = picture.get_attribute("src")
    text.fill("{rabit}")
    expect(page.locator(".faults")).to_contain_text('did you mean "rabbit"')
    text.fill("Has: ")
    text.press_sequentially("{Gua")
    page.keyboard.press("Enter")
    expect(text).to_have_value("Has: {Guard}")
    expect(page.locator(".faults")).to_be_empty()
    assert picture.get_attribute("src") != before and text_of(game) == GAME
    page.get_by_label("name", exact=True).fill("Two")
    saved(page)
    expect(page.locator(".form h2")).to_contain_text("Two")
    after = GAME.replace("Card 2, cost: 2, text: Draw **2** cards.", 'Two, cost: 2, text: "Has: {Guard}"')
    assert text_of(game) == after
    for button, other, wanted in (("Undo", "Redo", GAME), ("Redo", "Undo", after)):
        page.get_by_role("button", name=button).click()
        expect(page.get_by_role("button", name=other)).to_be_enabled()
        assert text_of(game) == wanted


def test_inherited_values_art_and_new_cards(page, game):
    tile(page, "Card 0").click()
    expect(page.locator(".fields")).to_contain_text("The deck's default, from game.yaml, line 6")
    page.get_by_label("Whom a change to type is for").select_option("all")
    page.get_by_label("type", exact=True).fill("Trap")
    page.get_by_role("button", name="Choose…").click()
    Image.new("RGB", (900, 900), "teal").save(png := io.BytesIO(), "PNG")
    page.locator("[type=file]").set_input_files(
        {"name": "My Art.PNG", "mimeType": "image/png", "buffer": png.getvalue()}
    )
    expect(page.get_by_label("art", exact=True)).to_have_value("art/my-art.png")
    saved(page)
    assert text_of(game) == GAME.replace("Spell", "Trap").replace("**0** cards.", "**0** cards., art: art/my-art.png")
    page.get_by_role("button", name="Duplicate").click()
    expect(page.locator(".form h2")).to_contain_text("Card 0 copy")
    assert "Card 0 copy" in text_of(game)
    page.get_by_role("button", name="Remove").click()
    expect(page.locator(".notice")).to_contain_text("Removed")
    assert "Card 0 copy" not in text_of(game)


def test_typing_outlasts_a_clash_a_lock_and_a_restart(blank_page, game):
    page, text = blank_page, blank_page.get_by_label("text", exact=True)
    with studio(game, game.parent / "out") as address:
        page.goto(address)
        tile(page, "Card 1").click()
        text.fill("Mine")
        edit(game / "game.yaml", "Draw **1** cards.", "Theirs")
        expect(page.get_by_role("alert")).to_contain_text("Theirs")
        page.keyboard.press("Control+s")
        expect(page.locator(".notice")).to_contain_text("Nothing was changed")
    expect(page.locator("#status")).to_contain_text("has stopped")
    with studio(game, game.parent / "out") as again:
        assert again == address and "Theirs" in text_of(game)
        expect(page.locator("#status")).to_have_text("No problems")
        page.reload()
        expect(text).to_have_value("Mine")
        page.get_by_role("button", name="Keep mine").click()
        (lock := game / ".~lock.game.yaml#").touch()
        page.keyboard.press("Control+s")
        expect(page.locator(".notice")).to_contain_text("is open in")
        lock.unlink()
        saved(page)
    assert text_of(game) == GAME.replace("Draw **1** cards.", "Mine")


def test_the_table_sorts_and_changes_many_and_replacing_reaches_the_rulebook(page, game):
    page.get_by_role("link", name="Table").click()
    for _ in range(2):
        page.get_by_role("button", name="cost").click()
    expect(page.locator(".table textarea").first).to_have_value("Card 29")
    page.get_by_label("cost of Card 29").fill("7")
    for key in ("Enter", "Control+d"):
        page.keyboard.press(key)
    saved(page)
    wanted = GAME.replace("cost: 29", "cost: 7").replace("cost: 28", "cost: 7")
    assert text_of(game) == wanted
    page.get_by_role("button", name="Find and replace").click()
    page.get_by_placeholder("Find").fill("Draw")
    page.get_by_placeholder("Replace with").fill("Take")
    expect(page.locator(".match ins").first).to_have_text("Take")
    page.locator(".match input").first.uncheck()
    page.get_by_role("button", name="Replace in 30 places").click()
    expect(page.locator(".notice")).to_contain_text("Replaced")
    assert text_of(game) == wanted.replace("Draw", "Take").replace("Take", "Draw", 1)
    assert (game / "rules.md").read_text() == "Take 12 cards.\n"


def test_it_follows_the_files_and_never_hides_a_problem(page, game):
    status, picture = page.locator("#status"), tile(page, "Card 3").locator("img").first
    (game / "next").write_text(GAME.replace("**3**", "three"))
    (game / "next").replace(game / "game.yaml")
    expect(page.locator(".changed b")).to_have_text(["Card 3"])
    good = picture.get_attribute("src")
    edit(game / "game.yaml", "decks:", "decks: [\n]]")
    expect(page.locator(".problems")).to_contain_text("game.yaml, line")
    expect(picture).to_have_attribute("src", good)

    shutil.rmtree(game)
    write_game(game, GAME, {"rules.md": "{{ nope }}", "back.svg": BACK})
    expect(page.locator(".problems")).to_have_count(0)
    expect(status).to_have_text("1 error")
    page.evaluate(
        "seen = []; new MutationObserver(() => seen.push(document.getElementById('status').textContent)).observe(document.body, {subtree: true, characterData: true})"
    )
    edit(game / "game.yaml", "Draw **29** cards.", '"{rabit}"')
    expect(status).to_have_text("2 errors")
    assert "No problems" not in page.evaluate("seen")
    status.click()
    page.get_by_role("link", name="Open Card 29").click()
    expect(page.get_by_label("text", exact=True)).to_be_focused()


def test_a_broken_back_keeps_its_last_picture_and_then_shows_the_mended_one(page, game):
    page.get_by_label("Backs").check()
    back = page.get_by_alt_text("Its back").first
    good = back.get_attribute("src")
    edit(game / "back.svg", "'red' }}", "'blue' }")
    expect(page.locator("#status")).to_have_text("1 error")
    expect(back).to_have_attribute("src", good)
    edit(game / "back.svg", "'blue' }", "'blue' }}")
    expect(back).not_to_have_attribute("src", good)
    assert Image.open(io.BytesIO(page.request.get(page.url.split("#")[0] + back.get_attribute("src")).body())).getpixel(
        (99, 99)
    ) == (0, 0, 255)


def test_search_back_zoom_and_a_narrow_window(page):
    for words, names in (("draw 12 c", ["Card 12"]), ("bob’s", ["<img src=x onerror=alert(1)> Bob's"])):
        page.get_by_label("Search").fill(words)
        expect(page.locator(".tile b")).to_have_text(names)
    page.get_by_label("Search").fill("zzz")
    page.get_by_role("link", name="Show everything").click()
    expect(tile(page, "Card 1")).to_be_in_viewport()
    page.locator(".rows").evaluate("rows => rows.scrollTop = 1100")
    expect(tile(page, "Card 16")).to_be_in_viewport()
    page.get_by_label("Zoom").fill("4.4")
    expect(tile(page, "Card 15")).to_be_in_viewport()
    tile(page, "Card 15").click()
    page.go_back()
    expect(tile(page, "Card 15")).to_be_in_viewport()
    page.set_viewport_size({"width": 390, "height": 800})
    page.get_by_label("Backs").check()
    assert page.evaluate("[...document.querySelectorAll('html, .rows')].every(each => each.scrollWidth <= 390)")


def test_the_whole_game_is_there_and_can_be_built_and_recorded(page, game):
    for view, picture in (("Rulebook", "Page 1 of rules.pdf"), ("Sheets", "Page 1 of cards.pdf")):
        page.get_by_role("link", name=view).click()
        expect(page.get_by_alt_text(picture)).not_to_have_js_property("naturalWidth", 0)
    page.get_by_role("link", name="Pieces").click()
    expect(page.locator(".model svg")).to_have_count(6)
    pose = page.locator(".model div").get_attribute("style")
    page.locator(".model").press("ArrowLeft")
    expect(page.locator(".model div")).not_to_have_attribute("style", pose)
    page.get_by_role("button", name="Build").click()
    expect(page.locator(".notice")).to_contain_text("cards.pdf")
    page.get_by_role("link", name="Changes").click()
    page.get_by_role("button", name="I have printed this").click()
    expect(page.locator("main")).to_contain_text("Nothing has changed")
    edit(game / "game.yaml", "Card 4, cost: 4, text: Draw **4**", "Card 4, cost: 4, text: Draw **5**")
    expect(page.locator("main ins")).to_have_text("5")
    assert "Card 4" in cardgen("diff", game, "--out", game.parent / "out")


def test_the_language_menu_changes_the_edition(blank_page, tmp_path):
    game = write_game(tmp_path / "g", "name: T\nlanguages: [fr]\ndecks: {main: [{name: Sea, name_fr: Mer}]}")
    with studio(game, tmp_path / "out") as address:
        blank_page.goto(address)
        expect(menu := blank_page.get_by_label("Language")).to_have_value("en")
        picture = blank_page.locator(".tile img").first
        for code in ("fr", "en"):
            before = picture.get_attribute("src")
            menu.select_option(code)
            expect(picture).not_to_have_attribute("src", before)
            expect(menu).to_have_value(code)
