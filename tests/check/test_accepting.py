"""`accept:` and `--strict`."""

import pytest
from checking import checked, lines
from support import cardgen, write_game

GAME = """\
name: Trial
decks:
  main:
    - {name: Imp, text: Gain gold.}
    - {name: Ogre, text: Lose gold.}
checks:
  - avoid: {gold: Money}
accept:
"""
IMP, OGRE, ENTRY = 4, 5, 9
ACCEPTED = "  - {code: avoided-term, about: gold in Imp, reason: It is the metal.}\n"


def test_an_acceptance_makes_one_warning_a_note_that_shows_the_reason(tmp_path):
    imp, ogre = checked(tmp_path, GAME + ACCEPTED)
    assert (imp.severity, imp.hint, ogre.severity) == ("note", "accepted: It is the metal.", "warning")


def test_two_findings_that_read_alike_need_an_acceptance_each(tmp_path):
    twins = GAME.replace("Ogre", "Imp")
    assert lines(checked(tmp_path, twins + ACCEPTED)) == [("avoided-term", OGRE)]
    assert lines(checked(tmp_path, twins + ACCEPTED * 2)) == []
    assert lines(checked(tmp_path, twins + ACCEPTED * 3)) == [("stale-accept", ENTRY + 2)]


@pytest.mark.parametrize("reason", ["", ", reason: ''", ", reason: '  '"])
def test_an_acceptance_without_a_reason_is_an_error_and_accepts_nothing(tmp_path, reason):
    found = checked(tmp_path, GAME + f"  - {{code: avoided-term, about: gold in Imp{reason}}}")
    assert lines(found) == [("avoided-term", IMP), ("avoided-term", OGRE), ("missing-key", ENTRY)]


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        ("{gold: Money}", "{silver: Money}", "remove this entry"),
        ("gold in Imp", "gold in Imps", 'did you mean "gold in Imp"?'),
        ("code: avoided-term", "code: avoid-term", 'did you mean the code "avoided-term"?'),
        ("avoid: {gold", "aviod: {gold", "mend the errors first, then see if it is still stale"),
    ],
)
def test_a_stale_acceptance_is_a_warning_with_a_way_out(tmp_path, old, new, hint):
    stale = checked(tmp_path, (GAME + ACCEPTED).replace(old, new))[-1]
    assert (stale.severity, stale.code, stale.origin.line, stale.hint) == ("warning", "stale-accept", ENTRY, hint)


def test_an_error_cannot_be_accepted(tmp_path):
    yaml = "name: T\ndecks: {main: {expect: 2, cards: [A]}}\naccept: [{code: deck-total, about: main, reason: Fine.}]"
    error, stale = checked(tmp_path, yaml)
    assert (error.severity, stale.hint) == ("error", "an error can't be accepted")


def test_strict_fails_on_warnings_until_the_lines_that_it_offers_are_added(tmp_path):
    game = write_game(tmp_path, GAME)
    assert "2 warnings" in cardgen("check", game)
    offered = [line.split("`accept:`")[1] for line in cardgen("check", game, "--strict", status=1).split("\n")[3:8:4]]
    write_game(game, GAME + "\n".join(offered).replace("...", "It is the metal."))
    assert cardgen("check", game, "--strict").count("accepted: It is the metal.") == 2


def test_a_game_that_does_not_exist_is_a_wrong_call(tmp_path):
    assert "there is no file" in cardgen("check", tmp_path / "nowhere", status=2)
