"""The studio in Firefox, on a workbook that LibreOffice saves meanwhile."""

import socket
import subprocess

import pytest
from marionette_driver import By, Wait, errors, keys
from marionette_driver.marionette import Marionette
from support import studio, write_game
from test_libreoffice import BOOK, converted

from cardgen import api


@pytest.fixture
def firefox(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    profile = tmp_path / "profile"
    write_game(profile, "", {"user.js": f'user_pref("marionette.port", {port});'})
    command = ["firefox-esr", "--headless", "--marionette", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            driver = Marionette(port=port)
            driver.raise_for_port(timeout=90)
            driver.start_session()
            driver.set_window_rect(width=1360, height=900)
            yield driver
            driver.delete_session()
        finally:
            process.kill()


def test_a_card_in_a_workbook_is_changed_and_a_save_by_libreoffice_is_followed(firefox, tmp_path):
    def shown(selector, words=""):
        wait = Wait(firefox, 60, ignored_exceptions=errors.StaleElementException)
        return wait.until(lambda _: first_with(selector, words))

    def first_with(selector, words):
        elements = firefox.find_elements(By.CSS_SELECTOR, selector)
        return next((each for each in elements if words in each.get_property("textContent")), None)

    game = write_game(tmp_path / "g", "name: T\ndecks: {main: {source: c.xlsx}}", {"c.fods": BOOK})
    converted(game / "c.fods", "xlsx")
    with studio(game, tmp_path / "out") as address:
        firefox.navigate(address)
        shown(".tile", "A").click()
        shown(".field", "Read-only. This cell is a formula")
        shown("#field-text").send_keys(" More {rabbi")
        shown("[role=option]", "rabbit")
        shown("#field-text").send_keys(keys.Keys.ENTER)
        shown(".fitted", "Deal two. More")
        shown("button.save", "Save 1 change").click()
        shown("button.save", "Saved")
        assert api.load(game).decks["main"].cards[0].fields["text"] == "Deal <b>two</b>. More {rabbit}"
        assert firefox.execute_script("return document.querySelector('.large img').naturalWidth") > 200
        shown("nav a", "Cards").click()
        (game / "c.fods").write_text(BOOK.replace("<text:p>B<", "<text:p>Renamed<"))
        converted(game / "c.fods", "xlsx")
        shown(".changed", "Renamed")

        shown("nav a", "Table").click()
        shown(".tabulator-cell", "Renamed").click()
        firefox.actions.sequence("key", "keyboard").send_keys(f"Typed{keys.Keys.ENTER}").perform()
        shown("button.save", "Save 1 change").click()
        shown("button.save", "Saved")
        assert api.load(game).decks["main"].cards[1].fields["name"] == "Typed"
        shown("nav a", "Layout").click()
        shown(".layouts button", "Empty").click()
        shown(".adding", "Shape").click()
        shown("[role=menuitem]", "Star").click()
        canvas = shown(".canvas:has(.handle)")
        dragging = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        dragging.pointer_move(0, 0, origin=canvas).pointer_down().pointer_move(
            0, 60, 50, "pointer"
        ).pointer_up().perform()
        Wait(firefox, 60).until(
            lambda _: "translate(0 " in firefox.execute_script("return JSON.stringify(localStorage)")
        )
        shown("button.save", "Save 1 change").click()
        shown("nav a", "Rulebook").click()
        shown("button", "Start a rulebook").click()
        shown(".cm-content", "Set-up")
        shown("nav a", "Print").click()
        shown("button", "A4").click()
        shown("button", "Make the files").click()
        shown(".to-print", "rules.pdf")
