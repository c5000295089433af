"""The printed edition: a template's drawing lands on the right face of the net, the right way round."""

import re

import numpy as np
import pypdfium2
import pytest
import shapely
from papercraft import all_parts, least_gap, opaque_shapes, pdf_pages, points, words
from PIL import Image
from support import cardgen, faults, write_game

PROFILE = "0,0 40,0 40,20 0,30"
GAME = f"""
name: Huts
pieces:
  hut:
    count: 2
    skin: skin.svg
    parts:
      walls: {{profile: "{PROFILE}", width: 24, cutouts: [{{size: 6, at: [20, 10]}}]}}
      flag: {{outline: "10,18 16,18 16,38 26,41 10,46", plies: 2, slot: walls}}
  plain: {{parts: {{tile: {{outline: "0,0 20,0 9,20", plane: top}}}}}}
"""
SKIN = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ face.width }} {{ face.height }}">
  <rect width="100" height="100" fill="{{ {'left': '#f00', 'right': '#00f', 'top': '#0f0'}.get(facing|string, '#0ff') }}"/>
  <path d="{{ windows }}" fill="#ff0"/>
  {% if part == "walls" and not edge %}<rect transform="{{ from_part }}" x="2" y="22" width="4" height="4" fill="#f0f"/>{% endif %}
</svg>"""
RED, BLUE, YELLOW, MAGENTA = (255, 0, 0), (0, 0, 255), (255, 255, 0), (255, 0, 255)


def game(folder, skin=SKIN):
    write_game(folder, GAME)
    (folder / "templates").mkdir(exist_ok=True)
    (folder / "templates/skin.svg").write_text(skin)
    return folder


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("skins")
    cardgen("cut", game(folder / "huts"), "--out", folder / "out")
    cardgen("cut", folder / "huts", "--print-then-cut", "--out", folder / "out")
    return folder / "out/huts"


def areas(image, per_mm):
    pixels = np.array(image.convert("RGB"), int)
    return {c: (np.abs(pixels - c).max(axis=2) < 90).sum() / per_mm**2 for c in (RED, BLUE, YELLOW, MAGENTA)}


@pytest.mark.long
def test_each_side_and_each_layer_is_printed_once_with_its_window_left_in(out):
    (file,) = out.glob("cut/print-then-cut/piece-skins-1-*.png")
    found, side = areas(Image.open(file), 300 / 25.4), shapely.Polygon(points(PROFILE)).area - 36 - 16
    flag = shapely.Polygon(points("10,18 16,18 16,38 26,41 10,46")).area
    assert [found[RED], found[BLUE]] == pytest.approx([2 * (side + flag)] * 2, rel=0.03)
    assert [found[YELLOW], found[MAGENTA]] == pytest.approx([4 * 36, 4 * 16], rel=0.05)


@pytest.mark.long
def test_a_marking_in_the_parts_own_numbers_lies_by_the_same_corner_on_both_sides(out):
    (file,) = out.glob("cut/print-then-cut/piece-skins-1-*.png")
    pixels = np.array(Image.open(file).convert("RGB"), int)
    marks, windows = (np.argwhere(np.abs(pixels - c).max(axis=2) < 30)[::40] * 25.4 / 300 for c in (MAGENTA, YELLOW))
    marks, windows = (shapely.centroid(shapely.get_parts(shapely.MultiPoint(at).buffer(3))) for at in (marks, windows))
    nearest = [min(shapely.distance(mark, windows)) for mark in marks]
    assert nearest == pytest.approx([np.hypot(20 - 4, 24 - 10)] * 4, abs=0.5)


def test_print_then_cut_shapes_are_the_nets_with_only_their_slits_cut_out(out):
    (file,) = out.glob("cut/print-then-cut/piece-skins-1-*.png")
    shapes = opaque_shapes(file)
    nets = [
        shapely.Polygon(part.shape.exterior).area for part in all_parts(out) if part.shape.area != pytest.approx(200)
    ]
    assert sorted(shapely.area(shapes)) == pytest.approx(sorted(nets), rel=0.04)
    holes = [shapely.Polygon(ring).area for shape in shapes for ring in shape.interiors]
    # The tip of a sharp notch can close round a pixel or two.
    assert [area for area in holes if area > 0.02] == pytest.approx([0.65 * 6.3] * 2, rel=0.25)
    assert least_gap(shapes) >= 3.2


@pytest.mark.long
def test_the_pdf_for_scissors_is_at_true_size_and_leaves_out_a_piece_with_no_skin(out):
    cover, sheet = map(words, pdf_pages(out / "skins.pdf"))
    assert ("Hut ×2" in cover, "Plain" in cover) == (True, False)
    assert sorted(re.findall(r"\b\d[a-z]\b", sheet)) == ["1a"] * 2 + ["1b"] * 4
    image = pypdfium2.PdfDocument(out / "skins.pdf")[1].render(scale=72 / 25.4).to_pil()
    assert areas(image, (72 / 25.4) ** 2)[YELLOW] == pytest.approx(4 * 36, rel=0.08)


def test_a_fault_in_a_skin_is_found_by_check(tmp_path):
    assert faults(game(tmp_path, SKIN.replace("#ff0", "yelow"))) == [("bad-color", 3)]


def test_skins_go_when_the_game_no_longer_has_them(tmp_path):
    cardgen("cut", game(tmp_path / "huts"), "--out", tmp_path / "out")
    assert (tmp_path / "out/huts/skins.pdf").exists()
    cardgen("cut", write_game(tmp_path / "huts", GAME.replace("skin: skin.svg", "")), "--out", tmp_path / "out")
    assert not (tmp_path / "out/huts/skins.pdf").exists()
