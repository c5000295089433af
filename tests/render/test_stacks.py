"""Stacks and rows, measured on the pixels of the face."""

import numpy as np
import pytest
from cards import card_game, face_pixels
from hypothesis import given, settings
from hypothesis import strategies as st
from support import diagnostics, faults

BOX = '<rect id="box" x="5" y="10" width="50" height="60" fill="none"/>'
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def runs(pixels, color, axis=1):
    """Where a colour starts and ends, in millimetres: down the face, or with axis 0 across it."""
    edges = np.flatnonzero(np.diff(np.r_[0, (pixels[:, :, :3] == color).all(axis=2).any(axis=axis), 0]))
    return [pytest.approx(tuple(pair / 10), abs=0.15) for pair in edges.reshape(-1, 2)]


def bar(fill, height, extra=""):
    return f'<rect x="5" y="33" width="50" height="{height}" fill="{fill}" {extra}/>'


@settings(max_examples=8)
@given(st.lists(st.integers(1, 12), min_size=1, max_size=4), st.integers(1, 3), st.sampled_from([0, 0.5, 1]))
def test_children_follow_each_other_with_their_gap(tmp_path_factory, heights, gap, share):
    valign = {0: "top", 0.5: "middle", 1: "bottom"}[share]
    body = f'{BOX}<g data-stack="#box" data-gap="{gap}" data-valign="{valign}">{"".join(bar("red", h) for h in heights)}</g>'
    top = 10 + share * (60 - sum(heights) - gap * (len(heights) - 1))
    tops = top + np.cumsum([0, *(height + gap for height in heights)])
    found = runs(face_pixels(card_game(tmp_path_factory.mktemp("g"), body)), RED)
    assert found == [(start, start + height) for start, height in zip(tops, heights, strict=False)]


@pytest.mark.parametrize(
    ("card", "dividers"), [("a: x, b: '', c: ''", 0), ("a: x, b: '', c: z", 1), ("a: x, b: y, c: z", 2)]
)
def test_a_divider_is_only_between_two_that_are_there(tmp_path, card, dividers):
    texts = bar("red", 1, 'data-role="divider"').join(f'<text font-size="4">{{{{ {name} }}}}</text>' for name in "abc")
    body = f'{BOX}<g data-stack="#box" data-gap="2">{texts}</g>'
    assert len(runs(face_pixels(card_game(tmp_path, body, f"{{name: A, {card}}}")), RED)) == dividers


def test_a_row_that_wraps_has_even_lines(tmp_path):
    body = """<rect id="box" x="5" y="5" width="50" height="30" fill="none"/>
      <g data-row="#box" data-wrap="yes" data-gap="2" text-align="center" data-valign="bottom">
      <rect width="10" height="10" data-repeat="{{ n }}"/></g>"""
    face = face_pixels(card_game(tmp_path, body, "{name: A, n: 5}"))
    inked = [np.nonzero(face[y, :, 0] < 128)[0] for y in (100, 180, 300)]
    assert [(len(xs), *xs[:1]) for xs in inked] == [(0,), (300, 130), (200, 190)]
    assert [code for code, _ in faults(card_game(tmp_path, body, "{name: A, n: 60}"))] == ["text-overflow"]


def test_balanced_lines_leave_no_word_by_itself(tmp_path):
    body = """<rect id="box" x="5" y="5" width="50" height="30" fill="none"/>
      <text style="shape-inside:url(#box); text-wrap:{{ wrap }}" font-size="4">Draw one card and then discard.</text>"""
    widths = {}
    for wrap in ("wrap", "balance"):
        inked = face_pixels(card_game(tmp_path, body, f"{{name: A, wrap: {wrap}}}"))[:, :, 0] < 128
        widths[wrap] = [np.ptp(np.nonzero(inked[top : top + 46])[1]) for top in (50, 100)]
    assert widths["wrap"][0] > 3 * widths["wrap"][1] and widths["balance"][0] < 1.6 * widths["balance"][1]


def test_one_child_takes_what_is_left(tmp_path):
    body = f"""{BOX}<g data-stack="#box">{bar("red", 5)}{bar("lime", 1, 'data-role="rest"')}{bar("blue", 8)}</g>"""
    assert runs(face_pixels(card_game(tmp_path, body)), GREEN) == [(15, 62)]


@pytest.mark.parametrize("lines", [1, 4])
def test_a_panel_grows_with_its_text(tmp_path, lines):
    panel = '<rect data-role="panel" x="3" y="8" width="54" height="64" fill="blue"/>'
    body = f'{BOX}<g data-stack="#box" data-valign="bottom">{panel}<text font-size="4" line-height="1.25">{{{{ text }}}}</text></g>'
    game = card_game(tmp_path, body, f"{{name: A, text: {'<br>'.join(['word'] * lines)}}}")
    ((top, bottom),) = (each.expected for each in runs(face_pixels(game), BLUE))
    assert bottom == pytest.approx(72, abs=0.15) and top == pytest.approx(68 - 5 * lines, abs=1.2)


@pytest.mark.parametrize(("cost", "width"), [(0, 0), (3, 9), (6, 7.5)])
def test_a_row_repeats_an_icon_and_shrinks_to_fit(tmp_path, cost, width):
    coin = '<rect data-repeat="{{ cost }}" x="5" y="20" width="9" height="9" fill="red"/>'
    game = card_game(tmp_path, f'{BOX}<g data-row="#box" data-gap="1">{coin}</g>', f"{{name: A, cost: {cost}}}")
    found = [each.expected for each in runs(face_pixels(game), RED, 0)]
    assert [right - left for left, right in found] == pytest.approx([width] * cost, abs=0.25)
    assert all(left >= 4.9 and right <= 55.1 for left, right in found)


def test_an_overflow_is_one_error_that_names_the_card(tmp_path):
    body = f'{BOX}<g data-stack="#box" font-size="4"><text>{{{{ text }}}}</text>{bar("red", 40)}</g>'
    (found,) = diagnostics(card_game(tmp_path, body, f"{{name: Ace, text: {'word ' * 200}}}"))
    assert (found["code"], found["line"]) == ("text-overflow", 7) and '"Ace"' in found["message"]
