"""Writes the benchmark's decks into a folder. It is a process of its own, since its memory would count as its children's."""

import csv
import random
import re
import sys
from pathlib import Path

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
        f"name: Field\nboards: {{field: {{grid: {{cell: 30mm, margin: 20mm, legend: {{a: sea, b: land}}, map: {['ab' * 16] * 32}}}}}}}"
    )
    return folder


root, parts = Path(sys.argv[1]), sys.argv[2:]
write_deck(root / "small", 31, 115)
write_deck(root / "large", 500)
write_deck(root / "varied", 500, own_art=True)
write_deck(root / "long", 3000)
if "large" in parts:
    write_deck(root / "huge", 5000)
    write_board(root / "board")
    with_soft_frame(write_deck(root / "soft", 500))
    for suffix in ("jpg", "png"):
        with_photos(write_deck(root / suffix, 100), suffix)
