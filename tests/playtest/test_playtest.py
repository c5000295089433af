"""`cardgen playtest`, on games whose answers are known."""

import json
import multiprocessing
import re
import subprocess
import sys
from random import Random

import pytest
from small_games import FOUR_IN_A_ROW, GUESS, HIDDEN, LOTTERY, NIM, NOUGHTS, PENNIES, ROLLED, WAGER
from support import ROOT, cardgen, edit, start_cardgen, write_game

from cardgen import api
from cardgen.base.progress import Cancelled
from cardgen.playtest.alpha_beta import conclude
from cardgen.playtest.findings import interval
from cardgen.playtest.judging import Traits
from cardgen.playtest.program import Program
from cardgen.playtest.referee import Lineup, Referee
from cardgen.playtest.survey import survey

GAME = "name: T\ndecks:\n  main:\n" + "".join(f"    - {{name: <C{n}>, cost: {n}, count: 3}}\n" for n in range(5))
TRICKS = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/playtests.md").read_text("utf-8"))[1]


@pytest.fixture
def play(tmp_path):
    def run(program, *flags, games=100, status=0):
        game = write_game(tmp_path / "g", GAME, {"play.py": program})
        flags = "--games", games, "--out", tmp_path / "o", "--format", "json", *flags
        return json.loads(cardgen("playtest", game, *flags, status=status))

    return run


def wins(found):
    return [seat["wins"] for seat in found["seats"]]


def answers(found):
    return [each["answer"] for each in found["verdict"]]


@pytest.mark.long
def test_random_noughts_and_crosses_has_its_known_shares(play):
    found = play(NOUGHTS, "--bots", "random", "--effort", 5, games=2000)
    assert [*wins(found), found["draws"]] == pytest.approx([1170, 576, 254], abs=65)
    assert found["shortest_win"]["turns"] == 5 and found["length"]["most"] == 9


@pytest.mark.long
def test_search_always_draws_noughts_and_crosses_and_never_loses_it(play):
    assert play(NOUGHTS, "--bots", "search", games=6)["draws"] == 6
    first, second = wins(play(NOUGHTS, "--bots", "random,search", games=20))
    assert first == 0 and second >= 12


@pytest.mark.long
def test_greedy_takes_a_win_that_is_there(play):
    assert wins(play(NIM, "--bots", "greedy", "--option", "pile=3", games=20)) == [20, 0]


@pytest.mark.long
def test_nim_is_won_by_whom_theory_says_and_options_are_compared(play):
    found = play(NIM, "--bots", "search", "--compare", "pile=12", games=20)
    assert (wins(found), wins(found["compared"])) == ([20, 0], [0, 20])
    assert found["roles"]["First"]["wins"] == 20 and "First wins" in found["compared"]["differences"]


@pytest.mark.long
def test_the_ladder_shows_what_one_bot_would_hide(play, tmp_path):
    script = 'BOTS = {"nibbler": lambda state, seat, rng: 1}\n'
    found = play(NIM + script, "--bots", "random", games=60)
    ladder = {rung["bots"][0]: wins(rung) for rung in found["by_bots"]}
    assert set(ladder) == {"random", "greedy", "nibbler", "search"} and found["strongest"] == "search"
    assert (ladder["search"], ladder["nibbler"], ladder["random"]) == ([60, 0], [0, 60], wins(found))
    assert found["depends_on_bots"] is True
    assert {match["winner"] for match in found["matches"] if match["against"] == "search"} == {"search"}
    assert answers(found) == ["No.", "About 5 turns.", "Yes, a great deal.", "Sure, for perfect play."]
    page = (tmp_path / "o/g/playtest.html").read_text("utf-8")
    assert page.index("First wins 100% of games") < page.index("<table") and "Player 0" not in page


@pytest.mark.long
def test_a_game_of_pure_luck_is_fair_for_three_whoever_plays(play):
    found = play(LOTTERY, "--effort", 5, games=120)
    assert found["depends_on_bots"] is False
    assert answers(found)[::2] == ["It looks fair.", "Not that these games show."]


@pytest.mark.long
def test_the_verdict_is_that_of_a_bot_that_beats_the_default(play):
    found = play(NIM + 'BOT = "greedy"\n', games=60)
    assert (found["bots"], found["strongest"], answers(found)[0]) == (["greedy"] * 2, "search", "No.")


@pytest.mark.long
def test_a_script_for_one_seat_alone_is_left_out_of_the_ladder(play):
    found = play(NIM + 'BOTS = {"opener": lambda state, seat, rng: [1][seat]}\n', "--bots", "opener,random", games=10)
    assert found["games"] == 10 and "opener" not in [rung["bots"][0] for rung in found["by_bots"]]
    assert [each["severity"] for each in found["diagnostics"]] == ["warning"]


@pytest.mark.long
def test_search_beats_a_player_who_looks_two_moves_ahead_at_four_in_a_row(tmp_path):
    game = write_game(tmp_path / "g", GAME, {"play.py": FOUR_IN_A_ROW})
    program = Program(game / "play.py", api.load(game))
    traits = survey(program, Lineup(("search",) * 2, {}), 600, ["greedy", "search"]).traits
    assert traits.is_duel and traits.has_keys and not traits.is_solvable
    for seed in range(6):
        bots = ("search", "two_ply") if seed % 2 else ("two_ply", "search")
        assert Referee(program, Lineup(bots, {}), traits, seed).play().winners == (bots.index("search"),)


@pytest.mark.parametrize("has_keys", [True, False])
@pytest.mark.parametrize("trusts_score", [True, False])
def test_alpha_beta_finds_nims_only_winning_move_whatever_the_score_says(tmp_path, has_keys, trusts_score):
    game = write_game(tmp_path / "g", GAME, {"play.py": NIM + 'def score(state, seat): return state["pile"] * seat'})
    program = Program(game / "play.py", api.load(game))
    traits = Traits(2, has_keys=has_keys, trusts_score=trusts_score)
    for pile in range(3, 16):
        found = conclude(program, traits, {"pile": pile, "seat": 0}, 0, [1, 2, 3], 50_000, Random(pile))
        assert found.actions[0] == pile % 4 or (pile % 4 == 0 and found.is_certain)


@pytest.mark.long
def test_a_playtest_tells_of_its_progress_and_can_be_cancelled(tmp_path):
    game = write_game(tmp_path / "g", GAME, {"play.py": NIM})

    def cancel(progress):
        if progress.doing == "playing" and progress.done:
            raise Cancelled

    before = set(multiprocessing.active_children())
    with pytest.raises(Cancelled):
        api.run("playtest", game, out=tmp_path / "o", progress=cancel)
    assert not (tmp_path / "o/g").exists() and set(multiprocessing.active_children()) <= before


@pytest.mark.parametrize("bot", ["greedy", "search"])
@pytest.mark.parametrize(
    ("program", "share"),
    [(GUESS, 1), (GUESS + HIDDEN, 0.25), (ROLLED, 0.25), (PENNIES, 0.5)],
    ids=["in plain sight", "hidden", "a future roll", "a choice made at once"],
)
@pytest.mark.long
def test_a_bot_sees_only_what_its_seat_can(play, bot, program, share):
    bots = f"{bot},random" if program is PENNIES else bot
    assert wins(play(program, "--bots", bots, "--effort", 40, games=200))[0] / 200 == pytest.approx(share, abs=0.1)


@pytest.mark.long
def test_search_does_not_see_a_secret(play):
    assert wins(play(GUESS + HIDDEN, "--bots", "search", "--effort", 10, games=40))[0] < 20


@pytest.mark.long
def test_search_backs_the_likeliest_roll(play):
    assert wins(play(WAGER, "--bots", "search", "--effort", 200))[0] == pytest.approx(70, abs=12)


@pytest.mark.long
def test_the_manuals_game_is_played_better_by_search_and_reported_as_text(play, tmp_path):
    found = play(TRICKS, "--bots", "search,random", "--effort", 60, "--without", "<C4>", games=40)
    assert found["cards"]["<C4>"]["plays"] > 0 and "<C4>" not in found["compared"]["cards"]
    assert found["cards"]["<C4>"]["holders"]["wins"] > found["cards"]["<C0>"]["holders"]["wins"]
    page = (tmp_path / "o/g/playtest.html").read_text("utf-8")
    assert "&lt;C4&gt;" in page and "<C4>" not in page and page.count('src="data:image') == 5 and "http" not in page


@pytest.mark.long
def test_a_seed_gives_the_same_games_on_any_number_of_cores(play, tmp_path):
    flags = "--bots", "search", "--effort", 30, "--seed", 7
    alone = play(TRICKS, *flags, games=24)
    flags += "--games", 24, "--format", "json", "--out", tmp_path / "o"
    assert json.loads(start_cardgen("playtest", tmp_path / "g", *flags, jobs=3).communicate()[0]) == alone
    assert play(TRICKS, *flags[:4], "--seed", 8, games=24)["cards"] != alone["cards"]


@pytest.mark.long
def test_the_shortest_win_is_replayed_by_its_seed(play):
    shortest = play(NIM, "--bots", "random")["shortest_win"]
    replay = play(NIM, "--bots", "random", "--replay", shortest["seed"])["replay"]
    moves = [int(line.split()[-1]) for line in replay if line.startswith("  player")]
    assert (sum(moves), len(moves)) == (10, shortest["turns"]) and replay[-1].startswith("Won by")


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ('state["pile"] -= ', 'state["pile"] -= 0 // (state["pile"] - 4) + ', "play-error", 7),
        ('if n <= state["pile"]', 'if n < state["pile"]', "play-error", 5),
        ('state["pile"] -= ', 'state["pile"] += ', "play-unfinished", 4),
    ],
    ids=["an exception", "no legal action", "no end"],
)
@pytest.mark.long
def test_a_mistake_has_its_line_and_a_seed_that_repeats_it(play, old, new, code, line):
    program = NIM.replace(old, new) + "LONGEST = 30\n"
    (found,) = play(program, "--bots", "random", games=20, status=1)["diagnostics"]
    assert (found["code"], found["line"]) == (code, line) and found["file"].endswith("play.py")
    again = play(program, *found["hint"].partition("again with ")[2].split(), status=None)
    if code == "play-unfinished":
        assert again["replay"][-1] == "Stopped unfinished"
    else:
        assert [each["message"] for each in again["diagnostics"]] == [found["message"]]


@pytest.mark.long
def test_a_function_that_waits_for_ever_is_stopped_at_its_line(play):
    waiting = "import time\ndef winners(state):\n    time.sleep(9999)\n"
    (found,) = play(NIM + waiting, status=1)["diagnostics"]
    assert (found["code"], found["line"]) == ("play-stuck", (NIM + waiting).lstrip("\n").count("\n"))


@pytest.mark.long
def test_a_loop_with_no_end_is_stopped_at_its_line(play):
    program = NIM + "def winners(state):\n    while True: state = [state][0]\n"
    (found,) = play(program, status=1)["diagnostics"]
    assert (found["code"], found["line"]) == ("play-stuck", program.lstrip("\n").count("\n"))


def test_a_card_with_no_rule_is_an_error_at_the_card(play):
    found = play(NIM + 'def has_rule(deck, card): return card.name != "<C2>"', status=1)
    assert [(each["code"], each["line"]) for each in found["diagnostics"]] == [("no-rule", 6)]


@pytest.mark.long
def test_a_script_that_asks_for_a_playtest_is_run_only_once(tmp_path):
    script = "from cardgen import api\nprint(api.run('playtest', '.', bots='random', games=2, effort=2).ok)"
    write_game(tmp_path, GAME, {"play.py": NIM, "script.py": f"print('started')\n{script}"})
    done = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.split() == ["started", "True"], done.stderr


def test_only_playtest_runs_play_py(tmp_path):
    game = write_game(tmp_path / "g", GAME, {"play.py": f"open({str(tmp_path / 'ran')!r}, 'w')"})
    cardgen("build", game, "--out", tmp_path / "o")
    cardgen("stats", game)
    assert not (tmp_path / "ran").exists()


@pytest.mark.long
def test_a_new_game_gets_a_play_py_only_when_asked_and_it_is_called_an_example(tmp_path):
    cardgen("new", tmp_path / "g")
    assert not (tmp_path / "g/play.py").exists()
    cardgen("new", tmp_path / "g", "--play")
    said = cardgen("playtest", tmp_path / "g", "--games", 10, "--effort", 20, "--out", tmp_path / "o")
    assert said.startswith("The example trick game") and "not your game's results" in said
    assert "not your game" in (tmp_path / "o/g/playtest.html").read_text("utf-8")


def test_intervals_are_wilsons():
    assert interval(81, 263) == (0.2553, 0.3662) and interval(0, 20) == (0, 0.1611)


@pytest.mark.long
def test_the_summary_passes_over_cards_that_everyone_has_and_reference_cards(tmp_path):
    decks = GAME + "    - {name: <C5>}\n    - {name: Pass}\n    - {name: Lost}\n  aids:\n    - {name: Turn Order}\n"
    hand = 'def hand(state, seat): return ["Pass", f"<C{seat}>", f"<C{seat + 2}>", f"<C{seat + 4}>"]\n'
    played = "def played(state, seat, action): return hand(state, seat)\n"
    game = write_game(tmp_path / "g", decks, {"play.py": NIM + hand + played})
    # Seat 0 must take the only match, so each of seat 1's cards loses, and Pass wins half the time.
    said = cardgen("playtest", game, "--games", 20, "--bots", "random", "--option", "pile=1", "--out", tmp_path / "o")
    assert "Never played: <C1>, <C3>, <C5> and Lost." in said and "least with <C1> 0%, <C3> 0% and <C5> 0%" in said
    page = (tmp_path / "o/g/playtest.html").read_text("utf-8")
    assert "Turn Order" not in page and page.count("Every player had it") == 1

    edit(game / "play.py", 'f"<C{seat + 4}>"', 'f"<C{seat + 4}>" if seat else "Pass"')
    said = cardgen("playtest", game, "--games", 20, "--bots", "random", "--option", "pile=1", "--out", tmp_path / "o")
    assert "Pass" not in said
