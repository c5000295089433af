"""Times whole cardgen and protograf processes in turn on the same decks. Arguments: protograf's Python, and rounds."""

import csv
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

import numpy
from PIL import Image

from cardgen.base.assets import TEMPLATES

KINDS = {
    "Crew": ("#2f6690", "M50 8a20 20 0 1 0 1 0zM12 92q38-70 76 0z"),
    "Storm": ("#b23a2e", "M62 4L22 54h22L36 96l44-56H56z"),
    "Cargo": ("#c77414", "M50 6l40 22v44L50 94 10 72V28z"),
    "Port": ("#3f7d3a", "M10 92V44L50 8l40 36v48H62V62H38v30z"),
}
WORDS = (
    ["Salt", "Red", "Lost", "Swift", "North", "Old", "Brass"],
    ["Gull", "Reef", "Lantern", "Anchor", "Keel", "Wind"],
)
RULES = [
    "Gain {} coins, then pass a card.",
    "Every rival discards {} cargo cards.",
    "Before the tide turns, sail as many as {} leagues.",
    "Repairs in any port cost you {} fewer coins.",
    "Turn over {} cards from the deck, keep one, and shuffle the rest back.",
]


def write_deck(folder, designs, copies=None, own_art=False):
    folder.mkdir()
    chance, copies = random.Random(1), copies or designs
    for kind, (_, path) in KINDS.items():
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100"><path d="{path}"/></svg>'
        (folder / f"{kind}.svg").write_text(svg)
    with (folder / "deck.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", "count", "type", "color", "art", "cost", "text"])
        for number in range(designs):
            kind = list(KINDS)[number % len(KINDS)]
            color = f"#{0x303030 + number * 9973:06x}" if own_art else KINDS[kind][0]
            name = " ".join([*map(chance.choice, WORDS), str(number)])
            text = " ".join(rule.format(chance.randint(2, 9)) for rule in chance.sample(RULES, chance.randint(1, 3)))
            count = copies // designs + (number < copies % designs)
            table.writerow([name, count, kind, color, f"{kind}.svg", chance.randint(1, 9), text])
    return folder


def with_photos(deck, suffix):
    """Each card gets its own 3-megapixel picture, with the broad tones and fine grain of a photograph."""
    noise = numpy.random.default_rng(1)
    grain = noise.normal(0, 4, (1500, 2000, 3)).astype("int16")
    rows = list(csv.reader((deck / "deck.csv").open()))
    for number, row in enumerate(rows[1:]):
        tones = Image.fromarray(noise.integers(20, 235, (12, 16, 3), "uint8")).resize((2000, 1500), Image.BICUBIC)
        row[4] = f"{number}.{suffix}"
        photo = Image.fromarray((numpy.asarray(tones) + grain).clip(0, 255).astype("uint8"))
        photo.save(deck / row[4], quality=90, compress_level=1)
    with (deck / "deck.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    return deck


def with_soft_frame(deck):
    """The general card, with a shadow under its panel and a fading glow over it."""
    soft = """<filter id="soft"><feDropShadow dx="0.4" dy="0.6" stdDeviation="0.8"/></filter>
      <radialGradient id="fade"><stop stop-color="#fff"/><stop offset="1"/></radialGradient>
      <mask id="halo"><rect width="63.5" height="50" fill="url(#fade)"/></mask>
      <rect x="5" y="52" width="53.5" height="32" rx="2" fill="#fff" filter="url(#soft)"/>
      <rect width="63.5" height="50" fill="gold" opacity="0.5" mask="url(#halo)"/>"""
    general = (TEMPLATES / "card.svg").read_text()
    (deck / "card.svg").write_text(re.sub(r"(?=\n  <g data-valign)", soft, general, count=1))
    assert "halo" in (deck / "card.svg").read_text()
    (deck / "game.yaml").write_text("name: Soft\ndecks: {main: {source: deck.csv, template: card.svg}}")
    return deck


def write_board(folder):
    folder.mkdir()
    (folder / "game.yaml").write_text(
        "name: Field\nboards: {field: {size: 1000x1000mm, grid: {rows: 32, columns: 32}}}"
    )
    return folder


def timed(*command):
    """Seconds, the megabytes of its largest process, and seconds of CPU."""
    start = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.perf_counter() - start, megabytes, usage.ru_utime + usage.ru_stime


def change_a_word(deck):
    text = (deck / "deck.csv").read_text()
    (deck / "deck.csv").write_text(re.sub(r"Gain\w*", f"Gain{time.monotonic_ns() % 1000}", text, count=1))


def cold(deck, *command):
    shutil.rmtree(deck / "out", ignore_errors=True)
    game = deck if (deck / "game.yaml").exists() else deck / "deck.csv"
    return timed(sys.executable, "-m", "cardgen", *command, game, "--out", deck / "out")


def warm(deck):
    cold(deck, "build")
    change_a_word(deck)
    return timed(sys.executable, "-m", "cardgen", "build", deck / "deck.csv", "--out", deck / "out")


def watched(deck):
    """From the save until the new picture has been fetched, as the page fetches it."""
    command = [sys.executable, "-u", "-m", "cardgen", "watch", deck / "deck.csv", "--no-open", "--out", deck / "out"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        address = re.search(r"http://\S+", server.stdout.readline())[0]
        state, times = json.load(urlopen(f"{address}state?seen=0")), []
        for _ in range(5):
            time.sleep(0.5)
            before, start = {item["front"] for item in state["items"]}, time.perf_counter()
            change_a_word(deck)
            while len(new := {item["front"] for item in state["items"]} - before) != 1:
                state = json.load(urlopen(f"{address}state?seen={state['version']}"))
            urlopen(f"{address}face/{new.pop()}.png").read()
            times.append(time.perf_counter() - start)
        server.kill()
    return statistics.median(times), 0, 0


def main(peer_python, rounds=3):
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        small, large = write_deck(root / "small", 31, 115), write_deck(root / "large", 500)
        varied, huge = write_deck(root / "varied", 500, own_art=True), write_deck(root / "huge", 5000)
        jpegs, pngs = (with_photos(write_deck(root / suffix, 100), suffix) for suffix in ("jpg", "png"))
        soft, board = with_soft_frame(write_deck(root / "soft", 500)), write_board(root / "board")

        def peer(deck, *images):
            return timed(peer_python, Path(__file__).with_name("peer.py"), deck, root, *images)[0]

        groups = [
            (lambda: peer(small), {"31 designs, 115 copies, PDF, cold": lambda: cold(small, "build")}),
            (
                lambda: peer(large),
                {
                    "500 designs, PDF, cold": lambda: cold(large, "build"),
                    "500 designs, one word changed, PDF": lambda: warm(large),
                    "500 designs, one word changed, `watch`": lambda: watched(large),
                },
            ),
            (lambda: peer(varied), {"500 designs with no shared artwork, PDF, cold": lambda: cold(varied, "build")}),
            (lambda: peer(large, "png"), {"500 designs, 300 dpi PNGs, cold": lambda: cold(large, "export", "png")}),
            (
                lambda: 0,
                {
                    "500 designs, shadow and mask in the frame, PDF, cold": lambda: cold(soft, "build"),
                    "100 designs with 3-megapixel JPEGs, PDF, cold": lambda: cold(jpegs, "build"),
                    "100 designs with 3-megapixel PNGs, PDF, cold": lambda: cold(pngs, "build"),
                    "A 1 m board of 32 x 32 cells, PDF, cold": lambda: cold(board, "build"),
                    "5,000 designs, PDF, cold": lambda: cold(huge, "build"),
                },
            ),
        ]
        print("| Job | protograf | cardgen | Times as fast | Its CPU | Its memory |\n|---|--:|--:|--:|--:|--:|")
        for theirs, jobs in groups:
            runs = [(theirs(), {name: job() for name, job in jobs.items()}) for _ in range(int(rounds))]
            slow = statistics.median(seconds for seconds, _ in runs)
            for name in jobs:
                quick, memory, cpu = (statistics.median(mine[name][part] for _, mine in runs) for part in range(3))
                cells = [
                    name,
                    slow and f"{slow:.1f} s",
                    f"{quick:.2f} s",
                    slow and f"{slow / quick:.1f}",
                    cpu and f"{cpu:.1f} s",
                    memory and f"{memory:.0f} MB",
                ]
                print(f"| {' | '.join(cell or '' for cell in cells)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
