"""Editions in Japanese and Arabic, with whole fonts, and PO files as GNU gettext reads them."""

import shutil
import subprocess

from pdfs import Pdf
from support import ROOT, cardgen, write_game

FONTS = {
    "ja": "/usr/share/fonts/opentype/ipafont-gothic/ipag.ttf",
    "ar": "/usr/share/fonts/truetype/noto/NotoSansArabic-Regular.ttf",
}
FACE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9"><rect id="b" x="6" y="6" width="33" height="70" fill="none"/>
<text style="shape-inside:url(#b)" font-size="4">{{ text }}</text></svg>"""
GAME = """name: T
languages: [ja, ar]
decks:
  main:
    template: face.svg
    cards:
      - text: "HP: draw 2 cards."
        text_ja: "カードを2枚引く。その後、ターンを終了してショップに戻る、ちょっと待って。"
        text_ar: "HP اسحب ٢ بطاقة"
"""


def page_in(folder, language):
    game = write_game(folder / "g", GAME, {"face.svg": FACE})
    (game / "fonts" / language).mkdir(parents=True)
    shutil.copy(FONTS[language], game / "fonts" / language)
    cardgen("build", game, "--language", language, "--out", folder)
    page = Pdf(folder / "g" / language / "cards.pdf").pages[0]
    return page, page.faces[0].trim


def test_japanese_wraps_with_no_line_starting_in_punctuation_or_a_small_kana(tmp_path):
    page, card = page_in(tmp_path, "ja")
    starts = [each.text for each in page.characters if card.holds(each.box) and each.box.left < card.left + 9]
    assert len(starts) >= 5 and not set(starts) & set("。、ッョょっー")


def test_arabic_runs_from_the_right_even_when_it_starts_in_latin(tmp_path):
    page, card = page_in(tmp_path, "ar")
    assert page.box_of("H").left > card.left + 32 and any("Arabic" in each.font for each in page.characters)


def test_gettext_accepts_every_po_file_and_one_that_was_just_written(tmp_path):
    cardgen("translate", write_game(tmp_path, GAME, {"face.svg": FACE}), "ar")
    for path in (
        tmp_path / "translations/ar.po",
        *ROOT.glob("templates/translations/*.po"),
        *ROOT.glob("decks/*/translations/*.po"),
    ):
        subprocess.run(["msgfmt", "--check", "-o", tmp_path / "out.mo", path], check=True, capture_output=True)
