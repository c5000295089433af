"""Any profile gives a net that folds, or a diagnostic."""

import math
import random

import pytest
import shapely
from papercraft import all_parts, fold, least_gap, mats, points, read_mat
from shapely import Polygon
from support import cardgen, diagnostics, sweep, write_game

ICONS = """castle cat rabbit carrot dragon-head oak pine-tree wolf-head horse-head chess-knight chess-rook meeple crown
shield ghost mushroom rocket sheep pig cow house church anchor sailboat dinosaur-rex elephant penguin duck cactus
chicken""".split()


def convex(dice):
    cloud = [(dice.randint(0, 45), dice.randint(0, 35)) for _ in range(dice.randint(4, 10))]
    return list(shapely.MultiPoint(cloud).convex_hull.exterior.coords[:-1])


def star(dice):
    count = dice.randint(5, 9)
    spokes = [((n + dice.uniform(-0.3, 0.3)) * math.tau / count, dice.uniform(6, 26)) for n in range(count)]
    return [(round(reach * math.cos(angle)), round(reach * math.sin(angle))) for angle, reach in spokes]


def skyline(dice):
    ring, x = [(0, 0)], 0
    for height in dice.sample(range(6, 40, 3), dice.randint(2, 4)):
        ring += [(x, height), (x := x + dice.randint(5, 12), height)]
    return [*ring, (x, 0)]


def scribble(dice):
    return [(dice.randint(0, 6) * 5, dice.randint(0, 6) * 5) for _ in range(dice.randint(3, 5))]


def pieces_game(folder, parts):
    """Piece n is on line n + 3, and has a colour, and so a mat, of its own."""
    lines = [f"  p{n}: {{color: c{n}, parts: {{a: {{{part}}}}}}}" for n, part in parts.items()]
    colors = ", ".join(f"c{n}: red" for n in parts)
    return write_game(folder, "\n".join(["name: Random", "pieces:", *lines, f"cutting: {{colors: {{{colors}}}}}"]))


def sound(folder, parts):
    """Those that have no error. Nothing here is meant to stand, so --force cuts those that would fall."""
    found = diagnostics(pieces_game(folder, dict(enumerate(parts))))
    faulty = {d["line"] - 3 for d in found if d["severity"] == "error" and d["code"] != "tips-over"}
    assert faulty <= set(range(len(parts)))
    kept = {n: part for n, part in enumerate(parts) if n not in faulty}
    cardgen("build", pieces_game(folder, kept), "--out", folder, "--force")
    return kept


@pytest.mark.parametrize(("shape", "least_sound"), sweep([(convex, 9), (star, 7), (skyline, 9), (scribble, 2)]))
def test_a_random_profile_folds_shut_or_is_refused(tmp_path, shape, least_sound):
    dice = random.Random(5)
    boxes = [
        (
            shape(dice)[:: dice.choice((1, -1))],
            dice.randint(60, 250) / 10,
            dice.random() < 0.3,
            dice.choice((2, 3.5, 5)),
        )
        for _ in range(12)
    ]
    parts = [
        f"profile: {[list(corner) for corner in profile]}, width: {width}, tab: {tab}" + ", open: bottom" * is_open
        for profile, width, is_open, tab in boxes
    ]
    kept = sound(tmp_path / "game", parts)
    assert len(kept) >= least_sound
    for n in kept:
        (file,) = (tmp_path / "game/game/cut").glob(f"c{n}-*")
        net, *loose = cut = sorted(read_mat(file), key=lambda part: not part.scores)
        assert fold(net, *boxes[n][:3], loose) == [], parts[n]
        assert least_gap([part.shape for part in cut]) >= 2


def test_a_belt_that_closes_at_an_inside_corner_is_lengthened_to_meet_its_tab(tmp_path):
    seat = "-10,2 11,2 11,9 2.5,10 2.5,6.5 -6.5,6.5 -6.5,10 -10,10"
    cardgen("cut", pieces_game(tmp_path / "game", {0: f'profile: "{seat}", width: 12, tab: 2'}), "--out", tmp_path)
    (net,) = all_parts(tmp_path / "game")
    assert fold(net, points(seat), 12) == []


def test_sides_that_no_edge_can_hinge_are_cut_separately(tmp_path):
    star = "0,0 20,8 40,0 32,20 40,40 20,32 0,40 8,20"
    cardgen("cut", pieces_game(tmp_path / "game", {0: f'profile: "{star}", width: 15'}), "--out", tmp_path)
    belt, *sides = sorted(all_parts(tmp_path / "game"), key=lambda part: not part.scores)
    assert len(sides) == 2
    assert fold(belt, points(star), 15, loose=sides) == []


@pytest.mark.long
def test_most_ordinary_icons_give_one_silhouette_that_can_be_cut(tmp_path):
    parts = ", ".join(f"{icon}: {{parts: {{a: {{icon: {icon}, height: 40, plane: top}}}}}}" for icon in ICONS)
    cardgen("cut", write_game(tmp_path / "game", f"name: Icons\npieces: {{{parts}}}"), "--out", tmp_path)
    (file,) = mats(tmp_path / "game")
    shapes = [part.shape for part in read_mat(file)]
    assert len(shapes) == len(ICONS)
    assert all(isinstance(shape.buffer(-0.95), Polygon) for shape in shapes)
    sizes = [(right - left, bottom - top) for left, top, right, bottom in shapely.bounds(shapes)]
    assert sum(any(36 < side < 40.1 for side in size) for size in sizes) >= 0.8 * len(ICONS)
