"""Chromium, as a second opinion on how a drawing looks."""

import io
import shutil
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageFilter
from playwright.sync_api import sync_playwright


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser")
        )
        yield browser
        browser.close()


def drawn_by(page, svg_file, size):
    """The file must have no width or height, so that it fills the window."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(svg_file.as_uri())
    page.evaluate("document.fonts.ready")
    return Image.open(io.BytesIO(page.screenshot()))


def share_unlike(one, other):
    """Of the pixels, once both are blurred enough to forgive how edges are smoothed."""
    a, b = (
        np.asarray(each.convert("RGB").filter(ImageFilter.GaussianBlur(1.5)), int)
        for each in (one, other.resize(one.size))
    )
    return (np.abs(a - b).max(axis=2) > 24).mean()
