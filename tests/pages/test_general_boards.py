"""The general board and token print all that they are given."""

import numpy as np
import pytest
from pdfs import Box, Pdf
from support import cardgen, faults, write_game

WORDS = "On your turn: draw, play, score."


def board(folder, settings, *flags):
    game = write_game(folder / "g", f"name: T\nboards:\n  b: {{{settings}}}")
    assert faults(game) == []
    cardgen("build", game, "--out", folder, *flags)
    return Pdf(folder / "g/boards/b.pdf").pages[0]


@pytest.mark.parametrize(
    ("geometry", "room"),
    [
        ("size: 180x120mm, zones: {summary: {at: [10, 30], size: 150x30mm}}", Box(10, 30, 160, 60)),
        ("size: 180x120mm, zones: {discards: {at: [5, 5], size: 170x80mm}}", Box(0, 85, 180, 120)),
        ("size: 180x120mm, slots: {s: {size: 40x100mm, at: [10, 10], count: 2}}", Box(90, 0, 180, 120)),
        ("size: 180x60mm, track: {path: M 10 45 H 170, width: 20, squares: [{count: 8}]}", Box(0, 0, 180, 35)),
        ("size: 120x90mm, network: {places: {A: [15, 15], B: [105, 25]}, routes: [A - B]}", Box(0, 28, 120, 90)),
        ("grid: {cell: 20mm, margin: 5mm, map: [aa, aa], legend: {a: open}}", Box(0, 45, 50, 70)),
    ],
    ids=["its zone", "another zone", "slots", "a track", "a network", "a grid that gives the size"],
)
def test_a_boards_text_is_printed_where_nothing_else_is(tmp_path, geometry, room):
    page = board(tmp_path, f'defaults: {{text: "{WORDS}"}}, {geometry}')
    assert room.holds(page.box_of(WORDS))


def test_the_commonest_kind_of_cell_is_still_named_and_coloured(tmp_path):
    page = board(tmp_path, "grid: {shape: hex, cell: 30mm, radius: 2, legend: {0: town, 2: sea}}")
    assert (len(page.find("sea")), len(page.find("town")), len(page.find("open"))) == (12, 1, 0)
    sea, town = (page.pixels(page.box_of(kind).grown(3))[0, 0] for kind in ("sea", "town"))
    assert sea[2] > sea[0] + 50 and town[0] > town[2] + 50


def test_a_track_that_is_mostly_of_one_kind_keeps_its_numbers(tmp_path):
    page = board(
        tmp_path, "size: 180x60mm, track: {path: M 10 30 H 170, width: 20, squares: [start, {kind: road, count: 7}]}"
    )
    assert len(page.find("road")) == 7 and all(page.find(str(number)) for number in range(2, 9))


@pytest.mark.long
def test_low_ink_still_tells_coloured_routes_apart(tmp_path):
    colours = ("red", "lime", "blue")
    places = ", ".join(f"{c}1: [15, {20 + 30 * n}], {c}2: [105, {20 + 30 * n}]" for n, c in enumerate(colours))
    routes = ", ".join(f"{{between: [{colour}1, {colour}2], color: {colour}}}" for colour in colours)
    page = board(tmp_path, f"size: 120x100mm, network: {{places: {{{places}}}, routes: [{routes}]}}", "--low-ink")
    for channel in range(3):
        tone = page.pixels(Box(45, 17 + 30 * channel, 75, 23 + 30 * channel)).mean((0, 1))
        assert tone[channel] > np.delete(tone, channel).max() + 15 and tone.min() > 160


@pytest.mark.parametrize(
    "shape", ["shape: hex, size: 40mm", "size: 25mm", "shape: square, size: 30mm", "shape: standee"]
)
def test_a_token_prints_its_cost_its_text_and_its_stats(tmp_path, shape):
    item = "{name: Farm, art: wheat, cost: 27, food: 13, text: Feed one worker., notes: SECRET}"
    game = write_game(tmp_path / "g", f"name: T\ntokens: {{t: {{{shape}, items: [{item}]}}}}")
    assert faults(game) == []
    cardgen("build", game, "--out", tmp_path)
    page = Pdf(tmp_path / "g/tokens.pdf").pages[0]
    assert all(page.find(words) for words in ("Farm", "27", "food 13", "Feed one worker.")) and not page.find("SECRET")
