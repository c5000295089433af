"""Properties of the arithmetic that fills pages, and tokens as they are printed."""

import itertools
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pdfs import Pdf, behind, face_at
from shapely import Point, Polygon, box
from support import cardgen, faults, write_game

from cardgen.base.geometry import Rect, token_outline
from cardgen.base.units import PAPERS, Size
from cardgen.pages.cards import arrange
from cardgen.pages.seams import choose_seams
from cardgen.pages.tokens import _Cut, _pack, _Token

sizes = st.builds(Size, st.floats(20, 300), st.floats(20, 300))
papers = st.sampled_from(list(PAPERS.values()))


def turns(paper):
    return paper, paper.turned()


@pytest.mark.long
@settings(max_examples=150)
@given(sizes, papers, st.booleans(), st.booleans())
def test_arranged_cards_are_printable_apart_and_off_the_caption(card, paper, bleed, folded):
    if (found := arrange(card, paper, bleed, folded)) is None:
        # Folded, it needs the room of two.
        needed = [(card.width * 2, card.height), (card.width, card.height * 2)] if folded else [card]
        spare = 12.7 + 3.2 + (4 * 3.175 if bleed else 0) + (10 if folded else 0)
        assert not any(w + spare <= page.width and h + spare <= page.height for w, h in needed for page in turns(paper))
        return
    trims = [found.trim(index) for index in range(min(found.capacity, 40))] + [found.trim(found.capacity - 1)]
    trims = list(dict.fromkeys(trims))
    trims += [found.folding.matrix.rect(trim) for trim in trims if folded]
    cells = [trim.grown(found.gutter / 2 - 0.001) for trim in trims]
    assert all(cell.overhang(Rect(0, 0, *found.strip.page).grown(-6.35)) <= 0 for cell in cells)
    assert not any(a.overlaps(b) for a, b in itertools.combinations([*cells, found.strip.rect], 2))


@pytest.mark.long
@given(sizes, papers)
def test_the_page_is_turned_whichever_way_fits_most(card, paper):
    rooms = [
        (width - 12.7 - side, height - 12.7 - foot)
        for width, height in (paper, paper.turned())
        for side, foot in ((3.2, 0), (0, 3.2))
    ]
    most = max(int(width / card.width + 1e-6) * int(height / card.height + 1e-6) for width, height in rooms)
    found = arrange(card, paper, bleed=False, folded=False)
    assert (found.capacity if found else 0) == most


@given(st.integers(50, 700), st.integers(100, 280))
def test_a_plain_board_takes_the_fewest_pages_and_is_split_evenly(length, page):
    seams = choose_seams(length, page, 8, [], [], [])
    assert len(seams) - 1 == max(1, math.ceil((length - 8) / (page - 8)))
    tiles = [b - a for a, b in itertools.pairwise(seams)]
    assert max(tiles) - min(tiles) <= 8


@given(
    st.floats(10, 60),
    st.integers(2, 14),
    st.floats(100, 280),
    st.lists(st.tuples(st.floats(0, 600), st.floats(10, 95)), max_size=4),
)
def test_seams_are_on_cell_edges_miss_slots_and_leave_room_to_glue(cell, cells, page, slots):
    edges = [10 + cell * n for n in range(cells + 1)]
    length, solid = edges[-1] + 120, [(start, start + side) for start, side in slots]
    if (seams := choose_seams(length, page, 8, edges, solid, [])) is None:
        assert solid
        return
    assert (seams[0], seams[-1]) == (0, length)
    assert all(0 < b - a <= page - (8 if b < length else 0) + 0.001 for a, b in itertools.pairwise(seams))
    for seam in seams[1:-1]:
        assert seam in edges or not edges[0] < seam < edges[-1]
        assert not any(low + 0.001 < seam < high - 0.001 for low, high in solid)


def test_a_seam_avoids_words_unless_that_costs_a_page():
    assert not 140 < choose_seams(300, 200, 8, [], [], [(140, 165)])[1] < 165
    assert len(choose_seams(300, 200, 8, [], [], [(50, 250)])) == 3


def paper_taken(cut, cell):
    if cut.folded or cut.shape in ("square", "standee"):
        return box(cell.x, cell.y, cell.right, cell.bottom)
    if cut.shape == "round":
        return Point(cell.cx, cell.cy).buffer(cell.width / 2)
    return Polygon([point for _, points in token_outline("hex", cell) for point in points])


cuts = st.builds(
    lambda shape, side, folded: _Cut(shape, Size(side, side), 1, folded),
    st.sampled_from(["round", "hex", "square", "standee"]),
    st.floats(10, 50),
    st.booleans(),
)


@given(st.lists(st.tuples(cuts, st.integers(1, 30)), min_size=1, max_size=4))
def test_packed_tokens_are_all_there_inside_the_page_and_never_overlap(sets):
    area, tokens = Rect(6, 6, 197, 200), [_Token(None, None, cut) for cut, count in sets for _ in range(count)]
    pages = _pack(tokens, area)
    assert [token for page in pages for token, _ in page] == tokens
    for page in pages:
        assert max(cell.overhang(area) for _, cell in page) < 0.001
        shapes = [paper_taken(token.cut, cell).buffer(-0.01) for token, cell in page]
        assert not any(a.intersects(b) for a, b in itertools.combinations(shapes, 2))


SIDE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ face.width }} {{ face.height }}">
    <rect x="-4" y="-4" width="99" height="99" fill="#00f"/>
    <text x="{{ face.width / 2 }}" y="11" text-anchor="middle" font-size="3">{{ face.side[0] }}{{ name }}</text>
</svg>"""


@pytest.fixture
def tokens(tmp_path):
    def build(settings, *flags):
        game = write_game(tmp_path / "g", f"name: T\ntokens: {{t: {{template: s.svg, {settings}}}}}", {"s.svg": SIDE})
        cardgen("build", game, "--dpi", 30, "--out", tmp_path / "o", *flags)
        return Pdf(tmp_path / "o/g/tokens.pdf").pages

    return build


@pytest.mark.parametrize(("shape", "height", "flip"), [("round", 20, "long"), ("hex", 23.09, "short")])
def test_two_sided_tokens_have_their_size_bleed_and_backs(tokens, shape, height, flip):
    items = f"[{{each: {{name: {list(range(12))}}}}}]"
    front, back = tokens(f"shape: {shape}, size: 20mm, back: s.svg, items: {items}", "--flip", flip)
    assert len(front.faces) == len(back.faces) == 12
    for number, face in enumerate(front.faces):
        assert face.trim.size == pytest.approx((20, height), abs=0.01)
        assert face.clip.holds(face.trim.grown(0.99))
        reverse = face_at(back, behind(face.trim.centre, front, flip))
        assert (front.text(face.trim), back.text(reverse.trim)) == (f"f{number}", f"b{number}")


def test_round_tokens_nest_to_fit_more_than_square_ones(tokens):
    round_, square = (tokens(f"shape: {s}, items: [{{name: a, count: 150}}]")[0].faces for s in ("round", "square"))
    assert len(round_) > len(square) == 8 * 12


def test_a_standee_is_two_faces_joined_at_their_heads(tokens):
    [page] = tokens("shape: standee, back: s.svg, items: [{name: a}]")
    front, back = page.faces
    assert (page.text(front.trim), page.text(back.trim)) == ("fa", "ba")
    assert (front.upside_down, back.upside_down) == (False, True)
    assert (back.trim.left, back.trim.bottom) == pytest.approx(front.trim[:2], abs=0.01)


def test_a_token_too_large_for_the_paper_is_an_error(tmp_path):
    game = write_game(tmp_path, "name: T\ntokens:\n  t: {size: 250mm, items: [{name: a}]}")
    assert faults(game) == [("too-large", 3)]
