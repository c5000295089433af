"""The fonts are built here. Each glyph is a bar of a known width, so pixels show which was set, and where."""

import base64
import io

import numpy as np
import pypdfium2
import pytest
from cards import card_game, face_pixels
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from pdfs import Pdf
from support import ROOT, cardgen, write_game

WIDTHS = {
    ".notdef": 0,
    "space": 0,
    "A": 200,
    "alef": 200,
    "bet": 600,
    "beh": 100,
    "beh.init": 300,
    "beh.fina": 700,
    "kana": 800,
}
CHARACTERS = {32: "space", 65: "A", 0x5D0: "alef", 0x5D1: "bet", 0x628: "beh", 0x3042: "kana"}


def bar(pen, width):
    if width:
        pen.moveTo((0, 0))
        for corner in ((0, 700), (width, 700), (width, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen


def font(kind):
    builder = FontBuilder(1000, isTTF=kind != "otf")
    builder.setupGlyphOrder(list(WIDTHS))
    builder.setupCharacterMap(CHARACTERS)
    if kind == "otf":
        builder.setupCFF(
            "Bars", {}, {n: bar(T2CharStringPen(1000, None), w).getCharString() for n, w in WIDTHS.items()}, {}
        )
    else:
        builder.setupGlyf({name: bar(TTGlyphPen(None), width).glyph() for name, width in WIDTHS.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(WIDTHS, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular"})
    builder.setupOS2(usWeightClass=400)
    builder.setupPost()
    if kind == "variable":
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        builder.setupGvar(
            {"A": [TupleVariation({"wght": (0, 1, 1)}, [(0, 0), (0, 0), (400, 0), (400, 0), *[(0, 0)] * 4])]}
        )
    joining = "feature init { sub beh by beh.init; } init; feature fina { sub beh by beh.fina; } fina;"
    addOpenTypeFeaturesFromString(builder.font, f"languagesystem DFLT dflt; languagesystem arab dflt; {joining}")
    builder.save(file := io.BytesIO())
    return file.getvalue()


def bars(row):
    edges = np.flatnonzero(np.diff(row < 128))
    return [round((end - start) / 10) for start, end in zip(edges[::2], edges[1::2], strict=True)]


@pytest.mark.parametrize(
    ("kind", "text", "lines"),
    [
        ("ttf", "A", [[2], []]),
        ("otf", "AA", [[2, 2], []]),
        ("variable", "A<b>A</b>", [[2, 6], []]),
        ("ttf", "אב", [[6, 2], []]),
        ("ttf", "بب", [[7, 3], []]),
        ("ttf", "ああああああ", [[8] * 4, [8] * 2]),
    ],
)
def test_own_fonts_are_shaped_and_embedded(tmp_path, kind, text, lines):
    template = """<svg viewBox="0 0 60 80"><defs><rect id="b" x="8" y="10" width="44" height="40"/></defs>
        <text style="shape-inside:url(#b)" font-family="Bars" font-size="10">{{ text }}</text></svg>"""
    yaml = f"name: T\nboards: {{b: {{size: 60x80mm, template: t.svg, items: [{{text: '{text}'}}]}}}}"
    game = write_game(
        tmp_path, yaml, {"t.svg": template, f"fonts/bars.{'otf' if kind == 'otf' else 'ttf'}": font(kind)}
    )
    cardgen("build", game, "--out", tmp_path / "pdf", "--dpi", 30)
    page = pypdfium2.PdfDocument(next(tmp_path.glob("pdf/*/boards/b.pdf")))[0].render(254 / 72).to_pil().convert("RGB")
    for pixels in (face_pixels(game), np.asarray(page)):
        assert [bars(pixels[y, :, 0]) for y in (160, 280)] == lines


def repacked(data, flavor):
    (opened := TTFont(io.BytesIO(data))).flavor = flavor
    opened.save(file := io.BytesIO())
    return file.getvalue()


def collection():
    fonts = TTCollection()
    fonts.fonts = [TTFont(next(ROOT.glob("fonts/*/Bangers*.ttf"))), TTFont(io.BytesIO(font("ttf")))]
    fonts.save(file := io.BytesIO())
    return file.getvalue()


def embedded():
    return f"url(data:font/woff2;base64,{base64.b64encode(repacked(font('ttf'), 'woff2')).decode()})"


def both_pictures(tmp_path, body, files):
    game = card_game(tmp_path / "g", body, files=files)
    cardgen("build", game, "--out", tmp_path)
    page = Pdf(tmp_path / "g/cards.pdf").pages[0]
    return face_pixels(game), page.pixels(page.faces[0].trim, 10)


@pytest.mark.parametrize(
    ("family", "source", "files"),
    [
        ("Bars", None, lambda: {"fonts/two.ttc": collection()}),
        ("Bars", None, lambda: {"fonts/bars.woff2": repacked(font("ttf"), "woff2")}),
        ("Bars", None, lambda: {"fonts/BARS.WOFF": repacked(font("otf"), "woff")}),
        ("Mine", lambda: "url(type/b.ttf)", lambda: {"type/b.ttf": font("ttf")}),
        ("Mine", embedded, dict),
    ],
    ids=["collection", "woff2", "woff", "font-face", "embedded font-face"],
)
def test_fonts_are_read_as_people_have_them(tmp_path, family, source, files):
    rule = f"<style>@font-face {{ font-family: Mine; src: {source()} }}</style>" if source else ""
    body = f'{rule}<text x="9" y="20" font-size="10" font-family="{family}">AA</text>'
    assert [bars(pixels[160, :, 0]) for pixels in both_pictures(tmp_path, body, files())] == [[2, 2]] * 2


@pytest.mark.parametrize("name", ["FiraSans-Bold", "Fira Sans Bold", "'fira sans', sans-serif; font-weight: 700"])
def test_a_font_is_found_by_any_of_its_names(tmp_path, name):
    game = card_game(tmp_path / "g", f'<text x="9" y="20" style="font-size: 9px; font-family: {name}">Ace</text>')
    cardgen("build", game, "--out", tmp_path)
    assert Pdf(tmp_path / "g/cards.pdf").pages[0].find("Ace")[0][0].font.endswith("FiraSans-Bold")


def test_a_colour_font_keeps_its_colours(tmp_path):
    opened = TTFont(io.BytesIO(font("ttf")))
    opened["COLR"] = buildCOLR({"A": [("bet", 0), ("alef", 1)]})
    opened["CPAL"] = buildCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    opened.save(file := io.BytesIO())
    body = '<text x="10" y="20" font-size="10" font-family="Bars">A</text>'
    for pixels in both_pictures(tmp_path, body, {"fonts/bars.ttf": file.getvalue()}):
        assert [pixels[160, x].tolist() for x in (110, 140, 170)] == [[0, 0, 255], [255, 0, 0], [255, 255, 255]]
