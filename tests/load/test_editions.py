"""One game in several languages."""

import json
import re

import pytest
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po
from cards import pdf_text
from support import ROOT, cardgen, diagnostics, edit, faults, write_game

from cardgen import api

GAME = """
    name: Orchard
    languages: [de]
    icons: {coin: two-coins}
    keywords: {Guard: Attack it first.}
    tables: {marks: {Beast: "#f00"}}
    decks:
      main:
        template: face.svg
        cards:
          - {name: Wolf, type: Beast, power: 2, text: "{Guard} Gain {=power} {coin}.", Name DE: Wölfin}
          - {name: Den, type: Beast, power: 1, text: "Find {card: Wolf}, and 3 more."}
    """
FACE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9" font-size="3">
<rect id="box" x="5" y="30" width="50" height="12" fill="none" stroke="{{ tables.marks[type] }}"/>
<text x="5" y="10">{{ name|upper }}{% if type == "Beast" %} ({{ type }}){% endif %}</text>
<text x="5" y="20">Roll {{ power|plural("die", "dice") }} for {{ name }}</text>
<text style="shape-inside:url(#box)">{{ text }}</text></svg>"""
GERMAN = {
    "Guard": "Wache|Wachen",
    "Attack it first.": "Greife sie zuerst an.",
    "Beast": "Tier",
    "Den": "Bau",
    "Roll {1} for {2}": "Für {2}: {1}",
    "{Guard} Gain {=power} {coin}.": "{Guard} Nimm {=power} {coin}.",
    "Find {card: Wolf}, and 3 more.": "Suche {card: Wolf} und 3 weitere.",
}


def fill(game, language, words):
    path = game / f"translations/{language}.po"
    text = path.read_text("utf-8")
    for source, translation in words.items():
        assert f'msgid "{source}"\nmsgstr ""' in text
        text = text.replace(f'msgid "{source}"\nmsgstr ""', f'msgid "{source}"\nmsgstr "{translation}"')
    path.write_text(text, "utf-8")


@pytest.fixture
def game(tmp_path):
    folder = write_game(tmp_path / "g", GAME, {"face.svg": FACE})
    cardgen("translate", folder, "de")
    fill(folder, "de", GERMAN)
    edit(folder / "translations/de.po", 'msgstr[0] ""\nmsgstr[1] ""', 'msgstr[0] "{n} Wurf"\nmsgstr[1] "{n} Würfe"')
    return folder


def built(game, *flags, name="de/cards.pdf", status=0):
    cardgen("build", game, "--out", game.parent / "o", *flags, status=status)
    return pdf_text(game.parent / "o/g" / name)


def test_an_edition_prints_every_word_in_its_language_and_keeps_the_templates_logic(game):
    assert faults(game) == []
    text = built(game, "--language", "DE")
    for words in (
        "WÖLFIN (Tier)",
        "Für Wölfin: 2 Würfe",
        "Für Bau: 1 Wurf",
        "Wache (Greife sie zuerst an.) Nimm 2",
        "Suche Wölfin und 3",
        "Hauptstapel · Seite 1 von 1",
    ):
        assert words in text
    assert "Roll 2 dice for Wolf" in built(game, name="cards.pdf")


def test_a_changed_translation_is_printed_despite_the_cache(game):
    built(game, "--language", "de")
    edit(game / "translations/de.po", "Tier", "Bestie")
    assert "(Bestie)" in built(game, "--language", "de")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Nimm {=power} {coin}.", "Nimm {=power}.", "translation-differs"),
        ("{Guard} Nimm", "Nimm", "translation-differs"),
        ("Nimm {=power}", "Nimm 2", "translation-differs"),
        ("und 3 weitere", "und 4 weitere", "translation-differs"),
        ("und 3 weitere", "und 3" + " weitere" * 40, "text-overflow"),
        ("und 3 weitere", "und 3 漢", "missing-glyph"),
        ('3 weitere."', "3 weitere.", "po-syntax"),
    ],
)
def test_a_slip_in_a_translation_is_an_error_at_its_entry(game, old, new, code):
    line = edit(game / "translations/de.po", old, new)
    found = next(each for each in diagnostics(game) if each["code"] == code and each["severity"] == "error")
    assert found["file"].endswith("de.po") and line - 4 <= found["line"] <= line
    cardgen("build", game, "--out", game.parent / "o")


def test_a_gap_stops_the_edition_unless_it_is_forced_and_is_then_flagged(game):
    edit(game / "translations/de.po", "Suche {card: Wolf} und 3 weitere.", "")
    assert faults(game) == [("missing-translation", 11)]
    cardgen("build", game, "--language", "de", "--out", game.parent / "o", status=1)
    assert built(game, "--language", "de", "--force").count("DRAFT: missing-translation") == 1


@pytest.mark.long
def test_a_changed_source_is_noticed_and_updating_loses_nothing(game):
    po = game / "translations/de.po"
    edit(po, 'msgid "Den"', 'msgid "Old"\nmsgstr "Alt"\n\n# Ask Kim\nmsgid "Den"')
    edit(game / "game.yaml", "and 3 more", "and 3 others")
    edit(game / "game.yaml", "{name: Wolf,", "{name: Wolf, id: w,")
    for _ in range(2):
        assert [code for code, _ in faults(game)] == ["stale-translation"]
        cardgen("translate", game, "de")
    with po.open("rb") as file:
        catalogue = read_po(file)
    stale = catalogue["Find {card: Wolf}, and 3 others."]
    assert stale.fuzzy and stale.string.startswith("Suche") and "Ask Kim" in po.read_text("utf-8")
    assert catalogue.obsolete["Old"].string == "Alt"
    po.write_text(re.sub(r"#, fuzzy\n", "", po.read_text("utf-8")), "utf-8")
    assert faults(game) == []


def test_a_column_whose_source_has_changed_is_noticed(game):
    edit(game / "game.yaml", "{name: Wolf,", "{name: Wolf, id: w,")
    cardgen("translate", game, "de")
    edit(game / "game.yaml", "{name: Wolf,", "{name: Grey Wolf,")
    assert ("stale-translation", 10) in faults(game)
    edit(game / "game.yaml", "Wölfin", "Grauwölfin")
    assert "stale-translation" not in dict(faults(game))


@pytest.mark.long
def test_a_spreadsheet_with_columns_needs_no_po_file(tmp_path):
    rows = "Title,Qty,Rules Text,title_fr,Rules Text (FR)\nSmith,1,Draw 1.,Forgeron,Piochez 1.\n"
    write_game(tmp_path, "", {"book.csv": rows})
    cardgen("new", game := tmp_path / "g", "--from", tmp_path / "book.csv")
    text = built(game, "--language", "fr", name="fr/cards.pdf")
    assert "Forgeron" in text and "Piochez 1." in text and "Smith" not in text and "page 1 sur" in text
    assert "Forgeron" not in built(game, name="cards.pdf")


@pytest.mark.long
def test_the_rulebook_is_its_own_file_with_values_and_cardgens_words_translated(game):
    (game / "rules.md").write_text("Play {{ cards.Den.name }}.")
    assert "missing-translation" in dict(faults(game))
    (game / "rules.de.md").write_text(
        'Spiele {{ cards.Den.name }} mit {{ 2|plural("Karte", "Karten") }}.\n\n{{ glossary() }}'
    )
    cardgen("translate", game, "de")
    text = built(game, "--language", "de", name="de/rules.pdf")
    assert all(
        words in text for words in ("Spiele Bau mit 2 Karten.", "Wache: Greife", "Spielmaterial", "Das ist 1 Bogen")
    )
    edit(game / "rules.md", "Play", "Never play")
    assert [code for code, _ in faults(game)] == ["stale-translation"]


def test_a_game_supplies_cardgens_words_and_plurals_in_any_other_language(game):
    edit(game / "game.yaml", "[de]", "[pl]")
    cardgen("translate", game, "pl")
    assert "own-words" in dict(faults(game))
    fill(game, "pl", {"page {n} of {total}": "strona {n} z {total}"})
    forms = "".join(f'msgstr[{n}] "{{n}} {word}"\n' for n, word in enumerate(("kostka", "kostki", "kostek")))
    edit(game / "translations/pl.po", 'msgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""\n', forms)
    edit(game / "game.yaml", "power: 1", "power: 5")
    text = built(game, "--language", "pl", "--force", name="pl/cards.pdf")
    assert all(words in text for words in ("strona 1 z 1", "2 kostki", "5 kostek"))


def test_each_edition_has_its_own_exports_and_print_record(game):
    out = "--out", game.parent / "o"
    cardgen("printed", game, *out)
    cardgen("printed", game, "--language", "de", *out)
    edit(game / "translations/de.po", "Suche", "Finde")
    assert "Nothing has changed" in cardgen("diff", game, *out) and "changed" in cardgen(
        "diff", game, "--language", "de", *out
    )
    cardgen("export", "tts", game, "--language", "de", *out)
    saved = json.loads(next(game.parent.glob("o/g/de/tts/*.json")).read_text("utf-8"))
    assert {card["Nickname"] for card in saved["ObjectStates"][0]["ContainedObjects"]} == {"Wölfin", "Bau"}
    assert "has no edition" in cardgen("build", game, "--language", "fr", *out, status=2)


def test_the_built_in_languages_have_every_phrase_that_cardgen_says():
    sources = [*ROOT.glob("cardgen/**/*.py"), *ROOT.glob("templates/**/*.md"), *ROOT.glob("templates/*.svg")]
    said = {found[1] for path in sources for found in re.findall(r"""say\(\s*(["'])(.+?)\1""", path.read_text("utf-8"))}
    assert len(said) > 25
    for language in ("de", "fr", "es"):
        with (ROOT / f"templates/translations/{language}.po").open("rb") as file:
            catalogue = read_po(file)
        assert {phrase for phrase in said if not catalogue.get(phrase)} == set()


def test_joined_words_are_one_phrase_whatever_their_numbers_and_an_icons_name_is_not_translated(game):
    joined = '<text x="5" y="60">{{ "Stage " ~ face.number }}</text><text x="5" y="70">{{ "{" ~ art ~ "}" }}</text>'
    edit(game / "face.svg", "</svg>", f"{joined}</svg>")
    edit(game / "game.yaml", "template: face.svg", "template: face.svg\n    defaults: {art: shield}")
    cardgen("translate", game, "de")
    assert "shield" not in (game / "translations/de.po").read_text("utf-8")
    fill(game, "de", {"Stage {1}": "{1}. Runde"})
    assert "2. Runde" in built(game, "--language", "de")


def test_a_fault_is_shown_on_the_line_of_the_translation(game):
    line = edit(game / "translations/de.po", "und 3 weitere", "und 4 weitere")
    assert faults(game) == [("translation-differs", line)]


@pytest.mark.long
def test_fight_to_the_finish_is_complete_in_german(tmp_path):
    said = cardgen("build", "fight-to-the-finish", "--language", "de", "--dpi", 30, "--out", tmp_path)
    assert not re.search(r"(error|warning)\[", said)
    for name, words in {
        "cards": "Du wirst getroffen.",
        "boards": "Kung-Fu-Griff abgeben oder 3 Züge aussetzen.",
        "tokens": "PAUSE",
        "boxes": "20 Aktionskarten, 12 Bonuskarten",
        "rules": "Blaze hat noch 2 Lebenspunkte",
    }.items():
        text = " ".join(pdf_text(tmp_path / f"fight-to-the-finish/de/{name}.pdf").split())
        assert words in text and not re.search(r"(?i)\b(attacker|throw|damage|obstacle|players)\b(?! 2)", text), name


@pytest.mark.long
def test_a_translators_words_outlast_a_translation_beside_the_card(game):
    po = game / "translations/de.po"
    line = edit(po, 'msgstr "Wölfin"', 'msgstr "Die Wölfin"')
    before = po.read_bytes()
    assert faults(game) == [("two-translations", line)]
    for _ in range(2):
        cardgen("translate", game, "de")
    with po.open("rb") as file:
        assert read_po(file)["Wolf"].user_comments == ["Not printed: Die Wölfin"]
    assert before in [copy.read_bytes() for copy in game.glob("kept/translations/*.po")] and faults(game) == []


def test_one_word_in_two_fields_has_two_translations(tmp_path):
    game = write_game(tmp_path / "g", "name: T\nlanguages: [de]\ndecks: {main: [{name: Light, weight: Light}]}")
    cardgen("translate", game, "de")
    edit(
        game / "translations/de.po",
        'msgctxt "weight"\nmsgid "Light"\nmsgstr ""',
        'msgctxt "weight"\nmsgid "Light"\nmsgstr "Leicht"',
    )
    fill(game, "de", {"Light": "Licht", "weight": "Gewicht"})
    cardgen("translate", game, "de")
    assert {"Licht", "Leicht"} <= set(built(game, "--language", "de").split())


def test_portugal_has_its_own_plurals_even_in_a_file_that_has_brazils(game):
    edit(game / "game.yaml", "[de]", "[pt-PT]")
    edit(game / "game.yaml", "power: 1", "power: 0")
    cardgen("translate", game, "pt-PT")
    po = game / "translations/pt-PT.po"
    forms = "".join(f'msgstr[{n}] "{{n}} {word}"\n' for n, word in enumerate(("dado", "de dados", "dados")))
    edit(po, 'msgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""\n', forms)
    assert "0 dados" in built(game, "--language", "pt-PT", "--force", name="pt-PT/cards.pdf")
    po.write_text(re.sub(r"Plural-Forms: .*;", f"Plural-Forms: {get_plural('pt')}", po.read_text("utf-8")), "utf-8")
    assert "0 dados" in built(game, "--language", "pt-PT", "--force", name="pt-PT/cards.pdf")


def test_an_edit_in_a_language_goes_to_its_translation_and_changes_no_other_byte(game):
    yaml, po = game / "game.yaml", game / "translations/de.po"
    edit(po, 'msgid "Den"', '#, fuzzy\nmsgid "Den"')
    before = yaml.read_text("utf-8"), po.read_text("utf-8")
    api.edit(game, "main", "Den", {"name": 'Die "Höhle"', "power": 4}, language="de")
    api.edit(game, "main", "Wolf", {"name": "Wolfin"}, language="DE")
    assert yaml.read_text("utf-8") == before[0].replace("power: 1", "power: 4").replace("Wölfin", "Wolfin")
    assert po.read_text("utf-8") == before[1].replace("#, fuzzy\n", "").replace('"Bau"', r'"Die \"Höhle\""')
    with pytest.raises(api.CardgenError, match="no flavor to translate"):
        api.edit(game, "main", "Den", {"flavor": "Dunkel."}, language="de")


def test_an_edit_in_a_language_starts_its_po_file(tmp_path):
    game = write_game(tmp_path / "g", yaml := "name: T\nlanguages: [de]\ndecks: {main: [{name: Light, type: Light}]}")
    api.edit(game, "main", "Light", {"name": "Licht", "type": "Leicht"}, language="de")
    assert (game / "game.yaml").read_text() == yaml
    assert {"licht", "leicht"} <= set(built(game, "--language", "de").casefold().split())
