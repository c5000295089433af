"""`api.rename` and `api.replace`: every use changes, and nothing else does."""

import json

import openpyxl
import pytest
from PIL import Image
from support import cardgen, contents_of, copy_game, faults, sweep, write_game
from workbooks import save

from cardgen import api
from cardgen.commands.changing import drawn_in
from cardgen.commands.translating import phrases_of, translate_phrase
from cardgen.load.edits.editor import Editor
from cardgen.load.edits.finding import Search, find, replace
from cardgen.load.edits.renaming import plan_rename, rename

# «kind:word» marks a use that a rename of that kind must change. The same words stand unmarked where they must stay.
FILES = {
    "game.yaml": """\
name: Raid
languages: [de]
icons:
  «icon:gold»: {icon: two-coins, color: gold}
keywords:
  «keyword:Guard»: {reminder: "Pay {n} {«icon:gold»}.", icon: «icon:gold»}
tables:
  limits: {power: 9}
  notes: {«card:Orc»: 1, Orc Chief: 2}
cards:
  - name: «card:Orc»   # the first
    type: Guard
    «field:power»: 2
    art: «icon:gold»
    text: "{«keyword:Guard» 1} Deal {=«field:power»}."
  - name: Orc Chief
    «field:power»: 3
    needs: [«card:Orc»]
    text: >-
      Each {card: «card:Orc»} has «keyword:Guard».
      An Orc takes 1 {«icon:gold»}, or gold.
    flavor: Guard the power.
decks:
  «deck:main»:
    name: Raiders
    template: face.svg
    list: {«card:Orc»: 2, Orc Chief: 1}
    expect: {name: {«card:Orc»: 2}, «field:power»: {3: 1}}
boxes:
  tuck: {holds: «deck:main», shows: [«card:Orc»]}
checks:
  - {field: «field:power», in: «deck:main», max: 9}
  - {rule: "«field:power» < tables.limits.power", where: {name: «card:Orc»}}
  - {needs: needs}
""",
    "face.svg": """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9" font-size="3" id="power">
  {% macro badge(power) %}<text x="9" y="20">{{ power }}</text>{% endmacro %}
  {{ badge(power=«field:power») }}
  <text x="9" y="30" data-if="«field:power» > 2">{{ card["«field:power»"] + tables.limits.power }}</text>
  <text x="9" y="40">{{ tables.notes[name] }} {{ 1 if name == "«card:Orc»" }} {«icon:gold»}</text>
  <image href="«icon:gold»" x="40" y="9" width="9" height="9"/>
  <text x="9" y="50" style="inline-size:45">{{ text }}</text>
</svg>
""",
    "rules.md": """\
Take {{ game.decks.«deck:main».total }} cards for the main game.
{{ cards["«card:Orc»"].«field:power» }} is the power of an Orc with «keyword:Guard».
""",
    "rules.de.md": """\
Nimm {{ game.decks["«deck:main»"].total }} Karten. {card: «card:Orc»} hat Wache und {«icon:gold»}.
""",
    "translations/de.po": """\
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "Raid"
msgstr "Raubzug"

msgid "Raiders"
msgstr "Räuber"

msgid "«card:Orc»"
msgstr "Ork"

msgid "Orc Chief"
msgstr "Häuptling"

msgid "Pay {n} {«icon:gold»}."
msgstr "Zahle {n} {«icon:gold»}."

msgid "{«keyword:Guard» 1} Deal {=«field:power»}."
msgstr "{«keyword:Guard» 1} Füge {=«field:power»} zu."

msgid "Each {card: «card:Orc»} has «keyword:Guard». An Orc takes 1 {«icon:gold»}, or gold."
msgstr "Jeder {card: «card:Orc»} hat Wache. Er nimmt 1 {«icon:gold»}."

msgid "Guard"
msgstr "Wache"
""",
    "play.py": 'def act(card):\n    return card.name == "Orc" and card.fields["power"]\n',
}
NAMES = {"card": ("Orc", "Troll"), "keyword": ("Guard", "Shield"), "field": ("power", "might")}
NAMES |= {"icon": ("gold", "coin"), "deck": ("main", "horde")}


def files_with(renamed=""):
    files = dict(FILES)
    for name in files:
        for kind, (old, new) in NAMES.items():
            files[name] = files[name].replace(f"«{kind}:{old}»", new if kind == renamed else old)
    if renamed == "keyword":
        # Guard is still a type, which keeps its own entry.
        files["translations/de.po"] += '\nmsgid "Shield"\nmsgstr "Wache"\n'
    return {name: text.encode() for name, text in files.items()}


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path, b"", files_with())


@pytest.mark.long
@pytest.mark.parametrize("kind", NAMES)
def test_a_rename_changes_each_use_and_no_other_byte(game, kind):
    result = api.rename(game, kind, *NAMES[kind])
    assert contents_of(game) == files_with(kind)
    assert [found.code for found in result.diagnostics if found.severity == "error"] == []


def test_a_preview_lists_uses_mentions_and_lines_of_code_and_changes_nothing(game):
    result = api.rename(game, "card", "orc", "Troll", preview=True)
    places = {
        group: [(each["file"].rpartition("/")[2], each["line"]) for each in found]
        for group, found in result.data.items()
    }
    assert len(places["uses"]) == 12 and ("face.svg", 5) in places["uses"]
    assert places["mentions"] == [("game.yaml", 19), ("rules.md", 2)] and places["in_code"] == [("play.py", 2)]
    assert "play.py:2" in str(result) and contents_of(game) == files_with()


@pytest.mark.long
def test_mentions_change_when_they_are_asked_for(game):
    api.rename(game, "card", "Orc", "Troll", mentions=True)
    assert "An Troll takes" in api.load(game).decks["main"].cards[1].fields["text"]
    assert "of an Troll with" in (game / "rules.md").read_text() and "Orc Chief" in (game / "game.yaml").read_text()
    assert faults(game) == []


def test_a_decks_name_in_the_middle_of_a_sentence_stays_small(tmp_path):
    game = write_game(tmp_path, "name: T\ndecks: {cargo: [{name: Ant, text: Carry 3 cargo. Cargo is heavy.}]}")
    api.rename(game, "deck", "cargo", "Goods", mentions=True)
    assert "Carry 3 goods. Goods is heavy." in (game / "game.yaml").read_text()


def test_changing_a_name_carries_its_uses_along(game):
    api.edit(game, "main", "Orc", {"name": "Troll"})
    assert contents_of(game) == files_with("card")


@pytest.mark.parametrize(
    ("kind", "old", "new", "said"),
    [
        ("card", "Orc", "orc chief", "already"),
        ("card", "Ork", "Troll", "no card"),
        ("field", "power", "needs", "already"),
        ("field", "name", "title", "knows what"),
        ("icon", "hearts", "life", "no icon of its own"),
        ("deck", "main", "limits", "already"),
        ("keyword", "Guard", "{x}", "can't be a name"),
        ("table", "notes", "x", "can't be renamed"),
    ],
)
def test_a_wrong_rename_is_refused_and_changes_nothing(game, kind, old, new, said):
    with pytest.raises(api.CardgenError, match=said):
        api.rename(game, kind, old, new)
    assert contents_of(game) == files_with()


@pytest.mark.parametrize("use", ['{{ card["pow" ~ "er"] }}', '{{ card.get("pow" ~ "er", 0) }}'])
def test_a_use_that_cannot_be_found_stops_the_rename(tmp_path, use):
    face = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9"><text x="9" y="30">{use}</text></svg>'
    game = write_game(tmp_path, "name: T\ndecks: {main: {template: f.svg, cards: [{power: 1}]}}", {"f.svg": face})
    before = contents_of(game)
    with pytest.raises(api.CardgenError, match="nothing was changed"):
        api.rename(game, "field", "power", "might")
    assert contents_of(game) == before


@pytest.mark.long
def test_a_name_of_several_words_is_written_so_that_jinja_reads_it(game):
    api.rename(game, "deck", "main", "war-band")
    api.rename(game, "card", "Orc", 'Grim "Jaws" & Co')
    api.rename(game, "field", "power", "Hit Points")
    assert 'game.decks["war-band"].total' in (game / "rules.md").read_text() and faults(game) == []
    assert api.load(game).decks["war-band"].cards[0].fields["hit_points"] == "2"


@pytest.mark.parametrize("file", ["c.csv", "c.xlsx"])
def test_a_column_is_renamed_with_its_translation_and_its_setting(tmp_path, file):
    rows = [("Name", "Effect", "Hit Points", "Hit Points DE"), ("Orc", "Has {=hit points}.", "two", "zwei")]
    game = write_game(
        tmp_path, f"name: T\nlanguages: [de]\ndecks:\n  main:\n    source: {file}\n    show: [Hit Points]\n"
    )
    (game / "c.csv").write_text("".join(",".join(row) + "\n" for row in rows))
    save(game / "c.xlsx", {"Cards": rows})
    api.rename(game, "field", "hit_points", "Life")
    api.rename(game, "field", "Effect", "What it does")
    fields = {"name": "Orc", "text": "Has {=Life}.", "life": "two", "life_de": "zwei"}
    assert api.load(game).decks["main"].cards[0].fields == fields
    assert (game / "game.yaml").read_text().endswith("show: [Life]\n    columns:\n      text: What it does\n")
    if file == "c.xlsx":
        assert next(openpyxl.load_workbook(game / file).active.values) == ("Name", "What it does", "Life", "Life DE")


@pytest.mark.parametrize("setting", ['defaults: {art: "art/{=name}.png"}', "art_folder: art"])
def test_a_picture_that_is_named_after_its_card_follows_it(tmp_path, setting):
    game = write_game(tmp_path, f"name: T\ndecks: {{main: {{{setting}, cards: [Orc]}}}}")
    (game / "art").mkdir()
    Image.new("RGB", (900, 900), "red").save(game / "art/Orc.png")
    api.rename(game, "card", "Orc", "Troll")
    assert [file.name for file in (game / "art").iterdir()] == ["Troll.png"]
    api.edit(game, "main", "Troll", {"name": "Ogre"})
    assert api.load(game).decks["main"].cards[0].fields["art"] in ("art/Ogre.png", "art/{=name}.png")
    assert [file.name for file in (game / "art").iterdir()] == ["Ogre.png"]


def test_one_of_several_cards_of_a_name_is_renamed_alone(tmp_path):
    game = write_game(tmp_path, "name: T\ndecks: {main: [Orc, Orc, {name: X, text: '{card: Orc}'}]}")
    editor = Editor(game / "game.yaml")
    rename(editor, plan_rename(editor, "card", "Orc", "Troll", editor.game.decks[0].designs[1].key))
    editor.save()
    assert "[Orc, Troll, {name: X, text: '{card: Orc}'}]" in (game / "game.yaml").read_text()


@pytest.mark.parametrize(
    ("name", "kind", "old", "new"),
    sweep(
        [
            ("eaters", "card", "Merge Orbs", "Blend Stones"),
            ("eaters", "keyword", "Wither", "Shrivel"),
            ("alien-hunter", "field", "strength", "might"),
            ("fight-to-the-finish", "card", "Throw", "Toss"),
            ("rabbit-apocalypse", "deck", "events", "omens"),
        ]
    ),
)
def test_a_rename_in_a_bundled_game_and_back_leaves_its_bytes(tmp_path, name, kind, old, new):
    game = copy_game(name, tmp_path)
    original, editor = contents_of(game), Editor(game / "game.yaml")
    plan = plan_rename(editor, kind, old, new)
    rename(editor, plan)
    assert len(plan.uses) > 2 and editor.changes.changed
    rename(editor, plan_rename(editor, kind, new, old))
    editor.save()
    assert contents_of(game) == original


WORDS = {
    "game.yaml": """\
name: «Orc» Wars
icons: {orc: orc-head}
keywords:
  «Orc» Rage: Each «orc» attacks.
tables:
  tips: {first: "Feed the «orc».", picture: orc.png}
cards:
  - {name: «Orc», art: orc, orc: 1, notes: An orc idea, text: "«ORC»! {orc} {=orc} {«Orc» Rage} <b>«orc»</b> forcing orc.png"}
  - {name: Elf, type: «Orc», text: "{card: «Orc»}"}
decks:
  orc: {template: face.svg, list: {«Orc»: 1, Elf: 1}, expect: {type: {«Orc»: 1}}}
""",
    "face.svg": """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9" font-size="3"><!-- orc -->
  <text id="orc" x="9" y="20">An <tspan class="orc">«orc»</tspan> {{ orc }} {{ "!" if type == "«Orc»" }}</text>
</svg>
""",
    "rules.md": "# «Orc»\r\n\r\n[An «orc»](https://orc.example/orc) {{ cards['«Orc»'].orc }} {# orc #} <!-- orc -->\r\n",
}


def test_replace_reaches_all_of_the_words_and_only_those(tmp_path):
    def files(*words):
        pairs = list(zip(("«orc»", "«Orc»", "«ORC»"), words, strict=True))
        texts = dict(WORDS)
        for old, new in pairs:
            texts = {name: text.replace(old, new) for name, text in texts.items()}
        return {name: text.encode() for name, text in texts.items()}

    game = write_game(tmp_path, b"", files("orc", "Orc", "ORC"))
    api.replace(game, "orc", "troll")
    assert contents_of(game) == files("troll", "Troll", "TROLL")


@pytest.mark.parametrize(
    ("typed", "search", "after"),
    [
        ("Draw\u00a0two.", Search("draw two", "take one"), "Take\u00a0one."),
        ("> to draw\n> two cards", Search("draw two", "take one"), "> to take\n> one cards"),
        ("The Giant’s club", Search("Giant's", "Ogre’s"), "The Ogre’s club"),
        ("Cafe\u0301 and cafe", Search("café", "inn"), "Inn and cafe"),
        ("Cafe\u0301 and cafe", Search("cafe", "inn"), "Cafe\u0301 and inn"),
        ("Orc orcs", Search("orc", "elf", match_case=True, whole_words=False), "Orc elfs"),
        ("Pay 1", Search("pay", "{{ 7 }} \\1"), '{{ "{{" }} 7 }} \\1 1'),
    ],
)
def test_words_are_found_however_they_were_typed(tmp_path, typed, search, after):
    game = write_game(tmp_path, "name: T\ndecks: {main: [A]}", {"rules.md": typed.encode()})
    editor = Editor(game / "game.yaml")
    replace(editor, find(editor, search))
    editor.save()
    assert (game / "rules.md").read_bytes().decode() == after


@pytest.mark.long
def test_a_translation_whose_source_is_reworded_is_kept_and_marked_as_stale(game):
    result = api.replace(game, "deal", "inflict")
    assert [found.code for found in result.diagnostics] == ["stale-translation"]
    assert (
        '#, fuzzy\nmsgid "{Guard 1} Inflict {=power}."\nmsgstr "{Guard 1} Füge'
        in (game / "translations/de.po").read_text()
    )


def test_words_in_a_formula_are_listed_with_the_reason_and_stop_a_replace(tmp_path):
    book = save(tmp_path / "c.xlsx", {"Cards": [("Name", "Text", "Notes"), ("Orc", "An orc", "=A2")]})
    found = api.replace(book, "orc", "elf", preview=True).data["uses"]
    assert ["formula in cell C2" in each["why_not"] for each in found] == [True, False]
    with pytest.raises(api.CardgenError, match="formula in cell C2"):
        api.replace(book, "orc", "elf")


@pytest.mark.long
def test_each_phrase_of_an_edition_is_listed_with_its_state_and_can_be_written(game):
    def phrases():
        drawn = drawn_in("de", game / "game.yaml", Editor(game / "game.yaml").game)
        return {phrase.source: phrase for phrase in phrases_of(drawn)}

    api.replace(game, "deal", "inflict")
    api.configure(game, ["keywords", "Guard", "reminder"], "Spend {n} {gold}.")
    before = phrases()
    stale, missing = before["{Guard 1} Inflict {=power}."], before["Spend {n} {gold}."]
    assert (before["Orc"].state, before["Orc"].translation, before["Orc"].cards[0].handle) == ("done", "Ork", "orc")
    assert (stale.state, stale.field, missing.state, missing.cards) == ("stale", "text", "missing", ())
    editor = Editor(game / "game.yaml")
    translate_phrase(editor, "de", stale, stale.translation)
    translate_phrase(editor, "de", missing, "Gib {n} {gold} aus.")
    translate_phrase(editor, "de", before["Orc"], "Grünhaut")
    editor.save()
    assert {phrase.state for phrase in phrases().values()} == {"done"} and faults(game) == []
    assert phrases()["Orc"].translation == "Grünhaut"


def sides_of(game):
    """What each card looks like, as a print record has it."""
    cardgen("printed", game, "--out", game.parent / "out")
    designs = json.loads((game / "printed.json").read_text())["designs"]
    return {design["name"]: (design["front"], design["back"]) for design in designs}


@pytest.mark.long
def test_a_renamed_deck_keeps_the_general_back_and_has_nothing_to_reprint(tmp_path):
    settings = "name: T\ndecks:\n  main:\n    back: back.svg\n    cards: [Orc]\n"
    settings += "  omens:\n    name: Omens\n    back: back.svg\n    cards: [Fog]\n"
    game = write_game(tmp_path / "g", settings)
    before = sides_of(game)
    for old, new in (("main", "Market"), ("Market", "Bazaar"), ("omens", "signs")):
        assert not api.rename(game, "deck", old, new).diagnostics
    assert "Nothing has changed" in cardgen("diff", game, "--out", tmp_path / "out")
    assert sides_of(game) == before
    api.rename(game, "deck", "Bazaar", "main")
    api.rename(game, "deck", "signs", "omens")
    assert (game / "game.yaml").read_text() == settings


def deck_with_back(folder, jinja, key="main"):
    back = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88"><text y="40">{{{{ {jinja} }}}}</text></svg>'
    return write_game(folder, f"name: T\ndecks:\n  {key}:\n    back: b.svg\n    cards: [Orc]\n", {"b.svg": back})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('deck.key|lower == "main"', 'deck.key|lower == "market"'),
        ('"MAIN" == deck.key|upper', '"MARKET" == deck.key|upper'),
        ('deck.key.lower() in ("x", "main")', 'deck.key.lower() in ("x", "market")'),
        ('name|lower == "x" or deck.key == "Main"', 'name|lower == "x" or deck.key == "Market"'),
        ("noise(face.deck.key|lower)", "noise(face.deck.first_key|lower)"),
    ],
)
def test_what_a_template_works_out_from_a_key_stays_as_it_was(tmp_path, before, after):
    game = deck_with_back(tmp_path, before, "Main")
    assert not api.rename(game, "deck", "Main", "Market").diagnostics
    assert after in (game / "b.svg").read_text()


def test_a_rename_that_would_change_a_face_is_refused_with_the_cause(tmp_path):
    game = deck_with_back(tmp_path, "deck.key|length")
    before = contents_of(game)
    with pytest.raises(api.CardgenError, match='the back of "Orc" would no longer look the same'):
        api.rename(game, "deck", "main", "Market")
    assert contents_of(game) == before


def test_backs_that_print_the_new_name_are_told_of_and_are_changes_of_the_same_cards(tmp_path):
    game = deck_with_back(tmp_path / "g", "deck.name")
    sides_of(game)
    [note] = api.rename(game, "deck", "main", "Market").diagnostics
    assert note.code == "name-on-faces" and '"Main" has changed on 1 back' in note.message
    told = cardgen("diff", game, "--out", tmp_path / "out")
    assert 'changed "Orc" (Market)' in told and "its back looks different" in told and "removed" not in told
