"""The text engine by itself, and then as it comes out in a PDF."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pdfs import Box, Pdf, around
from support import cardgen, diagnostics, faults, write_game

from cardgen.base.diagnostics import Report
from cardgen.base.geometry import Rect
from cardgen.game.vocabulary import Vocabulary
from cardgen.text.fonts import FontLibrary
from cardgen.text.lines import break_lines
from cardgen.text.markup import parse_markup
from cardgen.text.placing import Frame, set_text
from cardgen.text.shaping import Shaped, shape, shape_paragraphs
from cardgen.text.style import TextStyle

FONTS = FontLibrary(None, Report())
SCALES = [1 - step / 20 for step in range(15)]
WORDS = ["a", "draw", "**two**", "*cards*", "{rabbit}", "3{carrot}", "re-roll", "naïve", "♥", "🂡", "un\xadtap", "\n"]
texts = st.lists(st.sampled_from(WORDS), max_size=25).map(lambda words: " ".join(["Go", *words]))


def spans(text, size=3, **style):
    return [TextStyle(size, **style).span(fragment) for fragment in parse_markup(text, Vocabulary())[0]]


def lines(text, width):
    def typed(piece):
        return "".join(glyph.text for glyph in piece.content.glyphs) if isinstance(piece.content, Shaped) else "@"

    broken = break_lines(shape_paragraphs(spans(text), FONTS)[0], width, 1.2)
    return ["".join(typed(piece) for piece, _ in line.pieces()) for line in broken]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("one two", ["one", "two"]),
        ("2–4 foes", ["2–4", "foes"]),
        ("re-roll", ["re-", "roll"]),
        ("no\xa0break", ["no\xa0break"]),
        ("un\xadtap", ["un-", "tap"]),
        ("gain 2 {rabbit}. 3{rabbit}", ["gain", "2 @.", "3@"]),
        ("**bold**, plain", ["bold,", "plain"]),
        ("🂡🂡 ace high", ["🂡", "🂡", "ace", "high"]),
    ],
)
def test_lines_break_only_where_they_may(text, expected):
    assert lines(text, 0) == expected


def test_a_soft_hyphen_is_unseen_inside_a_line():
    assert lines("un\xadtap it", 100) == ["untap it"]


def test_a_blank_line_makes_a_paragraph_gap_of_less_than_a_line():
    one, two, parted = (set_text(spans(t), Frame(Rect(0, 0, 50, 0)), FONTS).height for t in ("a", "a\nb", "a\n\nb"))
    assert two == pytest.approx(2 * one)
    assert two < parted < 3 * one


def test_right_to_left_words_are_put_in_reading_order():
    [line] = break_lines(shape_paragraphs(spans("אב 12 ג"), FONTS)[0], 100, 1.2)
    assert "".join(glyph.text for piece, _ in line.pieces() for glyph in piece.content.glyphs) == "ג 12 בא"


def test_letters_are_kerned_and_can_be_spaced():
    font = FONTS.chain(("Fira Sans",), 400, False)[0]
    assert shape(font, "AV", False, 0).advance < shape(font, "A", False, 0).advance + shape(font, "V", False, 0).advance
    plain, spaced = (set_text(spans("HHHH", letter_spacing=gap), Frame(Rect(0, 0, 50, 0)), FONTS) for gap in (0, 1))
    assert spaced.ink[-1].right - plain.ink[-1].right == pytest.approx(3, abs=0.01)


def test_a_character_comes_from_a_fallback_font_or_is_reported():
    text = set_text(spans("Aж♞漢", families=("Bangers",)), Frame(Rect(0, 0, 50, 0)), FONTS)
    families = [each.content.font.file.families[0] for each in text.placed]
    assert families[:3] == ["Bangers", "Fira Sans", "Noto Sans Symbols 2"]
    assert text.missing == ["漢"]


@pytest.mark.parametrize("size", [2, 8])
def test_an_icon_sits_on_the_line_and_scales_with_it(size):
    letter, icon = set_text(spans("H{rabbit}", size), Frame(Rect(0, 0, 50, 0)), FONTS).ink
    assert icon.cy == pytest.approx(letter.cy, abs=0.01)
    assert icon.height == pytest.approx(1.12 * size)
    assert 0 < icon.x - letter.right < size / 3


def test_an_icon_alone_is_centred_and_shrinks_to_its_box():
    box = Rect(10, 10, 5, 5)
    [icon] = set_text(spans("{rabbit}", 9), Frame(box, "center", "middle", scales=SCALES), FONTS).ink
    assert (icon.cx, icon.cy) == pytest.approx((box.cx, box.cy))
    assert 3.5 < icon.width <= 5


@given(texts, st.floats(0, 60))
def test_wrapping_loses_nothing(text, width):
    def letters(broken):
        return "".join(broken).replace(" ", "").replace("-", "")

    plain = text.replace("{rabbit}", "@").replace("{carrot}", "@").replace("*", "").replace("\xad", "")
    assert letters(lines(text, width)) == letters(plain.split())


@given(
    texts,
    st.floats(10, 60),
    st.floats(5, 40),
    st.sampled_from(["left", "center", "right", "justify"]),
    st.sampled_from(["top", "middle", "bottom"]),
)
def test_text_is_set_at_the_largest_size_that_stays_in_its_box(text, width, height, align, vertical):
    box = Rect(5, 7, width, height)

    def at(scales):
        return set_text(spans(text), Frame(box, align, vertical, scales=scales), FONTS)

    fitting = [scale for scale in SCALES if not (tried := at([scale])).too_wide and tried.height <= height + 1e-6]
    result = at(SCALES)
    assert result.scale == (fitting[0] if fitting else SCALES[-1])
    # An italic's tail may lean a little way out.
    assert not fitting or all(ink.overhang(box) < 0.4 for ink in result.ink)


TEMPLATE = """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9">
      <defs><rect id="box" x="10" y="20" width="40" height="30"/></defs>
      <text style="shape-inside:url(#box)" font-size="{{ 10 * face.pt }}" text-align="{{ align|default('left') }}"
            data-valign="{{ valign|default('top') }}" transform="rotate({{ turn|default(0) }} 30 35)"
            stroke="{{ outline|default('none') }}" stroke-width="1" paint-order="stroke">{{ text }}</text>
    </svg>
"""
BOX = Box(10, 20, 50, 50)
SENTENCE = "Remove one rabbit from any board. "


@pytest.fixture
def printed(tmp_path):
    """One card, as its page, its trim, and its characters placed from its own corner."""

    def build(text, **fields):
        game = f"name: T\ndecks: {{d: {{template: t.svg, cards: [{dict(text=text, **fields)}]}}}}"
        cardgen("build", write_game(tmp_path / "g", game, {"t.svg": TEMPLATE}), "--dpi", 30, "--out", tmp_path / "o")
        [page] = Pdf(tmp_path / "o/g/cards.pdf").pages
        trim = page.faces[0].trim
        inside = [character for character in page.characters if trim.holds(character.box)]
        return page, trim, [c._replace(box=Box(*np.subtract(c.box, trim[:2] * 2))) for c in inside]

    return build


def test_short_text_keeps_its_size_and_long_text_shrinks_into_its_box(printed):
    sizes = []
    for repeats in (1, 3, 7):
        page, trim, characters = printed(SENTENCE * repeats)
        assert page.text(trim) == (SENTENCE * repeats).strip()
        assert BOX.grown(0.1).holds(around(character.box for character in characters))
        [size] = {character.points for character in characters}
        sizes.append(size)
    assert sizes[:2] == [10, 10]
    assert 6 <= sizes[2] < 10


def test_text_past_the_floor_is_an_error_at_its_card(tmp_path):
    game = f"name: T\ndecks:\n  d:\n    template: t.svg\n    cards:\n      - {{name: Epic, text: {SENTENCE * 20}}}"
    [error] = [d for d in diagnostics(write_game(tmp_path, game, {"t.svg": TEMPLATE})) if d["severity"] == "error"]
    assert error["line"] == 6
    assert "Epic" in error["message"]


def test_a_letter_that_no_font_has_is_an_error_at_its_card(tmp_path):
    game = write_game(tmp_path, "name: T\ndecks:\n  d:\n    cards:\n      - {name: Hop, text: Take a 兔 now}")
    assert faults(game) == [("missing-glyph", 5)]


@pytest.mark.parametrize(
    ("align", "valign", "share"), [("left", "top", 0), ("center", "middle", 0.5), ("right", "bottom", 1)]
)
def test_text_is_aligned_in_its_box(printed, align, valign, share):
    ink = around(character.box for character in printed("HIGH **HIGH**", align=align, valign=valign)[2])
    for axis, within in enumerate((0.4, 1)):
        found, wanted = (box[axis] + share * box.size[axis] for box in (ink, BOX))
        assert found == pytest.approx(wanted, abs=within)


def test_justified_text_fills_every_line_but_the_last(printed):
    boxes = [character.box for character in printed(SENTENCE * 2, align="justify")[2]]
    ends = [box.right for box, following in zip(boxes, boxes[1:], strict=False) if following.left < box.left - 5]
    assert len(ends) >= 2
    assert ends == pytest.approx([50] * len(ends), abs=0.4)
    assert boxes[-1].right < 48


@pytest.mark.long
def test_bold_and_italic_are_set_in_their_own_faces(printed):
    faces = [character.font.split("-")[-1] for character in printed("a **b** *c* ***d***")[2]]
    assert faces == ["Regular", "Bold", "Italic", "BoldItalic"]


def test_awkward_text_can_be_searched_for_as_it_was_typed(printed):
    text = "“Office” fly & x<y 2*3 Żółć — Ωж"
    page, trim, _ = printed(text)
    assert page.text(trim) == text


def test_centred_text_counts_its_icon(printed):
    page, trim, characters = printed("HH {stop-sign}", align="center")
    inked = np.flatnonzero((page.pixels(trim.grown(-5), 8) < 128).any(axis=(0, 2))) / 8 + 5
    assert inked[-1] > characters[-1].box.right + 3
    assert (inked[0] + inked[-1]) / 2 == pytest.approx(30, abs=0.4)


def test_text_can_be_turned_and_outlined(printed):
    page, trim, characters = printed("HHHHHHHH", turn=90, outline="red")
    width, height = around(character.box for character in characters).size
    assert height > 5 * width
    colours = {tuple(pixel) for pixel in page.pixels(trim.grown(-5), 8).reshape(-1, 3).tolist()}
    assert {(255, 0, 0), (0, 0, 0)} <= colours
