"""Fight to the Finish, as its play.py has it."""

import re
from random import Random

import pytest
from support import ROOT

from cardgen import api
from cardgen.playtest.judging import Traits
from cardgen.playtest.program import Program
from cardgen.playtest.referee import Lineup, Referee

FOLDER = ROOT / "decks/fight-to-the-finish"
BLAZE, VIPER = 0, 1
ROLL, PASS = ("roll", ""), ("pass", "")


class Loaded(Random):
    """A die that gives these rolls, and no more."""

    def __init__(self, rolls):
        self.rolls = list(rolls)

    def choices(self, faces, chances):
        return [self.rolls.pop(0)]


@pytest.fixture(scope="module")
def program():
    return Program(FOLDER / "play.py", api.load(FOLDER))


@pytest.fixture
def play(program):
    return program.module


def start(program, players=2, **options):
    return program.setup(players, program.options | {"call_out": False} | options)


def buff(program, name):
    return next(card for card in program.game.decks["buffs"].cards if card.name == name)


def step(play, state, choices, *rolls):
    assert play.to_act(state) == sorted(choices)
    assert all(action in play.actions(state, seat) for seat, action in choices.items())
    play.apply(state, choices, die := Loaded(rolls))
    assert not die.rolls


def clash(play, state, attack, defence, *rolls):
    step(play, state, dict(zip(state.duel, [("show", attack), ("show", defence)], strict=True)), *rolls)


def in_a_bout(program, players=2, viper_holds=(), **options):
    """Blaze joins Viper on the first red square, and rolls 5 to her 2 after a tie."""
    state = start(program, players, **options)
    red = state.rules.squares.index("red")
    state.ring, state.fighters[VIPER].square, state.fighters[VIPER].buffs = VIPER, red, viper_holds
    step(program.module, state, {BLAZE: ROLL}, red, 3, 3, 5, 2)
    return state


def test_the_rulebooks_example(program, play):
    state = in_a_bout(program, viper_holds=(buff(program, "Kung Fu Grip"),))
    steps = re.findall(r"^\d\. (\w+)’s ([\w ]+) meets ([\w ]+):", (FOLDER / "rules.md").read_text("utf-8"), re.M)
    for (name, *cards), hit_points in zip(steps, [(3, 3), (3, 3), (2, 3), (3, 2)], strict=True):
        assert state.rules.names[state.duel[0]] == name
        assert (state.bout.attacker.hit_points, state.bout.defender.hit_points) == hit_points
        clash(play, state, *cards, *([1] if name == "Viper" else []))
    blaze, viper = state.fighters
    assert (state.ring, state.bout, len(viper.buffs), viper.square - blaze.square) == (BLAZE, None, 2, 1)
    assert play.to_act(state) == [VIPER]


def test_a_winner_who_was_hit_gets_no_buff_and_another_red_square_means_a_rematch(program, play):
    state = in_a_bout(program)
    clash(play, state, "Throw", "Throw Reversal")
    clash(play, state, "Throw", "Guard")
    clash(play, state, "Throw", "Evade")
    clash(play, state, "Physical Attack", "Throw Reversal", 6, 1, 2)
    assert (state.duel, state.turn, state.fighters[BLAZE].buffs) == ((VIPER, BLAZE), 0, ())
    assert state.bout.defender.hit_points == 3


def test_buffs_do_not_add_up_or_help_a_reversal(program, play):
    state = in_a_bout(program, viper_holds=(buff(program, "Kung Fu Grip"),) * 2)
    assert state.bout.defender.damages == (1, 2)
    clash(play, state, "Throw", "Throw Reversal")
    assert state.bout.attacker.hit_points == 2


@pytest.mark.parametrize(("held", "spends", "missed"), [("Spiked Knuckle", True, 0), ("Spiked Knuckle", False, 3), ("Kung Fu Grip", None, 3)])  # fmt: skip
def test_an_obstacle_costs_three_turns_or_the_matching_buff(program, play, held, spends, missed):
    state = start(program)
    blaze = state.fighters[BLAZE]
    blaze.square, blaze.buffs, state.ring = state.rules.squares.index("physical") - 1, (buff(program, held),), VIPER
    step(play, state, {BLAZE: ROLL}, 1)
    if spends is not None:
        step(play, state, {BLAZE: ("spend", held) if spends else ("wait", "")})
    for seat in [VIPER, BLAZE] * missed + [VIPER]:
        step(play, state, {seat: PASS})
    assert (play.actions(state, BLAZE), len(blaze.buffs)) == ([ROLL], 0 if spends else 1)


def test_passing_the_finish_wins(program, play):
    state = start(program)
    state.fighters[BLAZE].square = len(state.rules.squares) - 2
    step(play, state, {BLAZE: ROLL}, 6)
    assert (play.to_act(state), play.winners(state)) == ([], [BLAZE])


def test_a_call_out_changes_places_only_on_a_hit(program, play):
    state = start(program, call_out=True)
    state.ring, state.fighters[VIPER].waiting = BLAZE, 3
    step(play, state, {BLAZE: ("call out", VIPER)})
    assert play.idle(state, BLAZE, ("call out", VIPER)) and play.idle(state, BLAZE, ("show", "Throw"))
    clash(play, state, "Physical Attack", "Evade")
    clash(play, state, "Throw", "Throw Reversal")
    step(play, state, {VIPER: PASS})
    step(play, state, {BLAZE: ("call out", VIPER)})
    clash(play, state, "Physical Attack", "Guard")
    clash(play, state, "Throw", "Evade")
    step(play, state, {BLAZE: ROLL}, 2)
    blaze, viper = state.fighters
    assert (state.ring, viper.waiting, blaze.square, blaze.buffs) == (VIPER, 0, 2, ())


def test_with_footwork_only_guard_brings_evade_back(program, play):
    state = in_a_bout(program, footwork=True)
    for cards in [("Throw", "Evade"), ("Throw", "Throw Reversal")]:
        clash(play, state, *cards)
        assert ("show", "Evade") not in play.actions(state, VIPER)
    clash(play, state, "Physical Attack", "Guard")
    assert ("show", "Evade") in play.actions(state, VIPER)


def test_the_fifth_attack_in_a_row_without_damage_costs_its_maker_a_hit_point(program, play):
    state = in_a_bout(program)
    for cards in [("Physical Attack", "Guard")] * 4 + [("Throw", "Guard")] + [("Physical Attack", "Evade")] * 4:
        clash(play, state, *cards)
    assert (state.duel, state.bout.attacker.hit_points, state.bout.defender.hit_points) == ((BLAZE, VIPER), 3, 2)
    clash(play, state, "Physical Attack", "Evade")
    assert (state.duel, state.bout.attacker.hit_points, state.bout.defender.hit_points) == ((VIPER, BLAZE), 2, 2)
    assert state.bout.misses == 0


def test_a_game_ends_though_nobody_throws_and_everybody_evades(program):
    table = Lineup(("cautious", "cautious"), program.options)
    assert Referee(program, table, Traits(2), 0).play().is_finished


@pytest.mark.parametrize(("footwork", "percent"), [(False, 58), (True, 62)])
def test_the_first_attackers_chance_is_as_the_designers_note_says(program, play, footwork, percent):
    state = in_a_bout(program, footwork=footwork)
    assert round(100 * play.odds(state.rules).chance(state.bout)) == percent
    assert f" {percent}%" in (FOLDER / "balance.md").read_text("utf-8")


def test_no_bot_sees_the_order_of_the_buffs(program, play):
    one, other = start(program), start(program)
    assert one.deck != other.deck
    for state in (one, other):
        play.resample(state, BLAZE, Random(1))
    assert one.deck == other.deck


@pytest.mark.parametrize("players", [2, 3, 4])
def test_with_call_outs_under_three_turns_in_ten_go_nowhere(program, players):
    table = Lineup(("champion",) * players, program.options | {"call_out": True})
    games = [Referee(program, table, Traits(players), seed).play() for seed in range(15)]
    assert all(game.is_finished for game in games)
    assert sum(game.idle_turns for game in games) < 0.3 * sum(game.turns for game in games)
