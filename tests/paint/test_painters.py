"""Where there is no Cairo, resvg paints the same picture."""

import io
import sqlite3

import numpy as np
import pytest
from cards import card_game
from PIL import Image
from support import ROOT, contents_of, start_cardgen

from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Report
from cardgen.base.painters import cairo_library
from cardgen.jinja.variables import GameVariables
from cardgen.load.game import load_game
from cardgen.paint import resvg_painter
from cardgen.paint.rasters import fitting
from cardgen.render.faces import Renderer
from cardgen.render.requests import requests_of
from cardgen.scene.looks import rasterised

pytestmark = pytest.mark.skipif(not cairo_library(), reason="there is no Cairo to compare with")

DEFINITIONS = """<defs>
  <linearGradient id="fade"><stop stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity="0"/></linearGradient>
  <radialGradient id="ball" fx="0.3"><stop stop-color="white"/><stop offset="1" stop-color="green"/></radialGradient>
  <pattern id="checks" width="2.37" height="3.11" patternUnits="userSpaceOnUse" patternTransform="rotate(20)"><rect width="1.2" height="1.6"/></pattern>
  <clipPath id="disc"><circle cx="30" cy="40" r="22"/></clipPath>
  <mask id="veil"><rect x="5" y="5" width="50" height="70" fill="url(#ball)"/></mask></defs>"""
BOX = '<rect x="5" y="5" width="50" height="70" %s/>'
SCENES = {
    "fading gradient": BOX % 'fill="url(#fade)" stroke="url(#fade)" stroke-width="4"',
    "radial gradient": BOX % 'fill="url(#ball)" stroke="black" stroke-dasharray="4 2" stroke-linecap="round"',
    "pattern": BOX % 'fill="url(#checks)"',
    "clip": BOX % 'fill="red" clip-path="url(#disc)"' + '<g clip-path="url(#disc)"><circle r="40" fill="blue"/></g>',
    "mask": BOX % 'fill="red" mask="url(#veil)"',
    "blend": BOX % 'fill="orange"' + '<circle cx="30" cy="30" r="28" fill="teal" style="mix-blend-mode:difference"/>',
    "filter": '<circle cx="30" cy="40" r="15" fill="red" filter="drop-shadow(3 3 2 black) blur(1)" opacity="0.7"/>',
    "text": '<text x="5" y="30" font-size="9" stroke="red" stroke-width="0.3">{rabbit} Ink ⭐</text><text x="5" y="60" font-size="12" opacity="0.5">Fade</text>',
    "photo": '<image href="p.png" x="5" y="5" width="50" height="30" transform="rotate(10)" preserveAspectRatio="xMidYMid slice"/>',
    "pixel art": '<image href="p.png" x="6" y="16" width="48" height="48" image-rendering="pixelated"/>',
    "bleed": '<path d="M0 0H60L0 80Z" fill="red"/><path d="M60 0V80H0Z" fill="blue"/>',
}


def first_face(path):
    report = Report()
    game = load_game(path, report)
    deck = game.decks[0]
    return Renderer(game, GameVariables(game), Cache(), report).face(requests_of(deck, deck.printed[0])[0])


def assert_alike(face, ground="white"):
    from cardgen.paint import cairo_painter

    size = round(face.box.width * 6), round(face.box.height * 6)
    pictures = [each.painted([face], fitting(face.box, size), size, ground) for each in (cairo_painter, resvg_painter)]
    assert pictures[0].mode == pictures[1].mode and len(pictures[0].getcolors(1_000_000)) > 2
    # The two smooth an edge differently, so they are compared by the half millimetre.
    one, other = (np.asarray(each.convert("RGBa" if ground == "clear" else "RGB").reduce(3), int) for each in pictures)
    assert np.abs(one - other).max() < 64 and np.abs(one - other).mean() < 3


@pytest.mark.parametrize("name", SCENES)
def test_both_paint_one_picture(tmp_path, name):
    squares = np.random.default_rng(1).integers(0, 256, (12, 12, 4), np.uint8)
    Image.fromarray(squares).save(picture := io.BytesIO(), "PNG")
    card_game(tmp_path, DEFINITIONS + SCENES[name], files={"p.png": picture.getvalue()})
    face = first_face(tmp_path / "game.yaml")
    for ground in ("white", "clear"):
        assert_alike(face, ground)


@pytest.mark.long
def test_both_paint_a_real_card_alike_even_as_a_picture_under_its_text():
    face = first_face(ROOT / "decks/eaters/game.yaml")
    assert_alike(face)
    assert_alike(rasterised(face, "on-white"))


REPEATING_GRADIENT = """
<radialGradient id="rings" r="0.13" spreadMethod="repeat"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></radialGradient>
<rect x="5" y="5" width="50" height="50" fill="url(#rings)"/>
"""


@pytest.mark.long
@pytest.mark.parametrize("library", ["Cairo", "CairoSVG"])
def test_without_a_painter_a_game_builds_and_takes_none_of_its_pixels_from_the_cache(tmp_path, library):
    game = card_game(tmp_path / "g", REPEATING_GRADIENT)
    (tmp_path / "cairocffi.py").write_text("raise OSError('no library called cairo')")
    lacking = {"CARDGEN_PAINTER": "resvg"} if library == "Cairo" else {"PYTHONPATH": str(tmp_path)}

    def built(out, **environment):
        build = start_cardgen("build", game, "--out", tmp_path / out, "--dpi", 60, jobs=1, env=environment)
        output, _ = build.communicate()
        assert build.returncode == 0, output
        return contents_of(tmp_path / out / "g")

    by_cairo = built("shared")
    assert sqlite3.connect(tmp_path / "shared/.cache/results.sqlite").execute("SELECT 1 FROM results").fetchone()
    assert built("shared", **lacking) == built("cold", **lacking) != by_cairo
