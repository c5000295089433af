"""The plates that Ghostscript separates from `export press`."""

import subprocess

import numpy as np
import pytest
from pdfs import BLEED
from PIL import Image
from press import awkward_game, pressed
from support import GAMES, cardgen


def plates(pdf, pages, dpi):
    """Cyan, magenta, yellow and black in percent, for each page. Overprinting is honoured."""
    command = [
        "gs",
        "-q",
        "-dPDFSTOPONERROR",
        "-sDEVICE=tiffsep",
        f"-r{dpi}",
        f"-sPageList={pages}",
        "-o",
        "%d.tif",
        pdf,
    ]
    done = subprocess.run(command, cwd=pdf.parent, check=True, capture_output=True)
    assert not done.stdout + done.stderr
    for cyan in sorted(pdf.parent.glob("*(Cyan).tif")):
        files = (cyan.with_name(cyan.name.replace("Cyan", ink)) for ink in ("Cyan", "Magenta", "Yellow", "Black"))
        yield 100 - np.dstack([np.asarray(Image.open(file)) for file in files]) / 2.55


def test_black_text_is_on_one_plate_and_leaves_the_others_whole(tmp_path):
    (inks,) = plates(pressed(awkward_game(tmp_path))[0], "2", 508)

    def band(top, bottom, left=4, right=25):
        top, bottom, left, right = (round((side + BLEED) * 20) for side in (top, bottom, left, right))
        return inks[top:bottom, left:right].reshape(-1, 4)

    assert 230 < inks.sum(2).max() <= 240.5
    assert band(42, 48).max(0) == pytest.approx([0, 0, 0, 100])
    assert np.ptp(band(52, 59), axis=0)[:3].max() == 0 and band(52, 59).max(0)[2:] == pytest.approx([58, 100], abs=8)
    assert band(8, 13).sum(1).min() == 0 and band(62, 67).max(0) == pytest.approx([0, 0, 0, 60], abs=10)
    assert 40 < band(25, 35, 25, 35).sum(1).mean() < 160, "the veil is half seen through"


@pytest.mark.parametrize("game", GAMES)
def test_the_bundled_games_keep_to_the_ink_limit(tmp_path, game):
    cardgen("export", "press", game, "--out", tmp_path, "--dpi", 100)
    totals = [inks.sum(2).max() for inks in plates(min(tmp_path.glob("*/press/*.pdf")), "1-10", 200)]
    assert len(totals) == 10 and 200 < max(totals) <= 240.5
