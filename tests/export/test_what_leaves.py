"""A marker is put in every place that doesn't print. It must be in no file that is made for other people."""

import base64
import io
from random import Random

import openpyxl
import pytest
from openpyxl.comments import Comment
from PIL import Image, PngImagePlugin
from support import cardgen, sweep, write_game
from unpacking import MARKER_COLOR, unpacked

MARKER = "Xyzzyq"
COMMANDS = [
    ["build", "--booklet", "--dpi", 100],
    ["build", "--low-ink", "--dpi", 50],
    ["build", "--artwork", "raster", "--bleed", "--dpi", 50],
    ["cut", "--silhouette"],
    ["cut", "--print-then-cut"],
    ["export", "png", "--bleed", "--dpi", 50],
    ["export", "png", "--preset", "screentop"],
    ["export", "png", "--preset", "tabletopia"],
    ["export", "press", "--dpi", 100],
    ["export", "tts", "--base-url", "https://example.org/game"],
    ["export", "vtt"],
    ["export", "itch", "--dpi", 100],
    ["stats", "--plot"],
]
NOTE = f'<text x="{{x}}" y="{{y}}" font-size="2" {{more}}>{MARKER}</text>'
GROUND = '<rect x="-9" y="-9" width="99" height="99" fill="wheat"/>'
WINDOW = 'x="8" y="10" width="24" height="24"'
PHOTO = '<image href="{}" x="-4" y="-2" width="48" height="48"/>'
CROPS = [
    f'<clipPath id="crop"><rect {WINDOW}/></clipPath><g clip-path="url(#crop)">{{}}</g>',
    '<clipPath id="crop"><circle cx="20" cy="22" r="12"/></clipPath><g clip-path="url(#crop)">{}</g>',
    f'<mask id="crop" maskUnits="userSpaceOnUse"><rect {WINDOW} fill="#fff"/></mask><g mask="url(#crop)">{{}}</g>',
    f'<svg {WINDOW} viewBox="8 10 24 24">{{}}</svg>',
    f'<pattern id="crop" patternUnits="userSpaceOnUse" width="60" height="60">{{}}</pattern><rect {WINDOW} fill="url(#crop)"/>',
    '{}<path d="M-9 -9H99V99H-9Z M8 10H32V34H8Z" fill-rule="evenodd" fill="tan"/>',
]


def photo(chance, rim=MARKER_COLOR):
    """Its name and bytes. Only a little more than its middle half is for showing."""
    side = chance.choice([400, 560, 1000])
    image = Image.new("RGB", (side, side), rim)
    image.paste(Image.effect_noise((side * 6 // 10,) * 2, 20), (side // 5, side // 5))
    exif, notes = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x013B] = exif.get_ifd(0x8825)[0x001B] = MARKER
    notes.add_text("Author", MARKER)
    suffix, kind = chance.choice([("jpg", "JPEG"), ("jpg", "JPEG"), ("png", "PNG"), ("webp", "WEBP"), ("tif", "TIFF")])
    image.save(file := io.BytesIO(), kind, exif=exif.tobytes(), comment=MARKER, xmp=MARKER.encode(), pnginfo=notes)
    return f"{MARKER}-{chance.getrandbits(32):x}.{suffix}", file.getvalue() + MARKER.encode()


def drawing(chance, body, photo_link):
    def note(x, y, more=""):
        return NOTE.format(x=x, y=y, more=more)

    off_x = chance.choice([-60, -20, 46, 300])
    unseen = [
        f"<!-- {MARKER} -->",
        f"<metadata>{MARKER}</metadata><title>{MARKER}</title><desc>{MARKER}</desc>",
        f'<g id="{MARKER}" style="display:none">{note(12, 30)}<circle r="30" fill="#f0f"/></g>',
        f"<defs>{note(12, 30)}</defs>",
        note(off_x, chance.uniform(5, 35)) + f'<circle cx="{off_x + 4}" cy="20" r="2" fill="#f0f"/>',
        *(note(12, 38, how) for how in ('opacity="0"', 'fill="none"', 'fill="transparent"', 'visibility="hidden"')),
    ]
    chance.shuffle(unseen)
    cropped = chance.choice(CROPS).format(PHOTO.format(photo_link) + note(chance.uniform(5, 20), 7))
    parts = [note(12, 20), GROUND, cropped, *unseen, body]
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">{"".join(parts)}</svg>'


def workbook(chance, art):
    book = openpyxl.Workbook()
    book.properties.creator = MARKER
    private = [chance.choice(["Notes", "Designer notes", "Comments", "TODO"]), "Fee"]
    rows = [["Name", "Text", "Art", "Power", *private], ["Knight", "Charge.", art, 3, MARKER, MARKER]]
    rows += [[MARKER, MARKER, art, 1, "", ""], ["Archer", "Shoot.", "art.svg", 2, f"{MARKER} " * 9, MARKER]]
    sheet = book.active
    for row in rows:
        sheet.append(row)
    sheet.column_dimensions["F"].hidden = sheet.row_dimensions[3].hidden = True
    sheet["A2"].comment = Comment(MARKER, MARKER)
    book.save(file := io.BytesIO())
    return file.getvalue()


def marked_game(folder, chance):
    (cropped, cropped_data), (whole, whole_data) = photo(chance), photo(chance, "olive")
    embedded = f"data:image/png;base64,{base64.b64encode(photo(chance)[1]).decode()}"
    files = {
        cropped: cropped_data,
        whole: whole_data,
        "art.svg": drawing(chance, "", embedded),
        "face.svg": drawing(
            chance, f'{{# {MARKER} #}}<text x="12" y="22" font-size="3">{{{{ name }}}}</text>', cropped
        ),
        "back.svg": drawing(chance, "", cropped),
        "cards.xlsx": workbook(chance, whole),
        "rules.md": f"# Rules\n\n<!-- {MARKER} -->\n\nPlay {{star}}. {{# {MARKER} #}}\n\n[//]: # ({MARKER})\n\n![]({whole})\n\n![](art.svg)\n",
    }
    yaml = f"""
        name: Quest  # {MARKER}
        icons: {{star: art.svg}}
        decks:
          main: {{source: cards.xlsx, size: mini}}
          drawn: {{size: 40x40mm, template: face.svg, back: back.svg, cards: [{{name: Elf, text: {MARKER}, fee: {MARKER}}}]}}
        tokens:
          coins: {{size: 40mm, template: face.svg, back: back.svg, items: [{{name: Coin, notes: {MARKER}}}]}}
        boards:
          map: {{size: 40x40mm, template: face.svg, defaults: {{text: {MARKER}}}}}
        boxes:
          tuck: {{holds: drawn}}
        """
    return write_game(folder / MARKER / "quest", yaml, files)


@pytest.mark.parametrize("seed", sweep([1, 2, 3]))
def test_what_does_not_print_is_in_no_exported_byte(tmp_path, seed):
    game = marked_game(tmp_path, Random(seed))
    planted = unpacked(game)
    assert planted.places_of_word(MARKER) and planted.places_of_marker_color()
    for number, command in enumerate(COMMANDS):
        out = game / f"output {number}"
        cardgen(*command, game, "--out", out)
        contents = unpacked(out)
        assert contents.blobs, command
        assert contents.places_of_word(MARKER) == contents.places_of_marker_color() == [], command
        if command[0] == "build":
            assert contents.places_of_word("Knight") and contents.places_of_word("Elf")
