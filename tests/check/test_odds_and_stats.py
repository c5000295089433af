"""The odds against brute force, and `cardgen stats`."""

import itertools
import json
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import GAMES, ROOT, cardgen, write_game

from cardgen.check.odds import chance_to_avoid, chance_to_hold, chances_to_reach, landings, percent

GAME = """
    name: Shop
    decks:
      main:
        hand: 2
        draw: 2
        costs: {money: value}
        cards:
          - {name: Sword, type: item, cost: 10, count: 1}
          - {name: Knife, type: Item, cost: 2, count: 3}
          - {name: Coin, type: money, value: 2, count: 6}
          - {name: Cut, type: item, cost: 4, count: 0}
    boards:
      race:
        size: 200x60mm
        track:
          path: M 10 30 H 190
          width: 20mm
          die: d2
          squares: [start, {kind: bog, wait: 3}, plain, finish]
    """


def stats(game, *arguments):
    return json.loads(cardgen("stats", game, "--format", "json", *arguments))


def test_the_chance_of_a_draw_agrees_with_dealing_every_hand():
    for deck, copies, drawn in itertools.product(range(1, 8), range(8), range(10)):
        if copies <= deck:
            hands = list(itertools.combinations(range(deck), min(drawn, deck)))
            holding = sum(any(card < copies for card in hand) for hand in hands)
            assert chance_to_hold(copies, deck, drawn) == Fraction(holding, len(hands))


@given(st.integers(2, 7), st.lists(st.integers(1, 5), min_size=1, max_size=3), st.sets(st.integers(1, 6)))
def test_the_odds_on_a_track_agree_with_playing_every_run_of_rolls(squares, faces, hazards):
    die = {face: Fraction(faces.count(face), len(faces)) for face in faces}
    runs = [
        {0, *(min(place, squares - 1) for place in itertools.accumulate(rolls))}
        for rolls in itertools.product(faces, repeat=squares - 1)
    ]
    assert landings(squares, die) == [Fraction(sum(n in run for run in runs), len(runs)) for n in range(squares)]
    assert chance_to_avoid(squares, die, hazards) == Fraction(sum(not run & hazards for run in runs), len(runs))


def test_a_chance_is_never_rounded_to_impossible_or_certain():
    chances = [0, Fraction(1, 10**9), Fraction(1, 10**6), Fraction(1, 3), Fraction(9999, 10000), 1]
    assert [percent(Fraction(chance)) for chance in chances] == ["0%", "<0.0001%", "0.0001%", "33.3%", ">99.9%", "100%"]


def test_json_has_a_decks_counts_costs_and_exact_odds(tmp_path):
    [deck] = stats(write_game(tmp_path, GAME))["decks"]
    assert [deck[key] for key in ("designs", "copies", "total_cost", "money_supply")] == [3, 10, 16, 12]
    assert deck["cost_curve"] == [{"cost": "2", "copies": 3}, {"cost": "10", "copies": 1}]
    assert [(kind["name"], kind["copies"]) for kind in deck["types"]] == [("money", 6), ("item", 4)]
    assert deck["cards"][-1] == {
        "name": "Sword",
        "copies": 1,
        "opening_hand": {"value": 0.2, "exact": "1/5"},
        "by_turn": {"value": 0.8, "exact": "4/5"},
    }


def test_options_change_the_deal(tmp_path):
    sword = stats(write_game(tmp_path, GAME), "--hand", 0, "--draw", 1, "--turn", 7)["decks"][0]["cards"][-1]
    assert (sword["opening_hand"]["exact"], sword["by_turn"]["exact"]) == ("0", "7/10")


def test_a_tracks_turns_count_the_waiting(tmp_path):
    [track] = stats(write_game(tmp_path, GAME))["tracks"]
    assert [chance["exact"] for chance in track["landings"]] == ["1", "1/2", "3/4", "1"]
    assert (track["expected_rolls"]["exact"], track["expected_turns"]["exact"]) == ("9/4", "15/4")
    assert [(kind["kind"], kind["never_landing"]["exact"]) for kind in track["kinds"]] == [
        ("bog", "1/2"),
        ("plain", "1/4"),
    ]


@pytest.mark.parametrize(("die", "first_square"), [("6", "1/6"), ("2d6", "0"), ("[1, 1, 3]", "2/3")])
def test_a_track_is_played_with_its_own_die(tmp_path, die, first_square):
    [track] = stats(write_game(tmp_path, GAME.replace("d2", die)))["tracks"]
    assert track["landings"][1]["exact"] == first_square


def test_text_has_the_curve_as_a_chart_and_the_odds_as_a_table(tmp_path):
    rows = [" ".join(line.split()) for line in cardgen("stats", write_game(tmp_path, GAME)).split("\n")]
    assert {
        "main: 3 designs, 10 copies",
        "2 3 █████████",
        "10 1 ███",
        "Together they cost 16. The deck holds 12 in money, which is 75% of that.",
        "Card Copies Opening hand By turn 3",
        "Sword 1 20% 80%",
        "race: 4 squares, finished in 2.25 turns on average, or 3.75 with waiting",
        "bog 1 0.50 50%",
    } <= set(rows)


def test_odd_costs_are_charted_and_summed_exactly(tmp_path):
    game = write_game(tmp_path, "name: T\ndecks: {main: [{name: A, cost: X}, {name: B, cost: 0.1, count: 3}]}")
    [deck] = stats(game)["decks"]
    assert ([step["cost"] for step in deck["cost_curve"]], deck["total_cost"]) == (["0.1", "X"], 0.3)


def test_a_game_that_cannot_be_read_gives_its_errors_and_no_figures(tmp_path):
    game = write_game(tmp_path, GAME.replace("count: 3", "count: three"))
    output = json.loads(cardgen("stats", game, "--format", "json", status=1))
    assert [(found["code"], found["line"]) for found in output["diagnostics"]] == [("bad-count", 9)]


@pytest.mark.parametrize("name", GAMES)
def test_every_copy_in_a_shipped_game_is_in_its_odds(name):
    decks = stats(ROOT / "decks" / name)["decks"]
    assert decks
    assert all(sum(card["copies"] for card in deck["cards"]) == deck["copies"] for deck in decks)


@given(
    st.lists(st.tuples(st.integers(0, 1), st.integers(-2, 4)), min_size=1, max_size=8),
    st.tuples(st.integers(0, 3), st.integers(-1, 6)),
)
def test_the_chance_of_several_sums_together_agrees_with_dealing_every_hand(deck, wanted):
    for size, chance in enumerate(chances_to_reach(Counter(deck), wanted, range(10))):
        hands = list(itertools.combinations(deck, min(size, len(deck))))
        good = sum(all(sum(card[n] for card in hand) >= wanted[n] for n in (0, 1)) for hand in hands)
        assert chance == Fraction(good, len(hands))


@pytest.mark.parametrize(
    ("question", "exact"),
    [
        ("2 items", "2/15"),
        ("at least 1 Sword and 1 type=MONEY", "2/15"),
        ("sword, knife", "1/15"),
        ("total value 4", "1/3"),
        ("Total cost >= 11", "1/15"),
        ("1 cost=2 and total value 2", "2/5"),
    ],
)
def test_a_question_about_the_opening_hand(tmp_path, question, exact):
    [answer] = stats(write_game(tmp_path, GAME), "--chance", question)["decks"][0]["chances"]
    assert (answer["turns"][0]["exact"], len(answer["turns"])) == (exact, 4)


def test_a_name_with_and_or_a_number_in_it_is_one_card(tmp_path):
    game = write_game(tmp_path, "name: T\ndecks: {main: {hand: 2, cards: [Fish and Chips, 200 Money, Fish, Chips]}}")
    [answer] = stats(game, "--chance", "Fish and Chips and 200 Money")["decks"][0]["chances"]
    assert answer["turns"][0]["exact"] == "1/6"


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        (("--chance", "2 itmes"), '"item"'),
        (("--chance", "total name 3"), "no card has a number"),
        (("--by", "tpye"), '"type"'),
    ],
)
def test_a_question_that_names_nothing_is_refused(tmp_path, asked, said):
    assert said in cardgen("stats", write_game(tmp_path, GAME), *asked, status=2)


def test_counts_and_averages_by_a_column_are_of_copies(tmp_path):
    text = cardgen("stats", write_game(tmp_path, GAME), "--by", "Type", "--plot", "--out", tmp_path / "out")
    rows = [" ".join(line.split()) for line in text.split("\n")]
    assert rows[4:7] == ["type Designs Copies Average cost Average value", "item 2 4 4", "money 1 6 2"]
    assert "Average cost by type" in next(tmp_path.glob("out/*/stats.html")).read_text()


def test_the_page_has_the_terminals_odds_and_a_round_counter_is_no_race(tmp_path):
    text = cardgen("stats", "alien-hunter", "--plot", "--out", tmp_path)
    page = (tmp_path / "alien-hunter/stats.html").read_text("utf-8")
    odds = [word for word in text.split() if word.endswith("%")]
    assert odds and all(word in page for word in odds)
    assert "squares" not in text + page


def test_icon_costs_and_keywords_are_counted(tmp_path):
    yaml = """
        name: T
        icons: {gold: two-coins, wood: log}
        keywords: {Guard: {also: [Guards]}, Poison: "Lose {n}."}
        decks:
          main:
            - {name: A, cost: "{gold}{gold}{wood}", count: 2, text: "Guard. Guards win."}
            - {name: Guard, cost: "3{Gold}", text: "{Poison 2}"}
        """
    [deck] = stats(write_game(tmp_path, yaml))["decks"]
    assert (deck["cost_curve"], deck["total_cost"]) == ([{"cost": "3", "copies": 3}], 9)
    assert deck["cost_icons"] == {"gold": 7, "wood": 2}
    assert [(each["name"], each["copies"]) for each in deck["keywords"]] == [("Guard", 2), ("Poison", 1)]
