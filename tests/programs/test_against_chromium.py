"""Each kind of paint, as a PNG and in both kinds of PDF, beside Chromium's drawing of the same file."""

import pytest
from browser import chromium, drawn_by, share_unlike
from lxml import etree
from pdfs import Pdf
from PIL import Image
from support import GAMES, ROOT, cardgen, write_game

from cardgen.base.diagnostics import Report
from cardgen.build import open_draft
from cardgen.options import Options
from cardgen.render.requests import requests_of

BAR = '<rect x="10" y="{}" width="80" height="15" fill="url(#g)"/>'
DISC = '<circle cx="50" cy="50" r="35" fill="teal" {}/>'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
FADE = '<stop stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>'
WORDS = '<text x="8" y="55" font-family="Fira Sans" font-size="22" {}>Hop on</text>'
ARROW = '<marker id="m" viewBox="0 0 10 10" refX="5" refY="5" markerWidth="5" markerHeight="5" orient="{}"><path d="M0 0L10 5L0 10z" fill="red"/></marker>'
ZIGZAG = '<path d="M15 80L40 20L60 80L85 20" fill="none" stroke="#000" stroke-width="4" {}/>'
DRAWINGS = {
    "linked gradient": f'<linearGradient id="s">{STOPS}</linearGradient><linearGradient id="g" href="#s" gradientUnits="userSpaceOnUse" x1="10" x2="90"/>'
    + "".join(map(BAR.format, (10, 30, 50, 70))),
    "reflected gradient": f'<linearGradient id="g" x2="0.2" spreadMethod="reflect">{STOPS}</linearGradient>{BAR.format(40)}',
    "radial gradient": f'<radialGradient id="g" fx="0.3" fy="0.3">{STOPS}</radialGradient><g transform="rotate(20 50 50)"><ellipse cx="50" cy="50" rx="40" ry="25" fill="url(#g)"/></g>',
    "fading gradient": f'<linearGradient id="g">{FADE}</linearGradient>{DISC.format("")}{BAR.format(40)}',
    "fading stroke": f'<linearGradient id="g">{FADE}</linearGradient>{DISC.format("")}<path d="M10 30L90 70" stroke="url(#g)" stroke-width="20"/>',
    "turned pattern": '<pattern id="g" width="14" height="14" patternUnits="userSpaceOnUse" patternTransform="rotate(30)"><rect width="7" height="14" fill="navy"/></pattern><circle cx="50" cy="50" r="40" fill="url(#g)"/>',
    "picture fill": '<pattern id="g" width="1" height="1" patternContentUnits="objectBoundingBox"><image href="halves.png" width="800" height="800" transform="scale(0.00125)"/></pattern><rect x="20" y="20" width="60" height="60" fill="url(#g)"/>',
    "even-odd clip": '<clipPath id="c"><path clip-rule="evenodd" d="M10 10h80v80h-80ZM35 35h30v30h-30Z"/></clipPath>' + DISC.format('clip-path="url(#c)"'),
    "clip of two shapes": '<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width="0.6" height="0.6"/><circle cx="0.6" cy="0.6" r="0.3"/></clipPath>' + DISC.format('clip-path="url(#c)"'),
    "mask": f'<linearGradient id="g">{FADE}</linearGradient><mask id="m"><rect width="100" height="100" fill="url(#g)"/></mask>' + DISC.format('mask="url(#m)"'),
    "alpha mask": '<mask id="m" style="mask-type:alpha"><rect width="50" height="100"/></mask>' + DISC.format('mask="url(#m)"'),
    "multiply": DISC.format("") + '<rect x="40" y="5" width="50" height="60" fill="gold" style="mix-blend-mode:multiply"/>',
    "isolated blend": DISC.format("") + '<g style="isolation:isolate"><rect x="40" y="5" width="50" height="60" fill="gold" style="mix-blend-mode:difference"/></g>',
    "blur": '<filter id="f"><feGaussianBlur stdDeviation="2"/></filter>' + DISC.format('filter="url(#f)"'),
    "drop shadow": '<filter id="f" x="-0.5" y="-0.5" width="2" height="2"><feDropShadow dx="6" dy="6" stdDeviation="2"/></filter>' + DISC.format('filter="url(#f)"'),
    "css filter": DISC.format('style="filter:hue-rotate(120deg)"'),
    "markers": ARROW.format("auto") + ZIGZAG.format('marker-mid="url(#m)" marker-end="url(#m)"'),
    "marker in radians": ARROW.format("1.5rad") + ZIGZAG.format('marker-start="url(#m)"'),
    "switch": f'<switch><rect requiredExtensions="http://example.com/no" width="99" height="99"/>{DISC.format("")}<rect width="99" height="99"/></switch>',
    "nested art": '<image href="art.svg" x="10" y="10" width="80" height="80"/>',
    "exponent": '<rect y="-1.1368684e-013" width="5e1" height="100" fill="teal"/>',
    "glowing text": '<filter id="f" y="-0.5" height="2"><feDropShadow dx="2" dy="3" stdDeviation="1" flood-color="red"/></filter>' + WORDS.format('filter="url(#f)"'),
    "gradient text": f'<linearGradient id="g">{STOPS}</linearGradient>' + WORDS.format('fill="url(#g)"'),
    "turned letters": WORDS.format('rotate="0 20 -20 10" dy="0 8 -8"'),
    "stretched text": WORDS.format('textLength="84" lengthAdjust="spacingAndGlyphs"'),
    "spaced words": WORDS.format('word-spacing="14"'),
    "kept spaces": WORDS.format('style="white-space:pre"').replace(" on", "   on"),
    "baseline given twice": WORDS.format('alignment-baseline="hanging"').replace("on</", '<tspan alignment-baseline="hanging">on</tspan></'),
    "baseline of a part": WORDS.format('dominant-baseline="hanging"').replace("on</", '<tspan dominant-baseline="alphabetic">on</tspan></'),
    "middle alignment": WORDS.format('alignment-baseline="middle"'),
    "clip of half-painted text": '<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width="0.8" height="1"/></clipPath>' + WORDS.format('clip-path="url(#c)"').replace("</", '<tspan fill="none">wa</tspan></'),
    "position on a path": '<path id="p" d="M10 70L50 40H95" fill="none"/><text font-family="Fira Sans" font-size="18"><textPath href="#p">Hop<tspan x="55">on</tspan></textPath></text>',
    "text on a path": '<path id="p" d="M10 70Q50 10 90 70" fill="none"/><text font-family="Fira Sans" font-size="18"><textPath href="#p" startOffset="50%" text-anchor="middle">Hop on</textPath></text>',
}  # fmt: skip
FONT = '<style>@font-face {font-family: "Fira Sans"; src: url(fonts/fira.ttf)}</style>'


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


@pytest.fixture(scope="module")
def page():
    with chromium() as browser:
        yield browser.new_page()


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    files = {f"{n}.svg": svg(FONT + body) for n, body in enumerate(DRAWINGS.values())}
    files["art.svg"] = svg(DRAWINGS["mask"] + DRAWINGS["markers"].replace('"m"', '"n"').replace("#m", "#n"))
    files["fonts/fira.ttf"] = (ROOT / "fonts/fira-sans/FiraSans_400Regular.ttf").read_bytes()
    cards = ", ".join(f"{{name: c{n}, template: {n}.svg}}" for n in range(len(DRAWINGS)))
    yaml = f"name: T\ndecks: {{d: {{size: 50.8x50.8mm, back: none, cards: [{cards}]}}}}"
    folder = write_game(tmp_path_factory.mktemp("paints") / "g", yaml, files)
    halves = Image.new("RGB", (800, 800), "teal")
    halves.paste("gold", (0, 0, 400, 600))
    halves.save(folder / "halves.png")
    cardgen("export", "png", folder, "--dpi", 150, "--out", folder / "png")
    for artwork in ("vector", "raster"):
        cardgen("build", folder, "--artwork", artwork, "--bleed", "--backs", "none", "--out", folder / artwork)
    return folder


@pytest.fixture(scope="module")
def printed(game):
    pdfs = (Pdf(game / artwork / "g/cards.pdf") for artwork in ("vector", "raster"))
    return [[(page, face.trim) for page in pdf.pages for face in page.faces] for pdf in pdfs]


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_drawing_prints_as_chromium_shows_it(page, game, printed, name):
    number = list(DRAWINGS).index(name)
    # Chromium rounds a font's measures to whole pixels, so its text is true only when drawn large.
    expected = drawn_by(page, game / f"{number}.svg", (1200, 1200)).convert("RGB").reduce(4)
    assert share_unlike(expected, Image.new("RGB", (1, 1), "white")) > 0.02
    assert share_unlike(expected, Image.open(game / f"png/g/png/d-c{number}.png")) < 0.005
    for sheet, trim in (faces[number] for faces in printed):
        # pdfium moves each image onto whole pixels.
        assert share_unlike(expected, sheet.picture(trim, 900 / 50.8)) < 0.008
        assert ("Hopon" in sheet.text(trim).replace(" ", "")) == ("Hop" in DRAWINGS[name])


@pytest.mark.parametrize("name", GAMES)
def test_a_games_artwork_prints_as_chromium_shows_it(page, tmp_path, name):
    """One face from each template, without the text, icons and stacks that no browser sets as cardgen does."""
    draft = open_draft(ROOT / "decks" / name / "game.yaml", Options(), Report())
    drawer, components = draft.renderer.drawer, draft.game.components()
    requests = [each for part in components for design in part.printed for each in requests_of(part, design)]
    boards, files = [], {}
    for number, request in enumerate({each.template: each for each in requests}.values()):
        root = etree.fromstring(drawer.svg_of(request, drawer.templates).encode())
        etree.strip_elements(root, "{*}text", "{*}image", with_tail=False)
        etree.strip_attributes(root, "data-at")
        for laid_out in root.xpath("//*[@data-stack or @data-row]"):
            laid_out.clear()
        for side in ("width", "height"):
            root.attrib.pop(side, None)
        width, height = map(float, root.get("viewBox").split()[2:])
        boards.append(f"b{number}: {{size: 101.6x{round(400 * height / width) * 0.254:.3f}mm, template: {number}.svg}}")
        files[f"{number}.svg"] = etree.tostring(root)
    game = write_game(tmp_path / "g", f"name: T\nboards: {{{', '.join(boards)}}}", files)
    cardgen("export", "png", game, "--dpi", 100, "--out", tmp_path)
    for number in range(len(boards)):
        mine = Image.open(next(game.glob(f"png/b{number}[-.]*png")))
        assert share_unlike(mine, drawn_by(page, game / f"{number}.svg", mine.size)) < 0.006, number
