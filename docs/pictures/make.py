"""Makes the manual's pictures of cards and sheets, from the built games. Run it with `make pictures`."""

import shutil
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

from cardgen import api
from cardgen.layouts.names import LAYOUTS

HERE, OUTPUT = Path(__file__).parent, Path("output")
GROUND, GAP = "#2a2731", 18
CARDS = {
    "rabbit-apocalypse": ["Trap Bait", "Teleportation", "Rampage Killing", "200 Money", "Massive Rabbits"],
    "alien-hunter": ["Hover Tank", "Alien Lv4"],
    "eaters": ["Smokehouse Wyvern", "Gingerbread Witch", "Oven Ifrit", "Moonwell Tea"],
    "fight-to-the-finish": ["Throw", "Spiked Knuckle"],
}
BOXES = """name: Five Guilds
dice: {luck: {faces: [{name: Coin, art: two-coins, count: 3}, {name: Might, art: broadsword, color: darkred}, 5, 6]}}
dividers: {guilds: {fits: market, by: guild}}
boxes: {market: {holds: market, stack: 20mm}, game: {holds: all, size: 120x150mm}}
"""
SAMPLE = """{name: Ember Drake, type: Dragon, cost: 5, art: spiked-dragon-head, attack: 4, health: 3,
       text: "When it attacks, deal **2 damage** to every other creature.", flavor: It naps in chimneys.}"""


def page(path, height, crop=(0, 0, 0, 0), number=0):
    first = pypdfium2.PdfDocument(path)[number]
    image = first.render(2 * height / (first.get_height() - crop[1] - crop[3]), crop=crop).to_pil().convert("RGB")
    return image.reduce(2)


def card(game, name, height):
    """Cut from the corner of a real sheet, where the first poker card lies on A4."""
    with tempfile.TemporaryDirectory() as out:
        pdf = api.build(game, out, only=name, backs="none", paper="a4").files[0]
        image = page(pdf, height, [mm * 72 / 25.4 for mm in (9.75, 192.95, 136.75, 15.15)])
    corners = Image.new("L", (image.width * 4, image.height * 4))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), height / 7, 255)
    return Image.composite(image, Image.new("RGB", image.size, GROUND), corners.reduce(4))


def row(name, images):
    sheet = Image.new(
        "RGB", (sum(i.width + GAP for i in images) + GAP, max(i.height for i in images) + 2 * GAP), GROUND
    )
    x = GAP
    for image in images:
        sheet.paste(image, (x, (sheet.height - image.height) // 2))
        x += image.width + GAP
    sheet.save(HERE / f"{name}.jpg", quality=88, subsampling=0)


for game, names in CARDS.items():
    boards = (
        [] if game in ("rabbit-apocalypse", "eaters") else [page(next((OUTPUT / game / "boards").glob("*.pdf")), 640)]
    )
    row(game, boards + [card(game, name, 440) for name in names])
EXAMPLE = ["Pedlar", "Thorn Warden", "Marsh Adder", "Siege Foundry", "Tide Oracle"]
row("deck-builder", [card(HERE.parent / "examples/deck-builder", name, 440) for name in EXAMPLE])
row("taflicus", [page(OUTPUT / "taflicus/assembly.pdf", 760, (10, 290, 10, 112))])

with tempfile.TemporaryDirectory() as folder:
    looks = []
    for look in ("classic", "light", "art", "text"):
        Path(folder, "game.yaml").write_text(f"name: Looks\nstyle: {{look: {look}}}\ndecks:\n  main:\n    - {SAMPLE}")
        looks.append(card(folder, "Ember Drake", 440))
    row("looks", looks)
    layouts = []
    for name, layout in LAYOUTS.items():
        if layout.kind == "card":
            api.run("layout", folder, layout_name=name)
            layouts.append(card(folder, "Ember Drake", 300))
    row("ready-layouts", layouts)

with tempfile.TemporaryDirectory() as out:
    folder = shutil.copytree(HERE.parent / "examples/deck-builder", Path(out, "g"))
    (folder / "game.yaml").write_text(BOXES + (folder / "game.yaml").read_text().partition("\n")[2])
    api.build(folder, out)
    sheets = (("boxes", 0), ("boxes", 1), ("dice", 0), ("dividers", 0))
    row("boxes", [page(folder / f"{name}.pdf", 380, (0, 250, 0, 0), number) for name, number in sheets])
