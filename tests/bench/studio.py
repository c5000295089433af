"""Times the studio in Chromium, until the new picture has been decoded. Argument: the folder of the benchmark's decks."""

import statistics
import sys
import time
from pathlib import Path

from browser import chromium
from support import copy_game, edit, studio

NEXT_PICTURE = """selector => { const picture = document.querySelector(selector);
  window.shown = new Promise(done => picture.addEventListener("load", () => picture.decode().then(() => done(Date.now())), {once: true}));
  addEventListener("keydown", () => window.pressed = Date.now(), {once: true, capture: true}) }"""
SCROLLING = """async () => { const rows = document.querySelector(".rows"), gaps = [];
  for (let last = 0, n = 0; n < 300; n++) { const now = await new Promise(requestAnimationFrame);
    if (last) gaps.push(now - last); last = now; rows.scrollTop += 60 }
  return gaps }"""


def settled(page):
    page.wait_for_timeout(700)
    page.locator("#status", has_text="No problems").wait_for(timeout=300_000)
    page.wait_for_timeout(500)


root, keys, saves = Path(sys.argv[1]), [], []
with chromium() as browser:
    page = browser.new_page(viewport={"width": 1360, "height": 820})
    with studio(game := copy_game("rabbit-apocalypse", root), root / "out") as address:
        page.goto(address)
        for _ in range(9):
            settled(page)
            page.evaluate(NEXT_PICTURE, ".tile img")
            start = time.time() * 1000
            edit(game / "game.yaml", "Clever, no", "Clever, noo")
            saves.append(page.evaluate("shown") - start)
        page.locator(".tile").first.click()
        settled(page)
        page.locator("#field-text").press("Control+End")
        for letter in "andthensomemore":
            page.evaluate(NEXT_PICTURE, ".large img")
            page.keyboard.press(letter)
            keys.append(page.evaluate("shown.then(at => at - pressed)"))
    with studio(root / "long/deck.csv", root / "out") as address:
        page.goto(address)
        settled(page)
        frames = page.evaluate(SCROLLING)
print("\n| In the studio | Median | Worst |\n|---|--:|--:|")
for name, times in (
    ("A keystroke to its picture", keys),
    ("A saved file to its picture", saves),
    ("A frame, scrolling 3,000 cards", frames),
):
    print(f"| {name} | {statistics.median(times):.0f} ms | {max(times):.0f} ms |")
