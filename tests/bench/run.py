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


def timed(*command):
    """Seconds, and the megabytes of its largest process."""
    start = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def change_a_word(deck):
    text = (deck / "deck.csv").read_text()
    (deck / "deck.csv").write_text(re.sub(r"Gain\w*", f"Gain{time.monotonic_ns() % 1000}", text, count=1))


def cold(deck, *command):
    shutil.rmtree(deck / "out", ignore_errors=True)
    return timed(sys.executable, "-m", "cardgen", *command, deck / "deck.csv", "--out", deck / "out")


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
    return statistics.median(times), 0


def main(peer_python, rounds=3):
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        small, large = write_deck(root / "small", 31, 115), write_deck(root / "large", 500)
        varied, huge = write_deck(root / "varied", 500, own_art=True), write_deck(root / "huge", 5000)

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
            (lambda: 0, {"5,000 designs, PDF, cold": lambda: cold(huge, "build")}),
        ]
        print("| Job | protograf | cardgen | Times as fast | cardgen's memory |\n|---|--:|--:|--:|--:|")
        for theirs, jobs in groups:
            runs = [(theirs(), {name: job() for name, job in jobs.items()}) for _ in range(int(rounds))]
            slow = statistics.median(seconds for seconds, _ in runs)
            for name in jobs:
                quick, memory = (statistics.median(mine[name][part] for _, mine in runs) for part in (0, 1))
                cells = [
                    name,
                    slow and f"{slow:.1f} s",
                    f"{quick:.2f} s",
                    slow and f"{slow / quick:.1f}",
                    memory and f"{memory:.0f} MB",
                ]
                print(f"| {' | '.join(cell or '' for cell in cells)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
