"""Makes the manual's pictures of the studio, by using it. Run it with `make pictures`."""

import os
import tempfile
from pathlib import Path

import tutorial
from browser import chromium
from studio_page import BEASTS, button, draw_trading_card, go_to, is_sound, save, start_empty, watched_page
from support import copy_game, studio, write_game

HERE = Path(__file__).parent
WIDTH, HEIGHT = 1280, 800
PICTURES_HAVE_COME = "[...document.images].every(picture => picture.complete)"


def take(page, name, height=HEIGHT):
    page.wait_for_timeout(1500)
    page.wait_for_function(f"() => {PICTURES_HAVE_COME}")
    page.wait_for_function("() => document.querySelector('#status')?.textContent !== 'Checking…'")
    page.locator(".notice").evaluate_all("notices => notices.forEach(each => each.hidden = true)")
    page.screenshot(path=HERE / f"{name}.jpg", quality=82, clip={"x": 0, "y": 0, "width": WIDTH, "height": height})


def of_the_tutorial(page, folder):
    (folder / "games").mkdir()
    with studio(folder / "games", folder / "out") as address:
        page.goto(address)
        page.locator(".fan img").nth(14).wait_for()
        # Below this is the folder that games go in, which would be this computer's.
        take(page, "start", 590)
        for step in tutorial.STEPS:
            for name in step(page):
                take(page, f"tutorial-{name}")
        go_to(page, "Table")
        page.locator(".tabulator-cell", has_text="Fortune Teller").click()
        take(page, "table")


def of_the_layout_editor(page, folder):
    game = write_game(folder / "beasts", "name: Beasts\ndecks: {main: {source: c.csv}}", {"c.csv": BEASTS})
    with studio(game, folder / "out") as address:
        page.goto(address)
        editor = start_empty(page)
        draw_trading_card(editor)
        save(page)
        editor.pick("[Name]")
        take(page, "layout-editor")


def of_translating(page, folder):
    with studio(copy_game("fight-to-the-finish", folder), folder / "out") as address:
        page.goto(address)
        is_sound(page)
        go_to(page, "Translate")
        button(page, "German").click()
        page.get_by_label("Translation of Spiked Knuckle", exact=True).first.click()
        take(page, "translating")


with tempfile.TemporaryDirectory() as temporary, chromium() as browser:
    os.environ["XDG_CONFIG_HOME"] = temporary
    for make in (of_the_tutorial, of_the_layout_editor, of_translating):
        with watched_page(browser, WIDTH, HEIGHT) as tab:
            make(tab, Path(temporary))
