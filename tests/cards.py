"""Reads built files back with pdfium, which shares no code with the writer."""

import numpy as np
import pypdfium2
from PIL import Image
from support import cardgen, write_game


def pdf_text(path):
    with pypdfium2.PdfDocument(path) as document:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())


def built_text(game, out, *arguments):
    cardgen("build", game, "--out", out, "--dpi", 30, *arguments)
    return pdf_text(next(out.glob("*/cards.pdf")))


def card_game(folder, body, card="{name: Ace}", files=None):
    """A game with one 60 x 80 mm card, whose template has `body` from its second line."""
    template = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80">\n{body}\n</svg>'
    yaml = f"name: Test\ndecks:\n  main:\n    size: 60x80mm\n    template: face.svg\n    cards:\n      - {card}\n"
    return write_game(folder, yaml, {"face.svg": template, **(files or {})})


def face_pixels(game, *arguments):
    """Its first face at 10 pixels to the millimetre, indexed by y and then x."""
    cardgen("export", "png", game, "--out", game / "out", "--dpi", 254, *arguments)
    return np.asarray(Image.open(sorted(game.glob("out/*/png/*.png"))[0])).astype(int)
