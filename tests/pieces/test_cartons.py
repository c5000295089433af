"""Boxes and dice: their real cut files are folded, and their printed nets measured."""

import itertools

import numpy as np
import pypdfium2
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from papercraft import read_mat
from pdfs import Pdf
from support import cardgen, edit, faults, write_game

GAME = "name: Game\ndecks:\n  main: {{size: {size}, back: back.svg, cards: [{{name: A, count: {count}}}]}}\n{more}"


def built(folder, more, *flags, size="63x88mm", count=60, command="build"):
    cardgen(command, write_game(folder / "g", GAME.format(size=size, count=count, more=more)), "--out", folder, *flags)
    return folder / "g"


def folded(file):
    """Each face's corners in space, with every score folded square, away from the side that is up."""
    (part,) = read_mat(file)
    faces = list(part.shape.difference(shapely.MultiLineString(part.scores).buffer(0.002, cap_style="square")).geoms)
    assert len(faces) == len(part.scores) + 1
    moves = {max(faces, key=lambda face: face.area): lambda points: points}
    for _, score in itertools.product(faces, part.scores):
        near = sorted(
            (face for face in faces if face.distance(score.centroid) < 0.01), key=lambda face: face not in moves
        )
        if near[0] in moves and near[1] not in moves:
            start, end = (np.array([*point, 0]) for point in score.coords)
            axis = (end - start) / score.length
            inside = near[1].intersection(score.centroid.buffer(0.3)).centroid
            out = np.cross(axis, [0, 0, 1])
            out = out * np.sign((np.array([inside.x, inside.y, 0]) - start) @ out)
            moves[near[1]] = lambda p, s=start, o=out, rest=moves[near[0]]: rest(
                p + np.outer((p - s) @ o, [0, 0, 1] - o) - np.outer(p[:, 2], [0, 0, 1] + o)
            )
    return [moves[face](np.pad(np.array(face.exterior.coords), ((0, 0), (0, 1)))) for face in faces]


def room_in(faces, open_sides=0):
    """Its sides in order of length. Every face must lie on one, and all but the open ones be covered."""
    low, high = np.vstack(faces).min(axis=0), np.vstack(faces).max(axis=0)
    covered, used = 0, 0
    for axis, level in (*enumerate(low), *enumerate(high)):
        there = [
            shapely.Polygon(np.delete(face, axis, 1)) for face in faces if np.abs(face[:, axis] - level).max() < 0.02
        ]
        covered += shapely.union_all(there).area > 0.985 * np.prod(np.delete(high - low, axis))
        used += len(there)
    assert (covered, used) == (6 - open_sides, len(faces))
    return sorted(high - low)


@pytest.mark.long
@settings(max_examples=6)
@given(st.integers(40, 70), st.integers(72, 110), st.integers(1, 110), st.booleans())
def test_a_tuck_box_folds_shut_round_its_deck(tmp_path_factory, width, height, count, sleeves):
    more = f"boxes: {{b: {{holds: main, sleeves: {sleeves}}}}}"
    out = built(
        tmp_path_factory.mktemp("o"), more, "--mat", "24x24", size=f"{width}x{height}mm", count=count, command="cut"
    )
    deck = max(count * (0.6 if sleeves else 0.3), 4.5), width + 3 * sleeves, height + 3 * sleeves
    assert room_in(folded(next(out.glob("cut/box-b-*")))) == pytest.approx(
        sorted(side + 2.1 for side in deck), abs=0.05
    )


def test_a_lid_goes_over_its_base_which_holds_the_game(tmp_path):
    out = built(tmp_path, "boards: {b: {size: 200x140mm}}\nboxes: {all: {}}", "--mat", "24x24", command="cut")
    lid, base = (room_in(folded(next(out.glob(f"cut/box-all-{part}-*"))), open_sides=1) for part in ("lid", "base"))
    assert base[0] > 60 * 0.3 + 0.6 and base[1] > 141 and base[2] > 201
    assert all(1.2 < over - under < 3 for over, under in zip(lid[1:], base[1:], strict=True)) and lid[0] < base[0]


def test_a_die_folds_into_a_cube_with_its_faces_opposite_in_order(tmp_path):
    out = built(tmp_path, "dice: {d: {size: 24mm, count: 2, faces: [A, B, C, D, E, F]}}")
    assert room_in(folded(next(out.glob("cut/die-d-*")))) == pytest.approx([24] * 3, abs=0.05)
    (page,) = Pdf(out / "dice.pdf").pages
    assert sorted(round(face.trim.size[0]) for face in page.faces) == [13] * 12 + [24] * 24
    at = {letter: page.find(letter)[0][0].box.centre for letter in "ABCDEF"}
    assert [round(np.hypot(*np.subtract(at[a], at[b])) / 24) for a, b in ("AF", "BE", "CD")] == [2, 2, 2]


def test_a_net_too_large_for_the_paper_is_split_with_flaps_and_never_clipped(tmp_path):
    out = built(tmp_path, "boxes: {b: {holds: main, stack: 70mm}}", "--paper", "letter")
    cardgen("cut", out, "--out", tmp_path, "--mat", "letter")
    pages, parts = Pdf(out / "boxes.pdf").pages, [read_mat(file)[0] for file in out.glob("cut/box-b-*")]
    assert len(parts) > 1 and sum(page.text().count("glue") - 1 for page in pages) == len(parts)
    assert all(page.box.grown(-6.3).holds(face.clip) for page in pages for face in page.faces)
    (whole,) = read_mat(
        next(
            built(tmp_path, "boxes: {b: {holds: main, stack: 70mm}}", "--mat", "24x24", command="cut").glob(
                "cut/box-b-*"
            )
        )
    )
    assert (
        sum(len(part.scores) for part in parts) == len(whole.scores)
        and sum(p.shape.area for p in parts) > whole.shape.area
    )


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ("boxes: {b: {holds: mian}}", "unknown-deck"),
        ("boxes: {b: {holds: main, size: 60x90mm}}", "bad-size"),
        ("boxes: {b: {holds: main, shows: B}}", "unknown-card"),
        ("boxes: {b: {size: 250x300mm}}", "too-large"),
        ("dice: {d: {faces: [A, B]}}", "bad-count"),
        ("dividers: {d: {fits: main}}", "unknown-field"),
    ],
)
def test_what_cannot_be_made_is_refused_at_its_line(tmp_path, more, code):
    assert set(faults(write_game(tmp_path, GAME.format(size="poker", count=9, more=more)))) == {(code, 4)}


@pytest.mark.long
def test_they_are_in_the_components_and_the_record_and_take_a_template(tmp_path):
    box = '<svg viewBox="0 0 {{ face.width }} {{ face.height }}"><text transform="{{ face.panels.top.transform }}" x="9" y="9" font-size="4">Lid of {{ name }}</text></svg>'
    write_game(tmp_path / "g", "", {"rules.md": "Hi.", "b.svg": box})
    out = built(
        tmp_path,
        "boxes: {b: {holds: main, template: b.svg}}\ndice: {Luck: {faces: [{name: X, count: 5}, Y]}}\ndividers: {d: {items: [P, Q]}}",
    )
    assert all(
        words in Pdf(out / "rules.pdf").text() for words in ("1 Luck (die)", "2 D (dividers)", "1 Game (tuck box)")
    )
    assert "Lid of Game" in Pdf(out / "boxes.pdf").text()
    cardgen("printed", out, "--out", tmp_path)
    edit(out / "game.yaml", "count: 60", "count: 70")
    edit(out / "game.yaml", "Y]", "Z]")
    assert 'print 1 x the box "Game" (b)' in cardgen("build", out, "--changed", "--out", tmp_path)
    assert Pdf(out / "changed.pdf").text().split().count("X") >= 10


@pytest.mark.long
def test_a_template_fills_each_wall_to_its_outline_and_gets_the_cards_that_it_shows(tmp_path):
    walls = '{% for key, p in face.panels.items() %}<path transform="{{ p.transform }}" d="{{ p.outline }}" fill="{{ "red" if key == "right" else "blue" }}"/>{% endfor %}'
    svg = '<svg viewBox="0 0 {{ face.width }} {{ face.height }}">' + walls + "</svg>"
    yaml = "name: G\ndecks: {main: [{name: Ant, count: 40}, {name: Bee}]}\nboxes: {b: {holds: main, template: b.svg, shows: Bee}}"
    cardgen("build", write_game(tmp_path / "g", yaml, {"b.svg": svg}), "--out", tmp_path)
    text = Pdf(tmp_path / "g/boxes.pdf").text()
    assert "Bee" in text and "Ant" not in text
    pixels = np.array(pypdfium2.PdfDocument(tmp_path / "g/boxes.pdf")[0].render(scale=4).to_pil())
    rows, columns = np.nonzero((pixels[..., :3] == (255, 0, 0)).all(axis=2))
    # The side wall stops at the walls beside it, and runs 2 mm onto each of its flaps.
    size = [np.ptp(each) * 25.4 / 72 / 4 for each in (columns, rows)]
    assert size == pytest.approx([41 * 0.3 + 1.5 + 0.6, 88.9 + 1.5 + 0.6 + 4], abs=0.4)


def test_a_box_takes_a_picture_a_blurb_and_a_colour(tmp_path):
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="#f0f"/></svg>'
    write_game(tmp_path / "g", "", {"cover.svg": art})
    out = built(tmp_path, "boxes: {b: {art: cover.svg, text: Smuggle pearls., colour: lime}}", count=9)
    assert Pdf(out / "boxes.pdf").text().count("Smuggle pearls.") == 2
    red, green, blue = np.moveaxis(
        np.array(pypdfium2.PdfDocument(out / "boxes.pdf")[0].render().to_pil())[..., :3], 2, 0
    )
    assert ((red == 255) & (green == 0) & (blue == 255)).sum() > 1000
    assert ((red < 9) & (green > 60) & (blue < 9)).sum() > 10_000


@pytest.mark.parametrize(("setting", "code"), [("art: lost.png", "missing-image"), ("color: bleu", "bad-color")])
def test_a_slip_in_a_boxs_looks_is_found_at_its_line(tmp_path, setting, code):
    game = write_game(tmp_path, f"name: T\ndecks: {{main: [A]}}\nboxes:\n  b:\n    holds: main\n    {setting}\n")
    assert faults(game) == [(code, 6)]


def test_a_lid_and_a_base_are_told_apart_among_the_changes(tmp_path):
    game = write_game(tmp_path / "g", "name: T\ndecks: {main: [A]}\nboxes: {b: {name: Game box, text: Old}}")
    cardgen("printed", game, "--out", tmp_path / "out")
    edit(game / "game.yaml", "Old", "New")
    said = cardgen("diff", game, "--out", tmp_path / "out") + (tmp_path / "out/g/diff.html").read_text("utf-8")
    assert all(words in said for words in ("Game box lid", "Game box base", 'the box lid "Game box"'))
