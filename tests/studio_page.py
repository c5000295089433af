"""The studio's page, driven as a designer drives it."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)
_LABELS = {
    "Size": "Size, pt",
    "Corners": "Corners, mm",
    "Turn": "Turn, °",
    "Thickness": "Outline, mm",
    "Gap": "Gap, mm",
}


@contextmanager
def watched_page(browser, width=1360, height=860, **options):
    """A script's error, a pop-up, a refusal by the page's policy or a request to another machine fails the test."""
    viewport, errors = {"width": width, "height": height}, []
    with browser.new_context(
        viewport=viewport, permissions=["clipboard-read", "clipboard-write"], **options
    ) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", errors.append)
        page.on("dialog", lambda dialog: errors.append(dialog.message))
        page.on("console", lambda said: "Content Security" in said.text and errors.append(said.text))
        page.on("request", lambda asked: re.match("http://127|data:", asked.url) or errors.append(asked.url))
        yield page
    assert not errors, [getattr(error, "stack", error) for error in errors]


def button(page, name, **options):
    return page.get_by_role("button", name=name, **options)


def go_to(page, view):
    page.get_by_role("navigation", name="Views").get_by_role("link", name=view, exact=True).click()


def tile(page, name):
    return page.locator(".tile").filter(has=page.get_by_text(name, exact=True)).first


def is_sound(page):
    expect(page.locator("#status")).to_have_text("No problems")


def save(page):
    expect(page.locator(".save")).to_be_enabled()
    page.keyboard.press("Control+s")
    expect(button(page, "Saved")).to_be_visible()


class LayoutEditor:
    """Its lengths are millimetres on the card."""

    def __init__(self, page):
        self.page, self.panel = page, page.locator(".inspector")
        page.wait_for_selector(".canvas")

    def drawn(self):
        self.page.evaluate("new Promise(done => setTimeout(done, 30))")
        self.page.wait_for_selector('.easel[aria-busy="false"]')

    def add(self, menu, item, *box):
        button(self.page, f"Add: {menu}").click()
        self.page.get_by_role("menuitem", name=item, exact=True).click()
        self.drawn()
        if box:
            self.set(Width=box[2], Height=box[3], X=box[0], Y=box[1])

    def set(self, **values):
        for name, value in values.items():
            field = self.panel.get_by_label(_LABELS.get(name, name.replace("_", " ")), exact=True)
            if field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(label=value)
            else:
                field.fill(str(value))
                field.press("Tab")
            self.drawn()

    def colour(self, label, value, shade=None):
        """In hex, or one of the menu's."""
        hex_box = self.panel.get_by_label(f"{label}: hex")
        if not (value.startswith("#") and hex_box.count()):
            self.set(**{label: "One colour" if value.startswith("#") else value})
        if value.startswith("#"):
            self.set(**{f"{label}: hex": value})
        if shade:
            self.set(**{f"{label}: shade": shade})

    def press(self, *names):
        for name in names:
            button(self.panel, name, exact=True).click()
            self.drawn()

    def font(self, family):
        self.panel.locator(".font-name").click()
        button(self.page.get_by_role("dialog"), family, exact=True).click()
        self.drawn()

    def key(self, keys):
        self.page.locator(".canvas").press(keys)
        self.drawn()

    def pick(self, *titles):
        for number, title in enumerate(titles):
            layer = self.page.get_by_role("treeitem").filter(has=self.page.get_by_text(title, exact=True)).first
            layer.click(modifiers=["Control"] if number else [])

    def on_screen(self, point):
        script = "(svg, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()); return [at.x, at.y] }"
        return self.page.locator(".canvas").evaluate(script, list(point))

    def click(self, x, y):
        self.page.mouse.click(*self.on_screen((x, y)))

    def drag(self, start, end):
        self.page.mouse.move(*self.on_screen(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.on_screen(end), steps=5)
        self.page.mouse.up()
        self.drawn()

    @property
    def place(self):
        return [
            float(self.panel.get_by_label(name, exact=True).input_value()) for name in ("X", "Y", "Width", "Height")
        ]


def start_empty(page):
    go_to(page, "Layout")
    page.wait_for_selector(".layouts, .strip")
    if button(page, "Another layout").count():
        button(page, "Another layout").click()
    button(page, "Empty").click()
    expect(page.get_by_role("treeitem")).to_have_count(1)
    return LayoutEditor(page)


BEASTS = """Name,Count,Type,Cost,Art,Text,Flavor,Power,Rarity
Ember Drake,2,Dragon,5,spiked-dragon-head,"When it attacks, deal **2** damage to each other creature.",It sleeps on what it has not yet burned.,6,rare
Moss Boar,3,Beast,2,boar,Draw a card.,,3,common
Tide Caller,2,Spirit,3,mermaid,"Return a creature to its owner's hand. If it was yours, you may play it again at once without paying its cost.",The sea forgets nothing.,2,common
Night Owl,1,Scout,1,barn-owl,Look at the top card of any deck.,Who goes there?,1,rare
"""


def draw_trading_card(editor):
    """For BEASTS. The manual shows this one."""
    own, gold, cream = "The colour of its type", "#e8c872", "#fff8e6"
    editor.click(30, 40)
    editor.colour("Colour", own, "Very dark")
    editor.add("Shape", "Rectangle", 4, 14, 55.5, 36)
    editor.colour("Colour", own, "Lighter")
    editor.set(Gradient="From the middle", Corners=2.5)
    editor.colour("Fading to", own)
    editor.colour("Outline", gold)
    editor.add("Picture", "The column “Art”", 4, 14, 55.5, 36)
    editor.colour("Colour of an icon", cream)
    editor.set(Shadow="Soft")
    editor.add("Text", "Name", 5, 4, 43, 9)
    editor.font("Cinzel")
    editor.set(Size=13, Across="Left")
    editor.press("Bold", "Keep to one line")
    editor.colour("Colour", cream)
    editor.add("Shape", "Hexagon", 50, 3.2, 9.2, 10.2)
    editor.colour("Colour", gold)
    editor.add("Text", "Cost", 50.4, 4.1, 8.4, 8.4)
    editor.set(Size=15)
    editor.press("Bold")
    editor.add("Shape", "Rectangle", 4, 53, 55.5, 26)
    editor.colour("Colour", "#fbf5e4")
    editor.set(Corners=2)
    editor.add("Text", "Text", 6.5, 55, 50.5, 12)
    editor.set(Size=9)
    editor.add("Text", "Flavor", 6.5, 70, 50.5, 7)
    editor.font("Alegreya")
    editor.press("Italic")
    editor.set(Size=8.5)
    editor.pick("[Flavor]", "[Text]")
    editor.press("Make a stack")
    editor.set(With_room_to_spare="Middle")
    editor.key("Escape")
    editor.add("Shape", "Star", 29, 80.2, 5.5, 5.2)
    editor.colour("Colour", gold)
    editor.set(Show_on="Cards whose Rarity", Test="is", Compared_with="rare")
    editor.add("Text", "Type", 5, 80.5, 22, 5)
    editor.set(Across="Left", Size=8)
    editor.press("Capitals")
    editor.colour("Colour", cream)
    editor.add("Text", "Power", 37, 80.5, 21.5, 5)
    editor.set(Its_words="Power [Power]", Across="Right")
    editor.press("Bold")
    editor.colour("Colour", cream)
