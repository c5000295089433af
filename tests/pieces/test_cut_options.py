"""The flags of `cardgen cut`, on a small game."""

import ezdxf
import numpy as np
import pytest
import shapely
from papercraft import all_parts, fold, least_gap, mats, pdf_pages, points, read_mat, slots, svg_paths, words
from shapely import Polygon
from support import cardgen, write_game

HULL = "-11,0 11,0 14,4 10,12 -13,12 -14,4"
GAME = f"""
name: Depot
pieces:
  tank:
    count: 2
    color: olive
    parts:
      hull: {{profile: "{HULL}", width: 16, tab: 2}}
      aerial: {{outline: "-3,8 3,8 3,24 -3,24", plies: 2, slot: hull}}
  tree:
    count: 3
    color: green
    parts:
      thick: {{outline: "-12,0 12,0 4,30 -4,30", plies: 3}}
      thin: {{outline: "-12,0 12,0 6,18 -6,18", plane: front, slot: thick, from: below}}
"""


def cut(folder, *flags, game=GAME):
    cardgen("cut", write_game(folder / "game", game), "--out", folder, *flags)
    return folder / "game"


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return cut(tmp_path_factory.mktemp("plain"))


@pytest.mark.parametrize("stock", [0.2, 0.45])
def test_slots_and_slits_follow_the_stock_and_the_plies_that_go_into_them(tmp_path, stock):
    out = cut(tmp_path, "--stock", f"{stock}mm")
    parts = all_parts(out)
    in_thick, in_thin = (stock + 0.15, 9), (3 * stock + 0.15, 9)
    found = sorted(slot for part in parts if not part.scores for slot in slots(part.shape))
    assert found == [pytest.approx(slot, abs=0.01) for slot in [in_thick] * 9 + [in_thin] * 3]
    slits = [Polygon(ring).bounds for part in parts for ring in part.shape.interiors]
    sizes = [sorted((right - left, bottom - top)) for left, top, right, bottom in slits]
    assert sizes == [pytest.approx([2 * stock + 0.15, 6.15], abs=0.01)] * 2
    strip, key = read_mat(next(out.glob("cut/test-strip-*")))
    widths = sorted(width for part in (strip, key) for width, _ in slots(part.shape))
    assert widths == pytest.approx([stock + play for play in (0.05, 0.15, 0.15, 0.25)], abs=0.002)


def test_mating_slots_open_at_opposite_ends(plain):
    """The thin part comes from below, so it is slotted from its narrow top, and the thick one from its wide foot."""
    for part in read_mat(next(plain.glob("cut/green-*"))):
        hull = part.shape.convex_hull
        slot = max(shapely.get_parts(hull - part.shape), key=lambda scrap: scrap.area)
        to_foot = [c for c in hull.exterior.coords if abs(slot.distance(shapely.Point(c)) - 11.8) < 0.1]
        assert bool(to_foot) == (hull.area > 400)


def test_the_test_square_is_one_inch(plain):
    (square,) = read_mat(plain / "cut/test-square-1x1in.svg")
    assert (*square.shape.bounds, square.shape.area) == pytest.approx((0, 0, 25.4, 25.4, 25.4**2), abs=0.01)


def test_a_dxf_has_the_same_lines_as_the_svg_in_millimetres_with_y_up(tmp_path, plain):
    files = mats(cut(tmp_path, "--format", "dxf"), "dxf")
    assert [file.stem for file in files] == [file.stem for file in mats(plain)]
    for dxf, svg in zip(files, mats(plain), strict=True):
        drawing, paths = ezdxf.readfile(dxf), svg_paths(svg)
        assert drawing.units == ezdxf.units.MM
        height = np.vstack(paths["cut"])[:, 1].max()
        for layer in ("cut", "score"):
            lines = drawing.modelspace().query(f'LWPOLYLINE[layer=="{layer}"]')
            for line, path in zip(lines, paths.get(layer, []), strict=True):
                assert line.closed == (layer == "cut")
                assert np.allclose([(x, height - y) for x, y in line.get_points("xy")], path, atol=0.005)


def test_a_dxf_is_the_same_bytes_each_time(tmp_path):
    first, second = (mats(cut(tmp_path / name, "--format", "dxf"), "dxf")[0] for name in "ab")
    assert first.read_bytes() == second.read_bytes()


@pytest.mark.parametrize("stock", [0.15, 0.6])
def test_tabs_fold_to_one_thickness_inside_their_faces(tmp_path, stock):
    hull = next(part for part in all_parts(cut(tmp_path, "--stock", f"{stock}mm")) if part.scores)
    assert fold(hull, points(HULL), 16, stock=stock) == []
    assert fold(hull, points(HULL), 16, stock=0.3)


@pytest.mark.parametrize("folds", ["score", "perforate"])
def test_the_guide_to_dxf_files_is_for_silhouette_studio(tmp_path, plain, folds):
    text = " ".join(map(words, pdf_pages(cut(tmp_path, "--format", "dxf", "--folds", folds) / "assembly.pdf")))
    assert [word for word in ("Silhouette Studio", "As-Is", "Send", "in.dxf") if word not in text] == []
    assert [word for word in ("Design Space", "Attach", "Upload", "stylus") if word in text] == []
    assert ("blue lines" in text) == (folds == "score")
    assert "Silhouette" not in " ".join(map(words, pdf_pages(plain / "assembly.pdf")))


def test_perforated_folds_are_short_cuts_along_each_score_line(tmp_path, plain):
    out = cut(tmp_path, "--folds", "perforate")
    (file,) = out.glob("cut/olive-*")
    assert list(svg_paths(file)) == ["cut"]
    scored, perforated = read_mat(plain / "cut" / file.name), read_mat(file)
    for before, after in zip(scored, perforated, strict=True):
        assert after.shape.is_valid
        assert after.shape.exterior.equals(before.shape.exterior)
        cuts = [hole for hole in map(Polygon, after.shape.interiors) if hole.area < 0.2]
        rows = [[hole for hole in cuts if score.distance(hole.centroid) < 0.01] for score in before.scores]
        assert sum(map(len, rows)) == len(cuts)
        for score, row in zip(before.scores, rows, strict=True):
            assert len(row) >= max(1, score.length / 2.5 - 2)
            assert [score.intersection(hole).length for hole in row] == pytest.approx([1] * len(row), abs=0.01)
            assert least_gap(row) > 1.49
            assert min(score.boundary.distance(hole) for hole in row) > 0.85
    text = " ".join(map(words, pdf_pages(out / "assembly.pdf")))
    assert "nothing to set to Score" in text
    assert "stylus" not in text


@pytest.mark.long
def test_only_recuts_one_piece_and_leaves_the_whole_set_alone(tmp_path):
    out = cut(tmp_path)
    before = {file: file.read_bytes() for file in (*mats(out), out / "assembly.pdf")}
    cut(tmp_path, "--only", "tank")
    assert {file: file.read_bytes() for file in before} == before
    (recut,) = set(mats(out)) - set(before)
    assert recut.name.startswith("recut-olive-1-")
    hull, *aerials = read_mat(recut)
    assert (fold(hull, points(HULL), 16), len(aerials)) == ([], 2)
    text = " ".join(map(words, pdf_pages(out / "recut.pdf")))
    assert "Tank: make 1" in text
    assert "Tree" not in text


def test_only_with_a_card_and_a_piece_is_honoured_or_refused(tmp_path):
    game = write_game(tmp_path / "g", GAME + "decks: {main: [Ace, King]}")
    both = (game, "--out", tmp_path / "out", "--only", "Ace,tank")
    assert '"ace" is a card' in cardgen("cut", *both, status=2)
    assert '"tank" is a piece' in cardgen("export", "png", *both, status=2)
    assert not list(tmp_path.glob("out/g/*"))
    assert "Tank has no skin to print" in cardgen("cut", *both, "--print-then-cut")
    cardgen("build", *both, "--dpi", 30)
    cards, guide = (" ".join(map(words, pdf_pages(tmp_path / "out/g" / name))) for name in ("cards.pdf", "recut.pdf"))
    assert "Ace" in cards and "King" not in cards and "Tank: make 1" in guide


@pytest.mark.parametrize("flag", ["--format dxf", "--folds perforate", "--mat a4"])
def test_print_then_cut_ignores_no_flag_in_silence(tmp_path, flag):
    game = write_game(tmp_path, "name: T\ndecks: {main: [Ace]}")
    said = cardgen("cut", game, "--print-then-cut", *flag.split(), "--out", tmp_path / "out", status=2)
    assert f"{flag.split()[0]} does nothing with --print-then-cut" in said


def test_only_names_the_piece_that_was_meant(tmp_path):
    output = cardgen("cut", write_game(tmp_path, GAME), "--out", tmp_path / "out", "--only", "tnak", status=None)
    assert '"tank"' in output
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("mat", "area", "sheets"),
    [
        ("12x12", (292.1, 292.1), 2),
        ("12x24", (292.1, 596.9), 1),
        ("letter", (203.2, 266.7), 3),
        ("A4", (197, 284), 3),
        ("4.75x12.25", (107.95, 298.45), 6),
        ("200x150mm", (187.3, 137.3), 6),
    ],
)
def test_parts_keep_apart_and_within_each_mat(tmp_path, mat, area, sheets):
    game = """
    name: Slabs
    pieces:
      slab: {count: 24, parts: {slab: {outline: "0,0 80,0 80,50 70,60 0,60", plane: top}}}
    """
    files = mats(cut(tmp_path, "--mat", mat, game=game))
    found = [[part.shape for part in read_mat(file)] for file in files]
    assert sum(map(len, found)) == 24
    assert len(files) <= sheets
    for shapes in found:
        assert least_gap(shapes) >= 2
        assert (shapely.total_bounds(shapes)[2:] <= np.add(area, 0.001)).all()


@pytest.mark.long
def test_a_new_cut_leaves_no_mat_of_the_last_one_and_the_same_game_gives_the_same_bytes(tmp_path, plain):
    cut(tmp_path, "--mat", "120x100mm", "--format", "dxf")
    out = cut(tmp_path)
    assert {f.name: f.read_bytes() for f in out.glob("cut/*")} == {f.name: f.read_bytes() for f in plain.glob("cut/*")}
    assert (out / "assembly.pdf").read_bytes() == (plain / "assembly.pdf").read_bytes()


def test_a_bar_in_the_designers_words_stays_text(tmp_path):
    game = """
    name: Bars
    cutting: {colors: {"red|pink": red}}
    pieces:
      sign:
        name: Stop|Go
        color: red|pink
        note: Paint a|b on it.
        parts: {x|y: {outline: "0,0 20,0 9,20", plane: top}}
    """
    text = " ".join(map(words, pdf_pages(cut(tmp_path, game=game) / "assembly.pdf")))
    for typed in ("Stop|Go ×1", "1 sheet of red|pink", "Stop|Go: 1a x|y ×1", "Paint a|b on it."):
        assert typed in text
