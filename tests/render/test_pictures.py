"""Pictures as people have them."""

import io
import unicodedata

import numpy as np
import pytest
from cards import card_game, face_pixels
from pdfs import Pdf
from PIL import Image, ImageCms
from support import cardgen, diagnostics, faults, write_game

FRAME = '<rect width="60" height="80" fill="blue"/><image href="{{ art }}" x="10" y="10" width="40" height="40"/>'
GREY, SIZE = [128] * 3, (400, 400)
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "colour"),
    [
        ("a.tif", saved(Image.new("F", SIZE, 0.5), "TIFF"), GREY),
        ("a.tif", saved(Image.frombytes("I;16B", SIZE, b"\x80\x00" * 160_000), "TIFF"), GREY),
        ("a.png", saved(Image.new("I;16", SIZE, 0x8000)), GREY),
        ("a.png", saved(Image.new("RGB", SIZE, "red"), transparency=(255, 0, 0), icc_profile=PROFILE), [0, 0, 255]),
        ("a.jpg", saved(Image.new("CMYK", SIZE, (0, 0, 0, 127)), "JPEG"), GREY),
        *((f"a.{kind}", saved(Image.new("RGB", SIZE, "grey"), kind), GREY) for kind in ("tga", "pcx", "ppm", "webp")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_has_its_colour_in_a_png_and_a_pdf(tmp_path, name, data, colour):
    game = card_game(tmp_path / "g", FRAME, f"{{name: A, art: {name}}}", {name: data})
    cardgen("build", game, "--out", tmp_path)
    page = Pdf(tmp_path / "g/cards.pdf").pages[0]
    assert face_pixels(game)[300, 300] == pytest.approx(colour, abs=3)
    assert page.pixels(page.faces[0].trim)[120, 120] == pytest.approx(colour, abs=3)


def test_an_accent_in_a_files_name_may_be_composed_or_not(tmp_path):
    files = {unicodedata.normalize("NFD", "épée.png"): saved(Image.new("RGB", SIZE, "grey"))}
    assert face_pixels(card_game(tmp_path, FRAME, "{name: A, art: épée.png}", files))[300, 300].tolist() == GREY


def test_a_jpeg_that_needs_no_change_goes_in_untouched(tmp_path):
    jpeg = saved(Image.effect_noise(SIZE, 40).convert("RGB"), "JPEG")
    cardgen("build", card_game(tmp_path / "g", FRAME, "{name: A, art: a.jpg}", {"a.jpg": jpeg}), "--out", tmp_path)
    assert jpeg in (tmp_path / "g/cards.pdf").read_bytes()


def finished_face(folder, size, margin):
    picture = Image.new("RGB", size, "red")
    picture.paste("navy", (margin, margin, size[0] - margin, size[1] - margin))
    return write_game(
        folder, "name: T\ndecks:\n  d:\n    cards: [{name: A, template: a.png}]", {"a.png": saved(picture)}
    )


@pytest.mark.parametrize(
    ("size", "margin"), [((750, 1050), 0), ((825, 1125), 36), ((822, 1122), 35), ((1650, 2250), 73)]
)
def test_a_finished_face_is_cut_at_its_trim_with_or_without_bleed(tmp_path, size, margin):
    game = finished_face(tmp_path, size, margin)
    assert faults(game) == []
    assert np.abs(face_pixels(game) - (0, 0, 128)).max() < 20


def test_a_finished_face_of_another_shape_is_reported_with_the_right_sizes(tmp_path):
    [found] = diagnostics(finished_face(tmp_path, (1000, 1100), 0))
    assert (found["code"], found["line"]) == ("picture-shape", 4)
    assert "750 x 1050" in found["hint"] and "825 x 1125" in found["hint"]
