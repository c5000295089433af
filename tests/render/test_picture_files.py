"""The size of a picture, whatever its kind."""

import gzip
import io

import pytest
from PIL import Image

from cardgen.base.assets import Content
from cardgen.base.picture_files import picture_size


def sideways_photo():
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (40, 30)).save(file := io.BytesIO(), "JPEG", exif=exif)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "size"),
    [
        (sideways_photo(), (30, 40)),
        (b'<svg viewBox="-5,-5, 2e2 100"/>', (200, 100)),
        (b"<svg stroke-width='9' width='1in' height='12.7mm'/>", (96, 48)),
        (b'<svg width="100%" height="100%" viewBox="0 0 30 20"/>', (30, 20)),
        (b'<svg width="60" viewBox="0 0 30 20"/>', (60, 40)),
        (b'<!-- <svg viewBox="0 0 1 9"> --><svg width="8" height="4"><svg viewBox="0 0 1 1"/></svg>', (8, 4)),
        (b'<svg viewBox="0 0 {{ face.width }} {{ face.height }}"/>', (300, 150)),
        (gzip.compress(b'<svg viewBox="0 0 3 2"/>'), (3, 2)),
    ],
    ids=range(8),
)
def test_a_picture_has_the_size_that_it_is_drawn_at(data, size):
    assert picture_size(Content.of(data), "a") == pytest.approx(size)
