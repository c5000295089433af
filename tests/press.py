"""A card with all that a press can't take as it is, for the tests of `export press`."""

import io

import numpy as np
from cards import card_game
from PIL import Image
from support import cardgen

AWKWARD = """
<filter id="blur"><feGaussianBlur stdDeviation="1"/></filter>
<linearGradient id="fade"><stop stop-color="#fff"/><stop offset="1"/></linearGradient>
<mask id="mask"><rect x="30" width="30" height="20" fill="url(#fade)"/></mask>
<rect x="-4" y="-4" width="68" height="24"/>
<rect x="30" width="30" height="20" fill="gold" mask="url(#mask)"/>
<image href="photo.jpg" y="20" width="20" height="20"/><image href="veil.png" x="20" y="20" width="20" height="20"/>
<circle cx="50" cy="30" r="7" fill="navy" filter="url(#blur)" style="mix-blend-mode:multiply"/>
<rect y="50" width="60" height="10" fill="#f0d080"/>
<g font-size="4"><text x="5" y="12" fill="white">White</text><text x="5" y="46">Plain</text><text x="5" y="57">Tinted</text>
<text x="5" y="66" opacity="0.5">Faded</text><text x="5" y="74" fill="#b03030">Red</text></g>
"""


def picture(pixels, kind):
    Image.fromarray(pixels.astype(np.uint8)).save(data := io.BytesIO(), kind)
    return data.getvalue()


def awkward_game(folder):
    photo = np.random.default_rng(1).integers(0, 110, (20, 20, 3)).repeat(10, 0).repeat(10, 1)
    veil = np.full((200, 200, 4), (0, 0, 0, 128))
    return card_game(folder, AWKWARD, files={"photo.jpg": picture(photo, "JPEG"), "veil.png": picture(veil, "PNG")})


def pressed(game, *arguments):
    """The first PDF, and what was said."""
    said = cardgen("export", "press", game, "--out", game / "out", *arguments)
    return min(game.glob("out/**/press/*.pdf")), said
