"""Times whole processes, taking turns: this cardgen, an earlier one, and protograf. `make bench` sets them up."""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
GAMES = sorted(path.parent.name for path in HERE.parents[1].glob("decks/*/game.yaml"))
GAME_JOBS = {"`build`, cold": "build", "`build` again, nothing changed": "build", "`check` after a build": "check"}
SAME_JOB = "`build`, cold, of the earlier games, with nothing hidden taken out"


class Timing(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float
    """Of its largest process."""


def timed(*command, folder=None, **environment):
    start = time.perf_counter()
    process = subprocess.Popen(
        [str(word) for word in command], stdout=subprocess.DEVNULL, cwd=folder, env=os.environ | environment
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Timing(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)


def median(timings):
    return Timing(*map(statistics.median, zip(*timings, strict=True)))


def total(timings):
    seconds, cpu, megabytes = zip(*timings, strict=True)
    return Timing(sum(seconds), sum(cpu), max(megabytes))


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def print_heading(*cells):
    print()
    print_row(*cells)
    print(f"|---|{'--:|' * (len(cells) - 1)}")


def bench_games(old_python, rounds, root):
    """Each version builds its own copy of each game, with a command for each."""
    timings, without_cairo = {}, {}
    old_decks = Path(old_python).parents[1] / "source" / "decks"
    for _ in range(rounds):
        for game in GAMES:
            for python in (old_python, sys.executable):
                folder = Path(tempfile.mkdtemp(dir=root))
                for job, command in GAME_JOBS.items():
                    timing = timed(python, "-m", "cardgen", command, game, folder=folder)
                    timings.setdefault((job, python, game), []).append(timing)
            folder = tempfile.mkdtemp(dir=root)
            timing = timed(sys.executable, "-m", "cardgen", "build", game, folder=folder, CARDGEN_PAINTER="resvg")
            without_cairo.setdefault(game, []).append(timing)
            timing = timed(
                sys.executable, HERE / "unculled.py", "build", old_decks / game, folder=tempfile.mkdtemp(dir=root)
            )
            timings.setdefault((SAME_JOB, sys.executable, game), []).append(timing)
            timings[SAME_JOB, old_python, game] = timings["`build`, cold", old_python, game]
        for python in (old_python, sys.executable):
            timing = timed(python, "-m", "cardgen", "build", folder=tempfile.mkdtemp(dir=root))
            timings.setdefault(("together", python, "all"), []).append(timing)

    def print_job(title, job, games):
        old, new = (total(median(timings[job, each, game]) for game in games) for each in (old_python, sys.executable))
        times = f"{old.seconds:.1f} s", f"{new.seconds:.1f} s", f"{old.seconds / new.seconds:.1f}"
        cpu = f"{old.cpu:.1f} s, {new.cpu:.1f} s"
        print_row(title, *times, cpu, f"{old.megabytes:.0f} MB, {new.megabytes:.0f} MB")

    print_heading("The five games", "Before", "Now", "Times as fast", "CPU before, now", "Memory before, now")
    for job in (*GAME_JOBS, SAME_JOB):
        print_job(job, job, GAMES)
    print_job("`build`, cold, all in one command", "together", ["all"])
    for game in GAMES:
        print_job(f"{game} alone, cold", "`build`, cold", [game])

    print_heading("`build`, cold", "With Cairo", "Without", "Times as long", "CPU with, without")
    for game in GAMES:
        usual, other = median(timings["`build`, cold", sys.executable, game]), median(without_cairo[game])
        times = f"{usual.seconds:.1f} s", f"{other.seconds:.1f} s", f"{other.seconds / usual.seconds:.2f}"
        print_row(game, *times, f"{usual.cpu:.1f} s, {other.cpu:.1f} s")


def cold(deck, *command):
    shutil.rmtree(deck / "out", ignore_errors=True)
    game = deck if (deck / "game.yaml").exists() else deck / "deck.csv"
    return timed(sys.executable, "-m", "cardgen", *command, game, "--out", deck / "out")


def with_a_word_changed(deck):
    """It follows a cold build of the same deck."""
    text = (deck / "deck.csv").read_text()
    (deck / "deck.csv").write_text(re.sub(r"Gain\w*", f"Gain{time.monotonic_ns() % 1000}", text, count=1))
    return timed(sys.executable, "-m", "cardgen", "build", deck / "deck.csv", "--out", deck / "out")


def bench_peer(peer_python, rounds, root):
    small, large, varied = root / "small", root / "large", root / "varied"
    contests = [
        ([small, root], {"31 designs, 115 copies, PDF, cold": lambda: cold(small, "build")}),
        (
            [large, root],
            {
                "500 designs, PDF, cold": lambda: cold(large, "build"),
                "500 designs, one word changed, PDF": lambda: with_a_word_changed(large),
            },
        ),
        ([varied, root], {"500 designs with no shared artwork, PDF, cold": lambda: cold(varied, "build")}),
        ([large, root, "png"], {"500 designs, 300 dpi PNGs, cold": lambda: cold(large, "export", "png")}),
    ]
    print_heading("Job", "protograf", "cardgen", "Times as fast", "Its CPU", "Its memory")
    for arguments, jobs in contests:
        theirs, ours = [], {name: [] for name in jobs}
        for _ in range(rounds):
            theirs.append(timed(peer_python, HERE / "peer.py", *arguments))
            for name, job in jobs.items():
                ours[name].append(job())
        slow = median(theirs).seconds
        for name, timings in ours.items():
            quick = median(timings)
            times = f"{slow:.1f} s", f"{quick.seconds:.2f} s", f"{slow / quick.seconds:.1f}"
            print_row(name, *times, f"{quick.cpu:.1f} s", f"{quick.megabytes:.0f} MB")


def bench_large(rounds, root):
    decks = {
        "soft": "500 designs, shadow and mask in the frame",
        "jpg": "100 designs with 3-megapixel JPEGs",
        "png": "100 designs with 3-megapixel PNGs",
        "board": "A 1 m board of 32 x 32 cells",
        "huge": "5,000 designs",
    }
    print_heading("PDF, cold", "Time", "CPU", "Memory")
    for folder, title in decks.items():
        timing = median(cold(root / folder, "build") for _ in range(rounds))
        print_row(title, f"{timing.seconds:.1f} s", f"{timing.cpu:.1f} s", f"{timing.megabytes:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--old", type=os.path.abspath, help="the Python that has the earlier cardgen")
    parser.add_argument("--peer", type=os.path.abspath, help="the Python that has protograf")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--parts", default="games,peer,large,studio")
    asked = parser.parse_args()
    parts = asked.parts.split(",")
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        subprocess.run([sys.executable, HERE / "decks.py", root, *parts], check=True)
        if "games" in parts:
            bench_games(asked.old, asked.rounds, root)
        if "peer" in parts:
            bench_peer(asked.peer, asked.rounds, root)
        if "large" in parts:
            bench_large(asked.rounds, root)
        if "studio" in parts:
            print()
            environment = os.environ | {"PYTHONPATH": str(HERE.parent)}
            subprocess.run([sys.executable, HERE / "studio.py", root], check=True, env=environment)
            subprocess.run([sys.executable, HERE / "saving.py"], check=True, env=environment)


if __name__ == "__main__":
    main()
