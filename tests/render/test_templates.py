import io
import shutil

import numpy as np
import pypdfium2
import pytest
from cards import built_text, card_game, face_pixels
from PIL import Image
from support import INPUTS, cardgen, diagnostics, faults, write_game

RED, WHITE = [255, 0, 0], [255, 255, 255]


def picture(colour, size=(600, 600), kind="PNG", mode="RGB", **options):
    file = io.BytesIO()
    (colour if isinstance(colour, Image.Image) else Image.new(mode, size, colour)).save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("<foreignObject/>", "svg-unsupported"),
        ('<text x="9" y="9" font-size="3"><textPath href="#a">x</textPath></text>', "bad-svg"),
        ('<rect width="9" height="9" fill="gren"/>', "bad-color"),
        ('<rect width="9" height="9" fill="url(#nothing)"/>', "bad-svg"),
        ('<rect width="wide" height="9"/>', "bad-svg"),
        ('<path d="M 1 2 L 3"/>', "bad-svg"),
        ('<path d="M1 2H9" stroke="red" stroke-dasharray="5 -2"/>', "bad-svg"),
        ('<text x="9" y="9">A & B</text>', "bad-svg"),
        ('<text x="9" y="20" font-size="3" font-family="Comic Sans">x</text>', "unknown-font"),
        ('<text x="9" y="20" font-size="3">{{ nmae }}</text>', "unknown-field"),
        ('<text x="9" y="20" font-size="3">{{ 1 / 0 }}</text>', "template-error"),
        ("{% if %}", "template-syntax"),
        ('<text x="1" y="20" font-size="3">near</text>', "safe-zone"),
        ('<text x="50" y="20" font-size="5">runs off the card</text>', "text-overflow"),
    ],
)
def test_a_fault_in_a_template_names_its_line_and_the_card(tmp_path, body, code):
    (found,) = diagnostics(card_game(tmp_path, body))
    assert (found["code"], found["line"]) == (code, 2)
    assert found["file"].endswith("face.svg") and "Ace" in found["message"]


@pytest.mark.parametrize(
    ("field", "code"),
    [
        ("art: nothing.png", "missing-image"),
        ("art: rabit", "unknown-icon"),
        ("art: broken.png", "bad-image"),
        ("art: small.png", "low-resolution"),
        ("color: bleu", "bad-color"),
        ("text: 漢字", "missing-glyph"),
        (f"text: {'far too many words ' * 100}", "text-overflow"),
    ],
)
def test_a_fault_in_a_value_names_the_cards_line(tmp_path, field, code):
    yaml = f"name: T\ndecks:\n  main:\n    cards:\n      - name: Ace\n        {field}\n"
    files = {"broken.png": picture("red")[:200], "small.png": picture("red", (60, 60))}
    (found,) = diagnostics(write_game(tmp_path, yaml, files))
    assert (found["code"], found["line"]) == (code, 6)
    assert found["file"].endswith("game.yaml") and "Ace" in found["message"]


def test_values_are_text_and_work_as_numbers(tmp_path):
    body = (
        '<text x="5" y="20" font-size="2">{{ name }} {{ cost * 2 }} {{ cost }} {{ "R" if rare else "common" }}</text>'
    )
    game = card_game(tmp_path, body, "{name: '</text><b \"x\">', cost: 010, rare: no}")
    assert '</text><b "x"> 20 010 common' in built_text(game, tmp_path / "out")


@pytest.mark.parametrize(
    "body",
    [
        '<rect width="100%" height="50%" fill="hsl(0 100% 50%)"/>',
        '<style>.a { fill: red }</style><rect class="a" width="60" height="40"/>',
        '<symbol id="s" viewBox="0 0 3 2"><path d="M0 0H3V2H0z"/></symbol><use href="#s" width="60" height="40" fill="red"/>',
        '<pattern id="p" width="2.5" height="80" patternUnits="userSpaceOnUse"><rect width="2.5" height="40" fill="red"/>'
        '</pattern><rect width="60" height="80" fill="url(#p)"/>',
        '<clipPath id="c"><rect width="60" height="40"/></clipPath><circle r="200" fill="red" clip-path="url(#c)"/>',
        '<rect width="60" height="40" fill="red" stroke="#fff" stroke-width="9" paint-order="stroke"/>',
        '<image href="half.svg" width="60" height="80" fill="red"/>',
        '<image href="art\\red.png" width="60" height="40" preserveAspectRatio="xMidYMid slice"/>',
    ],
)
def test_ways_to_paint_the_top_half_red(tmp_path, body):
    half = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 8"><rect width="6" height="4" fill="currentColor"/></svg>'
    pixels = face_pixels(card_game(tmp_path, body, files={"half.svg": half, "art/red.png": picture("red")}))
    assert (pixels[2:397, 2:-2] == RED).all() and (pixels[403:] == WHITE).all()


def test_a_groups_opacity_applies_once(tmp_path):
    pixels = face_pixels(
        card_game(tmp_path, '<g opacity="0.5"><rect width="40" height="80"/><rect x="20" width="40" height="80"/></g>')
    )
    assert np.ptp(pixels) == 0 and abs(pixels[0, 0, 0] - 127) <= 1


@pytest.mark.parametrize(
    "body",
    [
        '<text x="6" y="40" font-size="14">MMMM</text><rect x="30" width="30" height="80" fill="#fff"/>',
        '<clipPath id="c"><rect width="30" height="80"/></clipPath><text clip-path="url(#c)" x="6" y="40" font-size="14">MMMM</text>',
    ],
)
def test_covered_or_clipped_text_is_hidden_and_only_what_shows_is_searchable(tmp_path, body):
    game = card_game(tmp_path, body)
    pixels = face_pixels(game)
    assert pixels[:, :300].min() == 0 and pixels[:, 302:].min() == 255
    assert built_text(game, tmp_path / "pdf").startswith("MMM ")


def test_pictures_come_out_right(tmp_path):
    sideways = Image.new("RGB", (800, 400), "blue")
    sideways.paste("red", (0, 0, 400, 400))
    exif = Image.Exif()
    exif[0x0112] = 6
    files = {
        "turned.jpg": picture(sideways, kind="JPEG", exif=exif),
        "cmyk.jpg": picture((0, 255, 255, 0), kind="JPEG", mode="CMYK"),
        "clear.png": picture((0, 0, 0, 0), mode="RGBA"),
    }
    body = "".join(f'<image href="{name}" x="{20 * n}" width="20" height="40"/>' for n, name in enumerate(files))
    pixels = face_pixels(card_game(tmp_path, f'<rect width="60" height="80" fill="#0f0"/>{body}', files=files))
    seen = [pixels[100, 100], pixels[300, 100], pixels[200, 300], pixels[200, 500]]
    assert np.abs(np.array(seen) - [RED, [0, 0, 255], RED, [0, 255, 0]]).max() < 6


def test_photos_are_stored_at_the_size_that_they_print(tmp_path):
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 255, (375, 500, 3), dtype=np.uint8)).resize(
        (4000, 3000)
    )
    game = write_game(
        tmp_path,
        "name: T\ndecks: {main: {cards: [{name: A, art: a.jpg, text: B}]}}",
        {"a.jpg": picture(noise, kind="JPEG")},
    )
    cardgen("build", game, "--out", tmp_path / "out")
    assert next(tmp_path.glob("out/*/cards.pdf")).stat().st_size < 600_000


def test_a_png_looks_the_same_as_the_pdf(tmp_path):
    yaml = "name: T\nicons: {gem: gem.png}\nboards: {b: {size: 60x80mm, template: card.svg, items: [{name: Fox, cost: 2, art: fox, text: '**Gain** 1 {rabbit} and {gem}'}]}}"
    game = write_game(tmp_path, yaml, {"gem.png": picture("teal")})
    cardgen("build", game, "--out", tmp_path / "pdf", "--dpi", 254)
    page = pypdfium2.PdfDocument(next(tmp_path.glob("pdf/*/boards/b.pdf")))[0].render(254 / 72).to_pil().convert("RGB")
    small = (
        np.asarray(image.resize((60, 80), Image.Resampling.BOX)).astype(int)
        for image in (page, Image.fromarray(face_pixels(game).astype(np.uint8)))
    )
    assert np.abs(next(small) - next(small)).max() < 40


@pytest.mark.parametrize("saved", ["saved.svg", "plain.svg"])
def test_a_template_that_inkscape_saved(tmp_path, saved):
    yaml = f"name: T\ndecks: {{main: {{template: {saved}, cards: [{{name: Troll, cost: 2, Hit Points: 12, art: fox, text: Eats goats.}}]}}}}"
    game = write_game(tmp_path, yaml, {"my photo.png": picture("red")})
    shutil.copy(INPUTS / "inkscape" / saved, game)
    assert faults(game) == []
    assert "Troll 12 two bold words here Eats goats." in built_text(game, tmp_path / "pdf")
    assert face_pixels(game)[260, 160].tolist() == RED


@pytest.mark.parametrize("size", ["poker", "mini-us", "tarot landscape", "square", "40x60mm"])
def test_the_general_templates_take_any_size_and_any_missing_field(tmp_path, size):
    whole = {
        "name": "Old Well",
        "type": "place",
        "cost": 10,
        "art": "well",
        "text": "Draw two cards.",
        "flavor": "Deep.",
        "hp": 3,
    }
    cards = [
        whole,
        *({key: value} for key, value in whole.items()),
        *({k: v for k, v in whole.items() if k != gone} for gone in whole),
    ]
    assert (
        faults(write_game(tmp_path, f"name: A Game\ndecks: {{main: {{size: {size}, back: back.svg, cards: {cards}}}}}"))
        == []
    )


def test_the_short_cut_for_plain_shapes_draws_what_cairosvg_does(tmp_path):
    shapes = """<g transform="rotate(9 30 40)" stroke="navy" stroke-width="2" fill="gold" stroke-linecap="round">
        <rect x="8" y="8" width="20" height="12" rx="3"/><circle cx="42" cy="16" r="7" fill-opacity="0.4"/>
        <path d="M10 30h30v20h-30zm8 5h14v10h-14z" fill-rule="evenodd" stroke-linejoin="bevel"/>
        <polyline points="8,58 20,70 30,58" fill="none"/><image href="fox" x="34" y="52" width="20" height="20"/></g>"""
    plain = face_pixels(card_game(tmp_path / "a", shapes))
    # Any shape-rendering sends an element the long way.
    long_way = face_pixels(card_game(tmp_path / "b", f'<g shape-rendering="auto">{shapes}</g>'))
    assert plain.min() == 0 and np.abs(plain - long_way).max() < 16


@pytest.mark.parametrize("include", ['"no.svg" ignore missing %}{% include "part.svg"', '["no.svg", "part.svg"]'])
def test_an_include_may_be_missing_as_jinja_documents(tmp_path, include):
    game = card_game(
        tmp_path, f"{{% include {include} %}}", files={"part.svg": '<rect width="60" height="80" fill="red"/>'}
    )
    assert (face_pixels(game) == RED).all()


def test_a_colours_name_may_have_spaces(tmp_path):
    body = '<rect width="9" height="9" fill="{{ color }}"/>'
    spaced, plain = (
        built_picture(card_game(tmp_path / name, body, f"{{name: A, color: {name}}}"))
        for name in ("Sea Green", "seagreen")
    )
    assert spaced == plain


def built_picture(game):
    cardgen("export", "png", game, "--dpi", 30, "--out", game / "out")
    return next(game.glob("out/*/png/*.png")).read_bytes()


def test_a_field_does_not_hide_the_function_of_its_name(tmp_path):
    body = '<text x="9" y="20" font-size="3">{% for n in range(range|int) %}{{ n }}{% endfor %} of {{ range }}'
    body += "{% set last = range(range|int)|last %}, up to {{ last }}</text>"
    assert "012 of 3, up to 2" in built_text(card_game(tmp_path, body, "{name: A, range: 3}"), tmp_path / "out")


@pytest.mark.parametrize(
    "fill", ["{{ color }}", "{{ color|lower }}", "{% set c = color %}{{ c }}", "{{ '' ~ color }}", "{{ pick(color) }}"]
)
def test_the_value_that_is_at_fault_is_blamed_and_not_its_double(tmp_path, fill):
    body = f'{{% macro pick(c) %}}{{{{ c }}}}{{% endmacro %}}<rect id="{{{{ name }}}}" width="9" height="9" fill="{fill}"/>'
    game = card_game(tmp_path, body, "name: bleu\n        color: bleu\n        note: bleu")
    assert faults(game) == [("bad-color", 8)]


@pytest.mark.parametrize(
    "step", ['<feMorphology radius="900"/>', '<feTurbulence baseFrequency="1" numOctaves="9999"/>']
)
def test_a_filter_that_would_take_minutes_is_refused(tmp_path, step):
    body = f'<filter id="f">{step}</filter><rect width="60" height="80" filter="url(#f)"/>'
    assert faults(card_game(tmp_path, body)) == [("limit", 2)]


@pytest.mark.parametrize("link", ["../secret.png", "{outside}", "file://{outside}", "http://example.invalid/a.png"])
@pytest.mark.parametrize(
    "body",
    [
        '<filter id="f"><feImage href="{}"/></filter><rect width="60" height="80" filter="url(#f)"/>',
        '<filter id="f"><feOffset dx="1"/></filter><image href="{}" width="60" height="80" filter="url(#f)"/>',
        '<mask id="m"><image href="{}" width="60" height="80"/></mask><rect width="60" height="80" mask="url(#m)"/>',
    ],
)
def test_no_effect_reads_outside_the_game(tmp_path, body, link):
    (outside := tmp_path / "secret.png").write_bytes(picture("red"))
    [found] = diagnostics(card_game(tmp_path / "g", body.format(link.format(outside=outside))))
    assert (found["severity"], found["line"]) == ("error", 2)
