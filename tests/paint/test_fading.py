"""A gradient that fades is an image in a PDF, with as many pixels as it needs."""

import numpy as np
import pytest
from cards import card_game
from pdfs import Pdf
from support import cardgen

PER_MM = 8
X, Y = np.meshgrid((np.arange(60 * PER_MM) + 0.5) / PER_MM, (np.arange(80 * PER_MM) + 0.5) / PER_MM)
"""The middle of each pixel of the card, in millimetres."""
RED, BLUE = (255, 0, 0), (0, 0, 255)


def printed(folder, tag, place, stops):
    """The card's pixels, and the size of its image."""
    listed = "".join(
        f'<stop offset="{at}" stop-color="rgb{color}" stop-opacity="{alpha}"/>' for at, color, alpha in stops
    )
    gradient = f'<{tag} id="g" gradientUnits="userSpaceOnUse" {place}>{listed}</{tag}>'
    game = card_game(folder / "g", gradient + '<rect x="-4" y="-4" width="68" height="88" fill="url(#g)"/>')
    cardgen("build", game, "--out", folder / "out")
    pdf = Pdf(folder / "out/g/cards.pdf")
    (image,) = [each for each in pdf.objects("/Subtype", "/Image") if "/SMask" in each]
    return pdf.pages[0].pixels(pdf.faces[0].trim, PER_MM), (image["/Width"], image["/Height"])


def on_white(offsets, stops):
    places, colors, alphas = zip(*stops, strict=True)
    alpha = np.interp(offsets, places, alphas)[..., None]
    color = np.stack([np.interp(offsets, places, channel) for channel in zip(*colors, strict=True)], axis=-1)
    return color * alpha + 255 * (1 - alpha)


@pytest.mark.parametrize(
    ("tag", "place", "offsets", "last", "largest"),
    [
        ("radialGradient", 'cx="30" cy="40" r="30"', np.hypot(X - 30, Y - 40) / 30, RED, (350, 450)),
        ("linearGradient", 'x1="0" y1="0" x2="0" y2="80"', Y / 80, RED, (1, 200)),
        ("linearGradient", 'x2="80" gradientTransform="rotate(90)"', Y / 80, BLUE, (1, 350)),
        ("linearGradient", 'x1="0" y1="0" x2="60" y2="60"', (X + Y) / 120, BLUE, (200, 250)),
    ],
    ids=["glow", "down", "turned", "slanting"],
)
def test_a_gentle_one_takes_few_pixels_and_looks_the_same(tmp_path, tag, place, offsets, last, largest):
    stops = [(0, RED, 0.6), (1, last, 0)]
    pixels, size = printed(tmp_path, tag, place, stops)
    assert size[0] <= largest[0] and size[1] <= largest[1]
    inside = np.s_[4 * PER_MM : -4 * PER_MM, 4 * PER_MM : -4 * PER_MM]
    assert np.abs(pixels[inside] - on_white(offsets, stops)[inside]).max() < 5


def test_a_sharp_step_stays_sharp(tmp_path):
    pixels, _ = printed(tmp_path, "linearGradient", 'x2="60"', [(0.5, RED, 0.6), (0.5, RED, 0.5), (1, RED, 0.45)])
    green = pixels[40 * PER_MM, :, 1]
    assert abs(green[30 * PER_MM - 2] - 102) < 3 and abs(green[30 * PER_MM + 2] - 128) < 3
