"""Times the studio in Chromium, until the new picture has been decoded. Argument: the folder of the benchmark's decks."""

import os
import statistics
import sys
import time
from pathlib import Path

from browser import chromium
from studio_page import LayoutEditor, button, go_to
from support import cardgen, copy_game, edit, studio

NEXT_PICTURE = """([selector, gesture]) => {
  const now = () => document.querySelector(selector), link = (picture) => picture?.src ?? picture?.href.baseVal;
  const before = link(now());
  window.shown = new Promise(done => new MutationObserver((_, observer) => {
    if (link(now()) === before) return;
    observer.disconnect();
    Object.assign(new Image(), {src: link(now())}).decode().then(() => done(Date.now()));
  }).observe(document.body, {subtree: true, attributes: true, childList: true}));
  addEventListener(gesture, () => window.pressed = Date.now(), {once: true, capture: true}) }"""
NEXT_VERDICT = """() => { window.judged = new Promise(done => { let hasBegun = false;
  const verdict = document.querySelector(".verdict");
  new MutationObserver(() => { if (verdict.textContent.includes("Checking")) hasBegun = true; else if (hasBegun) done(Date.now()) })
    .observe(verdict, {subtree: true, childList: true, characterData: true}) }) }"""
SCROLLING = """async () => { const rows = document.querySelector(".rows"), gaps = [];
  for (let last = 0, n = 0; n < 300; n++) { const now = await new Promise(requestAnimationFrame);
    if (last) gaps.push(now - last); last = now; rows.scrollTop += 60 }
  return gaps }"""
COUNTING_FRAMES = """() => { window.gaps = []; window.isCounting = true; let last = 0;
  requestAnimationFrame(function count(now) { if (last) gaps.push(now - last); last = now;
    if (isCounting) requestAnimationFrame(count) }) }"""
SINCE_THE_GESTURE = "shown.then(at => at - pressed)"


def settle(page):
    page.wait_for_timeout(700)
    page.locator("#status", has_text="No problems").wait_for(timeout=300_000)
    page.wait_for_timeout(500)


def keystroke(page, letter):
    page.evaluate(NEXT_PICTURE, [".large img", "keydown"])
    page.keyboard.press(letter)
    return page.evaluate(SINCE_THE_GESTURE)


def open_first_card(page):
    page.locator(".tile").first.click()
    page.locator("#field-name").press("End")


def bench_typing(page, root):
    game, saves = copy_game("rabbit-apocalypse", root), []
    with studio(game, root / "out") as address:
        page.goto(address)
        for _ in range(9):
            settle(page)
            page.evaluate(NEXT_PICTURE, [".tile img", "keydown"])
            start = time.time() * 1000
            edit(game / "game.yaml", "Clever, no", "Clever, noo")
            saves.append(page.evaluate("shown") - start)
        open_first_card(page)
        settle(page)
        yield "A keystroke to its picture", [keystroke(page, letter) for letter in "andthenmore"]
        yield "A saved file to its picture", saves


def bench_typing_in_a_build(page, root):
    with studio(copy_game("taflicus", root), root / "out") as address:
        page.goto(address)
        settle(page)
        go_to(page, "Print")
        page.wait_for_selector(".beginning, .go")
        if page.locator(".beginning").count():
            button(page, "A4").click()
        button(page, "Make the files").click()
        page.wait_for_selector(".job-bar")
        go_to(page, "Cards")
        open_first_card(page)
        page.wait_for_timeout(200)
        times = []
        while page.locator(".job-bar").count():
            times += [keystroke(page, key) for key in ("abcdefghijklmnop"[len(times) // 2 % 16], "Backspace")]
        yield f"A keystroke to its picture while Taflicus builds ({len(times)} keys)", times


def bench_layout(page, root):
    rows = (root / "long/deck.csv").read_text().splitlines(keepends=True)
    (root / "long/some.csv").write_text("".join(rows[:201]))
    cardgen("new", root / "drawn", "--from", root / "long/some.csv", "--layout", "classic")
    frames, pictures, verdicts = [], [], []
    with studio(root / "drawn", root / "out") as address:
        page.goto(address)
        settle(page)
        go_to(page, "Layout")
        editor = LayoutEditor(page)
        editor.add("Text", "text", 8, 20, 45, 30)
        for number in range(9):
            page.locator(".verdict", has_text="200 cards").wait_for()
            page.wait_for_timeout(2500)
            x, y, width, height = editor.place
            page.mouse.move(*editor.on_screen((x + width, y + height)))
            page.mouse.down()
            page.evaluate(COUNTING_FRAMES)
            page.mouse.move(*editor.on_screen((30 + 2.9 * number, 64 - number)), steps=40)
            frames += page.evaluate("isCounting = false, gaps")
            page.evaluate(NEXT_PICTURE, [".easel image, .easel img", "pointerup"])
            page.evaluate(NEXT_VERDICT)
            page.mouse.up()
            pictures.append(page.evaluate(SINCE_THE_GESTURE))
            verdicts.append(page.evaluate("judged.then(at => at - pressed)"))
    yield "A frame, dragging a handle", frames
    yield "Letting go to the true picture", pictures
    yield "Letting go to 200 cards checked", verdicts


def bench_scrolling(page, root):
    with studio(root / "long/deck.csv", root / "out") as address:
        page.goto(address)
        settle(page)
        yield "A frame, scrolling 3,000 cards", page.evaluate(SCROLLING)


# The studio must not remember these games, or their paper, in the developer's own.
os.environ["XDG_CONFIG_HOME"] = str(Path(sys.argv[1], "preferences"))
print("\n| In the studio | Median | Worst |\n|---|--:|--:|")
with chromium() as browser:
    for bench in (bench_typing, bench_typing_in_a_build, bench_layout, bench_scrolling):
        with browser.new_page(viewport={"width": 1360, "height": 820}) as tab:
            for name, milliseconds in bench(tab, Path(sys.argv[1])):
                print(f"| {name} | {statistics.median(milliseconds):.0f} ms | {max(milliseconds):.0f} ms |", flush=True)
