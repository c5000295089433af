"""The bundled games, built as a user would build them."""

import re
import shutil
from collections import Counter

import pytest
import yaml
from pdfs import Pdf, behind, face_at
from support import GAMES, ROOT, cardgen, copy_game, edit

RABBITS = "rabbit-apocalypse"
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
DECKS = yaml.safe_load((ROOT / "decks" / RABBITS / "game.yaml").read_text("utf-8"))["decks"]


def squeezed(text):
    return "".join(text.casefold().split())


@pytest.fixture(scope="module")
def rabbit_file(tmp_path_factory):
    out = tmp_path_factory.mktemp("rabbits")
    cardgen("build", RABBITS, "--only", "normal,events", "--out", out)
    return out / RABBITS / "cards.pdf"


@pytest.fixture(scope="module")
def rabbits(rabbit_file):
    return Pdf(rabbit_file)


def test_rabbit_apocalypse_has_85_and_30_poker_cards_each_with_its_decks_back(rabbits):
    fronts_by_back = {}
    for front, back in zip(rabbits.pages[::2], rabbits.pages[1::2], strict=True):
        assert len(front.faces) == len(back.faces)
        for face in front.faces:
            reverse = face_at(back, behind(face.trim.centre, front))
            assert face.trim.size == pytest.approx((63.5, 88.9), abs=0.1) == reverse.trim.size
            fronts_by_back.setdefault(reverse.form, []).append(squeezed(front.text(face.trim)))
    assert [len(fronts) for fronts in fronts_by_back.values()] == [85, 30]
    for fronts, deck in zip(fronts_by_back.values(), (DECKS["normal"], DECKS["events"]), strict=True):
        names = [card["name"] for card in deck["cards"] for _ in range(card.get("count", 1))]
        assert [name for name, text in zip(names, fronts, strict=True) if squeezed(name) not in text] == []


def test_rabbit_apocalypses_cards_are_under_3_mb(rabbit_file):
    assert rabbit_file.stat().st_size < 3_000_000


def test_each_face_and_each_image_is_stored_once(rabbits):
    assert len({face.form for face in rabbits.faces}) == sum(len(deck["cards"]) + 1 for deck in DECKS.values())
    images = rabbits.objects("/Subtype", "/Image")
    masks = {image.raw_get("/SMask").idnum for image in images if "/SMask" in image}
    shown = [image for image in images if image.indirect_reference.idnum not in masks]
    assert set(Counter((image._data, "/SMask" in image and image["/SMask"]._data) for image in shown).values()) == {1}


def test_rabbit_apocalypses_rules_are_searchable_and_8_pt_or_more(rabbits):
    for card in (card for deck in DECKS.values() for card in deck["cards"] if "text" in card):
        words = max(re.split(r"\{.*?\}", card["text"].replace("*", "")), key=len)
        found = next(places[0] for page in rabbits.pages[::2] if (places := page.find(words)))
        assert min(character.points for character in found) >= 8, card["name"]


@pytest.mark.long
def test_a_removed_card_fails_with_file_line_and_both_numbers_and_leaves_the_output(tmp_path, rabbit_file):
    game, out = copy_game(RABBITS, tmp_path), tmp_path / "out"
    shutil.copytree(rabbit_file.parent.parent, out)
    before = {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}
    edit(game / "game.yaml", "count: 3", "count: 2")
    line = edit(game / "game.yaml", "total: 85", "total: 85")
    said = cardgen("build", game, "--out", out, status=1)
    assert re.search(rf"game\.yaml:{line}: error\[deck-total\].* 84 .* 85 ", said)
    assert {path: path.read_bytes() for path in out.rglob("*") if path.is_file()} == before


def assert_is_fit_to_print(folder, said, paper):
    assert not re.search(r"(error|warning)\[", said)
    for name in ("cards", "boards", "tokens", "boxes", "rules"):
        pdf = Pdf(folder / f"{name}.pdf")
        assert any(page.faces for page in pdf.pages)
        assert all(sorted(page.size) == pytest.approx(PAPERS[paper], abs=0.01) for page in pdf.pages)
        assert {font["/Subtype"] for font in pdf.objects("/Type", "/Font")} == {"/Type0", "/CIDFontType2"}
        assert all("/FontFile2" in font for font in pdf.objects("/Type", "/FontDescriptor"))
    last_page = Pdf(folder / "rules.pdf").pages[-1]
    height = last_page.size[1]
    above_the_footer = [each.box.bottom for each in last_page.characters if each.box.bottom < height - 16]
    assert max(above_the_footer) > height / 3, "the rulebook ends in a page of leftovers"


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_game_builds_on_a4_with_its_fonts_embedded(built_game, game):
    assert_is_fit_to_print(*built_game(game), "a4")


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_game_builds_on_letter_with_its_fonts_embedded(game, tmp_path):
    said = cardgen("build", game, "--paper", "letter", "--dpi", 30, "--out", tmp_path)
    assert_is_fit_to_print(tmp_path / game, said, "letter")


def test_no_code_knows_a_game_by_name():
    assert len(GAMES) == 5
    names = re.compile("|".join(rf"\b{game.replace('-', '.?')}\b" for game in GAMES), re.IGNORECASE)
    assert [path for path in (ROOT / "cardgen").rglob("*.py") if names.search(path.read_text("utf-8"))] == []
