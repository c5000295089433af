"""Card sheets, measured in the PDF."""

import math
import re

import numpy as np
import pytest
from cards import card_game
from pdfs import Box, Pdf, around, behind, face_at
from support import cardgen, write_game

POKER = 63.5, 88.9
MARGIN = 6.35


def plain(colour, words):
    """Yellow bleed round a coloured face."""
    return f"""
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{{{ face.width }}}} {{{{ face.height }}}}">
          <rect x="-4" y="-4" width="999" height="999" fill="#ff0"/>
          <rect width="{{{{ face.width }}}}" height="{{{{ face.height }}}}" fill="{colour}"/>
          <text x="8" y="12" font-size="4" fill="#fff">{words}</text>
        </svg>
    """


FILES = {
    "f.svg": plain("#00f", "F{{ name }}"),
    "b.svg": plain("#f00", "B{{ name }}"),
    "other.svg": plain("#080", "Other"),
}


def deck(count, prefix="", back="b.svg", size="poker"):
    cards = ", ".join(f"{{name: {prefix}{number}}}" for number in range(count))
    return f"{{template: f.svg, size: {size}, {f'back: {back}, ' if back else ''}cards: [{cards}]}}"


@pytest.fixture
def build(tmp_path):
    def run(*flags, status=0, **decks):
        game = "name: Trial\ndecks:\n" + "".join(f"  {key}: {value}\n" for key, value in decks.items())
        folder = write_game(tmp_path / "g", game, FILES)
        run.said = cardgen("build", folder, "--out", tmp_path / "o", "--dpi", 30, *flags, status=status)
        return None if status else Pdf(tmp_path / "o/g/cards.pdf")

    return run


def pairs(sheets, flip="long", offset=(0, 0)):
    """The words on each card, and those on the other side of the paper."""
    found = {}
    for front, back in sheets:
        assert front.size == back.size
        reverses = [face_at(back, np.add(behind(face.trim.centre, front, flip), offset)) for face in front.faces]
        assert len(back.faces) == len(reverses) - reverses.count(None)
        for face, reverse in zip(front.faces, reverses, strict=True):
            found[front.text(face.trim)] = reverse and back.text(reverse.trim)
            if reverse:
                assert reverse.trim.size == pytest.approx(face.trim.size, abs=0.01)
                # A pin near the top of the front comes out near the top of the back.
                pin = behind(face.trim[:2], front, flip)[1] + offset[1]
                assert pin == pytest.approx(reverse.trim.bottom if reverse.upside_down else reverse.trim.top, abs=0.1)
    return found


def duplex(pdf):
    return zip(pdf.pages[::2], pdf.pages[1::2], strict=False)


def matching(count, prefix=""):
    return {f"F{prefix}{number}": f"B{prefix}{number}" for number in range(count)}


@pytest.mark.parametrize(
    ("size", "paper", "dpi", "expected"),
    [
        ("poker", "a4", 37, POKER),
        ("tarot landscape", "letter", 71, (120.65, 69.85)),
        ("41.3x63.7mm", "100x150mm", 113, (41.3, 63.7)),
    ],
)
def test_cards_are_true_to_size_at_any_dpi(build, size, paper, dpi, expected):
    [page] = build("--paper", paper, "--dpi", dpi, d=deck(1, back=None, size=size)).pages
    [face] = page.faces
    assert face.trim.size == pytest.approx(expected, abs=0.01)
    # The blue in each line across the card adds up to its side, however soft the edge.
    (left, top, right, bottom), (x, y) = face.trim.grown(1.5), face.trim.centre
    across = page.pixels(Box(left, y, right, y + 1), 50)[0, :, 2]
    down = page.pixels(Box(x, top, x + 1, bottom), 50)[:, 0, 2]
    assert (across.sum() / 255 / 50, down.sum() / 255 / 50) == pytest.approx(expected, abs=0.1)


@pytest.mark.parametrize(
    ("flags", "a4", "letter"), [((), 9, 9), (("--bleed",), 8, 6), (("--backs", "fold"), 2 * 4, 2 * 4)]
)
def test_a_sheet_holds_as_many_poker_cards_as_the_manual_says(build, flags, a4, letter):
    counts = [len(build("--paper", paper, *flags, d=deck(10)).pages[0].faces) for paper in ("a4", "letter")]
    assert counts == [a4, letter]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("size", ["poker", "poker landscape"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_back_is_behind_its_own_front_on_full_and_part_filled_pages(build, flip, size, paper):
    pdf = build("--flip", flip, "--paper", paper, d=deck(11, size=size))
    assert len(pdf.pages) == 4
    assert pairs(duplex(pdf), flip) == matching(11)
    preferences = pdf.reader.trailer["/Root"]["/ViewerPreferences"]
    assert (preferences["/Duplex"], preferences["/PrintScaling"]) == (f"/DuplexFlip{flip.title()}Edge", "/None")


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_offset_moves_the_backs_right_and_down_and_leaves_the_fronts(build, flip):
    pdf = build("--flip", flip, "--back-offset", "1.5,-2", d=deck(4))
    assert pairs(duplex(pdf), flip, (1.5, -2)) == matching(4)
    assert pdf.pages[0].faces == build(d=deck(4)).pages[0].faces


@pytest.mark.parametrize(("backs", "order"), [("manual", (3, 4)), ("manual-reversed", (4, 3))])
def test_for_feeding_by_hand_all_fronts_come_before_all_backs(build, backs, order):
    pages = build("--backs", backs, bare=deck(1, "x", back=None), d=deck(11)).pages
    assert len(pages) == 5
    assert pairs((pages[front], pages[back]) for front, back in enumerate(order)) == matching(11)
    assert "back of page 1" in pages[order[0]].text()
    assert re.search(r"4\D{1,4}5", build.said)


@pytest.mark.parametrize("size", ["poker", "poker landscape", "120x130mm"])
def test_folding_a_sheet_puts_each_back_behind_its_front(build, size):
    found = {}
    for page in build("--backs", "fold", d=deck(5, size=size)).pages:
        faces = {page.text(face.trim): face for face in page.faces}
        halves = [(face, faces[f"B{words[1:]}"]) for words, face in faces.items() if words[0] == "F"]
        shifts = [np.subtract(back.trim.centre, front.trim.centre) for front, back in halves]
        axis = int(abs(shifts[0][1]) > 0.01)
        [crease] = {round((front.trim.centre[axis] + back.trim.centre[axis]) / 2, 2) for front, back in halves}
        assert all(abs(shift[1 - axis]) < 0.01 for shift in shifts)
        assert all(back.upside_down == bool(axis) and front.trim[axis + 2] < crease for front, back in halves)
        dashes = Box(8, crease - 0.3, 30, crease + 0.3) if axis else Box(crease - 0.3, 8, crease + 0.3, 30)
        assert page.pixels(dashes, 6)[:, :, 0].min() < 200
        found |= faces
    assert len(found) == 10


def test_backs_can_be_left_out(build):
    pdf = build("--backs", "none", d=deck(10))
    assert [page.text(face.trim) for page in pdf.pages for face in page.faces] == list(matching(10))
    assert len(pdf.pages) == 2


def test_a_card_can_have_its_own_back_or_none(build):
    cards = "[{name: 0}, {name: 1, back: other.svg}, {name: 2, back: none}, {name: 3}]"
    pdf = build(d=f"{{template: f.svg, back: b.svg, cards: {cards}}}")
    assert pairs(duplex(pdf)) == {"F0": "B0", "F1": "Other", "F2": None, "F3": "B3"}


@pytest.mark.parametrize(("each", "sheets", "gap"), [(1, [2], 6.35), (9, [9, 9], 0)])
def test_unlike_backs_in_one_deck_never_lie_edge_to_edge(build, each, sheets, gap):
    cards = f"[{{name: 0, count: {each}}}, {{name: 1, count: {each}, back: other.svg}}]"
    backs = build(d=f"{{template: f.svg, back: b.svg, cards: {cards}}}").pages[1::2]
    assert [len(page.faces) for page in backs] == sheets
    first, second = backs[0].faces[:2]
    assert math.dist(first.trim.centre, second.trim.centre) == pytest.approx(POKER[0] + gap, abs=0.01)
    assert [len({face.form for face in page.faces}) for page in backs] == ([2] if gap else [1, 1])


def test_backs_that_differ_only_in_the_middle_still_share_their_cuts(tmp_path):
    back = '<svg viewBox="0 0 63.5 88.9"><rect width="63.5" height="88.9"/><circle cx="30" cy="40" r="9" fill="{{ color }}"/></svg>'
    cards = "[{name: A, color: red, count: 4}, {name: B, color: blue, count: 5}]"
    game = write_game(tmp_path / "g", f"name: T\ndecks: {{d: {{back: b.svg, cards: {cards}}}}}", {"b.svg": back})
    cardgen("build", game, "--out", tmp_path, "--dpi", 30)
    assert [len(page.faces) for page in Pdf(game / "cards.pdf").pages] == [9, 9]


def test_a_pdf_with_a_soft_mask_declares_a_version_that_has_them(tmp_path):
    body = '<mask id="m"><circle r="50" fill="#888"/></mask><rect width="60" height="80" mask="url(#m)"/>'
    cardgen("build", card_game(tmp_path / "g", body), "--out", tmp_path, "--dpi", 30)
    pdf = Pdf(tmp_path / "g/cards.pdf")
    assert b"/SMask" in (tmp_path / "g/cards.pdf").read_bytes() and pdf.reader.pdf_header >= "%PDF-1.4"


def test_decks_of_different_sizes_with_and_without_backs_share_a_file(build):
    pdf = build(bare=deck(10, "x", back=None), big=deck(2, "t", size="tarot"), small=deck(3, "m", size="mini"))
    assert pairs(duplex(pdf)) == matching(2, "t") | matching(3, "m") | dict.fromkeys(matching(9, "x"))
    # The one blank keeps the last card from being printed behind the nine before it.
    assert [len(page.faces) for page in pdf.pages] == [2, 2, 3, 3, 9, 0, 1]


def test_a_file_with_no_backs_has_no_blank_page_and_its_decks_share_sheets(build):
    pdf = build(a=deck(10, "a", back=None), b=deck(8, "b", back=None))
    assert [len(page.faces) for page in pdf.pages] == [9, 9]


@pytest.mark.parametrize(("size", "flags"), [("200x290mm", ()), ("150x200mm", ("--backs", "fold"))])
def test_a_card_too_large_for_the_paper_is_an_error(build, tmp_path, size, flags):
    build(*flags, status=1, d=deck(1, size=size))
    assert "game.yaml:3: error[too-large]" in build.said
    assert not (tmp_path / "o/g").exists()


def test_cards_lie_edge_to_edge_with_bleed_only_round_the_block(build):
    page = build(d=deck(9)).pages[0]
    block = around(face.trim for face in page.faces)
    assert block.size == pytest.approx((3 * 63.5, 3 * 88.9), abs=0.01)
    assert around(face.clip for face in page.faces) == pytest.approx(block.grown(2), abs=0.1)
    assert not any(a.clip.overlaps(b.trim.grown(-0.1)) for a in page.faces for b in page.faces if a is not b)


def test_bleed_gives_each_card_a_gutter_of_its_own_artwork(build):
    page = build("--bleed", "--dpi", 60, d=deck(8)).pages[0]
    first, second = (face.trim for face in page.faces[:2])
    assert second.left - first.right == pytest.approx(6.35, abs=0.01)
    gutter = page.pixels(Box(first.right + 1, first.top + 10, second.left - 1, first.bottom - 10))
    assert np.abs(gutter - (255, 255, 0)).max() < 40


def test_every_cut_is_marked_in_the_margin_and_at_the_corners_of_fronts_only(build):
    front, back = build(d=deck(9)).pages
    middle = front.faces[4].trim
    for x in (middle.left, middle.right):
        assert front.pixels(Box(x - 0.2, 7, x + 0.2, 10), 10).min() < 150
        assert front.pixels(Box(x + 0.5, 7, x + 5, 10)).min() == 255
    arm = Box(middle.left + 0.6, middle.top - 0.2, middle.left + 1.1, middle.top + 0.2)
    crossed, clean = (page.pixels(arm, 10) for page in (front, back))
    assert crossed[:, :, 2].min() < 130
    assert clean[:, :, 0].min() > 240


@pytest.mark.parametrize(
    "flags",
    [
        ("--paper", "a4"),
        ("--paper", "letter"),
        ("--paper", "a4", "--bleed", "--flip", "short"),
        ("--paper", "letter", "--backs", "fold"),
        ("--paper", "a5"),
    ],
)
def test_the_caption_and_ruler_are_in_the_printable_area_and_off_the_cards(build, flags):
    pages = build(*flags, heroes=deck(9)).pages
    for number, page in enumerate(pages[:2], 1):
        for words in ("Trial · Heroes", f"page {number} of {len(pages)} · print at 100%", "0 mm ("):
            box = page.box_of(words)
            assert page.box.grown(-MARGIN).holds(box)
            assert not any(box.overlaps(face.clip) for face in page.faces)


@pytest.mark.parametrize(("paper", "offset"), [("letter", "5,0"), ("a4", "0,8")])
def test_an_offset_never_slides_the_backs_under_their_caption(build, paper, offset):
    back = build("--paper", paper, "--back-offset", offset, d=deck(9)).pages[1]
    assert not any(back.box_of("Trial").overlaps(face.clip) for face in back.faces)


def test_the_ruler_is_50_mm_long(build):
    page = build(d=deck(1)).pages[0]
    label = page.box_of("50 mm (1.97 in)")
    band = Box(label.right + 0.3, label.top, 210 - MARGIN, 297 - MARGIN)
    inked = np.flatnonzero((page.pixels(band, 10) < 160).any(axis=(0, 2)))
    assert (inked[-1] - inked[0]) / 10 == pytest.approx(50, abs=0.2)


def test_low_ink_gives_a_white_ground_and_dark_words(build):
    page = build("--low-ink", d=deck(1)).pages[0]
    assert page.pixels(page.faces[0].trim.grown(-20)).min() > 245
    assert page.pixels(page.box_of("F0"), 8).max(axis=2).min() < 60


@pytest.mark.parametrize(
    ("flags", "expected"),
    [(("--only", "A1"), ["Fa1"]), (("--only", "second"), ["Fb0", "Fb1"]), (("--only", "a0, b1"), ["Fa0", "Fb1"])],
)
def test_only_prints_the_cards_and_decks_named(build, flags, expected):
    assert list(pairs(duplex(build(*flags, first=deck(3, "a"), second=deck(2, "b"))))) == expected


def test_only_with_an_unknown_name_suggests_one(build):
    build("--only", "frist", status=2, first=deck(1))
    assert '"first"' in build.said


@pytest.mark.parametrize(("count", "sheets"), [(9, 1), (11, 2)])
def test_blanks_fill_the_last_sheet_and_have_backs(build, count, sheets):
    pdf = build("--blanks", d=deck(count, back="other.svg"))
    assert [len(page.faces) for page in pdf.pages] == [9, 9] * sheets
    assert [page.text(face.trim) for page in pdf.pages[::2] for face in page.faces].count("") == 9 * sheets - count


def test_force_builds_a_draft_and_flags_only_the_faulty_card(build):
    cards = '{template: f.svg, cards: [{name: Sound},\n    {name: "{no-such-icon}"}]}'
    build(status=1, d=cards)
    [page] = build("--force", d=cards).pages

    def red(face):
        pixels = page.pixels(face.trim)
        return ((pixels[:, :, 0] > 170) & (pixels[:, :, 1:].max(axis=2) < 90)).mean()

    assert red(page.faces[0]) < 0.005 < 0.03 < red(page.faces[1])


@pytest.mark.parametrize(("flip", "offset"), [("long", "0,0"), ("short", "0,0"), ("long", "1,-3")])
@pytest.mark.parametrize("sheet", [0, 1])
def test_the_calibration_sheet_reads_the_offset_that_undoes_a_printers_drift(tmp_path, flip, offset, sheet):
    """A printer puts its backs 3 mm right and 1 mm up, as you look at them, so the reading must be -3,1."""
    drift = np.array((3, -1))
    cardgen("calibrate", "--flip", flip, "--back-offset", offset, "--out", tmp_path)
    front, back = list(duplex(Pdf(tmp_path / "calibration.pdf")))[sheet]
    dark = front.pixels(front.box, 6)[: -6 * 15].min(axis=2) < 160
    cross = [(dark.sum(axis=axis).argmax() + 0.5) / 6 for axis in (0, 1)]
    seen = np.subtract(behind(cross, front, flip), drift)

    # The two scales are the only small type near the cross: x runs above it, and y down its left.
    near = [c for c in back.characters if c.points <= 6 and np.abs(c.box.centre - seen).max() < 40]
    numbers = []
    for character in near:
        if numbers and math.dist(numbers[-1][-1].box.centre, character.box.centre) < 1.6:
            numbers[-1].append(character)
        else:
            numbers.append([character])
    marks = [(int("".join(c.text for c in number)), around(c.box for c in number).centre) for number in numbers]
    for axis in (0, 1):
        scale = sorted((at[axis], value) for value, at in marks if at[1 - axis] < seen[1 - axis] - 18)
        assert len(scale) == 5
        assert np.interp(seen[axis], *zip(*scale, strict=True)) == pytest.approx(-drift[axis], abs=0.3)
