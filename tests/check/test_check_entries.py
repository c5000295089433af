"""Each kind of entry under `checks:`, right and wrong."""

import itertools

import pytest
from checking import checked, lines
from hypothesis import given
from hypothesis import strategies as st

from cardgen.game.schema.checks import CHECK_KINDS

GAME = """\
name: Trial
tables:
  beats: {Rock: Scissors, Paper: Rock, Scissors: Paper}
  duel: {Jab: {Duck: miss, Block: hit}, Hook: {Duck: hit, Block: miss}}
  hollow: {Jab: {}, Hook: {}}
  lone: 3
decks:
  main:
    cards:
      - {name: Imp, type: unit, cost: 1, power: 1, count: 3, text: Draw 2 cards., tags: [small, red]}
      - {name: Ogre, type: unit, cost: 3, power: 4, needs: [Imp, Imp], lore: {age: 90}}
      - {name: Bread, type: food, feeds: 2, text: Gain 1 gold.}
      - {name: King, type: boss, count: 0, crown: yes}
boards:
  map:
    size: 200x200mm
    grid:
      cell: 20mm
      at: [0, 0]
      map: |
        B . #
        . # G
        # . B
      legend: {B: base, G: goal, ".": open, "#": rock, L: lava}
    track:
      path: M 10 150 H 190
      width: 20mm
      die: d2
      squares: [start, trap, plain, finish]
checks:
"""
IMP, OGRE, BREAD, MAP, TRACK, ENTRY = 10, 11, 12, 21, 29, 31


def run(folder, *entries):
    return checked(folder, GAME + "".join(f"  - {entry}\n" for entry in entries))


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("{field: cost, required: yes}", [("field-missing", BREAD)]),
        ("{field: cost, required: yes, where: {type: UNIT}}", []),
        ("{field: power, min: 1, max: 4}", []),
        ("{field: power, min: 2, max: 3}", [("field-range", IMP), ("field-range", OGRE)]),
        ("{field: power, max: 3, allow: 4}", []),
        ("{field: tags, one_of: [small, large]}", [("field-value", IMP)]),
        ("{field: feeds, type: yes-no}", [("field-type", BREAD)]),
        ("{field: feeds, type: color}", [("bad-color", BREAD)]),
        ("{field: feeds, type: icon}", [("unknown-icon", BREAD)]),
        ("{field: needs, one_of: cards}", []),
        ("{field: lore, required: yes, where: {name: Ogre}}", []),
        ("{field: crown, required: yes, where: {type: boss}}", []),
        ("copies: 3", []),
        ("copies: 2", [("copy-limit", IMP)]),
        ("{copies: power, in: m*}", [("copy-limit", IMP)]),
        ("{supply: main, need: 5}", []),
        ("{supply: main, need: 2 * 3}", [("short-supply", ENTRY)]),
        ("{supply: main, where: {type: food}, need: 2}", [("short-supply", BREAD)]),
        ("needs: needs", []),
        ("{partner: {type: food}, where: {type: unit}}", []),
        ("{partner: {type: boss}, where: {type: food}}", [("needs-partner", BREAD)]),
        ("{partner: {type: food}, where: {type: unit}, when: other.feeds >= power}", [("needs-partner", OGRE)]),
        (
            """{partner: {type: food}, where: {type: unit}, when: 'other.type == "food" and power < 2'}""",
            [("needs-partner", OGRE)],
        ),
        ("""{partner: {type: food}, where: {type: unit}, when: 'card["Power"] < 2'}""", [("needs-partner", OGRE)]),
        ("relation: beats", []),
        ("{relation: beats, members: [Rock, Paper, Scissors, Spock]}", [("unreached-member", ENTRY)]),
        ("{dominance: main, higher: power, lower: cost}", []),
        ("{dominance: main, higher: power}", [("dominated", IMP)]),
        ("{dominance: main, higher: power, within: cost}", []),
        ("{outcomes: duel, rows_prefer: [hit, miss], columns_prefer: [miss, hit]}", []),
        ("{outcomes: hollow, rows_prefer: [hit, miss]}", [("outcome-missing", 5)]),
        ("symmetry: diagonal", [("asymmetric", MAP + 2)]),
        ("{reachable: goal, from: base}", []),
        ("{reachable: goal, from: base, blocked: rock}", [("unreachable", MAP + 1)]),
        ("{reachable: goal, from: base, blocked: rock, diagonals: yes}", []),
        ("{equidistant: base, to: goal}", [("unequal-distance", MAP + 2)]),
        ("{cells: rock, count: 2 to 3}", []),
        ("{cells: lava, count: 1+}", [("cell-count", ENTRY)]),
        ("{cells: trap, count: 1}", []),
        ("unavoidable: trap", [("avoidable", TRACK)]),
        ("{unavoidable: trap, at_most: 50%}", []),
        ("{unavoidable: trap, at_most: 49.9%}", [("avoidable", TRACK)]),
        ("unavoidable: [trap, plain]", []),
        ("avoid: {gold: Money}", [("avoided-term", BREAD)]),
        ("avoid: [Gold, old]", [("avoided-term", BREAD)]),
        ("{avoid: [gold], fields: name}", []),
        ("{rule: cost >= power, where: {type: unit}}", [("rule", OGRE)]),
        ("{rule: '{{ deck.total == 5 }}', for: deck}", []),
        ("{rule: deck.total > 5, for: deck}", [("rule", 8)]),
        ("{rule: tables.lone > 3, for: game}", [("rule", ENTRY)]),
        ("{rule: value != 'Rock', in: beats}", [("rule", 3)]),
        ("""{rule: 'deck.cards|selectattr("type", "eq", "spell")', for: deck}""", [("rule", 8)]),
    ],
)
def test_a_check_finds_what_it_should_and_nothing_else(tmp_path, entry, expected):
    assert lines(run(tmp_path, entry)) == expected


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("just words", "wrong-kind"),
        ("{}", "unknown-key"),
        ("{in: main}", "unknown-key"),
        ("{copies: 3, inn: main}", "unknown-key"),
        ("{copies: 3, needs: needs}", "unknown-key"),
        ("{copies: 3, in: mian}", "unknown-deck"),
        ("{copies: 3, in: []}", "missing-key"),
        ("{copies: 3, where: {type: unti}}", "unknown-value"),
        ("{copies: 3, where: {tpye: unit}}", "unknown-field"),
        ("{copies: 3, where: {type: []}}", "wrong-kind"),
        ("copies: three", "unknown-field"),
        ("field: []", "missing-key"),
        ("{field: cost, type: integer}", "wrong-kind"),
        ("{field: cost, min: low}", "wrong-kind"),
        ("partner:", "missing-key"),
        ("supply: main", "missing-key"),
        ("{supply: main, need: tables.beats}", "bad-rule"),
        ("{supply: main, need: " + "9" * 400 + "}", "bad-rule"),
        ("{supply: tables.lone, need: 1, where: {type: unit}}", "bad-rule"),
        ("relation: baets", "unknown-table"),
        ("dominance: main", "missing-key"),
        ("{dominance: main, higher: [power, feeds]}", "field-type"),
        ("outcomes: duel", "missing-key"),
        ("symmetry: mirror", "wrong-kind"),
        ("{symmetry: diagonal, compare: knid}", "unknown-field"),
        ("{symmetry: diagonal, board: mat}", "unknown-deck"),
        ("{reachable: goal, from: bsae}", "unknown-value"),
        ("{reachable: goal, from: lava}", "unknown-value"),
        ("{cells: rock, count: 3 to 2}", "wrong-kind"),
        ("{unavoidable: [trap, plain], at_most: 5}", "wrong-kind"),
        ("{avoid: [gold], fields: txet}", "unknown-field"),
        ("nouns: ['']", "wrong-kind"),
        ("rule: cost >", "bad-rule"),
        ("rule: cost = 3", "bad-rule"),
        ("rule: cots > 0", "bad-rule"),
        ("rule: cots", "bad-rule"),
        ("rule: cost|nonsense", "bad-rule"),
        ("rule: count / 0", "bad-rule"),
        ("rule: name > 3", "bad-rule"),
        ("rule: cards.Dragon.cost", "bad-rule"),
        ("rule: name.__class__", "bad-rule"),
        ("rule: " + "(" * 400 + "1" + ")" * 400, "bad-rule"),
        ("{rule: 'true', message: '{{ oops'}", "bad-rule"),
        ("{rule: 'false', message: '{{ oops }}'}", "bad-rule"),
        ("{rule: 'true', severity: fatal}", "wrong-kind"),
        ("{rule: 'true', for: game, in: main}", "bad-rule"),
        ("{rule: 'true', for: deck, in: beats}", "bad-rule"),
    ],
    ids=lambda value: value[:60],
)
def test_a_mistake_in_a_check_is_an_error_at_its_line_and_later_checks_still_run(tmp_path, entry, code):
    assert lines(run(tmp_path, entry, "copies: 2")) == [("copy-limit", IMP), (code, ENTRY)]


SOUND = {
    "field": {"field": "cost"},
    "copies": {"copies": "3"},
    "supply": {"supply": "main", "need": "1"},
    "needs": {"needs": "needs"},
    "partner": {"partner": "{type: food}"},
    "relation": {"relation": "beats"},
    "dominance": {"dominance": "main", "higher": "power"},
    "outcomes": {"outcomes": "duel", "rows_prefer": "[hit, miss]"},
    "symmetry": {"symmetry": "diagonal"},
    "reachable": {"reachable": "goal", "from": "base"},
    "equidistant": {"equidistant": "base", "to": "goal"},
    "cells": {"cells": "rock", "count": "3"},
    "unavoidable": {"unavoidable": "trap"},
    "avoid": {"avoid": "{gold: Money}"},
    "nouns": {"nouns": "card"},
    "rule": {"rule": "count > 1"},
}
ODD = (
    "'' [] {} [[a]] [''] {a:[b]} {a:{b:c}} {'':''} -1 0.5 1e999 '(' '*' '{{' lone hollow duel beats cards lore tags map"
)


@pytest.mark.parametrize("kind", CHECK_KINDS)
def test_no_odd_value_in_any_option_gives_a_traceback_or_loses_its_line(tmp_path, kind):
    changes = itertools.product(CHECK_KINDS[kind].declared, (odd.replace(":", ": ") for odd in ODD.split()))
    entries = [", ".join(f"{key}: {value}" for key, value in (SOUND[kind] | {k: v}).items()) for k, v in changes]
    found = run(tmp_path, *(f"{{{entry}}}" for entry in entries))
    assert {"missing-key", "wrong-kind"} <= {each.code for each in found}
    assert all(each.origin.line for each in found)


def test_a_misspelt_kind_is_named_even_when_it_is_not_first(tmp_path):
    [found] = run(tmp_path, "{in: main, feild: cost}")
    assert (found.message, found.hint) == ('"feild" is not a kind of check', 'did you mean "field"?')


def test_a_rule_has_its_own_message_hint_and_severity_and_shows_the_values(tmp_path):
    entry = (
        "{rule: cost >= power, where: {type: unit}, message: 'cheap at {{ cost }}', hint: pay more, severity: error}"
    )
    [found] = run(tmp_path, entry)
    assert (found.severity, found.hint) == ("error", "pay more")
    assert found.message == '"Ogre": cheap at 3 (cost is 3, power is 4)'


def test_a_rule_with_no_message_is_quoted_as_typed(tmp_path):
    [found] = run(tmp_path, "{rule: '{{ count < 3 }}'}")
    assert "breaks the rule `{{ count < 3 }}`" in found.message


def test_a_rule_sees_a_field_that_only_a_late_row_of_a_long_table_has(tmp_path):
    rows = "".join(f"    - {{name: R{number}}}\n" for number in range(300))
    yaml = f"name: T\ntables:\n  rows:\n{rows}    - {{name: Last, rare: x}}\ndecks: {{main: [A]}}\n"
    assert lines(checked(tmp_path, yaml + "checks: [{rule: not rare, in: rows}]")) == [("rule", 304)]


def test_a_deck_rule_reaches_a_deck_that_shares_its_name_with_a_table(tmp_path):
    yaml = "name: T\ntables: {units: [A]}\ndecks: {units: [B]}\nchecks: [{rule: deck.total > 1, for: deck, in: units}]"
    assert lines(checked(tmp_path, yaml)) == [("rule", 3)]


def test_a_card_that_needs_two_copies_is_not_content_with_one(tmp_path):
    [found] = checked(tmp_path, GAME.replace("count: 3", "count: 1") + "  - needs: needs")
    assert found.message == '"Ogre" needs 2 copies of "Imp", and deck "main" has 1'


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("Add 2 rabbit.", 'write "2 rabbits"'),
        ("Add **1** rabbits.", 'write "1 rabbit"'),
        ("Add two more rabbit to it.", 'write "two more rabbits"'),
        ("Lose 3 die.", 'write "3 dice"'),
        ("Add 11 rabbits, 1 rabbit and 0 rabbits.", None),
        ("Take 2 rabbit tokens.", None),
        ("Play a level 2 rabbit on your Level 1 rabbits.", None),
    ],
)
def test_nouns_agree_with_the_number_that_counts_them(tmp_path, text, hint):
    yaml = f"name: T\ndecks: {{main: [{{name: A, text: '{text}'}}]}}\nchecks:\n- nouns: {{rabbit: rabbits, die: dice}}"
    assert [found.hint for found in checked(tmp_path, yaml)] == ([hint] if hint else [])


def test_the_rulebook_is_held_to_the_glossary_but_its_jinja_is_not(tmp_path):
    yaml = "name: T\ndecks: {main: [A]}\nchecks:\n- avoid: {points: Hit Points}"
    [found] = checked(tmp_path, yaml, {"rules.md": "# Rules\n{{ tables.points }} Hit Points\nLose 2 points.\n"})
    assert (found.code, found.origin.file[-8:], found.origin.line) == ("avoided-term", "rules.md", 3)


@pytest.mark.long
@given(st.lists(st.tuples(*[st.integers(0, 3)] * 3), min_size=1, max_size=12))
def test_dominance_agrees_with_comparing_every_pair(tmp_path_factory, units):
    cards = ", ".join(f"{{name: U{n}, a: {a}, b: {b}, c: {c}}}" for n, (a, b, c) in enumerate(units))
    yaml = f"name: T\ndecks: {{main: [{cards}]}}\nchecks: [{{dominance: main, higher: [a, b], lower: c}}]"
    found = [each.about.split(" by ") for each in checked(tmp_path_factory.mktemp("units"), yaml)]
    beaten = {
        (f"U{i}", f"U{j}")
        for (i, weak), (j, strong) in itertools.permutations(enumerate(units), 2)
        if weak != strong and strong[0] >= weak[0] and strong[1] >= weak[1] and strong[2] <= weak[2]
    }
    assert sorted(weak for weak, _ in found) == sorted({weak for weak, _ in beaten})
    assert set(map(tuple, found)) <= beaten


def test_a_game_full_of_slips_reports_them_all_and_suggests_for_the_first(tmp_path):
    cards = "".join(f"    - {{name: Card {n}, needs: Crad {n}}}\n" for n in range(50))
    found = checked(tmp_path, f"name: T\ndecks:\n  main:\n{cards}checks: [needs: needs]")
    assert lines(found) == [("unknown-card", line) for line in range(4, 54)]
    assert (found[0].hint, found[-1].hint) == ('did you mean "Card 0"?', "correct the name, or add the card")
