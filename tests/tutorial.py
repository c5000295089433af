"""The steps of docs/tutorial.md, in a browser that is on the start page. Each is named as its picture is."""

from playwright.sync_api import expect
from studio_page import LayoutEditor, button, go_to, is_sound, save, tile
from support import ROOT

CARDS = ROOT / "docs/examples/lantern-market.csv"


def fill(page, label, text):
    page.get_by_label(label, exact=True).fill(text)


def choose_setting(page, label, text):
    fill(page, label, text)
    with page.expect_response("**/ask/set_setting*"):
        page.keyboard.press("Enter")


def add_part(page, name, kind):
    button(page, "Add a part").click()
    fill(page, "Its name", name)
    page.get_by_role("dialog").get_by_label(kind, exact=True).check()
    button(page, "Add it").click()
    expect(page.locator(".settings-form h2")).to_have_text(name)


def show_component(editor, name, **settings):
    count = editor.page.get_by_role("treeitem").count()
    button(editor.page, "Add: Card or board").click()
    button(editor.page.get_by_role("dialog"), name, exact=True).first.click()
    expect(editor.page.get_by_role("treeitem")).to_have_count(count + 1)
    editor.set(**settings)


def record(page, name):
    button(page, "I have printed this").click()
    fill(page, "Name of this version", name)
    button(page, "Keep it").click()
    expect(page.locator("main")).to_contain_text(f"Nothing has changed since “{name}”")


def cards(page):
    page.locator("[type=file]").set_input_files(CARDS)
    expect(page.locator(".heading").first).to_contain_text("12 designs, 50 in all")
    yield "bringing"
    button(page, "Make this a game").click()
    fill(page, "Name", "Lantern Market")
    button(page, "Make the game").click()
    is_sound(page)
    tile(page, "Tea House").click()
    page.locator("#field-text").press("Control+End")
    page.keyboard.type(" Then gain 1 {two-coins}.")
    expect(page.locator(".fitted")).to_be_visible()
    yield "card"
    save(page)
    go_to(page, "Layout")
    page.wait_for_selector(".layouts")
    yield "layouts"
    button(page, "Framed").click()
    expect(page.get_by_role("treeitem").filter(has_text="Ribbon")).to_be_visible()
    expect(page.locator(".verdict")).to_contain_text("All 12 cards fit")


def the_rest_of_the_box(page):
    go_to(page, "Game")
    choose_setting(page, "Version", "1.0")
    choose_setting(page, "Copyright", "Print it for your own table.")
    add_part(page, "Stall mat", "A player mat")
    choose_setting(page, "Count", "2")
    add_part(page, "Coins", "Tokens")
    add_part(page, "Card box", "A tuck box")
    is_sound(page)
    yield "parts"


def rulebook(page):
    go_to(page, "Rulebook")
    button(page, "Start a rulebook").click()
    page.locator(".cm-line", has_text="Deal each").click()
    button(page, "Add: Diagram").click()
    page.get_by_role("menuitem", name="Across the page").click()
    button(page, "Draw it").click()
    editor = LayoutEditor(page)
    show_component(editor, "Stall mat", X=7, Y=7)
    show_component(editor, "Face down", X=102, Y=10, In_a_pile_of=5)
    show_component(editor, "Tea House", X=155, Y=10)
    show_component(editor, "Coin", X=108, Y=50, In_a_pile_of=4)
    editor.add("Shape", "Arrow")
    editor.set(X=126, Y=23)
    for x, y in ((99, 7), (152, 7)):
        button(page, "Add: Number").click()
        editor.drawn()
        editor.set(X=x, Y=y)
    editor.pick("Tea House")
    yield "diagram"
    save(page)
    page.get_by_role("link", name="See it in the rulebook").click()
    is_sound(page)
    page.wait_for_selector(".page img")
    yield "rulebook"


def printing(page):
    go_to(page, "Print")
    button(page, "A4").click()
    page.wait_for_selector(".page img")
    yield "printing"
    button(page, "Make the files").click()
    expect(page.locator(".to-print h3")).to_contain_text(["Cards", "Tokens", "Boxes", "Boards", "Rulebook"])
    go_to(page, "Changes")
    record(page, "First playtest")


def revising(page):
    go_to(page, "Cards")
    tile(page, "Tea House").click()
    fill(page, "Cost", "3")
    save(page)
    go_to(page, "Changes")
    expect(page.get_by_role("region", name="Print")).to_contain_text("4 × Tea House")
    yield "changes"
    button(page, "Make the reprint").click()
    expect(page.locator(".to-print")).to_contain_text("changed.pdf")
    record(page, "Second playtest")


def publish(page):
    go_to(page, "Publish")
    button(page, "Make the files").click()
    expect(page.get_by_role("region", name="Result")).to_contain_text(".zip", timeout=300_000)


STEPS = (cards, the_rest_of_the_box, rulebook, printing, revising)
