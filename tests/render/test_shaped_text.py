"""Text on paths, in shapes and under effects."""

import math

import pytest
from cards import card_game, face_pixels
from pdfs import Box, Pdf, around
from support import cardgen, faults

ARC = '<path id="p" d="M10 40A20 20 0 0 1 50 40" fill="none"/><text font-size="7"><textPath href="#p" startOffset="50%" text-anchor="middle">{{ name }}</textPath></text>'
LONG = "Remove one rabbit from any board and give it to a rival. "


def letters(tmp_path, body, name="Ace"):
    """Each character's box, from the card's own corner, and the card's text."""
    cardgen("build", card_game(tmp_path / "g", body, f"{{name: '{name}'}}"), "--dpi", 60, "--out", tmp_path)
    page = Pdf(tmp_path / "g/cards.pdf").pages[0]
    trim = page.faces[0].trim
    boxes = [each.box for each in page.characters if trim.holds(each.box)]
    return [Box(*(side - trim[n % 2] for n, side in enumerate(box))) for box in boxes], page.text(trim)


@pytest.mark.parametrize("name", ["HOP", "THE WARREN OF THE NORTHERN HILL"])
def test_a_curved_title_follows_its_path_and_shrinks_to_it(tmp_path, name):
    boxes, text = letters(tmp_path, ARC, name)
    assert text.replace(" ", "") == name.replace(" ", "")
    assert all(20 < math.dist(box.centre, (30, 40)) < 23.5 and box.centre[1] < 40 for box in boxes)
    assert around(boxes).centre[0] == pytest.approx(30, abs=0.6)


def test_a_curved_title_that_cannot_fit_is_an_error(tmp_path):
    assert [code for code, _ in faults(card_game(tmp_path, ARC, f"{{name: {LONG * 2}}}"))] == ["text-overflow"]


def test_text_flows_in_a_circle(tmp_path):
    body = '<circle id="c" cx="30" cy="40" r="22" fill="none"/><text font-size="3.5" style="shape-inside:url(#c)">{{ name }}</text>'
    boxes, text = letters(tmp_path, body, LONG * 3)
    assert text == (LONG * 3).strip()
    assert max(math.dist((x, y), (30, 40)) for box in boxes for x in box[::2] for y in box[1::2]) < 22.2
    assert around(boxes).size[0] > 36


def test_old_inkscapes_flowed_text_wraps_in_its_region(tmp_path):
    body = '<flowRoot style="font-size:4px"><flowRegion><rect x="10" y="40" width="40" height="30"/></flowRegion><flowPara>{{ name }}</flowPara><flowPara>End</flowPara></flowRoot>'
    boxes, text = letters(tmp_path, body, LONG)
    assert text == f"{LONG}End" and Box(10, 40, 50, 70).holds(around(boxes))
    assert boxes[-3].left == pytest.approx(10, abs=0.5)


def test_a_blurred_shadow_leaves_its_text_searchable(tmp_path):
    body = '<text x="10" y="40" font-size="12" fill="#fff" style="text-shadow:0 0 2px red">{{ name }}</text>'
    assert letters(tmp_path, body)[1] == "Ace"
    greens = face_pixels(tmp_path / "g")[:, :, 1]
    assert len(set(greens.ravel().tolist())) > 40 and greens.min() < 200


def test_a_non_breaking_hyphen_is_drawn_and_does_not_break(tmp_path):
    body = '<rect id="b" x="5" y="5" width="24" height="30" fill="none"/><text font-size="4" style="shape-inside:url(#b)">{{ name }}</text>'
    boxes, _ = letters(tmp_path, body, "You may re\u2011roll")
    assert len(boxes) == 13 and boxes[6].left < boxes[1].left and boxes[-1].bottom - boxes[6].bottom < 1
