"""Cards and tokens for a Silhouette and for a Cricut, measured in their files."""

import re
from collections import Counter

import ezdxf
import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from papercraft import least_gap, opaque_shapes
from pdfs import Box, Pdf, behind, face_at
from PIL import Image
from support import cardgen, write_game

from cardgen.base.units import Size
from cardgen.pages.repeats import places_for, repeated_sheets

SVG = '<svg viewBox="0 0 {{ face.width }} {{ face.height }}"><rect x="-4" y="-4" width="999" height="999" fill="%s"/>%s</svg>'
WORDS = '<text x="8" y="12" font-size="4">%s{{ name }}</text>'
FILES = {
    "f.svg": SVG % ("{{ color }}", WORDS % "F"),
    "b.svg": SVG % ("#0ff", WORDS % "B"),
    "plain.svg": SVG % ("{{ color }}", ""),
}
CARDS = ", ".join(f"{{name: {n}, color: '#f00'}}" for n in range(11))
GAME = f"""
    name: T
    decks: {{main: {{template: f.svg, back: b.svg, cards: [{CARDS}]}}}}
    tokens: {{flags: {{outline: "0,0 30,0 0,20", template: plain.svg, back: plain.svg, items: [{{name: F, color: "#f00", count: 3}}]}}}}
    """


def cut(folder, game, *flags, status=0):
    said = cardgen("cut", write_game(folder / "g", game, FILES), "--out", folder / "o", *flags, status=status)
    return folder / "o/g/cut" / flags[0].removeprefix("--"), said


def centred_cuts(file, page):
    """Where Center to Page puts them."""
    lines = ezdxf.readfile(file).modelspace().query("LWPOLYLINE")
    assert all(line.closed for line in lines)
    shapes = [shapely.Polygon([(x, -y) for x, y in line.get_points("xy")]) for line in lines]
    middle = shapely.total_bounds(shapes).reshape(2, 2).mean(0)
    return [shapely.transform(shape, lambda at: at - middle + page.box.centre) for shape in shapes]


def colour_under(page, shape, per_mm=6):
    pixels = page.pixels(page.box, per_mm)
    edge = shapely.get_coordinates(shape.exterior.segmentize(1))
    x, y = (edge * pixels.shape[1::-1] / page.size).astype(int).T
    return {tuple(pixel) for pixel in pixels[y, x].tolist()}


@pytest.mark.parametrize(("paper", "flip", "offset"), [("a4", "long", (0, 0)), ("letter", "short", (1, -0.5))])
def test_one_cut_file_fits_every_sheet_and_each_back_is_behind_its_front(tmp_path, paper, flip, offset):
    out, _ = cut(
        tmp_path, GAME, "--silhouette", "--paper", paper, "--flip", flip, "--back-offset", "{},{}".format(*offset)
    )
    (dxf,), pages = out.glob("poker-*"), Pdf(out / "poker.pdf").pages
    cuts = centred_cuts(dxf, pages[0])
    assert [len(page.faces) for page in pages] == [6, 6, 5, 5] and len(cuts) == 6
    assert cuts[0].area == pytest.approx(63.5 * 88.9 - (4 - np.pi) * 9, abs=0.2)
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert dxf.name in front.text()
        for face, shape in zip(front.faces, cuts, strict=False):
            assert face.trim == pytest.approx(shape.bounds, abs=0.01)
            reverse = face_at(back, np.add(behind(face.trim.centre, front, flip), offset))
            assert back.text(reverse.trim) == front.text(face.trim).replace("F", "B")
            assert reverse.upside_down == (flip == "long")
    assert colour_under(pages[0], cuts[0].buffer(0.4)) == {(255, 0, 0)}
    backs = [shapely.box(*face.trim).buffer(-3).buffer(4.5) for face in pages[1].faces]
    assert set().union(*(colour_under(pages[1], back) for back in backs)) == {(0, 255, 255)}


@pytest.mark.parametrize("flags", [(), ("--four-marks", "--paper", "letter")])
def test_the_marks_are_as_it_says_with_clear_paper_round_them(tmp_path, flags):
    out, said = cut(tmp_path, GAME, "--silhouette", *flags)
    arm, (front, back, *_) = int(re.search(r"poker: .* marks (\d+) mm", said)[1]), Pdf(out / "poker.pdf").pages
    (width, height), reach, areas = front.size, 10 + arm + 5, []
    for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
        x, y = right * (width - reach), low * (height - reach)
        pixels = front.pixels(Box(x, y, x + reach, y + reach), 20)[:: -1 if low else 1, :: -1 if right else 1]
        ink = np.argwhere(pixels.min(2) < 128) / 20
        areas.append(len(ink) / 400)
        if len(ink):
            ends = (9.75, 10 + arm) if flags or right or low else (10, 15)
            assert [ink.min(0), ink.max(0)] == [pytest.approx([end] * 2, abs=0.15) for end in ends]
    assert areas == pytest.approx([arm] * 4 if flags else [25, arm, arm, 0], rel=0.15)
    assert back.pixels(Box(0, 0, 14, 14)).min() == 255


def test_a_token_of_any_outline_has_its_ink_under_the_cut_on_both_sides(tmp_path):
    out, _ = cut(tmp_path, GAME, "--silhouette")
    front, back = Pdf(out / "flags.pdf").pages
    cuts = centred_cuts(next(out.glob("flags-*.dxf")), front)
    assert shapely.area(cuts) == pytest.approx([300] * 3)
    reverse = shapely.Polygon([behind(point, front) for point in cuts[0].exterior.coords])
    assert colour_under(front, cuts[0].buffer(2)) == colour_under(back, reverse.buffer(2)) == {(255, 0, 0)}


def test_unlike_backs_get_full_bleed_and_a_reprint_leaves_the_set_alone(tmp_path):
    game = "name: T\ndecks: {main: {back: plain.svg, cards: [{name: A, color: red}, {name: B, color: blue}]}}"
    out, _ = cut(tmp_path, game, "--silhouette")
    first, second = Pdf(out / "poker.pdf").pages[0].faces
    assert second.trim.left - first.trim.right == pytest.approx(6.35, abs=0.01)
    cut(tmp_path, game, "--silhouette", "--only", "A", "--format", "svg", "--backs", "none")
    assert sorted(file.suffix for file in out.iterdir()) == [".dxf", ".pdf", ".pdf", ".svg"]
    assert [len(page.faces) for page in Pdf(out / "only-poker.pdf").pages] == [1]


def test_what_cannot_be_done_is_refused(tmp_path):
    large = "name: T\ndecks: {main: {size: 195x280mm, cards: [A]}}"
    assert "does not fit between the marks" in cut(tmp_path, large, "--silhouette", status=1)[1]
    assert "Print Then Cut takes" in cut(tmp_path, large, "--print-then-cut", status=1)[1]
    assert "--stock does nothing" in cut(tmp_path, GAME, "--silhouette", "--stock", "1mm", status=2)[1]
    assert "without --silhouette" in cut(tmp_path, GAME, "--bleed", status=2)[1]


def printed(out, pattern):
    """Each shape with its colour, as often as its file's name says."""
    for file in sorted(out.glob(pattern)):
        image, times = Image.open(file), re.search(r"print-(\d+)-times", file.name)
        for shape in opaque_shapes(file):
            colour = image.getpixel(tuple(int(at * 300 / 25.4) for at in shape.representative_point().coords[0]))
            yield from [(shape, colour[:3])] * int(times[1] if times else 1)


@pytest.mark.long
@pytest.mark.parametrize(("flags", "area", "sheets"), [((), (6.47, 9.25), 6), (("--paper", "a4"), (6.47, 9.95), 5)])
def test_print_then_cut_makes_every_copy_from_few_uploads(tmp_path, flags, area, sheets):
    game = """
        name: T
        decks:
          main: {template: plain.svg, back: b.svg, cards: [{name: A, color: "#f00", count: 18}]}
          more: {template: plain.svg, cards: [{name: B, color: "#00f", count: 6}, {name: C, color: "#0f0", count: 6}]}
        """
    out, said = cut(tmp_path, game, "--print-then-cut", *flags)
    fronts, backs = list(printed(out, "main-[0-9]*")), list(printed(out, "main-backs-*"))
    assert Counter(colour for _, colour in fronts) == {(255, 0, 0): 18, (0, 0, 255): 6, (0, 255, 0): 6}
    assert 18 <= len(backs) <= 20 and len(list(out.glob("main-backs-*"))) == 1
    assert len(list(out.iterdir())) <= 3 and f"for {sheets + len(backs) // (30 // sheets)} sheets" in said
    for shape, _ in fronts:
        assert sorted(np.ptp(np.reshape(shape.bounds, (2, 2)), axis=0)) == pytest.approx([63.5, 88.9], abs=0.2)
    for shapes in map(opaque_shapes, out.iterdir()):
        assert least_gap(shapes) >= 3.2 and not any(shape.interiors for shape in shapes)
        assert (shapely.total_bounds(shapes) <= (0.1, 0.1, *np.multiply(area, 25.4))).all()


@pytest.mark.parametrize(("paper", "area"), [("a4", (6.47, 9.95)), ("legal", (6.7, 12.25))])
def test_print_then_cut_takes_the_games_paper_and_says_what_to_choose(tmp_path, paper, area):
    out, said = cut(
        tmp_path,
        f"name: T\npaper: {paper}\ntokens: {{t: {{size: 30mm, items: [{{name: A, count: 70}}]}}}}",
        "--print-then-cut",
    )
    inches = np.max([Image.open(file).size for file in out.iterdir()], axis=0) / 300
    assert (inches <= area).all() and (inches > np.subtract(area, 1.4)).all()
    assert f"Material Size to {paper.title()} every time" in said and "Flat Graphic" in said


def test_print_then_cut_refuses_paper_that_design_space_lacks(tmp_path):
    said = cut(tmp_path, GAME, "--print-then-cut", "--paper", "a5", status=None)[1]
    assert "can't print on paper of A5" in said and "a4, letter, legal, tabloid or a3" in said
    assert not list(tmp_path.rglob("*.png"))


@pytest.mark.long
def test_print_then_cut_puts_small_token_sets_together_and_mirrors_a_backs_outline(tmp_path):
    game = """
        name: T
        tokens:
          coins: {shape: round, size: 25mm, items: [{name: Coin, count: 8}]}
          heroes: {shape: standee, size: 20x30mm, items: [{name: Hero, count: 2}]}
          flags: {outline: "0,0 30,0 0,20", back: plain.svg, items: [{name: F, color: red}]}
        """
    (file,) = cut(tmp_path, game, "--print-then-cut")[0].iterdir()
    shapes = sorted(opaque_shapes(file), key=lambda shape: shape.area)
    assert shapely.area(shapes) == pytest.approx([300] * 2 + [np.pi * 12.5**2] * 8 + [20 * 80] * 2, rel=0.025)
    assert least_gap(shapes) >= 3.2
    leanings = [np.subtract(shape.centroid.coords[0], shape.envelope.centroid.coords[0]) for shape in shapes[:2]]
    assert np.prod(leanings[0]) * np.prod(leanings[1]) < 0


@given(st.lists(st.integers(1, 30), min_size=1, max_size=25), st.integers(1, 12))
def test_repeating_sheets_loses_no_card_and_takes_no_more_paper(counts, capacity):
    sheets = repeated_sheets(dict(enumerate(counts)), capacity)
    assert Counter(thing for things, times in sheets for thing in things * times) >= Counter(dict(enumerate(counts)))
    assert max(len(things) for things, _ in sheets) <= capacity
    assert sum(times for _, times in sheets) == -(-sum(counts) // capacity)


@given(st.integers(25, 160), st.integers(25, 160))
def test_turned_cards_keep_their_gap_and_their_area(width, height):
    boxes = [shapely.box(p.x, p.y, p.right, p.bottom) for p in places_for(Size(width, height), Size(170, 235), 3)]
    assert len(boxes) >= 173 // (width + 3) * (238 // (height + 3))
    assert shapely.box(0, 0, 170, 235).covers(shapely.union_all(boxes)) and (len(boxes) < 2 or least_gap(boxes) > 2.99)
