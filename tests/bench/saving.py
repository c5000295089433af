"""Times a save in a deck of 3,000 cards, from reading its files to having replaced them, as the studio does it."""

import csv
import statistics
import tempfile
import time
from pathlib import Path

import openpyxl

from cardgen import api

HEADERS = ["name", "count", "type", "cost", "power", "text"]
ROWS = [[f"Card {n}", 1 + n % 3, "Spell", n % 7, n % 5, f"Deal {n} damage, then draw a card."] for n in range(3000)]


def game_of(kind, folder):
    if kind == "YAML":
        cards = ("\n    ".join(f"{header}: {cell}" for header, cell in zip(HEADERS, row, strict=True)) for row in ROWS)
        (folder / "game.yaml").write_text("name: T\ndecks:\n  main:\n" + "".join(f"  - {card}\n" for card in cards))
        return folder
    file = folder / f"cards.{kind.lower()}"
    if kind == "CSV":
        with file.open("w", newline="") as stream:
            csv.writer(stream).writerows([HEADERS, *ROWS])
    else:
        book = openpyxl.Workbook()
        for row in [HEADERS, *ROWS]:
            book.active.append(row)
        book.save(file)
    return file


def seconds_to_change(game, field):
    times = []
    for number in range(7):
        start = time.perf_counter()
        api.edit(game, "main", f"Card {1500 + number}", {field: f"New {number}"})
        times.append(time.perf_counter() - start)
    return statistics.median(times)


print("\n| A save in a deck of 3,000 | A text | A name |\n|---|--:|--:|")
for kind in ("CSV", "XLSX", "YAML"):
    with tempfile.TemporaryDirectory() as folder:
        game = game_of(kind, Path(folder))
        print(f"| {kind} | {seconds_to_change(game, 'text'):.2f} s | {seconds_to_change(game, 'name'):.2f} s |")
