"""A first game is made in the studio alone, with no Cairo, revised twice, and packed for sale."""

import io
import zipfile

import pypdfium2
import tutorial
from browser import chromium
from playwright.sync_api import expect
from studio_page import button, go_to, is_sound, tile, watched_page
from support import studio


def words_of(pdf):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)).split())


def rename_and_reprint_for_the_first_table(page):
    go_to(page, "Cards")
    tile(page, "Tea House").click()
    button(page, "Rename everywhere").click()
    page.get_by_label("Its new name").fill("Tea Garden")
    button(page, "Rename in").click()
    expect(page.locator(".notice")).to_contain_text("Renamed")
    is_sound(page)
    go_to(page, "Changes")
    page.get_by_label("The table has").select_option("First playtest")
    expect(page.get_by_role("region", name="Take out of the box")).to_contain_text("4 × Tea House")
    expect(page.get_by_role("region", name="Print")).to_contain_text("4 × Tea Garden")
    expect(page.locator(".change").last).to_contain_text("Page 1 of the rulebook")


def test_the_tutorial_works_as_written(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_PAINTER", "resvg")
    (tmp_path / "games").mkdir()
    with chromium() as browser, watched_page(browser) as page, studio(tmp_path / "games", tmp_path / "out") as address:
        page.goto(address)
        for step in tutorial.STEPS:
            list(step(page))
        rename_and_reprint_for_the_first_table(page)
        tutorial.publish(page)

    (package,) = (tmp_path / "out").glob("*/itch/*.zip")
    with zipfile.ZipFile(package) as files:
        names = [name for name in files.namelist() if name.endswith(".pdf")]
        words = {name: words_of(io.BytesIO(files.read(name))) for name in names}
    cards = [words[name].casefold() for name in names if "cards" in name]
    assert len(cards) == 4
    for each in cards:
        assert each.count("tea garden") == 4 and "tea house" not in each and "too cheap" not in each
    rulebooks = [words[name] for name in names if "rule" in name]
    assert rulebooks and all("Print it for your own table." in each for each in rulebooks)
