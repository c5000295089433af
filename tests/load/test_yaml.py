import pytest
from cards import built_text
from support import INPUTS, cardgen, diagnostics, faults, write_game

from cardgen.api import CardgenError, load

HEAD = "name: Test\ndecks:\n  main:\n    cards:\n      - name: Ace\n"


def with_line(folder, line):
    return write_game(folder, f"{HEAD}        {line}\n")


def test_values_print_as_typed(tmp_path):
    assert diagnostics(INPUTS / "as-typed.yaml") == []
    text = built_text(INPUTS / "as-typed.yaml", tmp_path)
    for typed in (
        *("No", "+1", "007", "Null", "1.10", "Salt & <pepper> if x<y, 2*3 at 10:30:45"),
        *("{{ 7*7 }} and {% raw %} stay as they are", "It’s “quoted” – Żółć, Ωμέγα, Жук ♥ ★ → €5"),
    ):
        assert typed in text
    assert "rabbit" not in text


def test_all_slips_come_in_one_run():
    found = diagnostics(INPUTS / "slips.yaml")
    assert [(d["line"], d["code"]) for d in found] == [
        *((6, "swallowed-text"), (7, "swallowed-text"), (10, "duplicate-key")),
        *((12, "misspelt-count"), (13, "unknown-icon")),
    ]
    assert '"rabbit"' in found[-1]["hint"] and "Gale" in found[-1]["message"]


def test_a_colon_is_blamed_and_the_line_corrected():
    (found,) = diagnostics(INPUTS / "unquoted.yaml")
    assert found["line"] == 6 and "colon" in found["message"]
    assert 'text: "Choose one: draw a card, or gain 2 coins."' in found["hint"]


@pytest.mark.parametrize(
    "typed",
    [
        "*Fast* attack",
        "**Bold** move",
        "{rabbit} eats",
        '"Run!" he said',
        "&more of it",
        "!bang now",
        "@home",
        "- 1",
        "[A] go",
    ],
)
def test_the_corrected_line_gives_back_the_text(tmp_path, typed):
    (found,) = diagnostics(with_line(tmp_path, f"text: {typed}"))
    assert (found["severity"], found["line"]) == ("error", 6)
    game = load(with_line(tmp_path, found["hint"].removeprefix("add quotes: ")))
    assert game.decks["main"].cards[0].fields["text"] == typed


def test_several_syntax_errors_come_together(tmp_path):
    game = write_game(
        tmp_path, f"{HEAD}        text: One: two\n      - name: Two\n        text: *bold\n        count: x\n"
    )
    assert faults(game) == [("yaml-syntax", 6), ("yaml-syntax", 8), ("bad-count", 9)]


def test_a_comma_that_cuts_text_in_braces_is_an_error(tmp_path):
    game = write_game(tmp_path, f"{HEAD}      - {{name: B, text: Draw 2, then discard}}\n")
    assert faults(game) == [("swallowed-text", 6)]


def test_anchors_merges_comments_and_other_spellings(tmp_path):
    game = load(
        write_game(
            tmp_path,
            """
            Name: Test
            x-common: &common {type: ally, cost: 1}
            decks:
              main:
                cards:
                  - <<: *common
                    Name: Ace  # a comment
                    cost: 2
                    Qty: 3
                    colour: red
                    text: {rabbit}
                  - Just a name
            """,
        )
    )
    ace, bare = game.decks["main"].cards
    assert ace.fields == {"name": "Ace", "cost": "2", "count": "3", "color": "red", "text": "{rabbit}", "type": "ally"}
    assert (ace.count, bare.name, bare.count) == (3, "Just a name", 1)


def test_near_misses_get_a_suggestion(tmp_path):
    game = write_game(tmp_path, f"{HEAD}        txet: Hello\n    templte: x.svg\n")
    assert [(d["code"], d["line"], d["hint"]) for d in diagnostics(game)] == [
        ("near-miss-field", 6, 'did you mean "text"?'),
        ("unknown-key", 7, 'did you mean "template"?'),
    ]


def test_each_pools_and_includes(tmp_path):
    more = (
        "cards:\n  - {name: Orb, type: magic}\ntables:\n  armies: {Red: {side: a, count: 3}, Hive: {side: b, count: 6}}"
    )
    yaml = """
        name: Test
        include: more.yaml
        tables:
          units: [{name: Tank, side: a}, {name: Jeep, side: a}, {name: Bug, side: b}]
        decks:
          main: {list: {Orb: 2}}
        tokens:
          counters: {items: [{each: {unit: units, army: armies}, match: side}]}
        """
    game = load(write_game(tmp_path, yaml, {"more.yaml": more}))
    assert [(card.name, card.count) for card in game.decks["main"].cards] == [("Orb", 2)]
    counters = [(token.name, token.fields["army"]["name"], token.count) for token in game.tokens["counters"].cards]
    assert counters == [("Tank", "Red", 3), ("Jeep", "Red", 3), ("Bug", "Hive", 6)]


def test_load_raises_with_the_diagnostics():
    with pytest.raises(CardgenError) as raised:
        load(INPUTS / "slips.yaml")
    assert [found.line for found in raised.value.diagnostics] == [6, 7, 10]


def test_the_text_form_quotes_the_line():
    output = cardgen("check", INPUTS / "slips.yaml", status=1)
    assert 'slips.yaml:10: error[duplicate-key]: "cost" is given twice\n  10 | cost: 3\n  hint:' in output


def test_a_fence_round_pasted_text_is_named(tmp_path):
    found = diagnostics(write_game(tmp_path, "```yaml\nname: T\ndecks: {main: [A]}\n```\n"))
    assert [(each["line"], "fence" in each["message"]) for each in found] == [(1, True), (4, True)]


def test_a_no_break_space_is_named(tmp_path):
    (found,) = diagnostics(with_line(tmp_path, "cost:\xa02\n        text: Go"))
    assert found["line"] == 6 and "no-break space" in found["message"]


@pytest.mark.parametrize(
    "card",
    ['- name: A\n      text: "Draw: one', '- {name: A,\n      cost: 1}\n    - {name: B, text: "Draw one, cost: 1}'],
)
def test_a_quote_that_is_never_closed_is_blamed_and_not_the_next_one(tmp_path, card):
    yaml = f"name: T\ndecks:\n  main:\n    {card}\n" + "    - name: C\n" * 20 + '    - name: "D"\n      text: Fine.\n'
    (found,) = (each for each in diagnostics(write_game(tmp_path, yaml)) if each["severity"] == "error")
    assert found["line"] == 4 + card.count("\n") and "never closed" in found["message"]


def test_a_slip_in_an_included_file_is_one_error(tmp_path):
    yaml = "name: T\ninclude: more.yaml\ndecks: {a: [{each: {x: kinds}}], b: [{each: {x: kinds}}]}"
    assert faults(write_game(tmp_path, yaml, {"more.yaml": "tables:\n  kinds:\n   - a\n  - b\n"})) == [
        ("yaml-syntax", 4)
    ]
