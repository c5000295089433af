"""A PDF holds what is seen on its pages, and nothing more."""

import io

import numpy as np
import pytest
from cards import card_game, face_pixels
from pdfs import Pdf
from PIL import Image, ImageDraw, PngImagePlugin
from support import cardgen, write_game
from unpacking import MARKER_COLOR, marker_pixels, unpacked

TEAL = (0, 128, 128)
GROUND = '<rect x="-4" y="-4" width="70" height="90" fill="wheat"/>'
PHOTO = '<image href="photo.png" x="10" y="10" width="40" height="40"/>'
WINDOW = 'x="20" y="20" width="20" height="20"'
FRAME = '<path d="M5 5H55V55H5Z M20 20H40V40H20Z" fill-rule="evenodd" fill="navy"/>'
NOTE = '<text x="12" y="16" font-size="4" {}>SECRET</text>'
BLOT = '<path d="M12 12h4v3h-4z" fill="#f0f" {}/>'


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def photo(mode="RGB", rim=MARKER_COLOR):
    """What may be shown is its middle half, which has a yellow spot that tells whether it has moved."""
    image = Image.new(mode, (400, 400), rim)
    image.paste(TEAL, (92, 92, 308, 308))
    image.paste("yellow", (150, 170, 200, 230))
    return image


def picture_frame():
    image = Image.new("RGBA", (500, 500), "navy")
    image.paste((0, 0, 0, 0), (150, 150, 350, 350))
    return image


def drawing(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="20 20 20 20">{body}</svg>'


FILES = {
    "photo.png": saved(photo()),
    "photo.jpg": saved(photo(), "JPEG"),
    "clear.png": saved(photo("RGBA", (*MARKER_COLOR, 0))),
    "frame.png": saved(picture_frame()),
    "plain.png": saved(Image.new("RGB", (400, 400), TEAL)),
    "blot.svg": f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80"><rect {WINDOW} fill="teal"/>{BLOT.format("")}</svg>',
    "nested.svg": drawing(PHOTO),
    "noted.svg": drawing(f'<rect {WINDOW} fill="teal"/>{NOTE.format("")}{BLOT.format("")}'),
}
CROPS = {
    "a clip": f'<clipPath id="c"><rect {WINDOW}/></clipPath><g clip-path="url(#c)">@</g>',
    "a round clip": '<clipPath id="c"><circle cx="30" cy="30" r="10"/></clipPath><g clip-path="url(#c)">@</g>',
    "a turned clip": '<clipPath id="c"><rect x="23" y="23" width="14" height="14" transform="rotate(45 30 30)"/></clipPath><g clip-path="url(#c)">@</g>',
    "two clips in one": f'<clipPath id="c"><rect {WINDOW}/><circle cx="30" cy="30" r="8"/></clipPath><g clip-path="url(#c)">@</g>',
    "a mask": f'<mask id="m" maskUnits="userSpaceOnUse"><rect width="60" height="80"/><rect {WINDOW} fill="#fff"/></mask><g mask="url(#m)">@</g>',
    "an inner svg": f'<svg {WINDOW} viewBox="20 20 20 20">@</svg>',
    "a pattern": f'<pattern id="p" patternUnits="userSpaceOnUse" width="60" height="80">@</pattern><rect {WINDOW} fill="url(#p)"/>',
    "a filter and a clip": f'<clipPath id="c"><rect {WINDOW}/></clipPath><g clip-path="url(#c)"><g filter="saturate(1.01)">@</g></g>',
    "a clip and a filter": f'<clipPath id="c"><rect {WINDOW}/></clipPath><g filter="saturate(1.01)"><g clip-path="url(#c)">@</g></g>',
    "a frame": f"@{FRAME}",
    "a frame in a faded group": f'<g opacity="0.8">@{FRAME}</g>',
    "a frame under a filter": f'<g filter="saturate(1.01)">@{FRAME}</g>',
    "a frame that is a picture": '@<image href="frame.png" x="5" y="5" width="50" height="50"/>',
    "a wide stroke": '@<rect x="12" y="12" width="36" height="36" fill="none" stroke="navy" stroke-width="16"/>',
}
PICTURES = {
    **{name: body.replace("@", PHOTO) for name, body in CROPS.items()},
    "a JPEG's clip": CROPS["a round clip"].replace("@", PHOTO.replace("png", "jpg")),
    "its own transparency": PHOTO.replace("photo", "clear"),
    "an SVG file": f'<image href="nested.svg" {WINDOW}/>',
    "the face's edge": '<image href="photo.png" x="-50" y="-50" width="160" height="180" preserveAspectRatio="none" image-rendering="pixelated"/>',
    "a stroke": f'<pattern id="p" patternUnits="userSpaceOnUse" width="60" height="80">{PHOTO}</pattern><path d="M21 21L39 39" stroke="url(#p)" stroke-width="2"/>',
    "a shape over all of it": PHOTO + GROUND,
    "having no opacity": f'<g opacity="0">{PHOTO}</g>',
}
NOTES = {
    **{name: body.replace("@", NOTE.format("")) for name, body in CROPS.items()},
    "the face's edge": f'<g transform="translate(70)">{NOTE.format("")}{BLOT.format("")}</g>',
    "the edge, part way along a line": '<text x="50" y="16" font-size="4">shown and then SECRET</text>',
    "the edge, with an outline": f'<g transform="translate(70)">{NOTE.format("""stroke="#f0f" """)}</g>',
    "an SVG file": f'<image href="noted.svg" {WINDOW}/>',
    "a shape": NOTE.format("") + BLOT.format("") + GROUND,
    "a photo": NOTE.format("") + BLOT.format("") + PHOTO.replace("photo", "plain"),
    "a bar over one word": '<text x="5" y="16" font-size="4">fee <tspan x="20">SECRET</tspan></text><rect x="19" y="12" width="20" height="6"/>',
    "opacity": NOTE.format('opacity="0"') + BLOT.format('opacity="0"'),
    "fill-opacity": NOTE.format('fill-opacity="0"') + BLOT.format('fill-opacity="0"'),
    "visibility": NOTE.format('visibility="hidden"') + BLOT.format('visibility="hidden"'),
    "having no fill": NOTE.format('fill="none"'),
    "the colour of its ground": NOTE.format('fill="wheat"'),
    "being white on white": '<rect x="5" y="5" width="50" height="20" fill="#fff"/>' + NOTE.format('fill="#fff"'),
    "having no size": NOTE.format('transform="scale(0.001)"'),
    "a frame, for shapes": f'<image href="blot.svg" width="60" height="80"/>{FRAME}',
    "a round clip, for shapes": CROPS["a round clip"].replace("@", '<path d="M20 20h1.5v1.5h-1.5z" fill="#f0f"/>'),
}


def built(folder, body, *arguments):
    """What is in the PDF, once it is known to look as the PNG does, which is painted with nothing taken out."""
    game = card_game(folder / "g", GROUND + body, files=FILES)
    cardgen("build", game, "--out", folder, *arguments)
    if not arguments:
        page = Pdf(folder / "g/cards.pdf").pages[0]
        printed = page.picture(page.faces[0].trim, per_mm=10).resize((30, 40), Image.Resampling.BOX)
        painted = Image.fromarray(face_pixels(game).astype("uint8")).resize((30, 40), Image.Resampling.BOX)
        assert np.abs(np.asarray(printed, int) - np.asarray(painted, int)).max() < 40
    return unpacked(folder / "g/cards.pdf")


@pytest.mark.parametrize("hidden_by", PICTURES)
def test_the_hidden_part_of_a_picture_is_left_out(tmp_path, hidden_by):
    assert built(tmp_path, PICTURES[hidden_by]).places_of_marker_color() == []


@pytest.mark.parametrize("hidden_by", NOTES)
def test_hidden_words_and_shapes_are_left_out(tmp_path, hidden_by):
    contents = built(tmp_path, NOTES[hidden_by])
    assert contents.places_of_word("SECRET") == contents.places_of_marker_color() == []


@pytest.mark.parametrize("cover", ['fill-opacity="0.9"', 'opacity="0.9"', 'style="mix-blend-mode:multiply"'])
def test_what_shows_through_a_cover_stays(tmp_path, cover):
    contents = built(tmp_path, f'{PHOTO}{NOTE.format("")}<rect width="60" height="80" fill="#ccc" {cover}/>')
    assert contents.places_of_word("SECRET")
    assert max(marker_pixels(image) for _, image in contents.images) == marker_pixels(photo())


@pytest.mark.parametrize("arguments", [["--low-ink"], ["--artwork", "raster"]], ids=" ".join)
def test_covered_words_are_left_out_when_the_artwork_is_one_picture(tmp_path, arguments):
    body = NOTE.format("") + GROUND + '<text x="9" y="40" font-size="4">shown</text>'
    contents = built(tmp_path, body, *arguments)
    assert contents.places_of_word("shown") and not contents.places_of_word("SECRET")


def test_words_that_were_turned_into_one_path_lose_the_part_that_is_off_the_face(tmp_path):
    contents = built(tmp_path, '<path d="M11.11 20h5v5z M177.77 20h5v5z"/>')
    assert contents.places_of_word("11.11 20 m") and not contents.places_of_word("177.77")


def test_a_picture_that_is_a_mask_is_kept_only_where_it_masks_something(tmp_path):
    contents = built(tmp_path, f'<mask id="m" maskUnits="userSpaceOnUse">{PHOTO}</mask><rect {WINDOW} mask="url(#m)"/>')
    [(_, mask)] = contents.images
    assert mask.size == pytest.approx((20 / 25.4 * 300,) * 2, abs=3)


def test_a_round_token_keeps_no_corner_of_its_photo(tmp_path):
    image = Image.new("RGB", (600, 600), MARKER_COLOR)
    ImageDraw.Draw(image).circle((300, 300), 290, TEAL)
    template = '<svg viewBox="0 0 40 40"><image href="a.png" x="-5" y="-5" width="50" height="50"/></svg>'
    yaml = "name: T\ntokens: {coins: {shape: round, size: 40mm, template: t.svg, items: [{name: A}]}}"
    cardgen("build", write_game(tmp_path / "g", yaml, {"t.svg": template, "a.png": saved(image)}), "--out", tmp_path)
    contents = unpacked(tmp_path / "g/tokens.pdf")
    assert contents.images and contents.places_of_marker_color() == []


def test_one_picture_that_cards_crop_differently_is_stored_once_with_all_their_parts(tmp_path):
    image = Image.new("RGB", (900, 300), MARKER_COLOR)
    image.paste("red", (0, 0, 302, 300))
    image.paste("blue", (598, 0, 900, 300))
    body = '<image href="a.png" x="10" y="10" width="30" height="30" preserveAspectRatio="{{ text }}YMid slice"/>'
    cards = "{name: A, text: xMin}\n      - {name: B, text: xMax}"
    cardgen("build", card_game(tmp_path / "g", body, cards, {"a.png": saved(image)}), "--out", tmp_path)
    [(_, stored)] = unpacked(tmp_path / "g/cards.pdf").images
    page = Pdf(tmp_path / "g/cards.pdf").pages[0]
    assert marker_pixels(stored) == 0
    assert [page.pixels(face.trim)[100, 100].tolist() for face in page.faces] == [[255, 0, 0], [0, 0, 255]]


def noisy_jpeg(**options):
    return saved(Image.effect_noise((100, 100), 40).resize((400, 400)).convert("RGB"), "JPEG", **options)


@pytest.mark.parametrize("side", [40, 10], ids=["as it is", "made smaller"])
@pytest.mark.parametrize("is_progressive", [False, True])
def test_a_photo_leaves_without_what_the_camera_added(tmp_path, side, is_progressive):
    exif = Image.Exif()
    exif[0x013B] = "SECRET owner"
    exif.get_ifd(0x8825)[0x001B] = "SECRET place"
    jpeg = noisy_jpeg(exif=exif, comment="SECRET", xmp=b"SECRET", progressive=is_progressive)
    # An editor's note between two scans, and a phone's second picture after the end.
    last_scan = jpeg.rindex(b"\xff\xda")
    jpeg = jpeg[:last_scan] + b"\xff\xfe\0\x08SECRET" + jpeg[last_scan:] + noisy_jpeg(comment="SECRET")
    notes = PngImagePlugin.PngInfo()
    notes.add_text("comment", "SECRET")
    files = {"a.jpg": jpeg, "b.png": saved(Image.open(io.BytesIO(jpeg)), pnginfo=notes)}
    body = f'<image href="a.jpg" x="5" y="5" width="{side}" height="{side}"/><image href="b.png" x="5" y="46" width="30" height="30"/>'
    cardgen("build", card_game(tmp_path / "g", body, files=files), "--out", tmp_path)
    contents = unpacked(tmp_path / "g/cards.pdf")
    assert contents.places_of_word("SECRET") == []
    assert (tmp_path / "g/cards.pdf").read_bytes().count(b"\xff\xd8\xff") == 2
    if side == 40:
        assert Image.open(io.BytesIO(jpeg)).tobytes() in [image.tobytes() for _, image in contents.images]


def test_a_cropped_jpeg_is_no_larger_and_no_worse(tmp_path):
    jpeg = noisy_jpeg(quality=60)
    body = '<image href="a.jpg" x="10" y="10" width="40" height="31" preserveAspectRatio="xMidYMid slice"/>'
    cardgen("build", card_game(tmp_path / "g", body, files={"a.jpg": jpeg}), "--out", tmp_path)
    [stream] = Pdf(tmp_path / "g/cards.pdf").objects("/Subtype", "/Image")
    stored, original = (np.asarray(Image.open(io.BytesIO(data)), int) for data in (stream.get_data(), jpeg))
    assert len(stream.get_data()) < len(jpeg) * 0.85
    assert np.abs(stored[16:320] - original[48:352]).mean() < 0.5


def pictured(folder, card, round_it):
    """A board that shows a card, twice, with `round_it` done to both. The card itself is in another file."""
    picture = '<image href="face:A" width="60" height="80"/>'
    first, second = round_it.replace("@", picture), round_it.replace("@", picture).replace('"c"', '"d"')
    turned = f'<g transform="rotate(20 130 60) translate(90 20)">{second.replace("#c", "#d")}</g>'
    files = FILES | {
        "card.svg": f'<svg viewBox="0 0 60 80">{GROUND}{card}</svg>',
        "board.svg": f'<svg viewBox="0 0 180 120">{first}{turned}</svg>',
    }
    yaml = "name: T\ndecks: {cards: {size: 60x80mm, template: card.svg, cards: [{name: A}]}}\n"
    yaml += "boards: {table: {size: 180x120mm, template: board.svg}}"
    cardgen("build", write_game(folder / "g", yaml, files), "--out", folder)
    return unpacked(folder / "g/boards/table.pdf")


@pytest.mark.parametrize("hidden_by", ["a round clip", "a frame", "the card's own clip", "the card's own frame"])
def test_a_picture_of_a_card_keeps_only_what_it_shows(tmp_path, hidden_by):
    card = PHOTO + NOTE.format("") + BLOT.format("") + '<text x="23" y="31" font-size="4">shown</text>'
    own = {"the card's own clip": CROPS["a round clip"], "the card's own frame": CROPS["a frame"]}
    contents = pictured(tmp_path, own.get(hidden_by, "@").replace("@", card), CROPS.get(hidden_by, "@"))
    assert contents.places_of_word("SECRET") == contents.places_of_marker_color() == []
    assert contents.places_of_word("shown")
    assert any(TEAL in {color for _, color in image.convert("RGB").getcolors(2**20)} for _, image in contents.images)


def test_a_picture_of_a_card_loses_words_that_are_the_colour_of_their_ground(tmp_path):
    on_the_card = NOTE.format('fill="wheat"') + '<text x="23" y="31" font-size="4">shown</text>'
    over_it = '@<text x="12" y="66" font-size="4" fill="wheat">SECRET</text>'
    contents = pictured(tmp_path, on_the_card, over_it)
    assert contents.places_of_word("shown") and not contents.places_of_word("SECRET")


def test_a_picture_that_is_repeated_on_a_pictured_card_stays_though_its_middle_tile_is_covered(tmp_path):
    tile = '<pattern id="p" patternUnits="userSpaceOnUse" width="8" height="8"><image href="plain.png" width="10" height="10"/></pattern>'
    contents = pictured(
        tmp_path,
        tile + '<rect width="60" height="80" fill="url(#p)"/>',
        '@<rect x="20" y="36" width="16" height="16"/>',
    )
    # The others are strips of the card's bleed.
    [stored] = [image for _, image in contents.images if min(image.size) > 20]
    assert stored.getpixel((stored.width // 2, stored.height // 2)) == TEAL
