"""Hex grids, networks, pads, dividers and tokens of any outline."""

import itertools
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pdfs import Pdf, around, behind
from support import cardgen, diagnostics, faults, write_game

from cardgen import api


def board(folder, text, more=""):
    return write_game(folder / "g", f"name: T\nboards:\n  b:\n    {text}\n{more}")


def drawn(shape, *rows):
    picture = "".join(f"        {row}\n" for row in rows)
    return f"grid:\n      shape: {shape}\n      cell: 24mm\n      legend: {{.: open, x: rock, s: start, _: none}}\n      map: |2\n{picture}"


def printed(game, name):
    cardgen("build", game, "--out", game.parent / "o")
    return Pdf(game.parent / "o/g" / name)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("grid: {shape: hex, cell: 24mm, radius: 2}", 19),
        ("grid: {shape: Flat Hex, cell: 24mm, radius: 2}", 19),
        (drawn("hex", ". . .", ". . . .", ". . ."), 10),
        (drawn("hex", " . .", ". _ .", "   . ."), 6),
        (drawn("hex", "...", "...", "..."), 9),
        (drawn("flat hex", ". . .", ". . ."), 6),
    ],
)
def test_hexes_are_neighbours_just_where_they_touch_on_the_page(tmp_path, text, cells):
    spaces, page = api.load(game := board(tmp_path, text)).boards["b"].spaces, printed(game, "boards/b.pdf").pages[0]
    at = {name: page.box_of(name).centre for name in spaces}
    assert len(spaces) == cells
    for one, other in itertools.permutations(spaces, 2):
        assert (other in spaces[one].neighbours) == (math.dist(at[one], at[other]) < 25) and math.dist(
            at[one], at[other]
        ) > 23


def test_reach_distance_and_symmetry_are_checked_on_hexes(tmp_path):
    checks = "checks: [{symmetry: sixth-turn}, {reachable: open, from: start, blocked: rock}, {equidistant: open, to: start}]"
    assert faults(board(tmp_path, drawn("hex", ". .", ". s .", ". ."), checks)) == []
    found = faults(board(tmp_path, drawn("hex", ". . .", "x x x x", "x x s x x", ". x x .", ". . ."), checks))
    assert {code for code, _ in found} == {"asymmetric", "unreachable"}


def test_rows_that_do_not_mesh_are_an_error_at_the_row(tmp_path):
    assert faults(board(tmp_path, drawn("hex", ". .", ". . . ."))) == [("map-ragged", 10)]


NETWORK = """size: 190x120mm
    network:
      places: {West: {at: [25, 60], kind: home}, Mid: [95, 60], East: {at: [165, 60], kind: home}}
      routes:
        - {between: [West, Mid], length: 2, color: red}
        - {from: mid, to: East, length: 2}
        - {between: [West, East], length: 5, color: blue}"""
CHECKS = "checks: [{symmetry: left-right}, {reachable: all, from: West}, {equidistant: home, to: Mid}]"


@pytest.mark.long
def test_a_network_is_checked_played_and_drawn_round_what_is_in_the_way(tmp_path):
    loaded = api.load(game := board(tmp_path, NETWORK, CHECKS)).boards["b"]
    assert faults(game) == [] and loaded.spaces["Mid"].neighbours == ("West", "East")
    assert loaded.routes[2] == {"between": ("West", "East"), "length": 5, "color": "blue"}
    page = printed(game, "boards/b.pdf").pages[0]
    rows = (page.pixels(page.box._replace(left=94, right=96)) == (0, 0, 255)).all(axis=2).any(axis=1).nonzero()[0] / 4
    assert len(rows) and min(abs(rows - 60)) > 6
    uneven = faults(board(tmp_path, NETWORK.replace("East, length: 2", "East, length: 3"), CHECKS))
    assert {code for code, _ in uneven} == {"asymmetric", "unequal-distance"}
    assert ("unreachable", 6) in faults(board(tmp_path, NETWORK.replace("Mid: [", "Isle: [95, 15], Mid: ["), CHECKS))
    assert faults(board(tmp_path, NETWORK.replace("to: East", "to: Eats"))) == [("unknown-value", 9)]


@pytest.mark.long
@settings(max_examples=6)
@given(st.lists(st.tuples(st.integers(1, 8), st.integers(1, 6)), min_size=4, max_size=14, unique=True))
def test_labels_never_collide_unless_that_is_said(tmp_path_factory, points):
    names = [f"Town {letter}x" for letter in "ABCDEFGHIJKLMN"[: len(points)]]
    places = ", ".join(f"{name}: [{x * 21}, {y * 21}]" for name, (x, y) in zip(names, points, strict=True))
    routes = ", ".join(f"[{one}, {other}]" for one, other in itertools.pairwise(names[::2]))
    game = board(
        tmp_path_factory.mktemp("g"), f"size: 190x150mm\n    network: {{places: {{{places}}}, routes: [{routes}]}}"
    )
    crowded, page = {each["about"] for each in diagnostics(game)}, printed(game, "boards/b.pdf").pages[0]
    boxes = [page.box_of(name) for name in names if name not in crowded]
    assert (
        not any(one.overlaps(other) for one, other in itertools.combinations(boxes, 2)) and len(boxes) >= len(names) - 3
    )
    assert not any(
        box.overlaps(box._make((x * 21 - 3, y * 21 - 3, x * 21 + 3, y * 21 + 3))) for box in boxes for x, y in points
    )


def test_a_pad_and_a_grid_without_labels(tmp_path):
    pdf = printed(board(tmp_path, "count: 4\n    pad: {rows: [Gold, Total], columns: 3}"), "boards.pdf")
    assert len(pdf.pages) == 1 and pdf.text().count("Gold") == 4
    game = board(tmp_path, "grid: {cell: 20mm, labels: no, map: ['..', '..'], legend: {.: open}}")
    assert printed(game, "boards/b.pdf").text() == ""


def test_dividers_have_staggered_tabs_with_the_name_behind_the_name(tmp_path):
    yaml = (
        "name: T\ndecks: {main: [{name: a, type: Aa}, {name: b, type: Bb}, {name: c, type: aa}, {name: d, type: Cc}]}\n"
    )
    front, back = printed(
        write_game(tmp_path / "g", yaml + "dividers: {d: {fits: main, back: divider.svg}}"), "dividers.pdf"
    ).pages
    for place, (name, face) in enumerate(zip(("Aa", "Bb", "Cc"), front.faces, strict=True)):
        tab = front.box_of(name)
        assert face.trim.size == pytest.approx((63.5, 97.9), abs=0.01)
        assert (tab.centre[0] - face.trim.left) / 63.5 == pytest.approx((place + 0.5) / 3, abs=0.02)
        assert behind(tab.centre, front) == pytest.approx(back.box_of(name).centre, abs=0.5)
        shoulder = face.trim._replace(top=face.trim.top + 8.7, bottom=face.trim.top + 9.3)
        has_line = (front.pixels(shoulder, 20).min(axis=2) > 170).any(axis=0)
        assert [bool(has_line[int(len(has_line) * (n + 0.5) / 3)]) for n in range(3)] == [n != place for n in range(3)]


def test_a_token_has_any_outline_and_its_words_must_keep_inside_it(tmp_path):
    yaml = 'name: T\ntokens: {t: {outline: "0,0 10,0 0,10", size: 40mm, back: token.svg, items: [Go]}}'
    front, back = printed(game := write_game(tmp_path / "g", yaml), "tokens.pdf").pages
    words, trim = around(each.box for each in front.find("Go")[0]), front.faces[0].trim
    assert trim.size == pytest.approx((40, 40)) and words.right - trim.left + words.bottom - trim.top < 39
    assert behind(words.centre, front) == pytest.approx(back.box_of("Go").centre, abs=0.5)
    corner = '<svg viewBox="0 0 40 40"><text x="25" y="35" font-size="4">{{ name }}</text></svg>'
    assert faults(write_game(game, yaml.replace("back: token", "template: t"), {"t.svg": corner})) == [
        ("text-overflow", 2)
    ]
