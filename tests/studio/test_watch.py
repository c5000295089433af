import http.client
import re
from urllib.parse import urlsplit

import pytest
from browser import chromium
from playwright.sync_api import expect
from support import edit, start_cardgen, write_game

CARDS = "".join(f"      - {{name: Card {n}, text: Draw {n} cards.}}\n" for n in range(30))
GAME = (
    f"name: Test\ndecks:\n  main:\n    cards:\n{CARDS}tokens:\n  coins: {{items: [{{name: <i>Coin, art: coin.svg}}]}}\n"
)
COIN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="red"/></svg>'
expect.set_options(timeout=30_000)


@pytest.fixture
def address(tmp_path):
    game = write_game(tmp_path, GAME, {"coin.svg": COIN})
    with start_cardgen("watch", game, "--no-open", "--out", tmp_path / "out") as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.kill()


def test_the_preview_follows_saves_in_a_browser(address, tmp_path):
    with chromium() as browser:
        page = browser.new_page()
        page.goto(address)
        cards, status = page.locator("article"), page.locator("#status")
        expect(cards).to_have_count(31)
        expect(cards.last.locator("h2 span")).to_have_text("<i>Coin")
        expect(cards.first.locator(".fitted")).to_contain_text(" pt")
        page.evaluate("window.neverReloaded = true; scrollTo(0, 500)")
        picture = cards.nth(7).locator(".front img")
        first = picture.get_attribute("src")

        # Saved by rename, as many editors do.
        (tmp_path / "next").write_text(GAME.replace("Draw 7", "Draw seven"))
        (tmp_path / "next").replace(tmp_path / "game.yaml")
        expect(page.locator(".changed h2 span")).to_have_text(["Card 7"])
        expect(picture).not_to_have_attribute("src", first)
        expect(picture).to_have_js_property("naturalWidth", 605)

        good = picture.get_attribute("src")
        edit(tmp_path / "game.yaml", "decks:", "decks: [\n]]")
        expect(page.locator("#general .error").first).to_contain_text("game.yaml")
        expect(cards).to_have_count(31)
        expect(picture).to_have_attribute("src", good)

        write_game(tmp_path, GAME.replace("Draw 3 cards.", '"Draw {rabit}"'))
        expect(cards.nth(3).locator(".error")).to_contain_text("game.yaml:8 unknown-icon")
        write_game(tmp_path, GAME)
        expect(status).to_have_text("No problems")
        edit(tmp_path / "coin.svg", "red", "blue")
        expect(page.locator(".changed h2 span")).to_have_text(["<i>Coin"])
        assert page.evaluate("[window.neverReloaded, scrollY]") == [True, 500]

        page.fill("#search", "draw 12")
        expect(page.locator("article:visible h2 span")).to_have_text(["Card 12"])
        page.fill("#search", "")
        page.select_option("#deck", label="Coins")
        expect(page.locator("article:visible")).to_have_count(1)
        trimmed = cards.last.locator(".front").bounding_box()["width"]
        page.check("#trim")
        expect(cards.last.locator(".front .trim")).to_be_visible()
        assert cards.last.locator(".front").bounding_box()["width"] / trimmed == pytest.approx(26.35 / 20, 0.01)


def test_it_serves_only_the_preview_and_only_to_this_machine(address):
    def status(path, host=None):
        connection = http.client.HTTPConnection(urlsplit(address).netloc)
        connection.request("GET", path, headers={"Host": host} if host else {})
        return connection.getresponse().status

    assert (status("/"), status("/state"), status("/", "localhost:1")) == (200, 200, 200)
    assert {status("/state", "example.org"), status("/", "localhost.example.org")} == {403}
    assert {status(path) for path in ("/game.yaml", "/coin.svg", "/face/..%2fcoin.png", "/../game.yaml")} == {404}
