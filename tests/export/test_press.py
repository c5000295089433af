"""`export press`, read back with pikepdf and pdfium."""

import base64
import re

import numpy as np
import pikepdf
import pytest
from cards import card_game
from pdfs import BLEED, Box, Pdf
from PIL import ImageCms
from press import awkward_game, picture, pressed
from support import ROOT, cardgen, edit, faults, write_game

PROFILE = (ROOT / "templates/press/ISOcoated_v2_300_bas.icc").read_bytes()
QUICK = ("--dpi", 40)


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    return pressed(awkward_game(tmp_path_factory.mktemp("press")), "--dpi", 100)[0]


def face_of(pdf):
    (form,) = pdf.pages[1].Resources.XObject.values()
    return form


def inks_of(pdf):
    """The artwork's, in percent."""
    return (
        np.asarray(pikepdf.PdfImage(max(face_of(pdf).Resources.XObject.values(), key=lambda i: i.Width)).as_pil_image())
        / 2.55
    )


def test_it_has_what_pdf_x_1a_asks_for_and_nothing_that_it_forbids(awkward):
    with pikepdf.open(awkward) as pdf:
        assert (pdf.pdf_version, pdf.check_pdf_syntax(), len(pdf.trailer.ID)) == ("1.4", [], 2)
        info, (intent,) = pdf.docinfo, pdf.Root.OutputIntents
        assert (info.GTS_PDFXVersion, info.Trapped) == ("PDF/X-1a:2003", "/False")
        assert info.Title == "Test: Main" and info.CreationDate and info.ModDate
        assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", "FOGRA39")
        assert intent.DestOutputProfile.read_bytes() == PROFILE
        for page in pdf.pages:
            trim, bleed, media = (
                np.array([*page[box]], float) * 25.4 / 72 for box in ("/TrimBox", "/BleedBox", "/MediaBox")
            )
            assert trim == pytest.approx([BLEED, BLEED, 60 + BLEED, 80 + BLEED], abs=0.001)
            assert [*bleed] == [*media] == pytest.approx([0, 0, 60 + 2 * BLEED, 80 + 2 * BLEED], abs=0.001)
        objects = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary | pikepdf.Stream)]
        written = b"".join(
            (getattr(each, "stream_dict", each) if isinstance(each, pikepdf.Stream) else each).unparse(resolved=True)
            for each in objects
        )
        assert b"/DeviceCMYK" in written
        assert not re.findall(rb"/(?:SMask|Transparency|ca|CA|BM|DeviceRGB|ICCBased|Annots)\b", written)
        descriptors = [each for each in objects if each.get("/Type") == "/FontDescriptor"]
        assert descriptors and all("/FontFile2" in each for each in descriptors)
        assert not {str(step.operator) for step in pikepdf.parse_content_stream(face_of(pdf))} & {"rg", "RG", "sh"}


def test_small_text_is_vector_and_black_or_grey_is_one_ink(awkward):
    with pikepdf.open(awkward) as pdf:
        fills = [[*map(float, step.operands)] for step in pikepdf.parse_content_stream(face_of(pdf), "k")]
        assert inks_of(pdf)[-70:-35].max() == 0, "the picture has no copy of the text"
    white, plain, tinted, faded, red = fills
    assert (white, plain, tinted) == ([0, 0, 0, 0], [0, 0, 0, 1], [0, 0, 0, 1])
    assert faded[:3] == [0, 0, 0] and 0.5 < faded[3] < 0.7 and red[1] > 0.8 > 0.3 > red[0]
    assert Pdf(awkward).pages[1].text() == "White Plain Tinted Faded Red"


def test_ink_stops_at_the_limit_and_black_stays_rich(awkward, tmp_path):
    with (
        pikepdf.open(awkward) as usual,
        pikepdf.open(pressed(awkward_game(tmp_path), *QUICK, "--ink-limit", 280)[0]) as more,
    ):
        assert 230 < inks_of(usual).sum(2).max() <= 240 and 270 < inks_of(more).sum(2).max() <= 280
        assert inks_of(usual)[0, 0, 3] > 90 and inks_of(usual)[0, 0, :3].min() > 20


@pytest.mark.long
def test_each_copy_has_its_back_and_then_its_face_and_each_size_a_file(tmp_path):
    yaml = """
        name: T
        revision_marks: yes
        languages: [de]
        decks:
          main: {template: t.svg, cards: [{name: A, name_de: Ah, count: 2, back: b.svg}, {name: B, name_de: Be}]}
          wide: {size: mini landscape, template: t.svg, back: b.svg, cards: [{name: C, name_de: Ce}]}
        """
    svg = '<svg viewBox="0 0 {{ face.width }} {{ face.height }}"><text x="6" y="9" font-size="4">%s</text></svg>'
    game = write_game(tmp_path, yaml, {"t.svg": svg % "{{ name }}", "b.svg": svg % "7"})
    mini, said = pressed(game, *QUICK)
    poker = mini.with_name("cards-poker.pdf")
    assert [page.text() for page in Pdf(poker).pages] == ["7", "A", "7", "A", "", "B"]
    assert "3 cards, 1 with a blank back" in said
    back, face = Pdf(mini).pages
    assert face.size == pytest.approx((44.45 + 2 * BLEED, 63.5 + 2 * BLEED), abs=0.01)
    assert Box(0, 50, 15, 70).holds(face.box_of("C")) and Box(35, 0, 51, 20).holds(back.box_of("7"))

    whole = poker.read_bytes()
    pressed(game, *QUICK, "--only", "B")
    assert len(Pdf(poker.with_name("only-poker.pdf")).pages) == 2
    pressed(game, *QUICK)
    assert poker.read_bytes() == whole and not poker.with_name("only-poker.pdf").exists()
    write_game(tmp_path, yaml, {"translations/de.po": 'msgid "T"\nmsgstr "T"\n'})
    pressed(game, *QUICK, "--language", "de")
    assert Pdf(next(game.glob("out/*/de/press/cards-poker.pdf"))).text().split() == ["7", "Ah", "7", "Ah", "Be"]


@pytest.mark.long
def test_what_would_disappoint_is_warned_of_and_can_be_accepted(tmp_path):
    coarse = base64.b64encode(picture(np.arange(300).reshape(10, 10, 3) % 99, "PNG")).decode()
    body = f"""<rect width="60" height="30" fill="#0f0"/><path d="M5 40H50" stroke="#000" stroke-width="0.03"/>
        <clipPath id="c"><rect width="30" height="80"/></clipPath><text clip-path="url(#c)" x="1" y="50" font-size="4">Edge</text>
        <image href="data:image/png;base64,{coarse}" y="55" width="20" height="20"/>"""
    said = pressed(game := card_game(tmp_path, body), *QUICK)[1]
    for warning in ("#00ff00 will print duller", "a line of 0.09 pt", '"Edge" is 1.', "13 dpi"):
        assert said.count(warning) == 1, said
    edit(game / "game.yaml", "decks:", "accept: [{code: press-dull, about: main, reason: Meant.}]\ndecks:")
    assert "note[press-dull]" in pressed(game, *QUICK)[1]
    assert "stale-accept" not in dict(faults(game))
    assert "no problems" in pressed(card_game(tmp_path, '<rect width="60" height="30" fill="tan"/>'), *QUICK)[1]


def test_the_printers_profile_is_embedded_and_a_wrong_one_refused(tmp_path):
    game, profile = card_game(tmp_path, ""), tmp_path / "mine.icc"
    profile.write_bytes(mine := PROFILE.replace(b"ISO Coated v2", b"Our own pr\xe9ss"))
    with pikepdf.open(pressed(game, *QUICK, "--profile", profile)[0]) as pdf:
        (intent,) = pdf.Root.OutputIntents
        assert (intent.DestOutputProfile.read_bytes(), intent.OutputConditionIdentifier) == (mine, "Custom")
    screen = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for data, fault in (
        (screen, "not the ICC profile of a CMYK press"),
        (PROFILE[:9000], "damaged"),
        (PROFILE[:8] + b"\4" + PROFILE[9:], "version 4"),
    ):
        profile.write_bytes(data)
        assert fault in cardgen("export", "press", game, "--profile", profile, status=2)
    assert "can't be read" in cardgen("export", "press", game, "--profile", tmp_path / "none.icc", status=2)
