"""The flaws and invariants of the five real designs, and one realistic slip at a time in each."""

import json
import re
from fractions import Fraction

import pytest
from checking import findings, places
from support import GAMES, ROOT, cardgen, copy_game, diagnostics, edit, sweep

RABBIT, EATERS, ALIEN, FIGHT, TAFLICUS = (
    "rabbit-apocalypse",
    "eaters",
    "alien-hunter",
    "fight-to-the-finish",
    "taflicus",
)
FLAWS = {
    RABBIT: {
        ("cost-unpayable", "Trap Bait at half price (75)"),
        ("cost-unpayable", "Teleporter at half price (75)"),
        ("cost-unpayable", "Automated Rockets at half price (175)"),
    },
    EATERS: {
        ("unreached-member", "nothing feeds Divine"),
        ("unreached-member", "nothing has the advantage over Sorcerer"),
        ("unreached-member", "nothing has the advantage over Thunder"),
        ("unreached-member", "nothing has the advantage over Divine"),
        ("mutual-pair", "Beast and Undead"),
        ("mutual-pair", "Glacial and Pyro"),
    },
    ALIEN: {("dominated", "Heavy Air Gunship by Helicopter")},
    FIGHT: {("dominated-action", "Guard by Evade")},
    TAFLICUS: set(),
}


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_a_shipped_game_passes_strict_with_exactly_its_designers_flaws_as_notes(built_game, name):
    as_built = ["--paper", "a4", "--out", built_game(name).folder.parent]
    found = json.loads(cardgen("check", name, "--strict", "--format", "json", *as_built))["diagnostics"]
    assert {each["severity"] for each in found} <= {"note"}
    assert {(each["code"], each["about"]) for each in found if each["hint"].startswith("accepted: ")} == FLAWS[name]


def test_the_designers_own_zombie_table_is_an_error(tmp_path):
    game = copy_game(EATERS, tmp_path)
    line = edit(game / "game.yaml", "Plant: [Aquatic, Undead]", "Plant: [Aquatic, Zombie]")
    [error] = [found for found in findings(game) if found.severity != "note"]
    assert (error.severity, error.code, error.origin.line) == ("error", "unknown-member", line)
    assert '"Plant" has the advantage over "Zombie"' in error.message


def test_the_dominated_unit_is_shown_with_the_values_involved():
    [note] = findings(ROOT / "decks" / ALIEN)
    assert note.message.endswith("strength 12 against 12, speed 1 against 2, cost 16 against 13")


def test_red_can_be_avoided_only_once_the_stretch_of_six_is_broken(tmp_path):
    game = copy_game(FIGHT, tmp_path)
    [shipped] = [found for found in findings(game) if found.code == "avoidable"]
    assert (shipped.severity, shipped.message[-6:]) == ("note", " is 0%")
    edit(game / "board.yaml", "{kind: red, count: 6}", "{kind: red, count: 5}")
    [broken] = [found for found in findings(game) if found.code == "avoidable"]
    [track] = json.loads(cardgen("stats", game, "--format", "json"))["tracks"]
    [chance] = [Fraction(kind["never_landing"]["exact"]) for kind in track["kinds"] if kind["kind"] == "red"]
    assert broken.severity == "warning"
    assert 0 < float(re.search(r"is ([\d.]+)%", broken.message)[1]) == pytest.approx(chance * 100, rel=0.01)


# The file, the slip, the code, and text on the line to blame (with its file, if another). None is the slip's line.
SLIPS = {
    RABBIT: [
        ("game.yaml", "count: 3\n        type: item", "count: 2\n        type: item", "deck-total", "total: 85"),
        ("game.yaml", "count: 4\n        hits", "count: 5\n        hits", "deck-total", "{total: 30}"),
        ("game.yaml", "type: action", "type: actoin", "deck-subtotal", "action: 42"),
        ("game.yaml", "cost: 350", "cost: 325", "cost-unpayable", None),
        ("game.yaml", "cost: 350", "cost: 3500", "cost-range", None),
        ("game.yaml", "cost: 350", "cost: 35O", "cost-not-whole", None),
        ("game.yaml", "cost: 200", "cost: 250", "cost-unpayable", None),
        ("game.yaml", "        cost: 200\n", "", "cost-missing", "name: Banking System"),
        ("game.yaml", "cost: 350", "cost: 300", "stale-accept", "about: Automated Rockets"),
        ("game.yaml", "value: 100", "value: 10", "field-value", None),
        ("game.yaml", "needs: Teleporter", "needs: Teleportor", "unknown-card", None),
        (
            "game.yaml",
            "Teleporter\n        count: 5",
            "Teleporter\n        count: 0",
            "needs-card",
            "needs: Teleporter",
        ),
        ("game.yaml", "count: 100", "count: 99", "short-supply", None),
        ("game.yaml", "&rabbits 25", "&rabbits 26", "short-supply", "count: 100"),
        ("game.yaml", "{=takes} Money", "{=takes} gold", "avoided-term", None),
        ("game.yaml", "{=sends} rabbits", "{=sends} rabbit", "number-agreement", None),
        ("game.yaml", "{=adds} rabbit**", "{=adds} rabbits**", "number-agreement", None),
        ("game.yaml", "times: 2", "times: 3", "rule", None),
    ],
    EATERS: [
        ("game.yaml", "Truffle Boar: 3", "Truffle Boar: 4", "copy-limit", None),
        ("game.yaml", "Truffle Boar: 3", "Truffle Boar: 4", "rule", "fang-main:"),
        ("game.yaml", "Pantry Imp: 3", "Pantry Imps: 3", "unknown-card", None),
        ("game.yaml", "Merge Orbs: 4", "Merge Orbs: 0", "needs-card", ("cards.yaml", "Truffle Boar, Merge Orbs]")),
        ("game.yaml", "Sweets: [Sorcerer", "Sweets: [Sorceror", "unknown-member", None),
        ("game.yaml", "Sweets: [Sorcerer", "Sweets: [Fiend", "repeated-member", None),
        ("game.yaml", "Aquatic: [Pyro, Machine]", "Aquatic: [Pyro]", "unreached-member", "Machine: [Fighter"),
        ("game.yaml", "Dragon: [Flying, Beast]", "Dragon: [Flying, Fighter]", "mutual-pair", None),
        ("cards.yaml", "subtype: Fighter", "subtype: Divine", "needs-partner", "name: Tavern Brawler"),
        ("cards.yaml", "subtype: Beast", "subtype: Baest", "field-value", None),
        ("cards.yaml", "attack: 1000", "attack: 1,000", "field-type", None),
        ("cards.yaml", "attack: 1000", "attack: -1000", "field-range", None),
        ("cards.yaml", "    apt: 2\n", "", "field-missing", "name: Tavern Brawler"),
        ("cards.yaml", "Truffle Boar, Merge Orbs]", "Truffle Boar]", "rule", None),
    ],
    ALIEN: [
        ("game.yaml", "cost: 4, strength: 4", "cost: 4, strength: 3", "dominated", None),
        ("game.yaml", "cost: 16, strength: 12", "cost: 16, strength: 14", "stale-accept", "code: dominated"),
        ("game.yaml", "cost: 16,", "cost: 61,", "cost-range", None),
        ("game.yaml", "Buggy, side: human", "Buggy, side: humans", "field-value", None),
        ("game.yaml", "count: 25}", "count: 24}", "rule", None),
        ("map.yaml", ". . 3 . . . .", ". . 2 . . . .", "asymmetric", None),
        ("map.yaml", "B . . 2 . . . . 2 . . B", "B . . 2 . . . . 2 . . .", "cell-count", ("game.yaml", "cells: base")),
        ("map.yaml", "B . . 2 . . . . 2 . . B", ". B . 2 . . . . 2 . . B", "unequal-distance", None),
        ("map.yaml", "B . . 2 . . . . 2 . . B", "B . # 2 # . . . 2 . . B", "unreachable", None),
        ("map.yaml", ". . 3 . . . .", ". . 3 . . .", "map-ragged", None),
        ("map.yaml", ". . 3 . . . .", ". . E . . . .", "map-symbol", None),
    ],
    FIGHT: [
        ("game.yaml", "Guard: roles stay", "Guard: role stays", "unknown-member", None),
        ("game.yaml", "Guard: attacker hits, ", "", "outcome-missing", None),
        ("game.yaml", "Guard: attacker hits", "Guard: roles stay", "stale-accept", "code: dominated-action"),
        ("game.yaml", "Reversal: defender hits", "Reversal: attacker hits", "dominated-action", "Physical Attack: {"),
        ("game.yaml", "boosts: Throw", "boosts: Throws", "field-value", None),
        ("game.yaml", "hit_points: 3", "hit_points: 4", "short-supply", "name: Hit point,"),
        ("game.yaml", "Knuckle, count: 6", "Knuckle, count: 5", "deck-subtotal", "Spiked Knuckle: 6"),
        ("board.yaml", "{kind: red, count: 6}", "{kind: red, count: 5}", "avoidable", "      squares:"),
    ],
    TAFLICUS: [
        ("game.yaml", ". . . . M . . . .", ". . . . M . . . a", "asymmetric", None),
        ("game.yaml", ". . . . M . . . .", ". . . . . . . . .", "cell-count", "cells: street"),
        ("game.yaml", "X a . . . . . a X", "X . . . . . . a X", "cell-count", "cells: [corner"),
        ("game.yaml", "starts: 4", "starts: 5", "rule", None),
        ("game.yaml", "starts: 2", "starts: 20", "short-supply", "supply: game.boards"),
        ("game.yaml", "count: 12, figure", "count: 11, figure", "deck-total", "{total: 12}"),
    ],
}


@pytest.mark.parametrize(
    ("name", "file", "old", "new", "code", "blamed"),
    sweep([(name, *slip) for name in SLIPS for slip in SLIPS[name]], quick=12),
)
def test_a_slip_in_a_shipped_game_is_found_at_its_line(tmp_path, name, file, old, new, code, blamed):
    game = copy_game(name, tmp_path)
    line = edit(game / file, old, new)
    if blamed:
        file, blamed = blamed if isinstance(blamed, tuple) else (file, blamed)
        line = edit(game / file, blamed, blamed)
    assert (code, file, line) in places(findings(game))


@pytest.mark.long
def test_the_command_shows_a_missing_card_with_its_line_and_both_numbers(tmp_path):
    file = copy_game(RABBIT, tmp_path) / "game.yaml"
    edit(file, "count: 8", "count: 7")
    line = edit(file, "total: 85", "total: 85")
    output = cardgen("check", file, status=1)
    assert f'game.yaml:{line}: error[deck-total]: deck "normal" has 84 cards, not the 85 expected' in output
    assert "hint: action has 41 of 42" in output


@pytest.mark.long
def test_the_command_gives_a_slip_in_an_included_map_as_json(tmp_path):
    game = copy_game(ALIEN, tmp_path)
    line = edit(game / "map.yaml", ". . 3 . . . .", ". . 2 . . . .")
    [found] = [found for found in diagnostics(game) if found["severity"] != "note"]
    assert (found["code"], found["line"], found["about"]) == ("asymmetric", line, "map C3")
    assert found["file"].endswith("map.yaml")
