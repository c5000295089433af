"""Templates that the real Inkscape has edited and saved."""

import subprocess

import numpy as np
import pytest
from cards import built_text, card_game, face_pixels
from PIL import Image
from support import cardgen, faults

from cardgen.layouts.names import LAYOUTS

CARD = "{name: Ace, color: '#00f', fade: 0.5, art: rabbit, text: Remove one rabbit from any board and draw two cards.}"
INKSCAPE = 'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
REST = """<rect id="box" x="8" y="45" width="44" height="25" fill="none"/><image href="{{ art }}" x="40" y="8" width="9" height="9"/>
<text style="shape-inside:url(#box);font-size:4px;font-family:Fira Sans">{{ name|replace("A", "The a") }}: {{ text }}</text>"""


def saved_by_inkscape(file, actions):
    command = ["inkscape", file, f"--actions={actions};export-filename:{file};export-overwrite;export-do"]
    subprocess.run(command, check=True, capture_output=True)
    assert "sodipodi:namedview" in file.read_text("utf-8")


@pytest.mark.parametrize(
    "styling",
    [
        f'{INKSCAPE} inkscape:label="fill: {{{{ color }}}}; opacity: {{{{ fade }}}}" style="fill:red"',
        'fill="{{ color }}" opacity="{{ fade }}"',
    ],
    ids=["label", "attributes"],
)
def test_styles_from_the_card_survive_being_moved_and_recoloured(tmp_path, styling):
    game = card_game(tmp_path / "g", f'<rect id="a" x="5" y="5" width="20" height="20" {styling}/>{REST}', CARD)
    for _ in range(2):
        saved_by_inkscape(game / "face.svg", "select-by-id:a;transform-translate:5,0;object-set-property:stroke,#0f0")
        assert faults(game) == []
        assert face_pixels(game)[150, 200] == pytest.approx([127, 127, 255], abs=1)
    assert "The ace: Remove one rabbit from any board and draw two cards." in built_text(game, tmp_path / "out")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_ready_layout_prints_the_same_after_inkscape_has_saved_it(tmp_path, layout):
    def pictures():
        cardgen("export", "png", game, "--out", tmp_path / "out", "--dpi", 100)
        return np.concatenate([np.ravel(Image.open(file)) for file in sorted(tmp_path.glob("out/g/png/*.png"))])

    cardgen("new", game := tmp_path / "g", "--layout", layout)
    (file,) = [file for file in game.glob("templates/*.svg") if f'data-layout="{layout}"' in file.read_text("utf-8")]
    before, written = pictures(), file.read_bytes()
    for _ in range(2):
        # Moving everything makes Inkscape write each object afresh.
        saved_by_inkscape(file, "select-all:no-groups;transform-translate:8,0;transform-translate:-8,0")
    assert file.read_bytes() != written and faults(game) == []
    assert np.abs(pictures().astype(int) - before).max() < 40
