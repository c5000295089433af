"""`expect:`, `costs:` and near-miss names."""

import itertools
from fractions import Fraction

import pytest
from checking import checked, lines
from hypothesis import given
from hypothesis import strategies as st
from support import cardgen, diagnostics, faults, write_game

from cardgen.check.costs import Purse

SETTING, SWORD = 4, 6


def deck(setting, cost="3"):
    return f"""
        name: Shop
        decks:
          main:
            {setting}
            cards:
              - {{name: Sword, type: item, count: 2, cost: {cost}}}
              - {{name: Coin, type: Money, count: 2, value: 2}}
              - {{name: Note, type: money, value: 5}}
        """


@pytest.mark.parametrize(
    ("expect", "codes"),
    [
        ("5", []),
        ("6", ["deck-total"]),
        ("{total: 3 to 5}", []),
        ("{total: 20-30}", ["deck-total"]),
        ("{total: 5 or more}", []),
        ("{total: 6+}", ["deck-total"]),
        ("{type: {item: 2, money: 3, event: 0}}", []),
        ("{total: 5, type: {item: 3, money: 2}}", ["deck-subtotal", "deck-subtotal"]),
        ("{tpye: {item: 2}}", ["unknown-field"]),
        ("{totl: 5}", ["unknown-key"]),
        ("{total: five}", ["wrong-kind"]),
        ("{type: {item: [2]}}", ["wrong-kind"]),
        ("[5]", ["wrong-kind"]),
    ],
)
def test_totals_and_subtotals_are_held_to_what_is_expected(tmp_path, expect, codes):
    assert lines(checked(tmp_path, deck(f"expect: {expect}"))) == [(code, SETTING) for code in codes]


def test_a_wrong_subtotal_points_to_the_stray_card(tmp_path):
    [found] = checked(tmp_path, deck("expect: {type: {item: 2, money: 3}}").replace("type: item", "type: itme"))
    assert found.hint == f'"Sword" has type "itme" on line {SWORD}'


@pytest.mark.parametrize(
    ("costs", "cost", "expected"),
    [
        ("{required: {type: item}}", "0", []),
        ("{required: {type: item}}", "''", [("cost-missing", SWORD)]),
        ("{required: yes}", "3", [("cost-missing", SWORD + 1), ("cost-missing", SWORD + 2)]),
        ("{required: {type: itme}}", "3", [("unknown-value", SETTING)]),
        ("{max: 9}", "1.5", [("cost-not-whole", SWORD)]),
        ("{field: price}", "1, price: [1, 2]", [("cost-not-whole", SWORD)]),
        ("{max: 9}", "X", [("cost-not-whole", SWORD)]),
        ("{allow: [X]}", "x", []),
        ("{max: 9}", "-1", [("cost-range", SWORD)]),
        ("{min: -2, denominations: 2}", "-1", []),
        ("{min: 3, max: 3}", "3", []),
        ("{max: 2}", "3", [("cost-range", SWORD)]),
        ("{min: 4, max: 2}", "3", [("wrong-kind", SETTING)]),
        ("{denominations: [2, 5]}", "3", [("cost-unpayable", SWORD)]),
        ("{denominations: [2, 5]}", "6", []),
        ("{money: value}", "6", [("cost-unpayable", SWORD)]),
        ("{money: value}", "9", []),
        ("{money: value, modifiers: {double: 2}}", "5", [("cost-unpayable", SWORD)]),
        ("{denominations: 1, modifiers: {third: 1/3}}", "3", []),
        ("{denominations: 1, modifiers: {half: 0.5}}", "3", [("cost-unpayable", SWORD)]),
        ("{denominations: 1}", "9" * 25, [("limit", 3)]),
        ("{denominations: [0]}", "3", [("wrong-kind", SETTING)]),
        ("{denominations: 1, modifiers: {half: 1/0}}", "3", [("wrong-kind", SETTING)]),
        ("{modifiers: {half: 0.5}}", "3", [("missing-key", SETTING)]),
        ("{field: price}", "3", [("unknown-field", SETTING)]),
        ("{denomination: 2}", "3", [("unknown-key", SETTING)]),
    ],
)
def test_costs_are_present_whole_in_range_and_payable(tmp_path, costs, cost, expected):
    assert lines(checked(tmp_path, deck(f"costs: {costs}", cost))) == expected


def test_an_unpayable_cost_names_the_coins_and_the_nearest_prices(tmp_path):
    [found] = checked(tmp_path, deck("costs: {money: value}", "6"))
    assert found.message == '"Sword" costs 6, which can\'t be paid exactly in 2 x 2 and 1 x 5'
    assert (found.severity, found.hint) == ("error", "the nearest that can be paid: 5 and 7")


def test_a_large_modified_price_is_shown_in_full(tmp_path):
    [found] = checked(tmp_path, deck("costs: {denominations: 1000, modifiers: {half: 0.5}}", "2469000"))
    assert (found.severity, found.about) == ("warning", "Sword at half price (1234500)")


@pytest.mark.long
@given(st.dictionaries(st.integers(1, 12), st.none() | st.integers(1, 5), min_size=1, max_size=3), st.integers(1, 3))
def test_the_purse_agrees_with_trying_every_handful(coins, scale):
    coins, largest = {coin * scale: count for coin, count in coins.items()}, 30
    piles = (range(0, coin * count + 1 if count else largest + coin + 1, coin) for coin, count in coins.items())
    sums = {sum(handful) for handful in itertools.product(*piles)}
    purse = Purse(coins, largest)
    for amount in (Fraction(halves, 2) for halves in range(2 * largest + 1)):
        assert purse.pays(amount) == (amount in sums)
        if amount not in sums:
            nearest = [max(s for s in sums if s < amount), *sorted(s for s in sums if s > amount)[:1]]
            assert purse.way_out(amount).endswith(": " + " and ".join(map(str, nearest)))


def test_near_miss_keys_and_fields_all_come_in_one_run_with_suggestions(tmp_path):
    yaml = """
        name: Slips
        decks:
          main:
            expcet: 3
            cards:
              - {name: A, cuont: 2}
              - {name: B, txet: Hello}
              - {name: C, power: 1}
              - {name: D, power: 2}
              - {name: E, powre: 3}
        """
    found = diagnostics(write_game(tmp_path, yaml))
    assert [(each["severity"], each["code"], each["line"], each["hint"].split('"')[1]) for each in found] == [
        ("error", "unknown-key", 4, "expect"),
        ("error", "misspelt-count", 6, "count"),
        ("warning", "near-miss-field", 7, "text"),
        ("warning", "near-miss-field", 10, "power"),
    ]


def test_fields_that_only_look_alike_are_left_alone(tmp_path):
    yaml = "name: T\ndecks: {main: [{name: A, cost: 1, cast: 2, gem1: a}, {name: B, gem1: a}, {name: C, gem2: b}]}"
    assert faults(write_game(tmp_path, yaml)) == []


def test_a_wrong_count_stops_the_build_and_leaves_the_last_output(tmp_path):
    game, out = write_game(tmp_path / "shop", deck("expect: 5")), tmp_path / "out"
    cardgen("build", game, "--out", out, "--dpi", 40)
    before = (out / "shop" / "cards.pdf").read_bytes()
    write_game(game, deck("expect: 6", cost="4"))
    assert "error[deck-total]" in cardgen("build", game, "--out", out, "--dpi", 40, status=1)
    assert (out / "shop" / "cards.pdf").read_bytes() == before
