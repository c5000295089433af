"""Boards, from their YAML to tiles that go back together."""

import numpy as np
import pytest
from pdfs import Box, Pdf, around
from support import cardgen, diagnostics, write_game

PATTERN = """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ face.width }} {{ face.height }}">
      {% for x in range(0, face.width|int, 20) %}{% for y in range(0, face.height|int, 20) %}
      <rect x="{{ x }}" y="{{ y }}" width="21" height="21"
            fill="rgb({{ x // 2 }}, {{ y // 2 }}, {{ 200 * ((x + y) // 20 % 2) }})"/>
      {% endfor %}{% endfor %}
    </svg>
"""
GRID = f"grid: {{cell: 37mm, margin: 9mm, legend: {{a: open}}, map: {['a' * 11] * 10}}}"
MAT = "size: 420x230mm, slots: {hand: {fits: main, at: [12, 20], count: 10, columns: 5, gap: 9}}"


def build(folder, board, *flags, template=PATTERN):
    game = f"name: T\ndecks: {{main: {{cards: [{{name: a}}]}}}}\nboards:\n  map: {{template: t.svg, {board}}}"
    cardgen("build", write_game(folder / "g", game, {"t.svg": template}), "--dpi", 40, "--out", folder / "o", *flags)
    return Pdf(folder / "o/g/boards.pdf").pages, Pdf(folder / "o/g/boards/map.pdf").pages[0]


def piece(page):
    """What is cut out of a page, in the board's own millimetres, and how far it is from there on the page."""
    [face] = page.faces
    corner = np.array(face.trim[:2] * 2)
    # The piece has 1.5 mm of bleed and a lap, unless that would run into the caption.
    return Box(*(face.clip.grown(-1.54) - corner)), corner


@pytest.mark.long
@pytest.mark.parametrize(
    ("board", "paper", "count"), [(GRID, "a4", 6), (GRID, "letter", 4), (MAT, "a4", 3)], ids=["a4", "letter", "mat"]
)
def test_the_tiles_go_back_together_as_the_whole_board(tmp_path, board, paper, count):
    pages, whole = build(tmp_path, board, "--paper", paper)
    assert len(pages) == count
    expected = whole.pixels(whole.box, 2)
    glued = np.full_like(expected, 255)
    for number, page in enumerate(pages, 1):
        cut, corner = piece(page)
        assert page.faces[0].trim.size == pytest.approx(whole.size, abs=0.01)
        assert page.box.grown(-6.3).holds(Box(*(cut + corner)))
        assert f"Tile {number} of {count}" in page.text()
        left, top, right, bottom = (max(0, round(edge * 2)) for edge in cut)
        area = glued[top:bottom, left:right]
        seen = page.pixels(Box(*(np.array((left, top, right + 2, bottom + 2)) / 2 + corner)), 2)
        area[:] = seen[: area.shape[0], : area.shape[1]]
    # Whole pixels put an edge in the pattern up to one out, so each need only lie among its neighbours.
    shifted = [np.roll(expected, (x, y), (0, 1)) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    darker = (glued < np.min(shifted, axis=0) - 25).any(axis=2)[1:-1, 1:-1]
    paler = (glued > np.max(shifted, axis=0) + 25).any(axis=2)[1:-1, 1:-1]
    assert (darker | paler).mean() < 0.003
    # A gap at a seam, or a flap that still showed, would be a pale line.
    assert max(paler.mean(axis=axis).max() for axis in (0, 1)) < 0.1


def test_seams_lie_on_cell_edges(tmp_path):
    seams = {round(edge, 1) for page in build(tmp_path, GRID)[0] for edge in piece(page)[0][:2]} - {0}
    assert len(seams) == 3
    assert seams <= {9 + 37 * n for n in range(12)}


def test_no_seam_crosses_a_slot(tmp_path):
    slots = [Box(x, y, x + 65.5, y + 90.9) for x in np.arange(5) * 74.5 + 12 for y in (20, 119.9)]
    for page in build(tmp_path, MAT)[0]:
        cut, _ = piece(page)
        assert not any(slot[n] + 0.05 < cut[n] < slot[n + 2] - 0.05 for slot in slots for n in (0, 1))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", ["197x263mm", "194x266mm"])
def test_the_largest_one_page_boards_in_the_manual_take_one_page(tmp_path, paper, size):
    assert [len(page.faces) for page in build(tmp_path, f"size: {size}, count: 2", "--paper", paper)[0]] == [1, 1]


def labelled(loop, x, y, words):
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{{{ face.width }}}} {{{{ face.height }}}}">
        {{% for it in {loop} %}}<text x="{{{{ {x} }}}}" y="{{{{ {y} }}}}" font-size="2.5" text-anchor="middle"
        dominant-baseline="middle">{words}</text>{{% endfor %}}</svg>"""


def test_a_template_gets_cells_with_their_spans_zones_and_coordinates(tmp_path):
    grid = "grid: {cell: 30, margin: 5, map: [aCC, bCC], zones: {west: A1:A2},"
    grid += " legend: {a: camp, b: bog, C: {kind: hall, span: yes}}}"
    words = "{{ it.kind }} {{ it.coordinate }} {{ it.width|int }} {{ it.zones|join }}"
    _, page = build(tmp_path, grid, template=labelled("grid.cells", "it.cx", "it.cy", words))
    assert page.size == pytest.approx((100, 70), abs=0.01)
    for words, centre in {"camp A1 30 west": (20, 20), "bog A2 30 west": (20, 50), "hall B1 60": (65, 35)}.items():
        assert page.box_of(words).centre == pytest.approx(centre, abs=0.5)
    assert len(page.find("hall")) == 1


def test_a_tracks_squares_are_evenly_spaced_round_a_bend(tmp_path):
    track = "size: 140x90mm, track: {path: M 20 70 A 50 50 0 0 1 120 70, width: 16, squares: [{kind: a, count: 6}]}"
    _, page = build(tmp_path, track, template=labelled("track.squares", "it.cx", "it.cy", "{{ it.number }}"))
    for number, angle in enumerate(np.radians(np.arange(15, 180, 30)), 1):
        centre = around(character.box for character in page.find(str(number))[0]).centre
        assert centre == pytest.approx((70 - 50 * np.cos(angle), 70 - 50 * np.sin(angle)), abs=0.3)


def grid(*rows, legend="{a: open}", more=""):
    """The map's first row is on line 8."""
    return ["grid:", "  cell: 20mm", f"  legend: {legend}", "  map: |", *(f"    {row}" for row in rows), more]


def track(path, count):
    return [
        "size: 200x200mm",
        "track:",
        "  width: 20mm",
        f"  path: {path}",
        f"  squares: [{{kind: a, count: {count}}}]",
    ]


@pytest.mark.parametrize(
    ("lines", "code", "line", "words"),
    [
        (grid("a a a", "a a", "a a a"), "map-ragged", 9, "row 2"),
        (grid("aaa", "aaa", "aaaa"), "map-ragged", 10, "4 cells"),
        (grid("a a", "a ?"), "map-symbol", 9, '"?" at B2'),
        (grid("a a", "a b", legend="{a: {kind: x, span: yes}, b: y}"), "map-span", 8, "rectangle"),
        (grid("a a", more="  zones: {far: A1:C9}"), "map-zone", 9, "A1:C9"),
        (grid("a a a", more="size: 50x50mm"), "off-board", 5, "60 x 20"),
        (track("M 20 20 H 120", 30), "track-fit", 7, "30 squares"),
        (track("M 20 20 H 260", 10), "track-fit", 7, "off the board"),
        (track("M 20 20 H 150 L 20 50", 11), "track-fit", 7, "sharply"),
        (track("M 20 100 H 100 A 30 30 0 1 0 70 70 V 180", 16), "track-fit", 7, "overlap"),
        (track("round the edge", 5), "track-fit", 7, "path"),
        (["size: 99mm", "slots:", "  a: {fits: nothing, at: [1, 1]}"], "unknown-deck", 6, "nothing"),
        (["size: 99mm", "slots:", "  a: {size: 40mm, at: [1, 1], count: 3}"], "off-board", 6, "28.0 mm"),
        (
            ["size: 99mm", "slots:", "  a: {size: 40, at: [1, 1]}", "  b: {size: 40, at: [9, 9]}"],
            "slot-overlap",
            7,
            "b",
        ),
        (["size: 400mm", "slots:", "  a: {size: 350mm, at: [9, 9]}"], "board-seam", 3, "slot"),
    ],
)
def test_a_faulty_board_is_an_error_with_its_file_and_line(tmp_path, lines, code, line, words):
    game = write_game(tmp_path, "name: T\nboards:\n  map:\n" + "".join(f"    {text}\n" for text in lines))
    [error] = [found for found in diagnostics(game) if found["code"] == code]
    assert (error["severity"], error["line"]) == ("error", line)
    assert error["file"].endswith("game.yaml")
    assert words in error["message"]


def test_a_deck_list_that_names_an_unknown_card_is_an_error_at_that_name(tmp_path):
    game = "name: T\ncards: [{name: Merge Orbs}]\ndecks:\n  fire:\n    list:\n      Merge Orbs: 1\n      Merge Obs: 2"
    [error] = [found for found in diagnostics(write_game(tmp_path, game)) if found["severity"] == "error"]
    assert (error["code"], error["line"]) == ("unknown-card", 7)
    assert "Merge Orbs" in error["hint"]
