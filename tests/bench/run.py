"""Times whole cardgen and protograf processes in turn on the same decks. Arguments: protograf's Python, and rounds."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).parent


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


def main(peer_python, rounds=7):
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        subprocess.run([sys.executable, HERE / "decks.py", root], check=True)
        small, large, varied, huge, soft, board = (root / name for name in "small large varied huge soft board".split())
        jpegs, pngs = root / "jpg", root / "png"

        def peer(deck, *images):
            return timed(peer_python, HERE / "peer.py", deck, root, *images)[0]

        groups = [
            (lambda: peer(small), {"31 designs, 115 copies, PDF, cold": lambda: cold(small, "build")}),
            (
                lambda: peer(large),
                {
                    "500 designs, PDF, cold": lambda: cold(large, "build"),
                    "500 designs, one word changed, PDF": lambda: warm(large),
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
        subprocess.run(
            [sys.executable, HERE / "studio.py", root], check=True, env=os.environ | {"PYTHONPATH": str(HERE.parent)}
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
