"""Art and whole faces from other programs, of whatever shape and with or without bleed."""

import io

import numpy as np
import pytest
from cards import card_game, face_pixels
from PIL import Image
from support import cardgen, diagnostics, faults, write_game

RED, IVORY, GOLD = [255, 0, 0], [255, 255, 240], [255, 215, 0]


def with_bleed(root, width, height, bleed):
    body = f'<rect width="{width}" height="{height}" fill="red"/>'
    body += f'<rect x="{bleed}" y="{bleed}" width="{width - 2 * bleed}" height="{height - 2 * bleed}" fill="ivory"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root} viewBox="0 0 {width} {height}">{body}</svg>'


def one_card(folder, size, files, more=""):
    return write_game(
        folder, f"name: T\ndecks:\n  d: {{size: {size}, template: {[*files][0]}, {more}cards: [A]}}", files
    )


@pytest.mark.parametrize(
    ("size", "svg"),
    [
        ("poker", with_bleed('width="825" height="1125"', 825, 1125, 37.5)),
        ("poker", with_bleed("", 198, 270, 9)),
        ("poker", with_bleed("", 67.5, 92.9, 2)),
        ("poker", with_bleed("", 1100, 1500, 50)),
        ("trading", with_bleed('width="69mm" height="94mm"', 260.787, 355.276, 11.339)),
        ("square", with_bleed("", 825, 825, 37.5)),
        ("70x70mm", with_bleed('width="7.6cm" height="7.6cm"', 1000, 1000, 39.47)),
    ],
    ids=["a shop's template", "points", "2 mm", "only its shape", "Inkscape", "square", "a square page"],
)
def test_a_drawing_with_bleed_on_its_page_is_cut_at_its_trim(tmp_path, size, svg):
    game = one_card(tmp_path, size, {"a.svg": svg})
    assert faults(game) == []
    pixels = face_pixels(game, "--bleed")
    assert (pixels[33:-33, 33:-33] == IVORY).all()
    assert pixels[30, 300].tolist() == pixels[300, 30].tolist() == pixels[-31, -31].tolist() == RED


@pytest.mark.parametrize(("size", "side"), [("20x20mm", 100), ("20x20mm", 24), ("square", 750)])
def test_a_square_drawing_is_not_taken_to_have_bleed_by_chance(tmp_path, size, side):
    pixels = face_pixels(one_card(tmp_path, size, {"a.svg": with_bleed("", side, side, side / 20)}))
    assert pixels[3, 100].tolist() == RED


def test_a_drawing_of_another_size_is_told_both_sizes_that_would_do(tmp_path):
    [found] = diagnostics(one_card(tmp_path, "poker", {"a.svg": with_bleed('width="44mm" height="60mm"', 44, 60, 3)}))
    assert found["code"] == "template-size"
    assert "63.5 x 88.9 mm, or 69.8 x 95.2 mm with bleed" in found["hint"]


def figure(width, height):
    """Navy, with a gold band at its top and a red one at its foot."""
    image = Image.new("RGB", (width, height), "navy")
    image.paste("gold", (0, 0, width, height // 20))
    image.paste("red", (0, height - height // 20, width, height))
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def has(pixels, colour):
    return bool((pixels == colour).all(2).any())


@pytest.mark.parametrize(("height", "is_whole"), [(450, False), (700, True)])
def test_a_picture_is_cropped_by_no_more_than_its_frame_allows(tmp_path, height, is_whole):
    body = '<image href="a.png" x="10" y="10" width="40" height="40" preserveAspectRatio="xMidYMid slice" data-crop="0.2"/>'
    pixels = face_pixels(card_game(tmp_path, body, files={"a.png": figure(400, height)}))
    assert has(pixels, GOLD) == has(pixels, RED) == is_whole


def test_a_wide_face_is_turned_onto_an_upright_card_with_its_back_the_same_way_up(tmp_path):
    game = one_card(tmp_path, "poker", {"a.png": figure(1050, 750)}, "back: a.png, ")
    assert faults(game) == []
    cardgen("export", "png", game, "--out", tmp_path / "o", "--dpi", 50)
    front, back = (np.asarray(Image.open(next(tmp_path.glob(f"o/*/png/{name}.png")))) for name in ("d-a", "d-back"))
    assert [front[80, 1].tolist(), front[80, -2].tolist()] == [GOLD, RED]
    assert [back[80, 1].tolist(), back[80, -2].tolist()] == [RED, GOLD]


def test_a_face_that_is_far_from_the_cards_shape_is_shown_whole(tmp_path):
    game = one_card(tmp_path, "poker", {"a.png": figure(700, 1400)})
    pixels = face_pixels(game)
    assert has(pixels, GOLD) and has(pixels, RED) and faults(game) == [("picture-shape", 3)]


def test_a_decks_back_depends_on_no_other_deck(tmp_path):
    def backs(*decks):
        listed = "".join(f"\n  {deck}: {{back: back.svg, cards: [A]}}" for deck in decks)
        game = write_game(tmp_path / "-".join(decks), f"name: T\ndecks:{listed}")
        cardgen("export", "png", game, "--out", game / "o", "--dpi", 30)
        return {deck: next(game.glob(f"o/*/png/{deck}-back.png")).read_bytes() for deck in decks}

    together = backs("loot", "events", "main")
    assert together == backs("main") | backs("events") | backs("loot") == backs("main", "loot", "events")
    assert len(set(together.values())) == 3
