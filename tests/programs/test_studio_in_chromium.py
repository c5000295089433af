"""The studio, in Chromium."""

import base64
import io
import shutil

import pypdf
import pytest
from PIL import Image
from playwright.sync_api import expect
from studio_page import button, go_to, is_sound, save, tile, watched_page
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
  coins: {{items: [{{name: "<svg onload=alert(1)> Bob's"}}]}}
pieces:
  hut: {{parts: {{walls: {{profile: "0,0 20,0 20,15 0,15", width: 20}}}}}}
"""
BACK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9"><rect width="64" height="89" fill="{{ \'red\' }}"/></svg>'
RULES = "Draw 12 cards. Keep Card 7.\n"


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "g", GAME, {"rules.md": RULES, "back.svg": BACK})


@pytest.fixture
def blank_page(browser):
    with watched_page(browser) as page:
        yield page


@pytest.fixture
def page(blank_page, game):
    with studio(game, game.parent / "out") as address:
        blank_page.goto(address)
        is_sound(blank_page)
        yield blank_page


def text_of(game):
    return (game / "game.yaml").read_text("utf-8")


def field(page, name):
    return page.get_by_label(name, exact=True)


def png(name, size=(900, 900)):
    picture = io.BytesIO()
    Image.linear_gradient("L").resize(size).save(picture, "PNG")
    return {"name": name, "mimeType": "image/png", "buffer": picture.getvalue()}


def drop(target, *files):
    script = """files => { const dropped = new DataTransfer();
      for (const [name, data] of files) dropped.items.add(new File([Uint8Array.from(atob(data), c => c.charCodeAt(0))], name));
      return dropped }"""
    data = target.page.evaluate_handle(
        script, [[file["name"], base64.b64encode(file["buffer"]).decode()] for file in files]
    )
    target.dispatch_event("drop", {"dataTransfer": data})


def test_a_card_is_drawn_as_it_is_typed_then_saved_and_undone(page, game):
    tile(page, "Card 2").click()
    picture, text = page.locator(".large img"), field(page, "text")
    expect(text).to_be_focused()
    expect(page.locator(".fitted")).to_contain_text("“Draw 2 cards.”")
    before = picture.get_attribute("src")
    text.fill("{rabit}")
    expect(page.locator(".faults")).to_contain_text('Did you mean "rabbit"')
    expect(page.locator("#status")).to_have_text("1 error")
    text.fill("Has: ")
    text.press_sequentially("{Gua")
    page.keyboard.press("Enter")
    expect(text).to_have_value("Has: {Guard}")
    expect(page.locator(".faults")).to_be_empty()
    assert picture.get_attribute("src") != before and text_of(game) == GAME
    field(page, "name").fill("Two")
    save(page)
    expect(page.locator(".sheet h2")).to_contain_text("Two")
    after = GAME.replace("Card 2, cost: 2, text: Draw **2** cards.", 'Two, cost: 2, text: "Has: {Guard}"')
    assert text_of(game) == after
    for name, said, wanted in (("Undo", "Undid 2 changes", GAME), ("Redo", "Redid", after)):
        button(page.locator("header"), name).click()
        expect(page.locator(".notice")).to_contain_text(said)
        assert text_of(game) == wanted


def test_the_keyboard_never_loses_its_place(page):
    tile(page, "Card 0").press("Enter")
    field(page, "cost").focus()
    page.keyboard.press("PageDown")
    expect(field(page, "name")).to_have_value("Card 1")
    expect(field(page, "cost")).to_be_focused()
    page.keyboard.press("Escape")
    expect(tile(page, "Card 1")).to_be_focused()
    button(page, "Add a card").click()
    expect(field(page, "name")).to_be_focused()
    page.keyboard.type("Mine")
    expect(field(page, "name")).to_have_value("Mine")
    button(page, "Remove").click()
    expect(page.locator(".tile:focus")).to_be_in_viewport()
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Ctrl+S")


def test_typing_goes_with_a_copy_comes_back_with_undo_and_reaches_a_second_tab(page, game):
    tile(page, "Card 0").click()
    field(page, "text").fill("Mine")
    button(page, "Duplicate").click()
    expect(field(page, "name")).to_have_value("Card 0 copy")
    expect(field(page, "text")).to_have_value("Mine")
    button(page, "Remove").click()
    expect(button(page, "Save 1 change")).to_be_enabled()
    button(page.locator(".notice"), "Undo").click()
    expect(button(page, "Save 2 changes")).to_be_enabled()
    other = page.context.new_page()
    other.goto(page.url)
    tile(other, "Card 5").click()
    field(other, "cost").fill("9")
    expect(button(page, "Save 3 changes")).to_be_enabled()
    save(page)
    expect(button(other, "Saved")).to_be_visible()
    assert text_of(game).count("text: Mine") == 2 and "Card 5, cost: 9" in text_of(game)


def test_inherited_values_and_art(page, game):
    tile(page, "Card 0").click()
    page.get_by_label("Whom a change to type is for").select_option("all")
    field(page, "type").fill("Trap")
    button(page, "Choose…").click()
    page.get_by_role("dialog").locator("[type=file]").set_input_files(png("My Art.PNG", (2400, 900)))
    expect(field(page, "art")).to_have_value("art/My Art.PNG")
    page.locator(".art-window").hover()
    page.get_by_label("Zoom the picture").fill("2")
    page.mouse.down()
    page.mouse.move(200, 200, steps=3)
    page.mouse.up()
    save(page)
    assert "{type: Trap}" in text_of(game) and "art: art/My Art.PNG, art_zoom: 2, art_focus: " in text_of(game)
    assert "50% 50%" not in text_of(game)
    page.keyboard.press("Escape")
    drop(page.locator(".view"), png("card-3.png"), png("CARD_4.png"), png("stray.png"))
    expect(page.get_by_role("dialog", name="2 cards got a picture")).to_contain_text("stray.png")
    page.keyboard.press("Escape")
    drop(tile(page, "Card 2"), png("any.png"))
    expect(field(page, "art")).to_have_value("art/any.png")
    assert "**3** cards., art: art/card-3.png" in text_of(game) and not (game / "art/stray.png").exists()


def test_typing_outlasts_a_clash_a_lock_and_a_restart(blank_page, game):
    page, text = blank_page, field(blank_page, "text")
    with studio(game, game.parent / "out") as address:
        page.goto(address)
        tile(page, "Card 1").click()
        text.fill("Mine")
        field(page, "cost").fill("8")
        edit(game / "game.yaml", "Draw **1** cards.", "Theirs")
        expect(page.get_by_role("alert")).to_contain_text("Theirs")
        page.keyboard.press("Control+s")
        expect(page.locator(".notice")).to_contain_text("Saved 1 change. 1 change can't be saved")
    expect(page.locator(".banner")).to_contain_text("has stopped")
    with studio(game, game.parent / "out") as again:
        assert again == address and "cost: 8, text: Theirs" in text_of(game)
        is_sound(page)
        page.reload()
        expect(text).to_have_value("Mine")
        button(page, "Keep mine").click()
        lock = game / ".~lock.game.yaml#"
        lock.touch()
        page.keyboard.press("Control+s")
        expect(page.locator(".notice")).to_contain_text("is open in")
        lock.unlink()
        save(page)
        assert text_of(game) == GAME.replace("1, text: Draw **1** cards.", "8, text: Mine")
        page.evaluate("localStorage.removeItem('secret')")
        page.reload()
        expect(page.locator("body")).to_contain_text("Open the whole address")


def test_the_table_loses_no_key_while_the_browser_is_too_busy_for_its_timers(page):
    go_to(page, "Table")
    page.locator(".tabulator-table .tabulator-cell").nth(2).click()
    page.evaluate("window.setTimeout = () => 0")
    page.keyboard.type("70\n")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("Trap\n")
    rows = page.locator(".tabulator-table .tabulator-row")
    expect(rows.nth(3).locator(".tabulator-cell").nth(1)).to_have_text("Trap")
    expect(page.locator(".tabulator-cell.typed")).to_have_text(["70", "Trap"])


def test_the_table_is_a_spreadsheet(page, game):
    def cell(row, column):
        return page.locator(".tabulator-table .tabulator-row").nth(row).locator(".tabulator-cell").nth(column)

    go_to(page, "Table")
    expect(page.locator(".column-head span")).to_have_text(["name", "type", "cost", "text", "count"])
    button(page, "Sort or filter by cost").click()
    button(page, "Sort down").click()
    expect(cell(0, 0)).to_have_text("Card 29")
    cell(0, 2).click()
    page.keyboard.type("70")
    page.keyboard.press("Enter")
    expect(cell(0, 2)).to_have_text("70")
    page.keyboard.press("Control+d")
    expect(cell(1, 2)).to_have_text("70")
    cell(2, 2).click()
    page.evaluate("""navigator.clipboard.writeText('5\\t"Two\\nlines"\\r\\n6\\t"Hi," she said\\r\\n')""")
    page.keyboard.press("Control+v")
    expect(cell(3, 3)).to_have_text('"Hi," she said')
    expect(cell(2, 3)).to_have_text("Two\nlines")
    page.keyboard.press("Shift+ArrowDown")
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator(".totals")).to_contain_text("sum 11")
    page.keyboard.press("Control+c")
    assert page.evaluate("navigator.clipboard.readText()") == '5\t"Two\nlines"\n6\t"""Hi,"" she said"'
    page.keyboard.press("Control+z")
    expect(button(page, "Save 2 changes")).to_be_enabled()
    save(page)
    assert text_of(game) == GAME.replace("cost: 29", "cost: 70").replace("cost: 28", "cost: 70")
    for _ in range(40):
        page.keyboard.press("ArrowDown")
    expect(page.locator(".tabulator-range-selected").first).to_be_in_viewport()
    expect(page.locator(".beside")).to_contain_text("Open Card 0")

    button(page, "Column", exact=True).click()
    page.get_by_label("Its name").fill("Power")
    page.keyboard.press("Enter")
    expect(page.locator(".tabulator-range-highlight .column-head")).to_have_text("Power")
    page.keyboard.type("3\n")
    page.evaluate("navigator.clipboard.writeText('4\\n5\\n6')")
    page.keyboard.press("Control+v")
    button(page, "Add 2 cards").click()
    expect(page.locator(".totals")).to_contain_text("32 designs")
    save(page)
    assert [f"power: {number}" in text_of(game) for number in (4, 5, 6)] == [True] * 3

    with_power = text_of(game)
    button(page, "Sort or filter by power").click()
    button(page, "Delete", exact=True).click()
    expect(page.locator(".column-head span")).to_have_text(["name", "type", "cost", "text", "count"])
    assert "power" not in text_of(game)
    button(page.locator(".notice"), "Undo").click()
    expect(page.locator(".notice")).to_contain_text("Undid deleting the column")
    assert text_of(game) == with_power


def test_renaming_and_replacing_show_each_place_and_are_one_step_each(page, game):
    button(page.locator(".tools"), "Find and replace").click()
    page.get_by_placeholder("Find").fill("draw")
    page.get_by_placeholder("Replace with").fill("take")
    expect(page.locator(".match ins").first).to_have_text("Take")
    page.locator(".match input").first.uncheck()
    button(page, "Replace in 30 places").click()
    expect(page.locator(".notice")).to_contain_text("Replaced")
    assert text_of(game) == GAME.replace("Draw", "Take").replace("Take", "Draw", 1)
    tile(page, "Card 7").click()
    button(page, "Rename everywhere").click()
    page.get_by_label("Its new name").fill("Lucky")
    button(page, "Rename in 2 places").click()
    expect(field(page, "name")).to_have_value("Lucky")
    assert (game / "rules.md").read_text() == "Take 12 cards. Keep Lucky.\n"
    for said in ("renaming", "replacing"):
        button(page.locator("header"), "Undo").click()
        expect(page.locator(".notice")).to_contain_text(f"Undid {said}")
    assert (text_of(game), (game / "rules.md").read_text()) == (GAME, RULES)


def test_it_follows_the_files_and_never_hides_a_problem(page, game):
    status, picture = page.locator("#status"), tile(page, "Card 3").locator("img").first
    (game / "next").write_text(GAME.replace("**3**", "three"))
    (game / "next").replace(game / "game.yaml")
    expect(page.locator(".changed b")).to_have_text(["Card 3"])
    good = picture.get_attribute("src")
    edit(game / "game.yaml", "decks:", "decks: [\n]]")
    expect(status).to_have_text("1 error")
    expect(picture).to_have_attribute("src", good)

    shutil.rmtree(game)
    write_game(game, GAME, {"rules.md": "Fine.\n\n{{ nope }}", "back.svg": BACK})
    status.click()
    expect(page.locator(".problems")).to_contain_text("rules.md, line 3")
    page.evaluate(
        "seen = []; new MutationObserver(() => seen.push(document.getElementById('status').textContent)).observe(document.body, {subtree: true, characterData: true})"
    )
    edit(game / "game.yaml", "Draw **29** cards.", '"{rabit}"')
    expect(status).to_have_text("2 errors")
    assert "No problems" not in page.evaluate("seen")
    page.get_by_role("link", name="Open Card 29").click()
    expect(field(page, "text")).to_be_focused()
    page.get_by_role("link", name="Open it in the rulebook").click()
    expect(page.locator(".cm-focused .cm-activeLine")).to_have_text("{{ nope }}")


def test_a_broken_back_keeps_its_last_picture_and_then_shows_the_mended_one(page, game):
    page.get_by_label("Backs").check()
    back = page.get_by_alt_text("Its back").first
    good = back.get_attribute("src")
    edit(game / "back.svg", "'red' }}", "'blue' }")
    expect(page.locator("#status")).to_have_text("1 error")
    expect(back).to_have_attribute("src", good)
    edit(game / "back.svg", "'blue' }", "'blue' }}")
    expect(back).not_to_have_attribute("src", good)
    shown = page.request.get(page.url.split("#")[0] + back.get_attribute("src")).body()
    assert Image.open(io.BytesIO(shown)).getpixel((99, 99)) == (0, 0, 255)


def test_search_back_and_zoom(page):
    for words, names in (("cards 12", ["Card 12"]), ("bob’s token", ["<svg onload=alert(1)> Bob's"])):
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


def test_every_view_fits_a_phone_and_a_page_can_be_enlarged(page):
    page.set_viewport_size({"width": 390, "height": 800})
    for view in ("Table", "Layout", "Pieces", "Game", "Translate", "Test", "Print", "Publish", "Cards", "Rulebook"):
        button(page, "Views").click()
        go_to(page, view)
        expect(page.locator("header h2")).to_have_text(view)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, view
    page.get_by_alt_text("Page 1 of rules.pdf").click()
    button(page, "Larger").click()
    assert page.locator(".enlarged img").bounding_box()["width"] > 450


def test_the_rulebook_is_typed_beside_its_pages(page, game):
    go_to(page, "Rulebook")
    first = page.get_by_alt_text("Page 1 of rules.pdf")
    before = first.get_attribute("src")
    page.get_by_label("rules.md").press("Control+End")
    page.keyboard.type("\nIt has {Gua")
    page.get_by_role("option", name="Guard").first.click()
    page.keyboard.type(" and costs ")
    button(page, "Insert").click()
    page.get_by_role("dialog").get_by_label("Search").fill("card 17 cost")
    button(page, "Card 17: cost").click()
    expect(page.locator(".live-text")).to_have_count(1)
    expect(first).not_to_have_attribute("src", before)
    save(page)
    assert (game / "rules.md").read_text() == RULES + '\nIt has {Guard} and costs {{ cards["Card 17"].cost }}'
    is_sound(page)
    good = first.get_attribute("src")
    page.keyboard.type("{{ nope")
    expect(page.locator("main")).to_contain_text("These are the last pages")
    expect(first).to_have_attribute("src", good)


def test_settings_are_changed_in_forms(page, game):
    go_to(page, "Game")
    page.get_by_role("link", name="Keywords").click()
    button(page, "Add", exact=True).click()
    page.get_by_label("Its name").fill("Swift")
    page.get_by_role("dialog").get_by_label("Reminder").fill("Acts: at once.")
    button(page, "Add it").click()
    expect(page.locator(".entry").last).to_contain_text("Acts: at once.")
    page.get_by_role("link", name="Main").click()
    field(page, "Size").fill("enormous")
    page.keyboard.press("Enter")
    expect(page.locator(".notice")).to_contain_text("Nothing was changed")
    field(page, "Size").fill("bridge")
    page.keyboard.press("Enter")
    button(page, "Add a part").click()
    page.get_by_label("Its name").fill("Isle")
    page.get_by_label("A map of squares").check()
    button(page, "Add it").click()
    page.get_by_label("A new kind of space").fill("sea")
    page.keyboard.press("Enter")
    page.locator(".cells path").nth(0).hover()
    page.mouse.down()
    page.locator(".cells path").nth(1).hover()
    page.mouse.up()
    expect(button(page.locator("header"), "Undo")).to_have_attribute("title", "Undo painting the map (Ctrl+Z)")
    assert all(
        typed in text_of(game) for typed in ("size: bridge", "S S . . . .", "S: sea", "Acts: at once.", "# note")
    )


def test_printing_from_the_paper_to_the_reprint(page, game):
    go_to(page, "Pieces")
    expect(page.locator(".model svg")).to_have_count(6)
    pose = page.locator(".model div").get_attribute("style")
    page.locator(".model").press("ArrowLeft")
    expect(page.locator(".model div")).not_to_have_attribute("style", pose)
    go_to(page, "Cards")
    tile(page, "Card 0").click()
    field(page, "text").fill("Not yet saved.")
    page.keyboard.press("Control+p")
    button(page, "Letter").click()
    expect(page.get_by_alt_text("Page 1 of cards.pdf")).not_to_have_js_property("naturalWidth", 0)
    button(page, "Line them up").click()
    field(page, "x").fill("1.5")
    button(page, "Use this from now on").click()
    expect(field(page, "Move the backs")).to_have_value("1.5,0")
    button(page, "Make the files").click()
    button(page, "Save and go on").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.reload()
    expect(page.locator(".to-print h3")).to_contain_text(["Cards", "Tokens", "Rulebook", "How to make"])
    address = page.get_by_role("link", name="Open cards.pdf").evaluate("link => link.href")
    first = pypdf.PdfReader(io.BytesIO(page.request.get(address).body())).pages[0]
    assert first.mediabox.width == 612 and "Not yet saved." in " ".join(first.extract_text().split())

    go_to(page, "Changes")
    button(page, "I have printed this").click()
    field(page, "Name of this version").fill("Club night")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_contain_text("Nothing has changed since “Club night”")
    edit(game / "game.yaml", "Card 4, cost: 4, text: Draw **4**", "Card 4, cost: 4, text: Draw **5**")
    expect(page.locator("main ins")).to_have_text("5")
    expect(page.get_by_role("region", name="Print")).to_contain_text("1 × Card 4")
    button(page, "Make the reprint").click()
    expect(page.locator(".to-print")).to_contain_text("changed.pdf")
    assert "Card 4" in cardgen("diff", game, "--out", game.parent / "out")

    button(page, "I have printed this").click()
    button(page, "Keep it").click()
    expect(page.locator("main")).to_contain_text("Nothing has changed since “print-2”")
    field(page, "The table has").select_option("Club night")
    expect(page.get_by_role("region", name="Print")).to_contain_text("1 × Card 4")
    button(page, "Look at it").click()
    expect(page.locator(".kept-faces img").first).not_to_have_js_property("naturalWidth", 0)


def test_statistics_are_shown_and_a_playtest_asks_first(page, game):
    (game / "play.py").write_text(f"open({str(game / 'ran')!r}, 'w')")
    go_to(page, "Test")
    button(page, "Work it out").click()
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("Cards by cost")
    page.get_by_label("Playtest with bots").check()
    button(page, "Play", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("only if you trust")
    assert not (game / "ran").exists()
    button(page, "Run play.py").click()
    expect(page.locator(".result")).to_contain_text("could not be done")
    assert (game / "ran").exists()


def test_a_game_is_started_from_a_spreadsheet_and_translated(blank_page, tmp_path):
    page, folder = blank_page, tmp_path / "games"
    folder.mkdir()
    with studio(folder, tmp_path / "out") as address:
        page.goto(address)
        expect(page.locator(".game img").first).to_be_visible()
        drop(page.locator(".start"), {"name": "sea_life.csv", "buffer": b"Title;Effect\nSea;It rises.\n"})
        expect(page.get_by_label("What Effect is")).to_have_value("text")
        expect(page.locator(".tile img")).to_be_visible()
        assert list(folder.iterdir()) == []
        button(page, "Make this a game").click()
        button(page, "Make the game").click()
        is_sound(page)
        go_to(page, "Translate")
        page.get_by_label("Add a language").select_option("fr")
        expect(page.locator("#status")).to_contain_text("error")
        button(page, "Missing").click()
        for source, french in (("Sea", "Mer"), ("It rises.", "Elle monte.")):
            field(page, f"Translation of {source}").fill(french)
            page.keyboard.press("Tab")
        expect(page.locator(".fitted")).to_contain_text("Elle monte.")
        is_sound(page)
        page.get_by_role("link", name="All games").click()
        expect(page.locator(".game b").first).to_have_text("Sea Life")
    assert 'msgstr "Mer"' in (folder / "sea-life/translations/fr.po").read_text("utf-8")
